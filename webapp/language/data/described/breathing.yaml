# Breathing and the airway. docs/language.md describes the format.

condition:
  crise de broncoespasmo:

finding:
  esforço respiratório:
  cianose:
  estridor:
  dor pleurítica:
  murmúrio abolido:
  edema de via aérea:
  sialorreia ou trismo:
  dor de garganta:
  compressão de veia cava:
  respiração ruidosa:

described:
  dispneia: dispne*, sem ar|folego, $hard .. respirar|respiratoria, cansaco .. respirar, ofegante,
    taquipne*, taquidispne*, desconforto respiratorio, respiracao .. rapida|curta|dificil|acelerada,
    respirando .. rapido|mal|dificuldade, cansa* .. falar, puxando .. ar, ar nao .. entra|vem,
    arfando, respira* .. mal|rapid*, cansaco|cansad* .. deit*, falta folego, falta .. ar,
    ar .. falta*, afogad* .. seco, respira* .. dificuldade|ofeg*|esforco|forcad*|cansad*,
    buscando ar, fome ar, cansaco .. subit*|repente, abafad* .. ar, nao $cannot .. puxar .. ar,
    dificil respirar, peito fechado, sufocad*, sufocando*, respira* .. ligeir*
  esforço respiratório: irpa, esforco|sofrimento respiratorio, tiragem, batimento .. asa|aletas,
    nao $cannot .. respirar, torax silencioso, gemencia, gemente,
    retrac* .. costal|intercost*|subcost*|furcula, costelas .. afund*,
    nao $cannot .. deitar nem .. falar, posicao tripe, afundando .. costela*, cansa* para falar,
    so .. respira* .. sentad*, nao $cannot .. falar ... ar, musc* acessori*,
    retracao|retracoes .. intercost*|furcula|esternal|subdiafrag*, furcula .. afund*,
    falando|fala .. palavra* .. soltas|isoladas|palavra,
    nao $cannot .. completar|terminar .. frase*, lutando .. respirar|ar,
    fadiga|exaustao|falencia respiratoria, bradipne*, respira* .. muito .. devagar|lent*,
    desconforto respiratorio .. importante*|grave|intenso|moderado, mal $cannot .. falar|respirar,
    barriga .. afund* .. respir*, dispneia .. fala|falar,
    so .. palavras .. soltas|isoladas|curtas|vez, so .. $cannot .. falar .. palavras,
    cansad*|ofegante ... falando pouco, cansad*|ofegante ... mal fala, respiracao .. paradoxal,
    fala|frases|falando entrecortad*, fala picad*, insuf* resp* aguda, mal completa* frase,
    nao $cannot? completa*|termina*|falar .. frase,
    respira* 4|5|6|7|8|quatro|cinco|seis|sete|oito vezes? minuto
  cianose: cianotic*, labio|boca .. roxo|roxa|roxos|arroxead*|azul*,
    ficou|ficando roxo|roxa|roxinh*,
    labios|boca|lingua|rosto|unhas .. cianotic*|azulad*|roxas|roxinh*, arroxeou, roxeando,
    ficou azul, paciente|todo|ele|ela roxo, aqui|chegou roxo, roxinh*
  estridor: cornagem, corpo estranho .. via|garganta, epiglotite,
    engasgou ... tosse|tossir|roxo|ar|respir*, ovace,
    aspirou|aspiracao .. corpo|objeto|amendoim|milho|feijao,
    tosse .. ladrante|cachorro ... repouso|tiragem, obstrucao .. via* aerea*, estridul*,
    ruido|barulho|guincho|apito .. inspir*|puxar
  sibilância: chiadeira, broncoespas*, piado
  crise de broncoespasmo: crise .. asma*|bronquite|dpoc, exacerba* .. asma|dpoc
  dor pleurítica: pleuritic*, ventilatorio dependente, $pain .. respirar|inspirar|inspiracao,
    $pain ... piora .. respira*|inspira*, $pain .. ventilatori*
  hemoptise: toss*|escarr*|cuspindo .. sangue, hemoptoic*, escarro|catarro|expectoracao .. sangu*,
    sangue .. toss*|escarro
  murmúrio abolido: murmurio|mv .. abolid*|ausente, desvio traqueia ... hipertimpan*,
    traqueia .. desviad*, sem murmurio|mv, nao $cannot? entra* ar .. lado|direita|esquerda,
    hemitorax .. silencio*|mudo, torax|hemitorax .. hipertimpan*
  edema de via aérea: angioedema ... voz .. mud*|abafad*|rouca, $swollen|angioedema ~ $throat,
    garganta .. fechando|fechada|fechou|apertando, fechamento|aperto .. garganta|glote,
    bolo garganta ... $swollen, lingua .. grossa|enorme|aumentad*|cabe,
    angioedema ... $hard engolir, angioedema .. $throat,
    garganta .. trancad*|trancando|fechar|fecha|travando|estreit*,
    sensacao .. sufoc*|fechamento .. garganta, lingua .. protrus*|crescendo|cresceu*|dobro,
    goela .. fech*, $swollen ... e lingua, edema .. assoalho, assoalho .. elevad*|endurecid*,
    ludwig, garganta .. apertad*, lingua .. levantad*|elevad*
  sialorreia ou trismo: sialorreia, babando*, trismo, voz abafada, nao $cannot? engolir .. saliva,
    voz .. batata, nao $cannot? engole .. saliva, uvula .. desviad*, desvio .. uvula,
    abscesso .. periamigdal*|peritonsil*|retrofaring*|cervical, nao $cannot? abrir|abre boca,
    nao engole|desce .. nada|saliva, nem saliva, cuspindo|cospe|cuspir saliva,
    abaul* .. palato|pilar, so|mal abre .. boca
  disfonia: voz .. mudou|sumindo|diferente|falhando|mudando, voz fina|abafada
  dor de garganta: $pain ~ garganta, odinofagia, amigdalite, faringite, faringoamigdal*,
    garganta inflamada, garganta .. ardendo|ruim|placas|vermelha|pus,
    placas|pus .. amigdala*|garganta, tonsilite, $pain .. engolir
  massa cervical: massa|tumor*|nodulo|caroco|hematoma|abaulamento .. cervical|pescoco,
    pescoco .. $swollen, $swollen .. pescoco|cervical|submandib*,
    tireoide .. crescendo|cresceu*|enorme|volumos*,
    $swollen .. embaixo|debaixo|sob .. queixo|mandibula
  compressão de veia cava: veia cava superior, circulacao colateral .. torax|toracica,
    pletora facial, edema .. pelerine|esclavina, pemberton positivo|presente,
    rosto|face .. pescoco .. $swollen ... veias
  respiração ruidosa: engasgad*, respiracao .. ruidosa|barulhenta,
    respira* ... barulho|ruido|guincho, engasgou ... nao desce|engole
