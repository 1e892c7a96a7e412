"""Accounts, from the command line. Links and tokens go alone to stdout, for scripts."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from webapp.settings import Settings
    from webapp.store.database import Database
    from webapp.store.people.accounts import Account

T = TypeVar("T")

LOCAL_URL = "http://127.0.0.1:8000"


def _parse_email(_context: click.Context, _parameter: click.Parameter, value: str) -> str:
    from webapp.store.people.accounts import parse_email

    if email := parse_email(value):
        return email
    raise click.BadParameter(f"{value!r} is not an e-mail address such as name@example.org")


email_argument = click.argument("email", callback=_parse_email)


@click.group()
def users() -> None:
    """Invite people and manage their access."""


@users.command()
@email_argument
@click.option("--admin", is_flag=True, help="Also let them manage users and see the dashboard.")
@click.option("--unit", default="", metavar="UNIT", help="Their health unit, by name or CNES.")
@click.pass_obj
def add(settings: Settings, email: str, admin: bool, unit: str) -> None:
    """Create an account and print its one-time link."""
    from webapp.actions.access import invite

    base_url = _base_url(settings)
    secret = with_database(settings, lambda db: invite(db, email, None, admin=admin, unit=unit))
    _print_link(base_url, email, secret)


@users.command("list")
@click.pass_obj
def list_users(settings: Settings) -> None:
    """Show every account."""
    from webapp.store.people import accounts

    found = with_database(settings, accounts.everyone)
    if not found:
        click.echo("No accounts yet. Add one with `encaminha users add EMAIL --admin`.")
    width = max((len(account.email) for account in found), default=0)
    for account in found:
        kind = "admin" if account.admin else "professional"
        click.echo(f"{account.email:{width}}  {kind:12}  {account.status:8}  {account.name}")


@users.command()
@email_argument
@click.pass_obj
def token(settings: Settings, email: str) -> None:
    """Print a new API token. It cannot be shown again."""
    from webapp.actions.accounts import create_token

    name = "Linha de comando"
    click.echo(_with_account(settings, email, lambda db, a: create_token(db, a, name, None)))


@users.command()
@email_argument
@click.pass_obj
def reset(settings: Settings, email: str) -> None:
    """Void the password, sessions and API tokens, lift any sign-in block, and print a new link."""
    from webapp.actions.access import reset_access

    base_url = _base_url(settings)
    secret = _with_account(settings, email, lambda db, a: reset_access(db, a.id, None))
    _print_link(base_url, email, secret)


@users.command()
@email_argument
@click.pass_obj
def revoke(settings: Settings, email: str) -> None:
    """End every session, API token and link; keep the password."""
    from webapp.actions.access import revoke_access

    _with_account(settings, email, lambda db, account: revoke_access(db, account.id, None))
    click.echo(f"Revoked the sessions, tokens and link of {email}.")


@users.command()
@email_argument
@click.pass_obj
def disable(settings: Settings, email: str) -> None:
    """Cut off all access at once; keep the cases."""
    from webapp.actions.access import set_disabled

    _with_account(settings, email, lambda db, a: set_disabled(db, a.id, None, disabled=True))
    click.echo(f"{email} is disabled.")


@users.command()
@email_argument
@click.pass_obj
def enable(settings: Settings, email: str) -> None:
    """Let a disabled account sign in again."""
    from webapp.actions.access import set_disabled

    _with_account(settings, email, lambda db, a: set_disabled(db, a.id, None, disabled=False))
    click.echo(f"{email} is enabled.")


@users.command("role")
@email_argument
@click.argument("role", type=click.Choice(["professional", "admin"]))
@click.pass_obj
def change_role(settings: Settings, email: str, role: str) -> None:
    """Make an account a professional's or an admin's."""
    from webapp.actions.access import set_role

    _with_account(settings, email, lambda db, a: set_role(db, a.id, None, admin=role == "admin"))
    click.echo(f"{email} now has the role {role}.")


@users.command("unit")
@email_argument
@click.argument("unit")
@click.pass_obj
def change_unit(settings: Settings, email: str, unit: str) -> None:
    """Move an account to UNIT (a name or CNES), or to none if UNIT is empty."""
    from webapp.actions.access import assign_unit

    _with_account(settings, email, lambda db, a: assign_unit(db, a.id, unit, None))
    click.echo(f"Moved {email}. Referrals already confirmed stay with their unit.")


def with_database(settings: Settings, work: Callable[[Database], Awaitable[T]]) -> T:
    import asyncio

    from webapp.actions.refusals import RefusedError
    from webapp.cli.refusals import WORDING
    from webapp.store.migrations import open_migrated

    async def run() -> T:
        async with open_migrated(settings) as db:
            return await work(db)

    try:
        return asyncio.run(run())
    except RefusedError as error:
        raise click.ClickException(WORDING[error.refusal].format(error.subject)) from None


def _with_account(
    settings: Settings, email: str, work: Callable[[Database, Account], Awaitable[Any]]
) -> Any:
    from webapp.store.people import accounts

    async def run(db: Database) -> Any:
        if account := await accounts.by_email(db, email):
            return await work(db, account)
        raise click.ClickException(f"{email} has no account: run `encaminha users add {email}`")

    return with_database(settings, run)


def _base_url(settings: Settings) -> str:
    from webapp.web.address import public_address

    address = public_address(settings)
    return address.origin if address else LOCAL_URL


def _print_link(base_url: str, email: str, secret: str) -> None:
    from webapp.store.people.accounts import LINK_LIFETIME, link_to

    click.echo(f"Give {email} this link. It works once, for {LINK_LIFETIME.days} days.", err=True)
    click.echo(link_to(base_url, secret))
    if base_url == LOCAL_URL:
        click.echo("If the server is at another address or port, set ENCAMINHA_URL.", err=True)
