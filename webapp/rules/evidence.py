"""One case's facts, with those calculated from them, ready for any number of rules."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from webapp.language.concepts import ANY_DRUG, ConceptKind
from webapp.language.facts import Fact, Polarity, Subject
from webapp.language.vocabulary import Vocabulary
from webapp.rules.calculated import calculate
from webapp.rules.clinical import EXCLUDES
from webapp.rules.judging.judgement import Judgement
from webapp.rules.syntax.tree import ANYTHING

_ILLS = (ConceptKind.FINDING, ConceptKind.CONDITION)
_ONE_STORY = 20
"""Facts. A longer account tells of more than one illness, so one onset does not date them all."""


class Evidence:
    def __init__(self, facts: Iterable[Fact], vocabulary: Vocabulary) -> None:
        """The facts are in the order said."""
        self.concepts = vocabulary.concepts
        self.index: dict[str, list[Fact]] = {ANYTHING: []}
        """By each concept that they are a kind of."""
        self.denials: dict[str, list[Fact]] = {}
        """By the concept that they name."""
        self.exclusions: dict[str, list[Fact]] = {}
        """Affirmed facts, by the concepts that they rule out."""
        self.judgements: dict[tuple[str, str], Judgement] = {}
        """By an atom's key and pick. Many rules share an atom."""
        self.results: dict[int, tuple[object, Any]] = {}
        """Of rules with no answers, by identity. Each is kept with its rule, which keeps its id."""
        for fact in facts:
            self._add(fact)
        self.calculated: list[Fact] = []
        for fact in calculate(self.index, self.concepts):
            self.calculated.append(fact)
            self._add(fact)

    def _add(self, fact: Fact) -> None:
        if fact.subject is Subject.NOBODY or _is_half_a_denial(fact):
            return
        self.index[ANYTHING].append(fact)
        for name in fact.concept.lineage:
            self.index.setdefault(name, []).append(fact)
            if name in EXCLUDES and fact.holds:
                for excluded in EXCLUDES[name]:
                    self.exclusions.setdefault(excluded, []).append(fact)
        if fact.polarity is Polarity.DENIED:
            self.denials.setdefault(fact.concept.name, []).append(fact)

    def about(self, name: str) -> list[Fact]:
        return self.index.get(name, [])

    def holding(self, name: str) -> list[Fact]:
        return [fact for fact in self.about(name) if fact.holds]

    @cached_property
    def order(self) -> dict[Fact, int]:
        return {fact: at for at, fact in enumerate(self.about(ANYTHING))}

    @cached_property
    def named_drugs(self) -> list[Fact]:
        return [fact for fact in self.holding(ANY_DRUG) if not fact.concept.general]

    @cached_property
    def is_all_recent(self) -> bool:
        """Some onset is dated, and none is old. "Hoje" alone may only date the visit."""
        facts = self.holding(ANYTHING)
        dated = {one: one.when for one in facts if one.when and one.when.days_ago is not None}
        return (
            len(facts) <= _ONE_STORY
            and all(when.is_recent for when in dated.values())
            and any(when.days_ago and one.concept.kind in _ILLS for one, when in dated.items())
        )

    @cached_property
    def hinted(self) -> frozenset[str]:
        """What the facts name or point to. "Nega comorbidades" does not deny these."""
        names: set[str] = set()
        for fact in self.holding(ANYTHING):
            names.update(() if fact.concept.general else (fact.concept.name,))
            names.update(*(self.concepts[name].suggests for name in fact.concept.lineage))
            if quantity := fact.quantity:
                for low, high, name in fact.concept.bands:
                    if low <= quantity.value <= high:
                        names.update((name, *self.concepts[name].suggests))
        return frozenset(names)


def _is_half_a_denial(fact: Fact) -> bool:
    """The "dor" of "nega dor articular", which denies no other pain."""
    return (
        fact.polarity is Polarity.DENIED
        and fact.concept.kind is ConceptKind.FINDING
        and any(
            other.concept.kind is ConceptKind.FINDING
            and other.span.start == fact.span.start
            and other.span.end > fact.span.end
            and other.is_named > fact.is_named
            for other in fact.siblings[max(0, fact.place - 3) : fact.place + 4]
        )
    )
