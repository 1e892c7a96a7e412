"""Numbered SQL files, applied in order, once, and never edited afterwards."""

import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache

import psycopg

from webapp.assets import MIGRATIONS
from webapp.settings import Settings, SetupError
from webapp.store import legacy
from webapp.store.database import Database, Queries, Transaction, open_database

LOCK_ID = int.from_bytes(b"encaminh")
FIRST = "0001_indice"
# The first migration ends by copying an earlier application's text, which changes no schema. Its
# file cannot be edited, so that step is told from the rest here, and runs only when asked for.
_LEGACY_COPY = "-- The earlier application's text."


@dataclass(frozen=True)
class Migration:
    name: str
    sql: str

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.sql.encode()).hexdigest()


@cache
def packaged() -> tuple[Migration, ...]:
    paths = sorted(MIGRATIONS.glob("[0-9]*.sql"))
    return tuple(Migration(path.stem, path.read_text("utf-8")) for path in paths)


async def applied(db: Queries) -> dict[str, str]:
    """The checksum of each migration that this database has had, by name."""
    if not await db.fetch("SELECT WHERE to_regclass('encaminha.migracoes') IS NOT NULL"):
        return {}
    rows = await db.fetch("SELECT nome, checksum FROM encaminha.migracoes ORDER BY nome")
    return {row["nome"]: row["checksum"] for row in rows}


async def schema_problem(db: Queries) -> str | None:
    done = await applied(db)
    if problem := conflict(done):
        return f"the database {problem}"
    if not done:
        return "the database has no Encaminha schema yet: run `encaminha migrate`"
    if pending := [migration.name for migration in packaged() if migration.name not in done]:
        return f"the database schema is stale (lacks {', '.join(pending)}): run `encaminha migrate`"
    return None


@asynccontextmanager
async def open_migrated(settings: Settings) -> AsyncIterator[Database]:
    """`open_database`, for a command that cannot work unless the schema is current."""
    async with open_database(settings) as db:
        if problem := await schema_problem(db):
            raise SetupError(problem)
        yield db


def conflict(done: dict[str, str]) -> str | None:
    """Why this release cannot work with what had these migrations. The caller gives the subject."""
    known = {migration.name: migration.checksum for migration in packaged()}
    for name, checksum in done.items():
        if name not in known:
            return (
                f"has a newer schema than this release (migration {name}): "
                "upgrade Encaminha to the release that made it"
            )
        if checksum != known[name]:
            return (
                f"had another text of migration {name}, which was altered since: "
                "reinstall Encaminha, and put changes in a new migration"
            )
    return None


async def migrate(db: Database) -> list[str]:
    """Bring the schema up to date, all or nothing. Returns the names of what was applied."""
    async with db.transaction() as tx:
        return await apply(tx, packaged())


async def lock_schema(tx: Transaction) -> None:
    # A session's lock would not hold through a transaction pooler.
    await tx.execute("SELECT pg_advisory_xact_lock(%s)", (LOCK_ID,))
    await tx.execute("SET LOCAL statement_timeout = 0")


async def apply(
    tx: Transaction, migrations: Sequence[Migration], *, displace_legacy: bool = False
) -> list[str]:
    await lock_schema(tx)
    await tx.execute("SET CONSTRAINTS ALL IMMEDIATE")  # a pending check would block ALTER TABLE
    done = await applied(tx)
    if problem := conflict(done):
        raise SetupError(f"the database {problem}")
    pending = [migration for migration in migrations if migration.name not in done]
    for migration in pending:
        sql = migration.sql
        if migration.name == FIRST:
            if not displace_legacy:
                await _refuse_to_displace(tx)
            sql = f"{sql.partition(_LEGACY_COPY)[0]} SET LOCAL search_path TO DEFAULT"
        await _run(tx, migration.name, sql)
        await tx.execute(
            "INSERT INTO encaminha.migracoes (nome, checksum) VALUES (%s, %s)",
            (migration.name, migration.checksum),
        )
    await _run(tx, "protect", (MIGRATIONS / "protect.sql").read_text("utf-8"))
    return [migration.name for migration in pending]


async def _refuse_to_displace(tx: Transaction) -> None:
    if taken := await legacy.holding_our_names(tx):
        raise SetupError(
            f"this database has an earlier application's {' and '.join(taken)}, and Encaminha "
            "needs the same names. Nothing in it was changed. Run `encaminha import-legacy` to "
            "move them aside and copy their text, or point DATABASE_URL at another database."
        )


async def copy_legacy_text(tx: Transaction) -> None:
    await _run(tx, FIRST, _LEGACY_COPY + packaged()[0].sql.partition(_LEGACY_COPY)[2])


async def _run(tx: Transaction, name: str, sql: str) -> None:
    try:
        await tx.execute(sql)
    except psycopg.Error as error:
        fix = error.diag.message_hint or "Mend that and run `encaminha migrate` again."
        if error.sqlstate == psycopg.errors.InsufficientPrivilege.sqlstate:
            fix = "Connect as the owner of the database and of Encaminha's tables."
        cause = error.diag.message_primary or str(error)
        raise SetupError(f"migration {name} failed and changed nothing: {cause}. {fix}") from error
