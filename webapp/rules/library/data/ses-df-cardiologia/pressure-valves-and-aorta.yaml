rules:
  resistant hypertension:
    digest: "861ecf68edda640f"
    rule: >-
      ask("A pressão está fora da meta?" as "pressão fora da meta",
        yes if pressão sistólica >= 140 or pressão diastólica >= 90 or pressão não controlada or hipertensão resistente,
        no if pressão sistólica < 140 and pressão diastólica < 90
          and nothing says (pressão não controlada or hipertensão resistente))
      and count(listed anti-hipertensivo at full dose) >= 3
      and ask("Um dos três em dose plena é diurético?" as "um diurético entre eles",
        yes if diurético at full dose or espironolactona at full dose or (diurético and dose plena)
          or (diurético and count(listed anti-hipertensivo) <= 3),
        no if not listed diurético and count(anti-hipertensivo) >= 3
          and nothing says (espironolactona or hipertensão resistente))
      and ask("A adesão foi avaliada, e é boa?" as "boa adesão", yes if boa adesão, no if má adesão)
      open if pressão não controlada or hipertensão resistente or pressão sistólica >= 140
        or pressão diastólica >= 90 or pressão elevada or count(anti-hipertensivo) >= 3
    met: PA 160x100 com losartana 100 mg/dia, anlodipino 10 mg/dia e HCTZ 25 mg/dia. Boa adesão
    unmet: PA 160x100 com losartana 100 mg/dia e HCTZ 25 mg/dia. Boa adesão
    open: PA 160x100 com losartana 100 mg/dia, anlodipino 10 mg/dia e HCTZ 25 mg/dia
  secondary hypertension:
    digest: "44295107f6a8aa53"
    rule: >-
      ask("Suspeita de hipertensão secundária?" as "suspeita de hipertensão secundária",
        yes if suspected hipertensão secundária or suspected hiperaldosteronismo or suspected feocromocitoma
          or suspected estenose de artéria renal or suspected síndrome de Cushing or suspected coarctação de aorta
          or sopro abdominal or tumor adrenal or count(sinais de hipercortisolismo) >= 2
          or (estrias violáceas and fácies cushingoide)
          or (potássio < 3,0 and nothing says diurético)
          or (cefaleia and sudorese and palpitação)
          or (ronco and sonolência diurna and (pausas respiratórias or suspected apneia do sono))
          or ((idade < 30 or onset(hipertensão) < 30 anos) and not family hipertensão
            and (IMC < 30 or denied obesidade)),
        no if denied hipertensão secundária)
      open if idade < 30 or onset(hipertensão) < 30 anos
        or ((potássio < 3,5 or hipocalemia) and nothing says diurético)
        or hipertensão resistente or sinais de hipercortisolismo or (ronco and sonolência diurna)
        or suspected apneia do sono or filtração reduzida or proteinúria or pulsos diminuídos
        or (idade > 50 and pressão elevada with súbito)
    explanatory: [0.5, 1, 10, 21, 23.02, 37, 161, 2010, 2018]
    met: Hipertensa, potássio 2,7, só usa anlodipino
    unmet: HAS, sem suspeita de causa secundária
  recent vascular event:
    digest: "3c007c9fb3931d3d"
    condition: "541f6164f3dcaeb6"
    rule: >-
      ask("Teve infarto, AVC ou outro evento vascular nos últimos 6 meses?" as "evento vascular nos últimos 6 meses",
        yes if síndrome coronariana aguda within 6 meses or acidente vascular cerebral within 6 meses
          or ataque isquêmico transitório within 6 meses,
        no if nothing says (síndrome coronariana aguda within 6 meses or acidente vascular cerebral within 6 meses
            or ataque isquêmico transitório within 6 meses)
          and (not acidente vascular cerebral within 6 meses or not infarto within 6 meses)
          and (not acidente vascular cerebral within 6 meses or nothing says acidente vascular cerebral ever)
          and (not infarto within 6 meses or nothing says infarto ever))
      open if síndrome coronariana aguda ever or acidente vascular cerebral ever or ataque isquêmico transitório ever
    met: Hipertenso, teve AVC há 4 meses
    unmet: Hipertenso, teve AVC há 9 meses
    open: Hipertenso, já teve AVC

  moderate or severe valve disease:
    digest: "877c87758bdff0e6"
    rule: >-
      ask("A valvopatia é moderada ou grave?" as "valvopatia moderada ou grave", yes if $marked_valve, no if $mild_valve)
      open if valvopatia or valvopatia moderada ou grave or área valvar known
    met: ["Eco com estenose aórtica importante", "Insuficiência aórtica leve, insuficiência mitral moderada"]
    unmet:
      - Eco com insuficiência mitral discreta
      - DRGE com refluxo importante. Eco com insuficiência mitral leve
  # Only a valve that was at least moderately diseased is replaced.
  valve prosthesis:
    digest: "8c7c642e9142bae8"
    rule: prótese valvar ever
    met: Portador de prótese mitral mecânica
    unmet: Não tem prótese valvar
  mild valve disease, worse symptoms:
    digest: "bc9b111a0f8f50d6"
    rule: >-
      ask("A valvopatia é leve?" as "valvopatia leve", yes if $mild_valve, no if $marked_valve)
      and ask("Os sintomas pioraram?" as "piora dos sintomas", yes if piora dos sintomas about cardiologia,
        no if nothing says piora dos sintomas and ($no_symptoms or quadro inalterado or denied dispneia))
      open if $mild_valve and (dispneia or fadiga or dor torácica or síncope or palpitação or edema)
    met: Insuficiência mitral leve, com piora da dispneia
    unmet: Insuficiência mitral leve, assintomática
  diastolic or continuous murmur:
    digest: "c3e6f778ad0df46d"
    rule: >-
      ask("O sopro é diastólico ou contínuo?" as "sopro diastólico ou contínuo", yes if sopro diastólico or sopro contínuo,
        no if sopro sistólico and nothing says (sopro diastólico or sopro contínuo))
      and ask("O ecocardiograma foi feito, ou não está disponível?" as "ecocardiograma, se disponível", yes if ecocardiograma or exame indisponível)
      open if sopro cardíaco
    met: Sopro diastólico em foco aórtico. Não temos eco na rede
    unmet: Sopro sistólico 2+/6
  systolic murmur with a warning sign:
    digest: "dd2055d0426b21ff"
    rule: >-
      sopro sistólico and $undiagnosed_valve
      and ask("Há sintomas, sopro de 3/6 ou mais, frêmito, ou alteração no ECG ou no raio X?" as "sopro intenso, sintomas ou exames alterados",
        yes if sopro cardíaco >= 3 or frêmito or dispneia or dor torácica or síncope ever or pré-síncope
          or hipertrofia ventricular or cardiomegalia or sobrecarga atrial or fibrilação atrial,
        no if sopro cardíaco < 3 and ($no_symptoms or denied dispneia)
          and (eletrocardiograma sem alterações or radiografia de tórax sem alterações)
          and nothing says (frêmito or dispneia or dor torácica or síncope ever or pré-síncope
            or hipertrofia ventricular or cardiomegalia or sobrecarga atrial or fibrilação atrial))
      open if sopro cardíaco
    met: [Sopro sistólico 4+/6, "Sopro sistólico 2+/6, com dispneia"]
    unmet: Sopro sistólico 2+/6, assintomático, ECG normal
  valve to be repaired:
    digest: "078d01280cd6da0b"
    rule: >-
      ask("Tem valvopatia?" as "valvopatia", yes if valvopatia or valvopatia moderada ou grave)
      and ask("Há indicação de corrigir a valva, por cirurgia ou cateter?" as "indicação de correção invasiva",
        yes if indicação cirúrgica about cardiologia, no if denied indicação cirúrgica or $mild_valve)
      open if indicação cirúrgica about cardiologia
    met: Estenose mitral com indicação de valvoplastia
    unmet: Estenose mitral, sem indicação de cirurgia

  large or saccular thoracic aneurysm:
    digest: "d84bb9adbd76fbae"
    rule: >-
      $thoracic_aneurysm
      and ask("Mede mais de 5 cm, ou é sacular no arco?" as "diâmetro acima de 5 cm ou aneurisma sacular no arco", yes if $over_5 or sacular no arco,
        no if $measured and nothing says ($over_5 or sacular no arco or any tamanho da lesão > 5))
      and $silent_aneurysm
      open if $wide_aorta or aneurisma or any aorta > 4,5 cm
    met: Aneurisma de aorta ascendente de 54 mm, assintomático
    unmet: Aneurisma de aorta ascendente de 48 mm, assintomático
  growing thoracic aneurysm:
    digest: "388d7ab053b780a7"
    rule: >-
      $thoracic_aneurysm
      and ask("Cresceu mais de 7 a 10 mm em um ano?" as "crescimento acima de 7 mm por ano",
        yes if crescimento anual da aorta > 7 or (aumento de tamanho > 7 and em até um ano),
        no if crescimento anual da aorta <= 7 or quadro inalterado)
      and $silent_aneurysm
      open if $wide_aorta and (mudança na lesão or crescimento rápido or crescimento anual da aorta > 0
        or past aneurisma de aorta or any tamanho da lesão > 4,5)
    met:
      - Aneurisma de aorta ascendente de 38 mm em 11/2025 e 49 mm em 11/2026. Assintomático
      - Aneurisma de aorta ascendente de 38 mm em 11/2025 e 49 mm na tomografia de 11/2026. Assintomático
    unmet: Aneurisma de aorta ascendente de 45 mm em 11/2025 e 47 mm em 11/2026. Assintomático
  aneurysm in Marfan syndrome:
    digest: "a15779b7b97607bc"
    rule: >-
      síndrome de Marfan
      and ask("A aorta torácica mede mais de 4,5 cm, ou mais de 4,0 cm com dissecção ou morte súbita na família?" as "aorta acima de 4,5 cm, ou de 4,0 cm com história familiar",
        yes if nothing says em sítio abdominal and ($over_4_5
          or ($over_4 and (family dissecção de aorta or family óbito por dissecção or family morte súbita))),
        no if $measured and nothing says $over_4_5 and (nothing says $over_4
          or ((not family dissecção de aorta or not family morte súbita)
            and nothing says (family dissecção de aorta or family óbito por dissecção or family morte súbita))))
      and $silent_aneurysm
      open if suspected síndrome de Marfan
    met: Marfan, assintomático, raiz aórtica de 47 mm
    unmet: Marfan, assintomático, raiz aórtica de 39 mm
  aneurysm with a diseased aortic valve:
    digest: "ea49bd4b9670abce"
    rule: >-
      $thoracic_aneurysm
      and ask("A valva aórtica é bicúspide ou insuficiente?" as "valva aórtica bicúspide ou insuficiente",
        yes if valva aórtica bicúspide or insuficiência aórtica,
        no if denied insuficiência aórtica and nothing says (valva aórtica bicúspide or insuficiência aórtica))
      open if valva aórtica bicúspide or insuficiência aórtica
    met: Aneurisma de aorta ascendente de 44 mm e valva aórtica bicúspide
    unmet: Aneurisma de aorta ascendente de 44 mm, sem insuficiência aórtica
  growing aneurysm in Marfan syndrome:
    digest: "0f443b39e021d13f"
    rule: >-
      síndrome de Marfan
      and ask("A aorta torácica cresceu mais de 3 a 5 mm em um ano?" as "crescimento acima de 3 mm por ano",
        yes if (crescimento anual da aorta > 3 or (aumento de tamanho > 3 and em até um ano))
          and nothing says em sítio abdominal,
        no if crescimento anual da aorta <= 3 or quadro inalterado)
      open if síndrome de Marfan and (mudança na lesão or crescimento rápido or past aneurisma de aorta)
    met: Marfan. Aneurisma de aorta ascendente de 38 mm em 10/2025 e 44 mm em 10/2026
    unmet: Marfan. Aneurisma de aorta ascendente de 41 mm em 10/2025 e 42 mm em 10/2026
  symptomatic thoracic aneurysm:
    digest: "9394f5c725bd485b"
    rule: >-
      $thoracic_aneurysm
      and ask("Tem dor torácica ou sintomas compressivos?" as "dor torácica ou sintomas compressivos", yes if $compression,
        no if nothing says $compression and (denied sintoma or denied dor torácica))
      open if $wide_aorta and ($compression or dispneia or tosse)
    met: Aneurisma de aorta torácica, com rouquidão e disfagia
    unmet: Aneurisma de aorta torácica, assintomático
  pericarditis:
    digest: "1002e73da5d865bc"
    rule: >-
      ask("Suspeita de pericardite?" as "suspeita de pericardite", yes if suspected pericardite or atrito pericárdico, no if denied pericardite)
      and ask("Já fez ecocardiograma?" as "ecocardiograma", yes if ecocardiograma)
      open if suspected pericardite or atrito pericárdico or (derrame pericárdico and dor torácica)
    met: Suspeita de pericardite. Eco com derrame pericárdico discreto
    unmet: Eco normal, sem pericardite
  silent pericardial effusion:
    digest: "00f72394d067b84c"
    rule: >-
      derrame pericárdico
      and ask("O derrame é moderado (10 a 20 mm) ou maior?" as "derrame de 10 mm ou mais",
        yes if derrame pericárdico >= 10 mm or derrame pericárdico with (moderado or grave or volumoso) without leve,
        no if derrame pericárdico < 10 mm or derrame pericárdico with leve without moderado)
      and ask("Está sem sintomas e sem restrição diastólica?" as "ausência de sintomas e de restrição diastólica",
        yes if ($no_symptoms or (denied dispneia and nothing says dor torácica))
          and nothing says (restrição diastólica or tamponamento cardíaco),
        no if dispneia or dor torácica or restrição diastólica or tamponamento cardíaco)
      open if derrame pericárdico
    met: Eco com derrame pericárdico de 14 mm. Assintomática
    unmet: ["Eco com derrame pericárdico de 6 mm. Assintomática", "Derrame pericárdico de 22 mm, com dispneia"]
