"""Moving from the earlier Supabase application's tables, which nothing else touches."""

from dataclasses import dataclass

from webapp.settings import SetupError
from webapp.store import legacy, migrations
from webapp.store.database import Database
from webapp.store.notes import index


@dataclass(frozen=True)
class Imported:
    rows: int
    tables: list[str]
    """Those that stay where they were."""
    moved: list[str]


async def import_earlier_notes(db: Database, *, revoke_access: bool = False) -> Imported:
    """All or nothing, and before or after the first migration. Run again, it copies afresh."""
    async with db.transaction() as tx:
        await migrations.lock_schema(tx)
        moved = [] if await migrations.applied(tx) else await legacy.holding_our_names(tx)
        tables = await legacy.notes_tables(tx)
        if not (moved or tables or await legacy.was_moved_aside(tx)):
            raise SetupError(
                "this database has none of the earlier tables (notes_cardi, notes_derma, "
                "notes_endocri, documentos_rag): point DATABASE_URL at the one that has them"
            )
        await migrations.apply(tx, migrations.packaged(), displace_legacy=True)
        await legacy.drop_waiting(tx)
        await migrations.copy_legacy_text(tx)
        if revoke_access:
            await legacy.revoke_public_access(tx)
        return Imported((await index.state(tx)).legacy, tables, moved)
