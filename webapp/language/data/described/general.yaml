# The general state. docs/language.md describes the format.

condition:
  asplenia:
  choque circulatório:
  parada cardiorrespiratória:

finding:
  pré-síncope: presíncope, sensação de desmaio, quase apagou, ia desmaiar, vai desmaiar
 
  sintoma de doença aguda:
  pós-operatório recente:
  viagem longa:
  uso de droga injetável:
  febre alta:
  calafrio:
  mau estado geral:
  dor:
  cor arroxeada:
  frialdade:
  sinais flogísticos:
  sonolência:
  rebaixamento da consciência:
  não responde:
  agitação:
  sudorese:
  sudorese fria:
  má perfusão:
  desidratação:
  vômito:
  incapacidade de beber:
  fraqueza:
  hipotermia:
  rigidez muscular:
  exposição ao calor:
  recusa alimentar:
  sucção fraca:

described:
  quimioterapia: ciclo .. ac|qt|folfox|folfiri|xelox|chop|abvd|cisplatina|carboplatina|paclitaxel|docetaxel
  pós-operatório recente: pos operatorio|op, cirurgia recente,
    operou|operad*|cirurgia .. semana|dias, pos cirurgia, po .. dias,
    depois|apos .. tirar|operar|cirurgia|retirada, pos bariatrica .. dias
  viagem longa: viagem .. longa|horas|onibus|aviao, voo|onibus .. horas|longo,
    voltou|chegou|apos .. viagem|voo
  uso de droga injetável: droga* .. injet*|endovenos*|veia
  asplenia: esplenectom*, sem baco
  febre: febrao, febricit*, pirexia, pico* febri*, febris
  febre alta: febrao, queimando febre, ardendo febre, febre .. 39|40|41,
    febre .. nao cede|baixa|passa, febre elevada, hiperpirexia
  calafrio: tremedeira|tremores|tremendo frio, batendo queixo, bacteremia, pus|febre .. tremedeira
  mau estado geral: toxemi*, toxic* aspecto, aspecto toxico|grave|septico, meg,
    mau|pessimo estado geral, prostrad*, prostrac*, queda|comprometimento .. estado geral,
    estado geral ruim|comprometido, aspecto ruim, muito mal|caido, passando mal,
    estado grave|critico, aspecto .. doente|enferm*|sofrimento,
    facies .. toxic*|sofrimento|hipocratic*, nao $cannot? levanta* .. cama|maca, nao sai .. cama,
    estado geral .. pessimo|decaid*|caido|piorando, piora .. estado geral, bem mal,
    trazid* .. maca|colo|bracos|pressas, moribund*, agonizan*, mal estar intenso|subito|forte,
    paciente|pcte grave, chegou|veio|trazid* .. amparad*|carregad*, muito doente,
    pele|rosto|cor|ficou .. acinzentad*|cinzent*, nao para|fica|aguenta pe
  dor: $pain
  edema: $swollen, dobrou* .. tamanho
  cor arroxeada: roxo, arroxe*, violace*, azulad*, marmore*, enegrec*, pretej*, ficou|ficando $dark
  frialdade: gelad*, esfriou, $limb|pele|corpo .. $cold
  sinais flogísticos: quente, flogist*, flogose, calor local, rubor,
    $limb|$joint|area|placa .. $red|endurecid*|dura
  sonolência: sonolent*, letargi*, hipoativ*, hiporreativ*, so dorme|dormindo*,
    dormindo* .. todo|demais, grogue, demora* .. responder, responde .. devagar|lent*, molinha,
    largadinh*, caidinh*, bradipsiqu*, lentidao .. raciocinio|fala|resposta, mal .. acordad*,
    dopad*, so quer dormir, flacid* .. crianca|bebe, arreativ*,
    lento|lenta .. fala*|respo*|raciocinio|inchad*, quase nao .. conversa|fala|responde|interage,
    paciente|ele|ela|chegou|confus*|descorad* ... lentificad*, muito mole, dormindo* muito,
    dorminhoc*
  confusão mental: confusao, delirando*, falando coisa*,
    alterac*|alterado ~ consciencia|mental|sensorio, nao sabe onde, trocando .. nomes, desnortead*,
    fora si, confusional, desorient*, fala|discurso .. confus*|incoerente|desorganizad*,
    comportamento .. estranho|alterad*|bizarro, agindo estranho, sem falar coisa,
    nao diz|fala* coisa, tresvari*, perdido .. tempo|espaco, flapping, asterix*,
    nao sabe .. dia|nome, conversa .. estranha|desconex*, desconex*, ideia* .. embaralh*, sem nexo,
    encefalopatia hepatica, nao reconhec* .. filh*|familia*|ninguem|esposa|marido|mae,
    fala|falando .. desconex*|besteira|bobagem, fala*|diz* nada nada, meio|ficou|ficando variad*,
    variando .. ideia|cabeca
  rebaixamento da consciência: inconsciente, desacordad*, torpor*, comatos*, obnubilad*, estupor*,
    rebaixad*, irresponsiv*, arresponsiv*, nao responsiv*,
    nao responde|reage .. chamad*|estimul*|comando*, dificil|dificuldade .. acordar|despertar,
    coma profundo|diabetico, entrou|estado|entrando coma, mal responde|abre,
    so acorda|responde|reage, pouco responsiv*|reativ*, nao contactua*, semiconsciente,
    encontrad* .. caido|chao, nao responde ... chamad*, sem resposta .. estimul*|chamad*|verbal,
    chamo|chamei|chamamos|sacud* .. nao responde*|reag*, semicomatos*,
    nivel consciencia .. reduzid*|diminuid*|baixo|flutu*,
    queda|reducao|diminuicao .. consciencia|sensorio, desfalecid*,
    achad*|achou|achei|acharam|encontrou|encontraram .. caido|chao|desmaiad*,
    chegou|trazid* desmaiad*, mal .. acorda*|desperta*|reage, custa* .. acordar, nao volt* .. si,
    rebaixando|rebaixou, chegou|ficou|paciente|pcte|encontrad*|trazid*|continua apagad*,
    nao reagindo|reage, nao acorda|desperta .. chamad*|estimul*|nada|jeito|mais|direito|desde,
    paciente|ele|ela|bebe|e nao acorda, nao $cannot|quer .. acordar|despertar,
    so|apenas|somente $rouse .. estimul*|dor|doloros*|sacud*|chamad*|olho*,
    $rouse .. so|apenas|somente .. estimul*|dor|sacud*
  não responde: nao responde|respondendo|reage|reagindo|interage|atende, parou responder|reagir,
    sem responder|reagir|reacao
  agitação: agitad*, combativ*
  sudorese: sudoreic*, diafore*, suor, suando, suadeira, suou, sudoret*, transpir*, suava, suada,
    e|ta pingando
  sudorese fria: diafore*, sudoreic*, pegajos*, molhad*|encharcad*|ensopad*|banhad* suor,
    frio|fria|gelad* e suad*|umid*, palido ... sudorese|suando|suado,
    suor|suando|sudorese|suado|suou .. frio|fria|gelado, suava|transpir* .. frio, pingando suor,
    suadeira .. fria, pele .. umida .. fria, pele fria .. umida,
    frio|fria|gelad* .. sudoreic*|suad*, lavad*|empapad* suor, suor .. gelad*, suando litros,
    camisa|roupa .. molhad*|encharcad*|ensopad*,
    cinza|acinzentad*|palido|branco|gelad* e molhad*|suad*|suando, suor .. pegajos*|escorrendo,
    suando bicas
  palidez: descorad*, hipocorad*, branco .. papel|cera, sem cor, empalidec*,
    esbranquicad* .. rosto|labio, amarelo cera, ficou branco
  má perfusão: ma|mal perfus*|perfundid*, hipoperfus*, perfusao .. lent*|ruim|reduzida,
    tec|enchimento .. lent*|prolongad*|4|5|6, moteamento, moteado, pulso .. fino|filiforme|fraco,
    pele fria, pele|maos|extremidades .. gelad*, perfil frio|c, frio e umido,
    suad*|suando e gelad*|frio, corpo .. gelad*, extremidades .. frias|fria|cianotic*|arroxe*,
    perfusao .. diminuid*|prejudicad*|comprometid*|inadequad*|pessima, pulsos .. finos|debeis|debil,
    livedo ... joelhos, baixo debito, maos e pes .. frios|gelad*, paciente|pcte|todo|toda gelad*,
    pulso .. quase .. palp*|sinto, pele .. mosquead*, pele .. marmore*|rendilhad*
  hipotensão: pressao|pa .. baixa|caindo|caiu|despencou,
    pressao|pa .. baixissima|baixou|cai|despenc*|chao, hipotens*
  choque circulatório: chocado, choque septico|cardiogenico|hipovolemico|anafilatico|hemorragico,
    sinais|estado choque, instabilidade hemodinamica, hemodinamicamente instavel,
    pa|pressao .. inaudivel|indetectavel,
    choque .. obstrutivo|distributivo|toxico|circulatorio|dengue,
    pa|pressao .. inaferivel|impalpavel|imensuravel|zerad*,
    nao $cannot .. aferir|medir|ouvir|auscultar|pegar .. pa|pressao, instavel hemodinamic*,
    colapso circulatorio, entrando|entrou|evoluindo .. choque, chocando*, paciente|pcte instavel
  parada cardiorrespiratória: parada cardi*|respiratoria, nao respira, sem respirar, gasping, rcp,
    afogamento*, parou respirar, massagem cardiaca, compressoes toracicas, respiracao agonica,
    sem pulso .. central|carotid*, assistolia, aesp, afogou, apneia .. cianose|roxo, reanimacao,
    pcr .. agora|revertida|presenciada, massageando, reanimando, paciente|ele|ela parou <end>,
    dea .. choque|chocou|instalad*, caiu|desmai*|apagou|desacord* ... sem|nao tem? pulso
  taquicardia: pulso .. rapido|acelerad*|disparad*
  desidratação: desidrat*, turgor .. diminuid*|reduzid*, sinal prega, boca|lingua .. seca ... olhos,
    sem lagrima, ressecad* mucosas, mucosas ressecad*, mucosa* .. seca|secas|secos,
    olho* .. fundo|encovad*, turgor .. pastos*|lent*|ruim, prega .. lent*|positiv*|persist*,
    moleira|fontanela .. funda|deprimid*, lingua .. seca|ressecad*, boca muito seca, hipoidrat*,
    hipohidrat*, saliva espessa
  tontura: tonto, zonzo, tontear*, cabeca .. leve|rodando, tudo .. rodando|girando|roda|gira
  pré-síncope: vista|visao escur*, quase caiu|caindo, lipotim*
  náusea: enjoad*, nausead*, embrulh* .. estomago, nauseos*, ansia vomito, estomago embrulhado
  vômito: vomit*, hiperemese, vomto*, golf* .. jato, botando|colocando|pondo .. fora, hemese
  incapacidade de beber: vomit* .. tudo|incoercive*|persistente|incessante, nada para estomago,
    nao $cannot|aceita|tolera .. beber|liquido|mamar|agua, nao mama, recusa .. liquido|mamad*|peito,
    nao $cannot .. engolir|comer .. nada|agua, nao segura .. nada|agua|remedio|comprimido*,
    nao|sem $cannot? alimenta* nem .. beb*,
    nao|sem $cannot .. comer|engolir|alimentar .. beber|liquido*,
    nao $cannot? para nada .. estomago, nao $cannot? ingerir|tomar|beber|bebe .. liquido*|agua|nada,
    sem $cannot .. beber|mamar|engolir, recusa* .. tudo|beber|mamar|agua, vomit* .. sem parar,
    nao para vomitar, vomit* .. 8|10|12|15|20 .. vezes|episodios|x, nem agua|saliva, nao suga,
    nao $cannot? aceit*|toler* .. oral|vo|dieta|nada|soro,
    nao|sem $cannot .. engolir .. nada|agua|saliva|liquido*, parou .. mamar, nao come nem bebe
  diarreia: diarre*, geca
  fraqueza: adinamia, astenia, debilitad*, sem forca, moleza, muito fraco
  hipotermia: hipoterm*, corpo .. frio|gelado, pele .. gelad*, achad*|encontrad*|chegou ... gelad*
  icterícia: icteri*, amarelao, pele|olhos amarel*, amarelad* .. olhos|pele, ficou|ficando amarel*,
    escleras amarel*, amarelou
  sepse: septico, urossepse, neutropenia febril, infeccao generalizada, choque toxico
  rigidez muscular: rigidez .. muscular*|generalizad*|corpo, corpo .. rigido|duro|enrijec*,
    cano chumbo, opistotono, riso sardonico, espasmos .. generalizad*|corpo,
    clonus .. espontane*|ocular|induz*, paciente|ficou|todo rigido,
    haldol|haloperidol|antipsicotic* ... rigid*, todo duro|travado, arque* .. costas|corpo|tronco,
    olho* .. virad*|revirad* .. cima, distonia aguda, crise oculogira
  exposição ao calor: insolacao, intermacao, golpe calor, horas .. sol, sol forte|quente|escaldante
  recusa alimentar: recusa .. aliment*|comida, parou comer, nao come|alimenta* .. nada, sem comer
  sucção fraca: mamando|mama mal|pouco|menos|fraco, succao .. debil|fraca, nao quer .. peito|mamar

general: sintoma de doença aguda

includes:
  febre: febre alta
  # A recent one of these makes a chart an account of something that is happening now.
  sintoma de doença aguda: dor, febre, calafrio, mau estado geral, sonolência, confusão mental,
    rebaixamento da consciência, agitação, sudorese, palidez, tontura, pré-síncope, síncope, náusea,
    vômito, diarreia, fraqueza, icterícia, dispneia, ortopneia, palpitação, convulsão, sangramento,
    sangramento digestivo, hemoptise, fraqueza de um lado, alteração aguda da fala, desvio de rima,
    fraqueza nas pernas, perda de visão, visão turva, diplopia, erupção cutânea, bolha, urticária,
    angioedema, edema, infecção de partes moles, necrose de pele, descolamento da pele, oligúria,
    retenção urinária, trauma, traumatismo craniano, parestesia, membro frio, ideação suicida,
    agressividade, sibilância, tetania, envenenamento, ingestão de muitos comprimidos,
    acidente por animal peçonhento, ferimento penetrante, queimadura grave, tentativa de suicídio,
    lesão ocular aguda, olho vermelho, hérnia encarcerada, anestesia em sela, sialorreia ou trismo,
    edema de via aérea, esforço respiratório, emergência genital, marcador de necrose positivo
  dor: dor torácica, dor abdominal, cefaleia, dor na coluna, dor em membro, dor ocular, dor no flanco,
    dor testicular, dor de garganta, dor pleurítica
  dor abdominal: dor epigástrica
  edema: edema de face, edema assimétrico de perna
  fraqueza: fraqueza nas pernas
