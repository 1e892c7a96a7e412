area: cardiologia

exam:
  pressão arterial: PA, pressão, níveis pressóricos, pressórico
  frequência cardíaca: FC, pulso, frequência ventricular, BPM, batimentos por minuto, batimentos,
    batimentos cardíacos, freq cardíaca, freq card, resposta ventricular
  eletrocardiograma: ECG, EKG, eletrocardiográfico, ELETRO
  ecocardiograma: ECO, ECOTT, ETT, ecocardio, ecocardiografia, ecodopplercardiograma,
    ecocardiográfico, ETE, ecocardiograma transtorácico, ECOTE -> cardiopatia
  fração de ejeção: FEVE, FEJ, fração de ejeção do ventrículo esquerdo -> insuficiência cardíaca
  teste ergométrico: ergometria, teste de esforço, teste de esteira -> cardiopatia isquêmica
  cateterismo: cateterismo cardíaco,
    CATE, cineangiocoronariografia, coronariografia -> cardiopatia isquêmica
  holter: looper -> arritmia
  monitorização da pressão: -> hipertensão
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
  NT-proBNP: proBNP, pro-BNP, NT-pro-BNP, NTPROBNP
  prova de isquemia: teste de isquemia, prova funcional -> cardiopatia isquêmica
  cintilografia miocárdica: cintilografia do miocárdio, cintilografia de perfusão miocárdica
    -> cardiopatia isquêmica
  ecocardiograma de estresse: eco de estresse, eco-estresse, ecoestresse -> cardiopatia isquêmica
  monitorização ambulatorial da pressão: MAPA
  monitorização residencial da pressão: MRPA, AMPA
  átrio esquerdo: diâmetro do átrio esquerdo
  diâmetro do ventrículo esquerdo: DDVE, DDFVE
  classificação de Killip: Killip

includes:
  exame laboratorial: peptídeo natriurético, troponina, CK-MB
  peptídeo natriurético: BNP, NT-proBNP
  exame de imagem: ecocardiograma
  prova de isquemia: teste ergométrico, cintilografia miocárdica, ecocardiograma de estresse
  cintilografia: cintilografia miocárdica
  ecocardiograma: ecocardiograma de estresse
  monitorização da pressão: monitorização ambulatorial da pressão, monitorização residencial da
    pressão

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
  classe da angina: 1..4
  peptídeo natriurético: pg/mL 1..70000
  troponina: ng/L 0..500000, ng/mL *1000, pg/mL
  CK-MB: U/L 0..2000, ng/mL
  BNP: pg/mL 1..35000
  NT-proBNP: pg/mL 1..70000
  átrio esquerdo: mm 15..100, cm? *10
  diâmetro do ventrículo esquerdo: mm 25..100, cm? *10
  classificação de Killip: 1..4

label:
  frequência cardíaca: frequência, coração, ritmo, bate, batendo, taquicardia, taquicárdico,
    taquicárdica, taqui, bradicardia, bradicárdico, bradicárdica, bradi
  fração de ejeção: fe, simpson, teichholz
  intervalo PR: pr
  duração do QRS: qrs
  espessura do septo: septo
  átrio esquerdo: ae, átrio

measure:
  pressão arterial 140..159: pressão elevada
  pressão arterial 160..300: pressão muito elevada
  pressão arterial 14..15: pressão elevada
  pressão arterial 16..28: pressão muito elevada
  frequência cardíaca 20..49: frequência muito baixa
  frequência cardíaca 110..300: taquicardia
  fração de ejeção 5..49: fração de ejeção reduzida
  peptídeo natriurético 300..99999: peptídeo natriurético elevado
  BNP 300..99999: peptídeo natriurético elevado
  NT-proBNP 300..99999: peptídeo natriurético elevado
