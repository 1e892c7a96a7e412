# How professionals answer a note's fields. They set nothing.

symptom: sintoma*, assintoma*, oligossintom*, queix*, dor, dores, doi, dolor*, lesao, lesoes, mancha,
  manchas, placa, placas, ferida, feridas, caroc*, coca, cocam, cocando, coceira, arde, ardem,
  ardencia, sangr*, inch*, sente, sentiu, sentindo, crise, crises, episodio, episodios, nyha, enxerg*,
  visao, incomod*, eritem*, descama*, edema*, perdeu|ganhou <n>, perda|ganho de <n>, piora*,
  sonolent*, constipad*, sinal|sinais de
examination: ao exame, ef, palpa*, ausculta, inspecao, toque, reflexo, reflexos, manobra, manobras,
  exame fisico|clinico|neuro*|gineco*|especular|procto*|oftalmo*
level: alterad*, elevad*, alto, alta, baixo, baixa, suprimid*
unremarkable: nada digno de nota, ndn, sem particularidades
extent: extens*, difus*, disseminad*, generalizad*, localizad*, grave, severo, severa
episodes: <n>|um|uma|dois|duas|tres|quatro|cinco|seis|nenhum|nenhuma|primeiro|primeira|unico|unica
  crise|crises|episodio|episodios|exacerbac*|colica|colicas|vezes
earlier: previ*, anterior*, diagnostico de, primeir*, recorren*, conhecid*, teve, historia|historico de
under_care: diagnosticad*, dx, seguimento, acompanhamento, portador, portadora
social: mora, reside, vive, trabalha, aposentad*, casado, casada, solteir*, viuv*, acompanhado,
  acompanhada, veio, sou
healthy: saudavel, sem|nega doencas <pause>, nao tem outras? doencas|doenca <pause>
unaware: nao sei|sabe|soube|lembra|lembro|recorda|perguntei|examinei|avaliei|conferi|verifiquei
wish: quer|queria|deseja|gostaria de? fazer|repetir|pedir
kin: $relative, grau, ninguem
others: outro, outra, outros, outras, demais

therapy: dieta, mev, pilates, rpg, hidroginastica, academia, atividade fisica, exercicios,
  alongamento*, fortalecimento, nutricionista, nutri, reeducacao, gesso, tala, tipoia, palmilha*,
  compressa, compressas, gelo, curativo*, laser, hidratante*
ointment: pomada, pomadas, creme, cremes, xampu, shampoo, locao
not_by_drugs: nao farmacologic*|medicamentos*
untreated: nao|nunca .. usou|passou|tomou|fez|tentou|usa|toma nada
nothing_else: so|apenas|somente usa|toma, usa|toma so|apenas
no_drug: oculos, lente, lentes, bengala, muleta*, andador, fralda*, drogas, alcool, cafe, sol, banho,
  cerveja, agua, travesseiro*, cadeira, salto, sapato*, computador, celular
paperwork: formulario, autoriza*, comprovacao, comprovar, declaracao, termo de, contrarrefer*

# It is said of a result.
finding: normal, normais, neg, negativ*, positiv*, reagente, nr, sinusal, ok, mostr*, sem alteracao|alteracoes
ordered_for: "solicitado|solicitada em|por|pelo|pela .. :"
not_at_hand: sem exame|exames, nao tem|tenho o|esse|os? exame|exames, ainda nao tem|tenho|possui
  <pause>
none: nenhum, nenhuma, nada
for_all: ambos, ambas, todos, todas, tudo, os dois, as duas
