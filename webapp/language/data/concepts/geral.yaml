# The specialties, and what belongs to none. docs/search.md describes the format.
background: tabagismo, etilismo, sedentarismo, fadiga, edema, febre, neoplasia

specialty:
  cardiologia: CARDIO, cardiologista, cardiológico
  endocrinologia: endócrino, endocrino, endocrinologista, endocrinológico
  dermatologia: dermato, dermatologista, dermatológico
  ortopedia: orto, ortopedista, ortopédico, traumatologia, traumato
  oftalmologia: oftalmo, oftalmologista, oftalmológico, oculista
  neurologia: NEURO, neurologista, neurocirurgia, neurocirurgião, neuropediatria
  pneumologia: pneumo, pneumologista, cirurgia torácica
  nefrologia: nefro, nefrologista
  urologia: uro, urologista, urológico
  gastroenterologia: gastro, gastroenterologista, hepatologia, hepatologista, HEPATO
  proctologia: procto, proctologista, coloproctologia, coloproctologista
  cirurgia geral: cirurgião geral, cirurgia do aparelho digestivo
  ginecologia: gineco, ginecologista
  mastologia: MASTO, mastologista
  obstetrícia: obstetra, pré-natal de alto risco, PNAR
  psiquiatria: psiquiatra, saúde mental, CAPS
  reumatologia: REUMATO, reumatologista
  otorrinolaringologia: otorrino, otorrinolaringologista, ORL
  cirurgia vascular: angiologia, angiologista, cirurgião vascular
  hematologia: hemato, hematologista
  infectologia: infecto, infectologista
  alergologia: alergista, alergologista, imunologia, imunologista
  oncologia: onco, oncologista
  geriatria: geriatra
  pediatria: pediatra
  estomatologia: estomatologista, bucomaxilofacial, bucomaxilo, odontologia, dentista, odontológico
  genética médica: geneticista

condition:
  neoplasia: câncer, CA, tumor, neoplasia maligna, carcinoma, adenocarcinoma, metástase, MALIGNIDADE
  dor crônica: dor persistente, dor refratária
  gestação: gestante, grávida, gravidez, pré-natal, primigesta, secundigesta, multigesta, idade
    gestacional, IG, gestacional, semanas de gestação, gravídico, tercigesta
  tabagismo: tabagista, fumante, fuma, cigarro, maços, anos-maço, dependência de nicotina, parar de
    fumar
  etilismo: etilista, bebida alcoólica, cerveja, cachaça, destilados -> transtorno por uso de álcool
  sedentarismo: sedentário
  desnutrição: baixo peso, caquexia, sarcopenia, magreza
  fragilidade: idoso frágil, quedas recorrentes, polifarmácia, declínio funcional, síndrome
    geriátrica, instabilidade postural, quedas de repetição
  cuidados paliativos: doença terminal, fim de vida
  doença ocupacional: DORT, doença do trabalho, acidente de trabalho, esforço repetitivo
  síndrome genética: doença genética, doença rara, dismorfias, malformação congênita, anomalia
    congênita, síndrome de Down, trissomia, cromossomopatia, erro inato do metabolismo,
    aconselhamento genético

finding:
  febre: febril, hipertermia, calafrios
  perda de peso: emagrecimento, emagreceu, emagrecendo, perda ponderal, perdeu peso, perdendo peso,
    síndrome consumptiva -> neoplasia, hipertireoidismo, diabetes
  ganho de peso: engordou, engordando, ganho ponderal, aumento de peso, ganhou peso, engorda,
    engordar -> obesidade, hipotireoidismo, síndrome de Cushing
  fadiga: cansaço, astenia, adinamia, fraqueza, desânimo, indisposição, prostração, cansado,
    cansando, cansa -> anemia, hipotireoidismo, insuficiência cardíaca, depressão
  inapetência: hiporexia, falta de apetite, perda de apetite
  sudorese noturna: suor noturno -> tuberculose, linfoma
  edema: inchaço, inchado
  evento adverso: efeito adverso, efeito colateral, reação adversa, efeitos indesejados

drug:
  analgésico: dipirona, novalgina, paracetamol, tylenol, dorflex, analgesia
  anti-inflamatório: AINE, AINES, AINH, antiinflamatório, ibuprofeno, diclofenaco, nimesulida,
    naproxeno, cetoprofeno, meloxicam, piroxicam, celecoxibe, etoricoxibe, voltaren, cataflam,
    torsilax
  opioide: tramadol, tramal, codeína, tylex, morfina, metadona, oxicodona -> dor crônica
  relaxante muscular: ciclobenzaprina, miosan, carisoprodol, baclofeno
  corticoide sistêmico: corticoide, corticosteroide, corticoterapia, glicocorticoide, prednisona,
    prednisolona, dexametasona, meticorten, diprospan, deflazacorte
  antibiótico: ATB, antibioticoterapia, amoxicilina, clavulanato, clavulin, azitromicina,
    cefalexina, ceftriaxona, ciprofloxacino, levofloxacino, sulfametoxazol, bactrim, claritromicina,
    clindamicina, metronidazol, doxiciclina
  imunossupressor: azatioprina, ciclosporina, micofenolato, tacrolimo, imunobiológico, adalimumabe,
    infliximabe
  vitamina: polivitamínico, complexo B, ácido fólico, tiamina

exam:
  radiografia: RX, raio-X, raios X
  ultrassonografia: USG, US, ultrassom, ecografia, ultrasom, ultra-som
  tomografia: TC, tomografia computadorizada, angiotomografia, angioTC
  ressonância: RM, RNM, RMN, ressonância magnética
  biópsia: BX, anatomopatológico, histopatológico, histopatologia, imuno-histoquímica
  cintilografia: cintilo
  doppler: ecodoppler, duplex
  provas inflamatórias: VHS, PCR, proteína C reativa, velocidade de hemossedimentação
  sorologia: teste rápido, IgG, IgM
  albumina: albumina sérica
  desidrogenase láctica: LDH, DHL

procedure:
  fisioterapia: fisio, fisioterápico, reabilitação, hidroterapia, RPG, acupuntura
  internação: internado, internou, hospitalização, hospitalizado, internação hospitalar, internada,
    internar
  quimioterapia: QT, radioterapia -> neoplasia
  transplante: transplantado
