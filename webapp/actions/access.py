"""What an admin, or the operator, does to someone's account. No `actor_id` means the operator.

Each change is audited in its own transaction, and none leaves the installation without an admin.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from webapp.actions.refusals import Refusal, RefusedError
from webapp.actions.units import choose_unit
from webapp.language.text import fold
from webapp.store import audit
from webapp.store.database import Database, Queries
from webapp.store.people import accounts, throttle
from webapp.store.people.accounts import Account, Credential


async def find_accounts(db: Queries, words: str = "") -> list[Account]:
    """By any part of the e-mail, name, council number or unit."""
    wanted = fold(words).strip()
    return [
        account
        for account in await accounts.everyone(db)
        if wanted in fold(f"{account.email} {account.name} {account.council} {account.unit}")
    ]


async def invite(
    db: Database, email: str, actor_id: int | None, *, admin: bool = False, unit: str = ""
) -> str:
    """Create the account and return the secret of its link."""
    async with db.transaction() as tx:
        chosen = await choose_unit(tx, unit)
        user_id = await accounts.insert(
            tx, email, admin=admin, unit_id=chosen.id if chosen else None
        )
        if not user_id:
            raise RefusedError(Refusal.EMAIL_TAKEN, email)
        await audit.record(tx, actor_id, "conta.convidada", email, admin=admin)
        return await accounts.issue_link(tx, user_id)


async def invite_first_admin(db: Database) -> str | None:
    """While nobody can sign in, the secret of a link that makes an admin of whoever opens it."""
    async with db.transaction() as tx:
        await accounts.lock_access(tx)
        user_id = await accounts.insert_placeholder(tx)
        return await accounts.issue_link(tx, user_id) if user_id else None


async def reset_access(db: Database, user_id: int, actor_id: int | None) -> str:
    """Void the password and everything obtained with it; return the secret of a new link."""
    async with _managing(db, user_id, actor_id) as (tx, account):
        if account.disabled:
            raise RefusedError(Refusal.ACCOUNT_DISABLED, account.email)
        if actor_id:  # the operator's reset is how the last admin gets back in
            await _require_another_admin(tx, account)
        await accounts.set_credential(tx, user_id, Credential())
        await accounts.end_all_access(tx, user_id)
        await throttle.lift(tx, account.email)
        await audit.record(tx, actor_id, "conta.redefinida", account.email)
        return await accounts.issue_link(tx, user_id)


async def revoke_access(db: Database, user_id: int, actor_id: int | None) -> None:
    """End every session, API token and link. The password still works."""
    async with _managing(db, user_id, actor_id) as (tx, account):
        await accounts.end_all_access(tx, user_id)
        await audit.record(tx, actor_id, "conta.acessos_revogados", account.email)


async def set_disabled(db: Database, user_id: int, actor_id: int | None, *, disabled: bool) -> None:
    """Its cases stay. Enabling it again brings back the password alone."""
    async with _managing(db, user_id, actor_id) as (tx, account):
        if disabled == account.disabled:
            return
        await _require_another_admin(tx, account)
        await accounts.set_disabled(tx, user_id, disabled=disabled)
        await accounts.end_all_access(tx, user_id)
        action = "conta.desativada" if disabled else "conta.reativada"
        await audit.record(tx, actor_id, action, account.email)


async def set_role(db: Database, user_id: int, actor_id: int | None, *, admin: bool) -> None:
    async with _managing(db, user_id, actor_id) as (tx, account):
        if admin == account.admin:
            return
        await _require_another_admin(tx, account)
        await accounts.set_admin(tx, user_id, admin=admin)
        await audit.record(tx, actor_id, "conta.papel_alterado", account.email, admin=admin)


async def assign_unit(db: Database, user_id: int, unit: str, actor_id: int | None) -> None:
    """Referrals already confirmed stay with the unit that issued them."""
    async with db.transaction() as tx:
        account = await open_account(tx, user_id)
        chosen = await choose_unit(tx, unit, account.unit)
        name = chosen.name if chosen else ""
        if name != account.unit:
            await accounts.set_unit(tx, user_id, chosen.id if chosen else None)
            await audit.record(tx, actor_id, "conta.unidade_alterada", account.email, unidade=name)


async def open_account(db: Queries, user_id: int) -> Account:
    if account := await accounts.by_id(db, user_id):
        return account
    raise RefusedError(Refusal.NO_ACCOUNT)


@asynccontextmanager
async def _managing(
    db: Database, user_id: int, actor_id: int | None
) -> AsyncIterator[tuple[Queries, Account]]:
    """Both accounts are read under the lock: the other admin may have acted a moment earlier."""
    if user_id == actor_id:
        raise RefusedError(Refusal.OWN_ACCESS)
    async with db.transaction() as tx:
        await accounts.lock_access(tx)
        if actor_id and actor_id not in {admin.id for admin in await accounts.enabled_admins(tx)}:
            raise RefusedError(Refusal.NOT_ADMIN)
        yield tx, await open_account(tx, user_id)


async def _require_another_admin(tx: Queries, leaving: Account) -> None:
    """One who has yet to use a link cannot stand in for one who can sign in."""
    if leaving.admin and not leaving.disabled:
        others = [admin for admin in await accounts.enabled_admins(tx) if admin.id != leaving.id]
        if not any(admin.claimed or not leaving.claimed for admin in others):
            raise RefusedError(Refusal.LAST_ADMIN, leaving.email)
