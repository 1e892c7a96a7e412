# SES-DF, endocrinology (technical note 8/2021).

parts:
  type_2: >-
    ask("O diabetes é do tipo 2?" as "diabetes tipo 2",
      yes if diabetes tipo 2 or (antidiabético ever and idade >= 40 and nothing says suspected diabetes tipo 1),
      no if not diabetes tipo 2)
  prior_diabetes: diabetes tipo 1 or diabetes tipo 2 or (diabetes and anterior à gestação) or duration(diabetes) > 1 ano
  complication: >-
    pé diabético ever or úlcera plantar or síndrome coronariana aguda ever or acidente vascular cerebral ever
    or oclusão arterial aguda ever or retinopatia proliferativa ever
    or ((neuropatia periférica or neuropatia diabética or dor neuropática) and de difícil controle without (hipertensão or glicemia))
  clear_of_complications: >-
    2 of (sem complicações * 2, pés sem lesões or denied pé diabético,
      fundo de olho sem retinopatia proliferativa or denied doença da retina or denied retinopatia diabética,
      denied infarto or denied acidente vascular cerebral, denied neuropatia periférica or denied neuropatia diabética)
  operated: cirurgia bariátrica ever
  mixed: sólido-cístico na composição or nódulo sólido-cístico
  solid: componente sólido and nothing says ($mixed or espongiforme or cístico puro)
  worrying: hipoecoico or microcalcificações or margens irregulares or mais alto que largo
  small_nodule_risk: alto risco de malignidade or family câncer de tireoide or ($worrying and linfonodo cervical aumentado)
  needs_puncture: >-
    (any nódulo about endocrinologia >= 2,0 cm and nothing says cístico puro) or any espongiforme >= 2 cm
    or (any nódulo about endocrinologia >= 1,5 cm and ($solid or ($worrying and nothing says (espongiforme or cístico puro))))
    or (any nódulo about endocrinologia >= 1 cm and $solid and hipoecoico and nothing says (isoecoico or hiperecoico))
    or any nódulo about endocrinologia with hipoecoico with componente sólido
      without (isoecoico or hiperecoico or sólido-cístico na composição) >= 1 cm
    or (nothing says any nódulo about endocrinologia known
      and (any tamanho da lesão with componente sólido without sólido-cístico na composição >= 1,5
        or any tamanho da lesão with hipoecoico with componente sólido
          without (isoecoico or hiperecoico or sólido-cístico na composição) >= 1))
    or (any nódulo about endocrinologia < 1 cm and (alto risco de malignidade or ($worrying and linfonodo cervical aumentado)))
  malignant_signs: >-
    2 of (endurecido ou fixo about endocrinologia, crescimento rápido about endocrinologia,
      disfonia, linfonodo cervical aumentado)
  cancer_cells: classificação de Bethesda >= 4 or (citologia de neoplasia and nothing says citologia benigna)
  pressing: compressão cervical or sintomas compressivos or disfagia or estridor
  normal_tsh: TSH >= 0,45 or TSH na faixa normal
  thyrotoxic_signs: >-
    3 of (perda de peso, tremor, palpitação or taquicardia, intolerância ao calor or sudorese, exoftalmia or oftalmopatia, bócio)
  obesity_illness: >-
    diabetes tipo 2 or (diabetes and nothing says diabetes tipo 1) or hipertensão or osteoartrite or infarto ever
    or acidente vascular cerebral ever or oclusão arterial aguda ever or trombose venosa profunda ever
    or neoplasia without exame laboratorial
    or (apneia do sono and (polissonografia or índice de apneia e hipopneia or CPAP))
  thin_bones: osteoporose or any T-score <= -2,5
  bone_cause: >-
    osteoporose secundária or de causa secundária or duration(corticoide sistêmico ever) >= 3 meses
    or hiperparatireoidismo or síndrome de Cushing or hipogonadismo
  bone_doubt: >-
    corticoide sistêmico ever or hipertireoidismo ever or artrite reumatoide or má absorção or doença celíaca
    or cirurgia bariátrica ever or mieloma or doença renal crônica
  pituitary_signs: >-
    cefaleia or alteração do campo visual or amenorreia or galactorreia or redução da libido or estrias violáceas
    or poliúria or crescimento de extremidades
  pituitary_unmeasured: adenoma de hipófise and nothing says any adenoma de hipófise known
  secreting: >-
    prolactinoma or suspected acromegalia or hipopituitarismo or síndrome de Cushing or hiperprolactinemia
    or prolactina > 100
  silent: >-
    nothing says ($pituitary_signs or $secreting)
    and (denied sintoma or 2 of (denied cefaleia, denied galactorreia, denied redução da libido,
      denied alteração do campo visual, achado incidental))
  silent_tumour: >-
    ask("Foi um achado de imagem, sem sinais nem sintomas?" as "achado sem sinais nem sintomas", yes if $silent,
      no if $secreting or alteração do campo visual or amenorreia or galactorreia)
  adrenal_unmeasured: tumor adrenal and nothing says any tumor adrenal known
  adrenal_signs: >-
    amenorreia or hirsutismo or acne or alopecia androgenética or síndrome dos ovários policísticos
    or puberdade precoce or hipogonadismo or virilização or hipertensão resistente or hipocalemia or hipercalemia
    or hiponatremia or hipernatremia or potássio < 3,5 or potássio > 5,5 or sódio < 133 or sódio > 147
    or (count(anti-hipertensivo) >= 3 and (pressão não controlada or pressão sistólica >= 140))

rules:
  type 1 diabetes:
    digest: "278bc3175321c74e"
    rule: >-
      diabetes tipo 1 and insulina
      and ask("Usa insulina desde antes dos 40 anos?" as "insulina desde antes dos 40 anos",
        yes if idade < 40 or onset(insulina) < 40 anos or (onset(diabetes tipo 1) < 40 anos and nothing says LADA),
        no if onset(diabetes tipo 1) >= 40 anos)
      open if suspected diabetes tipo 1
    met: ["27 anos, DM1, usa glargina", "52 anos, DM1 desde os 15, usa NPH"]
    unmet: 55 anos, DM2, usa NPH
  diabetes with advanced kidney disease:
    digest: "a88f08cc89d50cde"
    rule: >-
      diabetes and TFG < 30
      open if doença renal crônica or nefropatia diabética or insuficiência renal or filtração reduzida
        or creatinina > 1,5 or any TFG < 30 or diálise
    explanatory: [1, 1.73, 4, 5]
    met: ["DM2, TFG 24", "Diabético com DRC estágio 4"]
    unmet: DM2, TFG 31
  overt diabetes in pregnancy:
    digest: "4b3ac232db34bf63"
    rule: >-
      gestação and ask("Já tinha diabetes, ou teve 2 glicemias de jejum de 126 ou mais na gestação?" as "diabetes prévio ou 2 glicemias de jejum de 126 ou mais",
        yes if $prior_diabetes or count(glicemia de jejum >= 126) >= 2,
        no if nothing says ($prior_diabetes or any glicemia de jejum >= 126) and (diabetes gestacional or glicemia de jejum < 126))
      open if gestação
    met: ["Gestante de 9 semanas, DM2", "Gestante, glicemia de jejum 131 e 138"]
    unmet: Gestante, glicemia de jejum 98
  gestational diabetes out of control:
    digest: "2d4f88c2a671f068"
    rule: >-
      ask("Tem diabetes gestacional?" as "diabetes gestacional",
        yes if diabetes gestacional or (gestação and nothing says $prior_diabetes and (count(glicemia de jejum >= 92) >= 2
          or any teste de tolerância à glicose >= 153 or (teste de tolerância à glicose and glicemia fora da meta))
          and nothing says any glicemia de jejum >= 126),
        no if not gestação or $prior_diabetes)
      and (ask("Mais de 20% das glicemias seguem fora da meta após 2 semanas de dieta e exercício?" as "glicemias fora da meta após 2 semanas de dieta",
          yes if glicemia fora da meta and nothing says glicemias na meta
            and (duration(dieta ever) >= 2 semanas or duration(mudança de estilo de vida ever) >= 2 semanas),
          no if (glicemias na meta and nothing says glicemia fora da meta) or duration(dieta) < 2 semanas
            or duration(mudança de estilo de vida) < 2 semanas)
        or ask("A circunferência abdominal fetal está no percentil 75 ou acima, entre 29 e 33 semanas?" as "abdome fetal no percentil 75 ou acima",
          yes if (circunferência abdominal fetal >= 75 or circunferência abdominal fetal with percentil de 75 ou mais)
            and gestação >= 29 semanas,
          no if circunferência abdominal fetal < 75 or gestação < 29 semanas))
      open if (gestação or diabetes gestacional) and nothing says glicemias na meta
    explanatory: [6, 24, 28, 95, 120, 140]
    met: DMG, faz dieta há 3 semanas, glicemias acima da meta
    unmet: Gestante de 26 semanas, DMG, glicemias dentro da meta
  type 2 diabetes on full insulin:
    digest: "f4897f0a6b68a342"
    rule: >-
      $type_2 and listed insulina basal and listed insulina prandial
      and (HbA1c > 8 or (idade < 65 and HbA1c > 7,0))
      open if insulina or nothing says medicamento
    met: ["58 anos, DM2, NPH e insulina regular, HbA1c 7,4", "70 anos, DM2, basal-bolus, HbA1c 8,3"]
    unmet: ["70 anos, DM2, basal-bolus, HbA1c 7,8", "58 anos, DM2, só metformina, HbA1c 10"]
  type 2 diabetes on basal insulin, with a complication:
    digest: "f25ac7323438e8e4"
    rule: >-
      $type_2 and listed insulina basal and HbA1c > 9,0
      and ask("Tem pé diabético, infarto ou AVC, retinopatia proliferativa ou neuropatia de difícil controle?" as "complicação do diabetes",
        yes if $complication, no if $clear_of_complications and nothing says $complication)
      open if insulina and nothing says insulina prandial
    met: DM2, usa NPH, HbA1c 9,7, retinopatia proliferativa
    unmet: ["DM2, usa NPH, HbA1c 8,7, retinopatia proliferativa", "DM2, usa NPH, HbA1c 9,7, sem complicações"]
  candidate for metabolic surgery:
    digest: "ec11606b3eca12eb"
    rule: >-
      $type_2 and idade from 30 to 70 and IMC from 30 to 34,9
      and duration(diabetes) < 10 anos and duration(diabetes) >= 2 anos
      and ask("Quer avaliar cirurgia metabólica, após 2 anos de dieta e remédios sem controle?" as "2 anos de tratamento sem controle",
        yes if (planned cirurgia bariátrica or indicação cirúrgica or pedido de avaliação cirúrgica do diabetes)
          and (sem melhora or glicemia fora da meta or HbA1c > 7) and antidiabético ever
          and (mudança de estilo de vida ever or dieta ever or acompanhamento nutricional ever),
        no if HbA1c <= 7)
      and ask("Está sem contraindicação à cirurgia?" as "ausência de contraindicação", yes if sem contraindicação cirúrgica)
      open if planned cirurgia bariátrica or pedido de avaliação cirúrgica do diabetes
    met: >-
      48 anos, DM2 há 6 anos, IMC 33, HbA1c 9 com metformina e dieta. Candidata a cirurgia metabólica,
      sem contraindicações
    unmet: 48 anos, DM2 há 12 anos, IMC 33. Candidata a cirurgia metabólica
  diabetes after metabolic surgery:
    digest: "16f678cd2bda693d"
    rule: >-
      diabetes ever and ask("Já fez cirurgia metabólica?" as "cirurgia metabólica prévia",
        yes if $operated and nothing says (pedido de avaliação cirúrgica do diabetes or planned cirurgia bariátrica),
        no if not $operated)
      open if $operated
    explanatory: [2]
    met: DM2, fez cirurgia metabólica em 2024
    unmet: DM2, nunca fez bariátrica

  thyroid cancer in pregnancy:
    digest: "37dcdb204cfbd037"
    rule: gestação and câncer de tireoide ever open if gestação
    met: Gestante de 12 semanas, teve carcinoma papilífero
    unmet: Homem com carcinoma papilífero
  nodule with a low TSH:
    digest: "42546c91fe4f8338"
    condition: "e7ae5badd7a45f8c"
    rule: >-
      ask("O TSH está baixo?" as "TSH baixo", yes if TSH < 0,35 or TSH suprimido or bócio tóxico, no if $normal_tsh)
      open if TSH < 0,45 or suspected hipertireoidismo
    met: Nódulo de tireoide, TSH 0,08
    unmet: Nódulo de tireoide, TSH 1,7
  nodule to be punctured:
    digest: "8e42bccc6bb6b23f"
    condition: "e7ae5badd7a45f8c"
    rule: >-
      ask("Cabe PAAF: sólido hipoecoico de 1 cm ou mais, outro sólido de 1,5 cm, qualquer um de 2 cm, ou menor com alto risco?" as "indicação de PAAF pelo tamanho e pelo aspecto",
        yes if $needs_puncture,
        no if nothing says ($needs_puncture or $small_nodule_risk
            or any tamanho da lesão with (hipoecoico or isoecoico or componente sólido) >= 1) and (not any nódulo about endocrinologia >= 1 cm or cístico puro
          or (not any nódulo about endocrinologia >= 1,5 cm and nothing says (hipoecoico and componente sólido and nothing says $mixed)
            and (isoecoico or hiperecoico or $mixed or espongiforme))
          or ((not any nódulo about endocrinologia >= 2 cm or not any espongiforme >= 2 cm) and (espongiforme or ($mixed and nothing says $worrying)))))
      open if nódulo or cisto or espongiforme or bócio or classificação TI-RADS or hipoecoico or isoecoico
    met: ["Nódulo sólido hipoecoico de 1,1 cm", "Nódulo misto de 2,2 cm"]
    unmet:
      - Nódulo sólido isoecoico de 1,4 cm
      - Nódulo sólido hipoecoico de 7 mm
      - Nódulo espongiforme de 1,8 cm
      - Nódulo de tireoide sólido de 0,8 cm. Nódulo de mama de 2,3 cm
  nodule that looks malignant:
    digest: "d4262aba32934c4c"
    condition: "e7ae5badd7a45f8c"
    rule: >-
      ask("Há sinais de malignidade no nódulo, ou PAAF compatível com neoplasia?" as "suspeita de malignidade",
        yes if $cancer_cells or ((nódulo or massa cervical) and $malignant_signs),
        no if nothing says ($cancer_cells or endurecido ou fixo or crescimento rápido or disfonia or linfonodo cervical aumentado)
          and (denied sintoma or denied disfonia or classificação de Bethesda = 2 or citologia benigna))
      open if endurecido ou fixo or crescimento rápido or disfonia or linfonodo cervical aumentado
        or classificação de Bethesda = 3 or suspected câncer de tireoide
    met: [PAAF Bethesda V, "Nódulo de tireoide endurecido, com rouquidão"]
    unmet: PAAF Bethesda II, assintomática
  multinodular goitre that presses:
    digest: "10a39b3e8ac6620f"
    condition: "e7ae5badd7a45f8c"
    rule: >-
      ask("O bócio é multinodular?" as "bócio multinodular", yes if bócio multinodular, no if lesão única)
      and ask("Há sintomas compressivos ou suspeita de malignidade?" as "sintomas compressivos ou suspeita de malignidade", yes if $pressing or $malignant_signs,
        no if nothing says $pressing and (denied sintoma or denied disfagia or denied sintomas compressivos))
      open if bócio
    met: Bócio multinodular com disfagia
    unmet: Bócio multinodular, sem sintomas compressivos

  hyperthyroidism:
    digest: "bed23514ae460fc1"
    condition: "ec91f5d95319855d"
    rule: >-
      ask("Tem diagnóstico ou forte suspeita de hipertireoidismo?" as "diagnóstico ou forte suspeita de hipertireoidismo",
        yes if antitireoidiano or (hipertireoidismo ever and nothing says ($normal_tsh or levotiroxina))
          or (nothing says levotiroxina and (TSH < 0,1 or TSH suprimido) and (T4 livre > 1,8 or T4 livre elevado
            or suspected hipertireoidismo or $thyrotoxic_signs))
          or (suspected hipertireoidismo and $thyrotoxic_signs and nothing says $normal_tsh),
        no if ($normal_tsh or (hipotireoidismo and levotiroxina)) and nothing says (hipertireoidismo ever or antitireoidiano ever))
      open if suspected hipertireoidismo or TSH < 0,45 or $thyrotoxic_signs
    met: ["TSH 0,01 e T4L 3,1", Doença de Graves em uso de metimazol]
    unmet: Tremor e ansiedade, TSH 1,9

  hypothyroidism in pregnancy:
    digest: "8b2c38694da9e1cc"
    rule: >-
      gestação and (TSH >= 10 or (TSH >= 2,5 and listed levotiroxina
        and ask("A dose de levotiroxina está adequada?" as "dose adequada de levotiroxina",
          yes if dose adequada or levotiroxina >= 1,6 mcg/kg, no if má adesão)))
      open if gestação
    met: ["Gestante, TSH 12", "Gestante, TSH 4,1 com levotiroxina em dose adequada"]
    unmet: Gestante, TSH 1,9, usa levotiroxina
  high dose of levothyroxine:
    digest: "d14cbd4eedc9db88"
    rule: >-
      levotiroxina > 2,5 mcg/kg
      and ask("A adesão foi avaliada, e é boa?" as "boa adesão", yes if adesão and nothing says má adesão, no if má adesão)
      and ask("Remédios e doenças que alteram a absorção foram avaliados?" as "interferentes avaliados",
        yes if interferentes avaliados or denied interferentes avaliados or denied medicamento)
      open if levotiroxina and nothing says levotiroxina <= 100 mcg
    met: Peso 60 kg, levotiroxina 175 mcg, boa adesão, sem interferentes
    unmet: Peso 80 kg, levotiroxina 175 mcg, boa adesão, sem interferentes
  central hypothyroidism:
    digest: "75aaccb0c97a2372"
    rule: >-
      ask("O T4 livre está baixo, com TSH normal ou baixo?" as "T4 livre baixo com TSH normal ou baixo",
        yes if (suspected hipotireoidismo central and nothing says TSH > 10)
          or ((T4 livre < 0,7 or T4 livre baixo) and (TSH <= 4,5 or TSH na faixa normal or TSH suprimido)
            and nothing says antitireoidiano),
        no if nothing says suspected hipotireoidismo central and (TSH > 5 or TSH elevado or T4 livre >= 0,9))
      open if T4 livre < 0,9 or T4 livre baixo
    met: TSH 1,1 e T4 livre 0,5
    unmet: TSH 14 e T4 livre 0,5

  class II obesity with a comorbidity:
    digest: "2ad857ba897c1b4d"
    rule: >-
      IMC from 35 to 39,9
      and ask("Tem diabetes, hipertensão, artrose, evento cardiovascular, câncer ou apneia confirmada?" as "comorbidade",
        yes if $obesity_illness,
        no if nothing says ($obesity_illness or suspected apneia do sono) and not hipertensão and not diabetes tipo 2)
      open if obesidade or IMC >= 35 or peso > 70
    met: IMC 36,4, hipertensa
    unmet:
      - IMC 34,6, hipertensa
      - IMC 37, nega comorbidades
      - IMC 37, sem HAS, sem diabetes. Ca e PTH normais
  class III obesity:
    digest: "ceb2a1afbb44c47e"
    rule: IMC >= 40 open if obesidade or peso > 70
    met: Peso 128 kg, altura 1,65
    unmet: IMC 39,2
    open: Obesa, 112 kg
  obesity from an endocrine cause:
    digest: "2aa30f31745dd660"
    rule: >-
      ask("Suspeita de causa endócrina para a obesidade?" as "suspeita de causa endócrina",
        yes if de causa endócrina or suspected síndrome de Cushing or suspected acromegalia
          or 2 of (estrias violáceas, fácies cushingoide, gibosidade, equimoses, fraqueza muscular),
        no if denied de causa endócrina or (denied síndrome de Cushing and nothing says (TSH > 10 or suspected hipotireoidismo)))
      open if sinais de hipercortisolismo or crescimento de extremidades or TSH > 10 or TSH elevado
        or (suspected hipotireoidismo and nothing says hipotireoidismo)
    met: Obesidade, suspeita de Cushing
    unmet: Obesidade, sem estigmas de Cushing
  after bariatric surgery:
    digest: "6f26037fdc0c0268"
    rule: since(cirurgia bariátrica) >= 18 meses open if $operated
    met: Fez bariátrica há 3 anos
    unmet: Fez bariátrica há 10 meses

  hyperparathyroidism:
    digest: "8e851f4e3d012f6e"
    rule: >-
      ask("Tem hiperparatireoidismo?" as "hiperparatireoidismo",
        yes if hiperparatireoidismo or ((cálcio > 10,5 or hipercalcemia) and (PTH > 65 or PTH elevado)),
        no if nothing says hiperparatireoidismo and (denied hiperparatireoidismo or (PTH <= 65 and cálcio <= 10,2)))
      open if suspected hiperparatireoidismo or cálcio > 10,5 or hipercalcemia or PTH > 88 or PTH elevado
    met: Cálcio 11,3 e PTH 140
    unmet: Cálcio 9,3 e PTH 40
  hypoparathyroidism:
    digest: "354e3c2759f68cb9"
    rule: >-
      ask("Tem hipoparatireoidismo?" as "hipoparatireoidismo",
        yes if hipoparatireoidismo or ((cálcio < 8,5 or hipocalcemia) and PTH < 15),
        no if nothing says hipoparatireoidismo and (denied hipoparatireoidismo or (PTH >= 15 and cálcio >= 8,5)))
      open if suspected hipoparatireoidismo or cálcio < 8,5 or hipocalcemia or PTH < 12
    met: Cálcio 7,4 e PTH 6
    unmet: Cálcio 9,3 e PTH 40
  secondary osteoporosis:
    digest: "d1d4293ba2fa66f3"
    rule: >-
      ask("Tem osteoporose?" as "osteoporose", yes if $thin_bones, no if osteopenia and nothing says $thin_bones)
      and ask("A osteoporose tem causa secundária?" as "causa secundária", yes if $bone_cause and nothing says outras causas afastadas,
        no if denied de causa secundária or outras causas afastadas or de causa primária)
      open if $thin_bones and ($bone_doubt or suspected osteoporose secundária or idade < 50)
    explanatory: [4]
    met: Osteoporose, usa prednisona há 4 anos
    unmet: Osteoporose, sem causa secundária
  osteoporosis that resists treatment:
    digest: "e90984281434e41a"
    rule: >-
      ask("Tem osteoporose?" as "osteoporose", yes if $thin_bones, no if osteopenia and nothing says $thin_bones)
      and ask("A massa óssea caiu de forma significativa, apesar do tratamento correto?" as "perda óssea apesar do tratamento",
        yes if antiosteoporótico ever and perda óssea em tratamento
          and nothing says (má adesão or massa óssea mantida or duration(antiosteoporótico ever) < 1 ano),
        no if má adesão or nunca tratado or (massa óssea mantida and nothing says perda óssea em tratamento)
          or duration(antiosteoporótico) < 6 meses)
      open if $thin_bones and (antiosteoporótico ever or sem melhora or fratura nova)
    met: Osteoporose, alendronato há 3 anos, com piora da densitometria
    unmet: Osteoporose, alendronato há 3 anos, densitometria estável
  osteoporosis in a man:
    digest: "b9df6a34148dddd5"
    rule: >-
      sexo masculino and ask("Tem osteoporose?" as "osteoporose", yes if $thin_bones, no if osteopenia and nothing says $thin_bones)
      and ask("A osteoporose é primária?" as "osteoporose primária",
        yes if de causa primária or outras causas afastadas or nothing says ($bone_cause or $bone_doubt),
        no if $bone_cause and nothing says outras causas afastadas)
      open if sexo masculino
    met: Homem de 70 anos com osteoporose
    unmet: Mulher de 70 anos com osteoporose

  pituitary adenoma or dysfunction:
    digest: "54e185eb575566e9"
    condition: "5750a4d461b5b87d"
    rule: >-
      ask("Tem adenoma com repercussão, ou falta ou excesso de hormônio da hipófise?" as "adenoma com repercussão ou disfunção da hipófise",
        yes if prolactinoma or acromegalia or hipopituitarismo or hipotireoidismo central or deficiência de GH
          or (adenoma de hipófise and ($secreting or alteração do campo visual or amenorreia or galactorreia)))
      open if nothing says $silent and (suspected doença da hipófise or $secreting)
    met: Macroprolactinoma em uso de cabergolina
    open: Suspeita de acromegalia
  signs of a pituitary tumour:
    digest: "af0cc53f1463ecee"
    rule: >-
      ask("Há sinais de tumor de hipófise ou de diabetes insípido?" as "sinais de tumor de hipófise ou de diabetes insípido",
        yes if hemianopsia bitemporal or suspected diabetes insípido
          or (poliúria and polidipsia and (glicemia sem alteração or glicemia < 100) and nothing says diabetes)
          or (nothing says (gestação or amamentação or antipsicótico)
            and 3 of (alteração do campo visual * 2, galactorreia * 2, estrias violáceas * 2, cefaleia, amenorreia,
              redução da libido, ganho de peso, adenoma de hipófise)),
        no if nothing says $pituitary_signs and (denied sintoma or (denied cefaleia and denied galactorreia)))
      open if alteração do campo visual or amenorreia or galactorreia or redução da libido or estrias violáceas
        or poliúria or (cefaleia and adenoma de hipófise)
    met: Amenorreia e galactorreia há 6 meses
    unmet: Nega cefaleia e galactorreia
  large incidental pituitary tumour:
    digest: "6199166ebe3ad429"
    rule: >-
      ask("O tumor de hipófise mede mais de 2 cm?" as "tumor acima de 2 cm",
        yes if any adenoma de hipófise > 2 cm or ($pituitary_unmeasured and (tamanho da lesão > 2 or nódulo with adenoma de hipófise > 2)),
        no if microadenoma or not any adenoma de hipófise > 2 cm or ($pituitary_unmeasured and (tamanho da lesão <= 2 or nódulo with adenoma de hipófise <= 2)))
      and $silent_tumour
      open if adenoma de hipófise
    met: RM com adenoma de hipófise de 23 mm. Assintomático
    unmet: RM com adenoma de hipófise de 12 mm. Assintomático
  small incidental pituitary tumour:
    digest: "7f27fff26a5a11e0"
    rule: >-
      ask("O tumor de hipófise mede menos de 2 cm?" as "tumor abaixo de 2 cm",
        yes if adenoma de hipófise < 2 cm or microadenoma or ($pituitary_unmeasured and (tamanho da lesão < 2 or nódulo with adenoma de hipófise < 2)),
        no if adenoma de hipófise >= 2 cm or ($pituitary_unmeasured and (tamanho da lesão >= 2 or nódulo with adenoma de hipófise >= 2)))
      and $silent_tumour
      open if adenoma de hipófise
    met: RM com adenoma de hipófise de 12 mm. Assintomático
    unmet: RM com adenoma de hipófise de 23 mm. Assintomático

  large or malignant adrenal tumour:
    digest: "4f25351280fa99c0"
    rule: >-
      ask("O tumor adrenal mede mais de 4 cm, ou é câncer?" as "tumor acima de 4 cm ou câncer adrenal",
        yes if any tumor adrenal > 4 cm or carcinoma adrenal or ($adrenal_unmeasured and tamanho da lesão > 4),
        no if (not any tumor adrenal > 4 cm or ($adrenal_unmeasured and tamanho da lesão <= 4))
          and nothing says suspected carcinoma adrenal)
      open if suspected tumor adrenal or adrenal with (nódulo or neoplasia or achado incidental)
    met: TC com massa adrenal de 4,6 cm
    unmet: TC com nódulo adrenal de 3,6 cm
  small adrenal tumour with signs:
    digest: "2b18f223a2181d65"
    rule: >-
      ask("O tumor adrenal mede menos de 4 cm?" as "tumor abaixo de 4 cm",
        yes if tumor adrenal < 4 cm or ($adrenal_unmeasured and tamanho da lesão < 4), no if tumor adrenal >= 4 cm)
      and ask("Há sinais de excesso hormonal, sódio ou potássio alterados, ou hipertensão refratária?" as "repercussão clínica",
        yes if $adrenal_signs,
        no if nothing says ($adrenal_signs or sinais de hipercortisolismo or pressão não controlada)
          and (denied sintoma or denied hirsutismo or (normotenso and potássio from 3,5 to 5,5)
            or (achado incidental and exames sem alterações)))
      open if tumor adrenal
    met: Nódulo adrenal de 2,5 cm, com hirsutismo
    unmet: Nódulo adrenal de 2,5 cm, assintomático

  gender-affirming care:
    digest: "eb164516a6917566"
    rule: >-
      idade >= 18 and incongruência de gênero
      and ask("Busca hormonização ou outra mudança corporal?" as "busca de mudança corporal",
        yes if busca mudança corporal and nothing says não quer mudança corporal, no if não quer mudança corporal)
      open if suspected incongruência de gênero or identidade de gênero
    met: Mulher trans, 24 anos, quer iniciar hormonização
    unmet: ["Mulher trans, 17 anos, quer iniciar hormonização", "Homem trans, 24 anos, não quer hormônio"]

  # The wording joins its two limits with neither "and" nor "or", so one alone is left to the doctor.
  very high lipids:
    digest: "fe4751ef1107296b"
    rule: >-
      (LDL > 190 or triglicerídeos > 500)
      and ask("A nota não diz se basta o LDL ou os triglicerídeos. Encaminha com só um deles acima?" as "lipídios muito elevados",
        yes if LDL > 190 and triglicerídeos > 500)
      open if dislipidemia or perfil lipídico
    met: LDL 210, TG 620
    unmet: LDL 185, TG 480
    open: LDL 230, TG 150

  diabetes technology:
    digest: "e5ffa47c316c1dd7"
    condition: "7e31167eadd422b8"
    rule: >-
      ask("O pedido é de análogo de insulina, bomba de insulina ou sensor de glicose?" as "análogo, bomba ou sensor",
        yes if análogo de insulina or planned análogo de insulina or tecnologia em diabetes or planned tecnologia em diabetes)
      open if diabetes
    met: DM1, solicito sensor de glicose
    open: DM1, quer entrar no programa
