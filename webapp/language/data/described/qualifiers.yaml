# What is said of a finding. docs/language.md describes the format.

condition:
  contratura cervical:

finding:
  bom estado geral:
  atendimento de emergência:
  incapacidade:

qualifier:
  regressão dos sintomas:
 
  bilioso: verde, esverdeado
 
  súbito:
  intenso:
  insuportável:
  em repouso:
  aos mínimos esforços:
  aos esforços:
  persistente:
  piora:
  alastramento:
  generalizado:
  volumoso:
  leve:
  estável:
  recorrência:
  postural:
  rasgando:
  em aperto:
  dor atípica:
  sem pródromos:
  gatilho vasovagal:
  alta resposta ventricular:
  sem resposta ao broncodilatador:
  em crise agora:
  amostra hemolisada:
  fossa ilíaca direita:
  sequela:
  igual à do infarto:

described:
  regressão dos sintomas: refere|relata|com|houve|apresentou|teve melhora, melhorando*, melhorou*,
    bem melhor, resolvid*
  súbito: subit*, repente, repentin*, abrupt*, explosiv*, uma hora para outra, brusco, instantane*,
    comec*|inici*|veio vez, agudamente, hiperagud*, pico|maxim*|auge .. segundos|minuto,
    comec*|veio|inici*|surg*|aparec*|desmai*|apag*|caiu|dispar* .. nada
  intenso: $severe, 7|8|9|10 10, eva 7|8|9|10, nota 8|9|10, gemendo*, nao aguenta*, chora* .. $pain
  insuportável: insuportave*, excruciante, lancinante, atroz, 9|10 10, eva 9|10, grita*, urrando,
    pior ... vida,
    nao|sem $cannot? passa|melhor*|cede|alivi* .. tramal|tramadol|morfina|codeina|opioide,
    nota 9|10, chora* .. $pain, rola* .. $pain|maca|chao, gemendo* .. $pain, nao aguenta* .. $pain,
    nunca sentiu .. igual|assim, sem|nao $cannot? posicao .. alivi*, $pain .. desesperador*,
    contorc* .. $pain|maca|chao
  em repouso: parado, sentado, deitado, dormindo*,
    acord*|despert* com|por? $pain|aperto|falta|dispneia, $pain ~ acordou|despertou,
    assistindo|vendo tv|televisao, sem fazer .. esforco|nada, sem esforco, quieto, descansando*,
    para falar, ate .. falar|comer, nyha|cf|classe .. iv|4, ccs iv|4
  aos mínimos esforços: qualquer|minimo|minimos|menor esforco, tomando|tomar banho, vestir*, pentear,
    poucos passos
  aos esforços: exercicio, caminh*, ladeira, escada, correr|correndo*|corrida, futebol, academia,
    treino, atividade fisica, andar|anda|andando, pedal*, jogo|jogando|jogava, corria,
    nadando*|natacao, capin*, carreg* peso, educacao fisica, musculacao*,
    mod|moderados|medios|grandes|pequenos esf, subir, sobe|subindo* escada|ladeira|rampa|morro,
    esforco
  alívio com repouso: melhor*|alivi*|cede*|passa|cessa*|some .. repouso|parar|descans*|parado|sentar|senta
  persistente: nao|sem $cannot? melhor*|alivi*|cede*|passa|passou .. repouso|nitrato|isordil|sublingual,
    nao passa|passou|cede|cedeu|para|parou, sem parar|alivio, ininterrupt*, nao $cannot? estanca*,
    nao|sem $cannot? melhor*|alivi*|resolv* .. nada|analges*|dipirona|compress*|tampon*|omeprazol|antiacido,
    constante, incessante, ainda .. $pain, continua|mantem|persiste|segue .. $pain, nao cess*,
    $pain|sangramento|vomit* .. continua|prolongad*, $pain|aperto|sangramento ... ate agora
  piora: progressiv*, em crescendo, cada vez mais|pior|menor|menores, mais frequente*,
    passou ter|sentir, agrav*, deterior*, intensific*, mais forte|intenso|longo|demorad*|prolongad*,
    mudou|mudanca .. padrao, menores esforcos, evolu* rapid*
  alastramento: $spreading, subiu .. perna|coxa|braco|joelho, ja passou|chegou|subiu|chega, dobrou*,
    ultrapass*, progred*, estendeu|estendendo, tomou|tomando .. corpo|perna|braco|coxa, cresceu*,
    galopante*, inchando|aumento|crescimento|piora rapid*
  generalizado: $all_over, 30|40|50|60 .. corpo|corporal,
    70|80|85|90|95 .. superficie|corpo|sc|corporal, corpo todo, metade corpo,
    20|25|35|45|65|75 .. corpo|corporal|superficie|sc|scq, todo corpo, corpo inteiro,
    quase todo|toda, varias partes corpo, tronco ... membros|bracos|pernas, areas extensas|grandes
  volumoso: volumos*, abundante, macico, profus*, intenso, grande quantidade|volume|monta, jato,
    coagulo, incoercive*, encharc*, importante*, sangramento ativo, copios*, esguich*,
    enche*|encheu .. vaso|copo|balde|bacia, meio copo, absorvente* .. hora, ensop*, bastante,
    golfada*, vultos*, muito sangue|sangramento, sangrando|sangra|vomitando muito
  bom estado geral: beg, estado geral bom|preservado, brincando*, sinais vitais normais|estaveis,
    sem sinais .. alarme|gravidade|toxemia|sistemic*|instabilidade, hemodinamicamente estavel,
    clinicamente estavel, ativo e reativo, ssvv normais|estaveis, sem sintomas sistemicos,
    passa|sente|sentindo bem, conversando normal*, trabalhando normal*, exame fisico .. normal,
    bom estado, hoje|atualmente|paciente bem <pause>, nada novo
  leve: discret*, pouco intens*, localizad*, superficial, raias, laivos, fio, rajas, estrias,
    pouquinho, pequena quantidade|monta
  estável: compensad*, controlad*, inalterad*, mesmo padrao, sem piora|progressao|mudanca
  recorrência: voltou|volta|tornou .. cair|baixar, caiu .. novo|novamente, nao sobe|subiu|normaliz*,
    recidiv*, mesmo apos|depois .. glicose|acucar|correcao|suco, voltou .. $pain
  postural: ortostatic*, ortostase, ao levantar
  rasgando: rasg*, dilacer*, facada, punhalada*, lancinante ... costas|dorso, abrindo .. meio|dentro,
    transfixante, migr* .. costas|dorso|abdome|lombar
  em aperto: aperto|apertando|apertad*, opressiv*|opressao, constritiv*, esmag*, pressao .. $chest,
    arroch*, elefante, tijolo, prensa, espremendo, igual .. infarto|iam, levine, peso .. $chest,
    $pain|tipo|como .. peso, dor|precordialgia .. tipica|anginosa|compressiva*
  dor atípica: palpacao, digitopressao, reprodutivel, pontada, fisgada, agulhada, movimentar*,
    muscular*, azia, refluxo, pirose, atipica, ao apertar .. local|lugar, $pain .. apertar*,
    piora .. mexer|moviment*
  sem pródromos: sem $cannot? prodrom*|avisar|premonit*, nao sentiu nada antes, dirigindo*,
    desmai*|apag*|caiu|sincope* .. nada
  gatilho vasovagal: vasovagal, com prodromo*, ver sangue, emocao, muito tempo pe, ortostase,
    coleta sangue, lugar|ambiente|dia .. quente|abafado, no calor, tirar|tirando|colher sangue,
    tomar vacina|injecao, agulha
  alta resposta ventricular: alta resposta, faarv, rvr
  sem resposta ao broncodilatador: sem|nao $cannot? melhor*|respo* .. salbutamol|bombinha|nebuliz*|inalac*|broncodilatador|aerolin,
    salbutamol|bombinha|nebuliz*|inalac*|aerolin|berotec|puffs|jatos ... nao|sem .. melhor*|respo*|alivi*
  em crise agora: crise|surto .. agora|momento, crise .. hoje|hj
  amostra hemolisada: hemolisad*, pseudo hipercalemia, pseudohipercalemia, com hemolise
  fossa ilíaca direita: fid, iliaca direita, mcburney, inferior direito,
    direito|direita .. baixo .. barriga, baixo .. direita|direito, pe barriga .. direito,
    umbigo|periumbilical|epigastr* ... desceu|migr*|foi|passou .. direito|direita|fid
  contratura cervical: torcicolo, mau jeito, contratura .. cervical|pescoco|trapezio
  sequela: residual, sequelad*
  atendimento de emergência: samu, ambulancia*, gravissim*, risco vida|morte, sala vermelha,
    vaga zero, acesso venoso, soro correndo*, sala .. observacao|estabilizacao, adrenalina,
    torniquete, ambu, intubar|intubei, oxigenio|o2 .. mascara|instalad*|litros,
    correndo .. upa|hospital
  incapacidade: nao|sem|mal $cannot, incapaz
  igual à do infarto: mesma|igual|parecid* .. infarto|iam|enfarte, mesma dor .. daquela|quando,
    infart*|iam ... mesma dor
