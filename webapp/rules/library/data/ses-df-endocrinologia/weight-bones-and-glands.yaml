rules:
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
      ask("Há tumor de hipófise de mais de 2 cm?" as "tumor acima de 2 cm",
        yes if any adenoma de hipófise > 2 cm or ($pituitary_unmeasured and (tamanho da lesão > 2 or nódulo with adenoma de hipófise > 2)),
        no if microadenoma or not any adenoma de hipófise > 2 cm or ($pituitary_unmeasured and (tamanho da lesão <= 2 or nódulo with adenoma de hipófise <= 2)))
      and $silent_tumour
      open if adenoma de hipófise
    met: RM com adenoma de hipófise de 23 mm. Assintomático
    unmet: RM com adenoma de hipófise de 12 mm. Assintomático
  small incidental pituitary tumour:
    digest: "7f27fff26a5a11e0"
    rule: >-
      ask("Há tumor de hipófise de menos de 2 cm?" as "tumor abaixo de 2 cm",
        yes if adenoma de hipófise < 2 cm or microadenoma or ($pituitary_unmeasured and (tamanho da lesão < 2 or nódulo with adenoma de hipófise < 2)),
        no if adenoma de hipófise >= 2 cm or ($pituitary_unmeasured and (tamanho da lesão >= 2 or nódulo with adenoma de hipófise >= 2)))
      and $silent_tumour
      open if adenoma de hipófise
    met: RM com adenoma de hipófise de 12 mm. Assintomático
    unmet: RM com adenoma de hipófise de 23 mm. Assintomático

  large or malignant adrenal tumour:
    digest: "4f25351280fa99c0"
    rule: >-
      ask("Há tumor adrenal de mais de 4 cm, ou câncer adrenal?" as "tumor acima de 4 cm ou câncer adrenal",
        yes if any tumor adrenal > 4 cm or carcinoma adrenal or ($adrenal_unmeasured and tamanho da lesão > 4),
        no if (not any tumor adrenal > 4 cm or ($adrenal_unmeasured and tamanho da lesão <= 4))
          and nothing says suspected carcinoma adrenal)
      open if suspected tumor adrenal or adrenal with (nódulo or neoplasia or achado incidental)
    met: TC com massa adrenal de 4,6 cm
    unmet: TC com nódulo adrenal de 3,6 cm
  small adrenal tumour with signs:
    digest: "2b18f223a2181d65"
    rule: >-
      ask("Há tumor adrenal de menos de 4 cm?" as "tumor abaixo de 4 cm",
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
      idade >= 18 and incongruência de gênero ever
      and ask("Busca hormonização ou outra mudança corporal?" as "busca de mudança corporal",
        yes if busca mudança corporal and nothing says não quer mudança corporal, no if não quer mudança corporal)
      open if suspected incongruência de gênero or identidade de gênero
    met: Mulher trans, 24 anos, quer iniciar hormonização
    unmet: ["Mulher trans, 17 anos, quer iniciar hormonização", "Homem trans, 24 anos, não quer hormônio"]

  # The wording joins its two limits with neither "and" nor "or", so one alone is left to the doctor.
  very high lipids:
    digest: "fe4751ef1107296b"
    rule: >-
      (LDL > 190 and $one_lipid_is_enough) or (triglicerídeos > 500 and $one_lipid_is_enough)
      open if dislipidemia or perfil lipídico
    met: LDL 210, TG 620
    unmet: LDL 185, TG 480
    open: LDL 230, TG 150

  diabetes technology:
    digest: "e5ffa47c316c1dd7"
    condition: "7e31167eadd422b8"
    rule: >-
      ask("O pedido é de análogo de insulina, bomba de insulina ou sensor de glicose?" as "análogo, bomba ou sensor",
        yes if análogo de insulina or planned análogo de insulina or tecnologia em diabetes or planned tecnologia em diabetes,
        no if diabetes tipo 2 and denied insulina
          and nothing says (tecnologia em diabetes or planned tecnologia em diabetes or planned análogo de insulina))
      open if diabetes
    met: DM1, solicito sensor de glicose
    open: DM1, quer entrar no programa
