# What orthopaedic criteria turn on. docs/language.md describes the format.

condition:
  lesão da coluna por câncer:
  patela instável:
  síndrome do túnel do tarso:
  lesão do coxim plantar:

finding:
  dor que não cede:
  mão ou punho doloroso:
  irradiação da dor:
  dor noturna:
  dor sem padrão mecânico:
  padrão mecânico:
  padrão inflamatório:
  melhora ao se movimentar:
  repouso não alivia:
  dor irradiada para braço:
  déficit motor ao exame:
  força normal:
  perda de força em progressão:
  dormência contínua:
  dormência intermitente:
  deformidade visível:
  impotência funcional:
  rotura completa:
  rotura parcial:
  rotura em progressão:
  luxações repetidas:
  primeira luxação:
  frouxidão ligamentar: -> lesão ligamentar do joelho
  dor na interlinha: -> lesão de menisco
  nexo com o trabalho:
  sem nexo com o trabalho:
  dependência nas atividades diárias:
  artrose acromioclavicular: -> problema no ombro
  manobra do joelho positiva:
  imagem de osteonecrose:
  manobras do joelho normais:

qualifier:
  de longa data:
  indolor:
  de início insidioso:
  inespecífico:
  conservador:
  fisioterapia incompleta:
  contado em sessões:
  sem condição cirúrgica:
  sem serviço de dor:
  sem acesso a ressonância:
  avaliado na emergência:
  já passou por operação:
  consolidado:
  fisioterapia datada:
  sem fisioterapia:

words:
  tear: rotura ruptura rompimento rompeu rompid* roto
  cuff: manguito supraesp* supra infraesp* subescapular
  wear: artrose osteoartrose osteoartrite oa desgaste
  job: trabalho laboral laborais laborativ* ocupacion* servico profissao profissional expediente
  physio: fisio fisioterapia fisioterapic* reabilitacao
  scan: rm rnm rmn ressonancia tc tomografia
  numb: dormencia parestesia formigamento hipoestesia dormente* amortec*
  urgent_care: ps upa emergencia urgencia pronto hps plantao hospital
  spine: coluna vertebra* lombar cervical l1 l2 l3 l4 l5

described:
  dactilite: dedo|dedos .. salsicha
  esclerodactilia: pele .. dedos .. espessad*|endurecid*
  rigidez matinal: maos|juntas|dedos travad*|rigid*|enrijecid* ... manha|acordar, rigidez .. manha
  fratura por fragilidade: quebrou|fraturou|fratura .. punho|femur|quadril|vertebra|umero ... propria altura,
    quebrou|fraturou .. punho|femur|quadril .. escorregar|tropecar
  lombalgia: $pain ~ lombar, lombalg*, lombocia*
  cervicalgia: $pain .. cervical|pescoco, cervicalg*, cervicobraq*
  dor no joelho: $pain .. joelho, joelho .. doi|doendo|doloros*|dolorid*
  dor no ombro: $pain .. ombro, ombro .. doi|doendo|doloros*|dolorid*
  dor no quadril: $pain .. quadril|quadris|coxofemoral
  mão ou punho doloroso: $pain .. mao|maos|punho|polegar
  problema no pé: $pain .. pe|pes|tornozelo|calcanhar|calcaneo|antepe
  gonartrose: $wear .. joelho
  coxartrose: $wear .. quadril|quadris|coxofemora*
  osteoartrite: omartrose
  artrose das mãos: $wear .. mao|maos|dedos|interfalang*|ifd|ifds
  estenose de canal: estenose|estreitamento .. canal, canal .. estreit*|estenos*
  claudicação neurogênica: claudicacao .. neurogenic*, carrinho supermercado,
    alivi*|melhor* .. inclin*|curv*|flet*|flexao .. frente|tronco
  dor irradiada para perna: irradi*|desce|descendo .. $leg|pe|halux
  dor irradiada para braço: irradi*|desce|descendo .. braco|mse|msd|mmss|mao|antebraco|dedos|polegar,
    braquialgia, $numb .. braco|mse|msd|mmss|antebraco, irradi* .. membro superior
  lesão da coluna por câncer: metasta*|mieloma|neoplasia|tumor .. vertebra*|coluna|l1|l2|l3|l4|l5,
    implante* secundari* .. $spine
  lesão de menisco: lesao|$tear|fissura .. menisco|meniscal, corno .. menisco, alca balde,
    menisco .. roto|rompid*
  lesão ligamentar do joelho: lesao|$tear .. lca|lcp|lcm|lcl|cruzado, lca|lcp .. roto|rompid*,
    lesao|$tear .. ligamento colateral, lesao ligamentar .. joelho
  bloqueio articular: joelho .. trava|travando|travou|bloque*, travamento*, bloqueio* .. joelho,
    episodios bloqueio, bloqueios
  falseio: falsei*, falsea*, instabilidade <pause>, sensacao|episodios|com|e instabilidade,
    joelho .. instavel|falha|falhando|cede
  frouxidão ligamentar: pivot, frouxidao, gaveta
  dor na interlinha: $pain .. interlinha, interlinha .. $pain
  patela instável: luxac*|subluxac*|instabilidade .. patela*|rotula|femoropatelar,
    patela|rotula .. sai|saiu|saindo|luxa*|desloc*|escapa
  luxação: luxac*, subluxac*, sai|saindo lugar
  luxações repetidas: luxac*|subluxac*|instabilidade .. recorren*|recidiv*|repeticao|repetid*|habitual|frequente*,
    2|3|4|5|6|7|8|duas|dois|tres|quatro|cinco|varias|varios|multipl* episodios? luxac*|subluxac*,
    segunda|terceira|quarta|segundo|terceiro|quarto episodio? luxac*|subluxac*,
    luxou|deslocou|saiu|luxac*|subluxac* ... 2|3|4|5|6|duas|tres|quatro|cinco|varias vezes|x|episodios
  primeira luxação: primeir*|unic* episodio? luxac*|subluxac*, luxou|deslocou|luxac*|subluxac* ... primeir*|unic* vez|episodio
  ruptura do manguito rotador: $tear .. $cuff, lesao completa|total|parcial|transfix* .. $cuff, $cuff .. $tear
  ruptura de tendão: $tear|seccao .. tendao|tendine*|aquiles|flexor*|extensor*, tendao|aquiles .. roto|rompid*,
    dedo martelo ... trauma*
  rotura completa: $tear|lesao .. completa|total|transfix*|macica, espessura total
  rotura parcial: $tear|lesao .. parcial|parciais|intrassubstanc*|incompleta, espessura parcial
  rotura em progressão: aumento|progressao|aumentou|progrediu .. $tear|lesao, $tear|lesao ... progressao|aumentou|progrediu
  síndrome do túnel do tarso: tunel tarso
  lesão do coxim plantar: atrofia|sindrome|lesao|patologia .. coxim
  atrofia tenar: atrofi*|hipotrofi* ~ tenar
  déficit motor ao exame: forca .. grau 0|1|2|3|4|i|ii|iii|iv, forca .. 0|1|2|3|4 5, deficit forca|motor,
    forca .. diminuid*|reduzid*, diminuicao|reducao forca, paresia, pe caido,
    fraqueza|perda .. objetiva|oponencia|abducao|dorsiflexao
  força normal: forca .. preservad*|normal|mantid*, forca .. grau 5|v, forca .. 5 5, neurologico .. normal,
    neurologico sem alterac*, sem deficit|deficits
  perda de força em progressão: perda|deficit .. forca|motor .. progressiv*|progred*|piorando,
    fraqueza|paresia .. progressiv*|progred*, perda|piora progressiva .. forca
  dormência contínua: $numb .. continua|constante|persistente|permanente, $numb ... tempo|dia todo|inteiro,
    deficit sensitivo .. continuo|constante|persistente|permanente
  dormência intermitente: $numb .. intermitente*|ocasiona*|esporadic*, $numb ... so|apenas|somente .. noite|noturn*,
    $numb ... vai e volta, $numb ... melhora|alivia|passa .. sacud*|chacoalh*|dia
  dor que não cede: mantem|mantendo|persiste|persistindo|segue|continua|permanece .. dor|sintomas|queixa|travando|luxando|saindo|dormencia|parestesia|ardencia|irritacao,
    dor|sintomas .. persist*|mantid*|continua, apesar|despeito .. $physio|analges*|aine|infiltrac*|tala|palmilha,
    mesmo com|apos .. $physio|analges*|aine|infiltrac*|tala|palmilha
  dor noturna: $pain|lombalgia noturna, predomin*|principalmente|pior|piora .. noite|noturn*|madrugada,
    acorda|desperta* .. noite|madrugada .. dor, dor ... acorda|desperta .. noite|madrugada,
    acorda|desperta* .. dor .. noite|madrugada
  dor sem padrão mecânico: nao mecanic*, sem|nao .. relac* .. atividade|movimento*|esforco*|posicao
  padrão mecânico: $pain|lombalgia|cervicalgia|padrao|ritmo|carater|caracteristica* mecanic*, lombar|cronica mecanic*,
    pior|piora|piorando .. esforco*|movimento*|carga|carregar|caminhar|ortostase|extensao|flexao,
    pior|piora .. ficar pe
  padrão inflamatório: $pain|lombalgia|cervicalgia|artralgia|padrao|ritmo|carater|caracteristica*|lombar|cervical|cronica inflamatori*
  melhora ao se movimentar: melhor*|alivi* com? exercicio*|movimento*|moviment*|atividade|caminh*|mexer
  repouso não alivia: nao|sem melhor*|alivi*|cede*|passa .. repouso, pior|piora com? repouso
  deformidade visível: deformidade*, deformad*, desvio .. dedos|angular, consolid* .. vicios*|desvio|tort*,
    ficou torto|torta, encurtamento
  impotência funcional: nao|sem $cannot .. apoiar|pisar, incapa* .. apoiar|pisar, impotencia funcional
  prejuízo funcional: dificuldade|limitacao .. avd|avds|atividades|tarefas|preensao|pinca|deambular|marcha|escada*,
    nao|mal consegue .. pegar|costurar|apoiar|torcer|usar|lavar, perda .. funcao|preensao|pinca,
    compromet* .. funcao|preensao|pinca|avd|avds
  dependência nas atividades diárias: precisa|necessita|depende .. ajuda|auxilio .. banho|vestir|avd|avds|levantar|andar|calcar,
    dependente .. avd|avds|banho, nao|mal consegue .. banho, cadeira rodas, nao|mal sai .. casa .. dor,
    muita|grande|importante dificuldade .. $daily_task|avd|avds|atividades|deambular
  nexo com o trabalho: relac*|associ*|nexo|ligad*|devido|causad*|decorrente|atribu* .. $job,
    pior|piora|piorando|desencade*|agrava* .. $job|trabalhar|jornada, melhora* .. ferias|folga*,
    origem|causa|doenca|suspeita .. ocupacional|laboral, ler dort, nexo causal|ocupacional
  sem nexo com o trabalho: sem|nao|nega .. relac*|associ*|nexo .. $job, nao trabalha <pause>
  de longa data: cronic*, longa data, ha anos, ha varios|muitos anos|meses
  indolor: indolor*, nao doloros*|doi
  irradiação da dor: irradi*
  de início insidioso: insidios*, gradual*, gradativ*, aos poucos, lenta|lento|lentamente .. progress*,
    evolucao|piora|instalacao lenta
  inespecífico: inespecific*
  conservador: conservador*
  fisioterapia incompleta: abandon*|interromp*|largou|desistiu|faltou|parou .. $physio, $physio .. irregular*|incomplet*,
    nao .. complet*|termin*|conclu*|aderiu .. $physio, so|apenas|somente|poucas .. sessao|sessoes,
    $physio ... abandonou|desistiu|largou
  contado em sessões: sessoes
  sem condição cirúrgica: sem|nao .. condic* .. cirurgi*|operar, cirurgia|artroplastia|protese .. contraindic*|descartad*,
    contraindic*|descartou .. cirurgi*|artroplastia|protese, risco cirurgico .. proibitivo, inoperavel,
    nao .. candidat* .. cirurgi*|artroplastia|protese, nao e? cirurgic*, nao indic* .. cirurgi*
  indicação cirúrgica: indicacao|indicad*|indicou|candidat* .. artroplastia|protese|artroscopia|reconstrucao|meniscectomia
  sem serviço de dor: sem|nao .. servico|ambulatorio|clinica|equipe|referencia .. dor, sem|nao .. fisiatr*,
    servico|ambulatorio|clinica .. dor ... indisponivel|inexistente, ausencia .. servico|ambulatorio .. dor
  sem acesso a ressonância: sem|falta acesso|oferta|disponibilidade|cota|como|possibilidade .. $scan,
    nao temos|dispomos|dispoe|consigo|conseguimos|posso|podemos|oferece|disponibiliza|libera .. $scan,
    nao tenho|tem|ha|temos acesso|como|oferta .. $scan, nao ha|tem|faz .. $scan .. unidade|ubs|aps|rede|municipio|aqui,
    $scan .. indisponivel|indisponiveis, $scan .. nao .. disponivel|disponiveis|ofertad*,
    indisponibilidade|impossibilidade|impossivel .. $scan, sem $scan .. disponivel|unidade|ubs|aps|rede|municipio|aqui
  avaliado na emergência: atendid*|avaliad*|reduzid*|reducao|reducoes|tratad*|manejad*|imobilizad*|engessad*|liberad*|passou|esteve|visto|vista|alta|avaliacao|atendimento .. $urgent_care,
    foi $urgent_care, gesso|tala .. $urgent_care
  já passou por operação: operad*, operou, tenorrafia, osteossintese, pos operatorio|op, fez|realizou|submetid* .. cirurgia|reconstrucao|artroscopia
  consolidado: consolid*, calo osseo, retir*|tirou .. gesso|tala, sequela*
  fisioterapia datada: fez|realizou|terminou|concluiu $physio ha <n>
  sem fisioterapia: nao|nunca fez|faz|realizou|iniciou|comecou|conseguiu|tentou .. $physio, sem $physio
  artrose acromioclavicular: $wear|artropatia acromioclavicular|acromio
  manobra do joelho positiva: lachman|gaveta|pivot|mcmurray|apley anterior|shift? positiv*
  imagem de osteonecrose: compativel|compativeis com? osteonecrose, compativel|compativeis com? necrose
  dedo em gatilho: dedo|polegar|quirodactilo|qd .. gatilho, engatilha*
  manobras do joelho normais: lachman|gaveta|pivot|mcmurray|apley ... normal|normais|ndn,
    lachman|gaveta|pivot|mcmurray|apley .. sem alterac*, testes|manobras .. menisca*|ligamentar* .. negativ*

includes:
  problema no pé: síndrome do túnel do tarso, lesão do coxim plantar
  luxação: luxações repetidas, primeira luxação
  problema no joelho: patela instável
  problema na mão: mão ou punho doloroso
