area: alergologia

condition:
  anafilaxia: choque anafilático, reação anafilática
  alergia alimentar: APLV, alergia ao leite, alergia à proteína do leite, alergia a camarão
  alergia a medicamentos: alergia medicamentosa, hipersensibilidade a medicamentos -> farmacodermia
  imunodeficiência: imunodeficiência primária, hipogamaglobulinemia, erro inato da imunidade
  alergia a picada: -> anafilaxia
  infecções de repetição: -> imunodeficiência

exam:
  teste alérgico: IgE, prick test, RAST

includes:
  alergia: alergia a picada, alergia alimentar, alergia a medicamentos
  imunossupressão: imunodeficiência

cid:
  anafilaxia: T78.2
  alergia a picada: T63.4
  alergia alimentar: T78.1
  alergia a medicamentos: Z88.9, T88.7
  imunodeficiência: D84.9
  infecções de repetição: D84.9
