area: cardiologia
background: hipertensão, taquicardia, pressão elevada, valva

condition:
  cardiopatia: doença cardíaca, problema no coração, cardiopata
  hipertensão: HAS, hipertensão arterial, hipertensão arterial sistêmica, hipertenso, hipertensa,
    hipertensivo, pressão alta, hipertensão essencial, HTA
  hipertensão resistente: HAS resistente, HAS refratária, hipertensão refratária, hipertensão de
    difícil controle, HAS de difícil controle, HAS de difícil manejo -> hipertensão
  hipertensão secundária: HAS secundária -> hipertensão
  crise hipertensiva: -> hipertensão
  insuficiência cardíaca: IC, ICC, ICFEI, insuficiência cardíaca congestiva, insuf cardíaca, coração
    fraco, falência cardíaca, ICFElr
  edema agudo de pulmão: EAP, água no pulmão -> insuficiência cardíaca
  miocardiopatia: cardiomiopatia, doença do miocárdio, MCP -> insuficiência cardíaca
  doença de Chagas: Chagas, chagásico, Trypanosoma cruzi -> miocardiopatia, arritmia
  cardiopatia isquêmica: DAC, ICO, doença arterial coronariana, doença coronariana, coronariopatia,
    coronariopata, insuficiência coronariana, doença isquêmica do coração, isquemia miocárdica,
    síndrome coronariana crônica, lesão coronariana, doenças coronárias, DAC crônica, miocardiopatia
    isquêmica
  angina: angina pectoris, dor anginosa -> cardiopatia isquêmica, dor torácica
  infarto: IAM, IAMCSST, IAMSSST, infarto agudo do miocárdio, infartou, enfarte, ataque cardíaco,
    infarto do miocárdio, IAMCSSST, IAMSST, infartado -> cardiopatia isquêmica
  arritmia: arritmia cardíaca, distúrbio do ritmo, disritmia
  taquiarritmia: taquicardia sinusal inapropriada -> arritmia
  fibrilação atrial: ACFA, FAP, FA paroxística, FA permanente, FA crônica, FAARV, FA
    -> taquiarritmia
  pré-excitação: síndrome de Wolff-Parkinson-White, Wolf-Parkinson-White,
    WPW, Wolff-Parkinson-White, onda delta, via acessória -> taquiarritmia
  canalopatia: -> arritmia
  extrassístole: extra-sístole, extrassistolia, bigeminismo, trigeminismo -> arritmia, taquiarritmia
  bradiarritmia: -> arritmia
  bloqueio atrioventricular: BAV, bloqueio AV, bloqueio cardíaco -> bradiarritmia, distúrbio de
    condução
  distúrbio de condução: distúrbio da condução intraventricular -> alteração no eletrocardiograma,
    bradiarritmia
  síncope: desmaio, desmaiou, perda de consciência, perda transitória da consciência, perda súbita
    da consciência, perdeu a consciência, perdeu os sentidos, apagou, apagão, desfalecimento,
    sincopal
  pré-síncope: lipotimia, quase desmaio -> síncope
  hipotensão: pressão baixa, hipotenso -> síncope
  valvopatia: valvulopatia, doença valvar, lesão valvar
  valvopatia aórtica: -> valvopatia
  valvopatia mitral: -> valvopatia
  valvopatia direita: -> valvopatia
  febre reumática: -> valvopatia
  endocardite: -> valvopatia
  pericardiopatia: doença do pericárdio
  cardiopatia congênita:
  hipertensão pulmonar: HAP, hipertensão arterial pulmonar, doença vascular pulmonar
  morte súbita: morreu de repente, morte repentina, mal súbito, MSC -> arritmia
  avaliação pré-operatória: risco cirúrgico, pré-operatório, pré-op, liberação para cirurgia,
    avaliação perioperatória, parecer cardiológico
  hipertensão renovascular:
  estenose de artéria renal: -> hipertensão secundária
  hipertensão do avental branco: hipertensão do jaleco branco, HAS do avental branco, HAS do jaleco
    branco, efeito do avental branco -> hipertensão
  urgência hipertensiva:
  emergência hipertensiva: encefalopatia hipertensiva
  hipotensão ortostática: hipotensão postural
  síncope vasovagal: vasovagal, síndrome vasovagal, síncope neurocardiogênica, síncope reflexa
  disautonomia: POTS -> síncope
  parada cardiorrespiratória: parada cardíaca -> morte súbita
  cor pulmonale: -> insuficiência cardíaca
  miocardite: -> miocardiopatia
  cardiopatia hipertensiva: -> hipertensão
  cardiopatia reumática: cardite reumática, valvopatia reumática -> valvopatia, febre reumática
  insuficiência cardíaca com fração de ejeção reduzida: ICFER, IC com FE reduzida, IC sistólica
  insuficiência cardíaca com fração de ejeção preservada: ICFEP, IC com FE preservada, IC diastólica
  insuficiência cardíaca descompensada: IC descompensada, ICC descompensada, descompensação
    cardíaca, descompensação da IC
  miocardiopatia dilatada: cardiomiopatia dilatada, MCPD, CMD
  miocardiopatia hipertrófica: cardiomiopatia hipertrófica, CMH, MCH
  amiloidose cardíaca:
  cardiopatia chagásica: miocardiopatia chagásica, cardiomiopatia chagásica
  angina estável:
  síndrome coronariana aguda: SCA, SCASSST, SCACSST -> infarto
  angina instável: -> infarto
  flutter atrial: flutter -> fibrilação atrial
  taquicardia supraventricular: TSV, TPSV, TSVP, taquicardia paroxística, taquicardia atrial, TRN,
    taquicardia por reentrada nodal
  taquicardia ventricular: TVNS, TVS, torsades de pointes
  fibrilação ventricular:
  extrassístole ventricular: ESV, EEVV, ESVS, ectopia ventricular
  extrassístole supraventricular: ESSV, extrassístole atrial, ectopia supraventricular
  QT longo: síndrome do QT longo, QT prolongado, QTc prolongado
  síndrome de Brugada: Brugada
  doença do nó sinusal: disfunção do nó sinusal, síndrome bradi-taqui, DNS
  bloqueio atrioventricular de primeiro grau: BAV de primeiro grau, BAV de 1º grau, BAV 1 grau,
    BAV1, bloqueio atrioventricular de 1º grau, bloqueio AV de 1º grau, PR longo
  bloqueio atrioventricular de segundo grau: BAV de segundo grau, BAV de 2º grau, BAV2, bloqueio
    atrioventricular de 2º grau, bloqueio AV de 2º grau, Mobitz
  bloqueio atrioventricular total: BAVT, BAV total, BAV de terceiro grau, BAV de 3º grau, bloqueio
    AV total, bloqueio atrioventricular de 3º grau, bloqueio atrioventricular de terceiro grau,
    bloqueio atrioventricular completo
  Mobitz I: Mobitz 1, Mobitz tipo 1, Mobitz tipo I, Wenckebach -> bloqueio atrioventricular
  Mobitz II: Mobitz tipo 2
  bloqueio de ramo:
  bloqueio divisional: hemibloqueio, bloqueio fascicular
  bloqueio bifascicular:
  bloqueio trifascicular:
  bloqueio de ramo direito: BRD, BCRD, bloqueio completo de ramo direito -> distúrbio de condução
  bloqueio de ramo esquerdo: BRE, BCRE, bloqueio completo de ramo esquerdo -> distúrbio de condução
  bloqueio divisional anterossuperior: BDAS, BDASE, HBAE, hemibloqueio anterior esquerdo, bloqueio
    divisional ântero-superior -> distúrbio de condução
  bloqueio divisional posteroinferior: BDPI, HBPI, HBPE, hemibloqueio posterior esquerdo,
    hemibloqueio póstero-inferior
  prótese valvar: troca valvar, prótese mecânica, bioprótese, prótese metálica, prótese biológica,
    TAVI, prótese mitral, prótese aórtica, valva mecânica
  estenose aórtica: EAO, estenose valvar aórtica, dupla lesão aórtica
  insuficiência aórtica: IAO, regurgitação aórtica, refluxo aórtico, dupla lesão aórtica
  valva aórtica bicúspide: aórtica bicúspide, válvula aórtica bicúspide, aórtica bivalvular
  estenose mitral: dupla lesão mitral
  insuficiência mitral: regurgitação mitral, refluxo mitral, dupla lesão mitral
  prolapso mitral: prolapso de valva mitral, prolapso de válvula mitral, PVM
  insuficiência tricúspide: regurgitação tricúspide, refluxo tricúspide
  estenose pulmonar:
  pericardite:
  derrame pericárdico: líquido no coração, líquido em volta do coração, água no coração
  tamponamento cardíaco:
  comunicação interatrial: CIA
  comunicação interventricular: CIV
  tetralogia de Fallot: Fallot, T4F
  forame oval patente: FOP
  persistência do canal arterial:
  coarctação de aorta:
  síndrome de Takotsubo: Takotsubo
  anomalia de Ebstein: Ebstein

finding:
  pressão elevada: PA elevada, PA alta, níveis pressóricos elevados, picos de pressão -> hipertensão
  pressão muito elevada: PA muito alta -> hipertensão
  dor torácica: precordialgia, dor no peito, dor precordial, dor retroesternal, desconforto
    torácico, desconforto precordial, desconforto no peito, aperto no peito, dor no tórax, opressão
    torácica, peso no peito, queimação no peito, pressão no peito, toracalgia, opressão no tórax,
    aperto no tórax, pontada no peito, pontada torácica -> cardiopatia isquêmica
  dor irradiada ao braço esquerdo: irradiação para MSE, irradia para braço esquerdo, irradiação para
    membro superior esquerdo -> cardiopatia isquêmica
  alívio com repouso: melhora com repouso, alivia com repouso, cede com repouso, passa com repouso,
    melhora ao parar -> cardiopatia isquêmica, doença arterial periférica
  sinais de isquemia: ISQUEMIA -> cardiopatia isquêmica
  palpitação: batedeira, coração acelerado, coração disparado, coração dispara, coração
    descompassado, falha nos batimentos -> taquiarritmia, hipertireoidismo
  taquicardia: taquicárdico, pulso acelerado, taquicardia sinusal -> taquiarritmia,
    hipertireoidismo, anemia
  ritmo irregular: pulso irregular, irregularmente irregular, pulso arrítmico, bulhas arrítmicas,
    RCI, batimentos irregulares, ausência de onda P, RR irregular -> fibrilação atrial
  frequência muito baixa: FC baixa -> bradiarritmia
  sopro cardíaco: sopro, sopro no coração -> valvopatia
  dispneia aos esforços: cansaço aos esforços, falta de ar aos esforços, dispneia aos pequenos
    esforços, dispneia aos médios esforços, dispneia aos mínimos esforços, dispneia aos grandes
    esforços, intolerância ao esforço, cansaço ao caminhar, cansaço ao subir -> insuficiência
    cardíaca, doença pulmonar obstrutiva crônica
  ortopneia: dorme sentado, falta de ar ao deitar, falta de ar deitado, dispneia ao decúbito, três
    travesseiros, quatro travesseiros, 3 travesseiros, 4 travesseiros, vários travesseiros, dois
    travesseiros, 2 travesseiros -> insuficiência cardíaca
  edema de membros inferiores: edema de MMII, edema MI, pernas inchadas, inchaço nas pernas, pés
    inchados, edema nas pernas, edema maleolar, edema de tornozelos, edema em membros inferiores,
    EMI -> insuficiência cardíaca, insuficiência venosa, doença renal crônica
  congestão sistêmica: refluxo hepatojugular -> insuficiência cardíaca
  classe funcional: NYHA, CF, classe NYHA, classe funcional NYHA -> insuficiência cardíaca
  fração de ejeção reduzida: FE reduzida -> insuficiência cardíaca
  cardiomegalia: coração grande, coração crescido, coração dilatado, área cardíaca aumentada, índice
    cardiotorácico aumentado -> insuficiência cardíaca, miocardiopatia
  hipertrofia ventricular: HVE, SVE, sobrecarga ventricular, sobrecarga de VE, hipertrofia de VE,
    hipertrofia concêntrica, hipertrofia do ventrículo esquerdo, hipertrofia ventricular esquerda
    -> hipertensão, alteração no eletrocardiograma
  alteração no eletrocardiograma: ECG alterado, alteração eletrocardiográfica, alteração no ECG
  valva: válvula, valvar, válvula cardíaca, válvula do coração -> valvopatia
  sopro valvar: -> valvopatia
  pressão não controlada: pressão descontrolada, pressão não baixa, pressão não controla, PA
    descontrolada, PA fora da meta, PA fora do alvo, descontrole pressórico, PA não controlada, PA
    acima da meta, mau controle pressórico -> hipertensão resistente, hipertensão
  pico hipertensivo: pico pressórico -> crise hipertensiva, hipertensão
  lesão de órgão-alvo: LOA, lesão em órgão-alvo -> hipertensão
  sopro abdominal: -> hipertensão secundária
  disfunção ventricular: disfunção sistólica, disfunção de VE, disfunção do ventrículo esquerdo
    -> insuficiência cardíaca
  disfunção diastólica: alteração de relaxamento, déficit de relaxamento -> insuficiência cardíaca
  hipocinesia difusa: -> insuficiência cardíaca
  congestão pulmonar: -> edema agudo de pulmão
  hipertrofia septal: -> miocardiopatia
  coronária: coronárias, descendente anterior, circunflexa, coronária direita, tronco de coronária
    -> cardiopatia isquêmica
  equivalente anginoso: -> angina
  bradicardia: bradicárdico, bradicardia sinusal, pulso lento, coração lento, batimentos lentos
    -> bradiarritmia
  pausa sinusal: pausas sinusais -> bradiarritmia
  ritmo juncional: -> bradiarritmia
  dissociação atrioventricular: -> bloqueio atrioventricular
  ritmo sinusal:
  ritmo regular: RCR, RR2T, BNF, BRNF, bulhas normofonéticas, BCNF
  desacordado: -> síncope
  escurecimento visual: vista escura, vista escureceu -> pré-síncope, síncope
  valva aórtica: válvula aórtica, foco aórtico -> valvopatia aórtica, valvopatia
  valva mitral: mitral, válvula mitral, foco mitral -> valvopatia mitral, valvopatia
  valva tricúspide: tricúspide -> valvopatia direita
  vegetação valvar: -> endocardite
  pericárdio: pericárdico -> pericardiopatia
  atrito pericárdico: -> pericardiopatia
  bulhas abafadas: bulhas hipofonéticas -> pericardiopatia
  pulso paradoxal: -> pericardiopatia
  click sistólico: -> valvopatia
  sopro sistólico: holossistólico, sopro ejetivo, ruído sistólico, sopro mesossistólico
  sopro diastólico: ruflar, sopro aspirativo
  sopro contínuo: -> valvopatia
  frêmito: -> valvopatia
  sinais de valvopatia: estalido de abertura, pulso parvus, martelo d'água -> valvopatia
  supra de ST: supradesnivelamento, elevação do segmento ST, elevação de ST, supra ST
  infra de ST: infradesnivelamento, depressão do segmento ST
  zona inativa: onda Q patológica, área inativa, área eletricamente inativa -> cardiopatia isquêmica
  inversão de onda T: onda T invertida -> cardiopatia isquêmica
  alteração de repolarização: ADRV, alteração da repolarização ventricular, alteração difusa da
    repolarização
  alteração segmentar da contratilidade: hipocinesia segmentar, acinesia, hipocinesia, discinesia
    apical -> cardiopatia isquêmica
  parede do ventrículo: anterosseptal, ântero-septal, anterolateral, ântero-lateral, inferolateral,
    ínfero-lateral, inferosseptal, ínfero-septal, inferobasal, médio-apical, septal, apical
  prova de isquemia positiva: teste positivo para isquemia, teste ergométrico positivo, teste de
    esforço positivo, positivo para isquemia, isquemia transitória, isquemia induzida, isquemia
    estresse-induzida, hipocaptação transitória -> cardiopatia isquêmica
  sobrecarga atrial: SAE, aumento do átrio esquerdo, dilatação atrial, sobrecarga de átrio esquerdo
  critérios de sobrecarga: Sokolow, Sokolow-Lyon, Cornell, Romhilt-Estes, strain -> hipertrofia
    ventricular
  turgência jugular: estase jugular, ingurgitamento jugular, TJP
  terceira bulha: B3, ritmo de galope -> insuficiência cardíaca
  ictus desviado: -> insuficiência cardíaca
  dispneia paroxística noturna: DPN, acorda sufocado, acorda com falta de ar -> insuficiência
    cardíaca
  anasarca: -> insuficiência cardíaca, insuficiência venosa, doença renal crônica
  dor irradiada à mandíbula: irradia para mandíbula, irradiação para mandíbula -> cardiopatia
    isquêmica
  peptídeo natriurético elevado: BNP elevado -> insuficiência cardíaca
  precórdio: precordial, retroesternal, atrás do esterno -> dor torácica, cardiopatia isquêmica
  PR curto: -> pré-excitação
  cacifo: -> insuficiência cardíaca, insuficiência venosa, doença renal crônica
  pulsos periféricos: pulsos presentes, pulsos palpáveis, pulsos simétricos, pulsos cheios
  cabeceira elevada: -> insuficiência cardíaca

procedure:
  revascularização miocárdica: revascularização, revascularizado -> cardiopatia isquêmica
  marca-passo: marcapasso, MPD, marcapasso definitivo -> bradiarritmia
  cardioversão: -> taquiarritmia
  angioplastia: stent, ATC, ICP, angioplastia coronária
  cirurgia de revascularização: ponte de safena, ponte mamária, CRVM, RVM, SAFENADO, SAFENADA
  cardiodesfibrilador: CDI, desfibrilador implantável -> taquiarritmia
  ressincronizador:
  ablação: -> taquiarritmia
  valvoplastia: valvuloplastia, plastia mitral, comissurotomia -> valvopatia
  cirurgia eletiva: -> avaliação pré-operatória

includes:
  doença cardiovascular: cardiopatia, arritmia
  hipertensão: hipertensão resistente, hipertensão secundária
  hipertensão secundária: hipertensão renovascular
  crise hipertensiva: urgência hipertensiva, emergência hipertensiva
  hipotensão: hipotensão ortostática
  síncope: síncope vasovagal
  cardiopatia: insuficiência cardíaca, cor pulmonale, miocardiopatia, miocardite, cardiopatia
    isquêmica, cardiopatia hipertensiva, valvopatia, endocardite, pericardiopatia, cardiopatia
    congênita, cardiopatia reumática
  insuficiência cardíaca: insuficiência cardíaca com fração de ejeção reduzida, insuficiência
    cardíaca com fração de ejeção preservada, insuficiência cardíaca descompensada
  miocardiopatia: miocardiopatia dilatada, miocardiopatia hipertrófica, amiloidose cardíaca,
    cardiopatia chagásica, síndrome de Takotsubo
  doença de Chagas: cardiopatia chagásica
  doença aterosclerótica: cardiopatia isquêmica
  cardiopatia isquêmica: angina, síndrome coronariana aguda
  angina: angina estável, angina instável
  síndrome coronariana aguda: angina instável, infarto
  arritmia: taquiarritmia, bradiarritmia, extrassístole, pré-excitação, canalopatia
  taquiarritmia: fibrilação atrial, flutter atrial, taquicardia supraventricular, taquicardia
    ventricular, fibrilação ventricular
  extrassístole: extrassístole ventricular, extrassístole supraventricular
  canalopatia: QT longo, síndrome de Brugada
  bradiarritmia: doença do nó sinusal, bloqueio atrioventricular de segundo grau, bloqueio
    atrioventricular total
  distúrbio de condução: bloqueio atrioventricular, bloqueio de ramo, bloqueio divisional, bloqueio
    bifascicular, bloqueio trifascicular
  bloqueio atrioventricular: bloqueio atrioventricular de primeiro grau, bloqueio atrioventricular
    de segundo grau, bloqueio atrioventricular total
  bloqueio atrioventricular de segundo grau: Mobitz I, Mobitz II
  bloqueio de ramo: bloqueio de ramo direito, bloqueio de ramo esquerdo
  bloqueio divisional: bloqueio divisional anterossuperior, bloqueio divisional posteroinferior
  valvopatia: valvopatia aórtica, valvopatia mitral, valvopatia direita, prótese valvar
  valvopatia aórtica: estenose aórtica, insuficiência aórtica, valva aórtica bicúspide
  valvopatia mitral: estenose mitral, insuficiência mitral, prolapso mitral
  valvopatia direita: insuficiência tricúspide, estenose pulmonar
  pericardiopatia: pericardite, derrame pericárdico, tamponamento cardíaco
  cardiopatia congênita: comunicação interatrial, comunicação interventricular, tetralogia de
    Fallot, forame oval patente, persistência do canal arterial, coarctação de aorta, anomalia de
    Ebstein
  pressão elevada: pressão muito elevada
  disfunção ventricular: fração de ejeção reduzida
  bradicardia: frequência muito baixa
  sopro cardíaco: sopro valvar
  sopro valvar: sopro sistólico, sopro diastólico, sopro contínuo
  sinais de isquemia: supra de ST, infra de ST, prova de isquemia positiva
  alteração no eletrocardiograma: zona inativa, inversão de onda T, alteração de repolarização
  congestão sistêmica: turgência jugular
  dispneia: dispneia paroxística noturna, ortopneia, dispneia aos esforços
  edema: edema de membros inferiores, anasarca, cacifo
  revascularização miocárdica: angioplastia, cirurgia de revascularização
  cirurgia: cirurgia de revascularização
  marca-passo: ressincronizador

unit:
  classe funcional: 1..4
  bloqueio atrioventricular: 1..3
  derrame pericárdico: mm 1..60, cm *10
  sopro sistólico: 1..6
  sopro diastólico: 1..6
  sopro cardíaco: 1..6

cid:
  cardiopatia: I51.9
  hipertensão: I10
  hipertensão resistente: I10
  hipertensão secundária: I15.9
  hipertensão renovascular: I15.0
  estenose de artéria renal: I70.1
  hipertensão do avental branco: R03.0
  crise hipertensiva: I10
  urgência hipertensiva: I10
  emergência hipertensiva: I10, I67.4
  edema agudo de pulmão: J81, I50.1
  doença de Chagas: B57.2
  hipotensão: I95.9
  hipotensão ortostática: I95.1
  síncope: R55
  síncope vasovagal: R55
  disautonomia: G90.9
  pré-síncope: R55
  febre reumática: I00, I09.9
  hipertensão pulmonar: I27.2, I27.0
  morte súbita: I46.1
  parada cardiorrespiratória: I46.9
  avaliação pré-operatória: Z01.8
  insuficiência cardíaca: I50.9, I50.0
  cor pulmonale: I27.9
  miocardiopatia: I42.9
  miocardite: I40.9
  cardiopatia isquêmica: I25.9
  cardiopatia hipertensiva: I11.9
  valvopatia: I38
  endocardite: I33.0
  pericardiopatia: I31.9
  cardiopatia congênita: Q24.9
  cardiopatia reumática: I09.9
  arritmia: I49.9
  insuficiência cardíaca com fração de ejeção reduzida: I50.1
  insuficiência cardíaca com fração de ejeção preservada: I50.9
  insuficiência cardíaca descompensada: I50.0
  miocardiopatia dilatada: I42.0
  miocardiopatia hipertrófica: I42.2
  amiloidose cardíaca: E85.4
  cardiopatia chagásica: B57.2
  angina: I20.9
  angina estável: I20.8
  síndrome coronariana aguda: I24.9
  angina instável: I20.0
  infarto: I21.9, I25.2
  taquiarritmia: I47.9
  bradiarritmia: I49.8, R00.1
  extrassístole: I49.4
  pré-excitação: I45.6
  canalopatia: I49.8
  fibrilação atrial: I48
  flutter atrial: I48
  taquicardia supraventricular: I47.1
  taquicardia ventricular: I47.2
  fibrilação ventricular: I49.0
  extrassístole ventricular: I49.3
  extrassístole supraventricular: I49.1
  QT longo: I45.8
  síndrome de Brugada: I49.8
  doença do nó sinusal: I49.5
  distúrbio de condução: I45.9
  bloqueio atrioventricular: I44.3
  bloqueio atrioventricular de primeiro grau: I44.0
  bloqueio atrioventricular de segundo grau: I44.1
  bloqueio atrioventricular total: I44.2
  Mobitz I: I44.1
  Mobitz II: I44.1
  bloqueio de ramo: I45.4
  bloqueio divisional: I44.6
  bloqueio bifascicular: I45.2
  bloqueio trifascicular: I45.3
  bloqueio de ramo direito: I45.1
  bloqueio de ramo esquerdo: I44.7
  bloqueio divisional anterossuperior: I44.4
  bloqueio divisional posteroinferior: I44.5
  valvopatia aórtica: I35.9
  valvopatia mitral: I34.9, I05.9
  valvopatia direita: I36.9
  prótese valvar: Z95.2
  estenose aórtica: I35.0
  insuficiência aórtica: I35.1
  valva aórtica bicúspide: Q23.1
  estenose mitral: I05.0
  insuficiência mitral: I34.0
  prolapso mitral: I34.1
  insuficiência tricúspide: I36.1
  estenose pulmonar: I37.0
  pericardite: I30.9
  derrame pericárdico: I31.3
  tamponamento cardíaco: I31.9
  comunicação interatrial: Q21.1
  comunicação interventricular: Q21.0
  tetralogia de Fallot: Q21.3
  forame oval patente: Q21.1
  persistência do canal arterial: Q25.0
  coarctação de aorta: Q25.1
  síndrome de Takotsubo: I42.8
  anomalia de Ebstein: Q22.5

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
