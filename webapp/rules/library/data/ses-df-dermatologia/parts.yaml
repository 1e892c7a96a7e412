# SES-DF, dermatology (technical note 22/2018).

parts:
  # In a list of exams, "CA" is calcium and "HIV" is the test.
  cancer: neoplasia without exame laboratorial
  hiv: infecção pelo HIV without (exame laboratorial or exames sem alterações) or antirretroviral or CD4
  no_better: sem melhora about dermatologia
  responded: boa resposta about dermatologia and nothing says $no_better
  untreated: nunca tratado and nothing says $no_better
  failed: $no_better and nothing says (má adesão or nunca tratado)
  not_failed: $untreated or $responded or má adesão
  immunosuppressed: >-
    imunossupressão or $hiv or imunodeficiência or transplante ever or quimioterapia within 3 meses
    or azatioprina or ciclosporina or micofenolato or imunobiológico or metotrexato or prednisona >= 20 mg
  immunocompetent: >-
    nothing says $immunosuppressed
    and (imunocompetência or denied imunossupressão or denied comorbidade or denied infecção pelo HIV)
  weak_immunity: ask("É imunossuprimido?" as "imunossupressão", yes if $immunosuppressed, no if $immunocompetent)
  acne_drug: antiacneico ever or antibiótico ever or contraceptivo hormonal ever
  acne_4_months: >-
    duration(antiacneico ever) >= 4 meses or duration(antibiótico ever) >= 4 meses
    or duration(tratamento ever) >= 4 meses
  acne_timed: >-
    duration(antiacneico ever) known or duration(tratamento ever) known
    or (duration(antibiótico ever) known and nothing says antiacneico ever)
  mild_acne: acne with leve without moderado or acne <= 1 or (poucas espinhas and nothing says (moderado or nódulo))
  warning_signs: >-
    2 of (lesão assimétrica na forma about dermatologia, de limites irregulares about dermatologia,
      com mais de uma cor, mudança na lesão about dermatologia, sangra ao toque about dermatologia)
  one_sign: >-
    lesão assimétrica na forma about dermatologia or de limites irregulares about dermatologia
    or com mais de uma cor or mudança na lesão about dermatologia or sangra ao toque about dermatologia
  mole: nevo ever or lesão pigmentada or lesão pigmentada suspeita or lesão elementar or suspected melanoma
  proven: biópsia about dermatologia or índice de Breslow
  old_melanoma: past melanoma or melanoma ever with já retirado or since(melanoma) > 1 ano
  old_carcinoma: past câncer de pele não melanoma or câncer de pele não melanoma ever with já retirado
  wide: >-
    (extenso about dermatologia or superfície corporal acometida >= 30 or eritrodermia) and nothing says superfície corporal acometida < 10
  severe_eczema: >-
    ask("O quadro é grave e extenso, ou causa prejuízo funcional grave?" as "quadro grave e extenso ou prejuízo funcional grave",
      yes if (prejuízo funcional grave about dermatologia and nothing says função preservada)
        or ((grave about dermatologia or SCORAD > 50) and $wide),
      no if nothing says (prejuízo funcional grave about dermatologia or grave about dermatologia or $wide)
        and (função preservada or denied prejuízo funcional or denied prejuízo funcional grave
          or (nothing says prejuízo funcional and (leve or de pequena extensão or superfície corporal acometida < 10))))
  seems_severe: >-
    grave about dermatologia or extenso about dermatologia or prejuízo funcional about dermatologia
    or prejuízo funcional grave about dermatologia or superfície corporal acometida >= 10
  atopic: >-
    ask("É dermatite atópica?" as "dermatite atópica",
      yes if suspected dermatite atópica ever or SCORAD or ((atopia or flexuras or (liquenificação and (asma or rinite)))
        and nothing says (dermatite de contato or psoríase)))
  eczema: ask("É um eczema?" as "eczema", yes if suspected eczema ever)
  atopy_month: >-
    duration(corticoide ever) >= 1 mês or duration(emoliente ever) >= 1 mês
    or duration(anti-histamínico ever) >= 1 mês or duration(tratamento ever) >= 1 mês
  atopy_timed: >-
    duration(corticoide ever) known or duration(emoliente ever) known
    or duration(anti-histamínico ever) known or duration(tratamento ever) known
  topical_2_months: >-
    duration(corticoide ever) >= 2 meses or duration(antipsoriásico ever) >= 2 meses
    or duration(tratamento ever) >= 2 meses or duration(corticoide ever) >= 8 semanas
    or duration(antipsoriásico ever) >= 8 semanas
  topical_timed: >-
    duration(corticoide ever) known or duration(antipsoriásico ever) known or duration(tratamento ever) known
  superficial_mycosis: >-
    suspected dermatofitose or suspected pitiríase versicolor or suspected candidíase cutânea
    or suspected candidíase oral or (suspected micose and nothing says (suspected onicomicose or unha or suspected micose profunda))
  oral_antifungal: antifúngico sistêmico ever or terbinafina ever
  nail_trouble: erisipela ever or celulite infecciosa ever or unha dolorosa or outra doença da unha
  patches: falha em placa or suspected alopecia areata
  hair_trigger: >-
    anemia or ferropenia or ferritina < 15 or hemoglobina < 11,5 or deficiência de B12 or hipovitaminose D
    or gestação or puerpério ever or cirurgia within 1 ano or perda de peso or estresse ou dieta restritiva
    or dermatite seborreica or dermatofitose or TSH > 10 or TSH < 0,1 or $cancer or quimioterapia
    or captopril or anticoagulante or lítio or sertralina or fluoxetina or escitalopram or citalopram or paroxetina
  hair_doubt: doença da tireoide or past contraceptivo hormonal
  itch_cause: >-
    prurido nos contatos or family prurido or escabiose or cirrose or colestase or icterícia or hepatopatia crônica
    or doença renal crônica or $hiv or $cancer or hipertireoidismo or TSH > 10 or TSH < 0,1
    or febre or perda de peso or sudorese noturna
  itch_doubt: doença da tireoide or transtorno mental or doença do fígado or medicamento novo
  wart_care: ceratolítico ever or crioterapia ever or cauterização ever or ácido tricloroacético ever or imiquimode ever or podofilina ever or tratamento ever
  wart_1_month: >-
    duration(ceratolítico ever) >= 4 semanas or duration(crioterapia ever) >= 4 semanas
    or duration(ácido tricloroacético ever) >= 4 semanas or duration(imiquimode ever) >= 4 semanas
    or duration(tratamento ever) >= 1 mês
  wart_3_months: >-
    duration(ceratolítico ever) >= 12 semanas or duration(crioterapia ever) >= 12 semanas
    or duration(ácido tricloroacético ever) >= 12 semanas or duration(imiquimode ever) >= 12 semanas
    or duration(tratamento ever) >= 3 meses
  wart_timed: >-
    duration(ceratolítico ever) known or duration(crioterapia ever) known
    or duration(ácido tricloroacético ever) known or duration(imiquimode ever) known
    or duration(tratamento ever) known
