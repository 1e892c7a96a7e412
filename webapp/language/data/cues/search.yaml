# What tells search whether a condition is the reason for referring. They set nothing.

# After a condition.
under_control: bem? controlad*|compensad*, bom controle, estavel, estaveis, na|no meta|alvo, em remissao
out_of_control: descontrol*, descompens*, mal|nao control*|compens*, refratari*, resistente,
  dificil|sem|mau controle, grave, dificil de acertar|ajustar|controlar,
  fora da|do|de meta|alvo|controle
under_treatment: <pause>? em|usando, <pause>? tratado|tratada com, <pause>? <n> a|anos <pause>? em
# After an organ or an exam.
found_normal: normal, normais, nl, nls, preservad*, competente, sem alteracao|alteracoes|particularidades
# Before a condition.
known_to_have: portador|portadora de, sabidamente, tratamento|acompanhamento de|para|por,
  usa|uso|toma ... por|para
# Before a specialty.
asks_for_specialty: encaminh*, enc, solicit*, avaliac*, parecer, consulta, vaga, mandar, mando, pedir,
  peco, gostaria, quero, referenc*, regul*, precis*, ao, para
