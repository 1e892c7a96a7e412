"""The wordings and layouts of state and municipal protocols, and guidelines that resemble them."""

import pytest

from ingest.parse import parse_file
from testing.documents import draw_pdf, parse_text, texts, titles, write_docx

CRITERIA = "Condições clínicas que indicam a necessidade de encaminhamento"
FIELDS = "Conteúdo descritivo mínimo:\n- Idade\n"
PROSE = (
    "A equipe acompanha a pessoa na unidade, revê o plano a cada consulta e registra o que mudou.\n"
)


def note(folder, *bodies, front=""):
    """Two conditions or more; the last body serves for the rest."""
    bodies = (*bodies, bodies[-1])[: max(2, len(bodies))]
    names = ("GOTA", "ARTROSE", "LÚPUS")
    conditions = (f"\n{name}\n{body}" for name, body in zip(names, bodies, strict=False))
    return parse_text(folder, front + "".join(conditions))


@pytest.mark.parametrize(
    ("label", "destination", "emergency"),
    [
        (f"São {CRITERIA.lower()}:", None, False),
        ("SITUAÇÕES QUE NECESSITAM ENCAMINHAMENTO", None, False),
        ("Critérios de inclusão:", None, False),
        ("Encaminhar para o reumatologista", "Reumatologia", False),
        ("Condições clínicas que indicam a necessidade de solicitação de raio-X:", "Raio-X", False),
        ("ENCAMINHAR IMEDIATAMENTE PARA UPA / EMERGÊNCIA", "Emergência", True),
        ("Sinais de alarme (encaminhar ao pronto-socorro):", "Emergência", True),
        ("Encaminhamento de urgência:", "Emergência", True),
        ("Urgência/Emergência:", None, True),
        (
            f"{CRITERIA} para o Centro\nObstétrico de referência:",
            "Centro Obstétrico de Referência",
            True,
        ),
    ],
)
def test_criteria_are_found_under_other_labels(tmp_path, label, destination, emergency):
    section = note(tmp_path, f"{label}\n- Dor forte\n{FIELDS}").note.sections[1]

    assert [(c.text, c.destination, c.emergency) for c in section.criteria] == [
        ("Dor forte", destination, emergency)
    ]


@pytest.mark.parametrize(
    "fields",
    [
        "O encaminhamento deverá conter\n- Idade exata\n- Peso",
        "O que descrever no encaminhamento:\n- Idade exata\n- Peso",
        "DEVE CONSTAR NO ENCAMINHAMENTO:\n- Idade exata\n- Peso",
        "Dados relevantes para o encaminhamento\n- Idade exata\n- Peso",
        "Informações indispensáveis:\n- Idade exata\nExames complementares:\n- Peso",
        "Informações obrigatórias Idade exata\nPeso",
        "Conteúdo descritivo mínimo que o encaminhamento deve\nter\nIdade exata\nPeso",
    ],
)
def test_fields_are_found_under_other_labels(tmp_path, fields):
    section = note(tmp_path, f"Quando encaminhar?\n- Dor\n{fields}\n").note.sections[1]

    assert (texts(section.criteria), texts(section.fields)) == (["Dor"], ["Idade exata", "Peso"])


def test_fields_named_in_capitals_are_read_and_what_follows_them_is_not(tmp_path):
    body = "HDA – início da dor.\nEXAMES NECESSÁRIOS: ácido úrico.\nPRAZO DE ESPERA – 15 dias\n"
    text = f"CONSULTA EM REUMATOLOGIA - GERAL\n\n1. GOTA\n{body}\n2. ARTROSE\n{body}"
    parsed = parse_text(tmp_path, text)

    assert titles(parsed) == ["GOTA", "ARTROSE"]
    assert texts(parsed.note.sections[1].fields) == ["HDA – início da dor", "ácido úrico"]


def test_item_that_says_not_to_refer_is_never_a_criterion(tmp_path):
    body = f"{CRITERIA}:\n- Tofos;\n- Não encaminhar a primeira crise.\n- Cálculo.\n{FIELDS}"
    section = note(tmp_path, body).note.sections[0]

    assert texts(section.criteria) == ["Tofos", "Cálculo"]
    assert texts(section.remarks) == ["Não encaminhar a primeira crise."]


def test_list_under_an_unknown_title_about_referring_is_reported(tmp_path):
    body = f"{CRITERIA}:\n- Tofos.\n{FIELDS}Avaliar na emergência mais próxima\n- Febre.\n"

    assert "was not read as criteria" in note(tmp_path, body).warnings[0]


def test_criterion_given_as_a_sentence_is_read_with_a_warning(tmp_path):
    sentence = "Devem ser encaminhados os pacientes com artrose grave"
    parsed = note(tmp_path, f"{CRITERIA}:\n- Tofos.\n{FIELDS}", f"{sentence}.\n{FIELDS}")

    assert texts(parsed.note.sections[1].criteria) == [sentence]
    assert "check the criterion" in parsed.warnings[0]


def test_lists_before_the_conditions_are_for_the_whole_note(tmp_path):
    front = (
        "PROTOCOLO DA REUMATOLOGIA\n\nDoenças e/ou motivos de encaminhamento:\n- Gota\n- Artrose\n"
        "Encaminhar imediatamente à UPA:\n- Artrite com febre\n"
        "Devem constar em todos os encaminhamentos:\n- Idade\n"
    )
    body = "SITUAÇÕES QUE NECESSITAM ENCAMINHAMENTO:\n- Dor\n"
    text = f"{front}\nPROTOCOLO DE ACESSO – GOTA\n{body}\nPROTOCOLO DE ACESSO – ARTROSE\n{body}"
    parsed = parse_text(tmp_path, text)

    assert titles(parsed) == ["GOTA", "ARTROSE"]
    assert [remark.subitems for remark in parsed.note.header.remarks] == [("Artrite com febre",)]
    assert [texts(section.fields) for section in parsed.note.sections] == [["Idade"]] * 2


def test_title_over_all_conditions_is_not_a_label(tmp_path):
    front = f"OBJETIVO\n{PROSE}\nCONDIÇÕES CLÍNICAS PARA ENCAMINHAMENTO\n"
    parsed = note(tmp_path, f"{CRITERIA}:\n- Dor\n{FIELDS}", front=front)

    assert titles(parsed) == ["GOTA", "ARTROSE"]


@pytest.mark.parametrize("markers", [("A)", "B)"), ("I -", "II -")])
def test_conditions_may_be_lettered(tmp_path, markers):
    text = "".join(
        f"{marker} {name}\n{CRITERIA}:\n- Dor\n{FIELDS}"
        for marker, name in zip(markers, ("GOTA", "ARTROSE"), strict=True)
    )

    assert titles(parse_text(tmp_path, text)) == ["GOTA", "ARTROSE"]


def test_heading_in_lower_case_is_known_by_its_numbered_parts(tmp_path):
    text = "".join(
        f"{n}. {name}\n{n}.1 {CRITERIA}:\n{n}.1.1 dor.\n" for n, name in ((1, "Gota"), (2, "lúpus"))
    )

    assert titles(parse_text(tmp_path, text)) == ["Gota", "lúpus"]


def test_specialty_on_the_cover_tells_the_volumes_of_a_series_apart(tmp_path):
    front = "Protocolos de encaminhamento da atenção básica\nVolume III\nReumatologia\n"
    header = note(tmp_path, f"{CRITERIA}:\n- Dor\n{FIELDS}", front=front).note.header

    assert header.specialty == "Reumatologia"
    assert header.title == "Protocolos de encaminhamento da atenção básica: Reumatologia"


@pytest.mark.parametrize(
    ("table", "risks"),
    [
        ("| VERDE | - |\n| AZUL | Todos os casos |", ["Azul"]),
        ("| VERMELHO | Gestante |\n| AMARELO | Todos os demais |", ["Amarela", "Vermelha"]),
    ],
)
def test_row_for_all_other_cases_colours_the_criteria(tmp_path, table, risks):
    body = f"{CRITERIA}:\n- Dor\nCLASSIFICAÇÃO DE RISCO\n{table}\n"

    assert [c.risk for c in note(tmp_path, body).note.sections[0].criteria] == risks


def test_priority_table_drawn_with_spaces_is_reported(tmp_path):
    table = f"PRIORIDADES\nVERMELHO      Febre\n\n{' ' * 14}Tofos\nAMARELO\n{' ' * 14}Cálculo\n"

    assert "check the colours" in note(tmp_path, f"{CRITERIA}:\n- Dor\n{table}").warnings[0]


@pytest.mark.parametrize(
    "items", ["●\n●\n\ndor forte;\nfebre alta.", "● dor forte; ou● febre alta."]
)
def test_bullets_that_copying_displaced_still_part_the_items(tmp_path, items):
    section = note(tmp_path, f"{CRITERIA}:\n{items}\n{FIELDS}").note.sections[0]

    assert texts(section.criteria) == ["dor forte", "febre alta"]


def test_long_word_paragraph_with_no_full_stop_does_not_swallow_the_next(tmp_path):
    items = [PROSE[:-2] + " sem melhora", "Tofos nas mãos e nos pés há mais de um ano"]
    text = "\n".join(["## Gota", f"{CRITERIA}:", *items, FIELDS])
    (section,) = parse_file(write_docx(tmp_path / "n.docx", text)).note.sections

    assert texts(section.criteria) == items


def test_items_in_a_second_column_are_not_subitems(tmp_path):
    items = [f"Dor forte na articulação número {n}" for n in range(40)]
    lines = [(40, 60, 14, "Gota"), (40, 80, 10, "Quando encaminhar:")]
    lines += [(40, 100 + 18 * n, 10, f"- {text};") for n, text in enumerate(items[:36])]
    lines += [(320, 60 + 18 * n, 10, f"- {text};") for n, text in enumerate(items[36:])]
    (section,) = parse_file(draw_pdf(tmp_path / "n.pdf", lines)).note.sections

    assert texts(section.criteria) == items


def test_guideline_that_closes_on_whom_to_refer_keeps_its_chapters_and_its_criteria(tmp_path):
    chapters = "".join(f"\n{name}\n{PROSE * 25}" for name in ("Diagnóstico", "Tratamento"))
    parsed = parse_text(tmp_path, f"Gota\n{chapters}\nEncaminhamento\n{CRITERIA}:\n- Tofos.\n")

    assert titles(parsed) == ["Diagnóstico", "Tratamento", "Encaminhamento"]
    assert texts(parsed.note.sections[2].criteria) == ["Tofos"]


def test_short_guideline_with_indications_is_not_a_referral_note(tmp_path):
    text = f"1 INTRODUÇÃO\n{PROSE * 20}2 TRATAMENTO\nIndicações:\n- Tofos.\n3 SEGUIMENTO\n{PROSE}"

    assert titles(parse_text(tmp_path, text)) == ["INTRODUÇÃO", "TRATAMENTO", "SEGUIMENTO"]


def test_chapters_of_an_ordinance_hold_its_sections(tmp_path):
    parts = "".join(f"Seção {n}\nDa Equipe\n{PROSE}" for n in ("I", "II", "III"))
    text = f"CAPÍTULO I\nDAS UNIDADES\n{parts}CAPÍTULO II\nDO ACESSO\n{PROSE}"

    assert titles(parse_text(tmp_path, text)) == ["DAS UNIDADES", "DO ACESSO"]
