area: urologia

condition:
  doença da próstata: próstata, prostático, prostatite
  hiperplasia prostática: HPB, HBP, hiperplasia prostática benigna, hiperplasia benigna da próstata,
    próstata aumentada, aumento da próstata, PROSTATISMO, obstrução infravesical -> doença da
    próstata
  câncer de próstata: neoplasia de próstata, CA de próstata, adenocarcinoma de próstata, nódulo
    prostático, nódulo na próstata, próstata endurecida, toque retal alterado, toque alterado
    -> doença da próstata
  litíase urinária: nefrolitíase, urolitíase, ureterolitíase, litíase renal, cálculo renal, cálculo
    ureteral, cálculo urinário, pedra no rim, pedra nos rins, cólica renal, cólica nefrética,
    coraliforme, cálculo no rim, cálculo em pelve renal, cálculo calicial, cálculo no ureter,
    litíase ureteral, microlitíase, eliminou cálculo
  hidronefrose: dilatação pielocalicial, uropatia obstrutiva, refluxo vesicoureteral, estenose de
    JUP -> litíase urinária
  infecção urinária: ITU, infecção do trato urinário, cistite, pielonefrite, infecção de urina,
    bacteriúria, ITU de repetição, coli, urocultura positiva, nitrito positivo, cistite de repetição
  incontinência urinária: IUE, perda de urina, perda urinária, escape de urina, perde urina, bexiga
    hiperativa, urge-incontinência, bexiga neurogênica, enurese, urina escapa, perdendo urina, perde
    xixi, xixi na cama, não segura a urina, molha a roupa, molha a calcinha, Kegel
  tumor urológico: câncer de bexiga, tumor de bexiga, tumor renal, massa renal, câncer de rim,
    nódulo renal, neoplasia renal, lesão vesical, câncer do trato urinário, câncer de ureter
    -> hematúria
  doença escrotal: testículo, testicular, escroto, escrotal, bolsa escrotal, hidrocele, varicocele,
    cisto de epidídimo, epididimite, orquite, criptorquidia, torção testicular, patologia escrotal,
    bolsa testicular, epidídimo, transiluminação, espermatocele, testículo não descido
  doença do pênis: PÊNIS, peniano, fimose, parafimose, balanite, balanopostite, Peyronie, prepúcio,
    glande, hipospádia, postectomia
  disfunção sexual masculina: disfunção erétil, impotência, ereção, ejaculação precoce, disfunção
    sexual, andrologia, erétil, ejaculação, impotente
  estenose de uretra: estreitamento uretral
  câncer de testículo: tumor de testículo, nódulo no testículo, massa testicular, neoplasia de
    testículo -> doença escrotal, tumor urológico

finding:
  hematúria: sangue na urina, urina com sangue, urina avermelhada, hemácias na urina,
    micro-hematúria, urina vermelha, urina cor de coca, urinando sangue, urinou sangue, coágulos na
    urina, hemácias por campo -> tumor urológico, litíase urinária, glomerulopatia
  sintomas do trato urinário inferior: LUTS, STUI, jato fraco, jato urinário, hesitação miccional,
    gotejamento, esvaziamento incompleto, noctúria, nictúria, esforço miccional, dificuldade para
    urinar, retenção urinária, bexigoma, levanta à noite para urinar, disfunção miccional, jato
    fino, força para urinar, não esvazia a bexiga, retenção aguda, retenção de urina -> hiperplasia
    prostática
  disúria: ardência ao urinar, dor ao urinar, ardor miccional, polaciúria, urgência miccional,
    piúria, leucocitúria, ardor para urinar, arde para urinar, queimação ao urinar -> infecção
    urinária
  dor no flanco: Giordano, dor nos rins -> litíase urinária, infecção urinária
  PSA elevado: PSA alto, PSA alterado, PSA aumentado -> câncer de próstata

drug:
  alfabloqueador: -> hiperplasia prostática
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
  urocultura: URC, antibiograma -> infecção urinária
  urodinâmica: estudo urodinâmico, urofluxometria, cistoscopia -> incontinência urinária
  PSA livre: -> doença da próstata
  volume da próstata: volume prostático, peso da próstata -> hiperplasia prostática
  resíduo pós-miccional: -> hiperplasia prostática
  IPSS: -> hiperplasia prostática
  escore de Gleason: Gleason -> câncer de próstata
  PI-RADS: PIRADS -> câncer de próstata

procedure:
  vasectomia: -> planejamento reprodutivo
  litotripsia: LECO, duplo J -> litíase urinária
  sonda vesical: SVD, cateterismo vesical -> hiperplasia prostática

includes:
  alfabloqueador: doxazosina, tansulosina
  inibidor da 5-alfa-redutase: finasterida, dutasterida
  antimuscarínico vesical: oxibutinina, solifenacina, tolterodina
  inibidor da fosfodiesterase: sildenafila, tadalafila
  antisséptico urinário: nitrofurantoína, fosfomicina
  antibiótico: nitrofurantoína, fosfomicina
  exame laboratorial: PSA, PSA livre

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
