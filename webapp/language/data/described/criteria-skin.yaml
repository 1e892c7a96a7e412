# What criteria ask about the skin. docs/language.md describes the format.

condition:
  acne fulminans: acne fulminante
  acne nodulocística: nódulo-cística, acne nodular, acne cística
  tumor de pele sem diagnóstico:

drug:
  emoliente: cetaphil, cerave, fisiogel, lipikar, epidrat, umiditá, hidratante com ureia, hidratante de ureia
  xampu antisseborreico: xampu, shampoo, piritionato de zinco, sulfeto de selênio

qualifier:
  poucas espinhas:
  trajetos fistulosos:
  cicatrizes:
  lesão assimétrica na forma:
  de limites irregulares:
  com mais de uma cor:
  mudança na lesão:
  sangra ao toque:
  aspecto benigno:
  de aspecto suspeito:
  gigante:
  quadro de nevos atípicos:
  lesão única:
  mais de uma lesão:
  com telangiectasias:
  já retirado:
  periocular:
  mais lesões em pouco tempo:
  falha em placa:
  queda difusa:
  estresse ou dieta restritiva:
  prurido nos contatos:
  contatos sem prurido:
  exames sem alterações:
  unha dolorosa:
  queixa só estética:
  outra doença da unha:
  nódulos em trajeto linfático:

words:
  spot: pinta sinal nevo mancha lesao papula nodulo macula tumoracao tumor ferida verruga

described:
  acne conglobata: conglobat*
  acne fulminans: fulminans
  acne nodulocística: nodulocistic*
  trajetos fistulosos: fistul*, tuneis, interligad*, intercomunic*, comunicam*, comunicantes*, trajetos
  cicatrizes: cicatriz, cicatriciais, queloid*
  lesão assimétrica na forma: assimetri*
  de limites irregulares: borda*|contorno*|margem|margens|limite* .. irregular*|recortad*|chanfrad*|imprecis*|entalhad*|denteado,
    borda*|contorno*|limite* mal definid*|delimitad*
  com mais de uma cor: varias|multiplas|diferentes|duas|tres|2|3|4|varios|diversas|diversos cores|tons|tonalidades,
    cor|cores|coloracao|pigmentacao .. variad*|heterogene*|irregular*|variegad*|diferentes, policrom*, multicolor*,
    bicolor, tricolor, variacao .. cor|cores, preta|preto|negra|enegrecid* ... marrom|castanh*|azul*,
    marrom|castanh*|azul* ... preta|preto|negra|enegrecid*
  mudança na lesão: cresceu, crescendo, escureceu, escurecendo, crescimento, mudou|mudando|mudanca|alteracao|modific* .. cor|forma|formato|tamanho|aspecto|aparencia,
    aumentou|aumentando|aumento .. tamanho|diametro|volume, $spot .. aumentou|aumentando|mudou|mudando, dobrou*
  sangra ao toque: sangra, sangrou, sangrando, sangrante, friavel, sangramento .. facil|toque|trauma*|espontane*|ocasional
  de aspecto suspeito: melanocitica|pigmentada|nevo|pinta|enegrecida .. suspeit*|atipic*, abcde positiv*
  aspecto benigno: benign*, sem .. suspeita|sinais|criterios .. malign*|atipia*|abcde
  gigante: calcao banho
  quadro de nevos atípicos: sindrome|sd .. displasic*|atipic*
  lesão única: unico, unica, sem|nao .. outros|outras nevos|lesoes|manchas|pintas
  mais de uma lesão: varios|varias|multiplos|multiplas|numeros*|diversos|inumer*|dezenas|muitos .. nevos|pintas|cistos|lesoes,
    2|3|4|dois|tres|quatro nevos ... congenit*|nascenca|nascimento
  nevo congênito: nevo*|pinta|mancha|sinal .. congenit*|nascenca|nascimento,
    nevo*|pinta*|mancha*|sinais ... congenit*|nascenca,
    nevo*|pinta*|mancha* ... desde|ao .. nascimento|nasceu, nasceu com .. nevo*|pinta*|mancha*
  lesão perolada: perol*, translucid*
  com telangiectasias: telangiect*, vasos .. arboriform*|finos, vasinhos
  ferida que não cicatriza: nao|nunca cicatriza*|sara|fecha, sem cicatrizar
  tumor de pele sem diagnóstico: tumoracao, lesao|nodulo|papula .. tumoral|vegetante|exofitic*|crateriform*|infiltrad*|ceratotic*|queratotic*
  já retirado: exerese, excis*, retirad*, retirou, tirou, operad*, operou, ressec*, removid*, removeu
  biópsia: biopsiad*, anatomia patologica, anatomo patologico, histologi*, punch, laudo ap,
    ap mostr*|confirm*|revel*|evidenc*|compativel
  periocular: palpebra*, periorbit*, peri ocular*, redor|volta|perto|proxim*|torno|canto|junto .. olho*, cilios, ciliar
  mais lesões em pouco tempo: multiplic*, espalhando|espalharam|disseminando .. rapid*,
    aumento|aumentando|aumentou|aumentaram|progressao .. rapid*, rapid* .. aumento|progressao|dissemin*,
    passaram|passou|foram|eram <n> para .. <n> .. semana*|dias|mes, dobr*|triplic* .. numero|quantidade,
    verruga*|molusco*|lesoes ... <n> para mais? <n> .. semana*|dias|mes|meses,
    verruga*|molusco* ... cada vez mais numeros*|espalhad*
  falha em placa: falha*|area*|placa* .. redond*|arredondad*|circular*|oval*|circunscrit*|lisa|lisas|numular*|alopecic*,
    placa*|area* .. alopecia|calva*|pelada*, placa*|area* sem cabelo*|pelos|fios, areata, pelada, clareira*,
    falha* .. cabelo|couro|barba|cabeca|sobrancelha*,
    area*|placa*|regiao|rodela* .. <n> cm .. sem cabelo*|pelos|fios,
    ponto* exclamacao, peladic*, rodela*|buraco*|moeda .. cabelo|couro|barba
  alopecia: cabelo*|fios .. caindo|cai|caem|caiu|cairam, queda .. cabelo*|fios|capilar, cai|caindo .. cabelo*,
    areata, rarefacao, falha* .. couro|barba
  queda difusa: difusa, difusamente
  estresse ou dieta restritiva: estresse, stress, dieta .. restritiv*|radical|rigorosa, luto, divorcio
  prurido nos contatos: marido|esposa|filho*|filha*|familia*|contat*|contactant*|neto*|casa|irma*|companheir* .. tambem .. coca*|coceira|prurido,
    marido|esposa|filho*|filha*|familiar*|contat*|contactant*|neto*|irma*|companheir* .. mesm* coceira|quadro|sintoma*,
    marido|esposa|filho*|filha*|familiar*|contat*|contactant*|neto*|irma*|companheir* com coceira|prurido
  contatos sem prurido: ninguem .. coca*|coceira|prurido|casa, contat*|contactant*|familia*|conviventes|coabitantes .. sem|nao .. coca*|coceira|prurido|sintoma*|queixa*,
    contat*|contactant*|familiares|conviventes .. assintomatic*, sem|nega .. prurido|coceira|casos .. contat*|contactant*|casa|familia*|domicil*
  exames sem alterações: exames|labs|laboratorio|laboratori*|hemograma|tsh|ferritina|rastreio|cortisol|potassio ... normais|normal|nl,
    exames|labs|laboratorio|laboratori* ... sem alterac*
  unha dolorosa: $pain|desconforto|incomod* .. unha*|calcar|calcado*|sapato*|caminhar|andar|pisar|halux,
    unha*|halux|onicomicose ... $pain|desconforto
  queixa só estética: estetic*
  outra doença da unha: melanoniquia, psoriase|liquen|melanoma|tumor .. ungue*|subungue*,
    faixa|listra|linha .. escura|preta|pigmentad*|enegrecid*, nao .. parece|seja|ser .. fungo|micose|fungic*
  emoliente: hidratacao diaria|cutanea|intensa|regular|continua|frequente
  escamas prateadas: escama*|descam* .. pratead*
  celulite infecciosa: celulite
  dermatofitose: tinha corpo|pe|pes|couro|crural|inguinal, tinha corporis|cruris|pedis|capitis,
    tinha interdigital|corporal,
    micologico|koh .. dermatofit*|hifas, trichophyton, microsporum
  nódulos em trajeto linfático: rosario, linfocutane*, trajeto|cordao .. linfatic*, enfileirad*, esporotricoid*
  micose: micologico .. positivo, cultura .. fungo* .. positiva
  poucas espinhas: duas|2|tres|3 espinha*, poucas|raras espinhas,
    espinha* .. ocasiona*|esporadic*|isolad*

includes:
  acne: acne fulminans, acne nodulocística

unit:
  mancha escura: mm 0.5..300, cm *10

# With "%", a label follows its value: "8% do corpo".
label:
  superfície corporal acometida: "%corpo, %superficie, %sc, %sct, %asc, %pele, %bsa"

cid:
  acne fulminans: L70.8
  acne nodulocística: L70.0
