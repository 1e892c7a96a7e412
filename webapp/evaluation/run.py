"""Takes each labelled case through a first turn, as the server would, without storing it."""

from contextlib import aclosing
from dataclasses import dataclass
from datetime import date, datetime

from tqdm import tqdm

from webapp.actions.catalogs import CatalogCache
from webapp.chat import prompt
from webapp.chat.consult import Consultant, Consultation, conclude
from webapp.evaluation.labels import Labelled, title_key
from webapp.language.text import tidy
from webapp.language.vocabulary import Vocabulary
from webapp.llm import Attempt
from webapp.notes.structure import SectionVersion
from webapp.routing import load_router
from webapp.search.catalog import Catalog
from webapp.settings import Settings, SetupError
from webapp.store.database import open_database
from webapp.store.migrations import schema_problem
from webapp.triage import edits
from webapp.triage.assessment import Assessment
from webapp.triage.case import Answer, Case
from webapp.triage.chart import Chart
from webapp.triage.intake.messages import read_message


@dataclass(frozen=True)
class CaseRun:
    label: Labelled
    answer: Answer
    assessment: Assessment
    titles: list[str]
    """Of the sources, best first."""
    outgoing: str
    """The case text that a provider gets, or would get."""
    attempts: list[Attempt]
    on_right_section: Assessment | None
    """The case once the labelled section is chosen, as the professional would."""


@dataclass(frozen=True)
class Run:
    results: list[CaseRun]
    has_model: bool
    not_loaded: set[str]
    """Labelled conditions that no note in the index has."""


async def run_all(settings: Settings, labelled: list[Labelled], *, use_library: bool = True) -> Run:
    today = datetime.now(settings.timezone).date()
    async with aclosing(load_router(settings)) as router, open_database(settings) as db:
        if problem := await schema_problem(db):
            raise SetupError(problem)
        vocabulary = Vocabulary.load(settings.vocabulary_file)
        catalog = await CatalogCache(db, vocabulary, use_library=use_library).current()
        by_title = {title_key(version.title): version for version in catalog.sections.values()}
        wanted = {label.condition for label in labelled if label.condition}
        not_loaded = {title for title in wanted if title_key(title) not in by_title}
        if not by_title or (wanted and wanted == not_loaded):
            raise SetupError(
                "the index has none of these cases' conditions: `ingest add` their notes"
            )
        consultant = Consultant(db, router)
        results = [
            await _run(
                label, by_title.get(title_key(label.condition or "")), catalog, consultant, today
            )
            for label in tqdm(labelled, unit="case", disable=None, leave=False)
        ]
    return Run(results, consultant.has_model, not_loaded)


async def _run(
    label: Labelled,
    right: SectionVersion | None,
    catalog: Catalog,
    consultant: Consultant,
    today: date,
) -> CaseRun:
    case, work = Case(opened_on=today), Consultation()
    ranking = read_message(case, tidy(label.text), catalog, today)
    outgoing = prompt.describe_case(Chart(case, catalog.reader), case.turns)
    if consultant.is_wanted(case):
        await consultant.consult(work, case, case.turns, catalog, ranking)
    answer = conclude(work, case, case.turns, catalog)
    for message in label.then:
        read_message(case, tidy(message), catalog, today)
    corrected = None
    if right and right.criteria:
        corrected = case.model_copy(deep=True)
        edits.apply(corrected, edits.Edit(section=right.id), catalog, today)
    return CaseRun(
        label,
        answer,
        Assessment(case, catalog.sections.get(case.section or ""), catalog),
        [version.title for version in catalog.live(answer.sources)],
        outgoing,
        work.attempts,
        Assessment(corrected, right, catalog) if corrected else None,
    )
