# TelessaúdeRS, adult orthopaedics. Its "optimised treatment" is drugs with exercise and physiotherapy.

parts:
  improved: regressão dos sintomas without (alívio com repouso or melhora parcial or melhora ao se movimentar)
  drug: >-
    analgésico ever or anti-inflamatório ever or relaxante muscular ever or amitriptilina ever or nortriptilina ever
    or gabapentina ever or pregabalina ever or duloxetina ever or infiltração articular ever
      or medicamento ever with fisioterapia
  physio: fisioterapia ever and nothing says fisioterapia incompleta
  no_physio: >-
    nothing says (fisioterapia ever or tratamento otimizado) and (sem fisioterapia or not fisioterapia ever
      or planned fisioterapia or nunca tratado)
  responded: (boa resposta or $improved) and nothing says (sem melhora or dor que não cede)
  failed: (sem melhora or dor que não cede) and nothing says (má adesão or boa resposta or $improved)
  not_failed: $responded or (nunca tratado and nothing says (sem melhora or fisioterapia ever))
  persists: ask("Os sintomas persistem apesar do tratamento?", yes if $failed, no if $not_failed)
  full_care: >-
    ($physio and ($drug or conservador))
    or (tratamento otimizado and nothing says (sem fisioterapia or not fisioterapia ever or planned fisioterapia
      or fisioterapia incompleta))
  optimised: ask("Tratou com medicação, exercícios e fisioterapia?", yes if $full_care, no if $no_physio)
  refractory: $optimised and $persists
  # A drug's period speaks for the physiotherapy named with it, unless that has a length of its own.
  shared_period: nothing says (duration(fisioterapia ever) > 0 dias or contado em sessões)
  timed: >-
    (duration(fisioterapia ever) > 0 dias and nothing says fisioterapia datada) or duration(tratamento ever) > 0 dias
  # "Fez fisioterapia há 7 meses" may say when, and not for how long.
  six_months: >-
    (duration(fisioterapia ever) >= 6 meses and nothing says fisioterapia datada)
      or duration(tratamento ever) >= 6 meses
    or (duration(medicamento ever with fisioterapia) >= 6 meses and $shared_period)
  six_weeks: >-
    (duration(fisioterapia ever) >= 6 semanas and nothing says fisioterapia datada)
      or duration(tratamento ever) >= 6 semanas
    or (duration(medicamento ever with fisioterapia) >= 6 semanas and $shared_period)
  new_for_months: >-
    duration(anything) < 6 meses and nothing says (duration(anything ever) >= 6 meses or de longa data)
  new_for_weeks: >-
    duration(dor) < 6 semanas and nothing says (duration(anything ever) >= 6 semanas or de longa data)
  for_6_months: >-
    ask("O tratamento durou 6 meses ou mais?", yes if $six_months,
      no if nothing says $six_months and (duration(tratamento ever) < 6 meses or $new_for_months
        or (duration(fisioterapia ever) < 6 meses
          and nothing says (fisioterapia datada or duration(medicamento ever with fisioterapia) >= 6 meses))))
  for_6_weeks: >-
    ask("O tratamento durou 6 semanas ou mais?", yes if $six_weeks,
      no if nothing says $six_weeks and ($timed or $new_for_weeks))
  refractory_6_months: $refractory and $for_6_months
  tried: fisioterapia ever or sem melhora or dor que não cede or tratamento otimizado or conservador
  inoperable: sem condição cirúrgica or denied indicação cirúrgica
  operable: indicação cirúrgica and nothing says $inoperable
  no_surgery: >-
    ask("A cirurgia está descartada, por falta de indicação ou de condição clínica?", yes if $inoperable,
      no if $operable)
  no_pain_clinic: ask("Falta serviço de dor crônica na rede?", yes if sem serviço de dor)
  no_scan: ask("É impossível pedir ressonância ou tomografia pela unidade?", yes if sem acesso a ressonância)
  work_link: (nexo com o trabalho or suspected doença ocupacional) and nothing says sem nexo com o trabalho
  work: >-
    ask("Suspeita de relação com o trabalho?", yes if $work_link,
      no if sem nexo com o trabalho or denied nexo com o trabalho)
  work_hint: $work_link or esforço repetitivo
  brief: duration(anything) <= 3 meses and nothing says (duration(anything) > 3 meses or de longa data)
  limited: prejuízo funcional or prejuízo funcional grave or dependência nas atividades diárias
  unlimited: nothing says $limited and (função preservada or denied prejuízo funcional)
  disabled: >-
    ask("Há prejuízo importante nas atividades do dia a dia?",
      yes if (prejuízo funcional grave or dependência nas atividades diárias)
        and nothing says (função preservada or dor with leve or acidente vascular cerebral ever or demência
          or parkinsonismo),
      no if $unlimited or (nothing says $limited and ($responded or denied prejuízo funcional grave)))
  surgical_arthrosis: $refractory_6_months or $disabled
  knee_arthrosis: >-
    gonartrose or osteoartrite with (joelho or dor no joelho) or (osteoartrite and dor no joelho
      and nothing says (problema de coluna or coxartrose or artrose das mãos))
  hip_arthrosis: >-
    coxartrose or osteoartrite with (quadril or dor no quadril) or (osteoartrite and dor no quadril
      and nothing says (problema de coluna or gonartrose or artrose das mãos))
  shoulder_arthrosis: >-
    osteoartrite with (ombro or dor no ombro) without (gonartrose or coxartrose or artrose das mãos
      or artrose acromioclavicular)

  fresh_trauma: trauma within 7 dias or trauma grave within 7 dias or entorse within 7 dias
  old_injury: >-
    consolidado or avaliado na emergência or imobilização ever or since(fratura) > 1 mês or since(trauma) > 1 mês
  doubted_fracture: suspected fratura and nothing says (fratura ever or denied trauma or duration(dor) >= 1 mês)
  fresh_fracture: >-
    nothing says ($old_injury or denied fratura) and ($doubted_fracture or suspected fratura within 7 dias
      or ($fresh_trauma and (fratura or deformidade visível or encurtamento e rotação externa)))
  fresh_dislocation: >-
    nothing says ($old_injury or denied luxação) and (suspected luxação within 2 dias
      or ($fresh_trauma and suspected luxação and nothing says luxações repetidas ever))
  no_fracture: nothing says suspected fratura and (denied fratura or denied trauma)
  injury_hint: nothing says $old_injury and ($fresh_trauma or $doubted_fracture or (trauma and impotência funcional))
  broken: >-
    ask("Suspeita de fratura ou luxação aguda?", yes if $fresh_fracture or $fresh_dislocation,
      no if $no_fracture and nothing says suspected luxação)
  inflammatory_arthritis: >-
    ask("Suspeita de artrite inflamatória, como a reumatoide ou a psoriásica?",
      yes if suspected artrite reumatoide or suspected artrite psoriásica or suspected espondiloartrite
        or ((artrite or edema articular) and (rigidez matinal > 30 minutos or dactilite or teste do aperto)
          and nothing says suspected artrite gotosa),
      no if nothing says (suspected artrite or dactilite or rigidez matinal > 30 minutos)
        and (denied artrite or denied rigidez matinal or rigidez matinal < 30 minutos))
  arthritis_hint: >-
    suspected artrite or dactilite or rigidez matinal > 30 minutos or teste do aperto or (psoríase and artralgia)

  back: ask("Tem dor lombar?", yes if lombalgia or dor na coluna with lombar, no if not lombalgia)
  neck: ask("Tem dor cervical?", cervicalgia)
  spine_chronic: >-
    ask("A dor na coluna dura mais de 3 meses?",
      yes if duration(dor na coluna) > 3 meses or duration(problema de coluna) > 3 meses or $six_months
        or dor na coluna with de longa data or problema de coluna with de longa data,
      no if $brief)
  cauda: >-
    suspected síndrome da cauda equina or anestesia em sela or perda do controle esfincteriano within 14 dias
    or (fraqueza nas pernas and (retenção urinária or perda do controle esfincteriano))
  cord: >-
    suspected compressão medular within 14 dias or (suspected compressão medular
      and nothing says compressão medular ever)
    or (sinais piramidais and (fraqueza nas pernas or fraqueza muscular or perda do controle esfincteriano
      or déficit motor ao exame)
      and nothing says acidente vascular cerebral ever)
  spine_infection: >-
    ask("Suspeita de infecção na coluna?",
      yes if suspected espondilodiscite or suspected osteomielite or (febre and uso de droga injetável),
      no if denied febre and nothing says suspected infecção osteoarticular)
  spine_emergency: >-
    $cauda or $cord or perda de força em progressão or lesão da coluna por câncer or suspected espondilodiscite
    or $fresh_fracture or (febre and uso de droga injetável)
  immunosuppressed: >-
    imunossupressão or infecção pelo HIV or imunossupressor or transplante ever or quimioterapia within 3 meses
    or duration(corticoide sistêmico) >= 3 meses or corticoide with de longa data
  warning: >-
    ask("A dor começou depois dos 70 ou antes dos 20 anos?",
      yes if onset(dor na coluna) > 70 anos or onset(problema de coluna) > 70 anos or idade < 20
        or onset(dor na coluna) < 20 anos,
      no if idade from 20 to 70 and nothing says onset(dor na coluna) < 20 anos)
    or ask("Teve câncer, ou há suspeita?", yes if suspected neoplasia ever without câncer de pele não melanoma,
      no if not neoplasia ever)
    or ask("É imunossuprimido?", yes if $immunosuppressed, no if not imunossupressão)
    or ask("Tem febre ou perda de peso involuntária?",
      yes if febre or sintoma sistêmico or (perda de peso and nothing says (dieta or cirurgia bariátrica ever
        or obesidade)),
      no if (denied febre and denied perda de peso) or denied sintoma sistêmico)
    or osteoporose
    or ($refractory and ask("A dor dura mais de 8 semanas?",
      yes if duration(dor na coluna) > 8 semanas or duration(problema de coluna) > 8 semanas or $six_months
        or dor na coluna with de longa data,
      no if $new_for_weeks))
  back_warning: >-
    $warning or ask("A dor é sobretudo noturna, ou não muda com atividade e repouso?",
      yes if dor noturna or dor sem padrão mecânico, no if padrão mecânico and nothing says dor noturna)
  warning_hint: >-
    suspected neoplasia ever or $immunosuppressed or febre or perda de peso or osteoporose or dor noturna
    or dor sem padrão mecânico or (idade > 70 and nothing says onset(dor na coluna) <= 70 anos) or idade < 20
    or ($failed and $six_weeks)
  # The heading over the imaging criteria asks for a radiograph first.
  plain_film: >-
    ask("O raio-X foi normal ou inconclusivo?",
      yes if radiografia ever and nothing says (suspected fratura or lesão óssea or espondilolistese
        or ressonância ever))
  specific: >-
    radiculopatia or lombociatalgia or cervicobraquialgia or estenose de canal or espondilolistese or compressão medular
    or espondiloartrite or padrão inflamatório
  nonspecific: >-
    ask("A dor é inespecífica, sem radiculopatia, estenose ou outra causa definida?",
      yes if nothing says ($specific or hérnia de disco or fratura ever or neoplasia ever or dor irradiada para perna
        or dor irradiada para braço),
      no if $specific and nothing says inespecífico)
  inflammatory_pain: >-
    ask("A dor tem ritmo inflamatório: insidiosa, noturna, melhor com exercício e não com repouso?",
      yes if padrão inflamatório or lombalgia inflamatória
        or 4 of (idade < 40 or onset(dor na coluna) < 40 anos, de início insidioso, melhora ao se movimentar,
          repouso não alivia, dor noturna),
      no if nothing says (padrão inflamatório or melhora ao se movimentar or repouso não alivia)
        and (padrão mecânico or alívio com repouso or denied padrão inflamatório))
  inflammatory_hint: >-
    padrão inflamatório or melhora ao se movimentar or rigidez matinal or suspected espondiloartrite
      or suspected sacroileíte

  carpal: >-
    ask("É síndrome do túnel do carpo?",
      yes if suspected síndrome do túnel do carpo or (testes do túnel do carpo and parestesia),
      no if not síndrome do túnel do carpo)
  carpal_hint: suspected síndrome do túnel do carpo or testes do túnel do carpo
  # At the hand and the foot, splints, insoles and injections are the usual care besides drugs.
  local_care: >-
    ask("Fez o tratamento completo: medicação, com fisioterapia ou órtese?",
      yes if $full_care or ($drug and (órtese ever or imobilização ever) and nothing says (sem fisioterapia
        or not fisioterapia ever))
        or ($physio and (órtese ever or imobilização ever)),
      no if $no_physio and nothing says (órtese ever or imobilização ever or infiltração articular ever))
  torn_tendon: >-
    ask("Há ruptura de tendão?", ruptura de tendão)
    and ask("O tendão segue sem cirurgia?",
      yes if nothing says (já passou por operação or $fresh_trauma or ruptura de tendão within 7 dias)
        and (denied já passou por operação or denied cirurgia or conservador or since(ruptura de tendão) > 14 dias
          or since(trauma) > 14 dias),
      no if já passou por operação)

  knee_signs: >-
    manobra do joelho positiva ever
    or ((testes meniscais or teste de Lachman ever or frouxidão ligamentar ever)
      and nothing says (denied testes meniscais or denied teste de Lachman or denied frouxidão ligamentar
        or manobras do joelho normais))
    or ((trauma ever or entorse ever) and (bloqueio articular or falseio or dor na interlinha))
  knee_suspicion: >-
    ask("A clínica sugere lesão de menisco ou de ligamento?",
      yes if nothing says ressonância ever
        and (suspected lesão de menisco or suspected lesão ligamentar do joelho or $knee_signs),
      no if nothing says (suspected lesão de menisco or suspected lesão ligamentar do joelho or $knee_signs
          or bloqueio articular or falseio)
        and (manobras do joelho normais or denied testes meniscais or denied teste de Lachman
          or denied bloqueio articular or denied falseio))
  knee_hint: nothing says ressonância ever and (bloqueio articular or falseio or dor na interlinha or entorse ever)
  cuff_tear: ruptura do manguito rotador or (manguito rotador and (rotura completa or rotura parcial))
  tendon: ask("É bursite ou tendinite?", yes if tendinopatia or bursite or bursite subacromial or bursite trocantérica)
  knee_pain: ask("Tem dor no joelho?", yes if problema no joelho or dor with joelho)
  shoulder_pain: ask("Tem dor no ombro?", yes if problema no ombro or dor with ombro)

rules:
  cauda equina:
    digest: "393dd43a22ed20e8"
    explanatory: [1]
    rule: >-
      ask("Suspeita de cauda equina: anestesia em sela, perda de esfíncter ou de força nas pernas?",
        yes if $cauda or suspected compressão medular within 14 dias,
        no if denied anestesia em sela or denied perda do controle esfincteriano or força normal)
      open if fraqueza nas pernas or perda do controle esfincteriano or retenção urinária
    met: Lombalgia com anestesia em sela desde ontem
    unmet: Lombalgia, sem anestesia em sela
  progressive weakness:
    digest: "649e90cbfc338469"
    rule: >-
      ask("O exame mostra perda de força que está progredindo?",
        yes if perda de força em progressão and déficit motor ao exame,
        no if nothing says perda de força em progressão and (força normal or denied déficit motor ao exame))
      open if perda de força em progressão or déficit motor ao exame
    met: Ciatalgia, fraqueza progressiva no pé, força grau 3 na dorsiflexão
    open: Ciatalgia, força grau 4 no hálux
    unmet: Ciatalgia, força preservada
  unbearable pain:
    digest: "684d15e5b6ade03c"
    rule: >-
      ask("A dor é tão intensa, mesmo com analgesia plena, que exige atendimento hoje?",
        yes if dor with insuportável and opioide and sem melhora and nothing says (de longa data
          or duration(anything) > 6 semanas),
        no if $responded or escala de dor < 7)
      open if dor with insuportável and sem melhora
    met: Dor lombar insuportável há 3 dias, em uso de morfina, sem melhora
    unmet: Dor lombar, EVA 4
  spinal cancer:
    digest: "2e11bd7ced366cf4"
    rule: >-
      ask("Há diagnóstico de câncer na coluna?", lesão da coluna por câncer)
      open if suspected lesão da coluna por câncer or metástase or lesão óssea
    met: Câncer de próstata, TC com metástase em L3
    unmet: RM sem metástase vertebral
  lumbar infection:
    digest: "0de71d6f28987d82"
    condition: "ec62d06f9ba0fce4"
    rule: $spine_infection open if febre
    met: Lombalgia e febre, suspeita de espondilodiscite
    unmet: Lombalgia, nega febre
  cervical infection:
    digest: "0de71d6f28987d82"
    condition: "422daa1e5f3ba7c7"
    rule: $spine_infection open if febre
    open: Cervicalgia e febre há 5 dias
    unmet: Cervicalgia, sem febre
  fracture after a recent trauma:
    digest: "80637f4a4e578bd0"
    rule: >-
      ask("Suspeita de fratura ou luxação por trauma recente?",
        yes if ($fresh_fracture or $fresh_dislocation) and (trauma or trauma grave), no if $no_fracture)
      open if $injury_hint
    met: Caiu da escada ontem, dor lombar, suspeita de fratura
    unmet: Dor lombar, nega trauma
  low back pain to image:
    digest: "2ea10649792d7a30"
    rule: >-
      $back and nothing says $spine_emergency and $back_warning and $plain_film
      open if $warning_hint and nothing says ressonância ever
    met:
      - Mulher, 58 anos, lombalgia há 2 meses, câncer de mama em 2019. RX de coluna normal
      - Homem, 76 anos, dor lombar há 2 meses. RX sem alterações
    open: Lombalgia com perda de peso
    unmet: Lombalgia, osteoporose, anestesia em sela
    unknown: Homem, 40 anos, lombalgia há 1 semana
  low back warning signs and no scan:
    digest: "83a4009f3510ed23"
    rule: >-
      $back and nothing says $spine_emergency and $back_warning and $no_scan
      open if sem acesso a ressonância or ($warning_hint and nothing says ($tried or exame de imagem ever))
    met: Lombalgia com perda de peso. Sem acesso a RM ou TC
    open: Lombalgia com perda de peso
  lumbar radiculopathy:
    digest: "716ca815d131bcd7"
    rule: >-
      ask("A dor é radicular?",
        yes if suspected radiculopatia or lombociatalgia or (dor irradiada para perna and (sinal de Lasègue
          or parestesia or hérnia de disco)),
        no if nothing says (radiculopatia or lombociatalgia or dor irradiada para perna or sinal de Lasègue)
          and (denied radiculopatia or denied lombociatalgia or denied dor irradiada para perna
            or denied irradiação da dor
            or denied sinal de Lasègue or inespecífico))
      and $refractory and $for_6_weeks
      open if suspected radiculopatia or lombociatalgia or dor irradiada para perna or sinal de Lasègue
        or hérnia de disco
    met: Lombociatalgia, fez fisioterapia por 2 meses e naproxeno, sem melhora
    unmet:
      - Lombociatalgia, fez fisioterapia por 3 semanas e naproxeno, sem melhora
      - Lombociatalgia há 10 dias
  lumbar stenosis:
    digest: "316531fdbca7b913"
    rule: >-
      ask("Há estenose do canal lombar, ou claudicação neurogênica?",
        yes if nothing says (já passou por operação with estenose de canal or denied sintoma)
          and (suspected estenose de canal or claudicação neurogênica),
        no if denied estenose de canal or denied claudicação neurogênica)
      open if claudicação intermitente or estenose de canal
    met: RM com estenose do canal em L4-L5
    unmet: Lombalgia, sem claudicação neurogênica
  spondylolisthesis:
    digest: "fb8af15b45d40d6a"
    rule: >-
      espondilolistese and $back
      and ask("A dor é mecânica?", yes if padrão mecânico or dor mecânica or (alívio com repouso
        and nothing says repouso não alivia),
        no if nothing says padrão mecânico and (padrão inflamatório or dor sem padrão mecânico))
      open if suspected espondilolistese
    met: Lombalgia que piora aos esforços. RX com anterolistese de L5
    unmet: Lombalgia mecânica. RX sem listese
  low back pain and no pain clinic:
    digest: "3adb20be1a062191"
    rule: >-
      $back and $nonspecific and $refractory_6_months and $no_pain_clinic
      open if sem serviço de dor or ($failed and $full_care)
    met: Lombalgia crônica, fisioterapia por 8 meses e AINE, sem melhora. Não há serviço de dor na região
    unmet: Lombalgia crônica, fisioterapia por 2 meses, sem melhora
  inflammatory low back pain:
    digest: "7b46ed1f5f8a8516"
    explanatory: [2]
    rule: $back and $spine_chronic and $inflammatory_pain open if $inflammatory_hint
    met: Homem, 28 anos, lombalgia há 1 ano, insidiosa, melhora com exercício e não melhora com repouso
    unmet: Lombalgia mecânica há 1 ano
  low back pain for the pain clinic:
    digest: "5bb2e9ff40aaa74f"
    rule: >-
      $back and $nonspecific and $refractory_6_months and $no_surgery
      open if $inoperable or ($failed and (fisioterapia ever or tratamento otimizado or conservador))
    met: Lombalgia crônica, fisioterapia por 8 meses e AINE, sem melhora. Sem indicação cirúrgica
    unmet: Lombalgia crônica, nunca fez fisioterapia
  low back pain from work:
    digest: "fe6286f52b06a2e0"
    rule: $back and $spine_chronic and $work open if $work_hint
    met: Lombalgia há 8 meses, relacionada ao trabalho
    unmet: Lombalgia há 3 semanas, relacionada ao trabalho

  cord compression:
    digest: "9fed970b668e68ba"
    explanatory: [1]
    rule: >-
      ask("Suspeita de compressão medular: paresia, sinais piramidais ou perda de esfíncter?", yes if $cord,
        no if nothing says sinais piramidais and (força normal or denied sinais piramidais
          or denied compressão medular))
      open if sinais piramidais or fraqueza nas pernas or perda do controle esfincteriano
    met: Cervicalgia, fraqueza nas pernas, hiperreflexia e Babinski
    unmet: Cervicalgia, exame neurológico normal
  cord compression on a scan:
    digest: "27558257fc27ae75"
    rule: >-
      ask("A imagem mostra compressão medular ou mielopatia, ainda sem avaliação na emergência?",
        yes if compressão medular with (ressonância or tomografia)
          and nothing says (avaliado na emergência or denied já passou por operação or conservador
            or já passou por operação),
        no if not compressão medular)
      open if compressão medular and nothing says avaliado na emergência
    met: RM cervical com compressão medular em C5
    unmet: RM cervical sem mielopatia
  neck injury:
    digest: "1de070c36d863d3e"
    rule: >-
      ask("Suspeita de fratura, luxação ou lesão da medula por trauma recente?",
        yes if (($fresh_fracture or $fresh_dislocation) and (trauma or trauma grave)) or ($fresh_trauma and ($cord
          or fraqueza nas pernas)),
        no if denied trauma and nothing says suspected fratura)
      open if $injury_hint
    met: Acidente de moto ontem, cervicalgia, suspeita de fratura
    unmet: Cervicalgia, sem trauma
  neck pain to image:
    digest: "c253c1305df2ed8c"
    rule: >-
      $neck and nothing says $spine_emergency and $warning and $plain_film
      open if $warning_hint and nothing says ressonância ever
    met: Cervicalgia há 1 mês, HIV. RX cervical normal
    unmet: Cervicalgia, HIV, suspeita de espondilodiscite
  neck warning signs and no scan:
    digest: "08f034415377247e"
    rule: >-
      $neck and nothing says $spine_emergency and $warning and $no_scan
      open if sem acesso a ressonância or ($warning_hint and nothing says ($tried or exame de imagem ever))
    met: Cervicalgia, osteoporose. Não temos acesso a ressonância
    open: Cervicalgia, osteoporose
  cervical stenosis:
    digest: "aff74ea19da37532"
    rule: >-
      (estenose de canal or compressão medular)
      and ask("Segue sem cirurgia, e sem precisar de emergência agora?",
        yes if nothing says já passou por operação
          and (avaliado na emergência or denied já passou por operação or nothing says (suspected compressão medular
            or sinais piramidais)),
        no if já passou por operação)
      open if suspected estenose de canal or compressão medular
    met: Cervicalgia, RM com estenose do canal cervical
    unmet: Estenose de canal cervical, operada em 2024
  neck pain in rheumatoid arthritis:
    digest: "f1392bebe8ccbb3a"
    rule: $neck and artrite reumatoide open if suspected artrite reumatoide
    met: Cervicalgia, tem artrite reumatoide
    unmet: Cervicalgia, nega artrite reumatoide
  cervical radiculopathy:
    digest: "9da4d0820571c656"
    rule: >-
      ask("A dor cervical irradia para o braço, ou vem com fraqueza ou parestesia?",
        yes if cervicobraquialgia or (cervicalgia and (suspected radiculopatia or dor irradiada para braço
          or teste de Spurling or parestesia nas mãos)),
        no if nothing says (radiculopatia or cervicobraquialgia or dor irradiada para braço or parestesia)
          and (denied radiculopatia or denied dor irradiada para braço or denied irradiação da dor or inespecífico))
      and $refractory and $for_6_weeks
      open if cervicobraquialgia or suspected radiculopatia or dor irradiada para braço or parestesia or hérnia de disco
    met: Cervicalgia que irradia para o braço, fisioterapia por 8 semanas e gabapentina, sem melhora
    unmet: Cervicobraquialgia, fez fisioterapia por 8 semanas, com boa resposta
  neck pain and no pain clinic:
    digest: "028c19644bdf762c"
    rule: >-
      $neck and $nonspecific and $refractory_6_months and $no_pain_clinic
      open if sem serviço de dor or ($failed and $full_care)
    met: Cervicalgia, tratamento otimizado por 7 meses, sem melhora. Sem ambulatório de dor no município
    unmet: Cervicalgia há 1 mês
  inflammatory neck pain:
    digest: "fd02134a2f142760"
    rule: $neck and $spine_chronic and $inflammatory_pain open if $inflammatory_hint
    met: Cervicalgia há 6 meses, de ritmo inflamatório
    unmet: Cervicalgia há 1 mês, de ritmo inflamatório
  neck pain for the pain clinic:
    digest: "c35be56893bd9072"
    rule: >-
      $neck and $nonspecific and $refractory_6_months and $no_surgery
      open if $inoperable or ($failed and (fisioterapia ever or tratamento otimizado or conservador))
    met: Cervicalgia, tratamento otimizado por 7 meses, sem melhora. Sem indicação de cirurgia
    unmet: Cervicalgia, tratamento otimizado por 3 meses, sem melhora
  neck pain from work:
    digest: "09590b30bd6f8da8"
    rule: $neck and $spine_chronic and $work open if $work_hint
    met: Cervicalgia há 5 meses, piora no trabalho
    unmet: Cervicalgia há 5 meses, sem relação com o trabalho

  arthrosis of a large joint:
    digest: "f5693848cb67f682"
    rule: >-
      ask("A artrose é de quadril, joelho ou ombro?", yes if $knee_arthrosis or $hip_arthrosis or $shoulder_arthrosis,
        no if artrose das mãos and nothing says (joelho or quadril or ombro or problema no joelho or problema no quadril
          or problema no ombro))
      and $surgical_arthrosis
      open if $tried or $limited
    met:
      - Gonartrose, fisioterapia por 8 meses e paracetamol, sem melhora
      - Coxartrose com limitação importante, precisa de ajuda para se vestir
    unmet: Gonartrose, nunca fez fisioterapia, sem limitação funcional
  deforming arthrosis of the hands:
    digest: "2db7a1f832580e54"
    rule: >-
      ask("A artrose é das mãos?", yes if artrose das mãos)
      and ask("Há deformidade que prejudica o uso da mão?", yes if deformidade visível and $limited,
        no if denied deformidade visível or $unlimited)
      open if artrose das mãos
    met: Artrose nas mãos com deformidades, não consegue abotoar a roupa
    unmet: Artrose nas mãos, sem deformidades
  inflammatory arthritis:
    digest: "5744a64558c0ead7"
    rule: $inflammatory_arthritis open if $arthritis_hint
    met: Sinovite em punhos, rigidez matinal de 1 hora
    unmet: Gonartrose, rigidez matinal de 10 minutos
  arthrosis for the pain clinic:
    digest: "c7ea67e7538f86eb"
    rule: osteoartrite and $refractory_6_months and $no_surgery open if $inoperable
    met: Gonartrose, fisioterapia por 1 ano e tramadol, sem melhora. Sem condições clínicas para cirurgia
    unmet: Gonartrose, fisioterapia por 1 ano e tramadol, sem melhora. Tem indicação de artroplastia

  stubborn bursitis or tendinitis:
    digest: "ec47b1eb1c94cfef"
    rule: >-
      $tendon and ask("Fez exercícios e fisioterapia?", yes if $physio or $full_care, no if $no_physio)
      and $persists and $for_6_months
      open if $tried
    met: Epicondilite, fisioterapia por 7 meses, sem melhora
    unmet: Epicondilite, fisioterapia por 2 meses, sem melhora
  bursitis or tendinitis from work:
    digest: "0f6d91c483128623"
    rule: >-
      $tendon and $work
      and ask("A bursite ou tendinite dura mais de 3 meses?",
        yes if duration(tendinopatia) > 3 meses or duration(bursite) > 3 meses
          or duration(bursite trocantérica) > 3 meses
          or duration(bursite subacromial) > 3 meses or duration(dor) > 3 meses or $six_months,
        no if $brief)
      open if $work_hint
    met: Tendinite há 5 meses, associada ao trabalho
    unmet: Tendinite há 1 mês, associada ao trabalho

  suspected fracture:
    digest: "47b2cdce51b93a2b"
    rule: ask("Suspeita de fratura aguda?", yes if $fresh_fracture, no if $no_fracture) open if $injury_hint
    met: Caiu sobre a mão ontem, punho com deformidade
    unmet: Dor no punho, RX sem fratura
  torn tendon:
    digest: "f20016de5652c76a"
    rule: $torn_tendon open if suspected ruptura de tendão
    met: Ruptura do tendão de Aquiles há 2 meses, não operada
    unmet: Ruptura de tendão flexor, operado em outubro
  ganglion cyst:
    digest: "e26dcd3d71bb89d1"
    rule: >-
      ask("É um cisto sinovial?", yes if suspected cisto sinovial or cisto with (punho or problema na mão))
      and (ask("O cisto voltou?", yes if recorrência or cisto sinovial with (em episódios repetidos or crise))
        or ask("A dor é persistente?", yes if dor que não cede or dor with persistente or dor crônica
          or duration(dor) >= 3 meses,
          no if denied dor or indolor)
        or ask("Atrapalha o uso da mão?", yes if $limited, no if $unlimited))
      open if (suspected cisto sinovial or cisto) and (dor or nothing says (denied dor or indolor))
    met: Cisto sinovial no punho, recidivou após punção
    open: Cisto sinovial no punho, com dor
    unknown: Cisto sinovial indolor
  trigger finger:
    digest: "459d914836506d57"
    rule: suspected dedo em gatilho and $local_care and $persists open if suspected dedo em gatilho
    met: Dedo em gatilho, usou tala e ibuprofeno, sem melhora
    unmet: Dedo em gatilho, nunca tratou
  De Quervain:
    digest: "d2316c5866348d38"
    rule: >-
      ask("É tenossinovite de De Quervain?", yes if suspected tenossinovite de De Quervain or teste de Finkelstein)
      and $local_care and $persists
      open if suspected tenossinovite de De Quervain or teste de Finkelstein
    met: De Quervain, fez fisioterapia e AINE, sem melhora
    unmet: De Quervain, fez fisioterapia e AINE, melhorou bastante
  carpal tunnel with weakness:
    digest: "b6044fcb3508b2c6"
    rule: >-
      $carpal and ask("O exame mostra perda de força na mão ou atrofia tenar?", yes if atrofia tenar
        or déficit motor ao exame,
        no if nothing says (atrofia tenar or déficit motor ao exame or fraqueza)
          and (denied atrofia tenar or denied atrofia muscular or força normal))
      open if $carpal_hint
    met: Túnel do carpo com atrofia tenar
    unmet: Túnel do carpo, força preservada, sem atrofia tenar
  carpal tunnel with constant numbness:
    digest: "1d7940fb7d25a5dc"
    rule: >-
      $carpal and ask("A dormência é contínua, sem intervalos, há 3 meses ou mais?",
        yes if duration(dormência contínua) >= 3 meses and nothing says dormência intermitente,
        no if duration(dormência contínua) < 3 meses
          or (nothing says dormência contínua and (dormência intermitente or ($brief
            and nothing says duration(anything) >= 3 meses))))
      open if dormência contínua
    met: STC, dormência constante há 4 meses
    unmet: STC, dormência só à noite
  stubborn carpal tunnel:
    digest: "7327f52a205da045"
    rule: >-
      $carpal and $local_care and $persists
      and ask("Os sintomas duram mais de 6 meses?",
        yes if duration(síndrome do túnel do carpo) > 6 meses or duration(parestesia) > 6 meses
          or duration(problema na mão) > 6 meses
          or duration(tratamento ever) > 6 meses or duration(fisioterapia ever) > 6 meses,
        no if $new_for_months)
      open if $carpal_hint and ($tried or órtese ever or imobilização ever)
    met: STC há 1 ano, usou tala e naproxeno, sem melhora
    unmet: STC há 2 meses, usou tala e naproxeno, sem melhora
  inflammatory arthritis of the hands:
    digest: "aed6055b063a2ed0"
    rule: $inflammatory_arthritis open if $arthritis_hint
    met: Dor nas mãos, suspeita de artrite reumatoide
    unmet: Dor nas mãos, sem sinovite
  hand trouble from work:
    digest: "718afa7c43bf00fb"
    rule: >-
      $work and ask("O problema na mão ou no punho dura mais de 3 meses?",
        yes if duration(problema na mão) > 3 meses or duration(parestesia nas mãos) > 3 meses
          or duration(tendinopatia with punho) > 3 meses,
        no if $brief)
      open if $work_hint
    met: Dor no punho há 6 meses, suspeita de DORT
    unmet: Dor no punho há 1 mês, suspeita de DORT

  fracture or dislocation:
    digest: "46d79ac815efdf88"
    rule: $broken open if $injury_hint
    met: Caiu hoje, ombro com deformidade, suspeita de luxação
    unmet: Dor no joelho, nega trauma
    unknown: Fratura de patela há 2 anos
  knee to scan:
    digest: "43d6a2cac237bd17"
    explanatory: [4, 5]
    rule: $knee_suspicion and nothing says sem acesso a ressonância open if $knee_hint
    met: Torceu o joelho há 2 meses, McMurray positivo
    unmet: Dor no joelho, McMurray negativo, Lachman negativo
  ligament to operate:
    digest: "813debb2e3f6a81d"
    rule: >-
      ask("Há lesão de ligamento confirmada?", lesão ligamentar do joelho)
      and ask("A lesão ligamentar pode precisar de cirurgia (instabilidade, ruptura completa ou falha do tratamento)?",
        yes if nothing says ($inoperable or já passou por operação)
          and ($operable or falseio or (rotura completa and nothing says denied falseio) or ($physio and $failed)),
        no if $inoperable or ($responded and nothing says falseio))
      open if lesão ligamentar do joelho
    met: RM com ruptura completa do LCA, joelho falseando
    unmet: Lesão do LCA, sem indicação cirúrgica
  meniscus to operate:
    digest: "b9c9d93e5d583929"
    rule: >-
      ask("Há lesão de menisco confirmada?", lesão de menisco)
      and ask("A lesão meniscal pode precisar de cirurgia (bloqueio ou falha do tratamento)?",
        yes if nothing says $inoperable and ($operable or bloqueio articular or ($physio and $failed
          and nothing says osteoartrite)),
        no if $inoperable or (($responded or denied dor or denied sintoma) and nothing says bloqueio articular))
      open if lesão de menisco
    met: RM com rotura do menisco medial, joelho trava
    unmet: Lesão meniscal, boa resposta à fisioterapia
  knee injury and no scan:
    digest: "bc30b2f6a377271f"
    explanatory: [4, 5]
    rule: >-
      $knee_suspicion and ask("É impossível fazer a ressonância?", yes if sem acesso a ressonância,
        no if ressonância ever and nothing says sem acesso a ressonância)
      open if sem acesso a ressonância
    met: Suspeita de lesão meniscal. Sem acesso a ressonância no município
    unmet: RM com lesão meniscal
  unstable patella:
    digest: "8428531de1060fe1"
    rule: >-
      ask("A patela sai do lugar repetidamente?",
        yes if patela instável ever and (luxações repetidas ever or patela instável with em episódios repetidos),
          no if primeira luxação)
      and ask("O tratamento conservador falhou?",
        yes if ($physio or conservador) and ($failed or recorrência), no if $no_physio or $not_failed)
      open if patela instável
    met: Subluxação recorrente da patela, fez fisioterapia, sem melhora
    unmet: Primeiro episódio de luxação da patela
  knee arthrosis:
    digest: "71611e1e9b2f94ce"
    rule: >-
      ask("Há artrose do joelho?", yes if $knee_arthrosis, no if not gonartrose or not osteoartrite)
        and $surgical_arthrosis
      open if (suspected osteoartrite or sinais radiográficos de artrose) and ($tried or $limited)
    met: Artrose de joelhos, tratamento conservador com fisioterapia por 1 ano, sem melhora
    unmet: Gonartrose há 2 meses, sem prejuízo funcional
  knee pain for the pain clinic:
    digest: "fe3c0559411d7e20"
    rule: $knee_pain and $refractory_6_months and $no_surgery open if $inoperable or ($failed and $full_care)
    met: Dor no joelho, fisioterapia por 9 meses e dipirona, sem melhora. Sem indicação cirúrgica
    unmet: Dor no joelho há 2 meses
  knee pain from work:
    digest: "fb11fc74779bbc1e"
    rule: >-
      $work and ask("A dor no joelho dura mais de 3 meses?",
        yes if duration(problema no joelho) > 3 meses or duration(dor with joelho) > 3 meses, no if $brief)
      open if $work_hint
    met: Dor no joelho há 6 meses, piora durante o trabalho
    unmet: Dor no joelho há 6 meses, nega relação com o trabalho

  full cuff tear:
    digest: "4b7f57035373bc28"
    rule: >-
      ask("A imagem mostra ruptura completa de tendão do manguito?",
        yes if rotura completa with (ruptura do manguito rotador or manguito rotador) and exame de imagem ever,
        no if nothing says rotura completa and (rotura parcial or denied ruptura do manguito rotador
          or denied rotura completa))
      open if suspected ruptura do manguito rotador or rotura completa
    met: USG com rotura completa do supraespinhal
    unmet: USG com rotura parcial do supraespinhal
  partial cuff tear:
    digest: "d05537802d89cca1"
    rule: >-
      ask("Há ruptura parcial do manguito?", yes if $cuff_tear and rotura parcial,
        no if nothing says rotura parcial and (rotura completa or denied ruptura do manguito rotador))
      and (ask("A ruptura está aumentando?", yes if rotura em progressão, no if $responded) or $refractory)
      open if $cuff_tear and ($tried or piora or rotura em progressão)
    met: Rotura parcial do supraespinhal, fez fisioterapia e AINE, sem melhora
    unmet: Rotura parcial do supraespinhal, boa resposta à fisioterapia
  stubborn shoulder pain:
    digest: "a363a2353f598b24"
    rule: $shoulder_pain and $refractory_6_months open if $tried
    met: Dor no ombro, fisioterapia e anti-inflamatório por 7 meses, sem melhora
    unmet: Dor no ombro há 2 meses, sem melhora com AINE
  shoulder arthrosis:
    digest: "557368e81d46ec11"
    rule: >-
      ask("Há artrose do ombro?", yes if $shoulder_arthrosis, no if not osteoartrite) and $surgical_arthrosis
      open if suspected osteoartrite and nothing says artrose acromioclavicular and ($tried or $limited)
    met: Artrose glenoumeral, com limitação importante das atividades
    unmet: Dor no ombro, RX sem artrose
  recurrent shoulder dislocation:
    digest: "ec00dc7a0b413729"
    rule: >-
      ask("O ombro luxou mais de uma vez?", yes if luxações repetidas ever, no if primeira luxação or not luxação ever)
      and ask("Já foi avaliado na emergência?", yes if avaliado na emergência or ida à emergência,
        no if denied avaliado na emergência)
      open if luxação ever or instabilidade do ombro ever
    met: 3 episódios de luxação do ombro, reduzidos na UPA
    unmet: Primeira luxação do ombro, reduzida na UPA
  shoulder pain for the pain clinic:
    digest: "53389d47a9e38b93"
    rule: $shoulder_pain and $refractory_6_months and $no_surgery open if $inoperable
    met: Dor no ombro, tratamento otimizado por 8 meses, sem melhora. Cirurgia contraindicada
    unmet: Dor no ombro, aguarda fisioterapia
  shoulder pain from work:
    digest: "794eb0dbeba2a14b"
    rule: >-
      $work and ask("A dor no ombro dura mais de 3 meses?",
        yes if duration(problema no ombro) > 3 meses or duration(dor with ombro) > 3 meses, no if $brief)
      open if $work_hint
    met: Dor no ombro há 4 meses, relacionada à atividade laboral
    unmet: Dor no ombro há 4 semanas, relacionada à atividade laboral

  broken hip:
    digest: "103e4ac282cfc15e"
    rule: $broken open if $injury_hint
    met: Idosa, caiu ontem, perna com encurtamento e rotação externa
    unmet: Dor no quadril, RX sem fratura
  osteonecrosis:
    digest: "7275bf42043fab2b"
    rule: >-
      ask("A osteonecrose está diagnosticada?", yes if osteonecrose or imagem de osteonecrose, no if not osteonecrose)
      open if suspected osteonecrose
    met: RM com necrose avascular da cabeça femoral
    open: Dor no quadril, suspeita de osteonecrose
    unmet: RM sem osteonecrose
  hip arthrosis:
    digest: "2935c0db3fed83cf"
    rule: >-
      ask("Há artrose do quadril?", yes if $hip_arthrosis, no if not coxartrose or not osteoartrite)
        and $surgical_arthrosis
      open if (suspected osteoartrite or sinais radiográficos de artrose) and ($tried or $limited)
    met: Coxartrose, não consegue calçar os sapatos nem caminhar
    unmet: Coxartrose, boa resposta à fisioterapia
  hip pain for the pain clinic:
    digest: "0f40f89ea37507a8"
    rule: >-
      ask("Tem dor no quadril?", yes if problema no quadril or dor with quadril) and $refractory_6_months
        and $no_surgery
      open if $inoperable or ($failed and $full_care)
    met: Dor no quadril, fisioterapia por 1 ano e codeína, sem melhora. Sem condições para cirurgia
    unmet: Dor no quadril há 1 mês

  broken ankle or foot:
    digest: "5689f953756b2b4a"
    rule: $broken open if $injury_hint
    met: Torceu o tornozelo hoje, suspeita de fratura
    open: Torceu o tornozelo hoje, não consegue pisar
  bunion:
    digest: "1f56ac6b72ce3bf7"
    rule: >-
      hálux valgo
      and ask("Causa dor recorrente ou prejuízo funcional?", yes if dor or $limited, no if (denied dor or indolor)
        and nothing says $limited)
      and $local_care and $persists
      open if hálux valgo
    met: Joanete com dor diária, usou palmilha e AINE, sem melhora
    unmet: Joanete, sem dor
  stubborn pain under the foot:
    digest: "4b266903b26aee03"
    rule: >-
      ask("É fascite plantar, metatarsalgia, túnel do tarso ou lesão do coxim?",
        yes if suspected fascite plantar or metatarsalgia or suspected síndrome do túnel do tarso
          or lesão do coxim plantar
          or neuroma de Morton)
      and $local_care and $persists and $for_6_months
      open if $tried and nothing says (hálux valgo or ruptura de tendão)
    met: Fascite plantar, palmilha e fisioterapia por 8 meses, sem melhora
    unmet: Fascite plantar há 2 meses
  foot pain for the pain clinic:
    digest: "87267153022bf451"
    rule: >-
      ask("Tem dor no tornozelo ou no pé?", yes if problema no pé or dor with tornozelo) and $refractory_6_months
        and $no_surgery
      open if $inoperable or ($failed and $full_care)
    met: Dor no tornozelo, fisioterapia por 10 meses e AINE, sem melhora. Sem indicação cirúrgica
    unmet: Dor no tornozelo há 3 semanas

  any fracture or dislocation after trauma:
    digest: "06792a2cddf1f6a6"
    rule: >-
      ask("Há fratura ou luxação por trauma, mesmo que só suspeita, ainda sem atendimento?", yes if $fresh_fracture
        or $fresh_dislocation,
        no if $no_fracture or avaliado na emergência or consolidado)
      open if nothing says $old_injury and ($injury_hint or suspected fratura or suspected luxação)
    met: Caiu de bicicleta hoje, RX com fratura de clavícula
    unmet: Fratura de rádio há 5 meses, tratada na UPA
  compartment syndrome:
    digest: "1235f980b6966259"
    rule: >-
      ask("Suspeita de síndrome compartimental: dor desproporcional, edema tenso, parestesia?",
        yes if suspected síndrome compartimental or (imobilização and dor with insuportável and (parestesia
          or palidez)),
        no if not síndrome compartimental or consolidado)
      open if imobilização and (dor with intenso or parestesia or cor arroxeada) and nothing says since(fratura) > 1 mês
    met: Fratura de tíbia engessada, suspeita de síndrome compartimental
    unmet: Fratura de tíbia consolidada
  fracture that healed badly:
    digest: "89946b4e639c19cf"
    rule: >-
      (fratura ever or pseudoartrose or consolidação viciosa)
      and ask("Foi atendida na emergência e tratada sem cirurgia?",
        yes if (conservador or imobilização ever) and nothing says (já passou por operação or $fresh_trauma
          or fratura within 6 semanas)
          and (avaliado na emergência or ida à emergência or since(fratura) > 1 mês or consolidado))
      and ask("Ficou deformidade ou prejuízo funcional?",
        yes if deformidade visível or consolidação viciosa or $limited or limitação de movimento,
        no if denied deformidade visível and ($unlimited or denied limitação de movimento))
      open if $old_injury and nothing says (imobilização within 14 dias or fratura within 14 dias)
    met: Fratura de rádio distal há 5 meses, tratada com gesso na UPA, ficou com deformidade
    unmet: Fratura de rádio há 5 meses, usou gesso. Sem deformidade, sem limitação funcional
