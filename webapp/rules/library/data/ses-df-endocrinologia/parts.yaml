# SES-DF, endocrinology (technical note 8/2021).

parts:
  type_2: >-
    ask("O diabetes é do tipo 2?" as "diabetes tipo 2",
      yes if diabetes tipo 2 or (antidiabético ever and idade >= 40 and nothing says suspected diabetes tipo 1),
      no if not diabetes tipo 2 or (pré-diabetes and nothing says (suspected diabetes or insulina or HbA1c >= 6,5)))
  prior_diabetes: diabetes tipo 1 or diabetes tipo 2 or (diabetes and anterior à gestação) or duration(diabetes) > 1 ano
  complication: >-
    pé diabético ever or úlcera plantar or síndrome coronariana aguda ever or acidente vascular cerebral ever
    or oclusão arterial aguda ever or retinopatia proliferativa ever
    or ((neuropatia periférica or neuropatia diabética or dor neuropática) and de difícil controle without (hipertensão or glicemia))
  clear_of_complications: >-
    2 of (sem complicações * 2, pés sem lesões or denied pé diabético,
      fundo de olho sem retinopatia proliferativa or denied doença da retina or denied retinopatia diabética,
      denied infarto or denied acidente vascular cerebral, denied neuropatia periférica or denied neuropatia diabética)
  operated: cirurgia bariátrica ever
  mixed: sólido-cístico na composição or nódulo sólido-cístico
  solid: componente sólido and nothing says ($mixed or espongiforme or cístico puro)
  worrying: hipoecoico or microcalcificações or margens irregulares or mais alto que largo
  small_nodule_risk: alto risco de malignidade or family câncer de tireoide or ($worrying and linfonodo cervical aumentado)
  needs_puncture: >-
    (any nódulo about endocrinologia >= 2,0 cm and nothing says cístico puro) or any espongiforme >= 2 cm
    or (any nódulo about endocrinologia >= 1,5 cm and ($solid or ($worrying and nothing says (espongiforme or cístico puro))))
    or (any nódulo about endocrinologia >= 1 cm and $solid and hipoecoico and nothing says (isoecoico or hiperecoico))
    or any nódulo about endocrinologia with hipoecoico with componente sólido
      without (isoecoico or hiperecoico or sólido-cístico na composição) >= 1 cm
    or (nothing says any nódulo about endocrinologia known
      and (any tamanho da lesão with componente sólido without sólido-cístico na composição >= 1,5
        or any tamanho da lesão with hipoecoico with componente sólido
          without (isoecoico or hiperecoico or sólido-cístico na composição) >= 1))
    or (any nódulo about endocrinologia < 1 cm and (alto risco de malignidade or ($worrying and linfonodo cervical aumentado)))
  malignant_signs: >-
    2 of (endurecido ou fixo about endocrinologia, crescimento rápido about endocrinologia,
      disfonia, linfonodo cervical aumentado)
  cancer_cells: classificação de Bethesda >= 4 or (citologia de neoplasia and nothing says citologia benigna)
  pressing: compressão cervical or sintomas compressivos or disfagia or estridor
  normal_tsh: TSH >= 0,45 or TSH na faixa normal
  thyrotoxic_signs: >-
    3 of (perda de peso, tremor, palpitação or taquicardia, intolerância ao calor or sudorese, exoftalmia or oftalmopatia, bócio)
  obesity_illness: >-
    diabetes tipo 2 or (diabetes and nothing says diabetes tipo 1) or hipertensão or osteoartrite or infarto ever
    or acidente vascular cerebral ever or oclusão arterial aguda ever or trombose venosa profunda ever
    or neoplasia without exame laboratorial
    or (apneia do sono and (polissonografia or índice de apneia e hipopneia or CPAP))
  one_lipid_is_enough: >-
    ask("A nota não diz se basta o LDL ou os triglicerídeos. Encaminha com só um deles acima?" as "lipídios muito elevados",
      yes if LDL > 190 and triglicerídeos > 500)
  thin_bones: osteoporose or any T-score <= -2,5
  bone_cause: >-
    osteoporose secundária or de causa secundária or duration(corticoide sistêmico ever) >= 3 meses
    or hiperparatireoidismo or síndrome de Cushing or hipogonadismo
  bone_doubt: >-
    corticoide sistêmico ever or hipertireoidismo ever or artrite reumatoide or má absorção or doença celíaca
    or cirurgia bariátrica ever or mieloma or doença renal crônica
  pituitary_signs: >-
    cefaleia or alteração do campo visual or amenorreia or galactorreia or redução da libido or estrias violáceas
    or poliúria or crescimento de extremidades
  pituitary_unmeasured: adenoma de hipófise and nothing says any adenoma de hipófise known
  secreting: >-
    prolactinoma or suspected acromegalia or hipopituitarismo or síndrome de Cushing or hiperprolactinemia
    or prolactina > 100
  silent: >-
    nothing says ($pituitary_signs or $secreting)
    and (denied sintoma or 2 of (denied cefaleia, denied galactorreia, denied redução da libido,
      denied alteração do campo visual, achado incidental))
  silent_tumour: >-
    ask("Foi um achado de imagem, sem sinais nem sintomas?" as "achado sem sinais nem sintomas", yes if $silent,
      no if $secreting or alteração do campo visual or amenorreia or galactorreia)
  adrenal_unmeasured: tumor adrenal and nothing says any tumor adrenal known
  adrenal_signs: >-
    amenorreia or hirsutismo or acne or alopecia androgenética or síndrome dos ovários policísticos
    or puberdade precoce or hipogonadismo or virilização or hipertensão resistente or hipocalemia or hipercalemia
    or hiponatremia or hipernatremia or potássio < 3,5 or potássio > 5,5 or sódio < 133 or sódio > 147
    or (count(anti-hipertensivo) >= 3 and (pressão não controlada or pressão sistólica >= 140))
