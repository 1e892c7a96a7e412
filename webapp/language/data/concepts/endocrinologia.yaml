area: endocrinologia
background: diabetes, diabetes tipo 2, dislipidemia, obesidade, sobrepeso, hipotireoidismo,
    pré-diabetes

condition:
  diabetes: DM, diabetes mellitus, diabete, diabético, diabetes melito, açúcar no sangue, açúcar
    alto
  diabetes tipo 2: DM2, DM 2, DMII, DM tipo 2, diabetes mellitus tipo 2, diabético tipo 2, DMNID
    -> diabetes
  diabetes tipo 1: DM1, DM 1, DM tipo 1, diabetes mellitus tipo 1, diabético tipo 1, LADA, MODY,
    diabetes autoimune, anti-GAD -> diabetes
  diabetes gestacional: DMG, diabetes mellitus gestacional, diabetes na gestação, DM gestacional
    -> diabetes, gestação
  pré-diabetes: pré-diabético, intolerância à glicose, glicemia de jejum alterada, resistência
    insulínica, síndrome metabólica -> diabetes, obesidade
  cetoacidose: CAD, cetoacidose diabética, estado hiperosmolar, hálito cetônico, cetonúria, Kussmaul
    -> diabetes
  hipoglicemia: hipoglicêmico, insulinoma -> diabetes, insuficiência adrenal
  pé diabético: mal perfurante plantar, pé de Charcot, úlcera plantar, monofilamento -> diabetes,
    úlcera crônica
  doença da tireoide: tireoide, tiroide, tireoidiano, tireoidopatia, tireopatia, disfunção
    tireoidiana, tireoidite
  hipotireoidismo: hipotiroidismo, hipotireóideo, hipotireoidismo subclínico, Hashimoto, tireoidite
    de Hashimoto, mixedema, coma mixedematoso, tireoide preguiçosa, tireoide lenta -> doença da
    tireoide
  hipertireoidismo: hipertiroidismo, tireotoxicose, doença de Graves, Basedow, hipertireoidismo
    subclínico, bócio tóxico, bócio difuso tóxico, Plummer, crise tireotóxica, tempestade
    tireoidiana, tireoide acelerada, GRAVES -> doença da tireoide
  nódulo de tireoide: nódulo tireoidiano, nódulo na tiroide, cisto de tireoide, caroço na tireoide,
    TIRADS, TI-RADS, Bethesda, nódulo em lobo direito, nódulo em lobo esquerdo, nódulo em istmo,
    espongiforme -> doença da tireoide
  bócio: bócio multinodular, BMN, multinodular, bócio mergulhante, tireomegalia, tireoide aumentada,
    aumento da tireoide, PAPO -> doença da tireoide, nódulo de tireoide
  câncer de tireoide: carcinoma papilífero, carcinoma medular, carcinoma folicular, neoplasia de
    tireoide, CA de tireoide, carcinoma de tireoide -> nódulo de tireoide
  obesidade: obeso, obesa, obesidade mórbida, obesidade grave, excesso de peso, superobeso, gordura
    corporal
  sobrepeso: acima do peso -> obesidade
  dislipidemia: DLP, dislipidêmico, hiperlipidemia, hipercolesterolemia, hipercolesterolemia
    familiar, hipertrigliceridemia, colesterol alto, triglicerídeos altos, gordura no sangue
  osteoporose: osteoporótico, osteopenia, baixa massa óssea, perda de massa óssea, ossos fracos,
    FRAX -> doença osteometabólica
  doença osteometabólica: osteomalácia, doença de Paget, raquitismo, doença do metabolismo ósseo,
    metabolismo do cálcio
  doença da paratireoide: paratireoide, hiperparatireoidismo, hipoparatireoidismo, adenoma de
    paratireoide, hiperpara -> doença osteometabólica
  hipovitaminose D: deficiência de vitamina D -> doença osteometabólica
  doença da hipófise: hipófise, hipofisário, adenoma hipofisário, adenoma de hipófise, macroadenoma,
    microadenoma, tumor hipofisário, sela túrcica, sela vazia, selar, hipopituitarismo,
    pan-hipopituitarismo, Sheehan, craniofaringioma, neuroendocrinologia
  hiperprolactinemia: prolactinoma, prolactina alta, prolactina elevada -> doença da hipófise
  acromegalia: gigantismo, prognatismo, aumento das extremidades, crescimento de mãos e pés
    -> doença da hipófise
  diabetes insípido: diabetes insipidus -> doença da hipófise
  doença da adrenal: adrenal, suprarrenal, supra-renal, incidentaloma adrenal, nódulo adrenal, massa
    adrenal, adenoma adrenal, hiperplasia adrenal congênita
  síndrome de Cushing: Cushing, hipercortisolismo, cushingoide -> doença da adrenal, doença da
    hipófise
  insuficiência adrenal: Addison, hipocortisolismo, crise adrenal -> doença da adrenal
  feocromocitoma: paraganglioma -> doença da adrenal, hipertensão secundária
  hiperaldosteronismo: síndrome de Conn -> doença da adrenal, hipertensão secundária
  hipogonadismo: deficiência de testosterona, testosterona baixa, andropausa, Klinefelter, síndrome
    de Turner -> doença das gônadas
  hiperandrogenismo: hirsutismo, virilização, pilificação, hipertricose, Ferriman -> síndrome dos
    ovários policísticos, doença das gônadas, doença da adrenal
  ginecomastia: aumento das mamas em homem -> doença das gônadas
  baixa estatura: déficit de crescimento, atraso de crescimento, deficiência de GH, nanismo,
    velocidade de crescimento, alta estatura, distúrbio do crescimento, menor da turma, mais baixo
    da turma, canal de crescimento, estatura-alvo
  distúrbio da puberdade: puberdade precoce, puberdade tardia, puberdade atrasada, atraso puberal,
    telarca, pubarca, Tanner -> doença das gônadas
  incongruência de gênero: disforia de gênero, transgênero, transexual, hormonização, processo
    transexualizador, homem trans, mulher trans, TRANS, travesti, não binário, identidade de gênero,
    nome social, transição de gênero, afirmação de gênero, designado ao nascer, sexo designado, sexo
    atribuído, sexo biológico, hormonioterapia cruzada, redesignação, cisgênero, identifica-se como
    homem, identifica-se como mulher, identifica-se homem
  doença das gônadas: gônadas, gonadal, tumor virilizante

finding:
  hiperglicemia: glicemia alta, glicemia elevada, glicose alta, descontrole glicêmico, glicada alta,
    glicada elevada, mau controle glicêmico -> diabetes
  glicada muito alta: glicada fora da meta -> diabetes
  poliúria: urina muito, urinando muito, urinar muito -> diabetes
  polidipsia: muita sede, sede excessiva, polifagia, bebe muita água -> diabetes
  TSH elevado: TSH alto, TSH aumentado, T4 livre baixo, T4L baixo -> hipotireoidismo
  TSH suprimido: TSH baixo, TSH diminuído, TSH indetectável, TSH reduzido, T4 livre alto, T4 livre
    elevado, T4L alto, T4L elevado -> hipertireoidismo
  intolerância ao frio: sente muito frio, friorento, bradipsiquismo, reflexos lentificados
    -> hipotireoidismo
  intolerância ao calor: sente muito calor, pele quente e úmida, tremor fino, tremor de
    extremidades, hiperdefecação -> hipertireoidismo
  exoftalmia: proptose, olhos saltados, olhos esbugalhados, oftalmopatia, orbitopatia, retração
    palpebral, lid lag -> hipertireoidismo
  massa cervical: nódulo cervical, caroço no pescoço, nódulo no pescoço, massa no pescoço, tumoração
    cervical, abaulamento cervical, aumento do volume cervical, pescoço inchado -> nódulo de
    tireoide, linfonodomegalia, bócio
  móvel à deglutição: sobe ao engolir, move ao engolir, cervical anterior -> nódulo de tireoide,
    bócio
  IMC elevado: IMC alto -> obesidade
  IMC muito elevado: obesidade grau 3, obesidade grau 2 -> obesidade
  acantose: acantose nigricans, circunferência abdominal aumentada -> obesidade
  lipídios muito elevados: xantoma, xantelasma, arco corneano, soro lipêmico -> dislipidemia
  fratura por fragilidade: fratura de baixo impacto, fratura osteoporótica, fratura vertebral,
    achatamento vertebral, colapso vertebral, perda de altura, acunhamento, encunhamento, vértebra
    em cunha -> osteoporose
  hipercalcemia: cálcio alto, cálcio elevado, PTH elevado, PTH alto -> doença da paratireoide
  hipocalcemia: cálcio baixo, tetania, Chvostek, Trousseau -> doença da paratireoide
  galactorreia: saída de leite, leite nas mamas, secreção láctea -> hiperprolactinemia
  sinais de hipercortisolismo: estrias violáceas, fácies em lua cheia, face em lua, giba,
    gibosidade, obesidade centrípeta, pletora facial -> síndrome de Cushing
  hemianopsia bitemporal: compressão quiasmática -> doença da hipófise

drug:
  metformina: MTF, glifage -> diabetes
  antidiabético: ADO, hipoglicemiante, antidiabético oral, glibenclamida, gliclazida, glimepirida,
    diamicron, daonil, sulfonilureia, pioglitazona, sitagliptina, vildagliptina, linagliptina,
    januvia, galvus -> diabetes
  inibidor de SGLT2: ISGLT2, SGLT2, dapagliflozina, empagliflozina, forxiga, jardiance -> diabetes,
    insuficiência cardíaca
  insulina: NPH, insulinização, insulinizado, insulinoterapia, insulinodependente, basal-bolus,
    insulina regular -> diabetes
  análogo de GLP-1: semaglutida, liraglutida, tirzepatida, dulaglutida, ozempic, wegovy, saxenda,
    mounjaro -> obesidade, diabetes
  antiobesidade: sibutramina, orlistate, orlistat, remédio para emagrecer -> obesidade
  levotiroxina: LT4, puran, puran T4, synthroid, euthyrox, levoid, tiroxina -> hipotireoidismo
  antitireoidiano: PTU, metimazol, tiamazol, tapazol, propiltiouracil -> hipertireoidismo
  estatina: sinvastatina, atorvastatina, rosuvastatina, pravastatina, sinva, ezetimiba,
    hipolipemiante -> dislipidemia
  fibrato: ciprofibrato, fenofibrato, bezafibrato, genfibrozila -> dislipidemia
  bisfosfonato: bifosfonato, alendronato, risedronato, ibandronato, ácido zoledrônico, denosumabe,
    teriparatida, raloxifeno -> osteoporose
  cálcio e vitamina D: carbonato de cálcio, colecalciferol, calcitriol -> osteoporose
  cabergolina: dostinex, bromocriptina -> hiperprolactinemia
  análogo de insulina: glargina, lantus, basaglar, degludeca, tresiba, detemir, levemir, lispro,
    humalog, asparte, novorapid, glulisina, apidra, insulina análoga, insulina ultrarrápida
    -> tecnologia em diabetes, diabetes

exam:
  hemoglobina glicada: HbA1c, A1c, glicada, Hb glicada, hemoglobina glicosilada, HBGLIC -> diabetes
  glicemia: GJ, HGT, glicose, glicemia de jejum, glicemia capilar, dextro, glicosímetro, jejum
  teste de tolerância à glicose: TOTG, TTGO, TTG, curva glicêmica -> diabetes
  TSH: tireotrofina -> doença da tireoide
  T4 livre: T4L, T4, T3, T3L, função tireoidiana -> doença da tireoide
  anti-TPO: antiTPO, ATPO, antitireoperoxidase, antitireoglobulina -> hipotireoidismo
  TRAB: anti-receptor de TSH -> hipertireoidismo
  punção aspirativa: PAAF, punção por agulha fina -> nódulo de tireoide
  IMC: índice de massa corporal, índice de massa corpórea
  perfil lipídico: lipidograma, HDL
  colesterol total: colesterol, CT
  LDL: LDL-c, LDLc, colesterol LDL
  triglicerídeos: TG, TGL, triglicérides, triglicerídios
  densitometria: DMO, DXA, DEXA, densitometria óssea, T-score, escore T, Z-score -> osteoporose
  cálcio: cálcio sérico, cálcio total, calcemia, CA
  paratormônio: PTH -> doença da paratireoide
  vitamina D: vit D, 25-OH
  prolactina: PRL, macroprolactina -> hiperprolactinemia
  cortisol: ACTH, cortisol salivar, cortisol urinário, supressão com dexametasona -> síndrome de
    Cushing, insuficiência adrenal
  metanefrinas: catecolaminas -> feocromocitoma
  aldosterona: renina -> hiperaldosteronismo
  IGF-1: IGF1, GH, somatomedina -> acromegalia, baixa estatura
  hormônios sexuais: FSH, LH, estradiol, testosterona, progesterona, SDHEA
  idade óssea: -> baixa estatura, distúrbio da puberdade

procedure:
  cirurgia bariátrica: bariátrica, gastroplastia, bypass gástrico, sleeve, redução de estômago,
    cirurgia metabólica, bypass, Y de Roux, gastrectomia vertical, balão gástrico -> obesidade
  mudança de estilo de vida: MEV, reeducação alimentar, nutricionista, grupo de emagrecimento
    -> obesidade
  tireoidectomia: tireoidectomizado, radioiodo, iodoterapia, iodo radioativo -> doença da tireoide
  tecnologia em diabetes: bomba de insulina, bomba de infusão, infusão contínua de insulina, SICI,
    sensor de glicose, sensor de glicemia, monitorização contínua de glicose, monitor contínuo de
    glicose, CGM, libre, freestyle, diabetes e tecnologias -> diabetes

measure:
  hemoglobina glicada 6.5..7.9: hiperglicemia
  hemoglobina glicada 8..25: glicada muito alta
  glicemia 126..2000: hiperglicemia
  glicemia 10..54: hipoglicemia
  TSH 0..0.35: TSH suprimido
  TSH 5..999: TSH elevado
  T4 livre 1.9..9: TSH suprimido
  IMC 30..34.99: IMC elevado
  IMC 35..99: IMC muito elevado
  IMC 8..17: desnutrição
  LDL 190..999: lipídios muito elevados
  colesterol total 300..1500: lipídios muito elevados
  triglicerídeos 400..20000: lipídios muito elevados
  cálcio 10.6..20: hipercalcemia
  prolactina 30..20000: hiperprolactinemia
  densitometria 2.5..8: osteoporose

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
