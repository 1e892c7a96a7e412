area: dermatologia
background: pele, lesão elementar, prurido, couro cabeludo

condition:
  dermatose: doença de pele, lesão de pele, lesão cutânea, problema de pele, afecção da pele
  acne: acne vulgar, acneica, ESPINHAS
  rosácea: rinofima
  hidradenite: hidradenite supurativa, hidrosadenite, acne inversa
  psoríase: psoríase cutânea,
    psoriásico, psoríase gutata, psoríase em placas -> dermatose eritematodescamativa
  dermatose eritematodescamativa: eritematodescamativa, eritemato-descamativa, eritematoescamosa,
    eritemato-escamosa
  pitiríase rósea: -> dermatose eritematodescamativa
  líquen: -> dermatose eritematodescamativa
  eritrodermia: dermatite esfoliativa, eritrodérmico -> dermatose eritematodescamativa
  eczema: dermatite, eczematoso
  dermatite atópica: eczema atópico -> eczema
  dermatite de contato: eczema de contato, alergia de contato, alergia a níquel, alergia a cimento
    -> eczema
  dermatite seborreica: seborreia, caspa, eczema seborreico -> eczema, dermatose
    eritematodescamativa
  urticária: urticariforme, urticas, vergões, empolado, pomfos, placas fugazes
  angioedema: edema de lábios, inchaço nos lábios, edema de glote, edema labial -> urticária
  farmacodermia: reação medicamentosa, reação a medicamento, erupção medicamentosa, eritema
    pigmentar fixo
  dermatose bolhosa: buloses, bulose, doença bolhosa, epidermólise
  câncer de pele: neoplasia de pele, neoplasia cutânea, tumor de pele, tumor cutâneo, CA de pele
    -> dermatose
  melanoma: lentigo maligno -> câncer de pele
  carcinoma basocelular: CBC, basocelular -> câncer de pele não melanoma
  carcinoma espinocelular: CEC, espinocelular, carcinoma epidermoide, carcinoma escamoso, doença de
    Bowen -> câncer de pele não melanoma
  ceratose actínica: queratose actínica, ceratose solar, queratose solar, ceratose senil, queratose
    senil -> câncer de pele
  nevo: nevus, nevo melanocítico, PINTA, PINTAS, NEVOS, nevos melanocíticos -> melanoma, lesão
    benigna da pele
  lesão benigna da pele: tumor benigno de pele, siringoma, neurofibroma
  cisto cutâneo: cisto sebáceo, cisto epidérmico, cisto epidermoide, cisto triquilemal -> lesão
    benigna da pele
  queloide: cicatriz hipertrófica, queloidiana -> lesão benigna da pele
  verruga: verruga vulgar, verruga plantar, olho de peixe, verruga viral, berruga, papiloma viral
    -> dermatovirose
  molusco contagioso: molusco -> dermatovirose
  dermatovirose: infecção viral da pele, virose cutânea -> dermatose infecciosa
  herpes: herpes simples, herpes labial, herpes genital -> dermatovirose
  herpes-zóster: zóster, cobreiro -> dermatovirose
  dermatose infecciosa:
  micose: micose superficial, dermatomicose -> dermatose infecciosa
  onicomicose: micose de unha, fungo na unha, tinea unguium, unha com fungo -> micose, doença das
    unhas
  micose profunda: micose subcutânea, lobomicose, micetoma -> micose
  doença das unhas: onicopatia, onicodistrofia, onicólise
  piodermite: -> dermatose infecciosa
  escabiose: sarna -> dermatose infecciosa, prurido
  hanseníase: MH, Hansen, mal de Hansen, lepra, hansênico, virchowiana, tuberculoide, dimorfa,
    multibacilar, paucibacilar
  leishmaniose tegumentar: LTA, leishmaniose, leishmaniose cutânea, úlcera de Bauru, ferida brava
    -> dermatose infecciosa, úlcera crônica
  alopecia: queda de cabelo, queda capilar, cabelo caindo, perda de cabelo, rarefação capilar, falha
    no cabelo, falhas no couro cabeludo, falha na barba, área sem fios, área sem cabelo, área sem
    pelos, falhas na cabeça, falha na cabeça, falhas redondas
  discromia: distúrbio da pigmentação, alteração da pigmentação, hipopigmentação
  vitiligo: -> discromia
  melasma: cloasma -> discromia
  hiperidrose: hiper-hidrose, suor excessivo, sudorese excessiva, suor nas mãos, sudorese palmar,
    sudorese axilar
  úlcera crônica: úlcera de perna, ferida crônica, úlcera cutânea, úlcera de membros inferiores,
    úlcera em MMII, ferida complexa
  lúpus cutâneo: lúpus discoide -> colagenose
  genodermatose: xeroderma pigmentoso
  prurido: coceira, pruriginoso, comichão, COÇA, coçando, coçar, coçou
  câncer de pele não melanoma: não melanoma, carcinoma de pele, carcinoma cutâneo, CPNM -> câncer de
    pele
  dermatite perioral: -> rosácea
  esclerodermia localizada: morfeia -> lúpus cutâneo
  eritema multiforme: eritema polimorfo -> farmacodermia
  pioderma gangrenoso: -> úlcera crônica
  prurigo: -> prurido
  acne conglobata:
  parapsoríase:
  eczema numular:
  disidrose: eczema disidrótico
  líquen simples crônico: neurodermite
  dermatite de estase:
  líquen plano:
  líquen escleroso:
  urticária crônica:
  farmacodermia grave: Stevens-Johnson, necrólise epidérmica, DRESS, SSJ, Lyell
  pênfigo: fogo selvagem
  penfigoide:
  dermatite herpetiforme:
  ceratoacantoma: queratoacantoma -> carcinoma espinocelular
  nevo displásico: nevo atípico, síndrome do nevo displásico, nevos displásicos, nevos atípicos
  nevo congênito: nevo presente desde o nascimento, nevo melanocítico presente desde o nascimento,
    nevo presente ao nascimento, pinta presente desde o nascimento,
    nevo melanocítico congênito, sinal de nascença, nevos congênitos, nevos
    melanocíticos congênitos
  ceratose seborreica: queratose seborreica
  acrocórdon: fibroma mole
  dermatofibroma:
  granuloma piogênico:
  hemangioma:
  lipoma: -> cisto cutâneo
  pediculose: piolho -> escabiose
  larva migrans: bicho geográfico -> escabiose
  tungíase: bicho-de-pé -> escabiose
  ectoparasitose: dermatozoonose -> escabiose
  dermatofitose: tinea, impinge, impingem, frieira, pé de atleta, querion, PEDIS, CAPITIS, CORPORIS,
    CRURIS
  pitiríase versicolor: pano branco
  candidíase cutânea: candidíase mucocutânea
  esporotricose:
  cromomicose: cromoblastomicose
  paracoccidioidomicose:
  impetigo: ectima
  foliculite:
  furúnculo: furunculose, abscesso cutâneo
  erisipela:
  celulite infecciosa: celulite bacteriana
  neuralgia pós-herpética: -> herpes-zóster
  intertrigo: -> micose
  unha encravada: onicocriptose
  paroníquia:
  reação hansênica: eritema nodoso hansênico
  alopecia areata: placas alopécicas, alopecia em placas
  alopecia androgenética: calvície
  alopecia cicatricial: alopecia frontal fibrosante
  eflúvio telógeno: eflúvio
  tricotilomania: -> alopecia
  lesão por pressão: úlcera de pressão, escara, LPP
  ictiose:
  neurofibromatose:
  albinismo: ALBINISMO
  bromidrose: -> hiperidrose
  queilite actínica: -> ceratose actínica
  infecção de pele: infecção cutânea

finding:
  contato com metal: piercing, bijuteria, fivela, botão da calça -> dermatite de contato
  lesão elementar: mácula, crosta, mancha -> dermatose
  descamação: descamativa, escamas, descama, descascando -> dermatose eritematodescamativa, eczema,
    micose
  escamas prateadas: descamação prateada, escamas esbranquiçadas -> psoríase
  bolha: bolhosa, vesícula cutânea, vesicobolhosa, bolhas flácidas, bolhas tensas -> dermatose
    bolhosa, farmacodermia
  pele seca: xerose, pele ressecada, xerodermia -> dermatite atópica, eczema, prurido,
    hipotireoidismo
  pele oleosa: oleosidade -> acne
  lesão anular: borda ativa, clareamento central, circinada, crescimento centrífugo -> micose
  unha espessada: unhas grossas, unha amarelada, unha quebradiça, hiperceratose subungueal
    -> onicomicose
  mancha clara: mancha branca, hipocrômica, hipocromia, mancha esbranquiçada -> vitiligo,
    hanseníase, micose
  mancha dormente: mancha anestésica, mancha sem sensibilidade, não sente calor -> hanseníase,
    neuropatia periférica
  nervo espessado: espessamento neural, espessamento de nervo, ulnar espessado -> hanseníase
  lesão pigmentada suspeita: enegrecida, lesão assimétrica -> melanoma
  lesão perolada: perolada, perolácea, brilho perolado, borda perolada, pápula brilhante
    -> carcinoma basocelular
  ferida que não cicatriza: não cicatriza, não sara, não fecha -> câncer de pele, úlcera crônica
  dano solar: fotodano, elastose -> ceratose actínica, câncer de pele
  couro cabeludo: -> alopecia, dermatite seborreica, psoríase
  pele: cutâneo -> dermatose
  liquenificação: liquenificado, pele grossa -> dermatite atópica, eczema
  comedões: CRAVOS -> acne
  papulopustulosa: -> acne
  eritema centrofacial: flushing -> rosácea
  nódulos nas axilas: abscessos nas axilas -> hidradenite
  medalhão: placa-mãe -> pitiríase rósea
  pápulas violáceas: estrias de Wickham, pápulas poligonais -> líquen
  atopia: atópico -> dermatite atópica
  flexuras: fossa cubital, fossa antecubital, fossa poplítea, flexural, dobras dos braços, dobras
    dos cotovelos, atrás dos joelhos -> dermatite atópica
  prega de Dennie-Morgan: Dennie-Morgan -> dermatite atópica
  sinal de Nikolsky: Nikolsky -> dermatose bolhosa
  lesão suspeita de pele: ABCDE -> câncer de pele, melanoma
  melanoníquia: -> melanoma
  lesão pigmentada: lesão melanocítica, sinal escuro -> nevo, melanoma
  lesão pré-maligna: campo de cancerização, corno cutâneo -> ceratose actínica
  lesão subcutânea: nódulo subcutâneo, lesões de pele e subcutâneo, tumor de partes moles
    superficial, pequenas cirurgias, tecido subcutâneo -> cisto cutâneo
  pápulas umbilicadas: umbilicada, umbilicação central -> molusco contagioso
  vesículas agrupadas: -> herpes
  dermátomo: -> herpes-zóster
  fungo: fúngica, hifas -> micose
  arranhadura de gato: -> micose profunda
  sinais de micose profunda: pontos enegrecidos, corpos fumagoides, corpos muriformes, placa
    verrucosa, roda de leme -> micose profunda
  unha: ungueal -> doença das unhas
  crostas melicéricas: -> piodermite
  bordas em moldura: -> leishmaniose tegumentar
  cabelo: -> alopecia
  teste de tração positivo: tração positiva -> alopecia
  mancha acrômica: acrômica, acromia, despigmentação, despigmentada -> vitiligo
  manchas café com leite: -> genodermatose
  escoriações: coçadura -> prurido
  pápula: -> dermatose
  pústula: -> dermatose
  erupção cutânea: exantema, rash, erupção -> dermatose
  eritema: eritematosa, vermelhidão na pele -> dermatose
  descolamento da pele: carne viva, pele soltando -> dermatose bolhosa, farmacodermia
  cotovelos e joelhos: superfícies extensoras -> psoríase
  sinal de Auspitz: Auspitz, orvalho sangrante -> psoríase
  pitting: -> psoríase
  hipoestesia: hipoestésica, perda de sensibilidade, alteração de sensibilidade, diminuição da
    sensibilidade, sensibilidade diminuída -> hanseníase, neuropatia periférica
  sensibilidade térmica: -> hanseníase, neuropatia periférica
  sinais de hanseníase: madarose, fácies leonina, mão em garra, infiltração de pavilhões, neurite
    -> hanseníase
  bordas irregulares:
  mudança de cor: mudou de cor, alteração de cor
  várias cores: múltiplas cores, cores variadas, policromia
  lesão ulcerada: ULCERAÇÃO, ULCERADO, ULCERADA -> câncer de pele, úlcera crônica
  úlcera: -> úlcera crônica
  sangra fácil: -> câncer de pele, úlcera crônica
  exposição solar: fotoexposta, exposição ao sol -> ceratose actínica, câncer de pele
  lesão áspera: hiperceratótica -> ceratose actínica, câncer de pele
  manchas na pele: -> discromia
  hiperpigmentação: hipercromia
  manchas escuras no rosto: melanose -> melasma
  ferida na perna: -> úlcera crônica
  placas descamativas: placas eritematodescamativas, placas eritematoescamosas -> psoríase
  mancha escura: mancha preta, lesão escura -> melanoma
  lesão vegetante: -> câncer de pele, úlcera crônica
  dermografismo: -> urticária

exam:
  dermatoscopia: dermatoscópico -> nevo, câncer de pele
  exame micológico: micológico direto, cultura para fungos, hidróxido de potássio, KOH -> micose
  baciloscopia: BAAR, baciloscopia de escarro -> tuberculose, hanseníase
  PASI: -> psoríase
  SCORAD: -> dermatite atópica
  DLQI:
  superfície corporal acometida: BSA, superfície corporal, área corporal
  índice de Breslow: Breslow -> melanoma
  fototipo: Fitzpatrick
  teste de contato: patch test -> dermatite de contato
  teste de tração: -> alopecia
  classificação de Hurley: Hurley -> hidradenite
  nível de Clark: -> melanoma
  lâmpada de Wood: -> micose

procedure:
  crioterapia: nitrogênio líquido -> verruga, ceratose actínica
  fototerapia: PUVA, UVB -> psoríase, vitiligo
  cauterização: eletrocoagulação -> verruga, ceratose actínica
  exérese: excisão

includes:
  dermatose: acne, rosácea, dermatite perioral, hidradenite, dermatose eritematodescamativa, eczema,
    urticária, farmacodermia, dermatose bolhosa, câncer de pele, ceratose actínica, lesão benigna da
    pele, dermatose infecciosa, discromia, lúpus cutâneo, esclerodermia localizada, genodermatose,
    eritrodermia, eritema multiforme, pioderma gangrenoso, prurigo
  neoplasia: câncer de pele
  acne: acne conglobata
  dermatose eritematodescamativa: psoríase, pitiríase rósea, líquen, parapsoríase
  eczema: dermatite atópica, dermatite de contato, dermatite seborreica, eczema numular, disidrose,
    líquen simples crônico, dermatite de estase
  líquen: líquen plano, líquen escleroso
  urticária: urticária crônica
  farmacodermia: farmacodermia grave
  dermatose bolhosa: pênfigo, penfigoide, dermatite herpetiforme
  câncer de pele: melanoma, câncer de pele não melanoma
  câncer de pele não melanoma: carcinoma basocelular, carcinoma espinocelular
  nevo: nevo displásico, nevo congênito
  lesão benigna da pele: ceratose seborreica, acrocórdon, dermatofibroma, granuloma piogênico,
    hemangioma, cisto cutâneo, lipoma, queloide
  dermatose infecciosa: dermatovirose, micose, piodermite, escabiose, pediculose, larva migrans,
    tungíase, ectoparasitose, leishmaniose tegumentar, infecção de pele
  dermatovirose: verruga, molusco contagioso, herpes, herpes-zóster
  micose: dermatofitose, pitiríase versicolor, candidíase cutânea, onicomicose, micose profunda
  doença das unhas: onicomicose, unha encravada, paroníquia
  micose profunda: esporotricose, cromomicose, paracoccidioidomicose
  piodermite: impetigo, foliculite, furúnculo, erisipela, celulite infecciosa
  hanseníase: reação hansênica
  alopecia: alopecia areata, alopecia androgenética, alopecia cicatricial, eflúvio telógeno
  discromia: vitiligo, melasma, hiperpigmentação
  úlcera crônica: lesão por pressão
  genodermatose: ictiose, neurofibromatose, albinismo
  mancha clara: mancha acrômica
  lesão elementar: pápula, pústula, erupção cutânea, eritema
  lesão pigmentada suspeita: bordas irregulares, mudança de cor, várias cores
  exame laboratorial: exame micológico, baciloscopia
  cirurgia: exérese
  descamação: placas descamativas
  lesão pigmentada: mancha escura

unit:
  PASI: 0..72
  SCORAD: 0..103
  DLQI: 0..30
  superfície corporal acometida: "% 0..100"
  índice de Breslow: mm 0.1..30
  fototipo: 1..6
  acne: 1..5
  melanoma: mm 0.1..200, cm *10
  nevo: cm 0.1..100, mm *0.1
  nevo displásico: cm 0.1..100, mm *0.1
  nevo congênito: cm 0.1..100, mm *0.1
  lesão pigmentada: mm 0.5..300, cm *10
  classificação de Hurley: 1..3
  nível de Clark: 1..5

label:
  nível de Clark: clark

cid:
  dermatose: L98.9
  acne: L70.0
  rosácea: L71.9
  dermatite perioral: L71.0
  hidradenite: L73.2
  dermatose eritematodescamativa: L44.9
  eczema: L30.9
  urticária: L50.9
  farmacodermia: L27.0
  dermatose bolhosa: L13.9
  câncer de pele: C44.9
  ceratose actínica: L57.0
  lesão benigna da pele: D23.9
  dermatose infecciosa: L08.9
  discromia: L81.9
  lúpus cutâneo: L93.0
  esclerodermia localizada: L94.0
  genodermatose: Q82.9
  eritrodermia: L26
  eritema multiforme: L51.9
  pioderma gangrenoso: L88
  prurigo: L28.2
  acne conglobata: L70.1
  psoríase: L40.9
  pitiríase rósea: L42
  líquen: L43.9
  parapsoríase: L41.9
  dermatite atópica: L20.9
  dermatite de contato: L25.9
  dermatite seborreica: L21.9
  eczema numular: L30.0
  disidrose: L30.1
  líquen simples crônico: L28.0
  dermatite de estase: I83.1
  líquen plano: L43.9
  líquen escleroso: L90.0
  urticária crônica: L50.8
  angioedema: T78.3
  farmacodermia grave: L51.1, L51.2
  pênfigo: L10.9
  penfigoide: L12.0
  dermatite herpetiforme: L13.0
  melanoma: C43.9
  câncer de pele não melanoma: C44.9
  carcinoma basocelular: C44.9
  carcinoma espinocelular: C44.9
  ceratoacantoma: L85.8
  nevo: D22.9
  nevo displásico: D22.9
  nevo congênito: Q82.5
  ceratose seborreica: L82
  acrocórdon: L91.8
  dermatofibroma: D23.9
  granuloma piogênico: L98.0
  hemangioma: D18.0
  cisto cutâneo: L72.9
  lipoma: D17.9
  queloide: L91.0
  dermatovirose: B09
  micose: B36.9
  piodermite: L08.0
  escabiose: B86
  pediculose: B85.2
  larva migrans: B76.9
  tungíase: B88.1
  ectoparasitose: B88.9
  leishmaniose tegumentar: B55.1
  verruga: B07
  molusco contagioso: B08.1
  herpes: B00.9
  herpes-zóster: B02.9
  dermatofitose: B35.9
  pitiríase versicolor: B36.0
  candidíase cutânea: B37.2
  onicomicose: B35.1
  micose profunda: B48.8
  esporotricose: B42.9
  cromomicose: B43.9
  paracoccidioidomicose: B41.9
  impetigo: L01.0
  foliculite: L73.9
  furúnculo: L02.9
  erisipela: A46
  celulite infecciosa: L03.9
  neuralgia pós-herpética: B02.2
  intertrigo: L30.4
  doença das unhas: L60.9
  unha encravada: L60.0
  paroníquia: L03.0
  hanseníase: A30.9
  reação hansênica: A30.9
  alopecia: L65.9
  alopecia areata: L63.9
  alopecia androgenética: L64.9
  alopecia cicatricial: L66.9
  eflúvio telógeno: L65.0
  tricotilomania: F63.3
  vitiligo: L80
  melasma: L81.1
  hiperidrose: R61.9
  úlcera crônica: L98.4, L97
  lesão por pressão: L89
  ictiose: Q80.9
  neurofibromatose: Q85.0
  albinismo: E70.3
  prurido: L29.9
  bromidrose: L75.0
  queilite actínica: L56.8
  infecção de pele: L08.9

picture:
  acne: adolescente face rosto testa dorso costas tórax comedões cravos espinhas pápulas pústulas
    nódulos cistos cicatrizes oleosa inflamadas pus pontos pretos abertos fechados
  rosácea: rubor vermelhidão bochechas nariz centro face calor vinho álcool picantes telangiectasias
    vasinhos ardência pápulas pústulas
  melanoma: pinta sinal mancha pigmentada escura preta castanha marrom azulada cores tons
    assimétrica assimetria metade bordas contorno irregulares recortadas diâmetro mm cresceu mudou
    dobrou tamanho sangrou faixa unha queimaduras solares
  câncer de pele não melanoma: ferida nariz orelha lábio face rosto fronte cicatriza fecha sangra
    casca crosta pápula nódulo perolada translúcida brilhante telangiectasias vasos ramificados
    arboriformes bordas elevadas ulcerada central sol agricultor lavrador pescador endurecida
  ceratose actínica: lesões ásperas lixa escama aderente sol fotoexpostas calvo antebraços dorso
    mãos face rosadas palpáveis pele clara
  dermatite atópica: coceira coça prurido dobras flexuras cubitais poplíteas pescoço bochechas bebê
    lactente infância pele seca liquenificação escoriada asma rinite chiado espirros alergia crises
    hidratante prega infraorbitária noite
  eczema: mãos vesículas fissuras descamação vermelhidão coceira contato luvas cimento detergente
    produtos limpeza níquel bijuteria brinco piercing tintura esmalte trabalho férias melhora exsudação moeda
  dermatite seborreica: caspa couro cabeludo sobrancelhas sulco nasolabial nasogeniano escamas
    amareladas gordurosas oleosas orelhas xampu
  psoríase: placas eritematosas avermelhadas delimitadas escamas prateadas brancas espessas grossas
    cotovelos joelhos couro cabeludo sacral extensoras simétricas unhas depressões puntiformes dedal
    raspagem curetagem pontos sangrantes vela
  micose: fungo hifas esporos leveduras raspado hidróxido KOH anular circular borda ativa centro
    claro descamativa virilha dedos pés maceração unhas espessadas amareladas manchas furfurácea
    fina tronco
  micose profunda: rural lavrador jardineiro espinho madeira vegetal trauma gato arranhadura nódulos
    cordão linfático trajeto ascendente placa verrucosa pontos negros enegrecidos fumagoides
    muriformes fístulas grãos moriforme galho acastanhados septados
  alopecia: cabelo cabelos fios queda falha falhas áreas arredondadas lisas couro cabeludo barba
    sobrancelhas tração rarefação entradas vértice risca exclamação escova ralo travesseiro redondas
    cabeça
  prurido: coceira coça corpo todo generalizado escoriações arranhões marcas unhas lesões primárias
    banho noite sono
  verruga: pápulas ásperas ceratósicas rugosas superfície pontos pretos dedos mãos periungueais
    planta couve-flor filiforme carocinhos multiplicando
  molusco contagioso: pápulas bolinhas pequenas lisas peroladas brilhantes cúpula umbilicação umbigo
    depressão central centro criança piscina tronco axilas espalhando
  escabiose: coceira noturna noite familiares casa contatos punhos dedos interdigitais axilas umbigo
    genitais túneis sulcos pápulas
  urticária: placas elevadas vergões avermelhadas coceira somem desaparecem horas mudam lugar
    migratórias marca lábios inchaço
  hanseníase: mancha clara hipocrômica dormente sensibilidade térmica dolorosa tátil queimou sentir
    pelos suor nervo ulnar espessado contato
  vitiligo: manchas brancas leitosas acrômicas simétricas delimitadas mãos boca olhos pelos
  farmacodermia: iniciou medicamento semanas erupção exantema febre mucosas boca lábios bolhas
    descolamento alvo eosinófilos face
  cisto cutâneo: tumoração mole móvel macia elástica subcutânea indolor orifício
  hidradenite: axilas virilhas nódulos dolorosos abscessos recorrentes fístulas túneis pus
    cicatrizes
  dermatose bolhosa: bolhas flácidas tensas erosões rompem mucosa boca crostas
  leishmaniose tegumentar: úlcera indolor bordas elevadas moldura fundo granuloso mata rural picada
  herpes-zóster: vesículas faixa unilateral queimação trajeto
