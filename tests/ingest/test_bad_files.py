"""Files that must be refused with their cause, and files that only look damaged."""

import random
import re
import unicodedata
import zipfile

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ingest.parse import MAX_MB, Refused, find_documents, find_skipped, parse_file
from ingest.read.lines import decode
from ingest.read.pdf import MAX_PAGES
from testing.documents import (
    assert_items_are_in_the_text,
    draw_pdf,
    structure,
    write_docx,
    write_pdf,
)
from tests.ingest.test_formats import EXAMPLES

TEXT = EXAMPLES[0].read_text(encoding="utf-8")


def parse_bytes(folder, data, name="n.txt"):
    (folder / name).write_bytes(data)
    return parse_file(folder / name)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(TEXT.encode("utf-8-sig"), id="bom"),
        pytest.param(TEXT.replace("\n", "\r\n").encode("cp1252"), id="windows"),
        pytest.param(TEXT.replace("\n", "\r").encode(), id="cr"),
        pytest.param(TEXT.encode("utf-16"), id="utf-16"),
        pytest.param(TEXT.encode("utf-16-le"), id="utf-16-le"),
        pytest.param(TEXT.encode("utf-16-be"), id="utf-16-be"),
        pytest.param(unicodedata.normalize("NFD", TEXT).encode(), id="decomposed"),
        pytest.param(TEXT.replace("de", "d\0e").encode() + b"\0" * 511, id="nul"),
        pytest.param(TEXT.replace("ia - ", "ia – ").replace("\n- ", "\n— ").encode(), id="dashes"),
        pytest.param(TEXT.replace(" de ", "\xa0de\u200b ").encode(), id="spaces"),
    ],
)
def test_other_spellings_of_a_file_give_the_same_note(tmp_path, data):
    assert parse_bytes(tmp_path, data).note == parse_file(EXAMPLES[0]).note


def test_capitals_give_the_same_structure(tmp_path):
    note, clean = parse_bytes(tmp_path, TEXT.upper().encode()).note, parse_file(EXAMPLES[0]).note

    assert str(structure(note)).lower() == str(structure(clean)).lower()
    assert note.header.specialty == "Cardiologia"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_short_portuguese_text_is_decoded_exactly(encoding):
    short = ["Coração", "Pé", "É só", "NÃO", "1ª dose – “já”", "37,5 °C; 5 µg", *TEXT.splitlines()]

    for text in filter(None, short):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("n.txt", b"", "empty"),
        ("n.txt", b"\xef\xbb\xbf \r\n", "empty"),
        ("n.html", b"<html><script>x()</script></html>", "empty"),
        ("n.pdf", b"%PDF-1.7\nnothing else", "corrupt"),
        ("n.pdf", b"<html>Erro 404</html>", "corrupt"),
        ("n.docx", b"PK\3\4 cut short", "corrupt"),
        ("n.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "encrypted"),
        ("n.txt", random.Random(1).randbytes(4000), "not text"),
        ("n.json", b'{"a": "b"}', "not supported"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_file_is_refused_with_its_cause(tmp_path, name, data, cause):
    with pytest.raises(Refused, match=cause):
        parse_bytes(tmp_path, data, name)


def test_missing_file_is_refused(tmp_path):
    with pytest.raises(Refused, match="No such file"):
        parse_file(tmp_path / "absent.pdf")


def test_pdf_with_a_password_is_refused(tmp_path):
    with pytest.raises(Refused, match="encrypted"):
        parse_file(write_pdf(tmp_path / "n.pdf", TEXT, encrypt="segredo"))


def scan(path, stamps):
    """A page for each stamp; all but those with a line break are pictures."""
    canvas = Canvas(str(path))
    for stamp in stamps:
        if "\n" not in stamp:
            canvas.drawImage(ImageReader(Image.new("L", (4, 4))), 0, 0, 595, 842)
        canvas.drawString(60, 20, stamp.strip())
        canvas.showPage()
    canvas.save()
    return path


def test_scanned_pdf_is_refused_even_with_a_stamp_on_its_pages(tmp_path):
    with pytest.raises(Refused, match="no text layer"):
        parse_file(scan(tmp_path / "n.pdf", ["Digitalizado com celular"] * 2))


def test_scanned_page_in_a_readable_pdf_is_reported(tmp_path):
    parsed = parse_file(scan(tmp_path / "n.pdf", ["Meça a pressão.\n", ""]))

    assert "not read, on pages 2" in parsed.warnings[0]


def test_oversized_files_are_refused_with_the_limit(tmp_path):
    with (tmp_path / "n.txt").open("wb") as file:
        file.truncate(MAX_MB * 2**20 + 1)
    with pytest.raises(Refused, match=f"over {MAX_MB} MB"):
        parse_file(tmp_path / "n.txt")
    with pytest.raises(Refused, match=f"over {MAX_PAGES}"):
        parse_file(draw_pdf(tmp_path / "n.pdf", *[[]] * (MAX_PAGES + 1)))


def test_word_file_that_unpacks_too_large_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("ingest.read.docx.MAX_UNPACKED_MB", 1)
    with zipfile.ZipFile(write_docx(tmp_path / "n.docx", TEXT), "a") as archive:
        archive.writestr("word/media/a.bin", bytes(2**20), zipfile.ZIP_DEFLATED)
    with pytest.raises(Refused, match="unpacked"):
        parse_file(tmp_path / "n.docx")


def test_word_file_with_a_link_to_a_missing_part_is_read(tmp_path):
    broken = '<Relationship Id="x" Type="http://example.org/image" Target="NULL"/></Relationships>'
    whole = write_docx(tmp_path / "whole.docx", TEXT)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(tmp_path / "n.docx", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b"</Relationships>", broken.encode()))

    assert parse_file(tmp_path / "n.docx").note == parse_file(whole).note


def test_long_scan_is_refused_without_reading_every_page(tmp_path, monkeypatch):
    monkeypatch.delattr("ingest.read.pdf._read_pages")
    with pytest.raises(Refused, match="no text layer"):
        parse_file(scan(tmp_path / "n.pdf", [""] * 40))


def test_folder_gives_its_documents_and_reports_the_rest(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ("a.PDF", "sub/b.md", "README.md", "expected.json", ".x.txt", "~$a.docx"):
        (tmp_path / name).touch()

    assert find_documents([tmp_path, tmp_path / "a.PDF"]) == [
        tmp_path / "a.PDF",
        tmp_path / "sub/b.md",
    ]
    assert len(find_skipped([tmp_path])) == 4
    assert find_documents([tmp_path / "README.md"]) == [tmp_path / "README.md"]


NOISE = [
    *(
        "1.",
        "2",
        "3.1",
        "•",
        "#",
        "## ",
        "(",
        ")",
        "| a | b |",
        "| Verde | Azul |",
        "\f",
        "ou",
        "*",
    ),
    *("Observação:", "Quadro 1 – Doses", "Referências", "Sumário", "ANEXO", "Título:", "Azul", ""),
    *("Protocolo 2 –", "SEÇÃO IV – FIM", "Não encaminhar:", "a)", "---", "Prioridades", "Fonte: x"),
]


@pytest.mark.parametrize("seed", range(4))
def test_shuffled_note_never_crashes_or_invents_text(tmp_path, seed):
    chance, lines = random.Random(seed), TEXT.splitlines()
    for _ in range(100):
        start = chance.randrange(len(lines))
        kept = lines[start : start + chance.randint(1, 60)]
        for _ in range(chance.randint(0, 12)):
            kept.insert(chance.randint(0, len(kept)), chance.choice(NOISE + lines[:9]))
        text = "\n".join(["Texto.", *kept])
        note = parse_bytes(tmp_path, text.encode()).note

        assert_items_are_in_the_text(note)
        words = {word for s in note.sections for word in re.findall(r"[^\W\d]+", s.text)}
        assert words <= set(re.findall(r"[^\W\d]+", text))
