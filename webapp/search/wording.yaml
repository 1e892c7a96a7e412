# How questions are worded, in the notation of cues (docs/language.md). Unlike cues, these phrases
# may overlap, and only a question is searched for them. One after "-" cancels those that it touches.

words:
  which: qual que quais
  how_many: quanto quanta quantos quantas qto qta qtos qtas qnto qntos
  colour: vermelho vermelha amarelo amarela verde azul
  send: manda mando mande mandar
  write: consta constar conste constem anex* coloc* escrev* informar informo informe preench* detalh*
    citar cito mencion* conteudo obrigatori* exig* pede pedem pedir pedido pedidos peco junto levar
    incluir incluo enviar envio falta faltar guia dizer conter
  items: exame exames dados informac* documento documentos itens campos resultado resultados
  few: um uma dois duas tres quatro seis doze dezoito ultimo primeiro mesmo
  period: dia dias semana semanas mes meses ano anos
  dose_unit: mg mcg µg μg g ui ml gotas comprimido comprimidos
  booked: atendid* agendad* chamad* marcad*
  leave: atestado* afastamento* aposentad* inss
  treat: faz* fac* trat* manej* conduz* prescrev* ajust* titul* desmam* inici* aplic* preven*
  remedy: tratamento* remedio* medicament* medicac* antibiotico* pomada* creme* colirio* droga*
    esquema* conduta* dieta*

# These count only at the start of a question. Further on, they are a second question.
opening: [colour]

questions:
  fields: $which|quantas|quantos sao? o|a|os|as? $items|laudo|laudos, $write, descr*, relatar, relato,
    por no, no encaminhamento, na solicitacao
  # "Precisa ter eco?" asks for a field, but "quantas crises precisa ter?" for a criterion.
  requires: deve|precisa ter|ir|vir, tem que ter|ir|vir, precisa|preciso de|do|da
  how_much: $how_many, tamanho, idade
  criteria: quando, criterio*, indicac*, encaminh*, $send, referenci*, cor, cores, classific*,
    prioridade, qual e? o risco, a partir, entra, aceit*, vai para, justific*, cid, emergencia,
    urgencia, ambulatorio
  referring: encaminh*, criterio*, otimizad*, nota, manda*|mando|mande*, regulac*, regulador*, guia,
    sisreg, pedido, referencia|referencio|referenciar, fica|e|como|entra|vira $colour, cor,
    classificacao de risco, prioridade*, ambulatorio*, especialista*, quais|que os? exames,
    anexa|anexo|anexar, aceita*|aceito*, direito|vaga|indicacao a|de|para consulta, de corte, vaga,
    na solicitacao, para regular, trat*|tent*|esper* ... antes
  care: como .. $treat, $which .. $remedy, primeira linha|escolha, prescrev*,
    qual e? a dose|posologia, efeito|efeitos colatera*|advers*, interac*, contraindic*, prognostico,
    tem cura, fisiopatolog*, posso|pode usar|dar|tomar|associar|suspender|trocar
  focus: qual|quais e|sao|seria? o|a|os|as
  caption: quadro|tabela|figura|anexo <n>
  before_a_noun: o|a|os|as|do|da|dos|das|no|na|nos|nas|de|em|com|por|pelo|pela|um|uma|que|qual|fazer|ter
  # They say nothing of the subject, but help to find a guideline's sentence.
  wording: encaminh*, criterio*, indic*, classific*, exame, exames, consulta, solicit*, defin*,
    especialista, tamanho, valor, valores, antes, depois, apos, acima, abaixo, partir, necessari*
  # Any question may have them.
  filler: $write, $items, $send, $how_many, encaminh*, criterio*, indic*,
    nota|notas tecnica|tecnicas?, nt, protocolo*, diretriz, pcdt, ses, df, referenci*, cor, cores,
    classific*, classific* de risco, prioridade, partir, entra*, aceit*, justific*, cid, descrev*,
    descritivo, minimo|minima|minimos|minimas, inclui, deve|devo|devem, precis*, necessari*,
    pode|podem|posso, quem, todo|toda|todos|todas, diz, fala, consider*, segundo, conforme, caso,
    casos, situac*, vai, vao, ir, tenho, faz, fazer, faco, fica, serve, vale, conta, existe, algum*,
    saber, gostaria, queria, duvida, favor, bom dia, boa tarde|noite, ola, oi, obrigado|obrigada,
    especialista, ambulatori*, consulta, antes, mesmo, apenas, sempre, nao, sim, q, p, voce, pessoa,
    pessoas, alguem, tipo, -tipo 1|2|i|ii, valor, valores, recebe, direto, coisa, solicit*,
    recomend*, significa, quer dizer, defin*, seria, sera, la, aqui, ai, entao, assim, sisreg,
    regulac*, regulador, tempo, tamanho, limite, corte, numero, nivel, regra, regras, requisito*,
    condicao, condicoes, diferenca, usando, estar, centimetros, milimetros, ps, upa, pronto, socorro,
    qnd, porque, certo|certa|correto|correta, ideal, melhor, direito, basta, motivo, ubs, posto,
    acima, abaixo, cima, chama, caracteriz*, reconhec*, identificar, identifico, sei, depois, apos,
    falta*, vaga, vira, cabe, tb, faixa, chance, duracao

# A passage that lacks the answer's shape is no answer.
needs:
  dose:
    asked: $which .. dose|doses|dosagem|posologia, quantos|quantas mg|mcg
    answer: &amount <n> $dose_unit, -<n> $dose_unit / dl|ml|l, ( mg, mg / dia
  colour:
    asked: qual|que .. cor, qual|que .. classificacao de risco
    answer: classificacao de risco, $colour, prioridade*, preferencia*
  waiting_time:
    asked: fila, -frente|prioridade|preferencia na fila, demora*, espera, esperar pela|na,
      quantas vagas, prazo .. atend*|consult*|agend*, $booked em|dentro,
      quant* ... atendid*|agendad*
    answer: fila, espera, vagas, prazo, atendid*|agendad*|atendiment* em
  contact:
    asked: telefone*, -[ telefone|email ], whatsapp, ramal, email, e mail
    answer: telefone*|fone|tel|whatsapp|ramal .. <n>, ( <n> ) <n>, 0800, @
  address:
    asked: endereco, -[ endereco ], onde fica, $which hospita*
    answer: endereco, rua, avenida, hospital de|da|do|das
  opening_hours:
    asked: horario*, que horas|dia|dias
    answer: horario*, feira
  hours:
    asked: quantas horas
    answer: <n> h|hora, horas
  price:
    asked: preco, custa, custo
    answer: reais, custo*, gratuit*
  validity:
    asked: validade, valido|vale por
    answer: validade, valid* por, ultimos <n>
  sessions:
    asked: quantas sessoes
    answer: sessao, sessoes
  leave:
    asked: $leave, pericia
    answer: $leave
  rest:
    asked: tempo|dias|semanas de repouso|recuperacao
    answer: repouso|recuperacao de|por
  formula:
    asked: como .. calcul*
    answer: calculad*, calcular, calcule, calculo de|da|do, formula, equacao

# A passage that has it is likelier to be the answer.
hints:
  time:
    asked: $how_many tempo|dias|semanas|meses, duracao, periodicidade, intervalo*, que frequencia,
      qual a frequencia, quando, -quando .. encaminh*|mand*|suspeit*|indic*
    answer: <n>|)|$few $period, -<n> anos de idade, anual*, semestral*, trimestral*, mensal*,
      semanal*, anuais, semestrais, trimestrais, mensais, semanais, imediat*
  amount:
    asked: quanto|quanta de, quantos gramas
    answer: *amount
  definition:
    asked: o que e|sao|significa, defin*, conceito
    answer: defini*, caracteriza*, consiste*, entende
  times:
    asked: quantas vezes
    answer: vezes
  minutes:
    asked: quantos minutos
    answer: <n> min*
  age:
    asked: idade, quantos anos, idoso*|idosa*
    answer: <n> anos
  size:
    asked: tamanho, diametro, quantos cm|mm|centimetros
    answer: <n> cm|mm
  threshold:
    asked: valor*, meta, alvo, corte, limite*, a partir de
    answer: "<|>|<=|>=|≥|≤|que|de|a <n>"
  emergency:
    asked: ambulatori*, emergencia, urgenc*, urgent*, upa, pronto socorro, ps
    answer: emergencia*, urgencia*
  red: {asked: vermelh*, answer: "risco : vermelh*"}
  yellow: {asked: amarel*, answer: "risco : amarel*"}
  green: {asked: verde, answer: "risco : verde"}
  blue: {asked: azul, answer: "risco : azul"}
