"""The list of health units, from the command line."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import click

from webapp.cli.users import with_database

if TYPE_CHECKING:
    from webapp.settings import Settings
    from webapp.store.database import Database
    from webapp.store.people.units import Unit


@click.group()
def units() -> None:
    """Keep the list of health units. UNIT is a unit's name or its CNES."""


@units.command()
@click.argument("name")
@click.option("--cnes", default="", help="Its 7-digit code in the national register.")
@click.pass_obj
def add(settings: Settings, name: str, cnes: str) -> None:
    """Add a unit for people to choose."""
    from webapp.actions.units import add_unit

    click.echo(f"Added {with_database(settings, lambda db: add_unit(db, name, cnes, None)).name}.")


@units.command("list")
@click.pass_obj
def list_all(settings: Settings) -> None:
    """Show each unit's CNES, state, number of people and name."""
    from webapp.actions.units import list_units

    found = with_database(settings, list_units)
    if not found:
        click.echo("No units yet. Add one with `encaminha units add NAME --cnes CODE`.")
    for unit in found:
        state = "disabled" if unit.disabled else "active"
        click.echo(f"{unit.cnes or '-':7}  {state:8}  {unit.people:4}  {unit.name}")


@units.command()
@click.argument("unit")
@click.option("--name", help="Its new name.")
@click.option("--cnes", help="Its new CNES; empty clears it.")
@click.pass_obj
def edit(settings: Settings, unit: str, name: str | None, cnes: str | None) -> None:
    """Rename a unit, or set its CNES."""
    from webapp.actions.units import edit_unit

    if name is None and cnes is None:
        raise click.UsageError("give --name, --cnes or both")

    def save(db: Database, old: Unit) -> Awaitable[None]:
        new_cnes = (old.cnes or "") if cnes is None else cnes
        return edit_unit(db, old.id, old.name if name is None else name, new_cnes, None)

    _with_unit(settings, unit, save, "Saved {}.")


@units.command()
@click.argument("unit")
@click.argument("into")
@click.pass_obj
def merge(settings: Settings, unit: str, into: str) -> None:
    """Move UNIT's people and referrals to INTO, and remove UNIT. It cannot be undone."""
    from webapp.actions.units import find_unit, merge_units

    async def join(db: Database, found: Unit) -> None:
        await merge_units(db, found.id, (await find_unit(db, into)).id, None)

    _with_unit(settings, unit, join, "Merged {}.")


@units.command()
@click.argument("unit")
@click.pass_obj
def disable(settings: Settings, unit: str) -> None:
    """Stop offering a unit. Its people and referrals stay in it."""
    _set_disabled(settings, unit, disabled=True)


@units.command()
@click.argument("unit")
@click.pass_obj
def enable(settings: Settings, unit: str) -> None:
    """Offer a disabled unit again."""
    _set_disabled(settings, unit, disabled=False)


def _set_disabled(settings: Settings, unit: str, *, disabled: bool) -> None:
    from webapp.actions.units import set_unit_disabled

    done = "{} is disabled." if disabled else "{} is enabled."
    _with_unit(
        settings, unit, lambda db, u: set_unit_disabled(db, u.id, None, disabled=disabled), done
    )


def _with_unit(
    settings: Settings, typed: str, work: Callable[[Database, Unit], Awaitable[None]], done: str
) -> None:
    from webapp.actions.units import find_unit

    async def run(db: Database) -> str:
        unit = await find_unit(db, typed)
        await work(db, unit)
        return unit.name

    click.echo(done.format(with_database(settings, run)))
