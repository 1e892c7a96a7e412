"""A case as it is stored: what was said, how it was read, and what was set by hand."""

from collections.abc import Sequence
from datetime import date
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


class MessageKind(StrEnum):
    """What a message is. Only a `case` is evidence and referral text."""

    CASE = "case"
    QUESTION = "question"
    OTHER_PATIENT = "other_patient"
    OUT_OF_SCOPE = "out_of_scope"
    CHAT = "chat"


class ClauseRole(StrEnum):
    FACT = "fact"
    DEMOGRAPHICS = "demographics"
    """Says only what the referral's heading says."""
    LABEL = "label"
    """A heading such as "Medicações:"."""
    BOILERPLATE = "boilerplate"
    """A report's line on its method or its reference range."""
    QUESTION = "question"
    CORRECTION = "correction"
    """It has been applied to the words that it corrects."""
    VERDICT_ANSWER = "verdict_answer"
    """A yes or a no, which has been given to the rule that asked."""
    FILLER = "filler"
    INSTRUCTION = "instruction"
    """Addressed to the assistant, so no model sees it."""


class Clause(BaseModel):
    id: str
    text: str
    """The professional's words, without identifiers."""
    message: int | None = None
    """None for an answer typed in a field's own input."""
    day: date | None = None
    """When it was written, which its "ontem" counts from. If unknown, when the case was opened."""
    joint: str | None = None
    """What stood between the previous clause of its message and this one."""
    replaces: str | None = None
    """The clause that it restates after a correction, and whose place it takes."""
    role: ClauseRole = ClauseRole.FACT
    about: str | None = None
    """The question that it answers, when it makes no sense alone."""


class Splice(BaseModel):
    """A change to some words of a clause."""

    clause: str
    start: int
    old: str
    new: str = ""


class Resolution(BaseModel):
    """All that one correction does."""

    splices: list[Splice] = []
    patient: dict[str, str] = {}
    """Age, sex or pregnancy. An empty value makes it unknown again."""
    before: str = ""
    after: str = ""
    """The change in a few words, for the chat to announce."""


class Conflict(BaseModel):
    """Two statements that disagree. Confirming waits for the professional's choice."""

    id: str
    question: str
    options: dict[str, Resolution]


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
    fields: dict[str, list[str]] = {}
    partial: dict[str, str] = {}
    unavailable: list[str] = []
    applies: list[str] = []
    skip: list[str] = []

    def hand_over(self, old_id: str, new_id: str) -> None:
        """Whatever cited a clause now cites the one that restates it."""
        for layer in (self.met, self.unmet, self.fields):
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
    answers: dict[str, bool] = {}
    """To the rules' questions, by atom key, which means the same in every section."""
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
    doubt: str | None = None
    """An emergency that only the model sees."""
    headline: str = ""
    details: list[str] = []
    """The verdict as it stood, and what goes with it."""
    text: str
    questions: dict[int, str] = {}
    citations: list[Citation] = []
    sources: list[str] = []


class Case(BaseModel):
    purpose: Purpose = Purpose.REFERRAL
    status: Status = Status.PENDING
    revision: int = 0
    opened_on: date = Field(default_factory=date.today, exclude=True)
    """The store keeps it beside the document."""
    turns: int = 0
    kinds: dict[int, MessageKind] = {}
    clauses: list[Clause] = []
    removed: list[str] = []
    """Identifiers as typed: shown at review, never printed or sent."""
    removed_labels: list[str] = []
    """The words that left with them, such as "CPF" and "Sra."."""
    names: list[str] = []
    """Names met so far, so that later messages are masked of them too."""
    own_name: list[str] = []
    """The words of the patient's own name, to tell a second patient by."""
    patient: dict[str, str] = {}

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
    without_model: bool = False
    """The professional chose "Continuar sem IA"."""
    first_answers: dict[int, Answer] = {}
    """By turn, what rules answered, for as long as a model is still reading."""
    unchanged_since: int | None = None
    """The revision before a model's reply that changed nothing which is confirmed."""
    corrections: dict[str, list[str]] = {}
    """New clause to the clauses that it corrects."""
    superseded: list[str] = []
    """Corrected clauses. What still holds of one is in the clause that replaces it."""
    conflicts: list[Conflict] = []
    announcements: dict[int, list[str]] = {}
    """By turn, what its answer says of the corrections in it."""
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

    def kind_of(self, clause: Clause) -> MessageKind:
        return MessageKind.CASE if clause.message is None else self.kinds[clause.message]

    def standing(self) -> list[Clause]:
        """The clauses that stand as evidence and as referral text."""
        left_out = {*self.superseded, *self.reading.skip}
        return [
            clause
            for clause in self.clauses
            if self.hand.printed.get(
                clause.id,
                clause.role in _STANDING
                and clause.id not in left_out
                and self.kind_of(clause) is MessageKind.CASE,
            )
        ]

    def typed_in(self, number: int) -> list[Clause]:
        return [one for one in self.clauses if one.message == number and not one.replaces]

    def about_patient(self, field_id: str) -> str | None:
        return self.hand.patient.get(field_id) or self.patient.get(field_id)


_STANDING = (ClauseRole.FACT, ClauseRole.DEMOGRAPHICS, ClauseRole.LABEL)


def position(clause_id: str) -> int:
    return int(clause_id[1:])


def join_clauses(clauses: Sequence[Clause], asked: str | None = None) -> str:
    """The clauses as running text: neighbours as they were typed, the others apart.

    An answer follows its question, unless that is the one `asked`.
    """
    parts: list[str] = []
    previous = -1
    for clause in clauses:
        is_next = position(clause.id) == previous + 1 and not any(
            map(str.isalnum, clause.joint or "x")
        )
        if parts and is_next and not clause.about:
            parts.append(clause.joint or "")
        elif parts:
            parts.append(" " if parts[-1].endswith(("?", ":")) else "; ")
        parts.append(
            f"{clause.about}: {clause.text}" if clause.about not in (None, asked) else clause.text
        )
        previous = position(clause.id)
    return "".join(parts)
