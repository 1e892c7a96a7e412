area: cardiologia
background: hipertensão, taquicardia, pressão elevada, valva

condition:
  cardiopatia: doença cardíaca, problema no coração, cardiopata
  hipertensão: HAS, hipertensão arterial, hipertensão arterial sistêmica, hipertenso, hipertensa,
    hipertensivo, pressão alta, hipertensão essencial
  hipertensão resistente: HAS resistente, HAS refratária, hipertensão refratária, hipertensão de
    difícil controle, HAS de difícil controle, pressão descontrolada, pressão não baixa, pressão não
    controla, PA descontrolada, PA fora da meta, PA fora do alvo, descontrole pressórico, PA não
    controlada -> hipertensão
  hipertensão secundária: HAS secundária, hipertensão renovascular, estenose de artéria renal, sopro
    abdominal -> hipertensão
  crise hipertensiva: urgência hipertensiva, emergência hipertensiva, pico hipertensivo, pico
    pressórico, encefalopatia hipertensiva -> hipertensão
  insuficiência cardíaca: IC, ICC, ICFER, ICFEP, ICFEI, insuficiência cardíaca congestiva, insuf
    cardíaca, coração fraco, falência cardíaca, disfunção ventricular, disfunção sistólica, cor
    pulmonale
  edema agudo de pulmão: EAP, congestão pulmonar, água no pulmão -> insuficiência cardíaca
  miocardiopatia: cardiomiopatia, miocardiopatia dilatada, miocardiopatia hipertrófica,
    cardiomiopatia hipertrófica, miocardite, amiloidose cardíaca, hipertrofia septal, doença do
    miocárdio -> insuficiência cardíaca
  doença de Chagas: Chagas, chagásico, cardiopatia chagásica, Trypanosoma cruzi -> miocardiopatia,
    arritmia
  cardiopatia isquêmica: DAC, ICO, doença arterial coronariana, doença coronariana, coronariopatia,
    coronariopata, insuficiência coronariana, doença isquêmica do coração, isquemia miocárdica,
    síndrome coronariana crônica, lesão coronariana, doenças coronárias, coronária
  angina: angina estável, angina pectoris, dor anginosa, equivalente anginoso, dor típica
    -> cardiopatia isquêmica, dor torácica
  infarto: IAM, IAMCSST, IAMSSST, SCA, infarto agudo do miocárdio, infartou, enfarte, ataque
    cardíaco, síndrome coronariana aguda, angina instável -> cardiopatia isquêmica
  arritmia: arritmia cardíaca, distúrbio do ritmo, disritmia
  taquiarritmia: taquicardia supraventricular, TSV, TPSV, taquicardia paroxística, taquicardia
    atrial, taquicardia ventricular, TVNS, taquicardia sinusal inapropriada -> arritmia
  fibrilação atrial: FA, ACFA, FAARV, flutter, flutter atrial -> taquiarritmia
  pré-excitação: WPW, Wolff-Parkinson-White, onda delta, PR curto, via acessória -> taquiarritmia
  canalopatia: QT longo, Brugada, QT prolongado -> arritmia
  extrassístole: ESV, ESSV, EEVV, extra-sístole, extrassistolia, bigeminismo, trigeminismo, ectopia
    ventricular -> arritmia, taquiarritmia
  bradiarritmia: bradicardia, bradicárdico, bradicardia sinusal, doença do nó sinusal, disfunção do
    nó sinusal, pausa sinusal, pulso lento, coração lento, batimentos lentos, ritmo juncional,
    síndrome bradi-taqui -> arritmia
  bloqueio atrioventricular: BAV, BAVT, bloqueio AV, Mobitz, Wenckebach, dissociação
    atrioventricular, bloqueio cardíaco, PR longo -> bradiarritmia, distúrbio de condução
  distúrbio de condução: bloqueio de ramo, BRE, BRD, BDAS, HBAE, hemibloqueio, bloqueio
    bifascicular, bloqueio trifascicular, bloqueio divisional, bloqueio fascicular -> alteração no
    eletrocardiograma, bradiarritmia
  síncope: desmaio, desmaiou, perda de consciência, perda transitória da consciência, perda súbita
    da consciência, perdeu a consciência, perdeu os sentidos, apagou, apagão, desfalecimento,
    síncope vasovagal, vasovagal, sincopal, desacordado
  pré-síncope: lipotimia, quase desmaio, escurecimento visual, vista escura, vista escureceu
    -> síncope
  hipotensão: hipotensão ortostática, hipotensão postural, pressão baixa, hipotenso -> síncope
  valvopatia: valvulopatia, doença valvar, lesão valvar, válvula cardíaca, prótese valvar, troca
    valvar, prótese mecânica, bioprótese, válvula do coração, prótese metálica, prótese biológica
  valvopatia aórtica: estenose aórtica, insuficiência aórtica, regurgitação aórtica, valva aórtica,
    aórtica bicúspide, dupla lesão aórtica, EAO, IAO -> valvopatia
  valvopatia mitral: mitral, estenose mitral, insuficiência mitral, regurgitação mitral, prolapso
    mitral, prolapso de valva mitral, refluxo mitral, PVM -> valvopatia
  valvopatia direita: tricúspide, insuficiência tricúspide, estenose pulmonar -> valvopatia
  febre reumática: cardiopatia reumática, cardite reumática -> valvopatia
  endocardite: vegetação valvar -> valvopatia
  pericardiopatia: pericardite, derrame pericárdico, atrito pericárdico, tamponamento cardíaco,
    pericárdio, pericárdico, doença do pericárdio, bulhas abafadas, pulso paradoxal, líquido no
    coração, líquido em volta do coração, água no coração
  cardiopatia congênita: CIA, CIV, comunicação interatrial, comunicação interventricular, tetralogia
    de Fallot, forame oval patente, persistência do canal arterial, coarctação de aorta
  hipertensão pulmonar: HAP, hipertensão arterial pulmonar, doença vascular pulmonar
  morte súbita: parada cardíaca, parada cardiorrespiratória, morreu de repente, morte repentina, mal
    súbito -> arritmia
  avaliação pré-operatória: risco cirúrgico, pré-operatório, pré-op, liberação para cirurgia,
    avaliação perioperatória, cirurgia eletiva, parecer cardiológico

finding:
  pressão elevada: PA elevada, PA alta, níveis pressóricos elevados -> hipertensão
  pressão muito elevada: PA muito alta -> hipertensão
  dor torácica: precordialgia, dor no peito, dor precordial, dor retroesternal, desconforto
    torácico, desconforto precordial, desconforto no peito, aperto no peito, dor no tórax, opressão
    torácica, peso no peito, queimação no peito, pressão no peito, toracalgia, retroesternal,
    precordial, atrás do esterno, opressão no tórax, aperto no tórax, pontada no peito, pontada
    torácica -> cardiopatia isquêmica
  dor irradiada ao braço esquerdo: irradiação para MSE, irradia para mandíbula, irradiação para
    mandíbula, irradia para braço esquerdo, irradiação para membro superior esquerdo -> cardiopatia
    isquêmica
  alívio com repouso: melhora com repouso, alivia com repouso, cede com repouso, passa com repouso,
    melhora ao parar -> cardiopatia isquêmica, doença arterial periférica
  sinais de isquemia: infradesnivelamento, supradesnivelamento, infra de ST, supra de ST, onda Q
    patológica, zona inativa, área inativa, inversão de onda T, hipocinesia segmentar, acinesia,
    elevação do segmento ST, elevação de ST, supra ST, depressão do segmento ST, teste positivo para
    isquemia, ISQUEMIA -> cardiopatia isquêmica
  palpitação: batedeira, coração acelerado, coração disparado, coração dispara, coração
    descompassado, falha nos batimentos -> taquiarritmia, hipertireoidismo
  taquicardia: taquicárdico, pulso acelerado -> taquiarritmia, hipertireoidismo, anemia
  ritmo irregular: pulso irregular, irregularmente irregular, pulso arrítmico, bulhas arrítmicas,
    RCI, batimentos irregulares, ausência de onda P, RR irregular -> fibrilação atrial
  frequência muito baixa: FC baixa -> bradiarritmia
  sopro cardíaco: sopro, sopro no coração, foco aórtico, foco mitral, click sistólico -> valvopatia
  dispneia aos esforços: cansaço aos esforços, falta de ar aos esforços, dispneia aos pequenos
    esforços, dispneia aos médios esforços, dispneia aos mínimos esforços, dispneia aos grandes
    esforços, intolerância ao esforço, cansaço ao caminhar, cansaço ao subir -> insuficiência
    cardíaca, doença pulmonar obstrutiva crônica
  ortopneia: DPN, dispneia paroxística noturna, dorme sentado, falta de ar ao deitar, falta de ar
    deitado, acorda sufocado, acorda com falta de ar, dispneia ao decúbito, dois travesseiros, três
    travesseiros, quatro travesseiros, 2 travesseiros, 3 travesseiros, 4 travesseiros, vários
    travesseiros, cabeceira elevada -> insuficiência cardíaca
  edema de membros inferiores: edema de MMII, edema MI, pernas inchadas, inchaço nas pernas, pés
    inchados, edema nas pernas, edema maleolar, edema de tornozelos, cacifo, anasarca
    -> insuficiência cardíaca, insuficiência venosa, doença renal crônica
  congestão sistêmica: turgência jugular, estase jugular, ingurgitamento jugular, TJP, refluxo
    hepatojugular, B3, terceira bulha, ritmo de galope, ictus desviado -> insuficiência cardíaca
  classe funcional: NYHA, CF, classe NYHA, classe funcional NYHA -> insuficiência cardíaca
  fração de ejeção reduzida: FE reduzida, disfunção diastólica, hipocinesia difusa -> insuficiência
    cardíaca
  cardiomegalia: coração grande, coração crescido, coração dilatado, área cardíaca aumentada, índice
    cardiotorácico aumentado -> insuficiência cardíaca, miocardiopatia
  hipertrofia ventricular: HVE, SVE, sobrecarga ventricular, sobrecarga de VE, hipertrofia de VE,
    hipertrofia concêntrica -> hipertensão, alteração no eletrocardiograma
  alteração no eletrocardiograma: ECG alterado, alteração eletrocardiográfica, alteração de
    repolarização, alteração no ECG
  valva: válvula, valvar -> valvopatia
  sopro valvar: sopro sistólico, sopro diastólico, holossistólico, ruflar, estalido de abertura,
    sopro ejetivo, sopro aspirativo, frêmito, ruído sistólico, pulso parvus, martelo d'água
    -> valvopatia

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
  espironolactona: ESPIRO, aldactone, diacqua -> insuficiência cardíaca, hipertensão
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
    hyzaar, lotar
  valsartana: valsartan, diovan, brasart, exforge, entresto
  olmesartana: olmesartan, benicar, olmetec
  candesartana: candesartan, atacand, venzer
  telmisartana: telmisartan, micardis
  irbesartana: aprovel
  diurético de alça: -> insuficiência cardíaca
  amilorida: moduretic, diupress
  hidroclorotiazida: HCTZ, HCT, HTZ, HCTZD, hidrocloro, clorana, hyzaar, moduretic, co-renitec
  clortalidona: CTD, higroton, diupress, atenoric, tenoretic
  indapamida: natrilix, indapen, triplixam
  furosemida: FSM, lasix
  bumetanida: burinax
  eplerenona: inspra
  anlodipino: ANLO, AMLO, amlodipina, amlodipino, besilato de anlodipino, norvasc, pressat,
    cordarex, exforge, lotar, triplixam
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
  rivaroxabana: xarelto, RIVA
  apixabana: eliquis
  dabigatrana: pradaxa
  edoxabana: lixiana

exam:
  pressão arterial: PA, pressão, níveis pressóricos, pressórico
  frequência cardíaca: FC, pulso, frequência ventricular, BPM, batimentos por minuto, batimentos,
    batimentos cardíacos, freq cardíaca, freq card, resposta ventricular
  eletrocardiograma: ECG, EKG, eletro, eletrocardiográfico
  ecocardiograma: ECO, ECOTT, ETT, ecocardio, ecocardiografia, ecodopplercardiograma,
    ecocardiográfico -> cardiopatia
  fração de ejeção: FEVE, FEJ, Teichholz, Simpson -> insuficiência cardíaca
  teste ergométrico: ergometria, teste de esforço, teste de esteira, cintilografia miocárdica, eco
    de estresse -> cardiopatia isquêmica
  cateterismo: CATE, cineangiocoronariografia, coronariografia -> cardiopatia isquêmica
  holter: looper -> arritmia
  monitorização da pressão: MAPA, MRPA, AMPA -> hipertensão
  peptídeo natriurético: -> insuficiência cardíaca
  troponina: TROPO, TNI, TNT -> infarto
  teste de inclinação: tilt test -> síncope
  intervalo QTc: QTC, QT corrigido
  intervalo PR:
  duração do QRS:
  pressão sistólica da artéria pulmonar: PSAP -> hipertensão pulmonar
  espessura do septo: septo interventricular, SIV -> miocardiopatia
  área valvar: -> valvopatia
  gradiente médio: -> valvopatia
  escore de cálcio: Agatston -> cardiopatia isquêmica
  CHA2DS2-VASc: CHADS, CHA2DS2, CHADSVASC, CHADS-VASc, CHADS2, CHA2DS2VASC -> fibrilação atrial
  HAS-BLED: HASBLED -> fibrilação atrial
  risco cardiovascular: RCV, Framingham, escore de risco global
  probabilidade pré-teste: PPT -> cardiopatia isquêmica
  classe da angina: CCS -> angina, cardiopatia isquêmica
  CK-MB: CKMB -> infarto
  BNP:
  NT-proBNP: proBNP, pro-BNP, NT-pro-BNP

procedure:
  revascularização miocárdica: revascularização, revascularizado, angioplastia, stent, ponte de
    safena, ponte mamária -> cardiopatia isquêmica
  marca-passo: marcapasso, CDI, cardiodesfibrilador, ressincronizador -> bradiarritmia
  cardioversão: ablação -> taquiarritmia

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
  exame laboratorial: peptídeo natriurético, troponina, CK-MB
  peptídeo natriurético: BNP, NT-proBNP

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

unit:
  fração de ejeção: "% 5..90, ? *100"
  intervalo QTc: ms 250..800
  intervalo PR: ms 60..600
  duração do QRS: ms 50..260
  pressão sistólica da artéria pulmonar: mmHg 10..160
  espessura do septo: mm 4..40, cm? *10
  área valvar: cm² 0.2..6
  gradiente médio: mmHg 1..150
  escore de cálcio: 0..10000
  CHA2DS2-VASc: 0..9
  HAS-BLED: 0..9
  risco cardiovascular: "% 0..100"
  probabilidade pré-teste: "% 0..100"
  classe funcional: 1..4
  classe da angina: 1..4
  peptídeo natriurético: pg/mL 1..70000
  troponina: ng/L 0..500000, ng/mL *1000, pg/mL
  CK-MB: U/L 0..2000, ng/mL
  BNP: pg/mL 1..35000
  NT-proBNP: pg/mL 1..70000

label:
  frequência cardíaca: frequência, coração, ritmo, bate, batendo, taquicardia, taquicárdico,
    taquicárdica, taqui, bradicardia, bradicárdico, bradicárdica, bradi
  fração de ejeção: fe
  intervalo PR: pr
  duração do QRS: qrs
  espessura do septo: septo

measure:
  pressão arterial 140..159: pressão elevada
  pressão arterial 160..300: pressão muito elevada
  pressão arterial 14..15: pressão elevada
  pressão arterial 16..28: pressão muito elevada
  frequência cardíaca 20..49: frequência muito baixa
  frequência cardíaca 110..300: taquicardia
  fração de ejeção 5..49: fração de ejeção reduzida
  peptídeo natriurético 300..99999: insuficiência cardíaca
  BNP 300..99999: insuficiência cardíaca
  NT-proBNP 300..99999: insuficiência cardíaca

picture:
  cardiopatia isquêmica: aperto opressão peso queimação peito esterno tórax esforço subir subida
    ladeira escada caminhar interromper parar parado repouso minutos cede desaparece irradia braço
    esquerdo ombro mandíbula sudorese suor frio epigástrio segmento ST derivações emoção
  insuficiência cardíaca: falta ar dispneia cansaço esforços progressiva deitar travesseiros
    almofadas sentado poltrona acorda madrugada sufocado pernas tornozelos inchaço edema jugulares
    veias pescoço estertores crepitações bases terceira bulha galope ictus fígado hepatomegalia
    congestão rósea espumosa
  taquiarritmia: palpitações coração dispara acelerado batedeira súbito início término abrupto
    episódios irregular descompassado ritmo pulso QRS estreito ondas P intervalos RR manobra vagal
    déficit serrilhado batimentos
  bradiarritmia: lento pulso batimentos tontura escurecimento cansaço pausas intervalo PR
    alargamento progressivo ondas P bloqueadas conduzidas QRS dissociação independentes átrios
    ventriculares escape canhão complexos
  síncope: desmaio consciência sentidos caiu queda chão segundos recuperação espontânea rápida
    completa pálido sudorese náusea escurecimento pé fila calor abafado levantar pródromos acordou
    desacordado irresponsivo
  hipertensão: pressão medidas aferições elevadas consultório domiciliares nuca occipital sal adesão
    três classes doses plenas máximas diurético meta alvo manguito
  valvopatia: sopro ruído sistólico diastólico foco aórtico mitral ápice axila carótidas fúrcula
    intercostal borda esternal ejetivo rude áspero crescendo decrescendo frêmito bulha hiperfonética
    estalido ruflar pulso amplitude ascensão divergente reumática calcificada
  pericardiopatia: dor torácica pontada piora deitar inspirar inspiração melhora sentar inclinar
    frente tronco atrito rangido viral gripe resfriado supradesnivelamento difuso côncavo PR
    abafadas hipofonéticas jugular paradoxal baixa voltagem moringa trapézio
