area: hematologia
background: palidez

condition:
  anemia: anêmico, hemoglobina baixa, anemia hemolítica, hemólise, anemia de doença crônica
  anemia ferropriva: ferropenia, deficiência de ferro, microcitose, microcítica, ferritina baixa
    -> anemia, câncer colorretal, sangramento uterino anormal
  anemia megaloblástica: macrocitose, macrocítica, deficiência de B12, anemia perniciosa -> anemia
  hemoglobinopatia: anemia falciforme, doença falciforme, traço falciforme, falcêmico, talassemia,
    esferocitose, HbS, HbSS, crise álgica, crise vaso-oclusiva -> anemia
  trombocitopenia: plaquetopenia, plaquetas baixas, PTI, púrpura trombocitopênica -> citopenia
  leucopenia: neutropenia, linfopenia, leucócitos baixos -> citopenia
  citopenia: pancitopenia, bicitopenia, aplasia de medula, mielodisplasia
  trombocitose: plaquetose, plaquetas altas, trombocitemia -> doença mieloproliferativa
  policitemia: poliglobulia, eritrocitose, hematócrito elevado -> doença mieloproliferativa
  leucocitose: linfocitose, eosinofilia, neutrofilia, monocitose -> leucemia
  doença mieloproliferativa: mielofibrose, JAK2
  leucemia: LMA, LMC, LLA, LLC, blastos, neoplasia hematológica
  linfoma: Hodgkin, doença linfoproliferativa, sintomas B -> linfonodomegalia
  mieloma: mieloma múltiplo, gamopatia monoclonal, pico monoclonal
  distúrbio hemorrágico: coagulopatia, hemofilia, von Willebrand, distúrbio de coagulação, diátese
    hemorrágica, TTPA alargado, TP alargado, hemartrose, sangramento prolongado, sangramento
    excessivo
  trombofilia: fator V de Leiden, deficiência de proteína S, trombose de repetição -> trombose
    venosa
  hiperferritinemia: ferritina alta, ferritina elevada, sobrecarga de ferro

finding:
  linfonodomegalia: adenomegalia, linfadenopatia, linfadenomegalia, adenopatia, linfonodo aumentado,
    íngua, gânglios, linfonodo palpável, linfonodos cervicais, linfonodo supraclavicular -> linfoma
  esplenomegalia: baço aumentado, baço palpável, hepatoesplenomegalia
  palidez: pálido, hipocorado, descorado -> anemia
  sangramento fácil: equimoses, petéquias, púrpura, manchas roxas, hematomas espontâneos,
    gengivorragia, sangramento gengival -> distúrbio hemorrágico, trombocitopenia

drug:
  ferro: sulfato ferroso, noripurum, neutrofer, reposição de ferro -> anemia ferropriva
  cianocobalamina: citoneurin -> anemia megaloblástica
  hidroxiureia: -> hemoglobinopatia

exam:
  hemograma: HMG, HT, VCM, HCM, RDW, hematócrito, reticulócitos
  hemoglobina: HB, HGB
  plaquetas: PLAQ, PLT
  leucócitos: LEUCO, leucograma
  ferritina: ferro sérico, saturação de transferrina, transferrina
  vitamina B12: B12, folato
  coagulograma: INR, RNI, TAP, TP, TTPA, KTTP, tempo de protrombina
  eletroforese de hemoglobina: -> hemoglobinopatia
  eletroforese de proteínas: -> mieloma

measure:
  hemoglobina 2..10.9: anemia
  hemoglobina 17.5..26: policitemia
  plaquetas 1000..120000: trombocitopenia
  plaquetas 500000..5000000: trombocitose
  leucócitos 200..3500: leucopenia
  leucócitos 15000..900000: leucocitose
  ferritina 0..15: anemia ferropriva
  ferritina 500..50000: hiperferritinemia

picture:
  anemia: palidez cansaço mucosas descoradas gelo terra unhas língua hemoglobina ferro
  linfonodomegalia: caroços pescoço axila virilha supraclavicular endurecidos aderidos indolores
    cadeias suor noite febre
  distúrbio hemorrágico: sangrou sangra extração dente cirurgia cortes hematomas gengiva nariz
    alargado fator
  trombocitopenia: plaquetas roxos manchas pontinhos petéquias gengiva
  leucocitose: leucócitos linfócitos predomínio bastões
  mieloma: dor óssea líticas anemia cálcio creatinina proteína monoclonal Bence rouleaux
