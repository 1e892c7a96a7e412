# Words of examinations and reports that mostly say nothing of a disease. Many are also surnames,
# and masking keeps a word that the vocabulary places in a fact.

finding:
  corado: normocorado
  hidratado: HIDRATADO, HIDRATADA
  eupneico:
  acianótico:
  anictérico:
  euvolêmico:
  normotenso:
  eutireóideo: eutireoidismo
  lúcido e orientado:
  ausculta cardíaca normal: BCRNF, BCRNFSS, BRNF2T, BRNF2TSS, BCRNF2T, BCRNF2TSS, BNF2T, RCR2T
  pérvio:
  trombo:
  linfonodo: linfonodal
  cisto: cístico
  abscesso:
  calcificação:
  gliose: microangiopatia, leucoaraiose
  parênquima:
  ecotextura: ecogenicidade
  região do abdome: hipogástrio, mesogástrio, epigástrio, hipocôndrio, periumbilical
  segmento ST: onda T, onda P, complexo QRS
  câmaras cardíacas: ventrículo esquerdo, ventrículo direito, átrio direito, VSVE
  remodelamento concêntrico: remodelamento ventricular
  contratilidade: contratilidade segmentar, contratilidade global
  estrutura com epônimo: polígono de Willis, Sylvius, Wirsung, Gerota, coluna de Bertin,
    Zuckerkandl, Lalouette, Bauhin, espaço de Traube, saco de Douglas, espaço de Morrison, canal de
    Guyon, tubérculo de Gerdy, gordura de Hoffa, Hoffa, canal de Hunter, triângulo de Ward, ângulo
    de Treitz, Oddi, Falópio, tuba de Eustáquio, Kiesselbach, Naboth, Schmorl, Lisfranc, Chopart,
    Purkinje, feixe de His, Meibomius, Descemet, Waldeyer, Langerhans, Hürthle, Skene
  sinal com epônimo: Gallavardin, Rivero-Carvallo, Austin Flint, sinal de Levine, sinal de Musset,
    Quincke, Korotkoff, Cheyne-Stokes, sinal de Hoover, Skoda, Janeway, nódulos de Osler, manchas de
    Roth, sinal de Godet, Godet, Bancroft, Koebner, Koplik, Filatov, sinal de Hoffmann, Mingazzini,
    Froment, Courvoisier, sinal de Cullen, Grey-Turner, Virchow, sinal de Darier, sinal de Zireli

exam:
  manobra com epônimo: teste de Allen, teste de Thompson, teste de Thomas, teste de Ober, teste de
    Speed, Gaenslen, Volkmann, Bragard, teste de Mulder, Ishihara, teste de Adson
  escala com epônimo: escore de Wilkins, escore de Duke, critérios de Duke, protocolo de Bruce,
    protocolo de Ellestad, Ellestad, índice de Lee, Detsky, escore de Wells, critérios de Jones,
    critérios de Roma, critérios de Light, Centor, escala de Katz, escala de Lawton, Barthel,
    Karnofsky, ECOG, escala de Braden, Pfeffer, Yesavage, Zarit, Chammas, Modic, Pfirrmann,
    Meyerding, Outerbridge, Tönnis, Ficat, Salter-Harris, Forrest, Sakita, Hinchey, Savary-Miller,
    Stanford, DeBakey, Norwood, escala de Ludwig, Capurro, Bishop, Hadlock, Grannum, Lown,
    Carpentier, TIMI, MELD
  método do ecocardiograma: Simpson, Teichholz -> ecocardiograma
  TAPSE:
  capacidade funcional: METS

procedure:
  técnica com epônimo: Pfannenstiel, Bentall, Blalock, Blalock-Taussig, Jatene, Fontan, Billroth,
    Nissen, Hartmann, Whipple, Lichtenstein, Fobi-Capella, Mohs, Ilizarov, Kirschner, Foley, cateter
    de Shilley
  auxílio para marcha: andador, muleta, bengala, cadeira de rodas, CADEIRANTE

unit:
  cisto: cm 0.1..50, mm *0.1
  TAPSE: mm 3..40
  capacidade funcional: 1..25
