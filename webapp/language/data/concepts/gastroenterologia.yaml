area: gastroenterologia
background: náusea

condition:
  refluxo gastroesofágico: DRGE, RGE, refluxo, doença do refluxo, esofagite, Barrett, hérnia de
    hiato, hérnia hiatal, pirose, azia, regurgitação, gosto azedo, gosto amargo
  dispepsia: gastrite, epigastralgia, dor epigástrica, dor no estômago, queimação no estômago, má
    digestão, empachamento, plenitude pós-prandial, saciedade precoce, dispéptico, pylori,
    metaplasia intestinal, boca do estômago, estômago cheio, queimação epigástrica
  úlcera péptica: úlcera gástrica, úlcera duodenal, úlcera no estômago -> dispepsia
  câncer digestivo alto: câncer gástrico, câncer de estômago, câncer de esôfago, neoplasia gástrica,
    neoplasia de esôfago, trato gastrointestinal superior -> câncer digestivo
  doença do esôfago: acalasia, megaesôfago, estenose esofágica, esôfago
  doença inflamatória intestinal: Crohn, retocolite, RCU, RCUI, colite, ileíte
  intestino irritável: SII, síndrome do intestino irritável, cólon irritável, distúrbio
    gastrointestinal funcional
  má absorção: doença celíaca, celíaco, glúten, intolerância à lactose, esteatorreia,
    antitransglutaminase -> diarreia
  diarreia: diarreia crônica, fezes líquidas, fezes amolecidas, intestino solto, evacuações
    líquidas, disenteria, diarreico, fezes pastosas, fezes moles, fezes aquosas
  constipação: obstipação, prisão de ventre, intestino preso, constipado, fezes endurecidas,
    fecaloma, fezes ressecadas, fezes em cíbalos
  doença do fígado: hepatopatia, fígado, hepático, hepatopata, hepatomegalia, hepatite autoimune,
    hemocromatose, colangite
  cirrose: cirrótico, hipertensão portal, varizes esofágicas, varizes de esôfago, encefalopatia
    hepática, hepatopatia crônica, fibrose hepática, fígado de contornos irregulares, fígado nodular
    -> doença do fígado
  esteatose hepática: esteatose, gordura no fígado, esteato-hepatite, DHGNA, NASH, MASLD, doença
    hepática gordurosa -> doença do fígado
  nódulo hepático: lesão hepática, cisto hepático, hemangioma hepático, hepatocarcinoma, nódulo no
    fígado, massa hepática -> doença do fígado
  doença do pâncreas: pancreatite, pâncreas, pancreático, cisto pancreático
  hemorragia digestiva: HDA, HDB, melena, hematêmese, vômito com sangue, fezes escuras, borra de
    café
  parasitose intestinal: verminose, giardíase, amebíase, esquistossomose, ascaridíase
  câncer digestivo: câncer do trato gastrointestinal, câncer gastrointestinal, câncer do aparelho
    digestivo

finding:
  dor abdominal: dor na barriga, dor no abdome, cólica abdominal, desconforto abdominal, distensão
    abdominal, estufamento -> intestino irritável, dispepsia, colelitíase
  disfagia: dificuldade para engolir, entalo, engasgos, odinofagia, comida parando, comida entala,
    entalando, impactação alimentar, dificuldade de deglutição, não consegue engolir -> doença do
    esôfago, câncer digestivo alto
  náusea: enjoo, vômito, êmese
  icterícia: ictérico, pele amarela, olhos amarelos, colúria, acolia, colestase -> doença do fígado,
    hepatite viral, colelitíase
  ascite: barriga d'água, circulação colateral, aranhas vasculares, eritema palmar, piparote
    -> cirrose
  transaminases elevadas: enzimas hepáticas elevadas, enzimas hepáticas alteradas, aminotransferases
    elevadas, elevação de transaminases, alteração de transaminases, provas hepáticas alteradas,
    alteração de enzimas hepáticas, alteração em enzimas hepáticas, aumento de transaminases,
    alteração de provas hepáticas, alteração em aminotransferases -> doença do fígado

drug:
  inibidor de bomba de prótons: IBP -> refluxo gastroesofágico, dispepsia
  procinético:
  laxante: -> constipação
  mesalazina: -> doença inflamatória intestinal
  antiespasmódico:
  antiparasitário: -> parasitose intestinal
  omeprazol: OMZ, OMEP, losec
  pantoprazol: PANTO, pantozol
  esomeprazol: nexium
  lansoprazol:
  antiácido: hidróxido de alumínio, hidróxido de magnésio -> dispepsia, refluxo gastroesofágico
  famotidina: -> dispepsia, refluxo gastroesofágico
  ranitidina: -> dispepsia
  antiemético:
  ondansetrona: vonau, zofran
  domperidona: motilium
  metoclopramida: plasil
  bromoprida: digesan
  escopolamina: buscopan, hioscina, butilescopolamina, buscopan composto
  simeticona: luftal, dimeticona
  loperamida: imosec -> diarreia
  ácido ursodesoxicólico: ursacol
  lactulose: lactulona
  bisacodil: dulcolax, lacto-purga
  óleo mineral:
  polietilenoglicol: macrogol, muvinlax
  psyllium: plantago, metamucil
  albendazol: zentel
  mebendazol:
  nitazoxanida:
  praziquantel:
  secnidazol:
  benznidazol: -> doença de Chagas

exam:
  endoscopia: EDA, endoscopia digestiva alta, pHmetria -> dispepsia, refluxo gastroesofágico
  transaminases: aminotransferases
  provas hepáticas: função hepática, hepatograma -> doença do fígado, transaminases elevadas
  exame de fezes: EPF, parasitológico, coprocultura
  enzimas pancreáticas: -> doença do pâncreas
  escore de Child-Pugh: Child-Pugh, Child -> cirrose
  FIB-4: FIB4 -> esteatose hepática
  elastografia: fibroscan -> doença do fígado, transaminases elevadas
  TGO: AST
  TGP:
  amilase:
  lipase:
  calprotectina: -> doença inflamatória intestinal
  gama-GT: GGT, gamaglutamiltransferase
  fosfatase alcalina: FAL, FALC
  bilirrubina: bilirrubina total
  bilirrubina direta:
  bilirrubina indireta:

includes:
  inibidor de bomba de prótons: omeprazol, pantoprazol, esomeprazol, lansoprazol
  antiemético: ondansetrona, metoclopramida, bromoprida
  procinético: domperidona, metoclopramida, bromoprida
  antiespasmódico: escopolamina
  laxante: lactulose, bisacodil, óleo mineral, polietilenoglicol, psyllium
  antiparasitário: albendazol, mebendazol, nitazoxanida, praziquantel, secnidazol, benznidazol
  exame laboratorial: transaminases, provas hepáticas, exame de fezes, enzimas pancreáticas
  transaminases: TGO, TGP
  enzimas pancreáticas: amilase, lipase
  exame de fezes: calprotectina
  provas hepáticas: gama-GT, fosfatase alcalina, bilirrubina, bilirrubina direta, bilirrubina
    indireta

dose:
  omeprazol: 40 mg
  pantoprazol: 40 mg
  esomeprazol: 40 mg
  lansoprazol: 30 mg
  famotidina: mg
  ranitidina: mg
  ondansetrona: mg
  domperidona: 30 mg
  metoclopramida: 30 mg
  bromoprida: 30 mg
  escopolamina: mg
  ácido ursodesoxicólico: mg
  albendazol: mg
  mebendazol: mg
  nitazoxanida: mg
  praziquantel: mg
  secnidazol: mg
  benznidazol: mg

unit:
  FIB-4: 0..30
  transaminases: U/L 1..20000
  TGO: U/L 1..20000
  TGP: U/L 1..20000
  amilase: U/L 1..20000
  lipase: U/L 1..30000
  gama-GT: U/L 1..6000
  fosfatase alcalina: U/L 10..6000
  bilirrubina: mg/dL 0..60
  bilirrubina direta: mg/dL 0..50
  bilirrubina indireta: mg/dL 0..50

label:
  TGP: alt
  fosfatase alcalina: fa
  bilirrubina: bt
  bilirrubina direta: bd
  bilirrubina indireta: bi

measure:
  transaminases 80..20000: transaminases elevadas
  TGO 80..20000: transaminases elevadas
  TGP 80..20000: transaminases elevadas

picture:
  refluxo gastroesofágico: queimação azia sobe garganta refeições deitar ácido amargo regurgitação
    pigarro azedo boca volta comida retorno
  cirrose: álcool barriga abdome volume ascite icterícia aranhas eritema palmar baço plaquetas
    albumina colateral crescendo fígado contornos irregulares reduzido heterogêneo etilista varizes
  doença inflamatória intestinal: diarreia sangue muco meses cólicas emagrecimento noturna fístula
    aftas urgência
  dispepsia: estômago epigástrio queimação cheio refeições arrotos eructações estufado jejum
  diarreia: evacuações fezes vezes dia líquidas pastosas Bristol
  constipação: evacua dias fezes duras esforço ressecadas fibras laxante
  intestino irritável: cólica abdominal alivia evacuar alterna diarreia constipação gases distensão
    estresse muco
  má absorção: trigo pão leite gases distensão fezes volumosas gordurosas fétidas vilosidades
    emagrecimento
  disfagia: comida engolir sólidos pastosos líquidos parando desce progressiva
  doença do pâncreas: dor faixa barra epigástrio dorso álcool calcificações fezes gordurosas Wirsung
  câncer digestivo alto: emagrecimento vômitos saciedade massa epigástrica disfagia progressiva
    anemia Virchow
