area: mastologia

condition:
  doença da mama: MAMA, MAMAS, mamário, mastite, mamilo, abscesso mamário, hipertrofia mamária,
    gigantomastia, SEIO, SEIOS, aréola, bico do seio, bico do peito
  nódulo de mama: nódulo mamário, caroço no seio, caroço na mama, nódulo no seio, fibroadenoma,
    cisto mamário, cisto de mama, quadrante superior externo, QSE, QSL, caroço no peito, bola no
    seio, massa mamária, massa na mama -> doença da mama, câncer de mama
  câncer de mama: CA de mama, neoplasia de mama, neoplasia mamária, carcinoma ductal, carcinoma
    lobular, BRCA, retração do mamilo, casca de laranja -> doença da mama
  mastalgia: dor na mama, dor mamária, dor no seio, dor nos seios, mastodínia -> doença da mama

finding:
  descarga papilar: derrame papilar, secreção mamilar, secreção no mamilo, fluxo papilar, descarga
    mamilar, secreção pelo mamilo, saída de secreção pelo mamilo -> doença da mama

drug:
  tamoxifeno: -> câncer de mama
  anastrozol: arimidex -> câncer de mama
  letrozol: femara -> câncer de mama

exam:
  mamografia: MMG, core biopsy -> nódulo de mama, câncer de mama
  classificação BI-RADS: BI-RADS, BIRADS -> nódulo de mama, câncer de mama

procedure:
  mastectomia: quadrantectomia -> câncer de mama

dose:
  anastrozol: 1 mg
  letrozol: 2.5 mg
  tamoxifeno: 20 mg

unit:
  classificação BI-RADS: 0..6
  nódulo de mama: cm 0.1..20, mm *0.1

picture:
  nódulo de mama: mama seio caroço nódulo quadrante axila mamilo retração endurecido móvel autoexame
    bola dura aderida axilar palpável
  mastalgia: mamas seios dor menstruar cíclica inchadas sensíveis sutiã
  descarga papilar: líquido sai bico mamilo sangue sanguinolenta espontânea uniductal expressão água
    rocha
