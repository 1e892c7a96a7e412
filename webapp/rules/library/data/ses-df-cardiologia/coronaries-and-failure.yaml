rules:
  chest pain, likely coronary:
    digest: "c8fb4b7b3f04604c"
    rule: >-
      dor torácica and probabilidade pré-teste >= 10 and $not_yet_diagnosed
      and ask("Suspeita de origem isquêmica?" as "suspeita de origem isquêmica", yes if nothing says $other_cause, no if $other_cause)
      open if dor torácica
    explanatory: &table [2, 3, 4, 7, 12, 13, 14, 20, 22, 26, 27, 30, 31, 34, 39, 40, 49, 50, 51, 55, 59, 60,
      65, 69, 72, 73, 76, 86, 87, 90, 93, 94, 2013]
    met: Homem, 61 anos, aperto no peito ao subir escada, que passa com repouso
    unmet: Mulher, 33 anos, dor torácica não anginosa
  ischaemic signs at raised risk:
    digest: "d3e7ef1751762fd5"
    rule: >-
      ask("Há isquemia no ECG, ou dispneia ou suor ao esforço que cede com repouso?" as "isquemia no ECG ou equivalente anginoso",
        yes if equivalente anginoso or ((isquemia no traçado or zona inativa) and eletrocardiograma
            and nothing says eletrocardiograma sem alterações)
          or ((dispneia or sudorese or dispneia aos esforços) and aos esforços and alívio com repouso
            and nothing says dor torácica),
        no if eletrocardiograma sem alterações and (denied dispneia or $no_symptoms))
      and ask("O risco cardiovascular é intermediário ou alto?" as "risco cardiovascular intermediário ou alto",
        yes if nothing says risco cardiovascular baixo and (risco cardiovascular alto ou intermediário
          or risco cardiovascular >= 10 or diabetes or doença arterial periférica
          or 3 of (hipertensão, tabagismo, dislipidemia, idade >= 55)),
        no if risco cardiovascular baixo or risco cardiovascular < 5)
      and $not_yet_diagnosed
      open if equivalente anginoso or isquemia no traçado or zona inativa or alteração de repolarização
        or (dispneia and aos esforços)
    met: Diabética de 63 anos, ECG com inversão de onda T em parede inferior
    unmet: ECG com zona inativa, risco cardiovascular baixo
  unlikely chest pain, other causes excluded:
    digest: "d46bd4556def0731"
    rule: >-
      dor torácica and probabilidade pré-teste < 10
      and ask("As causas não cardíacas da dor foram afastadas?" as "causas não cardíacas afastadas",
        yes if outras causas afastadas,
        no if nothing says outras causas afastadas and (de causa não cardíaca or (dor atípica and (ansiedade or pirose or refluxo gastroesofágico))))
      open if dor torácica and nothing says $known_disease
    explanatory: *table
    met: Mulher, 33 anos, dor torácica não anginosa. Afastei causas digestivas e de parede
    unmet: Mulher, 33 anos, dor torácica não anginosa, HD costocondrite
  angina despite treatment:
    digest: "ff85a0f1367fb29c"
    rule: >-
      ask("A doença coronariana está confirmada?" as "doença coronariana confirmada",
        yes if $known_disease or (cardiopatia isquêmica and nitrato))
      and ask("Segue com angina?" as "angina persistente", yes if dor torácica or angina or classe da angina >= 2,
        no if nothing says (dor torácica or angina) and (denied dor torácica or denied angina or $no_symptoms))
      and ask("Já usa nitrato com betabloqueador ou bloqueador de cálcio, ou não pode usá-los?" as "antianginosos otimizados ou não tolerados",
        yes if nothing says má adesão and (tratamento otimizado about cardiologia
          or (nitrato and (betabloqueador or bloqueador de canal de cálcio))
          or betabloqueador ever with intolerância ao tratamento or nitrato ever with intolerância ao tratamento),
        no if má adesão or (nothing says (tratamento otimizado or intolerância ao tratamento)
          and not listed nitrato and nothing says (betabloqueador and bloqueador de canal de cálcio)))
      open if $known_disease and (dor torácica or angina or intolerância ao tratamento)
    explanatory: [1, 2013]
    met: Stent em 2020. Ainda tem angina com atenolol e mononitrato
    unmet: Stent em 2020, nega dor no peito, usa atenolol e mononitrato
  positive stress test:
    digest: "539c5dd653ad6870"
    rule: >-
      ask("Teste de esforço ou eco de estresse positivo, ou cintilografia com isquemia acima de 10%?" as "prova de isquemia positiva",
        yes if any sinais de isquemia > 10 or $proven,
        no if (nothing says prova de isquemia positiva and (prova de isquemia negativa or denied prova de isquemia positiva
            or (prova de isquemia and (denied sinais de isquemia or denied cardiopatia isquêmica))))
          or (cintilografia and sinais de isquemia <= 10 and nothing says teste ergométrico))
      open if prova de isquemia positiva or prova de isquemia or prova de isquemia duvidosa
    met: [Ergométrico de 11/2026 positivo, Cintilografia com isquemia transitória de 14%]
    unmet: [Teste ergométrico negativo para isquemia, Cintilografia com isquemia transitória de 6%]
  risk assessment after an acute event:
    digest: "57a44f8d4d9d71b9"
    rule: >-
      ask("Teve infarto ou angina instável?" as "evento coronariano agudo", síndrome coronariana aguda ever)
      and ask("Falta estratificar o risco depois do evento?" as "estratificação pendente",
        yes if estratificação pendente or (síndrome coronariana aguda within 6 meses
          and (sem acompanhamento or planned cateterismo)),
        no if já estratificado)
      open if estratificação pendente
        or (síndrome coronariana aguda ever and nothing says since(síndrome coronariana aguda) > 1 ano)
    met: Infartou há 6 semanas, saiu sem cateterismo
    unmet: IAM há 3 meses, já estratificado no hospital

  admitted for heart failure:
    digest: "a0ea996e182acb25"
    rule: >-
      ask("Internou por insuficiência cardíaca descompensada no último ano?" as "internação por descompensação no último ano",
        yes if nothing says por outra doença and (internação within 1 ano with por descompensação cardíaca
          or insuficiência cardíaca descompensada within 1 ano with internação
          or (internação ever and (congestão pulmonar within 1 ano or edema agudo de pulmão within 1 ano)
            and por descompensação cardíaca)
          or (internação within 1 ano and por descompensação cardíaca and nothing says count(internação ever) >= 2)),
        no if not internação within 1 ano or (por outra doença and nothing says por descompensação cardíaca))
      open if internação ever or por descompensação cardíaca or (insuficiência cardíaca
        and nothing says (classe funcional or quadro inalterado or denied sintoma or denied dispneia))
    met: ICC, internou há 5 meses por descompensação
    unmet: ["ICC, internou há 16 meses por descompensação", "ICC, internou há 2 meses por pneumonia"]
  heart failure that got worse:
    digest: "a22d2d418b0bbd9e"
    rule: >-
      insuficiência cardíaca
      and ask("Piorou de classe funcional, ou surgiu infarto ou arritmia?" as "piora recente ou cardiopatia nova",
        yes if piora dos sintomas about cardiologia or cardiopatia nova or infarto within 3 meses or arritmia with de início recente,
        no if quadro inalterado and nothing says (piora dos sintomas or cardiopatia nova))
      and $optimised_failure
      open if insuficiência cardíaca
        and (piora dos sintomas or piora or cardiopatia nova or infarto within 1 ano or (arritmia and de início recente))
    met: ICFER com piora da dispneia, em uso de enalapril, carvedilol e furosemida
    unmet: ICFER compensada, em uso de enalapril, carvedilol e furosemida
    unknown:
      - IC, era NYHA III, hoje NYHA II. Usa enalapril, carvedilol e furosemida
  heart failure that stays limiting:
    digest: "026470f128d0e2b3"
    rule: >-
      ask("Está em classe funcional III ou IV?" as "classe funcional III ou IV",
        yes if classe funcional >= 3 or (perda do fôlego aos pequenos esforços and nothing says classe funcional <= 2),
        no if classe funcional <= 2 or $no_symptoms)
      and ask("Tem insuficiência cardíaca?" as "insuficiência cardíaca", yes if insuficiência cardíaca or fração de ejeção < 50 or miocardiopatia)
      and $optimised_failure
      open if classe funcional >= 3 or (insuficiência cardíaca and (dispneia or fadiga))
    explanatory: [2013]
    met: IC, NYHA III, usa losartana, bisoprolol e furosemida
    unmet: ["IC, NYHA II, usa losartana, bisoprolol e furosemida", "IC, NYHA III, só usa furosemida"]
  suspected heart failure, no means to confirm:
    digest: "bf10fcfbd07987ea"
    rule: >-
      ask("Suspeita de insuficiência cardíaca, ainda sem confirmação?" as "suspeita de insuficiência cardíaca",
        yes if nothing says fração de ejeção known and (suspected insuficiência cardíaca
          or 2 of (dispneia, ortopneia or dispneia paroxística noturna, edema, turgência jugular, cardiomegalia)),
        no if fração de ejeção known)
      and ask("Faltam meios para completar a investigação na atenção primária?" as "investigação inviável na atenção primária", yes if exame indisponível)
      open if exame indisponível or (nothing says insuficiência cardíaca
        and (suspected insuficiência cardíaca or (dispneia and edema)))
    met: Dispneia e edema de MMII, suspeito de IC. Não temos ecocardiograma
    unmet: IC com fração de ejeção de 35%
