"""The routes as they have been working: what they cost today, and which are retired."""

import math
from datetime import datetime, time

from webapp.llm import Router, Target
from webapp.settings import Settings, SetupError
from webapp.store import attempts
from webapp.store.database import Queries

COST_CEILING = "ENCAMINHA_DAILY_COST_USD"


class CostCeiling:
    """Counted in the database, so that it holds across workers and restarts."""

    def __init__(self, settings: Settings) -> None:
        self.dollars = _dollars(settings.env.get(COST_CEILING))
        self._timezone = settings.timezone

    async def spent_today(self, db: Queries) -> float:
        today = datetime.now(self._timezone).date()
        return await attempts.cost_since(db, datetime.combine(today, time(), self._timezone))

    async def is_reached(self, db: Queries) -> bool:
        return self.dollars is not None and await self.spent_today(db) >= self.dollars

    def blind_spot(self, router: Router) -> str | None:
        unpriced = [
            target.id
            for target in _in_use(router)
            if not (target.profile.reports_cost or target.route.deployment.price)
        ]
        if self.dollars is None or not unpriced:
            return None
        return (
            f"{COST_CEILING} cannot count {', '.join(unpriced)}, whose provider may report no "
            "cost: give each a deployment.price in routes.yaml ({input: 0} if it is free)"
        )


async def retired_routes(db: Queries, router: Router) -> list[Target]:
    """Those still in the manifest whose provider has answered that the model does not exist."""
    retired = await attempts.retired(db)
    return [target for target in _in_use(router) if (target.id, target.model) in retired]


def _in_use(router: Router) -> list[Target]:
    return [*{each.id: each for targets in router.bound().values() for each in targets}.values()]


def _dollars(text: str | None) -> float | None:
    if not text:
        return None
    try:
        dollars = float(text)
    except ValueError:
        dollars = math.nan
    if not 0 <= dollars < math.inf:
        raise SetupError(f"{COST_CEILING} must be US dollars, such as 2.50, not {text!r}")
    return dollars
