# SES-DF, cardiology (technical note 4/2018).

parts:
  known_disease: coronariopatia conhecida ever or infarto ever or revascularização miocárdica ever
  proven: prova de isquemia positiva and nothing says (cintilografia or prova de isquemia negativa)
  not_yet_diagnosed: >-
    ask("A doença coronariana ainda é só suspeita?" as "doença coronariana ainda não confirmada",
      yes if nothing says ($known_disease or $proven), no if $known_disease or $proven)
  other_cause: de causa não cardíaca and (sem relação com esforço or nothing says (aos esforços and em aperto))
  no_symptoms: denied sintoma and nothing says (dispneia or dor torácica or síncope or tontura or palpitação)
  optimised_failure: >-
    ask("O tratamento está otimizado (IECA ou BRA, betabloqueador e diurético, se tolerados)?" as "tratamento otimizado",
      yes if nothing says má adesão and (tratamento otimizado about cardiologia or 3 of (
        inibidor da ECA or bloqueador do receptor de angiotensina or sacubitril, betabloqueador,
        diurético or antagonista mineralocorticoide,
        intolerância ao tratamento and nothing says (betabloqueador and diurético))),
      no if má adesão or nunca tratado or (nothing says (intolerância ao tratamento or tratamento otimizado)
        and not (listed betabloqueador and (listed inibidor da ECA or listed sacubitril
          or listed bloqueador do receptor de angiotensina))))
  faint: ask("Teve síncope?" as "síncope", síncope ever)
  low_output: tontura or síncope ever or pré-síncope ever or hipotensão or escurecimento visual
  documented: taquiarritmia ever or bradiarritmia ever
  single_spell: não se repetiu or count(palpitação ever) = 1
  unexplained_palpitations: >-
    palpitação
    and ask("As palpitações são recorrentes?" as "palpitações recorrentes",
      yes if em episódios repetidos or count(palpitação) >= 2 or duration(palpitação) >= 1 mês)
    and ask("Vêm com tontura, desmaio ou hipotensão?" as "sintomas de baixo débito", yes if $low_output,
      no if nothing says $low_output and (denied tontura or denied síncope))
    and ask("Seguem sem registro de arritmia?" as "arritmia ainda não documentada", yes if nothing says $documented, no if $documented)
  bifascicular: bloqueio de ramo without incompleto and bloqueio divisional
  very_slow: >-
    frequência cardíaca without durante o sono < 45
    or any frequência cardíaca within 6 meses without durante o sono < 45
  traced: eletrocardiograma or holter or teste ergométrico
  marked_valve: >-
    valvopatia moderada ou grave without leve about cardiologia or (valvopatia moderada ou grave and valvopatia leve
      and valvopatia with (moderado or grave) without leve)
    or ((estenose aórtica or estenose mitral or valva aórtica) and nothing says valvopatia leve
      and (área valvar <= 1,5 or gradiente médio >= 20))
  mild_valve: valvopatia leve about cardiologia and nothing says valvopatia moderada ou grave about cardiologia
  undiagnosed_valve: >-
    ask("A valvopatia ainda é só suspeita?" as "valvopatia ainda não confirmada",
      yes if nothing says (valvopatia leve or valvopatia moderada ou grave or prótese valvar ever),
      no if valvopatia leve or valvopatia moderada ou grave)
  wide_aorta: aneurisma de aorta or dilatação da aorta
  thoracic_aneurysm: >-
    ask("Tem aneurisma de aorta torácica?" as "aneurisma de aorta torácica",
      yes if aneurisma de aorta torácica or (em sítio torácico and (aneurisma or aneurisma de aorta
        or any dilatação da aorta > 4 cm or any aorta > 4,5 cm)),
      no if em sítio abdominal and nothing says (em sítio torácico or aneurisma de aorta torácica))
  compression: dor torácica or disfagia or disfonia or estridor or compressão cervical
  silent_aneurysm: >-
    ask("Está assintomático?" as "ausência de sintomas",
      yes if nothing says $compression and (denied sintoma or denied dor torácica or denied dor),
      no if $compression)
  measured: >-
    any aneurisma de aorta known or any dilatação da aorta known or any aorta >= 3,8 cm or any aneurisma known
  over_5: >-
    any aneurisma de aorta torácica > 5 cm or (nothing says em sítio abdominal and (any aneurisma de aorta > 5 cm
      or any dilatação da aorta > 5 cm or any aorta > 5 cm or any aneurisma > 5 cm
      or (nothing says $measured and tamanho da lesão > 5)))
  over_4_5: >-
    any aneurisma de aorta > 4,5 cm or any dilatação da aorta > 4,5 cm or any aorta > 4,5 cm
    or any aneurisma > 4,5 cm
  over_4: >-
    any aneurisma de aorta > 4 cm or any dilatação da aorta > 4 cm or any aorta > 4 cm
    or any aneurisma > 4 cm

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

  resistant hypertension:
    digest: "861ecf68edda640f"
    rule: >-
      ask("A pressão está fora da meta?" as "pressão fora da meta",
        yes if pressão sistólica >= 140 or pressão diastólica >= 90 or pressão não controlada or hipertensão resistente,
        no if pressão sistólica < 140 and pressão diastólica < 90
          and nothing says (pressão não controlada or hipertensão resistente))
      and count(listed anti-hipertensivo at full dose) >= 3
      and ask("Um dos três em dose plena é diurético?" as "um diurético entre eles",
        yes if diurético at full dose or espironolactona at full dose or (diurético and dose plena)
          or (diurético and count(listed anti-hipertensivo) <= 3),
        no if not listed diurético and count(anti-hipertensivo) >= 3
          and nothing says (espironolactona or hipertensão resistente))
      and ask("A adesão foi avaliada, e é boa?" as "boa adesão", yes if boa adesão, no if má adesão)
      open if pressão não controlada or hipertensão resistente or pressão sistólica >= 140
        or pressão diastólica >= 90 or pressão elevada or count(anti-hipertensivo) >= 3
    met: PA 160x100 com losartana 100 mg/dia, anlodipino 10 mg/dia e HCTZ 25 mg/dia. Boa adesão
    unmet: PA 160x100 com losartana 100 mg/dia e HCTZ 25 mg/dia. Boa adesão
    open: PA 160x100 com losartana 100 mg/dia, anlodipino 10 mg/dia e HCTZ 25 mg/dia
  secondary hypertension:
    digest: "44295107f6a8aa53"
    rule: >-
      ask("Suspeita de hipertensão secundária?" as "suspeita de hipertensão secundária",
        yes if suspected hipertensão secundária or suspected hiperaldosteronismo or suspected feocromocitoma
          or suspected estenose de artéria renal or suspected síndrome de Cushing or suspected coarctação de aorta
          or sopro abdominal or tumor adrenal or count(sinais de hipercortisolismo) >= 2
          or (estrias violáceas and fácies cushingoide)
          or (potássio < 3,0 and nothing says diurético)
          or (cefaleia and sudorese and palpitação)
          or (ronco and sonolência diurna and (pausas respiratórias or suspected apneia do sono))
          or ((idade < 30 or onset(hipertensão) < 30 anos) and not family hipertensão
            and (IMC < 30 or denied obesidade)),
        no if denied hipertensão secundária)
      open if idade < 30 or onset(hipertensão) < 30 anos
        or ((potássio < 3,5 or hipocalemia) and nothing says diurético)
        or hipertensão resistente or sinais de hipercortisolismo or (ronco and sonolência diurna)
        or suspected apneia do sono or filtração reduzida or proteinúria or pulsos diminuídos
        or (idade > 50 and pressão elevada with súbito)
    explanatory: [0.5, 1, 10, 21, 23.02, 37, 161, 2010, 2018]
    met: Hipertensa, potássio 2,7, só usa anlodipino
    unmet: HAS, sem suspeita de causa secundária
  recent vascular event:
    digest: "3c007c9fb3931d3d"
    condition: "541f6164f3dcaeb6"
    rule: >-
      ask("Teve infarto, AVC ou outro evento vascular nos últimos 6 meses?" as "evento vascular nos últimos 6 meses",
        yes if síndrome coronariana aguda within 6 meses or acidente vascular cerebral within 6 meses
          or ataque isquêmico transitório within 6 meses,
        no if nothing says (síndrome coronariana aguda within 6 meses or acidente vascular cerebral within 6 meses
            or ataque isquêmico transitório within 6 meses)
          and (not acidente vascular cerebral within 6 meses or not infarto within 6 meses)
          and (not acidente vascular cerebral within 6 meses or nothing says acidente vascular cerebral ever)
          and (not infarto within 6 meses or nothing says infarto ever))
      open if síndrome coronariana aguda ever or acidente vascular cerebral ever or ataque isquêmico transitório ever
    met: Hipertenso, teve AVC há 4 meses
    unmet: Hipertenso, teve AVC há 9 meses
    open: Hipertenso, já teve AVC

  moderate or severe valve disease:
    digest: "877c87758bdff0e6"
    rule: >-
      ask("A valvopatia é moderada ou grave?" as "valvopatia moderada ou grave", yes if $marked_valve, no if $mild_valve)
      open if valvopatia or valvopatia moderada ou grave or área valvar known
    met: ["Eco com estenose aórtica importante", "Insuficiência aórtica leve, insuficiência mitral moderada"]
    unmet:
      - Eco com insuficiência mitral discreta
      - DRGE com refluxo importante. Eco com insuficiência mitral leve
  # Only a valve that was at least moderately diseased is replaced.
  valve prosthesis:
    digest: "8c7c642e9142bae8"
    rule: prótese valvar ever
    met: Portador de prótese mitral mecânica
    unmet: Não tem prótese valvar
  mild valve disease, worse symptoms:
    digest: "bc9b111a0f8f50d6"
    rule: >-
      ask("A valvopatia é leve?" as "valvopatia leve", yes if $mild_valve, no if $marked_valve)
      and ask("Os sintomas pioraram?" as "piora dos sintomas", yes if piora dos sintomas about cardiologia,
        no if nothing says piora dos sintomas and ($no_symptoms or quadro inalterado or denied dispneia))
      open if $mild_valve and (dispneia or fadiga or dor torácica or síncope or palpitação or edema)
    met: Insuficiência mitral leve, com piora da dispneia
    unmet: Insuficiência mitral leve, assintomática
  diastolic or continuous murmur:
    digest: "c3e6f778ad0df46d"
    rule: >-
      ask("O sopro é diastólico ou contínuo?" as "sopro diastólico ou contínuo", yes if sopro diastólico or sopro contínuo,
        no if sopro sistólico and nothing says (sopro diastólico or sopro contínuo))
      and ask("O ecocardiograma foi feito, ou não está disponível?" as "ecocardiograma, se disponível", yes if ecocardiograma or exame indisponível)
      open if sopro cardíaco
    met: Sopro diastólico em foco aórtico. Não temos eco na rede
    unmet: Sopro sistólico 2+/6
  systolic murmur with a warning sign:
    digest: "dd2055d0426b21ff"
    rule: >-
      sopro sistólico and $undiagnosed_valve
      and ask("Há sintomas, sopro de 3/6 ou mais, frêmito, ou alteração no ECG ou no raio X?" as "sopro intenso, sintomas ou exames alterados",
        yes if sopro cardíaco >= 3 or de três cruzes ou mais or frêmito or dispneia or dor torácica or síncope ever or pré-síncope
          or hipertrofia ventricular or cardiomegalia or sobrecarga atrial or fibrilação atrial,
        no if sopro cardíaco < 3 and ($no_symptoms or denied dispneia)
          and (eletrocardiograma sem alterações or radiografia de tórax sem alterações)
          and nothing says (frêmito or dispneia or dor torácica or síncope ever or pré-síncope
            or hipertrofia ventricular or cardiomegalia or sobrecarga atrial or fibrilação atrial))
      open if sopro cardíaco
    met: [Sopro sistólico 4+/6, "Sopro sistólico 2+/6, com dispneia"]
    unmet: Sopro sistólico 2+/6, assintomático, ECG normal
  valve to be repaired:
    digest: "078d01280cd6da0b"
    rule: >-
      ask("Tem valvopatia?" as "valvopatia", yes if valvopatia or valvopatia moderada ou grave)
      and ask("Há indicação de corrigir a valva, por cirurgia ou cateter?" as "indicação de correção invasiva",
        yes if indicação cirúrgica about cardiologia, no if denied indicação cirúrgica or $mild_valve)
      open if indicação cirúrgica about cardiologia
    met: Estenose mitral com indicação de valvoplastia
    unmet: Estenose mitral, sem indicação de cirurgia

  large or saccular thoracic aneurysm:
    digest: "d84bb9adbd76fbae"
    rule: >-
      $thoracic_aneurysm
      and ask("Mede mais de 5 cm, ou é sacular no arco?" as "diâmetro acima de 5 cm ou aneurisma sacular no arco", yes if $over_5 or sacular no arco,
        no if $measured and nothing says ($over_5 or sacular no arco or any tamanho da lesão > 5))
      and $silent_aneurysm
      open if $wide_aorta or aneurisma or any aorta > 4,5 cm
    met: Aneurisma de aorta ascendente de 54 mm, assintomático
    unmet: Aneurisma de aorta ascendente de 48 mm, assintomático
  growing thoracic aneurysm:
    digest: "388d7ab053b780a7"
    rule: >-
      $thoracic_aneurysm
      and ask("Cresceu mais de 7 a 10 mm em um ano?" as "crescimento acima de 7 mm por ano",
        yes if crescimento anual da aorta > 7 or (aumento de tamanho > 7 and em até um ano),
        no if crescimento anual da aorta <= 7 or quadro inalterado)
      and $silent_aneurysm
      open if $wide_aorta and (mudança na lesão or crescimento rápido or crescimento anual da aorta > 0
        or past aneurisma de aorta or any tamanho da lesão > 4,5)
    met: Aneurisma de aorta ascendente de 38 mm em 11/2025 e 49 mm em 11/2026. Assintomático
    unmet: Aneurisma de aorta ascendente de 45 mm em 11/2025 e 47 mm em 11/2026. Assintomático
  aneurysm in Marfan syndrome:
    digest: "a15779b7b97607bc"
    rule: >-
      síndrome de Marfan
      and ask("A aorta torácica mede mais de 4,5 cm, ou mais de 4,0 cm com dissecção ou morte súbita na família?" as "aorta acima de 4,5 cm, ou de 4,0 cm com história familiar",
        yes if nothing says em sítio abdominal and ($over_4_5
          or ($over_4 and (family dissecção de aorta or family óbito por dissecção or family morte súbita))),
        no if $measured and nothing says $over_4_5 and (nothing says $over_4
          or ((not family dissecção de aorta or not family morte súbita)
            and nothing says (family dissecção de aorta or family óbito por dissecção or family morte súbita))))
      and $silent_aneurysm
      open if suspected síndrome de Marfan
    met: Marfan, assintomático, raiz aórtica de 47 mm
    unmet: Marfan, assintomático, raiz aórtica de 39 mm
  aneurysm with a diseased aortic valve:
    digest: "ea49bd4b9670abce"
    rule: >-
      $thoracic_aneurysm
      and ask("A valva aórtica é bicúspide ou insuficiente?" as "valva aórtica bicúspide ou insuficiente",
        yes if valva aórtica bicúspide or insuficiência aórtica,
        no if denied insuficiência aórtica and nothing says (valva aórtica bicúspide or insuficiência aórtica))
      open if valva aórtica bicúspide or insuficiência aórtica
    met: Aneurisma de aorta ascendente de 44 mm e valva aórtica bicúspide
    unmet: Aneurisma de aorta ascendente de 44 mm, sem insuficiência aórtica
  growing aneurysm in Marfan syndrome:
    digest: "0f443b39e021d13f"
    rule: >-
      síndrome de Marfan
      and ask("A aorta torácica cresceu mais de 3 a 5 mm em um ano?" as "crescimento acima de 3 mm por ano",
        yes if (crescimento anual da aorta > 3 or (aumento de tamanho > 3 and em até um ano))
          and nothing says em sítio abdominal,
        no if crescimento anual da aorta <= 3 or quadro inalterado)
      open if síndrome de Marfan and (mudança na lesão or crescimento rápido or past aneurisma de aorta)
    met: Marfan. Aneurisma de aorta ascendente de 38 mm em 10/2025 e 44 mm em 10/2026
    unmet: Marfan. Aneurisma de aorta ascendente de 41 mm em 10/2025 e 42 mm em 10/2026
  symptomatic thoracic aneurysm:
    digest: "9394f5c725bd485b"
    rule: >-
      $thoracic_aneurysm
      and ask("Tem dor torácica ou sintomas compressivos?" as "dor torácica ou sintomas compressivos", yes if $compression,
        no if nothing says $compression and (denied sintoma or denied dor torácica))
      open if $wide_aorta and ($compression or dispneia or tosse)
    met: Aneurisma de aorta torácica, com rouquidão e disfagia
    unmet: Aneurisma de aorta torácica, assintomático
  pericarditis:
    digest: "1002e73da5d865bc"
    rule: >-
      ask("Suspeita de pericardite?" as "suspeita de pericardite", yes if suspected pericardite or atrito pericárdico, no if denied pericardite)
      and ask("Já fez ecocardiograma?" as "ecocardiograma", yes if ecocardiograma)
      open if suspected pericardite or atrito pericárdico or (derrame pericárdico and dor torácica)
    met: Suspeita de pericardite. Eco com derrame pericárdico discreto
    unmet: Eco normal, sem pericardite
  silent pericardial effusion:
    digest: "00f72394d067b84c"
    rule: >-
      derrame pericárdico
      and ask("O derrame é moderado (10 a 20 mm) ou maior?" as "derrame de 10 mm ou mais",
        yes if derrame pericárdico >= 10 mm or derrame pericárdico with (moderado or grave or volumoso) without leve,
        no if derrame pericárdico < 10 mm or derrame pericárdico with leve without moderado)
      and ask("Está sem sintomas e sem restrição diastólica?" as "ausência de sintomas e de restrição diastólica",
        yes if ($no_symptoms or (denied dispneia and nothing says dor torácica))
          and nothing says (restrição diastólica or tamponamento cardíaco),
        no if dispneia or dor torácica or restrição diastólica or tamponamento cardíaco)
      open if derrame pericárdico
    met: Eco com derrame pericárdico de 14 mm. Assintomática
    unmet: ["Eco com derrame pericárdico de 6 mm. Assintomática", "Derrame pericárdico de 22 mm, com dispneia"]
