area: infectologia

condition:
  infecção pelo HIV: HIV, AIDS, SIDA, PVHIV, PVHA, soropositivo, imunodeficiência adquirida
  hepatite viral: -> doença do fígado
  hepatite B: HBV, VHB -> hepatite viral
  hepatite C: HCV, VHC -> hepatite viral
  tuberculose: TB, TBC, bacilo de Koch, micobactéria, escarro positivo, BAAR positivo
  infecção sexualmente transmissível: IST, DST, doença sexualmente transmissível, cancro
  sífilis: lues, neurossífilis, cancro duro -> infecção sexualmente transmissível
  condiloma: condiloma acuminado, verruga genital, verruga anogenital, crista de galo,
    condilomatose, verrugas no pênis, verrugas na vulva, verruga perianal -> infecção sexualmente
    transmissível, verruga
  toxoplasmose: TOXO
  arbovirose: oropouche
  infecção respiratória viral: influenza, gripe, síndrome gripal, resfriado, IVAS, infecção de vias
    aéreas superiores
  febre de origem indeterminada: febre prolongada, febre de origem obscura
  doença tropical: brucelose
  infecção pelo HTLV: HTLV
  infecção oportunista: pneumocistose, neurotoxoplasmose, criptococose, histoplasmose, sarcoma de
    Kaposi -> infecção pelo HIV
  exposição a material biológico: perfurocortante, PEP, profilaxia pós-exposição -> infecção pelo
    HIV
  sepse: choque séptico, septicemia
  hepatite: -> hepatite viral
  tuberculose latente: ILTB -> tuberculose
  gonorreia:
  clamídia:
  uretrite: corrimento uretral -> infecção sexualmente transmissível
  infecção pelo HPV: HPV -> condiloma
  citomegalovirose: citomegalovírus, CMV -> toxoplasmose
  mononucleose: -> toxoplasmose
  rubéola: -> toxoplasmose
  dengue:
  chikungunya:
  zika:
  febre amarela:
  covid-19: COVID, coronavírus
  síndrome respiratória aguda grave: SRAG -> infecção respiratória viral
  malária:
  leishmaniose visceral: calazar
  leptospirose:
  febre maculosa:

finding:
  sintomático respiratório: -> tuberculose
  cavitação: caverna -> tuberculose
  úlcera genital: -> infecção sexualmente transmissível
  couve-flor: -> condiloma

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
  carga viral: -> infecção pelo HIV
  VDRL: RPR -> sífilis
  prova tuberculínica: PPD, Mantoux -> tuberculose
  CD4: LT-CD4, linfócitos CD4 -> infecção pelo HIV
  anti-HIV: sorologia para HIV, teste rápido para HIV, teste rápido de HIV, TR HIV -> infecção pelo
    HIV
  HBsAg: -> hepatite B
  HBeAg: -> hepatite B
  anti-HBc: -> hepatite B
  anti-HBs: -> hepatite B
  anti-HCV: -> hepatite C
  teste treponêmico: FTA-ABS, treponêmico -> sífilis
  genotipagem: -> infecção pelo HIV
  IGRA: -> tuberculose
  teste rápido molecular: TRM-TB -> tuberculose
  prova do laço: -> arbovirose

procedure:
  profilaxia pré-exposição: PREP -> exposição a material biológico

includes:
  penicilina: penicilina benzatina
  antirretroviral: dolutegravir, tenofovir, lamivudina, efavirenz, darunavir, ritonavir, zidovudina
  tuberculostático: rifampicina, isoniazida, pirazinamida, etambutol
  exame laboratorial: CD4, carga viral
  doença do fígado: hepatite
  hepatite: hepatite viral
  hepatite viral: hepatite B, hepatite C
  infecção sexualmente transmissível: sífilis, condiloma, gonorreia, clamídia
  arbovirose: dengue, chikungunya, zika, febre amarela
  infecção respiratória viral: covid-19
  febre: febre de origem indeterminada
  doença tropical: malária, leishmaniose visceral, leptospirose, febre maculosa
  sorologia: anti-HIV, HBsAg, HBeAg, anti-HBc, anti-HBs, anti-HCV, VDRL, teste treponêmico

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

cid:
  infecção pelo HIV: B24, Z21
  hepatite: K75.9
  hepatite viral: B19.9
  hepatite B: B18.1
  hepatite C: B18.2
  tuberculose: A16.9, A15.0
  tuberculose latente: R76.1
  infecção sexualmente transmissível: A64
  sífilis: A53.9
  condiloma: A63.0
  gonorreia: A54.9
  clamídia: A56.8
  uretrite: N34.1
  infecção pelo HPV: B97.7
  toxoplasmose: B58.9
  citomegalovirose: B25.9
  mononucleose: B27.9
  rubéola: B06.9
  arbovirose: A94
  dengue: A90
  chikungunya: A92.0
  zika: A92.8
  febre amarela: A95.9
  infecção respiratória viral: J06.9
  covid-19: B34.2
  síndrome respiratória aguda grave: J96.0
  febre de origem indeterminada: R50.9
  doença tropical: B99
  malária: B54
  leishmaniose visceral: B55.0
  leptospirose: A27.9
  febre maculosa: A77.0
  infecção pelo HTLV: Z22.6
  infecção oportunista: B20.9
  exposição a material biológico: Z20.9
  sepse: A41.9

picture:
  tuberculose: tosse semanas febre vespertina sudorese noturna emagrecimento escarro sangue ápice
    contato presídio
  condiloma: verrugas vegetantes pênis vulva perianal genital
