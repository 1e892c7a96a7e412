# Lists of words for the tokeniser, in lower case without accents.

# The vocabulary's phrases neither need these nor mind them.
ignored: a o as os ao aos um uma uns umas de da do das dos em na no nas nos num numa pelo pela pelos
  pelas seu sua seus suas se me lhe regiao esta ta

# One of these may stand between two words of a phrase.
loose: com para por muito muita bem mais ja meio bastante ficou todo toda ficando quase to tou
  estou tava tao

# No phrase reaches across these: "pulsos presentes, reflexo ausente" lacks no pulse.
barriers: presentes normais preservados simetricos integra

# With the ignored ones, the words that state nothing by themselves.
function: e ou com para por que ele ela eles elas eu meu minha este esse essa isso isto deste desta
  desse dessa neste nesta nesse nessa mas como ja ha foi era sao ser sendo estao estava tem ter teve
  tinha tambem mais quando qual quais onde ate entre sobre desde ainda so paciente pacientes

# Abbreviations that are also these words count only in capitals, and not in a run of capitals.
everyday: acho ar cia dai ira lama tab tb trab

# Their stems would be those of other words: "fez", "veio", "levo", "faço", "mede".
unstemmed: fezes veia leve face fome sede medo colo pele casa nove coma coxa mole pano pico seio
  olho mesa sopa rima

# These open a line, and so are found glued to the word before when line breaks are lost.
openers: sem nega refere usa nao ja

# A line that ends with one of these goes on in the next.
joining: de da do das dos em na no com para por sem ou que ha ao aos

# A full stop after these ends no sentence.
titles: dr dra sr sra prof profa
abbreviated: aprox insuf hist freq temp sat ex med meds ref obs dir esq hip sd sind
  enc ant alt amb cx tto dx hx pcte pac pct comp cp cps exam vol hosp resp card

shorthand:
  nao: naum
  para: pra pro pras pros
  que: q
  porque: pq
  quando: qdo qndo qd
  muito: mt mto mta
  hoje: hj
  agora: agr
  ontem: ontm
  desde: dsd dsde
  depois: dps
  tambem: tbm
  paciente: pcte pct pac pacte pte
  voce: vc
  queixa: qx qxs

# These stand for a word before a slash ("s/ febre"), and some also alone before another word.
slashed: {sem: s, com: c, para: p, nao: n}
lone: {sem: s, com: c, nao: n}

# Words that take the key of another.
same:
  acido: ac
  cancer: neoplasia neoplasias tumor tumores
  doenca: afeccao afeccoes disturbio disturbios patologia patologias problema problemas transtorno
    transtornos
  dor: doi doem doendo dolorido dolorida
  nodulo: caroco carocos carocinho
  pe: pes
  tratamento: tratar trato trata tratou tratado tratada tratando tto trat
  uso: usar usa usam usou usado usada usando utilizar utiliza utilizado utilizada
  iniciar: comecar comeco comeca comecou introduzir introducao
  medicamento: remedio remedios farmaco farmacos medicacao medicacoes
  medida: medir meco medicao medicoes aferir afericao afericoes
  repetir: repito
  meta: alvo
  fotografia: foto fotos
  "2": ii
  "3": iii

# Stems that a clinical term shares with everyday words: "conjuntiva" and "conjunto".
shared_stems: agulh alerg cintil conjunt convers corpor desloc digital dissoc espinh fragil identific
  infect intern linfocit eosinofil neutrofil nervos prevent traumat satur medic palpit resson tricicl
  memor

# Units, each with its spellings. A spelling's parts are tokens, with no spaces between.
units:
  mg: mg mgs miligrama miligramas
  mcg: mcg ug μg µg micrograma microgramas
  g: g gr grama gramas
  UI: ui u unidade unidades
  mL: ml
  comprimidos: cp cps cpr comp comps comprimido comprimidos capsula capsulas caps
  gotas: gota gotas gt gts
  jatos: jato jatos puff puffs
  mcg/kg: mcg/kg ug/kg µg/kg μg/kg
  mg/kg: mg/kg
  UI/kg: ui/kg u/kg
  "%": "% porcento"
  kg: kg kgs quilo quilos kilo kilos
  m: m metro metros
  cm: cm centimetro centimetros
  mm: mm milimetro milimetros
  cm²: cm2 cm²
  cm³: cm3 cm³ cc
  kg/m²: kg/m2 kg/m²
  mmHg: mmhg
  bpm: bpm batimentos bat
  irpm: irpm ipm rpm mrpm irm incursoes respiracoes
  °C: °c ºc ° º graus
  ms: ms mseg
  segundos: seg segs segundos
  mg/dL: mg/dl mg%
  mg/L: mg/l
  mg/g: mg/g
  mg/24h: mg/24h
  g/24h: g/24h
  g/dL: g/dl g%
  g/L: g/l
  mcg/dL: mcg/dl ug/dl µg/dl μg/dl
  ng/dL: ng/dl
  ng/mL: ng/ml mcg/l ug/l µg/l
  ng/L: ng/l
  pg/mL: pg/ml
  mEq/L: meq/l meq
  mmol/L: mmol/l mmol
  µmol/L: umol/l µmol/l μmol/l
  mmol/mol: mmol/mol
  mUI/L: mui/l mu/l uui/ml µui/ml μui/ml mcui/ml uu/ml
  mUI/mL: mui/ml
  U/L: u/l ui/l
  UI/mL: ui/ml u/ml
  mL/min: ml/min
  /mm³: /mm3 /mm³ /ul /µl /μl
  dioptrias: dioptria dioptrias
  mm/h: mm/h mm/hora
  mg/mmol: mg/mmol
  nmol/L: nmol/l
  pmol/L: pmol/l
  fL: fl
  pg: pg
  dB: db decibeis
  maços-ano: macosano macosanos macos/ano anosmaco anos/maco

# The units of a dose, and of those the ones that count doses.
dose_units: mg mcg g UI mcg/kg mg/kg UI/kg
portions: comprimidos gotas jatos mL

periods:
  minutos: min mins minuto minutos
  horas: h hs hr hrs hora horas
  dias: d dia dias noites
  semanas: s sem sems semana semanas
  meses: m mes meses
  anos: a aa ano anos

# Amounts of time that are not numbers.
vague: {"0.5": meia meio, "3": poucos poucas, "4": alguns algumas, "7": varios varias, "10": muitos muitas}

months:
  "1": jan janeiro
  "2": fev fevereiro
  "3": mar marco
  "4": abr abril
  "5": mai maio
  "6": jun junho
  "7": jul julho
  "8": ago agosto
  "9": set setembro
  "10": out outubro
  "11": nov novembro
  "12": dez dezembro

romans: {"1": i, "2": ii, "3": iii, "4": iv, "5": v, "6": vi}

# They may stand between an exam or a drug and its value.
links: e foi era eh veio deu com para por que quase ate entre acima abaixo maior menor igual cerca torno
  hoje agora ontem atual atualmente ultimo ultima novo nova recente anterior aqui momento casa ubs posto
  unidade triagem chegada consultorio so apenas sempre media medio valor nivel resultado dose total
  serico serica capilar axilar venosa jejum casual corrigido corrigida estimada calculado calculada
  aferida medida coletado coletada colhido colhida repetido repetida confirmado confirmada mantida
  mantem segue permanece continua persiste persistente ficou estava caiu subiu baixou passou chegou
  aumentou aumentei reduzi subo reduzo marca marcou mostra mostrou acusou alta alto baixa baixo elevado
  elevada repouso regular irregular sentado sentada deitado deitada ar ambiente aa o2 aprox classe grau
  estagio categoria correto correta certo certa errado errada verdade medindo mede msd mse vo sc
  minima maxima min max

# Units of time that are also words or letters.
ambiguous_periods: a s sem m d h
# After these, "4s" is not four weeks.
in_seconds: pausa pausas
times: x vez vezes xd xdia xn

# What the word before an amount of time makes of it. Hedges may stand between the two.
leads:
  since: ha faz fazem desde ultimo ultima ultimos ultimas evolucao a
  has: tem
  for: por durante x
  aged: aos
  every: cada
  weeks: ig gestante gravida gestacao
hedges: "de cerca mais menos uns umas quase aprox aproximadamente pelo ~ ± +- +/- + - > < :"

comparators:
  ">": "> acima maior mais superior"
  ">=": ">= ≥"
  "<": "< abaixo menor menos inferior"
  "<=": "<= ≤"

# Words for a time of day, each of which is one dose.
times_of_day: manha cedo almoco tarde jantar noite deitar dormir jejum dia d n diario diaria
# A word that ends so says how the patient is, and goes on no list after "sem".
adjective_endings: ndo ado ada ido ida ico ica oso osa uso usa nto nta nte ril ivo iva inho inha oxo oxa
  ou eu iu
negators: nao sem nem ausente ausentes ausencia nunca nenhum
