area: ginecologia

condition:
  sangramento uterino anormal: SUA, menorragia, metrorragia, hipermenorreia, menometrorragia,
    sangramento uterino, fluxo menstrual intenso, fluxo aumentado, menstruação intensa, sangramento
    menstrual, sangramento intermenstrual, menstrua muito, menstruação com coágulos, menstruação
    prolongada, hemorragia uterina, spotting, sangramento de escape
  mioma: miomatose, leiomioma, miomatoso -> sangramento uterino anormal
  doença do endométrio: -> sangramento uterino anormal
  endometriose: endometrioma -> dor pélvica
  dor pélvica: dor pélvica crônica, dor em baixo ventre, dor no pé da barriga
  massa anexial: teratoma, massa pélvica
  síndrome dos ovários policísticos: SOP, SOMP, ovários policísticos, ovários micropolicísticos
    -> doença das gônadas
  amenorreia: não menstrua, nunca menstruou, sem menstruar, parou de menstruar, não menstruou,
    ausência de menstruação, ausência de menarca -> síndrome dos ovários policísticos,
    hiperprolactinemia
  climatério: perimenopausa, pós-menopausa sintomática
  infertilidade: infértil, não consegue engravidar, dificuldade para engravidar, azoospermia,
    oligospermia, não engravida, casal infértil, reprodução assistida, ESTERILIDADE
  lesão do colo uterino: NIC, lesão intraepitelial, citopatológico alterado, preventivo alterado,
    patologia cervical, células escamosas atípicas, lesão no colo
  prolapso genital: prolapso uterino, cistocele, retocele, bexiga caída, útero caído, bola na
    vagina, distopia genital, prolapso de órgãos pélvicos, prolapso vaginal, peso na vagina, saindo
    pela vagina, prolapso de cúpula, rotura perineal
  vulvovaginite: vaginite
  doença inflamatória pélvica: DIP, DIPA, salpingite, hidrossalpinge -> dor pélvica
  doença da vulva: Bartholin, bartolinite, vulvodínia
  planejamento reprodutivo: planejamento familiar, contracepção, anticoncepção, implanon,
    ESTERILIZAÇÃO
  espessamento endometrial: endométrio espessado
  pólipo endometrial:
  hiperplasia endometrial:
  câncer de endométrio:
  sangramento pós-menopausa: sangramento na menopausa -> doença do endométrio
  adenomiose: -> endometriose
  dismenorreia: cólica menstrual
  dispareunia: dor na relação -> dor pélvica
  cisto de ovário: cisto ovariano, cisto anexial, cisto no ovário, cisto em anexo
  câncer de ovário:
  irregularidade menstrual: oligomenorreia, ciclos irregulares, menstruação irregular -> amenorreia
  menopausa: pós-menopausa, menopausada -> climatério
  insuficiência ovariana: menopausa precoce -> climatério
  atrofia vaginal: secura vaginal -> climatério
  lesão de alto grau: HSIL, LIEAG, NIC 2, NIC 3, NIC2, NIC3
  lesão de baixo grau: LSIL, LIEBG, NIC 1, NIC I, NIC1
  ASC-US: ASCUS
  ASC-H:
  células glandulares atípicas: AGC
  câncer de colo: câncer de colo uterino, câncer de colo do útero, CA de colo
  pólipo cervical: -> lesão do colo uterino
  candidíase: -> vulvovaginite
  vaginose:
  tricomoníase: -> vulvovaginite
  cervicite: -> vulvovaginite

finding:
  sangramento vaginal: -> sangramento uterino anormal
  absorventes: -> sangramento uterino anormal
  útero aumentado: -> mioma
  endométrio: endometrial -> doença do endométrio
  ovário: OVÁRIO, ovariano, anexial, anexo direito, anexo esquerdo -> massa anexial
  anovulação: -> síndrome dos ovários policísticos
  atraso menstrual: -> amenorreia
  fogachos: ondas de calor, calorões, calorão, sintomas vasomotores -> climatério
  desejo de engravidar: desejo de gestar, tentando engravidar, tentando gestar, tenta engravidar,
    tentante -> infertilidade
  colo uterino: colo do útero -> lesão do colo uterino
  sinusorragia: -> lesão do colo uterino
  assoalho pélvico: estática pélvica, uroginecologia, POP-Q -> prolapso genital
  corrimento vaginal: corrimento, leucorreia -> vulvovaginite
  vulva: vulvar, grandes lábios, pequenos lábios -> doença da vulva
  tipo de mioma: intramural, subseroso, submucoso -> mioma

drug:
  contraceptivo hormonal: ACO, ACHO, anticoncepcional, pílula
  terapia hormonal: TRH, reposição hormonal -> climatério
  ácido tranexâmico: transamin -> sangramento uterino anormal
  ácido mefenâmico: ponstan -> sangramento uterino anormal
  clomifeno: clomid, indux -> infertilidade
  etinilestradiol: ciclo 21, microvlar, diane 35
  levonorgestrel: ciclo 21, microvlar, mirena
  desogestrel: cerazette
  medroxiprogesterona: depo-provera, injetável trimestral
  noretisterona: norestin, mesigyna, noregyna
  dienogeste: allurene
  drospirenona:
  ciproterona: diane 35
  estrogênio: estrogênios conjugados, premarin, valerato de estradiol
  estriol: ovestrion
  tibolona: livial

exam:
  citopatológico: CCO, papanicolau, preventivo, colpocitologia, citologia oncótica, DNA-HPV -> lesão
    do colo uterino
  ultrassonografia transvaginal: USTV, USGTV, transvaginal, USG transvaginal, ecografia
    transvaginal, USG TV
  CA-125: CA125 -> massa anexial
  marcador tumoral: CA 15-3, CA 19-9, CA 15.3, CA 19.9
  espermograma: -> infertilidade
  espessura endometrial: eco endometrial -> doença do endométrio
  O-RADS: ORADS -> massa anexial
  colposcopia: -> lesão do colo uterino
  histeroscopia:
  histerossalpingografia: -> infertilidade
  teste de Schiller: Schiller -> lesão do colo uterino

procedure:
  histerectomia:
  conização: CAF -> lesão do colo uterino
  miomectomia:
  ooforectomia:
  laqueadura: ligadura tubária -> planejamento reprodutivo
  dispositivo intrauterino: DIU -> planejamento reprodutivo
  pessário: -> prolapso genital

includes:
  anti-inflamatório: ácido mefenâmico
  contraceptivo hormonal: etinilestradiol, levonorgestrel, desogestrel, medroxiprogesterona,
    noretisterona, dienogeste, drospirenona, ciproterona
  terapia hormonal: estrogênio, estriol, tibolona
  exame laboratorial: CA-125
  doença do endométrio: espessamento endometrial, pólipo endometrial, hiperplasia endometrial,
    câncer de endométrio
  neoplasia: câncer de endométrio, câncer de ovário, câncer de colo
  sangramento uterino anormal: sangramento pós-menopausa
  dor pélvica: dismenorreia
  massa anexial: cisto de ovário, câncer de ovário
  lesão do colo uterino: lesão de alto grau, lesão de baixo grau, ASC-US, ASC-H, células glandulares
    atípicas, câncer de colo
  vulvovaginite: vaginose
  exame de imagem: histerossalpingografia
  ultrassonografia: ultrassonografia transvaginal
  cirurgia: histerectomia, miomectomia, ooforectomia, laqueadura

dose:
  ácido mefenâmico: 1500 mg
  ácido tranexâmico: mg

unit:
  espessura endometrial: mm 0.5..60, cm *10
  CA-125: UI/mL 0..50000
  O-RADS: 0..5
  mioma: cm 0.1..40, mm *0.1
  espessamento endometrial: mm 1..60, cm *10
  massa anexial: cm 0.1..50, mm *0.1
  cisto de ovário: cm 0.1..50, mm *0.1

label:
  espessura endometrial: endométrio

cid:
  sangramento uterino anormal: N93.9, N92.0
  mioma: D25.9
  doença do endométrio: N85.9
  espessamento endometrial: N85.0
  pólipo endometrial: N84.0
  hiperplasia endometrial: N85.0
  câncer de endométrio: C54.1
  sangramento pós-menopausa: N95.0
  endometriose: N80.9
  adenomiose: N80.0
  dor pélvica: R10.2
  dismenorreia: N94.6
  dispareunia: N94.1
  massa anexial: N83.2, D39.1
  cisto de ovário: N83.2
  câncer de ovário: C56
  síndrome dos ovários policísticos: E28.2
  amenorreia: N91.2
  irregularidade menstrual: N92.6
  climatério: N95.1
  menopausa: N95.1
  insuficiência ovariana: E28.3
  atrofia vaginal: N95.2
  infertilidade: N97.9, N46
  lesão do colo uterino: N87.9
  lesão de alto grau: N87.2, N87.1
  lesão de baixo grau: N87.0
  ASC-US: R87.6
  ASC-H: R87.6
  células glandulares atípicas: R87.6
  câncer de colo: C53.9
  pólipo cervical: N84.1
  prolapso genital: N81.9
  vulvovaginite: N76.0
  candidíase: B37.9, B37.3
  vaginose: N76.0
  tricomoníase: A59.0
  cervicite: N72
  doença inflamatória pélvica: N73.9
  doença da vulva: N90.9
  planejamento reprodutivo: Z30.9

picture:
  sangramento uterino anormal: menstruação ciclos menstruais fluxo dias coágulos intenso prolongado
    absorventes útero aumentado bocelado irregular anemia menstrua mês sangra vazamento troca volume
  endometriose: cólicas menstruais progressivas incapacitantes relação profundidade evacuar
    engravidar fundo saco período falta trabalho penetração menstruada disquezia uterossacros
  climatério: calor ondas suores noturnos menstruação irregular parou secura vaginal insônia
    suadeira sobe rosto última irritabilidade libido ressecamento
  mioma: útero nódulo nódulos volume aumentado peso ventre bocelado miométrio
  massa anexial: ovário imagem cística complexa septos vegetações anexo papilas
  amenorreia: menstruação menarca meses caracteres sexuais secundários progesterona
  infertilidade: casal filhos relações desprotegidas método tentativas engravidar ovulação tubas
    parceiro espermograma nuligesta
  prolapso genital: vagina bola peso saindo abaulamento introito hímen força partos multípara
    exterioriza
  lesão do colo uterino: colo preventivo especular friável sangramento relação Schiller
  vulvovaginite: secreção vaginal odor peixe branco grumoso coceira amarelado
