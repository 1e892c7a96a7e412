# Rules that the emergency rules share. A sign may use those above it, and `especialidade`, which is
# any specialty. docs/rules.md gives the syntax.

# Who the patient is
recém-nascido: idade < 3 meses or período neonatal
criança pequena: idade < 6 or ("criança" and nothing says idade >= 6)
criança: idade < 12 or (("criança" or peso < 20) and nothing says idade >= 12)
gestante: suspected gestação current or hipertensão na gestação
gestante ou puérpera: gestante or puerpério ongoing
diabético: diabetes current or insulina ever or antidiabético current or pé diabético current
risco de cetose: diabetes tipo 1 current or inibidor de SGLT2 current or past insulina
risco de hipoglicemia: insulina current or sulfonilureia current
coronariopata: cardiopatia isquêmica ever or angioplastia ever or revascularização miocárdica ever
  or nitrato current
cardiopata: coronariopata or cardiopatia current or doença de Chagas current or marca-passo ever
  or canalopatia current or pré-excitação current or fração de ejeção ever < 40
risco coronariano: diabético or coronariopata or idade >= 60
pneumopata: doença pulmonar obstrutiva crônica current or doença intersticial pulmonar current
  or bronquiectasia current or hipertensão pulmonar current or cardiopatia congênita current
# Their "FR" is a rheumatoid factor.
reumático: artrite current or artralgia current or pequenas articulações current
  or rigidez matinal current or fator antinuclear ever or anti-CCP ever
  or velocidade de hemossedimentação ever
nefropata: doença renal crônica current or diálise current
hipertireóideo: hipertireoidismo ever or antitireoidiano ever or TSH suprimido ever or bócio current
  or exoftalmia current
hipotireóideo: hipotireoidismo ever or levotiroxina ever or tireoidectomia ever
sem reserva adrenal: insuficiência adrenal ever or hipopituitarismo ever or fludrocortisona ever
risco de hipocalcemia: tireoidectomia ever or hipoparatireoidismo ever or hipocalcemia ongoing
imunossuprimido: antitireoidiano current or quimioterapia ongoing or clozapina current
  or metotrexato current or imunossupressor current or transplante ever or leucopenia ongoing
  or pancitopenia ongoing or leucemia current or linfoma current or doença falciforme current
  or asplenia ever
risco de trombose: imobilização ongoing or pós-operatório recente ongoing or viagem longa ongoing
  or fratura ongoing or contraceptivo hormonal current or trombofilia current or neoplasia current
  or trombose venosa ever or embolia pulmonar ever or gestante ou puérpera
fármaco suspeito: medicamento novo ongoing or anticonvulsivante ever or alopurinol ever
  or antibiótico ongoing or anti-inflamatório ongoing or poliquimioterapia ever or dapsona ever
  or sulfassalazina ever or farmacodermia

# Vital signs and the general state
febril: febre or temperatura >= 37,8 or calafrio
muito febril: febre alta or temperatura >= 38,5 or calafrio
hipotérmico: hipotermia or temperatura < 35,6
hipotenso: pressão sistólica < 70 or (pressão sistólica < 90 and nothing says criança)
  or (hipotensão without postural and nothing says pressão sistólica >= 100)
pressão limítrofe: hipotenso or (pressão sistólica <= 95 and nothing says criança)
muito hipertenso: pressão sistólica >= 180 or pressão diastólica >= 120
taquicárdico: frequência cardíaca >= 160 or (frequência cardíaca >= 110 and nothing says criança)
  or (taquicardia and nothing says frequência cardíaca > 0)
bradicárdico: frequência cardíaca < 50
taquipneico: taquipneia or respiração ou hálito de acidose or (frequência respiratória >= 55
  and criança) or (frequência respiratória >= 24 and nothing says (criança or reumático))
  or (frequência respiratória >= 40 and idade from 1 to 12)
hipoxêmico: saturação de oxigênio < 88 or (saturação de oxigênio <= 92 and nothing says pneumopata)
consciência alterada: rebaixamento da consciência or escala de Glasgow <= 14
  or confusão mental within 2 semanas or sonolência within 2 semanas or ((confusão mental
  or sonolência) and nothing says (demência current or apneia do sono current))
instável: hipotenso or consciência alterada or má perfusão or hipoxêmico or choque circulatório
repercussão sistêmica: febril or instável or pressão limítrofe or mau estado geral or taquicárdico
assintomático: denied "sintoma" without sintoma
parece bem: assintomático or bom estado geral
sinais vitais normais: 3 of (frequência cardíaca < 100, saturação de oxigênio >= 95,
  frequência respiratória <= 20, temperatura < 37,5, pressão sistólica >= 100)
  and nothing says (frequência cardíaca >= 100 or bradicárdico or saturação de oxigênio < 95
  or taquipneico
  or febril or hipotérmico or pressão sistólica < 100 or muito hipertenso)

# Whether something is happening now. A short message is about the present. A chart also tells of
# years of illness with no dates, so it needs a recent complaint or a disturbed vital sign.
crônico: anything ever within 120 anos and nothing says anything ever within 2 semanas
breve: nothing says (count(anything ever) >= 16 or (count(anything ever) >= 8 and (crônico
  or parece bem or count(denied anything) >= 2) and nothing says sudorese fria))
# A diagnosis with nothing to show for it is believed only where there is no past to belong to.
sem passado: breve and nothing says (crônico or past anything or internação ever or parece bem)
agudo: sintoma de doença aguda within 3 dias or piora within 3 dias or alastramento within 3 dias
  or (nothing says count(anything ever) >= 6 and anything within 3 dias)
recente: agudo or sintoma de doença aguda within 2 semanas or piora within 2 semanas
  or sintoma de doença aguda with súbito
em curso: breve or recente or febril or hipoxêmico or taquipneico or má perfusão or mau estado geral
  or frequência cardíaca >= 120 or pressão sistólica < 85 or pressão sistólica >= 210
  or pressão diastólica >= 130 or glicemia < 54 or rebaixamento da consciência or (sudorese
  and palidez) or pupilas anormais
# A chart that reassures, with no new complaint and no disturbed vital sign. The code asks for it.
consulta de rotina: count(anything ever) >= 12 and (parece bem or count(denied anything) >= 3
  or sinais vitais normais) and nothing says (recente or temperatura >= 37,8 or temperatura < 35,6
  or hipoxêmico or taquipneico or pressão limítrofe or muito hipertenso or taquicárdico
  or bradicárdico or glicemia < 70 or glicemia >= 300 or escala de Glasgow <= 14
  or (gestante ou puérpera and (pressão sistólica >= 140 or nothing says assintomático)))
# A few words with no past, that neither reassure nor ask for a specialist.
chamado: sem passado and nothing says (count(anything ever) >= 10 or count(denied anything) >= 2
  or sinais vitais normais or leve or estável or regressão dos sintomas or especialidade)


# Symptoms
dor cardíaca: dor torácica without (aos esforços or alívio com repouso or dor atípica)
dor cardíaca recente: dor torácica within 3 dias without (alívio com repouso or dor atípica)
irradiação: dor irradiada ao braço esquerdo or dor irradiada or desconforto em mandíbula ou braço
falta de ar: dispneia without (aos esforços or dispneia aos esforços) or fadiga with em repouso
  or esforço respiratório
falta de ar recente: dispneia within 2 semanas or ortopneia within 2 semanas
  or fadiga within 2 semanas with (em repouso or aos mínimos esforços)
congestão: estertores or ortopneia or turgência jugular
enjoo ou vômito: náusea or vômito
tonto: tontura or pré-síncope or vertigem
tonto agora: tontura within 3 dias or pré-síncope within 3 dias or vertigem within 3 dias
taquiarrítmico: taquiarritmia ongoing or ritmo irregular or palpitação
sinal focal: fraqueza de um lado without sequela or alteração aguda da fala without sequela
  or (desvio de rima without sequela and nothing says paralisia facial periférica)
alteração visual: perda de visão or visão turva or diplopia
reação alérgica: urticária or angioedema or edema de face or prurido generalizado
hiperglicêmico: glicemia >= 250 or glicemia acima do limite do aparelho or hiperglicemia
cetótico: cetonemia >= 1,5 or (cetose and nothing says cetonemia < 1,5)
hipoglicêmico: glicemia < 70 or hipoglicemia within 3 dias
