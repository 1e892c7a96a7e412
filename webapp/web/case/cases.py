"""What the pages about cases share."""

from typing import Any

from fastapi import Request
from pydantic import ValidationError

from webapp.actions.records import Record
from webapp.actions.services import Services
from webapp.notes.structure import Risk, brief
from webapp.triage import alerts
from webapp.triage.criteria.lead import lead_of
from webapp.triage.edits import MAX_MESSAGE, Edit
from webapp.triage.errors import InvalidError
from webapp.web.rendering import templates

templates.globals |= {"RISKS": list(Risk), "EMERGENCY_ADVICE": alerts.ADVICE}
templates.filters |= {"brief": brief, "zip": zip}


def services(request: Request) -> Services:
    found: Services = request.app.state.services
    return found


def about(record: Record) -> dict[str, Any]:
    return {
        "record": record,
        "case": record.case,
        "assessment": record.assessment,
        "lead": lead_of(record.assessment),
        "version": record.version,
        "url": f"/casos/{record.id}",
        "is_check": record.case.purpose == "conferencia",
    }


def edit_of(changes: dict[str, Any]) -> Edit:
    try:
        return Edit.model_validate(changes)
    except ValidationError as error:
        if error.errors()[0]["type"] == "string_too_long":
            raise InvalidError(f"O texto passa de {MAX_MESSAGE} caracteres. Encurte-o.") from None
        raise InvalidError("A alteração não foi entendida. Recarregue a página e repita.") from None
