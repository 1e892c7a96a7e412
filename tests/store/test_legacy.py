"""An earlier application's objects are touched only by the command that moves from them."""

import asyncio

import pytest
from click.testing import CliRunner

from tests.store.seeds import assert_nothing_lost, contents, seed
from webapp.actions.legacy import import_earlier_notes
from webapp.cli.main import main
from webapp.store.backup import restore_backup, write_backup
from webapp.store.migrations import migrate, packaged, schema_problem
from webapp.store.notes import index

pytestmark = pytest.mark.anyio

LEGACY = """
SET LOCAL search_path = public, extensions;
CREATE TABLE notes_cardi (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(), content text, metadata jsonb,
    embedding vector(1536)
);
CREATE TABLE notes_derma (LIKE notes_cardi INCLUDING ALL);
CREATE TABLE notes_endocri (LIKE notes_cardi INCLUDING ALL);
INSERT INTO notes_cardi (content, embedding) VALUES ('Sopro', array_fill(1, '{1536}')), (NULL, NULL);
INSERT INTO notes_derma (content, metadata) VALUES ('Acne grave', '{"title": "Acne"}');
INSERT INTO notes_endocri (content) VALUES ('Bócio');
CREATE FUNCTION match_notes_cardi(query_embedding vector(1536)) RETURNS SETOF text
    LANGUAGE sql AS 'SELECT content FROM public.notes_cardi';
CREATE TABLE documentos_rag (id bigserial PRIMARY KEY, conteudo text, embedding vector(768));
INSERT INTO documentos_rag (conteudo) VALUES ('Consulta em Urologia - Litíase'), ('Avulso');
CREATE FUNCTION match_documentos(query_embedding vector(768), especialidade_filtro text, match_count int)
    RETURNS SETOF text LANGUAGE sql AS 'SELECT conteudo FROM public.documentos_rag';
"""  # noqa: E501

NOTES_ONLY = LEGACY.partition("CREATE TABLE documentos_rag")[0]

THEIRS = """
SELECT relname AS name, relnamespace AS schema, relacl::text AS grants, relrowsecurity AS secured
FROM pg_class WHERE oid = ANY (%(oids)s)
UNION ALL SELECT proname, pronamespace, proacl::text, NULL FROM pg_proc WHERE oid = ANY (%(oids)s)
ORDER BY name
"""

OPEN_TO = """
SELECT c.oid::regclass::text AS name FROM pg_class c
WHERE relnamespace::regnamespace::text ~ '^(public|encaminha)' AND relkind IN ('r', 'v', 'S')
    AND has_table_privilege(%(role)s, c.oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')
UNION ALL SELECT proname FROM pg_proc
WHERE pronamespace::regnamespace::text ~ '^(public|encaminha)'
    AND has_function_privilege(%(role)s, oid, 'EXECUTE')
UNION ALL SELECT nspname FROM pg_namespace
WHERE nspname ~ '^encaminha' AND has_schema_privilege(%(role)s, oid, 'USAGE')
"""


@pytest.fixture
def encaminha(supabase_settings):
    def run(*words):
        arguments = ["--home", str(supabase_settings.home), *words]
        return asyncio.to_thread(CliRunner().invoke, main, arguments, env=supabase_settings.env)

    return run


async def earlier_application(db, sql):
    """Creates it, and returns a way to see where its objects are and who may use them."""
    await db.execute(sql)
    rows = await db.fetch(
        """SELECT oid FROM pg_class WHERE relnamespace = 'public'::regnamespace
        UNION ALL SELECT oid FROM pg_proc WHERE pronamespace = 'public'::regnamespace"""
    )
    return lambda: db.fetch(THEIRS, {"oids": [row["oid"] for row in rows]})


async def test_init_leaves_the_notes_tables_alone_and_the_command_copies_them(supabase, encaminha):
    objects = await earlier_application(supabase, NOTES_ONLY)
    before = await objects()

    done = await encaminha("init", "--preset", "guided")
    assert (done.exit_code, "import-legacy" in done.stdout) == (0, True)
    await encaminha("migrate")
    assert (await index.state(supabase)).legacy == 0
    assert await objects() == before

    for _afresh_the_second_time in range(2):
        assert "Copied 3 rows" in (await encaminha("import-legacy")).stdout
    await encaminha("migrate")
    assert await objects() == before
    await encaminha("import-legacy", "--revoke-access")
    assert await supabase.fetch(OPEN_TO, {"role": "anon"}) == []


@pytest.mark.parametrize("words", [("init", "--preset", "guided"), ("migrate",)])
async def test_init_refuses_to_take_an_earlier_applications_names(supabase, encaminha, words):
    objects = await earlier_application(supabase, LEGACY)
    before = await objects(), await contents(supabase)

    refused = await encaminha(*words)

    assert (refused.exit_code, "encaminha import-legacy" in refused.stderr) == (1, True)
    assert (await objects(), await contents(supabase)) == before
    assert "Moved public.documentos_rag" in (await encaminha("import-legacy")).stdout
    assert (await encaminha(*words)).exit_code == 0


async def test_a_restore_leaves_the_notes_tables_alone(blank, supabase, tmp_path):
    await seed(blank, packaged()[:3])
    await write_backup(blank, tmp_path / "old.zip")
    objects = await earlier_application(supabase, NOTES_ONLY)
    before = await objects()
    await restore_backup(supabase, tmp_path / "old.zip")
    assert await objects() == before


async def test_the_command_says_when_there_is_nothing_to_move(supabase, encaminha):
    await migrate(supabase)
    assert "none of the earlier tables" in (await encaminha("import-legacy")).stderr


async def test_supabases_public_roles_reach_nothing_of_ours(supabase):
    await supabase.execute(LEGACY + "CREATE TABLE public.de_outro_app ();")
    await import_earlier_notes(supabase, revoke_access=True)
    for role in ("anon", "authenticated"):
        assert await supabase.fetch(OPEN_TO, {"role": role}) == [{"name": "de_outro_app"}]
    assert await supabase.fetch(
        """SELECT tablename FROM pg_tables
        WHERE schemaname ~ '^(public|encaminha)' AND NOT rowsecurity AND tablename !~ '^notes'
        """
    ) == [{"tablename": "de_outro_app"}]


async def test_missing_especialidade_column(supabase):
    """The earlier documentos_rag had none, and every search failed as if nothing matched."""
    await supabase.execute(LEGACY)
    assert "encaminha migrate" in await schema_problem(supabase)

    await import_earlier_notes(supabase)

    rows = await supabase.fetch("SELECT especialidade, conteudo FROM documentos_rag ORDER BY parte")
    assert [tuple(row.values()) for row in rows] == [
        ("Cardiologia", "Sopro"),
        ("Dermatologia", "Acne grave"),
        ("Endocrinologia", "Bócio"),
        ("Urologia", "Consulta em Urologia - Litíase"),
        ("Geral", "Avulso"),
    ]
    [problem] = index.problems(await index.state(supabase), None)
    assert "ingest reindex" in problem


async def test_the_earlier_schema_is_not_destroyed(supabase):
    await supabase.execute(LEGACY)
    before = await contents(supabase)

    await import_earlier_notes(supabase)

    moved = await supabase.fetch("SELECT * FROM encaminha_legado.documentos_rag ORDER BY id")
    assert moved == before.pop("public.documentos_rag")
    assert_nothing_lost(before, await contents(supabase))
    assert len(await supabase.fetch("SELECT match_notes_cardi(NULL)")) == 2
