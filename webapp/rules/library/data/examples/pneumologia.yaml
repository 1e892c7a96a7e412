rules:
  missing test or treatment:
    digest: "c86597333e9ed719"
    rule: >-
      ask("Falta na unidade o exame ou o tratamento de que precisa?" as "falta de exame ou de tratamento na unidade", yes if sem condições de tratar na unidade)
      open if tratamento indisponível or exame indisponível
    met: Não temos condições de tratar aqui
    open: A medicação está em falta na farmácia
  severe asthma attack:
    digest: "3da87049ffd2196a"
    rule: >-
      ask("Está em crise, com fala entrecortada, sonolência ou saturação abaixo de 90%?" as "crise grave",
        yes if (asma or sibilância) and (saturação de oxigênio < 90 or fala entrecortada),
        no if saturação de oxigênio >= 90 and nothing says (fala entrecortada or sonolência))
      open if em crise agora or esforço respiratório
    met: Crise de asma, saturação 86%
    unmet: Asma, saturação 97%
  uncontrolled asthma:
    digest: "5207c69f87c852aa"
    rule: >-
      asma and listed corticoide inalatório and listed beta-agonista de longa ação
      and ask("Segue sem controle?" as "asma sem controle", yes if sem melhora about pneumologia or asma fora de controle,
        no if boa resposta and nothing says (sem melhora or asma fora de controle))
      and ask("Usa as duas medicações há 3 meses ou mais?" as "tratamento por 3 meses ou mais", yes if $inhalers_3_months,
        no if duration(beta-agonista de longa ação) < 3 meses)
      and ask("A técnica de uso foi conferida?" as "técnica conferida", yes if técnica conferida)
      open if sem melhora or asma fora de controle or beta-agonista de longa ação
    met: Asma não controlada com Alenia há 5 meses. Técnica conferida
    unmet: Asma não controlada, só usa salbutamol
  asthma with a severe year:
    digest: "30d83c4124e4af5d"
    condition: "b2b93ebb2dccd59f"
    rule: >-
      asma and ask("No último ano, internou por crise ou fez 2 ou mais ciclos de corticoide oral?" as "sinal de gravidade no último ano",
        yes if (internação within 1 ano and nothing says por outra doença)
          or count(ciclo de corticoide within 1 ano) >= 2
          or (count(ciclo de corticoide) >= 2 and corticoide within 1 ano),
        no if not internação within 1 ano and (nothing says (corticoide sistêmico ever or ciclo de corticoide)
          or count(ciclo de corticoide within 1 ano) < 2))
      open if internação ever or corticoide sistêmico ever or ciclo de corticoide
    met: ["Asma, internou há 4 meses em crise", "Asma, 3 ciclos de prednisona nos últimos 8 meses"]
    unmet: Asma, nunca internou

  severe obstruction:
    digest: "e32b4d5e61d436f6"
    rule: suspected DPOC and VEF1 < 50 open if espirometria or classificação GOLD >= 3
    met: DPOC, VEF1 42%
    unmet: DPOC, VEF1 58%
  frequent exacerbations:
    digest: "0835e5c3959ae2ed"
    condition: "3762918fdc62ec2f"
    rule: >-
      ask("Teve 2 exacerbações ou 1 internação por DPOC nos últimos 12 meses?" as "2 exacerbações ou 1 internação em 12 meses",
        yes if count(exacerbação within 12 meses) >= 2 or count(crise within 12 meses about pneumologia) >= 2
          or internação within 12 meses with (DPOC or exacerbação or crise),
        no if nothing says internação within 12 meses
          and (count(exacerbação within 12 meses) < 2 or count(crise within 12 meses) < 2))
      open if exacerbação ever or crise or internação ever
    met: DPOC, 3 exacerbações nos últimos 10 meses
    unmet: DPOC, sem exacerbações
  low saturation at rest:
    digest: "5abba0f71d549e09"
    condition: "3762918fdc62ec2f"
    rule: >-
      saturação de oxigênio <= 92
      and ask("Foi medida em repouso, fora de crise?" as "medida em repouso, fora de crise",
        yes if (quadro inalterado or fora de crise) and nothing says em crise agora, no if em crise agora)
      open if saturação de oxigênio <= 92 or hipoxemia or cianose
    met: DPOC estável, saturação 89% em repouso
    unmet: DPOC estável, saturação 95%

  middling solid nodule:
    digest: "1653f1e6abf8ffc6"
    condition: "21be1438faa9d874"
    rule: >-
      nódulo about pneumologia from 6 to 8 mm and tomografia
      and ask("O nódulo é sólido?" as "nódulo sólido", yes if componente sólido, no if padrão intersticial and nothing says componente sólido)
      open if $lung_nodule and tomografia
    met: TC de tórax com nódulo sólido de 7 mm
    unmet: TC de tórax com nódulo sólido de 4 mm
  nodule on a plain film:
    digest: "f2a26b556392fd80"
    condition: "21be1438faa9d874"
    rule: >-
      $lung_nodule and radiografia
      and ask("Falta acesso à tomografia?" as "falta de acesso à tomografia", yes if exame indisponível, no if tomografia and nothing says exame indisponível)
      open if $lung_nodule and radiografia
    met: RX de tórax com nódulo pulmonar. Não temos tomografia
    unmet: RX com nódulo pulmonar. TC de tórax confirmou
  suspicious nodule:
    digest: "fe17a6677a30a938"
    condition: "21be1438faa9d874"
    rule: >-
      $lung_nodule and ask("O nódulo passa de 8 mm, é espiculado ou cresceu?" as "nódulo acima de 8 mm, espiculado ou em crescimento",
        yes if any nódulo about pneumologia > 8 mm or espiculado or mudança na lesão,
        no if not any nódulo about pneumologia > 8 mm and nothing says (espiculado or mudança na lesão))
      open if $lung_nodule
    met: Nódulo pulmonar de 12 mm
    unmet: Nódulo pulmonar de 5 mm

  snoring with pauses:
    digest: "d1b810e152fea26b"
    rule: >-
      ronco and ask("Alguém presenciou pausas na respiração?" as "pausas respiratórias", pausas respiratórias) and $sleepy
      open if ronco or suspected apneia do sono
    met: Ronca, com pausas respiratórias e sonolência diurna
    unmet: Ronca, nega sonolência diurna
  sleepy driver:
    digest: "98d2121529a2905f"
    rule: >-
      ronco and $sleepy
      and ask("É motorista profissional ou operador de máquinas?" as "motorista ou operador de máquinas", yes if motorista profissional ou operador de máquinas)
      open if motorista profissional ou operador de máquinas
    met: Caminhoneiro, ronca e tem sonolência diurna
    unmet: Caminhoneiro, ronca, nega sonolência diurna
