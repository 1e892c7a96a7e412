# What the rules calculate, or calculate from. webapp/rules/data/clinical.yaml names these.

finding:
  angina típica: dor torácica típica, dor típica, precordialgia típica, dor anginosa típica,
    angina estável típica -> cardiopatia isquêmica
  angina atípica: dor torácica atípica, precordialgia atípica, dor anginosa atípica
    -> cardiopatia isquêmica
  dor não anginosa: dor torácica não anginosa, precordialgia não anginosa

qualifier:
  dose plena: doses plenas, dose máxima, doses máximas, dose máxima tolerada, dose otimizada,
    doses otimizadas, dose máx
  aos esforços:
  em aperto:

includes:
  dor torácica: angina típica, angina atípica, dor não anginosa
  angina: angina típica, angina atípica
  # "Nega comorbidades" denies these.
  comorbidade: hipertensão, diabetes, dislipidemia, cardiopatia isquêmica, insuficiência cardíaca,
    doença renal crônica, apneia do sono, neoplasia, doença pulmonar obstrutiva crônica, asma
