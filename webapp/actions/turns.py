"""Runs turns apart from the requests that asked for them, and sees each one to an answer."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from itertools import count
from uuid import UUID

from webapp.actions import review
from webapp.actions.case_changes import Baseline
from webapp.actions.records import Record, Records
from webapp.actions.routes import CostCeiling
from webapp.chat.consult import MODELS_FAILED, READING, STOPPED, Consultant, Consultation, conclude
from webapp.search.lexical import Ranking
from webapp.store import cases, disk, turns
from webapp.store.cases import Turn, Writes
from webapp.store.database import Database
from webapp.store.turns import TurnId
from webapp.triage.assessment import Assessment
from webapp.triage.case import Case
from webapp.triage.errors import NotFoundError

HEARTBEAT_SECONDS = 2
POLL_SECONDS = 0.25
# Nobody is still waiting for an older turn, so it is not worth a call.
RESUME_WITHIN_SECONDS = 300
SAVE_RETRY_SECONDS = 1
# A database that is merely away is given this many tries before the user hears of it.
QUIET_SAVE_TRIES = 5

UNSAVED = (
    "O servidor não consegue gravar agora; o disco pode estar cheio. Sua mensagem está guardada, "
    "e a resposta aparece assim que ele voltar. Avise o operador."
)
OVER_BUDGET = "O teto diário de gastos com IA foi atingido. Seguimos no modo guiado."

log = logging.getLogger(__name__)


class UnsavedAnswerError(Exception):
    """The message is stored, and its answer will be once the database takes it."""

    def __init__(self, case_id: UUID) -> None:
        super().__init__(f"the answer in case {case_id} is not stored yet")
        self.case_id = case_id


@dataclass(frozen=True)
class _Running:
    work: Consultation
    task: asyncio.Task[Record | None]


class Turns:
    def __init__(
        self, db: Database, records: Records, consultant: Consultant, ceiling: CostCeiling
    ) -> None:
        self._db = db
        self._records = records
        self._consultant = consultant
        self._ceiling = ceiling
        self._running: dict[TurnId, _Running] = {}
        self._unsaved: dict[TurnId, Exception] = {}
        self._is_closing = False

    @property
    def unsaved_because(self) -> Exception | None:
        """Why answers are being held in memory, if any are."""
        return next(iter(self._unsaved.values()), None)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On the way out, turns in flight are answered in guided mode."""
        heartbeat = asyncio.create_task(self._heartbeat())
        try:
            yield
        finally:
            self._is_closing = True
            heartbeat.cancel()
            left = list(self._running.values())
            for turn in left:
                turn.work.stop.set()
            await asyncio.gather(heartbeat, *(turn.task for turn in left), return_exceptions=True)

    def start(self, record: Record, number: int, ranking: Ranking | None = None) -> None:
        # Its own copy: the request that started the turn is still showing the original.
        case = Case.model_validate_json(record.case.model_dump_json(exclude_defaults=True))
        case.opened_on = record.case.opened_on
        record = replace(record, assessment=Assessment(case, record.version, record.catalog))
        work = Consultation()
        task = asyncio.create_task(self._run(record, number, ranking, work))
        self._running[record.id, number] = _Running(work, task)
        task.add_done_callback(lambda _: self._running.pop((record.id, number)))

    async def answered(self, user_id: int, case_id: UUID, number: int) -> Record:
        """The case once the turn has its answer, whichever process runs it."""
        turn = self._running.get((case_id, number))
        async for obstacle in self._wait(case_id, number):
            if obstacle:
                raise UnsavedAnswerError(case_id) from obstacle
        if turn and turn.task.done() and (record := turn.task.result()):
            return record
        return await self._records.open(user_id, case_id)

    async def stages(self, case_id: UUID, number: int) -> AsyncIterator[str]:
        """The turn's stage, a few times a second, until it is answered."""
        async for obstacle in self._wait(case_id, number):
            turn = self._running.get((case_id, number))
            yield UNSAVED if obstacle else turn.work.stage if turn else READING

    async def _wait(self, case_id: UUID, number: int) -> AsyncIterator[Exception | None]:
        """Until the turn is answered, whatever keeps its answer from being stored."""
        while (turn := self._running.get((case_id, number))) and not turn.work.stop.is_set():
            yield self._unsaved.get((case_id, number))
            await asyncio.wait([turn.task], timeout=POLL_SECONDS)
            if turn.task.done() and not turn.task.exception() and turn.task.result():
                return
        for poll in count(1):
            try:
                if not await turns.is_waiting(self._db, case_id, number):
                    return
                if poll * POLL_SECONDS % HEARTBEAT_SECONDS == 0:
                    await self._db.check_room()  # the process that has the answer cannot tell us
                yield None
            except disk.NO_ROOM as error:
                yield error
            await asyncio.sleep(POLL_SECONDS)

    async def stop(self, record: Record) -> Record:
        """For the rest of the case. A turn in another process learns of it at its heartbeat."""

        def decline(record: Record) -> Writes:
            record.case.without_model = True
            return Writes()

        record = await self._records.change(record, decline)
        for number in record.waiting:
            record = await self._finish(record, number, Consultation(notice=STOPPED))
            if turn := self._running.get((record.id, number)):
                turn.work.stop.set()
        return record

    async def _run(
        self, record: Record, number: int, ranking: Ranking | None, work: Consultation
    ) -> Record | None:
        try:
            if await self._ceiling.is_reached(self._db):
                work.notice = OVER_BUDGET
            else:
                await self._consultant.consult(work, record.case, number, record.catalog, ranking)
        except Exception:
            log.exception("the turn goes on in guided mode")
            work.reply, work.notice = None, MODELS_FAILED
        try:
            return await self._store(record, number, work)
        except Exception:
            # Left unanswered, the turn would be taken up, and paid for, again and again.
            log.exception("the reply could not be applied; the turn goes on in guided mode")
            work.reply, work.notice = None, MODELS_FAILED
            return await self._store(record, number, work, is_stale=True)
        finally:
            self._unsaved.pop((record.id, number), None)

    async def _store(
        self, record: Record, number: int, work: Consultation, *, is_stale: bool = False
    ) -> Record | None:
        """Holds the answer for as long as the database refuses it, so no model is asked twice."""
        for tries in count(1):
            try:
                return await self._finish_or_record(record, number, work, is_stale=is_stale)
            except disk.UNAVAILABLE as error:
                if tries == 1:
                    log.error("an answer waits in memory: %s", disk.problem(error))
                if isinstance(error, disk.NO_ROOM) or tries >= QUIET_SAVE_TRIES:
                    self._unsaved[record.id, number] = error
            if self._is_closing:
                break
            is_stale = True
            await asyncio.sleep(SAVE_RETRY_SECONDS)
        return None  # its lease runs out, and the next process takes the turn up

    async def _finish_or_record(
        self, record: Record, number: int, work: Consultation, *, is_stale: bool
    ) -> Record | None:
        """A try that failed has altered `record`, which is then stale. None if it was deleted."""
        try:
            if is_stale:
                record = await self._records.open(record.user_id, record.id)
            return await self._finish(record, number, work)
        except NotFoundError:
            await self._record_calls(record.id, number, work)
            return None

    async def _finish(self, record: Record, number: int, work: Consultation) -> Record:
        is_late = False

        def answer(record: Record) -> Writes | None:
            nonlocal is_late
            is_late = number not in record.waiting
            return None if is_late else _answer(record, number, work)

        record = await self._records.change(record, answer)
        if is_late and work.attempts:
            await self._record_calls(record.id, number, work)
        return record

    async def _record_calls(self, case_id: UUID, number: int, work: Consultation) -> None:
        attempts = [vars(attempt) for attempt in work.attempts]
        await cases.save_late_attempts(self._db, case_id, number, attempts, work.sent)

    async def _heartbeat(self) -> None:
        was_cut_off = False
        while True:
            try:
                await self._renew_leases()
                if was_cut_off:
                    # After an outage every lease has run out. Their holders get to renew first.
                    await asyncio.sleep(2 * HEARTBEAT_SECONDS)
                await self._take_up_abandoned()
                was_cut_off = False
            except Exception as error:
                was_cut_off = True
                log.warning("leases were not renewed: %s", type(error).__name__)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _renew_leases(self) -> None:
        if mine := dict(self._running):
            for answered in mine.keys() - await turns.renew(self._db, mine):
                mine[answered].work.stop.set()

    async def _take_up_abandoned(self) -> None:
        for turn in await turns.claim_abandoned(self._db):
            # On a full disk its holder may be alive, with an answer that it cannot store.
            await self._db.check_room()
            with suppress(NotFoundError):
                record = await self._records.open(turn.user_id, turn.case_id)
                if (turn.case_id, turn.number) in self._running:
                    continue
                if turn.seconds < RESUME_WITHIN_SECONDS:
                    self.start(record, turn.number)
                else:
                    await self._finish(record, turn.number, Consultation(notice=MODELS_FAILED))


def _answer(record: Record, number: int, work: Consultation) -> Writes:
    case, catalog = record.case, record.catalog
    before, shown = Baseline.of(case), review.substance(record.assessment)
    answer = conclude(work, case, number, catalog)
    after = Assessment(case, catalog.sections.get(case.section or ""), catalog)
    if review.substance(after) == shown and not answer.doubt:
        case.unchanged_since = case.revision
    turn = Turn(number, is_new=False, answer=answer, sent=work.sent)
    attempts = [vars(attempt) for attempt in work.attempts]
    return Writes(turn, attempts, audit=before.after_message(record.case))
