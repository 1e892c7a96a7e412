area: ginecologia

condition:
  sangramento uterino anormal: SUA, menorragia, metrorragia, hipermenorreia, menometrorragia,
    sangramento vaginal, sangramento uterino, fluxo menstrual intenso, fluxo aumentado, menstruação
    intensa, sangramento menstrual, sangramento intermenstrual, absorventes, menstrua muito,
    menstruação com coágulos, menstruação prolongada, hemorragia uterina, spotting, sangramento de
    escape
  mioma: miomatose, leiomioma, miomatoso, útero aumentado, intramural, subseroso, submucoso
    -> sangramento uterino anormal
  doença do endométrio: espessamento endometrial, endométrio espessado, pólipo endometrial,
    hiperplasia endometrial, câncer de endométrio, sangramento pós-menopausa, sangramento na
    menopausa, endométrio, endometrial -> sangramento uterino anormal
  endometriose: endometrioma, adenomiose -> dor pélvica
  dor pélvica: dor pélvica crônica, dismenorreia, cólica menstrual, dispareunia, dor na relação, dor
    em baixo ventre, dor no pé da barriga
  massa anexial: cisto de ovário, cisto ovariano, cisto anexial, tumor de ovário, câncer de ovário,
    teratoma, massa pélvica, anexial, OVÁRIO, ovariano, cisto no ovário, anexo direito, anexo
    esquerdo, cisto em anexo
  síndrome dos ovários policísticos: SOP, SOMP, ovários policísticos, ovários micropolicísticos,
    anovulação -> doença das gônadas
  amenorreia: oligomenorreia, irregularidade menstrual, ciclos irregulares, menstruação irregular,
    não menstrua, atraso menstrual, nunca menstruou, sem menstruar, parou de menstruar, não
    menstruou, ausência de menstruação, ausência de menarca -> síndrome dos ovários policísticos,
    hiperprolactinemia
  climatério: menopausa, fogachos, ondas de calor, calorões, perimenopausa, insuficiência ovariana,
    atrofia vaginal, secura vaginal, sintomas vasomotores, pós-menopausa sintomática, calorão
  infertilidade: infértil, esterilidade, não consegue engravidar, dificuldade para engravidar,
    tentando engravidar, azoospermia, oligospermia, não engravida, tentando gestar, tenta
    engravidar, desejo de engravidar, desejo de gestar, casal infértil, reprodução assistida,
    tentante
  lesão do colo uterino: NIC, HSIL, LSIL, ASCUS, ASC-US, ASC-H, AGC, LIEAG, LIEBG, lesão
    intraepitelial, colo do útero, colo uterino, câncer de colo, citopatológico alterado, preventivo
    alterado, sinusorragia, pólipo cervical, patologia cervical, lesão de alto grau, lesão de baixo
    grau, células escamosas atípicas, células glandulares atípicas, lesão no colo
  prolapso genital: prolapso uterino, cistocele, retocele, bexiga caída, útero caído, bola na
    vagina, distopia genital, prolapso de órgãos pélvicos, POP-Q, estática pélvica, assoalho
    pélvico, uroginecologia, prolapso vaginal, peso na vagina, saindo pela vagina, prolapso de
    cúpula, pessário, rotura perineal
  vulvovaginite: corrimento vaginal, corrimento, leucorreia, vaginose, candidíase, tricomoníase,
    cervicite, vaginite
  doença inflamatória pélvica: DIP, DIPA, salpingite, hidrossalpinge -> dor pélvica
  doença da vulva: vulva, vulvar, Bartholin, bartolinite, vulvodínia, grandes lábios, pequenos
    lábios
  planejamento reprodutivo: planejamento familiar, contracepção, anticoncepção, laqueadura, ligadura
    tubária, esterilização, DIU, implanon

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
  citopatológico: CCO, papanicolau, preventivo, colpocitologia, citologia oncótica, colposcopia,
    DNA-HPV -> lesão do colo uterino
  ultrassonografia transvaginal: USTV, USGTV, transvaginal, histeroscopia
  CA-125: CA125 -> massa anexial
  espermograma: histerossalpingografia -> infertilidade
  espessura endometrial: eco endometrial -> doença do endométrio
  O-RADS: ORADS -> massa anexial

procedure:
  histerectomia: miomectomia, ooforectomia
  conização: CAF -> lesão do colo uterino

includes:
  anti-inflamatório: ácido mefenâmico
  contraceptivo hormonal: etinilestradiol, levonorgestrel, desogestrel, medroxiprogesterona,
    noretisterona, dienogeste, drospirenona, ciproterona
  terapia hormonal: estrogênio, estriol, tibolona
  exame laboratorial: CA-125

dose:
  ácido mefenâmico: 1500 mg
  ácido tranexâmico: mg

unit:
  espessura endometrial: mm 0.5..60, cm *10
  CA-125: UI/mL 0..50000
  O-RADS: 0..5

label:
  espessura endometrial: endométrio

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
