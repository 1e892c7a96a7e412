"""Accounts and their one-time links."""

import hashlib
import re
import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from webapp.store.database import Queries

LINK_LIFETIME = timedelta(days=3)
MAX_EMAIL = 254
LOCK_ID = int.from_bytes(b"acessos")
# No quotes, brackets or control characters: an address is shown in terminals and spreadsheets.
_EMAIL = re.compile(r"\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)*")

_CLAIMED = "(senha_hash IS NOT NULL OR supabase_id IS NOT NULL)"
USER_COLUMNS = """
    u.id, coalesce(email, '') AS email, u.nome AS name, conselho AS council, admin,
    coalesce((SELECT nome FROM encaminha.unidades WHERE id = u.unidade_id), '') AS unit
"""
_ACCOUNTS = f"""
    SELECT {USER_COLUMNS}, senha_hash AS password_hash, supabase_id, entrou_em AS signed_in_at,
           desativado_em IS NOT NULL AS disabled, coalesce(c.expira_em > now(), false) AS invited,
           {_CLAIMED} AS claimed
    FROM encaminha.usuarios u LEFT JOIN encaminha.convites c ON c.usuario_id = u.id
"""  # noqa: S608


@dataclass(frozen=True)
class User:
    """Whoever made the request. `csrf` is empty for an API token."""

    id: int
    email: str
    name: str
    council: str
    unit: str
    admin: bool
    csrf: str = field(default="", repr=False)


@dataclass(frozen=True)
class Account:
    id: int
    email: str
    name: str
    council: str
    unit: str
    admin: bool
    disabled: bool
    invited: bool
    claimed: bool
    """Its owner has used a link, and so has something to sign in with."""
    signed_in_at: datetime | None
    password_hash: str | None = field(repr=False)
    supabase_id: str | None

    @property
    def status(self) -> str:
        if self.disabled:
            return "disabled"
        if self.claimed:
            return "active"
        return "invited" if self.invited else "expired"


@dataclass(frozen=True)
class Credential:
    """One of the two, according to the installation's way of signing in."""

    password_hash: str | None = field(default=None, repr=False)
    supabase_id: str | None = None


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> bytes:
    """256 random bits need no slow hash."""
    return hashlib.sha256(secret.encode()).digest()


def parse_email(text: str) -> str | None:
    email = text.strip().lower()
    return email if len(email) <= MAX_EMAIL and _EMAIL.fullmatch(email) else None


def link_to(base_url: str, secret: str) -> str:
    return f"{base_url.rstrip('/')}/convite/{secret}"


async def everyone(db: Queries) -> list[Account]:
    rows = await db.fetch(_ACCOUNTS + "WHERE email IS NOT NULL ORDER BY email")
    return [Account(**row) for row in rows]


async def by_id(db: Queries, user_id: int) -> Account | None:
    return await _find(db, "u.id = %s AND email IS NOT NULL", user_id)


async def by_email(db: Queries, email: str) -> Account | None:
    return await _find(db, "email = %s", email)


async def by_link(db: Queries, secret: str) -> Account | None:
    """Looking does not use the link up. The first admin's `email` is still empty."""
    return await _find(
        db, "c.resumo = %s AND c.expira_em > now() AND desativado_em IS NULL", digest(secret)
    )


async def _find(db: Queries, condition: str, value: object) -> Account | None:
    row = await db.fetch_one(f"{_ACCOUNTS} WHERE {condition}", (value,))
    return Account(**row) if row else None


async def lock_access(tx: Queries) -> None:
    """Changes to who may sign in or administer go one at a time, until the transaction ends."""
    await tx.execute("SELECT pg_advisory_xact_lock(%s)", (LOCK_ID,))


async def enabled_admins(db: Queries) -> list[Account]:
    rows = await db.fetch(_ACCOUNTS + "WHERE admin AND email IS NOT NULL AND desativado_em IS NULL")
    return [Account(**row) for row in rows]


async def insert(tx: Queries, email: str, *, admin: bool, unit_id: int | None) -> int | None:
    """None if the address is taken."""
    row = await tx.fetch_one(
        "INSERT INTO encaminha.usuarios (email, admin, unidade_id) VALUES (%s, %s, %s)"
        " ON CONFLICT (email) DO NOTHING RETURNING id",
        (email, admin, unit_id),
    )
    return row["id"] if row else None


async def insert_placeholder(tx: Queries) -> int | None:
    """The account with no e-mail that holds the first link. None once anybody can sign in."""
    row = await tx.fetch_one(
        f"""
        INSERT INTO encaminha.usuarios (email, admin) SELECT NULL, true
        WHERE NOT EXISTS (
            SELECT FROM encaminha.usuarios WHERE {_CLAIMED} AND desativado_em IS NULL)
        ON CONFLICT (email) DO UPDATE SET admin = true RETURNING id
        """  # noqa: S608
    )
    return row["id"] if row else None


async def issue_link(tx: Queries, user_id: int) -> str:
    secret = new_secret()
    await tx.execute(
        """
        INSERT INTO encaminha.convites (usuario_id, resumo, expira_em) VALUES (%s, %s, now() + %s)
        ON CONFLICT (usuario_id) DO UPDATE
        SET resumo = excluded.resumo, expira_em = excluded.expira_em
        """,
        (user_id, digest(secret), LINK_LIFETIME),
    )
    return secret


async def insert_first_admin(tx: Queries, email: str) -> int | None:
    """An account that was only invited under this address is the one. None if it was ever used."""
    row = await tx.fetch_one(
        """
        INSERT INTO encaminha.usuarios AS u (email, admin) VALUES (%s, true)
        ON CONFLICT (email) DO UPDATE SET admin = true
        WHERE u.entrou_em IS NULL AND u.desativado_em IS NULL RETURNING id
        """,
        (email,),
    )
    return row["id"] if row else None


async def drop_links(tx: Queries, user_id: int) -> None:
    """Its own, and the one printed at start-up, since somebody can sign in now."""
    await tx.execute("DELETE FROM encaminha.convites WHERE usuario_id = %s", (user_id,))
    await tx.execute("DELETE FROM encaminha.usuarios WHERE email IS NULL")


async def set_profile(tx: Queries, user_id: int, name: str, council: str) -> None:
    await _set(tx, user_id, "nome = %s, conselho = %s", name, council)


async def set_unit(tx: Queries, user_id: int, unit_id: int | None) -> None:
    await _set(tx, user_id, "unidade_id = %s", unit_id)


async def set_credential(tx: Queries, user_id: int, credential: Credential) -> None:
    values = credential.password_hash, credential.supabase_id
    await _set(tx, user_id, "senha_hash = %s, supabase_id = %s", *values)


async def set_disabled(tx: Queries, user_id: int, *, disabled: bool) -> None:
    await _set(tx, user_id, "desativado_em = CASE WHEN %s THEN now() END", disabled)


async def set_admin(tx: Queries, user_id: int, *, admin: bool) -> None:
    await _set(tx, user_id, "admin = %s", admin)


async def _set(tx: Queries, user_id: int, assignments: str, *values: object) -> None:
    sql = f"UPDATE encaminha.usuarios SET {assignments} WHERE id = %s"  # noqa: S608
    await tx.execute(sql, (*values, user_id))


async def end_all_access(tx: Queries, user_id: int) -> None:
    """Every session, API token and link."""
    await tx.execute(
        """
        WITH s AS (DELETE FROM encaminha.sessoes WHERE usuario_id = %(id)s),
             t AS (DELETE FROM encaminha.tokens_api WHERE usuario_id = %(id)s)
        DELETE FROM encaminha.convites WHERE usuario_id = %(id)s
        """,
        {"id": user_id},
    )
