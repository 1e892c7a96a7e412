# TelessaúdeRS, adult ophthalmology (2023).
# A recent onset is a duration "from 0,01" days, because what is merely seen today has lasted 0.

parts:
  improved: regressão dos sintomas without (alívio com repouso or melhora parcial or melhora ao se movimentar)
  failed: sem melhora and nothing says (má adesão or boa resposta or $improved)
  not_failed: (boa resposta or nunca tratado) and nothing says sem melhora
  limited: prejuízo funcional or prejuízo funcional grave or dificuldade para ler
  measured_low: acuidade baixa na tabela or acuidade visual <= 0,67
  sees_worse: baixa acuidade visual or $measured_low
  sees_well: nothing says $sees_worse and (visão normal or denied baixa acuidade visual or acuidade visual >= 0,8)
  low_vision: ask("A visão diminuiu?", yes if $sees_worse, no if $sees_well)
  slow: >-
    duration(baixa acuidade visual) >= 1 mês or baixa acuidade visual with (de longa data or de início insidioso)
    or (baixa acuidade visual with piora and nothing says baixa acuidade visual within 1 mês)
  retinal_signs: fotopsia or cortina na visão or moscas volantes or metamorfopsia
  sudden_loss: >-
    nothing says duration(baixa acuidade visual) >= 1 mês
    and (baixa acuidade visual with súbito or duration(baixa acuidade visual) from 0,01 to 3 dias)
  sudden_signs: >-
    fotopsia within 14 dias or cortina na visão within 14 dias or moscas volantes within 14 dias
      or metamorfopsia within 14 dias
    or fotopsia with súbito or cortina na visão with súbito or moscas volantes with súbito or metamorfopsia with súbito
  acute_vision: >-
    ask("A visão caiu de repente, ou surgiram sombra, flashes, moscas volantes ou imagens tortas?",
      yes if $sudden_loss or $sudden_signs,
      no if nothing says ($retinal_signs or súbito) and ($slow or $sees_well or denied fotopsia))
  acute_hint: >-
    ($retinal_signs and nothing says duration(fotopsia) >= 3 meses) or baixa acuidade visual within 14 dias
      or baixa acuidade visual with súbito
  seen: visto por oftalmologista and nothing says sem oftalmologista
  after_emergency: >-
    ask("Já passou pela emergência?", yes if avaliado na emergência or ida à emergência,
      no if denied avaliado na emergência)
  operated: catarata operada or facectomia or pseudofácico
  unoperated: catarata and (catarata no outro olho or nothing says $operated)
  was_operated: ask("Já operou a catarata?", yes if $operated, no if not catarata operada or not facectomia)
  diabetic: diabetes and nothing says diabetes gestacional
  advanced_retinopathy: >-
    retinopatia proliferativa or retinopatia não proliferativa grave or (edema macular and $diabetic)
  mild_retinopathy: >-
    ask("A retinopatia diabética é não proliferativa leve?",
      yes if retinopatia não proliferativa leve
        and nothing says (retinopatia não proliferativa moderada or $advanced_retinopathy or retinopatia hipertensiva),
      no if retinopatia não proliferativa moderada or $advanced_retinopathy or not retinopatia diabética
        or retina sem alterações)
  known_retinopathy: retinopatia diabética ever without retinopatia a rastrear
  ungraded: >-
    $known_retinopathy and nothing says (retinopatia não proliferativa leve or retinopatia não proliferativa moderada
      or $advanced_retinopathy)
  squint: ask("Tem estrabismo?", yes if estrabismo, no if not estrabismo)
  fresh_trauma: trauma within 7 dias or trauma ocular within 7 dias or trauma grave within 7 dias
  long_proptosis: duration(exoftalmia) >= 1 mês or exoftalmia with de longa data
  fresh_proptosis: >-
    nothing says $long_proptosis and (duration(exoftalmia) from 0,01 to 14 dias or exoftalmia with súbito)
  glaucoma: ask("O glaucoma está diagnosticado?", yes if glaucoma, no if not glaucoma)
  surgery_advised: (cirurgia de glaucoma indicada or indicação cirúrgica) and nothing says denied indicação cirúrgica
  controlled: >-
    nothing says (pressão ocular fora de controle or sem melhora) and (pressão ocular controlada
      or glaucoma with estável)
  glaucoma_surgery: >-
    ask("Há indicação de cirurgia para o glaucoma?", yes if $surgery_advised and nothing says catarata,
      no if denied indicação cirúrgica or ($controlled and nothing says ($surgery_advised or planned cirurgia)))
  offered: disponível na região and nothing says indisponível na região
  not_offered: ask("O procedimento falta na referência regional?", yes if indisponível na região, no if $offered)
  acute_glaucoma: >-
    (suspected glaucoma agudo and nothing says (iridotomia indicada or iridotomia or avaliado na emergência
      or visto por oftalmologista))
    or (dor ocular with (intenso or súbito) and olho vermelho and (vômito or náusea or halos))
  lubricant: >-
    ask("Usou colírio lubrificante por 1 mês ou mais?",
      yes if duration(lágrima artificial ever) >= 1 mês or duration(lágrima artificial ever) >= 4 semanas
        or (lágrima artificial ever and duration(tratamento ever) >= 1 mês),
      no if duration(lágrima artificial ever) < 4 semanas or nunca tratado
        or (nothing says lágrima artificial ever and (denied lágrima artificial or denied colírio
          or planned lágrima artificial)))
    and ask("Os sintomas persistem com o colírio?", yes if $failed or dor que não cede, no if $not_failed)
  discomfort: irritação ocular or ardência ocular or dor ocular
  cornea: ceratocone or leucoma or doença estrutural da córnea
  cornea_symptoms: >-
    ask("Causa baixa de visão, dor ou desconforto?", yes if $sees_worse or $discomfort,
      no if nothing says ($sees_worse or $discomfort) and ($sees_well or denied sintoma))
  red_now: olho vermelho within 7 dias without hiposfagma
  systemic: >-
    suspected espondiloartrite or suspected sarcoidose or suspected doença de Behçet or suspected artrite or psoríase
    or doença inflamatória intestinal or lombalgia inflamatória or padrão inflamatório or suspected colagenose
    or rigidez matinal > 30 minutos or úlcera genital

rules:
  sudden loss of sight:
    digest: "336391657116c61f"
    rule: $acute_vision open if $acute_hint
    met: Perda súbita da visão do olho direito hoje
    unmet: Visão embaçada há 1 ano
  slow loss of sight:
    digest: "bd19acc61f2e0b47"
    rule: >-
      ask("Queixa-se de enxergar pior, de longe ou de perto?", yes if $sees_worse or dificuldade para ler,
        no if $sees_well and nothing says dificuldade para ler)
      and ask("A queda da visão foi gradual?",
        yes if nothing says ($sudden_loss or $sudden_signs) and ($slow or duration(visão de perto ou de longe) >= 1 mês
          or duration(dificuldade para ler) >= 1 mês),
        no if $sudden_loss or $sudden_signs)
      and ask("A queixa é inespecífica, sem doença ocular que a explique?",
        yes if nothing says (suspected catarata or suspected glaucoma or suspected doença da retina or $cornea or uveíte
          or $retinal_signs
          or erro de refração))
      open if $sees_worse or dificuldade para ler or visão de perto ou de longe
    met: Dificuldade para enxergar de longe há 8 meses
    unmet: Perda súbita da visão hoje
  glasses to review:
    digest: "395921774bbf8002"
    rule: >-
      ask("Tem miopia, hipermetropia, astigmatismo ou presbiopia?", yes if erro de refração or óculos insuficientes,
        no if not erro de refração)
      and ask("A visão mudou, e o grau precisa de revisão?",
        yes if nothing says ($sudden_loss or $sudden_signs) and (baixa acuidade visual or óculos insuficientes
          or acuidade baixa com correção),
        no if $sees_well and nothing says óculos insuficientes)
      open if erro de refração or óculos
    met: Míope, piora da visão com os óculos atuais
    unmet: Míope, enxerga bem com os óculos
  contact lenses and no follow-up:
    digest: "1dba2c11fe3f3f2f"
    rule: >-
      lente de contato
      and ask("Está sem acompanhamento com oftalmologista?", yes if sem oftalmologista or sem acompanhamento,
        no if $seen and nothing says sem acompanhamento)
      open if lente de contato
    met: Usa lentes de contato, sem acompanhamento com oftalmologista
    unmet: Usa lentes de contato, acompanha com oftalmologista

  suspected cataract:
    digest: "df6f94c090ffe947"
    explanatory: [1]
    rule: >-
      ask("Suspeita de catarata: turvação progressiva e indolor, com reflexo vermelho alterado?",
        yes if nothing says ($operated or $sudden_loss or $seen)
          and ((suspected catarata and nothing says catarata)
            or (catarata and baixa acuidade visual and nothing says ($limited or $measured_low
              or visão corrigida normal))
            or (nothing says catarata and $sees_worse and (reflexo vermelho alterado or leucocoria
              or denied teste do olhinho))),
        no if not catarata or $sees_well)
      open if nothing says ($operated or catarata) and ($sees_worse or reflexo vermelho alterado)
    met:
      - Suspeita de catarata
      - 72 anos, visão embaçada há 1 ano, reflexo vermelho diminuído
    unmet: 70 anos, sem queixas visuais
  cataract that impairs sight:
    digest: "a0ead78a6ac9e8f8"
    rule: >-
      ask("A catarata está diagnosticada?", yes if $unoperated, no if not catarata)
      and (ask("A visão atrapalha as atividades do dia a dia?", yes if $limited and nothing says ($sees_well
        or função preservada),
          no if nothing says $limited and ($sees_well or função preservada or denied prejuízo funcional))
        or ask("A acuidade, com óculos se usar, é 20/30 ou pior?",
          yes if acuidade baixa com correção or ($measured_low and nothing says (sem correção óptica
            or visão corrigida normal)),
          no if nothing says acuidade baixa com correção
            and (visão corrigida normal or (visão normal and nothing says $measured_low) or acuidade visual >= 0,8)))
      open if $unoperated
    met:
      - Catarata, AV com correção OD 20/60 OE 20/40
      - Catarata, parou de dirigir
    open: Catarata, AV sem correção OD 20/40
    unmet: Catarata inicial, AV 20/20, sem prejuízo nas atividades
  poor sight after cataract surgery:
    digest: "5dfae46a33dcc3b8"
    rule: >-
      $was_operated and $low_vision
      and ask("A visão segue baixa mesmo com óculos?", yes if óculos não resolvem or acuidade baixa com correção,
        no if visão corrigida normal and nothing says acuidade baixa com correção)
      open if $operated and nothing says catarata no outro olho
    met: Operou catarata há 3 anos, visão embaçada, não melhora com óculos
    unmet: Operou catarata há 3 anos, enxerga bem
  clouded capsule:
    digest: "438ead1dda6ad47d"
    rule: >-
      ask("Há opacidade da cápsula posterior, ou suspeita, em olho operado?",
        yes if suspected opacidade de cápsula or ($operated and $sees_worse and óculos não resolvem
          and nothing says $sudden_loss),
        no if not opacidade de cápsula or $sees_well)
      open if $operated and nothing says catarata no outro olho
    met: Pseudofácico, provável opacificação da cápsula
    unmet: Pseudofácico, visão normal

  sudden retinal symptoms:
    digest: "4f88f3b1b3d9493c"
    rule: $acute_vision open if $acute_hint
    met: Flashes de luz e cortina escura no olho esquerdo desde ontem
    unmet: Diabético, sem queixas visuais
  diabetic screening:
    digest: "56cbed02d8370e32"
    explanatory: [2]
    rule: >-
      ask("Tem diabetes tipo 1 ou 2?", yes if $diabetic, no if not diabetes or diabetes gestacional)
      and nothing says gestação
      and ask("É rastreamento, em quem não tem retinopatia diagnosticada?",
        yes if nothing says (doença da retina ever without retinopatia a rastrear or sinais de retinopatia
          or fotocoagulação or $sudden_loss or $sudden_signs
            or fundo de olho within 1 ano or duration(diabetes tipo 1) < 3 anos)
          and (pedido de rastreamento or retinopatia a rastrear or planned fundo de olho or denied doença da retina
            or denied retinopatia diabética
            or since(fundo de olho) >= 2 anos),
        no if $known_retinopathy or (retina sem alterações within 1 ano and nothing says planned fundo de olho))
      open if diabetes and nothing says doença da retina without retinopatia a rastrear
    met: DM2 há 8 anos, nunca fez fundo de olho
    unmet:
      - DM2, retinopatia diabética leve
      - Gestante, DM2, nunca fez fundo de olho
  yearly review of mild retinopathy:
    digest: "eced822cfa449ce8"
    rule: >-
      $mild_retinopathy and nothing says (gestação or edema macular)
      and ask("Está na hora da avaliação anual?", yes if nothing says (fundo de olho within 9 meses
        or retinopatia diabética within 9 meses))
      open if $known_retinopathy
    met: DM2, RDNP leve, sem edema macular. Última retinografia há 1 ano
    unmet: DM2, RDNP leve com edema macular
  screening in pregnancy:
    digest: "17e98c4d6e71872f"
    rule: >-
      gestação and ask("O diabetes é anterior à gestação?",
        yes if diabetes tipo 1 or diabetes tipo 2 or ($diabetic and anterior à gestação), no if diabetes gestacional
          or not diabetes)
      open if gestação
    met: Gestante de 9 semanas, DM1 desde a infância
    unmet: Gestante de 28 semanas, diabetes gestacional
  mild retinopathy to see in person:
    digest: "9f6eabfc0659047c"
    rule: >-
      $mild_retinopathy
      and (ask("É impossível acompanhar por retinografia na atenção primária?", yes if sem acesso a retinografia)
        or ask("A visão segue baixa com a melhor correção?",
          yes if acuidade baixa com correção or ($sees_worse and óculos não resolvem), no if $sees_well
            or visão corrigida normal))
      open if $known_retinopathy
    met: RDNP leve. Não temos retinografia no município
    unmet: RDNP moderada
  moderate retinopathy:
    digest: "7287e2ebd1b59d54"
    rule: >-
      ask("A retinopatia diabética é não proliferativa moderada?",
        yes if retinopatia não proliferativa moderada and nothing says (retinopatia hipertensiva
          or $advanced_retinopathy),
        no if nothing says retinopatia não proliferativa moderada and (retinopatia não proliferativa leve
          or retinopatia proliferativa
          or retinopatia não proliferativa grave or not retinopatia diabética or retina sem alterações))
      open if $ungraded
    met: Retinopatia diabética não proliferativa moderada
    unmet: Retinopatia diabética não proliferativa leve
  antimalarial screening:
    digest: "05db4abc3a7d56e3"
    explanatory: [3]
    rule: >-
      antimalárico and ask("O rastreamento é devido: exame de base, 5 anos de uso ou fator de risco?",
        yes if nothing says fundo de olho within 9 meses and (duration(antimalárico) >= 5 anos or pedido de rastreamento
          or planned fundo de olho or doença renal crônica or tamoxifeno or hidroxicloroquina > 5 mg/kg
          or (duration(antimalárico) <= 1 ano and nothing says fundo de olho ever)))
      open if antimalárico
    met: Lúpus, usa hidroxicloroquina há 6 anos
    unmet: Lúpus, não usa antimalárico
  advanced retinopathy:
    digest: "cdaee94cce02b3b1"
    rule: >-
      ask("A retinopatia diabética é grave, proliferativa ou com edema macular?",
        yes if nothing says retinopatia hipertensiva and ($advanced_retinopathy or (edema macular
          and retinopatia diabética)),
        no if nothing says (suspected edema macular or $advanced_retinopathy) and (retinopatia não proliferativa leve
          or retinopatia não proliferativa moderada or not retinopatia diabética or retina sem alterações))
      open if $ungraded or suspected edema macular
    met: DM2, retinopatia diabética proliferativa
    unmet: RDNP leve, sem edema macular
  other retinal disease:
    digest: "8e498f974bf7c7fa"
    rule: >-
      ask("Há outra doença de retina confirmada, como DMRI úmida, descolamento, buraco macular ou oclusão venosa?",
        yes if degeneração macular úmida or descolamento de retina or buraco macular or oclusão venosa da retina
          or membrana neovascular,
        no if retina sem alterações or not doença da retina)
      open if degeneração macular without degeneração macular seca or retinose pigmentar
        or suspected descolamento de retina or suspected buraco macular
        or (edema macular and nothing says (diabetes or retinopatia diabética))
    met: OCT com buraco macular no olho direito
    open: Tem DMRI
    unmet: Fundo de olho normal

  sudden squint:
    digest: "8247d44b6614d7ba"
    rule: >-
      $squint and ask("O desvio começou de repente, e ainda não foi visto na emergência?",
        yes if nothing says (avaliado na emergência or duration(estrabismo) >= 1 mês) and (estrabismo with súbito
          or duration(estrabismo) from 0,01 to 3 dias),
        no if avaliado na emergência or duration(estrabismo) >= 3 meses or estrabismo with (de longa data
          or desde a infância))
      open if súbito or estrabismo within 1 mês or diplopia
    met: Estrabismo de início súbito, com cefaleia
    unmet: Estrabismo há 10 anos
  squint after trauma:
    digest: "79022303b1a1f2ad"
    rule: >-
      ask("Após trauma, há músculo ocular preso, com bradicardia, náusea ou síncope?",
        yes if $fresh_trauma and aprisionamento muscular and (bradicardia or vômito or náusea or síncope),
          no if denied trauma)
      open if $fresh_trauma or aprisionamento muscular
    met: Trauma na órbita ontem, com restrição da motilidade, vômitos e bradicardia
    unmet: Estrabismo, nega trauma
  recent squint after the emergency room:
    digest: "ddad583cf9796ffa"
    rule: >-
      ask("O estrabismo ou a visão dupla é recente?",
        yes if duration(estrabismo) from 0,01 to 90 dias or duration(diplopia) from 0,01 to 90 dias
          or estrabismo with súbito or diplopia with súbito,
        no if nothing says diplopia and (duration(estrabismo) >= 1 ano or estrabismo with (de longa data
          or desde a infância)))
      and $after_emergency
      open if diplopia or estrabismo within 6 meses or avaliado na emergência
    met: Diplopia há 2 semanas, avaliado na emergência, TC normal
    unmet: Estrabismo desde a infância
  squint with symptoms:
    digest: "437cf5f1a555b856"
    rule: >-
      $squint and ask("Há baixa de visão, torcicolo ou outro sintoma do estrabismo?",
        yes if nothing says (súbito or estrabismo within 14 dias)
          and ($sees_worse or ambliopia or posição viciosa da cabeça or diplopia or astenopia),
        no if nothing says (diplopia or posição viciosa da cabeça or $sees_worse) and ($sees_well or denied sintoma))
      open if estrabismo
    met: Estrabismo com torcicolo
    unmet: Estrabismo, assintomático
  squint that hurts self-esteem:
    digest: "d022a29a0577dd6c"
    rule: >-
      $squint and nothing says ($sees_worse or diplopia or posição viciosa da cabeça)
      and ask("Quer operar?", yes if quer corrigir com cirurgia and nothing says não quer operar, no if não quer operar)
      and ask("A aparência abala a autoestima e a vida social?", prejuízo na qualidade de vida)
      open if estrabismo
    met: Estrabismo, baixa autoestima, deseja cirurgia
    unmet: Estrabismo, não deseja cirurgia

  orbital trauma:
    digest: "c68dc8867e0fa5c7"
    rule: >-
      ask("Houve trauma recente com laceração da pálpebra, ou suspeita de fratura ou corpo estranho na órbita?",
        yes if nothing says (avaliado na emergência or since(trauma) > 14 dias)
          and (ferimento de pálpebra ou órbita within 7 dias or (suspected fratura de órbita
            and nothing says fratura de órbita)
            or ($fresh_trauma and (ferimento de pálpebra ou órbita or fratura de órbita or aprisionamento muscular
              or distopia do globo ocular))),
        no if denied trauma)
      open if $fresh_trauma or ferimento de pálpebra ou órbita
    met: Trauma no olho hoje, com laceração da pálpebra
    unmet: Ptose, nega trauma
  acute lacrimal infection:
    digest: "d28fbd927d2c0764"
    rule: >-
      ask("Há infecção aguda da via lacrimal agora?",
        yes if duration(dacriocistite) from 0,01 to 7 dias or duration(canaliculite) from 0,01 to 7 dias
          or infecção lacrimal aguda,
        no if denied sinais flogísticos or (nothing says (sinais flogísticos or febre)
          and (dacriocistite with de longa data or canaliculite with de longa data)))
      open if (suspected dacriocistite or suspected canaliculite or vias lacrimais) and (sinais flogísticos or febre
        or dor or edema)
    met: Dacriocistite aguda à direita
    unmet: Dacriocistite crônica
  acute proptosis:
    digest: "35ca7a3e8a317e31"
    rule: >-
      ask("A proptose é aguda, ou há suspeita de inflamação aguda da órbita?",
        yes if $fresh_proptosis or suspected celulite orbitária or suspected inflamação aguda da órbita,
        no if $long_proptosis or not exoftalmia)
      open if sinais orbitários or exoftalmia with (dor or febre)
    met: Proptose há 2 dias
    unmet: Proptose há 2 anos
  suspicious lid lesion:
    digest: "531bc3689e4ec6c2"
    rule: >-
      ask("A lesão da pálpebra é suspeita de câncer (ulcerada, pigmentada ou nodular)?",
        yes if suspected câncer de pálpebra or ((lesão na pálpebra or doença das pálpebras with pálpebra)
          and nothing says aspecto benigno
          and (de aspecto suspeito or suspected neoplasia with (lesão na pálpebra or pálpebra) or sangra ao toque)),
        no if aspecto benigno or ((suspected calázio or suspected hordéolo) and nothing says (de aspecto suspeito
          or suspected neoplasia)))
      open if lesão na pálpebra
    met: Lesão ulcerada na pálpebra inferior
    unmet: Calázio na pálpebra superior
  lid out of position:
    digest: "f17316dc95e6541a"
    rule: >-
      ask("Há ptose, retração, ectrópio ou entrópio?", yes if ptose palpebral or pálpebra retraída or ectrópio
        or entrópio,
        no if denied ptose palpebral)
      open if triquíase or suspected ptose palpebral or suspected ectrópio or suspected entrópio
    met: Ectrópio na pálpebra inferior
    unmet: Dermatocálase, sem ptose
  lagophthalmos:
    digest: "d3718b871c51e665"
    rule: lagoftalmo open if paralisia facial or suspected lagoftalmo
    met: Sequela de paralisia facial, não consegue fechar o olho
    unmet: Paralisia facial, sem lagoftalmo
  dermatochalasis:
    digest: "ed4b0ff47aa4a628"
    rule: >-
      dermatocálase and ask("A pele encobre o eixo visual?", yes if eixo visual encoberto
        and nothing says eixo visual livre,
        no if eixo visual livre or (queixa só estética and nothing says eixo visual encoberto))
      open if dermatocálase
    met: Dermatocálase cobrindo a pupila
    unmet: Dermatocálase, sem obstrução do eixo visual
  stye or chalazion:
    digest: "82ad33edd71fecf8"
    rule: >-
      (calázio or (hordéolo ever and ask("O hordéolo é recorrente?",
        yes if hordéolo ever with (em episódios repetidos or recorrência) or count(hordéolo ever) >= 2)))
      and ask("Persiste apesar de compressas mornas e do tratamento clínico?",
        yes if ($failed or recorrência) and (compressa morna ever or tratamento ever),
        no if $not_failed or (nothing says (compressa morna ever or sem melhora) and (sem compressas
          or planned compressa morna))
          or (duration(calázio) from 0,01 to 14 dias and nothing says sem melhora))
      open if calázio or hordéolo ever with (em episódios repetidos or recorrência)
    met: Calázio há 3 meses, fez compressas mornas, sem melhora
    unmet: Calázio há 1 semana
  symblepharon:
    digest: "2e551badb794b81b"
    rule: simbléfaro open if suspected simbléfaro
    met: Simbléfaro no olho esquerdo
    unmet: Sem simbléfaro
  lid spasm:
    digest: "f1d8a79edab2f256"
    rule: espasmo da pálpebra ou da face open if suspected espasmo da pálpebra ou da face
    met: Blefaroespasmo há 1 ano
    unmet: Nega blefaroespasmo
  chronic watering:
    digest: "d0612bd55c057e44"
    rule: >-
      lacrimejamento and ask("O lacrimejamento é crônico?",
        yes if duration(lacrimejamento) >= 3 meses or lacrimejamento with de longa data,
          no if duration(lacrimejamento) < 1 mês)
      open if lacrimejamento
    met: Epífora há 8 meses
    unmet: Lacrimejamento há 3 dias
  chronic dacryocystitis:
    digest: "40453b9a68b6680c"
    rule: >-
      dacriocistite ever and ask("A dacriocistite é crônica ou recorrente?",
        yes if dacriocistite ever with (de longa data or em episódios repetidos or recorrência)
          or duration(dacriocistite) >= 3 meses
          or count(dacriocistite ever) >= 2)
      open if suspected dacriocistite ever
    met: Dacriocistite de repetição
    open: Teve dacriocistite
  chronic canaliculitis:
    digest: "ec68b9396ff01861"
    rule: >-
      canaliculite ever and ask("A canaliculite é crônica ou recorrente?",
        yes if canaliculite ever with (de longa data or em episódios repetidos or recorrência)
          or duration(canaliculite) >= 3 meses
          or count(canaliculite ever) >= 2)
      open if suspected canaliculite ever
    met: Canaliculite crônica
    open: Tem canaliculite
  chronic exophthalmos:
    digest: "b6cd2b4c2f5bb62d"
    rule: >-
      exoftalmia and ask("O exoftalmo é crônico?", yes if $long_proptosis, no if $fresh_proptosis)
      open if exoftalmia
    met: Doença de Graves, exoftalmia há 1 ano
    unmet: Exoftalmia há 3 dias
  displaced globe:
    digest: "b4eb2bd7de65963e"
    rule: exoftalmia or distopia do globo ocular open if doença da órbita
    met: Enoftalmo à esquerda
    unmet: Sem proptose, sem enoftalmo
  lacrimal gland mass:
    digest: "4bc791147b0d17c8"
    rule: >-
      ask("Há massa na região da glândula lacrimal?", massa na glândula lacrimal)
      open if nódulo with (vias lacrimais or órbita)
    met: Massa na topografia da glândula lacrimal direita
    unmet: Sem massa na glândula lacrimal

  acute glaucoma:
    digest: "c6aa9a97c920b5d1"
    rule: >-
      ask("Suspeita de glaucoma agudo: dor forte e súbita, olho vermelho e duro, náuseas?", yes if $acute_glaucoma,
        no if denied dor ocular or denied dor or denied olho vermelho or denied sintoma or $controlled)
      open if dor ocular
    met: Dor ocular intensa e súbita, olho vermelho, vômitos
    unmet: Glaucoma, sem dor ocular
  suspected glaucoma:
    digest: "e4b40c53e2ef0cdd"
    rule: >-
      ask("Suspeita de glaucoma, por pressão ocular alta ou escavação aumentada?",
        yes if nothing says (glaucoma or $acute_glaucoma) and (suspected glaucoma or hipertensão ocular
          or any pressão intraocular > 21
          or escavação aumentada or any relação escavação-disco >= 0,6),
        no if nothing says (suspected glaucoma or hipertensão ocular or escavação aumentada)
          and (not glaucoma or pressão ocular normal or pressão intraocular <= 21))
      open if nothing says glaucoma and (pressão no olho or visão tubular or relação escavação-disco >= 0,5)
    met:
      - PIO 26/28 mmHg
      - Escavação de 0,7
    unmet: Mãe com glaucoma. PIO 14
  controlled glaucoma:
    digest: "64d6029f45d25aaf"
    rule: >-
      ask("O glaucoma foi confirmado por oftalmologista?",
        yes if glaucoma and ($seen or colírio hipotensor), no if not glaucoma)
      and ask("Está controlado, sem indicação de cirurgia?",
        yes if nothing says ($surgery_advised or iridotomia indicada or hipertensão ocular) and $controlled,
        no if pressão ocular fora de controle or ($surgery_advised and nothing says catarata))
      open if glaucoma
    met: Glaucoma controlado com timolol
    unmet: Glaucoma não controlado com três colírios
  glaucoma surgery nearby:
    digest: "f2884c3cddd2a367"
    rule: >-
      $glaucoma and $glaucoma_surgery
      and ask("O serviço de média complexidade faz essa cirurgia?", yes if $offered, no if indisponível na região)
      open if $surgery_advised or pressão ocular fora de controle
    met: Glaucoma com indicação de trabeculectomia, disponível na referência regional
    unmet: Glaucoma, sem indicação cirúrgica
  glaucoma surgery elsewhere:
    digest: "649126983a6c6ea1"
    rule: >-
      $glaucoma
      and ask("O glaucoma segue sem controle com colírios?",
        yes if pressão ocular fora de controle or $failed or ((colírio hipotensor or tratamento otimizado)
          and hipertensão ocular), no if $controlled)
      and $glaucoma_surgery and $not_offered
      open if $surgery_advised or pressão ocular fora de controle
    met: Glaucoma não controlado, indicada trabeculectomia, não disponível na referência regional
    unmet: Glaucoma controlado
  iridotomy elsewhere:
    digest: "ed7d981bf58c1655"
    rule: >-
      ask("O ângulo é fechado, e foi indicada iridotomia eletiva?",
        yes if iridotomia indicada and nothing says $acute_glaucoma, no if denied iridotomia indicada or ângulo aberto)
      and $not_offered
      open if iridotomia indicada or ângulo fechado or glaucoma agudo ever
    met: Glaucoma de ângulo fechado, indicada iridotomia, indisponível na região
    unmet: Glaucoma de ângulo aberto
  advanced glaucoma in an only eye:
    digest: "48e4100888ea0a3a"
    rule: >-
      ask("O glaucoma é avançado?", yes if glaucoma avançado or (glaucoma and (visão tubular
        or any relação escavação-disco >= 0,9)))
      and ask("Enxerga com um olho só?", olho único)
      open if glaucoma avançado or olho único
    met: Glaucoma avançado em olho único
    open: Glaucoma avançado

  chemical burn:
    digest: "71807d324dbe7f3e"
    rule: >-
      ask("Houve queimadura química recente no olho?",
        yes if queimadura química do olho and nothing says (since(queimadura química do olho) > 7 dias or sequela
          or simbléfaro or leucoma),
        no if since(queimadura química do olho) > 1 mês or denied queimadura química do olho)
      open if queimadura química do olho
    met: Respingou soda cáustica no olho hoje
    unmet: Queimadura ocular química há 5 anos
  welding burn:
    digest: "c6165bfb54f25824"
    rule: >-
      ask("Os sintomas começaram após exposição a solda?",
        yes if exposição a solda and (olho vermelho or dor ocular) and nothing says (pterígio or olho seco),
          no if denied exposição a solda)
      and ask("Segue sem melhora com o tratamento, ou há corpo estranho que não saiu?",
        yes if $failed or corpo estranho retido, no if boa resposta and nothing says sem melhora)
      open if exposição a solda and (olho vermelho or dor ocular)
    met: Dor ocular após solda há 3 dias, sem melhora com pomada
    unmet: Dor ocular após solda, melhorou bastante
  acute red eye:
    digest: "2099ffc65fab010d"
    rule: >-
      ask("O olho vermelho é agudo, ao redor da córnea ou em um setor, ou com dor ou baixa de visão?",
        yes if nothing says duration(olho vermelho) >= 1 mês and (hiperemia ao redor da córnea
          or ($red_now and (dor ocular or baixa acuidade visual or suspected ceratite or suspected úlcera de córnea
            or suspected esclerite or suspected episclerite))),
        no if not olho vermelho or duration(olho vermelho) >= 1 mês)
      open if $red_now or suspected ceratite or suspected úlcera de córnea or suspected esclerite
    met: Olho vermelho há 2 dias, com hiperemia pericerática
    unmet: Olho vermelho há 6 meses
  severe conjunctivitis:
    digest: "068ea46f3bf23538"
    rule: >-
      ask("A conjuntivite tem muito pus, e levou só 12 a 24 horas para surgir?",
        yes if suspected conjuntivite gonocócica or (secreção purulenta no olho within 24 horas and volumoso),
        no if denied secreção ocular or denied secreção purulenta no olho)
      or ask("A conjuntivite com secreção segue igual após 2 a 3 dias de colírio antibiótico?",
        yes if secreção purulenta no olho and $failed and duration(antibiótico ever) >= 2 dias,
        no if denied secreção ocular or denied secreção purulenta no olho or $not_failed)
      open if secreção purulenta no olho
    met: Suspeita de conjuntivite gonocócica
    unmet: Conjuntivite, sem secreção ocular
  acute symptom with contact lenses:
    digest: "d241f4ea153f4f47"
    rule: >-
      lente de contato and ask("Há dor, secreção ou baixa de visão de início agudo?",
        yes if dor ocular within 7 dias or secreção ocular within 7 dias or secreção purulenta no olho within 7 dias
          or duration(baixa acuidade visual) from 0,01 to 7 dias or $red_now,
        no if denied sintoma or (denied dor ocular and nothing says (secreção ocular or baixa acuidade visual)))
      open if lente de contato and (dor ocular or secreção ocular or olho vermelho)
    met: Usa lente de contato. Dor no olho desde ontem
    unmet: Usa lente de contato, assintomática
  urgent graft:
    digest: "0bcd3100c07e5153"
    rule: >-
      ask("Há perfuração da córnea ou risco dela, úlcera que não responde, ou falência do enxerto em até 90 dias?",
        yes if (suspected perfuração da córnea and nothing says since(perfuração da córnea) > 1 mês)
          or (úlcera de córnea and $failed and nothing says leucoma)
          or (falência do enxerto de córnea and transplante de córnea within 90 dias))
      open if úlcera de córnea or transplante de córnea within 90 dias
    met: Úlcera de córnea sem resposta ao tratamento
    open: Úlcera de córnea
  pterygium that impairs sight:
    digest: "c2db2b18c2c2748f"
    rule: pterígio and $low_vision open if pterígio
    met: Pterígio com baixa acuidade visual
    unmet: Pterígio, visão preservada
  irritating pterygium:
    digest: "a7bdded2d82251d0"
    rule: >-
      pterígio and ask("O pterígio irrita o olho?", yes if $discomfort or olho vermelho or sintoma,
        no if nothing says $discomfort and (denied sintoma or denied irritação ocular))
      and $lubricant
      open if pterígio
    met: Pterígio com ardência, usou lubrificante ocular por 2 meses, sem melhora
    unmet: Pterígio com ardência, usou lubrificante ocular por 1 semana, sem melhora
  dry eye:
    digest: "923e7c61420bad0e"
    rule: >-
      ask("É olho seco?", yes if suspected olho seco, no if not olho seco) and $lubricant
      open if suspected olho seco or (ardência ocular and nothing says pterígio)
    met: Olho seco, usa lágrima artificial há 3 meses, sem melhora
    unmet: Olho seco, nunca tratou
  corneal disease with symptoms:
    digest: "aae727ddcd4b36f2"
    rule: >-
      ask("Há doença da córnea, como ceratocone, distrofia, leucoma ou edema?", yes if $cornea) and $cornea_symptoms
      open if suspected ceratocone or suspected leucoma or suspected doença estrutural da córnea
    met: Ceratocone, com piora da visão
    unmet: Leucoma periférico, assintomático
  corneal disease to graft:
    digest: "777567e6ed486d03"
    rule: >-
      ask("Um oftalmologista confirmou a doença da córnea?", yes if $cornea and $seen, no if sem oftalmologista
        and nothing says $seen)
      and $cornea_symptoms
      open if $cornea
    met: Ceratopatia bolhosa confirmada por oftalmologista, com dor ocular
    unmet: Ceratocone confirmado por oftalmologista, enxerga bem
  late graft failure:
    digest: "e13a559b3871448d"
    condition: "e8e2a8e649688d6c"
    rule: >-
      ask("O transplante de córnea falhou, passados os primeiros 90 dias?",
        yes if falência do enxerto de córnea and (since(transplante de córnea) > 90 dias or falência tardia),
        no if denied falência do enxerto de córnea or transplante de córnea within 90 dias)
      open if transplante de córnea ever or suspected falência do enxerto de córnea
    met: Transplante de córnea em 2019, agora com falência do enxerto
    unmet: Transplante de córnea há 1 mês

  anterior uveitis:
    digest: "7c7282a2ece01bc9"
    rule: >-
      ask("Suspeita de uveíte anterior ativa, ainda não vista na emergência?",
        yes if nothing says (avaliado na emergência or $seen or inativo)
          and (((hiperemia ao redor da córnea or olho vermelho) and dor ocular and fotofobia)
            or (suspected uveíte and (hiperemia ao redor da córnea or (olho vermelho and (dor ocular or fotofobia))))),
        no if avaliado na emergência or inativo or denied olho vermelho or denied dor ocular)
      open if olho vermelho or dor ocular or fotofobia
    met: Olho vermelho, dor ocular e fotofobia há 2 dias
    unmet: Uveíte inativa
  posterior uveitis:
    digest: "3544c9c105e75b4c"
    rule: >-
      ask("A visão caiu ou surgiram moscas volantes de repente, ainda sem avaliação na emergência?",
        yes if nothing says avaliado na emergência and ($sudden_loss or moscas volantes within 14 dias
          or moscas volantes with súbito),
        no if avaliado na emergência or inativo or (nothing says moscas volantes and ($sees_well or $slow)))
      open if moscas volantes or baixa acuidade visual within 14 dias
    met: Moscas volantes de início súbito
    unmet: Uveíte prévia, visão normal
  neurosyphilis:
    digest: "298f5edade094afd"
    rule: >-
      ask("Suspeita de neurossífilis, por sintomas oculares recentes?",
        yes if nothing says (avaliado na emergência or inativo or past sífilis)
          and (suspected sífilis ocular ou neurológica
          or (sífilis and (duration(uveíte) from 0,01 to 30 dias
            or duration(baixa acuidade visual) from 0,01 to 30 dias))),
        no if not sífilis or infecção afastada)
      open if suspected sífilis
    met: Baixa de visão há 10 dias, suspeita de neurossífilis
    unmet: Uveíte, sorologias negativas
  uveitis that needs systemic treatment:
    digest: "9339fbd9a2592f23"
    rule: >-
      ask("Há retinite viral ou descolamento exsudativo em atividade?",
        yes if suspected retinite viral ou descolamento exsudativo and nothing says (inativo or avaliado na emergência
          or since(retinite viral ou descolamento exsudativo) > 1 mês)
          and (em atividade or baixa acuidade visual within 1 mês
            or retinite viral ou descolamento exsudativo within 1 mês),
        no if inativo)
      open if suspected retinite viral ou descolamento exsudativo
    met: HIV, retinite por CMV, baixa de visão há 1 semana
    unmet: Retinite por CMV inativa
  active uveitis after the emergency room:
    digest: "e0df54623e19fb9a"
    rule: >-
      uveíte and ask("A uveíte está ativa?", yes if nothing says inativo and (em atividade or uveíte within 1 mês),
        no if inativo)
      and $after_emergency
      open if uveíte and (em atividade or avaliado na emergência or uveíte within 1 mês)
    met: Uveíte anterior ativa, avaliada na emergência oftalmológica
    unmet: Uveíte inativa
  uveitis for a specialised service:
    digest: "314c980d3dbe3ff3"
    rule: >-
      uveíte ever and ask("Um oftalmologista já avaliou a uveíte?", yes if $seen, no if sem oftalmologista)
      and ask("Precisa de tratamento ou investigação em serviço especializado?", precisa de serviço especializado)
      open if $seen or precisa de serviço especializado
    met: Uveíte recorrente, avaliada por oftalmologista, que pediu investigação adicional
    unmet: Uveíte, nunca foi ao oftalmologista
  uveitis that needs surgery:
    digest: "8900ef03f1895c38"
    rule: >-
      uveíte ever and ask("Há complicação ocular que precisa de cirurgia?",
        yes if nothing says denied indicação cirúrgica and (cirurgia ocular indicada
          or indicação cirúrgica with (doença ocular or olho)),
        no if denied indicação cirúrgica or sem complicações)
      open if catarata or descolamento de retina or indicação cirúrgica
    met: Uveíte prévia, catarata complicada com indicação cirúrgica
    unmet: Uveíte prévia, sem indicação cirúrgica
  uveitis with systemic disease:
    digest: "c7a9ade6c10b1cb9"
    explanatory: [7]
    rule: >-
      uveíte ever and ask("Há sinais de doença sistêmica, como artrite, lombalgia inflamatória ou úlceras?",
        yes if $systemic,
        no if denied sintoma sistêmico)
      and ask("As causas infecciosas foram afastadas?", yes if infecção afastada or ((sífilis afastada or not sífilis)
        and not infecção pelo HIV),
        no if sífilis or toxoplasmose ocular or tuberculose)
      open if $systemic or artralgia or lombalgia
    met: Uveíte anterior recorrente, lombalgia inflamatória. Sorologias negativas
    unmet: Uveíte por toxoplasmose ocular
