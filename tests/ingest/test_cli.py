import os
import subprocess
import sys

import pytest

from testing.providers import StandIn, gemini_quota
from tests.ingest.terminal import RENAL, Terminal, write_note

SKIN = {"Acne": "acne com nódulos e cicatrizes"}
REVISED = RENAL | {"Litíase": "cálculo ureteral maior que 6 mm"}
GUIDELINE = """# Protocolo Clínico e Diretrizes Terapêuticas da Gota

## Diagnóstico

A presença de cristais no líquido sinovial confirma a doença.

## Tratamento

A crise é tratada com repouso e anti-inflamatório.
"""


@pytest.fixture
def terminal(settings):
    with StandIn() as standin:
        yield Terminal(settings, standin, "guided")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "notas"


def test_files_and_folders_are_added_and_what_is_passed_over_is_named(terminal, folder, tmp_path):
    write_note(folder / "2024" / "nefro.md")
    (folder / "README.md").write_text("# As notas desta pasta")
    (folder / "antiga.odt").write_text("x")

    said = terminal.run("add", folder, write_note(tmp_path / "pele.txt", SKIN, "Dermatologia"))

    assert terminal.keys == ["dermatologia", "nefrologia"]
    assert "Added nefrologia from nefro.md: 3 sections, 3 criteria" in said
    assert f"Skipped {folder}/README.md" in said
    assert f"Skipped {folder}/antiga.odt" in said


def test_a_tilde_that_the_shell_left_is_the_home_folder(terminal, folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder.parent))
    write_note(folder / "nefro.md")
    assert "Added nefrologia" in terminal.run("add", "~/notas")


def test_a_bad_file_stops_no_other_and_is_named_last(terminal, folder):
    write_note(folder / "nefro.md")
    (folder / "a.pdf").write_bytes(b"%PDF-1.7 cortado")
    (folder / "z.txt").touch()

    said = terminal.run("add", folder, status=3)

    assert terminal.keys == ["nefrologia"]
    assert f"Refused {folder}/z.txt: it is empty" in said
    assert said.endswith(f"not added (2 of 3): {folder}/a.pdf, {folder}/z.txt\n")


def test_a_bad_file_leaves_the_note_that_it_was_to_replace(terminal, folder):
    path = write_note(folder / "nefro.md")
    terminal.run("add", path)
    path.write_bytes(b"\0" * 100)
    terminal.run("add", path, "--replaces", "nefrologia", status=1)
    assert "10 mm" in terminal.text


def test_nothing_to_add_is_an_error(terminal, folder):
    assert "No such file" in terminal.run("add", folder, status=1)
    folder.mkdir()
    assert "no documents were found" in terminal.run("add", folder, status=1)


def test_a_missing_setup_is_reported_before_any_file_is_read(terminal, folder):
    terminal.settings.routes_file.unlink()
    said = terminal.run("add", folder / "nada.pdf", status=1)
    assert "encaminha init" in said
    assert "Refused" not in said


def test_a_doubtful_specialty_is_never_guessed(terminal, folder):
    path = write_note(folder / "nota.md", specialty=None)
    assert "--specialty" in terminal.run("add", path, status=1)
    terminal.run("add", path, "--specialty", " ", status=2)
    assert terminal.keys == []


def test_a_doubtful_specialty_is_asked_for_in_a_terminal(terminal, folder):
    path = write_note(folder / "nota.md", specialty=None)
    keyboard, stdin = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as typing, os.fdopen(stdin) as tty:
        typing.write(b"\n?\nUROLOGIA\n")
        result = subprocess.run(
            [sys.executable, "-c", "from ingest.cli import main; main()", "add", path],
            stdin=tty,
            env=os.environ | terminal.env,
            capture_output=True,
            text=True,
            timeout=60,
        )
    assert result.stderr.count("Specialty of nota.md") == 3
    assert terminal.column("SELECT DISTINCT especialidade FROM documentos_rag") == ["Urologia"]


def test_a_specialty_that_was_given_once_is_remembered(terminal, folder):
    terminal.run("add", write_note(folder / "nota.md", specialty=None), "--specialty", "urologia")
    assert "urologia is unchanged" in terminal.run("add", folder)
    renamed = write_note(folder / "outra.md", RENAL | SKIN, specialty=None)
    assert "Replaced urologia" in terminal.run("add", renamed, "--replaces", "urologia")


def test_a_guideline_needs_no_specialty_and_is_named_for_its_subject(terminal, tmp_path):
    (tmp_path / "pcdt.md").write_text(GUIDELINE, "utf-8")
    terminal.run("add", tmp_path / "pcdt.md")
    assert terminal.keys == ["geral-gota"]


def test_a_new_edition_shows_what_changed_and_embeds_only_that(terminal, folder):
    terminal.use("openrouter-free")
    terminal.run("add", write_note(folder / "nefro.md"))
    revised = {"Litíase": REVISED["Litíase"], "Cisto": RENAL["Cisto"], "Gota": "tofos"}

    said = terminal.run("add", write_note(folder / "nova.md", revised, number="1/2026"))

    assert said.splitlines() == [
        "Replaced nefrologia from nova.md: 3 sections, 3 criteria, 2 chunks embedded.",
        "  identification: Nota Técnica n.º 3/2024 -> Nota Técnica n.º 1/2026",
        "  removed: Consulta em Nefrologia - Hematúria",
        "  changed: Consulta em Nefrologia - Litíase",
        "    - cálculo ureteral maior que 10 mm.",
        "    + cálculo ureteral maior que 6 mm.",
        "  added: Consulta em Nefrologia - Gota",
    ]
    assert terminal.paid == 3 + 2
    assert "hematúria" not in terminal.text


def test_an_old_edition_left_in_a_folder_does_not_displace_the_new_one(terminal, folder, tmp_path):
    old = write_note(folder / "nefro.md")
    terminal.run("add", write_note(tmp_path / "nova.md", REVISED, number="1/2026"))

    assert "later edition" in terminal.run("add", folder)
    assert "6 mm" in terminal.text
    assert "looks older" in terminal.run("add", old)
    assert "10 mm" in terminal.text


def test_two_editions_that_cannot_be_ordered_are_not_passed_over_in_silence(terminal, folder):
    write_note(folder / "a.md")
    write_note(folder / "b.md")
    write_note(folder / "c.md", REVISED)
    said = terminal.run("add", folder, status=3)
    assert "Skipped b.md: it says the same as a.md" in said
    assert "Refused c.md: it and a.md are editions of one note" in said


def test_a_file_that_could_replace_either_of_two_notes_stops_no_other(terminal, folder, tmp_path):
    other = {"Gota": "tofos", "Edema": "anasarca", "Uremia": "ureia acima de 200"}
    terminal.run("add", write_note(tmp_path / "a.md"))
    terminal.run("add", write_note(tmp_path / "b.md", other, number="4/2024"))
    write_note(folder / "ambas.md", RENAL | other, number="1/2026")
    write_note(folder / "pele.md", SKIN, "Dermatologia")

    assert "--replaces" in terminal.run("add", folder, status=3)
    assert terminal.keys == ["dermatologia", "nefrologia", "nefrologia-2"]


def test_examples_leave_with_the_first_real_note_and_do_not_come_back(terminal, folder):
    terminal.run("examples")
    assert terminal.run("list").count("(example, no clinical validity)") == 3
    assert "example notes have left" in terminal.run("add", write_note(folder / "nefro.md"))
    terminal.run("examples")
    assert terminal.keys == ["nefrologia"]


@pytest.mark.parametrize("name", ["nefrologia", "Nefrologia", "notas/nefro.md"])
def test_a_note_is_listed_and_removed_by_its_name_or_its_file(terminal, folder, name):
    terminal.run("add", write_note(folder / "nefro.md"))
    assert terminal.run("list").splitlines()[:3] == [
        "nefrologia: Nefrologia, 3 sections",
        "  Critérios de encaminhamento para Nefrologia",
        "  Nota Técnica n.º 3/2024",
    ]
    assert "ingest list" in terminal.run("remove", "nefro", status=1)
    assert "the index is empty" in terminal.run("remove", name)
    assert terminal.text == ""


def test_moving_from_guided_to_embeddings_fills_in_the_vectors(terminal, folder):
    terminal.run("add", write_note(folder / "nefro.md"), write_note(folder / "p.md", SKIN, "Pele"))
    terminal.use("openrouter-free")

    said = terminal.run("add", folder / "p.md")
    assert "pele is unchanged (p.md); 1 chunks embedded" in said
    assert "3 chunks have no vector: run `ingest reindex`" in said
    assert "3 chunks embedded" in terminal.run("reindex")
    assert "up to date" in terminal.run("reindex")

    assert terminal.column("SELECT count(embedding) FROM documentos_rag") == [terminal.paid] == [4]


def test_a_daily_limit_keeps_the_notes_already_added_and_the_next_run_ends_the_job(
    terminal, folder
):
    terminal.use("openrouter-free")
    write_note(folder / "nefro.md")
    write_note(folder / "pele.md", SKIN, "Dermatologia")
    terminal.standin.embed = lambda texts: gemini_quota(daily=True) if "acne" in texts[0] else None

    assert "daily quota" in terminal.run("add", folder, status=1)
    assert terminal.keys == ["nefrologia"]

    terminal.standin.embed = lambda texts: None
    terminal.standin.requests.clear()
    terminal.run("add", folder)
    assert (terminal.keys, terminal.paid) == (["dermatologia", "nefrologia"], 1)


def test_retired_embedding_model_404(terminal, folder):
    """The earlier application's model was shut down, and its notes went in with no vectors."""
    terminal.use("openrouter-free")
    routes = terminal.settings.routes_file
    routes.write_text(routes.read_text().replace("gemini-embedding-001", "text-embedding-004"))

    said = terminal.run("add", write_note(folder / "nefro.md"), status=1)

    assert "text-embedding-004" in said
    assert "routes.yaml" in said
    assert (terminal.keys, len(terminal.standin.embed_requests)) == ([], 1)
