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
    duration(antiacneico ever) known or duration(antibiótico ever) known
    or duration(tratamento ever) known
  mild_acne: acne with leve without moderado or acne <= 1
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
    or suspected candidíase oral or (suspected micose and nothing says (suspected onicomicose or suspected micose profunda))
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

rules:
  no means to treat:
    digest: "29a9e12ae4c02f8e"
    rule: >-
      ask("Faltam condições para tratar na unidade?" as "falta de condições para tratar", yes if sem condições de tratar na unidade)
      open if tratamento indisponível
    met: Não temos condições de tratar aqui
    open: Não temos crioterapia
    unknown: Verruga no dedo

  fulminant acne:
    digest: "010cb19d53bd0770"
    rule: >-
      ask("É acne fulminans, de início súbito, com febre e artralgia?" as "acne fulminans",
        yes if suspected acne fulminans or (acne and febre and artralgia and (nódulo or lesão ulcerada or súbito)),
        no if nothing says suspected acne fulminans and (denied febre or denied artralgia or denied nódulo or $mild_acne))
      open if febre or artralgia
    met: Acne com nódulos de início súbito, febre e artralgia
    unmet: Acne, sem febre
  conglobate acne:
    digest: "149fd41a7499c2f3"
    rule: >-
      ask("É acne conglobata, com nódulos, fístulas e cicatrizes?" as "acne conglobata",
        yes if suspected acne conglobata or acne = 4 or (nothing says hidradenite and trajetos fistulosos
          and (nódulo or cisto or abscesso or acne nodulocística) and cicatrizes),
        no if nothing says (suspected acne conglobata or trajetos fistulosos) and (denied trajetos fistulosos
          or denied nódulo or $mild_acne))
      open if nódulo or acne nodulocística or trajetos fistulosos or acne with grave
    met: Acne com nódulos, fístulas e cicatrizes no dorso
    unmet: Acne papulopustulosa, sem nódulos
  moderate acne that resists treatment:
    digest: "79a7bb11b86593fa"
    rule: >-
      ask("A acne é ao menos moderada?" as "acne ao menos moderada",
        yes if acne >= 2 or acne nodulocística or ((acne or comedões) and (moderado about dermatologia or acne with grave) and nothing says $mild_acne),
        no if $mild_acne)
      and ask("Prejudica a qualidade de vida?" as "prejuízo na qualidade de vida",
        yes if prejuízo na qualidade de vida about dermatologia or prejuízo funcional about dermatologia
          or isolamento social or DLQI > 5,
        no if denied prejuízo na qualidade de vida or denied prejuízo funcional)
      and ask("O tratamento otimizado, tópico e oral, falhou?" as "falha do tratamento otimizado",
        yes if $failed and (tratamento otimizado or (antiacneico ever and (antibiótico ever or contraceptivo hormonal ever))),
        no if $not_failed)
      and ask("Tratou por 4 meses ou mais?" as "tratamento por 4 meses ou mais", yes if $acne_4_months,
        no if nunca tratado or ($acne_timed and nothing says $acne_4_months))
      open if $acne_drug or $no_better or moderado or prejuízo na qualidade de vida
    met: Acne moderada, tem vergonha de sair. Usou doxiciclina e adapaleno por 5 meses, sem melhora
    unmet: Acne moderada, tem vergonha de sair. Usou doxiciclina e adapaleno por 2 meses, sem melhora

  melanoma on biopsy:
    digest: "193f68a42e89e011"
    rule: >-
      ask("A biópsia confirmou melanoma?" as "melanoma confirmado por biópsia",
        yes if melanoma and $proven and nothing says since(melanoma) > 1 ano,
        no if denied melanoma and nothing says suspected melanoma ever)
      open if suspected melanoma and (biópsia or planned biópsia)
    met: Biópsia de 12/2026 com melanoma, Breslow 0,9 mm
    unmet: Biópsia descartou melanoma
  suspicious mole:
    digest: "50969d9e3e37c203"
    rule: >-
      ask("A lesão é suspeita de melanoma (assimetria, bordas, cores, mais de 6 mm, mudança ou sangramento)?" as "lesão suspeita de melanoma",
        yes if nothing says (aspecto benigno or (melanoma and $proven)) and (($mole and $warning_signs)
          or (suspected melanoma and nothing says melanoma ever) or de aspecto suspeito
          or ($one_sign and (nevo ever > 6 mm or lesão pigmentada > 6 mm or ($mole and tamanho da lesão > 6 mm))
            and nothing says nevo congênito)),
        no if nothing says (suspected melanoma or $warning_signs) and (aspecto benigno
          or (nothing says $one_sign and (quadro inalterado or denied mudança na lesão
            or denied sangra ao toque or denied mudança de cor))))
      open if $one_sign or lesão pigmentada or lesão suspeita de pele or (nevo and nothing says nevo congênito)
    met: Pinta no braço que cresceu, com bordas irregulares
    unmet: Pinta no braço, simétrica, não mudou de cor
  giant birthmark:
    digest: "976d0b46dec9b472"
    rule: >-
      nevo congênito and ask("O nevo congênito mede mais de 20 cm?" as "nevo com mais de 20 cm",
        yes if any nevo > 20 cm or (nothing says any nevo known and tamanho da lesão > 20) or nevo congênito with gigante,
        no if any nevo <= 20 cm and nothing says (any nevo > 20 cm or gigante))
      open if nevo congênito
    met: Nevo congênito de 24 cm no dorso
    unmet: Nevo congênito de 18 cm no dorso
  several birthmarks:
    digest: "cc012b19b23c2620"
    rule: >-
      nevo congênito and ask("São 2 ou mais nevos congênitos com mais de 1,5 cm?" as "2 ou mais nevos com mais de 1,5 cm",
        yes if count(nevo > 1,5 cm) >= 2 or ((count(nevo congênito) >= 2 or mais de uma lesão)
          and any nevo > 1,5 cm and nothing says (any nevo <= 1,5 cm or any tamanho da lesão <= 1,5)),
        no if lesão única or not any nevo > 1,5 cm)
      open if mais de uma lesão or count(nevo congênito) >= 2 or count(nevo known) >= 2
    met: Dois nevos congênitos, de 3 cm e 2 cm
    unmet: Nevo congênito único de 4 cm
  high risk of melanoma:
    digest: "40e19d90604ae828"
    rule: >-
      ask("Tem parente de primeiro grau com melanoma, ou vários nevos displásicos de mais de 5 mm?" as "alto risco de melanoma",
        yes if family melanoma with parente de primeiro grau without parente distante
          or (suspected nevo displásico and (mais de uma lesão or quadro de nevos atípicos)),
        no if nothing says (suspected nevo displásico or mais de uma lesão) and (not family melanoma
          or (family melanoma with parente distante and nothing says family melanoma with parente de primeiro grau)))
      open if suspected nevo displásico or mais de uma lesão or family câncer de pele
    met: A irmã teve melanoma
    unmet: A tia teve melanoma
  past melanoma, not followed:
    digest: "e954ea090c7ee950"
    rule: >-
      ask("Já teve melanoma?" as "melanoma prévio", yes if $old_melanoma or (melanoma and sem acompanhamento), no if not melanoma ever)
      and ask("Está sem acompanhamento com dermatologista ou oncologista?" as "falta de acompanhamento", yes if sem acompanhamento,
        no if em acompanhamento especializado and nothing says sem acompanhamento)
      open if $old_melanoma
    met: Operou melanoma em 2021, está sem acompanhamento
    unmet: Operou melanoma em 2021, acompanha com oncologista

  carcinoma on biopsy:
    digest: "3af5d46b3255f3e4"
    rule: >-
      ask("A biópsia confirmou carcinoma basocelular ou espinocelular?" as "carcinoma confirmado por biópsia",
        yes if câncer de pele não melanoma and biópsia about dermatologia
          and nothing says ($old_carcinoma or since(biópsia) > 2 anos),
        no if denied câncer de pele não melanoma)
      open if biópsia and suspected câncer de pele ever
    met: Anatomopatológico de 12/2026 mostrou CEC
    unknown: Suspeita de CBC no nariz
  suspected carcinoma:
    digest: "7dc8302e02fc041a"
    rule: >-
      ask("Suspeita de CBC, de CEC ou de outro tumor de crescimento muito rápido?" as "suspeita de câncer de pele",
        yes if nothing says (biópsia or aspecto benigno) and (
          (suspected câncer de pele não melanoma and nothing says ($old_carcinoma and câncer de pele não melanoma ever))
          or suspected ceratoacantoma
          or (suspected neoplasia about dermatologia and nothing says neoplasia ever
            and (lesão ulcerada or ferida que não cicatriza))
          or (lesão perolada and (com telangiectasias or lesão ulcerada or sangra ao toque or ferida que não cicatriza))
          or (crescimento rápido and (nódulo or neoplasia or tumor de pele sem diagnóstico or lesão ulcerada))),
        no if nothing says (suspected câncer de pele or lesão perolada or lesão ulcerada or crescimento rápido or ferida que não cicatriza)
          and (aspecto benigno or denied lesão ulcerada or denied mudança na lesão or denied câncer de pele não melanoma))
      open if nothing says biópsia and ((suspected câncer de pele and nothing says $old_carcinoma) or lesão perolada or lesão ulcerada or crescimento rápido
        or ferida que não cicatriza or tumor de pele sem diagnóstico or sangra ao toque or nódulo)
    met: [Suspeita de CBC no nariz, Pápula perolada com telangiectasias na face]
    unmet: Ceratose actínica no antebraço, sem ulceração
  actinic keratosis, resistant or with weak immunity:
    digest: "8329ee5f92331ef4"
    rule: >-
      suspected ceratose actínica and ($weak_immunity
        or ask("As lesões persistem após o tratamento otimizado?" as "falha do tratamento otimizado",
          yes if $failed and (fluoruracila ever or imiquimode ever or crioterapia ever or cauterização ever
            or ácido tricloroacético ever or tratamento otimizado),
          no if $not_failed))
      open if suspected ceratose actínica and ($no_better or nothing says $not_failed)
    met: [Ceratoses actínicas em transplantado renal, "Ceratose actínica, fez Efurix, sem melhora"]
    unmet: Ceratose actínica, imunocompetente, nunca tratou

  severe atopic dermatitis:
    digest: "6fcf85f5b99b105f"
    rule: $atopic and $severe_eczema open if $seems_severe
    met: Dermatite atópica grave, em 60% do corpo
    unmet: Dermatite atópica leve, dorme bem
  resistant atopic dermatitis:
    digest: "de3cc6ac6a7e0da4"
    rule: >-
      $atopic
      and ask("Persiste mesmo com hidratante, corticoide e anti-histamínico contínuos?" as "falha do tratamento otimizado",
        yes if $failed and (tratamento otimizado or (emoliente ever and corticoide ever and anti-histamínico ever)),
        no if $not_failed)
      and ask("Tratou por 1 mês ou mais?" as "tratamento por 1 mês ou mais", yes if $atopy_month or duration(corticoide ever) >= 4 semanas,
        no if nunca tratado or ($atopy_timed and nothing says ($atopy_month or duration(corticoide ever) >= 4 semanas)))
      open if $no_better or melhora parcial
    met: Dermatite atópica. Hidratante, mometasona e hidroxizina por 6 semanas, sem melhora
    unmet: Dermatite atópica. Hidratante, mometasona e hidroxizina por 10 dias, sem melhora
  relapsing atopic dermatitis:
    digest: "a8b4797c07a737ae"
    rule: >-
      $atopic
      and ask("Teve 3 ou mais recidivas em 6 meses?" as "3 ou mais recidivas em 6 meses", yes if count(crise within 6 meses about dermatologia) >= 3,
        no if nothing says count(crise ever) >= 3 and (count(crise within 6 meses) < 3 or count(crise ever) < 3))
      and ask("Recidivou mesmo com o tratamento otimizado?" as "tratamento otimizado",
        yes if nothing says má adesão and (tratamento otimizado or (emoliente and corticoide ever)),
        no if má adesão or nunca tratado)
      open if em episódios repetidos about dermatologia or count(crise about dermatologia) >= 2 or recorrência
    met: Dermatite atópica. 4 crises nos últimos 6 meses, usando hidratante e desonida
    unmet: Dermatite atópica. 2 crises nos últimos 6 meses, usando hidratante e desonida

  severe eczema:
    digest: "30009e9783e70c01"
    rule: $eczema and $severe_eczema open if $seems_severe
    met: Dermatite de contato nas mãos, afastada do trabalho
    unmet:
      - Eczema leve no punho, trabalha normalmente
      - Eczema leve nas mãos, dorme bem. Afastado do trabalho por lombalgia
  resistant eczema:
    digest: "2bfc0a2cde4c36aa"
    rule: >-
      $eczema and ask("Persiste após o tratamento otimizado?" as "falha do tratamento otimizado",
        yes if $failed and (tratamento otimizado or (corticoide ever
          and (emoliente ever or xampu antisseborreico ever or cetoconazol ever or boa adesão or count(corticoide ever) >= 2)
          and nothing says duration(corticoide ever) < 2 semanas)),
        no if $not_failed)
      open if nothing says $not_failed
    met: Eczema nas mãos. Usou clobetasol e hidratante por 2 meses, sem melhora
    unmet: Eczema nas mãos, nunca tratou

  deep mycosis:
    digest: "801a20e1deae891d"
    rule: >-
      ask("Suspeita de micose subcutânea ou sistêmica?" as "suspeita de micose profunda",
        yes if suspected micose profunda or (nódulos em trajeto linfático and nódulo and arranhadura de gato),
        no if denied micose profunda)
      open if nódulos em trajeto linfático or arranhadura de gato or sinais de micose profunda
    met: Suspeita de esporotricose
    unknown: Pano branco nas costas
  superficial mycosis, wide or resistant:
    digest: "dcf2ca92790b3627"
    rule: >-
      ask("É candidíase, tinha ou pitiríase versicolor?" as "micose superficial", yes if $superficial_mycosis)
      and (($weak_immunity and ask("O quadro é extenso?" as "quadro extenso", yes if $wide, no if de pequena extensão))
        or ask("Persiste após antifúngico tópico e oral?" as "falha do tratamento otimizado",
          yes if $failed and (tratamento otimizado or $oral_antifungal), no if $not_failed))
      open if $superficial_mycosis and ($immunosuppressed or nothing says $not_failed)
    met: ["Tinea corporis extensa, tem HIV", "Pitiríase versicolor, usou cetoconazol e fluconazol, sem melhora"]
    unmet: Tinea corporis, imunocompetente, nunca tratou
  resistant nail mycosis:
    digest: "1584a35218f55bc0"
    rule: >-
      suspected onicomicose
      and ask("Persiste após antifúngico oral, pelo tempo indicado?" as "falha do tratamento otimizado",
        yes if $failed and (tratamento otimizado or $oral_antifungal) and nothing says duration(antifúngico ever) < 6 semanas,
        no if $not_failed)
      and ask("Há ao menos 1 destes: dor, erisipela ou celulite no mesmo membro, suspeita de outra doença da unha?" as "dor, infecção no membro ou outra doença da unha",
        yes if $nail_trouble and nothing says (queixa só estética and denied dor),
        no if (denied dor or denied unha dolorosa or queixa só estética) and nothing says $nail_trouble)
      open if suspected onicomicose
    met: Onicomicose com dor ao calçar. Terbinafina por 6 meses, sem melhora
    unmet: Onicomicose sem dor, queixa estética. Terbinafina por 6 meses, sem melhora

  resistant psoriasis:
    digest: "aa9d0e1688fdfba7"
    rule: >-
      ask("É psoríase, ou suspeita?" as "psoríase",
        yes if suspected psoríase or escamas prateadas or sinal de Auspitz
          or ((descamação or dermatose eritematodescamativa) and cotovelos e joelhos))
      and ask("Persiste após o tratamento tópico otimizado?" as "falha do tratamento tópico",
        yes if $failed and (corticoide ever or antipsoriásico ever or tratamento otimizado), no if $not_failed)
      and ask("Tratou por 2 meses ou mais?" as "tratamento por 2 meses ou mais", yes if $topical_2_months,
        no if nunca tratado or ($topical_timed and nothing says $topical_2_months))
      open if suspected psoríase or descamação
    met: Psoríase. Clobetasol e calcipotriol há 3 meses, sem resposta
    unmet:
      - Psoríase. Clobetasol e calcipotriol há 3 semanas, sem resposta
      - Psoríase controlada com clobetasol há 1 ano. Gonartrose sem melhora

  sudden bald patches:
    digest: "1d5e1b52ca6b723c"
    rule: >-
      ask("A queda é em placas bem delimitadas?" as "queda em placas", yes if $patches, no if nothing says $patches and (queda difusa or denied falha em placa))
      and ask("As placas surgiram de forma aguda?" as "início agudo",
        yes if súbito or surgimento recente or falha em placa within 3 meses or alopecia within 3 meses,
        no if nothing says súbito and duration(alopecia areata) > 1 ano)
      open if $patches
    met: Falha redonda no couro cabeludo há 2 semanas
    unmet: Queda de cabelo difusa
  lasting hair loss with no trigger:
    digest: "b19e4d01bdb3056b"
    rule: >-
      duration(alopecia) >= 6 meses
      and ask("Foram afastados anemia, carências, tireoide, parto, cirurgia, dieta, estresse e remédios?" as "ausência de fator desencadeante",
        yes if nothing says ($hair_trigger or $hair_doubt) and (causa não identificada or denied fator desencadeante
          or outras causas afastadas or ((exames sem alterações or (ferritina >= 30 and TSH from 0,4 to 4,5))
            and 2 of (denied medicamento, denied gestação, denied cirurgia, denied perda de peso,
              denied estresse ou dieta restritiva, denied comorbidade))),
        no if $hair_trigger)
      open if alopecia and nothing says $patches
    met: Queda de cabelo há 8 meses, sem fator desencadeante
    unmet: ["Queda de cabelo há 3 meses, sem fator desencadeante", "Queda de cabelo há 8 meses, ferritina 6"]

  resistant itch with no cause:
    digest: "e810a90ecf293ca4"
    rule: >-
      prurido
      and ask("Persiste mesmo com hidratante e anti-histamínico?" as "falha do tratamento otimizado",
        yes if $failed and (tratamento otimizado or (anti-histamínico ever and emoliente ever)), no if $not_failed)
      and ask("Foram afastados doenças de base, remédios, sintomas sistêmicos e coceira nos contatos?" as "prurido sem causa identificada",
        yes if nothing says ($itch_cause or $itch_doubt) and (causa não identificada or outras causas afastadas
          or 3 of (exames sem alterações, contatos sem prurido or family contatos sem prurido or not family prurido, denied medicamento, denied comorbidade,
            denied febre or denied perda de peso or denied sintoma sistêmico or denied sintomas B)),
        no if $itch_cause)
      open if prurido
    met: Prurido sem causa identificada. Hidratante e loratadina, sem melhora
    unmet: Prurido, a esposa também coça. Hidratante e loratadina, sem melhora

  warts or molluscum:
    digest: "88addded6cc0c16a"
    rule: >-
      ask("São verrugas virais ou molusco?" as "verrugas ou molusco", yes if suspected verruga or suspected molusco contagioso or pápulas umbilicadas)
      and (ask("Persistem após 3 meses ou mais de tratamento?" as "falha após 3 meses de tratamento", yes if $failed and $wart_3_months,
          no if $not_failed or ($wart_timed and nothing says $wart_3_months))
        or ask("Há lesões perto dos olhos?" as "lesões perioculares",
          yes if periocular about dermatologia, no if nothing says periocular about dermatologia)
        or ask("É imunossuprimido, e as lesões aumentam depressa ou persistem após 1 mês de tratamento?"
            as "imunossupressão com progressão rápida ou falha após 1 mês",
          yes if $immunosuppressed and (mais lesões em pouco tempo or ($failed and $wart_1_month)),
          no if $immunocompetent or (nothing says $immunosuppressed and idade < 12)
            or (nothing says mais lesões em pouco tempo and quadro inalterado
              and ($not_failed or ($wart_timed and nothing says $wart_1_month)))))
      open if $wart_care or $immunosuppressed or nothing says $not_failed
    met: ["Verrugas nas mãos. Ácido salicílico por 4 meses, sem melhora", Molusco na pálpebra]
    unmet:
      - Verrugas nas mãos, imunocompetente. Ácido salicílico por 5 semanas, sem melhora
      - Verrugas na mão, hígido, nunca tratou. Blefarite em pálpebra
