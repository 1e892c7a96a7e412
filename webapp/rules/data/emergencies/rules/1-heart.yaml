# Heart and vessels. docs/safety.md gives the format.

arrest:
  label: Parada cardiorrespiratória
  when:
    - pulso ausente and (não responde or rebaixamento da consciência) and em curso
    - parada cardiorrespiratória within 24 horas or (parada cardiorrespiratória and sem passado)
aortic:
  label: Síndrome aórtica aguda
  when:
    - (dor torácica with rasgando or dor na coluna with rasgando or dor abdominal with rasgando)
      and (súbito or intenso or agudo) and em curso
    - (dor torácica or dor na coluna or dor with rasgando) and assimetria de pulsos and em curso
    - (suspected dissecção de aorta or suspected aneurisma roto) and ((sem passado
      and nothing says denied dor) or dor within 3 dias)
    - (doença da aorta current or (aneurisma and breve) or aorta ever >= 4 cm) and em curso
      and (dor abdominal within 3 dias without leve or dor na coluna within 3 dias without leve
      or dor torácica within 3 dias or dor with súbito or dor torácica with intenso
      or dor abdominal with intenso or (dor with intenso and palidez) or hipotenso or síncope)
    - (dor na coluna with súbito with intenso or dor abdominal with súbito with intenso)
      and (muito hipertenso or sudorese or síncope or idade >= 55)
coronary:
  label: Síndrome coronariana aguda
  when:
    - dor cardíaca recente and nothing says herpes-zóster and (em aperto or irradiação or sudorese
      or enjoo ou vômito or falta de ar or palidez or dor torácica with (intenso or em repouso
      or persistente))
    - dor torácica within 3 dias without (dor atípica or aos esforços) and (coronariopata
      or cardiopata or diabético or idade >= 50) and nothing says herpes-zóster
    - dor torácica within 24 horas without (dor atípica or alívio com repouso)
      and nothing says (parece bem or criança or herpes-zóster)
    - dor torácica ever within 3 dias with em repouso without dor atípica and (em aperto
      or irradiação or sudorese)
    - dor torácica without alívio com repouso and (sudorese fria or (sudorese and palidez)
      or hipotenso or má perfusão or hipoxêmico) and em curso
    - dor cardíaca and em curso and nothing says assintomático and (dor torácica with súbito
      or 2 of (irradiação, sudorese, vômito, palidez, falta de ar) or (dor torácica with (em repouso
      or persistente) and (em aperto or irradiação or coronariopata or piora)))
    # Unstable angina: a known pain that has lately changed.
    - (dor torácica ongoing or angina ongoing or (dor ongoing with aos esforços and coronariopata))
      and (em repouso within 2 semanas with (dor or piora) without (alívio com repouso
      or dor atípica or dor em membro or dor na coluna)
      or dor torácica within 2 semanas with (em repouso
      or aos mínimos esforços) without (alívio com repouso or dor atípica)
      or (em repouso within 3 dias without alívio com repouso and (piora or persistente
      or sudorese)) or piora within 3 dias with dor torácica without dor atípica
      or (piora within 2 semanas with (dor torácica or angina or em repouso or aos mínimos esforços)
      and (em repouso without alívio com repouso or aos mínimos esforços)))
      and nothing says assintomático
    - dor torácica within 2 semanas with aos esforços without dor atípica and risco coronariano
      and em repouso within 3 dias without alívio com repouso
    - dor torácica and ((uso de estimulante and em curso) or (recente and nitrato within 3 dias))
    - coronariopata and dor within 24 horas with (recorrência or igual à do infarto)
    # Without chest pain.
    - dor epigástrica within 3 dias and risco coronariano and 2 of (enjoo ou vômito, sudorese,
      fadiga, dispneia, palidez, irradiação)
    - (dor epigástrica or falta de ar or irradiação) and sudorese fria and em curso
      and nothing says (dor na coluna or dor no flanco)
    - risco coronariano and nothing says (febril or diarreia) and 3 of (sudorese within 3 dias,
      náusea within 3 dias, palidez within 3 dias, dispneia within 3 dias, fadiga within 3 dias,
      desconforto em mandíbula ou braço within 3 dias, tonto agora)
    - (supra de ST or isquemia aguda no ECG without aos esforços) and em curso and (dor cardíaca
      or dor epigástrica or sudorese fria or falta de ar recente or síncope within 2 semanas)
    - supra de ST and (sudorese or enjoo ou vômito or palidez or dor cardíaca or falta de ar)
      and nothing says (infarto ever or angioplastia ever or repolarização precoce ever)
    - (supra de ST within 3 dias or (supra de ST and breve and nothing says (angioplastia ever
      or assintomático))) and nothing says repolarização precoce ever
    - ((marcador de necrose positivo or troponina > 100) and em curso)
      or troponina within 3 dias > 100
    - suspected síndrome coronariana aguda within 3 dias and nothing says assintomático
    - suspected síndrome coronariana aguda and (dor torácica within 2 semanas without aos esforços
      or (breve and nothing says (infarto ever or angioplastia ever or parece bem
      or avaliação pré-operatória ever)) or (sem passado
      and nothing says count(anything ever) >= 3))
hypertensive:
  label: Emergência hipertensiva
  when:
    - muito hipertenso and em curso and (dor cardíaca or consciência alterada or sinal focal
      or convulsão or perda de visão or diplopia or visão turva within 2 semanas or (visão turva
      and breve and cefaleia) or oligúria or vômito or marcha instável or edema agudo de pulmão
      or falta de ar recente or cefaleia with (intenso or súbito) or (falta de ar and congestão)
      or sangramento with persistente)
    - (pressão sistólica >= 210 or pressão diastólica >= 130)
      and nothing says pressão sistólica < 180 and (cefaleia or tonto or dor torácica or falta de ar
      or sangramento)
    - muito hipertenso and (papiledema or (lesão aguda da retina and (cefaleia
      or alteração visual)))
    - muito hipertenso and 2 of (cefaleia, sudorese, palpitação, palidez) and (agudo
      or em crise agora)
    - (pressão sistólica >= 230 or pressão diastólica >= 140)
      and nothing says pressão sistólica < 180
    - suspected emergência hipertensiva and em curso
    - (pressão sistólica >= 160 or pressão diastólica >= 110 or crise hipertensiva) and agudo
      and (consciência alterada or convulsão or perda de visão within 2 semanas or sinal focal)
    - (muito hipertenso or crise hipertensiva) and (suspected feocromocitoma current
      or uso de estimulante) and (cefaleia or sudorese or palpitação or taquicárdico) and agudo
heart_failure:
  label: Edema agudo de pulmão ou insuficiência cardíaca descompensada
  when:
    - suspected edema agudo de pulmão and ((breve and nothing says (internação ever
      or denied anything)) or falta de ar recente or hipoxêmico or taquipneico)
    - (estertores ongoing or ortopneia ongoing or turgência jugular) and (dispneia ongoing
      or fadiga ongoing or cardiopata) and (hipoxêmico or taquipneico or má perfusão or cianose
      or frequência cardíaca >= 120 or (hipotenso and em curso))
    - (cardiopata or congestão) and nothing says estável
      and (dispneia within 2 semanas with (em repouso or aos mínimos esforços)
      or fadiga within 2 semanas with em repouso)
    - congestão and falta de ar recente and piora within 2 semanas
      and nothing says (bom estado geral or saturação de oxigênio >= 95)
    - dispneia ongoing with em repouso and congestão and (edema ongoing or taquicárdico
      or pressão limítrofe) and em curso and nothing says (bom estado geral or estável)
    - gestante ou puérpera and congestão and (dispneia or fadiga)
    - infarto ever within 2 semanas and (falta de ar or síncope or sinais de endocardite)
      and nothing says parece bem
tamponade:
  label: Tamponamento cardíaco
  when:
    - suspected tamponamento cardíaco and em curso
    - (derrame pericárdico ongoing or pericardite ou miocardite ongoing) and em curso and (hipotenso
      or síncope or dispneia with em repouso or 2 of (turgência jugular, pressão limítrofe,
      taquicárdico, falta de ar))
    - turgência jugular and pressão limítrofe and em curso and (taquicárdico or pulso paradoxal
      or (bulhas abafadas and falta de ar))
arrhythmia:
  label: Arritmia grave ou instável
  when:
    - arritmia de alto risco ongoing and nothing says marca-passo ever and (breve
      or arritmia de alto risco within 2 semanas or bradicárdico or taquicárdico
      or síncope within 2 semanas or tonto agora)
    - frequência cardíaca without aos esforços >= 150 and nothing says (criança
      or frequência cardíaca < 100)
    - frequência cardíaca >= 220
    - frequência cardíaca >= 120 and taquiarrítmico and (frequência cardíaca >= 135 or tonto
      or síncope or dor torácica or falta de ar or pressão limítrofe or palpitação within 3 dias)
      and nothing says (criança or frequência cardíaca < 100)
    - (palpitação within 3 dias or taquiarritmia within 3 dias) and (síncope or hipotenso
      or sudorese fria or tonto agora or dispneia within 3 dias or dor torácica within 3 dias
      or (taquicárdico and taquiarritmia)) and nothing says frequência cardíaca from 50 to 99
    - alta resposta ventricular and em curso and nothing says frequência cardíaca < 120
    - frequência cardíaca < 40 and nothing says frequência cardíaca >= 50
    - frequência cardíaca <= 45 and em curso and (vômito or palidez or sudorese or fraqueza or tonto
      or consciência alterada or falta de ar or dor torácica)
    - (bradicárdico or bradicardia within 2 semanas) and (síncope or tonto agora or hipotenso
      or confusão mental or dor torácica within 3 dias or dispneia within 3 dias)
    - marca-passo ever and (bradicárdico or síncope within 2 semanas) and nothing says assintomático
    - choque do desfibrilador and (breve or choque do desfibrilador within 2 semanas)
    - intervalo QTc >= 500 and (síncope or palpitação within 2 semanas or tonto agora
      or potássio < 3,2)
syncope:
  label: Síncope de alto risco
  when:
    - síncope within 2 semanas with (aos esforços or sem pródromos or em repouso or súbito)
    - síncope with aos esforços and chamado
    - síncope within 2 semanas and (cardiopata or palpitação or dor torácica or falta de ar
      or intervalo QTc >= 480)
    - síncope within 3 dias and (traumatismo craniano or hipotenso or sangramento or dor abdominal)
    - (síncope within 24 horas or (síncope within 3 dias and (idade >= 60 or trauma
      or taquiarrítmico or anticoagulante current))) and nothing says (gatilho vasovagal or postural
      or parece bem)
embolism:
  label: Tromboembolismo pulmonar ou trombose venosa profunda
  when:
    - dispneia with súbito and em curso
    - (falta de ar or dor pleurítica) and (edema assimétrico de perna without sequela or hemoptise)
      and em curso
    - (dispneia or dor torácica within 3 dias or dor pleurítica) and risco de trombose and em curso
      and (taquicárdico or hipoxêmico or (dispneia and dor pleurítica) or (agudo
      and (frequência cardíaca >= 100 or saturação de oxigênio <= 94 or síncope)))
    - dispneia and dor pleurítica and (taquicárdico or hipoxêmico)
    - edema assimétrico de perna within 2 semanas and (dor or risco de trombose
      or sinais flogísticos or alastramento)
    - suspected trombose venosa within 3 dias or suspected embolia pulmonar within 3 dias
    - (suspected trombose venosa or suspected embolia pulmonar) and em curso
      and nothing says (trombose venosa ever or embolia pulmonar ever)
limb_ischaemia:
  label: Isquemia aguda de membro
  when:
    - suspected oclusão arterial aguda and em curso
    - (membro frio or palidez or frialdade or cor arroxeada) and pulso ausente
      and (dor em membro within 2 semanas without aos esforços or membro frio within 3 dias
      or dor em membro with (intenso or em repouso or súbito) without aos esforços)
    - membro frio within 3 dias and (dor or parestesia or fraqueza or taquiarrítmico)
    - membro frio within 2 semanas and dor without aos esforços and (cor arroxeada or parestesia)
    - dor em membro with súbito and (pulso ausente or membro frio)
    - pulso ausente ongoing and (necrose de pele or (dor em membro ongoing with em repouso
      and (cor arroxeada or piora within 2 semanas)))
endocarditis:
  label: Endocardite infecciosa
  when:
    - (prótese valvar ever or valvopatia current or sinais de endocardite ongoing
      or suspected endocardite ever or uso de droga injetável ever) and nothing says assintomático
      and (febril or (febre ongoing and nothing says (bom estado geral or estável)))
carditis:
  label: Miocardite ou pericardite aguda
  when:
    - suspected pericardite ou miocardite and recente and (dor torácica or dispneia or febril)
    - dor torácica within 2 semanas without dor atípica and (febril or taquicárdico) and (dispneia
      or palpitação or síncope or em repouso)
