"""Backups: a zip of each table's rows, and the names of the migrations that shaped them.

The bundled pg_dump has no TLS, and its output ties a backup to one server version and one place
for pgvector. Rows alone go between any two servers, through any pooler, with no superuser.
"""

import os
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import IO

import orjson
import psycopg
from psycopg.sql import SQL, Identifier

from webapp.settings import SetupError
from webapp.store import migrations
from webapp.store.database import Database, Transaction
from webapp.store.notes import hnsw

MANIFEST = "encaminha.json"
BLOCK_BYTES = 1 << 20
SINGLE_ROW_TABLE = "encaminha.indice"


async def write_backup(db: Database, path: Path) -> int:
    """One snapshot, in a file that only its owner reads and that appears whole or not at all."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".part")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            async with db.transaction() as tx:
                rows = await _dump(tx, file)
            file.flush()
            os.fsync(file)
        draft.replace(path)  # noqa: ASYNC240 - a command's only task
    finally:
        draft.unlink(missing_ok=True)  # noqa: ASYNC240
    return rows


async def _dump(tx: Transaction, file: IO[bytes]) -> int:
    await tx.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
    # With row security off, a role that cannot see every row gets an error, not an empty table.
    await tx.execute(
        """SET LOCAL row_security = off; SET LOCAL statement_timeout = 0;
        SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres;
        SET LOCAL extra_float_digits = 3"""
    )
    applied = await migrations.applied(tx)
    if not applied:
        raise SetupError("there is nothing to back up here: check --home and DATABASE_URL")
    rows = 0
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(MANIFEST, orjson.dumps({"migrations": applied}))
        for name, table in (await _tables(tx)).items():
            cursor = tx.connection.cursor()
            with archive.open(name, "w", force_zip64=True) as member:
                async with cursor.copy(SQL("COPY {} TO STDOUT").format(table)) as copy:
                    async for row in copy:
                        member.write(row)
            rows += cursor.rowcount
    return rows


async def restore_backup(db: Database, path: Path) -> int:
    """In one transaction: build the backup's schema, load the rows, migrate to this release."""
    try:
        with zipfile.ZipFile(path) as archive:
            applied = dict(orjson.loads(archive.read(MANIFEST))["migrations"])
            if problem := migrations.conflict(applied):
                raise SetupError(f"the backup {problem}")
            async with db.transaction() as tx:
                await _prepare(tx, applied)
                rows = await _load(tx, archive)
                await migrations.apply(tx, migrations.packaged())
            return rows
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        ValueError,
        psycopg.DataError,
        psycopg.IntegrityError,
    ) as error:
        raise SetupError(
            f"{path} is damaged, or was not made by `encaminha backup`. Nothing was restored."
        ) from error


async def _prepare(tx: Transaction, wanted: dict[str, str]) -> None:
    await migrations.lock_schema(tx)
    if (await migrations.applied(tx)).keys() - wanted.keys():
        await _refuse_data(tx)
        await tx.execute(
            """DROP FUNCTION public.match_documentos; DROP TABLE public.documentos_rag;
            DROP SCHEMA encaminha CASCADE"""
        )
    await migrations.apply(tx, [step for step in migrations.packaged() if step.name in wanted])
    await _refuse_data(tx)


async def _refuse_data(tx: Transaction) -> None:
    for name, table in (await _tables(tx)).items():
        await tx.execute(SQL("LOCK {} IN EXCLUSIVE MODE").format(table))
        if name != SINGLE_ROW_TABLE and await tx.fetch(SQL("SELECT FROM {} LIMIT 1").format(table)):
            raise SetupError(
                f"this database already holds data (in {name}), so nothing was restored. "
                "Restore into a new --home, or point DATABASE_URL at an empty database."
            )


async def _load(tx: Transaction, archive: zipfile.ZipFile) -> int:
    tables = await _tables(tx)
    # Without these, tables load in any order and fast. Putting them back checks every row.
    obstacles = await tx.fetch(
        """SELECT format('ALTER TABLE %%s DROP CONSTRAINT %%I', conrelid::regclass, conname) AS off,
            format('ALTER TABLE %%s ADD CONSTRAINT %%I %%s',
                conrelid::regclass, conname, pg_get_constraintdef(oid)) AS back
        FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY (%(tables)s::regclass[])
        UNION ALL
        SELECT format('DROP INDEX %%s', indexrelid::regclass), pg_get_indexdef(indexrelid)
        FROM pg_index WHERE NOT indisunique AND indrelid = ANY (%(tables)s::regclass[])
        UNION ALL
        SELECT format('ALTER TABLE %%s DISABLE TRIGGER USER', name),
            format('ALTER TABLE %%s ENABLE TRIGGER USER', name)
        FROM unnest(%(tables)s::regclass[]) AS name""",
        {"tables": list(tables)},
    )
    await tx.execute(";".join(obstacle["off"] for obstacle in obstacles))
    await tx.execute("DELETE FROM encaminha.indice")
    rows = 0
    for name, table in tables.items():
        cursor = tx.connection.cursor()
        with archive.open(name) as member:
            async with cursor.copy(SQL("COPY {} FROM STDIN").format(table)) as copy:
                while block := member.read(BLOCK_BYTES):
                    await copy.write(block)
        rows += cursor.rowcount
    await hnsw.make_room(tx)
    await tx.execute(";".join(obstacle["back"] for obstacle in obstacles))
    await _advance_sequences(tx, list(tables))
    await tx.execute(SQL("ANALYZE {}").format(SQL(", ").join(tables.values())))
    return rows


async def _advance_sequences(tx: Transaction, tables: list[str]) -> None:
    for row in await tx.fetch(
        """SELECT format('SELECT setval(%%L, max(%%I)) FROM %%s', owned, attname, name) AS command
        FROM unnest(%s::regclass[]) AS name
        JOIN pg_attribute ON attrelid = name AND attnum > 0 AND NOT attisdropped,
        pg_get_serial_sequence(name::text, attname) AS owned WHERE owned IS NOT NULL""",
        (tables,),
    ):
        await tx.execute(row["command"])


async def _tables(tx: Transaction) -> dict[str, Identifier]:
    """Named by the catalog, never by the backup's file."""
    rows = await tx.fetch(
        """SELECT schemaname, tablename FROM pg_tables
        WHERE schemaname = 'encaminha' AND tablename <> 'migracoes'
            OR (schemaname, tablename) = ('public', 'documentos_rag')
        ORDER BY schemaname, tablename"""
    )
    return {".".join(row.values()): Identifier(*row.values()) for row in rows}
