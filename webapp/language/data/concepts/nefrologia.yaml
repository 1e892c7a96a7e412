area: nefrologia
background: rim

condition:
  doença renal crônica: DRC, IRC, insuficiência renal, insuficiência renal crônica, doença renal,
    renal crônico, nefropatia, nefropata, perda de função renal, piora da função renal, rins fracos,
    uremia
  nefropatia diabética: doença renal do diabetes -> doença renal crônica, diabetes
  lesão renal aguda: IRA, LRA, insuficiência renal aguda, injúria renal aguda, oligúria, anúria
  glomerulopatia: glomerulonefrite, síndrome nefrótica, síndrome nefrítica, GNDA, nefrite,
    dismorfismo eritrocitário, cilindros hemáticos, doença glomerular, sedimento urinário,
    proteinúria nefrótica -> proteinúria, hematúria
  cisto renal: rins policísticos, doença renal policística, doença policística renal, cisto no rim,
    cisto cortical, cistos nos rins, formação cística renal, rim policístico, DRPAD, cisto complexo
  distúrbio eletrolítico: hipercalemia, hiperpotassemia, hiponatremia, hipernatremia, acidose
    metabólica, distúrbio hidroeletrolítico

finding:
  proteinúria: albuminúria, microalbuminúria, macroalbuminúria, urina espumosa, espuma na urina,
    proteína na urina, urina espumando -> doença renal crônica, glomerulopatia
  filtração reduzida: creatinina elevada, creatinina alta, aumento da creatinina, TFG reduzida,
    queda da TFG, azotemia -> doença renal crônica
  hipocalemia: hipopotassemia, potássio baixo -> distúrbio eletrolítico, hiperaldosteronismo
  rim: renal -> doença renal crônica, cisto renal, litíase urinária

exam:
  creatinina: CR, CREAT, creatinina sérica, função renal, CREA, CREATIN
  taxa de filtração glomerular: TFG, TFGe, eTFG, RFG, ClCr, clearance, clearance de creatinina,
    CKD-EPI, filtração glomerular, TFG estimada, depuração de creatinina, eGFR, MDRD,
    Cockcroft-Gault
  ureia:
  potássio: calemia, potassemia
  eletrólitos: ionograma
  exame de urina: EAS, EQU, urina 1, urina tipo 1, urina I, sumário de urina, parcial de urina,
    urinálise, urina rotina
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

procedure:
  diálise: hemodiálise, dialítico, diálise peritoneal, transplante renal -> doença renal crônica

includes:
  exame laboratorial: creatinina, taxa de filtração glomerular, ureia, eletrólitos, exame de urina,
    relação albumina-creatinina, proteinúria de 24 horas, relação proteína-creatinina, gasometria,
    pH, bicarbonato
  eletrólitos: potássio, sódio, magnésio, fósforo, cloro, cálcio iônico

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

label:
  ureia: u, ur
  bicarbonato: bic
  potássio: k, hipercalemia, hipocalemia, hiperkalemia, hipokalemia
  sódio: na, hiponatremia, hipernatremia
  magnésio: mg
  fósforo: p
  cloro: cl
  cálcio iônico: cai

measure:
  creatinina 1.5..25: filtração reduzida
  taxa de filtração glomerular 1..59: filtração reduzida
  relação albumina-creatinina 30..20000: proteinúria
  potássio 1..3.4: hipocalemia
  potássio 5.6..10: distúrbio eletrolítico
  proteinúria de 24 horas 300..40000: proteinúria

picture:
  doença renal crônica: creatinina filtração ureia rins reduzidos espuma urina edema anemia albumina
    estágio corticomedular
  glomerulopatia: inchaço rosto pálpebras periorbitário anasarca urina espuma espumando escura
    albumina proteína cilindros complemento
  cisto renal: rim rins cistos cística septada septos anecoica cortical polo calcificação
