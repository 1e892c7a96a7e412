area: psiquiatria
background: irritabilidade

condition:
  transtorno mental: doença mental, sofrimento psíquico, transtorno psiquiátrico
  depressão: transtorno depressivo, episódio depressivo, depressivo, deprimido, distimia, TDM,
    PHQ-9, deprê -> transtorno do humor
  transtorno do humor: transtorno afetivo -> transtorno mental
  transtorno bipolar: TAB, TAB1, bipolar, bipolaridade, MANIA, hipomania, maníaco, euforia,
    grandiosidade, gastos excessivos, taquilalia, logorreia, fuga de ideias, humor elevado
    -> transtorno do humor
  ansiedade: TAG, transtorno de ansiedade, ansiedade generalizada, ansioso, pânico, síndrome do
    pânico, fobia, agorafobia, preocupação excessiva, nervosismo, GAD-7, ataque de pânico, medo de
    morrer, crise de ansiedade -> transtorno mental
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
    abstinência alcoólica, AUDIT, CAGE, bebe todos os dias, bebe diariamente, uso abusivo de álcool,
    uso nocivo de álcool, libação -> transtorno por uso de substâncias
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
  antidepressivo: ISRS, fluoxetina, sertralina, escitalopram, citalopram, paroxetina, venlafaxina,
    desvenlafaxina, duloxetina, bupropiona, mirtazapina, trazodona -> depressão, ansiedade
  tricíclico: amitriptilina, nortriptilina, clomipramina, imipramina -> depressão, dor crônica,
    enxaqueca
  benzodiazepínico: BZD, clonazepam, rivotril, diazepam, alprazolam, lorazepam, zolpidem
    -> ansiedade, insônia
  antipsicótico: haloperidol, haldol, risperidona, quetiapina, olanzapina, clorpromazina,
    aripiprazol, clozapina, levomepromazina -> psicose, transtorno bipolar
  lítio: carbonato de lítio, carbolitium, litemia, estabilizador de humor -> transtorno bipolar
  psicoestimulante: metilfenidato, ritalina, lisdexanfetamina, venvanse -> déficit de atenção
  dissulfiram: naltrexona -> transtorno por uso de álcool

procedure:
  psicoterapia: psicólogo, TCC, terapia cognitivo-comportamental -> transtorno mental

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
