# What notes of any specialty ask about. docs/language.md describes the format.
general: fator de risco, exame físico

finding:
  sintoma sistêmico: sintomas constitucionais, sinais sistêmicos, manifestações sistêmicas
  prejuízo funcional: comprometimento funcional, impacto funcional, repercussão funcional
  função preservada:
  exame físico: exame clínico, exame neurológico, exame ginecológico, exame especular, exame
    proctológico, exame oftalmológico, exame dermatológico
  trauma: traumatismo

condition:
  fator de risco: FRCV, fatores de risco cardiovascular
  imunocompetência: imunocompetente
  história obstétrica: antecedentes obstétricos, história menstrual, história ginecológica, paridade

qualifier:
  adesão: aderência ao tratamento
  boa adesão: bem aderente, adesão adequada, adesão boa, ótima adesão, adesão regular
  má adesão: baixa adesão, pouca adesão, adesão ruim, adesão irregular, adesão parcial, pouco
    aderente, mal aderente, uso irregular
  fator desencadeante: desencadeante, gatilho, fator precipitante, fator de piora
  início espontâneo:
  ida à emergência: pronto-socorro, pronto atendimento, UPA
  ocupação: profissão, atividade laboral, relação com o trabalho, atividade profissional
  rede de apoio: suporte familiar, suporte social, apoio familiar
  vontade do paciente: manifestação da intenção, declaração de interesse, desejo do paciente
  fotografia:
  teleconsultoria: telediagnóstico, telessaúde

includes:
  adesão: boa adesão, má adesão

words:
  takes: toma tomando tomou usa usando usou uso aplica
  properly: certo certinho direito direitinho corret* regularmente religiosamente
  daily_task: trabalhar dormir fechar abrir andar caminhar ler dirigir estudar vestir pentear escrever cozinhar
    sair subir descer agachar ajoelhar abotoar segurar levantar elevar calcar carregar
  daily_life: trabalho sono atividade* rotina vida escola aula estudo servico avd avds tarefas dia
    dormir trabalhar

described:
  boa adesão: aderente, adere, $takes .. $properly, uso regular, $takes .. todos dias, sem falha*,
    nao esquece .. tomar|remedio|dose*, toma tudo, adesao .. confirmad*|conferid*|verificad*|checad*|boa|adequad*|ok
  má adesão: nao e? aderente|adere, sem adesao, nao|nunca .. $takes .. $properly,
    nao $cannot? uso regular, esquece .. tomar|remedio|dose*|comprimido*|semana,
    $takes .. quando lembra|quer, $takes .. irregular*|incorret*|errado,
    abandon* .. tratamento|remedio, parou|suspendeu .. conta propria,
    adesao .. ruim|baixa|irregular|parcial|duvidosa,
    so|somente|apenas $takes .. quando .. doi|sente|sobe|dor|mal|acha|lembra,
    $takes so|somente|apenas quando .. doi|sente|sobe|dor|mal|acha|lembra
  prejuízo funcional: prejuizo, prejudic*|atrapalh*|interfer*|limit*|afet* .. $daily_life,
    atrapalha, limitante, incapacit*, impede|impossibilit* .. $daily_task|$daily_life,
    afastad*|afastamento .. trabalho|inss|servico|atividade*, nao|mal consegue .. $daily_task,
    nao|mal dorme|trabalha|anda|dirige|caminha, dificuldade .. $daily_task,
    parou|deixou $daily_task, falt* aula|escola|trabalho|servico, dorme mal,
    acorda .. dor|coceira|cocar|cocando|prurido, perde* .. sono|aula, precisa ajuda,
    dependente para, bengala, muleta*, andador, cadeira rodas
  prejuízo na qualidade de vida: vergonha, constrang*, evita sair, nao sai casa,
    afet*|prejudic*|impact*|compromet* .. qualidade vida|autoestima
  função preservada: dorme bem, trabalha* normal*, vida normal, independente .. avd|avds|atividade*,
    atividade* .. normais|preservad*|normalmente, dorme|brinca .. normal*, sono preservado
  início espontâneo: sem motivo, sem causa aparente, comec*|surg*|inici*|vem .. espontane*
  fator desencadeante: desencade*, precipit*, pe .. lotado|fila|calor, muito tempo pe, provocad*, piora com,
    relacao|relacionad* .. estresse|esforco*|aliment*|posic*|postur*|emoc*,
    com|apos|durante|depois|quando .. estresse|emocao|cafe|cafeina|energetico|calor|esforco*|exercicio|nervos*|susto|alcool,
    quando|enquanto .. levant*|deita|deitar|abaix*|urinar|tossir|tosse|evacuar|sobe|subir|caminha|corre
  acuidade visual: av od|oe, av|od|oe .. 20 20|25|30|40|50|60|70|80|100|200|400, conta dedos, snellen
  imunossupressão: imunidade baixa, imunossupr*, imunosupr*
  história obstétrica: g1|g2|g3|g4|g5|g6|g0, nuligesta, nulipara, multipara, primipara, menarca
  ocupação: trabalha, trabalhava, aposentad*, desempregad*, dona casa, pedreir*, servente, motorista,
    caminhoneir*, diarista, faxineir*, costureir*, agricult*, lavrador, professor*, digitador*,
    cozinheir*, pintor, operari*, vendedor*, cabeleireir*, manicure, carpinteir*, marceneir*,
    estudante, vigilante, porteir*, gari, soldador, metalurgic*, bancari*, estoquista, eletricista
  rede de apoio: mora com|sozinho|sozinha|so, cuidador*
  vontade do paciente: deseja, manifesta|manifestou .. desejo|interesse|intencao, tem interesse,
    concorda, pediu|pede .. encaminh*,
    quer .. operar|cirurgia|iniciar|fazer|hormon*|acompanhamento|transicao
