rules:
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
    met:
      - Eczema nas mãos. Usou clobetasol e hidratante por 2 meses, sem melhora
      - Eczema nas mãos. Usou clobetasol e hidratante por 2 meses e não controla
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
