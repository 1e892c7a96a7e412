"""Keeping the list of health units. Each change is audited in its own transaction."""

from dataclasses import replace
from itertools import groupby

from webapp.actions.refusals import Refusal, RefusedError
from webapp.language.text import fold
from webapp.store import audit
from webapp.store.database import Database, Queries
from webapp.store.people import units
from webapp.store.people.units import Unit

MAX_NAME = 120
CNES_DIGITS = 7


async def list_units(db: Queries) -> list[Unit]:
    """By name, with "UBS 2" before "UBS 10"."""

    def order(unit: Unit) -> str:
        runs = groupby(fold(unit.name), str.isdecimal)
        return "".join("".join(run).zfill(10 if is_number else 0) for is_number, run in runs)

    return sorted(await units.every_unit(db), key=order)


async def offered_units(db: Queries, current: str = "") -> list[Unit]:
    """What someone whose unit is `current` may choose from."""
    return [unit for unit in await list_units(db) if not unit.disabled or unit.name == current]


async def find_unit(db: Queries, name_or_cnes: str) -> Unit:
    if unit := await units.by_name(db, name_or_cnes) or await units.by_cnes(db, name_or_cnes):
        return unit
    raise RefusedError(Refusal.NO_UNIT, name_or_cnes)


async def choose_unit(db: Queries, name_or_cnes: str, current: str = "") -> Unit | None:
    """Empty is no unit. A disabled one may be kept, but not joined."""
    if not name_or_cnes:
        return None
    unit = await find_unit(db, name_or_cnes)
    if unit.disabled and unit.name != current:
        raise RefusedError(Refusal.UNIT_DISABLED, unit.name)
    return unit


async def add_unit(db: Database, name: str, cnes: str, actor_id: int | None) -> Unit:
    async with db.transaction() as tx:
        return await add_unit_within(tx, name, cnes, actor_id)


async def add_unit_within(tx: Queries, name: str, cnes: str, actor_id: int | None) -> Unit:
    await units.lock(tx)
    unit = await units.insert(tx, *await _checked(tx, name, cnes))
    await audit.record(tx, actor_id, "unidade.criada", unit.name)
    return unit


async def edit_unit(db: Database, unit_id: int, name: str, cnes: str, actor_id: int | None) -> None:
    """Later referrals carry the new name; the dashboard counts earlier ones under it too."""
    async with db.transaction() as tx:
        old = await _locked(tx, unit_id)
        name, code = await _checked(tx, name, cnes, unit_id)
        before = {"nome_anterior": old.name} if name != old.name else {}
        if code != old.cnes:
            before["cnes_anterior"] = old.cnes or ""
        if before:
            await units.update(tx, replace(old, name=name, cnes=code))
            await audit.record(tx, actor_id, "unidade.alterada", name, **before)


async def set_unit_disabled(
    db: Database, unit_id: int, actor_id: int | None, *, disabled: bool
) -> None:
    async with db.transaction() as tx:
        unit = await _locked(tx, unit_id)
        if unit.disabled != disabled:
            await units.update(tx, replace(unit, disabled=disabled))
            action = "unidade.desativada" if disabled else "unidade.reativada"
            await audit.record(tx, actor_id, action, unit.name)


async def merge_units(db: Database, unit_id: int, into_id: int, actor_id: int | None) -> None:
    """For two names of one unit: the first one's people and referrals go to the second."""
    async with db.transaction() as tx:
        unit, into = await _locked(tx, unit_id), await _locked(tx, into_id)
        if unit.id == into.id:
            raise RefusedError(Refusal.SAME_UNIT, unit.name)
        if unit.cnes and into.cnes:
            raise RefusedError(Refusal.DIFFERENT_CNES, into.name)
        await units.merge(tx, unit.id, into.id)
        await units.update(tx, replace(into, cnes=into.cnes or unit.cnes))
        await audit.record(tx, actor_id, "unidade.juntada", into.name, nome_anterior=unit.name)


async def _locked(tx: Queries, unit_id: int) -> Unit:
    await units.lock(tx)
    if unit := await units.by_id(tx, unit_id):
        return unit
    raise RefusedError(Refusal.NO_UNIT)


async def _checked(
    tx: Queries, name: str, cnes: str, own_id: int | None = None
) -> tuple[str, str | None]:
    name, cnes = " ".join(name.split()), "".join(cnes.replace(".", " ").replace("-", " ").split())
    has_word = any(letter.isascii() and letter.isalnum() for letter in fold(name))
    if len(name) > MAX_NAME or not name.isprintable() or not has_word:
        raise RefusedError(Refusal.BAD_UNIT_NAME)
    if cnes and not (len(cnes) == CNES_DIGITS and cnes.isascii() and cnes.isdecimal()):
        raise RefusedError(Refusal.BAD_CNES)
    for other, refusal in [
        (await units.by_name(tx, name), Refusal.UNIT_NAME_TAKEN),
        (await units.by_cnes(tx, cnes), Refusal.CNES_TAKEN),
    ]:
        if other and other.id != own_id:
            raise RefusedError(refusal, other.name)
    return name, cnes or None
