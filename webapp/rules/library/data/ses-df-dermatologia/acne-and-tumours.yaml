rules:
  no means to treat:
    digest: "29a9e12ae4c02f8e"
    rule: >-
      ask("Faltam condições para tratar na unidade?" as "falta de condições para tratar", yes if sem condições de tratar na unidade)
      open if tratamento indisponível
    met: Não temos condições de tratar aqui
    open: Não temos crioterapia
    unknown: Verruga no dedo

  fulminant acne:
    digest: "010cb19d53bd0770"
    rule: >-
      ask("É acne fulminans, de início súbito, com febre e artralgia?" as "acne fulminans",
        yes if suspected acne fulminans or (acne and febre and artralgia and (nódulo or lesão ulcerada or súbito)),
        no if nothing says suspected acne fulminans and (denied febre or denied artralgia or denied nódulo or $mild_acne))
      open if febre or artralgia
    met: Acne com nódulos de início súbito, febre e artralgia
    unmet: Acne, sem febre
  conglobate acne:
    digest: "149fd41a7499c2f3"
    rule: >-
      ask("É acne conglobata, com nódulos, fístulas e cicatrizes?" as "acne conglobata",
        yes if suspected acne conglobata or acne = 4 or (nothing says hidradenite and trajetos fistulosos
          and (nódulo or cisto or abscesso or acne nodulocística) and cicatrizes),
        no if nothing says (suspected acne conglobata or trajetos fistulosos) and (denied trajetos fistulosos
          or denied nódulo or $mild_acne))
      open if nódulo or acne nodulocística or trajetos fistulosos or acne with grave
    met: Acne com nódulos, fístulas e cicatrizes no dorso
    unmet: ["Acne papulopustulosa, sem nódulos", Tem poucas espinhas]
  moderate acne that resists treatment:
    digest: "79a7bb11b86593fa"
    rule: >-
      ask("A acne é ao menos moderada?" as "acne ao menos moderada",
        yes if acne >= 2 or acne nodulocística or ((acne or comedões) and (moderado about dermatologia or acne with grave) and nothing says $mild_acne),
        no if $mild_acne)
      and ask("Prejudica a qualidade de vida?" as "prejuízo na qualidade de vida",
        yes if prejuízo na qualidade de vida about dermatologia or prejuízo funcional about dermatologia
          or isolamento social or DLQI > 5,
        no if denied prejuízo na qualidade de vida or denied prejuízo funcional)
      and ask("O tratamento otimizado, tópico e oral, falhou?" as "falha do tratamento otimizado",
        yes if $failed and (tratamento otimizado or (antiacneico ever and (antibiótico ever or contraceptivo hormonal ever))),
        no if $not_failed)
      and ask("Tratou por 4 meses ou mais?" as "tratamento por 4 meses ou mais", yes if $acne_4_months,
        no if nunca tratado or ($acne_timed and nothing says $acne_4_months))
      open if $acne_drug or $no_better or moderado or prejuízo na qualidade de vida
    met: Acne moderada, tem vergonha de sair. Usou doxiciclina e adapaleno por 5 meses, sem melhora
    unmet: Acne moderada, tem vergonha de sair. Usou doxiciclina e adapaleno por 2 meses, sem melhora

  melanoma on biopsy:
    digest: "193f68a42e89e011"
    rule: >-
      ask("A biópsia confirmou melanoma?" as "melanoma confirmado por biópsia",
        yes if melanoma and $proven and nothing says since(melanoma) > 1 ano,
        no if denied melanoma and nothing says suspected melanoma ever)
      open if suspected melanoma and (biópsia or planned biópsia)
    met: Biópsia de 12/2026 com melanoma, Breslow 0,9 mm
    unmet: Biópsia descartou melanoma
  suspicious mole:
    digest: "50969d9e3e37c203"
    rule: >-
      ask("A lesão é suspeita de melanoma (assimetria, bordas, cores, mais de 6 mm, mudança ou sangramento)?" as "lesão suspeita de melanoma",
        yes if nothing says (aspecto benigno or (melanoma and $proven)) and (($mole and $warning_signs)
          or (suspected melanoma and nothing says melanoma ever) or de aspecto suspeito
          or ($one_sign and (nevo ever > 6 mm or lesão pigmentada > 6 mm or ($mole and tamanho da lesão > 6 mm))
            and nothing says nevo congênito)),
        no if nothing says (suspected melanoma or $warning_signs) and (aspecto benigno
          or (nothing says $one_sign and (quadro inalterado or denied mudança na lesão
            or denied sangra ao toque or denied mudança de cor))))
      open if $one_sign or lesão pigmentada or lesão suspeita de pele or (nevo and nothing says nevo congênito)
    met: Pinta no braço que cresceu, com bordas irregulares
    unmet: Pinta no braço, simétrica, não mudou de cor
  giant birthmark:
    digest: "976d0b46dec9b472"
    rule: >-
      nevo congênito and ask("O nevo congênito mede mais de 20 cm?" as "nevo com mais de 20 cm",
        yes if any nevo > 20 cm or (nothing says any nevo known and tamanho da lesão > 20) or nevo congênito with gigante,
        no if any nevo <= 20 cm and nothing says (any nevo > 20 cm or gigante))
      open if nevo congênito
    met: Nevo congênito de 24 cm no dorso
    unmet: Nevo congênito de 18 cm no dorso
  several birthmarks:
    digest: "cc012b19b23c2620"
    rule: >-
      nevo congênito and ask("São 2 ou mais nevos congênitos com mais de 1,5 cm?" as "2 ou mais nevos com mais de 1,5 cm",
        yes if count(nevo > 1,5 cm) >= 2 or ((count(nevo congênito) >= 2 or mais de uma lesão)
          and any nevo > 1,5 cm and nothing says (any nevo <= 1,5 cm or any tamanho da lesão <= 1,5)),
        no if lesão única or not any nevo > 1,5 cm)
      open if mais de uma lesão or count(nevo congênito) >= 2 or count(nevo known) >= 2
    met: Dois nevos congênitos, de 3 cm e 2 cm
    unmet: Nevo congênito único de 4 cm
  high risk of melanoma:
    digest: "40e19d90604ae828"
    rule: >-
      ask("Tem parente de primeiro grau com melanoma, ou vários nevos displásicos de mais de 5 mm?" as "alto risco de melanoma",
        yes if family melanoma with parente de primeiro grau without parente distante
          or (suspected nevo displásico and (mais de uma lesão or quadro de nevos atípicos)),
        no if nothing says (suspected nevo displásico or mais de uma lesão) and (not family melanoma
          or (family melanoma with parente distante and nothing says family melanoma with parente de primeiro grau)))
      open if suspected nevo displásico or mais de uma lesão or family câncer de pele
    met: A irmã teve melanoma
    unmet: A tia teve melanoma
  past melanoma, not followed:
    digest: "e954ea090c7ee950"
    rule: >-
      ask("Já teve melanoma?" as "melanoma prévio", yes if $old_melanoma or (melanoma and sem acompanhamento), no if not melanoma ever)
      and ask("Está sem acompanhamento com dermatologista ou oncologista?" as "falta de acompanhamento", yes if sem acompanhamento,
        no if em acompanhamento especializado and nothing says sem acompanhamento)
      open if $old_melanoma
    met: Operou melanoma em 2021, está sem acompanhamento
    unmet: Operou melanoma em 2021, acompanha com oncologista

  carcinoma on biopsy:
    digest: "3af5d46b3255f3e4"
    rule: >-
      ask("A biópsia confirmou carcinoma basocelular ou espinocelular?" as "carcinoma confirmado por biópsia",
        yes if câncer de pele não melanoma and biópsia about dermatologia
          and nothing says ($old_carcinoma or since(biópsia) > 2 anos),
        no if denied câncer de pele não melanoma)
      open if biópsia and suspected câncer de pele ever
    met: Anatomopatológico de 12/2026 mostrou CEC
    unknown: Suspeita de CBC no nariz
  suspected carcinoma:
    digest: "7dc8302e02fc041a"
    rule: >-
      ask("Suspeita de CBC, de CEC ou de outro tumor de crescimento muito rápido?" as "suspeita de câncer de pele",
        yes if nothing says (biópsia or aspecto benigno) and (
          (suspected câncer de pele não melanoma and nothing says ($old_carcinoma and câncer de pele não melanoma ever))
          or suspected ceratoacantoma
          or (suspected neoplasia about dermatologia and nothing says neoplasia ever
            and (lesão ulcerada or ferida que não cicatriza))
          or (lesão perolada and (com telangiectasias or lesão ulcerada or sangra ao toque or ferida que não cicatriza))
          or (crescimento rápido and (nódulo or neoplasia or tumor de pele sem diagnóstico or lesão ulcerada))),
        no if nothing says (suspected câncer de pele or lesão perolada or lesão ulcerada or crescimento rápido or ferida que não cicatriza)
          and (aspecto benigno or denied lesão ulcerada or denied mudança na lesão or denied câncer de pele não melanoma))
      open if nothing says biópsia and ((suspected câncer de pele and nothing says $old_carcinoma) or lesão perolada or lesão ulcerada or crescimento rápido
        or ferida que não cicatriza or tumor de pele sem diagnóstico or sangra ao toque or nódulo)
    met: [Suspeita de CBC no nariz, Pápula perolada com telangiectasias na face]
    unmet: Ceratose actínica no antebraço, sem ulceração
  actinic keratosis, resistant or with weak immunity:
    digest: "8329ee5f92331ef4"
    rule: >-
      suspected ceratose actínica and ($weak_immunity
        or ask("As lesões persistem após o tratamento otimizado?" as "falha do tratamento otimizado",
          yes if $failed and (fluoruracila ever or imiquimode ever or crioterapia ever or cauterização ever
            or ácido tricloroacético ever or tratamento otimizado),
          no if $not_failed))
      open if suspected ceratose actínica and ($no_better or nothing says $not_failed)
    met: [Ceratoses actínicas em transplantado renal, "Ceratose actínica, fez Efurix, sem melhora"]
    unmet: Ceratose actínica, imunocompetente, nunca tratou
