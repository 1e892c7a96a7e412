# The specialties, and what belongs to none. docs/language.md describes the format.
background: tabagismo, etilismo, sedentarismo, fadiga, edema, febre, neoplasia

specialty:
  cardiologia: CARDIO, cardiologista, cardiológico
  endocrinologia: endócrino, endocrino, endocrinologista, endocrinológico
  dermatologia: dermato, dermatologista, dermatológico
  ortopedia: orto, ortopedista, ortopédico, traumatologia, traumato
  oftalmologia: oftalmo, oftalmologista, oftalmológico, oculista
  neurologia: NEURO, neurologista, neurocirurgia, neurocirurgião, neuropediatria
  pneumologia: pneumo, pneumologista, cirurgia torácica
  nefrologia: nefro, nefrologista
  urologia: uro, urologista, urológico
  gastroenterologia: gastro, gastroenterologista, hepatologia, hepatologista, HEPATO
  proctologia: procto, proctologista, coloproctologia, coloproctologista
  cirurgia geral: cirurgião geral, cirurgia do aparelho digestivo
  ginecologia: gineco, ginecologista
  mastologia: MASTO, mastologista
  obstetrícia: obstetra, pré-natal de alto risco, PNAR
  psiquiatria: psiquiatra, saúde mental, CAPS
  reumatologia: REUMATO, reumatologista
  otorrinolaringologia: otorrino, otorrinolaringologista, ORL
  cirurgia vascular: angiologia, angiologista, cirurgião vascular
  hematologia: hemato, hematologista
  infectologia: infecto, infectologista
  alergologia: alergista, alergologista, imunologia, imunologista
  oncologia: onco, oncologista
  geriatria: geriatra
  pediatria: pediatra
  estomatologia: estomatologista, bucomaxilofacial, bucomaxilo, odontologia, dentista, odontológico
  genética médica: geneticista

condition:
  neoplasia: doença oncológica,
    câncer, tumor, neoplasia maligna, carcinoma, adenocarcinoma, MALIGNIDADE, CA
  dor crônica: dor persistente, dor refratária
  gestação: gestante, grávida, gravidez, pré-natal, primigesta, secundigesta, multigesta, idade
    gestacional, IG, gestacional, semanas de gestação, gravídico, tercigesta
  tabagismo: tabagista, fumante, fuma, dependência de nicotina, parar de fumar, TBG, fumo, tabaco
  etilismo: etilista, ETL -> transtorno por uso de álcool
  sedentarismo: sedentário
  desnutrição: desnutrido
  fragilidade: idoso frágil, síndrome geriátrica
  cuidados paliativos: doença terminal, fim de vida
  doença ocupacional: DORT, doença do trabalho, acidente de trabalho
  síndrome genética: doença genética, trissomia, cromossomopatia
  metástase: metastático, implantes secundários
  caquexia: caquético
  sarcopenia: -> desnutrição
  síndrome de Down: trissomia do 21, Down
  malformação congênita: anomalia congênita -> síndrome genética
  erro inato do metabolismo:
  imunossupressão: imunossuprimido, imunocomprometido, imunodeprimido, imunodepressão
  doença cardiovascular: DCV
  doença aterosclerótica: aterosclerose, ateromatose, DCVA

finding:
  febre: febril, hipertermia, afebril, apirético
  perda de peso: perda ponderal, perdeu peso, perdendo peso, síndrome consumptiva, EMAGRECIMENTO,
    EMAGRECEU, EMAGRECENDO, EMAGRECI, EMAGRECIDO, EMAGRECIDA -> neoplasia, hipertireoidismo,
    diabetes
  ganho de peso: engordou, engordando, ganho ponderal, aumento de peso, ganhou peso, engorda,
    engordar -> obesidade, hipotireoidismo, síndrome de Cushing
  fadiga: cansaço, astenia, adinamia, indisposição, prostração, cansado, cansando, cansa -> anemia,
    hipotireoidismo, insuficiência cardíaca, depressão
  inapetência: hiporexia, falta de apetite, perda de apetite
  sudorese noturna: suor noturno -> tuberculose, linfoma
  edema: inchaço, inchado
  evento adverso: efeito adverso, efeito colateral, reação adversa, efeitos indesejados
  nódulo: nodulação, imagem nodular, formação nodular
  consumo de bebida: bebida alcoólica, cerveja, cachaça, DESTILADOS, álcool, libação, etilismo
    social, etilista social -> etilismo, transtorno por uso de álcool
  cigarro: MAÇOS, MAÇO, carteira de cigarro, narguilé, vape, cigarro eletrônico, palheiro
    -> tabagismo
  baixo peso: magreza -> desnutrição
  quedas recorrentes: quedas de repetição, instabilidade postural -> fragilidade
  polifarmácia: -> fragilidade
  prejuízo funcional: declínio funcional, limitação funcional, incapacidade funcional, limitação das
    atividades, limitação para atividades diárias, prejuízo nas atividades
  prejuízo na qualidade de vida: impacto na qualidade de vida, piora da qualidade de vida
  dismorfias: -> síndrome genética
  doença rara: -> síndrome genética
  esforço repetitivo: movimentos repetitivos -> doença ocupacional
  calafrio: calafrios -> febre
  fraqueza: -> fadiga, anemia, hipotireoidismo
  desânimo: -> depressão, hipotireoidismo, anemia

drug:
  analgésico: analgesia
  anti-inflamatório: AINE, AINES, AINH, antiinflamatório
  opioide: opiáceo -> dor crônica
  relaxante muscular:
  corticoide sistêmico: corticoide oral, corticoide injetável, corticoterapia sistêmica,
    corticoterapia oral
  antibiótico: ATB, antibioticoterapia
  imunossupressor:
  vitamina: polivitamínico
  dipirona: novalgina, metamizol, dorflex, neosaldina, lisador, buscopan composto
  paracetamol: tylenol, acetaminofeno, tylex, torsilax, tandrilax
  ibuprofeno: advil, alivium
  diclofenaco: voltaren, cataflam, torsilax, tandrilax, diclofenaco de sódio, diclofenaco de
    potássio
  nimesulida: nisulid
  naproxeno: flanax, naprosyn
  cetoprofeno: profenid
  meloxicam: movatec
  piroxicam: feldene
  tenoxicam: tilatil
  celecoxibe:
  etoricoxibe: arcoxia
  cetorolaco: toragesic
  indometacina: indocid
  tramadol: tramal
  codeína: tylex, codein
  morfina:
  metadona: mytedom
  oxicodona: oxycontin
  fentanil: durogesic
  buprenorfina: restiva
  ciclobenzaprina: miosan
  carisoprodol: torsilax, tandrilax
  orfenadrina: dorflex
  baclofeno: lioresal
  tizanidina: sirdalud
  corticoide: corticosteroide, corticoterapia, glicocorticoide
  prednisona: meticorten, PRED, PDN
  prednisolona: predsim, prelone
  dexametasona: decadron
  betametasona injetável: diprospan, betatrinta, celestone
  metilprednisolona: solumedrol
  deflazacorte: calcort
  penicilina: penicilina cristalina, penicilina procaína
  cefalosporina:
  macrolídeo:
  quinolona: fluoroquinolona
  sulfametoxazol: bactrim, SMZ, SMX, SMZ-TMP, SMX-TMP, SULFA
  trimetoprima: bactrim
  clindamicina: CLINDA, dalacin
  metronidazol: flagyl
  doxiciclina: DOXI, vibramicina
  gentamicina: garamicina
  vancomicina:
  clavulanato: clavulin, ácido clavulânico
  mupirocina: bactroban
  neomicina: nebacetin
  sulfadiazina: sulfadiazina de prata
  espiramicina: rovamicina -> infecção na gestação
  amoxicilina: AMOXI, AMOX, amoxil, clavulin
  ampicilina:
  oxacilina:
  cefalexina: keflex
  cefadroxila:
  cefuroxima: zinnat
  ceftriaxona: rocefin
  azitromicina: AZITRO, zitromax
  claritromicina: klaricid
  eritromicina:
  ciprofloxacino: CIPRO
  levofloxacino: levaquin, LEVOFLOX
  norfloxacino: floxacin
  moxifloxacino: avalox, vigamox
  azatioprina: imuran, AZA
  ciclosporina: sandimmun
  micofenolato: cellcept, MMF
  tacrolimo: protopic, prograf, tarfic
  ciclofosfamida:
  imunobiológico: anti-TNF
  adalimumabe: humira
  infliximabe: remicade
  etanercepte: enbrel
  rituximabe: mabthera
  secuquinumabe: cosentyx
  tocilizumabe: actemra
  dupilumabe: dupixent
  ácido fólico: folacin
  tiamina: benerva, vitamina B1
  complexo B:
  adrenalina: epinefrina
  cloreto de potássio: KCL, slow-K, cloreto de K
  citrato de potássio: citrato de K, litocit
  sais de reidratação oral: SRO, soro de reidratação

exam:
  frequência respiratória: freq respiratória, freq resp
  temperatura: termômetro, taxilar, TPT
  radiografia: RX, raio-X, raios X
  ultrassonografia: USG, US, ultrassom, ecografia, ultrasom, ultra-som
  tomografia: TC, tomografia computadorizada
  ressonância: RM, RNM, RMN, ressonância magnética
  biópsia: BX, anatomopatológico, histopatológico, histopatologia, imuno-histoquímica
  cintilografia: cintilo
  doppler: ecodoppler, duplex
  provas inflamatórias:
  sorologia: teste rápido, IgG, IgM
  albumina: albumina sérica
  desidrogenase láctica: LDH, DHL
  exame laboratorial: exame de sangue, exames bioquímicos, bioquímica
  exame de imagem:
  lactato: ácido láctico
  velocidade de hemossedimentação: VHS, VSG
  proteína C reativa: PCR, PCR-us
  escala de dor: EVN, escala visual analógica
  circunferência abdominal: cintura, circunferência da cintura, CA
  carga tabágica: anos-maço, anos/maço, maços/ano -> tabagismo
  radiografia de tórax: RX de tórax, raio-X de tórax
  tomografia de tórax: TC de tórax, TCAR
  tomografia de crânio: TC de crânio
  angiotomografia: angioTC, angio-TC
  ultrassonografia de abdome: USG de abdome, US de abdome, ecografia de abdome, ultrassom de abdome,
    USG abdominal, ecografia abdominal
  proteínas totais: proteínas totais e frações, PTF

procedure:
  fisioterapia: fisio, fisioterápico, reabilitação, RPG
  internação: internado, internou, hospitalização, hospitalizado, internação hospitalar, internada,
    internar
  quimioterapia: QT, QUIMIO -> neoplasia
  transplante: transplantado
  aconselhamento genético: -> síndrome genética
  radioterapia: RXT, RDT -> neoplasia
  acupuntura: -> fisioterapia
  hidroterapia:
  cirurgia: operado, pós-operatório, tratamento cirúrgico, procedimento cirúrgico

described:
  perda de peso: perdeu|perdi|perda .. <n> kg|quilos
  ganho de peso: ganhou|ganhei|ganho .. <n> kg|quilos

includes:
  analgésico: dipirona, paracetamol, opioide
  anti-inflamatório: ibuprofeno, diclofenaco, nimesulida, naproxeno, cetoprofeno, meloxicam,
    piroxicam, tenoxicam, celecoxibe, etoricoxibe, cetorolaco, indometacina
  opioide: tramadol, codeína, morfina, metadona, oxicodona, fentanil, buprenorfina
  relaxante muscular: ciclobenzaprina, carisoprodol, orfenadrina, baclofeno, tizanidina
  corticoide: corticoide sistêmico
  corticoide sistêmico: prednisona, prednisolona, dexametasona, betametasona injetável,
    metilprednisolona, deflazacorte
  antibiótico: penicilina, cefalosporina, macrolídeo, quinolona, sulfametoxazol, trimetoprima,
    clindamicina, metronidazol, doxiciclina, gentamicina, vancomicina, clavulanato, mupirocina,
    neomicina, sulfadiazina, espiramicina
  penicilina: amoxicilina, ampicilina, oxacilina
  cefalosporina: cefalexina, cefadroxila, cefuroxima, ceftriaxona
  macrolídeo: azitromicina, claritromicina, eritromicina
  quinolona: ciprofloxacino, levofloxacino, norfloxacino, moxifloxacino
  antisséptico urinário: norfloxacino
  imunossupressor: azatioprina, ciclosporina, micofenolato, tacrolimo, ciclofosfamida,
    imunobiológico
  imunobiológico: adalimumabe, infliximabe, etanercepte, rituximabe, secuquinumabe, tocilizumabe,
    dupilumabe
  vitamina: ácido fólico, tiamina, complexo B
  exame de imagem: radiografia, ultrassonografia, tomografia, ressonância, cintilografia, doppler
  exame laboratorial: provas inflamatórias, sorologia, albumina, desidrogenase láctica, lactato,
    proteínas totais
  provas inflamatórias: velocidade de hemossedimentação, proteína C reativa
  neoplasia: metástase
  desnutrição: caquexia
  síndrome genética: síndrome de Down, erro inato do metabolismo
  doença cardiovascular: doença aterosclerótica
  fisioterapia: hidroterapia
  radiografia: radiografia de tórax
  tomografia: tomografia de tórax, tomografia de crânio, angiotomografia
  ultrassonografia: ultrassonografia de abdome

dose:
  dipirona: 4000 mg
  paracetamol: 4000 mg
  ibuprofeno: 2400 mg
  diclofenaco: 150 mg
  nimesulida: 200 mg
  naproxeno: 1000 mg
  cetoprofeno: 300 mg
  meloxicam: 15 mg
  piroxicam: 20 mg
  tenoxicam: 20 mg
  celecoxibe: 400 mg
  etoricoxibe: 90 mg
  cetorolaco: mg
  indometacina: 150 mg
  tramadol: 400 mg
  codeína: mg
  morfina: mg
  metadona: mg
  oxicodona: mg
  fentanil: mcg
  ciclobenzaprina: 30 mg
  baclofeno: mg
  tizanidina: mg
  prednisona: mg
  prednisolona: mg
  dexametasona: mg
  metilprednisolona: mg
  deflazacorte: mg
  sulfametoxazol: mg
  clindamicina: mg
  metronidazol: mg
  doxiciclina: 200 mg
  amoxicilina: mg
  cefalexina: mg
  cefadroxila: mg
  cefuroxima: mg
  ceftriaxona: mg
  azitromicina: mg
  claritromicina: mg
  eritromicina: mg
  ciprofloxacino: mg
  levofloxacino: mg
  norfloxacino: mg
  azatioprina: mg
  ciclosporina: mg
  micofenolato: mg
  tacrolimo: mg
  ciclofosfamida: mg
  ácido fólico: mg
  tiamina: mg

unit:
  albumina: g/dL 0.5..7
  desidrogenase láctica: U/L 30..20000
  lactato: mmol/L 0.1..30, mg/dL *0.111
  velocidade de hemossedimentação: mm/h 0..200, mm
  proteína C reativa: mg/L 0..700, mg/dL *10
  escala de dor: 0..10
  circunferência abdominal: cm 35..250
  carga tabágica: maços-ano 0.1..300
  perda de peso: kg 0.5..150
  ganho de peso: kg 0.5..150
  nódulo: cm 0.1..30, mm *0.1
  proteínas totais: g/dL 2..15

label:
  frequência respiratória: respiração, respirando, taquipneia, taquipneico, taquipneica
  temperatura: febril, febrão, hipotermia, pico, picos
  albumina: alb
  escala de dor: eva
  carga tabágica: maços-ano

cid:
  neoplasia: C80
  metástase: C80
  dor crônica: R52.2, R52.1
  gestação: Z34.9, Z35.9
  tabagismo: F17.2, Z72.0
  etilismo: Z72.1, F10.1
  sedentarismo: Z72.3
  desnutrição: E46
  caquexia: R64
  sarcopenia: M62.5
  fragilidade: R54
  cuidados paliativos: Z51.5
  doença ocupacional: Z57.9
  síndrome genética: Q99.9
  síndrome de Down: Q90.9
  malformação congênita: Q89.9
  erro inato do metabolismo: E88.9
  imunossupressão: D84.9
  doença cardiovascular: I51.6
  doença aterosclerótica: I70.9
