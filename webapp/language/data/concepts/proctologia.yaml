area: proctologia

condition:
  doença anorretal: ânus, ANAL, perianal, anorretal, doença orificial, dor ao evacuar, prurido anal
  hemorroida: doença hemorroidária, hemorroidário, plicoma, trombose hemorroidária, mamilo
    hemorroidário, mamilos que prolapsam, mamilo prolapsado, mamilo anal, prolapso hemorroidário
    -> doença anorretal
  fissura anal: fissura no ânus -> doença anorretal
  fístula anal: fístula perianal, fístula anorretal, abscesso perianal, abscesso anorretal -> doença
    anorretal
  cisto pilonidal: pilonidal, sacrococcígeo
  incontinência fecal: incontinência anal, escape fecal, prolapso retal, perde fezes, perda de
    fezes, não segura as fezes -> doença anorretal
  câncer colorretal: CCR, câncer de cólon, câncer de intestino, câncer de reto, neoplasia de cólon,
    neoplasia colorretal, tumor de reto, polipose, pólipo intestinal, pólipo de cólon, adenoma
    tubular, síndrome de Lynch, trato gastrointestinal inferior, neoplasia do trato gastrointestinal
    inferior, sangue oculto positivo, PSOF positivo, massa retal -> câncer digestivo
  doença diverticular: diverticulose, diverticulite, divertículo

finding:
  sangramento retal: hematoquezia, enterorragia, sangue nas fezes, sangramento anal, sangue ao
    evacuar, sangue no papel, sangramento ao evacuar, sangra ao evacuar -> hemorroida, câncer
    colorretal, doença inflamatória intestinal
  mudança do hábito intestinal: alteração do hábito intestinal, fezes em fita, afilamento das fezes,
    tenesmo, fezes finas, fezes afiladas, intestino mudou -> câncer colorretal, intestino irritável

exam:
  colonoscopia: colono, retossigmoidoscopia, anuscopia -> câncer colorretal, doença inflamatória
    intestinal
  sangue oculto: PSOF, sangue oculto nas fezes -> câncer colorretal

picture:
  câncer colorretal: hábito intestinal fezes sangue afiladas emagrecimento anemia massa reto toque
    intestino mudou finas emagreceu oculto
  hemorroida: sangue vivo evacuar papel vaso caroço ânus exterioriza mamilo anal bolinha sai
    empurrar reduz pinga
  fissura anal: dor cortante evacuar vidro rasgando ferida linear corte linha posterior sentinela
    laivos fezes duras esfíncter
  fístula anal: orifício ânus drena pus secreção purulenta trajeto abscesso roupa suja
  cisto pilonidal: cóccix interglúteo sulco pelos orifício secreção
