"""The JSON API. It runs the same code as the pages."""

from typing import Any
from uuid import UUID

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict

from webapp.actions import cases, messages, review
from webapp.actions.records import Record
from webapp.store.people.accounts import User
from webapp.triage import answers
from webapp.triage.case import Purpose
from webapp.triage.criteria.lead import lead_of
from webapp.triage.edits import Edit
from webapp.triage.fields.filled import Fill
from webapp.web.access.auth import ApiUser
from webapp.web.case.cases import services

router = APIRouter(prefix="/api/cases")


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid")
    text: str
    wait: bool = True
    """For the model's reading, when there is a model."""


class FirstMessage(Message):
    purpose: Purpose = Purpose.REFERRAL


class Confirmation(BaseModel):
    model_config = ConfigDict(extra="forbid")
    revision: int | None = None


@router.post("")
async def start(request: Request, user: ApiUser, message: FirstMessage) -> Response:
    return await _send(request, user, None, message, message.purpose)


@router.post("/{case_id}/messages")
async def send(request: Request, user: ApiUser, case_id: UUID, message: Message) -> Response:
    return await _send(request, user, case_id, message, Purpose.REFERRAL)


@router.patch("/{case_id}")
async def change(request: Request, user: ApiUser, case_id: UUID, edit: Edit) -> Response:
    return _shown(await cases.edit_case(services(request), user, case_id, edit))


@router.post("/{case_id}/confirm")
async def confirm(
    request: Request, user: ApiUser, case_id: UUID, seen: Confirmation | None = None
) -> Response:
    revision = seen.revision if seen else None
    return _shown(await cases.review_case(services(request), user, case_id, revision, confirm=True))


@router.get("/{case_id}")
async def show(request: Request, user: ApiUser, case_id: UUID) -> Response:
    return _shown(await cases.open_case(services(request), user, case_id))


@router.post("/{case_id}/close")
async def close(request: Request, user: ApiUser, case_id: UUID) -> Response:
    return _shown(await cases.close_case(services(request), user, case_id))


@router.post("/{case_id}/reopen")
async def reopen(request: Request, user: ApiUser, case_id: UUID) -> Response:
    return _shown(await cases.reopen_case(services(request), user, case_id))


@router.delete("/{case_id}")
async def delete(request: Request, user: ApiUser, case_id: UUID) -> Response:
    await cases.delete_case(services(request), user, case_id)
    return Response(status_code=204)


async def _send(
    request: Request, user: User, case_id: UUID | None, message: Message, purpose: Purpose
) -> Response:
    key = request.headers.get("idempotency-key")
    record, number = await messages.send_message(
        services(request), user, case_id, message.text, key=key, purpose=purpose
    )
    if message.wait and number in record.waiting:
        record = await services(request).turns.answered(user.id, record.id, number)
    return _shown(record)


def _shown(record: Record) -> Response:
    return Response(orjson.dumps(_describe(record)), media_type="application/json")


def _describe(record: Record) -> dict[str, Any]:
    case, assessment, version = record.case, record.assessment, record.version
    answer, lead = case.last_answer, lead_of(assessment)
    inquiry = lead and lead.inquiry
    sources = record.catalog.live(answer.sources if answer else ()) or record.catalog.live(
        case.sources
    )
    return {
        "id": record.id,
        "revision": case.revision,
        "status": case.status,
        "verdict": assessment.verdict,
        "urgent": bool(assessment.alerts),
        "mode": answer.mode if answer else "guided",
        "waiting": bool(record.waiting),
        "reply": answers.as_text(assessment),
        "sources": [{"id": source.id, "title": source.title} for source in sources],
        "section": version and {"id": version.id, "title": version.title},
        "criteria": [
            {
                "id": item.id,
                "text": item.criterion.full_text,
                "risk": item.risk,
                "state": item.state,
                "decided_by": item.decided_by,
                "reason": item.reason,
                "evidence": [clause.text for clause in item.evidence],
                "destination": item.criterion.destination,
                "emergency": item.criterion.emergency,
            }
            for item in assessment.criteria
        ],
        "leading": assessment.leading and assessment.leading.id,
        "question": inquiry
        and {"id": inquiry.id, "text": inquiry.question.text, "yes_no": inquiry.question.is_yes_no},
        "exclusions": [
            {
                "id": item.id,
                "text": item.criterion.text,
                "state": item.state,
                "reason": item.reason,
            }
            for item in (assessment.standing.exclusions if assessment.standing else ())
        ],
        "fields": [
            {
                "id": item.id,
                "text": item.field.full_text,
                "required": item.field.required,
                "value": "Não realizado" if item.state is Fill.UNAVAILABLE else item.value,
                "state": item.state,
            }
            for item in assessment.fields
        ],
        "risk": assessment.risk,
        "cid": case.hand.cid,
        "cid_options": assessment.cid_options,
        "destination": assessment.destination,
        "destinations": assessment.destinations,
        "justification": case.hand.justification,
        "conflicts": [
            {"id": conflict.id, "question": conflict.question, "options": list(conflict.options)}
            for conflict in case.conflicts
        ],
        "draft": review.draft(assessment),
        "referral": record.referral,
        "usage": record.usage,
    }
