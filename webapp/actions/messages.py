"""Sending a message, which starts a case or adds to one."""

import asyncio
import hashlib
from uuid import UUID

from webapp.actions.case_changes import Baseline
from webapp.actions.cases import open_case, require_pending, require_room
from webapp.actions.records import Record
from webapp.actions.services import Services
from webapp.language.text import tidy
from webapp.search.catalog import Catalog
from webapp.search.lexical import Ranking
from webapp.store import cases
from webapp.store.cases import Turn, Writes
from webapp.store.people.accounts import User
from webapp.triage import answers
from webapp.triage.case import Answer, Case, Purpose
from webapp.triage.edits import MAX_MESSAGE
from webapp.triage.errors import (
    InvalidError,
    NoNotesError,
    TooFastError,
    TooLongError,
)
from webapp.triage.intake.messages import read_message

_LONG_MESSAGE = 2_000
_INTAKE_SECONDS = 0.025
"""The longest that one message holds up the next, as it might on a distant or stalled database."""


async def send_message(
    services: Services,
    user: User,
    case_id: UUID | None,
    typed: str,
    *,
    key: str | None = None,
    purpose: Purpose = Purpose.REFERRAL,
) -> tuple[Record, int]:
    """Stores a message, with what rules make of it, and returns without awaiting a model."""
    text = _admit(typed)
    # Another text under the same key is another message, and must not be lost.
    key = (key and hashlib.sha256(f"{case_id} {key!r} {text}".encode()).hexdigest()[:32]) or None
    # One at a time, so that a rush of messages queues here and clicks go past it.
    async with services.intake:
        storing = asyncio.create_task(_store(services, user, case_id, text, key, purpose))
        await asyncio.wait([storing], timeout=_INTAKE_SECONDS)
    return await storing


async def _store(
    services: Services,
    user: User,
    case_id: UUID | None,
    text: str,
    key: str | None,
    purpose: Purpose,
) -> tuple[Record, int]:
    while True:
        stored = await cases.load(services.db, user.id, case_id, for_turn=True, key=key)
        if stored.repeats:
            return await open_case(services, user, stored.repeats[0]), stored.repeats[1]
        if stored.turns_this_minute >= services.turns_per_minute:
            raise TooFastError(
                f"Você chegou ao limite de {services.turns_per_minute} mensagens por minuto. "
                "Aguarde um pouco e envie de novo."
            )
        if case_id:
            record = await services.records.of(stored, user.id, case_id)
        else:
            record = await services.records.blank(stored.generation, user.id, purpose)
        if saved := await _take(services, record, text, key):
            return saved, saved.case.turns


async def _take(services: Services, record: Record, text: str, key: str | None) -> Record | None:
    case, catalog = record.case, record.catalog
    if not catalog.sections:
        raise NoNotesError
    require_pending(record)
    require_room(record, text)
    before = Baseline.of(case)
    if len(text) > _LONG_MESSAGE:
        answer, ranking = await asyncio.to_thread(_read, services, case, text, catalog)
    else:
        answer, ranking = _read(services, case, text, catalog)
    turn = Turn(case.turns, is_new=True, answer=answer, text=text, key=key)
    saved = await services.records.save(record, Writes(turn, audit=before.after_message(case)))
    if saved and not answer:
        services.turns.start(saved, turn.number, ranking)
    return saved


def _read(
    services: Services, case: Case, text: str, catalog: Catalog
) -> tuple[Answer | None, Ranking | None]:
    """With no final answer if the turn goes on to a provider. The case then holds the first."""
    ranking = read_message(case, text, catalog, services.today())
    case.last_answer = answers.after_message(case, case.turns, catalog)
    if services.consultant.is_wanted(case):
        case.first_answers[case.turns] = case.last_answer
        return None, ranking
    return case.last_answer, ranking


def _admit(typed: str) -> str:
    text = tidy(typed)
    if not text:
        raise InvalidError("A mensagem está vazia. Descreva o paciente ou faça uma pergunta.")
    if len(text) > MAX_MESSAGE:
        raise TooLongError(
            f"A mensagem tem {len(text):,} caracteres e o limite é {MAX_MESSAGE:,}. ".replace(
                ",", "."
            )
            + "Divida-a em duas."
        )
    return text
