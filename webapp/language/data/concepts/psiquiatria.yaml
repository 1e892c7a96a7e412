area: psiquiatria
background: irritabilidade

condition:
  transtorno mental: doença mental, sofrimento psíquico, transtorno psiquiátrico
  depressão: transtorno depressivo, episódio depressivo, depressivo, deprimido, TDM, deprê
    -> transtorno do humor
  transtorno do humor: transtorno afetivo -> transtorno mental
  transtorno bipolar: TAB, TAB1, bipolar, bipolaridade, TAB2, TBH, transtorno afetivo bipolar
    -> transtorno do humor
  ansiedade: transtorno de ansiedade, crise de ansiedade -> transtorno mental
  transtorno obsessivo-compulsivo: TOC -> transtorno mental
  estresse pós-traumático: TEPT -> transtorno mental
  psicose: psicótico, surto psicótico -> transtorno mental
  risco de suicídio: suicídio, suicida, autoextermínio, tirar a própria vida -> depressão
  transtorno por uso de álcool: alcoólatra, dependência de álcool, uso abusivo de álcool, uso nocivo
    de álcool, ALCOOLISTA, ALCOOLISMO -> transtorno por uso de substâncias
  transtorno por uso de substâncias: dependência química, dependente químico, drogadição, fissura
    por droga, abuso de substâncias, TUS
  transtorno alimentar:
  transtorno de personalidade: -> transtorno mental
  déficit de atenção: TDAH -> transtorno do neurodesenvolvimento
  autismo: TEA, espectro autista, autista -> transtorno do neurodesenvolvimento
  deficiência intelectual: retardo mental -> transtorno do neurodesenvolvimento
  transtorno de conduta: TOD, opositor desafiador
  insônia: não dorme, dificuldade para dormir -> distúrbio do sono
  somatização: somatoforme, conversivo, dissociativo, crise não epiléptica -> transtorno mental
  transtorno do neurodesenvolvimento:
  transtorno de adaptação: -> estresse pós-traumático
  jogo patológico: -> transtorno por uso de substâncias
  distimia:
  depressão pós-parto:
  episódio maníaco: MANIA, maníaco -> transtorno bipolar
  hipomania: -> transtorno bipolar
  ansiedade generalizada: TAG
  transtorno de pânico: pânico, síndrome do pânico, ataque de pânico
  fobia: agorafobia
  burnout: -> estresse pós-traumático
  esquizofrenia: esquizofrênico
  transtorno esquizoafetivo: esquizoafetivo
  abstinência alcoólica: delirium tremens
  anorexia nervosa:
  bulimia:
  compulsão alimentar:
  borderline:
  transtorno de aprendizagem: dislexia -> deficiência intelectual

finding:
  humor deprimido: tristeza, triste, choro fácil -> depressão
  irritabilidade: irritado, nervoso -> ansiedade, hipertireoidismo
  sintomas maníacos: euforia, grandiosidade, gastos excessivos, taquilalia, logorreia, fuga de
    ideias, humor elevado -> transtorno bipolar
  sintomas ansiosos: preocupação excessiva, nervosismo, medo de morrer, ansioso -> ansiedade
  obsessões e compulsões: obsessões, compulsões, rituais, pensamentos intrusivos -> transtorno
    obsessivo-compulsivo
  flashbacks: -> estresse pós-traumático
  luto: LUTO -> estresse pós-traumático
  alucinação: ouve vozes, ouvindo vozes, escuta vozes
  delírios: persecutório, paranoia, delirante, ideias de perseguição
  solilóquio: fala sozinho -> psicose
  risos imotivados: -> psicose
  ideação suicida: quer se matar, pensa em se matar, vontade de morrer, pensamentos suicidas
  tentativa de suicídio: tentativa de autoextermínio, TAE
  pensamentos de morte: -> risco de suicídio
  automutilação: autolesão -> risco de suicídio
  consumo diário de álcool: bebe todos os dias, bebe diariamente -> transtorno por uso de álcool
  uso de drogas: drogas ilícitas, usuário de drogas, substâncias psicoativas, outras drogas
    -> transtorno por uso de substâncias
  cocaína: crack -> transtorno por uso de substâncias
  maconha: cannabis -> transtorno por uso de substâncias
  purgação: vômitos provocados -> transtorno alimentar
  hiperatividade: hiperativo -> déficit de atenção
  desatenção: desatento -> déficit de atenção
  sinais de autismo: ESTEREOTIPIAS, ESTEREOTIPIA, ecolalia, não olha nos olhos, não atende pelo
    nome, enfileira -> autismo
  contato visual: -> autismo
  dificuldade de aprendizagem: dificuldade escolar -> deficiência intelectual
  agressividade: heteroagressividade -> transtorno de conduta
  agitação: agitação psicomotora -> transtorno de conduta
  sono não reparador: sono ruim -> insônia
  anedonia: perda de interesse -> depressão
  isolamento social: -> depressão
  desesperança: -> depressão
  apatia: -> depressão
  sentimento de culpa: CULPA -> depressão
  inquietação: -> ansiedade, hipertireoidismo
  angústia: -> ansiedade, hipertireoidismo
  neurodesenvolvimento: -> transtorno do neurodesenvolvimento

drug:
  antidepressivo: -> depressão, ansiedade
  tricíclico: antidepressivo tricíclico, ADT -> depressão, dor crônica, enxaqueca
  benzodiazepínico: BZD, BENZO -> ansiedade, insônia
  antipsicótico: neuroléptico -> psicose, transtorno bipolar
  lítio: carbonato de lítio, carbolitium -> transtorno bipolar
  psicoestimulante: -> déficit de atenção
  dissulfiram: antietanol -> transtorno por uso de álcool
  psicofármaco: psicotrópico -> transtorno mental
  estabilizador de humor: -> transtorno bipolar
  zolpidem: stilnox -> insônia
  buspirona: ansitec -> ansiedade
  inibidor seletivo da recaptação de serotonina: ISRS
  antidepressivo dual: IRSN, ISRSN
  bupropiona: wellbutrin, zyban, BUP -> tabagismo
  mirtazapina: remeron
  trazodona: donaren
  vortioxetina: brintellix
  fluoxetina: FLX, prozac, daforin
  sertralina: zoloft, tolrest, SERTRA
  escitalopram: lexapro, reconter, exodus
  citalopram: cipramil
  paroxetina: aropax, paxil
  fluvoxamina: luvox
  venlafaxina: efexor, venlift, VENLA
  desvenlafaxina: pristiq
  duloxetina: cymbalta, velija
  amitriptilina: AMT, amytril, tryptanol
  nortriptilina: pamelor
  clomipramina: anafranil
  imipramina: tofranil
  clonazepam: rivotril, CNZ, CLONA
  diazepam: valium, DZP
  alprazolam:
  lorazepam: lorax
  bromazepam: lexotan
  clobazam: frisium, urbanil
  midazolam: dormonid
  haloperidol: haldol, haldol decanoato
  risperidona: risperdal
  quetiapina: seroquel
  olanzapina: zyprexa
  clorpromazina: amplictil
  aripiprazol: aristab
  clozapina: leponex
  levomepromazina: neozine
  periciazina: neuleptil
  ziprasidona: geodon
  sulpirida:
  metilfenidato: ritalina
  lisdexanfetamina: venvanse
  naltrexona: uninaltrex -> transtorno por uso de álcool
  melatonina: -> insônia

exam:
  PHQ-9: PHQ9 -> depressão
  GAD-7: GAD7 -> ansiedade
  questionário AUDIT: AUDIT -> transtorno por uso de álcool
  questionário CAGE: CAGE -> transtorno por uso de álcool
  litemia: -> transtorno bipolar
  SNAP-IV: -> déficit de atenção
  M-CHAT: -> autismo
  escala de Hamilton: -> depressão, ansiedade
  inventário de Beck: escala de Beck -> depressão

procedure:
  psicoterapia: TCC, terapia cognitivo-comportamental, PSICÓLOGO, PSICÓLOGA -> transtorno mental

includes:
  psicofármaco: antidepressivo, antipsicótico, benzodiazepínico, psicoestimulante, estabilizador de
    humor, zolpidem, buspirona
  antidepressivo: inibidor seletivo da recaptação de serotonina, antidepressivo dual, tricíclico,
    bupropiona, mirtazapina, trazodona, vortioxetina
  inibidor seletivo da recaptação de serotonina: fluoxetina, sertralina, escitalopram, citalopram,
    paroxetina, fluvoxamina
  antidepressivo dual: venlafaxina, desvenlafaxina, duloxetina
  tricíclico: amitriptilina, nortriptilina, clomipramina, imipramina
  benzodiazepínico: clonazepam, diazepam, alprazolam, lorazepam, bromazepam, clobazam, midazolam
  antipsicótico: haloperidol, risperidona, quetiapina, olanzapina, clorpromazina, aripiprazol,
    clozapina, levomepromazina, periciazina, ziprasidona, sulpirida
  estabilizador de humor: lítio
  psicoestimulante: metilfenidato, lisdexanfetamina
  exame laboratorial: litemia
  transtorno mental: transtorno do humor, ansiedade, transtorno obsessivo-compulsivo, estresse
    pós-traumático, transtorno de adaptação, psicose, transtorno por uso de substâncias, transtorno
    alimentar, transtorno de personalidade, transtorno de conduta, somatização, transtorno do
    neurodesenvolvimento, jogo patológico
  transtorno do humor: depressão, transtorno bipolar, episódio maníaco, hipomania
  depressão: distimia, depressão pós-parto
  ansiedade: ansiedade generalizada, transtorno de pânico, fobia
  psicose: esquizofrenia, transtorno esquizoafetivo, alucinação, delírios
  transtorno por uso de substâncias: transtorno por uso de álcool
  etilismo: transtorno por uso de álcool, consumo diário de álcool
  transtorno por uso de álcool: abstinência alcoólica
  transtorno alimentar: anorexia nervosa, bulimia, compulsão alimentar
  transtorno de personalidade: borderline
  transtorno do neurodesenvolvimento: déficit de atenção, autismo, deficiência intelectual,
    transtorno de aprendizagem
  distúrbio do sono: insônia
  risco de suicídio: ideação suicida, tentativa de suicídio
  uso de drogas: cocaína, maconha

dose:
  zolpidem: 10 mg
  buspirona: mg
  bupropiona: 300 mg
  mirtazapina: 45 mg
  trazodona: 300 mg
  vortioxetina: 20 mg
  fluoxetina: 60 mg
  sertralina: 200 mg
  escitalopram: 20 mg
  citalopram: 40 mg
  paroxetina: 50 mg
  fluvoxamina: 300 mg
  venlafaxina: 225 mg
  desvenlafaxina: 100 mg
  duloxetina: 60 mg
  amitriptilina: 150 mg
  nortriptilina: 100 mg
  clomipramina: 150 mg
  imipramina: 150 mg
  clonazepam: mg
  diazepam: mg
  alprazolam: mg
  lorazepam: mg
  bromazepam: mg
  clobazam: mg
  midazolam: mg
  haloperidol: mg
  risperidona: 6 mg
  quetiapina: mg
  olanzapina: 20 mg
  clorpromazina: mg
  aripiprazol: mg
  clozapina: mg
  levomepromazina: mg
  periciazina: mg
  ziprasidona: mg
  sulpirida: mg
  lítio: mg
  metilfenidato: 60 mg
  lisdexanfetamina: 70 mg
  dissulfiram: mg
  naltrexona: 50 mg
  melatonina: mg

unit:
  PHQ-9: 0..27
  GAD-7: 0..21
  questionário AUDIT: 0..40
  questionário CAGE: 0..4
  litemia: mEq/L 0..8, mmol/L
  escala de Hamilton: 0..60
  inventário de Beck: 0..63

label:
  escala de Hamilton: hamilton
  inventário de Beck: beck

cid:
  transtorno mental: F99
  transtorno do humor: F39
  ansiedade: F41.9, F41.1
  transtorno obsessivo-compulsivo: F42.9
  estresse pós-traumático: F43.1
  transtorno de adaptação: F43.2
  psicose: F29
  transtorno por uso de substâncias: F19.2
  transtorno alimentar: F50.9
  transtorno de personalidade: F60.9
  transtorno de conduta: F91.9
  somatização: F45.9
  transtorno do neurodesenvolvimento: F89
  jogo patológico: F63.0
  depressão: F32.9, F33.9
  distimia: F34.1
  depressão pós-parto: F53.0
  transtorno bipolar: F31.9
  episódio maníaco: F30.9
  hipomania: F30.0
  ansiedade generalizada: F41.1
  transtorno de pânico: F41.0
  fobia: F40.9
  burnout: Z73.0
  esquizofrenia: F20.9
  transtorno esquizoafetivo: F25.9
  risco de suicídio: Z91.5
  transtorno por uso de álcool: F10.2
  abstinência alcoólica: F10.3
  anorexia nervosa: F50.0
  bulimia: F50.2
  compulsão alimentar: F50.4
  borderline: F60.3
  déficit de atenção: F90.0
  autismo: F84.0
  deficiência intelectual: F79
  transtorno de aprendizagem: F81.9
  insônia: G47.0, F51.0

picture:
  depressão: tristeza desânimo prazer interesse choro isolamento culpa inútil sono apetite
    concentração energia cama morte chora gosto vontade vazio desanimada trabalho banho luto
  ansiedade: preocupação medo tensão nervoso crises coração falta ar morrer enlouquecer evita sair
    inquieto ataques ônibus multidão tremores sufocamento súbitos emergência normais
  psicose: vozes perseguido vigiado câmeras desconfiado sozinho isolamento desorganizado higiene
    bizarro vizinhos vigiam chip escuta xingando envenenar comida perseguem banho trancado mensagens
    complô
  transtorno bipolar: euforia energia dormir pouco fala acelerada gastos compras dívidas grandiosas
    desinibição dorme parar cartões gastou poderes irritado sexual projetos
  transtorno por uso de álcool: bebe pinga cachaça cerveja litro doses garrafa latas treme manhã
    parar beber embriagado abstinência
  transtorno por uso de substâncias: pedra pó cheira fuma fissura recaída vendeu abstinência
  autismo: criança fala nome olhos brinca sozinho enfileira carrinhos gira balança mãos rotina
    seletividade barulho aponta interação repetitivos
  déficit de atenção: escola professora agitado inquieto distraído tarefas impulsivo interrompe
    quieto sentado perde material notas
  transtorno obsessivo-compulsivo: lava mãos verifica confere portas repetidamente contaminação
    sujeira simetria pensamentos
  estresse pós-traumático: assalto violência acidente pesadelos revive lembranças evita sobressalto
    hipervigilância
  transtorno alimentar: gorda peso medo engordar vômitos laxantes restrição imagem corporal
    compulsão
