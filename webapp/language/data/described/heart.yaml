# Heart and vessels. docs/language.md describes the format.

condition:
  síndrome coronariana aguda:
  aneurisma roto:
  arritmia de alto risco:
  tamponamento cardíaco:
  derrame pericárdico:
  emergência hipertensiva:
  oclusão arterial aguda:
  pericardite ou miocardite:
  prótese valvar:

finding:
  dor irradiada:
  desconforto em mandíbula ou braço:
  dor epigástrica:
  supra de ST:
  marcador de necrose positivo:
  isquemia aguda no ECG:
  assimetria de pulsos:
  choque do desfibrilador:
  bulhas abafadas:
  turgência jugular:
  lesão aguda da retina:
  membro frio:
  pulso ausente:
  dor em membro:
  edema assimétrico de perna:
  bradicardia:
  repolarização precoce:
  sinais de endocardite:

described:
  cardiomegalia: aumento .. area|silhueta|imagem cardiaca
  trombose venosa: trombo* .. veia|veias, veia ... nao compressive*|incompressive*
  dor torácica: $pain|aperto|pressao|peso|opressao|queimacao|desconforto|ardencia .. $chest,
    peito .. apertad*|apertando|doendo|pesado|queimando, $pain|aperto .. coracao,
    $chest ... $pain opressiv*, bolo|elefante|tijolo|arrocho|agonia .. peito, dt tipica,
    mal estar .. $chest, aperto ... dois bracos, aperto .. mandibula,
    esmag*|apertando|pisando|espremendo|sentad*|rasg* .. peito, angor, dor tx,
    dt .. aperto|opress*|repouso|esforc*|irradi*|intens*|forte, dor cardiaca, levine,
    angustia|sufoco|abafamento|abafo|gastura|incomodo|ardume|arroxo|compressao|prensa|garra .. $chest,
    $chest $pain|aperto|opress*|queimac*|ardendo|esmag*|arrochad*, dor anginosa,
    $pain|aperto .. meio peito, queimor|ardor .. $chest
  dor irradiada ao braço esquerdo: irradi*|vai|indo|corre|correndo*|espalh*|pega|descendo|subindo* .. mse|mmss|bracos|mandibula|queixo,
    irradi* .. braco|ombro|membro .. esquerdo|esq|e,
    responde|puxa*|sobe|desce|vai|indo .. braco|queixo|mandibula
  dor irradiada: irradi* .. $arm|pescoco|dorso|costas|garganta|dentes|cervical
  desconforto em mandíbula ou braço: $pain|aperto|dormencia|formigamento .. mandibula|queixo,
    $pain|dormencia|formigamento|peso .. braco|mse .. esquerdo|esq|e,
    braco .. dormente|formig*|pesado, mandibula|queixo ... braco ... pesad*|doendo|dor|dormente*,
    aperto ... dois bracos
  dor epigástrica: $pain|queimacao|desconforto .. epigastr*|estomago,
    peso|aperto .. estomago|epigastr*, $pain .. barra|superior|hipocondrio,
    mal estar .. epigastr*|estomago
  supra de ST: supra|supradesnivel*|elevacao .. st|parede|inferior|anterior|v|dii, supradesnivel*,
    st .. elevad*|supradesniv*, corrente lesao, sst .. ecg|v|inferior|anterior, ecg|eletro* supra,
    ecg|eletro* .. mostr*|tem|deu supra,
    supra avf|avl|avr|d|di|diii|anterosseptal|lateral|derivac*|ecg, supra 1|2|3|4|5 mm
  marcador de necrose positivo: troponina|tropo|ckmb .. positiv*|elevad*|alterad*|aumentad*|reagente,
    troponina ... acima, elevacao .. troponina
  isquemia aguda no ECG: infra|infradesnivel* .. st, infradesnivel*, bre novo, depressao .. st,
    wellens, infra .. v|d|dii|mm|lateral|inferior|anterior, ecg|eletro* ... infra,
    bloqueio .. esquerdo .. novo, novo bre, st .. deprimid*, t hiperagud*, alterac* .. dinamic*,
    isquemia aguda .. ecg
  síndrome coronariana aguda: angina .. crescendo, sindrome coronar*, angina repouso, stemi, nstemi
  assimetria de pulsos: assimetri*|diferenca|assimetric* ~ pulso|pa|pressao|pressoric*,
    pulso* .. desiguai*|diferente*, pa|pressao ... diferente* .. bracos|membros,
    pulso .. mais fraco .. $side|radial
  aneurisma de aorta: massa|caroco|bola|tumor* ... pulsatil|pulsando*, dilatacao|ectasia .. aort*
  dissecção de aorta: dissec* .. aort*, aort* .. dissec*, aneurisma .. dissecante
  aneurisma roto: aneurisma .. roto|romp*|ruptura
  síncope: sincop*, desfalec*, $lost consciencia|sentidos, perdeu|perda .. sentido, caiu duro,
    ficou desacordad*, perd* .. consciencia|sentidos, colaps* .. subit*|quadra|campo, tlc, blackout,
    stokes adams, passou mal e caiu, desmai*, ficou .. inconsciente,
    caiu .. desacordad*|inconsciente, caiu do nada
  palpitação: palpitac*, coracao .. acelerad*|disparad*|disparou, disparo* .. coracao, descompasso,
    aceleracao .. coracao|peito,
    coracao .. pulando|descompassad*|falhando|saindo|galop*|dispara*|acelera*|mil,
    coracao batendo .. rapido|forte
  taquiarritmia: taqui* .. supra*|atrial|paroxistica|estreito, fibrilando
  arritmia de alto risco: bav|bloqueio .. 3|iii|terceiro .. grau, dissociacao av|atrioventricular,
    torsade*, fibrilacao ventricular, taquicardia ventricular sustentada|monomorfica|polimorfica,
    tv sustentada, tvs, taquicardia .. qrs largo, ondas|onda p .. dissociad*,
    p .. sem relacao .. qrs, qrs larg*|alargad* ... taquicardi*, taquicardi* ... qrs larg*|alargad*,
    falha .. captura|comando*, taquicardi* ... complexo* .. larg*|alargad*,
    tv .. monomorfica|polimorfica|agora, bavt*,
    bloqueio .. cardiaco|atrioventricular .. total|completo, bav|bloqueio .. alto grau, bav .. 2 1,
    mobitz .. ii, tv .. ecg|monitor|pulso|polimorf*, taqui* .. ventricular .. ecg|monitor|agora,
    qrs .. larg*|alargad* ... 150|160|170|180|190|200, fa pre excitad*,
    marcapasso|mp ... nao|sem .. captur*|comand*, espicula* .. sem .. captura|qrs, onda sinusoidal,
    p .. dissociad*, bav3, ritmo idioventricular, pausa .. 4|5|6|7 s|seg|segundos,
    ecg|monitor .. tv, bav .. total|completo|avancado, bloqueio av? total,
    bloqueio av completo|avancado
  marca-passo: mp .. definitivo|ddd|dddr|vvi|vvir|normofunc*|implantad*,
    com|portador*|implant*|usa|tem|troca|ritmo|gerador .. mp, bavt|bav ... mp|mpd
  choque do desfibrilador: choque|disparo|disparou|disparando|descarga* ~ cdi|desfibrilador|cardiodesfibrilador,
    cdi|desfibrilador ... disparou|disparando|choque, choque|disparo .. aparelho|marcapasso,
    aparelho|marcapasso ... choque|choques
  tamponamento cardíaco: pulso paradoxal, colapso .. vd|ad|ventriculo|atrio|camaras|diastolico,
    restricao diastolica ... derrame, derrame pericardico ... restricao|repercussao,
    sinais tamponamento, tamponamento .. pericard*, derrame ... tamponamento
  derrame pericárdico: liquido|agua .. pericard*|coracao, alternancia* eletrica*, coracao .. moringa
  bulhas abafadas: bulhas .. abafad*|distantes|apagad*
  turgência jugular: jugular* ~ turg*|cheia|ingurgit*|estase|saltad*|distendid*, tj,
    pescoco .. veia* .. saltad*, veias pescoco .. saltad*|cheias|dilatad*
  edema agudo de pulmão: edema agudo pulm*,
    espuma|espumos*|escarro|expectoracao|secrecao .. rosea|roseo|rosa|rosad*, edema pulmonar|pulmao,
    tosse|tossindo .. espum*, expectora*|escarr* .. espum*, nao $cannot? deit* ... espum*
  ortopneia: dorme|dormindo*|dormiu|dormir .. sentad*, nao tolera .. decubito,
    nao|sem $cannot .. deitar, nao deita, noite ... sentad* .. poltrona|cadeira, noite .. sentad*,
    paroxistica noturna, afogando .. deit*
  estertores: creptant*, ec bibasa*,
    crepit*|creptac* .. base|bibasa*|bilatera*|pulm*|difus*|apice|terco, bolhosos .. base|difus*,
    pulm* .. cheio|encharcad*|congest*
  emergência hipertensiva: crise hipertensiva ... lesao|loa, hipertensao maligna|acelerada
  lesão aguda da retina: fundo olho ... hemorrag*|exsudato*, fundoscopia ... hemorrag*|exsudato*,
    papiledema, edema papila
  membro frio: $limb .. $cold|cianotic*|roxo|roxa|arroxead*|palido|branco, $limb ... gelad*,
    $limb ... frio|fria|frios|frias ... palid*|pulso*|cianot*|roxo|roxa,
    $limb .. marmore*|moteado|mosquead*|branca|cadaveric*|livido|azul*|cianose,
    $limb ... mais frio|fria, $limb ... palid* ... frio|fria, frialdade|palidez|cianose .. $limb
  pulso ausente: sem pulso, ausencia .. pulso, pulso .. nao palp*, nao palpo|sinto .. pulso,
    nao $cannot? acho|achei|palpei|palpa|encontr*|senti .. pulso, pulso .. sumiu,
    pulso* ... nao .. palpave*|palpad*|percept*,
    pedioso|popliteo|tibial|femoral|radial .. ausente*|abolid*|impalpave*,
    nao $cannot .. palpar|sentir|achar .. pulso*, nao tem pulso, nenhum pulso,
    sem fluxo|sinal .. doppler, pulso ausente|abolido|impalpave*,
    pulso distal|distais|perifericos|arteriais ausente|abolido|impalpave*, sem pedioso|popliteo
  dor em membro: $pain ~ $limb, $limb ... $pain forte|intenso|insuportavel|subit*
  edema assimétrico de perna: panturrilha ~ $swollen|empastad*|empastamento|endurecid*,
    $swollen .. unilateral|assimetric*|mie|mid, perna|membro direito|esquerdo|dir|esq .. $swollen,
    $swollen perna|membro .. direito|esquerdo, batata ... $swollen|dura,
    panturrilha ... $swollen|dura, $swollen ... panturrilha, perna ... mais grossa|inchada,
    perna|mie|mid|coxa ... maior|grossa .. outra|contralateral, uma perna .. $swollen,
    mie|mid .. $swollen, diferenca ... cm ... panturrilha*|perna*, panturrilha ... cm .. maior|mais,
    flegmasia, assimetria .. panturrilha*|mmii|pernas, perna|panturrilha|coxa .. dobr* .. tamanho,
    homans positivo|presente, empastamento, perna ... roxa|dura .. enorme
  oclusão arterial aguda: isquemia arterial aguda, isquemia critica, trombose .. arterial, oaa,
    isquemia aguda .. $limb, embolia arterial
  bradicardia: bradicard*, pulso|coracao|batimento* .. lento|devagar|baixo
  pericardite ou miocardite: miocardite, miopericardite, pericardite, atrito pericard*,
    $pain ... inclina*|sentar .. frente
  prótese valvar: protese .. valv*|mitral|aortica|cardiaca|coracao,
    valv* metalica|mecanica|biologica|artificial, troca|trocou .. valv*
  sinais de endocardite: sopro novo, novo sopro, janeway, osler, vegetacao*,
    sopro .. nao .. havia|tinha|antes, sopro .. mudou|piorou|inedito|recente|desconhecid*,
    hemorragia* .. subungue*|lasca

includes:
  arritmia: arritmia de alto risco
