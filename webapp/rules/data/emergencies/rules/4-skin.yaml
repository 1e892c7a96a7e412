# Skin and soft tissue. docs/safety.md gives the format.

drug_rash:
  label: Farmacodermia grave ou descolamento da pele
  when:
    - suspected farmacodermia grave and em curso
    - descolamento da pele within 2 semanas
    - descolamento da pele ongoing without leve and (em curso or piora) and (lesão de mucosa
      or fármaco suspeito or generalizado or repercussão sistêmica or desidratação)
    - fármaco suspeito and (erupção cutânea or bolha or lesão em alvo) and em curso
      and (lesão de mucosa or (febril and nothing says (bom estado geral or leve)) or (generalizado
      and (eosinofilia or icterícia or edema de face or linfonodomegalia
      or transaminases elevadas)))
    - (bolha or descamação within 2 semanas or lesão em alvo) and lesão de mucosa and (febril
      or mau estado geral or generalizado within 2 semanas)
    - erupção cutânea within 2 semanas and lesão de mucosa and febril and (cor arroxeada
      or mau estado geral or incapacidade de beber or dor with intenso)
    - (bolha ongoing or dermatose bolhosa ongoing) and (generalizado ongoing
      or lesão de mucosa ongoing) and (repercussão sistêmica or desidratação
      or incapacidade de beber or recusa alimentar or infecção de partes moles
      or (lesão de mucosa ongoing and (piora within 2 semanas or alastramento within 2 semanas)))
erythroderma:
  label: Eritrodermia ou pustulose com repercussão sistêmica
  when:
    - eritrodermia ongoing and (repercussão sistêmica or desidratação or hipotérmico or oligúria)
    - eritrodermia ongoing and nothing says bom estado geral and (eritrodermia within 2 semanas
      or edema or dispneia or frequência cardíaca >= 100 or fraqueza or piora within 2 semanas)
    - pústula ongoing and ((generalizado or eritrodermia ongoing or alastramento)
      and repercussão sistêmica)
    - pústula within 2 semanas and muito febril
herpes:
  label: Infecção herpética grave
  when:
    - (suspected herpes disseminado or zóster oftálmico ou ótico or herpes-zóster with generalizado)
      and em curso
    - eczema current and (vesículas na pele or herpes) and (febril or mau estado geral or (recente
      and (alastramento or dor) and nothing says bom estado geral))
    - (herpes-zóster or varicela or vesículas na pele) and em curso and ((imunossuprimido
      and (generalizado or alastramento or febril)) or recém-nascido or (recente and (dor ocular
      or olho vermelho or consciência alterada or desvio de rima or falta de ar)))
diabetic_foot:
  label: Pé diabético infectado ou isquêmico
  when:
    - ferida no pé ongoing and diabético and (febril or instável or mau estado geral
      or necrose de pele or ferida profunda or (membro frio and pulso ausente ongoing)
      or (infecção de partes moles and (alastramento or glicemia >= 250 or pulso ausente
      or piora within 2 semanas or cor arroxeada or taquicárdico or dor with intenso)))
soft_tissue:
  label: Infecção grave de pele ou partes moles
  when:
    - suspected infecção necrosante and em curso
    - (infecção de partes moles or necrose de pele) and (instável or mau estado geral) and em curso
    - infecção de partes moles and febril and (muito febril or diabético or alastramento or bolha
      or taquicárdico or imunossuprimido)
    - infecção de partes moles and alastramento within 3 dias and (bolha or dor with intenso
      or diabético or imunossuprimido or taquicárdico)
    - necrose de pele and (febril or (recente and (alastramento or dor with intenso or diabético
      or infecção de partes moles)))
    - infecção da face and (febril or diplopia or sinais orbitários or cefaleia with intenso
      or alastramento within 3 dias)
    - febril and edema and (sinais flogísticos or trauma or diabético or varicela) and (alastramento
      or dor with intenso or cor arroxeada) and nothing says crônico
leprosy:
  label: Reação hansênica grave
  when:
    - suspected reação hansênica and (febril or mau estado geral or necrose de pele or dor ocular
      or dor testicular or fraqueza within 2 semanas or fraqueza muscular within 2 semanas)
    - hanseníase current and febril and (dor or necrose de pele or erupção cutânea or edema)
