# What makes a sentence a question, and where the asking starts.

no_question: o|a|os|as|do|da|no|na|pelo|pela|tal|cada qual|quais, quanto
  ao|a|aos|as|antes|mais|menos|possivel, tanto|tao .. quanto,
  sei|sabe|soube|lembra|lembro|recorda|informa|informou|perguntei|expliquei ..
  qual|quais|quanto|quantos|quantas|como|onde, nao tem criterio|indicacao, conta que|dedos, precisa
  de ajuda, mostra <pause>,
  quando espirra|tosse|ri|anda|caminha|corre|deita|levanta|senta|agacha|abaixa|sobe|desce|come|mastiga,
  quando engole|urina|evacua|respira|dorme|acorda|pisa|mexe|dobra|carrega
# These ask even with no question mark.
asks: qual, quais, quanto, quantos, quantas, qto, qtos, qnto, qtas, a partir de que|qual|quanto,
  com|em|de|ate|a que
  idade|tamanho|valor|dose|nivel|grau|frequencia|tempo|casos|situacoes|exames|cor, o|oq que? a
  nota|protocolo, oq, o que eu? faco|devo|falta|preciso|peco|precisa|informar|escrever|escrevo,
  como|onde|quando eu|que?
  devo|posso|mando|mandar|encaminho|encaminhar|descrevo|descrever|informo|procedo|proceder, me?
  diga|mostre|liste|explique|explica os|as|o|a|qual|quais, criterios de|da|do|para,
  queria|quero|gostaria de? saber, precisa pedir|fazer|ter|anexar|colher|de ... para
  encaminhar|mandar, tem que pedir|fazer|ter|anexar ... para encaminhar|mandar, que exames
asks_whether: posso|devo|cabe .. encaminh*|reencaminh*|mandar, da para encaminh*|mandar, tem
  criterio|direito, encaminho|mando ou nao, precisa|preciso pedir|anexar
# It tells what the patient could not say, and hides the question in it.
could_not_say: nao sabe|soube|lembra|lembrou|recorda|informou ... qual|quais|quanto|quantos|quantas|que
# These ask only before a question mark.
asking: como, onde, porque, por que, o que, quando, existe, a nota, o protocolo, precisa, preciso,
  posso, devo, pode, tem que, tem indicacao, ja? entra, fecha, preenche, cabe, vale, serve, servem,
  encaminh*, mando, manda, isso, e preciso|necessario|obrigatorio|caso|criterio|$colour, falta, da
  para, aceita, muda, mudam, conta, impede, vai para, sera que, atende
# What a question says before its asking is a fact when it has one of these, or a value.
states: ele|ela tem|teve|usa|toma|esta|fez, dele, dela, em uso, usa, usando, usou, toma, nega,
  refere, apresenta, queixa, trouxe, veio, deu, mostrou, minha, meu, tem
supposing: se, caso, fosse, for, quem, paciente|pacientes|gestante|pessoa|alguem com
