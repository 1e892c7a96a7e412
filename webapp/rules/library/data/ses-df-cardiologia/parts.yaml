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
