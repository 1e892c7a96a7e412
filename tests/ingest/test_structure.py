"""Criteria, colours, destinations, fields, remarks and appendices."""

import textwrap

import pytest

from ingest.outline.clinical import (
    adds_indication,
    find_cids,
    find_destination,
    is_emergency,
    is_required,
)
from testing.documents import assert_items_are_in_the_text, parse_text, texts

REFER = "Condições clínicas que indicam a necessidade de encaminhamento"
FIELDS = "Conteúdo descritivo mínimo que o encaminhamento deve ter:\n1. sintomas;\n2. idade.\n"
OTHER = f"Protocolo 1 – Tremor\n{REFER}:\n- tremor de repouso.\n{FIELDS}"


def read(folder, criteria, after="", label=f"{REFER}:\n"):
    """The last of a note's two conditions."""
    body = label + textwrap.dedent(criteria).strip("\n") + "\n" + FIELDS + textwrap.dedent(after)
    parsed = parse_text(folder, f"Título: Neurologia\n{OTHER}Protocolo 2 – Cefaleia\n{body}")
    assert_items_are_in_the_text(parsed.note)
    return parsed, parsed.note.sections[-1]


def shape(items):
    return [(item.text, *item.subitems) for item in items]


@pytest.mark.parametrize(
    "criteria",
    [
        "- dor nova com:\n    - febre; ou\n    - vômito;\n- dor diária.",
        "● dor nova com:\n■ febre; ou\n■ vômito;\n● dor diária.",
        "1. dor nova com:\na) febre; ou\nb) vômito;\n2. dor diária.",
        "2.1.1 dor nova com:\n2.1.1.1 febre; ou\n2.1.1.2 vômito;\n2.1.2 dor diária.",
        "2.1.1 dor nova com:\nfebre; ou\nvômito;\n2.1.2 dor diária.",
        "• dor nova com:\no febre; ou\no vômito;\n• dor diária.",
        "dor nova com:\n- febre; ou\n- vômito;\ndor diária.",
        "dor nova com:\n   febre; ou\n   vômito;\ndor diária.",
        "\uf0b7\ndor nova com:\n- febre; ou\n- vômito;\n\uf0b7\ndor diária.",
    ],
)
def test_subitems_stay_with_their_criterion(tmp_path, criteria):
    parsed, section = read(tmp_path, criteria)

    assert shape(section.criteria) == [("dor nova com:", "febre; ou", "vômito"), ("dor diária",)]
    assert parsed.warnings == []


def test_unmarked_subitems_end_at_the_next_criterion_with_a_code(tmp_path):
    _, section = read(
        tmp_path, "Dor nova (CID R51), como segue:\nCom febre.\nCom vômito.\nAura (CID G43)."
    )

    assert [len(criterion.subitems) for criterion in section.criteria] == [2, 0]


def test_guessed_subitems_are_reported(tmp_path):
    parsed, _ = read(tmp_path, "Dor nova com:\nFebre;\nVômito;\nDor diária.")

    assert "check where the sub-items" in parsed.warnings[0]


def test_titles_divide_a_list_unless_they_say_whom_it_is_about(tmp_path):
    _, section = read(
        tmp_path, "Crânio:\n- dor diária;\n- aura.\nFace:\n- nevralgia.\nGestantes:\n- dor nova."
    )

    assert shape(section.criteria) == [
        ("dor diária",),
        ("aura",),
        ("nevralgia",),
        ("Gestantes:", "dor nova"),
    ]


@pytest.mark.parametrize(
    "label",
    [
        "Situações que não necessitam encaminhamento e podem ser manejadas na UBS:",
        "Condições clínicas que podem ser acompanhadas na APS:",
        "Critérios de exclusão",
        "Não encaminhar:",
        "Condições clínicas que não indicam a necessidade de encaminhamento:",
        "Condições clínicas que indicam investigação na APS antes do encaminhamento:",
        "Condições clínicas que sugerem acompanhamento na APS com exame de imagem:",
        "Pacientes que não devem ser encaminhados:",
        "CASOS A SEREM RESOLVIDOS NA UBS:",
        "Manter na APS",
        "PROFISSIONAIS SOLICITANTES",
        "### Manejo inicial",
        "Atenção: antes de encaminhar, verifique:",
    ],
)
def test_other_lists_are_remarks_and_never_criteria(tmp_path, label):
    _, section = read(tmp_path, f"- dor diária.\n{label}\n- dor leve;\n- dor rara.")

    assert texts(section.criteria) == ["dor diária"]
    assert [remark.subitems for remark in section.remarks] == [("dor leve", "dor rara")]


def test_each_destination_has_its_own_criteria(tmp_path):
    _, section = read(
        tmp_path,
        f"""
        Encaminhar imediatamente para UPA ou emergência hospitalar:
        - dor súbita.
        {REFER} para neurologia¹:
        - dor diária. Se piorar, encaminhar para emergência.
        {REFER} para tomografia, se exame neurológico normal:
        - dor nova.
        """,
        label="",
    )

    assert [(c.destination, c.emergency) for c in section.criteria] == [
        ("Emergência", True),
        ("Neurologia", False),
        ("Tomografia", False),
    ]
    assert "se exame neurológico normal" in section.remarks[0].text


@pytest.mark.parametrize(
    ("label", "destination", "emergency"),
    [
        (" ambulatorial:", None, False),
        (" para ambulatorial", None, False),
        (" para a atenção especializada:", None, False),
        (" para consulta em urologia:", "Urologia", False),
        (" PARA CIRURGIA DA MÃO:", "Cirurgia da Mão", False),
        (" para Urologia1:", "Urologia", False),
        (
            " para urologia em serviço de alta complexidade:",
            "Urologia em Serviço de Alta Complexidade",
            False,
        ),
        (" para clínica de dor (fisiatria, acupuntura):", "Clínica de Dor", False),
        (" para urologia, após avaliação na emergência:", "Urologia", False),
        (" para urologia com urgência:", "Urologia com Urgência", False),
        (" para serviço de urgência/emergência:", "Emergência", True),
        (" para emergência obstétrica:", "Emergência Obstétrica", True),
        (" para Centro Obstétrico:", "Centro Obstétrico", True),
        (" imediato a uma Unidade de Pronto Atendimento (UPA) ou hospitalar:", "Emergência", True),
        (" AO UROLOGISTA:", "Urologia", False),
    ],
)
def test_destination_is_a_short_name(label, destination, emergency):
    assert (find_destination(REFER + label), is_emergency(REFER + label)) == (
        destination,
        emergency,
    )


@pytest.mark.parametrize(
    "criteria",
    [
        "CLASSIFICAÇÃO DE RISCO: Amarela\nDor nova.\nClassificação de risco – verde\nDor diária.",
        "Prioridade 1 (Amarelo):\n- Dor nova\nP2 - Verde\n- Dor diária",
        "Amarelo: Dor nova.\nVerde: Dor diária.",
        "AMARELO Dor nova.\nVERDE Dor diária.",
        "| Prioridade | Critério |\n|---|---|\n| Amarela | Dor nova |\n| Verde | Dor diária |",
        "| Critério | Prioridade |\n|---|---|\n| Dor nova | Amarela |\n| Dor diária | Verde |",
        "| Amarela | Verde |\n|---|---|\n| Dor nova | Dor diária |",
        "Amarela (P1) Dor nova\nVerde (P2) Dor diária",
        "Critério Prioridade\nDor nova.\nAmarela\nDor diária.\nVerde",
        "Quadro 1 – Prioridades\nAmarela: Dor nova\nVerde: Dor diária",
    ],
)
def test_colours_come_from_lines_and_tables(tmp_path, criteria):
    _, section = read(tmp_path, criteria)

    assert [(c.text, c.risk) for c in section.criteria] == [
        ("Dor nova", "Amarela"),
        ("Dor diária", "Verde"),
    ]


def test_priority_table_colours_the_criteria_that_it_restates(tmp_path):
    table = """
        CLASSIFICAÇÃO DE RISCO
        | VERMELHO | Dor diária em gestante |
        | AMARELO | Pacientes com aura; dor nova |
        | VERDE | |
        | AZUL | Demais casos |
        """
    _, section = read(tmp_path, "- Com aura;\n- Dor nova (CID R51);\n- Dor diária.", table)

    assert [(c.text, c.risk) for c in section.criteria] == [
        ("Com aura", "Amarela"),
        ("Dor nova (CID R51)", "Amarela"),
        ("Dor diária", "Azul"),
        ("Dor diária em gestante", "Vermelha"),
    ]
    assert texts(section.fields) == ["sintomas", "idade"]


def test_colour_words_in_a_criterion_are_not_colours(tmp_path):
    _, section = read(
        tmp_path, "- Olho vermelho;\n- Vermelho vivo nas fezes;\n- Aura (prioridade azul)."
    )

    assert [criterion.risk for criterion in section.criteria] == [None, None, "Azul"]


def test_unknown_colour_is_reported_and_not_inherited(tmp_path):
    parsed, section = read(tmp_path, "Risco: Vermelho\nDor súbita.\nRisco: Laranja\nDor nova.")

    assert [criterion.risk for criterion in section.criteria] == ["Vermelha", None]
    assert "Laranja" in parsed.warnings[0]


@pytest.mark.parametrize(
    ("text", "cids"),
    [
        ("dor (CID G 43.0 a G 43.9)", ("G43.0-G43.9",)),
        ("dor (CID G 43, 44 e 50. R 51)", ("G43", "G44", "G50", "R51")),
        ("dor (CID-10: E10.2, E 11.2 e E14)", ("E10.2", "E11.2", "E14")),
        ("DOR (CID E 10.0 A E 10.9)", ("E10.0-E10.9",)),
        ("dor (cid10 G430-G439) e febre (R50.9)", ("G43.0-G43.9", "R50.9")),
        ("tuberculose (CID A 15 a A 19)", ("A15-A19",)),
        ("CID I10, 30 dias após a alta", ("I10",)),
        ("falta de vitamina (B12, D) ou fratura (T12)", ()),
    ],
)
def test_cid_codes_are_normalised(text, cids):
    assert find_cids(text) == cids


@pytest.mark.parametrize(
    ("text", "required"),
    [
        ("Tomografia, com data", True),
        ("Tomografia, com data (se realizada)", False),
        ("Tomografia, quando disponível", False),
        ("Se gestante, idade gestacional", False),
        ("Em caso de trauma, a data", False),
        ("Gestantes: data do parto", False),
        ("Para mulheres em idade fértil, o método contraceptivo", False),
        ("Prolactina (apenas se houver descarga)", False),
        ("FSH, nos casos de menopausa precoce", False),
        ("Fuma (sim ou não). Se sim, quanto", True),
        ("Exame físico (força, fundo de olho (quando indicado), reflexos)", True),
        ("Doenças associadas. Cite outras, se houver", True),
    ],
)
def test_fields_are_required_unless_they_apply_only_to_some(text, required):
    assert is_required(text) is required


def test_fields_worded_like_labels_stay_fields(tmp_path):
    _, section = read(
        tmp_path,
        "- aura.",
        "3. Exames prévios: hemograma;\n4. Indicação do encaminhamento\n5. Classificação de risco",
    )

    assert (len(section.criteria), len(section.fields)) == (1, 5)


def test_fields_listed_once_reach_every_condition(tmp_path):
    text = (
        f"{FIELDS}\n## Gota\nQuando encaminhar:\n- tofos.\n## Artrose\nQuando encaminhar:\n- dor.\n"
    )
    sections = parse_text(tmp_path, text).note.sections

    assert [texts(section.fields) for section in sections] == [["sintomas", "idade"]] * 2


def test_closing_observation_belongs_to_the_whole_note(tmp_path):
    closing = (
        "Observação:\nIdosos têm preferência.\n"
        "Falta de remédio também é considerada indicação de encaminhamento."
    )
    parsed, section = read(tmp_path, "- aura.", closing)

    assert [remark.indication for remark in parsed.note.header.remarks] == [False, True]
    assert (section.remarks, len(section.fields)) == ((), 2)


def test_closing_observation_that_names_its_condition_stays_with_it(tmp_path):
    parsed, section = read(tmp_path, "- aura.", "Observação: traga o diário de cefaleia.")

    assert (parsed.note.header.remarks, len(section.remarks)) == ((), 1)


def test_denied_indication_cannot_be_ticked():
    assert not adds_indication("Dor leve não é considerada indicação de encaminhamento.")


def test_starred_observation_explains_the_criterion_above_it(tmp_path):
    _, section = read(tmp_path, "Dor refratária.\n* Observação: após dois remédios.\nAura.")

    assert texts(section.criteria) == ["Dor refratária. * Observação: após dois remédios", "Aura"]


def test_section_links_to_the_tables_that_it_cites(tmp_path):
    annex = (
        "Anexos\nQuadro 1 – Alertas\n- febre\nQuadro 2 – Doses\n- 10 mg\nQuadro 3 – Sobra\n- nada"
    )
    parsed, section = read(tmp_path, "- dor com alerta (quadros 1 e 2);\n- aura (figura 4).", annex)

    assert [(a.title, a.text) for a in section.appendices] == [
        ("Quadro 1 – Alertas", "- febre"),
        ("Quadro 2 – Doses", "- 10 mg"),
    ]
    assert parsed.note.sections[0].appendices == ()
    assert '"Cefaleia" cites figura 4, which is absent' in parsed.warnings
    assert 'Left out (no section cites it): "Quadro 3 – Sobra"' in parsed.warnings


def test_table_in_the_middle_of_a_list_takes_no_criteria_with_it(tmp_path):
    _, section = read(
        tmp_path, "- dor com alerta; ou\nQuadro 1 – Alertas\nFebre | Rigidez\n- aura."
    )

    assert texts(section.criteria) == ["dor com alerta", "aura"]
