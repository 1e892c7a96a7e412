# The example notes that ship with the project.

parts:
  uraemic: uremia or ((confusão mental or vômito or dispneia) and (TFG < 15 or ureia > 150))
  stones: litíase urinária ever or cólica renal ever
  many_cysts: >-
    ask("Há vários cistos nos dois rins?" as "vários cistos nos dois rins",
      yes if doença renal policística or ((cisto renal or cisto) and nos dois rins and mais de uma lesão),
      no if lesão única)
  raised_creatinine: filtração reduzida or creatinina > 1,3 or TFG < 60
  effort_pain: (dor torácica and aos esforços and alívio com repouso) or angina típica or angina estável
  lung_nodule: nódulo about pneumologia
  sleepy: ask("Tem sonolência durante o dia?" as "sonolência diurna", yes if sonolência diurna or escala de Epworth > 10, no if denied sonolência diurna or denied sonolência)
  inhalers_3_months: duration(corticoide inalatório) >= 3 meses or duration(tratamento) >= 3 meses
