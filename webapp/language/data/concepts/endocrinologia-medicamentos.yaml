area: endocrinologia

drug:
  metformina: MTF, MTFM, METF, glifage, glifage XR, glucoformin, dimefor, biguanida, xigduo,
    janumet, galvus met, glucovance, METFORM -> diabetes
  antidiabético: hipoglicemiante oral, ADO, hipoglicemiante, antidiabético oral -> diabetes
  inibidor de SGLT2: ISGLT2, SGLT2, gliflozina, iSGLT-2, SGLT-2 -> diabetes, insuficiência cardíaca
  insulina: insulinização, insulinizado, insulinoterapia, insulinodependente, insulino-requerente,
    insulinodependência -> diabetes
  análogo de GLP-1: GLP1, GLP-1, AGLP1, agonista de GLP-1 -> obesidade, diabetes
  antiobesidade: remédio para emagrecer, caneta emagrecedora, canetas emagrecedoras, caneta para
    emagrecer, injeção para emagrecer, emagrecedor, inibidor de apetite -> obesidade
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

label:
  insulina regular: regular
