"""Supabase's transaction pooler, with PgBouncer standing in."""

import asyncio
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import quote

import pytest
from psycopg import pq
from psycopg.conninfo import conninfo_to_dict

from tests.store.builders import note, publish_with_vectors, vector
from tests.store.seeds import contents
from webapp.settings import Settings
from webapp.store.backup import restore_backup, write_backup
from webapp.store.database import open_database
from webapp.store.migrations import migrate, packaged
from webapp.store.notes import index
from webapp.store.server.cluster import SERVER_UID

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(not PGBOUNCER and not os.environ.get("CI"), reason="needs pgbouncer"),
]

CONFIGURATION = """
[databases]
postgres = host={folder} port=5432 dbname={dbname} user={user}
[pgbouncer]
unix_socket_dir = {folder}
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
"""


@pytest.fixture
def pooled(supabase_settings):
    assert PGBOUNCER, "CI must install pgbouncer"
    target = conninfo_to_dict(supabase_settings.database_url)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # It refuses to run as root, and a link lets it reach a socket in root's folders.
        (folder / ".s.PGSQL.5432").hardlink_to(Path(target["host"], ".s.PGSQL.5432"))
        (folder / "pgbouncer.ini").write_text(CONFIGURATION.format(folder=folder, **target))
        user = os.geteuid() or SERVER_UID
        for path in (folder, *folder.iterdir()):
            os.chown(path, user, -1)
        url = f"postgresql://dono@{quote(name, safe='')}:6432/postgres"
        with subprocess.Popen([PGBOUNCER, folder / "pgbouncer.ini"], user=user) as process:
            try:
                while pq.PGconn.ping(url.encode()) != pq.Ping.OK:
                    assert process.poll() is None
                    time.sleep(0.01)
                yield Settings(supabase_settings.home, {"DATABASE_URL": url})
            finally:
                process.kill()


async def test_migrating_publishing_and_searching_through_a_transaction_pooler(pooled):
    async with open_database(pooled) as db:
        applied = await asyncio.gather(migrate(db), migrate(db))
        assert sorted(map(len, applied)) == [0, len(packaged())]
        [version] = await publish_with_vectors(db, note("Litíase"), [vector(1)])
        searches = (index.nearest_sections(db, vector(1), "model-a", 4) for _ in range(100))
        assert await asyncio.gather(*searches) == [[version.id]] * 100
        leaked = "SELECT name FROM pg_settings WHERE source = 'session' AND name ~ 'search|timeout'"
        assert await db.fetch(leaked) == await db.fetch(leaked) == []


async def test_restoring_and_backing_up_through_a_transaction_pooler(pooled, db, tmp_path):
    await publish_with_vectors(db, note("Litíase"), [vector(1)])
    await write_backup(db, tmp_path / "direct.zip")
    async with open_database(pooled) as target:
        rows = await restore_backup(target, tmp_path / "direct.zip")
        assert await contents(target) == await contents(db)
        assert await write_backup(target, tmp_path / "pooled.zip") == rows
