area: obstetrícia

condition:
  hipertensão na gestação: DHEG, hipertensão gestacional, pré-eclâmpsia, eclâmpsia, HELLP, síndrome
    hipertensiva da gestação, gestante hipertensa -> gestação, hipertensão
  abortamento: aborto, abortamento de repetição, perda gestacional, óbito fetal, natimorto, gravidez
    ectópica, mola hidatiforme, doença trofoblástica, perdas gestacionais, abortos, abortou, aborto
    retido
  gestação múltipla: gemelar, gemelaridade, gêmeos -> gestação
  alteração fetal: CIUR, RCIU, RCF, restrição de crescimento fetal, macrossomia, malformação fetal,
    percentil fetal, feto pequeno, alterações ecográficas na gestação -> gestação
  alteração do líquido amniótico: oligodrâmnio, polidrâmnio, oligoidrâmnio, amniorrexe, bolsa rota
    -> gestação
  alteração placentária: placenta prévia, acretismo, descolamento de placenta, placenta -> gestação
  risco de prematuridade: parto prematuro, trabalho de parto prematuro, colo curto, incompetência
    istmocervical, cerclagem -> gestação
  isoimunização: aloimunização, Coombs indireto, Rh negativo -> gestação
  hiperêmese gravídica: hiperêmese -> gestação
  puerpério: puérpera, pós-parto, amamentação, lactante
  infecção na gestação: condições infecciosas na gestação, doenças infecciosas na gestação, infecção
    congênita, transmissão vertical, sífilis na gestação, toxoplasmose gestacional, teste de avidez,
    avidez baixa, avidez alta -> gestação, toxoplasmose, sífilis, infecção pelo HIV

exam:
  beta-hCG: BHCG, HCG, teste de gravidez -> gestação
  ultrassonografia obstétrica: USG obstétrica, ecografia obstétrica, morfológico, cardiotocografia
    -> gestação
  índice de líquido amniótico: ILA -> alteração do líquido amniótico
  batimentos cardíacos fetais: BCF, BCFS -> gestação
  altura uterina: AFU -> gestação
  translucência nucal: -> alteração fetal
  peso fetal: peso fetal estimado -> alteração fetal
  comprimento do colo: -> risco de prematuridade

includes:
  exame laboratorial: beta-hCG

unit:
  beta-hCG: mUI/mL 0..2000000
  índice de líquido amniótico: cm 0..50, mm *0.1
  batimentos cardíacos fetais: bpm 40..240
  altura uterina: cm 8..50
  translucência nucal: mm 0.3..15
  peso fetal: g 50..6500, kg *1000
  comprimento do colo: mm 1..60, cm *10

label:
  altura uterina: au
  translucência nucal: tn

picture:
  abortamento: perdas gestações semanas consecutivas espontâneos curetagem trimestre
