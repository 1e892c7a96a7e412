area: mastologia

condition:
  doença da mama:
  nódulo de mama: nódulo mamário, caroço no seio, caroço na mama, nódulo no seio, caroço no peito,
    bola no seio, massa mamária, massa na mama -> doença da mama, câncer de mama
  câncer de mama: CA de mama, neoplasia de mama, neoplasia mamária, carcinoma ductal, carcinoma
    lobular -> doença da mama
  mastalgia: dor na mama, dor mamária, dor no seio, dor nos seios, mastodínia -> doença da mama
  mastite: abscesso mamário
  hipertrofia mamária: gigantomastia
  fibroadenoma:
  cisto mamário: cisto de mama

finding:
  descarga papilar: derrame papilar, secreção mamilar, secreção no mamilo, fluxo papilar, descarga
    mamilar, secreção pelo mamilo, saída de secreção pelo mamilo -> doença da mama
  mama: MAMA, MAMAS, mamário, mamilo, SEIO, SEIOS, aréola, bico do seio, bico do peito -> doença da
    mama
  quadrante da mama: quadrante superior externo, QSE, QSL -> nódulo de mama
  retração do mamilo: -> câncer de mama
  casca de laranja: -> câncer de mama
  mutação BRCA: BRCA, BRCA1, BRCA2 -> câncer de mama

drug:
  tamoxifeno: -> câncer de mama
  anastrozol: arimidex -> câncer de mama
  letrozol: femara -> câncer de mama

exam:
  mamografia: MMG -> nódulo de mama, câncer de mama
  classificação BI-RADS: BI-RADS, BIRADS -> nódulo de mama, câncer de mama
  core biopsy: -> nódulo de mama, câncer de mama

procedure:
  mastectomia: -> câncer de mama
  quadrantectomia: setorectomia -> câncer de mama

includes:
  doença da mama: nódulo de mama, câncer de mama, mastalgia, mastite, hipertrofia mamária
  nódulo: nódulo de mama
  neoplasia: câncer de mama
  nódulo de mama: fibroadenoma, cisto mamário
  exame de imagem: mamografia
  biópsia: core biopsy
  cirurgia: mastectomia, quadrantectomia

dose:
  anastrozol: 1 mg
  letrozol: 2.5 mg
  tamoxifeno: 20 mg

unit:
  classificação BI-RADS: 0..6
  nódulo de mama: cm 0.1..20, mm *0.1
  fibroadenoma: cm 0.1..20, mm *0.1
  cisto mamário: cm 0.1..20, mm *0.1

cid:
  doença da mama: N64.9
  nódulo de mama: N63
  câncer de mama: C50.9
  mastalgia: N64.4
  mastite: N61
  hipertrofia mamária: N62
  fibroadenoma: D24
  cisto mamário: N60.0

picture:
  nódulo de mama: mama seio caroço nódulo quadrante axila mamilo retração endurecido móvel autoexame
    bola dura aderida axilar palpável
  mastalgia: mamas seios dor menstruar cíclica inchadas sensíveis sutiã
  descarga papilar: líquido sai bico mamilo sangue sanguinolenta espontânea uniductal expressão água
    rocha
