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
  ferro: sulfato ferroso, noripurum, neutrofer, reposição de ferro, ferro oral, ferro endovenoso,
    ferripolimaltose -> anemia ferropriva
  cianocobalamina: citoneurin -> anemia megaloblástica
  hidroxiureia: -> hemoglobinopatia
  eritropoetina: alfaepoetina, EPO -> doença renal crônica

exam:
  hemograma: HMG, hemograma completo
  hemoglobina: HB, HGB
  plaquetas: PLAQ, PLT, PLQ, PLAQS
  leucócitos: LEUCO, leucograma, LEUC, LEUCOS, glóbulos brancos
  ferritina:
  vitamina B12: B12, vit B12
  coagulograma:
  eletroforese de hemoglobina: -> hemoglobinopatia
  eletroforese de proteínas: -> mieloma
  ferro sérico:
  saturação de transferrina: índice de saturação de transferrina
  transferrina:
  folato:
  reticulócitos:
  hematócrito: HT, HTC, HTO
  VCM: volume corpuscular médio
  HCM:
  RDW:
  neutrófilos: segmentados, NEUT
  linfócitos:
  eosinófilos:
  INR: RNI
  tempo de protrombina: TAP, TP
  TTPA: KTTP

includes:
  vitamina: cianocobalamina
  exame laboratorial: hemograma, ferritina, ferro sérico, saturação de transferrina, transferrina,
    vitamina B12, folato, coagulograma, eletroforese de hemoglobina, eletroforese de proteínas,
    reticulócitos
  hemograma: hemoglobina, hematócrito, VCM, HCM, RDW, plaquetas, leucócitos, neutrófilos,
    linfócitos, eosinófilos
  coagulograma: INR, tempo de protrombina, TTPA

dose:
  ferro: mg
  cianocobalamina: mcg
  eritropoetina: UI

unit:
  ferritina: ng/mL 0..100000
  ferro sérico: mcg/dL 2..600
  saturação de transferrina: "% 0..100"
  transferrina: mg/dL 30..700
  vitamina B12: pg/mL 20..5000
  folato: ng/mL 0..60
  reticulócitos: "% 0..50"
  hemoglobina: g/dL 1..25, g/L *0.1
  hematócrito: "% 5..80"
  VCM: fL 40..150
  HCM: pg 10..50
  RDW: "% 8..40"
  plaquetas: /mm³ 1000..5000000, ? *1000
  leucócitos: /mm³ 100..999999
  neutrófilos: /mm³ 101..90000
  linfócitos: /mm³ 101..500000
  eosinófilos: /mm³ 101..90000
  INR: 0.5..30

label:
  ferro sérico: fe, ferro
  plaquetas: plaquetopenia, pqt
  leucócitos: leucocitose, leucopenia
  neutrófilos: neutropenia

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
