# How an illness and its treatment went, which criteria of every specialty turn on.
# docs/language.md describes the format.

qualifier:
  resposta ao tratamento:
  seguimento com especialista:
  certeza do diagnóstico:
  sem melhora:
  melhora parcial:
  boa resposta:
  nunca tratado:
  tratamento otimizado:
  dose adequada:
  intolerância ao tratamento:
  tratamento indisponível:
  sem condições de tratar na unidade:
  exame indisponível:
  moderado:
  grave:
  extenso:
  de pequena extensão:
  prejuízo funcional grave:
  em episódios repetidos:
  crise:
  piora dos sintomas:
  quadro inalterado:
  sem acompanhamento:
  em acompanhamento especializado:
  causa não identificada:
  outras causas afastadas:
  dúvida diagnóstica:
  diagnóstico seguro:
  achado incidental:
  indicação cirúrgica:
  parente de primeiro grau:
  parente distante:
  crescimento rápido:
  sem complicações:
  não se repetiu:
  tamanho da lesão:
  surgimento recente:

words:
  better: melhor* respost* respond* resoluc* resolv* regress* regred* remiss* alivi* efeito sucesso
    adiant* funcion* surtiu cedeu cedem ceder sumiu sumiram somem sumir clareamento cura curou
  specialist: cardio cardiolog* dermato dermatolog* endocrino endocrinolog* onco oncolog* nefro
    nefrolog* pneumo pneumolog* especialista especializad* ambulatorio
  follow_up: acompanh* seguimento segue seguindo retorn* revisao revisoes
  treating: tratamento terapia terapeutica medicamento medicacao esquema manejo conduta
  a_test: eco ecocardio* ecott bnp probnp tomografia tc exame exames investigac* investigar

described:
  sem melhora: sem|nao|nada|nenhum|nenhuma|nunca|ausencia $better,
    sem|nao|nada|nunca qualquer|nenhuma|nenhum|houve|teve|tem|apresent*|obteve|obtive|boa|grande|notou|vi|fez|fizeram|deu|tendo|sinal|sinais $better,
    sem|nao|nenhum obter|obteve|teve|houve|deu|dando? resultado* <pause>, sem resultado satisfatorio,
    nao deu|teve|obteve resultado, refratari*, refrater*, irresponsiv*, insucesso,
    falha .. $treating, falhou*|falharam*, resistente .. $treating|topico*|corticoide*,
    resposta .. insatisfatori*|insuficiente|inadequad*|ruim|pobre|minima|nula,
    pouca|pouquissima|minima|ma|pobre resposta, pouquissima|minima|pouca melhora, quase nada melhor*,
    continua*|segue*|permanece*|mantem|persiste*|seguem .. igual|iguais|mesmo|mesma|inalterad*|ativa|ativas|ativo|piorando,
    continua*|segue|seguem|permanece*|mantem|mantendo|persiste*|persistindo .. lesoes|lesao|placas|prurido|coceira|cocando|verruga*|manchas,
    lesoes|lesao|placas|prurido|coceira|verruga*|manchas|quadro|sintomas|unha|unhas .. persist*|continuam|permanecem|mantid*|inalterad*|iguais,
    persistencia .. lesoes|quadro|sintomas|prurido, so piora|piorou|aument*, na mesma <pause>,
    apesar|despeito .. $treating, mesmo com|apos|usando .. $treating,
    nao|sem .. controle|controla|controlou .. lesoes|quadro|sintomas|prurido|coceira|doenca,
    sem controle <pause>, nao controlad*, nao saiu|sairam|caiu|cairam|secou|secaram|limpou <pause>,
    sem mudanca|modificacao|alteracao .. lesoes|placas, nada mudou, nao mudou nada, e nada <pause>, persistem* <pause>,
    nao controla|controlou|controlam|segura|seca|limpa|sai|saem|some|passa <pause>,
    continuam|seguem|permanecem|continua la|ali|ai <pause>,
    continua*|segue*|ficou|esta|estao .. mesmo jeito,
    ainda estao la|ali|presentes,
    nao fez|fizeram diferenca, sem nenhuma? diferenca
  melhora parcial: melhora|resposta|alivio|controle|regressao .. parcial|discret*|leve|pequen*|incomplet*|temporari*|transitori*,
    discreta|leve|pequena|alguma melhora, melhor* parcialmente|pouco
  boa resposta: boa|otima|excelente|completa resposta|melhora|evolucao,
    melhora|resposta|resolucao|regressao .. complet*|total|importante|significativ*|expressiv*|satisfatori*,
    melhorou|melhoraram|melhorando .. muito|bastante|bem, respond* bem, lesoes|placas|pele .. remissao, sumiram*, regrediram*, sarou*, sararam*,
    desapareceram*, clarearam*, lesoes|placas|quadro|pele .. controlad*|limpa|resolvid*|regred*,
    melhorou|resolveu|sumiu|cedeu com, bom controle, bem controlad*, controlad* com,
    passou|resolveu|sumiu|cedeu|melhorou|desapareceu totalmente|completamente,
    resolvid*|desapareceu com, ficou bom|boa|otimo|otima com
  nunca tratado: nunca|nao|nem fez|realizou|recebeu|iniciou|tentou|usou .. tratamento|nada,
    nunca|nao foi? tratou <pause>, nunca tratou, ainda nao tratou, nao tratou ainda, nenhum tratamento, virgem tratamento,
    sem tratamento previo|anterior|ate|algum|ainda|especifico, sem tratamento <pause>,
    nao tratad* <pause>, ainda sem tratamento, nunca usou|passou .. nenhum|nenhuma|nada|pomada|creme|remedio
  tratamento otimizado: $treating .. otimizad*|maxim*|pleno|adequad*|complet*, otimizad*, tco, tmo,
    terapia quadrupla|tripla, quatro|4 pilares, dose|doses .. alvo|maxima*|plena*
  dose adequada: dose|doses .. adequad*|ajustad*|corret*|otimizad*|plena*,
    apos|apesar|mesmo .. ajuste|aumento|aumentar|ajustar .. dose, ja aument*|ajust* .. dose, ja ajustad*
  intolerância ao tratamento: nao tolera*|tolerou, intoleran*, contraindic*, contra indica*,
    suspens*|suspend*|retirad* ... hipotensao|bradicardia|broncoespasmo|cefaleia|tosse|hipercalemia|angioedema
  tratamento indisponível: nao temos|dispomos|dispoe|ha|tem .. crioterapia|nitrogenio|cauterio|eletrocauterio|material|insumo*,
    em falta .. farmacia|rede|unidade|ubs, falta .. farmacia|rede|insumo*|material,
    $treating|crioterapia|nitrogenio .. indisponivel|indisponiveis, nao disponivel .. rede|unidade|ubs|sus|farmacia,
    sem condic*|dinheiro .. comprar|custear|arcar|financeir*, nao consegue|pode comprar|custear|pagar
  sem condições de tratar na unidade: sem|falta condicoes|condicao|recursos|estrutura|meios .. tratamento|prover|manejo|manejar,
    nao temos|ha|tenho|dispomos|dispoe condicoes|condicao|recursos|estrutura|meios|como .. tratamento|prover|manejo|manejar,
    impossibilidade .. tratamento .. unidade|ubs|aps
  exame indisponível: sem|falta acesso|vaga|previsao|oferta|disponibilidade|cota .. $a_test,
    nao temos|dispomos|dispoe|consigo|conseguimos|consegui|conseguiu|oferece|disponibiliza .. $a_test,
    nao tenho|tem|ha|temos acesso|como|vaga|previsao|oferta .. $a_test, nao ha|tem .. $a_test ... unidade|ubs|aps|rede|municipio|aqui,
    $a_test ... indisponivel|indisponiveis, $a_test ... nao .. disponivel|disponiveis|ofertad*,
    $a_test ... sem previsao|vaga|acesso, indisponibilidade|impossibilidade|impossivel .. $a_test,
    sem|nao .. como|condicoes|recursos|possivel .. complet*|prossegu*|conclu*|fechar|investigar,
    sem $a_test .. disponivel|unidade|ubs|aps|rede|municipio|aqui
  moderado: moderad*
  grave: sever*, gravissim*, acentuad*, importante*, critica*
  extenso: extensamente*, disseminad*, generalizad*, corpo todo|inteiro, todo corpo, quase todo|toda .. corpo|pele,
    grande parte|area|areas|extensao, metade corpo, varias|multiplas|diversas areas|partes|regioes,
    tronco ... membros|mmss|mmii|bracos|pernas, quatro|4 membros, espalhad* .. corpo|tronco
  de pequena extensão: restrit*, limitad* .. maos|dobras|fossas|cotovelos|face|pes, area|areas pequen*,
    pequena* area*, poucas lesoes|placas, lesao|placa unica, pouco extens*,
    so|apenas|somente fossas|dobras|cotovelos|maos|face|pes|flexuras|punhos|virilha*
  prejuízo funcional grave: prejuizo|limitacao|impacto|comprometimento .. grave|importante|sever*|acentuad*|intens*|significativ*,
    grave|importante|grande|serio|severo prejuizo|limitacao, incapacit*,
    afastad*|afastamento|afastou .. trabalho|inss|servico|atividade*|escola|emprego|funcao,
    nao|mal consegue .. $daily_task|usar|pegar|pisar, nao dorme|trabalha|dormia <pause>,
    nao dorme .. coceira|prurido|cocar|noite|dias, impede|impedindo|impossibilit* .. $daily_task|$daily_life,
    parou|deixou|largou|perdeu|abandonou .. trabalhar|estudar|emprego|escola|trabalho,
    sem conseguir|poder $daily_task,
    noites .. claro, noites sem dormir, sem trabalhar|dormir
  em episódios repetidos: recorren*, repeticao, repetid*, frequente*, episodios*, crises*, diari*, semanal*,
    quase todo|todos dia|dias, vez|vezes|x .. semana|mes, varias vezes, vai e volta, intermitente*,
    paroxis*, toda semana, as vezes
  crise: crises*, surto*, recidiva*, recaida*, recorrencias*, exacerbac*, agudizac*, reagudiza*,
    reativac*, episodios*, voltou*, voltaram*, recidivou
  piora dos sintomas: piora|piorou|piorando|progressao|agravamento|agravou .. sintoma*|dispneia|cansaco|falta|classe|cf|nyha|funcional|clinic*|quadro|edema|tolerancia,
    dispneia|cansaco|sintoma*|fadiga|canseira|ar ... piorou|piorando|piora|progressiv*|progred*|aumentou|aumentando,
    passou|comecou .. cansar|dispneia|cansaco|falta, cada vez mais cansad*, mais cansad*|dispneic*,
    vem piorando, cf|nyha|classe .. i|ii|1|2 .. para .. ii|iii|iv|2|3|4,
    era|antes|vinha .. cf|nyha|classe i|1 ... cf|nyha|classe 2|3|iv|4,
    era|antes|vinha .. cf|nyha|classe 2 ... cf|nyha|classe 3|iv|4, antes .. assintomatic*,
    cansa*|canseira|dispneia|ofegante .. cada vez mais|pior|maior,
    cansando mais, cada vez mais ofegante|dispneic*|limitad*,
    cansa*|dispneia .. esforcos .. menores
  quadro inalterado: sem piora|progressao|mudanca|modificacao, nao piorou|mudou, compensad*,
    estavel, estaveis, inalterad*, mesmo padrao,
    sem qualquer|nenhuma piora|mudanca|modificacao, nenhuma piora|mudanca
  sem acompanhamento: sem $follow_up, sem nenhum|qualquer $follow_up, perdeu|perda|abandonou|abandono|interrompeu|largou|parou|deixou .. $follow_up,
    nao|nunca faz|fez|tem|teve|mantem|realiza|esta? $follow_up, nao|nunca vai|foi|passa|passou|voltou*|consulta|consultou|ve|viu .. $specialist,
    nunca mais .. voltou*|retornou|consultou|passou|foi, sem $specialist, fora $follow_up,
    nao tem $specialist, sem consulta* .. $specialist, anos sem .. $specialist|consulta*
  em acompanhamento especializado: $follow_up .. $specialist, ja tem $specialist,
    $follow_up regular*|semestral|anual
  causa não identificada: sem causa|etiologia|motivo|explicacao|diagnostico, idiopatic*,
    sem fator|fatores .. desencade*|causa*|identific*|precipit*, nenhum|nenhuma causa|fator,
    nao achei|encontrei|identifiquei|encontrad*|identificad*|encontrou|identificou .. causa|fator*|motivo|nada,
    causa|etiologia .. desconhecid*|indeterminad*|indefinid*, causa|etiologia nao .. identific*|encontr*|esclarec*|defin*,
    investigacao ... negativ*|normal|inconclusiv*, inconclusiv*, investigacao ... sem achados|alterac*
  outras causas afastadas: descart*|afast*|exclu* .. causa|causas|etiologia*,
    causa|causas|etiologia* ... descartad*|afastad*|excluid*
  dúvida diagnóstica: duvida, incert*, nao tenho certeza, sem certeza, nao sei se
  diagnóstico seguro: sem duvida*, nao tenho|ha|resta duvida*, vasovagal .. tipic*|classic*|clar*,
    tipic*|classic* .. vasovagal|vagal
  achado incidental: incidental*, acaso, achado .. exame|ocasional|casual|imagem, achado* <pause>,
    fortuit*, check up, checkup
  indicação cirúrgica: indicacao|indicad*|indicou|indicaram|recomend*|sugerid*|sugeriu|necessidade|precisa|candidat* .. cirurgi*|troca|tavi|valvoplastia|valvuloplastia|plastia|correcao|operar|intervenc*,
    cirurgia|troca|tavi|valvoplastia|valvuloplastia|correcao .. indicad*|recomendad*
  parente de primeiro grau: mae, pai, irmao, irma, irmaos, irmas, filho, filha, genitor*,
    primeiro|1 .. grau
  parente distante: avo, avos, bisavo, tio, tia, tios, tias, primo, prima, primos, sobrinh*,
    parente* .. distante*|segundo, vizinh*, sogro, sogra, cunhad*, genro, nora, padrasto, madrasta
  crescimento rápido: cresc*|aument*|progress*|evoluc*|espalh*|multiplic* .. rapid*|acelerad*|depressa,
    rapid* .. cresc*|aument*|progress*, dobrou*|triplicou*|duplicou*|dobraram*|triplicaram*
  sem complicações: sem|nega complicac*, nenhuma complicacao, sem|nega lesao|lesoes orgao*, sem loa
  não se repetiu: nao teve|sentiu|apresentou mais, nao repetiu|recorreu, nao voltou .. ter|sentir,
    sem recorrencia*|novos episodios?, episodio unico, unico episodio, unica vez
  surgimento recente: surg*|aparec*|abri*|notou|percebeu ... semana*|dias,
    semana*|dias .. surg*|aparec*|abri*|notou|percebeu
  prejuízo na qualidade de vida: deixou|parou|evita|evitando .. sair|fotos|foto|escola|faculdade|amigos|espelho|festas,
    isola*, bullying, autoestima, auto estima, sofrimento, envergonhad*, trancou, chora* .. aparencia|pele|rosto,
    impacto|prejuizo .. social|psicossocial|emocional|psicologic*, muito incomodad*|abalad*|triste,
    falt* .. faculdade|curso|aula*|escola, nao quer .. sair|escola, qualidade vida .. ruim|prejudicad*|comprometid*|afetad*
  boa adesão: conferi*|chequei|checad*|verifiquei .. cartela*|adesao|receita*|retirada*|comprimidos,
    nao falha|esquece|pula, conforme prescri*|orientad*, segue tudo, uso corret*|adequado|diario,
    corretamente*, certinho*, direitinho*, assidu*, adesao .. avaliad*|otima|total|garantid*,
    nega|sem esquecimento*|falha*, contagem .. comprimidos, supervisionad*, confirm* .. adesao, retira .. farmacia, regularmente*

# Of two kinds that share a word, the one that starts with "não" or "sem" hides the other.
includes:
  resposta ao tratamento: sem melhora, boa resposta, melhora parcial
  seguimento com especialista: sem acompanhamento, em acompanhamento especializado
  certeza do diagnóstico: diagnóstico seguro, dúvida diagnóstica

idioms: nao sei|sabe|soube ... $takes

# For a size that stands far from what it measures.
unit:
  tamanho da lesão: cm 0.1..30, mm *0.1

label:
  tamanho da lesão: cm, mm
