area: cirurgia geral

condition:
  colelitíase: pedra na vesícula, litíase biliar, cálculo biliar, cálculo na vesícula, colecistite,
    cólica biliar, coledocolitíase, vesícula biliar, pólipo de vesícula, colecistopatia, Murphy, dor
    em hipocôndrio direito, vias biliares, doença biliar, BILIAR, BILIARES, cálculos na vesícula,
    lama biliar, barro biliar
  hérnia da parede abdominal: hérnia, hérnia inguinal, hérnia umbilical, hérnia incisional, hérnia
    epigástrica, hérnia femoral, inguinoescrotal, abaulamento inguinal, abaulamento umbilical,
    caroço na virilha, diástase, eventração, bola na virilha, bola no umbigo, anel herniário,
    herniação
  abdome agudo: apendicite, peritonite, Blumberg, obstrução intestinal, abdome em tábua
  queimadura: sequela de queimadura

procedure:
  colecistectomia: -> colelitíase
  herniorrafia: hernioplastia -> hérnia da parede abdominal
  estomia: colostomia, ileostomia, gastrostomia, ostomia

picture:
  colelitíase: dor hipocôndrio direito cólica gordurosos gordura refeição náuseas vesícula cálculos
    sombra acústica costelas fritura comer
  hérnia da parede abdominal: abaulamento caroço virilha umbigo esforço tossir peso reduz redutível
    deitar Valsalva bola aparece some cicatriz inguinal
