area: otorrinolaringologia

condition:
  perda auditiva: hipoacusia, surdez, surdo, presbiacusia, deficiência auditiva, não escuta, escuta
    mal, ouve mal, dificuldade para ouvir, disacusia, otosclerose, não ouve, ouvindo mal, escutando
    mal, escuta pouco, neurossensorial, perda condutiva, queixa auditiva
  zumbido: tinnitus, acúfeno, chiado no ouvido, apito no ouvido -> perda auditiva
  vertigem: labirintite, labirintopatia, vertiginoso, neurite vestibular, vestibulopatia, tontura
    rotatória, tudo gira, tudo roda, quarto roda, sensação de giro, cabeça rodando
  otite:
  rolha de cerume: cerume, cerúmen, cera no ouvido
  rinite: rinite alérgica, alergia respiratória
  rinossinusite: sinusite, sinusopatia
  obstrução nasal: nariz entupido, congestão nasal, nariz trancado, nariz tapado, nariz obstruído
  epistaxe: sangramento nasal, sangramento no nariz
  doença das amígdalas: hipertrofia adenoamigdaliana, caseum
  disfonia: rouquidão, rouco, voz rouca, alteração da voz, voz falhando, perda da voz, afonia, voz
    áspera, voz soprosa
  câncer de cabeça e pescoço: câncer de laringe, câncer de boca, câncer de orofaringe, neoplasia de
    cabeça e pescoço -> massa cervical
  doença das glândulas salivares: sialolitíase, sialoadenite, parotidite, rânula
  distúrbio da fala: atraso de fala, atraso de linguagem, gagueira, troca de letras
  vertigem posicional: VPPB
  doença de Ménière: Ménière
  otite externa:
  otite média: OMA
  otite média crônica: OMC -> otite
  perfuração timpânica: -> otite
  colesteatoma: -> otite
  mastoidite: -> otite
  polipose nasal: pólipo nasal -> rinossinusite
  desvio de septo: desvio septal -> obstrução nasal
  hipertrofia de cornetos: -> obstrução nasal
  amigdalite: tonsilite, faringoamigdalite
  faringite: -> doença das amígdalas
  laringite: -> disfonia

finding:
  tontura: tonteira, zonzeira -> vertigem, pré-síncope
  audição: -> perda auditiva
  ouvido tapado: -> perda auditiva
  nistagmo: -> vertigem
  manobra de Dix-Hallpike: Dix-Hallpike, Epley -> vertigem
  otalgia: dor de ouvido -> otite
  otorreia: secreção no ouvido, ouvido vazando, supuração no ouvido -> otite
  ouvido: membrana timpânica, tímpano, timpânica -> otite
  espirros: -> rinite
  coriza: rinorreia -> rinite
  prurido nasal: -> rinite
  seios da face: seio maxilar, seios paranasais, seio frontal -> rinossinusite
  gotejamento pós-nasal: -> rinossinusite
  anosmia: hiposmia -> rinossinusite
  respiração bucal: respirador oral, respirador bucal, respira pela boca, dorme de boca aberta
    -> obstrução nasal
  amígdalas: tonsilas, adenoide -> doença das amígdalas
  dor de garganta: -> doença das amígdalas
  laringe: pregas vocais, cordas vocais -> disfonia
  cabeça e pescoço: -> câncer de cabeça e pescoço
  glândula salivar: parótida -> doença das glândulas salivares
  desequilíbrio: -> vertigem, pré-síncope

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
  audiometria: imitanciometria, impedanciometria, BERA -> perda auditiva
  otoscopia: -> otite
  laringoscopia: videolaringoscopia, nasofibroscopia -> disfonia, obstrução nasal
  classificação de Brodsky: Brodsky -> doença das amígdalas
  testes com diapasão: Rinne, teste de Weber -> perda auditiva
  teste da orelhinha: -> perda auditiva

procedure:
  aparelho auditivo: prótese auditiva, AASI, protetização -> perda auditiva
  fonoaudiologia: fonoterapia -> distúrbio da fala

includes:
  corticoide: corticoide nasal
  antivertiginoso: betaistina, cinarizina, meclizina, dimenidrinato
  vertigem: vertigem posicional, doença de Ménière
  otite: otite externa, otite média
  otite média: otite média crônica
  doença das amígdalas: amigdalite
  neoplasia: câncer de cabeça e pescoço

dose:
  betaistina: 48 mg
  cinarizina: mg
  meclizina: mg
  dimenidrinato: mg

unit:
  audiometria: dB 0..130
  perda auditiva: dB 0..130
  classificação de Brodsky: 0..4

cid:
  perda auditiva: H91.9
  zumbido: H93.1
  vertigem: R42, H81.9
  vertigem posicional: H81.1
  doença de Ménière: H81.0
  otite: H66.9
  otite externa: H60.9
  otite média: H66.9
  otite média crônica: H66.3
  perfuração timpânica: H72.9
  colesteatoma: H71
  mastoidite: H70.9
  rolha de cerume: H61.2
  rinite: J30.4
  rinossinusite: J32.9
  polipose nasal: J33.9
  obstrução nasal: J34.8
  desvio de septo: J34.2
  hipertrofia de cornetos: J34.3
  epistaxe: R04.0
  doença das amígdalas: J35.9
  amigdalite: J03.9, J35.0
  faringite: J02.9
  disfonia: R49.0
  laringite: J04.0
  câncer de cabeça e pescoço: C76.0
  doença das glândulas salivares: K11.9
  distúrbio da fala: F80.9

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
