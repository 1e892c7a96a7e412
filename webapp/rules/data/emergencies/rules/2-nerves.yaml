# Nervous system. docs/safety.md gives the format.

stroke:
  label: Acidente vascular cerebral
  when:
    - fraqueza de um lado within 2 semanas without sequela
      or alteração aguda da fala within 2 semanas without sequela
    - desvio de rima within 3 dias and nothing says paralisia facial periférica
    - (fraqueza de um lado ever within 3 dias or alteração aguda da fala ever within 3 dias)
      and nothing says (sequela or past súbito)
    - sinal focal and em curso and (súbito or nothing says (count(anything ever) >= 5
      or acidente vascular cerebral ever) or (nothing says acidente vascular cerebral ever
      and (breve or agudo) and (agudo or cefaleia or sudorese or consciência alterada
      or muito hipertenso)))
    - 2 of (fraqueza de um lado, alteração aguda da fala, desvio de rima)
      and nothing says (acidente vascular cerebral ever or sequela ever)
    - marcha instável with súbito or diplopia with súbito
    - (marcha instável within 3 dias or tonto agora) and 2 of (marcha instável, diplopia,
      alteração aguda da fala, cefaleia with (súbito or intenso), tontura with súbito,
      muito hipertenso, (vômito and risco coronariano))
    - suspected acidente vascular cerebral within 3 dias without sequela
    - suspected hemorragia intracraniana within 3 dias
headache:
  label: Cefaleia com sinais de alarme
  when:
    - cefaleia and em curso and (pior dor da vida or rigidez de nuca without contratura cervical
      or consciência alterada or convulsão or pupilas anormais or lesão aguda da retina)
    - pior dor da vida and agudo and (vômito or síncope)
    - cefaleia with súbito and (intenso or vômito or síncope)
    - cefaleia within 2 semanas and (sinal focal or diplopia or paralisia ocular
      or sinais de arterite temporal)
    - cefaleia within 3 dias with intenso and (anticoagulante current or puerpério ongoing or febril
      or imunossuprimido or aos esforços)
    - cefaleia ongoing and vômito and (hidrocefalia current or (piora and (diplopia or sonolência
      or marcha instável or perda de visão)))
    - sinais de arterite temporal ongoing and idade >= 50 and (alteração visual or (cefaleia ongoing
      and febril))
    - hidrocefalia current and vômito and (consciência alterada or (agudo and (cefaleia
      or frequência cardíaca < 60)))
    - cefaleia ongoing and lesão aguda da retina
    - pupilas anormais within 3 dias
meningitis:
  label: Meningite ou meningococcemia
  when:
    - febril and (rigidez de nuca or (cefaleia and rigidez muscular) or (púrpura
      and nothing says descolamento da pele))
    - suspected infecção do sistema nervoso and (breve or febril or cefaleia within 2 semanas)
    - febril and cefaleia and vômito and (intenso or mau estado geral or sonolência)
    - rigidez de nuca and em curso and nothing says (contratura cervical or denied rigidez de nuca)
    - púrpura and agudo and (mau estado geral or alastramento or vômito or sonolência
      or dor abdominal)
seizure:
  label: Crise convulsiva
  when:
    - estado de mal epiléptico and em curso
    - convulsão within 3 dias and nothing says (epilepsia conhecida ever
      or anticonvulsivante current)
    - convulsão within 24 horas with persistente
    - convulsão and (febril or consciência alterada or gestante ou puérpera) and em curso
spinal:
  label: Compressão medular, cauda equina ou paralisia aguda
  when:
    - anestesia em sela and (em curso or dor na coluna ongoing)
    - (dor na coluna ongoing or fraqueza nas pernas within 2 semanas) and em curso
      and (perda do controle esfincteriano or retenção urinária
      or incontinência urinária within 2 semanas)
    - dor na coluna ongoing and (fraqueza nas pernas within 2 semanas or (fraqueza nas pernas
      and febril) or (fraqueza nas pernas with piora and em curso))
    - neoplasia ever and dor na coluna ongoing and (fraqueza nas pernas ongoing or marcha instável
      or parestesia within 2 semanas)
    - paralisia ascendente and (recente or dispneia or arreflexia)
    - fraqueza nas pernas with (súbito or alastramento) or (fraqueza nas pernas within 3 dias
      and (piora or incapacidade or hipertireóideo or potássio < 3,2))
    - arreflexia and agudo and (parestesia or fraqueza or incapacidade)
    - (sinais piramidais or arreflexia) and (fraqueza nas pernas within 2 semanas
      or fraqueza within 2 semanas or incontinência urinária within 2 semanas)
    - fraqueza bulbar ongoing and (falta de ar recente or disfagia within 2 semanas
      or incapacidade de beber)
rigidity:
  label: Síndrome neuroléptica, serotoninérgica ou tétano
  when:
    - rigidez muscular and febril and (antipsicótico ongoing or antidepressivo ongoing
      or consciência alterada or sudorese or agitação)
    - rigidez muscular and sialorreia ou trismo and em curso
hearing:
  label: Surdez súbita
  when:
    - perda auditiva within 2 semanas with súbito or (perda auditiva within 3 dias
      and nothing says (otite or rolha de cerume or otalgia))
