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
    condilomatose, couve-flor, verrugas no pênis, verrugas na vulva, verruga perianal -> infecção
    sexualmente transmissível, verruga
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
  antirretroviral: TARV, ARV, terapia antirretroviral -> infecção pelo HIV
  tuberculostático: RIPE, RHZE -> tuberculose
  penicilina benzatina: benzetacil, benzilpenicilina benzatina, penicilina G benzatina -> sífilis,
    febre reumática
  oseltamivir: tamiflu -> infecção respiratória viral
  dolutegravir: DTG
  tenofovir: TDF
  lamivudina: 3TC
  efavirenz: EFZ
  darunavir: DRV
  ritonavir: RTV
  zidovudina: AZT
  rifampicina:
  isoniazida:
  pirazinamida:
  etambutol:

exam:
  carga viral: genotipagem -> infecção pelo HIV
  VDRL: FTA-ABS, RPR -> sífilis
  prova tuberculínica: PPD, IGRA, TRM-TB, Mantoux -> tuberculose
  CD4: LT-CD4, linfócitos CD4 -> infecção pelo HIV

includes:
  penicilina: penicilina benzatina
  antirretroviral: dolutegravir, tenofovir, lamivudina, efavirenz, darunavir, ritonavir, zidovudina
  tuberculostático: rifampicina, isoniazida, pirazinamida, etambutol
  exame laboratorial: CD4

dose:
  penicilina benzatina: UI
  oseltamivir: mg
  dolutegravir: 50 mg
  tenofovir: 300 mg
  lamivudina: 300 mg
  efavirenz: 600 mg
  rifampicina: mg
  isoniazida: mg
  pirazinamida: mg
  etambutol: mg

unit:
  CD4: /mm³ 0..3000
  prova tuberculínica: mm 0..50

picture:
  tuberculose: tosse semanas febre vespertina sudorese noturna emagrecimento escarro sangue ápice
    contato presídio
  condiloma: verrugas vegetantes pênis vulva perianal genital
