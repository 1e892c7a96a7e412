"""Opening a case and changing it, safely when several requests or processes do so at once."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from uuid import UUID, uuid4

from webapp.actions.catalogs import CatalogCache
from webapp.notes.structure import SectionVersion
from webapp.search.catalog import Catalog
from webapp.store import cases
from webapp.store.cases import Listing, Stored, Usage, Writes
from webapp.store.database import Database
from webapp.triage import sections
from webapp.triage.assessment import Assessment
from webapp.triage.case import AGE, SEX, Case, ClauseRole, Purpose, Status, join_clauses
from webapp.triage.errors import NotFoundError

_SUMMARY = 160
_LONG_CASE = 10_000


@dataclass(frozen=True)
class Record:
    """A case at one revision."""

    id: UUID
    user_id: int
    catalog: Catalog
    assessment: Assessment
    waiting: list[int] = field(default_factory=list)
    referral: str | None = None
    usage: Usage = field(default_factory=Usage)
    just_reassessed: bool = False

    @property
    def case(self) -> Case:
        return self.assessment.case

    @property
    def version(self) -> SectionVersion | None:
        return self.assessment.version


Change = Callable[[Record], Writes | None]
"""Alters `record.case` and says what to store with it; None leaves everything as it is."""


class Records:
    def __init__(self, db: Database, catalogs: CatalogCache) -> None:
        self._db = db
        self._catalogs = catalogs

    async def open(self, user_id: int, case_id: UUID) -> Record:
        return await self.of(await cases.load(self._db, user_id, case_id), user_id, case_id)

    async def blank(self, generation: int, user_id: int, purpose: Purpose) -> Record:
        catalog = await self._catalogs.at(generation)
        return Record(uuid4(), user_id, catalog, Assessment(Case(purpose=purpose), None, catalog))

    async def of(self, stored: Stored, user_id: int, case_id: UUID) -> Record:
        """A pending case whose note has changed is reassessed before anyone sees it."""
        if not (case := stored.case):
            raise NotFoundError
        catalog = await self._catalogs.at(stored.generation)
        version = await self._catalogs.version(case.section) if case.section else None
        # Another process may have read its words, and reading a long case takes a while.
        is_long = sum(len(clause.text) for clause in case.clauses) > _LONG_CASE
        assess = partial(Assessment, case, version, catalog)
        record = Record(
            case_id,
            user_id,
            catalog,
            await asyncio.to_thread(assess) if is_long else assess(),
            stored.waiting,
            stored.referral,
            stored.usage,
        )
        if case.status is not Status.PENDING or not version or version.id in catalog.sections:
            return record
        sections.reassess(case, version, catalog)
        saved = await self.save(record, Writes()) or await self.open(user_id, case_id)
        return replace(saved, just_reassessed=True)

    async def change(self, record: Record, change: Change) -> Record:
        """Runs `change` again on the newer revision whenever another write got in first."""
        while (writes := change(record)) is not None:
            if saved := await self.save(record, writes):
                return saved
            record = await self.open(record.user_id, record.id)
        return record

    async def save(self, record: Record, writes: Writes) -> Record | None:
        case, before = record.case, record.assessment
        case.revision += 1
        is_same_section = before.version and before.version.id == case.section
        version = (
            before.version if is_same_section else record.catalog.sections.get(case.section or "")
        )
        assessment = Assessment(case, version, record.catalog)
        has_new_words = (
            not is_same_section or assessment.chart.told.keys() != before.chart.told.keys()
        )
        listing = _listing(
            assessment, with_words=has_new_words or bool(writes.turn and writes.turn.is_new)
        )
        if not await cases.save(self._db, record.user_id, record.id, case, listing, writes):
            return None
        waiting = set(record.waiting)
        if writes.turn:
            waiting = (
                waiting - {writes.turn.number}
                if writes.turn.answer
                else waiting | {writes.turn.number}
            )
        referral = writes.referral.texto if writes.referral else record.referral
        return replace(
            record,
            assessment=assessment,
            waiting=sorted(waiting),
            referral=referral if case.status is Status.CONFIRMED else None,
            usage=_with_attempts(record.usage, writes),
        )


def _listing(assessment: Assessment, *, with_words: bool) -> Listing:
    case, version = assessment.case, assessment.version
    told = [
        clause for clause in assessment.chart.clauses.values() if clause.role is ClauseRole.FACT
    ]
    patient = ", ".join(filter(None, (case.about_patient(SEX), case.about_patient(AGE))))
    summary = " · ".join(
        filter(None, (patient, join_clauses((told or case.clauses * (not patient))[:8])))
    )
    words = [version.title if version else "", *case.removed, *(c.text for c in case.clauses)]
    return Listing(
        secao_id=case.section,
        especialidade=version.header.specialty if version else None,
        condicao=version.condition if version else None,
        veredito=assessment.verdict.value,
        risco=assessment.risk.value if assessment.risk else None,
        resumo=summary if len(summary) <= _SUMMARY else f"{summary[: _SUMMARY - 1]}…",
        busca=cases.search_words(" ".join(words)) if with_words else None,
    )


def _with_attempts(usage: Usage, writes: Writes) -> Usage:
    calls = [attempt for attempt in writes.attempts if attempt["node"] == "chat.turn"]
    return Usage(
        usage.attempts + len(calls),
        usage.tokens_prompt + sum(call["tokens_prompt"] or 0 for call in calls),
        usage.tokens_completion + sum(call["tokens_completion"] or 0 for call in calls),
    )
