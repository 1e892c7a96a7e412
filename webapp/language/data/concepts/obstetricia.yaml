area: obstetrícia

condition:
  hipertensão na gestação: DHEG, hipertensão gestacional, síndrome hipertensiva da gestação,
    gestante hipertensa, SHEG -> gestação, hipertensão
  abortamento: aborto, perda gestacional, abortos, abortou, aborto retido
  gestação múltipla: gravidez gemelar, gravidez múltipla,
    gemelar, gemelaridade, gestação gemelar -> gestação
  alteração fetal: alterações ecográficas na gestação -> gestação
  alteração do líquido amniótico: -> gestação
  alteração placentária: -> gestação
  risco de prematuridade: -> gestação
  isoimunização: aloimunização materna, isoimunização Rh, aloimunização -> gestação
  hiperêmese gravídica: hiperêmese -> gestação
  puerpério: puérpera, pós-parto
  infecção na gestação: condições infecciosas na gestação, doenças infecciosas na gestação, infecção
    congênita, transmissão vertical -> gestação, toxoplasmose, sífilis, infecção pelo HIV
  pré-eclâmpsia:
  eclâmpsia:
  síndrome HELLP: HELLP
  abortamento de repetição: aborto de repetição, abortamento habitual, perdas gestacionais
    recorrentes, perdas gestacionais de repetição
  óbito fetal: natimorto, OFIU -> abortamento
  gravidez ectópica: gestação ectópica, prenhez ectópica -> abortamento
  doença trofoblástica: doença trofoblástica gestacional, mola hidatiforme -> abortamento
  restrição de crescimento fetal: crescimento intrauterino restrito, CIUR, RCIU, RCF, feto pequeno
  macrossomia: feto GIG
  malformação fetal:
  oligodrâmnio: oligoidrâmnio, oligodramnia
  polidrâmnio: polidramnia
  amniorrexe: bolsa rota, RPMO, ruptura prematura de membranas -> alteração do líquido amniótico
  placenta prévia:
  acretismo: acretismo placentário, placenta acreta
  descolamento de placenta: descolamento prematuro de placenta
  parto prematuro: trabalho de parto prematuro, parto pré-termo, TPP
  colo curto:
  incompetência istmocervical: insuficiência istmocervical, incompetência istmo-cervical, IIC
  sífilis na gestação: sífilis gestacional
  toxoplasmose gestacional:
  gestação monocoriônica: monocoriônica
  vasa prévia:

finding:
  placenta: -> alteração placentária
  Rh negativo: -> isoimunização
  amamentação: lactante, aleitamento -> puerpério
  gêmeos: -> gestação múltipla
  contrações de treinamento: Braxton-Hicks -> gestação
  nuligesta: nulípara
  multípara:

exam:
  beta-hCG: BHCG, HCG, teste de gravidez -> gestação
  ultrassonografia obstétrica: USG obstétrica, ecografia obstétrica, ecografia gestacional,
    ultrassom obstétrico, USG morfológica, MORFOLÓGICO -> gestação
  índice de líquido amniótico: ILA -> alteração do líquido amniótico
  batimentos cardíacos fetais: BCF, BCFS -> gestação
  altura uterina: AFU -> gestação
  translucência nucal: -> alteração fetal
  peso fetal: peso fetal estimado -> alteração fetal
  comprimento do colo: -> risco de prematuridade
  Coombs indireto: -> isoimunização
  teste de avidez: avidez baixa, avidez alta -> infecção na gestação
  percentil fetal: -> alteração fetal
  cardiotocografia: CTG -> gestação
  data da última menstruação: DUM
  índice de Apgar: Apgar
  manobras de Leopold: -> gestação

procedure:
  cerclagem: -> risco de prematuridade
  cesariana: parto cesáreo, CESARIANA, CESÁREA, CESÁREAS, CESÁREO

includes:
  exame laboratorial: beta-hCG, Coombs indireto, teste de avidez
  hipertensão na gestação: pré-eclâmpsia, eclâmpsia, síndrome HELLP
  abortamento: abortamento de repetição
  alteração fetal: restrição de crescimento fetal, macrossomia, malformação fetal
  alteração do líquido amniótico: oligodrâmnio, polidrâmnio
  alteração placentária: placenta prévia, acretismo, descolamento de placenta, vasa prévia
  risco de prematuridade: parto prematuro, colo curto, incompetência istmocervical
  infecção na gestação: sífilis na gestação, toxoplasmose gestacional
  sífilis: sífilis na gestação
  toxoplasmose: toxoplasmose gestacional
  ultrassonografia: ultrassonografia obstétrica
  cirurgia: cesariana
  gestação múltipla: gestação monocoriônica

unit:
  beta-hCG: mUI/mL 0..2000000
  índice de líquido amniótico: cm 0..50, mm *0.1
  batimentos cardíacos fetais: bpm 40..240
  altura uterina: cm 8..50
  translucência nucal: mm 0.3..15
  peso fetal: g 50..6500, kg *1000
  comprimento do colo: mm 1..60, cm *10
  percentil fetal: 0..100
  índice de Apgar: 0..10

label:
  altura uterina: au
  translucência nucal: tn

cid:
  hipertensão na gestação: O16, O13
  pré-eclâmpsia: O14.9
  eclâmpsia: O15.9
  síndrome HELLP: O14.1
  abortamento: O03.9
  abortamento de repetição: N96, O26.2
  óbito fetal: O36.4
  gravidez ectópica: O00.9
  doença trofoblástica: O01.9
  gestação múltipla: O30.9
  alteração fetal: O36.9
  restrição de crescimento fetal: O36.5
  macrossomia: O36.6
  malformação fetal: O35.9
  alteração do líquido amniótico: O41.9
  oligodrâmnio: O41.0
  polidrâmnio: O40
  amniorrexe: O42.9
  alteração placentária: O43.9
  placenta prévia: O44.0
  acretismo: O43.1
  descolamento de placenta: O45.9
  risco de prematuridade: O60
  parto prematuro: O60
  colo curto: O34.4
  incompetência istmocervical: O34.3
  isoimunização: O36.0
  hiperêmese gravídica: O21.1
  puerpério: Z39.2
  infecção na gestação: O98.9
  sífilis na gestação: O98.1
  toxoplasmose gestacional: O98.6, O98.8
  gestação monocoriônica: O30.0
  vasa prévia: O69.4

picture:
  abortamento: perdas gestações semanas consecutivas espontâneos curetagem trimestre
