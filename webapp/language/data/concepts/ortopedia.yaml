area: ortopedia

condition:
  osteoartrite: artrose, osteoartrose, OA, desgaste articular, doença degenerativa articular,
    osteófitos, redução do espaço articular
  problema de coluna: coluna, coluna vertebral, dor na coluna, espondilose, espondiloartrose, bico
    de papagaio, dorsalgia, patologia de coluna, espinha dorsal
  lombalgia: dor lombar, coluna lombar, dor nas costas, lumbago, dor lombossacra -> problema de
    coluna
  lombociatalgia: ciatalgia, ciática, ciático, Lasègue, dor irradiada para perna, irradiação para
    membro inferior, irradia para perna -> lombalgia, radiculopatia
  cervicalgia: dor cervical, coluna cervical, dor no pescoço, torcicolo, cervicobraquialgia,
    Spurling, C5, C6, C7 -> problema de coluna
  radiculopatia: síndrome radicular, dor radicular, compressão radicular, hérnia de disco, hérnia
    discal, protrusão discal, discopatia, abaulamento discal -> problema de coluna, lombalgia,
    cervicalgia
  estenose de canal: canal estreito, estenose lombar, claudicação neurogênica, espondilolistese,
    espondilólise, listese -> lombalgia
  compressão medular: mielopatia, cauda equina, anestesia em sela -> problema de coluna
  deformidade da coluna: escoliose, cifose, hipercifose, Scheuermann, teste de Adams, coluna torta,
    desvio de coluna, assimetria de ombros -> problema de coluna
  problema no ombro: dor no ombro, omalgia, ombralgia, ombro doloroso, glenoumeral,
    acromioclavicular
  lesão do manguito rotador: manguito rotador, supraespinhal, supraespinhoso, supraespinal,
    infraespinhal, subescapular, síndrome do impacto, bursite subacromial, Jobe, Neer, Hawkins, arco
    doloroso, levantar o braço, elevar o braço -> problema no ombro
  capsulite adesiva: ombro congelado, capsulite -> problema no ombro
  instabilidade do ombro: luxação do ombro, luxação recidivante, Bankart, SLAP -> problema no ombro
  problema no cotovelo: dor no cotovelo, olécrano, olecraniana
  epicondilite: cotovelo de tenista, cotovelo de golfista, epicôndilo, Cozen -> problema no
    cotovelo, tendinopatia
  problema na mão: problema no punho, dor na mão, dor no punho, mão e punho, escafoide
  síndrome do túnel do carpo: STC, túnel do carpo, Phalen, Tinel, nervo mediano, atrofia tenar,
    formigamento nas mãos, dormência nas mãos, parestesia nas mãos, mãos dormentes, mão adormece
    -> problema na mão
  dedo em gatilho: tenossinovite estenosante, dedo trava, dedo travando, dedo preso, gatilho
    -> problema na mão
  tenossinovite de De Quervain: Quervain, Finkelstein -> problema na mão, tendinopatia
  cisto sinovial: cisto no punho, gânglio sinovial -> problema na mão
  contratura de Dupuytren: Dupuytren, fibromatose palmar -> problema na mão
  artrose das mãos: rizartrose, Heberden, Bouchard -> osteoartrite, problema na mão
  problema no quadril: dor no quadril, coxalgia, coxofemoral, impacto femoroacetabular,
    trocantérica, trocanter, dor na virilha
  coxartrose: artrose de quadril, osteoartrite de quadril, osteoartrose de quadril -> osteoartrite,
    problema no quadril
  osteonecrose: necrose avascular, necrose da cabeça femoral, necrose asséptica, necrose da cabeça
    do fêmur, necrose de quadril -> problema no quadril
  quadril infantil: displasia do quadril, Ortolani, Barlow, Perthes, epifisiólise -> problema no
    quadril
  problema no joelho: dor no joelho, gonalgia, cisto de Baker, derrame no joelho
  gonartrose: artrose de joelho, osteoartrite de joelho, osteoartrose de joelho, desgaste no joelho
    -> osteoartrite, problema no joelho
  lesão de menisco: menisco, meniscal, meniscopatia, McMurray, Apley, bloqueio articular, joelho
    trava -> problema no joelho
  lesão ligamentar do joelho: LCA, LCP, ligamento cruzado, ligamento colateral, Lachman, gaveta
    anterior, falseio, falseando -> problema no joelho
  dor patelofemoral: condromalácia, condropatia, patela, patelar, rótula, femoropatelar,
    Osgood-Schlatter -> problema no joelho
  problema no pé: dor no pé, dor no tornozelo, pé e tornozelo, metatarsalgia, neuroma de Morton,
    antepé, dedo em martelo, dedos em garra, tornozelo e pé
  fascite plantar: fasciíte plantar, fasceíte plantar, esporão, calcâneo, calcanhar, talalgia,
    tendão de Aquiles -> problema no pé
  hálux valgo: joanete, hallux valgus, hálux rígido -> problema no pé
  deformidade dos membros: pé plano, pé chato, pé cavo, pé torto, geno valgo, geno varo, genu valgo,
    genu varo, pernas tortas, discrepância de membros, dismetria de membros, deformidade congênita
    -> problema no pé
  tendinopatia: tendinite, tendinose, tenossinovite, bursite, ruptura de tendão, lesão tendínea,
    reumatismo de partes moles
  fratura: fraturou, fraturado, pseudoartrose, consolidação viciosa, osso quebrado, material de
    síntese, quebrou, síndrome compartimental
  entorse: torção, torceu, lesão ligamentar, contusão
  tumor ósseo: lesão óssea, lesão lítica, osteossarcoma, osteocondroma, sarcoma, tumor de partes
    moles, cisto ósseo
  infecção osteoarticular: osteomielite, artrite séptica, espondilodiscite
  luxação: luxou, saiu do lugar, deslocou, subluxação
  fratura de quadril: fratura de fêmur, fratura do colo do fêmur, fratura transtrocantérica,
    encurtamento e rotação externa -> fratura, problema no quadril, osteoporose

finding:
  dor mecânica: crepitação articular, piora com carga, dor ao agachar, dor ao subir escadas, dor ao
    descer escadas, protocinética -> osteoartrite
  limitação de movimento: amplitude de movimento, ADM, limitação articular
  lombar: lombossacra, lombo-sacra, L4-L5, L5-S1, L3-L4 -> lombalgia
  joelho: -> problema no joelho
  ombro: -> problema no ombro
  cotovelo: -> problema no cotovelo
  quadril: -> problema no quadril
  punho: polegar, ANELAR, dedo indicador, dedo médio, dedo mínimo, quirodáctilo -> problema na mão
  tornozelo: pododáctilo, hálux, planta do pé, sola do pé -> problema no pé
  nucalgia: dor na nuca -> cervicalgia, cefaleia, hipertensão

drug:
  condroprotetor: colágeno -> osteoartrite
  glucosamina: glicosamina, artrolive
  condroitina: artrolive
  diacereína: artrodar

exam:
  ângulo de Cobb: Cobb -> deformidade da coluna
  classificação de Kellgren: Kellgren, Kellgren-Lawrence -> osteoartrite

procedure:
  artroplastia: prótese de joelho, prótese de quadril, prótese total, ATJ, ATQ -> osteoartrite
  infiltração articular: viscossuplementação, artroscopia -> osteoartrite, tendinopatia
  órtese: TALA, palmilha, imobilização, gesso, tipoia, engessado, engessou -> fratura, entorse

includes:
  condroprotetor: glucosamina, condroitina, diacereína

unit:
  ângulo de Cobb: 1..150, °C
  classificação de Kellgren: 0..4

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
