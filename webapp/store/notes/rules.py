"""The rules that are stored beside section versions. Write them within `index.changing`."""

from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter

from webapp.notes.stored_rules import NodeDraft, StoredRules
from webapp.store.database import Queries, Transaction

_DRAFTS = TypeAdapter(dict[str, NodeDraft])


async def load(db: Queries, ids: Sequence[str] | None = None) -> dict[str, StoredRules]:
    """By section id. With no `ids`, also of versions that are no longer in force."""
    rows = await db.fetch(
        """SELECT secao_id, operador AS operator, modelo AS node, tabela_avulsa AS outside_table
        FROM encaminha.regras WHERE %(ids)s::text[] IS NULL OR secao_id = ANY (%(ids)s)""",
        {"ids": ids and list(ids)},
    )
    return {row["secao_id"]: StoredRules.model_validate(row) for row in rows}


async def replace(tx: Transaction, rules: Mapping[str, StoredRules]) -> None:
    await tx.execute("DELETE FROM encaminha.regras WHERE secao_id = ANY (%s)", (list(rules),))
    kept = {id_: one for id_, one in rules.items() if one != StoredRules()}
    await tx.execute(
        """INSERT INTO encaminha.regras SELECT id, operator::json, node::json, outside
        FROM unnest(%s::text[], %s::text[], %s::text[], %s::text[])
            AS new (id, operator, node, outside)""",
        (
            list(kept),
            [one.operator.model_dump_json(exclude_defaults=True) for one in kept.values()],
            [_DRAFTS.dump_json(one.node).decode() for one in kept.values()],
            [one.outside_table for one in kept.values()],
        ),
    )


async def add_draft(tx: Transaction, id_: str, criterion: str, draft: NodeDraft) -> None:
    stored = (await load(tx, [id_])).get(id_, StoredRules())
    await replace(tx, {id_: stored.model_copy(update={"node": stored.node | {criterion: draft}})})
