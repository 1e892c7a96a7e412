area: hematologia
background: palidez

condition:
  anemia: anêmico, hemoglobina baixa
  anemia ferropriva: -> anemia, câncer colorretal, sangramento uterino anormal
  anemia megaloblástica: anemia perniciosa -> anemia
  hemoglobinopatia: HBS -> anemia
  trombocitopenia: plaquetopenia, plaquetas baixas, PTI, púrpura trombocitopênica -> citopenia
  leucopenia: linfopenia, leucócitos baixos -> citopenia
  citopenia: bicitopenia, aplasia de medula
  trombocitose: plaquetose, plaquetas altas, trombocitemia -> doença mieloproliferativa
  policitemia: poliglobulia, eritrocitose, hematócrito elevado -> doença mieloproliferativa
  leucocitose: neutrofilia, monocitose -> leucemia
  doença mieloproliferativa: mielofibrose
  leucemia: LMA, LMC, LLA, LLC
  linfoma: Hodgkin, doença linfoproliferativa -> linfonodomegalia
  mieloma: mieloma múltiplo
  distúrbio hemorrágico: coagulopatia, distúrbio de coagulação, diátese hemorrágica
  trombofilia: fator V de Leiden, deficiência de proteína S, trombose de repetição -> trombose
    venosa
  hiperferritinemia: ferritina alta, ferritina elevada, sobrecarga de ferro
  anemia hemolítica:
  anemia de doença crônica:
  doença falciforme: anemia falciforme, falcêmico, HBSS
  traço falciforme:
  talassemia:
  esferocitose: -> hemoglobinopatia
  crise vaso-oclusiva: -> hemoglobinopatia
  deficiência de B12: deficiência de vitamina B12 -> anemia megaloblástica
  neutropenia:
  pancitopenia:
  mielodisplasia: -> citopenia
  gamopatia monoclonal: pico monoclonal, MGUS -> mieloma
  hemofilia:
  doença de von Willebrand: von Willebrand
  neoplasia hematológica: -> leucemia, linfoma

finding:
  linfonodomegalia: adenomegalia, linfadenopatia, linfadenomegalia, adenopatia, linfonodo aumentado,
    íngua, gânglios, linfonodo palpável, linfonodos cervicais, linfonodo supraclavicular -> linfoma
  esplenomegalia: baço aumentado, baço palpável, hepatoesplenomegalia
  palidez: pálido, hipocorado, descorado -> anemia
  sangramento fácil: hematomas espontâneos, gengivorragia, sangramento gengival -> distúrbio
    hemorrágico, trombocitopenia
  ferropenia: deficiência de ferro, ferritina baixa -> anemia ferropriva
  microcitose: microcítica -> anemia ferropriva
  macrocitose: macrocítica -> anemia megaloblástica
  hemólise: -> anemia
  crise álgica: -> hemoglobinopatia
  eosinofilia: -> leucocitose
  linfocitose: -> leucocitose
  blastos: -> leucemia
  sintomas B: -> linfoma
  coagulograma alterado: TTPA alargado, TP alargado -> distúrbio hemorrágico
  sangramento prolongado: sangramento excessivo -> distúrbio hemorrágico
  hemartrose: -> distúrbio hemorrágico
  petéquias:
  púrpura:
  equimoses: manchas roxas -> distúrbio hemorrágico, trombocitopenia

drug:
  ferro: sulfato ferroso, noripurum, neutrofer, reposição de ferro, ferro oral, ferro endovenoso,
    ferripolimaltose, FERRO, sulf ferroso -> anemia ferropriva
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
  ferro sérico: FERRO
  saturação de transferrina: índice de saturação de transferrina
  transferrina:
  folato:
  reticulócitos:
  hematócrito: HT, HCT, HTC, HTO
  VCM: volume corpuscular médio
  HCM:
  RDW:
  neutrófilos: NEUT, SEGMENTADOS
  linfócitos:
  eosinófilos:
  INR: RNI
  tempo de protrombina: TAP, TP
  TTPA: KTTP
  JAK2: -> doença mieloproliferativa

includes:
  vitamina: cianocobalamina
  exame laboratorial: hemograma, ferritina, ferro sérico, saturação de transferrina, transferrina,
    vitamina B12, folato, coagulograma, eletroforese de hemoglobina, eletroforese de proteínas,
    reticulócitos, JAK2
  hemograma: hemoglobina, hematócrito, VCM, HCM, RDW, plaquetas, leucócitos, neutrófilos,
    linfócitos, eosinófilos
  coagulograma: INR, tempo de protrombina, TTPA
  anemia: anemia ferropriva, anemia megaloblástica, anemia hemolítica, anemia de doença crônica,
    doença falciforme
  hemoglobinopatia: doença falciforme, traço falciforme, talassemia
  citopenia: trombocitopenia, leucopenia, pancitopenia
  leucopenia: neutropenia
  distúrbio hemorrágico: hemofilia, doença de von Willebrand
  sangramento fácil: petéquias, púrpura
  neoplasia: neoplasia hematológica
  neoplasia hematológica: leucemia, linfoma, mieloma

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
  ferro sérico: fe
  plaquetas: plaquetopenia, pqt
  leucócitos: leucocitose, leucopenia
  neutrófilos: neutropenia

cid:
  anemia: D64.9
  anemia ferropriva: D50.9
  anemia megaloblástica: D53.1, D51.9
  anemia hemolítica: D59.9
  anemia de doença crônica: D63.8
  hemoglobinopatia: D58.2
  doença falciforme: D57.1
  traço falciforme: D57.3
  talassemia: D56.9
  esferocitose: D58.0
  crise vaso-oclusiva: D57.0
  deficiência de B12: E53.8
  citopenia: D75.9
  trombocitopenia: D69.6
  leucopenia: D70
  neutropenia: D70
  pancitopenia: D61.9
  mielodisplasia: D46.9
  trombocitose: D75.2
  policitemia: D75.1
  leucocitose: D72.8
  doença mieloproliferativa: D47.1
  leucemia: C95.9
  linfoma: C85.9
  mieloma: C90.0
  gamopatia monoclonal: D47.2
  distúrbio hemorrágico: D68.9
  hemofilia: D66
  doença de von Willebrand: D68.0
  trombofilia: D68.8
  hiperferritinemia: R77.8
  neoplasia hematológica: C96.9

measure:
  hemoglobina 2..10.9: anemia
  hemoglobina 17.5..26: policitemia
  plaquetas 1000..120000: trombocitopenia
  plaquetas 500000..5000000: trombocitose
  leucócitos 200..3500: leucopenia
  leucócitos 15000..900000: leucocitose
  ferritina 0..15: ferropenia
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
