"""What each format does to a note: wrapping, pages, headers, automatic numbers and menus."""

import random
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from reportlab.pdfgen.canvas import Canvas

import ingest
from ingest.parse import parse_file
from ingest.read.glyphs import mend
from ingest.read.lines import Line
from testing.documents import (
    assert_items_are_in_the_text,
    draw_pdf,
    parse_text,
    structure,
    texts,
    titles,
    write_docx,
    write_pdf,
    write_wrapped,
)

EXAMPLES = sorted((Path(ingest.__file__).parent / "examples").glob("*.md"))
CRITERIA = "Condições clínicas que indicam a necessidade de encaminhamento para urologia:"
FIELDS = "Conteúdo descritivo mínimo que o encaminhamento deve ter:"
LONG = "cálculo no ureter com dor que não cede ao tratamento feito na unidade de saúde por mais de"


def test_examples_are_twelve_complete_conditions_with_no_warning():
    parsed = list(map(parse_file, EXAMPLES))

    assert [p.note.header.specialty for p in parsed] == ["Cardiologia", "Nefrologia", "Pneumologia"]
    assert [(len(p.note.sections), p.warnings) for p in parsed] == [(4, [])] * 3
    assert all("sem validade clínica" in p.note.header.identification for p in parsed)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_note_has_the_same_structure_at_any_width_and_in_any_format(tmp_path, example):
    text, chance = example.read_text(encoding="utf-8"), random.Random(4)
    copies = [write_docx(tmp_path / "n.docx", text)]
    for n in range(6):
        copies.append(write_wrapped(tmp_path / f"{n}.txt", text, chance.randint(60, 120)))
        size, gap = chance.randint(9, 13), chance.choice([0, 4])
        copies.append(write_pdf(tmp_path / f"{n}.pdf", text, size, gap, header="Governo do Estado"))
    original = parse_file(example).note

    for copy in copies:
        note = parse_file(copy).note
        assert structure(note) == structure(original), copy.name
        assert texts(note.header.remarks) == texts(original.header.remarks)
        assert_items_are_in_the_text(note)


def test_criterion_is_rejoined_across_a_footnote_a_footer_and_a_header(tmp_path):
    def page(number, *lines):
        return [(60, 30, 8, "Secretaria de Saúde"), *lines, (290, 815, 8, str(number))]

    path = draw_pdf(
        tmp_path / "n.pdf",
        page(
            1,
            (60, 700, 14, "Protocolo 1 – Litíase"),
            (60, 720, 11, CRITERIA),
            (60, 740, 11, f"- {LONG}"),
            (60, 770, 8, "* Vale também para cálculos vistos por acaso."),
        ),
        page(2, (68, 80, 11, "4 semanas; ou"), (60, 94, 11, "- rim único."), (60, 120, 11, FIELDS)),
    )
    (section,) = parse_file(path).note.sections

    assert [(c.text, c.page) for c in section.criteria] == [
        (f"{LONG} 4 semanas", 1),
        ("rim único", 2),
    ]
    assert [section.text[at : at + 9] for at, _ in section.page_starts] == ["4 semanas"]
    assert "Secretaria" not in section.text


def test_labels_and_items_repeated_on_every_page_are_not_page_headers(tmp_path):
    lines = [
        CRITERIA,
        "- dor sem controle.",
        FIELDS,
        "Sinais e sintomas",
        "Número da teleconsultoria.",
    ]
    pages = [
        [
            (60, 80, 11, f"Protocolo {n} – Doença {n}"),
            *((60, 100 + 20 * at, 11, text) for at, text in enumerate(lines)),
        ]
        for n in range(1, 7)
    ]
    sections = parse_file(draw_pdf(tmp_path / "n.pdf", *pages)).note.sections

    assert [(len(s.criteria), len(s.fields)) for s in sections] == [(1, 2)] * 6


def test_raised_footnote_mark_is_not_read_as_a_digit(tmp_path):
    page = [
        (60, 80, 14, "Protocolo 1 – Litíase"),
        (60, 100, 11, CRITERIA),
        (60, 120, 11, "- dor por 6 meses"),
        (146.5, 116, 7, "2"),
        (60, 134, 11, "- falta de B12"),
    ]
    (section,) = parse_file(draw_pdf(tmp_path / "n.pdf", page)).note.sections

    assert texts(section.criteria) == ["dor por 6 meses²", "falta de B12"]


def test_title_drawn_after_its_text_still_heads_it(tmp_path):
    def page(title, criterion):
        return [
            (60, 120, 11, CRITERIA),
            (60, 140, 11, criterion),
            (60, 160, 11, FIELDS),
            (60, 80, 16, title),
        ]

    path = draw_pdf(
        tmp_path / "n.pdf", page("Litíase", "- rim único."), page("Cistite", "- febre.")
    )
    sections = parse_file(path).note.sections

    assert [(s.title, texts(s.criteria)) for s in sections] == [
        ("Litíase", ["rim único"]),
        ("Cistite", ["febre"]),
    ]


def test_sei_note_is_read_without_its_letterhead_and_signatures(tmp_path):
    def condition(n, name):
        return (
            f"3.{n}. {name}\n3.{n}.1. {CRITERIA}\n    {name} de repetição;\n    Rim único.\n"
            f"3.{n}.2. {FIELDS}\n    Sintomas;\n    Creatinina, com data.\n"
        )

    text = (
        "GOVERNO DO DISTRITO FEDERAL\nSECRETARIA DE ESTADO DE SAÚDE DO DISTRITO FEDERAL\n\n"
        "Nota Técnica N.º 99/2030 - SES/SAIS Brasília-DF, 05 de maio de 2030.\n\n"
        "1. ASSUNTO: Critérios de encaminhamento de adultos para consulta em Urologia.\n"
        "2. DO OBJETIVO\n2.1. Organizar a fila.\n3. DAS CONDIÇÕES\n"
        f"{condition(1, 'Litíase')}{condition(2, 'Cistite')}"
        "4. CONCLUSÃO\n4.1. Esta nota vale a partir de hoje.\n\n"
        "Documento assinado eletronicamente por FULANO DE TAL, Diretor, em 05/05/2030.\n"
        "A autenticidade do documento pode ser conferida no site.\n"
    )
    parsed = parse_file(write_pdf(tmp_path / "n.pdf", text, header="SEI/GDF - 123 - Nota Técnica"))
    header = parsed.note.header

    assert titles(parsed) == ["Litíase", "Cistite"]
    assert texts(parsed.note.sections[1].fields) == ["Sintomas", "Creatinina, com data"]
    assert header.identification == "Nota Técnica N.º 99/2030 - SES/SAIS, de 05 de maio de 2030"
    assert header.title == "Critérios de encaminhamento de adultos para consulta em Urologia"
    assert (header.specialty, header.scope) == ("Urologia", "adultos")
    assert "FULANO" not in parsed.note.model_dump_json()
    assert "Esta nota vale" not in parsed.note.model_dump_json()
    assert all(any(words in w for w in parsed.warnings) for words in ("signatures", "CONCLUSÃO"))


@pytest.mark.parametrize(
    ("printed", "mended", "warns"),
    [
        ("derma\ufffdte e cor\ufffdcoide", "dermatite e corticoide", True),
        ("dermaƟte", "dermatite", True),
        ("\uf764\uf76f-\uf775\uf773 ou dogus", "DOGUS OU DOGUS", True),
        ("trata\ufffemento, tratamento", "tratamento, tratamento", False),
        ("pós\ufffeparto", "pós-parto", False),
    ],
)
def test_words_damaged_by_a_pdf_are_mended(printed, mended, warns):
    line = Line(printed)

    assert (bool(mend([line])), line.text) == (warns, mended)


def test_symbol_font_thresholds_are_not_bullets(tmp_path):
    parsed = parse_text(tmp_path, f"## Litíase\n{CRITERIA}\n\uf0b7 cálculo \uf0b3 10 mm")

    assert texts(parsed.note.sections[0].criteria) == ["cálculo ≥ 10 mm"]


def numbered_document():
    """A document whose list 90 numbers its levels 1., 1.1 and 1.1.1, and bullets the fourth."""
    document = docx.Document()
    formats = [("decimal", "%1."), ("decimal", "%1.%2"), ("decimal", "%1.%2.%3"), ("bullet", "o")]
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="{6 if n == 0 else 1}"/><w:numFmt w:val="{kind}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for n, (kind, text) in enumerate(formats)
    )
    numbering, w = document.part.numbering_part.element, nsdecls("w")
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {w} w:abstractNumId="90">{levels}</w:abstractNum>')
    )
    numbering.append(parse_xml(f'<w:num {w} w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))
    return document


def test_word_automatic_numbers_give_sections_items_and_subitems(tmp_path):
    document = numbered_document()
    for name in ("Litíase", "Cistite"):
        rows = [
            (0, name),
            (1, CRITERIA),
            (2, "Dor com:"),
            (3, "febre"),
            (2, "Rim único"),
            (1, FIELDS),
            (2, "Idade"),
        ]
        for level, text in rows:
            number = document.add_paragraph(text)._p.get_or_add_pPr().get_or_add_numPr()
            number.get_or_add_ilvl().val, number.get_or_add_numId().val = level, 90
    document.save(tmp_path / "n.docx")
    parsed = parse_file(tmp_path / "n.docx")
    last = parsed.note.sections[1]

    assert titles(parsed) == ["Litíase", "Cistite"]
    assert [(c.text, c.subitems) for c in last.criteria] == [
        ("Dor com:", ("febre",)),
        ("Rim único", ()),
    ]
    assert "7.1.2 Rim único" in last.text


def test_word_heading_styles_are_recognised_in_portuguese(tmp_path):
    document = docx.Document()
    document.styles.add_style("Título 1", 1)
    for name in ("Diagnóstico", "Tratamento"):
        document.add_paragraph(name, "Título 1")
        paragraph = document.add_paragraph("Use 5 mg")
        paragraph.add_run("2").font.superscript = True
        paragraph.add_run(" ou 50 mg").font.strike = True
    document.save(tmp_path / "n.docx")
    sections = parse_file(tmp_path / "n.docx").note.sections

    assert [(s.title, s.text) for s in sections] == [
        ("Diagnóstico", "Use 5 mg²"),
        ("Tratamento", "Use 5 mg²"),
    ]


def test_word_table_gives_colours_and_fields(tmp_path):
    document = docx.Document()
    document.add_heading("Litíase", 1)
    rows = [
        ("Quando encaminhar", ""),
        ("Vermelho", "Rim único\nAnúria"),
        ("Azul", "Dor rara"),
        (FIELDS, "Idade"),
    ]
    table = document.add_table(0, 2)
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(tmp_path / "n.docx")
    (section,) = parse_file(tmp_path / "n.docx").note.sections

    assert [(c.text, c.risk) for c in section.criteria] == [
        ("Rim único", "Vermelha"),
        ("Anúria", "Vermelha"),
        ("Dor rara", "Azul"),
    ]
    assert texts(section.fields) == ["Idade"]


def test_web_page_is_read_without_its_menu_and_scripts(tmp_path):
    page = f"""<!doctype html><title>Urologia</title><script>alert("x")</script>
        <div class="menu"><h2><a href="/">Protocolo 9 – Outro</a></h2></div>
        <h2>Litíase</h2><p><b>{CRITERIA}</b></p>
        <ul><li><p>cálculo &gt; 10 mm<sup>1</sup> com:</p><ul><li>dor</li><li>febre</li></ul></li>
        <li>rim <i>único</i></li></ul><p>{FIELDS}</p><ol><li>idade<li>peso</ol>"""
    parsed = parse_text(tmp_path, page, "n.html")
    (section,) = parsed.note.sections

    assert [(c.text, c.subitems) for c in section.criteria] == [
        ("cálculo > 10 mm¹ com:", ("dor", "febre")),
        ("rim único", ()),
    ]
    assert (section.title, texts(section.fields)) == ("Litíase", ["idade", "peso"])
    assert parsed.note.header.specialty == "Urologia"


def test_bullets_that_a_browser_drew_as_shapes_part_the_items(tmp_path):
    canvas = Canvas(str(tmp_path / "n.pdf"))
    lines = [
        "Protocolo 1 – Litíase",
        CRITERIA,
        f"{LONG} um mês;",
        "com ou sem febre;",
        "rim único.",
    ]
    for n, text in enumerate(lines):
        canvas.drawString(40, 700 - 14 * n, text)
        if n in (2, 4):
            canvas.circle(31, 704 - 14 * n, 2, stroke=0, fill=1)
    canvas.drawString(60, 30, "Ã Ê")
    canvas.save()
    (section,) = parse_file(tmp_path / "n.pdf").note.sections

    assert texts(section.criteria) == [f"{LONG} um mês; com ou sem febre", "rim único"]
    assert "Ã" not in section.text
