"""A section's rules, and where each comes from. docs/rules.md gives the order."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from webapp.language.reader import Reader
from webapp.notes.stored_rules import StoredRules
from webapp.notes.structure import Item, Risk, SectionVersion
from webapp.rules.drafter import draft
from webapp.rules.library import library_rule
from webapp.rules.syntax.parser import Parser, Rule
from webapp.rules.syntax.scanner import RuleError

_ANY_DAY = date(2000, 1, 1)


class RuleSource(StrEnum):
    OPERATOR = "operator"
    LIBRARY = "library"
    NODE = "node"
    DRAFTER = "drafter"


class Exclusion(NamedTuple):
    id: str
    text: str
    rule: Rule
    """True when the patient is not to be referred."""


class Priority(NamedTuple):
    text: str
    rule: Rule
    risk: Risk


class SectionRules:
    """Each part is computed when it is first used."""

    def __init__(
        self,
        version: SectionVersion,
        reader: Reader,
        stored: StoredRules | None = None,
        *,
        use_library: bool = True,
    ) -> None:
        self._version, self._reader = version, reader
        self._stored = stored or StoredRules()
        self._use_library = use_library

    @cached_property
    def criteria(self) -> dict[str, Rule]:
        return {id_: rule for id_, (rule, _) in self._criteria.items()}

    @cached_property
    def sources(self) -> dict[str, RuleSource]:
        return {id_: source for id_, (_, source) in self._criteria.items()}

    @cached_property
    def colours(self) -> dict[str, Risk]:
        """Of the criteria that have one."""
        written = {id_: one.risk for id_, one in self._version.criteria.items() if one.risk}
        return written | self._stored.colours

    @cached_property
    def exclusions(self) -> list[Exclusion]:
        return []

    @cached_property
    def priorities(self) -> list[Priority]:
        return []

    @cached_property
    def advice(self) -> list[str]:
        """What the note says to do in primary care, instead or first."""
        return []

    @cached_property
    def title_concepts(self) -> frozenset[str]:
        facts = self._reader.read(self._version.condition, _ANY_DAY).facts
        return frozenset(fact.concept.name for fact in facts)

    @cached_property
    def _criteria(self) -> dict[str, tuple[Rule, RuleSource]]:
        return {id_: self._rule(id_, one) for id_, one in self._version.criteria.items()}

    def _rule(self, id_: str, item: Item) -> tuple[Rule, RuleSource]:
        for text, source in self._written(id_, item):
            try:
                return Parser(self._reader.vocabulary).parse(text), source
            except RuleError:
                continue
        return draft(item, self._version.condition, self._reader), RuleSource.DRAFTER

    def _written(self, id_: str, item: Item) -> Iterator[tuple[str, RuleSource]]:
        if text := self._stored.operator.get(id_):
            yield text, RuleSource.OPERATOR
        if self._use_library and (text := library_rule(item.full_text, self._version.condition)):
            yield text, RuleSource.LIBRARY
        if text := self._stored.node.get(id_):
            yield text, RuleSource.NODE
