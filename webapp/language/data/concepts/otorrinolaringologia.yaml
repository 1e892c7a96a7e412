area: otorrinolaringologia

condition:
  perda auditiva: hipoacusia, surdez, surdo, presbiacusia, deficiência auditiva, não escuta, escuta
    mal, ouve mal, dificuldade para ouvir, audição, disacusia, otosclerose, aparelho auditivo,
    prótese auditiva, AASI, não ouve, ouvindo mal, escutando mal, escuta pouco, ouvido tapado,
    protetização, neurossensorial, perda condutiva, queixa auditiva
  zumbido: tinnitus, acúfeno, chiado no ouvido, apito no ouvido -> perda auditiva
  vertigem: VPPB, labirintite, labirintopatia, vertiginoso, Ménière, neurite vestibular,
    vestibulopatia, tontura rotatória, tudo gira, Dix-Hallpike, Epley, nistagmo, tudo roda, quarto
    roda, sensação de giro, cabeça rodando
  otite: OMA, OMC, otite média, otite externa, otorreia, otalgia, dor de ouvido, secreção no ouvido,
    ouvido, perfuração timpânica, membrana timpânica, colesteatoma, mastoidite, tímpano, timpânica,
    ouvido vazando, supuração no ouvido
  rolha de cerume: cerume, cerúmen, cera no ouvido
  rinite: rinite alérgica, espirros, coriza, rinorreia, prurido nasal, alergia respiratória
  rinossinusite: sinusite, sinusopatia, polipose nasal, pólipo nasal, seios da face, gotejamento
    pós-nasal, anosmia, hiposmia, seio maxilar, seios paranasais, seio frontal
  obstrução nasal: nariz entupido, congestão nasal, desvio de septo, desvio septal, hipertrofia de
    cornetos, respirador oral, respirador bucal, respiração bucal, nariz trancado, nariz tapado,
    nariz obstruído, respira pela boca, dorme de boca aberta
  epistaxe: sangramento nasal, sangramento no nariz
  doença das amígdalas: amigdalite, amígdalas, tonsilite, tonsilas, faringoamigdalite, faringite,
    dor de garganta, adenoide, hipertrofia adenoamigdaliana, caseum
  disfonia: rouquidão, rouco, voz rouca, alteração da voz, pregas vocais, cordas vocais, laringite,
    laringe, voz falhando, perda da voz, afonia, voz áspera, voz soprosa
  câncer de cabeça e pescoço: câncer de laringe, câncer de boca, câncer de orofaringe, neoplasia de
    cabeça e pescoço, cabeça e pescoço -> massa cervical
  doença das glândulas salivares: parótida, glândula salivar, sialolitíase, sialoadenite,
    parotidite, rânula
  distúrbio da fala: atraso de fala, atraso de linguagem, gagueira, troca de letras, fonoaudiologia

finding:
  tontura: tonteira, zonzeira, desequilíbrio -> vertigem, pré-síncope

drug:
  antivertiginoso: -> vertigem
  corticoide nasal: budesonida nasal, nasonex, avamys, mometasona nasal, fluticasona nasal,
    beclometasona nasal -> rinite, rinossinusite
  lavagem nasal: spray nasal -> rinite, rinossinusite
  betaistina: labirin, betaserc
  cinarizina: stugeron
  meclizina: meclin
  dimenidrinato: dramin

exam:
  audiometria: imitanciometria, impedanciometria, BERA, teste da orelhinha -> perda auditiva
  otoscopia: -> otite
  laringoscopia: videolaringoscopia, nasofibroscopia -> disfonia, obstrução nasal

includes:
  corticoide: corticoide nasal
  antivertiginoso: betaistina, cinarizina, meclizina, dimenidrinato

dose:
  betaistina: 48 mg
  cinarizina: mg
  meclizina: mg
  dimenidrinato: mg

picture:
  vertigem: tontura gira rodando rotatória virar cama cabeça segundos náuseas nistagmo zumbido
    ouvido roda girando quarto ambiente deitar levantar posição
  perda auditiva: ouvir escutar volume televisão repetir conversas ruído telefone ouvido TV alta
    alto pede entende falam orelha
  rinossinusite: nariz secreção purulenta face pressão olfato obstrução abaixar cabeça catarro
    amarelo esverdeado peso rosto cheiro maxilar frontal
  otite: orelha ouvido vazando pus secreção perfurado abaulada efusão conduto
  rinite: nariz espirros salva coceira escorrendo hialina poeira ácaro cornetos pálidos
  obstrução nasal: nariz narina boca aberta baba respira septo
  disfonia: voz professora cantor falha áspera fraca pigarro
  doença das amígdalas: garganta placas pus episódios ano antibiótico Brodsky
