# Hormones, metabolism and blood. docs/language.md describes the format.

condition:
  crise hiperglicêmica:
  crise endócrina:
  emergência hematológica:
  hipoparatireoidismo:
  hipopituitarismo:

finding:
  cetose:
  respiração ou hálito de acidose:
  glicemia acima do limite do aparelho:
  tetania:
  parestesia perioral:
  câimbra:
  onda T apiculada:
  urina escura como café:
  glicemia abaixo do limite do aparelho:
  diálise perdida:

described:
  cetose: cetonemia, cetona*, acetona .. urina, ceto .. positiv*|cruzes
  respiração ou hálito de acidose: halito .. cetonic*|fruta*|maca|adocicad*|acetona,
    halito ... cetonic*|fruta*|maca|adocicad*|acetona|doce, cheiro .. acetona|fruta*|maca,
    hiperpneia, kusmaul, kussmal, halito .. acetonic*|cetotic*|esmalte,
    respira* ... rapid* .. profund*|fund*, bafo .. acetona|fruta*|doce|maca, acidotic*,
    hiperventil* ... glicemia|hgt|dextro, respiracao|respirando|resp .. profund*|funda|ampla*,
    acidose metabolica
  crise hiperglicêmica: cetoacidose, hiperosmolar, ehh, ceto acidose,
    coma diabetico|hiperglicemic*|hipoglicemic*, hhs, acidose latica|lactica,
    cad .. leve|moderada|grave|diabetica, suspeita|hd|provavel|quadro cad
  glicemia acima do limite do aparelho: hgt|dextro|glicemia|glicosimetro|aparelho .. hi|high,
    hgt|dextro|destro|glicemia|glicosimetro|aparelho|gc ... hi|high,
    hgt|dextro|glicemia|glicosimetro|aparelho .. nao .. le|leu|mede|mediu|marca*|registr*,
    hgt|dextro|glicemia|glicosimetro .. acima .. limite|leitura, deu|marcou|marcando hi
  hiperglicemia: glicemia|glicose|acucar .. alto|altissim*
  polidipsia: com|muita|mta sede, beb* .. muita agua, beb* agua .. todo|toda|hora, polis, polidips*
  hipoglicemia: glicemia|glicose|acucar .. baixo, hipo grave|severa,
    glicose|glicemia|acucar .. despencou, neuroglicopeni*, hipo <n>
  crise endócrina: crise|tempestade tireotoxica|tireoidiana|adrenal|addisoniana|hipercalcemica,
    apoplexia, insuficiencia adrenal aguda, agranulocitose,
    tempestade|tormenta .. tireoid*|tiroid*|tireotox*,
    crise .. tirotoxic*|addison*|suprarrenal|hipocalcemic*|adrenergica|catecolamin*|mixedemat*,
    coma .. mixedema*
  tetania: espasmo .. carp*|maos, laringoespasmo, maos .. garra|parteiro|travad*,
    espasmo ... manguito, carpopedal, carpo pedal,
    mao .. garra|parteiro|obstetr*|travou|entortou|fechou, trousse*, chvost*, tetanic*,
    maos .. travando|travaram|contraid*|repuxa*|entortando|endurec*|enrijec*,
    espasmos .. face|facia*|pes|dedos
  parestesia perioral: formig*|parestesi*|dormen* .. perioral|boca|labio,
    boca|labio|perioral .. formig*|dormen*,
    formig*|dormen*|parestesi* .. redor|volta|peri* .. boca|labio*
  câimbra: caibra, cambra*
  onda T apiculada: onda t .. apiculad*|tenda, t .. apiculad*|tenda|pontiagud*
  emergência hematológica: blastos, leucemia aguda, hiperleucocitose, lise tumoral, esquizocit*,
    sequestro esplenico, sindrome toracica aguda, rabdomiolise, civd
  urina escura como café: urina|xixi .. coca|cola|preta|marrom|cafe
  glicemia abaixo do limite do aparelho: hgt|dextro|destro|glicemia|glicosimetro|aparelho .. lo|low,
    deu|marcou|marcando lo
  diálise perdida: dias|semana sem dialise|hemodialise|dialisar,
    dialise|hemodialise ... faltou|perdeu, faltou|perdeu|faltando .. dialise|hemodialise,
    faltou|perdeu .. sessao|sessoes hd
  hipoparatireoidismo: paratireoidectom*
  tireoidectomia: tiroidectom*, cirurgia|operou|retirada|tirou|retirou|operad* .. tireoide,
    tireoide .. operad*|retirad*
  hipopituitarismo: panhipopituitar*
