# What the rules know beyond the vocabulary. Concepts go by their names.

# A fact of the first denies the others, and their kinds.
excludes:
  sexo masculino: [sexo feminino, gestação, diabetes gestacional, hipertensão na gestação]
  sexo feminino: [sexo masculino]
  gestação: [sexo masculino]
  diabetes tipo 1: [diabetes tipo 2, diabetes gestacional]
  diabetes tipo 2: [diabetes tipo 1, diabetes gestacional]
  diabetes gestacional: [diabetes tipo 1, diabetes tipo 2]

implies:
  gestação: sexo feminino

# Denying one of these general concepts denies its kinds. Denying any other does not: a patient
# "sem queixas" today may have fainted last week.
closes: [medicamento, comorbidade]

# Their dose is the day's dose, even with no schedule.
once_daily: [levotiroxina]

full_dose: dose plena

# A period with one of these words lies between these multiples of its number.
bounds:
  mais: [1.001, .inf]
  menos: [0, 0.999]
  passado: [0, 2]
  passada: [0, 2]
# After one of these, a period's length is a guess.
uncounted: [ha, faz, fazem, por, durante, de, uns, umas, alguns, algumas, poucos, poucas, varios,
  varias, muitos, muitas, ultimos, ultimas]

# For a value that is calculated, the question asks for what it is calculated from.
questions:
  IMC: Quais o peso e a altura?
  pressão sistólica: Qual a pressão arterial?
  pressão diastólica: Qual a pressão arterial?
  átrio esquerdo: Qual o diâmetro do átrio esquerdo?
  gestação: Qual a idade gestacional?
  probabilidade pré-teste: Quais a idade, o sexo, o tipo da dor torácica e os fatores de risco?

# With no value, a stated grade gives the range that defines it. 0 is for a name that holds its grade.
grades:
  IMC:
    obesidade: {1: [30, 34.9], 2: [35, 39.9], 3: [40, .inf]}
    obesidade grau 2: {0: [35, 39.9]}
    obesidade grau 3: {0: [40, .inf]}
  taxa de filtração glomerular:
    doença renal crônica: &stages {3: [30, 59], 4: [15, 29], 5: [1, 14]}
    estágio da doença renal: *stages

# A change a year: the later of two dated values less the earlier, times a factor.
yearly:
  crescimento anual da aorta:
    needs: em sítio torácico
    of: [aneurisma de aorta, aneurisma de aorta torácica, dilatação da aorta, aorta, tamanho da lesão]
    times: 10
  queda anual da TFG:
    needs: taxa de filtração glomerular
    of: [taxa de filtração glomerular]
    times: -1

# The chance of coronary disease, in percent, at 30-39, 40-49, 50-59 and 60-69 years
# (Diamond-Forrester and CASS). The types of pain go from one feature or none to all three.
coronary:
  table:
    sexo masculino: [[4, 13, 20, 27], [34, 51, 65, 72], [76, 87, 93, 94]]
    sexo feminino: [[2, 3, 7, 14], [12, 22, 31, 51], [26, 55, 73, 86]]
  types: [dor não anginosa, angina atípica, angina típica]
  pain: dor torácica
  # Each is shown by any of its concepts, in a statement about the pain.
  features:
    - [em aperto]
    - [aos esforços]
    - [alívio com repouso]
  # A feature that is not shown is lacking when its opposite is.
  against:
    em aperto: em pontada
    aos esforços: sem relação com esforço
    alívio com repouso: sem relação com esforço
  # Findings that go on describing the pain.
  details: [dor irradiada ao braço esquerdo, dor irradiada, precórdio, dor]
  risk_factors: [diabetes, hipertensão, tabagismo, dislipidemia]
  times_with_risk: [2, 3]
