import asyncio

import psycopg
import pytest

from tests.store.builders import note, publish_with_vectors, vector
from tests.store.seeds import assert_nothing_lost, contents, seed
from webapp.settings import Settings, SetupError
from webapp.store.database import open_database
from webapp.store.migrations import Migration, apply, migrate, packaged, schema_problem
from webapp.store.notes import index

pytestmark = pytest.mark.anyio

NAMES = [step.name for step in packaged()]


async def test_a_blank_database_names_the_command_that_fixes_it(blank):
    assert "encaminha migrate" in await schema_problem(blank)
    assert await migrate(blank) == NAMES
    assert await schema_problem(blank) is None
    assert await migrate(blank) == []


@pytest.mark.parametrize("version", range(1, len(NAMES)))
async def test_a_database_from_each_earlier_version_keeps_its_rows(blank, version):
    await seed(blank, packaged()[:version])
    before = await contents(blank)
    assert NAMES[version] in await schema_problem(blank)

    assert await migrate(blank) == NAMES[version:]

    assert_nothing_lost(before, await contents(blank))
    assert await index.nearest_sections(blank, vector(1), "model-a", 4) == ["s1"]
    assert (await index.section_version(blank, "s1")).title == "Litíase"


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ("UPDATE encaminha.migracoes SET checksum = 'x'", "altered"),
        ("INSERT INTO encaminha.migracoes VALUES ('9999_futuro', 'x')", "upgrade Encaminha"),
    ],
)
async def test_an_altered_or_newer_schema_is_refused(db, change, problem):
    await db.execute(change)
    assert problem in await schema_problem(db)
    with pytest.raises(SetupError, match=problem):
        await migrate(db)


async def test_migrations_run_at_once_apply_each_step_once(blank):
    assert sorted(await asyncio.gather(*(migrate(blank) for _ in range(3)))) == [[], [], NAMES]


async def test_a_failed_migration_changes_nothing(blank):
    with pytest.raises(SetupError, match=r"9999_ruim failed.*division by zero"):
        async with blank.transaction() as tx:
            await apply(tx, [*packaged(), Migration("9999_ruim", "SELECT 1 / 0")])
    assert await contents(blank) == {}


async def test_an_owner_who_cannot_enable_pgvector_is_told_who_can(postgres, blank_settings):
    url = blank_settings.database_url
    name = url.rpartition("/")[2]
    postgres.run(f"CREATE ROLE {name} LOGIN", f"ALTER DATABASE {name} OWNER TO {name}")
    env = {"DATABASE_URL": url.replace("//postgres@", f"//{name}@")}
    async with open_database(Settings(blank_settings.home, env)) as db:
        with pytest.raises(SetupError, match="have a superuser run `CREATE EXTENSION vector`"):
            await migrate(db)


@pytest.mark.parametrize("schema", ["public", '"Outro Lugar"'])
async def test_pgvector_is_used_wherever_it_already_is(blank, schema):
    await blank.execute(
        f"CREATE SCHEMA IF NOT EXISTS {schema}; CREATE EXTENSION vector WITH SCHEMA {schema}"
    )
    await migrate(blank)
    [version] = await publish_with_vectors(blank, note("Litíase"), [vector(1)])
    assert await index.nearest_sections(blank, vector(1), "model-a", 4) == [version.id]


async def test_supabases_secret_key_searches_notes_and_reads_no_case(supabase):
    await migrate(supabase)
    await publish_with_vectors(supabase, note("Litíase"), [vector(1)])
    async with supabase.transaction() as tx:
        await tx.execute("SET LOCAL ROLE service_role")
        assert len(await tx.fetch("SELECT * FROM match_documentos(%s)", (str(vector(1)),))) == 1
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            await tx.execute("SELECT FROM encaminha.casos")
