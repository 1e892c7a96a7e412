area: endocrinologia
background: diabetes, diabetes tipo 2, dislipidemia, obesidade, sobrepeso, hipotireoidismo,
    pré-diabetes

condition:
  diabetes: DM, diabetes mellitus, diabete, diabético, diabetes melito
  diabetes tipo 2: DM2, DM 2, DMII, DM tipo 2, diabetes mellitus tipo 2, diabético tipo 2, DMNID,
    DMT2, DM2ID, DM2IR, DM2NID -> diabetes
  diabetes tipo 1: DM1, DM 1, DM tipo 1, diabetes mellitus tipo 1, diabético tipo 1, diabetes
    autoimune, DMT1 -> diabetes
  diabetes gestacional: DMG, diabetes mellitus gestacional, diabetes na gestação, DM gestacional
    -> diabetes, gestação
  pré-diabetes: pré-diabético, intolerância à glicose, glicemia de jejum alterada, pré-DM
    -> diabetes, obesidade
  cetoacidose: CAD, cetoacidose diabética -> diabetes
  hipoglicemia: hipoglicêmico -> diabetes, insuficiência adrenal
  pé diabético: pé de Charcot -> diabetes, úlcera crônica
  doença da tireoide: tireoidopatia, tireopatia, disfunção tireoidiana
  hipotireoidismo: hipotiroidismo, hipotireóideo, tireoide preguiçosa, tireoide lenta, HIPOTIREO,
    HIPOTIR -> doença da tireoide
  hipertireoidismo: hipertiroidismo, tireotoxicose, tireoide acelerada, HIPERTIREO -> doença da
    tireoide
  nódulo de tireoide: nódulo tireoidiano, nódulo na tiroide, cisto de tireoide, caroço na tireoide,
    nódulo em lobo direito, nódulo em lobo esquerdo, nódulo em istmo -> doença da tireoide
  bócio: tireomegalia, tireoide aumentada, aumento da tireoide -> doença da tireoide, nódulo de
    tireoide
  câncer de tireoide: carcinoma papilífero, carcinoma medular, carcinoma folicular, neoplasia de
    tireoide, CA de tireoide, carcinoma de tireoide -> nódulo de tireoide
  obesidade: obeso, obesa, obesidade grave
  sobrepeso: acima do peso, excesso de peso -> obesidade
  dislipidemia: DLP, dislipidêmico, hiperlipidemia, gordura no sangue, DSLP, DISLIP
  osteoporose: osteoporótico -> doença osteometabólica
  doença osteometabólica: doença do metabolismo ósseo, metabolismo do cálcio
  doença da paratireoide: -> doença osteometabólica
  hipovitaminose D: deficiência de vitamina D -> doença osteometabólica
  doença da hipófise:
  hiperprolactinemia: prolactina alta, prolactina elevada -> doença da hipófise
  acromegalia: GIGANTISMO -> doença da hipófise
  diabetes insípido: diabetes insipidus -> doença da hipófise
  doença da adrenal:
  síndrome de Cushing: Cushing, hipercortisolismo -> doença da adrenal, doença da hipófise
  insuficiência adrenal: Addison, hipocortisolismo -> doença da adrenal
  feocromocitoma: paraganglioma -> doença da adrenal, hipertensão secundária
  hiperaldosteronismo: síndrome de Conn, HIPERALDO -> doença da adrenal, hipertensão secundária
  hipogonadismo: deficiência de testosterona, testosterona baixa, andropausa -> doença das gônadas
  hiperandrogenismo: -> síndrome dos ovários policísticos, doença das gônadas, doença da adrenal
  ginecomastia: aumento das mamas em homem -> doença das gônadas
  baixa estatura: nanismo
  distúrbio da puberdade: -> doença das gônadas
  incongruência de gênero: disforia de gênero, transgênero, transexual, hormonização, processo
    transexualizador, homem trans, mulher trans, TRANS, travesti, não binário, transição de gênero,
    afirmação de gênero, hormonioterapia cruzada, redesignação, identifica-se como homem,
    identifica-se como mulher, identifica-se homem
  doença das gônadas: tumor virilizante
  MODY: -> diabetes tipo 1
  LADA:
  síndrome metabólica: -> obesidade, diabetes
  resistência insulínica: resistência à insulina -> obesidade, diabetes
  estado hiperosmolar: EHH -> cetoacidose
  insulinoma: -> hipoglicemia
  tireoidite:
  tireoidite de Hashimoto: Hashimoto, tireoidite autoimune, tireoidite linfocítica
    -> hipotireoidismo
  hipotireoidismo subclínico:
  hipotireoidismo central: hipotireoidismo secundário
  coma mixedematoso:
  hipertireoidismo subclínico:
  doença de Graves: Basedow, bócio difuso tóxico
  bócio tóxico: Plummer, adenoma tóxico, nódulo tóxico
  crise tireotóxica: tempestade tireoidiana
  bócio multinodular: BMN, multinodular
  bócio mergulhante:
  hipercolesterolemia: colesterol alto
  hipercolesterolemia familiar: -> dislipidemia
  hipertrigliceridemia: triglicerídeos altos
  osteopenia: baixa massa óssea, perda de massa óssea -> osteoporose
  osteomalácia:
  doença de Paget:
  raquitismo:
  osteoporose secundária: osteoporose por corticoide
  hiperparatireoidismo: HIPERPARA, HPTP
  hipoparatireoidismo: HIPOPARA
  adenoma de paratireoide:
  adenoma de hipófise: adenoma hipofisário, tumor hipofisário, tumor de hipófise, incidentaloma
    hipofisário, lesão selar
  hipopituitarismo: pan-hipopituitarismo, Sheehan
  sela vazia:
  craniofaringioma:
  macroadenoma: -> doença da hipófise
  microadenoma: -> doença da hipófise
  prolactinoma: macroprolactinoma, microprolactinoma -> hiperprolactinemia
  tumor adrenal: incidentaloma adrenal, nódulo adrenal, massa adrenal, adenoma adrenal, lesão
    adrenal, nódulo em suprarrenal, massa em suprarrenal
  hiperplasia adrenal congênita:
  carcinoma adrenal: carcinoma adrenocortical
  crise adrenal: crise addisoniana
  síndrome de Klinefelter: Klinefelter -> hipogonadismo
  síndrome de Turner: -> hipogonadismo
  alta estatura: -> baixa estatura
  deficiência de GH: -> baixa estatura
  puberdade precoce:
  puberdade tardia: puberdade atrasada, atraso puberal
  osteogênese imperfeita:
  síndrome de Prader-Willi: Prader-Willi

finding:
  hiperglicemia: glicemia alta, glicemia elevada, glicose alta, descontrole glicêmico, glicada alta,
    glicada elevada, mau controle glicêmico, açúcar alto -> diabetes
  glicada muito alta: glicada fora da meta -> diabetes
  poliúria: urina muito, urinando muito, urinar muito -> diabetes
  polidipsia: muita sede, sede excessiva, bebe muita água -> diabetes
  TSH elevado: TSH alto, TSH aumentado -> hipotireoidismo
  TSH suprimido: TSH baixo, TSH diminuído, TSH indetectável, TSH reduzido -> hipertireoidismo
  intolerância ao frio: sente muito frio, friorento -> hipotireoidismo
  intolerância ao calor: sente muito calor -> hipertireoidismo
  exoftalmia: proptose, olhos saltados, olhos esbugalhados -> hipertireoidismo
  massa cervical: nódulo cervical, caroço no pescoço, nódulo no pescoço, massa no pescoço, tumoração
    cervical, abaulamento cervical, aumento do volume cervical, pescoço inchado -> nódulo de
    tireoide, linfonodomegalia, bócio
  móvel à deglutição: sobe ao engolir, move ao engolir -> nódulo de tireoide, bócio
  IMC elevado: IMC alto -> obesidade
  IMC muito elevado: -> obesidade
  acantose: acantose nigricans -> obesidade
  lipídios muito elevados: soro lipêmico -> dislipidemia
  fratura por fragilidade: fratura de baixo impacto, fratura osteoporótica -> osteoporose
  hipercalcemia: cálcio alto, cálcio elevado -> doença da paratireoide
  hipocalcemia: cálcio baixo -> doença da paratireoide
  galactorreia: saída de leite, leite nas mamas, secreção láctea -> hiperprolactinemia
  sinais de hipercortisolismo: giba, obesidade centrípeta, pletora facial -> síndrome de Cushing
  hemianopsia bitemporal: compressão quiasmática -> doença da hipófise
  tireoide: tiroide, tireoidiano -> doença da tireoide
  hipófise: hipofisário, sela túrcica, SELAR, neuroendocrinologia -> doença da hipófise
  adrenal: suprarrenal, supra-renal -> doença da adrenal
  paratireoide: -> doença da paratireoide
  gônadas: gonadal -> doença das gônadas
  cetose: cetonúria -> cetoacidose, diabetes
  respiração ou hálito de acidose: hálito cetônico, Kussmaul -> cetoacidose, diabetes
  úlcera plantar: mal perfurante plantar -> pé diabético
  mixedema: -> hipotireoidismo
  polifagia: -> diabetes
  T4 livre baixo: T4L baixo, T4 livre diminuído, T4L diminuído, T4 livre reduzido -> hipotireoidismo
  T4 livre elevado: T4 livre alto, T4L alto, T4L elevado -> hipertireoidismo
  PTH elevado: PTH alto -> doença da paratireoide
  bradipsiquismo: -> hipotireoidismo
  reflexos lentificados: -> hipotireoidismo
  tremor fino: tremor de extremidades -> hipertireoidismo
  hiperdefecação: -> hipertireoidismo
  pele quente e úmida: -> hipertireoidismo
  oftalmopatia: orbitopatia, retração palpebral, lid lag -> hipertireoidismo
  nódulo sólido:
  nódulo sólido-cístico: sólido-cístico, nódulo misto
  espongiforme: -> nódulo de tireoide
  hipoecoico: hipoecogênico
  isoecoico: isoecogênico
  hiperecoico: hiperecogênico
  microcalcificações:
  margens irregulares: contornos irregulares, margens mal definidas
  mais alto que largo: mais alto do que largo
  sintomas compressivos: compressão traqueal, desvio de traqueia, Pemberton -> bócio
  obesidade grau 3: obesidade mórbida, obesidade grau três, obesidade classe 3, superobeso
    -> obesidade
  obesidade grau 2: obesidade grau dois, obesidade classe 2 -> obesidade
  gordura corporal: -> obesidade
  circunferência abdominal aumentada: -> obesidade
  xantoma: -> dislipidemia
  xantelasma: -> dislipidemia
  arco corneano: -> dislipidemia
  fratura vertebral: achatamento vertebral, colapso vertebral, acunhamento, encunhamento, vértebra
    em cunha -> osteoporose
  perda de altura: -> osteoporose
  ossos fracos: -> osteoporose
  tetania: TETANIA, Chvostek, Trousseau -> doença da paratireoide
  estrias violáceas:
  fácies cushingoide: cushingoide, fácies em lua cheia, face em lua -> síndrome de Cushing
  crescimento de extremidades: prognatismo, aumento das extremidades, crescimento de mãos e pés
    -> acromegalia
  hirsutismo: pilificação -> hiperandrogenismo
  hipertricose: -> hiperandrogenismo
  virilização:
  sinais puberais: telarca, pubarca -> distúrbio da puberdade
  identidade de gênero: nome social, designado ao nascer, sexo designado, sexo atribuído, sexo
    biológico, cisgênero -> incongruência de gênero
  lipo-hipertrofia: lipohipertrofia, lipodistrofia -> diabetes
  redução da libido: baixa libido, diminuição da libido, perda de libido -> hipogonadismo,
    hiperprolactinemia
  açúcar no sangue: -> diabetes
  cervical anterior: -> nódulo de tireoide, bócio
  gibosidade: -> síndrome de Cushing, deformidade da coluna
  déficit de crescimento: atraso de crescimento, distúrbio do crescimento, menor da turma, mais
    baixo da turma -> baixa estatura

drug:
  metformina: MTF, MTFM, METF, glifage, glifage XR, glucoformin, dimefor, biguanida, xigduo,
    janumet, galvus met, glucovance, METFORM -> diabetes
  antidiabético: ADO, hipoglicemiante, antidiabético oral -> diabetes
  inibidor de SGLT2: ISGLT2, SGLT2, gliflozina, iSGLT-2, SGLT-2 -> diabetes, insuficiência cardíaca
  insulina: insulinização, insulinizado, insulinoterapia, insulinodependente, insulino-requerente,
    insulinodependência -> diabetes
  análogo de GLP-1: GLP1, GLP-1, AGLP1, agonista de GLP-1 -> obesidade, diabetes
  antiobesidade: remédio para emagrecer -> obesidade
  levotiroxina: LT4, puran, puran T4, synthroid, euthyrox, levoid, tiroxina, LEVO, levotiroxina
    sódica, L-T4, L-tiroxina -> hipotireoidismo
  antitireoidiano: -> hipertireoidismo
  estatina: -> dislipidemia
  fibrato: -> dislipidemia
  bisfosfonato: bifosfonato -> osteoporose
  cálcio e vitamina D: -> osteoporose
  cabergolina: dostinex -> hiperprolactinemia
  análogo de insulina: insulina análoga -> tecnologia em diabetes, diabetes
  hipolipemiante: -> dislipidemia
  sulfonilureia:
  inibidor de DPP-4: IDPP4, DPP4, gliptina
  pioglitazona: actos, stanglit, glitazona
  acarbose: glucobay
  glibenclamida: GLIBEN, GBC, daonil, glucovance
  gliclazida: GLICLA, GCZ, glicazida, diamicron, azukon, gliclazida MR
  glimepirida: amaryl
  sitagliptina: januvia, janumet
  vildagliptina: galvus, galvus met
  linagliptina: trayenta, glyxambi
  alogliptina: nesina
  saxagliptina: onglyza
  dapagliflozina: DAPA, forxiga, xigduo
  empagliflozina: EMPA, jardiance, glyxambi
  canagliflozina: invokana
  semaglutida: ozempic, wegovy, rybelsus
  liraglutida: saxenda, victoza, xultophy
  dulaglutida: trulicity
  tirzepatida: mounjaro
  insulina basal: basal-bolus, insulinização plena, insulina lenta
  insulina prandial: basal-bolus, insulinização plena, insulina rápida, insulina bolus
  insulina NPH: NPH, insulina humana NPH, humulin N, novolin N
  glargina: insulina glargina, lantus, basaglar, toujeo
  degludeca: insulina degludeca, tresiba, xultophy
  detemir: insulina detemir, DETEMIR, LEVEMIR
  insulina regular: insulina R, insulina humana regular, humulin R, novolin R
  insulina ultrarrápida: ultrarrápida, análogo rápido
  lispro: insulina lispro, humalog
  asparte: insulina asparte, novorapid, fiasp
  glulisina: insulina glulisina, apidra
  sibutramina: biomag
  orlistate: orlistat, xenical
  metimazol: tiamazol, tapazol, MMI, MMZ
  propiltiouracil: PTU, propiltiouracila
  ezetimiba: ezetimibe, zetia, vytorin, trezete
  colestiramina: questran
  sinvastatina: SVT, SINVA, SINVAS, SINVAST, zocor, sinvascor, vytorin
  atorvastatina: ATV, ATORVA, lipitor, citalor
  rosuvastatina: ROSUVA, crestor, rosucor, trezete, ROSU
  pravastatina: pravacol
  pitavastatina: livalo
  ciprofibrato: lipless, oroxadin
  fenofibrato: lipidil, lipanon
  bezafibrato: cedur
  genfibrozila: lopid
  antiosteoporótico: -> osteoporose
  bromocriptina: parlodel -> hiperprolactinemia
  ômega 3: -> dislipidemia
  testosterona injetável: durateston, deposteron, nebido, cipionato de testosterona, undecilato de
    testosterona -> hipogonadismo
  desmopressina: DDAVP -> diabetes insípido
  fludrocortisona: florinefe -> insuficiência adrenal
  somatropina: hormônio do crescimento -> baixa estatura
  denosumabe: prolia
  teriparatida: forteo
  raloxifeno: evista
  alendronato: fosamax, osteoform, alendronato de sódio
  risedronato: actonel
  ibandronato: osteoban
  ácido zoledrônico: aclasta, zoledronato
  carbonato de cálcio: CaCO3, oscal, citrato de cálcio
  colecalciferol: addera, vitamina D3
  calcitriol: rocaltrol
  inibidor de PCSK9: IPCSK9, evolocumabe, alirocumabe

exam:
  hemoglobina glicada: HbA1c, A1c, glicada, Hb glicada, hemoglobina glicosilada, HBGLIC, HB1AC,
    HBA1, HB A1c, HBAC1, HBA1AC, HBAIC, HBALC, HB1C, HGBA1C, HBG, HB glic, glico-hemoglobina,
    hemoglobina A1c -> diabetes
  glicemia: HGT, glicose, glicemia capilar, dextro, glicosímetro, GLIC, hemoglicoteste, GCAP,
    glicemia casual, ponta de dedo
  teste de tolerância à glicose: TOTG, TTGO, TTG, curva glicêmica, teste oral de tolerância à
    glicose -> diabetes
  TSH: tireotrofina -> doença da tireoide
  T4 livre: T4L, FT4, tiroxina livre -> doença da tireoide
  anti-TPO: antiTPO, ATPO, antitireoperoxidase -> hipotireoidismo
  TRAB: anti-receptor de TSH -> hipertireoidismo
  punção aspirativa: PAAF, punção por agulha fina -> nódulo de tireoide
  IMC: índice de massa corporal, índice de massa corpórea
  perfil lipídico: lipidograma
  colesterol total: colesterol, COLT
  LDL: LDL-c, LDLc, colesterol LDL
  triglicerídeos: TG, TGL, triglicérides, triglicerídios, TRIG, TGC, TRIGLI
  densitometria: DMO, DXA, densitometria óssea -> osteoporose
  cálcio: cálcio sérico, cálcio total, calcemia, CA
  paratormônio: PTH -> doença da paratireoide
  vitamina D: vit D, 25-OH, 25-OH vitamina D, 25OHD, VITD
  prolactina: PRL -> hiperprolactinemia
  cortisol: supressão com dexametasona -> síndrome de Cushing, insuficiência adrenal
  metanefrinas: catecolaminas -> feocromocitoma
  aldosterona: -> hiperaldosteronismo
  IGF-1: IGF1, somatomedina -> acromegalia, baixa estatura
  hormônios sexuais:
  idade óssea: -> baixa estatura, distúrbio da puberdade
  classificação TI-RADS: TIRADS, TI-RADS, ACR TI-RADS -> nódulo de tireoide
  classificação de Bethesda: Bethesda -> nódulo de tireoide
  T-score: escore T, Tscore -> osteoporose
  Z-score: escore Z
  FRAX: -> osteoporose
  volume da tireoide: volume tireoidiano -> bócio
  escala de Ferriman: Ferriman, Ferriman-Gallwey -> hiperandrogenismo
  estágio de Tanner: Tanner -> distúrbio da puberdade
  classificação de Wagner: escala de Wagner, Wagner grau -> pé diabético
  cetonemia: beta-hidroxibutirato, BHB -> cetoacidose
  peptídeo C: -> diabetes
  anti-GAD: -> diabetes tipo 1
  função tireoidiana: hormônios tireoidianos -> doença da tireoide
  antitireoglobulina: anti-TG -> hipotireoidismo
  tireoglobulina: -> câncer de tireoide
  calcitonina: -> câncer de tireoide
  macroprolactina: -> hiperprolactinemia
  cortisol salivar: -> síndrome de Cushing, insuficiência adrenal
  cortisol urinário: -> síndrome de Cushing, insuficiência adrenal
  ACTH: -> síndrome de Cushing, insuficiência adrenal
  renina: atividade de renina -> hiperaldosteronismo
  GH: -> acromegalia, baixa estatura
  glicemia de jejum: GJ, GJEJ, glicose de jejum
  T4 total: T4, T4T -> doença da tireoide
  T3: T3 total, tri-iodotironina -> doença da tireoide
  T3 livre: T3L -> doença da tireoide
  HDL: HDL-c, HDLc, colesterol HDL
  VLDL:
  FSH:
  LH:
  estradiol:
  testosterona: testosterona total, TESTO
  progesterona:
  SDHEA: DHEA, DHEAS
  monofilamento: teste do monofilamento -> pé diabético, diabetes
  velocidade de crescimento: canal de crescimento, estatura-alvo -> baixa estatura
  ultrassonografia de tireoide: USG de tireoide, US de tireoide, ecografia de tireoide, ultrassom de
    tireoide -> doença da tireoide, nódulo de tireoide
  calciúria: calciúria de 24 horas, cálcio urinário
  androstenediona:
  17-hidroxiprogesterona: 17-OHP, 17-OH progesterona -> hiperplasia adrenal congênita
  colesterol não HDL:
  zinco:

procedure:
  cirurgia bariátrica: bariátrica, gastroplastia, bypass gástrico, sleeve, redução de estômago,
    bypass, Y de Roux, gastrectomia vertical, pós-bariátrica -> obesidade
  mudança de estilo de vida: MEV, reeducação alimentar, grupo de emagrecimento, dieta e exercício,
    medidas não farmacológicas, mudança no estilo de vida -> obesidade
  tireoidectomia: tireoidectomizado -> doença da tireoide
  tecnologia em diabetes: bomba de infusão, diabetes e tecnologias -> diabetes
  balão gástrico: -> obesidade
  radioiodo: iodoterapia, iodo radioativo, radioiodoterapia -> doença da tireoide
  acompanhamento nutricional: nutricionista -> obesidade
  bomba de insulina: infusão contínua de insulina, SICI
  sensor de glicose: sensor de glicemia, monitorização contínua de glicose, monitor contínuo de
    glicose, CGM, LIBRE, freestyle
  cirurgia metabólica: -> obesidade, diabetes

includes:
  antidiabético: metformina, sulfonilureia, inibidor de DPP-4, inibidor de SGLT2, análogo de GLP-1,
    pioglitazona, acarbose
  sulfonilureia: glibenclamida, gliclazida, glimepirida
  inibidor de DPP-4: sitagliptina, vildagliptina, linagliptina, alogliptina, saxagliptina
  inibidor de SGLT2: dapagliflozina, empagliflozina, canagliflozina
  análogo de GLP-1: semaglutida, liraglutida, dulaglutida, tirzepatida
  insulina: insulina basal, insulina prandial, análogo de insulina
  insulina basal: insulina NPH, glargina, degludeca, detemir
  análogo de insulina: glargina, degludeca, detemir, insulina ultrarrápida
  insulina prandial: insulina regular, insulina ultrarrápida
  insulina ultrarrápida: lispro, asparte, glulisina
  antiobesidade: sibutramina, orlistate
  antitireoidiano: metimazol, propiltiouracil
  hipolipemiante: estatina, fibrato, ezetimiba, colestiramina, inibidor de PCSK9
  estatina: sinvastatina, atorvastatina, rosuvastatina, pravastatina, pitavastatina
  fibrato: ciprofibrato, fenofibrato, bezafibrato, genfibrozila
  antiosteoporótico: bisfosfonato, denosumabe, teriparatida, raloxifeno
  bisfosfonato: alendronato, risedronato, ibandronato, ácido zoledrônico
  cálcio e vitamina D: carbonato de cálcio, colecalciferol, calcitriol
  eletrólitos: cálcio
  exame laboratorial: hemoglobina glicada, glicemia, teste de tolerância à glicose, cetonemia,
    peptídeo C, anti-GAD, função tireoidiana, anti-TPO, antitireoglobulina, tireoglobulina,
    calcitonina, TRAB, perfil lipídico, paratormônio, vitamina D, prolactina, macroprolactina,
    cortisol, cortisol salivar, cortisol urinário, ACTH, metanefrinas, aldosterona, renina, IGF-1,
    GH, hormônios sexuais, calciúria, 17-hidroxiprogesterona, zinco
  glicemia: glicemia de jejum
  função tireoidiana: TSH, T4 livre, T4 total, T3, T3 livre
  perfil lipídico: colesterol total, LDL, HDL, VLDL, triglicerídeos, colesterol não HDL
  hormônios sexuais: FSH, LH, estradiol, testosterona, progesterona, SDHEA, androstenediona
  diabetes: diabetes tipo 2, diabetes tipo 1, MODY
  diabetes tipo 1: LADA
  doença da tireoide: hipotireoidismo, hipertireoidismo, tireoidite, nódulo de tireoide, bócio,
    câncer de tireoide
  nódulo: nódulo de tireoide
  neoplasia: câncer de tireoide, carcinoma adrenal
  tireoidite: tireoidite de Hashimoto
  hipotireoidismo: hipotireoidismo subclínico, hipotireoidismo central, coma mixedematoso
  hipertireoidismo: hipertireoidismo subclínico, doença de Graves, bócio tóxico, crise tireotóxica
  bócio: bócio multinodular, bócio mergulhante
  dislipidemia: hipercolesterolemia, hipertrigliceridemia
  hipercolesterolemia: hipercolesterolemia familiar
  doença osteometabólica: osteoporose, osteopenia, osteomalácia, doença de Paget, raquitismo,
    osteogênese imperfeita
  osteoporose: osteoporose secundária
  doença da paratireoide: hiperparatireoidismo, hipoparatireoidismo, adenoma de paratireoide
  doença da hipófise: adenoma de hipófise, hipopituitarismo, sela vazia, craniofaringioma,
    acromegalia, diabetes insípido
  adenoma de hipófise: macroadenoma, microadenoma, prolactinoma
  doença da adrenal: tumor adrenal, hiperplasia adrenal congênita, insuficiência adrenal,
    feocromocitoma, hiperaldosteronismo
  tumor adrenal: carcinoma adrenal
  insuficiência adrenal: crise adrenal
  doença das gônadas: hipogonadismo
  síndrome genética: síndrome de Klinefelter, síndrome de Turner, síndrome de Prader-Willi
  distúrbio da puberdade: puberdade precoce, puberdade tardia
  úlcera crônica: úlcera plantar
  hiperglicemia: glicada muito alta
  tremor: tremor fino
  IMC elevado: IMC muito elevado
  obesidade: obesidade grau 3, obesidade grau 2
  IMC muito elevado: obesidade grau 3, obesidade grau 2
  fratura: fratura por fragilidade, fratura vertebral
  sinais de hipercortisolismo: estrias violáceas, fácies cushingoide
  hiperandrogenismo: virilização
  exame de imagem: densitometria
  densitometria: T-score
  biópsia: punção aspirativa
  ultrassonografia: ultrassonografia de tireoide
  cirurgia: cirurgia bariátrica, tireoidectomia
  tecnologia em diabetes: bomba de insulina, sensor de glicose
  distúrbio eletrolítico: hipercalcemia, hipocalcemia
  cirurgia bariátrica: cirurgia metabólica

dose:
  metformina: 2000 mg
  pioglitazona: 45 mg
  acarbose: 300 mg
  glibenclamida: 20 mg
  gliclazida: 120 mg
  glimepirida: 8 mg
  sitagliptina: 100 mg
  vildagliptina: 100 mg
  linagliptina: 5 mg
  alogliptina: 25 mg
  saxagliptina: 5 mg
  dapagliflozina: 10 mg
  empagliflozina: 25 mg
  canagliflozina: 300 mg
  semaglutida: mg
  liraglutida: mg
  dulaglutida: mg
  tirzepatida: mg
  insulina: UI
  insulina basal: UI
  insulina prandial: UI
  análogo de insulina: UI
  insulina NPH: UI
  glargina: UI
  degludeca: UI
  detemir: UI
  insulina regular: UI
  insulina ultrarrápida: UI
  lispro: UI
  asparte: UI
  glulisina: UI
  sibutramina: 15 mg
  orlistate: 360 mg
  metimazol: mg
  propiltiouracil: mg
  ezetimiba: 10 mg
  colestiramina: g
  sinvastatina: 40 mg
  atorvastatina: 80 mg
  rosuvastatina: 40 mg
  pravastatina: 40 mg
  pitavastatina: 4 mg
  ciprofibrato: 100 mg
  fenofibrato: 200 mg
  bezafibrato: 400 mg
  genfibrozila: 1200 mg
  levotiroxina: mcg
  cabergolina: mg
  bromocriptina: mg
  ômega 3: mg
  somatropina: UI
  denosumabe: mg
  teriparatida: mcg
  raloxifeno: 60 mg
  alendronato: mg
  risedronato: mg
  ibandronato: mg
  ácido zoledrônico: mg
  carbonato de cálcio: mg
  colecalciferol: UI
  calcitriol: mcg

unit:
  cálcio: mg/dL 3.5..25, mmol/L *4.008
  classificação TI-RADS: 1..5
  classificação de Bethesda: 1..6
  T-score: -8..5
  Z-score: -8..8
  FRAX: "% 0..100"
  volume da tireoide: cm³ 0.5..500, mL, g
  escala de Ferriman: 0..36
  estágio de Tanner: 1..5
  classificação de Wagner: 0..5
  nódulo de tireoide: cm 0.1..15, mm *0.1
  obesidade: 1..3
  hemoglobina glicada: "% 3..25"
  glicemia: mg/dL 10..2000, mmol/L *18
  teste de tolerância à glicose: mg/dL 30..700
  cetonemia: mmol/L 0.1..15
  peptídeo C: ng/mL 0..30
  anti-TPO: UI/mL 0..20000
  antitireoglobulina: UI/mL 0..20000
  tireoglobulina: ng/mL 0..50000
  calcitonina: pg/mL 0..50000
  TRAB: U/L 0..500
  paratormônio: pg/mL 0..5000
  vitamina D: ng/mL 1..400, nmol/L *0.4
  prolactina: ng/mL 0..30000
  cortisol: mcg/dL 0..200
  ACTH: pg/mL 0..5000
  aldosterona: ng/dL 0..500
  IGF-1: ng/mL 5..3000
  GH: ng/mL 0..500
  glicemia de jejum: mg/dL 10..2000, mmol/L *18
  TSH: mUI/L 0..1000, mUI/mL, UI/mL
  T4 livre: ng/dL 0..12, pmol/L *0.0777
  T4 total: mcg/dL 0..35
  T3: ng/dL 10..1000, ng/mL? *100
  T3 livre: pg/mL 0.2..40
  colesterol total: mg/dL 40..1500, mmol/L *38.67
  LDL: mg/dL 5..1000, mmol/L *38.67
  HDL: mg/dL 3..200, mmol/L *38.67
  VLDL: mg/dL 1..500
  triglicerídeos: mg/dL 15..20000, mmol/L *88.57
  FSH: mUI/mL 0..300, U/L
  LH: mUI/mL 0..300, U/L
  estradiol: pg/mL 0..10000
  testosterona: ng/dL 0..3000
  progesterona: ng/mL 0..300
  SDHEA: mcg/dL 0..2000
  adenoma de hipófise: cm 0.1..10, mm *0.1
  macroadenoma: cm 0.1..10, mm *0.1
  microadenoma: cm 0.1..10, mm *0.1
  prolactinoma: cm 0.1..10, mm *0.1
  tumor adrenal: cm 0.2..30, mm *0.1
  calciúria: mg/24h 5..2000, mg
  17-hidroxiprogesterona: ng/dL 0..50000
  colesterol não HDL: mg/dL 10..1500
  zinco: mcg/dL 5..500

label:
  insulina regular: regular
  cálcio: hipercalcemia, hipocalcemia
  classificação TI-RADS: tr
  glicemia: gli, gc, destro, açúcar, hipoglicemia, hiperglicemia
  cetonemia: cetona, cetonas
  glicemia de jejum: jejum
  colesterol total: ct, col
  classificação de Wagner: wagner

cid:
  diabetes: E14.9
  diabetes tipo 2: E11.9
  diabetes tipo 1: E10.9
  MODY: E13.9
  diabetes gestacional: O24.4
  LADA: E10.9
  pré-diabetes: R73.0
  síndrome metabólica: E88.8
  resistência insulínica: E88.8
  cetoacidose: E14.1, E10.1
  estado hiperosmolar: E14.0
  hipoglicemia: E16.2
  insulinoma: D13.7
  pé diabético: E14.5
  doença da tireoide: E07.9
  hipotireoidismo: E03.9
  hipertireoidismo: E05.9
  tireoidite: E06.9
  nódulo de tireoide: E04.1
  bócio: E04.9
  câncer de tireoide: C73
  tireoidite de Hashimoto: E06.3
  hipotireoidismo subclínico: E03.8, E02
  hipotireoidismo central: E03.8
  coma mixedematoso: E03.5
  hipertireoidismo subclínico: E05.8
  doença de Graves: E05.0
  bócio tóxico: E05.2, E05.1
  crise tireotóxica: E05.5
  bócio multinodular: E04.2
  bócio mergulhante: E04.9
  obesidade: E66.9
  sobrepeso: E66.9
  dislipidemia: E78.5
  hipercolesterolemia: E78.0
  hipercolesterolemia familiar: E78.0
  hipertrigliceridemia: E78.1
  doença osteometabólica: M83.9
  osteoporose: M81.9
  osteopenia: M85.8
  osteomalácia: M83.9
  doença de Paget: M88.9
  raquitismo: E55.0
  osteoporose secundária: M81.8
  doença da paratireoide: E21.5
  hiperparatireoidismo: E21.3
  hipoparatireoidismo: E20.9
  adenoma de paratireoide: D35.1
  hipovitaminose D: E55.9
  doença da hipófise: E23.7
  adenoma de hipófise: D35.2
  hipopituitarismo: E23.0
  sela vazia: E23.6
  craniofaringioma: D44.4
  acromegalia: E22.0
  diabetes insípido: E23.2
  macroadenoma: D35.2
  microadenoma: D35.2
  prolactinoma: D35.2
  hiperprolactinemia: E22.1
  doença da adrenal: E27.9
  síndrome de Cushing: E24.9
  tumor adrenal: D44.1, D35.0
  hiperplasia adrenal congênita: E25.0
  insuficiência adrenal: E27.4, E27.1
  feocromocitoma: D35.0
  hiperaldosteronismo: E26.9
  carcinoma adrenal: C74.9
  crise adrenal: E27.2
  hipogonadismo: E29.1, E28.3
  síndrome de Klinefelter: Q98.4
  síndrome de Turner: Q96.9
  hiperandrogenismo: E28.1
  ginecomastia: N62
  baixa estatura: E34.3
  alta estatura: E34.4
  deficiência de GH: E23.0
  distúrbio da puberdade: E30.9
  puberdade precoce: E30.1
  puberdade tardia: E30.0
  incongruência de gênero: F64.9, F64.0
  doença das gônadas: E29.9, E28.9
  osteogênese imperfeita: Q78.0
  síndrome de Prader-Willi: Q87.1

measure:
  hemoglobina glicada 6.5..7.9: hiperglicemia
  hemoglobina glicada 8..25: glicada muito alta
  glicemia 126..2000: hiperglicemia
  glicemia 10..54: hipoglicemia
  TSH 0..0.35: TSH suprimido
  TSH 5..999: TSH elevado
  T4 livre 1.9..9: T4 livre elevado
  IMC 30..34.99: IMC elevado
  IMC 35..99: IMC muito elevado
  IMC 8..17: baixo peso
  LDL 190..999: lipídios muito elevados
  colesterol total 300..1500: lipídios muito elevados
  triglicerídeos 400..20000: lipídios muito elevados
  cálcio 10.6..20: hipercalcemia
  prolactina 30..20000: hiperprolactinemia
  T-score -8..-2.5: osteoporose
  glicemia de jejum 126..2000: hiperglicemia

picture:
  diabetes: sede água beber urinar urina noite fome apetite emagreceu perdeu peso visão turva
    glicose hálito adocicado cetônico frutado respiração profunda desidratado mucosas secas formigas
    candidíase pés formigamento
  hipotireoidismo: cansaço sonolência frio agasalho ganho peso intestino preso constipação pele seca
    fria áspera cabelos quebradiços queda unhas rouca voz lenta lentidão raciocínio memória
    pálpebras face inchada reflexos lentificado menstruação sobrancelhas bradicardia
  hipertireoidismo: emagrecimento perdeu peso apetite aumentado fome calor suor sudorese tremor fino
    mãos palpitações nervosismo irritada agitada insônia evacuações pele quente úmida olhos saltados
    olhar fixo brilhante pescoço difuso tireoide taquicardia
  nódulo de tireoide: caroço nódulo pescoço cervical anterior engolir deglutição móvel sobe lobo
    istmo sólido hipoecoico isoecoico microcalcificações margens traqueia rouquidão irradiação colar
    gola endurecido
  obesidade: peso kg quilos altura massa corporal dieta dietas emagrecer ganho cintura
    circunferência nutricionista atividade física reganho tentativas compulsão reeducação
  dislipidemia: colesterol triglicerídeos LDL xantomas tendões tendão amareladas pálpebras arco
    córnea leitoso lipêmico precoce familiar pancreatite estatina
  osteoporose: fratura queda própria altura punho rádio vértebra vertebral cunha encunhamento fêmur
    colo estatura cifose encurvada menopausa corticoide densidade óssea escore desvios trauma mínimo
  doença da paratireoide: cálcio fósforo cálculos renais repetição dor óssea constipação poliúria
    cãibras espasmo carpopedal formigamento perioral lábios tireoidectomia manguito
  acromegalia: anel anéis aliança sapato sapatos calçado número mãos pés aumento cresceram mandíbula
    queixo nariz fronte dentes afastados separados língua feições grosseiras fotografias suor ronco
  doença da hipófise: leite mamas secreção mamilos menstruação parou amenorreia libido cefaleia
    campo visual lateral periférica temporal esbarra sela hemorragia parto amamentar pelos axilares
  síndrome de Cushing: ganho peso central tronco abdome face rosto arredondada redondo lua estrias
    largas violáceas roxas purpúreas equimoses pele fina fraqueza proximal membros finos dorsal
    gordura supraclavicular
  insuficiência adrenal: escurecimento pele hiperpigmentação gengivas mucosas dobras cicatrizes sal
    avidez fraqueza hipotensão postural emagrecimento náuseas vômitos sódio baixo potássio
    corticoide suspensão
  feocromocitoma: crises paroxismos cefaleia sudorese palpitações palidez picos pressão tremor massa
  hiperandrogenismo: pelos grossos queixo face buço tórax voz engrossou clitóris acne ciclos
    menstruais irregulares calvície
  incongruência de gênero: gênero identidade identifica reconhece nascer nascimento designada
    atribuído registro nome social corpo desconforto hormônios masculinização feminilização
    transição pronomes faixa mamas
  baixa estatura: menino menina criança estatura altura cresceu crescimento curva percentil alvo
    familiar idade óssea colegas
  distúrbio da puberdade: menina menino broto mamário pelos pubianos testículos odor axilar idade
    óssea avançada menarca
