# Words that leave an answer as empty as it was. They set nothing.

no_result: alterad*, anormal, anormais, alteracao, alteracoes, anexo, anexos, anexa, anexad*, vide,
  segue, seguem, maos, leva, levara, trouxe, traz, fez, feito, feita, feitos, feitas, realiz*, colh*,
  colet*, resultado, resultados, laudo, exame, exames, veio, vieram, deu, dia, data, recente, ultimo,
  ultima, prontuario, sistema, conforme, ver, possui, sim, novo, nova
unspecified: fez, faz, fazendo, realiz*, tentou, tratou, passa, passou, varios, varias, diversos, diversas, alguns,
  algumas, multiplos, previo, previos, previamente, anterior, anteriores, antes, clinico, conservador,
  medicamentoso, adequado, otimizado, ubs, aps, posto, aqui, continuo, continua, continuos, continuas,
  refratari*, adiant*
beside_a_date: foram, feito, feita, feitos, feitas, colhid*, realizad*, data, dia, deu
beside_a_dose: dose, d, dia, noite, manha, cedo, jejum, tarde, almoco, jantar, vo
untelling: presenca, descricao, descrever, historia, historico, previo, previa, clinico, clinica,
  doenca, sinais, avaliacao, alteracao, alteracoes, tempo, tipo, caso, atual, outros, outras,
  realizado, realizados, relatorio, medico, diagnostico, suspeita, indicacao, necessidade
