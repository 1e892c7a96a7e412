"""The part of a turn that leaves the machine: one embedding, then one call to the model."""

import asyncio
import logging
from dataclasses import dataclass, field
from itertools import chain, islice

from psycopg import OperationalError

from webapp.chat import prompt as prompts
from webapp.chat import reply as replies
from webapp.chat import snapshot
from webapp.chat.reply import Reply
from webapp.llm import Attempt, ChatNode, EmbeddingError, Router
from webapp.notes.structure import SectionVersion
from webapp.search.catalog import Catalog
from webapp.search.fusion import fuse
from webapp.search.lexical import Ranking
from webapp.search.passages import Passage
from webapp.store.database import Database
from webapp.store.notes import index
from webapp.triage import alerts, answers
from webapp.triage.case import Answer, Case, ClauseRole, MessageKind, Status, join_clauses
from webapp.triage.chart import Chart
from webapp.triage.sections import SOURCES, set_sources

SEARCHING = "Buscando nas notas…"
READING = "Conferindo os critérios com a IA…"
MODELS_FAILED = "A IA não respondeu. Seguimos no modo guiado, sem perder nada do que você escreveu."
TOO_LONG = "O caso é longo demais para o modelo de IA em uso. Seguimos no modo guiado."
STOPPED = "Seguimos sem IA, no modo guiado."
CONCLUDED = "O caso foi concluído antes desta resposta, e ela não o alterou."

log = logging.getLogger(__name__)


@dataclass
class Consultation:
    """Filled in as it goes, so that whatever ends it, its calls are on record."""

    stage: str = SEARCHING
    stop: asyncio.Event = field(default_factory=asyncio.Event)
    attempts: list[Attempt] = field(default_factory=list)
    sent: str | None = None
    ranked: list[SectionVersion] = field(default_factory=list)
    reply: Reply | None = None
    urgent: list[str] = field(default_factory=list)
    notice: str | None = None


class Consultant:
    def __init__(self, db: Database, router: Router) -> None:
        self._db = db
        self._model = router.chat("chat.turn")
        self._embedder = router.embedder("embed.query")

    @property
    def has_model(self) -> bool:
        return self._model is not None

    def is_wanted(self, case: Case) -> bool:
        """For the case's latest message."""
        kind = case.kinds[case.turns]
        if case.without_model:
            return False
        if kind is MessageKind.QUESTION:
            return self.has_model
        return kind is MessageKind.CASE and bool(self._model or self._embedder)

    async def consult(
        self, work: Consultation, case: Case, number: int, catalog: Catalog, ranking: Ranking | None
    ) -> None:
        is_question = case.kinds[number] is MessageKind.QUESTION
        chart = Chart(case, catalog.reader)
        clauses = case.typed_in(number) if is_question else list(chart.clauses.values())
        query = join_clauses(clauses)
        ranking = ranking or catalog.search.rank([chart.typed[clause.id] for clause in clauses])
        work.ranked = [hit.version for hit in ranking.hits]

        async def retrieve() -> None:
            work.ranked = fuse(ranking, await self._nearest(work, query), catalog.sections)

        if self._model and _is_settled(case, is_question=is_question):
            # Only the chosen section goes to the model, so it need not wait for the search.
            async with asyncio.TaskGroup() as together:
                together.create_task(retrieve())
                await self._read(self._model, work, chart, number, catalog)
            return
        await retrieve()
        if self._model:
            await self._read(self._model, work, chart, number, catalog)

    async def _read(
        self, model: ChatNode, work: Consultation, chart: Chart, number: int, catalog: Catalog
    ) -> None:
        work.stage, case = READING, chart.case
        message, is_question = _message(case, number), case.kinds[number] is MessageKind.QUESTION
        asked = message if is_question else answers.question_in(chart, number)
        passage = (
            catalog.search.answer(asked, catalog.sections.get(case.section or ""))
            if asked
            else None
        )
        candidates, others = _shortlist(
            case, work.ranked, passage, catalog, is_question=is_question
        )
        await self._ask(model, work, chart, number, message, candidates, others, passage)
        if (first := work.reply) and first.version and first.reading is None:
            await self._ask(model, work, chart, number, message, [first.version], [], passage)

    async def _nearest(self, work: Consultation, query: str) -> list[str]:
        """Nothing when embeddings fail: the attempt is recorded and lexical search serves."""
        if not self._embedder or not query:
            return []
        work.sent = work.sent or query
        try:
            embedded = await self._embedder.embed_query(query)
            work.attempts.append(embedded.attempt)
            return await index.nearest_sections(
                self._db, embedded.vectors[0], self._embedder.identity, SOURCES
            )
        except EmbeddingError as error:
            work.attempts.append(error.attempt)
        except index.ForeignVectorsError as error:
            log.error("%s", error)
        except OperationalError:
            log.warning("the database is away; the turn goes on with lexical search")
        return []

    async def _ask(
        self,
        model: ChatNode,
        work: Consultation,
        chart: Chart,
        number: int,
        message: str,
        candidates: list[SectionVersion],
        others: list[SectionVersion],
        passage: Passage | None,
    ) -> None:
        case_text = (
            f"{prompts.describe_facts(chart, number)}\n{prompts.describe_case(chart, number)}"
        )
        budget = model.prompt_budget(replies.SCHEMA)
        prompt = prompts.build(case_text, candidates, others, passage, budget)
        if not prompt:
            work.reply, work.notice = None, TOO_LONG
            return
        work.sent = case_text
        clause_ids = {clause.id for clause in chart.case.clauses}
        completion = await model.complete(
            prompt.messages,
            lambda raw: replies.parse(raw, prompt, clause_ids, message, chart.reader),
            schema=replies.SCHEMA,
            stop=work.stop,
        )
        work.attempts += completion.attempts
        work.reply = completion.value
        if completion.value:
            work.urgent += completion.value.urgent
        else:
            work.notice = STOPPED if work.stop.is_set() else MODELS_FAILED


def conclude(work: Consultation, case: Case, number: int, catalog: Catalog) -> Answer:
    """Applies whatever the consultation brought, and answers the turn again.

    To a case that was concluded meanwhile, it can only add an alert.
    """
    doubt = work.urgent and alerts.raise_from_model(Chart(case, catalog.reader), work.urgent)
    if case.status is Status.PENDING:
        if work.reply:
            snapshot.apply(case, number, work.reply, catalog)
        if work.ranked and case.kinds[number] is MessageKind.CASE:
            set_sources(case, [version for version in work.ranked if version.criteria])
        reply = work.reply
        said = Answer(text=reply.answer, citations=reply.citations) if reply else None
        answer = answers.after_message(case, number, catalog, said)
    else:
        answer = case.first_answers.get(number) or Answer(text=CONCLUDED)
    case.first_answers.pop(number, None)
    answer.notice, answer.doubt = work.notice, doubt or None
    case.last_answer = answer
    return answer


def _message(case: Case, number: int) -> str:
    return " ".join(c.text for c in case.typed_in(number) if c.role is not ClauseRole.INSTRUCTION)


def _is_settled(case: Case, *, is_question: bool) -> bool:
    return case.chosen_by in ("model", "hand") and not is_question


def _shortlist(
    case: Case,
    ranked: list[SectionVersion],
    passage: Passage | None,
    catalog: Catalog,
    *,
    is_question: bool,
) -> tuple[list[SectionVersion], list[SectionVersion]]:
    """The sections that go in full, and those that go by title."""
    # Sections that search missed follow, so that a small index is offered whole.
    rest = chain(ranked, catalog.sections.values())
    pool = [version for version in islice(rest, 60) if version.criteria or is_question]
    leading = [*catalog.live([case.section or ""]), *([passage.version] if passage else [])]
    is_settled = _is_settled(case, is_question=is_question)
    in_full = {version.id: version for version in (leading if is_settled else leading + pool)}
    offers_titles = not is_question and case.chosen_by != "hand"
    return list(in_full.values())[:SOURCES], pool if offers_titles else []
