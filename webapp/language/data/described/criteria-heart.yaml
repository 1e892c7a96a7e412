# What criteria ask about the heart, the aorta, the lungs and the kidneys.
# docs/language.md describes the format.

condition:
  evento cardiovascular: evento cerebrovascular, evento vascular, evento cardio e/ou cerebrovascular,
    evento cardiovascular ou cerebrovascular
  coronariopatia conhecida:

finding:
  pausa sinusal: pausa no holter
  perda do fôlego aos pequenos esforços:

exam:
  crescimento anual da aorta:
  queda anual da TFG:

qualifier:
  valvopatia leve:
  valvopatia moderada ou grave:
  em pontada:
  óbito por dissecção:
  sem relação com esforço:
  aumento de tamanho:
  em até um ano:
  de causa não cardíaca:
  isquemia no traçado:
  risco cardiovascular alto ou intermediário:
  risco cardiovascular baixo:
  estratificação pendente:
  já estratificado:
  ainda sem investigação:
  por descompensação cardíaca:
  por outra doença:
  pródromos:
  ao volante:
  causa neurológica afastada:
  holter sem alterações:
  eletrocardiograma sem alterações:
  radiografia de tórax sem alterações:
  prova de isquemia negativa:
  prova de isquemia duvidosa:
  baixa resposta ventricular:
  incompleto:
  vigília:
  durante o sono:
  em sítio torácico:
  em sítio abdominal:
  sacular no arco:
  restrição diastólica:
  de início recente:
  cardiopatia nova:
  motorista profissional ou operador de máquinas:
  nos dois rins:
  técnica conferida:
  componente sólido:
  espiculado:
  confirmado em novo exame:
  urocultura negativa:
  fala entrecortada:
  asma fora de controle:
  ciclo de corticoide:
  fora de crise:

words:
  leak: estenose insuficiencia insuf regurgitacao refluxo valvopatia valvulopatia eao iao im imi dlao
  valve: mitral aortica aortico ao tricuspide pulmonar valvar mi
  marked: moderad* mod grave sever* importante* acentuad* critica
  slight: leve discret* minim* fisiologic* trivial
  unremarkable: normal nl nle inocente
  ecg: ecg eletrocardiograma eletro ekg

described:
  coronariopatia conhecida: coronariopat*,
    dac|ico|isquemica|coronariana .. conhecid*|estabelecid*|cronic*|previa|multiarterial|triarterial|biarterial|uniarterial|obstrutiva|diagnosticad*|confirmad*|documentad*|desde,
    portador*|diagnostico .. dac|ico|isquemica|coronariana,
    cate|cateterismo|angiotc|angiotomografia|cineangio* ... lesao|obstrucao|oclusao|multiarterial|triarterial
  de causa não cardíaca: costocondr*, osteocondr*, tietze, musculoesquelet*, musculo esquelet*,
    osteomuscular, dor muscular, parede toracica, reprodu* .. palpac*|digitopress*,
    dor|doi|dolorosa|piora .. palpacao|digitopressao ... toracic*|torax|costocondral|esterno|costal|peitoral,
    origem|causa|etiologia .. muscular|digestiv*|gastric*|ansios*|emocional
  dor atípica: reproduz*
  óbito por dissecção: morreu|faleceu|falecid*|obito|morte|teve|operad* .. dissec*
  em pontada: pontada*, fisgada*, agulhada*
  sem relação com esforço: sem|nao|nega|negou relac* .. esforc*|exercic*|atividade*|caminh*,
    nao tem relac* .. esforc*|exercic*|atividade*|caminh*, nao piora|aparece|surge|vem|ocorre .. esforc*|exercic*|caminh*,
    independe* .. esforc*
  em até um ano: cresc*|aument* .. mm|cm|milimetros 1|ultimo? ano,
    cresc*|aument* .. mm|cm|milimetros ultimos? 6|7|8|9|10|11|12|seis|doze meses
  aos esforços: esforco*, subida*, morro*, rampa, quarteir*, quadras*, carregar*
  em aperto: $pain|desconforto|queimacao .. retroestern*|subestern*, aperto|peso|pressao .. esterno
  alívio com repouso: melhor*|alivi*|cede*|passa|cessa*|some|desaparece .. parando|nitrato|isordil|sublingual|repousar,
    melhor*|alivi*|cede*|passa|cessa*|some|desaparece ... depois|quando|apos .. para|descansa|senta|interrompe,
    para e melhora|passa|alivia, melhor*|alivi*|cede*|passa|cessa*|some|desaparece ... minuto*|min .. repouso|parar|descans*|parad*
  isquemia no traçado: $ecg ... isquemia|isquemic*, alterac* isquemic*, inversao|invertid*|negativa .. onda? t,
    onda|ondas t .. invertid*|negativ*, ondas|onda q .. patologic*|inferior|anterior|parede, $ecg ... infra,
    $ecg ... t negativa*|invertida*, t negativa*|invertida* .. simetrica*
  prova de isquemia positiva: ergometr*|te|esteira|cintilo*|ecoestresse ... positiv*,
    teste esforco ... positiv*, eco estresse|stress ... positiv*, resposta .. isquemica,
    ergometr*|te|esteira|ecoestresse ... sugestiv*|compativel|indicativ*|criterios .. isquemia,
    ergometr*|esteira ... infra|infradesn*|isquemico, teste esforco ... infra|infradesn*,
    isquemia .. esforco|estresse|reversivel|induzida, hipoperfusao|hipocaptacao|defeito .. transitori*|reversivel
  prova de isquemia duvidosa: ergometr*|te|esteira|cintilo* ... alterad*|inconclusiv*|duvidos*
  prova de isquemia negativa: ergometr*|te|esteira|cintilo*|ecoestresse ... negativ*,
    ergometr*|te|esteira|cintilo*|ecoestresse .. $unremarkable, teste esforco ... negativ*|normal,
    ergometr*|te|esteira|cintilo*|ecoestresse ... sem .. isquemi*, negativ* .. isquemia
  risco cardiovascular alto ou intermediário: alto|elevado|intermediario|moderado risco .. cardiovascular|cv,
    alto|elevado|intermediario|moderado rcv, risco cardiovascular|cv|global .. alto|elevado|intermediario|moderado,
    rcv|framingham|erg .. alto|elevado|intermediario|moderado
  risco cardiovascular baixo: baixo risco .. cardiovascular|cv, baixo rcv,
    risco cardiovascular|cv .. baixo, rcv|framingham .. baixo
  estratificação pendente: estratificar*, para|necessita|precisa|solicito|peco|falta|aguarda*|pendente|necessidade .. estratific*,
    sem|nao|nunca|nem .. estratific*, sem|nao|nunca|nem fez|realizou|feito|realizado? cate|cateterismo,
    estratific* .. pendente|ambulatorial
  já estratificado: ja estratificad*, ja foi estratificad*, estratific* .. feita|realizada|completa|concluida
  ainda sem investigação: sem investigacao, nunca|nao .. investig*, nunca|nao fez|realizou .. ergometr*|teste|exame*
  por descompensação cardíaca: descomp*, por|devido|causa .. ic|icc|icfer|icfep, por|devido|com|causa .. eap|congest*|anasarca|hipervolemia,
    por|devido|causa .. insuficiencia cardiaca, edema agudo, agua pulmao, ic|icc perfil,
    intern* ic|icc, intern* insuficiencia cardiaca, intern* .. coracao
  por outra doença: intern*|hospitaliz* ... por|devido|para .. pneumonia|pnm|pac|bcp|fratura|cirurgia|itu|infeccao|dengue|covid*|dpoc|erisipela|colecist*|avc|queda|sepse|pielo*|hernio*|apendic*|celulite,
    descomp* diabet*|dm|dm2|dpoc|glicemic*|asma, diabet*|dm|dm2|dpoc|asma descomp*,
    intern*|hospitaliz* ... para operar, intern*|hospitaliz* .. eletiv*,
    intern*|hospitaliz* ... por|devido|para .. vesicula|hernia|catarata|prostata|parto|acidente|calculo|diarreia
  internação: internac*, reintern*, ih, uti, alta hospitalar, enfermaria*,
    ficou|esteve|permaneceu .. hospital|hr*|hub|hbdf, resumo|sumario alta, admissao hospitalar
  perda do fôlego aos pequenos esforços: dispneia|cansaco|cansa|falta|fadiga|canseira|dispneic* ... pequenos|minimos|menores esforc*|esf,
    dispneia|cansaco|cansa|ar|canseira .. banho|vestir*|pentear|comodo*|falar
  prótese valvar: tvao, tvmi, tvm
  ao volante: dirigindo*
  pródromos: prodrom*, precedid*, antecedid*, antes .. sentiu|teve|sentia|apresentou|ficou|sente|calor|tontura|nausea*|sudorese,
    sentiu|teve .. antes
  sem pródromos: sem nenhum|qualquer .. aviso|sintoma* .. antes|previo*, sem sintoma* .. previo*|premonit*|antes,
    nao sentiu|percebeu|teve nada .. antes, tipo liga desliga, tipo desliga, sem perceber
  causa neurológica afastada: neuro|neurolog* ... descart*|afast*|exclu*|liberou|alta,
    descart*|afast*|exclu* .. neurolog*|epilepsia|neuro, eeg|eletroencefalo* ... $unremarkable,
    eeg|eletroencefalo* ... sem alterac*, avaliacao|investigacao neurolog* .. $unremarkable|negativ*
  morte súbita: morreu|faleceu|falecid*|obito|morte|morreram|faleceram .. subit*|repente|repentin*|dormindo,
    morreu|faleceu|falecid* ... mal subito, caiu morto|morta, morreu|faleceu ... nada <pause>,
    morreu|faleceu|falecid* ... subitamente|repentinamente
  holter sem alterações: holter ... $unremarkable, holter ... sem .. alterac*|arritmi*|achado*|evento*|correlac*|anormal*,
    holter ... nao .. mostr*|registr*|flagr*|captou|evidenc*|pegou, holter ... inconclusiv*
  eletrocardiograma sem alterações: $ecg ... $unremarkable, $ecg ... sem .. alterac*|anormal*
  radiografia de tórax sem alterações: rx|raio|radiografia ... $unremarkable,
    rx|raio|radiografia ... sem .. alterac*
  ritmo sinusal: sinusal, $ecg .. rs|bs, rs|bs <n>
  taquicardia supraventricular: taqui* supra*
  valva aórtica: vao .. calcific*|tricusp*|bicusp*|trivalv*|espessad*
  valva mitral: vmi
  baixa resposta ventricular: baixa resposta, resposta ventricular .. baixa|lenta, fa .. lenta|bradicardica,
    fabrv, brv
  incompleto: incomplet*
  bloqueio atrioventricular de segundo grau: bav|atrioventricular|av 2|segundo grau,
    bav|atrioventricular|av 2 .. grau, bav 2 1
  bloqueio atrioventricular de primeiro grau: bav|atrioventricular|av 1|i|primeiro .. grau
  bloqueio atrioventricular total: bav|atrioventricular|av 3|terceiro .. grau, bav completo
  bloqueio divisional anterossuperior: hemibloqueio|divisional|fascicular .. anterior|antero*
  bloqueio divisional posteroinferior: hemibloqueio|divisional|fascicular .. posterior|postero*
  vigília: acordad*, diurn*, durante dia
  durante o sono: sono, dormindo, noturn*, madrugada
  valvopatia moderada ou grave: $leak $valve? grau? $marked, $leak $valve .. grau $marked,
    $leak valvar|valva $valve $marked, $marked $leak $valve, $leak $valve calcific*|degenerativa|reumatica|funcional|senil $marked,
    valva|valvula $valve .. $leak|abertura .. $marked, dupla lesao ... $marked, lesao $valve $marked
  valvopatia leve: $leak $valve? grau? $slight, $leak $valve .. grau $slight,
    $leak valvar|valva $valve $slight, $slight $leak $valve, $leak $valve calcific*|degenerativa|reumatica|funcional|senil $slight
  sopro sistólico: sopro .. sistolic*|ejetiv*|holossist*|protossist*|telessist*
  sopro diastólico: sopro .. diastolic*|protodiast*|holodiast*|mesodiast*|aspirativ*
  gradiente médio: grad medio
  sopro contínuo: sopro .. maquinaria
  valva aórtica bicúspide: bicuspide, bivalvular, bivalvulad*
  aneurisma de aorta: aneurisma .. aort*|ascendente|raiz|arco|ao
  em sítio torácico: aort*|aneurisma*|dilatacao|ectasia|ao .. toracic*|ascendente|descendente|arco|raiz|crossa|asc,
    raiz|arco|crossa .. aort*, seios valsalva, asc <n>
  em sítio abdominal: aort*|aneurisma* .. abdominal|infrarrenal, aaa
  sacular no arco: sacular* ... arco|crossa, arco|crossa ... sacular*
  restrição diastólica: restricao .. enchimento, sinais restricao, repercussao hemodinamica
  hipertensão secundária: causa|causas|etiologia|origem secundari*, suspeita|investigar|investigacao secundaria
  pressão não controlada: pa|pressao|has|hipertens*|pressoric* .. descontrol*|descompensad*|refratari*,
    pa|pressao|has|hipertens* .. mal controlad*, pa|pressao|has|hipertens* .. fora|acima .. meta,
    pa|pressao|has|hipertens* .. sem|nao controle|controlad*, sem controle .. pressoric*|pa|pressao,
    pa|pressao|pressoric* .. segue|continua|mantem|persiste*|sempre .. alta|elevad*
  de início recente: recem .. diagnost*|descobert*, primeira vez, primeiro episodio|registro, descobert*,
    achad* .. ecg|rotina, diagnostico .. recente|novo, nova|novo <pause>, nao .. tinha|havia|constava .. antes|anterior*,
    sem diagnostico previo, nunca vist*|documentad*|registrad*
  cardiopatia nova: nova|novo .. fa|fibrilacao|arritmia|flutter|infarto|iam|bre,
    fa|fibrilacao|atrial|arritmia|flutter|bre .. nova|novo|recente|inedit*
  motorista profissional ou operador de máquinas: motorista*, caminhoneir*, taxista, motoboy, uber,
    operador*|opera .. maquina*|empilhadeira|guindaste|trator, tratorista
  sonolência diurna: sonolen*|sono|cochil* .. dia|diurn*|dirig*|volante|trabalho, dorm* .. volante|dirigindo
  pausas respiratórias: pausa*|parada* .. respira*, para|parar respirar, apneia* .. presenciad*|testemunhad*|observad*
  doença renal policística: doenca policistica
  rim único: tirou|retirou|perdeu|doou um|o rim, so|apenas tem? um rim, nasceu so|apenas com um|o rim,
    nasceu com um so rim
  nos dois rins: bilatera*, ambos|dois rins
  técnica conferida: tecnica .. conferid*|corret*|adequad*|revis*|checad*|verificad*|boa|ok,
    conferi*|revis*|chequei|verifiquei|boa .. tecnica
  componente sólido: solid*
  espiculado: espicul*
  confirmado em novo exame: confirm* .. nov*|repet*|segund*, dois|duas|2|tres|3 exames|amostras|coletas|eas|ocasioes|dosagens,
    repeti* ... confirm*|manteve|igual
  urocultura negativa: urocultura*|uroc .. negativ*|neg|esteril, urocultura* .. sem crescimento
  fala entrecortada: fala|frases .. entrecort*|incomplet*, nao complet* .. frase*
  asma fora de controle: asma .. descontrol*, asma .. mal|parcialmente controlad*, asma .. nao|sem control*,
    sintomas .. diari*|noturn*, resgate|salbutamol|bombinha .. diari*, resgate|salbutamol|bombinha .. todo|todos dia*
  ciclo de corticoide: ciclo*|curso* .. $steroid
  fora de crise: fora exacerbac*|agudizac*, sem exacerbac*|crise

includes:
  evento cardiovascular: síndrome coronariana aguda, acidente vascular cerebral,
    ataque isquêmico transitório
  cardiopatia isquêmica: coronariopatia conhecida

unit:
  pausa sinusal: segundos 1..30, ms *0.001
  sinais de isquemia: "% 1..70"
  prova de isquemia positiva: "% 1..70"
  aneurisma: cm 0.2..15, mm? *0.1
  crescimento anual da aorta: mm -10..20
  aumento de tamanho: mm 1..40, cm *10
  queda anual da TFG: mL/min -200..200

label:
  pausa sinusal: pausa, pausas
  sopro sistólico: ss
  aorta: asc
  gradiente médio: grad, gm
  área valvar: area, ava, avm
  aumento de tamanho: cresceu, crescimento
