import zipfile

import pytest
from click.testing import CliRunner

from tests.store.builders import note, vector
from tests.store.seeds import assert_nothing_lost, contents, seed
from webapp.cli.database import backup, restore
from webapp.settings import SetupError
from webapp.store.backup import restore_backup, write_backup
from webapp.store.migrations import packaged, schema_problem
from webapp.store.notes import index

pytestmark = pytest.mark.anyio

SHAPE = """
SELECT indexname AS name FROM pg_indexes WHERE schemaname IN ('public', 'encaminha')
UNION ALL SELECT conname FROM pg_constraint WHERE contype = 'f'
UNION ALL SELECT tgname FROM pg_trigger WHERE NOT tgisinternal AND tgenabled = 'O' ORDER BY 1
"""


@pytest.fixture
async def saved(db, tmp_path):
    await seed(db, packaged())
    await write_backup(db, tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


async def test_a_backup_restores_elsewhere_without_a_superuser(db, saved, supabase):
    await restore_backup(supabase, saved)

    assert await contents(supabase) == await contents(db)
    assert await supabase.fetch(SHAPE) == await db.fetch(SHAPE)
    assert await index.nearest_sections(supabase, vector(1), "model-a", 4) == ["s1"]
    assert await supabase.fetch(
        "INSERT INTO encaminha.usuarios (email) VALUES ('eva@example.org') RETURNING id"
    ) == [{"id": 3}]
    assert saved.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("version", range(1, len(packaged()) + 1))
async def test_a_backup_of_any_version_restores_into_a_new_installation(
    blank, db, tmp_path, version
):
    await seed(blank, packaged()[:version])
    await write_backup(blank, tmp_path / "old.zip")
    await restore_backup(db, tmp_path / "old.zip")
    assert await schema_problem(db) is None
    assert_nothing_lost(await contents(blank), await contents(db))


async def test_restore_refuses_a_database_that_holds_data(blank, db, tmp_path):
    await index.publish(db, note("Cisto"))
    before = await contents(db)
    for steps in (packaged()[:1], packaged()):
        await blank.execute("DROP SCHEMA IF EXISTS encaminha, public CASCADE; CREATE SCHEMA public")
        await seed(blank, steps)
        await write_backup(blank, tmp_path / "other.zip")
        with pytest.raises(SetupError, match="already holds data"):
            await restore_backup(db, tmp_path / "other.zip")
    assert await contents(db) == before


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-200])


def flip_a_byte(path):
    with zipfile.ZipFile(path) as archive:
        position = archive.getinfo("public.documentos_rag").header_offset + 100
    damaged = bytearray(path.read_bytes())
    damaged[position] ^= 0xFF
    path.write_bytes(damaged)


def another_zip(path):
    zipfile.ZipFile(path, "w").close()


@pytest.mark.parametrize("damage", [cut_short, flip_a_byte, another_zip])
async def test_a_damaged_backup_restores_nothing(saved, blank, damage):
    damage(saved)
    with pytest.raises(SetupError, match="damaged"):
        await restore_backup(blank, saved)
    assert await contents(blank) == {}


async def test_a_backup_from_a_newer_release_is_refused(db, blank, tmp_path):
    await db.execute("INSERT INTO encaminha.migracoes VALUES ('9999_futuro', 'x')")
    await write_backup(db, tmp_path / "new.zip")
    with pytest.raises(SetupError, match="upgrade Encaminha"):
        await restore_backup(blank, tmp_path / "new.zip")


async def test_a_failed_backup_leaves_no_file(blank, tmp_path):
    with pytest.raises(SetupError, match="nothing to back up"):
        await write_backup(blank, tmp_path / "backup.zip")
    assert list(tmp_path.iterdir()) == []


def test_the_commands_never_overwrite_a_backup_unasked(settings, blank_settings, tmp_path):
    file = str(tmp_path / "backup.zip")
    assert CliRunner().invoke(backup, [file], obj=settings).exit_code == 0
    assert "--force" in CliRunner().invoke(backup, [file], obj=settings).stderr
    assert CliRunner().invoke(backup, [file, "--force"], obj=settings).exit_code == 0
    assert "Restored" in CliRunner().invoke(restore, [file], obj=blank_settings).output
