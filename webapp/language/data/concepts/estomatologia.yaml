area: estomatologia

condition:
  lesão bucal: lesão na boca, lesão oral, ferida na boca, úlcera oral, afta, estomatite,
    leucoplasia, eritroplasia, mucocele, lesão na língua, mucosa oral, candidíase oral
  disfunção temporomandibular: DTM, ATM, bruxismo, temporomandibular
  doença dentária: dor de dente, cárie, periodontite, gengivite, siso, abscesso dentário, DENTE
