"""The notes and guidelines that health departments published, against their expected outlines."""

import json

import pytest

from ingest.parse import Refused, find_documents, parse_file
from testing.documents import (
    assert_items_are_in_the_text,
    titles,
    write_docx,
    write_pdf,
    write_wrapped,
)
from tests.shared import SHARED, needs_shared

pytestmark = needs_shared

SES_DF = SHARED / "notes" / "ses-df"
OUTSIDE = SHARED / "notes" / "outside"
REFERRAL = ["telessauders-oftalmologia-adulto-2023.pdf", "telessauders-ortopedia-adulto.md"]
GENERAL = [
    "ms-nota-tecnica-saude-mental-2021.pdf",
    "ms-pcdt-hiv-2024-modulo1-trecho.pdf",
    "ms-pcdt-hipertensao-2025.txt",
    "ms-pcdt-hiv-adulto-cap3.html",
]
WRITERS = {
    "text": lambda folder, text: write_wrapped(folder / "n.txt", text, 10_000),
    "wrapped text": lambda folder, text: write_wrapped(folder / "n.txt", text, 80),
    "docx": lambda folder, text: write_docx(folder / "n.docx", text),
    "pdf": lambda folder, text: write_pdf(folder / "n.pdf", text, header="Secretaria de Saúde"),
    "spaced pdf": lambda folder, text: write_pdf(folder / "n.pdf", text, 12, 6, "Times-Roman"),
}


def expected(folder, name):
    return json.loads((folder / "expected.json").read_text(encoding="utf-8"))[name]


def assert_starts(items, wanted):
    assert len(items) == len(wanted)
    for item, want in zip(items, wanted, strict=True):
        assert item.text.startswith(want["starts"].removesuffix("; ou"))
        assert len(item.subitems) == want["subitems"]


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("name", ["cardiologia", "dermatologia", "endocrinologia"])
def test_ses_df_note_matches_its_expected_structure(tmp_path, name, writer):
    text = (SES_DF / f"{name}.txt").read_text(encoding="utf-8")
    parsed, want = parse_file(WRITERS[writer](tmp_path, text)), expected(SES_DF, name)
    header = parsed.note.header

    assert (header.specialty, header.identification) == (want["specialty"], want["identification"])
    assert header.scope == ("adultos" if name == "endocrinologia" else None)
    assert titles(parsed) == [condition["title"] for condition in want["conditions"]]
    for section, condition in zip(parsed.note.sections, want["conditions"], strict=True):
        assert_starts(section.criteria, condition["criteria"])
        assert_starts(section.fields, condition["fields"])
        assert [c.risk for c in section.criteria] == [c["risk"] for c in condition["criteria"]]
        assert [not f.required for f in section.fields] == [
            f["conditional"] for f in condition["fields"]
        ]
        assert not any(criterion.emergency for criterion in section.criteria)
    assert_starts(header.remarks, [{"starts": s, "subitems": 0} for s in want["general_remarks"]])
    assert [remark.indication for remark in header.remarks] == [False, True][: len(header.remarks)]
    assert_items_are_in_the_text(parsed.note)


def test_ses_df_folder_holds_three_notes():
    assert [path.suffix for path in find_documents([SES_DF])] == [".txt"] * 3


@pytest.mark.parametrize("name", REFERRAL)
def test_referral_protocol_gives_exactly_its_conditions(name):
    parsed = parse_file(OUTSIDE / name)

    assert titles(parsed) == expected(OUTSIDE, name)["sections"]
    assert parsed.note.header.specialty.lower() in name
    assert all(section.criteria and section.fields for section in parsed.note.sections)
    assert_items_are_in_the_text(parsed.note)


def test_ophthalmology_keeps_pages_and_tables_and_drops_its_overprinted_header():
    note = parse_file(OUTSIDE / REFERRAL[0]).note
    retina = note.sections[2]

    assert [len(section.criteria) for section in note.sections] == [4, 4, 9, 5, 16, 7, 12, 8]
    assert (retina.criteria[0].page, retina.fields[0].page) == (9, 10)
    assert [appendix.page for appendix in retina.appendices] == [21, 21, 22]
    assert "Endocrinologia" not in note.model_dump_json()


@pytest.mark.parametrize("name", GENERAL)
def test_guideline_gives_all_of_its_chapters_in_order(name):
    wanted = [title.lower() for title in expected(OUTSIDE, name)["sections"]]
    found = [title.lower() for title in titles(parse_file(OUTSIDE / name))]
    extra = [title for title in found if title not in wanted]

    assert [title for title in found if title in wanted] == wanted
    assert all(t.startswith(("anexo", "apêndice", "material", "abordagem inicial")) for t in extra)


def test_titles_damaged_by_the_text_layer_get_a_warning():
    assert "damages these titles" in parse_file(OUTSIDE / GENERAL[1]).warnings[0]


def test_pdf_without_a_text_layer_is_refused():
    with pytest.raises(Refused, match="no text layer"):
        parse_file(OUTSIDE / "sesa-ce-manejo-covid19-sem-texto.pdf")
