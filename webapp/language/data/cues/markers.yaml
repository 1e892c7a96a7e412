# Words that the reader's own steps look for. They set nothing.

seek_help: e|sao $help,
    ir|procurar|buscar|ligar|chamar|acionar|levar|retornar|voltar|comparecer .. $help, =
  $help, procurar|retornar|voltar|buscar|suspender|parar, $help imediatamente|na, $help <end>
# Denied in a chart's routine, with the complaint often right after them.
background: comorbidade, comorbidades, alergia, alergias, tabagismo, etilismo, vicios, antecedentes,
  medicacao, medicacoes
# A listed item with one of these is told, not denied.
assertive: muito, muita, forte, fortes, intenso, intensa, subito, subita, ha, desde, faz, tem, teve,
  beg, reg, meg, em bom|regular|mau, presente, presentes
# It leans on the sentence before.
continuation: mas, porem, contudo, entretanto, isso, desde entao, depois, apos isso, em seguida,
  ambos, ambas, todos, todas, o mesmo, a mesma, faleceu, faleceram, tambem, por isso, que, pois, sem
  melhora|resposta|sucesso|controle|efeito, nao melhorou|resolveu|adiantou|tolerou, melhorou, na
  epoca|ocasiao, nessa|naquela epoca|ocasiao|internacao, ficou internado|internada|em|na
same_time: na epoca|ocasiao, nessa|naquela epoca|ocasiao|internacao, ficou internado|internada|em|na
same_date: mesma data|coleta, mesmo dia
report_date: data|emissao|atendimento|entrada|realizacao :, data da|de|do
  emissao|atendimento|entrada|realizacao|laudo|resultado :?, emitido|realizado em :?
visit: evolucao, consulta, atendimento, retorno de|do, ultima consulta, data da|do consulta|atendimento,
  texto|ficha|boletim|copia da|do
pasted: relatorio, parecer, contrarreferencia, sumario, resumo, carta, boletim, laudo, internacao
this_visit: hoje, atualmente, consulta|evolucao|atendimento de? hoje|atual, volta|retorna|vem hoje
birth_date: nasc*, dn
outcome: normal, normais, alterado, alterada, alteracoes, melhora, piora, adesao, aderente, dose,
  doses
result: "resultado, resultados, conclusao, impressao diagnostica? :, laudo :, achados, descricao :"
report_label:
  material|metodo|metodologia|amostra|equipamento|tecnica|nota|observacao|liberado|liberacao|assinado
  .. :, resultado|resultados anterior|anteriores :, responsavel tecnico, liberado|assinado|conferido
  por|em|eletronicamente
# Degrees after these are no temperature.
angle: eixo, saqrs, sap, cobb, angulo, flexao, extensao, abducao, rotacao, elevacao, adm, escoliose,
  cifose, valgo, varo, lasegue, cabeceira
change: perdeu, perda, ganhou, ganho, emagreceu, engordou, aumentou, aumento, carrega, levanta,
  reduziu, eliminou, reganho, reganhou
# A number after these is no item of a list.
counted: tipo, grau, classe, estagio, de, por
# Its number measures nothing.
tally: <n> ª|º|°|a|o? consulta|consultas|trimestre|tri|retorno|visita|gestacao|gravidez|filho|filhos
pain: dor, dores, doendo, doi, eva, cefaleia, colica, aperto, rasg*, pontada*, lombalgia,
  precordialgia, intensidade
of_pregnancy: de gestacao|gravidez|vida|idade|pos
honorific: senhora, senhor, sra, sr, dona
before_a_name: agora, tenho, atendi, aqui, aproveitando, quanto, caso, nome completo?, d, usuario,
  usuaria
what_to_do: o que eu? faco|falta, qual e? a conduta, como procedo|proceder
was: era, eh, foi, eram, foram
dose: dose, doses, dosagem
oops: ops, corrigindo, correcao, errata
same_patient: ele, ela, tambem
# These may stand before the exam or the drug that a sentence is about.
presents: trouxe, traz, fez, realizou, realizado, realizada, colheu, tem
episodes_of: episodio|episodios|crise|crises de
# A bare number after one of these is an age.
aged_noun: homem, mulher, masc, fem, masculino, feminino, senhor, senhora, idoso, idosa, rapaz,
  moca, menino, menina
about_referring: encaminh*, criterio, criterios, nota, protocolo, mando, mandar, cor, prioridade
