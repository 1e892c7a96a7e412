# It says that she is pregnant now, unlike "na gestação" or "pré-natal".
pregnant: teste de gravidez positivo, beta|bhcg|tig|hcg positivo, g1p*|g2p*|g3p*|g4p*|g5p*|g6p*
  <pause>? <n> sem|semanas|s, gestante, gravida, primigesta, secundigesta, tercigesta, multigesta,
  gestando, ig :|de? <n>, idade gestacional, semana|semanas|sem|meses|trimestre de|da
  gestacao|gravidez, gestacao|gravidez atual|gemelar|confirmada, gestacao|gravidez em curso,
  gestacao|gravidez de <n>, gestacao|gravidez :|? sim, pre natal <pause>? <n> a|ª consulta
# After the age, these are the weeks of a pregnancy if the case speaks of one.
bare_weeks: <pause> <n> semanas|sem <pause>
