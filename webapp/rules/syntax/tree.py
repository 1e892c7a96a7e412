"""A parsed rule."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from math import inf
from typing import NamedTuple

from webapp.language.concepts import Concept, ConceptKind
from webapp.rules.truth import Range
from webapp.rules.units import DAYS_IN

KNOWN = "known"
"""The limit that every value passes."""
ANYTHING = "anything"


class Pick(StrEnum):
    """The word before a concept."""

    AFFIRMED = ""
    SUSPECTED = "suspected"
    FAMILY = "family"
    ALLERGY = "allergy to"
    PAST = "past"
    PLANNED = "planned"
    DENIED = "denied"
    LISTED = "listed"


class Tense(StrEnum):
    CURRENT = "current"
    EVER = "ever"
    ONGOING = "ongoing"
    RECENT = "recent"
    """What an emergency rule means by a bare concept. It has no keyword."""


class Clock(StrEnum):
    DURATION = "duration"
    SINCE = "since"
    ONSET = "onset"


@dataclass(frozen=True, slots=True)
class Name:
    concept: Concept | None
    """None for `anything`."""
    written: str = field(compare=False)
    is_quoted: bool = field(default=False, compare=False)

    @property
    def id(self) -> str:
        return self.concept.name if self.concept else ANYTHING

    def is_kind(self, *kinds: ConceptKind) -> bool:
        return self.concept is not None and self.concept.kind in kinds


class Period(NamedTuple):
    number: float
    unit: str

    @property
    def days(self) -> float:
        return self.number * DAYS_IN[self.unit]


@dataclass(frozen=True)
class Limit:
    operator: str
    """One of < <= > >= =, "from", or KNOWN."""
    number: float
    upper: float | None = None
    unit: str = ""
    """Empty for a count, and for a value in its concept's own unit."""

    @cached_property
    def range(self) -> Range:
        if self.operator == KNOWN:
            return Range(-inf, inf)
        return Range.compared(self.operator, self.number, self.upper)


@dataclass(frozen=True, slots=True)
class Selector:
    """Which facts an atom is about."""

    name: Name
    pick: Pick = Pick.AFFIRMED
    tense: Tense = Tense.CURRENT
    within: Period | None = None
    near: tuple[tuple[Name, ...], ...] = ()
    """One name of each group must stand beside the fact."""
    not_near: tuple[Name, ...] = ()
    at_full_dose: bool = False
    is_acute: bool = False
    about: Name | None = None
    """A specialty. What is said of another's illness is left out."""
    worded: str = ""
    """Words that must follow the fact's name, for what the vocabulary does not tell apart."""

    @property
    def is_narrowed(self) -> bool:
        return bool(self.within or self.near or self.not_near or self.at_full_dose or self.worded)


@dataclass(frozen=True)
class Node:
    @property
    def children(self) -> tuple["Node", ...]:
        return ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Atom(Node):
    key: str = field(default="", kw_only=True, compare=False)
    """The same wherever the same thing is asked. The parser sets it."""


@dataclass(frozen=True)
class FactAtom(Atom):
    selector: Selector


@dataclass(frozen=True)
class Present(FactAtom):
    pass


@dataclass(frozen=True)
class Comparison(FactAtom):
    limit: Limit


@dataclass(frozen=True)
class Value(Comparison):
    takes_any: bool = False


@dataclass(frozen=True)
class Count(Comparison):
    each: Limit | None = None
    """What a value must pass to be counted."""
    over: Period | None = None
    by_class: bool = False


@dataclass(frozen=True)
class Time(Comparison):
    clock: Clock


@dataclass(frozen=True)
class Ask(Atom):
    question: str
    yes_if: Node | None = None
    no_if: Node | None = None
    label: str = ""
    """What a yes establishes, as a noun phrase for explanations."""

    @property
    def children(self) -> tuple[Node, ...]:
        return tuple(part for part in (self.yes_if, self.no_if) if part)


@dataclass(frozen=True)
class Group(Node):
    items: tuple[Node, ...]

    @property
    def children(self) -> tuple[Node, ...]:
        return self.items


@dataclass(frozen=True)
class And(Group):
    pass


@dataclass(frozen=True)
class Or(Group):
    pass


@dataclass(frozen=True)
class AtLeast(Group):
    points: tuple[int, ...]
    needed: int


@dataclass(frozen=True)
class Wrapper(Node):
    inner: Node

    @property
    def children(self) -> tuple[Node, ...]:
        return (self.inner,)


@dataclass(frozen=True)
class Not(Wrapper):
    pass


@dataclass(frozen=True)
class NothingSays(Wrapper):
    pass


@dataclass(frozen=True)
class Sign(Wrapper):
    name: str
