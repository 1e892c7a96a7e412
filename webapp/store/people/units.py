"""The list of health units. A name is matched whatever its case, accents and punctuation."""

from dataclasses import dataclass

from webapp.store.database import Queries

_UNITS = """
    SELECT id, nome AS name, cnes, desativada_em IS NOT NULL AS disabled,
           (SELECT count(*) FROM encaminha.usuarios WHERE unidade_id = u.id) AS people
    FROM encaminha.unidades u
"""


@dataclass(frozen=True)
class Unit:
    id: int
    name: str
    cnes: str | None
    disabled: bool
    """No longer offered. Its people and referrals stay in it."""
    people: int


async def every_unit(db: Queries) -> list[Unit]:
    return [Unit(**row) for row in await db.fetch(_UNITS)]


async def by_id(db: Queries, unit_id: int) -> Unit | None:
    return await _find(db, "id = %s", unit_id)


async def by_name(db: Queries, name: str) -> Unit | None:
    return await _find(
        db, "encaminha.chave_de_unidade(nome) = encaminha.chave_de_unidade(%s)", name
    )


async def by_cnes(db: Queries, cnes: str) -> Unit | None:
    return await _find(db, "cnes = %s", cnes)


async def _find(db: Queries, condition: str, value: object) -> Unit | None:
    row = await db.fetch_one(f"{_UNITS} WHERE {condition}", (value,))
    return Unit(**row) if row else None


async def lock(tx: Queries) -> None:
    """Changes to the list go one at a time; reading it, and joining a unit, go on."""
    await tx.execute("LOCK encaminha.unidades IN SHARE ROW EXCLUSIVE MODE")


async def insert(tx: Queries, name: str, cnes: str | None) -> Unit:
    [row] = await tx.fetch(
        "INSERT INTO encaminha.unidades (nome, cnes) VALUES (%s, %s) RETURNING id", (name, cnes)
    )
    return Unit(row["id"], name, cnes, disabled=False, people=0)


async def update(tx: Queries, unit: Unit) -> None:
    await tx.execute(
        """
        UPDATE encaminha.unidades SET nome = %s, cnes = %s,
            desativada_em = CASE WHEN %s THEN coalesce(desativada_em, now()) END
        WHERE id = %s
        """,
        (unit.name, unit.cnes, unit.disabled, unit.id),
    )


async def merge(tx: Queries, unit_id: int, into_id: int) -> None:
    """Referrals keep the name that they were signed with; only where they count changes."""
    # First, so that nobody joins the unit between the moves and its removal.
    await tx.execute("SELECT FROM encaminha.unidades WHERE id = %s FOR UPDATE", (unit_id,))
    for table in ("usuarios", "encaminhamentos"):
        await tx.execute(
            f"UPDATE encaminha.{table} SET unidade_id = %s WHERE unidade_id = %s",  # noqa: S608
            (into_id, unit_id),
        )
    await tx.execute("DELETE FROM encaminha.unidades WHERE id = %s", (unit_id,))
