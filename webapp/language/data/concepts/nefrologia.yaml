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
    Bosniak, cisto cortical, cistos nos rins, formação cística renal, rim policístico, DRPAD, cisto
    complexo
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
  creatinina: CR, CREAT, creatinina sérica, função renal
  taxa de filtração glomerular: TFG, TFGe, eTFG, RFG, ClCr, clearance, clearance de creatinina,
    CKD-EPI
  ureia: UR
  potássio: K
  eletrólitos: sódio, magnésio, fósforo, ionograma
  exame de urina: EAS, EQU, urina 1, urina tipo 1, urina I, sumário de urina, parcial de urina,
    urinálise
  relação albumina-creatinina: RAC, proteinúria de 24 horas

procedure:
  diálise: hemodiálise, dialítico, diálise peritoneal, transplante renal -> doença renal crônica

measure:
  creatinina 1.5..25: filtração reduzida
  taxa de filtração glomerular 1..59: filtração reduzida
  relação albumina-creatinina 30..20000: proteinúria
  potássio 1..3.4: hipocalemia
  potássio 5.6..10: distúrbio eletrolítico

picture:
  doença renal crônica: creatinina filtração ureia rins reduzidos espuma urina edema anemia albumina
    estágio corticomedular
  glomerulopatia: inchaço rosto pálpebras periorbitário anasarca urina espuma espumando escura
    albumina proteína cilindros complemento
  cisto renal: rim rins cistos cística septada septos anecoica cortical polo calcificação
