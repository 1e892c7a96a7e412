# How a note's criteria are worded. Only the drafter reads these. A name is a role of
# webapp/rules/drafter/pieces.py, or has its meaning in webapp/rules/drafter/data/meanings.yaml.

# Words that ask nothing of the patient.
filler: todo|toda e qualquer, todos, todas, todo, toda, qualquer, ser, ter, estar, esteja, estejam,
  seja, sejam, for, houver, tiver, tenha, tenham, possua, possuam, possui, apresentar, apresente,
  apresentem, apresenta, apresentam, apresentarem, presenca de, evidencia de, achado|achados de, ocorrencia de,
  caso|casos|quadro|quadros|situacao|situacoes|episodio|queixa|queixas de, diagnostico|diagnosticos,
  diagnostico clinico|confirmado|definitivo|estabelecido|firmado, diagnosticad*, estabelecid*,
  portador|portadora|portadores|portadoras, nivel|niveis|valor|valores|dosagem|contagem de,
  serico|serica|sericos|sericas, um|uma ou mais, ainda, ja, concomitantemente, concomitante,
  associados|associadas, associacao de, na|pela aps|ubs, na|pela atencao primaria|basica,
  na|pela atencao primaria a saude, no momento, atual, atualmente, sexo, clinicamente, se queixando de,
  a seguir, cels|celulas / mm3|mm³, convivendo, vivendo, ao|no exame fisico|clinico?,
  no momento do encaminhamento,
  sob, realizacao de, realizar, realizarem, receba|recebam o diagnostico de
person: paciente, pacientes, pessoa, pessoas, individuo, individuos, usuario, usuarios, usuaria,
  usuarias, casos, aqueles, aquelas
uses: em? uso de|da|do|das|dos, uso associado de, usando, utilizando, usuario|usuaria|usuarios|usuarias de,
  que? usa|usam|utiliza|utilizam|use|usem, que? faz|fazem|faca|facam uso de
suspected: suspeita|suspeitas clinica|diagnostica? de?, forte suspeita clinica? de?,
  suspeita clinica? ou diagnostico confirmado|estabelecido? de?,
  suspeita e / ou diagnostico de?, diagnostico e / ou suspeita de?,
  diagnostico previo? confirmado|estabelecido? ou forte? suspeita clinica? de?,
  hipotese diagnostica? de, investigacao de, quadro clinico? sugestivo de, quadro clinico? compativel com, provavel,
  suspeita ou confirmacao de, suspeito|suspeita ou confirmado|confirmada, indicio|indicios de,
  confirmado|confirmada ou suspeito|suspeita
family: historia|historico|antecedente|antecedentes familia* positiva|positivo? de|para?
ever: historia|historico|antecedente|antecedentes pessoal|pessoais? previa|previo|pregressa? de,
  diagnostico pessoal? previo, previo, previa, previos, previas, pregresso, pregressa, previamente,
  submetid* previamente? a|ao, que? apresentaram|apresentou|tiveram|teve|realizaram|realizou,
  episodio|episodios previo|previos de

# What joins the parts of a criterion.
and: e, assim|bem como
or: ou, e / ou, ou ainda|entao
with: com, em|nos|nas|para paciente|pacientes|pessoa|pessoas|individuo|individuos|casos com?,
  associad* a|ao|as|aos|com, associacao com, acompanhad* de|por, junto com, alem de, apresentando,
  apresentando se com, somad* a|ao, porem, mas, na presenca|vigencia de, estando, sendo,
  que apresente|apresentem|apresenta|apresentam|apresentarem|apresentar|tenha|tenham|possua|possuam|possuem|esteja|estejam, que cursa|cursam|curse|cursem com,
  que cause|causem|ocasione|ocasionem|provoque|provoquem|gere|gerem, causando, ocasionando, gerando,
  entre elas|eles, sendo? um|uma deles|delas|desses|dessas|destes|destas, que? persiste|persistem em|na|com
provided: se, quando, desde que, caso, em|no|nos caso|casos de, somente|apenas|so se|quando, contanto que
without: sem, na? ausencia de, inexistencia de, nao, nem, que nao apresent*|tenha|tenham|possua|possuam,
  desvinculad* de
except: exceto, excetuando, salvo, a|com excecao de|do|da|dos|das, excluindo
unavailable: na? impossibilidade de solicitar|realizar|completar|prosseguir,
  sem acesso a|ao, na? indisponibilidade de
caused: por, devido, decorrente|decorrentes, secundari* a|ao|as|aos, causad*|ocasionad* por
# What follows these is a judgement, whatever it names.
judged: apos, tratad* apos, depois de, antes de|da|do|dos|das, durante, para,
  consequente, relacionad*, atribuive*, sugestiv*, compative*, que, cujo, cuja,
  cujos, cujas, conforme, na? impossibilidade, necessidade, indicacao, possibilidade,
  descartar, descartad*, afastad*, excluid*, tendo sido, descartando
seen: confirmad*|comprovad*|evidenciad*|documentad*|demonstrad*|visualizad*|identificad*|detectad*|diagnosticad*|visto|vista
  por|em|no|na|ao|pelo|pela
example: tais como, a exemplo, por exemplo, p .? ex .? :?, ex .? :, exemplo|exemplos :,
  incluindo, inclusive, o que inclui
like: como
open_end: etc .?, entre|dentre outros|outras, e|ou outros|outras <end>
# Whether it holds makes no difference.
regardless: com ou sem, independente, independentemente
aside: especialmente, principalmente, sobretudo, preferencialmente, podendo, por vezes
or_not: ou nao
optional: na ausencia de intolerancia, se tolerad*, clinico e|ou subclinico, sintomatic* ou assintomatic*, assintomatic* ou sintomatic*, quando houver <end>,
  adultos|adulto ou|e pediatric*|criancas, se|quando disponivel|disponiveis, a qualquer momento, em qualquer idade|ig,
  de qualquer idade|grau|tipo|causa|etiologia|tamanho
purpose: para avaliacao|investigacao|seguimento|acompanhamento|rastreamento|rastreio,
  para avaliacao|investigacao|diagnostico e conduta|seguimento|acompanhamento|tratamento|manejo

# How many of a list are needed.
one_of: qualquer? um|uma|algum|alguma|qualquer ou? mais? dos|das|destes|destas seguintes? $listed abaixo?,
  qualquer? um|uma|algum|alguma|qualquer ou? mais? dos|das seguintes,
  pelo|ao menos um|uma dos|das|destes|destas seguintes? $listed abaixo?,
  pelo|ao menos um|uma dos|das seguintes, pelo|ao menos um|uma ),
  nas|nos seguintes situacoes|casos, nas|nos situacoes|casos descrit*? abaixo,
  nas|nos situacoes|casos descrit*? a seguir
of_these: dos|das|destes|destas seguintes? $listed abaixo?, dos|das seguintes
all_of: todos|todas os|as seguintes criterios|achados|condicoes|requisitos|itens?,
  todos|todas os|as criterios|condicoes|requisitos|itens abaixo?, simultaneamente, cumulativamente
these: de acordo com os seguintes? criterios abaixo?, de acordo com os criterios a seguir, respeitando os seguintes criterios,
  os|as seguintes criterios|condicoes|requisitos, os criterios abaixo, cumpra, preencha, preencham

# Words that are no part of what the patient must have.
reference: cid, cid10, ciap, ver, vide, veja, fonte, quadro|quadros|tabela|figura|anexo <n>,
  de acordo com o? protocolo, conforme o? protocolo|quadro|tabela|anexo, segue a, para fins de, saiba,
  valer de|da|dos|das, consultar, meta|metas :|de
instruction: solicitar, descrever, informar, anexar, agendar, agendamento, priorizar, orientar, manter,
  inserir, iniciar, calcular, articular, avaliar, considerar, recomenda, sugere, atencao, observacao, obs,
  nota :, neste|nestes|nesse|nesses caso|casos, quando presente, deve reduzir|solicitar|iniciar|manter
refer: encaminhar, encaminhe, referenciar, deve|devem ser encaminhad*|inserid*
do_not_refer: nao encaminhar|encaminhe, nao deve|devem ser encaminhad*, nao e|sao criterio|indicacao
emergency: vaga zero, emergencia, urgencia
only: somente, apenas, so
must: obrigatori*, necessario, necessaria, deve, devem, devera, deverao, precisa
also: tambem
describes: pode, podem, caracteriza*, acomete, comum|comuns, comumente, costuma, e causad*,
  que acomete|acometem, que? se caracteriza*|destaca*|manifesta*

# Comparisons, before and after a number.
above: ">, acima de|do|dos?, maior|maiores que|de|do? que?, superior|superiores a|ao?, mais de|que|do que?,
  ultrapass*"
at_least: ">=, ≥, > ou =|igual a?, maior|maiores|superior|superiores|acima ou igual|iguais a|que|de?,
  igual|iguais ou|a maior|maiores|superior|superiores|acima a|que|de?, pelo|ao menos, no minimo,
  minimo|minima de, a partir de|dos"
below: "<, abaixo de|do|dos?, menor|menores que|de|do? que?, inferior|inferiores a|ao?, menos de|que|do que?"
at_most: "<=, ≤, < ou =|igual a?, menor|menores|inferior|inferiores|abaixo ou igual|iguais a|que|de?,
  igual|iguais ou menor|menores|inferior|inferiores|abaixo a|que|de?, ate, no maximo, maximo|maxima de"
between: entre
or_more: ou mais|maior|superior|acima
or_less: ou menos|menor|inferior|abaixo
per_unit: / dia, em|nas|/ 24 h|horas, de peso, do previsto|predito, ao|por dia, / <n> m2|m²|m ²?
grade: estagio, estagios, estadio, grau, graus, classe, categoria, classificacao
size: diametro, tamanho, dimensao, medindo, dose, doses, no maior diametro|eixo

# What a period is.
lasting: ha, por|durante um? periodo de?, por|durante um? periodo minimo de, com? duracao de?, realizad* por|durante
of_lasting: de duracao|evolucao|diagnostico|doenca|uso
sustained: mantid*|persistente|persistentes|sustentad* por
last: nos|nas ultimos|ultimas
last_year: no ultimo ano
per: dentro de, em|no um? periodo|intervalo de
per_year: por|ao ano, / ano
age: idade, de idade|vida, faixa etaria
onset: inicio|iniciad*|surgimento antes de|dos
events: episodios, crises, recidivas, vezes, eventos, surtos, ciclos
samples: exames, hemogramas, amostras, dosagens, medidas, ocasioes, coletas, afericoes
classes: classes de?, de classes diferentes|distintas

# A treatment that did not work.
failure: refratari*, refratariedade, resistente|resistentes a|ao|aos, nao responsiv*,
  que? nao responde|respondem|respondeu|responderam|melhora|melhoram|melhorou|melhoraram,
  sem melhora|resposta|alivio|controle|resolucao|sucesso clinica|clinico|satisfatoria|adequada|adequado?,
  sem melhora dos sintomas, ausencia de melhora|resposta, falha terapeutica?,
  quando nao houver melhora|resposta
despite: apesar, a despeito, mesmo com|apos|em, mesmo em uso de
treatment: tratamento|tratamentos|terapia|terapeutica|manejo clinico|conservador|farmacologico|medicamentoso|topico?
  instituid*|realizad*|propost*?
optimised: otimizad* continuo?, adequad*, ajustad*, bem instituid*

# Who the patient is.
child: crianca, criancas, pediatric*, na infancia
teenager: adolescente, adolescentes
minor: crianca|criancas e|ou adolescente|adolescentes
adult: adulto, adultos, adulta, adultas
elderly: idoso, idosos, idosa, idosas
male: homem, homens, masculino, masculina
female: mulher, mulheres, feminino, feminina
boy: menino, meninos
girl: menina, meninas
pregnant: gestante, gestantes, gravida, gravidas, na|durante a? gestacao|gravidez

relative: $relative, contato, contatos, contactante, contactantes

# Whole statements.
symptomatic: sintomatic*, sintomas, sinais ou|e|/ sintomas
symptomless: assintomatic*
uncontrolled: nao|mal controlad*, descontrolad*, fora do|da alvo|meta terapeutic*?, acima da meta
refractory: de dificil controle|manejo
untreated: sem tratamento previo
worsening: piora dos? sintomas, piora clinica, piora do quadro clinico?
unfollowed: sem acompanhamento|seguimento, sem acompanhamento|seguimento com medico? $doctor,
  que? nao esta|estao|esteja|estejam em acompanhamento|seguimento com $doctor,
  que? nao esta|estao|esteja|estejam em acompanhamento|seguimento com $doctor ou $doctor,
  ainda? nao acompanhad* por $doctor
unexplained: de causa|origem|etiologia desconhecida|indeterminada|ignorada|indefinida,
  sem causa identificada|aparente|definida|conhecida
others_excluded: apos|quando? excluidas|descartadas|afastadas outras causas,
  tendo sido excluidas|descartadas|afastadas outras causas, apos exclusao de outras causas
surgical: potencial? indicacao cirurgica, potencial? indicacao de|da|para cirurgia,
  potencial? indicacao de tratamento cirurgico
adherent: boa adesao ao? tratamento?, garantida boa adesao ao? tratamento?, garantia de boa adesao,
  bem aderid*|aderente ao? tratamento?, apos avaliacao da adesao, avaliada a? adesao
technique_checked: conferid*|revisad*|verificad* a tecnica de? uso|inalatoria?, boa|correta tecnica inalatoria
intolerant: impossibilidade de uso das? medicac* por efeito|efeitos advers* ou contraindicac*,
  que nao possa|possam fazer uso da|das medicac* por efeito|efeitos advers* previo? ou contraindicac* medica?
inoperable: sem indicacao ou condicao|condicoes clinica|clinicas? para|de cirurgia,
  sem condicao|condicoes clinica|clinicas? para|de cirurgia
wants_surgery: desejo|motivacao de|para correcao|tratamento cirurgic*, que deseja|desejam operar|cirurgia
seen_in_emergency: apos avaliacao em|no servico de emergencia clinica|oftalmologica?,
  previamente|ja avaliad* em|na emergencia
seen_by_eye_doctor: apos consulta|avaliacao com|de|da|pela a? oftalmologia geral?,
  confirmad*|avaliad* por oftalmologista
work_related: suspeita de associacao|relacao com o trabalho, relacionad* ao|com o? trabalho
no_pain_service: na ausencia de servico especializado para? tratamento? de dor cronica
inflammatory: de caracteristica|padrao|ritmo inflamatori*
impairing: prejuizo|prejuizos na|a vida cotidiana|diaria, que interfere|interfira nas atividades da? vida? diaria*
high_risk: alto risco cardiovascular, risco cardiovascular alto|elevado,
  risco cardiovascular alto ou muito alto
likely_coronary: probabilidade pre teste intermediari* ou alta|alto,
  probabilidade pre teste intermediari* ou alta|alto para|de doenca arterial coronariana
decompensated: devido|por a? insuficiencia cardiaca descompensada, devido|por a? ic descompensada,
  devido|por a? descompensacao de|da insuficiencia cardiaca
ischaemic: prova de isquemia alterada|positiva, teste ergometrico positivo para isquemia
low_output: sintomas|sinais de baixo debito
unwarned: sem prodromo|prodromos
basal_insulin: insulinizacao basal
full_insulin: insulinizacao plena, esquema basal bolus
near_the_eye: lesao|lesoes periocular|perioculares

# What is said of a finding.
severe: grave, graves, severo, severa, severos, severas
moderate: moderad*
moderate_or_severe: moderad* a grave|graves|sever*
mild: leve, leves
extensive: extens*
recurrent: recorrente, recorrentes, de repeticao, recidivante, recidivantes, recidivad*
persistent: persistente, persistentes
intense: intenso, intensa, intensos, intensas
sudden: subit*, abrupt*, de inicio|instalacao subit*|abrupt*
recent_onset: de inicio recente
chronic: cronic*
# A limit in brackets after one of these says what it means.
degree: elevad*, aumentad*, alto, alta, baixo, baixa, reduzid*, diminuid*, importante, frequente,
  frequentes, recente, alterad*, significativ*, inadequad*
# Inside a term, these make it narrower than the concept that it is listed under.
narrowing: permanente, paroxistic*, congenit*, primari*, secundari*, bilateral, avancad*, descompensad*,
  resistente, complicad*, pleno, plena, ativa, ativo, agud*
# A phrase that opens with one of these is a category, which its examples can settle.
category: transtorno, doenca, doencas, alteracao, alteracoes, complicacoes, condicoes, lesoes, disturbio, disturbios,
  outro, outra, outros, outras, demais, sinais, sindrome, sinais|sintomas clinicos? de
