# Skin and soft tissue. docs/language.md describes the format.

condition:
  farmacodermia grave:
  herpes disseminado:
  zóster oftálmico ou ótico:
  varicela:
  infecção de partes moles:
  infecção necrosante:
  queimadura grave:
  reação hansênica:
  infecção da face:

finding:
  prurido generalizado:
  edema de face:
  erupção cutânea:
  descolamento da pele:
  lesão de mucosa:
  eosinofilia:
  pústula:
  vesículas na pele:
  púrpura:
  necrose de pele:
  ferida no pé:
  ferida profunda:
  lesão em alvo:

described:
  urticária: placas .. prurigin* .. corpo, calombo* .. coca*|corpo,
    placas .. vermelh* ... coca*|coceira, urticad*, grosseirao*, ponfo*,
    empipoc*|encaroc* .. corpo|todo|toda, placas .. elevad*|inchad*|edematos*
  prurido generalizado: coceira|prurido .. corpo|generalizad*, cocando* .. todo|toda|corpo,
    rubor|flushing .. difuso|generalizad*, placas .. corpo
  angioedema: $swollen ~ labio|labial|beico|boca, rosto|face|cara|labio|olhos ... inchou|incharam
  edema de face: $swollen ~ rosto|face|palpebra*|bipalpebral|periorbit*|facial|olhos|cara
  anafilaxia: anafila*, reacao alergica .. grave|sistemica, choque alergico
  erupção cutânea: exantem*, erupc*, manchas, lesoes|lesao .. pele|cutane*|corpo|tronco|alvo,
    placas .. $red|corpo|tronco, maculas, eritema, vermelhidao, pintas*, empipoc*, morbiliforme,
    maculopapul*, papulas, pele|corpo .. $red|ardendo|queimando|$pain, farmacodermia, erosoes
  bolha: flictena*, bolhoes, vesico bolh*
  descolamento da pele: nikolsk*, pele|epiderm* ~ $peeling, pele ... retalhos|laminas|lencol,
    areas desnud*|erodid*, pele ... descol*|soltando|desprend*,
    descolamento ... superficie|corpo|dorso|tronco|costas,
    pele ... $peeling .. toque|tocar|encost*|placas|pedacos|folhas|dedo, nicolsk*, nikolks*,
    desnudamento, epiderme .. necro*, pele .. papel molhado,
    aspecto|parece*|igual .. queimad*|escaldad*, erosoes .. extens*|grandes|difus*|disseminad*,
    extens*|grandes .. erosoes|erodid*|desnud*, descolamento .. cutane*|epiderm*|pele,
    perdendo .. pele, areas .. cruas|cruent*, areas .. sem pele
  lesão de mucosa: eros*|ulcer*|ferida|lesoes|lesao|crosta|bolha|acometimento|envolvimento .. $mucosa,
    mucosite, boca|labio .. ferid*|crosta|sangr*, boca .. toda|cheia .. ferid*|machucad*,
    labio .. rachad*|estourad*, olhos .. grudad*, olhos .. colad*, $mucosa ... eros*|ulcerad*,
    ferida .. $mucosa, labios ... crosta*|hemorragic*|sangr*|ferid*,
    boca ... carne viva|feridas|ulcer*, olhos .. vermelh*|ardendo|secrecao ... boca|labio*,
    mucosas .. acometid*|envolvid*|afetad*|comprometid*, estomatite, queilite hemorragica,
    crostas hematicas|hemorragicas, enantema
  farmacodermia grave: stevens, sjs, necrolise, pele escaldada, pustulose exantematica, stivens,
    agep, ssss, hipersensibilidade .. droga*|dapsona|anticonvuls*, sindrome .. sulfona|dapsona,
    fenomeno lucio, purpura fulminan*, zumbusch, steven johnson
  eosinofilia: eosinofilos .. elevad*|aumentad*|altos
  eritrodermia: $red|descam* ... corpo todo|inteiro, $red|descam* ... todo corpo,
    corpo|pele todo|toda|inteiro .. $red, $red ... 80|85|90|95 .. superficie|corpo|sc|corporal,
    eritema* .. generalizad*|universal, $red ... cabeca pes, $red ... quase todo|toda,
    $red ... toda pele, pele .. toda|inteira ... descam*|$red,
    corpo .. todo|inteiro ... descam*|$red, vermelh* .. como|feito|igual .. pimentao|camarao|tomate,
    toda vermelha, eritema* ... tegumento,
    psoriase|eczema|dermatite|descam*|exantema|rash ... 80|85|90|95 .. superficie|corpo|sc|corporal|pele,
    80|85|90|95 .. superficie|corpo|sc|corporal|pele ... $red|descam*
  pústula: pustul*, bolinhas|pontos|pontinhos|lagos .. pus, bolhas|bolhinhas|espinhas .. pus
  herpes disseminado: eczema herpetic*, variceliforme, kaposi .. erupcao|variceliforme,
    herpes .. disseminad*|generalizad*|neonatal, herpes ... espalh* ... eczema|dermatite|rosto|face
  vesículas na pele: bolhinhas, erosoes .. monomorf*|saca, feridinhas, saca bocado,
    bolinhas .. agua, lesoes .. monomorf*|escavad*, vesiculas*,
    vesicular|vesiculosa* .. erupcao|lesao, lesoes|erupcao|rash .. vesicul*
  zóster oftálmico ou ótico: zoster|cobreiro ... oftalmic*|$eye|nariz|palpebra*,
    bolha|vesicul*|bolhinhas ... ponta nariz,
    vesicul*|bolhinhas ... testa|fronte|frontal ... $eye|palpebra*, ramsay,
    vesicul*|bolhas|bolhinhas|feridinhas ... testa|fronte|frontal ... nariz,
    vesicul*|bolhinhas ... orelha|ouvido|pavilhao ... paralisia|torta,
    zoster|cobreiro ... v|testa|fronte|periorbit*|oftalmico,
    hutchinson ~~ zoster|cobreiro|vesicul*|nariz|nasal, herpes ... ponta nariz
  varicela: catapora
  púrpura: petequi*, purpur*,
    manchas|pintas*|pontos|pontinhos .. roxa|roxas|roxo|roxos|arroxead*|violace*, sufus*,
    nao some*|desaparece* .. pressao|digitopressao|vitropressao|apert*,
    manchas|pintas*|pontos|pontinhos|lesoes ... nao some*|desaparece*|clareia*|apaga*,
    equimoses ... espontane*,
    manchas|pintas*|lesoes|placas .. vinho*|hemorragic*|escuras ... espalh*|aument*|rapid*,
    rash|exantema .. hemorragic*|purpur*|petequial, teste copo,
    nao $cannot? branque*|empalidec*|esmaec*, hematomas .. espontane*|corpo,
    manchas|pintas*|pontos|pontinhos|pintinhas .. sangue, pintinhas .. roxa*|vinho*, roxos .. corpo,
    manchinhas|bolinhas .. roxa*|vinho*|arroxe*
  infecção de partes moles: celulite, erisipela, flegmao, infeccionad*, linfangite,
    $red ... quente|calor, $red ... inchad* ... quente, quente ... $red, placa .. quente, furunculo,
    antraz, piodermite, infecc* .. pele|ferida|partes, supur*,
    $wound .. inflamad*|inflamou|infeccionou|secrecao|drenando,
    vergao|listra|faixa|risco|estria .. vermelh* .. subindo*, mordida|mordedura ... $swollen,
    $wound|$foot|pele|bolha|perna ... pus|purulent*|infectad*|fetid*|fede|fedendo|fedor|abscesso|abcesso,
    $wound|$foot ... cheiro|odor .. ruim|forte|podre, $wound|$foot ... mau cheiro,
    $wound ... secrecao .. amarel*|esverd*,
    abscesso|abcesso .. $limb|pele|cutaneo|perine*|perianal|gluteo, umbigo|coto ... pus|purulent*
  necrose de pele: gangren*, $foot ... ficou|ficando $dark,
    $foot|pele|ferida|area|areas|bolha|borda|perineo|escroto|saco ... enegrec*|necro*, apodrec*,
    tecido .. morto|desvitaliz*, mumific*, $foot .. preta|negro|roxo ... cheiro|odor,
    necros*|necrotic* .. $foot|$wound|pele|cutane*|perna|borda|central|extens*|umida|seca,
    $wound|placa|tecido ... necros*|necrotic*, com|areas|pontos necrose,
    $foot|ferida|bolha|borda .. preto|escurec*|enegrec*|pretej*,
    $limb .. preto ... fede*|fetid*|podre|cheiro
  infecção necrosante: fournier, gangrena gasosa|umida, crepitacao .. subcutane*|pele|local,
    enfisema subcutaneo, $pain .. desproporcional, bolha hemorragic*|violace*,
    bolha .. $dark|sangue ... $pain, gas .. subcutane*|tecido*|partes,
    fasciite|fasceite|fascite .. necro*, bolha* .. escur*|arroxe*|roxa*|vinhos*|sanguinol*|pret*,
    perine*|escrot*|saco|perianal ... necro*|escurec*|preto|enegrec*, plastico bolha,
    agua .. suja|lavagem ... secrecao, piomiosite, mionecrose, mucormicose,
    perine*|escrot*|ferida|pele ... crepitac*, $pain ... desproporcion*,
    $pain ... alem|mais|maior .. pele|lesao|aspecto .. mostra*|sugere|aparenta*|justifica*,
    bolha* .. sangue ... $dark|$spreading, $dark ... bolha* .. sangue
  ferida no pé: $wound|necros*|gangren* .. $foot, $foot ... $wound|pus|necros*|preto|gangren*,
    mal perfurante, pisou .. prego|vidro|espinho, $wound ... $foot,
    $foot ... infectad*|infeccionad*|secrecao|fetid*|abscesso|celulite,
    bolha|calo|unha .. $foot ... pus|infec*
  ferida profunda: osso .. expost*|visivel, exposicao .. osse*|tend*, osteomielite, toca* osso,
    probe bone, sonda*|estilete .. osso, osso ... aparecendo|vista|fundo, tendao .. expost*|visivel,
    ate .. osso
  queimadura grave: queimadura .. extensa|face|rosto|eletrica*|terceiro|3|aerea|circunferencial,
    grande queimado, choque eletrico, inal* fumaca, queimou ... tronco|rosto|face|corpo,
    queimadura* ... 15|20|25|30|40|50 .. corpo|superficie|sc|scq,
    queimadura* ... face|rosto|pescoco|genit*|perineo ... bolha*|grau,
    explod*|explosao|estourou|fervente|fervendo ... bolha* ... face|rosto|pescoco|torax|tronco,
    queimadura* .. 2|segundo grau ... tronco|torax|abdome|maos|face,
    pelos|vibrissas .. chamusc*|queimad*, eletrocut*, descarga eletrica*, alta tensao, pegou fogo,
    escaldad* .. agua|oleo,
    agua|oleo|panela .. fervente|fervendo ... tronco|torax|peito|rosto|corpo|barriga,
    tomou|levou|sofreu choque .. chuveiro|tomada|fio|poste|rede|cerca, atingid* .. raio,
    queimou ... alcool|gasolina|fogo|oleo
  reação hansênica: reacao hansenica|reversa, eritema nodoso .. hansenic*|necro*, estado reacional,
    neurite .. ulnar|fibular|tibial|aguda, enh, hansen*|mh ... reacao
  infecção da face: furunculo|abscesso|celulite|espinha|erisipela .. nariz|nasal|face|facial|rosto|labio,
    mastoidite, atras .. orelha ... $swollen|$red, retroauricular ... $swollen|abaul*|$red,
    orelha .. deslocad*, $swollen|$red .. atras .. orelha
  descamação: pele ~ descasc*|despel*
  lesão em alvo: lesoes|lesao|manchas|maculas|placas .. alvo, alvos atipicos

includes:
  prurido: prurido generalizado
  farmacodermia: farmacodermia grave
  herpes: herpes disseminado
  queimadura: queimadura grave
  lesão elementar: erupção cutânea
