area: neurologia
background: parestesia

condition:
  cefaleia: dor de cabeça, cefalalgia, holocraniana, hemicraniana, cabeça dói, dores de cabeça
  enxaqueca: migrânea, migranosa -> cefaleia
  neuralgia do trigêmeo: trigêmeo, trigeminal -> cefaleia
  epilepsia: epiléptico, West
  acidente vascular cerebral: AVC, AVE, acidente vascular encefálico, derrame cerebral, DERRAME,
    isquemia cerebral, sequela de AVC, isquemia na cabeça
  demência: síndrome demencial, corpos de Lewy, caduco, demência frontotemporal
  distúrbio do movimento: movimentos involuntários, discinesia, tiques, mioclonia, espasmo
    hemifacial, contrações involuntárias, movimentos anormais
  parkinsonismo: parkinsoniano, síndrome parkinsoniana -> distúrbio do movimento, tremor
  tremor: tremedeira, tremor de ação, tremor postural, mãos tremem, trêmulo, mão treme, tremendo as
    mãos, treme ao segurar -> distúrbio do movimento
  ataxia: marcha atáxica, incoordenação, marcha ebriosa
  neuropatia periférica: neuropatia, polineuropatia, mononeuropatia
  doença desmielinizante: desmielinizante, neuromielite óptica, mielite
  doença neuromuscular:
  paralisia facial:
  tumor cerebral: tumor intracraniano, meningioma, glioma, tumor do sistema nervoso central
  hidrocefalia: derivação ventricular
  aneurisma cerebral: aneurisma intracraniano
  traumatismo craniano: TCE, traumatismo cranioencefálico, concussão
  meningite:
  atraso do desenvolvimento: ADNPM, atraso neuropsicomotor, atraso motor, atraso global, ainda não senta,
    ainda não anda, não sustenta a cabeça, atraso no desenvolvimento -> transtorno do
    neurodesenvolvimento
  distúrbio do sono: sonambulismo, parassonia
  cefaleia tensional: cefaleia do tipo tensão
  cefaleia em salvas:
  doença cerebrovascular: -> acidente vascular cerebral
  acidente vascular cerebral isquêmico: AVCI, AVEI, AVC isquêmico, AVE isquêmico, infarto cerebral
  acidente vascular cerebral hemorrágico: AVCH, AVEH, AVC hemorrágico, AVE hemorrágico
  ataque isquêmico transitório: AIT -> acidente vascular cerebral
  declínio cognitivo: déficit cognitivo, comprometimento cognitivo, transtorno neurocognitivo,
    distúrbio cognitivo, alteração cognitiva, perda cognitiva, queixa cognitiva, CCL -> demência
  doença de Alzheimer: Alzheimer
  distonia: blefaroespasmo, torcicolo espasmódico
  coreia: Huntington
  doença de Parkinson: PARKINSON
  tremor essencial:
  neuropatia diabética: polineuropatia diabética
  síndrome de Guillain-Barré: Guillain-Barré
  esclerose múltipla:
  miastenia: miastenia gravis
  esclerose lateral amiotrófica: ELA, doença do neurônio motor
  distrofia muscular: Duchenne
  miopatia:
  paralisia facial periférica: paralisia de Bell
  hipertensão intracraniana: -> tumor cerebral
  macrocefalia: -> hidrocefalia
  microcefalia: -> hidrocefalia
  craniossinostose: -> hidrocefalia
  espinha bífida: mielomeningocele -> hidrocefalia
  hemorragia subaracnóidea: HSA -> aneurisma cerebral
  malformação arteriovenosa: MAV -> aneurisma cerebral
  hematoma subdural: -> traumatismo craniano
  encefalite: -> meningite
  paralisia cerebral: -> atraso do desenvolvimento
  narcolepsia:
  síndrome das pernas inquietas: pernas inquietas
  paraplegia: paraplégico
  tetraplegia: tetraplégico

finding:
  perda de memória: esquecimento, esquecido, esquece, amnésia, esquecendo -> demência
  confusão mental: delirium, confuso -> demência, epilepsia, acidente vascular cerebral
  déficit focal: déficit neurológico -> acidente vascular cerebral
  fraqueza muscular: perda de força, paresia, paraparesia, tetraparesia, déficit motor -> doença
    neuromuscular, neuropatia periférica, radiculopatia
  parestesia: formigamento, dormência, dormente, agulhadas -> neuropatia periférica, radiculopatia
  bradicinesia: lentidão dos movimentos -> parkinsonismo
  sinais de convulsão: mordedura de língua, mordeu a língua, pós-ictal, revirou os olhos, olhos
    revirados, caiu duro, espumando pela boca, olhar parado, debatendo os membros, AUTOMATISMOS,
    ABALOS -> epilepsia
  fotofobia: -> enxaqueca
  convulsão: crise convulsiva, crise epiléptica, convulsionou, tônico-clônica, ataque epiléptico,
    convulsivo, crises tônico-clônicas, crise generalizada, crise de ausência, crise focal, CTCG
    -> epilepsia
  estado de mal epiléptico: estado de mal -> epilepsia
  dor facial: -> neuralgia do trigêmeo
  distúrbio de marcha: distúrbio do equilíbrio, base alargada -> ataxia
  dor neuropática: queimação nos pés, pés queimam -> neuropatia periférica
  parestesia nos pés: pés dormentes, formigamento nos pés, bota e luva -> neuropatia periférica
  arreflexia: -> neuropatia periférica
  pé caído: -> neuropatia periférica
  sinais de desmielinização: bandas oligoclonais, Lhermitte -> doença desmielinizante
  fasciculações: -> doença neuromuscular
  fatigabilidade: Gowers -> doença neuromuscular
  lesão expansiva: -> tumor cerebral
  rigidez de nuca: sinais meníngeos, Kernig, Brudzinski -> meningite
  hipotonia: -> atraso do desenvolvimento
  desenvolvimento neuropsicomotor: DNPM, marcos do desenvolvimento -> atraso do desenvolvimento
  sinal de Babinski: Babinski -> déficit focal
  sinal de Romberg: Romberg -> ataxia
  memória: -> demência
  desorientação: -> demência
  rebaixamento da consciência: RNC -> confusão mental
  desvio de rima: boca torta
  fraqueza de um lado: hemiparesia, hemiplegia, lado fraco, lado paralisado
  afasia:
  disartria: fala enrolada
  hemicorpo: dimídio -> acidente vascular cerebral
  atrofia muscular: -> doença neuromuscular, neuropatia periférica, radiculopatia
  tremor de repouso: -> parkinsonismo
  sinais parkinsonianos: roda denteada, marcha em pequenos passos, hipomimia, micrografia, marcha
    arrastada -> parkinsonismo
  sialorreia: -> epilepsia
  liberação esfincteriana: -> epilepsia
  fonofobia: -> enxaqueca
  dor pulsátil: latejante -> enxaqueca
  escotomas cintilantes: aura visual -> enxaqueca
  lacunar: -> acidente vascular cerebral
  frontotemporal: -> demência
  sinais cerebelares: cerebelar, dismetria, disdiadococinesia -> ataxia
  sinais de demência: se perde na rua, repete perguntas, repetitivo, não reconhece, fogão ligado,
    panela no fogo -> demência

drug:
  anticonvulsivante: antiepiléptico -> epilepsia
  antienxaquecoso: -> enxaqueca
  antiparkinsoniano: -> parkinsonismo
  anticolinesterásico: -> demência
  gabapentinoide: -> neuropatia periférica, dor crônica
  carbamazepina: CBZ, tegretol
  oxcarbazepina: trileptal
  fenitoína: hidantal, PHT
  fenobarbital: gardenal
  ácido valproico: valproato, valproato de sódio, divalproato, depakene, depakote, VPA
  lamotrigina: lamictal, lamitor
  levetiracetam: keppra
  topiramato: topamax -> enxaqueca
  primidona: -> tremor
  lacosamida: vimpat
  triptano:
  ergotamina: cefaliv, cefalium, di-hidroergotamina
  flunarizina: vertix
  isometepteno: neosaldina
  sumatriptana: sumax
  naratriptana: naramig
  levodopa: prolopa, sinemet, parkidopa
  carbidopa: sinemet, parkidopa
  benserazida: prolopa
  pramipexol: sifrol
  biperideno: akineton
  amantadina: mantidan
  donepezila: eranz
  rivastigmina: exelon
  galantamina: reminyl
  memantina: ebix -> demência
  piridostigmina: mestinon -> doença neuromuscular
  gabapentina: neurontin
  pregabalina: lyrica

exam:
  eletroencefalograma: EEG -> epilepsia
  eletroneuromiografia: ENMG, eletromiografia -> neuropatia periférica, síndrome do túnel do carpo
  rastreio cognitivo: teste do relógio, fluência verbal, teste MoCA -> demência
  líquor: LCR, punção lombar
  escala de Glasgow: Glasgow, glasgo, ECGL, GCS
  miniexame do estado mental: MEEM, minimental, mini-mental
  perímetro cefálico: -> hidrocefalia
  escala de Rankin: Rankin -> acidente vascular cerebral
  NIHSS: -> acidente vascular cerebral
  escala de Hoehn e Yahr: Hoehn, Yahr, Hoehn-Yahr -> parkinsonismo

includes:
  anticonvulsivante: carbamazepina, oxcarbazepina, fenitoína, fenobarbital, ácido valproico,
    lamotrigina, levetiracetam, topiramato, primidona, lacosamida
  antienxaquecoso: triptano, ergotamina, flunarizina, isometepteno
  triptano: sumatriptana, naratriptana
  antiparkinsoniano: levodopa, carbidopa, benserazida, pramipexol, biperideno, amantadina
  anticolinesterásico: donepezila, rivastigmina, galantamina
  gabapentinoide: gabapentina, pregabalina
  rastreio cognitivo: miniexame do estado mental
  cefaleia: enxaqueca, cefaleia tensional, cefaleia em salvas
  doença cardiovascular: doença cerebrovascular
  doença cerebrovascular: acidente vascular cerebral, ataque isquêmico transitório
  acidente vascular cerebral: acidente vascular cerebral isquêmico, acidente vascular cerebral
    hemorrágico
  declínio cognitivo: demência
  demência: doença de Alzheimer
  distúrbio do movimento: parkinsonismo, tremor, distonia, coreia
  parkinsonismo: doença de Parkinson
  tremor: tremor essencial, tremor de repouso
  neuropatia periférica: neuropatia diabética, síndrome de Guillain-Barré
  doença desmielinizante: esclerose múltipla
  doença neuromuscular: miastenia, esclerose lateral amiotrófica, distrofia muscular, miopatia
  paralisia facial: paralisia facial periférica
  distúrbio do sono: narcolepsia, síndrome das pernas inquietas
  convulsão: estado de mal epiléptico
  parestesia: parestesia nos pés
  déficit focal: desvio de rima, fraqueza de um lado, afasia, disartria
  exame laboratorial: líquor

dose:
  carbamazepina: 1200 mg
  oxcarbazepina: 1800 mg
  fenitoína: 300 mg
  fenobarbital: 200 mg
  ácido valproico: mg
  lamotrigina: mg
  levetiracetam: 3000 mg
  topiramato: mg
  primidona: mg
  lacosamida: 400 mg
  flunarizina: 10 mg
  sumatriptana: mg
  naratriptana: mg
  levodopa: mg
  pramipexol: mg
  biperideno: mg
  amantadina: mg
  donepezila: 10 mg
  rivastigmina: 12 mg
  galantamina: 24 mg
  memantina: 20 mg
  piridostigmina: mg
  gabapentina: 1800 mg
  pregabalina: 300 mg

unit:
  escala de Glasgow: 3..15
  miniexame do estado mental: 0..30
  perímetro cefálico: cm 20..70
  escala de Rankin: 0..6
  NIHSS: 0..42
  escala de Hoehn e Yahr: 1..5

label:
  perímetro cefálico: pc

cid:
  cefaleia: R51, G44.2
  enxaqueca: G43.9
  cefaleia tensional: G44.2
  cefaleia em salvas: G44.0
  neuralgia do trigêmeo: G50.0
  epilepsia: G40.9
  doença cerebrovascular: I67.9
  acidente vascular cerebral: I64, I69.4
  acidente vascular cerebral isquêmico: I63.9
  acidente vascular cerebral hemorrágico: I61.9
  ataque isquêmico transitório: G45.9
  declínio cognitivo: F06.7
  demência: F03
  doença de Alzheimer: G30.9
  distúrbio do movimento: G25.9
  parkinsonismo: G20, G21.9
  tremor: R25.1
  distonia: G24.9
  coreia: G25.5
  doença de Parkinson: G20
  tremor essencial: G25.0
  ataxia: R27.0
  neuropatia periférica: G62.9
  neuropatia diabética: G63.2
  síndrome de Guillain-Barré: G61.0
  doença desmielinizante: G37.9
  esclerose múltipla: G35
  doença neuromuscular: G70.9
  miastenia: G70.0
  esclerose lateral amiotrófica: G12.2
  distrofia muscular: G71.0
  miopatia: G72.9
  paralisia facial: G51.0
  paralisia facial periférica: G51.0
  tumor cerebral: D43.2, C71.9
  hipertensão intracraniana: G93.2
  hidrocefalia: G91.9
  macrocefalia: Q75.3
  microcefalia: Q02
  craniossinostose: Q75.0
  espinha bífida: Q05.9
  aneurisma cerebral: I67.1
  hemorragia subaracnóidea: I60.9
  malformação arteriovenosa: Q28.2
  traumatismo craniano: S06.9
  hematoma subdural: S06.5
  meningite: G03.9
  encefalite: G04.9
  atraso do desenvolvimento: R62.0, F88
  paralisia cerebral: G80.9
  distúrbio do sono: G47.9
  narcolepsia: G47.4
  síndrome das pernas inquietas: G25.8

picture:
  cefaleia: cabeça dor pulsátil latejante unilateral têmpora luz barulho náuseas quarto escuro
    crises analgésicos aperto faixa metade lado fronte nuca têmporas deitar enjoo vômitos aura luzes
    ziguezague profilaxia peso capacete periorbitária lacrimejamento
  epilepsia: crise abalos rigidez debater língua mordida urina espuma baba confuso sonolento olhar
    parado automatismos consciência caiu duro rígido revirou olhos virados tremendo contrações
    membros salivação mordeu urinou desacordado minutos acordou amnésia piscando mastigatórios
    desliga episódios
  acidente vascular cerebral: súbito fraqueza lado braço perna boca torta entortou desvio fala
    enrolada palavras força hemicorpo fraco paralisado dimídio arrasta dormência rima compreensão
    sequela isquemia cerebral artéria
  demência: esquece memória recentes repete perguntas perde objetos caminho fogão contas dinheiro
    nomes progressivo familiares comportamento panela fogo reconhece netos errou perdido rua guarda
    recados datas remédios desorientado finanças independência cuidador idosa repetindo
  parkinsonismo: tremor repouso lentidão rigidez passos curtos arrastados letra pequena face
    expressão balanço braços curvado treme mão parada devagar lento andar congelamento voz baixa
    monótona rígido abotoar contar moedas bloco quedas
  neuropatia periférica: pés queimação formigamento dormência agulhadas choque noite simétrica
    distal sensibilidade vibratória aquileu reflexos queimam adormecem ardência abolidos meias luvas
    ascendente plantas
  tremor: treme mãos copo xícara colher escrever derrama cabeça bilateral álcool melhora familiar
  distúrbio do movimento: involuntários contrações torção puxa postura caretas piscar abalos bruscos
    espasmos
  ataxia: desequilíbrio marcha cambaleante bêbado quedas coordenação fala escandida nistagmo Romberg
  doença desmielinizante: jovem surtos visão neurite dormência fraqueza remissão substância branca
    periventriculares calor
  doença neuromuscular: fraqueza progressiva proximal pálpebra cai fim dia dupla mastigar engasgos
    atrofia cãibras escadas
  paralisia facial: rosto hemiface fechar olho testa franzir boca desvio sorriso
  atraso do desenvolvimento: meses bebê lactente sentar engatinhar andar sustentar molinho marcos
    prematuro
