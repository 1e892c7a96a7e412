# Allergy and breathing. docs/safety.md gives the format.

anaphylaxis:
  label: Anafilaxia ou angioedema de via aérea
  when:
    - suspected anafilaxia within 3 dias
    - suspected anafilaxia without alergia and em curso and (reação alérgica or falta de ar
      or instável or nothing says anafilaxia ever)
    - edema de via aérea without alergia and em curso and (reação alérgica or falta de ar
      or disfonia or exposição a alérgeno or sialorreia ou trismo or inibidor da ECA current
      or (recente and nothing says dor de garganta))
    - reação alérgica and em curso and (sibilância or estridor or hipotenso or síncope
      or sialorreia ou trismo or disfonia within 3 dias or dispneia within 3 dias)
    - (urticária or angioedema or prurido generalizado) and (agudo or exposição a alérgeno)
      and (falta de ar or vômito or tonto or disfonia or tosse or dor abdominal or pressão limítrofe
      or taquicárdico)
    - exposição a alérgeno and (exposição a alérgeno within 24 horas
      or erupção cutânea within 3 dias) and (falta de ar or sibilância or hipotenso or disfonia
      or síncope)
airway:
  label: Obstrução de via aérea
  when:
    - estridor
    - sialorreia ou trismo and em curso and (febril or dor de garganta or falta de ar
      or massa cervical or respiração ruidosa)
    - (massa cervical ongoing or bócio ongoing or tireoidectomia within 2 semanas)
      and (estridor ongoing or esforço respiratório or dispneia with em repouso
      or dispneia within 3 dias or incapacidade de beber or (falta de ar and em curso
      and (alastramento or disfonia)))
    - massa cervical within 3 dias and (alastramento or febril) and (disfonia or disfagia)
    - compressão de veia cava and dispneia ongoing
    - respiração ruidosa and em curso and (agudo or falta de ar or massa cervical ongoing
      or bócio ongoing or febril or cianose)
respiratory:
  label: Insuficiência respiratória
  when:
    - esforço respiratório and em curso
    - saturação de oxigênio < 85 or (saturação de oxigênio < 90 and nothing says pneumopata)
    - hipoxêmico and (falta de ar or taquipneico or febril or sibilância or criança pequena
      or consciência alterada or taquicárdico or (agudo and nothing says bom estado geral))
    - taquipneico and (falta de ar or sibilância) and (agudo or febril or em repouso)
    - cianose without membro frio and em curso and (agudo or criança pequena or (falta de ar
      and nothing says pneumopata))
    - dispneia within 3 dias with (em repouso or intenso)
    - dispneia within 3 dias without aos esforços and nothing says (saturação de oxigênio >= 95
      or parece bem)
    - (sibilância or crise de broncoespasmo or falta de ar) and recente
      and (sem resposta ao broncodilatador or ((asma current or pneumopata or sibilância)
      and consciência alterada))
    - (murmúrio abolido or suspected pneumotórax) and (falta de ar or dor torácica) and em curso
    - suspected pneumotórax within 3 dias
    - hemoptise with volumoso or hemoptise within 3 dias
    - (frequência respiratória >= 60 or frequência respiratória <= 8
      or (frequência respiratória >= 28 and nothing says criança)) and nothing says reumático
