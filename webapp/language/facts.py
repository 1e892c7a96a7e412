"""What a text states, typed. Everything clinical reads these, and never the text again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from webapp.language.concepts import Concept
from webapp.language.text import Span
from webapp.language.tokens import Token

RECENT_DAYS = 14
_NEAR = 60
"""Characters between a fact and a word that qualifies it."""


class Polarity(StrEnum):
    AFFIRMED = "affirmed"
    DENIED = "denied"
    SUSPECTED = "suspected"


class Subject(StrEnum):
    PATIENT = "patient"
    RELATIVE = "relative"
    NOBODY = "nobody"
    """A reference range, advice, a fear or a form's unticked box."""


class FactStatus(StrEnum):
    CURRENT = "current"
    PAST = "past"
    STOPPED = "stopped"
    ALLERGY = "allergy"
    PLANNED = "planned"
    """Also an exam that is awaited."""
    NOT_DONE = "not_done"


class Setting(StrEnum):
    """Where in the account a fact stands."""

    PLAIN = "plain"
    COMPLAINT = "complaint"
    REASON = "reason"
    """The hypothesis, or why the patient is referred."""
    HISTORY = "history"
    """A problem list or past history. A chronic condition there is still current."""
    REPORT = "report"
    """Among the results of an exam such as an ECG or an ultrasound."""


class Topic(StrEnum):
    """What a stretch of text is about."""

    PATIENT = "patient"
    STORY = "story"
    CONDITION = "condition"
    BACKGROUND = "background"
    FAMILY = "family"
    ALLERGY = "allergy"
    MEASURE = "measure"
    EXAM = "exam"
    DRUGS = "drugs"
    TREATMENT = "treatment"
    """What was tried before, and what is no drug."""
    HYPOTHESIS = "hypothesis"
    PLAN = "plan"


class Source(StrEnum):
    TYPED = "typed"
    CALCULATED = "calculated"


class When(NamedTuple):
    days_ago: float | None
    """When it began or happened, counted from the day of the message."""
    days_long: float | None = None
    """How long it has lasted, or did last: "há 4 meses", "por 6 semanas"."""
    on: date | None = None
    """Set for a calendar date. A month or a year stands for its last day up to today."""
    span: Span = Span(0, 0)
    words: str = ""
    at_age: float | None = None
    """In years: "aos 40", "desde os 12". `days_ago` is a guess unless the patient's age is said."""
    is_implied: bool = False
    """No time was stated, but a word such as "súbito" or "crônico" suggests one."""

    @property
    def is_recent(self) -> bool:
        return self.days_ago is not None and self.days_ago <= RECENT_DAYS


class Quantity(NamedTuple):
    value: float
    """In the concept's unit. A drug's is one dose; a blood pressure's, the systolic."""
    unit: str
    span: Span = Span(0, 0)
    comparator: str = "="
    """One of = < <= > >=, as in "TSH < 0,01"."""
    second: float | None = None
    """The diastolic pressure, or the upper end of a range."""
    daily: float | None = None
    """A drug's total a day, when its schedule is stated."""


@dataclass(slots=True, eq=False)
class Fact:
    concept: Concept
    span: Span
    """Of its name, in the document's text."""
    words: str = ""
    """As typed, with its value."""
    polarity: Polarity = Polarity.AFFIRMED
    subject: Subject = Subject.PATIENT
    status: FactStatus = FactStatus.CURRENT
    setting: Setting = Setting.PLAIN
    when: When | None = None
    quantity: Quantity | None = None
    count: int | None = None
    """How many of them: "3 internações", "desmaiou duas vezes"."""
    source: Source = Source.TYPED
    is_named: bool = True
    """False when a description found it, and not one of its names."""
    inputs: tuple["Fact", ...] = ()
    """What a calculated fact comes from."""
    siblings: list["Fact"] = field(default_factory=list, repr=False)
    """The facts of its statement, in order. It is the one at `place`."""
    place: int = 0
    onward: Sequence[Token] = field(default=(), repr=False)
    """The tokens of its name, and the few after it."""

    def is_a(self, *names: str) -> bool:
        return not self.concept.lineage.isdisjoint(names)

    @property
    def is_own(self) -> bool:
        return self.subject is Subject.PATIENT

    @property
    def holds(self) -> bool:
        """It is affirmed of the patient, now."""
        return (
            self.subject is Subject.PATIENT
            and self.polarity is Polarity.AFFIRMED
            and self.status is FactStatus.CURRENT
        )

    def neighbours(self) -> Iterator["Fact"]:
        """The facts near it in its statement: those after it first, each side from the nearest."""
        for at in range(self.place + 1, len(self.siblings)):
            if self.siblings[at].span.start > self.span.end + _NEAR:
                break
            yield self.siblings[at]
        for at in range(self.place - 1, -1, -1):
            if self.siblings[at].span.start < self.span.start - _NEAR:
                break
            yield self.siblings[at]
