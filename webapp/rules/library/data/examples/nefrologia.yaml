rules:
  renal emergency:
    digest: "10146c44d446651b"
    rule: >-
      ask("O potássio está em 6,5 ou mais, ou há uremia com confusão, vômitos ou falta de ar?" as "potássio de 6,5 ou mais, ou uremia",
        yes if potássio >= 6,5 or (uremia and (confusão mental or vômito or dispneia)),
        no if potássio < 6,5 and nothing says $uraemic)
      open if $uraemic or hipercalemia
    met: DRC, potássio 6,8
    unmet: DRC, potássio 5,4
  kidney failure:
    digest: "0d22590006726543"
    rule: >-
      TFG < 15 and ask("Está sem sintomas de uremia?" as "ausência de uremia", yes if nothing says $uraemic, no if uremia)
      open if doença renal or filtração reduzida or creatinina > 1,5
    met: TFG 12, sem sintomas
    unmet: TFG 16
  severely reduced filtration:
    digest: "0b1e87f6a47552ab"
    rule: TFG >= 15 and TFG < 30 open if doença renal or filtração reduzida or creatinina > 1,5
    explanatory: [29]
    met: TFG 29,4
    unmet: [TFG 30, TFG 14]
  falling filtration:
    digest: "44e8d9ae50c2c758"
    rule: >-
      ask("A TFG caiu mais de 5 mL/min em um ano?" as "queda da TFG acima de 5 mL/min em um ano", yes if queda anual da TFG > 5,
        no if queda anual da TFG <= 5 or quadro inalterado)
      and ask("A queda foi confirmada em novo exame?" as "confirmação em novo exame", yes if confirmado em novo exame or count(TFG known) >= 3)
      open if queda anual da TFG > 0 or filtração reduzida with piora
    met: TFG 58 em 12/2025 e 47 em 11/2026, confirmada em novo exame
    unmet: TFG 58 em 12/2025 e 56 em 11/2026

  nephrotic proteinuria:
    digest: "a5e697248b1f1598"
    rule: >-
      ask("A proteinúria passa de 3,5 g em 24 horas?" as "proteinúria acima de 3,5 g",
        yes if proteinúria de 24 horas > 3,5 g or proteinúria > 3,5 g or proteinúria nefrótica,
        no if proteinúria de 24 horas <= 3,5 g or denied proteinúria)
      open if síndrome nefrótica or (proteinúria and (edema or urina espumosa))
    met: Proteinúria de 24h de 4,2 g
    unmet: Proteinúria de 24h de 900 mg
  glomerular haematuria:
    digest: "67a605100ddd07dc"
    rule: >-
      hematúria
      and ask("O sangue apareceu em 2 exames?" as "hematúria em 2 exames", yes if count(hematúria ever) >= 2 or confirmado em novo exame)
      and ask("Foi afastada infecção?" as "ausência de infecção", yes if denied infecção urinária or urocultura negativa, no if infecção urinária)
      and ask("Há proteinúria, hemácias dismórficas, cilindros hemáticos ou aumento da creatinina?" as "sinal de origem glomerular",
        yes if proteinúria or dismorfismo eritrocitário or cilindros hemáticos or $raised_creatinine,
        no if denied proteinúria and nothing says (dismorfismo eritrocitário or cilindros hemáticos or $raised_creatinine))
      open if hematúria
    met: Hematúria em dois exames, com proteinúria. Urocultura negativa
    unmet: Hematúria, com infecção urinária
  persistent albuminuria:
    digest: "8659769aef138862"
    rule: >-
      ask("A relação albumina/creatinina passou de 300 mg/g em 2 amostras?" as "albuminúria acima de 300 mg/g em 2 amostras",
        yes if count(relação albumina-creatinina > 300) >= 2 or count(albuminúria > 300) >= 2
          or (relação albumina-creatinina > 300 and confirmado em novo exame),
        no if relação albumina-creatinina <= 300 or albuminúria <= 300)
      open if relação albumina-creatinina or proteinúria
    met: RAC 420 em 08/2026 e 510 em 11/2026
    unmet: RAC 120

  stones in a vulnerable kidney:
    digest: "b42adb45a21bfbc5"
    rule: $stones and (rim único or TFG < 60) open if rim único or nefrectomia ever or $raised_creatinine
    met: Cálculo renal, rim único
    unknown: Cálculo renal, TFG 90
  recurrent stones:
    digest: "a9f8f3f24e2ee7af"
    condition: "cf23f9448e81b3f4"
    rule: >-
      ask("Teve 2 ou mais episódios de cálculo em 3 anos?" as "2 ou mais episódios em 3 anos",
        yes if count(litíase urinária within 3 anos) >= 2 or count(cólica renal within 3 anos) >= 2
          or ($stones and count(crise within 3 anos) >= 2),
        no if de início recente and nothing says em episódios repetidos)
      open if $stones
    met: 3 episódios de cólica renal nos últimos 2 anos
    unmet: Primeiro episódio de cólica renal

  cysts and a family history:
    digest: "09cbb3551993293d"
    rule: >-
      $many_cysts and ask("Pai, mãe ou irmão tem doença policística?" as "doença policística na família",
        yes if family doença renal policística with parente de primeiro grau, no if not family doença renal policística)
      open if cisto renal or cisto
    met: Múltiplos cistos nos dois rins. O pai tem rins policísticos
    unmet: Cisto renal único
  cysts with hypertension or poor filtration:
    digest: "7f9ba138e26f4626"
    rule: >-
      $many_cysts and ask("Tem hipertensão ou aumento da creatinina?" as "hipertensão ou creatinina alta", yes if hipertensão or $raised_creatinine,
        no if (not hipertensão or normotenso) and creatinina <= 1,2)
      open if cisto renal or cisto
    met: Hipertenso, múltiplos cistos nos dois rins
    unmet: Múltiplos cistos nos dois rins, nega HAS, creatinina 0,8
