area: psiquiatria
background: irritabilidade

condition:
  transtorno mental: doença mental, sofrimento psíquico, transtorno psiquiátrico
  depressão: transtorno depressivo, episódio depressivo, depressivo, deprimido, distimia, TDM, deprê
    -> transtorno do humor
  transtorno do humor: transtorno afetivo -> transtorno mental
  transtorno bipolar: TAB, TAB1, bipolar, bipolaridade, MANIA, hipomania, maníaco, euforia,
    grandiosidade, gastos excessivos, taquilalia, logorreia, fuga de ideias, humor elevado
    -> transtorno do humor
  ansiedade: TAG, transtorno de ansiedade, ansiedade generalizada, ansioso, pânico, síndrome do
    pânico, fobia, agorafobia, preocupação excessiva, nervosismo, ataque de pânico, medo de morrer,
    crise de ansiedade -> transtorno mental
  transtorno obsessivo-compulsivo: TOC, obsessões, compulsões, rituais, pensamentos intrusivos
    -> transtorno mental
  estresse pós-traumático: TEPT, flashbacks, burnout, luto, transtorno de adaptação -> transtorno
    mental
  psicose: esquizofrenia, psicótico, surto psicótico, esquizoafetivo, delírios, alucinação, ouve
    vozes, ouvindo vozes, persecutório, paranoia, fala sozinho, escuta vozes, delirante, ideias de
    perseguição, solilóquio, risos imotivados -> transtorno mental
  risco de suicídio: suicídio, ideação suicida, suicida, autoextermínio, automutilação, autolesão,
    quer se matar, pensa em se matar, pensamentos de morte, tirar a própria vida, vontade de morrer
    -> depressão
  transtorno por uso de álcool: alcoolismo, alcoolista, alcoólatra, álcool, dependência de álcool,
    abstinência alcoólica, bebe todos os dias, bebe diariamente, uso abusivo de álcool, uso nocivo
    de álcool, libação -> transtorno por uso de substâncias
  transtorno por uso de substâncias: dependência química, dependente químico, drogadição, drogas
    ilícitas, usuário de drogas, cocaína, crack, maconha, substâncias psicoativas, fissura por
    droga, jogo patológico, outras drogas, uso de drogas, abuso de substâncias
  transtorno alimentar: anorexia nervosa, bulimia, compulsão alimentar, vômitos provocados, purgação
  transtorno de personalidade: borderline, personalidade -> transtorno mental
  déficit de atenção: TDAH, hiperatividade, hiperativo, desatenção, desatento, SNAP-IV -> transtorno
    do neurodesenvolvimento
  autismo: TEA, espectro autista, autista, estereotipias, ecolalia, M-CHAT, contato visual, não olha
    nos olhos, não atende pelo nome, enfileira -> transtorno do neurodesenvolvimento
  deficiência intelectual: retardo mental, dificuldade de aprendizagem, dificuldade escolar,
    dislexia, transtorno de aprendizagem -> transtorno do neurodesenvolvimento
  transtorno de conduta: TOD, opositor desafiador, agressividade, heteroagressividade, agitação
    psicomotora
  insônia: não dorme, dificuldade para dormir, sono ruim, sono não reparador -> distúrbio do sono
  somatização: somatoforme, conversivo, dissociativo, crise não epiléptica -> transtorno mental
  transtorno do neurodesenvolvimento: neurodesenvolvimento

finding:
  humor deprimido: tristeza, triste, anedonia, choro fácil, desesperança, perda de interesse,
    isolamento social, apatia, culpa -> depressão
  irritabilidade: irritado, inquietação, angústia, nervoso -> ansiedade, hipertireoidismo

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

procedure:
  psicoterapia: psicólogo, TCC, terapia cognitivo-comportamental -> transtorno mental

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
