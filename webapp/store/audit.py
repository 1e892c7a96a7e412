"""Who did what, and when. An event names its target and never holds case text."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from psycopg.types.json import Jsonb

from webapp.store.database import Queries


@dataclass(frozen=True)
class Event:
    id: int
    when: datetime
    actor: str | None
    """An e-mail address, or None for the command line."""
    actor_name: str | None
    action: str
    target: str
    detail: dict[str, Any]


@dataclass(frozen=True)
class Filter:
    """Empty matches everything. `end` is not included."""

    actors: list[int] | None = None
    action: str = ""
    targets: list[str] | None = None
    start: datetime | None = None
    end: datetime | None = None


async def record(
    db: Queries, actor_id: int | None, action: str, target: str = "", **detail: Any
) -> None:
    """Call it in the transaction that makes the change. No actor means the command line."""
    await db.execute(
        "INSERT INTO encaminha.auditoria (usuario_id, acao, alvo, detalhe) VALUES (%s, %s, %s, %s)",
        (actor_id, action, target, Jsonb(detail)),
    )


async def events(
    db: Queries, wanted: Filter, *, limit: int, before: int | None = None
) -> list[Event]:
    """Newest first. `before` is the id of the last event of the previous page."""
    # Only the conditions in use, so that each combination is planned with its own index.
    conditions = {
        "a.id < %s": before,
        **_one_of("a.usuario_id", wanted.actors),
        "a.acao = %s": wanted.action or None,
        **_one_of("a.alvo", wanted.targets),
        "a.quando >= %s": wanted.start,
        "a.quando < %s": wanted.end,
    }
    used = {condition: value for condition, value in conditions.items() if value is not None}
    rows = await db.fetch(
        f"""
        SELECT a.id, a.quando AS "when", u.email AS actor, u.nome AS actor_name, a.acao AS action,
               a.alvo AS target, a.detalhe AS detail
        FROM encaminha.auditoria a LEFT JOIN encaminha.usuarios u ON u.id = a.usuario_id
        WHERE {" AND ".join(used) or "true"} ORDER BY a.id DESC LIMIT %s
        """,  # noqa: S608
        [*used.values(), limit],
    )
    return [Event(**row) for row in rows]


def _one_of(column: str, values: list[Any] | None) -> dict[str, Any]:
    """Only an equality is read from its index already in order."""
    if values and len(values) == 1:
        return {f"{column} = %s": values[0]}
    return {f"{column} = ANY (%s)": values}
