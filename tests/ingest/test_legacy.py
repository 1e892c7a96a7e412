"""From the earlier Supabase schema to notes in force."""

import psycopg
import pytest
from click.testing import CliRunner

from testing.providers import StandIn
from tests.ingest.terminal import RENAL, Terminal, write_note
from webapp.cli.database import import_legacy
from webapp.settings import Settings

ARRHYTHMIA = """Consulta em Cardiologia - Arritmias
Condições clínicas que indicam a necessidade de encaminhamento:
- palpitações com síncope.
Conteúdo descritivo mínimo que o encaminhamento deve ter:
- resultado do eletrocardiograma."""
HEADLESS = """Condições clínicas que indicam a necessidade de encaminhamento:
- sopro diastólico de qualquer intensidade."""


@pytest.fixture
def migrated_from(postgres, tmp_path):
    with postgres.database("template0") as url, StandIn() as standin:

        def migrate(*texts):
            with psycopg.connect(url) as connection:
                connection.execute(
                    """CREATE EXTENSION vector; CREATE TABLE notes_cardi
                    (id uuid, content text, metadata jsonb, embedding vector(1536))"""
                )
                for text in texts:
                    connection.execute("INSERT INTO notes_cardi (content) VALUES (%s)", (text,))
            settings = Settings(tmp_path, {"DATABASE_URL": url})
            assert CliRunner().invoke(import_legacy, obj=settings).exit_code == 0
            return Terminal(settings, standin, "openrouter-free")

        yield migrate


def test_earlier_text_awaits_reindex_and_then_is_a_note_with_new_vectors(migrated_from):
    terminal = migrated_from(ARRHYTHMIA, ARRHYTHMIA, "Texto avulso sobre marca-passo.")
    assert "3 rows of the earlier schema" in terminal.run("list")
    terminal.run("examples")

    assert "2 sections, 1 criteria, 2 chunks embedded" in terminal.run("reindex")

    assert terminal.keys == ["cardiologia"]
    assert "marca-passo" in terminal.text
    assert "Warning" not in terminal.run("list")
    assert terminal.column("SELECT count(*) FROM notes_cardi") == [3]
    assert terminal.paid == 2


def test_a_row_that_lost_its_heading_gives_no_criterion_to_its_neighbour(migrated_from):
    terminal = migrated_from(ARRHYTHMIA, HEADLESS)
    terminal.run("reindex")
    [title] = terminal.column("SELECT titulo FROM documentos_rag WHERE conteudo ~ 'sopro'")
    assert "Arritmias" not in title


@pytest.mark.parametrize("first", ["reindex", "add"])
def test_the_original_document_takes_the_place_of_its_earlier_text(migrated_from, tmp_path, first):
    path = write_note(tmp_path / "cardio.md", RENAL, "Cardiologia")
    terminal = migrated_from(*path.read_text("utf-8").split("## ")[1:])
    commands = [["reindex"], ["add", path]]
    for words in commands if first == "reindex" else reversed(commands):
        terminal.run(*words)
    assert terminal.column("SELECT origem FROM encaminha.notas") == ["cardio.md"]
    assert terminal.column("SELECT count(*) FROM documentos_rag") == [3]
