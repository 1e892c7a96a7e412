"""An earlier application's objects, and the text copied from them until it is made into notes."""

from dataclasses import dataclass

from webapp.store.database import Queries

_NOTES_TABLES = """
    SELECT oid::regclass AS object, 'public.' || relname AS name FROM pg_class
    WHERE relnamespace = to_regnamespace('public') AND relname ~ '^notes_(cardi|derma|endocri)$'
"""


@dataclass(frozen=True)
class LegacyRow:
    title: str
    text: str


async def notes_tables(db: Queries) -> list[str]:
    return [row["name"] for row in await db.fetch(f"{_NOTES_TABLES} ORDER BY name")]


async def holding_our_names(db: Queries) -> list[str]:
    """Before the first migration, whatever has these names is not ours."""
    rows = await db.fetch(
        """SELECT 'public.documentos_rag' AS name
        WHERE to_regclass('public.documentos_rag') IS NOT NULL
        UNION SELECT 'public.' || proname FROM pg_proc
        WHERE proname = 'match_documentos' AND pronamespace = to_regnamespace('public')
        ORDER BY name"""
    )
    return [row["name"] for row in rows]


async def was_moved_aside(db: Queries) -> bool:
    return bool(await db.fetch("SELECT WHERE to_regnamespace('encaminha_legado') IS NOT NULL"))


async def revoke_public_access(tx: Queries) -> None:
    """From the tables and functions that stay in `public`."""
    for row in await tx.fetch(
        f"""
        WITH tables AS ({_NOTES_TABLES}), outsiders AS (
            SELECT concat_ws(', ', 'PUBLIC', string_agg(rolname, ', ')) AS roles
            FROM pg_roles WHERE rolname IN ('anon', 'authenticated'))
        SELECT format('REVOKE ALL ON %s FROM %s', object, roles) AS command FROM tables, outsiders
        UNION ALL
        SELECT format('REVOKE ALL ON ROUTINE %s FROM %s', oid::regprocedure, roles)
        FROM pg_proc, outsiders WHERE pronamespace = to_regnamespace('public')
            AND proname ~ '^match_notes_(cardi|derma|endocri)$'
        """  # noqa: S608
    ):
        await tx.execute(row["command"])


async def drop_waiting(tx: Queries) -> None:
    await tx.execute("DELETE FROM public.documentos_rag WHERE nota IS NULL")


async def waiting(db: Queries) -> dict[str, list[LegacyRow]]:
    """By specialty, in the order in which they were stored."""
    found: dict[str, list[LegacyRow]] = {}
    for row in await db.fetch(
        """SELECT especialidade, titulo, conteudo FROM public.documentos_rag
        WHERE nota IS NULL ORDER BY parte"""
    ):
        found.setdefault(row["especialidade"], []).append(LegacyRow(row["titulo"], row["conteudo"]))
    return found


async def settle(db: Queries, specialty: str) -> None:
    """Drop the copies. The originals stay in the earlier schema's own tables."""
    await db.execute(
        "DELETE FROM public.documentos_rag WHERE nota IS NULL AND especialidade = %s", (specialty,)
    )
