# A chart's headings. A weak one is an ordinary word too, and counts only with its colon or on a
# line of its own. One with no scope only labels the sentences after it.

story_heading:
  words: qp, hda, hma, queixa principal?, queixas, quadro clinico|atual?, anamnese, sinais e
    sintomas, sintomas, evolucao, historia da doenca|molestia atual, historia clinica
  topic: story
  weak: true
examination_heading:
  words: ef, exame fisico, ao exame|ex, ex fisico, ectoscopia, ssvv, sinais vitais, isda, chv,
    habitos de? vida?
  topic: story
  weak: true
soap_heading:
  words: s, subjetivo, o, objetivo, id, identificacao
  weak: true
story_abbreviation:
  words: hma, qp, qd
  topic: story
history_heading:
  words: ap, antecedentes pessoais|patologicos|morbidos?, comorbidades, problemas ativos?, lista de
    problemas, historia patologica? pregressa, diagnosticos previos, historico, patologias
  topic: background
  setting: history
  items: [condition, procedure]
  scope: list
  unless_today: true
  weak: true
history_abbreviation:
  words: hpp, hmp
  topic: background
  setting: history
  items: [condition, procedure]
  scope: list
  unless_today: true
family_heading:
  words: af, hf, hmf, hfam, historia|historico|hist|antecedente|antecedentes|hx familiar|familiares,
    familia
  topic: family
  subject: relative
  scope: list
  unless_today: true
  weak: true
allergy_heading:
  words: alergia|alergias medicamentosa|medicamentosas?, intolerancias
  topic: allergy
  status: allergy
  kinds: [drug]
  items: [drug]
  scope: list
  weak: true
drugs_heading:
  words: muc, meds, med, medics, medicacao|medicacoes|medicamentos|remedios atuais|continuas?,
    medicacao|medicacoes|medicamentos em uso, medicacoes|medicamentos de uso continuo, uso
    continuo?, em uso, usa, prescricao atual
  topic: drugs
  items: [drug]
  scope: list
  weak: true
treatment_heading:
  words: tratamento|tratamentos|tto|medicacoes previo|previos|previas|anteriores|realizados
  topic: treatment
  status: past
  kinds: [drug]
  items: [drug, procedure]
  scope: list
  weak: true
exams_heading:
  words: exames complementares|laboratoriais?, lab, labs, laboratorio, resultados de exames
  topic: exam
  items: [exam]
  scope: list
  weak: true
collection:
  words: data da|de|do coleta|exame, liberado em?, coleta, coletado em, data coleta
  topic: exam
  items: [exam]
  scope: list
  weak: true
hypothesis_heading:
  words: a, hd, avaliacao, hipotese|hipoteses diagnostica|diagnosticas?, imp, impressao,
    diagnostico, dx, analise
  topic: hypothesis
  setting: reason
  items: [condition, trait]
  scope: list
  weak: true
plan_heading:
  words: p, c, plano terapeutico?, cd, conduta, condutas
  topic: plan
  status: planned
  kinds: [drug, exam, procedure]
  scope: section
  weak: true
