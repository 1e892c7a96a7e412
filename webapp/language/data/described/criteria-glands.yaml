# What criteria ask about the glands and metabolism. docs/language.md describes the format.

finding:
  nódulo sólido: imagem sólida, formação sólida, lesão sólida
  alteração do campo visual:

procedure:
  dieta: dietoterapia, plano alimentar

exam:
  paratormônio: PTHI, IPTH
  circunferência abdominal fetal: CA fetal

qualifier:
  anterior à gestação:
  glicemias na meta:
  percentil de 75 ou mais:
  de difícil controle:
  fundo de olho sem retinopatia proliferativa:
  pés sem lesões:
  sem contraindicação cirúrgica:
  pedido de avaliação cirúrgica do diabetes:
  sólido-cístico na composição:
  cístico puro:
  alto risco de malignidade:
  linfonodo cervical aumentado:
  endurecido ou fixo:
  citologia de neoplasia:
  citologia benigna:
  compressão cervical:
  TSH na faixa normal:
  interferentes avaliados:
  de causa endócrina:
  de causa secundária:
  de causa primária:
  perda óssea em tratamento:
  massa óssea mantida:
  fratura nova:
  glicemia sem alteração:
  busca mudança corporal:
  não quer mudança corporal:

words:
  sugar: glicemia* capilar* hgt hgts dextro* perfil medidas afericoes controle* valores
  growth: nodulo* lesao massa tumor* formacao imagem adenoma* incidentaloma expansiv*
  body_change: hormon* testosterona estrog* estradiol transicao cirurgia* mastectomia mamoplastia
    redesignacao masculiniz* feminiliz* feminiz* bloqueador* corpo corporal corporais

described:
  anterior à gestação: pre gestacional, pregestacional, overt, diabet*|dm .. previ*|preexist*,
    antes .. gestacao|gravidez|engravidar, previ*|anterior .. gestacao|gravidez, ja .. diabetic*
  glicemia fora da meta: $sugar ... acima|fora .. meta*|alvo*, $sugar .. alterad*|elevad*|altas|altos,
    sem|nao .. controle glicemico, descontrole glicemico, mau controle, nao atingiu|atinge|alcanc* .. meta*,
    %|cento|metade|maioria .. acima|fora .. meta*
  glicemias na meta: $sugar ... dentro .. meta*|alvo*, $sugar|todas meta*, bom controle glicemico,
    perfil glicemico .. normal|adequado|bom, controlad* .. dieta
  de difícil controle: dificil controle|manejo, refratari*, incapacitante, nao controlad*, sem controle|alivio
  fundo de olho sem retinopatia proliferativa: fundo olho ... normal|normais|ok, fundoscopia|retinografia|fo .. normal|ok,
    fundo olho .. sem alterac*, nao proliferativa, rdnp
  pés sem lesões: pe|pes .. ok|normal|integr*, pes normais, pes .. sem .. lesoes|lesao|alterac*|ulcera*|ferida*,
    monofilamento .. normal|preservad*
  pé diabético: ulcera|ferida .. pe|plantar|halux|pododactil*|calcan*|antepe, amput* .. dedo*|pododactil*|halux|pe|transmetat*,
    mal perfurante
  sem contraindicação cirúrgica: sem|nega|nenhuma contraindic*, nao ha|tem|apresenta contraindic*, sem contra indica*
  pedido de avaliação cirúrgica do diabetes: avali*|interesse|quer|deseja|candidat*|indicac*|criterios|encaminh*|pensando ... metabolica|bariatrica
  sólido-cístico na composição: solido cistic*, misto, mista, componente|area|areas|degeneracao cistic*,
    cistico solid*, predominantemente cistic*
  cístico puro: anecoic*, cisto .. simples|coloide, puramente cistic*
  alto risco de malignidade: irradiacao|radioterapia|radiacao .. cervical|pescoco|infancia|cabeca,
    alto risco .. malign*|cancer, men 2, nem 2, captacao ... pet
  linfonodo cervical aumentado: linfonodo*|ganglio*|ingua* ... aumentad*|suspeit*|atipic*|endurecid*,
    linfonodomegalia*|adenomegalia*|linfadenopatia*|adenopatia*|linfadenomegalia*
  endurecido ou fixo: endurecid*, petre*, duro*, consistencia dura, aderid*, fixo, fixad*, imovel
  citologia de neoplasia: paaf|puncao|citolog* ... carcinoma|neoplasia|malign*|papilifer*
  citologia benigna: paaf|puncao|citolog* ... benign*|coloide
  compressão cervical: compressiv*, compressao, aperto|pressao|sufoc*|bolo .. pescoco|garganta|cervical,
    desvi* .. traque*, dificuldade .. engolir|deglut*, engasg*, entala*, enrosc*, pescoco|garganta .. apert*|sufoc*
  bócio multinodular: bocio .. nodulos*, multiplos|varios|inumeros nodulos ... tireoid*|lobos, tireoide|bocio|papo ... multiplos|varios nodulos
  TSH na faixa normal: tsh normal|nl|normais, tsh e .. normais, funcao tireoid* .. normal, eutireoid*
  TSH suprimido: tsh .. suprimid*|indetectavel|supresso
  hipotireoidismo central: causa|origem|etiologia central|hipofisaria, hipotireoidismo .. central|secundario
  interferentes avaliados: interferente*, interac*, absorcao, disabsor*, absortiv*, celiaca, pylori,
    sem|nao|nega .. ibp|omeprazol|antiacido*, longe|separad* .. outr*|calcio|ferro|omeprazol
  de causa endócrina: obesidade secundaria, causa|origem|etiologia .. endocrin*|hormonal
  de causa secundária: osteoporose .. secundaria|induzida, causa|causas secundari*, secundaria .. corticoide*|uso
  de causa primária: osteoporose .. primaria|idiopatica|senil
  perda óssea em tratamento: piora|piorou|queda|perda|reducao|diminuicao|caiu|diminuiu .. densitometri*|dmo|massa|densidade|score,
    dmo|densitometria|score|densidade ... piorou|piora|caiu|queda|perda, acima|maior|superior .. variacao minima*|minimamente,
    perda|queda|reducao .. <n> % .. femur|coluna|colo|lombar, perdeu|perdendo massa ossea
  massa óssea mantida: dmo|densitometria|score|densidade ... estavel|melhor*|ganho,
    ganho|melhora .. massa|dmo|densitometri*|densidade
  fratura nova: nova|novas fratura*, fratur* ... durante|vigencia|apesar|mesmo .. tratamento|uso|alendronato
  adenoma de hipófise: $growth .. hipofis*|selar|sela|pituitar*|intrasselar|adenohipof*, hipofise|sela ... $growth
  tumor adrenal: $growth .. adrenal|suprarrenal|adrenais, $growth .. supra renal, adrenal|suprarrenal ... $growth
  carcinoma adrenal: carcinoma|ca|maligna|maligno .. adrenal|suprarrenal|adrenocortical
  alteração do campo visual: hemianops*, quadrantanops*, campo* visua*|visao .. alterad*|reduzid*|perda|defeito|restri*,
    $lost|alteracao|defeito .. campo* visua*|visao, $lost .. visao .. lateral|periferica|lados, campimetria ... alterad*|defeito
  glicemia sem alteração: glicemia*|glicose|glicada .. normal|normais|nl
  busca mudança corporal: quer|deseja|busca*|pede|pediu|solicita|interesse|gostaria|pretende|procura|desejo|intencao|vontade ... $body_change,
    iniciar|comecar|fazer|continuar|manter|acompanhar .. hormon*|testosterona|transicao,
    hormon*|testosterona .. conta propria, protese mamaria
  não quer mudança corporal: nao quer|deseja|pretende|busca .. $body_change, sem|nega desejo|interesse|intencao .. $body_change,
    nao tem desejo|interesse|intencao .. $body_change
  incongruência de gênero: designad*|atribuid* .. nascer|nascimento, vive como homem|mulher,
    identifica* como homem|mulher|masculin*|feminin*, identidade .. masculina|feminina
  insulina basal: insulinoterapia|insulina plena|intensiva, esquema intensivo .. insulina
  insulina prandial: insulinoterapia|insulina plena|intensiva, esquema intensivo .. insulina
  insulina regular: nph e|<pause> regular|r, nph ... reg,
    e|com|<pause> regular antes|refeic*|pre*|cafe|almoco,
    nph ... r <n>, nph ... regular <n>, r <n> ... nph
  câncer de tireoide: ca papilifer*|folicular|medular
  percentil de 75 ou mais: p75|p76|p77|p78|p79|p80|p81|p82|p83|p84|p85|p86|p87,
    p88|p89|p90|p91|p92|p93|p94|p95|p96|p97|p98|p99
  sensor de glicose: monitor*|sensor .. continu* .. glic*, monitorizacao continua
  análogo de insulina: analogos, analogo .. longa|rapid*|lenta|ultra*|basal|acao
  poliúria: urina|urinando|diurese .. 4|5|6|7|8|9|10|quatro|cinco|seis|sete|oito|nove|dez litros|l,
    urina|urinando .. demais, grande* volume* .. urina
  polidipsia: acorda* ... beber agua, sede .. intensa|insaciavel|constante,
    bebe|bebendo|toma|ingere .. 5|6|7|8|9|10|cinco|seis|sete|oito|nove|dez litros|l .. agua
  redução da libido: perdeu|perda|caiu|diminuiu|queda .. libido, perdeu|perda|diminuiu .. desejo|interesse sexual

includes:
  nódulo: nódulo sólido, nódulo sólido-cístico

# The sign is part of the label, so that "T 36" stays a temperature.
label:
  T-score: t-, t–, t−

unit:
  nódulo sólido: cm 0.1..15, mm *0.1
  nódulo sólido-cístico: cm 0.1..15, mm *0.1
  espongiforme: cm 0.1..15, mm *0.1
  carcinoma adrenal: cm 0.2..30, mm *0.1
  circunferência abdominal fetal: 0..100
