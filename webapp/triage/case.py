"""A case as it is stored: what was said, how it was read, and what was set by hand."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, Field

from webapp.notes.structure import Risk, SectionVersion

AGE, SEX, PREGNANCY, HYPOTHESIS = "age", "sex", "pregnancy", "hypothesis"
PATIENT_FIELDS = (AGE, SEX, PREGNANCY)


class Status(StrEnum):
    PENDING = "PENDENTE"
    CONFIRMED = "FINALIZADO"
    NOT_ELIGIBLE = "NAO_ELEGIVEL"


class Purpose(StrEnum):
    REFERRAL = "encaminhamento"
    CHECK = "conferencia"


class Kind(StrEnum):
    """What a message is. Only a `case` is evidence and referral text."""

    CASE = "case"
    QUESTION = "question"
    OTHER_PATIENT = "other_patient"
    OUT_OF_SCOPE = "out_of_scope"
    CHAT = "chat"


class Role(StrEnum):
    FACT = "fact"
    DEMOGRAPHICS = "demographics"
    """Says only what the referral's heading says."""
    FILLER = "filler"
    INSTRUCTION = "instruction"
    """Addressed to the assistant, so no model sees it."""


class Clause(BaseModel):
    id: str
    text: str
    """The professional's words, without identifiers."""
    message: int | None = None
    """None for an answer typed in a field's own input."""
    start: int = 0
    """Its offset in the message, once identifiers are out."""
    joint: str | None = None
    """What stood between the previous clause and this one, if only punctuation did."""
    role: Role = Role.FACT
    about: str | None = None
    """The question that it answers, when it makes no sense alone."""


class Alert(BaseModel):
    id: str
    label: str
    evidence: list[str]
    dismissed: bool = False


class Reading(BaseModel):
    """Which clauses support what, by the model or by rules. Ids are the current section's."""

    met: dict[str, list[str]] = {}
    unmet: dict[str, list[str]] = {}
    open: list[str] = []
    related: dict[str, list[str]] = {}
    """Clauses that speak of a criterion, with no judgement on it."""
    fields: dict[str, list[str]] = {}
    partial: dict[str, str] = {}
    unavailable: list[str] = []
    applies: list[str] = []
    skip: list[str] = []

    def hand_over(self, old_id: str, new_id: str) -> None:
        """Whatever cited a clause now cites the one that restates it."""
        for layer in (self.met, self.unmet, self.related, self.fields):
            for id_, cited in layer.items():
                layer[id_] = [new_id if clause == old_id else clause for clause in cited]


class Entry(BaseModel):
    """A field as the professional set it. Clauses written later still add to it."""

    clause: str | None
    since: int


class EditedText(BaseModel):
    text: str
    basis: str
    """The generated text that was edited."""


class ManualEdits(BaseModel):
    """What the professional set. It wins over any reading."""

    criteria: dict[str, bool] = {}
    fields: dict[str, Entry] = {}
    patient: dict[str, str] = {}
    printed: dict[str, bool] = {}
    """Clauses put back into the referral, or taken out of it."""
    risk: Risk | None = None
    cid: str | None = None
    destination: str | None = None
    justification: str | None = None
    text: EditedText | None = None


class Citation(BaseModel):
    section: str
    title: str
    items: list[str]
    text: str
    page: int | None = None
    offset: int = -1
    """Where prose that is no item begins in the section's text, if it is there."""

    @classmethod
    def of(
        cls, version: SectionVersion, items: Sequence[str], text: str, page: int | None
    ) -> "Citation":
        offset = -1 if items else version.section.text.find(text.partition("\n")[0])
        title = version.title
        return cls(
            section=version.id, title=title, items=[*items], text=text, page=page, offset=offset
        )


class Answer(BaseModel):
    """The assistant's side of a turn."""

    mode: Literal["model", "guided"] = "guided"
    notice: str | None = None
    """Why a turn that should have had a model went on without one."""
    text: str
    questions: dict[int, str] = {}
    citations: list[Citation] = []
    sources: list[str] = []


class Case(BaseModel):
    purpose: Purpose = Purpose.REFERRAL
    status: Status = Status.PENDING
    revision: int = 0
    turns: int = 0
    kinds: dict[int, Kind] = {}
    clauses: list[Clause] = []
    removed: list[str] = []
    """Identifiers as typed: shown at review, never printed or sent."""
    names: list[str] = []
    """Names met so far, so that later messages are masked of them too."""
    own_name: list[str] = []
    """The words of the patient's own name, to tell a second patient by."""
    patient: dict[str, str] = {}
    child: bool | None = None

    sources: list[str] = []
    section: str | None = None
    chosen_by: Literal["search", "model", "hand"] | None = None
    uncovered: bool = False
    reassessed: bool = False
    """The note changed under the case, and the professional has not acted since."""

    reading: Reading = Field(default_factory=Reading)
    read_up_to: int = 0
    """The turn whose model reply was last applied."""
    assisted: bool = False
    corrections: dict[str, list[str]] = {}
    """New clause to the clauses that it corrects."""
    superseded: list[str] = []
    """Corrected clauses of which nothing still holds."""
    alerts: list[Alert] = []
    cleared_up_to: int = 0
    """How many clauses the case had when the professional last found it to be no emergency."""
    asked: list[str] = []
    """Fields in the order in which they were asked, which numbers them."""
    hand: ManualEdits = Field(default_factory=ManualEdits)
    referrals: int = 0
    last_answer: Answer | None = None

    def add_clause(self, text: str, **attributes: object) -> Clause:
        clause = Clause.model_validate(
            {"id": f"t{len(self.clauses) + 1}", "text": text, **attributes}
        )
        self.clauses.append(clause)
        return clause

    def clause(self, clause_id: str) -> Clause:
        return self.clauses[position(clause_id) - 1]

    def kind_of(self, clause: Clause) -> Kind:
        return Kind.CASE if clause.message is None else self.kinds[clause.message]

    def facts(self) -> list[Clause]:
        """The clauses that stand as evidence and as referral text."""
        left_out = {*self.superseded, *self.reading.skip}
        return [
            clause
            for clause in self.clauses
            if self.hand.printed.get(
                clause.id,
                clause.role in (Role.FACT, Role.DEMOGRAPHICS)
                and clause.id not in left_out
                and self.kind_of(clause) is Kind.CASE,
            )
        ]

    def story(self) -> str:
        """The standing facts as one text, for rules and search."""
        return spell(self.facts(), apart="\n")

    def about_patient(self, field_id: str) -> str | None:
        return self.hand.patient.get(field_id) or self.patient.get(field_id)


def position(clause_id: str) -> int:
    return int(clause_id[1:])


def spell(clauses: list[Clause], apart: str = "; ") -> str:
    """The clauses as running text: neighbours as they were typed, the others apart."""
    parts: list[str] = []
    previous = -1
    for clause in clauses:
        if parts and clause.joint and not clause.about and position(clause.id) == previous + 1:
            parts.append(clause.joint)
        elif parts:
            parts.append(" " if parts[-1].endswith("?") else apart)
        parts.append(f"{clause.about}: {clause.text}" if clause.about else clause.text)
        previous = position(clause.id)
    return "".join(parts)
