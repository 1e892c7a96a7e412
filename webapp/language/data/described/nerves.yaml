# The nervous system. docs/language.md describes the format.

condition:
  convulsão febril:
  hemorragia intracraniana:
 
  paralisia facial periférica:
  infecção do sistema nervoso:
  epilepsia conhecida:
  fraqueza bulbar:

finding:
  desvio de rima:
  alteração aguda da fala:
  fraqueza de um lado:
  marcha instável:
  paralisia ocular:
  pior dor da vida:
  rigidez de nuca:
  convulsão:
  estado de mal epiléptico:
  pupilas anormais:
  paralisia ascendente:
  fraqueza nas pernas:
  anestesia em sela:
  sinais piramidais:
  arreflexia:
  perda do controle esfincteriano:

described:
  hemorragia intracraniana: hematoma|hemorragia .. subdural|extradural|epidural|intraparenquim*|intracraniana|subaracn*|cerebral,
    desvio .. linha media
  hidrocefalia: valvula .. cabeca, dvp
  desvio de rima: boca|rosto|face|sorriso .. torto|entort*|caido|desviad*,
    desvio .. rima|comissura|boca|labial, rima .. desviad*, entortou .. boca, assimetria facial,
    paralisia|paresia|queda .. facial|face|rosto|hemiface, canto .. boca .. caido,
    rosto .. paralis*, apagamento .. sulco, labio .. caido|torto, comissura .. desviad*,
    boca .. repux*|puxad*|puxando
  alteração aguda da fala: afasi*, disartri*, disfasi*, nao $cannot falar, parou falar,
    $lost|alteracao fala, enrolando .. lingua|fala, nao $cannot? acha|encontra .. palavras,
    fala .. lentificad*|alterad*|ininteligivel|enrolou|embolou|travad*|travou|mole|confusa|pesada,
    lingua .. pesada|presa|travad*, fala* .. embolado*|enrolado|bebad*,
    nao $cannot .. formar|articular|nomear, enrol*|embol* .. fala, sem $cannot .. falar,
    dislalia subita, deixou falar, ficou mudo, sem|nao $cannot? fala|falar|falando .. direito,
    trocando palavras, $hard falar, fala .. estranha|incompreensivel, ficou .. sem falar,
    nao sai .. palavra|fala, falando errado, fala|palavra|palavras|voz .. nao sai|saem|saia|saiam,
    fala|falando|lingua|voz .. enrolad*|arrastad*|embolad*|pastos*|empastad*
  fraqueza de um lado: hemipare*, hemipleg*, fraqueza|paresia|plegia|paralis* .. $side|braco,
    forca .. diminuid*|reduzid* .. $side,
    lado|braco|hemicorpo .. fraco|paralis*|bobo|mole|caido|esquecido*,
    $arm|perna .. nao obedec*|sem forca, $arm .. caindo|pesado ... fala|boca, monopare*, monopleg*,
    hemihipoest*, hemianest*, $side|$arm .. sem forca|movimento, metade .. corpo|rosto ... $weak,
    $weak .. hemicorpo|dimidio|metade, deficit .. forca .. $side, forca grau 0|1|2|3 .. $side,
    cincinnati .. positiv*|alterad*, perna .. nao obedec*, pendendo|caindo .. lado,
    lado .. adormecid*|dormente|morto|parado,
    msd|mse|braco .. fraco|paralis*|paretic*|plegic*|caido|bobo|mole,
    nao|sem $cannot? mexe*|move* .. lado|braco|perna, dormencia|formigamento .. hemicorpo|dimidio,
    dormencia|formigamento .. metade|lado .. corpo|rosto, arrastando perna|lado,
    deficit focal|motor|neurologico, $lost forca|movimento* .. $side|braco,
    sem forca .. $side|braco, mao|braco|perna .. direita|esquerda .. bob*|mole|mort*|esquecid*,
    $hard .. segurar .. copo|xicara|talher .. mao, lado .. parou|pararam|morreu,
    forca 0|1|2|3|4 .. mse|msd|hemicorpo|dimidio, metade|lado .. corpo .. esquecid*|mort*|parad*
  paralisia facial periférica: bell
  marcha instável: ataxi*, desequilibrio, marcha ebriosa, andando .. bebad*|cambale*|torto,
    cambale*, dismetria, incoordenac*, nistagmo .. vertical|multidirec*, marcha .. instavel|atax*,
    nao $cannot? equilibr*, $lost equilibrio, nao $cannot ficar pe
  diplopia: visao|vendo dupla|duplo|dobrado, enxerga*|ve|vendo .. dobrado|duplo|duplicad*,
    visao .. duplicad*
  paralisia ocular: oftalmoplegia, oftalmopar*, ptose, palpebra .. caida|caiu,
    paralisia .. iii|vi|terceiro|oculomotor, estrabismo .. agudo|subito|novo
  cefaleia: cefale*, $pain ~ $head, cabeca .. explod*|estour*|rachando|latej*
  pior dor da vida: pior ... vida, trovoada, thunderclap, hemorragia subaracn*,
    nunca .. teve|sentiu .. igual|assim|parecid*, cabeca .. explodiu|estourou,
    pior .. ja .. teve|sentiu, hsa, mais forte ... vida, mais forte .. ja sentiu|teve,
    cefaleia|dor explosiv*, como|parece*|tipo|feito .. paulada|martelada|marretada,
    sentiu .. paulada|martelada|estalo .. cabeca|nuca, estouro|explosao|estalo .. cabeca|nuca
  rigidez de nuca: rigidez nuca|nucal, nuca|pescoco .. rigid*|duro|dura, meningismo,
    sinais|irritacao meninge*, fontanela|moleira .. abaulad*|estufad*|tensa,
    nao $cannot? dobra*|flet*|encost* .. pescoco|queixo, resistencia .. flexao .. pescoco|cervical,
    nuca .. travad*, rigidez .. pescoco|cervical, pescoco .. travad*|endurecid*|enrijec*,
    nuca .. endurecid*|enrijec*, queixo ... nao .. peito, abaulamento .. fontanela,
    pescoco|nuca .. nao $cannot? dobra*|flet*
  infecção do sistema nervoso: meningite, meningococ*, encefalite
  convulsão: convuls*, crise epilep*|tonico, tonico clonic*, ataque epilep*,
    crise .. generalizad*|convulsiv*|focal, tcg, tremendo .. corpo todo ... desacord*|inconsciente,
    repuxo* .. corpo, abalos .. membros|corpo|generalizad*|muscular*|clonic*|bracos|pernas,
    espumando boca, debat* .. chao|maca|sala, epileptic* .. debat*,
    tremeu|tremendo|tremia|endureceu .. todo|corpo ... olho|lingua|espum*|bab*,
    mordeu .. lingua ... urin*|olho, vir*|revir* .. olho ... lingua|trem*|duro|espum*,
    duro ... revir* olhos, batendo|debatendo ... espum*|bab*, roxo|duro|caiu ... espumando
  estado de mal epiléptico: convulsionando, estado|status .. epilep*,
    crises .. seguidas|reentrantes|subentrantes, sem|nao recuper* .. consciencia,
    convuls* .. mais .. 5|10|15|20 min*, segunda|terceira|quarta .. convulsao,
    convuls* ... nao para|parou|cede|cessa,
    2|3|4|5|duas|tres|quatro|varias convulsoes .. hoje|seguid*|horas,
    2|3|4|5|duas|tres|quatro|varias crises convuls* .. hoje|seguid*|horas,
    crise* ... nao|sem .. acord*|recobr*|voltou|voltar
  epilepsia conhecida: epilepsia, paciente|e|homem|mulher|anos epileptico
  pupilas anormais: anisocori*, midriase fixa, pupilas desiguais|puntiformes,
    pupila .. dilatad*|maior|midriat*, pupilas .. mioticas|puntiforme*,
    miose .. puntiforme|bilateral, pupila grande, pupila .. miud*|pequen*|alfinete|fechadinh*
  paralisia ascendente: fraqueza|paralisia|paresia ... ascendente|subindo*|subiu, guillain,
    formigamento|dormencia ... subindo*|subiu|ascend* ... fraqueza|forca, paralisia flacida,
    formigamento|dormencia ... subindo*|subiu|ascend* ... cai|quedas|andar
  fraqueza nas pernas: $weak ~ pernas|mmii|inferiores, $lost forca .. pernas|mmii|inferiores,
    pe caido, pernas .. bambas|falhando|falseando|moles,
    pernas .. nao .. obedec*|sustent*|aguent*|mex*, nao $cannot .. mexer|mover|levantar .. pernas,
    sem forca .. pernas|mmii, deficit .. mmii|pernas, forca grau 0|1|2|3 .. mmii|pernas,
    pernas .. sem forca, parapare*, parapleg*, tetrapare*, tetrapleg*, quadripare*,
    parou|deixou andar, nao $cannot mais? andar, nao sente pernas
  anestesia em sela: anestesia|hipoestesia|dormencia|dormente|parestesia|sensibilidade .. sela|perine*|genit*|intimas|perianal|nadegas,
    cauda equina, compressao medular, nao sente .. papel|limpar|perineo,
    dormen*|adormecid* .. virilha|anus|bumbum,
    partes|perineo|genitais .. dormente*|adormecid*|anestesiad*
  sinais piramidais: babinski, clonus, hiperreflexia, nivel sensitivo
  arreflexia: reflexos .. abolid*|ausente, sem reflexos
  perda do controle esfincteriano: incontinencia fecal, $lost controle .. urina|fezes|esfinct*|xixi,
    disfuncao|alteracao esfincter*, $lost urina e fezes, nao $cannot? segura* .. $stool|$urine,
    esfincter .. hipoton*|frouxo|flacid*|atonic*
  incontinência urinária: escap*|perdendo|vazando .. $urine, urinou|urinando|xixi .. roupa|calca
  dor na coluna: lombalgia, lombociatalgia, dorsalgia, ciatic*, $pain .. $back|coluna, cervicalgia,
    $pain .. pescoco|cervical, $pain ... escapulas|omoplatas
  fraqueza bulbar: miasteni*, botulismo, fraqueza .. bulbar|cervical
  perda auditiva: $lost .. audicao|auditiva, parou|deixou .. ouvir|escutar
  parestesia: formig* .. $limb, $limb .. formigando|adormecid*

includes:
  convulsão: convulsão febril
 
  epilepsia: epilepsia conhecida
  parestesia: parestesia perioral
