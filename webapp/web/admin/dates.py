"""The `de` and `ate` dates of the dashboard and the audit trail."""

from dataclasses import dataclass
from datetime import date

from fastapi import Request

from webapp.web.errors import Problem

EARLIEST, LATEST = date(2000, 1, 1), date(2099, 12, 31)
INVALID = f"Período inválido. Informe uma data entre {EARLIEST.year} e {LATEST.year}."


@dataclass(frozen=True)
class Dates:
    first: date | None
    last: date | None
    errors: dict[str, str]

    def require_valid(self) -> None:
        """A page shows the error beside its field; a file has nowhere to."""
        if self.errors:
            raise Problem(422, INVALID)


def read_dates(request: Request) -> Dates:
    """Given in the wrong order, they still name one period."""
    typed = {name: request.query_params.get(name, "") for name in ("de", "ate")}
    days = {name: _day(text) for name, text in typed.items()}
    first, last = days.values()
    if first and last and last < first:
        first, last = last, first
    return Dates(first, last, {name: INVALID for name in typed if typed[name] and not days[name]})


def _day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if EARLIEST <= day <= LATEST else None
