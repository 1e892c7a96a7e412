rules:
  hypertensive emergency:
    digest: "af827f2b5791a191"
    rule: >-
      (pressão sistólica >= 180 or pressão diastólica >= 120)
      and ask("Há dor torácica, falta de ar, confusão ou déficit neurológico agora?" as "sintomas de lesão de órgão",
        yes if dor torácica or dispneia or confusão mental or déficit focal,
        no if denied sintoma and nothing says (dor torácica or dispneia or confusão mental or déficit focal))
      open if pressão sistólica >= 180 or pressão diastólica >= 120
    met: PA 200x126 com dor no peito
    unmet: ["PA 200x126, assintomático", PA 150x90 com dor no peito]
  hypertension above target on three drugs:
    digest: "be9cb73148c3fd4b"
    rule: >-
      ask("A pressão está fora da meta?" as "pressão fora da meta",
        yes if pressão sistólica >= 140 or pressão diastólica >= 90 or pressão não controlada or hipertensão resistente,
        no if pressão sistólica < 140 and pressão diastólica < 90
          and nothing says (pressão não controlada or hipertensão resistente))
      and count(listed anti-hipertensivo at full dose) >= 3
      and ask("Um dos três é diurético?" as "um diurético entre eles", yes if diurético or espironolactona,
        no if not listed diurético and count(anti-hipertensivo) >= 3 and nothing says (espironolactona or hipertensão resistente))
      and ask("A adesão foi avaliada, e é boa?" as "boa adesão", yes if boa adesão, no if má adesão)
      open if pressão não controlada or hipertensão resistente or pressão sistólica >= 140
        or pressão diastólica >= 90 or pressão elevada or count(anti-hipertensivo) >= 3
    met: PA 160x100 com enalapril 40 mg/dia, anlodipino 10 mg/dia e HCTZ 25 mg/dia. Toma certinho
    unmet: PA 130x80 com enalapril 40 mg/dia, anlodipino 10 mg/dia e HCTZ 25 mg/dia. Toma certinho
  hint of a secondary cause:
    digest: "81aa8603178cc8ea"
    rule: >-
      ask("Começou antes dos 30 anos, tem potássio baixo sem diurético, ou crises de cefaleia, suor e palpitação?" as "indício de causa secundária",
        yes if idade < 30 or onset(hipertensão) < 30 anos
          or ((potássio < 3,5 or hipocalemia) and nothing says diurético) or (cefaleia and sudorese and palpitação),
        no if denied hipertensão secundária)
      open if suspected hipertensão secundária or potássio < 3,5 or hipocalemia or (cefaleia and palpitação)
    met: ["45 anos, hipertenso desde os 24", "HAS, K 3,0, só usa anlodipino"]
    unmet: 55 anos, HAS, sem suspeita de causa secundária
  hypertension with a thick ventricle:
    digest: "0fe136c45f80aab9"
    rule: >-
      ask("Tem hipertensão?" as "hipertensão", yes if hipertensão or anti-hipertensivo, no if not hipertensão)
      and ask("O ECG ou o ecocardiograma mostra hipertrofia do ventrículo esquerdo?" as "hipertrofia ventricular", yes if hipertrofia ventricular,
        no if nothing says hipertrofia ventricular and (denied hipertrofia ventricular or eletrocardiograma sem alterações))
      open if hipertrofia ventricular or critérios de sobrecarga
    met: HAS. ECG com sobrecarga ventricular esquerda
    unmet: HAS. ECG normal

  just discharged after heart failure:
    digest: "49a2f0160a291023"
    rule: >-
      ask("Teve alta de internação por insuficiência cardíaca nos últimos 30 dias?" as "alta por insuficiência cardíaca nos últimos 30 dias",
        yes if internação within 30 dias and por descompensação cardíaca and nothing says por outra doença,
        no if not internação within 45 dias or (por outra doença and nothing says por descompensação cardíaca))
      open if internação ever
    met: Alta hospitalar há 10 dias, por IC descompensada
    unmet: Internou há 4 meses por IC descompensada
  breathless despite treatment:
    digest: "e83923d571769b1d"
    condition: "e8cb322370056440"
    rule: >-
      ask("Está em classe funcional III ou IV?" as "classe funcional III ou IV",
        yes if classe funcional >= 3 or (perda do fôlego aos pequenos esforços and nothing says classe funcional <= 2),
        no if classe funcional <= 2 or denied dispneia)
      and ask("O tratamento já foi ajustado?" as "tratamento ajustado",
        yes if nothing says má adesão and (tratamento otimizado or dose adequada or (betabloqueador
          and (diurético or espironolactona) and (inibidor da ECA or bloqueador do receptor de angiotensina))),
        no if má adesão or nunca tratado)
      open if classe funcional >= 3 or (insuficiência cardíaca and dispneia)
    met: IC, NYHA III, com tratamento otimizado
    unmet: IC, NYHA II, com tratamento otimizado
  low ejection fraction:
    digest: "6d914680d15ec67a"
    rule: fração de ejeção <= 40 open if fração de ejeção reduzida or disfunção ventricular or ICFER or ecocardiograma
    met: Eco com FE 40%
    unmet: Eco com FE 44%
  possible heart failure, no echocardiogram:
    digest: "46f0de71433492d3"
    rule: >-
      ask("O quadro sugere insuficiência cardíaca?" as "quadro sugestivo de insuficiência cardíaca",
        yes if suspected insuficiência cardíaca
          or 2 of (dispneia, ortopneia or dispneia paroxística noturna, edema, turgência jugular, cardiomegalia))
      and ask("Falta acesso ao ecocardiograma?" as "falta de acesso ao ecocardiograma", yes if exame indisponível and nothing says fração de ejeção known,
        no if fração de ejeção known)
      open if exame indisponível or (nothing says insuficiência cardíaca
        and (suspected insuficiência cardíaca or (dispneia and edema)))
    met: Suspeita de IC. Não temos ecocardiograma
    unmet: IC com FE 50%

  unstable angina:
    digest: "dc550d5a6dd531a1"
    rule: >-
      dor torácica and ask("A dor vem em repouso e passa de 20 minutos, ou surge com esforço cada vez menor?" as "angina instável",
        yes if angina instável or (dor torácica with em repouso and duration(dor torácica) > 20 minutos
          and duration(dor torácica) < 1 dia),
        no if denied em repouso or quadro inalterado)
      open if dor torácica with (em repouso or piora)
    met: Dor no peito em repouso há 40 minutos
    unmet: Dor no peito aos esforços, padrão estável
  effort angina, not yet studied:
    digest: "15f40a802a58eab0"
    rule: >-
      ask("A dor no peito vem ao esforço e cede com repouso?" as "dor ao esforço que cede com repouso", yes if $effort_pain,
        no if dor não anginosa or not dor torácica or (de causa não cardíaca and nothing says $effort_pain))
      and ask("A dor segue sem investigação?" as "dor ainda não investigada",
        yes if nothing says (prova de isquemia or cateterismo or coronariopatia conhecida or revascularização miocárdica ever),
        no if prova de isquemia or cateterismo)
      open if dor torácica or angina
    met: Aperto no peito ao subir ladeira, que melhora com repouso
    unmet: Aperto no peito ao subir ladeira, que melhora com repouso. Teste ergométrico negativo
  positive treadmill test:
    digest: "809db61700fb7d52"
    rule: >-
      ask("O teste ergométrico foi positivo para isquemia?" as "teste ergométrico positivo",
        yes if prova de isquemia positiva and nothing says (prova de isquemia negativa or (cintilografia and nothing says teste ergométrico)),
        no if prova de isquemia negativa and nothing says prova de isquemia positiva)
      open if prova de isquemia or prova de isquemia positiva
    met: Teste de esforço positivo
    unmet: Ergometria negativa para isquemia
  old infarction, not followed:
    digest: "c25bb57a3bc2e0e5"
    rule: >-
      since(infarto) > 1 ano
      and ask("Está sem sintomas?" as "ausência de sintomas", yes if (denied sintoma or denied dor torácica) and nothing says (dor torácica or dispneia),
        no if dor torácica or angina)
      and ask("Está sem seguimento com cardiologista?" as "falta de seguimento", yes if sem acompanhamento,
        no if em acompanhamento especializado and nothing says sem acompanhamento)
      open if infarto ever
    met: Infartou há 4 anos. Assintomático, sem acompanhamento
    unmet: Infartou há 5 meses. Assintomático, sem acompanhamento

  new atrial fibrillation:
    digest: "3bc605542f4d9815"
    rule: >-
      ask("É o primeiro registro de fibrilação ou flutter atrial no ECG?" as "primeiro registro da arritmia",
        yes if (fibrilação atrial or flutter atrial) and de início recente and nothing says duration(fibrilação atrial) > 1 ano,
        no if duration(fibrilação atrial) > 1 ano)
      and ask("Está estável?" as "paciente estável", yes if nothing says (hipotensão or síncope or dor torácica or pressão sistólica < 90)
          and (quadro inalterado or denied sintoma or pressão sistólica >= 100),
        no if hipotensão or pressão sistólica < 90)
      open if fibrilação atrial or flutter atrial
    met: ECG com FA pela primeira vez. Estável
    unmet: Fibrilação atrial há 5 anos
  fast rate despite treatment:
    digest: "86369c8389918812"
    condition: "fd348b96ea11bbee"
    rule: >-
      frequência cardíaca > 110
      and ask("Já usa remédio para controlar a frequência?" as "tratamento em curso",
        yes if (betabloqueador or antiarrítmico or digoxina) and nothing says má adesão, no if nunca tratado or not medicamento)
      open if frequência cardíaca > 110 or taquicardia or alta resposta ventricular
    met: FA, FC 122, usa metoprolol
    unmet: FA, FC 96, usa metoprolol
  doubt about anticoagulation:
    digest: "b348066d6f422347"
    rule: >-
      ask("Há dúvida sobre iniciar ou manter a anticoagulação?" as "dúvida sobre a anticoagulação",
        yes if anticoagulante ever with dúvida diagnóstica or planned anticoagulante with dúvida diagnóstica,
        no if diagnóstico seguro)
      open if dúvida diagnóstica or (anticoagulante ever and (sangramento or quedas recorrentes))
    met: Tenho dúvida se mantenho a varfarina
    unknown: FA em uso de varfarina
