"""`ingest preview`, and the outline that it exports for mending."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from ingest.parse import Refused, parse_file
from ingest.preview import preview
from testing.documents import assert_items_are_in_the_text, structure
from tests.ingest.test_formats import EXAMPLES


def run(*arguments):
    return CliRunner().invoke(preview, list(map(str, arguments)))


@pytest.fixture
def outline(tmp_path):
    assert run(EXAMPLES[0], "--export", tmp_path / "outline.yaml").exit_code == 0
    return tmp_path / "outline.yaml"


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def test_preview_shows_each_item_with_what_was_read_about_it():
    shown = run(EXAMPLES[0]).stdout

    assert "4 sections, 15 criteria, 19 fields" in shown
    assert "C1 [EMERGENCY, Emergência, I10] Pressão arterial" in shown
    assert "F5 [conditional] Creatinina" in shown


def test_json_has_the_public_keys():
    data = json.loads(run(EXAMPLES[1], "--json").stdout)
    section = data["sections"][0]

    assert (data["specialty"], data["scope"], data["warnings"]) == ("Nefrologia", "adultos", [])
    assert [(c["risk"], c["destination"], c["emergency"]) for c in section["criteria"][:2]] == [
        (None, "Emergência", True),
        ("Vermelha", None, False),
    ]
    assert [field["required"] for field in section["fields"]] == [True] * 4 + [False]
    assert "sem validade clínica" in data["remarks"][0]


def test_doubtful_specialty_is_null_unless_given(tmp_path):
    (tmp_path / "n.txt").write_text("Meça a pressão.", encoding="utf-8")

    assert json.loads(run(tmp_path, "--json").stdout)["specialty"] is None
    assert (
        json.loads(run(tmp_path, "--json", "--specialty", "urologia").stdout)["specialty"]
        == "Urologia"
    )


def test_refused_file_fails_the_command_and_the_others_go_on(tmp_path):
    (tmp_path / "a.pdf").touch()
    (tmp_path / "b.md").write_bytes(EXAMPLES[0].read_bytes())
    result = run(tmp_path)

    assert result.exit_code == 1
    assert "a.pdf: it is empty" in result.stderr
    assert "4 sections" in result.stdout


def test_exported_outline_reads_back_the_same(outline):
    note, original = parse_file(outline).note, parse_file(EXAMPLES[0]).note

    assert (note.header, structure(note)) == (original.header, structure(original))
    assert_items_are_in_the_text(note)


def test_mended_criterion_leaves_no_copy_of_the_old_one(outline):
    edit(outline, "180x120", "170x110")
    note = parse_file(outline.rename(outline.with_suffix(".md"))).note

    assert "170x110" in note.sections[0].criteria[0].text
    assert "170x110" in note.sections[0].text
    assert "180x120" not in note.model_dump_json()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("risk: Amarela", "risk: Roxa", "sections > #1 > criteria > #2 > risk"),
        ("required: false\n", "obrigatorio: false\n", "obrigatorio"),
        ("- I10", "- I10: [", "not valid YAML"),
        ("  fields:\n", "  criteria:\n", "`criteria` twice"),
    ],
)
def test_mistake_in_an_outline_is_named(outline, old, new, message):
    edit(outline, old, new)

    with pytest.raises(Refused, match=message):
        parse_file(outline)


def test_outline_survives_a_careless_editor(outline):
    original = parse_file(outline).note
    edit(outline, "specialty: Cardiologia", "specialty:\xa0CARDIOLOGIA.")
    outline.write_bytes(outline.read_text(encoding="utf-8").replace("\n", "\r").encode("utf-16"))

    assert parse_file(outline).note == original


def test_json_holds_the_whole_text_that_was_left_out(tmp_path):
    text = (
        EXAMPLES[0].read_text(encoding="utf-8") + "\n## Referências\nA, 2019.\nB, 2020.\nC, 2021."
    )
    (tmp_path / "n.md").write_text(text, encoding="utf-8")
    data = json.loads(run(tmp_path, "--json").stdout)

    assert data["omitted"] == ["Referências\nA, 2019.\nB, 2020.\nC, 2021."]
    assert data["warnings"][0].startswith("Left out")


def test_export_never_overwrites_a_file(outline):
    edit(outline, "180x120", "170x110")

    assert run(EXAMPLES[0], "--export", outline).exit_code == 1
    assert "170x110" in outline.read_text(encoding="utf-8")


def test_outline_in_the_manual_is_accepted(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "notes.md").read_text(encoding="utf-8")
    (tmp_path / "n.yaml").write_text(manual.split("```yaml")[1].split("```")[0], encoding="utf-8")
    headache, _ = parse_file(tmp_path / "n.yaml").note.sections

    assert [(c.emergency, c.risk) for c in headache.criteria] == [(True, None), (False, "Amarela")]
