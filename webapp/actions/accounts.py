"""What people do with their own account. Each change is audited in its own transaction."""

from dataclasses import dataclass

from webapp.actions.refusals import Refusal, RefusedError
from webapp.actions.units import add_unit_within, choose_unit, offered_units
from webapp.store import audit
from webapp.store.database import Database, Queries
from webapp.store.people import accounts, drafts, sessions, submissions, throttle, units
from webapp.store.people.accounts import Account, Credential, User


@dataclass(frozen=True)
class Profile:
    """How referrals are signed. The unit is a name from the list, or empty."""

    name: str
    council: str = ""
    unit: str = ""


async def accept_link(
    db: Database, secret: str, credential: Credential, email: str, profile: Profile
) -> Account:
    """Use the link up. `email` counts only for the first admin, who was invited without one."""
    async with db.transaction() as tx:
        await accounts.lock_access(tx)
        if not (account := await accounts.by_link(tx, secret)):
            raise RefusedError(Refusal.LINK_SPENT)
        if not account.email:
            user_id = await accounts.insert_first_admin(tx, email)
            if not (account := await accounts.by_id(tx, user_id) if user_id else None):
                raise RefusedError(Refusal.EMAIL_TAKEN, email)
        await audit.record(tx, account.id, "conta.ativada", account.email)
        await _save_profile(tx, account, profile)
        await accounts.set_credential(tx, account.id, credential)
        await accounts.drop_links(tx, account.id)
        await throttle.lift(tx, account.email)
        return account


async def start_session(db: Database, account: Account, browser: str = "") -> str:
    """The secret for its cookie."""
    await drafts.drop_expired(db)
    await submissions.drop_expired(db)
    async with db.transaction() as tx:
        await audit.record(tx, account.id, "conta.entrou", account.email)
        return await sessions.start(tx, account.id, browser)


async def update_profile(db: Database, user: User, profile: Profile) -> None:
    async with db.transaction() as tx:
        if changed := await _save_profile(tx, user, profile):
            await audit.record(tx, user.id, "conta.alterada", user.email, itens=changed)


async def _save_profile(tx: Queries, owner: Account | User, profile: Profile) -> list[str]:
    """The parts that changed. While no unit is on offer, an admin's own starts the list."""
    unit = profile.unit
    if unit and not await offered_units(tx, owner.unit):
        if not owner.admin:
            unit = ""
        elif not await units.by_name(tx, unit):
            await add_unit_within(tx, unit, "", owner.id)
    chosen = await choose_unit(tx, unit, owner.unit)
    await accounts.set_profile(tx, owner.id, profile.name, profile.council)
    await accounts.set_unit(tx, owner.id, chosen.id if chosen else None)
    saved = Profile(profile.name, profile.council, chosen.name if chosen else "")
    return [part for part, value in vars(saved).items() if value != getattr(owner, part)]


async def change_password(
    db: Database, user: User, password_hash: str, session_id: int, *, revoke_tokens: bool
) -> None:
    """Every other session ends."""
    async with db.transaction() as tx:
        await accounts.set_credential(tx, user.id, Credential(password_hash))
        await sessions.end_others(tx, user.id, session_id)
        await throttle.lift(tx, user.email)
        await audit.record(tx, user.id, "conta.senha_alterada", user.email)
        for token in await sessions.tokens_of(tx, user.id) if revoke_tokens else ():
            await _revoke_token(tx, user, token.id)


async def create_token(db: Database, owner: Account | User, name: str, actor_id: int | None) -> str:
    if isinstance(owner, Account) and owner.disabled:
        raise RefusedError(Refusal.ACCOUNT_DISABLED, owner.email)
    async with db.transaction() as tx:
        await audit.record(tx, actor_id, "token.criado", owner.email)
        return await sessions.insert_token(tx, owner.id, name)


async def revoke_token(db: Database, owner: User, token_id: int) -> None:
    async with db.transaction() as tx:
        await _revoke_token(tx, owner, token_id)


async def _revoke_token(tx: Queries, owner: User, token_id: int) -> None:
    if await sessions.delete_token(tx, owner.id, token_id):
        await audit.record(tx, owner.id, "token.revogado", owner.email)
