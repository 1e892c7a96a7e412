# What the criteria of eye diseases turn on. docs/language.md describes the format.

condition:
  retinopatia não proliferativa leve:
  retinopatia não proliferativa moderada:
  retinopatia não proliferativa grave:
  degeneração macular úmida:
  degeneração macular seca:
  buraco macular:
  membrana neovascular:
  câncer de pálpebra: -> doença das pálpebras
  pálpebra retraída:
  simbléfaro:
  espasmo da pálpebra ou da face: -> doença das pálpebras
  canaliculite:
  infecção lacrimal aguda:
  distopia do globo ocular: -> doença da órbita
  massa na glândula lacrimal: -> doença da órbita
  fratura de órbita: -> doença da órbita
  inflamação aguda da órbita: -> doença da órbita
  glaucoma avançado:
  doença estrutural da córnea:
  queimadura química do olho:
  conjuntivite gonocócica:
  perfuração da córnea: -> doença da superfície ocular
  falência do enxerto de córnea: -> doença da superfície ocular
  retinite viral ou descolamento exsudativo:
  sífilis ocular ou neurológica:

finding:
  acuidade baixa na tabela:
  acuidade baixa com correção:
  visão corrigida normal:
  visão normal:
  óculos não resolvem:
  óculos insuficientes:
  reflexo vermelho alterado: -> catarata
  retina sem alterações:
  olho único:
  ângulo aberto: -> glaucoma
  lesão na pálpebra: -> doença das pálpebras
  eixo visual encoberto:
  eixo visual livre:
  ferimento de pálpebra ou órbita:
  aprisionamento muscular:
  posição viciosa da cabeça:
  irritação ocular: -> doença da superfície ocular
  hiperemia ao redor da córnea:
  secreção purulenta no olho:
  exposição a solda:
  corpo estranho retido:
  cirurgia de glaucoma indicada: -> glaucoma
  iridotomia indicada: -> glaucoma
  cirurgia ocular indicada:
  pressão ocular controlada: -> glaucoma
  pressão ocular fora de controle:
  pressão ocular normal:
  retinopatia a rastrear: -> doença da retina
  catarata no outro olho: -> catarata

qualifier:
  sem correção óptica:
  pedido de rastreamento:
  visto por oftalmologista:
  sem oftalmologista:
  indisponível na região:
  disponível na região:
  sem acesso a retinografia:
  quer corrigir com cirurgia:
  não quer operar:
  em atividade:
  inativo:
  desde a infância:
  falência tardia:
  precisa de serviço especializado:
  infecção afastada:
  de aspecto suspeito:
  sífilis afastada:
  sem compressas:

procedure:
  catarata operada: -> catarata
  compressa morna:
  transplante de córnea: -> doença da superfície ocular

words:
  acuity: av od oe acuidade snellen avcc avsc
  low_line: 30 40 50 60 70 80 100 150 200 400
  high_pressure: 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 38 40
  eye_doctor: oftalmo oftalmolog* oculista
  lid: palpebra* palpebral
  nonproliferative: rdnp proliferativa retinopatia rd
  glasses: oculos correcao refracao lentes grau
  examined: fez realizou feito realizado exame avaliacao
  eye_surgery: cirurgi* trabeculectomia trec tubo implante

described:
  baixa acuidade visual: bav .. progressiv*|gradual*|bilateral|od|oe|olho*|longe|perto|indolor|lenta, bav ~~ catarata|oculos|pterigio|ceratocone|estrabismo|av,
    baixa|queda|piora|diminuicao|reducao .. av|acuidade|visao|vista, $sight .. fraca|ruim|cansada|piorando|diminuindo,
    dificuldade .. enxergar|ver|leitura, enxerga*|vendo .. mal|pouco|menos|embacad*, embacar|embacamento|embacando
  acuidade baixa na tabela: $acuity ... 20 $low_line, $acuity .. conta dedos, $acuity .. movimento maos
  acuidade baixa com correção: cc|avcc|corrigida .. 20 $low_line, com correcao|oculos .. 20 $low_line,
    melhor correcao .. 20 $low_line, com c .. 20 $low_line
  visão corrigida normal: cc|avcc|correcao|corrigida|pinhole .. 20 20|25, com c .. 20 20|25
  sem correção óptica: sem correcao|oculos, avsc, $acuity|$low_line sc, $acuity|$low_line s c, $acuity|$low_line sem c
  visão normal: $acuity .. 20 20|25, $sight .. normal|boa|preservad*|mantid*, enxerga* bem,
    sem|nega .. queixa*|alterac* .. visua*|visao
  óculos não resolvem: nao|sem .. melhor*|resolv*|corrig*|adiant* .. $glasses|pinhole, mesmo|apesar|despeito .. $glasses,
    $glasses ... nao|sem .. melhor*|resolv*|adiant*
  óculos insuficientes: oculos|grau .. fraco*|vencid*|desatualizad*|antigo*|defasad*, trocar|troca|revisao|revisar|atualizar|ajustar|rever .. oculos|grau,
    oculos .. nao .. serve*|ajuda*, grau .. aumentou|mudou
  reflexo vermelho alterado: reflexo vermelho .. diminuid*|reduzid*|alterad*|abolid*|fraco|opac*,
    perda|diminuicao|reducao|alteracao .. reflexo vermelho, cristalino .. opac*|turvo|esbranquic*,
    pupila .. branca|esbranquic*|acinzent*|opac*
  catarata operada: oper*|cirurgia|facectomia .. catarata, catarata .. operad*, pseudofac*, facectomia, lio, lente intraocular
  opacidade de cápsula: opacidade|opacificacao .. capsula*, capsula .. opac*, ocp
  retinopatia não proliferativa leve: $nonproliferative diabetica? leve|minima
  retinopatia não proliferativa moderada: $nonproliferative diabetica? moderada|mod, $nonproliferative leve moderada
  retinopatia não proliferativa grave: rdnp|retinopatia diabetica? grave|severa, nao proliferativa grave|severa
  retinopatia proliferativa: neovas* .. disco|papila|retina
  edema macular: emd, edema .. macula
  retina sem alterações: fundo olho .. normal|normais, fundoscopia|retinografia|mapeamento .. normal,
    fundoscopia|retinografia|mapeamento .. sem alterac*, fundo olho .. sem alterac*,
    fo ... sem rd|retinopatia, fo normal
  pedido de rastreamento: rastre*, triagem, screening, avaliacao|exame|revisao .. anual|rotina|base,
    nunca|nao|sem $examined? fundo olho, nunca|nao|sem $examined? fundoscopia|retinografia|mapeamento,
    nunca fez|realizou .. fundo|fundoscopia|retinografia, nunca .. $eye_doctor,
    nunca|nao|sem $examined? fo,
    encaminh*|solicit*|preciso|precisa .. fundo olho, encaminh*|solicit* .. fundoscopia|retinografia|mapeamento
  sem acesso a retinografia: sem|nao .. acesso|temos|dispomos|dispoe|ha|tem|oferta .. retinografia|retinografo|teleoftalmo,
    retinografia|teleoftalmo .. indisponivel, retinografia|teleoftalmo .. nao .. disponivel,
    impossibilidade|impossivel .. retinografia|teleoftalmo, sem teleoftalmo|retinografo
  degeneração macular úmida: dmri|macular .. umida|exsudativa|neovascular
  buraco macular: buraco macula*
  membrana neovascular: membrana neovascular, mnv, mnvsr, neovascularizacao coroid*
  oclusão venosa da retina: oclusao|trombose .. veia central
  posição viciosa da cabeça: torcicolo, inclina*|vira .. cabeca, posicao viciosa|compensatoria
  aprisionamento muscular: aprisionamento, encarceramento .. musc*|reto, restricao|limitacao .. motilidade|olhar
  quer corrigir com cirurgia: quer|deseja|desejo|gostaria|interesse|motivad*|aceita .. operar|cirurgi*|corrigir|correcao
  não quer operar: nao|sem quer|deseja|desejo|interesse|aceita .. operar|cirurgi*|corrigir|correcao, recusa* .. operar|cirurgi*
  lesão na pálpebra: lesao|nodulo|tumor*|ferida|ulcera|mancha|pinta|papula ... $lid
  câncer de pálpebra: cbc|cec|carcinoma|neoplasia|melanoma|cancer .. $lid
  de aspecto suspeito: ulcerad*, pigmentad*, perolad*, madarose, perda .. cilios, nao cicatriza*
  ptose palpebral: $lid .. caida|caidas|caindo, queda .. $lid
  pálpebra retraída: retracao ~ $lid
  ectrópio: $lid .. evertid*, $lid .. virad* .. fora
  entrópio: $lid .. invertid*, $lid .. virad* .. dentro
  lagoftalmo: nao|sem $cannot? fecha* .. olho|$lid, olho|$lid .. nao fecha*, oclusao|fechamento .. $lid .. incomplet*, ma oclusao $lid
  dermatocálase: dermatocalaz*, blefarocala*, excesso|sobra .. pele .. $lid
  eixo visual encoberto: obstru*|cobr*|encobr*|tamp*|tapa*|oclu*|compromet*|reduz*|atrapalh*|limit* .. eixo|pupila|campo|visao
  eixo visual livre: eixo|pupila .. livre, sem|nao .. obstru*|cobr*|encobr*|compromet*|atrapalh*|ating* .. eixo|pupila|campo|visao
  compressa morna: compressa*, calor local
  simbléfaro: simblefaro, aderencia .. $lid .. globo|conjuntiva
  espasmo da pálpebra ou da face: blefaroespasmo, blefarospasmo, espasmo* .. hemifac*|$lid, contrac* involuntari* .. $lid|hemifac*
  canaliculite: canaliculite*
  infecção lacrimal aguda: dacriocistite|canaliculite aguda
  ângulo aberto: angulo aberto, gpaa
  desde a infância: desde .. infancia|crianca|nascimento|pequen*, congenit*
  falência tardia: falencia tardia|secundaria
  distopia do globo ocular: distopia .. globo|ocular|vertical|horizontal, enoftalm*, hipoglobo, globo .. deslocad*
  exoftalmia: exoftalm*
  massa na glândula lacrimal: massa|tumor*|nodulo|aumento|abaulamento ... glandula lacrimal, glandula lacrimal .. aumentad*
  fratura de órbita: fratura .. orbit*, blow out
  ferimento de pálpebra ou órbita: lacerac*|corte|ferimento .. $lid|canaliculo|lacrima*, corpo estranho .. intraorbit*|orbita
  inflamação aguda da órbita: pseudotumor .. orbit*, fistula carotid*, trombose .. cavernoso
  hipertensão ocular: pio|tonometria od|oe? $high_pressure, pio|tonometria od|oe? <n> mmhg? e? od|oe? $high_pressure,
    pio|tonometria .. alta|elevad*|aumentad*, aumento .. pio, pressao ocular|intraocular|olho .. alta|elevad*|aumentad*,
    aumento pressao ocular|intraocular
  escavação aumentada: escavacao .. aumentad*|ampla|suspeita|assimetric*, aumento|assimetria .. escavac*
  pressão ocular normal: pio|tonometria normal|normais
  pressão ocular controlada: pio|glaucoma .. controlad*|estavel|compensad*, pio .. alvo|meta, controlad* .. colirio*|timolol|latanoprosta,
    bom controle .. pio|colirio*|pressorico
  pressão ocular fora de controle: pio|glaucoma ... nao|sem|mal control*, pio|glaucoma .. descontrol*|refratari*|progredindo,
    pio .. fora|acima .. alvo|meta, pio ... apesar|mesmo .. colirio*|terapia|tratamento, progressao .. campo|campimetri*
  cirurgia de glaucoma indicada: indic*|necessi*|precisa .. $eye_surgery, $eye_surgery .. indicad*
  iridotomia indicada: indic*|necessi*|precisa|recomend* .. iridotomia, iridotomia .. indicad*
  cirurgia ocular indicada: indic*|necessi*|precisa .. vitrectomia|facectomia|quelacao
  ângulo fechado: angulo estreito|oclusivel, fechamento angular
  glaucoma avançado: glaucoma .. avancad*|terminal|grave|severo
  olho único: olho unico, unico olho, monocular, cego|cega|cegueira|amaurose .. od|oe|direito|esquerdo|outro,
    od|oe .. cego|amaurotico|eviscerado|enucleado, protese ocular, so enxerga .. olho|od|oe
  visto por oftalmologista: avaliad*|vist*|confirmad*|diagnost*|acompanh*|laudo|relatorio|contrarreferencia|consult*|passou|segundo|conforme .. $eye_doctor,
    $eye_doctor .. confirmou|diagnosticou|indicou|avaliou|pediu|solicitou|prescreveu|encaminhou|sugeriu|viu|recomendou,
    dx .. $eye_doctor
  sem oftalmologista: sem|nao|nunca|perdeu .. $follow_up|consult*|avaliad*|foi|vai|passou .. $eye_doctor, sem $eye_doctor
  indisponível na região: nao|sem .. disponivel|disponibilidade|oferta*|oferec*|realiza*|faz|feit*|tem|ha .. referencia|regional|municipio|cidade,
    indisponivel, nao disponivel, referencia|regional .. nao .. faz|realiza|oferece|dispoe|tem
  disponível na região: disponivel|realizad*|ofertad*|contemplad* .. referencia|regional|media, referencia|regional faz|realiza|oferece
  irritação ocular: irritac*, irritad* ~ $eye, ardencia, ardor, arde, areia, sensacao corpo estranho, desconforto, incomod*
  doença estrutural da córnea: distrofia|displasia|degeneracao|edema|opacidade|cicatriz .. cornea*, distrofia .. fuchs,
    ceratopatia bolhosa, ceratite intersticial
  queimadura química do olho: queimadura ... quimica ... $eye, queimadura ocular quimica,
    resping*|caiu|espirrou ... soda|acido|cal|cimento|cloro|sanitaria|amonia|quimico ... $eye,
    soda|acido|cal|cimento|cloro|sanitaria|amonia|quimico .. olho|olhos
  exposição a solda: solda, soldando, soldou, fotoceratite
  corpo estranho retido: corpo estranho ... nao .. remov*|retir*|saiu|sai, nao .. remov*|retir* .. corpo estranho
  hiperemia ao redor da córnea: hiperemia|injecao .. pericerat*|perilimb*|ciliar|setorial
  secreção purulenta no olho: secrecao .. purulent*|mucopurulent*|catarral ... $eye|conjuntivite, $eye|conjuntivite ... secrecao .. purulent*|mucopurulent*|catarral
  conjuntivite gonocócica: conjuntivite .. gonococ*|hiperaguda
  perfuração da córnea: perfurac* .. cornea*, descemetocele, cornea .. perfurad*
  transplante de córnea: transplant* .. cornea*, ceratoplastia, tx cornea
  falência do enxerto de córnea: falencia|falha .. enxerto|transplante|botao, enxerto|botao .. opac*|falid*
  retinite viral ou descolamento exsudativo: retinite .. viral|cmv|citomegalovirus|herpetica, necrose .. retina*,
    descolamento .. exsudativo|seroso, oftalmia simpatica, vogt, vkh
  sífilis ocular ou neurológica: neurossifilis, neurolues, sifilis ocular, uveite sifilitica
  uveíte: panuveite, irite, pars planite
  em atividade: uveite|coriorretinite|retinocoroidite .. ativa|atividade|aguda
  inativo: inativ*, sem atividade, cicatriz .. coriorret*|retinocor*, quiescente
  precisa de serviço especializado: servico|ambulatorio|centro|setor .. uveite*|terciario, alta complexidade,
    investigacao|tratamento .. adicional|complementar|especializad*, servico especializado
  infecção afastada: sorologias .. negativ*|nr, sorologias .. nao reagente*, descart*|afast*|exclu* .. infecc*,
    infecc* .. descartad*|afastad*|excluid*, nao infecciosa
  retinopatia a rastrear: rastre*|triagem|screening|pesquisa|avaliar|investigar|descartar .. retinopatia|rd
  glaucoma: gpaa, gpaf
  estrabismo: olho .. desviad*|desvia|desviando, esodesvio, exodesvio
  lente de contato: usa|usuari*|uso lc
  sífilis afastada: vdrl|sifilis|treponemico .. nr|neg|negativ*, vdrl|sifilis|treponemico .. nao reagente*
  catarata no outro olho: agora|outro|contralateral .. catarata, catarata ... outro olho, catarata .. contralateral
  degeneração macular seca: dmri|macular .. seca|atrofica
  sem compressas: nao|nunca fez|faz|usou|tentou|iniciou .. compressa*

includes:
  retinopatia diabética: retinopatia não proliferativa leve, retinopatia não proliferativa moderada,
    retinopatia não proliferativa grave
  degeneração macular: degeneração macular úmida, degeneração macular seca
  conjuntivite: conjuntivite gonocócica
  trauma ocular: queimadura química do olho
  doença da retina: buraco macular, membrana neovascular
  doença das pálpebras: pálpebra retraída, simbléfaro
  doença das vias lacrimais: canaliculite
  glaucoma: glaucoma avançado
  doença da superfície ocular: doença estrutural da córnea
