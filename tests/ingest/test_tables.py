"""Tables that hold conditions and their lists."""

import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from ingest.parse import parse_file
from testing.documents import assert_items_are_in_the_text, parse_text, texts, titles

HEADER = ["Agravo", "Quando encaminhar", "Exames necessários", "Prioridade"]
ROWS = [
    ["Gota", "tofos que ulceram; três crises em um ano, apesar do alopurinol", "urato", "Verde"],
    ["Lúpus", "nefrite", "FAN; creatinina", "Vermelha"],
]
PROSE = "A equipe acompanha a pessoa na unidade e revê o plano de cuidado a cada consulta.\n"


def markdown(rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def ruled_pdf(folder, rows, **options):
    style = getSampleStyleSheet()["Normal"]
    cells = [[Paragraph(cell, style) for cell in row] for row in rows]
    rules = [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("LINEBELOW", (0, 0), (-1, 0), 1, "black")]
    table = Table(cells, colWidths=110, style=rules, **options)
    SimpleDocTemplate(str(folder / "nota.pdf")).build([table])
    return parse_file(folder / "nota.pdf")


@pytest.mark.parametrize("read", [ruled_pdf, lambda path, rows: parse_text(path, markdown(rows))])
def test_each_row_is_a_condition(tmp_path, read):
    parsed = read(tmp_path, [HEADER, *ROWS])
    gout, lupus = parsed.note.sections

    assert titles(parsed) == ["Gota", "Lúpus"]
    assert [(c.text, c.risk) for c in (*gout.criteria, *lupus.criteria)] == [
        ("tofos que ulceram", "Verde"),
        ("três crises em um ano, apesar do alopurinol", "Verde"),
        ("nefrite", "Vermelha"),
    ]
    assert texts(lupus.fields) == ["FAN", "creatinina"]
    assert_items_are_in_the_text(parsed.note)


@pytest.mark.parametrize("repeated_headers", [0, 1])
def test_row_cut_by_the_end_of_a_page_stays_one_condition(tmp_path, repeated_headers):
    criteria = [f"dor há mais de {n} meses sem resposta ao tratamento" for n in range(2, 32)]
    rows = [HEADER, ["Artrose", "; ".join(criteria), "raio-X", "Azul"], ROWS[1]]

    parsed = ruled_pdf(tmp_path, rows, splitInRow=1, repeatRows=repeated_headers)

    assert titles(parsed) == ["Artrose", "Lúpus"]
    assert [(c.text, c.risk) for c in parsed.note.sections[0].criteria] == [
        (text, "Azul") for text in criteria
    ]


def test_row_of_whom_not_to_refer_is_no_criterion(tmp_path):
    rows = [["Quando encaminhar", "Dor forte."], ["Quando não encaminhar", "Dor leve."]]
    text = "".join(f"\n## {name}\n{markdown(rows)}" for name in ("Gota", "Artrose"))

    section = parse_text(tmp_path, text).note.sections[0]

    assert texts(section.criteria) == ["Dor forte"]
    assert section.remarks[0].subitems == ("Dor leve",)


def test_table_of_conditions_leaves_a_guideline_its_chapters(tmp_path):
    text = f"1 CUIDADO\n{PROSE * 40}2 REDE\n{PROSE * 40}{markdown([HEADER, *ROWS, *ROWS])}"

    assert titles(parse_text(tmp_path, text)) == ["CUIDADO", "REDE"]
