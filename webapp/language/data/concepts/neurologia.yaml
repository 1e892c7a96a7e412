area: neurologia
background: parestesia

condition:
  cefaleia: dor de cabeça, cefaleia tensional, cefaleia em salvas, cefalalgia, holocraniana,
    hemicraniana, cabeça dói, dores de cabeça
  enxaqueca: migrânea, migranosa, aura visual -> cefaleia
  neuralgia do trigêmeo: trigêmeo, trigeminal, dor facial -> cefaleia
  epilepsia: convulsão, crise convulsiva, crise epiléptica, epiléptico, convulsionou,
    tônico-clônica, crise de ausência, crise focal, estado de mal, ataque epiléptico, convulsivo,
    crises tônico-clônicas, crise generalizada, West
  acidente vascular cerebral: AVC, AVE, AVCI, AVCH, AIT, acidente vascular encefálico, derrame
    cerebral, DERRAME, ataque isquêmico transitório, isquemia cerebral, doença cerebrovascular,
    infarto cerebral, sequela de AVC, AVC isquêmico, isquemia na cabeça, lacunar
  demência: Alzheimer, síndrome demencial, declínio cognitivo, déficit cognitivo, comprometimento
    cognitivo, transtorno neurocognitivo, corpos de Lewy, frontotemporal, distúrbio cognitivo,
    alteração cognitiva, caduco, perda cognitiva, queixa cognitiva
  distúrbio do movimento: movimentos involuntários, distonia, coreia, discinesia, tiques, mioclonia,
    Huntington, blefaroespasmo, espasmo hemifacial, contrações involuntárias, movimentos anormais,
    torcicolo espasmódico
  parkinsonismo: Parkinson, doença de Parkinson, parkinsoniano, síndrome parkinsoniana -> distúrbio
    do movimento, tremor
  tremor: tremor essencial, tremedeira, tremor de ação, tremor postural, mãos tremem, trêmulo, mão
    treme, tremendo as mãos, treme ao segurar -> distúrbio do movimento
  ataxia: marcha atáxica, cerebelar, dismetria, incoordenação, distúrbio de marcha, distúrbio do
    equilíbrio, marcha ebriosa, base alargada, disdiadococinesia
  neuropatia periférica: neuropatia, polineuropatia, neuropatia diabética, dor neuropática,
    mononeuropatia, Guillain-Barré, bota e luva, queimação nos pés, pés dormentes, pés queimam,
    formigamento nos pés, arreflexia, pé caído
  doença desmielinizante: esclerose múltipla, desmielinizante, neuromielite óptica, mielite, bandas
    oligoclonais, Lhermitte
  doença neuromuscular: miastenia, miastenia gravis, esclerose lateral amiotrófica, ELA, distrofia
    muscular, miopatia, fasciculações, doença do neurônio motor, fatigabilidade, Gowers
  paralisia facial: paralisia de Bell, paralisia facial periférica
  tumor cerebral: tumor intracraniano, meningioma, glioma, lesão expansiva, hipertensão
    intracraniana, tumor do sistema nervoso central
  hidrocefalia: macrocefalia, microcefalia, perímetro cefálico, derivação ventricular,
    craniossinostose, espinha bífida, mielomeningocele
  aneurisma cerebral: hemorragia subaracnóidea, malformação arteriovenosa, aneurisma intracraniano
  traumatismo craniano: TCE, traumatismo cranioencefálico, hematoma subdural, concussão
  meningite: encefalite, rigidez de nuca, sinais meníngeos, Kernig, Brudzinski
  atraso do desenvolvimento: ADNPM, DNPM, atraso neuropsicomotor, atraso motor, atraso global,
    paralisia cerebral, marcos do desenvolvimento, hipotonia, não senta, ainda não anda, não
    sustenta a cabeça, atraso no desenvolvimento -> transtorno do neurodesenvolvimento
  distúrbio do sono: narcolepsia, pernas inquietas, sonambulismo, parassonia

finding:
  perda de memória: esquecimento, esquecido, esquece, memória, amnésia, se perde na rua,
    desorientação, repete perguntas, repetitivo, não reconhece, fogão ligado, panela no fogo,
    esquecendo -> demência
  confusão mental: delirium, confuso, rebaixamento de consciência -> demência, epilepsia, acidente
    vascular cerebral
  déficit focal: hemiparesia, hemiplegia, afasia, disartria, desvio de rima, boca torta, fala
    enrolada, fraqueza de um lado, déficit neurológico, lado fraco, lado paralisado, hemicorpo,
    dimídio -> acidente vascular cerebral
  fraqueza muscular: perda de força, paresia, paraparesia, tetraparesia, déficit motor, atrofia
    muscular -> doença neuromuscular, neuropatia periférica, radiculopatia
  parestesia: formigamento, dormência, dormente, agulhadas -> neuropatia periférica, radiculopatia
  bradicinesia: tremor de repouso, roda denteada, marcha em pequenos passos, hipomimia, micrografia,
    lentidão dos movimentos, marcha arrastada -> parkinsonismo
  sinais de convulsão: abalos, mordedura de língua, mordeu a língua, liberação esfincteriana,
    pós-ictal, sialorreia, revirou os olhos, olhos revirados, caiu duro, espumando pela boca, olhar
    parado, automatismos, debatendo os membros -> epilepsia
  fotofobia: fonofobia, dor pulsátil, latejante, escotomas cintilantes -> enxaqueca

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

includes:
  anticonvulsivante: carbamazepina, oxcarbazepina, fenitoína, fenobarbital, ácido valproico,
    lamotrigina, levetiracetam, topiramato, primidona, lacosamida
  antienxaquecoso: triptano, ergotamina, flunarizina, isometepteno
  triptano: sumatriptana, naratriptana
  antiparkinsoniano: levodopa, carbidopa, benserazida, pramipexol, biperideno, amantadina
  anticolinesterásico: donepezila, rivastigmina, galantamina
  gabapentinoide: gabapentina, pregabalina
  rastreio cognitivo: miniexame do estado mental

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
