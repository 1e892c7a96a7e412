"""Vectors that were paid for, kept by model and text so that none is paid for twice."""

from collections.abc import Collection, Mapping, Sequence

import orjson
from psycopg.types.json import Jsonb

from webapp.store.database import Queries

DIMENSIONS = 768


def literal(vector: Sequence[float]) -> str:
    """pgvector's text form. Sent untyped, it works in whichever schema pgvector is."""
    return orjson.dumps(vector, option=orjson.OPT_SERIALIZE_NUMPY).decode()


async def missing(db: Queries, identity: str, digests: Collection[str]) -> set[str]:
    rows = await db.fetch(
        """SELECT digest FROM unnest(%s::text[]) AS digest WHERE NOT EXISTS (
            SELECT FROM encaminha.vetores WHERE identidade_embedding = %s AND hash_conteudo = digest
        )""",
        (list(digests), identity),
    )
    return {row["digest"] for row in rows}


async def save(db: Queries, identity: str, by_digest: Mapping[str, Sequence[float]]) -> None:
    rows = [
        {"identidade_embedding": identity, "hash_conteudo": digest, "embedding": literal(vector)}
        for digest, vector in by_digest.items()
    ]
    await db.execute(
        """INSERT INTO encaminha.vetores
        SELECT * FROM jsonb_populate_recordset(NULL::encaminha.vetores, %s)
        ON CONFLICT DO NOTHING""",
        (Jsonb(rows),),
    )
