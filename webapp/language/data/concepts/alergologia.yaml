area: alergologia

condition:
  anafilaxia: choque anafilático, reação anafilática, alergia a picada
  alergia alimentar: APLV, alergia ao leite, alergia à proteína do leite, alergia a camarão
  alergia a medicamentos: alergia medicamentosa, hipersensibilidade a medicamentos -> farmacodermia
  imunodeficiência: imunodeficiência primária, infecções de repetição, hipogamaglobulinemia, erro
    inato da imunidade

exam:
  teste alérgico: IgE, prick test, RAST
