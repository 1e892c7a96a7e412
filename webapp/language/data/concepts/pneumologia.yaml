area: pneumologia
background: tosse

condition:
  asma: asmático, asma brônquica, bronquite asmática, broncoespasmo, hiper-reatividade brônquica,
    lactente sibilante
  doença pulmonar obstrutiva crônica: DPOC, enfisema, enfisematoso, bronquite crônica, tórax em
    tonel
  tosse crônica: tosse persistente, tosse prolongada
  pneumonia: PNM, broncopneumonia, consolidação pulmonar, pneumonia de repetição, infecção
    respiratória
  bronquiectasia: fibrose cística
  doença intersticial pulmonar: DPI, fibrose pulmonar, pneumopatia intersticial, infiltrado
    intersticial, vidro fosco, faveolamento, sarcoidose, pneumoconiose, silicose, asbestose,
    estertores em velcro, pneumonite, interstício pulmonar
  nódulo pulmonar: nódulo no pulmão, massa pulmonar, opacidade pulmonar, lesão pulmonar, massa
    mediastinal, alargamento do mediastino, atelectasia, nódulo espiculado, opacidade espiculada,
    alterações em exame de imagem do tórax, nódulo em lobo superior, nódulo em lobo inferior
    -> câncer de pulmão
  câncer de pulmão: neoplasia pulmonar, neoplasia de pulmão, tumor de pulmão, CA de pulmão,
    carcinoma broncogênico -> nódulo pulmonar
  derrame pleural: pleural, pleura, empiema, pneumotórax, seio costofrênico
  apneia do sono: SAOS, SAHOS, apneia, apneia obstrutiva, sonolência diurna, pausas respiratórias,
    CPAP, RONCO, RONCA, roncos noturnos, roncando, para de respirar dormindo, ronco alto
    -> distúrbio do sono
  embolia pulmonar: TEP, tromboembolismo pulmonar -> trombose venosa
  insuficiência respiratória: hipoxemia, dessaturação, oxigenoterapia, oxigênio domiciliar, ODP,
    cianose

finding:
  dispneia: falta de ar, dispneico, fôlego curto, dificuldade para respirar, canseira, taquipneia
    -> insuficiência cardíaca, doença pulmonar obstrutiva crônica, asma
  tosse: tosse seca, tossindo -> tosse crônica, asma, tuberculose
  expectoração: tosse produtiva, catarro, escarro, pigarro -> doença pulmonar obstrutiva crônica,
    bronquiectasia, pneumonia
  sibilância: sibilos, chiado, chieira, chiado no peito, chiando, peito chia, sibilante -> asma,
    doença pulmonar obstrutiva crônica
  hemoptise: escarro com sangue, tosse com sangue, hemoptoicos -> tuberculose, câncer de pulmão
  estertores: crepitantes, crepitações em bases, estertoração -> insuficiência cardíaca, pneumonia
  baqueteamento digital: hipocratismo digital -> doença intersticial pulmonar, câncer de pulmão

drug:
  broncodilatador: bombinha, nebulização -> asma, doença pulmonar obstrutiva crônica
  corticoide inalatório: corticoide inalado, corticosteroide inalatório, ICS -> asma
  antimuscarínico inalatório: -> doença pulmonar obstrutiva crônica
  terapia antitabágica: -> tabagismo
  beta-agonista de curta ação: SABA
  beta-agonista de longa ação: LABA
  teofilina: aminofilina, bamifilina, bamifix
  salbutamol: aerolin
  fenoterol: berotec
  antimuscarínico de longa ação: LAMA
  ipratrópio: atrovent, SAMA
  montelucaste: singulair, montelair, antileucotrieno -> asma
  acetilcisteína: fluimucil
  formoterol: foradil, alenia, symbicort, foraseq, fostair, vannair, trimbow
  salmeterol: seretide
  vilanterol: relvar, anoro, trelegy
  olodaterol: spiolto
  indacaterol: onbrize, ultibro
  tiotrópio: spiriva, spiolto
  umeclidínio: anoro, trelegy
  glicopirrônio: seebri, ultibro, trimbow
  beclometasona: clenil, BECLO, fostair, trimbow
  budesonida: busonid, alenia, symbicort, foraseq, vannair
  fluticasona: flixotide, seretide, relvar, trelegy
  adesivo de nicotina: goma de nicotina, reposição de nicotina, niquitin
  vareniclina: champix

exam:
  espirometria: prova de função pulmonar, distúrbio ventilatório -> doença pulmonar obstrutiva
    crônica, asma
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

measure:
  saturação de oxigênio 50..89: insuficiência respiratória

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
