# Mend what was misread, check it with `ingest preview`, then `ingest add` this file.
# A criterion may have: subitems, risk (Vermelha, Amarela, Verde or Azul), cids, destination,
# emergency: true. A field may have subitems and required: false; a remark, indication: true.
# A section without `text` gets one from its criteria, fields and remarks.
encaminha_outline: 1
header:
  specialty: Genética
  title: Exemplo de nota de encaminhamento para Genética
  identification: Nota de exemplo 9 (Genética), sem validade clínica
sections:
- title: Consulta em Genética - Doença de Pompe
  criteria:
  - text: Fraqueza muscular proximal progressiva com CPK acima de 500 U/L (CID E74.0)
    risk: Amarela
    cids:
    - E74.0
  fields:
  - text: Sinais e sintomas
  - text: CPK, com data
