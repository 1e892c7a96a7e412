area: endocrinologia
background: diabetes, diabetes tipo 2, dislipidemia, obesidade, sobrepeso, hipotireoidismo,
    pré-diabetes, hiperglicemia

condition:
  diabetes: DM, diabetes mellitus, diabete, diabético, diabetes melito
  diabetes tipo 2: DM2, DM 2, DMII, DM tipo 2, diabetes mellitus tipo 2, diabético tipo 2, DMNID,
    diabetes não insulino-dependente, DMT2, DM2ID, DM2IR, DM2NID -> diabetes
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
  hipotireoidismo central: hipotireoidismo de origem central, hipotireoidismo secundário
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
  deficiência de GH: deficiência de hormônio do crescimento -> baixa estatura
  puberdade precoce:
  puberdade tardia: puberdade atrasada, atraso puberal
  osteogênese imperfeita:
  síndrome de Prader-Willi: Prader-Willi
  acondroplasia: -> baixa estatura
  displasia óssea: displasia esquelética -> doença osteometabólica
  micropênis: -> hipogonadismo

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
  fratura por fragilidade: fratura por fragilidade óssea,
    fratura de baixo impacto, fratura osteoporótica -> osteoporose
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
  glicemia fora da meta: -> diabetes
  pescoço alado: -> síndrome de Turner
  possível menção a Graves: -> doença de Graves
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

described:
  glicemia fora da meta: capilar*|glicemia*|dextro*|hgt .. acima|fora meta|alvo
  # Alone it is also an everyday word, so it only suggests the disease.
  possível menção a Graves: graves*

includes:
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
  cirurgia: cirurgia bariátrica, tireoidectomia
  tecnologia em diabetes: bomba de insulina, sensor de glicose
  distúrbio eletrolítico: hipercalcemia, hipocalcemia
  cirurgia bariátrica: cirurgia metabólica

unit:
  nódulo de tireoide: cm 0.1..15, mm *0.1
  obesidade: 1..3
  adenoma de hipófise: cm 0.1..10, mm *0.1
  macroadenoma: cm 0.1..10, mm *0.1
  microadenoma: cm 0.1..10, mm *0.1
  prolactinoma: cm 0.1..10, mm *0.1
  tumor adrenal: cm 0.2..30, mm *0.1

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
