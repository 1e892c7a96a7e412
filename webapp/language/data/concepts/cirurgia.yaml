area: cirurgia geral

condition:
  colelitíase: pedra na vesícula, litíase biliar, cálculo biliar, cálculo na vesícula, cólica
    biliar, cálculos na vesícula
  hérnia da parede abdominal: hérnia, anel herniário, herniação
  abdome agudo:
  queimadura: sequela de queimadura
  doença biliar: colecistopatia -> colelitíase
  colecistite: -> colelitíase
  coledocolitíase: -> colelitíase
  pólipo de vesícula: -> colelitíase
  hérnia inguinal: inguinoescrotal
  hérnia umbilical:
  hérnia incisional: eventração
  hérnia epigástrica:
  hérnia femoral:
  diástase: -> hérnia da parede abdominal
  apendicite:
  peritonite:
  obstrução intestinal:

finding:
  vesícula biliar: vias biliares, BILIAR, BILIARES -> colelitíase
  lama biliar: barro biliar -> colelitíase
  sinal de Murphy: Murphy -> colelitíase
  dor em hipocôndrio direito: -> colelitíase
  abaulamento da parede abdominal: abaulamento inguinal, abaulamento umbilical, caroço na virilha,
    bola na virilha, bola no umbigo -> hérnia da parede abdominal
  sinal de Blumberg: Blumberg -> abdome agudo
  sinais de apendicite: Rovsing, McBurney -> apendicite, abdome agudo
  abdome em tábua: -> abdome agudo

procedure:
  colecistectomia: -> colelitíase
  herniorrafia: hernioplastia -> hérnia da parede abdominal
  estomia: colostomia, ileostomia, gastrostomia, ostomia
  apendicectomia:

includes:
  doença biliar: colelitíase, colecistite, coledocolitíase, pólipo de vesícula
  hérnia da parede abdominal: hérnia inguinal, hérnia umbilical, hérnia incisional, hérnia
    epigástrica, hérnia femoral
  abdome agudo: apendicite, peritonite, obstrução intestinal
  dor abdominal: dor em hipocôndrio direito
  cirurgia: colecistectomia, herniorrafia, estomia, apendicectomia

unit:
  pólipo de vesícula: mm 1..50, cm *10

cid:
  doença biliar: K82.9
  colelitíase: K80.2
  colecistite: K81.9
  coledocolitíase: K80.5
  pólipo de vesícula: K82.8
  hérnia da parede abdominal: K46.9
  hérnia inguinal: K40.9
  hérnia umbilical: K42.9
  hérnia incisional: K43.9
  hérnia epigástrica: K43.9
  hérnia femoral: K41.9
  diástase: M62.0
  abdome agudo: R10.0
  apendicite: K37
  peritonite: K65.9
  obstrução intestinal: K56.6
  queimadura: T30.0

picture:
  colelitíase: dor hipocôndrio direito cólica gordurosos gordura refeição náuseas vesícula cálculos
    sombra acústica costelas fritura comer
  hérnia da parede abdominal: abaulamento caroço virilha umbigo esforço tossir peso reduz redutível
    deitar Valsalva bola aparece some cicatriz inguinal
