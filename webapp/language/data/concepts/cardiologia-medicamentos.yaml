area: cardiologia

drug:
  inibidor da ECA: IECA, inibidor da enzima conversora, inibidor da enzima conversora de
    angiotensina -> hipertensão, insuficiência cardíaca
  bloqueador do receptor de angiotensina: BRA, ARA2, sartana -> hipertensão, insuficiência cardíaca
  tiazídico: diurético tiazídico, tiazida -> hipertensão
  bloqueador de canal de cálcio: BCC, antagonista de cálcio, antagonista do canal de cálcio
    -> hipertensão
  anti-hipertensivo: antihipertensivo, remédio de pressão, anti-HAS, hipotensor, remédio para
    pressão alta -> hipertensão
  betabloqueador: beta-bloqueador, BB, betabloq, bloqueador beta -> hipertensão, taquiarritmia,
    cardiopatia isquêmica
  carvedilol: CVD, CARVE, coreg, cardilol, divelol -> insuficiência cardíaca
  diurético: -> insuficiência cardíaca
  espironolactona: ESPIRO, aldactone, diacqua, ESPIRONO -> insuficiência cardíaca, hipertensão
  sacubitril: entresto -> insuficiência cardíaca
  digoxina: digitálico -> insuficiência cardíaca, fibrilação atrial
  antiarrítmico: -> taquiarritmia
  nitrato: -> cardiopatia isquêmica
  antiagregante: antiplaquetário, antiagregação, DAPT -> cardiopatia isquêmica, acidente vascular
    cerebral
  anticoagulante: anticoagulação, anticoagulado -> fibrilação atrial, trombose venosa
  antagonista mineralocorticoide: antagonista da aldosterona, poupador de potássio -> insuficiência
    cardíaca, hipertensão
  simpatolítico central: agonista alfa-2
  vasodilatador direto:
  enalapril: ENL, ENALA, renitec, vasopril, eupressin, co-renitec
  captopril: CAPTO, capoten
  ramipril: naprix, triatec
  lisinopril: zestril
  perindopril: coversyl, acertil, triplixam
  benazepril: lotensin
  losartana: LST, LOSA, LOSART, losartan, losartana potássica, aradois, cozaar, corus, torlós, zart,
    hyzaar
  valsartana: valsartan, brasart, exforge, entresto, DIOVAN
  olmesartana: olmesartan, benicar, olmetec
  candesartana: candesartan, atacand, venzer
  telmisartana: telmisartan, micardis
  irbesartana: aprovel
  diurético de alça: -> insuficiência cardíaca
  amilorida: moduretic, diupress
  hidroclorotiazida: HCTZ, HCT, HTZ, HCTZD, hidrocloro, clorana, hyzaar, moduretic, co-renitec
  clortalidona: CTD, higroton, diupress, atenoric, tenoretic, CLORTA
  indapamida: natrilix, indapen, triplixam
  furosemida: FSM, lasix
  bumetanida: burinax
  eplerenona: inspra
  anlodipino: ANLO, AMLO, amlodipina, amlodipino, besilato de anlodipino, norvasc, pressat,
    cordarex, exforge, triplixam
  levanlodipino: novanlo
  nifedipino: adalat, nifedipress
  lercanidipino: zanidip
  manidipino: manivasc
  felodipino:
  verapamil: dilacoron -> taquiarritmia
  diltiazem: cardizem, balcor -> taquiarritmia
  atenolol: ATL, ATENO, atenol, ablok, angipress, atenoric, tenoretic
  propranolol: PPL, propanolol, inderal
  metoprolol: selozok, seloken, succinato de metoprolol, tartarato de metoprolol
  bisoprolol: BISO, concor, concardio -> insuficiência cardíaca
  nebivolol: nebilet, neblock
  clonidina: atensina
  metildopa: aldomet, alfametildopa
  hidralazina: apresolina, HDZ
  minoxidil oral: loniten
  amiodarona: ancoron, atlansil, AMIO
  propafenona: ritmonorm, vatis
  sotalol: sotacor
  adenosina:
  antianginoso: -> cardiopatia isquêmica
  antitrombótico:
  ivabradina: procoralan -> insuficiência cardíaca
  trimetazidina: vastarel
  isossorbida: mononitrato, dinitrato, mononitrato de isossorbida, dinitrato de isossorbida,
    monocordil, isordil
  propatilnitrato: sustrate
  nitroglicerina: tridil
  ácido acetilsalicílico: AAS, aspirina, somalgin
  clopidogrel: plavix, CLOPI, plagrel
  ticagrelor: brilinta
  prasugrel: effient
  varfarina: warfarina, marevan, coumadin, cumarínico
  anticoagulante oral direto: DOAC, NOAC
  heparina: HNF, liquemine
  enoxaparina: clexane, HBPM
  rivaroxabana: xarelto
  apixabana: eliquis
  dabigatrana: pradaxa
  edoxabana: lixiana

includes:
  anti-hipertensivo: inibidor da ECA, bloqueador do receptor de angiotensina, diurético, bloqueador
    de canal de cálcio, betabloqueador, antagonista mineralocorticoide, simpatolítico central,
    vasodilatador direto
  inibidor da ECA: enalapril, captopril, ramipril, lisinopril, perindopril, benazepril
  bloqueador do receptor de angiotensina: losartana, valsartana, olmesartana, candesartana,
    telmisartana, irbesartana
  diurético: tiazídico, diurético de alça, amilorida
  tiazídico: hidroclorotiazida, clortalidona, indapamida
  diurético de alça: furosemida, bumetanida
  antagonista mineralocorticoide: espironolactona, eplerenona
  bloqueador de canal de cálcio: anlodipino, levanlodipino, nifedipino, lercanidipino, manidipino,
    felodipino, verapamil, diltiazem
  antiarrítmico: verapamil, diltiazem, amiodarona, propafenona, sotalol, adenosina
  betabloqueador: atenolol, propranolol, metoprolol, carvedilol, bisoprolol, nebivolol
  simpatolítico central: clonidina, metildopa
  vasodilatador direto: hidralazina, minoxidil oral
  antianginoso: nitrato, trimetazidina
  antitrombótico: antiagregante, anticoagulante
  nitrato: isossorbida, propatilnitrato, nitroglicerina
  antiagregante: ácido acetilsalicílico, clopidogrel, ticagrelor, prasugrel
  anticoagulante: varfarina, anticoagulante oral direto, heparina, enoxaparina
  anticoagulante oral direto: rivaroxabana, apixabana, dabigatrana, edoxabana

dose:
  enalapril: 40 mg
  captopril: 150 mg
  ramipril: 10 mg
  lisinopril: 40 mg
  perindopril: 10 mg
  benazepril: 40 mg
  losartana: 100 mg
  valsartana: 320 mg
  olmesartana: 40 mg
  candesartana: 32 mg
  telmisartana: 80 mg
  irbesartana: 300 mg
  amilorida: 5 mg
  hidroclorotiazida: 25 mg
  clortalidona: 25 mg
  indapamida: 1.5 mg
  furosemida: 80 mg
  bumetanida: 2 mg
  espironolactona: 25 mg
  eplerenona: 50 mg
  anlodipino: 10 mg
  levanlodipino: 5 mg
  nifedipino: 60 mg
  lercanidipino: 20 mg
  manidipino: 20 mg
  felodipino: 10 mg
  verapamil: 360 mg
  diltiazem: 240 mg
  atenolol: 100 mg
  propranolol: 160 mg
  metoprolol: 200 mg
  carvedilol: 50 mg
  bisoprolol: 10 mg
  nebivolol: 5 mg
  clonidina: 0.6 mg
  metildopa: 1500 mg
  hidralazina: 150 mg
  minoxidil oral: mg
  amiodarona: 200 mg
  propafenona: 600 mg
  sotalol: 320 mg
  sacubitril: mg
  ivabradina: 15 mg
  digoxina: 0.25 mg
  trimetazidina: 70 mg
  isossorbida: mg
  propatilnitrato: mg
  ácido acetilsalicílico: 100 mg
  clopidogrel: 75 mg
  ticagrelor: 180 mg
  prasugrel: 10 mg
  varfarina: mg
  heparina: UI
  enoxaparina: mg
  rivaroxabana: 20 mg
  apixabana: 10 mg
  dabigatrana: 300 mg
  edoxabana: 60 mg
