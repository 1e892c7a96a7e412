"""What the record of provider calls says about today's spending and about retired routes."""

from datetime import datetime

from webapp.store.database import Queries


async def cost_since(db: Queries, start: datetime) -> float:
    """US dollars. A call that we gave up on is still billed, so it counts as its route's mean."""
    [row] = await db.fetch(
        """SELECT coalesce(sum(cost), 0) AS cost FROM (
            SELECT avg(custo) * count(*) FILTER (
                WHERE custo IS NOT NULL OR resultado IN ('timeout', 'cancelled')) AS cost
            FROM encaminha.tentativas WHERE criado_em >= %s GROUP BY rota) AS by_route""",
        (start,),
    )
    return float(row["cost"])


async def retired(db: Queries) -> set[tuple[str, str]]:
    """(route, model) that their provider did not find in the last month, nor served since."""
    rows = await db.fetch(
        """SELECT rota, modelo_usado FROM encaminha.tentativas
        WHERE criado_em > now() - interval '30 days' GROUP BY 1, 2
        HAVING max(id) FILTER (WHERE resultado = 'retired')
            > coalesce(max(id) FILTER (WHERE resultado = 'ok' OR tokens_prompt > 0), 0)"""
    )
    return {(row["rota"], row["modelo_usado"]) for row in rows}
