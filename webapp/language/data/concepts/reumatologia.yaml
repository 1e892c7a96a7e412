area: reumatologia

condition:
  artrite: sinovite, artropatia inflamatória, doença articular inflamatória
  artrite reumatoide: AR, reumatoide -> artrite
  artrite psoriásica: artrite psoriática, artropatia psoriásica -> espondiloartrite, artrite
  espondiloartrite: espondilite, espondiloartropatia
  artrite gotosa: GOTA, podagra, gotoso, artrite por cristais, artropatia por cristais, artrite por
    deposição de cristais, artropatia por deposição de cristais, artrite microcristalina -> artrite
  colagenose: doença do colágeno, doença do tecido conjuntivo
  lúpus: LES, lúpus eritematoso sistêmico, lúpico -> colagenose
  esclerose sistêmica: esclerodermia, CREST -> colagenose
  síndrome de Sjögren: Sjögren -> colagenose
  miopatia inflamatória: dermatomiosite, polimiosite, miosite -> colagenose
  vasculite: arterite, granulomatose, Henoch-Schönlein
  polimialgia reumática: polimialgia
  fibromialgia: -> dor crônica
  síndrome antifosfolípide: síndrome fosfolípide, SAF, SAAF -> trombofilia
  artrite idiopática juvenil: AIJ -> artrite reumatoide
  artrite reativa:
  condrocalcinose: pseudogota -> artrite gotosa
  poliartrite:
  oligoartrite:
  monoartrite:
  espondilite anquilosante:
  sacroileíte: sacroiliíte -> espondiloartrite
  doença autoimune: -> colagenose
  doença reumática: -> colagenose
  doença mista do tecido conjuntivo: DMTC
  arterite temporal: arterite de células gigantes
  arterite de Takayasu: Takayasu
  doença de Behçet: Behçet
  dor miofascial: -> fibromialgia
  doença de Kawasaki: Kawasaki
  poliarterite nodosa: poliarterite

finding:
  artralgia: poliartralgia, dor articular, dor nas juntas, dor nas articulações, REUMATISMO
    -> artrite, osteoartrite
  rigidez matinal: rigidez pela manhã, rigidez ao acordar, mãos duras -> artrite reumatoide,
    espondiloartrite
  pequenas articulações: metacarpofalangianas, metacarpofalângicas, interfalangianas proximais, MCF,
    IFP, MCFs, IFPs -> artrite reumatoide
  eritema malar: rash malar, asa de borboleta -> lúpus
  fenômeno de Raynaud: Raynaud, dedos roxos no frio -> esclerose sistêmica, colagenose
  hiperuricemia: ácido úrico alto, ácido úrico elevado -> artrite gotosa
  mialgia: dor muscular
  edema articular: juntas inchadas, articulações inchadas, derrame articular -> artrite
  dactilite: dedo em salsicha -> artrite psoriásica
  entesite: -> espondiloartrite
  lombalgia inflamatória: dor lombar inflamatória -> espondiloartrite
  teste de Schober: Schober -> espondiloartrite
  tofo: tofos -> artrite gotosa
  esclerodactilia: espessamento da pele -> esclerose sistêmica
  xerostomia: boca seca, síndrome seca, síndrome sicca -> síndrome de Sjögren
  heliotropo: Gottron -> miopatia inflamatória
  púrpura palpável: -> vasculite
  claudicação de mandíbula: -> vasculite
  dor em cinturas: -> polimialgia reumática
  dor difusa: dor generalizada, dor no corpo todo, dores pelo corpo, dói tudo, dor no corpo inteiro
    -> fibromialgia
  pontos dolorosos: tender points -> fibromialgia
  teste do aperto: squeeze -> artrite reumatoide, espondiloartrite
  fotossensibilidade: -> lúpus
  serosite: -> lúpus
  primeira metatarsofalangiana: dedão do pé -> artrite gotosa
  FAN reagente: FAN positivo
  artrite de mãos: artrite de punhos -> artrite reumatoide
  artrite simétrica: -> artrite reumatoide
  deformidade reumatoide: desvio ulnar, pescoço de cisne -> artrite reumatoide

drug:
  antirreumático: DMARD, MMCD -> artrite reumatoide, psoríase
  antimalárico: -> lúpus, artrite reumatoide, doença da retina
  hipouricemiante: -> artrite gotosa
  metotrexato: MTX, metotrexate
  leflunomida: arava
  sulfassalazina: azulfin
  hidroxicloroquina: HCQ, reuquinol, plaquinol
  cloroquina:
  alopurinol: zyloric
  benzbromarona: narcaricina
  colchicina: COLCHIS -> artrite gotosa

exam:
  fator reumatoide: látex, Waaler-Rose -> artrite reumatoide
  fator antinuclear: FAN -> lúpus, colagenose
  HLA-B27: B27 -> espondiloartrite
  ácido úrico: uricemia, ac úrico -> artrite gotosa
  creatinoquinase: CPK, CK
  anti-CCP: antiCCP -> artrite reumatoide
  aldolase:
  anti-DNA: -> lúpus, colagenose
  anti-Sm: -> lúpus, colagenose
  anti-Ro: anti-SSA -> lúpus, colagenose
  anti-SSB: ANTILA -> lúpus, colagenose
  anti-RNP: -> lúpus, colagenose
  ANCA: -> vasculite
  anticardiolipina: -> síndrome antifosfolípide
  anticoagulante lúpico: -> síndrome antifosfolípide
  complemento sérico: CH50, complemento C3, complemento C4 -> lúpus
  teste de Schirmer: Schirmer -> síndrome de Sjögren, olho seco
  atividade da artrite reumatoide: CDAI, SDAI -> artrite reumatoide

includes:
  antirreumático: metotrexato, leflunomida, sulfassalazina
  imunossupressor: metotrexato, leflunomida
  antimalárico: hidroxicloroquina, cloroquina
  hipouricemiante: alopurinol, benzbromarona
  exame laboratorial: fator reumatoide, anti-CCP, fator antinuclear, HLA-B27, ácido úrico,
    creatinoquinase, aldolase, anti-DNA, anti-Sm, anti-Ro, anti-SSB, anti-RNP, ANCA,
    anticardiolipina, anticoagulante lúpico, complemento sérico
  artrite: artrite reumatoide, artrite idiopática juvenil, artrite psoriásica, artrite reativa,
    artrite gotosa, condrocalcinose, poliartrite, oligoartrite, monoartrite, artrite de mãos,
    artrite simétrica
  espondiloartrite: artrite psoriásica, artrite reativa, espondilite anquilosante
  doença autoimune: colagenose
  colagenose: lúpus, esclerose sistêmica, síndrome de Sjögren, miopatia inflamatória, doença mista
    do tecido conjuntivo
  vasculite: arterite temporal, arterite de Takayasu, doença de Behçet, doença de Kawasaki,
    poliarterite nodosa
  trombofilia: síndrome antifosfolípide
  lombalgia: lombalgia inflamatória

dose:
  metotrexato: mg
  leflunomida: 20 mg
  sulfassalazina: mg
  hidroxicloroquina: 400 mg
  cloroquina: mg
  alopurinol: 300 mg
  benzbromarona: mg
  colchicina: mg

unit:
  fator reumatoide: UI/mL 0..5000
  anti-CCP: UI/mL 0..3000
  ácido úrico: mg/dL 0.5..25
  creatinoquinase: U/L 5..300000
  rigidez matinal: minutos 1..720, horas *60
  atividade da artrite reumatoide: 0..90

label:
  ácido úrico: au

cid:
  artrite: M13.9
  artrite reumatoide: M06.9, M05.9
  artrite idiopática juvenil: M08.9
  artrite psoriásica: M07.3, L40.5
  artrite reativa: M02.9
  artrite gotosa: M10.9
  condrocalcinose: M11.2
  poliartrite: M13.0
  oligoartrite: M13.9
  monoartrite: M13.1
  espondiloartrite: M46.9, M45
  espondilite anquilosante: M45
  sacroileíte: M46.1
  doença autoimune: M35.9
  doença reumática: M79.0
  colagenose: M35.9
  lúpus: M32.9
  esclerose sistêmica: M34.9
  síndrome de Sjögren: M35.0
  miopatia inflamatória: M33.9
  doença mista do tecido conjuntivo: M35.1
  vasculite: I77.6
  arterite temporal: M31.6
  arterite de Takayasu: M31.4
  doença de Behçet: M35.2
  polimialgia reumática: M35.3
  fibromialgia: M79.7, M79.0
  dor miofascial: M79.1
  síndrome antifosfolípide: D68.8
  doença de Kawasaki: M30.3
  poliarterite nodosa: M30.0

measure:
  ácido úrico 7.5..25: hiperuricemia

picture:
  artrite reumatoide: mãos punhos simétrica articulações rigidez matinal manhã hora inchadas edema
    metacarpofalangianas interfalangianas proximais sinovial erosões nódulos dedos duas ambas
    inchaço juntas soltar fechar duras bilateral semanas
  lúpus: jovem manchas face malar sol fotossensibilidade úlceras orais artralgia queda cabelo febre
    proteinúria leucopenia pleurite complemento rosto aftas juntas nariz bochechas plaquetopenia
  artrite gotosa: hálux dedão súbita madrugada vermelho quente inchado lençol cerveja churrasco
    carne crises úrico
  espondiloartrite: jovem lombar nádegas madrugada noturna rigidez matinal melhora exercício
    movimento piora repouso calcanhar uveíte sacroilíacas costas coluna acorda mexe movimenta
    atividade travado glútea alternante
  fibromialgia: dor difusa corpo todo sono reparador fadiga pontos dolorosos exames normais memória
    humor dorme mal cansada quadrantes generalizada
  esclerose sistêmica: dedos pele endurecida esticada frio roxos brancos úlceras digitais disfagia
    microstomia
  síndrome de Sjögren: olhos secos boca seca areia saliva cáries parótidas
  polimialgia reumática: idosa ombros quadris cinturas rigidez matinal levantar VHS
