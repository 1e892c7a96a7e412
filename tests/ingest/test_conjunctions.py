import pytest

from ingest.parse import parse_file
from webapp.notes.conjunctions import joined_criteria
from webapp.notes.structure import SectionVersion

ITEMS = ("dor há mais de seis meses", "falha da fisioterapia", "limitação para caminhar")
LABEL = "Condições clínicas que indicam a necessidade de encaminhamento"


@pytest.mark.parametrize(
    ("label", "ends", "groups"),
    [
        ("", ("; e", "; e", "."), {("C1", "C2", "C3")}),
        ("", (" E", " E", "."), {("C1", "C2", "C3")}),
        ("", ("; e", "; ou", "."), {("C1", "C2")}),
        ("", ("; ou", ", e", "."), {("C2", "C3")}),
        ("", ("; ou", "; ou", "."), set()),
        ("", (";", "; e", "."), set()),
        ("", ("; e/ou", "; e/ou", "."), set()),
        (" (todos os critérios abaixo)", (";", ";", "."), {("C1", "C2", "C3")}),
    ],
)
def test_the_words_between_criteria_tell_which_must_hold_together(tmp_path, label, ends, groups):
    listed = "\n".join(f"- {item}{end}" for item, end in zip(ITEMS, ends, strict=True))
    path = tmp_path / "nota.md"
    path.write_text(
        f"# Nota de Ortopedia\n\n## 1. Artrose de joelho\n\n{LABEL}{label}:\n\n{listed}\n\n"
        "Conteúdo descritivo mínimo:\n\n1. sinais e sintomas.\n"
    )
    note = parse_file(path).note
    version = SectionVersion.of("nota", note.header, note.sections[-1])
    assert len(version.criteria) == 3
    assert set(joined_criteria(version).values()) == groups
