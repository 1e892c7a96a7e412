"""Limits on wrong passwords, counted in the database so that every worker shares them."""

from datetime import timedelta

from webapp.store.database import Queries
from webapp.store.people.accounts import digest

WINDOW = timedelta(minutes=15)
PER_ACCOUNT_AND_ADDRESS = 5
# A whole health unit can share one address.
PER_ADDRESS = 100
PER_ACCOUNT = 30


def _counters(email: str, address: str) -> list[tuple[bytes, int, bytes | None]]:
    """Each key, its limit, and the account that it is about, if any.

    Narrowest first: one computer that is already refused cannot lock the account for all.
    """
    return [
        (digest(f"both {email} {address}"), PER_ACCOUNT_AND_ADDRESS, digest(email)),
        (digest(f"address {address}"), PER_ADDRESS, None),
        (digest(f"account {email}"), PER_ACCOUNT, digest(email)),
    ]


async def attempt(db: Queries, email: str, address: str) -> int:
    """Count an attempt before it is checked, so that parallel ones cannot slip through.

    Returns the seconds to wait, or zero to go ahead.
    """
    await db.execute("DELETE FROM encaminha.limites_entrada WHERE expira_em < now()")
    for key, limit, account in _counters(email, address):
        [row] = await db.fetch(
            """
            INSERT INTO encaminha.limites_entrada AS l (resumo, tentativas, expira_em, conta)
            VALUES (%s, 1, now() + %s, %s)
            ON CONFLICT (resumo) DO UPDATE SET tentativas = l.tentativas + 1
            RETURNING tentativas, extract(epoch FROM expira_em - now())::int AS wait
            """,
            (key, WINDOW, account),
        )
        if row["tentativas"] > limit:
            return max(1, int(row["wait"]))
    return 0


async def forgive(db: Queries, email: str, address: str) -> None:
    """The attempt was not a wrong password. Nor do that person's earlier slips count any more."""
    (own, *_), *shared = _counters(email, address)
    await db.execute("DELETE FROM encaminha.limites_entrada WHERE resumo = %s", (own,))
    for key, *_ in shared:
        await db.execute(
            "UPDATE encaminha.limites_entrada SET tentativas = tentativas - 1 WHERE resumo = %s",
            (key,),
        )


async def lift(db: Queries, email: str) -> None:
    """Forget the wrong guesses at a password that no longer exists, from every address."""
    await db.execute("DELETE FROM encaminha.limites_entrada WHERE conta = %s", (digest(email),))
