# Words addressed to the assistant rather than said of the patient.

courtesy: oi, oie, ola, opa, e ai, bom|boa dia|tarde|noite, tudo|td bem|bom|certo|joia, com
  voce|voces, como vai|esta <pause>, muito? obrigado|obrigada|brigado|brigada|obg|grato|grata, pela
  ajuda|atencao, agradeco, valeu, vlw, ok, okay, certo <pause>, entendi, beleza, blz, perfeito,
  otimo <pause>, show, ta bom, tchau, ate mais|logo, por favor|gentileza, pf, pfv, att,
  atenciosamente, abraco, abracos, colega, colegas, prezado, prezada, prezados, pessoal <pause>,
  doutor, doutora, dr, dra, a todos, teste <end>, testando, voce? pode|podem|poderia? me
  ajuda|ajudar, ajuda <pause>, preciso de uma? ajuda, desde ja, desculpa|desculpe a? demora?, tenho?
  uma? duvida|pergunta, so isso, so? um momento|minuto, tenho um caso|paciente, para discutir|voce,
  sou medico|medica|enfermeiro|enfermeira, como funciona, quem e voce, o que voce faz
does_not_know: nao sei|lembro dizer|informar|ainda?, sem informacao, ainda nao <end>, agora nao
  <end>, nao e $colour, vou ver|verificar|perguntar|conferir|revisar os|o?
  exames|prontuario|depois|antes?, nao tenho essa|esse informacao|dado
confirms: confirm*, finaliz*, concluir, conclua, gera, gere, gerar, emit*, fechar, feche, envia,
  envie, enviar, cancel*
# They fill a request or a word on confirming, and say nothing clinical.
request_words: encaminh*, mando, manda, mandar, criterio, criterios, indicacao, conduta, procedo,
  proceder, faco, aceita, serve, cabe, solicito, segue, vai, precisa, regula*, caso, sera, posso,
  pode, devo, deve, preciso, quero, queria, gostaria, vale a pena, preenche, fecha, atende, entra,
  algum, agora, entao, ai, fazer, faz, faca, monta, montar, nao, mesmo, assim, especialista,
  especialidade, avaliacao, consulta, especializada, ambulatorio, vaga, saber, nota, acha, voce,
  tenho, falta, sim, vou, vamos, espera, espere, calma, melhor, prefiro, por enquanto, tudo, depois,
  texto, nada, hoje, antes, primeiro, sem
risk: risco, classific*, prioridade
risk_colour: $colour
choosing: cor, colo*, marca, marque, poe, acho, muda, mudar, troca, seria, fica
dictates:
  acrescente|acrescenta|adicione|adiciona|inclua|inclui|coloque|coloca|escreva|escreve|ponha|poe|anote|anota|insira
  ai|tambem? no|ao texto|encaminhamento|caso :|que?,
  acrescente|acrescenta|adicione|adiciona|inclua|anote|anota ai? :|que
