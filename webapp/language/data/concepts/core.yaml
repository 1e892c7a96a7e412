# What the reader itself names, and whole kinds of things. docs/language.md describes the format.
general: medicamento, exame, tratamento, comorbidade, sintoma, alergia, sinal vital

# The reader finds these by its cues, never by these names alone.
trait:
  idade:
  sexo feminino:
  sexo masculino:
  criança:
  adulto:
  CID-10:

drug:
  medicamento: MEDS, MED, MUC, MEDICS

exam:
  exame: laboratório, LAB, LABS, laboratorial, laudo
  sinal vital: SSVV
  pressão sistólica: PAS, sistólica
  pressão diastólica: PAD, diastólica
  frequência respiratória: FR
  temperatura: TAX, TEMP, temperatura axilar
  peso: pesa, pesando, peso atual, pesava
  altura: estatura

procedure:
  tratamento: terapia, terapêutica

condition:
  comorbidade: COMORB, doenças de base, outras doenças, doenças crônicas, doenças prévias, hígido,
    problemas de saúde
  alergia: alérgico

finding:
  sintoma: queixa, sintomático, assintomático, sintomatologia

includes:
  sinal vital: pressão arterial, pressão sistólica, pressão diastólica, frequência cardíaca,
    frequência respiratória, temperatura, saturação de oxigênio, peso, altura, IMC

unit:
  idade: anos 0..120
  gestação: semanas 3..43, meses *4.35
  pressão arterial: mmHg 40..320, ? *10
  pressão sistólica: mmHg 40..320
  pressão diastólica: mmHg 20..200
  frequência cardíaca: bpm 15..320
  frequência respiratória: irpm 4..90
  temperatura: °C 28..43
  saturação de oxigênio: "% 40..100"
  peso: kg 0.4..400, g *0.001
  altura: m 0.3..2.5, cm? *0.01
  IMC: kg/m² 8..99

# A unit here stands for its concept when the value has no name before it.
label:
  frequência cardíaca: p, bpm, coração, batendo, fa, tsv, tpsv, flutter, sinusal
  frequência respiratória: irpm
  temperatura: t, °C, febre, quente, quentinho, quentinha
  saturação de oxigênio: aa, ambiente
  peso: p, kg
  altura: alt, mede, m
