area: estomatologia

condition:
  lesão bucal: lesão na boca, lesão oral, ferida na boca, úlcera oral, eritroplasia, mucocele, lesão
    na língua
  disfunção temporomandibular: DTM, ATM, temporomandibular
  doença dentária: dor de dente, cárie, periodontite, gengivite, abscesso dentário
  afta: estomatite
  leucoplasia:
  candidíase oral:
  bruxismo: -> disfunção temporomandibular

finding:
  mucosa oral: -> lesão bucal
  dente: DENTE, SISO -> doença dentária

includes:
  lesão bucal: afta, leucoplasia, candidíase oral

cid:
  lesão bucal: K13.7
  afta: K12.0
  leucoplasia: K13.2
  candidíase oral: B37.0
  disfunção temporomandibular: K07.6
  bruxismo: F45.8
  doença dentária: K08.9
