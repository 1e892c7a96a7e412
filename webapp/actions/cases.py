"""Opening, changing, confirming and closing a case."""

from uuid import UUID

from webapp.actions import review
from webapp.actions.case_changes import Baseline
from webapp.actions.records import Record
from webapp.actions.services import Services
from webapp.store import cases
from webapp.store.cases import Turn, Writes
from webapp.store.people.accounts import User
from webapp.triage import answers, edits
from webapp.triage.assessment import Assessment
from webapp.triage.case import MessageKind, Purpose, Status
from webapp.triage.edits import Edit
from webapp.triage.errors import (
    ConflictError,
    TooLongError,
)

MAX_TURNS = 200
MAX_CASE = 200_000
_SINCE_SEEN = 2
"""Revisions between the one seen and its confirmed case: the confirmation, and a model's reply."""
_STALE = "O caso mudou desde que você o viu. Confira-o e confirme de novo."


async def open_case(services: Services, user: User, case_id: UUID) -> Record:
    return await services.records.open(user.id, case_id)


async def start_from_section(services: Services, user: User, section_id: str) -> Record:
    record = await services.records.blank(
        await cases.generation(services.db), user.id, Purpose.REFERRAL
    )
    return await services.records.change(
        record, lambda r: _apply(services, r, Edit(section=section_id))
    )


async def edit_case(
    services: Services, user: User, case_id: UUID, edit: Edit, *, seen_section: str | None = None
) -> Record:
    """Item ids mean nothing outside their section, so pages say which one they showed."""

    def change(record: Record) -> Writes:
        is_by_id = edit.criteria or edit.fields or edit.answers
        has_moved = record.just_reassessed or seen_section not in (
            None,
            record.case.section or "",
        )
        if is_by_id and has_moved and "section" not in edit.model_fields_set:
            raise ConflictError("A condição deste caso mudou. Confira o caso e repita a alteração.")
        return _apply(services, record, edit)

    return await services.records.change(await open_case(services, user, case_id), change)


def _apply(
    services: Services, record: Record, edit: Edit, before: Baseline | None = None
) -> Writes:
    case, catalog, section_before = record.case, record.catalog, record.case.section
    before = before or Baseline.of(case)
    require_pending(record)
    require_room(record, "".join(filter(None, edit.fields.values())))
    told = {number for number, kind in case.kinds.items() if kind is MessageKind.CASE}
    notes = edits.apply(case, edit, catalog, services.today())
    writes = Writes(audit=before.after_edit(case))
    if edit.conflicts:
        writes.audit |= before.after_message(case)
    if edit.include and edit.include not in told:
        writes.audit["caso.mensagem_incluida"] = {"mensagem": edit.include}
    has_news = case.section != section_before or edit.include or edit.urgent is False
    if (notes or (has_news and case.section)) and not record.waiting:
        answer = answers.on_case(
            Assessment(case, catalog.sections.get(case.section or ""), catalog), catalog
        )
        answer.text = " ".join((*notes, answer.text))
        answer.mode = case.last_answer.mode if case.last_answer else "guided"
        case.turns, case.last_answer = case.turns + 1, answer
        writes.turn = Turn(case.turns, is_new=True, answer=answer)
    return writes


async def review_case(
    services: Services,
    user: User,
    case_id: UUID,
    revision: int | None,
    *,
    edit: Edit | None = None,
    text: str | None = None,
    confirm: bool,
) -> Record:
    """Applies the review's changes and may confirm. Confirming twice makes one referral."""

    def change(record: Record) -> Writes | None:
        case = record.case
        if (
            confirm
            and case.status is Status.CONFIRMED
            and (revision is None or revision >= case.revision - _SINCE_SEEN)
        ):
            return None
        is_unchanged = revision == case.unchanged_since == case.revision - 1
        if record.just_reassessed or not (is_unchanged or revision in (None, case.revision)):
            raise ConflictError(_STALE)
        require_pending(record)
        before = Baseline.of(case)
        if text is not None:
            review.edit_text(record.assessment, text)
        writes = Writes(audit=before.after_edit(case))
        if edit:
            writes = _apply(services, record, edit, before)
        if confirm:
            assessment = (
                Assessment(case, record.version, record.catalog) if edit else record.assessment
            )
            writes.referral = review.confirm(assessment, services.signer(user))
            writes.audit["caso.confirmado"] = {"versao": case.referrals}
        return writes

    return await services.records.change(await open_case(services, user, case_id), change)


async def close_case(services: Services, user: User, case_id: UUID) -> Record:
    """Ends the case without a referral."""

    def change(record: Record) -> Writes | None:
        if record.case.status is Status.NOT_ELIGIBLE:
            return None
        require_pending(record)
        record.case.status = Status.NOT_ELIGIBLE
        return Writes(audit={"caso.encerrado": {}})

    return await services.records.change(await open_case(services, user, case_id), change)


async def reopen_case(services: Services, user: User, case_id: UUID) -> Record:
    """To amend a referral. Its earlier versions stay."""

    def change(record: Record) -> Writes | None:
        if record.case.status is Status.PENDING:
            return None
        record.case.status = Status.PENDING
        return Writes(audit={"caso.reaberto": {}})

    await services.records.change(await open_case(services, user, case_id), change)
    return await open_case(services, user, case_id)


async def delete_case(services: Services, user: User, case_id: UUID) -> None:
    await open_case(services, user, case_id)
    if not await cases.delete(services.db, user.id, case_id):
        raise ConflictError(
            "Este caso já gerou um encaminhamento e por isso não pode ser excluído."
        )


def require_pending(record: Record) -> None:
    if record.case.status is not Status.PENDING:
        raise ConflictError(
            "Este caso já foi concluído. Reabra-o para alterar, ou comece um caso novo."
        )


def require_room(record: Record, added: str) -> None:
    case = record.case
    size = len(added) + sum(len(clause.text) for clause in case.clauses)
    if added and (case.turns >= MAX_TURNS or size > MAX_CASE):
        raise TooLongError(
            "Este caso chegou ao tamanho máximo. Conclua-o, ou comece um caso novo com um resumo."
        )
