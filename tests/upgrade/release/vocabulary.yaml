area: genética médica
background: deficiência de zinco

condition:
  doença de Pompe: glicogenose tipo II, deficiência de maltase ácida
  deficiência de zinco:
  asma: puxado no peito
  hipertensão: pressão braba

finding:
  sinal de Gowers: levantar miopático -> doença de Pompe

drug:
  alglicosidase: myozyme -> doença de Pompe

exam:
  Glc4: tetrassacarídeo urinário

procedure:
  reposição enzimática: TRE -> doença de Pompe

specialty:
  erros inatos: ambulatório de erros inatos

measure:
  Glc4 5..500: doença de Pompe

picture:
  doença de Pompe: macroglossia hipotonia cardiomegalia
