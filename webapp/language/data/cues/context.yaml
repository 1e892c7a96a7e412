# What is denied, someone else's, past, planned or only supposed.

# They set nothing, and so hide the shorter cues inside them.
no_denial: nao e|eh so|apenas, que nem, sem|nem|nao fazer|faz|fez coco|xixi, nem soltar|solta,
  nenhum|nenhuma a|o|e, sem|nao|nem|nunca a|o|uma|um|nenhuma|qualquer|boa|bom|mais|se? $unwelcome,
  nao $have|esta|foi|e a|o|uma|nenhuma|boa|bom|mais? $unwelcome, nao para, nao sabe|sei|soube, nao
  so|apenas|somente, nao obstante, nao usa|toma|faz .. direito|certo|corretamente|regularmente,
  nao sabia que, nao tomou|aplicou .. hoje|ontem
no_relative: pela|pelo|pelos|por|com|segundo|conforme|da|do|para|ao|sem|meu|minha
  a|o|sua|seu|uma|um? $relative, <n> filhos|filhas|filho|filha|irmaos|netos, $relative
  que|a|o|nao|tambem|me|se? $witness, $relative da|do paciente|crianca $witness, $relative $witness
  .. que a|o|sua|seu $relative, mae|pai de <n>|dois|duas|tres filhos|filhas|criancas,
  $relative vem|veio com a|o|sua|seu? $relative
brought: $relative traz|trouxe|leva|levou|acompanha a|o|sua|seu? $relative
no_advice: se queixa|queixando|sente|sentiu|sentindo|encontra|apresenta|mantem|tornou,
  orientado|orientada e|em|no|temporo|auto, risco de suicidio|vida|morte|queda
no_past: pos operatorio|op|parto|prandial|almoco|jantar, placenta previa

denies:
  words: "$relative nega|negou|negam, $relative nao|nunca $have,
    nega, negou, negam, negando, nego, negativo|negativa para, ausencia de, nao|nunca|jamais
    se|mais? $have, nao voltou|tornou a ter|sentir|apresentar, livre de,
    pesquisad*|investigad*|interrogad*|questionad* e ausente*|negad*|negativ* :,
    sinais|sintomas de alarme|alerta|gravidade ausentes|negados|negativos :,
    red flags ausentes|negados|negativos|negativas :"
  polarity: denied
  scope: list
  opens: true
without:
  words: sem, nem, nenhum, nenhuma, nada de, nada que? sugira|sugere|sugerindo|sugestivo|indique|lembre|aponte de|para?,
    nada perto|proximo|em|no|na|nos|nas, longe dos|das
  polarity: denied
  scope: alternatives
  opens: true
does_not:
  words: nao|nunca mais?
    e|eh|era|foi|esta|ta|parece|usa|usou|toma|tomou|faz|fez|utiliza|usando|irradia*|sugere|sugestivo|sugestiva|associado|associada|acompanhado|acompanhada
    mais?, nao|nunca chegou a, nao|nunca faz|fez uso, nao esta em uso, nao se trata de
  polarity: denied
  scope: alternatives
  opens: true
not:
  words: nao, nunca, jamais, nunca mais
  polarity: denied
  scope: phrase
ruled_out:
  words: descartado|descartada|descartados|descartadas|descartou|descartei|descarto, afastei,
    excluido|excluida
  polarity: denied
  scope: either
absent:
  words: "- <pause>,
    ausente, ausentes, negativo, negativa, negativos, negativas, neg, negado, negada, ( - ),
    nao reagente|reagentes, nr"
  polarity: denied
  kinds: [condition, finding, qualifier]
  scope: before
answered_no:
  words: ":|?|=|-|( nao|nega|n|nenhum|nenhuma|nunca <pause>, ☐ sim|s ☒ nao|n, ☒ nao|n ☐ sim|s, ☒ nao
    <end>, sim ☐ nao ☒, nao ☒ sim ☐, nao <pause>, ? nao|nega|nunca tem|teve|usa|ha|apresenta
    <pause>, ? <end> nao|nega <pause>, : <end> nao|nega <pause>"
  polarity: denied
  scope: before
answered_yes: "? <end>? sim|s|tem|usa|positivo, ☒ sim|s ☐ nao|n, ☐ nao ☒ sim, sim ☒ nao ☐, nao ☐ sim
  ☒"
unasked:
  words: nao foi|foram? perguntad*|perguntei|questionad*|questionei|avaliei|investiguei|pesquisei sobre?
  subject: nobody
  scope: list
  opens: true
unanswered:
  words: ☐ sim|s ☐ nao|n, ☐ nao ☐ sim, sim ☐ nao ☐
  subject: nobody
  scope: before
unticked:
  words: ☐
  subject: nobody
  scope: either
denies_itself:
  words: afebril, assintomatico, assintomatica, acianotico, acianotica, anicterico, anicterica,
    apiretico, apiretica, higido, higida
  polarity: denied
  scope: self
no_such_cause:
  words: sem causa|causas secundari*|endocrin*|hormonal|hormonais, sem fator|fatores de alto risco
  polarity: denied
  scope: self
came_out: veio|deu|resultou, caiu|subiu|baixou|foi para
now_has:
  words: mas|porem|so|e? que? agora|hoje tem|sim|sente|apresenta|comecou|voltou <pause>, mas|porem
    agora|hoje esta|ta com <pause>
  polarity: affirmed
  scope: before

suspects:
  words: suspeita|suspeito|suspeitei|suspeitando|hipotese de?, provavel, possivel, talvez, sera que,
    compativel|compativeis com, sugestivo|sugestiva|sugestivos de, sugere, sugerindo, parece ser?,
    penso|pensei|pensando em, acho que, descartar, afastar, investigar, investigacao de, nao se?
    pode|posso|da|podemos para? descartar|excluir|afastar, nao descarto|excluo|afasto, nao foi?
    descartado|descartada, pode ser|estar
  polarity: suspected
  setting: reason
  kinds: [condition]
  scope: phrase
counts_as:
  words: conta|contam|vale|valem|entra|entram como, posso|devo considerar
  polarity: suspected
  kinds: [condition, qualifier]
  scope: phrase
# These say nothing of today.
not_known:
  words: nao sabia de|da|do|ser|ter
  subject: nobody
  scope: next
not_before:
  words: nao era|tinha .. antes|anteriormente|previamente
  subject: nobody
  scope: self
immune:
  words: toxo*|rubeola|cmv|citomegalovirus :? imune,
    toxo*|rubeola|cmv|citomegalovirus :? igg reagente|positivo|positiva <end>,
    toxo*|rubeola|cmv|citomegalovirus :? igg reagente|positivo|positiva ... igm nao|neg*|nr
  status: past
  scope: self
has_not:
  words: nao tem|teve|usa|toma <end>
  polarity: denied
  scope: before
not_remembered:
  words: nao lembra|lembrou|recorda|sabe|soube dizer|informar? se
  subject: nobody
  scope: phrase
uneventful:
  words: sem sentir nada
  polarity: denied
  kinds: [qualifier]
  scope: before
not_recorded:
  words: nao foi|esta? registrado|informado|anotado|perguntado|consta|perguntei se
  subject: nobody
  scope: statement
doubted:
  words: "?, a esclarecer, a confirmar, em investigacao, interrogado, interrogada"
  polarity: suspected
  kinds: [condition]
  scope: before
reason:
  words: hd, motivo do? encaminhamento?, encaminho|encaminhado|encaminhada|encaminhar .. por|devido,
    avaliacao .. por|devido
  setting: reason
  scope: phrase
# What is screened for is neither had nor suspected.
screens:
  words: rastreio|rastreamento|screening de|para|da|do, rastrear
  status: planned
  setting: reason
  kinds: [condition]
  scope: next

relative:
  words: $relative, mulher dele, historia|historico|hist|antecedente|antecedentes|hx familia*, casos|caso na
    familia
  subject: relative
  items: [condition, procedure, trait]
  scope: list
  unless_today: true
  opens: true
  topic: family
# "Quem teve síncope foi a avó."
who_had_it:
  words: quem teve|tinha|sofreu
  needs: was_a_relative
  subject: relative
  scope: phrase
  unless_today: true
escort:
  words: com|pela|pelo|por|da|do a|o|sua|seu? $relative <pause>? que e|eh|esta|tem
  subject: relative
  kinds: [condition]
  scope: next
pregnant_escort:
  words: com|pela|por|da a|sua? $relative gestante|gravida
  subject: relative
  scope: self
household:
  words: contatos|contactantes|conviventes|coabitantes domiciliares|intradomiciliares?
  subject: relative
  scope: phrase
nobody_else:
  words: ninguem
  subject: relative
  polarity: denied
  scope: phrase
in_the_family:
  words: na|no|nos|em familia|familiar|$relative
  subject: relative
  scope: around
befell: teve, morreu, faleceu, infartou, sofreu, internado, internada, internou, esteve, operou,
  evoluiu, abriu, tambem teve|tem

advice:
  words: $relative orientad*, plano de acao, sabe que, ciente, instruid*, aconselh*, orient*,
    expliquei, explico, explicado, explicada, avisei, avisado, avisada, alertei, alertado, alertada,
    reforcei, reforco, ensinei, se, caso, sinais de alarme|alerta
  needs: seek_help
  subject: nobody
  scope: statement
supposes:
  words: explicad*|expliquei|esclarecid*|informad* .. riscos,
    entregue|entreguei|conversamos|conversado|reforc*|ensin*|cartao|folheto|caderneta ... sinais
    de alarme|alerta|perigo|gravidade,
    o que fazer,
    plano de acao,
    em caso de, caso apresente|tenha|haja|surja|ocorra|piore|sinta|volte|evolua, se
    houver|tiver|apresentar|surgir|ocorrer|piorar|piora|sentir|voltar|persistir|necessario, orient*
    .. sobre|quanto|sinais, procurar|retornar|voltar|buscar|ir ... se|caso
  subject: nobody
  scope: statement
if_it_comes:
  words: se febre|dor|vomito|vomitos|nausea|nauseas|dispneia|sangramento|sincope|convulsao|crise|falta
  subject: nobody
  scope: phrase
means_alarm:
  words: "= $help, = parar|suspender|procurar|ir|voltar"
  subject: nobody
  scope: around
asks_when:
  words: quando devo|deve|se? encaminhar|encaminho|encaminha
  polarity: suspected
  setting: reason
  scope: statement
fears:
  words: medo|receio|risco|prevencao|profilaxia de|do|da|para, prevenir, evitar,
    acha|achou|achava|pensa|pensou|acredita que e|eh|era|tem|tinha|seja|fosse,
    saber se tem|esta|e|eh, pergunta|perguntou|questiona se tem|esta|e, leu|pesquisou sobre,
    vacina|vacinas|vacinado|vacinada contra|de|da|do|para, quer|deseja|pretende|planeja|pensa|tentando em?
    engravidar|ficar|gestar, teste de gravidez <pause>
  subject: nobody
  kinds: [condition, finding, qualifier]
  scope: phrase
reference:
  words: "a|nossa|minha meta|alvo de|da|do|e, vr, v r, valor|valores|intervalo|intervalos|faixa de?
    referencia|normalidade, referencia :, ref, normal ate, valores normais, meta|alvo de? <n>,
    desejavel, limitrofe :, otimo :"
  subject: nobody
  scope: phrase
population:
  words: "gestantes, gravidas, homens, mulheres, adultos, criancas <pause>, criancas de|ate|acima,
    gestante|homem|mulher|masculino|feminino|adulto|crianca ... : <n> a|-|ate <n>, <n> º|o|°?
    trimestre : <n>"
  subject: nobody
  scope: phrase

history:
  words: antecedente|antecedentes de?, historia|historico|passado|hx de|previa|previo|pregressa,
    portador|portadora de?, sabidamente, sequela|sequelas de, sequelado|sequelada, comorbidades
  setting: history
  items: [condition, procedure]
  scope: list
  unless_today: true
  opens: true
  topic: background
had:
  words: ja|so teve|tratou|apresentou|operou|fez|tinha
  status: past
  items: [condition, procedure]
  scope: list
  unless_today: true
  opens: true
had_then:
  words: teve, tive, sofreu, houve, esteve, apresentou, tinha, era, estava
  status: past
  scope: phrase
  only_if_old: true
former:
  words: ex, pos
  status: past
  scope: next
previous:
  words: previo|previa|previos|previas|pregresso|pregressa|antigo|antiga|anterior|anteriores
    <pause>, previo|previa|previos|previas|pregresso|pregressa|antigo|antiga, anterior
    era|de|foi|<n>, resolvido, resolvida, resolveu, curado, curada, cicatrizado, cicatrizada,
    superado, revertido, revertida, reverteu
  status: past
  scope: before
in_the_past:
  words: abriu o? quadro, ao diagnostico, na|no
    infancia|adolescencia|juventude|passado|epoca|ocasiao|diagnostico, quando era?
    crianca|jovem|gestante|gravida, antigamente, na|em ultima|primeira|outra|segunda
    gestacao|gravidez, pesava, inicialmente, ao nascer|nascimento
  status: past
  scope: around

anniversary:
  words: fez|completou|completa <n>|um|dois|tres ano|anos|meses do|da|desde
  status: past
  kinds: [condition, procedure]
  scope: phrase
on_another_occasion:
  words: nas|nos crises|episodios|sessoes|picos, na|da crise, no sono, durante a|as|o|os
    crise|crises|sono|episodio|episodios, picos de|ate, ja chegou|chegaram a|ate, no pico do?
    esforco, fc|pa|frequencia min|max|minima|maxima
  status: past
  kinds: [exam]
  scope: around
used_to_be:
  words: antes era
  status: past
  scope: phrase
# A discharge summary tells the first day's story in the present tense.
retold:
  words: abriu com, abriu o? quadro com,
    resumo|sumario|relatorio|carta|nota de alta, admitido|admitida com|por, internou|internado|internada ... por|com
  status: past
  kinds: [finding, exam, qualifier]
  scope: rest
discharged:
  words: e? teve|recebeu alta, alta hospitalar|medica|melhorada, alta do|da hospital|upa|ps|uti,
    alta em|dia|ha <n>
  setting: history
  scope: earlier
uses:
  words: usa, usando, toma, tomando, utiliza, aplica, em uso de?, faz|fazendo uso de?, uso de, uso
    continuo, mantenho, mantem, manter, mantido, mantida, renovo, segue com, iniciei, comecei,
    iniciou, comecou, introduzi, associei, aumentei, reduzi, prescrevi, passei
  status: current
  kinds: [drug]
  items: [drug]
  scope: list
  opens: true
  topic: drugs
used:
  words: ja? usou|tomou|utilizou|usava|tomava|utilizava|tentou|tentei|tentado|tentada|tentados, ja?
    fez|fazia uso de?, uso previo|anterior de?, ja? tratou|tratado|tratada com, falha com|de|a, ja
    fez|realizou ... com
  status: past
  kinds: [drug]
  items: [drug, procedure]
  scope: list
  unless_today: true
  opens: true
  topic: treatment
stopped:
  words: suspendeu, suspendi, suspendo, parou de? usar|tomar?, interrompeu, abandonou, largou,
    retirei, deixou de usar|tomar, nao usa|toma mais, nao tolerou, troquei, trocou
  status: stopped
  kinds: [drug]
  scope: phrase
  opens: true
  topic: treatment
stopped_after:
  words: suspenso, suspensa, suspensos, interrompido, interrompida, descontinuado, descontinuada
  status: stopped
  kinds: [drug]
  scope: either
allergy:
  words: alergia|alergias|alergico|alergica|intolerancia|intolerante|hipersensibilidade, reacao
    alergica? a|ao|com
  status: allergy
  kinds: [drug]
  items: [drug]
  scope: list
plans:
  words: vou|vamos|vai|irei
    iniciar|comecar|aumentar|reduzir|trocar|associar|passar|prescrever|pedir|solicitar|fazer|colher|usar,
    pretendo, planejo, iniciar, associar, aumentar, considerar, associo, inicio <n>, prescrevo,
    subo, reduzo, aumento para, solicito, solicitei, peco, pedi, pedir, solicitar, repetir, agendar,
    aguarda, aguardo, falta pedir|fazer|colher, indicacao de, candidato|candidata a, quer|deseja
    fazer|usar|operar, precisa de
  status: planned
  kinds: [drug, exam, procedure]
  items: [drug, exam, procedure]
  scope: list
  opens: true
  topic: plan
awaited:
  words: solicitado, solicitada, solicitados, solicitadas, aguardando, pendente, pendentes,
    agendado, agendada, marcado, marcada, na fila, a fazer|realizar|colher, em andamento, nao saiu,
    nao ficou pronto
  status: planned
  kinds: [exam, procedure]
  scope: either
not_done:
  words: ainda? nao|nunca|nem foi|foram|conseguiu|quis? $done, nao esta? disponivel, indisponivel,
    sem exame|exames|resultado|resultados|laudo de?, nao consigo|temos|dispomos
  status: not_done
  kinds: [exam, procedure]
  scope: either
  opens: true
refuses:
  words: recusa|recusou|recusando o? uso|usar|tomar|iniciar|fazer? de?,
    nao quer|quis|aceita|aceitou|deseja o? uso|usar|tomar|iniciar|fazer? de?
  status: not_done
  kinds: [drug, exam, procedure]
  scope: next

# Words that start a new thought.
reports:
  words: refere, referiu, referindo, relata, relatou, relatando, queixa, queixando, queixou,
    apresenta, apresentando, evolui, evoluindo, vem, veio, comparece, retorna, procura, procurou,
    chega, quadro de, ao exame, sente, comenta, conta que
  setting: complaint
  kinds: [condition, finding]
  scope: phrase
  opens: true
  topic: story
turn:
  words: mas, porem, contudo, entretanto, todavia, embora, apesar, exceto, salvo, hoje, agora,
    ontem, atualmente, no momento, obs
  opens: true
resumes:
  words: apenas, somente, so, pois, porque, paciente, ele, ela, hd, ficou, segue, e tem|teve|esta, ta com, esta
    com
  opens: true
with:
  words: com
  opens: true
refers:
  words: encaminho, encaminhar, encaminha, encaminhe, encaminhamento, mando, mandar, solicito|peco
    avaliacao|consulta|parecer|vaga|encaminhamento
  opens: true
  topic: plan
