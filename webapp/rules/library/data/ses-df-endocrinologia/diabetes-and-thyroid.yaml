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
      and ((idade < 65 and HbA1c > 7,0) or HbA1c > 8)
      open if insulina or nothing says medicamento
    met: ["58 anos, DM2, NPH e insulina regular, HbA1c 7,4", "70 anos, DM2, basal-bolus, HbA1c 8,3",
      "51 anos, DM2, NPH 20/10/10 + R 4/4/4, HbA1c 8"]
    unmet: ["70 anos, DM2, basal-bolus, HbA1c 7,8", "58 anos, DM2, só metformina, HbA1c 10", "Pré-diabetes"]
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
      ask("Tem nódulo com TSH baixo?" as "TSH baixo",
        yes if ((TSH < 0,35 or TSH suprimido) and nothing says levotiroxina) or bócio tóxico, no if $normal_tsh)
      open if TSH < 0,45 or suspected hipertireoidismo
    met: Nódulo de tireoide, TSH 0,08
    unmet: Nódulo de tireoide, TSH 1,7
    open: Tireoidectomia em 2021, usa levotiroxina, TSH 0,1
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
            or suspected hipertireoidismo or $thyrotoxic_signs or (perda de peso and (tremor or palpitação or taquicardia))))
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
      open if suspected gestação
    met:
      - Gestante, TSH 12
      - Gestante, TSH 4,1 com levotiroxina em dose adequada
      - 29 anos, 11 semanas, TSH 13, acima do alvo gestacional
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
