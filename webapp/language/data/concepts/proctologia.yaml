area: proctologia

condition:
  doença anorretal: doença orificial
  hemorroida: doença hemorroidária, hemorroidário, trombose hemorroidária, mamilo hemorroidário,
    mamilos que prolapsam, mamilo prolapsado, mamilo anal, prolapso hemorroidário -> doença
    anorretal
  fissura anal: fissura no ânus -> doença anorretal
  fístula anal: fístula perianal, fístula anorretal -> doença anorretal
  cisto pilonidal: pilonidal
  incontinência fecal: incontinência anal, escape fecal, perde fezes, perda de fezes, não segura as
    fezes -> doença anorretal
  câncer colorretal: CCR, câncer de cólon, câncer de intestino, câncer de reto, neoplasia de cólon,
    neoplasia colorretal, tumor de reto, neoplasia do trato gastrointestinal inferior -> câncer
    digestivo
  doença diverticular: diverticulose, divertículo
  abscesso perianal: abscesso anorretal -> fístula anal
  prolapso retal: -> incontinência fecal
  pólipo intestinal: pólipo de cólon, adenoma tubular, polipose -> câncer colorretal
  síndrome de Lynch: Lynch -> câncer colorretal
  diverticulite:

finding:
  sangramento retal: hematoquezia, enterorragia, sangue nas fezes, sangramento anal, sangue ao
    evacuar, sangue no papel, sangramento ao evacuar, sangra ao evacuar -> hemorroida, câncer
    colorretal, doença inflamatória intestinal
  mudança do hábito intestinal: alteração do hábito intestinal, fezes em fita, afilamento das fezes,
    fezes finas, fezes afiladas, intestino mudou -> câncer colorretal, intestino irritável
  ânus: ANAL, perianal, anorretal -> doença anorretal
  dor ao evacuar: -> doença anorretal
  prurido anal: -> doença anorretal
  plicoma: -> hemorroida
  sacrococcígeo: -> cisto pilonidal
  trato gastrointestinal inferior: -> câncer colorretal
  sangue oculto positivo: PSOF positivo -> câncer colorretal
  massa retal: -> câncer colorretal
  tenesmo: -> câncer colorretal, intestino irritável

exam:
  colonoscopia: COLONO -> câncer colorretal, doença inflamatória intestinal
  sangue oculto: PSOF, sangue oculto nas fezes -> câncer colorretal
  retossigmoidoscopia: -> câncer colorretal, doença inflamatória intestinal
  anuscopia: -> câncer colorretal, doença inflamatória intestinal

includes:
  doença anorretal: hemorroida, fissura anal, fístula anal, abscesso perianal, prolapso retal
  câncer digestivo: câncer colorretal
  doença diverticular: diverticulite
  exame de fezes: sangue oculto

unit:
  hemorroida: 1..4

cid:
  doença anorretal: K62.9
  hemorroida: I84.9
  fissura anal: K60.2
  fístula anal: K60.3
  abscesso perianal: K61.0
  prolapso retal: K62.3
  cisto pilonidal: L05.9
  incontinência fecal: R15
  câncer colorretal: C18.9, C20
  pólipo intestinal: K63.5
  síndrome de Lynch: Z80.0
  doença diverticular: K57.9
  diverticulite: K57.9

picture:
  câncer colorretal: hábito intestinal fezes sangue afiladas emagrecimento anemia massa reto toque
    intestino mudou finas emagreceu oculto
  hemorroida: sangue vivo evacuar papel vaso caroço ânus exterioriza mamilo anal bolinha sai
    empurrar reduz pinga
  fissura anal: dor cortante evacuar vidro rasgando ferida linear corte linha posterior sentinela
    laivos fezes duras esfíncter
  fístula anal: orifício ânus drena pus secreção purulenta trajeto abscesso roupa suja
  cisto pilonidal: cóccix interglúteo sulco pelos orifício secreção
