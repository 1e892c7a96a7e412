area: endocrinologia

exam:
  hemoglobina glicada: HbA1c, A1c, glicada, Hb glicada, hemoglobina glicosilada, HBGLIC, HB1AC,
    HBA1, HB A1c, HBAC1, HBA1AC, HBAIC, HBALC, HB1C, HGBA1C, HBG, HB glic, glico-hemoglobina,
    hemoglobina A1c, Hb glicosilada -> diabetes
  glicemia: HGT, glicose, glicemia capilar, dextro, glicosímetro, GLIC, hemoglicoteste, GCAP,
    glicemia casual, ponta de dedo
  teste de tolerância à glicose: TOTG, TTGO, TTG, curva glicêmica, teste oral de tolerância à
    glicose -> diabetes
  TSH: tireotrofina -> doença da tireoide
  T4 livre: T4L, FT4, tiroxina livre -> doença da tireoide
  anti-TPO: antiTPO, ATPO, antitireoperoxidase -> hipotireoidismo
  TRAB: anti-receptor de TSH -> hipertireoidismo
  punção aspirativa: PAAF, punção por agulha fina -> nódulo de tireoide
  IMC: índice de massa corporal, índice de massa corpórea
  perfil lipídico: lipidograma
  colesterol total: colesterol, COLT
  LDL: LDL-c, LDLc, colesterol LDL, colesterol ruim
  triglicerídeos: TG, TGL, triglicérides, triglicerídios, TRIG, TGC, TRIGLI
  densitometria: DMO, DXA, densitometria óssea -> osteoporose
  cálcio: cálcio sérico, cálcio total, calcemia, CA
  paratormônio: PTH -> doença da paratireoide
  vitamina D: vit D, 25-OH, 25-OH vitamina D, 25OHD, VITD
  prolactina: PRL -> hiperprolactinemia
  cortisol: supressão com dexametasona -> síndrome de Cushing, insuficiência adrenal
  metanefrinas: catecolaminas -> feocromocitoma
  aldosterona: -> hiperaldosteronismo
  IGF-1: IGF1, somatomedina -> acromegalia, baixa estatura
  hormônios sexuais:
  idade óssea: -> baixa estatura, distúrbio da puberdade
  classificação TI-RADS: TIRADS, TI-RADS, ACR TI-RADS -> nódulo de tireoide
  classificação de Bethesda: Bethesda -> nódulo de tireoide
  T-score: escore T, Tscore -> osteoporose
  Z-score: escore Z
  FRAX: -> osteoporose
  volume da tireoide: volume tireoidiano -> bócio
  escala de Ferriman: Ferriman, Ferriman-Gallwey -> hiperandrogenismo
  estágio de Tanner: Tanner -> distúrbio da puberdade
  classificação de Wagner: escala de Wagner, Wagner grau -> pé diabético
  cetonemia: beta-hidroxibutirato, BHB -> cetoacidose
  peptídeo C: -> diabetes
  anti-GAD: -> diabetes tipo 1
  função tireoidiana: hormônios tireoidianos -> doença da tireoide
  antitireoglobulina: anti-TG -> hipotireoidismo
  tireoglobulina: -> câncer de tireoide
  calcitonina: -> câncer de tireoide
  macroprolactina: -> hiperprolactinemia
  cortisol salivar: -> síndrome de Cushing, insuficiência adrenal
  cortisol urinário: -> síndrome de Cushing, insuficiência adrenal
  ACTH: -> síndrome de Cushing, insuficiência adrenal
  renina: atividade de renina -> hiperaldosteronismo
  GH: -> acromegalia, baixa estatura
  glicemia de jejum: GJ, GJEJ, glicose de jejum
  T4 total: T4, T4T -> doença da tireoide
  T3: T3 total, tri-iodotironina -> doença da tireoide
  T3 livre: T3L -> doença da tireoide
  HDL: HDL-c, HDLc, colesterol HDL
  VLDL:
  FSH:
  LH:
  estradiol:
  testosterona: testosterona total, TESTO
  progesterona:
  SDHEA: DHEA, DHEAS
  monofilamento: teste do monofilamento -> pé diabético, diabetes
  velocidade de crescimento: canal de crescimento, estatura-alvo -> baixa estatura
  ultrassonografia de tireoide: USG de tireoide, US de tireoide, ecografia de tireoide, ultrassom de
    tireoide -> doença da tireoide, nódulo de tireoide
  calciúria: calciúria de 24 horas, cálcio urinário
  androstenediona:
  17-hidroxiprogesterona: 17-OHP, 17-OH progesterona -> hiperplasia adrenal congênita
  colesterol não HDL:
  zinco:

includes:
  eletrólitos: cálcio
  exame laboratorial: hemoglobina glicada, glicemia, teste de tolerância à glicose, cetonemia,
    peptídeo C, anti-GAD, função tireoidiana, anti-TPO, antitireoglobulina, tireoglobulina,
    calcitonina, TRAB, perfil lipídico, paratormônio, vitamina D, prolactina, macroprolactina,
    cortisol, cortisol salivar, cortisol urinário, ACTH, metanefrinas, aldosterona, renina, IGF-1,
    GH, hormônios sexuais, calciúria, 17-hidroxiprogesterona, zinco
  glicemia: glicemia de jejum
  função tireoidiana: TSH, T4 livre, T4 total, T3, T3 livre
  perfil lipídico: colesterol total, LDL, HDL, VLDL, triglicerídeos, colesterol não HDL
  hormônios sexuais: FSH, LH, estradiol, testosterona, progesterona, SDHEA, androstenediona
  exame de imagem: densitometria
  densitometria: T-score
  biópsia: punção aspirativa
  ultrassonografia: ultrassonografia de tireoide

unit:
  cálcio: mg/dL 3.5..25, mmol/L *4.008
  classificação TI-RADS: 1..5
  classificação de Bethesda: 1..6
  T-score: -8..5
  Z-score: -8..8
  FRAX: "% 0..100"
  volume da tireoide: cm³ 0.5..500, mL, g
  escala de Ferriman: 0..36
  estágio de Tanner: 1..5
  classificação de Wagner: 0..5
  hemoglobina glicada: "% 3..25"
  glicemia: mg/dL 10..2000, mmol/L *18
  teste de tolerância à glicose: mg/dL 30..700
  cetonemia: mmol/L 0.1..15
  peptídeo C: ng/mL 0..30
  anti-TPO: UI/mL 0..20000
  antitireoglobulina: UI/mL 0..20000
  tireoglobulina: ng/mL 0..50000
  calcitonina: pg/mL 0..50000
  TRAB: U/L 0..500
  paratormônio: pg/mL 0..5000
  vitamina D: ng/mL 1..400, nmol/L *0.4
  prolactina: ng/mL 0..30000
  cortisol: mcg/dL 0..200
  ACTH: pg/mL 0..5000
  aldosterona: ng/dL 0..500
  IGF-1: ng/mL 5..3000
  GH: ng/mL 0..500
  glicemia de jejum: mg/dL 10..2000, mmol/L *18
  TSH: mUI/L 0..1000, mUI/mL, UI/mL
  T4 livre: ng/dL 0..12, pmol/L *0.0777
  T4 total: mcg/dL 0..35
  T3: ng/dL 10..1000, ng/mL? *100
  T3 livre: pg/mL 0.2..40
  colesterol total: mg/dL 40..1500, mmol/L *38.67
  LDL: mg/dL 5..1000, mmol/L *38.67
  HDL: mg/dL 3..200, mmol/L *38.67
  VLDL: mg/dL 1..500
  triglicerídeos: mg/dL 15..20000, mmol/L *88.57
  FSH: mUI/mL 0..300, U/L
  LH: mUI/mL 0..300, U/L
  estradiol: pg/mL 0..10000
  testosterona: ng/dL 0..3000
  progesterona: ng/mL 0..300
  SDHEA: mcg/dL 0..2000
  calciúria: mg/24h 5..2000, mg
  17-hidroxiprogesterona: ng/dL 0..50000
  colesterol não HDL: mg/dL 10..1500
  zinco: mcg/dL 5..500

label:
  cálcio: hipercalcemia, hipocalcemia
  classificação TI-RADS: tr
  glicemia: gli, gc, destro, açúcar, hipoglicemia, hiperglicemia
  cetonemia: cetona, cetonas
  glicemia de jejum: jejum
  colesterol total: ct, col
  classificação de Wagner: wagner

measure:
  hemoglobina glicada 6.5..7.9: hiperglicemia
  hemoglobina glicada 8..25: glicada muito alta
  glicemia 126..2000: hiperglicemia
  glicemia 10..54: hipoglicemia
  TSH 0..0.35: TSH suprimido
  TSH 5..999: TSH elevado
  T4 livre 1.9..9: T4 livre elevado
  IMC 30..34.99: IMC elevado
  IMC 35..99: IMC muito elevado
  IMC 8..17: baixo peso
  LDL 190..999: lipídios muito elevados
  colesterol total 300..1500: lipídios muito elevados
  triglicerídeos 400..20000: lipídios muito elevados
  cálcio 10.6..20: hipercalcemia
  prolactina 30..20000: hiperprolactinemia
  T-score -8..-2.5: osteoporose
  glicemia de jejum 126..2000: hiperglicemia
