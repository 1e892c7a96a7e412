"""Which forms have acted, in the database so that every worker knows."""

from dataclasses import dataclass
from datetime import timedelta

from webapp.store.database import Queries
from webapp.store.people.sessions import PAGE_LIFETIME

# Long enough for a double click or an impatient second one. A later reload is told what happened.
ANSWER_LIFETIME = timedelta(seconds=30)


@dataclass(frozen=True)
class Submission:
    is_answered: bool
    answer: bytes | None


async def claim(db: Queries, digest: bytes) -> bool:
    """True for the first to come."""
    return bool(
        await db.execute(
            "INSERT INTO encaminha.envios (resumo) VALUES (%s) ON CONFLICT DO NOTHING", (digest,)
        )
    )


async def find(db: Queries, digest: bytes) -> Submission | None:
    row = await db.fetch_one(
        """
        SELECT respondido_em IS NOT NULL AS is_answered,
               CASE WHEN respondido_em > now() - %s THEN resposta END AS answer
        FROM encaminha.envios WHERE resumo = %s
        """,
        (ANSWER_LIFETIME, digest),
    )
    return Submission(**row) if row else None


async def settle(db: Queries, digest: bytes, answer: bytes) -> None:
    await db.execute(
        "UPDATE encaminha.envios SET respondido_em = now(), resposta = %s WHERE resumo = %s",
        (answer, digest),
    )


async def release(db: Queries, digest: bytes) -> None:
    await db.execute("DELETE FROM encaminha.envios WHERE resumo = %s", (digest,))


async def drop_expired(db: Queries) -> None:
    """A form is remembered for as long as its page is accepted."""
    await db.execute(
        "UPDATE encaminha.envios SET resposta = NULL"
        " WHERE resposta IS NOT NULL AND respondido_em < now() - %s",
        (ANSWER_LIFETIME,),
    )
    await db.execute("DELETE FROM encaminha.envios WHERE criado_em < now() - %s", (PAGE_LIFETIME,))
