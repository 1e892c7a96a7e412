"""The review step: the last look before a referral is confirmed."""

import zlib
from typing import Any
from uuid import UUID

from fastapi import APIRouter, Request, Response

from webapp.actions import cases, review
from webapp.actions.records import Record
from webapp.language.text import tidy
from webapp.triage.case import Status
from webapp.triage.errors import ConflictError, IncompleteError, InvalidError
from webapp.triage.writing import referral
from webapp.web.access.auth import PageUser, take_form
from webapp.web.case.cases import about, edit_of, services
from webapp.web.forms import Form, read_form
from webapp.web.rendering import go_to, is_htmx, render

router = APIRouter(prefix="/casos/{case_id}/revisao")


@router.get("")
async def show(request: Request, user: PageUser, case_id: UUID) -> Response:
    record = await cases.open_case(services(request), user, case_id)
    if is_htmx(request):
        # The panel asks through htmx only so that its last change is saved first.
        return go_to(request, f"/casos/{case_id}/revisao")
    held = await take_form(request)
    if held["revisao"] == str(record.case.revision):
        return _page(request, record, typed=held)
    # The case has changed since: only what was written by hand is still worth having.
    was_edited = _digest(tidy(held["text"])) != held["mostrado"]
    typed = {"justification": held["justification"]} if held["justification"] else {}
    return _page(request, record, typed=typed, unsaved=held["text"] if was_edited else None)


@router.post("")
async def submit(request: Request, user: PageUser, case_id: UUID) -> Response:
    form = await read_form(request)
    record = await cases.open_case(services(request), user, case_id)
    revision = int(form["revisao"][:9]) if form["revisao"].isdecimal() else 0
    text = "" if "restaurar" in form else tidy(form["text"])
    edited = text if _digest(text) != form["mostrado"] else None
    try:
        edit = edit_of(_changes(form, record))
        record = await cases.review_case(
            services(request),
            user,
            case_id,
            revision,
            edit=edit,
            text=edited,
            confirm="confirmar" in form,
        )
    except IncompleteError as error:
        return _page(request, record, 422, typed=form, errors=error.obstacles)
    except InvalidError as error:
        return _page(
            request, record, 422, typed=form, errors={error.subject or "final": str(error)}
        )
    except ConflictError as error:
        record = await cases.open_case(services(request), user, case_id)
        return _page(request, record, 409, errors={"final": str(error)}, unsaved=edited)
    return _page(request, record)


def _digest(text: str) -> str:
    """Tells a text that was edited from one that was only shown."""
    return str(zlib.crc32(text.encode()))


def _changes(form: Form, record: Record) -> dict[str, Any]:
    changes: dict[str, Any] = {
        "cid": form["cid_da_nota"] or form["cid"],
        "justification": form["justification"],
    }
    if form["risk"] and form["risk"] != record.assessment.risk:
        changes["risk"] = form["risk"]
    if form["destination"]:
        changes["destination"] = form["destination"]
    for name, is_printed in (("incluir", True), ("retirar", False)):
        if form[name]:
            changes["printed"] = {form[name]: is_printed}
    return changes


def _page(
    request: Request,
    record: Record,
    status: int = 200,
    *,
    typed: dict[str, str] | None = None,
    errors: dict[str, str] | None = None,
    unsaved: str | None = None,
) -> Response:
    assessment, version = record.assessment, record.version
    if record.case.status is not Status.PENDING or not version:
        return go_to(request, f"/casos/{record.id}")
    hand = record.case.hand
    stored = {
        "text": review.draft(assessment),
        "cid": hand.cid or "",
        "justification": hand.justification or "",
        "risk": assessment.risk,
        "destination": assessment.destination,
    }
    signer = services(request).signer(request.state.user)
    return render(
        request,
        "caso/_revisao.html" if is_htmx(request) else "caso/revisao.html",
        status,
        values=stored | (typed or {}),
        shown_digest=_digest(tidy(review.draft(assessment))),
        errors=errors or {},
        stale_edit=unsaved or review.stale_edit(assessment),
        signature=referral.signed("", version, signer, assisted=record.case.assisted).strip(),
        other=referral.unplaced(assessment),
        left_out=referral.left_out(assessment),
        **about(record),
    )
