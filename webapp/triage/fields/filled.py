"""A field with what the case says for it."""

from enum import StrEnum
from typing import NamedTuple

from webapp.notes.structure import Field
from webapp.triage.case import Clause
from webapp.triage.fields.requests import FieldRequest


class Fill(StrEnum):
    FILLED = "filled"
    PARTIAL = "partial"
    UNAVAILABLE = "unavailable"
    MISSING = "missing"
    OPTIONAL = "optional"
    """Empty, and asked only of some patients."""


class FilledField(NamedTuple):
    id: str
    field: Field
    request: FieldRequest
    state: Fill
    clauses: list[Clause]
    value: str | None
    lacks: str | None = None
    """One of the values of `LACKS`."""

    @property
    def is_needed(self) -> bool:
        return self.state in (Fill.MISSING, Fill.PARTIAL)
