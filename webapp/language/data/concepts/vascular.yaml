area: cirurgia vascular

condition:
  insuficiência venosa: IVC, insuficiência venosa crônica, doença venosa, veias dilatadas,
    lipodermatoesclerose, refluxo de safena, veias saltadas, veias tortuosas
  úlcera venosa: úlcera varicosa, úlcera de estase, úlcera maleolar -> insuficiência venosa, úlcera
    crônica
  doença arterial periférica: DAOP, DAP, doença arterial obstrutiva periférica, insuficiência
    arterial, isquemia de membro
  trombose venosa: TEV, trombose, tromboembolismo venoso
  aneurisma de aorta: aneurisma aórtico -> doença da aorta
  doença carotídea: estenose de carótida, placa carotídea, doença cerebrovascular extracraniana
  linfedema: elefantíase
  doença da aorta: aortopatia
  dissecção de aorta: dissecção aórtica, síndrome aórtica aguda -> doença da aorta
  malformação vascular: fístula arteriovenosa, anomalia vascular
  varizes: varicosa
  isquemia crítica:
  úlcera arterial:
  gangrena: -> doença arterial periférica
  trombose venosa profunda: TVP
  tromboflebite: flebite -> trombose venosa
  síndrome pós-trombótica: -> trombose venosa
  aneurisma de aorta abdominal: AAA
  aneurisma de aorta torácica: aneurisma torácico, aneurisma de aorta ascendente, aneurisma de arco
    aórtico
  dilatação da aorta: ectasia de aorta, aorta dilatada, raiz aórtica dilatada, ectasia aórtica
    -> aneurisma de aorta
  aneurisma: dilatação aneurismática -> aneurisma de aorta
  síndrome de Marfan: Marfan -> doença da aorta
  lipedema: -> linfedema

finding:
  peso nas pernas: -> insuficiência venosa
  vasinhos: -> insuficiência venosa
  dermatite ocre: -> insuficiência venosa
  safena: -> insuficiência venosa
  maléolo medial: -> úlcera venosa
  claudicação intermitente: claudicação, dor na panturrilha ao caminhar -> doença arterial
    periférica
  pulsos diminuídos: -> doença arterial periférica
  pulso ausente: pulsos ausentes, pulsos não palpáveis, pedioso ausente -> doença arterial
    periférica
  pulso pedioso: -> doença arterial periférica
  pé frio: -> doença arterial periférica
  empastamento: -> trombose venosa
  sinal de Homans: Homans -> trombose venosa
  massa pulsátil: -> aneurisma de aorta
  aorta: aorta abdominal, infrarrenal, aorta ascendente, aorta torácica, raiz aórtica, arco aórtico,
    seios de Valsalva -> doença da aorta, aneurisma de aorta
  dor rasgando: dor lancinante -> dissecção de aorta
  assimetria de pulsos: diferença de pressão entre os braços -> dissecção de aorta
  sopro carotídeo: -> doença carotídea
  sinal de Stemmer: Stemmer -> linfedema
  manobra de Valsalva: Valsalva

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
  doppler de carótidas: -> doença carotídea
  classificação de Fontaine: Fontaine -> doença arterial periférica
  classificação de Rutherford: Rutherford -> doença arterial periférica

procedure:
  terapia compressiva: meia elástica, meia de compressão, bota de Unna -> insuficiência venosa
  amputação: amputado -> doença arterial periférica, pé diabético
  safenectomia: -> insuficiência venosa
  escleroterapia: -> insuficiência venosa

includes:
  flebotônico: diosmina, hesperidina
  exame laboratorial: dímero D
  insuficiência venosa: varizes, úlcera venosa
  úlcera crônica: úlcera venosa, úlcera arterial
  doença aterosclerótica: doença arterial periférica, doença carotídea
  doença arterial periférica: isquemia crítica, úlcera arterial
  trombose venosa: trombose venosa profunda
  doença cardiovascular: doença da aorta
  doença da aorta: aneurisma de aorta, dilatação da aorta, dissecção de aorta
  aneurisma de aorta: aneurisma de aorta abdominal, aneurisma de aorta torácica
  síndrome genética: síndrome de Marfan
  doppler: doppler de carótidas
  cirurgia: safenectomia, amputação

dose:
  cilostazol: 200 mg
  pentoxifilina: 1200 mg

unit:
  índice tornozelo-braquial: 0..2
  dímero D: ng/mL 0..100000
  classificação CEAP: 0..6
  aneurisma de aorta: cm 2..15, mm? *0.1
  aneurisma de aorta abdominal: cm 2..15, mm? *0.1
  aneurisma de aorta torácica: cm 2..15, mm? *0.1
  dilatação da aorta: cm 2..15, mm? *0.1
  aneurisma: cm 0.1..15, mm *0.1
  doença carotídea: "% 1..100"
  aorta: cm 1..15, mm? *0.1
  classificação de Fontaine: 1..4
  classificação de Rutherford: 0..6

cid:
  insuficiência venosa: I87.2, I83.9
  varizes: I83.9
  úlcera venosa: I83.0
  doença arterial periférica: I73.9, I70.2
  isquemia crítica: I70.2
  úlcera arterial: I70.2
  gangrena: R02
  trombose venosa: I82.9, I80.2
  trombose venosa profunda: I80.2
  tromboflebite: I80.9
  síndrome pós-trombótica: I87.0
  doença da aorta: I77.9
  aneurisma de aorta: I71.9
  aneurisma de aorta abdominal: I71.4
  aneurisma de aorta torácica: I71.2
  dilatação da aorta: I77.8
  aneurisma: I72.9
  dissecção de aorta: I71.0
  síndrome de Marfan: Q87.4
  doença carotídea: I65.2
  linfedema: I89.0
  lipedema: E88.2
  malformação vascular: Q27.9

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
