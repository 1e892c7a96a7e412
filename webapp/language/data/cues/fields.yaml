# What a note's field asks for. They set nothing.

field_story: sinais e sintomas, sintomas, sintomatologia, quadro atual, manifestacoes clinicas,
  descricao|caracteristicas da|das|do|dos lesao|lesoes|dor|crise|crises|queixa|queixas, anamnese,
  historia clinica, historia da doenca, queixa, queixas, relatorio medico <end>, tempo de evolucao
clinical_picture: quadro clinico
field_hypothesis: hipotese, hipoteses, suspeita diagnostica
field_family: historia|historico|antecedente|antecedentes|hist familia*, na familia, em familiares, hf,
  historia|historico pessoal ou|e|nem familiar
field_comorbidity: comorb*, comodidades, outras doencas, doencas|condicoes clinicas? associadas,
  antecedentes pessoais|patologicos|morbidos
field_treatment: tratamento, tratamentos, manejo, medidas institu*|adotad*, terapeutica
field_drugs: medicamento, medicamentos, medicacao, medicacoes, farmaco, farmacos, remedios
field_exam: resultado, resultados, dosagem, dosagens, exame, exames, laudo, teste
# They hide the shorter cues inside them.
field_other: sintomas sistemicos|constitucionais, resposta ao tratamento, tratamento com cirurgia,
  exame fisico|clinico|neurologico|ginecologico|especular|proctologico|oftalmologico, formulario,
  autorizacao, comprovacao de avaliacao, declaracao, termo de, contrarrefer*

field_condition: se, em caso de, caso, quando, para, pos
with_date: com a|as? data|datas, e data <end>
with_dose: dose, doses, posologia
two_readings: duas|dois|2 medidas|afericoes|consultas
yes_or_no: sim ou|/? nao
if_yes: se sim
presence: presenca de
kinship: parentesco
how_many: numero, quant*
