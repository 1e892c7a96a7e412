area: dermatologia
background: pele, lesão elementar, prurido, couro cabeludo

condition:
  dermatose: doença de pele, lesão de pele, lesão cutânea, problema de pele, afecção da pele
  acne: acne vulgar, cravos, comedões, acneica, acne conglobata, nódulo-cística, papulopustulosa,
    ESPINHAS, ESPINHA
  rosácea: rinofima, flushing, eritema centrofacial, dermatite perioral
  hidradenite: hidradenite supurativa, hidrosadenite, acne inversa, abscessos nas axilas, nódulos
    nas axilas
  psoríase: psoriásico, psoríase gutata, psoríase em placas -> dermatose eritematodescamativa
  dermatose eritematodescamativa: eritematodescamativa, eritemato-descamativa, eritematoescamosa,
    eritemato-escamosa, parapsoríase
  pitiríase rósea: medalhão, placa-mãe -> dermatose eritematodescamativa
  líquen: líquen plano, líquen escleroso, estrias de Wickham, pápulas violáceas, pápulas poligonais
    -> dermatose eritematodescamativa
  eritrodermia: dermatite esfoliativa, eritrodérmico -> dermatose eritematodescamativa
  eczema: dermatite, eczematoso, eczema numular, disidrose, neurodermite, líquen simples crônico,
    dermatite de estase
  dermatite atópica: eczema atópico, atopia, atópico, fossa cubital, fossa antecubital, fossa
    poplítea, flexuras, flexural, dobras dos braços, dobras dos cotovelos, atrás dos joelhos,
    Dennie-Morgan -> eczema
  dermatite de contato: eczema de contato, alergia de contato, alergia a níquel, alergia a cimento,
    teste de contato, patch test -> eczema
  dermatite seborreica: seborreia, caspa, eczema seborreico -> eczema, dermatose
    eritematodescamativa
  urticária: urticariforme, urticas, urticária crônica, dermografismo, vergões, empolado, pomfos,
    placas fugazes
  angioedema: edema de lábios, inchaço nos lábios, edema de glote, edema labial -> urticária
  farmacodermia: reação medicamentosa, reação a medicamento, erupção medicamentosa, Stevens-Johnson,
    necrólise epidérmica, DRESS, eritema multiforme, eritema pigmentar fixo, eritema polimorfo
  dermatose bolhosa: buloses, bulose, doença bolhosa, pênfigo, penfigoide, fogo selvagem, dermatite
    herpetiforme, Nikolsky, epidermólise
  câncer de pele: neoplasia de pele, neoplasia cutânea, tumor de pele, tumor cutâneo, CA de pele,
    lesão suspeita de pele -> dermatose
  melanoma: ABCDE, lentigo maligno, melanoníquia -> câncer de pele
  carcinoma basocelular: CBC, basocelular -> câncer de pele não melanoma
  carcinoma espinocelular: CEC, espinocelular, carcinoma epidermoide, carcinoma escamoso, doença de
    Bowen, ceratoacantoma, queratoacantoma -> câncer de pele não melanoma
  ceratose actínica: queratose actínica, ceratose solar, queratose solar, ceratose senil, queratose
    senil, queilite actínica, corno cutâneo, lesão pré-maligna, campo de cancerização -> câncer de
    pele
  nevo: nevus, nevo melanocítico, nevo displásico, nevo atípico, nevo congênito, PINTA, PINTAS,
    lesão pigmentada, lesão melanocítica, sinal escuro, sinal de nascença, NEVOS -> melanoma, lesão
    benigna da pele
  lesão benigna da pele: tumor benigno de pele, ceratose seborreica, queratose seborreica,
    acrocórdon, fibroma mole, dermatofibroma, granuloma piogênico, hemangioma, siringoma,
    neurofibroma
  cisto cutâneo: cisto sebáceo, cisto epidérmico, cisto epidermoide, cisto triquilemal, lipoma,
    nódulo subcutâneo, lesões de pele e subcutâneo, tumor de partes moles superficial, pequenas
    cirurgias, tecido subcutâneo -> lesão benigna da pele
  queloide: cicatriz hipertrófica, queloidiana -> lesão benigna da pele
  verruga: verruga vulgar, verruga plantar, olho de peixe, verruga viral, berruga, papiloma viral
    -> dermatovirose
  molusco contagioso: molusco, pápulas umbilicadas, umbilicada, umbilicação central -> dermatovirose
  dermatovirose: infecção viral da pele, virose cutânea -> dermatose infecciosa
  herpes: herpes simples, herpes labial, herpes genital, vesículas agrupadas -> dermatovirose
  herpes-zóster: zóster, cobreiro, neuralgia pós-herpética, dermátomo -> dermatovirose
  dermatose infecciosa: infecção de pele, infecção cutânea
  micose: micose superficial, dermatofitose, dermatomicose, tínea, tinea, impinge, impingem,
    frieira, pé de atleta, pitiríase versicolor, pano branco, intertrigo, candidíase cutânea, fungo,
    fúngica, querion, PEDIS, CAPITIS, CORPORIS, CRURIS -> dermatose infecciosa
  onicomicose: micose de unha, fungo na unha, tinea unguium, unha com fungo -> micose, doença das
    unhas
  micose profunda: micose subcutânea, esporotricose, cromomicose, cromoblastomicose,
    paracoccidioidomicose, lobomicose, micetoma, arranhadura de gato, pontos enegrecidos, corpos
    fumagoides, corpos muriformes, placa verrucosa, roda de leme -> micose
  doença das unhas: unha, ungueal, onicopatia, onicodistrofia, onicólise, paroníquia, unha
    encravada, onicocriptose
  piodermite: impetigo, ectima, foliculite, furúnculo, furunculose, abscesso cutâneo, erisipela,
    celulite infecciosa, crostas melicéricas -> dermatose infecciosa
  escabiose: sarna, pediculose, piolho, larva migrans, bicho geográfico, tungíase, ectoparasitose,
    dermatozoonose -> dermatose infecciosa, prurido
  hanseníase: MH, Hansen, mal de Hansen, lepra, hansênico, reação hansênica, virchowiana,
    tuberculoide, dimorfa, multibacilar, paucibacilar, eritema nodoso hansênico
  leishmaniose tegumentar: LTA, leishmaniose, leishmaniose cutânea, úlcera de Bauru, ferida brava,
    bordas em moldura -> dermatose infecciosa, úlcera crônica
  alopecia: queda de cabelo, queda capilar, calvície, cabelo caindo, perda de cabelo, rarefação
    capilar, falha no cabelo, falhas no couro cabeludo, falha na barba, eflúvio, eflúvio telógeno,
    alopecia areata, alopecia androgenética, alopecia cicatricial, tricotilomania, cabelo, área sem
    fios, área sem cabelo, área sem pelos, falhas na cabeça, falha na cabeça, falhas redondas,
    tração positiva, teste de tração
  discromia: distúrbio da pigmentação, alteração da pigmentação, manchas na pele, hipercromia,
    hiperpigmentação, hipopigmentação
  vitiligo: acrômica, acromia, despigmentação, despigmentada -> discromia
  melasma: cloasma, manchas escuras no rosto, melanose -> discromia
  hiperidrose: hiper-hidrose, suor excessivo, sudorese excessiva, suor nas mãos, sudorese palmar,
    sudorese axilar, bromidrose
  úlcera crônica: úlcera de perna, ferida crônica, úlcera cutânea, lesão por pressão, úlcera de
    pressão, escara, pioderma gangrenoso, ferida na perna, úlcera de membros inferiores, úlcera em
    MMII, ferida complexa
  lúpus cutâneo: lúpus discoide, morfeia, esclerodermia localizada -> colagenose
  genodermatose: ictiose, neurofibromatose, xeroderma pigmentoso, albinismo, manchas café com leite
  prurido: coceira, pruriginoso, comichão, prurigo, escoriações, coçadura, COÇA, coçando, coçar,
    coçou
  câncer de pele não melanoma: não melanoma, carcinoma de pele, carcinoma cutâneo -> câncer de pele

finding:
  lesão elementar: pápula, mácula, pústula, eritema, eritematosa, exantema, rash, erupção, crosta,
    mancha, vermelhidão na pele -> dermatose
  descamação: descamativa, escamas, descama, descascando -> dermatose eritematodescamativa, eczema,
    micose
  escamas prateadas: descamação prateada, escamas esbranquiçadas, placas eritematodescamativas,
    placas eritematoescamosas, placas descamativas, Auspitz, orvalho sangrante, pitting, cotovelos e
    joelhos, superfícies extensoras -> psoríase
  bolha: bolhosa, vesícula cutânea, vesicobolhosa, bolhas flácidas, bolhas tensas, descolamento da
    pele, carne viva, pele soltando -> dermatose bolhosa, farmacodermia
  pele seca: xerose, pele ressecada, xerodermia -> dermatite atópica, eczema, prurido,
    hipotireoidismo
  pele oleosa: oleosidade -> acne
  lesão anular: borda ativa, clareamento central, circinada, crescimento centrífugo -> micose
  unha espessada: unhas grossas, unha amarelada, unha quebradiça, hiperceratose subungueal
    -> onicomicose
  mancha clara: mancha branca, hipocrômica, hipocromia, mancha esbranquiçada -> vitiligo,
    hanseníase, micose
  mancha dormente: mancha anestésica, hipoestesia, hipoestésica, perda de sensibilidade, alteração
    de sensibilidade, diminuição da sensibilidade, sensibilidade térmica, sensibilidade diminuída,
    mancha sem sensibilidade, não sente calor -> hanseníase, neuropatia periférica
  nervo espessado: espessamento neural, espessamento de nervo, ulnar espessado, neurite, madarose,
    fácies leonina, mão em garra, infiltração de pavilhões -> hanseníase
  lesão pigmentada suspeita: bordas irregulares, várias cores, mudou de cor, mudança de cor,
    múltiplas cores, cores variadas, enegrecida, mancha escura, mancha preta, lesão assimétrica,
    lesão escura, policromia -> melanoma
  lesão perolada: perolada, perolácea, brilho perolado, borda perolada, pápula brilhante
    -> carcinoma basocelular
  ferida que não cicatriza: não cicatriza, não sara, não fecha, sangra fácil, lesão ulcerada, lesão
    vegetante, ULCERAÇÃO, ulcerado -> câncer de pele, úlcera crônica
  dano solar: fotodano, exposição solar, fotoexposta, exposição ao sol, elastose, lesão áspera,
    hiperceratótica -> ceratose actínica, câncer de pele
  couro cabeludo: -> alopecia, dermatite seborreica, psoríase
  pele: cutâneo -> dermatose
  liquenificação: liquenificado, pele grossa -> dermatite atópica, eczema

drug:
  corticoide tópico: pomada de corticoide, corticosteroide tópico, creme de corticoide,
    corticoterapia tópica -> eczema, dermatite atópica, psoríase
  emoliente: creme de ureia, hidratação da pele, HIDRATANTE, HIDRATANTES -> dermatite atópica,
    eczema
  antiacneico: -> acne
  antipsoriásico: -> psoríase
  antifúngico: -> micose
  anti-histamínico: antihistamínico, antialérgico -> urticária, rinite, prurido
  escabicida: -> escabiose
  antiviral para herpes: -> herpes, herpes-zóster
  poliquimioterapia: PQT -> hanseníase
  minoxidil: -> alopecia
  ceratolítico: -> verruga
  clareador: -> melasma
  hidrocortisona: -> eczema
  clobetasol: psorex
  betametasona: betnovate, diprosalic, diprogenta, candicort
  hidrocortisona creme: hidrocortisona pomada, hidrocortisona tópica, berlison
  dexametasona creme: dexametasona pomada, dexametasona tópica
  mometasona: elocom, topison
  desonida: desonol
  isotretinoína: roacutan
  peróxido de benzoíla: benzac, epiduo
  adapaleno: differin, epiduo
  tretinoína: ácido retinoico, vitacid
  ácido azelaico: azelan
  limeciclina: tetralysal -> acne
  tetraciclina: -> acne
  minociclina: -> acne
  calcipotriol: daivonex, daivobet
  acitretina: neotigason
  coaltar: LCD, alcatrão
  antifúngico sistêmico: antifúngico oral
  antifúngico tópico:
  cetoconazol: nizoral, candicort
  terbinafina: lamisil
  fluconazol: zoltec
  itraconazol: sporanox
  griseofulvina:
  miconazol: vodol, daktarin
  clotrimazol: canesten
  isoconazol: icaden
  nistatina:
  ciclopirox: loprox
  amorolfina: loceryl
  loratadina: claritin
  desloratadina: desalex
  cetirizina: zyrtec
  levocetirizina: zyxem
  fexofenadina: allegra
  hidroxizina: hixizine
  dexclorfeniramina: polaramine
  bilastina: alektos
  prometazina: fenergan
  permetrina:
  ivermectina: revectina
  benzoato de benzila:
  aciclovir: zovirax
  valaciclovir: valtrex
  fanciclovir: penvir
  dapsona: -> hanseníase
  clofazimina: -> hanseníase
  talidomida: -> hanseníase
  ácido salicílico: duofilm, verrux, diprosalic
  hidroquinona:
  imiquimode: ixium -> condiloma, ceratose actínica
  fluoruracila: efurix -> ceratose actínica
  podofilina: -> condiloma
  ácido tricloroacético: ATA -> condiloma
  protetor solar: filtro solar, fotoprotetor

exam:
  dermatoscopia: dermatoscópico -> nevo, câncer de pele
  exame micológico: micológico direto, cultura para fungos, lâmpada de Wood, hidróxido de potássio,
    KOH, hifas -> micose
  baciloscopia: BAAR -> tuberculose, hanseníase
  PASI: -> psoríase
  SCORAD: -> dermatite atópica
  DLQI:
  superfície corporal acometida: BSA, superfície corporal, área corporal
  índice de Breslow: Breslow -> melanoma
  fototipo: Fitzpatrick

procedure:
  crioterapia: cauterização, eletrocoagulação, nitrogênio líquido -> verruga, ceratose actínica
  fototerapia: PUVA, UVB -> psoríase, vitiligo

includes:
  corticoide: corticoide tópico, hidrocortisona
  corticoide tópico: clobetasol, betametasona, hidrocortisona creme, dexametasona creme, mometasona,
    desonida
  antiacneico: isotretinoína, peróxido de benzoíla, adapaleno, tretinoína, ácido azelaico
  antibiótico: limeciclina, tetraciclina, minociclina
  antipsoriásico: calcipotriol, acitretina, coaltar
  antifúngico: antifúngico sistêmico, antifúngico tópico, cetoconazol, terbinafina
  antifúngico sistêmico: fluconazol, itraconazol, griseofulvina
  antifúngico tópico: miconazol, clotrimazol, isoconazol, nistatina, ciclopirox, amorolfina
  anti-histamínico: loratadina, desloratadina, cetirizina, levocetirizina, fexofenadina,
    hidroxizina, dexclorfeniramina, bilastina, prometazina
  escabicida: permetrina, ivermectina, benzoato de benzila
  antiparasitário: ivermectina
  antiviral para herpes: aciclovir, valaciclovir, fanciclovir
  ceratolítico: ácido salicílico
  clareador: hidroquinona

dose:
  isotretinoína: mg
  limeciclina: mg
  tetraciclina: mg
  minociclina: mg
  acitretina: mg
  cetoconazol: mg
  terbinafina: 250 mg
  fluconazol: mg
  itraconazol: 200 mg
  griseofulvina: mg
  loratadina: 10 mg
  desloratadina: 5 mg
  cetirizina: 10 mg
  levocetirizina: 5 mg
  fexofenadina: 180 mg
  hidroxizina: mg
  dexclorfeniramina: mg
  bilastina: 20 mg
  prometazina: mg
  ivermectina: mg
  aciclovir: mg
  valaciclovir: mg
  fanciclovir: mg
  dapsona: 100 mg
  talidomida: mg

unit:
  PASI: 0..72
  SCORAD: 0..103
  DLQI: 0..30
  superfície corporal acometida: "% 0..100"
  índice de Breslow: mm 0.1..30
  fototipo: 1..6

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
    produtos limpeza níquel bijuteria brinco tintura esmalte trabalho férias melhora exsudação moeda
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
