area: cirurgia vascular

condition:
  insuficiência venosa: IVC, insuficiência venosa crônica, doença venosa, varizes, varicosa, veias
    dilatadas, vasinhos, dermatite ocre, lipodermatoesclerose, peso nas pernas, refluxo de safena,
    safena, veias saltadas, veias tortuosas
  úlcera venosa: úlcera varicosa, úlcera de estase, úlcera maleolar, maléolo medial -> insuficiência
    venosa, úlcera crônica
  doença arterial periférica: DAOP, DAP, doença arterial obstrutiva periférica, insuficiência
    arterial, claudicação intermitente, claudicação, isquemia de membro, isquemia crítica, úlcera
    arterial, gangrena, pulsos diminuídos, pulsos ausentes, dor na panturrilha ao caminhar, pé frio,
    pulsos não palpáveis, pedioso ausente, pulso pedioso
  trombose venosa: TVP, TEV, trombose, trombose venosa profunda, tromboflebite, flebite,
    tromboembolismo venoso, empastamento, sinal de Homans, síndrome pós-trombótica
  aneurisma de aorta: AAA, aneurisma, aneurisma de aorta abdominal, dilatação da aorta, ectasia de
    aorta, massa pulsátil, aneurisma torácico, aorta dilatada, raiz aórtica dilatada, aorta
    abdominal, infrarrenal -> doença da aorta
  doença carotídea: estenose de carótida, sopro carotídeo, placa carotídea, doppler de carótidas,
    doença cerebrovascular extracraniana
  linfedema: lipedema, elefantíase, Stemmer
  doença da aorta: aorta, aortopatia, aorta ascendente, aorta torácica, raiz aórtica, arco aórtico,
    seios de Valsalva, Marfan, síndrome de Marfan
  dissecção de aorta: dissecção aórtica, síndrome aórtica aguda, dor rasgando, dor lancinante,
    assimetria de pulsos, diferença de pressão entre os braços -> doença da aorta
  malformação vascular: fístula arteriovenosa, anomalia vascular

drug:
  flebotônico: venalot -> insuficiência venosa
  cilostazol: vasogard, cebralat -> doença arterial periférica
  diosmina: daflon, diosmin
  hesperidina: daflon
  pentoxifilina: trental -> doença arterial periférica

exam:
  índice tornozelo-braquial: ITB, índice tornozelo-braço -> doença arterial periférica
  dímero D: D-dímero -> trombose venosa
  classificação CEAP: CEAP -> insuficiência venosa

procedure:
  terapia compressiva: meia elástica, meia de compressão, bota de Unna, escleroterapia, safenectomia
    -> insuficiência venosa
  amputação: amputado -> doença arterial periférica, pé diabético

includes:
  flebotônico: diosmina, hesperidina
  exame laboratorial: dímero D

dose:
  cilostazol: 200 mg
  pentoxifilina: 1200 mg

unit:
  índice tornozelo-braquial: 0..2
  dímero D: ng/mL 0..100000
  classificação CEAP: 0..6
  aneurisma de aorta: cm 2..15, mm? *0.1

picture:
  doença da aorta: aorta ascendente raiz arco diâmetro dilatação mediastino alargado rasgando
    rasgasse dilacerante lancinante súbita dorso costas escápulas interescapular migra assimetria
    pulsos radial braços diferença longilíneo envergadura aracnodactilia cristalino pectus pulsátil
  insuficiência venosa: pernas peso cansaço fim dia tarde pé veias dilatadas tortuosas inchaço
    elevar escurecimento ocre tornozelo saltadas meia queimação varicosos
  doença arterial periférica: panturrilha caminhar metros quarteirões parar repouso pulsos pediosos
    tibiais frio pelos pálido pendente batata perna dor andar passa pedioso poplíteo palpável
    necrose dedo fumante
  trombose venosa: panturrilha perna unilateral inchada empastada quente viagem imobilização
    assimetria
  linfedema: edema duro membro dorso pé erisipelas esvaziamento
