# What the cues of language/data/cues/criteria.yaml mean as rules. Concepts go by their names.
# `$here` leaves out what the case says of another specialty's illness.

# Who the patient is. With only `rule`, that is all of it. With `yes if` or `no if`, the rest is asked:
# notes differ on where childhood ends.
patients:
  child: {yes if: idade < 12, no if: idade >= 18}
  teenager: {yes if: idade from 12 to 17, no if: idade < 10 or idade >= 20}
  minor: {yes if: idade < 18, no if: idade >= 20}
  adult: {rule: idade >= 18}
  elderly: {rule: idade >= 60}
  male: {rule: sexo masculino}
  female: {rule: sexo feminino}
  boy: {yes if: sexo masculino and idade < 12, no if: sexo feminino or idade >= 18}
  girl: {yes if: sexo feminino and idade < 12, no if: sexo masculino or idade >= 18}
  pregnant: {rule: gestação}

statements:
  symptomatic: {no if: denied sintoma}
  symptomless: {yes if: denied sintoma}
  uncontrolled: {yes if: sem melhora $here, no if: boa resposta $here}
  refractory: {yes if: sem melhora $here, no if: boa resposta $here}
  untreated: {yes if: nunca tratado}
  worsening: {yes if: piora dos sintomas, no if: quadro inalterado}
  unfollowed: {yes if: sem acompanhamento, no if: em acompanhamento especializado}
  unexplained: {yes if: causa não identificada}
  others_excluded: {yes if: outras causas afastadas}
  surgical: {yes if: indicação cirúrgica}
  adherent: {yes if: boa adesão, no if: má adesão}
  technique_checked: {yes if: técnica conferida}
  intolerant: {}  # Always asked: a case seldom shows that no drug is left to try.
  inoperable: {yes if: sem condição cirúrgica}
  wants_surgery: {yes if: quer corrigir com cirurgia, no if: não quer operar}
  seen_in_emergency: {yes if: avaliado na emergência}
  seen_by_eye_doctor: {yes if: visto por oftalmologista, no if: sem oftalmologista}
  work_related: {yes if: nexo com o trabalho, no if: sem nexo com o trabalho}
  no_pain_service: {yes if: sem serviço de dor}
  inflammatory: {yes if: padrão inflamatório}
  impairing: {yes if: prejuízo funcional $here or prejuízo funcional grave $here}
  high_risk: {yes if: risco cardiovascular >= 20 or risco cardiovascular worded "alto"}
  ischaemic: {yes if: prova de isquemia positiva and nothing says (cintilografia or prova de isquemia negativa)}
  low_output: {yes if: tontura or síncope ever or pré-síncope ever or hipotensão}
  unwarned: {yes if: sem pródromos or (denied pródromos and nothing says pródromos)}
  likely_coronary: {yes if: probabilidade pré-teste >= 15, no if: probabilidade pré-teste < 5}
  decompensated: {yes if: por descompensação cardíaca ever and nothing says por outra doença}
  basal_insulin: {yes if: insulina basal}
  full_insulin: {yes if: insulina basal and insulina prandial}
  near_the_eye: {yes if: periocular $here}

# Each opens with a link, so it is said of all that comes before it and not of the last item alone.
apart: [intolerant, inoperable, seen_in_emergency, seen_by_eye_doctor, no_pain_service, decompensated]
# Whoever states one of these has judged what a bracket after it explains.
explained: [surgical, ischaemic, low_output]

# What "sintomático" means of a specialty's illnesses.
symptoms:
  cardiologia: dor torácica or angina or dispneia or síncope or pré-síncope
  pneumologia: dispneia or sibilância or tosse

# What "não controlada" means of a condition that has a usual target.
targets:
  hipertensão: &pressure
    yes if: pressão sistólica >= 140 or pressão diastólica >= 90
    no if: pressão sistólica < 130 and pressão diastólica < 80
  pressão arterial: *pressure

failure: {yes if: sem melhora $here, no if: boa resposta $here or nunca tratado}
optimised: {yes if: tratamento otimizado, no if: má adesão or nunca tratado}
unavailable: {yes if: exame indisponível}
# A treatment that failed is also taken as optimised when this holds.
followed: boa adesão or (fisioterapia ever and (analgésico ever or anti-inflamatório ever))
# What "tratamento por 6 meses" is timed by. Not just any drug: most are for something else.
treatments: [tratamento ever $here, tratamento otimizado ever, fisioterapia ever,
  medicamento ever with sem melhora]

# The first list must stand beside the finding. The second, beside it, says no.
qualifiers:
  severe: [[grave], [leve, moderado]]
  moderate: [[moderado], [leve]]
  moderate_or_severe: [[moderado, grave], [leve]]
  mild: [[leve], [moderado, grave]]
  extensive: [[extenso], [de pequena extensão]]
  recurrent: [[em episódios repetidos], []]
  intense: [[intenso], [leve]]
  sudden: [[súbito], []]
  recent_onset: [[surgimento recente], []]
  persistent: [[persistente], []]

# Qualifiers whose descriptions are close enough to their names to settle a criterion.
plain_qualifiers: [em repouso, aos esforços, aos mínimos esforços, sem pródromos,
  alívio com repouso, generalizado, estável, crescimento rápido, piora,
  parente de primeiro grau]

# Qualifiers that are said of the patient, and need no finding beside them.
standalone: [prejuízo funcional grave, achado incidental, dúvida diagnóstica, má adesão,
  intolerância ao tratamento]

# They are over by the time of the visit, and a note means them so.
events: [síncope, taquicardia supraventricular, taquicardia ventricular, abortamento, óbito fetal,
  evento cardiovascular, ataque isquêmico transitório, descolamento de placenta]

# A case that meets the usual definition has the condition, whether it names it or not.
definitions:
  obesidade: IMC >= 30 and nothing says idade < 18
  obesidade grau 2: IMC from 35 to 39,99
  obesidade grau 3: IMC >= 40
  doença renal crônica: count(TFG < 60) >= 2 over 3 meses
  hipotireoidismo: (TSH >= 10 or (levotiroxina and TSH > 4,5))
  hipertireoidismo: TSH < 0,1 and T4 livre >= 1,9 and nothing says levotiroxina
  hiperparatireoidismo: cálcio >= 10,6 and paratormônio > 65
  hipoparatireoidismo: cálcio < 8,5 and paratormônio < 10
  hipotireoidismo central: TSH <= 4 and T4 livre < 0,7 and nothing says (levotiroxina or antitireoidiano ever)
  hipertireoidismo subclínico: count(TSH < 0,3) >= 2 and T4 livre from 0,8 to 1,7
    and nothing says (levotiroxina or gestação)
  hipotireoidismo subclínico: count(TSH > 4,5) >= 2 and T4 livre from 0,8 to 1,7 and nothing says levotiroxina
  nódulo de tireoide: nódulo with tireoide
  bradicardia: frequência cardíaca < 50 and nothing says (fibrilação atrial or bloqueio atrioventricular)
  rim único: nefrectomia ever and nothing says nefrectomia worded "parcial" ever
  imunocompetência: (denied comorbidade or denied imunossupressão)
    and nothing says (imunossupressão or imunossupressor or infecção pelo HIV)
  imunossupressão: imunossupressor or CD4 < 200
  bloqueio bifascicular: bloqueio de ramo direito
    and (bloqueio divisional anterossuperior or bloqueio divisional posteroinferior)

# They say where something is, and are no reason by themselves.
sites: [pele, unha, couro cabeludo, tireoide, hipófise, adrenal, paratireoide, dente, fígado, pâncreas,
  endométrio, vulva, mama, placenta, olho, pálpebra, retina, vias lacrimais, órbita, córnea, conjuntiva,
  joelho, ombro, cotovelo, quadril, punho, tornozelo, coluna, amígdalas, glândula salivar, ânus,
  próstata, pênis, rim, valva, aorta, esôfago, ovário, linfonodo, coronária, manguito rotador, ligamentos do joelho]

# They may be anywhere in the body, so they count only beside what the criterion is about.
vague: [dor, cirurgia, sangramento, trauma]

# One exam gives several values, and any of them counts.
by_site: [T-score, Z-score]

# Each gathers many different findings, so it stands for none of them.
mixed: [lesão elementar, estrutura com epônimo, sinal com epônimo, escala com epônimo,
  manobra com epônimo, técnica com epônimo, região do abdome, segmento ST, câmaras cardíacas]

# The vocabulary lists some kinds among the names of a broader concept, which is right for a case and
# too lenient for a criterion. A name with a word that starts so is settled only by the same words.
narrower: adenocarc agoraf aplasia asbest azoosp bartholin bicitop bigemin
  biologica blefaroesp bowen camarao cisto cistocele colica complexo
  condromal coraliform corior criptoc cromossom delirium dermatomios discoide disenteria
  dislexia duchenne duodenal ectima endometrioma epifisi eritroplas esofago esteato fecaloma
  folicular frontotemp gastric glioma glote granulomat gutata hemangioma hemifacial
  hidrossalp hifema histoplas hodgkin huntington kaposi labial laringe leite lentigo lewy linfopenia
  lobular mecanica medular meningioma metalica mielofib mielomening mononeuro mucocele
  neuromiel neurossif neurotox oligosp orofaring otoscler papilifero paraganglioma parotid perfuracao
  perthes plantar pneumocist polimios queimadura ranula retocele rinofima sequela sheehan sialolit
  silicose subluxa tenossinov teratoma terminal torsades tracoma ureter west

# A name that opens with one of these governs the next item too: "rastreamento de A ou B".
governing: [rastreamento, rastreio, risco, prevencao, contato, profilaxia]

# A gloss opens with a noun. Adjectives, which would narrow what they follow, end otherwise.
noun_endings: [cao, coes, sao, mento, dade, ose, ite, encia, ancia, ismo, oma, gia, pia, cesso]
