# Classes of words, which descriptions call "$name", and phrases that mean none of their words.

words:
  pain: dor dores doendo doi dolor* dolorid* algia doeu doia* doloros* dolorimento latej* doer
    pontada* fisgada* punhalada* rasgando rasgar
  chest: peito torax torac* precord* retroestern* esternal esterno peitos toraxic* precordio
    subestern* hemitorax
  head: cabeca nuca occipital holocran*
  belly: barriga abdome abdomen abdomin* abd ventre hipocondrio flanco epigastr* hipogastr*
    mesogastr* periumbilical pelvic* fid fie iliaca estomago umbigo abdomem hcd hce bucho pelve
    ventral
  back: costas dorso dorsal interescapular escapulas lombar
  arm: braco mse msd mmss mao ombro bracos antebraco maos
  leg: perna mie mid mmii panturrilha coxa membro canela batata pernas panturilha femoral
  foot: pe pes halux dedo dedao pododactilo* antepe calcan* plantar pododatilo* artelho* pdd sola
    maleol* coto
  limb: $arm $leg $foot
  side: lado hemicorpo dimidio metade direito esquerdo dir esq unilateral msd mse mid mie hemiface
  joint: joelho tornozelo quadril cotovelo punho ombro articulac* articular junta
  eye: olho ocular oculares od oe olhos
  sight: visao visual vista acuidade vistas
  throat: lingua glote garganta uvula laring* orofaring* faring* goela palato
  mucosa: mucosa boca oral labio labial labiais genital genitais olho ocular conjuntiv* vulva vagina
    glande penis uretra* lingua enantema
  severe: forte fortissim* intenso insuportavel grave severo importante* excruciante lancinante
    terrivel horrivel violento incapacitante* intensissim* acentuado enorme absurd* extremo* extrema* imenso
    brutal
  swollen: edema edemaciad* inchad* inchaco inchou inchando incharam tumefac* inchadissim* engross*
    inchar incha edemac* tumef* intumesc*
  red: vermelh* hiperemi* eritema* avermelhad* rubor vermelhou eritemat* hiperemiad* vermelhidao
  weak: fraqueza fraco paresia plegia paralis* dormente dormencia bobo mole caido paretic* plegic*
    fraquej* adormecid* amortecid* frouxo
  lost: perda perdeu perdendo diminuic* reduc* deficit queda baixa perdido diminuiu
  cannot: consegue conseguia conseguindo conseguiu consigo pode aguenta conseguir poder conseguem
    conseguiram podia aguentando
  hard: dificuldade incapacidade incapaz impossibilidade
  all_over: generalizad* disseminad* difuso extenso extensamente
  spreading: avancando avancou espalh* ascend* subindo* alastr* aumentando expans* crescendo
  took: ingeriu ingestao ingesta tomou engoliu bebeu ingerido tomado ingerir engolido consumiu
  wound: ferida ulcera lesao ferimento machucado corte escara pereba chaga ulcerac* furo
  dark: preto pretos escuro escurec* enegrec* pretej* roxo roxa roxos roxas arroxe* violace*
    acinzent* azulad* preta pretas negro negra arroxeou vinhos* cinza cianotic* cianose
  cold: frio fria frios frias gelad* esfri* frialdade gelou gelo
  walk: andar caminhar deambular pisar apoiar levantar
  peeling: descol* soltando solta soltou saindo sai desprend* destac* desgrud* desprega* desliz*
    esfol* desfaz* sair soltar
  rouse: acorda acordar desperta despertar responde reage abre
  stool: fezes coco evacu* obrando
  urine: urina xixi urinario
  stopped: parou suspend* suspens* interromp* abandon* acabou largou deixou retirada retirou faltou
  steroid: prednisona prednisolona corticoide* corticoterapia corticoster* hidrocortisona
    dexametasona meticorten predsim
  pills: comprimido* comp comps cp cps cpr capsula* remedios cartela* caixa* pilulas
  poison: veneno raticida soda sanitaria qboa candida querosene agrotoxico* inseticida herbicida
    pesticida organofosf* carbamato paraquat* bateria pilha gasolina limpeza desinfetante solvente
    thinner metanol caustic* naftalina ima imas

idioms: quase|sensacao|vai|ia desmai*|apag*, febre reumatica, vacina* .. febre amarela,
  vacina* .. dengue|meningite|meningococ*|zoster|varicela, purpura senil|actinica,
  queimadura solar|sol, vesicula biliar, pedra|calculo|calculos|cirurgia|tirou|retirou .. vesicula,
  queda .. cabelo|cabelos|capilar, perda|ganho|perdendo|ganhando|carregar|pegar .. peso,
  mao|maos fechando devagar|lentamente|progressivamente, mao|maos fechando aos poucos,
  desconforto respiratorio transitorio|neonatal, taquipneia transitoria,
  hemorragia subconjuntival, faca|faco .. encaminhamento|guia|pedido,
  extrassistol*|extra|essv|ectopia* .. supra, humor|afeto|audicao|limiar|intelecto .. rebaixad*,
  rebaixamento .. auditivo|humor|intelectual|cognitivo|assoalho, vendo|ver|ve|assist*|frente tv,
  tv ligada, pior fase|momento|epoca|periodo .. vida, nao respira .. nariz|nasal|direito|bem,
  nao acorda noite, nao acorda .. despertador|urinar|xixi, unha .. $peeling,
  pele ... $peeling .. entre .. dedos, rebaixad* .. humor,
  supra clavicular*|pubic*|espinh*|umbilical|citad*, pre eclampsia, morte subita, exame fisico,
  ponte safena, sopro .. irradi*, ss .. irradi*, tamponamento nasal
