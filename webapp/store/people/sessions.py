"""Browser sessions and API tokens. Checking either is one indexed read."""

import hmac
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from webapp.store.database import Queries
from webapp.store.disk import NO_ROOM
from webapp.store.people.accounts import USER_COLUMNS, User, digest, new_secret

IDLE_LIMIT = timedelta(hours=12)
AGE_LIMIT = timedelta(days=7)
# From the start of the session that served it. A page outlives its session, to hand in its text.
PAGE_LIFETIME = AGE_LIMIT + timedelta(days=1)
# Use is written down this often at most, so that an ordinary request only reads.
USE_PRECISION = timedelta(minutes=5)
TOKEN_PREFIX = "enc_"  # noqa: S105 (lets people and secret scanners recognise a token)
_PAGE_TOKEN = re.compile(r"([0-9]{1,18})\.([0-9]{1,12})\.[0-9a-f]{64}")


@dataclass(frozen=True)
class Session:
    id: int
    user: User
    expires_in: int
    draft_pages: list[str]
    """Pages for which text is held."""


@dataclass(frozen=True)
class Access:
    """A session or a token, as listed to its owner."""

    id: int
    name: str
    created_at: datetime
    used_at: datetime | None


async def start(tx: Queries, user_id: int, browser: str) -> str:
    """The secret for the new session's cookie."""
    secret = new_secret()
    await tx.execute("DELETE FROM encaminha.sessoes WHERE expira_em < now()")
    [row] = await tx.fetch(
        "UPDATE encaminha.usuarios SET entrou_em = now() WHERE id = %s RETURNING chave_de_paginas",
        (user_id,),
    )
    page_token = _page_token(row["chave_de_paginas"], user_id, int(time.time()))
    await tx.execute(
        """
        INSERT INTO encaminha.sessoes (usuario_id, resumo, csrf, navegador, expira_em)
        VALUES (%s, %s, %s, %s, now() + %s)
        """,
        (user_id, digest(secret), page_token, browser, IDLE_LIMIT),
    )
    return secret


def _page_token(key: UUID, user_id: int, started: int) -> str:
    claim = f"{user_id}.{started}"
    return f"{claim}.{hmac.digest(key.bytes, claim.encode(), 'sha256').hex()}"


async def page_owner(db: Queries, token: str) -> int | None:
    """The enabled account whose page carried this CSRF token, even if its session has ended."""
    if not (parts := _PAGE_TOKEN.fullmatch(token)):
        return None
    user_id, started = map(int, parts.groups())
    row = await db.fetch_one(
        "SELECT chave_de_paginas FROM encaminha.usuarios WHERE id = %s AND desativado_em IS NULL",
        (user_id,),
    )
    if not row or time.time() - started > PAGE_LIFETIME.total_seconds():
        return None
    genuine = _page_token(row["chave_de_paginas"], user_id, started)
    return user_id if hmac.compare_digest(token, genuine) else None


async def resume(db: Queries, secret: str, *, is_use: bool = True) -> Session | None:
    """Use puts off the session's end; a page that only asks whether it is live does not."""
    row = await db.fetch_one(
        f"""
        SELECT {USER_COLUMNS}, csrf, s.id AS session_id, usada_em < now() - %s AS due,
               extract(epoch FROM expira_em - now())::int AS expires_in,
               ARRAY(SELECT pagina FROM encaminha.rascunhos WHERE usuario_id = u.id) AS pages
        FROM encaminha.sessoes s JOIN encaminha.usuarios u ON u.id = s.usuario_id
        WHERE resumo = %s AND expira_em > now() AND desativado_em IS NULL
        """,  # noqa: S608
        (USE_PRECISION, digest(secret)),
    )
    if not row:
        return None
    session_id, expires_in, pages = (row.pop(k) for k in ("session_id", "expires_in", "pages"))
    if row.pop("due") and is_use:
        with suppress(*NO_ROOM):  # a full disk must not stop reading
            expires_in = await renew(db, session_id)
    return Session(session_id, User(**row), expires_in, pages)


async def renew(db: Queries, session_id: int) -> int:
    """Seconds left."""
    row = await db.fetch_one(
        """
        UPDATE encaminha.sessoes SET usada_em = now(), expira_em = least(now() + %s, criada_em + %s)
        WHERE id = %s RETURNING extract(epoch FROM expira_em - now())::int AS expires_in
        """,
        (IDLE_LIMIT, AGE_LIMIT, session_id),
    )
    return int(row["expires_in"]) if row else 0


async def end(db: Queries, user_id: int, session_id: int) -> None:
    await db.execute(
        "DELETE FROM encaminha.sessoes WHERE usuario_id = %s AND id = %s", (user_id, session_id)
    )


async def end_others(db: Queries, user_id: int, session_id: int) -> None:
    await db.execute(
        "DELETE FROM encaminha.sessoes WHERE usuario_id = %s AND id <> %s", (user_id, session_id)
    )


async def of_user(db: Queries, user_id: int) -> list[Access]:
    rows = await db.fetch(
        """
        SELECT id, navegador AS name, criada_em AS created_at, usada_em AS used_at
        FROM encaminha.sessoes WHERE usuario_id = %s AND expira_em > now() ORDER BY id DESC
        """,
        (user_id,),
    )
    return [Access(**row) for row in rows]


async def insert_token(tx: Queries, user_id: int, name: str) -> str:
    token = TOKEN_PREFIX + new_secret()
    await tx.execute(
        "INSERT INTO encaminha.tokens_api (usuario_id, resumo, nome) VALUES (%s, %s, %s)",
        (user_id, digest(token), name),
    )
    return token


async def token_owner(db: Queries, token: str) -> User | None:
    row = await db.fetch_one(
        f"""
        SELECT {USER_COLUMNS}, t.id AS token_id, coalesce(usado_em < now() - %s, true) AS due
        FROM encaminha.tokens_api t JOIN encaminha.usuarios u ON u.id = t.usuario_id
        WHERE resumo = %s AND desativado_em IS NULL
        """,  # noqa: S608
        (USE_PRECISION, digest(token)),
    )
    if not row:
        return None
    token_id = row.pop("token_id")
    if row.pop("due"):
        with suppress(*NO_ROOM):
            await db.execute(
                "UPDATE encaminha.tokens_api SET usado_em = now() WHERE id = %s", (token_id,)
            )
    return User(**row)


async def tokens_of(db: Queries, user_id: int) -> list[Access]:
    rows = await db.fetch(
        """
        SELECT id, nome AS name, criado_em AS created_at, usado_em AS used_at
        FROM encaminha.tokens_api WHERE usuario_id = %s ORDER BY id DESC
        """,
        (user_id,),
    )
    return [Access(**row) for row in rows]


async def delete_token(tx: Queries, user_id: int, token_id: int) -> bool:
    sql = "DELETE FROM encaminha.tokens_api WHERE usuario_id = %s AND id = %s"
    return bool(await tx.execute(sql, (user_id, token_id)))
