# The words with which a professional takes something back, or turns to another patient.

corrects: opa <pause>, leia, leia se, corrigi, corrigido <pause>, na vd, verdade <pause>, de fato,
  quer dizer, perai, pera, nao nao, reli, relendo, chequei, checando, confirmei, me
  falou|disse|corrigiu agora, na verdade|realidade|vdd|real, corrigindo, correcao <pause>, correcao
  da|do, corrijo, corrija, corrige, corrigir <pause>|a|o, retific*, alias, quis dizer, o|a?
  certo|correto|certa|correta e|eh|era|seria|:|<n>, ops, errata, ou melhor, digo, perdao, foi mal,
  data|dose|valor|idade|lado|peso certo|certa|correto|correta,
  desculpa|desculpe <pause>, correto|correta <pause>, nvd,
  muda|mude|altera|altere|atualiza|atualize|arruma|ajusta a|o, conferi aqui?, conferindo,
  olhando|vi|olhei aqui|melhor, revendo
mistake: equivo*, pode tirar|retirar|apagar|excluir|desconsiderar <end>, engano, enganei, enganado, enganada, erro <pause>, falha minha, minha falha,
  digitei, digitacao, invertido, invertida, trocado, trocada, trocados, faltou o|a|um|uma
  <n>|zero|nao|virgula|digito, esqueci o|a nao|virgula|zero, saiu sem querer, sem querer <pause>, misturei, confundi,
  corretor, viajei, errei, erro meu, erro de digitacao, me enganei, me? confundi, foi engano, engano
  meu, digitei|escrevi|falei|informei|anotei|coloquei|marquei|calculei|li|vi|copiei|passei|botei|pus
  .. errado|errada, errado|errada|errados|erradas <pause>, esta|ta|estava|saiu|foi errado|errada,
  ano|mes|dia|data|dose|valor|lado|nome|idade errado|errada, errei a|o conta|calculo|digitacao, inverti, troquei o|a|os|as lado|lados|numeros|valores,
  olhei|abri o? prontuario errado
# It says that something was another patient's.
mix_up: colado|colada|copiado|copiada|colei|copiei|veio .. outro|outra $record, e|era|eram|foi|sao de|da|do um|uma? outro|outra $record, era|eram de|da|do outro|outra
  <pause>, e|era|eram de|da|do $record anterior|errado|errada, me? confundi|misturei|troquei
  com|de|os|as|o|a? outro|outra? $record, era outro|outra $record, nao e|era
  dele|dela|desse|dessa|deste|desta $record?
erases: esqueca, desconsidere, desconsidera, desconsiderar, apaga a|o|as|os|essa|esse|ai, apague,
  apagar, remova, remove, remover, retire, retiro, tire, tira, retira, pode tirar|retirar, exclua, exclui,
  excluir, ignore, ignora, risca, corta a|o, tirar|retirar a|o
no_erasing: apaga a vista|visao, tira o sono|folego, toma|usa|aplica .. errado|errada,
  veio|tomou|ingeriu|usou .. por engano
# An order, or what the patient does.
may_erase: esquece
habit: na|no|em farmacia|posto|ubs|unidade|casa, todo|toda|todos os? dia|dias|mes|semana, sempre
# What follows it is the old value.
rejects: e? nao, nao e|eh|era|foi|sao, em vez de|da|do, ao inves de|da|do, no lugar de|da|do,
  troca|troque|substitui|substitua, onde escrevi|disse|falei|coloquei|esta
instead: em vez de|da|do, ao inves de|da|do, no lugar de|da|do, troca|troque|substitui|substitua,
  onde escrevi|disse|falei|coloquei|esta
adds: tambem, tb, alem de|da|do|disso, esqueci de, faltou dizer|falar|informar|colocar,
  complementando, acrescentando, outra medida, nao e|eh? so|apenas
changes_now: aumentei, reduzi, troquei, suspendi, suspendeu, parou, passei, iniciei, comecei, subi,
  baixei, ajustei, dobrei, repeti, repetido, repetida, nova, novo, nao .. mais
right: direito, direita, dir, od, msd, mid
left: esquerdo, esquerda, esq, oe, mse, mie
no_side: toma|usa|faz|tomando|usando direito
# They name what is corrected, and are no part of it.
correcting_words: eh, valor, resultado, data, dose, idade, lado, sexo, tempo, ta, sim, desculpa,
  desculpe, opa, nao, nunca, usa, toma, uso, usando, tomando, faz, deu, veio, ai, aqui, dia, mesmo,
  gente, certo, correto, dado, informacao, mensagem, ultimo, ultima, caso, texto, encaminhamento,
  favor, pode, coloca, poe, bota, lista
another_patient: outro|outra|novo|nova|proximo|proxima|segunda $someone|caso, mais um|uma
  $someone|caso, agora|tambem e|tenho|atendi? um|uma $someone, tenho|atendi tambem um|uma $someone,
  mudando|trocando|trocar|mudar de paciente|caso, paciente|caso 2|dois|seguinte|novo|diferente
  <pause>, outro|outra|proximo|proxima :, outro|novo encaminhamento, e|agora|aproveitando a|o
  $relative ... encaminh*|mando|mandar
no_other_patient: e um|uma novo|nova paciente, outro|novo caso ... familia|casa
