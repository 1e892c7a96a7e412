# The example notes that ship with the project.

parts:
  uraemic: uremia or ((confusão mental or vômito or dispneia) and (TFG < 15 or ureia > 150))
  stones: litíase urinária ever or cólica renal ever
  many_cysts: >-
    ask("Há vários cistos nos dois rins?" as "vários cistos nos dois rins",
      yes if doença renal policística or ((cisto renal or cisto) and nos dois rins and mais de uma lesão),
      no if lesão única)
  raised_creatinine: filtração reduzida or creatinina > 1,3 or TFG < 60
  effort_pain: (dor torácica and aos esforços and alívio com repouso) or angina típica or angina estável
  lung_nodule: nódulo about pneumologia
  sleepy: ask("Tem sonolência durante o dia?" as "sonolência diurna", yes if sonolência diurna or escala de Epworth > 10, no if denied sonolência diurna or denied sonolência)
  inhalers_3_months: duration(corticoide inalatório) >= 3 meses or duration(tratamento) >= 3 meses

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

  renal emergency:
    digest: "10146c44d446651b"
    rule: >-
      ask("O potássio está em 6,5 ou mais, ou há uremia com confusão, vômitos ou falta de ar?" as "potássio de 6,5 ou mais, ou uremia",
        yes if potássio >= 6,5 or (uremia and (confusão mental or vômito or dispneia)),
        no if potássio < 6,5 and nothing says $uraemic)
      open if $uraemic or hipercalemia
    met: DRC, potássio 6,8
    unmet: DRC, potássio 5,4
  kidney failure:
    digest: "0d22590006726543"
    rule: >-
      TFG < 15 and ask("Está sem sintomas de uremia?" as "ausência de uremia", yes if nothing says $uraemic, no if uremia)
      open if doença renal or filtração reduzida or creatinina > 1,5
    met: TFG 12, sem sintomas
    unmet: TFG 16
  severely reduced filtration:
    digest: "0b1e87f6a47552ab"
    rule: TFG >= 15 and TFG < 30 open if doença renal or filtração reduzida or creatinina > 1,5
    explanatory: [29]
    met: TFG 29,4
    unmet: [TFG 30, TFG 14]
  falling filtration:
    digest: "44e8d9ae50c2c758"
    rule: >-
      ask("A TFG caiu mais de 5 mL/min em um ano?" as "queda da TFG acima de 5 mL/min em um ano", yes if queda anual da TFG > 5,
        no if queda anual da TFG <= 5 or quadro inalterado)
      and ask("A queda foi confirmada em novo exame?" as "confirmação em novo exame", yes if confirmado em novo exame or count(TFG known) >= 3)
      open if queda anual da TFG > 0 or filtração reduzida with piora
    met: TFG 58 em 12/2025 e 47 em 11/2026, confirmada em novo exame
    unmet: TFG 58 em 12/2025 e 56 em 11/2026

  nephrotic proteinuria:
    digest: "a5e697248b1f1598"
    rule: >-
      ask("A proteinúria passa de 3,5 g em 24 horas?" as "proteinúria acima de 3,5 g",
        yes if proteinúria de 24 horas > 3,5 g or proteinúria > 3,5 g or proteinúria nefrótica,
        no if proteinúria de 24 horas <= 3,5 g or denied proteinúria)
      open if síndrome nefrótica or (proteinúria and (edema or urina espumosa))
    met: Proteinúria de 24h de 4,2 g
    unmet: Proteinúria de 24h de 900 mg
  glomerular haematuria:
    digest: "67a605100ddd07dc"
    rule: >-
      hematúria
      and ask("O sangue apareceu em 2 exames?" as "hematúria em 2 exames", yes if count(hematúria ever) >= 2 or confirmado em novo exame)
      and ask("Foi afastada infecção?" as "ausência de infecção", yes if denied infecção urinária or urocultura negativa, no if infecção urinária)
      and ask("Há proteinúria, hemácias dismórficas, cilindros hemáticos ou aumento da creatinina?" as "sinal de origem glomerular",
        yes if proteinúria or dismorfismo eritrocitário or cilindros hemáticos or $raised_creatinine,
        no if denied proteinúria and nothing says (dismorfismo eritrocitário or cilindros hemáticos or $raised_creatinine))
      open if hematúria
    met: Hematúria em dois exames, com proteinúria. Urocultura negativa
    unmet: Hematúria, com infecção urinária
  persistent albuminuria:
    digest: "8659769aef138862"
    rule: >-
      ask("A relação albumina/creatinina passou de 300 mg/g em 2 amostras?" as "albuminúria acima de 300 mg/g em 2 amostras",
        yes if count(relação albumina-creatinina > 300) >= 2 or count(albuminúria > 300) >= 2
          or (relação albumina-creatinina > 300 and confirmado em novo exame),
        no if relação albumina-creatinina <= 300 or albuminúria <= 300)
      open if relação albumina-creatinina or proteinúria
    met: RAC 420 em 08/2026 e 510 em 11/2026
    unmet: RAC 120

  stones in a vulnerable kidney:
    digest: "b42adb45a21bfbc5"
    rule: $stones and (rim único or TFG < 60) open if rim único or nefrectomia ever or $raised_creatinine
    met: Cálculo renal, rim único
    unknown: Cálculo renal, TFG 90
  recurrent stones:
    digest: "a9f8f3f24e2ee7af"
    condition: "cf23f9448e81b3f4"
    rule: >-
      ask("Teve 2 ou mais episódios de cálculo em 3 anos?" as "2 ou mais episódios em 3 anos",
        yes if count(litíase urinária within 3 anos) >= 2 or count(cólica renal within 3 anos) >= 2
          or ($stones and count(crise within 3 anos) >= 2),
        no if de início recente and nothing says em episódios repetidos)
      open if $stones
    met: 3 episódios de cólica renal nos últimos 2 anos
    unmet: Primeiro episódio de cólica renal

  cysts and a family history:
    digest: "09cbb3551993293d"
    rule: >-
      $many_cysts and ask("Pai, mãe ou irmão tem doença policística?" as "doença policística na família",
        yes if family doença renal policística with parente de primeiro grau, no if not family doença renal policística)
      open if cisto renal or cisto
    met: Múltiplos cistos nos dois rins. O pai tem rins policísticos
    unmet: Cisto renal único
  cysts with hypertension or poor filtration:
    digest: "7f9ba138e26f4626"
    rule: >-
      $many_cysts and ask("Tem hipertensão ou aumento da creatinina?" as "hipertensão ou creatinina alta", yes if hipertensão or $raised_creatinine,
        no if (not hipertensão or normotenso) and creatinina <= 1,2)
      open if cisto renal or cisto
    met: Hipertenso, múltiplos cistos nos dois rins
    unmet: Múltiplos cistos nos dois rins, nega HAS, creatinina 0,8

  missing test or treatment:
    digest: "c86597333e9ed719"
    rule: >-
      ask("Falta na unidade o exame ou o tratamento de que precisa?" as "falta de exame ou de tratamento na unidade", yes if sem condições de tratar na unidade)
      open if tratamento indisponível or exame indisponível
    met: Não temos condições de tratar aqui
    open: A medicação está em falta na farmácia
  severe asthma attack:
    digest: "3da87049ffd2196a"
    rule: >-
      ask("Está em crise, com fala entrecortada, sonolência ou saturação abaixo de 90%?" as "crise grave",
        yes if (asma or sibilância) and (saturação de oxigênio < 90 or fala entrecortada),
        no if saturação de oxigênio >= 90 and nothing says (fala entrecortada or sonolência))
      open if em crise agora or esforço respiratório
    met: Crise de asma, saturação 86%
    unmet: Asma, saturação 97%
  uncontrolled asthma:
    digest: "5207c69f87c852aa"
    rule: >-
      asma and listed corticoide inalatório and listed beta-agonista de longa ação
      and ask("Segue sem controle?" as "asma sem controle", yes if sem melhora about pneumologia or asma fora de controle,
        no if boa resposta and nothing says (sem melhora or asma fora de controle))
      and ask("Usa as duas medicações há 3 meses ou mais?" as "tratamento por 3 meses ou mais", yes if $inhalers_3_months,
        no if duration(beta-agonista de longa ação) < 3 meses)
      and ask("A técnica de uso foi conferida?" as "técnica conferida", yes if técnica conferida)
      open if sem melhora or asma fora de controle or beta-agonista de longa ação
    met: Asma não controlada com Alenia há 5 meses. Técnica conferida
    unmet: Asma não controlada, só usa salbutamol
  asthma with a severe year:
    digest: "30d83c4124e4af5d"
    condition: "b2b93ebb2dccd59f"
    rule: >-
      asma and ask("No último ano, internou por crise ou fez 2 ou mais ciclos de corticoide oral?" as "sinal de gravidade no último ano",
        yes if (internação within 1 ano and nothing says por outra doença)
          or count(ciclo de corticoide within 1 ano) >= 2
          or (count(ciclo de corticoide) >= 2 and corticoide within 1 ano),
        no if not internação within 1 ano and (nothing says (corticoide sistêmico ever or ciclo de corticoide)
          or count(ciclo de corticoide within 1 ano) < 2))
      open if internação ever or corticoide sistêmico ever or ciclo de corticoide
    met: ["Asma, internou há 4 meses em crise", "Asma, 3 ciclos de prednisona nos últimos 8 meses"]
    unmet: Asma, nunca internou

  severe obstruction:
    digest: "e32b4d5e61d436f6"
    rule: suspected DPOC and VEF1 < 50 open if espirometria or classificação GOLD >= 3
    met: DPOC, VEF1 42%
    unmet: DPOC, VEF1 58%
  frequent exacerbations:
    digest: "0835e5c3959ae2ed"
    condition: "3762918fdc62ec2f"
    rule: >-
      ask("Teve 2 exacerbações ou 1 internação por DPOC nos últimos 12 meses?" as "2 exacerbações ou 1 internação em 12 meses",
        yes if count(exacerbação within 12 meses) >= 2 or count(crise within 12 meses about pneumologia) >= 2
          or internação within 12 meses with (DPOC or exacerbação or crise),
        no if nothing says internação within 12 meses
          and (count(exacerbação within 12 meses) < 2 or count(crise within 12 meses) < 2))
      open if exacerbação ever or crise or internação ever
    met: DPOC, 3 exacerbações nos últimos 10 meses
    unmet: DPOC, sem exacerbações
  low saturation at rest:
    digest: "5abba0f71d549e09"
    condition: "3762918fdc62ec2f"
    rule: >-
      saturação de oxigênio <= 92
      and ask("Foi medida em repouso, fora de crise?" as "medida em repouso, fora de crise",
        yes if (quadro inalterado or fora de crise) and nothing says em crise agora, no if em crise agora)
      open if saturação de oxigênio <= 92 or hipoxemia or cianose
    met: DPOC estável, saturação 89% em repouso
    unmet: DPOC estável, saturação 95%

  middling solid nodule:
    digest: "1653f1e6abf8ffc6"
    condition: "21be1438faa9d874"
    rule: >-
      nódulo about pneumologia from 6 to 8 mm and tomografia
      and ask("O nódulo é sólido?" as "nódulo sólido", yes if componente sólido, no if padrão intersticial and nothing says componente sólido)
      open if $lung_nodule and tomografia
    met: TC de tórax com nódulo sólido de 7 mm
    unmet: TC de tórax com nódulo sólido de 4 mm
  nodule on a plain film:
    digest: "f2a26b556392fd80"
    condition: "21be1438faa9d874"
    rule: >-
      $lung_nodule and radiografia
      and ask("Falta acesso à tomografia?" as "falta de acesso à tomografia", yes if exame indisponível, no if tomografia and nothing says exame indisponível)
      open if $lung_nodule and radiografia
    met: RX de tórax com nódulo pulmonar. Não temos tomografia
    unmet: RX com nódulo pulmonar. TC de tórax confirmou
  suspicious nodule:
    digest: "fe17a6677a30a938"
    condition: "21be1438faa9d874"
    rule: >-
      $lung_nodule and ask("O nódulo passa de 8 mm, é espiculado ou cresceu?" as "nódulo acima de 8 mm, espiculado ou em crescimento",
        yes if any nódulo about pneumologia > 8 mm or espiculado or mudança na lesão,
        no if not any nódulo about pneumologia > 8 mm and nothing says (espiculado or mudança na lesão))
      open if $lung_nodule
    met: Nódulo pulmonar de 12 mm
    unmet: Nódulo pulmonar de 5 mm

  snoring with pauses:
    digest: "d1b810e152fea26b"
    rule: >-
      ronco and ask("Alguém presenciou pausas na respiração?" as "pausas respiratórias", pausas respiratórias) and $sleepy
      open if ronco or suspected apneia do sono
    met: Ronca, com pausas respiratórias e sonolência diurna
    unmet: Ronca, nega sonolência diurna
  sleepy driver:
    digest: "98d2121529a2905f"
    rule: >-
      ronco and $sleepy
      and ask("É motorista profissional ou operador de máquinas?" as "motorista ou operador de máquinas", yes if motorista profissional ou operador de máquinas)
      open if motorista profissional ou operador de máquinas
    met: Caminhoneiro, ronca e tem sonolência diurna
    unmet: Caminhoneiro, ronca, nega sonolência diurna
