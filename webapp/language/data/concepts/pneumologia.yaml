area: pneumologia
background: tosse

condition:
  asma: asmático, asma brônquica, bronquite asmática
  doença pulmonar obstrutiva crônica: DPOC, enfisema, enfisematoso, bronquite crônica
  tosse crônica: tosse persistente, tosse prolongada
  pneumonia: PNM, broncopneumonia, pneumonia de repetição, BCP
  bronquiectasia:
  doença intersticial pulmonar: DPI, pneumopatia intersticial, pneumonite
  nódulo pulmonar: nódulo no pulmão, nódulo em lobo superior, nódulo em lobo inferior -> câncer de
    pulmão
  câncer de pulmão: neoplasia pulmonar, neoplasia de pulmão, tumor de pulmão, CA de pulmão,
    carcinoma broncogênico -> nódulo pulmonar
  derrame pleural:
  apneia do sono: SAOS, SAHOS, apneia, apneia obstrutiva -> distúrbio do sono
  embolia pulmonar: TEP, tromboembolismo pulmonar -> trombose venosa
  insuficiência respiratória: IRPA
  infecção respiratória: -> pneumonia
  fibrose cística: -> bronquiectasia
  fibrose pulmonar: FPI
  pneumoconiose: silicose, asbestose
  sarcoidose: -> doença intersticial pulmonar
  massa pulmonar: -> nódulo pulmonar
  massa mediastinal: -> nódulo pulmonar
  empiema:
  pneumotórax: -> derrame pleural

finding:
  dispneia: falta de ar, dispneico, fôlego curto, dificuldade para respirar, canseira
    -> insuficiência cardíaca, doença pulmonar obstrutiva crônica, asma
  tosse: tosse seca, tossindo -> tosse crônica, asma, tuberculose
  expectoração: tosse produtiva, catarro, escarro -> doença pulmonar obstrutiva crônica,
    bronquiectasia, pneumonia
  sibilância: sibilos, chiado, chieira, chiado no peito, chiando, peito chia, sibilante -> asma,
    doença pulmonar obstrutiva crônica
  hemoptise: escarro com sangue, tosse com sangue, hemoptoicos -> tuberculose, câncer de pulmão
  estertores: crepitações em bases, estertoração, CREPITANTES, CREPITANTE, creptos, estertores
    crepitantes -> insuficiência cardíaca, pneumonia
  baqueteamento digital: hipocratismo digital -> doença intersticial pulmonar, câncer de pulmão
  broncoespasmo: hiper-reatividade brônquica -> asma
  tórax em tonel: -> doença pulmonar obstrutiva crônica
  consolidação pulmonar: -> pneumonia
  padrão intersticial: infiltrado intersticial, vidro fosco, faveolamento, interstício pulmonar
    -> doença intersticial pulmonar
  estertores em velcro: -> doença intersticial pulmonar
  alteração na imagem do tórax: opacidade pulmonar, lesão pulmonar, alargamento do mediastino,
    atelectasia, opacidade espiculada, alterações em exame de imagem do tórax -> nódulo pulmonar
  nódulo espiculado: -> nódulo pulmonar, câncer de pulmão
  pleura: pleural, seio costofrênico -> derrame pleural
  ronco: RONCO, RONCA, roncos noturnos, roncando, ronco alto -> apneia do sono
  sonolência diurna: -> apneia do sono
  pausas respiratórias: para de respirar dormindo, apneias presenciadas -> apneia do sono
  hipoxemia: dessaturação -> insuficiência respiratória
  cianose: cianótico -> insuficiência respiratória
  taquipneia: taquipneico -> insuficiência cardíaca, doença pulmonar obstrutiva crônica, asma
  pigarro: -> doença pulmonar obstrutiva crônica, bronquiectasia, pneumonia
  exacerbação: exacerbações, agudização
  distúrbio ventilatório: DVO, DVR -> doença pulmonar obstrutiva crônica, asma
  murmúrio vesicular: MVUA, MVF, MVU
  lactente sibilante: -> asma

drug:
  broncodilatador: bombinha -> asma, doença pulmonar obstrutiva crônica
  corticoide inalatório: corticoide inalado, corticosteroide inalatório, ICS -> asma
  antimuscarínico inalatório: -> doença pulmonar obstrutiva crônica
  terapia antitabágica: -> tabagismo
  beta-agonista de curta ação: SABA
  beta-agonista de longa ação: LABA
  teofilina: aminofilina, bamifilina, bamifix
  salbutamol: aerolin
  fenoterol: berotec
  antimuscarínico de longa ação: LAMA
  ipratrópio: atrovent
  montelucaste: singulair, montelair, antileucotrieno -> asma
  acetilcisteína: fluimucil
  formoterol: foradil, alenia, symbicort, foraseq, fostair, vannair, trimbow
  salmeterol: seretide
  vilanterol: anoro, trelegy, RELVAR
  olodaterol: spiolto
  indacaterol: onbrize, ultibro
  tiotrópio: spiriva, spiolto
  umeclidínio: anoro, trelegy
  glicopirrônio: seebri, ultibro, trimbow
  beclometasona: clenil, BECLO, fostair, trimbow
  budesonida: busonid, alenia, symbicort, foraseq, vannair
  fluticasona: flixotide, seretide, trelegy, RELVAR
  adesivo de nicotina: goma de nicotina, reposição de nicotina, niquitin
  vareniclina: champix

exam:
  espirometria: prova de função pulmonar -> doença pulmonar obstrutiva crônica, asma
  saturação de oxigênio: SpO2, SatO2, SAT, saturação, oximetria, SO2, SAO2, SAT O2, SP02, SAT02,
    SPO, saturando, satura, oxímetro, oxigenação, oximetria de pulso, saturação periférica
  polissonografia: PSG -> apneia do sono
  broncoscopia: lavado broncoalveolar
  escala mMRC: mMRC, MRC -> doença pulmonar obstrutiva crônica
  escala de Epworth: Epworth -> apneia do sono
  STOP-BANG: -> apneia do sono
  teste de Fagerström: Fagerström -> tabagismo
  índice de apneia e hipopneia: IAH -> apneia do sono
  pico de fluxo: peak flow, PFE -> doença pulmonar obstrutiva crônica, asma
  pressão parcial de oxigênio: PaO2, PO2
  pressão parcial de gás carbônico: PaCO2, PCO2
  VEF1: FEV1
  CVF:
  relação VEF1/CVF: VEF1/CVF, Tiffeneau
  classificação GOLD: GOLD -> doença pulmonar obstrutiva crônica
  classificação de Mallampati: Mallampati -> apneia do sono

procedure:
  CPAP: BIPAP -> apneia do sono
  oxigenoterapia: oxigênio domiciliar, ODP, O2 domiciliar -> insuficiência respiratória
  nebulização: NBZ -> asma, doença pulmonar obstrutiva crônica

includes:
  broncodilatador: beta-agonista de curta ação, beta-agonista de longa ação, antimuscarínico
    inalatório, teofilina
  beta-agonista de curta ação: salbutamol, fenoterol
  antimuscarínico inalatório: antimuscarínico de longa ação, ipratrópio
  corticoide: corticoide inalatório
  beta-agonista de longa ação: formoterol, salmeterol, vilanterol, olodaterol, indacaterol
  antimuscarínico de longa ação: tiotrópio, umeclidínio, glicopirrônio
  corticoide inalatório: beclometasona, budesonida, fluticasona
  terapia antitabágica: adesivo de nicotina, vareniclina
  gasometria: pressão parcial de oxigênio, pressão parcial de gás carbônico
  espirometria: VEF1, CVF, relação VEF1/CVF
  tosse: tosse crônica
  infecção respiratória: pneumonia
  doença intersticial pulmonar: fibrose pulmonar, pneumoconiose
  nódulo: nódulo pulmonar, nódulo espiculado
  neoplasia: câncer de pulmão
  derrame pleural: empiema
  distúrbio do sono: apneia do sono
  estertores: estertores em velcro
  sibilância: lactente sibilante

dose:
  teofilina: mg
  salbutamol: mcg
  fenoterol: mcg
  ipratrópio: mcg
  montelucaste: 10 mg
  acetilcisteína: mg
  formoterol: 24 mcg
  salmeterol: 100 mcg
  vilanterol: mcg
  olodaterol: mcg
  indacaterol: mcg
  tiotrópio: 5 mcg
  umeclidínio: mcg
  glicopirrônio: mcg
  beclometasona: 1000 mcg
  budesonida: 800 mcg
  fluticasona: 500 mcg
  adesivo de nicotina: mg
  vareniclina: 2 mg

unit:
  escala mMRC: 0..4
  escala de Epworth: 0..24
  STOP-BANG: 0..8
  teste de Fagerström: 0..10
  índice de apneia e hipopneia: 0..200
  pressão parcial de oxigênio: mmHg 15..600
  pressão parcial de gás carbônico: mmHg 8..160
  nódulo pulmonar: cm 0.1..20, mm *0.1
  VEF1: "% 8..160"
  CVF: "% 8..160"
  relação VEF1/CVF: 0.15..1, %? *0.01
  massa pulmonar: cm 0.5..30, mm *0.1
  classificação GOLD: 1..4
  classificação de Mallampati: 1..4

cid:
  asma: J45.9
  doença pulmonar obstrutiva crônica: J44.9
  tosse crônica: R05
  pneumonia: J18.9
  infecção respiratória: J22
  bronquiectasia: J47
  fibrose cística: E84.9
  doença intersticial pulmonar: J84.9
  fibrose pulmonar: J84.1
  pneumoconiose: J64
  sarcoidose: D86.9
  nódulo pulmonar: R91
  massa pulmonar: R91
  massa mediastinal: D38.3
  câncer de pulmão: C34.9
  derrame pleural: J90
  empiema: J86.9
  pneumotórax: J93.9
  apneia do sono: G47.3
  embolia pulmonar: I26.9
  insuficiência respiratória: J96.9

measure:
  saturação de oxigênio 50..89: hipoxemia

picture:
  asma: chiado sibilos aperto peito tosse noite madrugada poeira mofo frio exercício crises bombinha
    despertares reversibilidade
  doença pulmonar obstrutiva crônica: fumante maços tosse catarro matinal expectoração dispneia
    progressiva lenha murmúrio diminuído expiração prolongada tórax hiperinsuflação exacerbações
  apneia do sono: ronco pausas engasgos sono sonolência dia cochila dirigindo cansado acorda pescoço
    respirar dormindo volante trabalho Mallampati
  câncer de pulmão: fumante tosse mudança sangue escarro emagrecimento massa nódulo espiculado lobo
    rouquidão
  nódulo pulmonar: tórax lobo superior inferior opacidade espiculada sólido subsólido pulmão
    incidental
  doença intersticial pulmonar: dispneia progressiva tosse seca velcro bases reticular restritivo
    baqueteamento pássaros sílica mineração amianto
  derrame pleural: macicez murmúrio abolido base seio costofrênico velamento ventilatório
    toracocentese
  bronquiectasia: tosse secreção purulenta abundante diária infecções repetição brônquios dilatados
