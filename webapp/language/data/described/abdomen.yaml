# Abdomen, urinary tract and pregnancy. docs/language.md describes the format.

condition:
  doença abdominal aguda:
  hérnia encarcerada:
  complicação obstétrica aguda:
  pielonefrite:
  emergência genital:
  período neonatal:

finding:
  irritação peritoneal:
  parada de gases e fezes:
  distensão abdominal:
  sangramento digestivo:
  sangramento:
  perda de líquido ou trabalho de parto:
  redução de movimentos fetais:
  retenção urinária:
  oligúria:
  dor testicular:
  abdome endurecido:
  possível gravidez:

described:
  gestação: gest <n> s|sem|semanas
  dor abdominal: $pain ~ $belly, abdominalgia, $belly ... doloros*|dolorid*,
    $pain ... fid|fie|hcd|hipocondrio|iliaca, dor abd*, colica .. forte|intensa|barriga
  irritação peritoneal: blumberg, peritonite, peritonismo, $belly .. tabua|rigido|defesa,
    $pain .. descompressao, defesa .. $belly|involuntaria|muscular*|palpacao, abdome|abdomen agudo,
    rovsing, $pain .. soltar|solta|tira* .. mao, nao deixa .. tocar|encostar|palpar .. $belly,
    db .. positiv*|presente, sinal* .. peritonea*, contratura|rigidez .. $belly,
    defesa ... descompress*, pneumoperit*, jobert, $belly .. tenso .. doloros*,
    $belly .. duro|dura .. pedra|pau|madeira, descompressao brusca? dolorosa|positiva|presente,
    murphy positivo|presente, $belly ... nao deixa .. tocar|encostar|palpar
  doença abdominal aguda: apendicite, colecistite, colangite, pancreatite, diverticulite,
    obstrucao|oclusao intestinal, invaginacao, isquemia mesenterica
  parada de gases e fezes: parada|parou .. eliminac*|eliminar|gases|flatos, fecaloide,
    nao|sem $cannot? evacua* ... gases|flatos|pum,
    nao|sem $cannot? evacu*|obr*|coco .. nem .. gases|flatos|pum|peid*, vomit* .. fezes|fecal*,
    parada .. fezes|evacuac*, ruidos|rha .. metalic*|abolid*|ausente*|luta, nao|sem $cannot? peid*,
    nao|sem $cannot? elimina*|solta*|soltar .. gases|flatos|pum
  distensão abdominal: $belly ~ distens*|distendid*, barriga .. inchad*|estufad*
  hérnia encarcerada: hernia ... encarcerad*|estrangulad*|irredutivel, hernia ... nao reduz*|volta,
    caroco|abaulamento|bola ... virilha|umbigo|inguinal ... nao .. reduz*|volta|entra,
    hernia ... nao entra, hernia .. dura|endurecid*|roxa,
    hernia ... presa|travad*|encarcer*|irredut*, hernia ... nao .. $cannot .. reduzir,
    abaulamento|caroco|massa .. inguinal|virilha|umbilical|umbigo ... irredutivel|duro|endurecid* ... vomit*,
    caroco|bola .. virilha|umbigo ... duro|roxo ... doendo|dor|vomit*
  sangramento digestivo: hematemese, melena, enterorragia, hemorragia digestiva,
    vomit* .. sangue|borra|sanguinolent*, geleia morango|framboesa, sangue .. vomito*, borra cafe,
    vomit* ... sangue vivo, evacu* .. sangue .. grande|muito|coagulo*|volum*, golf* .. sangue,
    fezes .. negra*|escuras ... fetid*|cheiro, fezes|coco .. sangue .. muco ... choro|encolh*,
    choro|encolh* ... fezes|coco .. sangue, vomit* escuro|preto,
    botou|botando|pondo|soltando .. sangue .. boca, $stool .. preto|negro|enegrecid*,
    $stool ... piche|borra|graxa, $stool .. geleia
  sangramento: sangramento|sangrando|hemorragia|epistaxe|metrorragia|hematuria|hematoquezia,
    perdendo|perda .. sangue, evacu*|urin* .. sangue, sangue vivo, gengivorragia,
    sangue .. nariz|gengiva*|ouvido, menorragia, jorra*, otorragia,
    sangue .. esguich*|escorrendo|saindo|escuro, urin* coagulos,
    encharc* .. absorvente|fralda|toalha
  perda de líquido ou trabalho de parto: perd* .. liquido, bolsa .. rota|rompeu|estourou,
    amniorrexe, trabalho parto, prolapso cordao, contracoes .. regulares|ritmicas|cada|fortes,
    perd* .. agua .. vagina|baixo, perd* agua|liquido,
    liquido .. escorrendo|vagina*|pernas|esverdead*|meconi*,
    contrac* .. minutos|min|frequentes|dolorosas, rompeu|estourou .. bolsa,
    cordao .. saindo|exterioriz*|vagina, coroando*, dinamica uterina .. presente|positiva, rpmo,
    ruprema, saiu|saindo|desceu|escorre* .. agua|liquido .. pernas|vagina|baixo,
    bebe|nenem .. nascendo|aparecendo|saindo, puxos, liquido .. saindo|descendo|fluindo
  redução de movimentos fetais: bebe|feto|nenem .. nao|parou .. mex*,
    nao|sem sent* .. bebe|movimento*,
    ausencia|reducao|diminuicao|parada .. movimento*|movimentacao|bcf,
    bebe|feto|nenem .. mex* .. menos|pouco,
    nao $cannot? auscult*|ouv*|ach*|encontr* .. bcf|batimento* .. fet*|bebe, sem bcf,
    nao $cannot? sent* .. mexer, mf .. ausente*|diminuid*|reduzid*, bradicardia fetal,
    bcf ausente|inaudive*, bcf nao audive*|detect*|auscult*, bebe|feto|nenem .. quiet*|parado,
    nao $cannot? auscult*|ouv*|ach*|encontr* .. bcf|coracao|coracaozinho,
    nao .. auscult*|ouv*|ach*|encontr* .. foco|batimento* .. sonar|pinard, sem foco .. sonar
  complicação obstétrica aguda: hellp, descolamento .. placenta, hipertonia uterina,
    dpp ... sangramento|hipertonia, utero .. duro|endurecid*|hipertonic*|lenhoso,
    abort* .. infectad*|septic*|curso|incompleto, corioamnionite, endometrite, gravidez tubaria,
    rotura uterina, gravidez|gestacao|prenhez|suspeita|hd .. ectopica, ectopica rota, eclampsia,
    placenta .. nao saiu|dequitou, placenta retida, pariu|parto .. casa|agora|carro|recepcao
  retenção urinária: retencao .. urina, globo vesical, nao|sem $cannot .. urinar|xixi|mijar,
    sem urinar, parou urinar, nao|sem $cannot? faz*|sai .. xixi|urina,
    urina .. presa|trancad*|travad*, trancou .. urina, sem diurese, globo .. palpavel,
    sonda .. obstruid*|entupid*, nao $cannot? mij*, nao urina|urinou .. desde|ha|nada|hoje,
    bexiga .. palpavel|distendida, anuria, urin* ... travou|trancou, bexigoma,
    massa|abaulamento .. suprapubic*, urin*|xixi|mij* ... gotas|gotinhas|pingando ... $pain
  oligúria: oliguri*, diurese .. reduzid*|diminuid*, pouca urina|diurese, pouco xixi,
    fralda* .. seca*, quase nao urin*, reducao|diminuicao|queda .. diurese|urinario, oligoanur*,
    urin*|xixi .. pouco|pouca|pouquinho|pouquissim*, urin*|xixi .. quase nada
  dor no flanco: colica renal|nefretica, $pain .. flanco|rim|rins, colica .. rim|rins,
    punho percussao .. positiv*|dolorosa
  dor testicular: $pain ~ testic*|escrot*|saco, escroto agudo, testic*|escrot* ... $pain,
    testic* ... elevad*|horizontaliz*|retraid*, cremaster* .. ausente|abolid*, orquialgia,
    bolsa .. escrotal|testicular ... $pain, $pain .. ovo|bago|bolas*
  emergência genital: torcao .. testic*|ovari*, priapismo, parafimose, erecao ... horas,
    fratura .. penis|peniana, testic* .. torcid*, torcao .. anexial|cordao, prepucio ... nao volta,
    erecao .. persistente|prolongad*, erecao ... nao baixa|cede|passa,
    prepucio|glande ... estrangul*, prepucio ... preso .. atras|glande, penis .. quebrou|estalou,
    pele|prepucio ... pres* atras*, penis|pinto|pau .. duro|ereto|rigido ... horas|baixa|amolece,
    pele|prepucio .. penis ... nao volta|desce, erecao .. desde
  abdome endurecido: barriga .. dura, $belly .. duro|endurecid*
  puerpério: puerper*, pariu, parto|cesarea|cesariana ha|faz .. dias|semana, pos cesar*,
    ganhou .. bebe|nenem, deu luz, teve .. bebe|nenem .. dias|semana, resguardo,
    dias|semanas .. parto|cesarea|cesariana, loquios, ganhou nene
  possível gravidez: atraso menstrual, menstruacao atrasada*, hcg|bhcg|tig .. positivo,
    teste .. gravidez .. positivo, amenorreia .. semanas, beta .. positivo,
    dum .. 5|6|7|8|9|10 semanas, teste farmacia .. positivo, regra atrasada*, atraso .. menstruacao,
    atraso <n> dias|semanas, atrasada <n>|dois|duas dias|semanas|mes|meses
  período neonatal: recem nascido, rn, neonato

includes:
  hérnia da parede abdominal: hérnia encarcerada
  doença escrotal: dor testicular
