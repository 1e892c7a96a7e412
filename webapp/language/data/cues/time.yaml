# Times told without a number, in days before the message.

no_time: hoje|momento refere|relata|nega|mantem, no momento refere|relata|nega|mantem,
    no? momento|hoje com queixa|queixas,
    vem|veio|consulta|retorna|comparece|atendido|atendida hoje, hoje em dia, ate hoje, cafe da
  manha
now:
  words: desde que acordou|levantou, ao acordar hoje,
    desde a noite,
    comecou|iniciou|desde|notou|percebeu no|o|de|pela|na almoco|jantar|cafe|manha|madrugada,
    em horas|minutos,
    aqui em|no frente|posto,
    desde as <n>, ha <n> ',
    hoje, agora, agorinha, no|neste|nesse momento, nesta|nessa|esta|essa
    manha|madrugada|noite|tarde, ha pouco, ainda pouco, acabou|acaba de, desde cedo, desde a|de
    manha|madrugada, desde o almoco, aqui na|no, na recepcao|triagem|maca, na sala de
    espera|observacao, na minha frente, em curso, deu entrada, em observacao, amanheceu, ultima
    noite|madrugada, ha horas|minutos
  days: 0
yesterday:
  words: de ontem para hoje,
    ontem, noite passada
  days: 1
two_days_ago:
  words: anteontem, antes de ontem
  days: 2
this_week:
  words: segunda|terca|quarta|quinta|sexta feira,
    na|no|entre sexta|sabado|domingo|natal|reveillon|virada,
    nesta|nessa|esta|essa|ultima semana, desde
    segunda|terca|quarta|quinta|sexta|sabado|domingo, fim|final de semana, ha dias
  days: 5
nth_day:
  words: <n> º|o|° dia|po|dpo
  days: 5
  weak: true
last_week:
  words: semana passada
  days: 9
weeks_ago:
  words: ha semanas, mes passado|anterior, ultimo mes
  days: 30
months_ago:
  words: ha meses, ultimos meses, ha tempos, ha muito tempo, ultimo ano, neste|nesse|este|esse ano
  days: 90
years_ago:
  words: ha anos, ano passado|anterior, longa data, desde a?
    infancia|adolescencia|crianca|jovem|sempre, na infancia|adolescencia|juventude
  days: 365
sudden:
  words: acordou .. com|sem, do nada,
    acordou sem,
    subit*, de repente, repentin*, abrupt*, logo apos|depois, chega|chegou com, acordou com
  days: 0.1
  weak: true
lately:
  words: recente, recem
  days: 10
  weak: true
habitual:
  words: semanais, mensais,
    cronic*, recorrente, recorrentes, de repeticao, as vezes, de vez em quando, ocasiona*,
    esporadic*, eventua*, habitua*, costuma, frequentes, episodic*, basal, intermitente,
    intermitentes, sempre teve|tem|foi|sentiu|sente|que
  days: 90
  weak: true
no_onset: morte subita, insulina basal
