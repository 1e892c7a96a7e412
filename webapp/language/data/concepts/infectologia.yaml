area: infectologia

condition:
  infecção pelo HIV: HIV, AIDS, SIDA, PVHIV, PVHA, soropositivo, imunodeficiência adquirida
  hepatite viral: hepatite -> doença do fígado
  hepatite B: HBV, VHB, HBsAg, HBeAg, anti-HBc -> hepatite viral
  hepatite C: HCV, VHC, anti-HCV -> hepatite viral
  tuberculose: TB, TBC, ILTB, tuberculose latente, sintomático respiratório, caverna, cavitação,
    bacilo de Koch, micobactéria, escarro positivo, BAAR positivo, baciloscopia de escarro
  infecção sexualmente transmissível: IST, DST, doença sexualmente transmissível, gonorreia,
    clamídia, uretrite, corrimento uretral, úlcera genital, cancro
  sífilis: lues, neurossífilis, treponêmico, cancro duro -> infecção sexualmente transmissível
  condiloma: condiloma acuminado, HPV, verruga genital, verruga anogenital, crista de galo,
    condilomatose, couve-flor, verrugas no pênis, verrugas na vulva, verruga perianal, ATA,
    podofilina -> infecção sexualmente transmissível, verruga
  toxoplasmose: TOXO, citomegalovírus, CMV, mononucleose, rubéola
  arbovirose: dengue, chikungunya, zika, febre amarela, oropouche, prova do laço
  infecção respiratória viral: COVID, coronavírus, influenza, gripe, síndrome gripal, resfriado,
    IVAS, SRAG, infecção de vias aéreas superiores
  febre de origem indeterminada: febre prolongada, febre de origem obscura
  doença tropical: malária, calazar, leishmaniose visceral, leptospirose, febre maculosa, brucelose
  infecção pelo HTLV: HTLV
  infecção oportunista: pneumocistose, neurotoxoplasmose, criptococose, histoplasmose, sarcoma de
    Kaposi -> infecção pelo HIV
  exposição a material biológico: perfurocortante, PEP, PREP, profilaxia pós-exposição, profilaxia
    pré-exposição -> infecção pelo HIV
  sepse: choque séptico, septicemia

drug:
  antirretroviral: TARV, ARV, terapia antirretroviral, dolutegravir, tenofovir, lamivudina,
    efavirenz, darunavir, ritonavir, DTG, TDF -> infecção pelo HIV
  tuberculostático: RIPE, RHZE, rifampicina, isoniazida, pirazinamida, etambutol -> tuberculose
  penicilina benzatina: benzetacil, penicilina -> sífilis, febre reumática

exam:
  carga viral: CD4, LT-CD4, genotipagem -> infecção pelo HIV
  VDRL: FTA-ABS, RPR -> sífilis
  prova tuberculínica: PPD, IGRA, TRM-TB, Mantoux -> tuberculose

picture:
  tuberculose: tosse semanas febre vespertina sudorese noturna emagrecimento escarro sangue ápice
    contato presídio
  condiloma: verrugas vegetantes pênis vulva perianal genital
