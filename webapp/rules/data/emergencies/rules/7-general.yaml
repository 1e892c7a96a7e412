# Emergencies of any specialty. docs/safety.md gives the format.

sepsis:
  label: Sepse
  when:
    - febril and (hipotenso or consciência alterada or má perfusão or (frequência cardíaca >= 120
      and nothing says criança) or 2 of (taquicárdico, taquipneico, mau estado geral,
      pressão limítrofe, oligúria))
    - suspected sepse and (sem passado or repercussão sistêmica)
consciousness:
  label: Alteração aguda da consciência
  when:
    - rebaixamento da consciência or (escala de Glasgow <= 13 and em curso)
    - confusão mental within 3 dias or confusão mental with súbito
    - confusão mental and sonolência and em curso and nothing says demência current
    - sonolência within 3 dias and (vômito or desidratação or mau estado geral or taquicárdico
      or taquipneico)
instability:
  label: Sinais de instabilidade clínica
  when:
    - suspected choque circulatório and (sem passado or pressão limítrofe or má perfusão)
    - pressão sistólica < 80 and nothing says criança
    - hipotenso and em curso and (taquicárdico or consciência alterada or má perfusão
      or sudorese fria or síncope or desidratação or falta de ar or mau estado geral or vômito
      or palidez or agudo)
    - temperatura < 35 or temperatura >= 40,5
    - frequência cardíaca without aos esforços >= 135 and nothing says (criança
      or frequência cardíaca < 100)
    - incapacidade de beber and (desidratação or oligúria)
    # The bands of the National Early Warning Score: mild changes that add up, whatever the words.
    - nothing says (criança or pneumopata or reumático) and 6 of (frequência respiratória >= 21 * 2,
      frequência respiratória >= 25, saturação de oxigênio <= 95, saturação de oxigênio <= 93,
      saturação de oxigênio <= 91,
      pressão sistólica <= 110, pressão sistólica <= 100, pressão sistólica <= 90,
      frequência cardíaca > 90, frequência cardíaca > 110, frequência cardíaca > 130,
      temperatura > 38, temperatura > 39, consciência alterada * 3, nothing says recente * -1)
    - agudo and 2 of (má perfusão, sudorese fria, taquipneico, hipoxêmico, mau estado geral,
      consciência alterada, pressão limítrofe, (frequência cardíaca >= 120
      and nothing says criança))
    - em curso and 3 of (consciência alterada, pressão limítrofe, taquicárdico, taquipneico,
      hipoxêmico, má perfusão, sudorese fria, mau estado geral, desidratação, febril, vômito,
      cianose, oligúria, síncope within 3 dias, dispneia within 3 dias)
severe_pain:
  label: Dor aguda muito intensa
  last_resort: true
  when:
    - dor within 3 dias with insuportável
    - (dor within 3 dias with intenso or dor with súbito) and em curso and (sudorese or palidez
      or pressão limítrofe or muito hipertenso or taquicárdico or síncope or (vômito and breve))
acute_illness:
  label: Quadro agudo com sinais de alarme
  last_resort: true
  when:
    - (febre alta within 2 semanas or temperatura >= 39) and nothing says bom estado geral
      and (dor with intenso or bolha or erupção cutânea with generalizado or fraqueza nas pernas
      or edema assimétrico de perna)
    - (pressão sistólica >= 200 or frequência cardíaca >= 120 or taquipneico or hipoxêmico
      or glicemia >= 450) and sintoma de doença aguda within 2 semanas and nothing says (parece bem
      or criança)
    # A short message with no past, and something that is seldom told of a patient who can wait.
    - sem passado and (trauma grave or sudorese fria or má perfusão or tetania or hipotermia
      or pupilas anormais or descolamento da pele or edema de via aérea without alergia
      or hérnia encarcerada or parada de gases e fezes or perda de líquido ou trabalho de parto
      or sialorreia ou trismo or (cianose without membro frio and nothing says (pneumopata
      or fenômeno de Raynaud)) or urina escura como café or sangramento with persistente
      or onda T apiculada)
    # Wording is endless, so a call needs little: a symptom of hours, an accident, or one alarm
    # with something beside it.
    - chamado and (duration(sintoma de doença aguda within 24 horas) from 1 to 720 minutos
      or acidente grave or marcha instável within 3 dias or diplopia within 3 dias
      or (fraqueza bulbar and piora within 3 dias) or psicose within 3 dias or rigidez muscular within 3 dias
      or perda do controle esfincteriano within 3 dias or cefaleia with súbito)
    - chamado and 3 of (anything within 3 dias or sudorese fria or palidez or febril or vômito
      or súbito or tonto, cor arroxeada without membro frio * 2, confusão mental * 2,
      não responde * 2, sudorese, síncope without gatilho vasovagal * 2, mau estado geral * 2,
      incapacidade de beber * 2, sangramento with (volumoso or persistente) * 2, agressividade * 2,
      agitação, infecção da face * 2, atendimento de emergência * 2, convulsão * 2,
      (sangramento and (cirrose current or diálise current or puerpério ongoing)) * 3,
      (gestante ou puérpera and dor) * 2)
    # A short message with no past, or with a new complaint, and several alarms in it.
    - breve and nothing says parece bem and (agudo or sem passado) and 3 of (agudo,
      consciência alterada, síncope, convulsão, vômito, febril, sudorese, palidez, falta de ar,
      sangramento with volumoso, cianose or cor arroxeada, dor with (intenso or insuportável),
      alastramento, mau estado geral, pressão limítrofe, taquicárdico, marcha instável
      or fraqueza nas pernas, incapacidade de beber, edema de via aérea or angioedema)
    # For what no rule above foresaw: a recent complaint, much that worries and little that reassures.
    # A longer account has more to add up, so it needs more.
    - recente and 7 of (sintoma de doença aguda within 24 horas, agudo, recente * 2,
      nothing says breve * -2, count(anything ever) >= 40 * -2, piora within 2 semanas,
      alastramento, persistente, súbito, atendimento de emergência, em crise agora,
      consciência alterada * 3, pressão limítrofe * 3, hipoxêmico * 3, taquipneico * 3,
      sudorese fria * 3, má perfusão * 3, sinal focal * 3, descolamento da pele * 3,
      necrose de pele * 3, febril * 3, incapacidade de beber * 3, hipotérmico * 3, hemoptise * 3,
      tetania * 3, rigidez de nuca * 3, cianose * 2, mau estado geral * 2, insuportável * 2,
      taquicárdico * 2, bradicárdico * 2, muito hipertenso * 2, glicemia < 60 * 2, falta de ar * 2,
      dor cardíaca * 2, síncope * 2, convulsão * 2, vômito * 2, desidratação * 2, oligúria * 2,
      sangramento * 2, púrpura * 2, icterícia * 2, lesão de mucosa * 2, congestão * 2,
      perda de visão * 2, fraqueza nas pernas * 2, angioedema * 2, cor arroxeada * 2,
      incapacidade * 2, rigidez muscular * 2, cetótico * 2, sialorreia ou trismo * 2, diplopia * 2,
      marcha instável * 2, membro frio * 2, pulso ausente * 2, retenção urinária * 2,
      eritrodermia * 2, agressividade * 2, psicose * 2, ideação suicida * 2,
      exposição a alérgeno * 2, muito febril, hiperglicêmico, dor, dor with intenso,
      sangramento with volumoso, tonto, palidez, fraqueza, edema, sudorese, sinais flogísticos,
      irradiação, palpitação, bolha, generalizado, infecção de partes moles, dor abdominal,
      agitação, disfonia, trauma, sibilância, recusa alimentar, imunossuprimido,
      anticoagulante current, gestante ou puérpera, idade >= 75, criança pequena,
      dor torácica with dor atípica * -2, sinais vitais normais * -2, leve ongoing * -1,
      estável ongoing * -1, parece bem * -3, regressão dos sintomas ongoing * -2,
      alívio com repouso ongoing * -2, denied anything * -1, count(denied anything) >= 2 * -1)
