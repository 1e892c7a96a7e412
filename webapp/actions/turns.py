"""Runs turns apart from the requests that asked for them, and sees each one to an answer."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from uuid import UUID

from psycopg import OperationalError

from webapp.actions.case_changes import Baseline
from webapp.actions.records import Record, Records
from webapp.chat.consult import MODELS_FAILED, READING, STOPPED, Consultant, Consultation, conclude
from webapp.search.lexical import Ranking
from webapp.store import cases, turns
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
SAVE_TRIES = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Running:
    work: Consultation
    task: asyncio.Task[Record | None]


class Turns:
    def __init__(self, db: Database, records: Records, consultant: Consultant) -> None:
        self._db = db
        self._records = records
        self._consultant = consultant
        self._running: dict[TurnId, _Running] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On the way out, turns in flight are answered in guided mode."""
        heartbeat = asyncio.create_task(self._heartbeat())
        try:
            yield
        finally:
            heartbeat.cancel()
            left = list(self._running.values())
            for turn in left:
                turn.work.stop.set()
            await asyncio.gather(heartbeat, *(turn.task for turn in left), return_exceptions=True)

    def start(self, record: Record, number: int, ranking: Ranking | None = None) -> None:
        # Its own copy: the request that started the turn is still showing the original.
        case = Case.model_validate_json(record.case.model_dump_json(exclude_defaults=True))
        record = replace(record, assessment=Assessment(case, record.version))
        work = Consultation()
        task = asyncio.create_task(self._run(record, number, ranking, work))
        self._running[record.id, number] = _Running(work, task)
        task.add_done_callback(lambda _: self._running.pop((record.id, number)))

    async def answered(self, user_id: int, case_id: UUID, number: int) -> Record:
        """The case once the turn has its answer, whichever process runs it."""
        if (turn := self._running.get((case_id, number))) and (
            record := await asyncio.shield(turn.task)
        ):
            return record
        async for _ in self.stages(case_id, number):
            pass
        return await self._records.open(user_id, case_id)

    async def stages(self, case_id: UUID, number: int) -> AsyncIterator[str]:
        """The turn's stage, a few times a second, until it is answered."""
        while (turn := self._running.get((case_id, number))) and not turn.work.stop.is_set():
            yield turn.work.stage
            await asyncio.wait([turn.task], timeout=POLL_SECONDS)
        while await turns.is_waiting(self._db, case_id, number):
            yield READING
            await asyncio.sleep(POLL_SECONDS)

    async def stop(self, record: Record) -> Record:
        """Answers at once. A turn in another process learns of it at its next heartbeat."""
        for number in record.waiting:
            record = await self._finish(record, number, Consultation(notice=STOPPED))
            if turn := self._running.get((record.id, number)):
                turn.work.stop.set()
        return record

    async def _run(
        self, record: Record, number: int, ranking: Ranking | None, work: Consultation
    ) -> Record | None:
        try:
            await self._consultant.consult(work, record.case, number, record.catalog, ranking)
        except Exception:
            log.exception("the turn goes on in guided mode")
            work.reply, work.notice = None, MODELS_FAILED
        for tries in range(SAVE_TRIES):
            try:
                if tries:
                    await asyncio.sleep(1)
                    record = await self._records.open(record.user_id, record.id)
                return await self._finish(record, number, work)
            except NotFoundError:
                await self._record_calls(record.id, number, work)
                return None
            except OperationalError:
                log.warning("the database is away; the answer waits")
        return None  # its lease runs out, and the turn is taken up again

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
        while True:
            try:
                await self._tend_leases()
            except Exception as error:
                log.warning("leases were not renewed: %s", type(error).__name__)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _tend_leases(self) -> None:
        if mine := dict(self._running):
            for answered in mine.keys() - await turns.renew(self._db, mine):
                mine[answered].work.stop.set()
        for turn in await turns.claim_abandoned(self._db):
            with suppress(NotFoundError):
                record = await self._records.open(turn.user_id, turn.case_id)
                if (turn.case_id, turn.number) in self._running:
                    continue
                if turn.seconds < RESUME_WITHIN_SECONDS:
                    self.start(record, turn.number)
                else:
                    await self._finish(record, turn.number, Consultation(notice=MODELS_FAILED))


def _answer(record: Record, number: int, work: Consultation) -> Writes:
    before = Baseline.of(record.case)
    answer = conclude(work, record.case, number, record.catalog)
    turn = Turn(number, is_new=False, answer=answer, sent=work.sent)
    attempts = [vars(attempt) for attempt in work.attempts]
    return Writes(turn, attempts, audit=before.after_message(record.case))
