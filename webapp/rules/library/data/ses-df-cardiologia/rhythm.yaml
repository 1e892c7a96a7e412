rules:
  dysautonomia:
    digest: "74dea1dcf248332b"
    condition: "5dfc8969f350dae8"
    rule: >-
      ask("Há disautonomia, ou dúvida se a síncope é vasovagal?" as "disautonomia ou dúvida diagnóstica",
        yes if suspected disautonomia or (suspected síncope vasovagal and dúvida diagnóstica
          and nothing says diagnóstico seguro),
        no if nothing says suspected disautonomia and (diagnóstico seguro
          or (síncope vasovagal and nothing says dúvida diagnóstica)))
      open if suspected síncope vasovagal or hipotensão ortostática
    met: Desmaios ao levantar, suspeita de disautonomia
    unmet: Síncope vasovagal típica
  fainting with no warning:
    digest: "c0d95c562f1ce1f9"
    rule: >-
      $faint and ask("O desmaio veio sem pródromos?" as "desmaio sem pródromos",
        yes if sem pródromos without ao volante or (denied pródromos and nothing says pródromos),
        no if nothing says (sem pródromos or denied pródromos) and (pródromos or síncope vasovagal))
      open if síncope ever
    met: Desmaiou há 1 mês, sem aviso
    unmet: Desmaio precedido de náusea e calor
    open:
      - Desmaiou dirigindo
  fainting with a partial block:
    digest: "6663e129d22a83fd"
    rule: >-
      $faint and ask("O ECG mostra BAV de 1º ou 2º grau?" as "BAV de 1º ou 2º grau",
        yes if bloqueio atrioventricular de primeiro grau or bloqueio atrioventricular de segundo grau
          or bloqueio atrioventricular <= 2,
        no if nothing says bloqueio atrioventricular and (eletrocardiograma sem alterações or denied bloqueio atrioventricular))
      open if bloqueio atrioventricular or intervalo PR > 200
    met: Síncope há 2 meses. ECG com BAV de 1º grau
    unmet: Síncope há 2 meses. ECG normal
  fainting with no cause found:
    digest: "002a1d0bfa18a60a"
    rule: >-
      $faint
      and ask("Está afastada cardiopatia?" as "ausência de cardiopatia", yes if nothing says cardiopatia ever, no if cardiopatia ever)
      and ask("As causas neurológicas e as outras não cardíacas foram afastadas?" as "causas não cardíacas afastadas",
        yes if (causa neurológica afastada or outras causas afastadas) and nothing says síncope vasovagal,
        no if síncope vasovagal or diagnóstico seguro)
      open if síncope ever and nothing says (pródromos or gatilho vasovagal)
    met: Três desmaios, sem cardiopatia. O neurologista descartou epilepsia
    unmet: Desmaios em paciente com miocardiopatia
  fainting and sudden death in the family:
    digest: "a35a72abb94d37a9"
    rule: $faint and family morte súbita open if family cardiopatia or family arritmia or family morte súbita
    met: Síncope há 1 mês. O pai morreu de repente aos 38
    unmet: Síncope há 1 mês. Nega morte súbita na família
  fainting with a fascicular block:
    digest: "4a418a2d59261193"
    rule: >-
      $faint and ask("Há bloqueio bifascicular ou trifascicular, ou suspeita?" as "bloqueio bifascicular ou trifascicular",
        yes if suspected bloqueio bifascicular or suspected bloqueio trifascicular or $bifascicular,
        no if eletrocardiograma sem alterações and nothing says distúrbio de condução)
      open if bloqueio de ramo or bloqueio divisional
    met: Desmaiou em novembro. ECG com BRD e BDAS
    unmet: Desmaiou em novembro. ECG normal

  past ventricular tachycardia, not followed:
    digest: "a567eed3ebca0c64"
    rule: >-
      taquicardia ventricular ever
      and ask("Está sem acompanhamento?" as "falta de acompanhamento", yes if sem acompanhamento,
        no if em acompanhamento especializado and nothing says sem acompanhamento)
    met: Teve taquicardia ventricular em 2023 e perdeu o seguimento
    unmet: Teve taquicardia ventricular em 2023, acompanha com cardiologista
  recorded supraventricular tachycardia:
    digest: "469f6f59f40c7ff1"
    rule: >-
      ask("Há registro de taquicardia supraventricular em ECG, Holter ou teste de esforço?" as "taquicardia supraventricular registrada",
        yes if taquicardia supraventricular ever with (eletrocardiograma or holter or teste ergométrico or adenosina)
          or flutter atrial ever with (eletrocardiograma or holter)
          or (taquicardia supraventricular ever and (adenosina ever
            or ($traced and nothing says (eletrocardiograma sem alterações or holter sem alterações)))),
        no if holter sem alterações and nothing says taquicardia supraventricular ever)
      open if suspected taquicardia supraventricular ever or flutter atrial ever or adenosina ever
    met: Holter de 10/2026 com TPSV
    unmet: Palpitações, Holter normal
  atrial fibrillation that may be reverted:
    digest: "d789b5158b291730"
    rule: fibrilação atrial and idade < 65 and átrio esquerdo < 5 cm open if suspected fibrilação atrial
    met: 58 anos, FA no ECG, átrio esquerdo de 41 mm
    unmet: ["65 anos, FA no ECG, átrio esquerdo de 41 mm", "58 anos, FA no ECG, AE 5,2 cm"]
  palpitations with low output:
    digest: "1133aca22ae1c8b7"
    rule: $unexplained_palpitations open if palpitação
    met: &palpitations Episódios de palpitação com tontura, ECG normal
    unmet: &harmless Episódios de palpitação, nega tontura e desmaio
  tachyarrhythmia and sudden death in the family:
    digest: "069bf6309d79f61e"
    rule: >-
      ask("Tem taquiarritmia?" as "taquiarritmia", yes if taquiarritmia ever or pré-excitação) and family morte súbita
      open if family morte súbita
    met: TPSV. Irmã teve morte súbita aos 30
    unmet: TPSV, sem morte súbita na família
  fast palpitations still unexplained:
    digest: "f73b32d9597d4401"
    rule: >-
      palpitação
      and ask("Segue sem diagnóstico depois de ECG, Holter ou teste de esforço?" as "investigação inicial sem diagnóstico",
        yes if nothing says ($documented or $single_spell)
          and (holter sem alterações or ($traced and causa não identificada)),
        no if $documented or ($single_spell and fator desencadeante)
          or (holter and taquicardia and nothing says (holter sem alterações or causa não identificada)))
      open if palpitação and nothing says $single_spell
    met: Coração disparado há 6 meses. ECG e Holter normais
    unmet:
      - Palpitações, ECG com fibrilação atrial
      - Palpitação após energético, não teve mais. Holter normal

  slow sinus rhythm:
    digest: "1b1352298783590b"
    rule: >-
      ask("A frequência é menor que 45 bpm, ou a bradicardia causa sintomas?" as "frequência abaixo de 45 bpm ou bradicardia sintomática",
        yes if $very_slow,
        no if frequência cardíaca >= 45 and nothing says $very_slow
          and (frequência cardíaca >= 60 or nothing says ($low_output or fadiga or dispneia)))
      and ask("O ritmo é sinusal?" as "ritmo sinusal", yes if ritmo sinusal and nothing says bradiarritmia,
        no if fibrilação atrial or bloqueio atrioventricular total)
      open if bradicardia or frequência cardíaca < 60
    met: ECG com bradicardia sinusal, FC 42
    unmet:
      - ECG com bradicardia sinusal, FC 47, assintomático
      - FC 42 em 2024. ECG hoje em ritmo sinusal, FC 68
    open: ECG com bradicardia sinusal, FC 50, tem tontura
  bifascicular block:
    digest: "e8edbc81c443accd"
    rule: >-
      ask("O ECG mostra bloqueio de ramo junto com hemibloqueio?" as "bloqueio bifascicular",
        yes if bloqueio bifascicular or bloqueio trifascicular or $bifascicular,
        no if eletrocardiograma and (bloqueio de ramo or bloqueio divisional)
          and nothing says ($bifascicular or suspected bloqueio bifascicular or bloqueio trifascicular))
      open if suspected bloqueio bifascicular or bloqueio de ramo or bloqueio divisional
    met: ECG com BRD e HBAE
    unmet: ECG com BRD isolado
  advanced atrioventricular block:
    digest: "f130892adac059f7"
    rule: >-
      ask("O BAV é de 2º grau ou total?" as "BAV de 2º grau ou total",
        yes if nothing says marca-passo and (bloqueio atrioventricular de segundo grau
          or bloqueio atrioventricular total or bloqueio atrioventricular >= 2),
        no if bloqueio atrioventricular de primeiro grau
          and nothing says (bloqueio atrioventricular de segundo grau or bloqueio atrioventricular total))
      open if suspected bloqueio atrioventricular
    met: Holter com Mobitz I
    unmet: ECG com BAV de 1º grau
    open:
      - Marca-passo por BAVT em 2018
  long waking pauses:
    digest: "5b4a5a05879c46b3"
    rule: >-
      any pausa sinusal > 3,5
      and ask("As pausas ocorreram na vigília?" as "pausas na vigília", yes if vigília, no if durante o sono and nothing says vigília)
      and ask("Tem sintomas?" as "sintomas", yes if $low_output, no if $no_symptoms)
      open if pausa sinusal
    met: Holter com pausa de 4,1 s em vigília, com tontura
    unmet: Holter com pausa de 2,8 s em vigília, com tontura
  slow atrial fibrillation:
    digest: "8c30ee05b3305eb2"
    rule: >-
      fibrilação atrial and ask("A resposta ventricular é baixa?" as "baixa resposta ventricular",
        yes if baixa resposta ventricular or frequência cardíaca without durante o sono < 50,
        no if frequência cardíaca >= 60 and nothing says baixa resposta ventricular)
      open if fibrilação atrial
    met: ECG com FA de baixa resposta
    unmet: ECG com FA, FC 78
  slow rhythm in a diseased heart:
    digest: "7888cb78ed618e4e"
    rule: >-
      ask("Há bradiarritmia registrada em ECG, Holter ou teste de esforço?" as "bradiarritmia registrada",
        yes if $traced and (bradiarritmia or bradicardia or pausa sinusal or ritmo juncional or baixa resposta ventricular))
      and ask("Tem cardiopatia estrutural?" as "cardiopatia estrutural",
        yes if insuficiência cardíaca or miocardiopatia or infarto ever or cardiopatia congênita
          or valvopatia moderada ou grave or prótese valvar or fração de ejeção < 50,
        no if denied cardiopatia)
      open if cardiopatia ever or doença de Chagas
    met: Miocardiopatia dilatada. Holter com bradicardia sinusal
    unmet: ECG com bradicardia sinusal, sem cardiopatia
  palpitations with low output, under slow rhythms:
    digest: "24becb42e09bd937"
    condition: "a5fbd6d602c4ba3f"
    rule: $unexplained_palpitations open if palpitação
    met: *palpitations
    unmet: *harmless
