# Eyes. docs/language.md describes the format.

condition:
  lesão ocular aguda:

finding:
  perda de visão:
  visão turva:
  lente de contato:
  fotopsia:
  sinais orbitários:
  sinais de arterite temporal:

described:
  perda de visão: cegueira, cego, nao|sem $cannot? enxerga*, parou|deixou enxergar,
    cortina|sombra .. $sight|$eye, hemianopsia, escureceu .. $eye,
    $sight .. pior|piorou|caiu|sumiu|apagou|escureceu|diminui*|reduzid*, so .. vultos|luz,
    mancha .. preta|escura .. $sight, $sight .. piorando|caindo|sumindo|escurecendo|apagando,
    nao distingue cores, discromatopsia, campo visual .. $lost, conta* dedos, percepcao luminosa,
    bav .. subita|aguda|od|oe, tudo .. preto|escuro .. $eye, nao $cannot .. ver|enxergar,
    cores .. desbotad*|apagad*|lavad*, neuropatia optica, defeito pupilar, dpar,
    $sight .. perdid*|sumid*, cortina .. preta|escura|desc*|caindo|cobr*,
    $sight .. $eye .. escura|preta|apagad*, ficou .. cega, ficou sem ver, enxerga* .. metade|vulto*,
    perda|perdeu|perdendo|diminuic*|diminuiu|reduc*|queda .. visao|visual|vista|acuidade,
    baixa .. visual|acuidade, apagou|sumiu|escureceu .. $sight
  visão turva: $sight ~ turv*|embac*|borrad*, escotoma*, halos, pontos|luzes brilhantes|luminosos,
    estrelinhas, pontinhos|luzinhas|pontos .. brilh*|lumin*|visao, vendo .. estrela*|luz*|pontinhos,
    turvacao, visao|vista|visual ~ embaralh*|nublad*|anuviad*|estranh*|alterac*|alterad*,
    vendo|enxergando .. embac*|borrad*|turv*
  dor ocular: $pain ~ $eye, $eye ... muita|forte dor, $eye .. $red ... $pain
  olho vermelho: $eye ~ $red
  lesão ocular aguda: glaucoma agudo, descolamento retina, celulite orbitaria, hifema, hipopio,
    endoftalmite, perfur*|queimadura|soda|acido|cal|quimic*|sanitaria .. $eye,
    pupila .. media midriase|fixa, ulcera cornea, $eye .. duro|pedra|petreo,
    respingo*|caiu|espirrou ... produto|soda|acido|cal ... $eye,
    corpo estranho .. intraocular|penetr*, trauma* .. ocular|$eye ... $lost|sangue, seidel,
    neurite optica, oclusao .. retina, olho .. estourou|vazou|vazando|furou|furado,
    prego|arame|metal|farpa|fagulha .. entrou|atingiu|perfurou .. $eye,
    cimento|cloro|amonia|bateria .. $eye, midriase .. paralitica|media,
    pupila ... nao .. reag*|fotorreag*, cornea .. ulcerad*|exposta,
    infiltrado|mancha|ponto .. cornea*,
    entrou|atingiu|furou|perfurou .. ferro|metal|arame|prego|vidro|madeira|galho .. olho,
    pupila .. gota|pera|deformad*|rasgad*, iris .. prolaps*|herniad*|saindo, prolapso|hernia iris,
    pedaco|lasca|estilhaco|fragmento|limalha|caco|chumbinho ... entrou|perfurou|furou|cravou .. $eye,
    $eye ... saindo|saiu|vazando .. gel|gelatina|vitreo, globo .. aberto|roto|rompido,
    olho ... vazando|vazou, nivel .. branco|pus .. camara,
    ferro|metal|arame|prego|vidro|madeira|galho|farpa .. dentro olho
  fotopsia: fotopsia*, moscas volantes, relampago*, raios .. luz|$sight, chuva .. pontos|fuligem,
    faiscas .. $sight|$eye, flashes
  sinais orbitários: celulite|$red|$swollen .. volta|redor .. $eye, nao $cannot? abr* .. $eye,
    $pain .. movimentar*|mexer|mover|movimentacao .. $eye, palpebra* .. $swollen ... $red,
    $eye .. $swollen .. fechad*, $eye para fora, proptose .. unilateral|aguda|dolorosa,
    olho saltado|estufado
  sinais de arterite temporal: claudicacao .. mandib*, arterite temporal,
    $pain|cansaco .. mastigar|mastigacao, arteria temporal .. endurecid*|espessad*|doloros*,
    arterite .. gigantes, couro cabeludo .. sensivel|doloros*|pentear
