area: urologia

condition:
  doença da próstata:
  hiperplasia prostática: HPB, HBP, hiperplasia prostática benigna, hiperplasia benigna da próstata,
    próstata aumentada, aumento da próstata, PROSTATISMO, obstrução infravesical -> doença da
    próstata
  câncer de próstata: neoplasia de próstata, CA de próstata, adenocarcinoma de próstata -> doença da
    próstata
  litíase urinária: nefrolitíase, urolitíase, ureterolitíase, litíase renal, cálculo renal, cálculo
    ureteral, cálculo urinário, pedra no rim, pedra nos rins, coraliforme, cálculo no rim, cálculo
    em pelve renal, cálculo calicial, cálculo no ureter, litíase ureteral, microlitíase, eliminou
    cálculo
  hidronefrose: dilatação pielocalicial, uropatia obstrutiva, estenose de JUP -> litíase urinária
  infecção urinária: ITU, infecção do trato urinário, infecção de urina
  incontinência urinária: IUE, perda de urina, perda urinária, escape de urina, perde urina,
    urge-incontinência, urina escapa, perdendo urina, perde xixi, não segura a urina, molha a roupa,
    molha a calcinha
  tumor urológico: massa renal, nódulo renal, lesão vesical, câncer do trato urinário, câncer de
    ureter -> hematúria
  doença escrotal: cisto de epidídimo, patologia escrotal, espermatocele
  doença do pênis:
  disfunção sexual masculina: disfunção sexual
  estenose de uretra: estreitamento uretral
  câncer de testículo: tumor de testículo, neoplasia de testículo -> doença escrotal, tumor
    urológico
  prostatite:
  refluxo vesicoureteral: -> hidronefrose
  cistite:
  pielonefrite: PNA
  infecção urinária de repetição: ITU de repetição, cistite de repetição, ITU recorrente, infecção
    urinária recorrente
  bexiga hiperativa: -> incontinência urinária
  bexiga neurogênica: -> incontinência urinária
  enurese: xixi na cama
  hidrocele:
  varicocele:
  epididimite: orquite, orquiepididimite
  criptorquidia: testículo não descido
  torção testicular: torção de testículo
  fimose:
  parafimose:
  balanite: balanopostite
  doença de Peyronie: Peyronie
  hipospádia:
  disfunção erétil: impotência, impotente
  ejaculação precoce:
  câncer de bexiga: -> hematúria
  câncer de rim: neoplasia renal -> hematúria

finding:
  hematúria: sangue na urina, urina com sangue, urina avermelhada, hemácias na urina, urina
    vermelha, urina cor de coca, urinando sangue, urinou sangue, coágulos na urina, hemácias por
    campo -> tumor urológico, litíase urinária, glomerulopatia
  sintomas do trato urinário inferior: LUTS, STUI, jato fraco, hesitação miccional, gotejamento,
    esvaziamento incompleto, esforço miccional, dificuldade para urinar, disfunção miccional, jato
    fino, força para urinar, não esvazia a bexiga -> hiperplasia prostática
  disúria: ardência ao urinar, dor ao urinar, ardor miccional, ardor para urinar, arde para urinar,
    queimação ao urinar -> infecção urinária
  dor no flanco: dor nos rins -> litíase urinária, infecção urinária
  PSA elevado: PSA alto, PSA alterado, PSA aumentado -> câncer de próstata
  próstata: prostático -> doença da próstata
  toque retal alterado: toque alterado, nódulo prostático, nódulo na próstata, próstata endurecida
    -> câncer de próstata
  bacteriúria: COLI, urocultura positiva, nitrito positivo -> infecção urinária
  testículo: testicular, escroto, escrotal, bolsa escrotal, bolsa testicular, epidídimo,
    transiluminação -> doença escrotal
  nódulo no testículo: massa testicular -> câncer de testículo
  pênis: PÊNIS, peniano, prepúcio, glande -> doença do pênis
  função sexual: ereção, erétil, ejaculação, andrologia -> disfunção sexual masculina
  noctúria: nictúria, levanta à noite para urinar
  retenção urinária: bexigoma, retenção aguda, retenção de urina
  polaciúria: -> infecção urinária
  urgência miccional: -> infecção urinária
  leucocitúria: piúria -> infecção urinária
  sinal de Giordano: Giordano -> litíase urinária, infecção urinária
  hematúria macroscópica: macro-hematúria -> tumor urológico
  hematúria microscópica: micro-hematúria
  cólica renal: cólica nefrética -> litíase urinária
  jato urinário: -> hiperplasia prostática

drug:
  alfabloqueador: ALFABLOQ -> hiperplasia prostática
  antimuscarínico vesical: -> incontinência urinária
  inibidor da fosfodiesterase: -> disfunção sexual masculina
  antisséptico urinário: -> infecção urinária
  inibidor da 5-alfa-redutase: -> hiperplasia prostática
  doxazosina: carduran, duomo
  tansulosina: secotex, omnic, combodart
  finasterida: proscar
  dutasterida: avodart, combodart
  mirabegrona: myrbetric -> incontinência urinária
  fenazopiridina: pyridium -> infecção urinária
  oxibutinina: retemic
  solifenacina: vesicare
  tolterodina: detrusitol
  sildenafila: sildenafil, viagra
  tadalafila: tadalafil, cialis
  nitrofurantoína: macrodantina
  fosfomicina: monuril

exam:
  PSA: antígeno prostático, PSA total -> doença da próstata
  toque retal: -> doença da próstata
  urocultura: URC, antibiograma, UROC -> infecção urinária
  urodinâmica: estudo urodinâmico, urofluxometria -> incontinência urinária
  PSA livre: -> doença da próstata
  volume da próstata: volume prostático, peso da próstata -> hiperplasia prostática
  resíduo pós-miccional: -> hiperplasia prostática
  IPSS: -> hiperplasia prostática
  escore de Gleason: Gleason -> câncer de próstata
  PI-RADS: PIRADS -> câncer de próstata
  cistoscopia: -> tumor urológico

procedure:
  vasectomia: -> planejamento reprodutivo
  litotripsia: LECO -> litíase urinária
  sonda vesical: SVD, cateterismo vesical -> hiperplasia prostática
  exercícios de Kegel: Kegel -> incontinência urinária
  postectomia: -> doença do pênis
  prostatectomia: RTU de próstata -> doença da próstata
  nefrectomia: -> rim único
  duplo J: -> litíase urinária

includes:
  alfabloqueador: doxazosina, tansulosina
  inibidor da 5-alfa-redutase: finasterida, dutasterida
  antimuscarínico vesical: oxibutinina, solifenacina, tolterodina
  inibidor da fosfodiesterase: sildenafila, tadalafila
  antisséptico urinário: nitrofurantoína, fosfomicina
  antibiótico: nitrofurantoína, fosfomicina
  exame laboratorial: PSA, PSA livre, urocultura
  doença da próstata: hiperplasia prostática, câncer de próstata, prostatite
  neoplasia: câncer de próstata, câncer de testículo, câncer de bexiga, câncer de rim
  infecção urinária: cistite, pielonefrite, infecção urinária de repetição
  incontinência urinária: enurese
  doença escrotal: hidrocele, varicocele, epididimite, criptorquidia, torção testicular, câncer de
    testículo
  tumor urológico: câncer de testículo, câncer de bexiga, câncer de rim
  doença do pênis: fimose, parafimose, balanite, doença de Peyronie, hipospádia
  disfunção sexual masculina: disfunção erétil, ejaculação precoce
  sintomas do trato urinário inferior: noctúria, retenção urinária
  hematúria: hematúria macroscópica, hematúria microscópica
  cirurgia: postectomia, vasectomia, prostatectomia, nefrectomia

dose:
  doxazosina: 4 mg
  tansulosina: 0.4 mg
  finasterida: 5 mg
  dutasterida: 0.5 mg
  mirabegrona: 50 mg
  oxibutinina: 15 mg
  solifenacina: 10 mg
  tolterodina: 4 mg
  sildenafila: mg
  tadalafila: mg
  nitrofurantoína: mg
  fosfomicina: g

unit:
  PSA: ng/mL 0..10000
  PSA livre: ng/mL 0..1000
  volume da próstata: g 5..500, cm³, mL
  resíduo pós-miccional: mL 0..3000
  IPSS: 0..35
  escore de Gleason: 2..10
  PI-RADS: 1..5
  litíase urinária: mm 1..100, cm *10

label:
  volume da próstata: próstata

cid:
  doença da próstata: N42.9
  hiperplasia prostática: N40
  câncer de próstata: C61
  prostatite: N41.9
  litíase urinária: N20.0, N20.9
  hidronefrose: N13.3
  refluxo vesicoureteral: N13.7
  infecção urinária: N39.0
  cistite: N30.9
  pielonefrite: N10
  infecção urinária de repetição: N39.0
  incontinência urinária: R32, N39.3
  bexiga hiperativa: N32.8
  bexiga neurogênica: N31.9
  enurese: F98.0
  tumor urológico: D41.9, C67.9, C64
  doença escrotal: N50.9
  hidrocele: N43.3
  varicocele: I86.1
  epididimite: N45.9
  criptorquidia: Q53.9
  torção testicular: N44
  câncer de testículo: C62.9
  doença do pênis: N48.9
  fimose: N47
  parafimose: N47
  balanite: N48.1
  doença de Peyronie: N48.6
  hipospádia: Q54.9
  disfunção sexual masculina: F52.9, N48.4
  disfunção erétil: N48.4, F52.2
  ejaculação precoce: F52.4
  estenose de uretra: N35.9
  câncer de bexiga: C67.9
  câncer de rim: C64

measure:
  PSA 4..9999: PSA elevado

picture:
  litíase urinária: cólica flanco lombar súbita irradia virilha testículo inquieto náuseas sangue
    urina cálculo pedra ureter pelve renal cálice ureteral costas vômitos eliminou
  hiperplasia prostática: jato fraco fino demora força urinar noite levanta gotejamento esvaziar
    bexiga fibroelástica fininho acorda vezes banheiro madrugada esvazia intermitente pingando
    gramas aumentada lisa
  incontinência urinária: perde urina tossir espirrar rir esforço absorvente fralda urgência
    banheiro chegar molha roupa calcinha forro escapa xixi peso pular pélvicos segurar
  câncer de próstata: PSA toque pétrea endurecida nódulo irregular lobo biópsia óssea
  doença escrotal: aumento volume indolor bolsa novelo vermes Valsalva peso
  disfunção sexual masculina: pênis rígido rigidez manter relação penetração libido desempenho
    matinais
  infecção urinária: ardor ardência urinar episódios culturas antibiótico frequência urgência
    suprapúbica cheiro turva
  hematúria: urina sangue cor vinho vermelha escura coágulos indolor hemácias
  doença do pênis: pele expor retrair glande curvatura placa anel
