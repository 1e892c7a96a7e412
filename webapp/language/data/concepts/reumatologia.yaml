area: reumatologia

condition:
  artrite: poliartrite, oligoartrite, monoartrite, sinovite, artropatia inflamatória, juntas
    inchadas, edema articular, articulações inchadas, derrame articular, doença articular
    inflamatória
  artrite reumatoide: AR, reumatoide, artrite idiopática juvenil, AIJ -> artrite
  artrite psoriásica: artrite psoriática, artropatia psoriásica, dactilite, dedo em salsicha
    -> espondiloartrite, artrite
  espondiloartrite: espondilite, espondilite anquilosante, espondiloartropatia, sacroileíte,
    sacroiliíte, entesite, lombalgia inflamatória, dor lombar inflamatória, artrite reativa, Schober
  artrite gotosa: GOTA, podagra, tofo, tofos, gotoso, artrite por cristais, artropatia por cristais,
    condrocalcinose, pseudogota, artrite por deposição de cristais, artropatia por deposição de
    cristais, artrite microcristalina -> artrite
  colagenose: doença do colágeno, doença do tecido conjuntivo, doença autoimune, doença reumática,
    doença mista do tecido conjuntivo
  lúpus: LES, lúpus eritematoso sistêmico, lúpico -> colagenose
  esclerose sistêmica: esclerodermia, esclerodactilia, espessamento da pele, CREST -> colagenose
  síndrome de Sjögren: Sjögren, síndrome seca, síndrome sicca, xerostomia -> colagenose
  miopatia inflamatória: dermatomiosite, polimiosite, miosite, heliotropo, Gottron -> colagenose
  vasculite: arterite, arterite temporal, Takayasu, Behçet, granulomatose, púrpura palpável,
    Henoch-Schönlein, claudicação de mandíbula
  polimialgia reumática: polimialgia, dor em cinturas
  fibromialgia: dor difusa, dor generalizada, dor no corpo todo, dores pelo corpo, tender points,
    pontos dolorosos, dor miofascial, dói tudo, dor no corpo inteiro -> dor crônica
  síndrome antifosfolípide: SAF, SAAF -> trombofilia

finding:
  artralgia: poliartralgia, dor articular, dor nas juntas, dor nas articulações, reumatismo
    -> artrite, osteoartrite
  rigidez matinal: rigidez pela manhã, rigidez ao acordar, mãos duras, squeeze -> artrite
    reumatoide, espondiloartrite
  pequenas articulações: metacarpofalangianas, metacarpofalângicas, interfalangianas proximais, MCF,
    IFP, desvio ulnar, pescoço de cisne, artrite simétrica, MCFs, IFPs, artrite de punhos, artrite
    de mãos -> artrite reumatoide
  eritema malar: rash malar, asa de borboleta, fotossensibilidade, serosite -> lúpus
  fenômeno de Raynaud: Raynaud, dedos roxos no frio -> esclerose sistêmica, colagenose
  hiperuricemia: ácido úrico alto, ácido úrico elevado, primeira metatarsofalangiana, dedão do pé
    -> artrite gotosa
  mialgia: dor muscular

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
  colchicina: colchis -> artrite gotosa

exam:
  fator reumatoide: látex, Waaler-Rose -> artrite reumatoide
  fator antinuclear: FAN, FAN reagente, FAN positivo -> lúpus, colagenose
  HLA-B27: B27 -> espondiloartrite
  ácido úrico: uricemia, ac úrico -> artrite gotosa
  creatinoquinase: CPK, CK
  DAS28: -> artrite reumatoide
  anti-CCP: antiCCP -> artrite reumatoide
  aldolase:
  anti-DNA: -> lúpus, colagenose
  anti-Sm: -> lúpus, colagenose
  anti-Ro: -> lúpus, colagenose
  anti-La: -> lúpus, colagenose
  anti-RNP: -> lúpus, colagenose
  ANCA: -> vasculite
  anticardiolipina: -> síndrome antifosfolípide
  anticoagulante lúpico: -> síndrome antifosfolípide

includes:
  antirreumático: metotrexato, leflunomida, sulfassalazina
  imunossupressor: metotrexato, leflunomida
  antimalárico: hidroxicloroquina, cloroquina
  hipouricemiante: alopurinol, benzbromarona
  exame laboratorial: fator reumatoide, anti-CCP, fator antinuclear, HLA-B27, ácido úrico,
    creatinoquinase, aldolase, anti-DNA, anti-Sm, anti-Ro, anti-La, anti-RNP, ANCA,
    anticardiolipina, anticoagulante lúpico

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
  DAS28: 0..10
  fator reumatoide: UI/mL 0..5000
  anti-CCP: UI/mL 0..3000
  ácido úrico: mg/dL 0.5..25
  creatinoquinase: U/L 5..300000

label:
  ácido úrico: au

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
