area: ortopedia

condition:
  osteoartrite: artrose, osteoartrose, OA, desgaste articular, doença degenerativa articular
  problema de coluna: patologia de coluna
  lombalgia: dor lombar, dor nas costas, lumbago, dor lombossacra -> problema de coluna
  lombociatalgia: ciatalgia, ciática, ciático -> lombalgia, radiculopatia
  cervicalgia: dor cervical, dor no pescoço, torcicolo -> problema de coluna
  radiculopatia: síndrome radicular, dor radicular, compressão radicular -> problema de coluna,
    lombalgia, cervicalgia
  estenose de canal: estenose de canal lombar, canal estreito, estenose lombar -> lombalgia
  compressão medular: mielopatia -> problema de coluna
  deformidade da coluna: coluna torta, desvio de coluna -> problema de coluna
  problema no ombro:
  lesão do manguito rotador: síndrome do manguito rotador -> problema no ombro
  capsulite adesiva: ombro congelado, capsulite -> problema no ombro
  instabilidade do ombro: luxação do ombro, luxação recidivante, Bankart, SLAP -> problema no ombro
  problema no cotovelo: dor no cotovelo
  epicondilite: cotovelo de tenista, cotovelo de golfista -> problema no cotovelo, tendinopatia
  problema na mão: problema no punho, dor na mão, dor no punho
  síndrome do túnel do carpo: STC, túnel do carpo -> problema na mão
  dedo em gatilho: tenossinovite estenosante, dedo trava, dedo travando, dedo preso -> problema na
    mão
  tenossinovite de De Quervain: Quervain -> problema na mão, tendinopatia
  cisto sinovial: cisto no punho, gânglio sinovial -> problema na mão
  contratura de Dupuytren: Dupuytren, fibromatose palmar -> problema na mão
  artrose das mãos: Heberden, Bouchard -> osteoartrite, problema na mão
  problema no quadril:
  coxartrose: artrose de quadril, osteoartrite de quadril, osteoartrose de quadril -> osteoartrite,
    problema no quadril
  osteonecrose: necrose avascular, necrose da cabeça femoral, necrose asséptica, necrose da cabeça
    do fêmur, necrose de quadril -> problema no quadril
  quadril infantil: displasia do quadril, Perthes, epifisiólise -> problema no quadril
  problema no joelho: derrame no joelho
  gonartrose: artrose de joelho, osteoartrite de joelho, osteoartrose de joelho, desgaste no joelho
    -> osteoartrite, problema no joelho
  lesão de menisco: meniscopatia, lesão meniscal, ruptura de menisco, rotura meniscal -> problema no
    joelho
  lesão ligamentar do joelho: ruptura do LCA, lesão do LCA, lesão do ligamento cruzado, ruptura do
    ligamento cruzado -> problema no joelho
  dor patelofemoral: condromalácia, condropatia -> problema no joelho
  problema no pé: dor no pé, dor no tornozelo
  fascite plantar: fasciíte plantar, fasceíte plantar, talalgia -> problema no pé
  hálux valgo: joanete, hallux valgus -> problema no pé
  deformidade dos membros: pernas tortas, deformidade congênita -> problema no pé
  tendinopatia: tendinite, tendinose, tenossinovite, lesão tendínea, reumatismo de partes moles
  fratura: fraturou, fraturado, osso quebrado, QUEBROU
  entorse: torção, torceu, lesão ligamentar
  tumor ósseo: osteocondroma, cisto ósseo
  infecção osteoarticular:
  luxação: luxou, saiu do lugar, deslocou, subluxação
  fratura de quadril: fratura de fêmur, fratura do colo do fêmur, fratura transtrocantérica
    -> fratura, problema no quadril, osteoporose
  dorsalgia:
  espondilose: espondiloartrose, bico de papagaio, artrose de coluna, artrose facetária
  hérnia de disco: hérnia discal, extrusão discal -> radiculopatia
  discopatia: protrusão discal, abaulamento discal, doença degenerativa discal -> radiculopatia
  espondilolistese: listese, anterolistese -> estenose de canal
  espondilólise: -> estenose de canal
  síndrome da cauda equina: cauda equina -> compressão medular
  cervicobraquialgia:
  escoliose:
  cifose: hipercifose, Scheuermann
  síndrome do impacto: -> lesão do manguito rotador
  bursite subacromial: -> lesão do manguito rotador
  ruptura do manguito rotador: rotura do manguito, ruptura do manguito, ruptura do supraespinhal,
    rotura do supraespinhal, ruptura do supraespinhoso
  rizartrose:
  impacto femoroacetabular:
  bursite trocantérica: síndrome trocantérica, trocanterite
  cisto de Baker:
  doença de Osgood-Schlatter: Osgood-Schlatter -> dor patelofemoral
  esporão do calcâneo: esporão -> fascite plantar
  hálux rígido: -> hálux valgo
  neuroma de Morton: Morton
  metatarsalgia:
  dedo em martelo: dedos em garra
  pé plano: pé chato
  pé cavo:
  pé torto:
  geno valgo: genu valgo
  geno varo: genu varo
  discrepância de membros: dismetria de membros
  bursite: -> tendinopatia
  ruptura de tendão: rotura de tendão
  pseudoartrose: -> fratura
  consolidação viciosa: -> fratura
  síndrome compartimental: -> fratura
  contusão: -> entorse
  osteossarcoma:
  sarcoma: -> tumor ósseo
  tumor de partes moles: -> tumor ósseo
  osteomielite:
  artrite séptica: pioartrite
  espondilodiscite:
  fratura do rádio distal: Colles, fratura de punho
  doença de Kienböck: Kienböck

finding:
  dor mecânica: piora com carga, dor ao agachar, dor ao subir escadas, dor ao descer escadas,
    protocinética -> osteoartrite
  limitação de movimento: limitação articular
  lombar: lombossacra, lombo-sacra, L4-L5, L5-S1, L3-L4, coluna lombar -> lombalgia
  joelho: -> problema no joelho
  ombro: glenoumeral, acromioclavicular -> problema no ombro
  cotovelo: olécrano, olecraniana -> problema no cotovelo
  quadril: coxofemoral, trocantérica, trocanter -> problema no quadril
  punho: escafoide, mão e punho -> problema na mão
  tornozelo: antepé, pé e tornozelo, tornozelo e pé -> problema no pé
  nucalgia: dor na nuca -> cervicalgia, cefaleia, hipertensão
  sinais radiográficos de artrose: osteófitos, redução do espaço articular, esclerose subcondral
    -> osteoartrite
  coluna: coluna vertebral, espinha dorsal -> problema de coluna
  coluna cervical: C5, C6, C7 -> cervicalgia
  sinal de Lasègue: Lasègue -> lombociatalgia
  teste de Spurling: Spurling -> cervicalgia
  dor irradiada para perna: irradiação para membro inferior, irradia para perna -> lombociatalgia
  claudicação neurogênica: -> estenose de canal
  anestesia em sela: -> compressão medular
  teste de Adams: -> deformidade da coluna
  assimetria de ombros: -> deformidade da coluna
  manguito rotador: supraespinhal, supraespinhoso, supraespinal, infraespinhal, subescapular
    -> lesão do manguito rotador
  testes do ombro: Jobe, Neer, Hawkins, Hawkins-Kennedy, Gerber, Patte, Yocum, Yergason, arco
    doloroso -> lesão do manguito rotador
  elevação do braço: levantar o braço, elevar o braço -> lesão do manguito rotador
  epicôndilo: Cozen -> epicondilite
  testes do túnel do carpo: Phalen, Tinel, Durkan -> síndrome do túnel do carpo
  nervo mediano: -> síndrome do túnel do carpo
  atrofia tenar: hipotrofia tenar -> síndrome do túnel do carpo
  parestesia nas mãos: formigamento nas mãos, dormência nas mãos, mãos dormentes, mão adormece
    -> síndrome do túnel do carpo
  teste de Finkelstein: Finkelstein -> tenossinovite de De Quervain
  dor na virilha: -> problema no quadril
  testes do quadril: FABERE, FADIR, Trendelenburg, teste de Patrick, Patrick positivo, Patrick
    negativo -> problema no quadril
  manobra de Ortolani: Ortolani, Barlow -> quadril infantil
  menisco: meniscal -> lesão de menisco
  testes meniscais: McMurray, Apley -> lesão de menisco
  bloqueio articular: joelho trava, travamento do joelho -> lesão de menisco
  ligamentos do joelho: LCA, LCP, ligamento cruzado, ligamento colateral -> lesão ligamentar do
    joelho
  teste de Lachman: Lachman, gaveta anterior -> lesão ligamentar do joelho
  falseio: falseando, instabilidade do joelho -> lesão ligamentar do joelho
  patela: patelar, RÓTULA, femoropatelar -> dor patelofemoral
  calcanhar: calcâneo, tendão de Aquiles -> fascite plantar
  material de síntese: -> fratura
  encurtamento e rotação externa: -> fratura de quadril
  crepitação articular: -> osteoartrite
  amplitude de movimento: ADM -> limitação de movimento
  lesão óssea: lesão lítica -> tumor ósseo
  dedo da mão: ANELAR, dedo indicador, dedo médio, dedo mínimo, quirodáctilo, POLEGAR, POLEGARES
    -> problema na mão
  planta do pé: sola do pé -> problema no pé
  dedo do pé: pododáctilo, hálux -> problema no pé
  dor no joelho: gonalgia
  dor no ombro: omalgia, ombralgia, ombro doloroso
  dor no quadril: coxalgia
  dor na coluna:

drug:
  condroprotetor: colágeno -> osteoartrite
  glucosamina: glicosamina, artrolive
  condroitina: artrolive
  diacereína: artrodar

exam:
  ângulo de Cobb: Cobb -> deformidade da coluna
  classificação de Kellgren: Kellgren, Kellgren-Lawrence -> osteoartrite
  classificação de Ahlbäck: Ahlbäck -> gonartrose
  sinal de Risser: Risser -> deformidade da coluna

procedure:
  artroplastia: prótese de joelho, prótese de quadril, prótese total, ATJ, ATQ -> osteoartrite
  infiltração articular: viscossuplementação -> osteoartrite, tendinopatia
  órtese: palmilha -> fratura, entorse
  artroscopia: -> osteoartrite, tendinopatia
  artrodese:
  imobilização: IMOBILIZAÇÃO, TALA, gesso, tipoia, engessado, engessou -> fratura, entorse

includes:
  condroprotetor: glucosamina, condroitina, diacereína
  problema de coluna: lombalgia, cervicalgia, dorsalgia, espondilose, radiculopatia, hérnia de
    disco, discopatia, estenose de canal, espondilolistese, espondilólise, compressão medular,
    síndrome da cauda equina, deformidade da coluna, dor na coluna
  lombalgia: lombociatalgia
  cervicalgia: cervicobraquialgia
  deformidade da coluna: escoliose, cifose
  problema no ombro: lesão do manguito rotador, síndrome do impacto, bursite subacromial, capsulite
    adesiva, instabilidade do ombro, dor no ombro
  lesão do manguito rotador: ruptura do manguito rotador
  problema no cotovelo: epicondilite
  tendinopatia: epicondilite, tenossinovite de De Quervain, ruptura de tendão
  problema na mão: síndrome do túnel do carpo, dedo em gatilho, tenossinovite de De Quervain, cisto
    sinovial, contratura de Dupuytren, artrose das mãos, doença de Kienböck
  osteoartrite: artrose das mãos, coxartrose, gonartrose
  artrose das mãos: rizartrose
  problema no quadril: coxartrose, quadril infantil, impacto femoroacetabular, bursite trocantérica,
    fratura de quadril, dor no quadril
  fratura: fratura de quadril, fratura do rádio distal
  problema no joelho: gonartrose, lesão de menisco, lesão ligamentar do joelho, dor patelofemoral,
    cisto de Baker, doença de Osgood-Schlatter, dor no joelho
  problema no pé: fascite plantar, esporão do calcâneo, hálux valgo, hálux rígido, neuroma de
    Morton, metatarsalgia, dedo em martelo
  deformidade dos membros: pé plano, pé cavo, pé torto, geno valgo, geno varo, discrepância de
    membros
  tumor ósseo: osteossarcoma
  neoplasia: osteossarcoma, sarcoma
  infecção osteoarticular: osteomielite, artrite séptica, espondilodiscite
  artrite: artrite séptica
  parestesia: parestesia nas mãos
  cirurgia: artroplastia, artroscopia, artrodese
  osteonecrose: doença de Kienböck

unit:
  ângulo de Cobb: 1..150, °C
  classificação de Kellgren: 0..4
  escoliose: 1..150, °C
  cifose: 1..150, °C
  discrepância de membros: cm 0.1..20, mm *0.1
  classificação de Ahlbäck: 1..5
  sinal de Risser: 0..5

cid:
  osteoartrite: M19.9
  problema de coluna: M53.9
  lombalgia: M54.5
  cervicalgia: M54.2
  dorsalgia: M54.6
  espondilose: M47.9
  radiculopatia: M54.1
  hérnia de disco: M51.1, M50.1
  discopatia: M51.3
  estenose de canal: M48.0
  espondilolistese: M43.1
  espondilólise: M43.0
  compressão medular: G95.2
  síndrome da cauda equina: G83.4
  deformidade da coluna: M43.9
  lombociatalgia: M54.4
  cervicobraquialgia: M53.1
  escoliose: M41.9
  cifose: M40.2
  problema no ombro: M75.9
  lesão do manguito rotador: M75.1
  síndrome do impacto: M75.4
  bursite subacromial: M75.5
  capsulite adesiva: M75.0
  instabilidade do ombro: M24.4
  ruptura do manguito rotador: M75.1
  problema no cotovelo: M25.5
  epicondilite: M77.1, M77.0
  problema na mão: M79.6
  síndrome do túnel do carpo: G56.0
  dedo em gatilho: M65.3
  tenossinovite de De Quervain: M65.4
  cisto sinovial: M67.4
  contratura de Dupuytren: M72.0
  artrose das mãos: M15.1, M18.9
  rizartrose: M18.9
  problema no quadril: M25.5
  coxartrose: M16.9
  quadril infantil: Q65.9, M91.1
  impacto femoroacetabular: M24.8
  bursite trocantérica: M70.6
  fratura de quadril: S72.0
  osteonecrose: M87.9
  problema no joelho: M25.5, M23.9
  gonartrose: M17.9
  lesão de menisco: M23.2
  lesão ligamentar do joelho: M23.5, S83.5
  dor patelofemoral: M22.2
  cisto de Baker: M71.2
  doença de Osgood-Schlatter: M92.5
  problema no pé: M79.6
  fascite plantar: M72.2
  esporão do calcâneo: M77.3
  hálux valgo: M20.1
  hálux rígido: M20.2
  neuroma de Morton: G57.6
  metatarsalgia: M77.4
  dedo em martelo: M20.4
  pé plano: M21.4
  pé cavo: Q66.7
  pé torto: Q66.0
  geno valgo: M21.0
  geno varo: M21.1
  discrepância de membros: M21.7
  deformidade dos membros: M21.9
  tendinopatia: M77.9
  bursite: M71.9
  ruptura de tendão: M66.5
  fratura: T14.2
  pseudoartrose: M84.1
  consolidação viciosa: M84.0
  síndrome compartimental: T79.6
  entorse: T14.3
  contusão: T14.0
  tumor ósseo: D48.0
  osteossarcoma: C41.9
  sarcoma: C49.9
  tumor de partes moles: D48.1
  infecção osteoarticular: M86.9, M00.9
  osteomielite: M86.9
  artrite séptica: M00.9
  espondilodiscite: M46.4
  luxação: T14.3
  fratura do rádio distal: S52.5
  doença de Kienböck: M93.1

picture:
  lombalgia: lombar costas coluna peso carregar levantar travou nádega glúteo coxa perna irradia
    posterior elevação sentado paravertebral flexão tronco
  cervicalgia: pescoço cervical nuca trapézio irradia braço rotação cabeça dedos formigamento
    rigidez
  problema no ombro: ombro braço elevar levantar acima cabeça pentear cabelo sutiã varal deitar lado
    abdução rotação arco noturna
  problema no joelho: joelho escadas agachar ajoelhar crepitação estalo trava falseia torção futebol
    derrame interlinha varo valgo
  problema no quadril: quadril virilha inguinal coxa rotação interna externa calçar meias sapatos
    mancando lateral deitar
  fratura de quadril: idosa queda caiu escorregou levantar apoiar perna membro encurtado curta
    rodado virada externa fora
  problema na mão: mão punho dedo dedos polegar indicador anelar trava estalo dobrado esticar
    estender palma formigamento dormência noite sacudir objetos caem pinça
  problema no pé: pé calcanhar planta sola primeiros passos manhã pisar calçado sapato dedão
    tornozelo calo arco
  fratura: queda caiu trauma acidente deformidade crepitação osso gesso tala imobilização tíbia
    rádio úmero clavícula fíbula desvio consolidação
  osteoartrite: dor articular mecânica piora uso movimento carga melhora repouso rigidez curta
    crepitação deformidade nódulos distais pinçamento esclerose
  síndrome do túnel do carpo: mãos dormência formigamento noite acorda sacudir polegar indicador
    médio objetos caem
  deformidade da coluna: adolescente ombro alto assimetria gibosidade curva costas inclinar
  tendinopatia: tendão repetitivo movimento resistido palpação inserção bursa esforço
