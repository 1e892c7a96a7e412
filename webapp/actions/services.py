"""What the actions on cases work with, made once a process."""

import asyncio
from datetime import date, datetime

from webapp.actions.catalogs import CatalogCache
from webapp.actions.records import Records
from webapp.actions.routes import CostCeiling
from webapp.actions.turns import Turns
from webapp.chat.consult import Consultant
from webapp.language.vocabulary import Vocabulary
from webapp.llm import Router
from webapp.search.catalog import Catalog
from webapp.settings import Settings
from webapp.store.database import Database
from webapp.store.people.accounts import User
from webapp.tokens import count_tokens
from webapp.triage.case import Case
from webapp.triage.intake.messages import read_message
from webapp.triage.writing.referral import Signer

TURNS_PER_MINUTE = 30
_WARM_UP = "Dona Maria, 60 anos, hipertensa, nega dor torácica. PA 160x100, usa losartana 50 mg."


class Services:
    def __init__(self, db: Database, router: Router, settings: Settings) -> None:
        self.db = db
        self.turns_per_minute = settings.positive_int(
            "ENCAMINHA_TURNS_PER_MINUTE", TURNS_PER_MINUTE
        )
        self.timezone = settings.timezone
        self.catalogs = CatalogCache(db, Vocabulary.load(settings.vocabulary_file))
        self.consultant = Consultant(db, router)
        self.intake = asyncio.Lock()
        self.records = Records(db, self.catalogs)
        self.cost_ceiling = CostCeiling(settings)
        self.turns = Turns(db, self.records, self.consultant, self.cost_ceiling)

    def warm_up(self, catalog: Catalog) -> None:
        """Loads the rules and word lists that the first message would otherwise wait for."""
        read_message(Case(), _WARM_UP, catalog, self.today())
        if self.consultant.has_model:
            count_tokens(_WARM_UP)

    def today(self) -> date:
        return datetime.now(self.timezone).date()

    def signer(self, user: User) -> Signer:
        return Signer(user.name or user.email, user.council, user.unit, self.today())
