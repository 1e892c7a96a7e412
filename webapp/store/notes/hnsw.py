"""The HNSW index. Without it a search is exact and slower, never wrong."""

from collections.abc import Sequence
from contextlib import suppress

from psycopg.errors import LockNotAvailable

from webapp.notes.structure import SectionVersion
from webapp.store.database import Database, Transaction

NAME = "public.documentos_rag_hnsw"
MIN_BULK_SECTIONS = 1000
INSERTION_COST = 4  # of one vector, against its share of a whole build


async def drop_before_loading(
    db: Database, versions: Sequence[SectionVersion], identity: str | None
) -> None:
    """Only if building it anew will be quicker than inserting these sections' vectors."""
    if identity is None or len(versions) < MIN_BULK_SECTIONS:
        return
    [row] = await db.fetch(
        """SELECT (SELECT count(identidade_embedding) FROM public.documentos_rag) AS stored,
            count(*) AS new
        FROM unnest(%s::text[]) AS wanted WHERE NOT EXISTS (
            SELECT FROM public.documentos_rag WHERE secao_id = wanted AND identidade_embedding = %s
        )""",
        ([version.id for version in versions], identity),
    )
    if INSERTION_COST * row["new"] < row["stored"]:
        return
    with suppress(LockNotAvailable):
        async with db.transaction() as tx:
            # Searches queue behind this lock, and it would wait for a whole backup.
            await tx.execute(f"SET LOCAL lock_timeout = '200ms'; DROP INDEX IF EXISTS {NAME}")


async def ensure(db: Database) -> None:
    """Searches go on while it is built."""
    if await db.fetch("SELECT WHERE to_regclass(%s) IS NOT NULL", (NAME,)):
        return
    async with db.transaction() as tx:
        await make_room(tx)
        await tx.execute(
            """SELECT FROM encaminha.indice FOR NO KEY UPDATE;
            SELECT set_config('search_path', extnamespace::regnamespace::text, true)
            FROM pg_extension WHERE extname = 'vector';
            CREATE INDEX IF NOT EXISTS documentos_rag_hnsw
            ON public.documentos_rag USING hnsw (embedding vector_cosine_ops);
            ANALYZE public.documentos_rag"""
        )


async def make_room(tx: Transaction) -> None:
    """A build crawls once the graph outgrows its memory, by default at some 17,000 vectors.

    Parallel workers would claim all of it as shared memory, more than a container allows.
    """
    await tx.execute(
        """SET LOCAL statement_timeout = 0; SET LOCAL maintenance_work_mem = '256MB';
        SET LOCAL max_parallel_maintenance_workers = 0"""
    )
