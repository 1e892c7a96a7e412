area: nefrologia
background: rim

condition:
  doença renal crônica: DRC, IRC, insuficiência renal crônica, renal crônico, DRCT, doença renal
    terminal
  nefropatia diabética: doença renal do diabetes, DRD -> doença renal crônica, diabetes
  lesão renal aguda: IRA, LRA, insuficiência renal aguda, injúria renal aguda
  glomerulopatia: glomerulonefrite, nefrite, doença glomerular -> proteinúria, hematúria
  cisto renal: cisto no rim, cisto cortical, cistos nos rins, formação cística renal, cisto complexo
  distúrbio eletrolítico: distúrbio hidroeletrolítico
  doença renal: nefropatia, nefropata -> doença renal crônica
  insuficiência renal: -> doença renal crônica
  rim único: monorrim, agenesia renal
  uremia: síndrome urêmica -> doença renal crônica
  síndrome nefrótica:
  síndrome nefrítica: GNDA
  doença renal policística: rins policísticos, doença policística renal, rim policístico, DRPAD
  hipercalemia: hiperpotassemia, potássio alto, hiperkalemia
  hiponatremia: sódio baixo
  hipernatremia:
  hipomagnesemia:
  acidose metabólica:

finding:
  proteinúria: proteína na urina -> doença renal crônica, glomerulopatia
  filtração reduzida: creatinina elevada, creatinina alta, aumento da creatinina, TFG reduzida,
    queda da TFG, azotemia, perda de função renal, piora da função renal, rins fracos -> doença
    renal crônica
  hipocalemia: hipopotassemia, potássio baixo, hipokalemia -> distúrbio eletrolítico,
    hiperaldosteronismo
  rim: renal -> doença renal crônica, cisto renal, litíase urinária
  oligúria: anúria -> lesão renal aguda
  albuminúria:
  microalbuminúria: -> doença renal crônica, glomerulopatia
  macroalbuminúria: -> doença renal crônica, glomerulopatia
  proteinúria nefrótica: -> glomerulopatia
  urina espumosa: espuma na urina, urina espumando -> doença renal crônica, glomerulopatia
  dismorfismo eritrocitário: hemácias dismórficas, acantócitos -> glomerulopatia
  cilindros hemáticos: -> glomerulopatia
  hipercalciúria: -> litíase urinária

exam:
  creatinina: CR, CREAT, creatinina sérica, função renal, CREA, CREATIN
  taxa de filtração glomerular: TFG, TFGe, eTFG, RFG, ClCr, clearance, clearance de creatinina,
    CKD-EPI, filtração glomerular, TFG estimada, depuração de creatinina, eGFR, MDRD,
    Cockcroft-Gault
  ureia:
  potássio: POTASSEMIA
  eletrólitos: ionograma
  exame de urina: EAS, EQU, urina 1, urina tipo 1, urina I, sumário de urina, parcial de urina,
    urinálise, urina rotina, sedimento urinário
  relação albumina-creatinina: RAC, albumina/creatinina, relação albuminúria/creatininúria, RACU
  estágio da doença renal: estágio da DRC, KDIGO -> doença renal crônica
  classificação de Bosniak: Bosniak -> cisto renal
  proteinúria de 24 horas: proteinúria de 24h, proteína de 24h, PTU24
  relação proteína-creatinina: RPC -> proteinúria
  gasometria: gasometria arterial, gasometria venosa, GASO -> insuficiência respiratória
  pH:
  bicarbonato: HCO3
  sódio: natremia
  magnésio: magnesemia
  fósforo: fosfatemia
  cloro: cloreto
  cálcio iônico: cálcio ionizado
  ultrassonografia de vias urinárias: USG de vias urinárias, USG de rins, USG renal, US de vias
    urinárias, ecografia de vias urinárias, ultrassonografia dos rins, ecografia renal, USG de
    aparelho urinário -> rim

procedure:
  diálise: hemodiálise, dialítico, diálise peritoneal, TRS, terapia renal substitutiva -> doença
    renal crônica
  transplante renal: transplantado renal -> doença renal crônica

includes:
  exame laboratorial: creatinina, taxa de filtração glomerular, ureia, eletrólitos, exame de urina,
    relação albumina-creatinina, proteinúria de 24 horas, relação proteína-creatinina, gasometria,
    pH, bicarbonato
  eletrólitos: potássio, sódio, magnésio, fósforo, cloro, cálcio iônico
  doença renal: insuficiência renal, nefropatia diabética, glomerulopatia, cisto renal, rim único,
    doença renal crônica
  insuficiência renal: lesão renal aguda
  glomerulopatia: síndrome nefrótica, síndrome nefrítica
  cisto renal: doença renal policística
  distúrbio eletrolítico: hipercalemia, hiponatremia, hipernatremia, hipomagnesemia, acidose
    metabólica, hipocalemia
  proteinúria: albuminúria, proteinúria nefrótica
  albuminúria: microalbuminúria, macroalbuminúria
  ultrassonografia: ultrassonografia de vias urinárias
  transplante: transplante renal

unit:
  estágio da doença renal: 1..5
  doença renal crônica: 1..5
  classificação de Bosniak: 1..4
  creatinina: mg/dL 0.1..30, µmol/L *0.0113
  taxa de filtração glomerular: mL/min 1..200
  ureia: mg/dL 3..600
  relação albumina-creatinina: mg/g 0..30000, mg/mmol *8.84
  proteinúria de 24 horas: mg/24h 10..40000, g/24h? *1000, g *1000, mg
  relação proteína-creatinina: mg/g 20..40000, ? *1000
  pH: 6.5..7.9
  bicarbonato: mEq/L 1..60, mmol/L
  potássio: mEq/L 1..11, mmol/L
  sódio: mEq/L 95..195, mmol/L
  magnésio: mg/dL 0.3..10, mEq/L *1.215, mmol/L *2.43
  fósforo: mg/dL 0.3..14
  cloro: mEq/L 60..150, mmol/L
  cálcio iônico: mmol/L 0.4..3, mg/dL? *0.2495
  cisto renal: cm 0.1..30, mm *0.1
  albuminúria: mg/g 0..30000, mg/24h, mg/L
  microalbuminúria: mg/g 0..30000, mg/24h, mg/L
  proteinúria: mg/24h 10..40000, g/24h *1000, g *1000, mg

label:
  ureia: u, ur
  bicarbonato: bic
  potássio: k, hipercalemia, hipocalemia, hiperkalemia, hipokalemia
  sódio: na, hiponatremia, hipernatremia
  magnésio: mg
  fósforo: p
  cloro: cl
  cálcio iônico: cai

cid:
  doença renal: N28.9
  insuficiência renal: N19
  nefropatia diabética: E14.2
  glomerulopatia: N05.9
  cisto renal: N28.1
  rim único: Q60.0, Z90.5
  doença renal crônica: N18.9
  lesão renal aguda: N17.9
  uremia: N19
  síndrome nefrótica: N04.9
  síndrome nefrítica: N00.9
  doença renal policística: Q61.3, Q61.2
  distúrbio eletrolítico: E87.8
  hipercalemia: E87.5
  hiponatremia: E87.1
  hipernatremia: E87.0
  hipomagnesemia: E83.4
  acidose metabólica: E87.2

measure:
  creatinina 1.5..25: filtração reduzida
  taxa de filtração glomerular 1..59: filtração reduzida
  relação albumina-creatinina 30..20000: proteinúria
  relação albumina-creatinina 30..300: microalbuminúria
  relação albumina-creatinina 301..20000: macroalbuminúria
  potássio 1..3.4: hipocalemia
  potássio 5.6..10: hipercalemia
  proteinúria de 24 horas 300..40000: proteinúria

picture:
  doença renal crônica: creatinina filtração ureia rins reduzidos espuma urina edema anemia albumina
    estágio corticomedular
  glomerulopatia: inchaço rosto pálpebras periorbitário anasarca urina espuma espumando escura
    albumina proteína cilindros complemento
  cisto renal: rim rins cistos cística septada septos anecoica cortical polo calcificação
