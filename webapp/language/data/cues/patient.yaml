# Who the patient is. A sex is stated, told by a noun, or told by an adjective that agrees.

someone_else:
  padrao|tipo|sua|minha|feto|calvicie|alopecia|hormonio|genitalia|parceiro|parceira|preservativo|com|por
  um|uma? masculino|masculina|feminino|feminina|mulher|homem, saude da|do mulher|homem,
  filho|filha|bebe|feto do? sexo? masculino|feminino|homem|mulher, nao e|eh|era? um|uma?
  homem|mulher|masculino|feminino, dona de casa|do, mulher dele|do, usuario|usuaria ( a|o )
female: sexo :? ☐ m|masculino ☒ f|feminino, sexo :? ☒ f|feminino ☐ m|masculino, mulher, feminino,
  feminina, fem, sexo :? f|feminino
male: sexo :? ☐ f|feminino ☒ m|masculino, sexo :? ☒ m|masculino ☐ f|feminino, homem, masculino,
  masculina, masc, sexo :? m|masculino
female_noun: guria, aluna, mocinha, senhorinha, senhora, sra <pause>|de? <n>, a|da|uma|esta|essa
  paciente, menina, garota, moca, idosa, usuaria, gestante, gravida, puerpera, lactante, primigesta,
  nuligesta, multipara, nulipara, menopausada, dum, g1p*|g2p*|g3p*|g4p*|g5p*|g6p*|g0p*
male_noun: guri, aluno, senhorzinho, senhor, sr <pause>|de? <n>, um paciente, menino, garoto, rapaz,
  moco, idoso, usuario
female_adjective: alergica, anicterica, hipocorada, descorada, operada, acompanhada, transplantada,
  dislipidemica, sedentaria, eutrofica, hipertensa, diabetica, obesa, portadora, acamada,
  encaminhada, trazida, atendida, internada, casada, solteira, viuva, divorciada, aposentada,
  corada, lucida, higida, asmatica, adulta, eupneica, assintomatica, recem nascida, costureira,
  professora, faxineira, cozinheira
# Not those of an examination's template ("corado", "assintomático"), which is masculine for all.
male_adjective: alergico, operado, transplantado, dislipidemico, sedentario, hipertenso, diabetico,
  obeso, portador, acamado, trazido, internado, casado, solteiro, viuvo, divorciado, aposentado,
  higido, asmatico, pedreiro, caminhoneiro, lavrador
transgender: trans, transgenero, transgenera, transexual, travesti, nao binario|binaria|binarie
genderless: crianca, pessoa, bebe, vitima, lactente
child: guri, guria, crianca, cca, bebe, lactente, rn, recem nascido|nascida, neonato, nenem, menino,
  menina, garoto, garota, pre? escolar, adolescente
adult: adulto, adulta, idoso, idosa
person: paciente, ele, ela, jovem, f, m, h, id
age: idade, idade errada|certa|correta
of_age: de idade|vida
before_a_duration: por, durante, desde, apos, ate, cada, em, dos, os, uns, tinha, aproximadamente,
  quase, cerca|mais|menos|torno|historia|quadro|duracao|periodo|depois|antes|tempo|partir|acima|uso
  de, duracao|tempo|inicio :?
after_a_duration: do|da|desde o|a? avc|ave|iam|infarto|derrame|cirurgia|operacao|acidente,
  do|da queda|fratura|alta|internacao|transplante|diagnostico|parto|morte|ultima|ultimo|inicio, atras, antes, depois, apos, maco, macos, / maco|macos, de
  uso|evolucao|tratamento|doenca|diagnostico|tabagismo|dm|has|diabetes|dor
gave_birth: abortou, pariu, deu a luz, perdeu o|a bebe|gestacao|gravidez, teve|ganhou|sofreu o|um?
  bebe|parto|aborto|nenem
cid: cid, cid -? 10, cid10
ciap: ciap, ciap -? 2, ciap2
female_pronoun: ela, dela
male_pronoun: ele, dele
was_a_relative: foi|era a|o|sua|seu|um|uma $relative
