area: gastroenterologia
background: náusea

condition:
  refluxo gastroesofágico: DRGE, RGE, refluxo, doença do refluxo
  dispepsia: má digestão, empachamento, plenitude pós-prandial, dispéptico, estômago cheio
  úlcera péptica: úlcera gástrica, úlcera duodenal, úlcera no estômago -> dispepsia
  câncer digestivo alto: câncer gástrico, câncer de estômago, câncer de esôfago, neoplasia gástrica,
    neoplasia de esôfago -> câncer digestivo
  doença do esôfago: estenose esofágica
  doença inflamatória intestinal: DII
  intestino irritável: SII, síndrome do intestino irritável, cólon irritável, distúrbio
    gastrointestinal funcional
  má absorção: -> diarreia
  diarreia: fezes líquidas, fezes amolecidas, intestino solto, evacuações líquidas, disenteria,
    diarreico, fezes pastosas, fezes moles, fezes aquosas
  constipação: obstipação, prisão de ventre, intestino preso, constipado, fezes endurecidas,
    fecaloma, fezes ressecadas, fezes em cíbalos
  doença do fígado: hepatopatia, hepatopata
  cirrose: cirrose hepática, cirrótico -> doença do fígado
  esteatose hepática: esteatose, gordura no fígado, esteato-hepatite, DHGNA, NASH, MASLD, doença
    hepática gordurosa -> doença do fígado
  nódulo hepático: lesão hepática, cisto hepático, hemangioma hepático, nódulo no fígado, massa
    hepática -> doença do fígado
  doença do pâncreas: cisto pancreático
  hemorragia digestiva: HDA, HDB
  parasitose intestinal: verminose, giardíase, amebíase, ascaridíase
  câncer digestivo: câncer do trato gastrointestinal, câncer gastrointestinal, câncer do aparelho
    digestivo
  esofagite: -> refluxo gastroesofágico
  esôfago de Barrett: Barrett -> refluxo gastroesofágico
  hérnia de hiato: hérnia hiatal -> refluxo gastroesofágico
  gastrite: pangastrite -> dispepsia
  infecção por Helicobacter: pylori, Helicobacter -> dispepsia
  acalasia: megaesôfago
  doença de Crohn: Crohn
  retocolite: RCU, RCUI, retocolite ulcerativa, colite ulcerativa
  colite: ileíte -> doença inflamatória intestinal
  doença celíaca: celíaco
  intolerância à lactose:
  diarreia crônica:
  hepatopatia crônica: -> cirrose
  fibrose hepática: -> cirrose
  hepatite autoimune:
  encefalopatia hepática: -> cirrose
  hepatocarcinoma: carcinoma hepatocelular -> nódulo hepático
  hemocromatose: -> doença do fígado
  colangite: -> doença do fígado
  hipertensão portal: -> cirrose
  varizes esofágicas: varizes de esôfago -> cirrose
  pancreatite:
  esquistossomose: -> parasitose intestinal

finding:
  dor abdominal: dor na barriga, dor no abdome, cólica abdominal, desconforto abdominal -> intestino
    irritável, dispepsia, colelitíase
  disfagia: dificuldade para engolir, entalo, comida parando, comida entala, entalando, impactação
    alimentar, dificuldade de deglutição, não consegue engolir -> doença do esôfago, câncer
    digestivo alto
  náusea: enjoo
  icterícia: ictérico, pele amarela, olhos amarelos -> doença do fígado, hepatite viral, colelitíase
  ascite: barriga d'água, piparote -> cirrose
  transaminases elevadas: enzimas hepáticas elevadas, enzimas hepáticas alteradas, aminotransferases
    elevadas, elevação de transaminases, alteração de transaminases, provas hepáticas alteradas,
    alteração de enzimas hepáticas, alteração em enzimas hepáticas, aumento de transaminases,
    alteração de provas hepáticas, alteração em aminotransferases -> doença do fígado
  pirose: azia -> refluxo gastroesofágico
  regurgitação: gosto azedo, gosto amargo -> refluxo gastroesofágico
  dor epigástrica: epigastralgia, dor no estômago, queimação no estômago, boca do estômago,
    queimação epigástrica -> dispepsia
  saciedade precoce: -> dispepsia
  metaplasia intestinal: -> dispepsia
  esôfago: -> doença do esôfago, câncer digestivo alto
  trato gastrointestinal superior: -> câncer digestivo alto
  glúten: -> má absorção
  esteatorreia: -> má absorção
  fígado: hepático -> doença do fígado
  hepatomegalia: -> doença do fígado
  fígado nodular: fígado de contornos irregulares -> cirrose
  pâncreas: pancreático -> doença do pâncreas
  melena:
  hematêmese: vômito com sangue
  fezes escuras: -> hemorragia digestiva
  borra de café: -> hemorragia digestiva
  distensão abdominal: ESTUFAMENTO -> intestino irritável, dispepsia, colelitíase
  odinofagia: -> doença do esôfago, câncer digestivo alto
  engasgos: -> doença do esôfago, câncer digestivo alto
  vômito: êmese -> náusea
  colúria: -> doença do fígado, hepatite viral, colelitíase
  acolia: -> doença do fígado, hepatite viral, colelitíase
  colestase: -> doença do fígado, hepatite viral, colelitíase
  estigmas de hepatopatia: circulação colateral, aranhas vasculares, eritema palmar -> cirrose
  ruídos hidroaéreos: RHA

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
  endoscopia: EDA, endoscopia digestiva alta -> dispepsia, refluxo gastroesofágico
  transaminases: aminotransferases
  provas hepáticas: função hepática, hepatograma -> doença do fígado, transaminases elevadas
  exame de fezes: EPF, parasitológico, coprocultura
  enzimas pancreáticas: -> doença do pâncreas
  escore de Child-Pugh: Child-Pugh, Child -> cirrose
  FIB-4: FIB4 -> esteatose hepática
  elastografia: fibroscan -> doença do fígado, transaminases elevadas
  TGO: AST
  TGP: ALAT
  amilase:
  lipase:
  calprotectina: -> doença inflamatória intestinal
  gama-GT: GGT, gamaglutamiltransferase
  fosfatase alcalina: FAL, FALC, FA
  bilirrubina: bilirrubina total
  bilirrubina direta:
  bilirrubina indireta:
  antitransglutaminase: -> má absorção
  pHmetria: -> dispepsia, refluxo gastroesofágico
  classificação de Los Angeles: Los Angeles -> esofagite
  escala de Bristol: Bristol
  alfafetoproteína: AFP
  antígeno carcinoembrionário: CEA

includes:
  inibidor de bomba de prótons: omeprazol, pantoprazol, esomeprazol, lansoprazol
  antiemético: ondansetrona, metoclopramida, bromoprida
  procinético: domperidona, metoclopramida, bromoprida
  antiespasmódico: escopolamina
  laxante: lactulose, bisacodil, óleo mineral, polietilenoglicol, psyllium
  antiparasitário: albendazol, mebendazol, nitazoxanida, praziquantel, secnidazol, benznidazol
  exame laboratorial: transaminases, provas hepáticas, exame de fezes, enzimas pancreáticas,
    antitransglutaminase, alfafetoproteína, antígeno carcinoembrionário
  transaminases: TGO, TGP
  enzimas pancreáticas: amilase, lipase
  exame de fezes: calprotectina
  provas hepáticas: gama-GT, fosfatase alcalina, bilirrubina, bilirrubina direta, bilirrubina
    indireta
  doença do esôfago: esofagite, esôfago de Barrett, acalasia
  neoplasia: câncer digestivo
  câncer digestivo: câncer digestivo alto, hepatocarcinoma
  doença inflamatória intestinal: doença de Crohn, retocolite
  má absorção: doença celíaca, intolerância à lactose
  diarreia: diarreia crônica
  doença do fígado: cirrose, hepatopatia crônica, fibrose hepática, esteatose hepática, nódulo
    hepático, hepatite autoimune, encefalopatia hepática, hepatocarcinoma
  doença do pâncreas: pancreatite
  dor abdominal: dor epigástrica
  hemorragia digestiva: melena, hematêmese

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
  esteatose hepática: 1..3
  nódulo hepático: cm 0.1..30, mm *0.1
  escala de Bristol: 1..7
  alfafetoproteína: ng/mL 0..1000000
  antígeno carcinoembrionário: ng/mL 0..50000

label:
  TGP: alt
  bilirrubina: bt
  bilirrubina direta: bd
  bilirrubina indireta: bi

cid:
  refluxo gastroesofágico: K21.9
  esofagite: K20, K21.0
  esôfago de Barrett: K22.7
  hérnia de hiato: K44.9
  dispepsia: K30
  gastrite: K29.7
  infecção por Helicobacter: K29.7
  úlcera péptica: K27.9
  câncer digestivo: C26.9
  câncer digestivo alto: C16.9, C15.9
  doença do esôfago: K22.9
  acalasia: K22.0
  doença inflamatória intestinal: K50.9, K51.9
  doença de Crohn: K50.9
  retocolite: K51.9
  colite: K52.9
  intestino irritável: K58.9
  má absorção: K90.9
  doença celíaca: K90.0
  intolerância à lactose: E73.9
  diarreia: K52.9, A09
  diarreia crônica: K52.9
  constipação: K59.0
  doença do fígado: K76.9
  cirrose: K74.6
  hepatopatia crônica: K76.9
  fibrose hepática: K74.0
  esteatose hepática: K76.0
  nódulo hepático: K76.8
  hepatite autoimune: K75.4
  encefalopatia hepática: K72.9
  hepatocarcinoma: C22.0
  hemocromatose: E83.1
  colangite: K83.0
  hipertensão portal: K76.6
  varizes esofágicas: I85.9
  doença do pâncreas: K86.9
  pancreatite: K85.9, K86.1
  hemorragia digestiva: K92.2
  parasitose intestinal: B82.9
  esquistossomose: B65.9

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
