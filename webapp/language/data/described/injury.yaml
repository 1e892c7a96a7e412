# Injury, poisoning and the mind. docs/language.md describes the format.

condition:
  ferimento penetrante:
  artrite séptica:
  síndrome compartimental:
  trauma grave:
  trauma:
  envenenamento:
  intoxicação:
  acidente por animal peçonhento:
  episódio maníaco:
  abstinência alcoólica:
  violência sexual:
  mordedura de animal:

finding:
  preparativos de suicídio:
 
  acidente grave:
  articulação quente:
  imobilização:
  deformidade após trauma:
  ideação suicida:
  plano suicida:
  tentativa de suicídio:
  agressividade:
  corte profundo:
  ingestão de muitos comprimidos:
  exposição a alérgeno:
  medicamento novo:
  uso de estimulante:

described:
  acidente grave: mordeu*, picou*, queimou*, rasgou*, perfurou*, espetou*, estourou*, explodiu*,
    arrancou*, esmagou*, prensou*, atravessou*, engoliu*, engasgou*, entalou*, entalad*, inalou*,
    entupiu*, despencou*, espanc*, estrangulou*,
    tirad*|retirad*|caiu .. piscina|rio|balde|poco|agua|cachoeira, caiu|mergulh* cabeca,
    $limb .. tort* ... caiu|queda, utero|intestino|osso .. saiu, apertou* .. pescoco
  preparativos de suicídio: comprou|separou|amarrou|arrumou .. corda|veneno|arma|chumbinho,
    separou|guardou|juntou|juntando|guardando|estoc*|acumul* .. $pills, deixou|escreveu .. bilhete,
    deixou|escreveu carta .. filh*|familia|esposa|mae|marido, carta|bilhete|mensagem despedida,
    jogar|pular|atirar .. ponte|frente|predio|janela|viaduto, com corda ... hoje|matar|acabar,
    vai|quer|ameac* pular|jogar|atirar,
    arma|revolver|pistola|espingarda .. propria|encost*|apont* .. cabeca|boca|peito,
    encostou|apontou .. arma|revolver|pistola|espingarda .. cabeca|boca
  ferimento penetrante: arma fogo|branca, esfaque*, balead*,
    ferimento .. penetrante|perfurante|bala|faca, faf, levou|recebeu|tomou .. facada*|tiro*,
    facada barriga|abdome|pescoco, eviscer*, fratura exposta, osso .. para fora,
    prego|ferro|faca|vergalhao|madeira .. atravessou|cravad*|encravad*|transfix*,
    arrancou .. pedaco|dedo|orelha, tiro|facada $limb|$chest|$head|costas,
    saiu|saindo|aparecendo|fora|expost* ~ tripa|alca|alcas|viscera*
  articulação quente: monoartrite, artrite ... calor, $joint ... $swollen ... $red,
    $joint ... $red ... $swollen, $joint ... flogist*|flogose,
    nao deixa .. mex*|mov*|tocar .. $joint, recusa* .. andar|apoiar|pisar, $joint .. quente|calor,
    $joint ... $swollen ... quente|calor
  imobilização: engess*, imobiliz*, acamad*
  artrite séptica: artrite septica|infecciosa
  trauma grave: amputacao traumatica, atropel*, politrauma*, capotamento,
    queda|caiu .. telhado|laje|andaime|metros, encurtad* ... rotacao|rodad*,
    encurtamento ... rotacao, osso .. aparecendo|exposto ... queda|trauma|acidente, decep*,
    amputou .. serra|maquina|facao, ejetad*,
    acidente|queda|colisao|batida .. moto|carro|automobil*|transito|cavalo, soterrad*, prensad*,
    corte .. profundo, enforcamento*, mergulh* .. rasa|raso,
    caiu|queda .. escada|altura|arvore ... metros|m, esmagou .. $limb
  trauma: pancada, tombo, torceu, escorreg*, tropec*, atropel*, capot*, colisao,
    caiu .. chao|escada|cama|banheiro|moto|bicicleta|rua|casa|altura|telhado|cavalo|sobre|cima|ontem|hoje|ha|e,
    queda .. altura|chao|escada|cama|banheiro|moto|bicicleta|casa|ontem|hoje|ha,
    apos|sofreu|levou|teve .. queda, acidente .. moto|carro|transito|trabalho|domestico|bicicleta,
    sofreu acidente, bateu .. $limb|$joint|$head|$chest
  deformidade após trauma: deformidade, deformad*, nao $cannot .. apoiar|pisar|andar|levantar,
    mais curt*, encurta*, virad*|rodad* .. fora, rotacao externa, nao|sem $cannot? $walk,
    nao fica|para pe, perna|pe .. virad*|rodad*|tort*
  traumatismo craniano: trauma* .. cranio*|craniano|cabeca, bateu|batida|pancada|batendo .. cabeca,
    guaxinim, galo .. cabeca|testa, cabeca .. chao|quina,
    bateu|batida|pancada|batendo .. testa|nuca|rosto|cranio,
    levou .. paulada|pedrada|soco|chute|coice .. cabeca
  envenenamento: overdose, envenen*, intoxicacao exogena, chumbinho,
    $took .. veneno|raticida|soda|sanitaria|querosene|agrotoxico|inseticida|bateria|pilha|cartela|gasolina|limpeza,
    $took caixa|frasco|vidro .. inteir*|todo|toda, $took ... cartela*|caixa ... uma vez,
    $took ... proposito, $took|inalou|aspirou .. $poison,
    intoxic* .. $poison|medicament*|monoxido|fumaca,
    $took .. 12|14|16|18|24|28|35|45|70|80|90|100|punhado|monte|dezenas|vinte|trinta|quarenta .. $pills,
    superdos*, dose .. excessiva|macica|cavalar, monoxido carbono,
    pulveriz*|aplic* .. veneno|agrotoxic* ... saliv*|vomit*|miose,
    insulina ... engano|errad*|proposito|dobro, engoliu .. moeda|agulha|prego|alfinete|osso|espinha,
    ingestao .. medicament*|$pills .. excess*|intencional|voluntaria,
    insulina|metotrexat*|mtx|digoxina|varfarina|litio|glibenclamida ... engano|acidentalmente,
    metotrexat*|mtx .. todo|todos .. dia|dias,
    $took .. 10|12|15|20|25|30|40|50|60|varios|muitos|todos .. paracetamol|dipirona|clonazepam|rivotril|diazepam|amitriptilina|fluoxetina|sertralina|carbamazepina|litio|aas|ibuprofeno|propranolol|quetiapina|zolpidem,
    passou|aplicou|pulveriz*|mexeu|expost*|exposicao|contato .. veneno|agrotoxic*|inseticida|pesticida ... saliv*|vomit*|miose|babando*|pupila|trem*|sudorese|suando,
    $took uns|umas|cerca|mais|quase 10|15|20|25|30|40|50|60 comprimidos|cp|cps,
    $took 10|15|20|25|30|40|50|60 comprimidos|cp|cps ... vez|hoje|ontem|agora|ha,
    enfiou|colocou|botou .. pilha|bateria .. nariz|ouvido|boca,
    $took alcool .. posto|gel|combustivel|limpeza, aquecedor|vazamento|inalou .. gas,
    rapida|regular .. lugar|vez .. nph|lenta|basal,
    churrasqueira|braseiro|gerador|carvao .. quarto|fechad*, cheiro|halito .. $poison
  intoxicação: intoxicac*, intoxicad*
  acidente por animal peçonhento: picad*|mord*|acidente|ferroad*|picou .. cobra|serpente|jararaca|cascavel|escorpiao|aranha|coral|lonomia,
    ofidic*, escorpionic*, botropic*, mord* .. morcego,
    picad*|mord*|acidente|ferroad*|picou .. jararacucu|surucucu|armadeira|taturana|lagarta|peconhent*|arraia,
    crotalic*, loxoscel*, elapidic*, enxame,
    dezenas|varias|multiplas|muitas .. picadas|ferroadas .. abelha*|vespa*|marimbondo*,
    escorpiao ... $pain|vomit*,
    cobra|escorpiao|aranha|jararaca|cascavel|morcego .. picou|mordeu|pegou|ferroou
  ideação suicida: ideacao|pensamento|ideia|risco|intencao|comportamento .. suicid*|autoexterminio,
    suicida, tirar|acabar .. propria vida, acabar com vida|tudo, dar fim .. vida,
    nao quer|aguenta .. viver, melhor .. morto|morrer, pensa* .. morte,
    quer|queria|deseja* .. morrer|morte, desejo|ideias .. morte|morrer, autoexterminio,
    nao ve|tem .. sentido|motivo|razao .. viver|vida, por fim .. vida, cansad* .. viver,
    vozes .. mand* .. matar|morrer|pular, com|mantem|tem|refere|nega|sem ideacao,
    quer|querer|vai|vou|pensa*|vontade|fala* .. matar|suicid*, pensa*|vontade .. morrer
  plano suicida: com|tem|fez plano, suicida|ideacao e plano,
    plano .. suicid*|estruturad*|definid*|concreto|matar, planejou|planejando|planejamento,
    com|tem intencao, risco .. iminente, vai|vou matar,
    escolheu|pesquisou|definiu .. metodo|data|como, data marcada, sabe como, nao garante, decidid*,
    despedi*, tem|acesso .. corda|veneno|arma|chumbinho|meios, enforc*
  tentativa de suicídio: tentativa|tentou .. suicid*|autoexterminio|matar|enforc*,
    tentou .. tirar .. vida, cortou|cortes .. pulso*|punho*|pescoco, tentou .. jogar|pular|atirar,
    tirou|tiraram|tirad*|soltou|soltaram|retirad* .. corda ... pescoco,
    tirou|tiraram|soltou|soltaram ela|ele corda, encontr*|achad*|achou|acharam .. enforcad*,
    pendurad* .. corda|lencol|pescoco|cinto, corda|lencol|cinto ... marca|sulco .. pescoco,
    sulco .. enforcamento, se enforcou,
    autoexterminio .. hoje|ontem, $took ... para morrer|matar, tentativa .. morte|intoxicac*
  psicose: psicotic*, alucinac*, vozes .. mand*|dizem|falam, em surto, paranoi*, persecut*,
    perseguid*, catatoni*, vendo .. bichos|vultos|coisas,
    fala|diz|acha .. e .. demonio|diabo|possuid*
  episódio maníaco: maniac*
  agressividade: agressiv*, heteroagress*, agitacao psicomotora,
    matar .. mae|pai|alguem|esposa|filho|vizinho|familia, quebr* .. tudo|casa, homicid*,
    bateu .. mae|pai|esposa|familiar*, risco .. terceiros,
    machucar|matar|ferir|afogar .. bebe|filh*|crianca, fogo .. casa, armado, destruiu|destruindo*,
    contencao|contido .. fisica|mecanica|familia*|policia,
    ameac* .. matar|morte|familia*|faca|facao|mae|esposa|vizinho*|equipe, com|pegou faca|facao,
    agrediu|agredindo, paciente|ficou|muito violento
  abstinência alcoólica: delirium tremens*, abstinencia .. alcool*,
    etilista|alcoolista ... tremor*|tremul*, sindrome abstinencia,
    parou|sem beber|bebida|alcool|cachaca|pinga ha|faz|desde
  violência sexual: estupr*, violencia|abuso sexual, violentad*, abusad* sexual*, agressao sexual,
    sexo|relacao .. forcad*, sexo|relacao .. sem consentimento
  mordedura de animal: mordida|mordedura|mordid*|mordeu|atacad*|ataque .. cao|cachorro|gato|macaco|raposa|pitbull|animal,
    cao|cachorro|gato|macaco .. mordeu|atacou
  corte profundo: ferimento|corte|lacerac*|ferida .. profund*|extens*,
    cortou ... serra|facao|maquina|vidro|makita
  ingestão de muitos comprimidos: $took varios|muitos|todos .. $pills,
    $took .. varias|duas|tres|2|3|4 .. cartela*|caixa*|frasco*, $pills|frasco* .. vazia*|vazio*,
    $took .. $pills .. avo|vo|mae|pai, $pills ... comeu|engoliu|tomou .. varios|todos|monte|tudo
  exposição a alérgeno: abelha|vespa|marimbondo|formigas*,
    comeu|comer|ingeriu|ingestao|apos|depois .. camarao|amendoim|mar|castanha*|nozes|peixe|caranguejo|siri|leite|ovo,
    apos|depois|tomou|tomar|recebeu|aplic* .. dipirona|penicilina|benzetacil|benzatina|injec*|amoxicilina|ibuprofeno|diclofenaco|aine|vacina|contraste*|aas|nimesulida|cetoprofeno|ceftriaxona|cefalexina|noripurum|antibiotico|voltaren|novalgina,
    alergic* .. comeu|tomou|ingeriu, contato .. latex, picad*|ferroad*|picou .. inseto|formiga
  medicamento novo: apos|depois|iniciou|comecou|iniciad*|introduz*|novo .. medic*|remedio|antibiotico|atb|anticonvuls*,
    reacao .. medicament*|droga|remedio
  uso de estimulante: cocaina, crack, anfetamina*, ecstasy, rebite, metanfetamina,
    cheirou|cheirando po

includes:
  risco de suicídio: ideação suicida, tentativa de suicídio, preparativos de suicídio
  transtorno bipolar: episódio maníaco
