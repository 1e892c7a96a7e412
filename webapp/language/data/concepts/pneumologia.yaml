area: pneumologia
background: tosse

condition:
  asma: asmático, asma brônquica, bronquite asmática, broncoespasmo, hiper-reatividade brônquica,
    lactente sibilante
  doença pulmonar obstrutiva crônica: DPOC, enfisema, enfisematoso, bronquite crônica, mMRC, tórax
    em tonel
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
  apneia do sono: SAOS, SAHOS, apneia, apneia obstrutiva, sonolência diurna, Epworth, STOP-BANG,
    pausas respiratórias, CPAP, RONCO, RONCA, roncos noturnos, roncando, para de respirar dormindo,
    ronco alto -> distúrbio do sono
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
  broncodilatador: SABA, LABA, salbutamol, aerolin, fenoterol, berotec, formoterol, salmeterol,
    bombinha, nebulização -> asma, doença pulmonar obstrutiva crônica
  corticoide inalatório: beclometasona, clenil, budesonida, fluticasona, alenia, symbicort,
    seretide, montelucaste -> asma
  antimuscarínico inalatório: LAMA, tiotrópio, spiriva, ipratrópio, atrovent, umeclidínio,
    glicopirrônio -> doença pulmonar obstrutiva crônica
  terapia antitabágica: adesivo de nicotina, vareniclina, Fagerström -> tabagismo

exam:
  espirometria: VEF1, CVF, prova de função pulmonar, pico de fluxo, peak flow, distúrbio
    ventilatório -> doença pulmonar obstrutiva crônica, asma
  saturação de oxigênio: SpO2, SatO2, SAT, saturação, oximetria, gasometria
  polissonografia: PSG, IAH -> apneia do sono
  broncoscopia: lavado broncoalveolar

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
