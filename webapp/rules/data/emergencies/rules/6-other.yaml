# Other specialties. docs/safety.md gives the format.

obstetric:
  label: Emergência obstétrica
  when:
    - gestante ou puérpera and (pressão sistólica >= 160 or pressão diastólica >= 110)
    - gestante ou puérpera and (pressão sistólica >= 140 or pressão diastólica >= 90) and (cefaleia
      or alteração visual or fotopsia or dor epigástrica or falta de ar or vômito
      or consciência alterada or sinais piramidais or oligúria)
    - gestante ou puérpera and cefaleia with (intenso or persistente) and (alteração visual
      or dor epigástrica or fotopsia)
    # The "bebê" of a woman's own complaint tells the pregnancy.
    - redução de movimentos fetais and idade from 12 to 55 and sem passado
      and nothing says puerpério ever
    - gestante and (sangramento or perda de líquido ou trabalho de parto
      or redução de movimentos fetais or dor abdominal with intenso or incapacidade de beber
      or abdome endurecido with (persistente or dor) or batimentos cardíacos fetais < 110 or (febril
      and (dor no flanco or dor na coluna or dor abdominal)) or (dor abdominal and em curso
      and (síncope or tonto or palidez or pressão limítrofe or trauma)))
    - (puerpério ongoing or abortamento within 2 semanas) and em curso and (febril
      or sangramento with volumoso)
    - (possível gravidez ongoing or beta-hCG > 25) and dor and em curso and (massa anexial
      or sangramento or síncope or tonto or intenso or pressão limítrofe)
    - suspected complicação obstétrica aguda and em curso
bleeding:
  label: Hemorragia
  when:
    - sangramento digestivo and (em curso or palidez)
    - sangramento and em curso and (hipotenso or má perfusão or síncope or taquicárdico
      or sudorese fria)
    - sangramento within 3 dias with (volumoso or persistente)
    - sangramento with (volumoso or persistente) and em curso and (anticoagulante current or tonto
      or palidez)
    - sangramento within 2 semanas and (hemoglobina < 8 or pressão limítrofe or INR >= 4,5
      or cirrose current)
    - sangramento within 3 dias and anticoagulante current and (palidez or tonto or fraqueza)
    - sangramento and pós-operatório recente and sem passado
abdomen:
  label: Abdome agudo
  when:
    - irritação peritoneal and (em curso or dor abdominal)
    - dor abdominal within 3 dias with intenso or dor abdominal with súbito with intenso
    - dor abdominal and em curso and (hipotenso or (taquicárdico and nothing says diarreia)
      or má perfusão or (distensão abdominal and vômito and recente) or (fossa ilíaca direita
      and (febril or vômito or agudo)) or (púrpura and intenso) or (febril and (vômito or intenso))
      or (abdome endurecido and (recente or intenso)))
    - dor abdominal within 3 dias and nothing says (diarreia or bom estado geral) and (febril
      or (vômito and (persistente or irradiação or piora or taquicárdico or idade >= 65
      or dor epigástrica or colelitíase current or etilismo current or triglicerídeos ever > 500)))
    - parada de gases e fezes and (vômito or distensão abdominal or dor abdominal)
    - hérnia encarcerada and (agudo or vômito or intenso) and em curso
    - suspected doença abdominal aguda within 3 dias or (suspected doença abdominal aguda
      and em curso and nothing says doença abdominal aguda ever)
    - (icterícia or cirrose current or ascite ongoing) and (febril or consciência alterada)
      and em curso
    - icterícia within 2 semanas and (sangramento or púrpura or oligúria)
dengue:
  label: Dengue com sinais de alarme
  when:
    - (suspected arbovirose or suspected doença tropical) and em curso and (dor abdominal
      or incapacidade de beber or sangramento or consciência alterada or síncope or hipotensão
      or pressão limítrofe or (vômito and (persistente or tonto or oligúria or plaquetas < 100000)))
urological:
  label: Emergência urológica
  when:
    - retenção urinária and em curso and (agudo or sem passado or dor abdominal or intenso)
    - dor testicular with súbito or (dor testicular and ((agudo and idade < 25) or ((agudo
      or sem passado) and (intenso or enjoo ou vômito))))
    - (dor no flanco or sinal de Giordano or suspected pielonefrite) and febril and (breve or agudo
      or muito febril or vômito or instável or taquicárdico or mau estado geral or oligúria
      or intenso)
    - dor no flanco within 3 dias and (insuportável or oligúria)
    - suspected emergência genital and em curso
    - oligúria within 2 semanas and (nefropata or edema) and (dispneia or vômito
      or consciência alterada)
eye:
  label: Emergência oftalmológica
  when:
    - perda de visão within 2 semanas or (perda de visão with súbito and em curso)
    - suspected lesão ocular aguda and em curso
    - dor ocular and em curso and (lente de contato ongoing or (olho vermelho and (alteração visual
      or enjoo ou vômito or intenso)) or (recente and (visão turva or vômito or pupilas anormais
      or trauma)))
    - olho vermelho within 2 semanas and cefaleia and enjoo ou vômito and (visão turva
      or pupilas anormais)
    - fotopsia within 3 dias or (fotopsia within 2 semanas and (perda de visão or súbito))
    - (sinais orbitários or edema de face with olho) and febril
    - (sinais orbitários ongoing or exoftalmia ongoing) and em curso and (perda de visão
      or (dor ocular within 2 semanas and alteração visual))
joint:
  label: Artrite séptica ou síndrome compartimental
  when:
    - articulação quente and febril
    - articulação quente and agudo and incapacidade and nothing says bom estado geral
    - (suspected artrite séptica or suspected síndrome compartimental) and em curso
    - (imobilização ever or fratura ongoing) and dor with (intenso or insuportável or persistente)
      and (agudo or sem passado) and (parestesia or membro frio or pulso ausente or cor arroxeada)
    - imobilização ongoing and fratura ever and (membro frio or pulso ausente)
      and (má perfusão or parestesia or (edema and piora))
injury:
  label: Trauma grave
  when:
    - trauma grave within 3 dias or (trauma grave and em curso and (sangramento or instável
      or intenso or fraqueza nas pernas))
    - ferimento penetrante and em curso and nothing says crônico
    - trauma and deformidade após trauma and (sem passado or (sangramento and em curso))
    - trauma within 3 dias and (deformidade após trauma or suspected fratura or suspected luxação
      or dispneia within 3 dias or fraqueza nas pernas or dor abdominal with intenso
      or consciência alterada or pressão limítrofe)
    - traumatismo craniano and em curso and (sangramento or vômito or consciência alterada
      or síncope or convulsão or anticoagulante current or distúrbio hemorrágico current
      or cefaleia with piora or sinal focal or pupilas anormais or marcha instável)
    - suspected luxação within 24 horas
    - queimadura grave and em curso
    - mordedura de animal and (agudo or sem passado) and (corte profundo or sangramento or febril
      or alastramento)
    - corte profundo and (agudo or sem passado) and (trauma or sangramento or parestesia)
poisoning:
  label: Intoxicação ou acidente com animal peçonhento
  when:
    - (suspected envenenamento or acidente por animal peçonhento) and em curso
    - suspected intoxicação and em curso and (agudo or instável or vômito or bradicárdico)
    - (digoxina current or lítio current) and (enjoo ou vômito or diarreia or confusão mental)
      and em curso and (frequência cardíaca < 55 or confusão mental or visão turva
      or marcha instável)
    - exposição ao calor within 3 dias and (consciência alterada or temperatura >= 39,5 or síncope)
    - uso de estimulante within 3 dias and (agitação or consciência alterada
      or frequência cardíaca >= 120 or muito hipertenso)
    - ingestão de muitos comprimidos within 3 dias
    - ingestão de muitos comprimidos and (consciência alterada or ideação suicida or criança pequena
      or vômito)
suicide:
  label: Risco de suicídio
  when:
    - tentativa de suicídio and em curso
    - ideação suicida ongoing and plano suicida ongoing
    - preparativos de suicídio and (breve or transtorno mental current or ideação suicida ongoing
      or desesperança or antidepressivo current or preparativos de suicídio within 2 semanas)
    - ideação suicida within 3 dias or ideação suicida with intenso
    - ideação suicida and (tentativa de suicídio ever or psicose or agressividade or agitação
      or abstinência alcoólica or puerpério ongoing)
psychiatric:
  label: Emergência psiquiátrica
  when:
    - (psicose or episódio maníaco or solilóquio) and em curso and (agressividade or agitação
      or incapacidade de beber)
    - (psicose or episódio maníaco) and puerpério ongoing
    - agressividade within 3 dias and agitação
    - (abstinência alcoólica or (etilismo current and tremor)) and em curso
      and (consciência alterada or psicose or convulsão or agitação or (sudorese and (taquicárdico
      or febril or vômito)))
assault:
  label: Violência sexual recente
  when:
    - violência sexual ever within 3 dias
paediatric:
  label: Sinais de perigo na criança
  when:
    - recém-nascido and (febril or hipotérmico or sonolência or recusa alimentar or cianose
      or convulsão or bilirrubina >= 20 or infecção de partes moles or pústula or bolha or dispneia
      or icterícia with (alastramento or generalizado) or vômito with (volumoso or persistente
      or bilioso) or (sucção fraca and nothing says bom estado geral))
    - criança pequena and em curso and (incapacidade de beber or sonolência or mau estado geral
      or (febril and falta de ar) or (desidratação and (vômito or diarreia or oligúria))
      or (taquipneico and (sibilância or febril or falta de ar) and nothing says bom estado geral))
    - sucção fraca and (febril or sonolência)
    - criança and febril and erupção cutânea and olho vermelho and (lesão de mucosa or edema)
    - idade < 1 and (cianose ongoing or ((sudorese ongoing or fadiga ongoing) and (taquipneico
      or frequência cardíaca >= 180)))
