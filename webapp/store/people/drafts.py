"""What was typed on a page whose session had ended, held for the account that opened the page."""

from datetime import timedelta

from webapp.store.database import Queries

LIFETIME = timedelta(hours=24)
MAX_PER_ACCOUNT = 20


async def keep(db: Queries, user_id: int, page: str, fields: dict[str, str]) -> bool:
    """Each tab's text is held apart, since two can be on one page with different patients."""
    await drop_expired(db)
    [row] = await db.fetch(
        """
        WITH held AS (
            SELECT count(*) AS total, bool_or(pagina = %(page)s AND campos = %(fields)s) AS same
            FROM encaminha.rascunhos WHERE usuario_id = %(user)s),
        added AS (
            INSERT INTO encaminha.rascunhos (usuario_id, pagina, campos, expira_em)
            SELECT %(user)s, %(page)s, %(fields)s, now() + %(lifetime)s FROM held
            WHERE same IS NOT TRUE AND total < %(most)s RETURNING id)
        SELECT same IS TRUE OR EXISTS (SELECT FROM added) AS kept FROM held
        """,
        {
            "user": user_id,
            "page": page,
            "fields": fields,
            "lifetime": LIFETIME,
            "most": MAX_PER_ACCOUNT,
        },
    )
    return bool(row["kept"])


async def take(db: Queries, user_id: int, page: str) -> dict[str, str]:
    """The newest one for that page, once."""
    row = await db.fetch_one(
        """
        DELETE FROM encaminha.rascunhos WHERE id = (
            SELECT id FROM encaminha.rascunhos
            WHERE usuario_id = %s AND pagina = %s AND expira_em > now()
            ORDER BY id DESC LIMIT 1 FOR UPDATE SKIP LOCKED)
        RETURNING campos
        """,
        (user_id, page),
    )
    return row["campos"] if row else {}


async def drop_expired(db: Queries) -> None:
    await db.execute("DELETE FROM encaminha.rascunhos WHERE expira_em < now()")
