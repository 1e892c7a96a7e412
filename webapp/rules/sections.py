"""A section's rules, and where each comes from. docs/rules.md gives the order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from webapp.language.reader import Reader
from webapp.language.vocabulary import Vocabulary
from webapp.notes.advice import find_advice
from webapp.notes.conjunctions import joined_criteria
from webapp.notes.exclusions import whom
from webapp.notes.provisions import find_provisions
from webapp.notes.reach import Reach
from webapp.notes.stored_rules import (
    ExclusionItem,
    OperatorRules,
    PriorityItem,
    Provision,
    ProvisionLists,
    StoredRules,
)
from webapp.notes.structure import Item, Risk, SectionVersion, brief
from webapp.notes.wording import content_words
from webapp.rules.drafter import draft
from webapp.rules.library import library_rule
from webapp.rules.syntax.parser import Parser, Rule
from webapp.rules.syntax.scanner import RuleError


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
        note: Sequence[SectionVersion] = (),
        *,
        use_library: bool = True,
    ) -> None:
        """`note` is all the sections of its note, for the lists that close it."""
        self.version, self.stored = version, stored or StoredRules()
        self._reader, self._note, self._use_library = reader, note, use_library
        self._reach = Reach(version, reader)

    @cached_property
    def criteria(self) -> dict[str, Rule]:
        return {id_: rule for id_, (rule, _) in self._criteria.items()}

    @cached_property
    def sources(self) -> dict[str, RuleSource]:
        return {id_: source for id_, (_, source) in self._criteria.items()}

    @cached_property
    def joined(self) -> dict[str, tuple[str, ...]]:
        """For each criterion that is joined to others by "e", all that must hold together."""
        return joined_criteria(self.version, self.stored.operator.with_previous)

    @cached_property
    def colours(self) -> dict[str, Risk]:
        """Of the criteria that have one."""
        colours = self.note_colours | self.stored.operator.colours
        return {id_: risk for id_, risk in colours.items() if risk}

    @cached_property
    def exclusions(self) -> list[Exclusion]:
        """They hold even against a criterion that is met."""
        return [one for item, one in self._exclusions if item.overrules]

    @cached_property
    def non_indications(self) -> list[Exclusion]:
        """What is no reason to refer by itself. It explains a "no", and overrules no criterion."""
        return [one for item, one in self._exclusions if not item.overrules]

    @cached_property
    def priorities(self) -> list[Priority]:
        """Not the rows that restate a criterion, which are its colour."""
        wordings = {content_words(one.full_text) for one in self.version.criteria.values()}
        return [
            Priority(row.full_text, self.rule_of(row)[0], row.risk)
            for row in self._rows
            if row.rule or content_words(row.full_text) not in wordings
        ]

    @cached_property
    def advice(self) -> list[str]:
        """What the note says to do in primary care, instead or first."""
        return find_advice(self.version)

    @cached_property
    def title_concepts(self) -> frozenset[str]:
        return frozenset(concept.name for concept in self._reach.title_concepts)

    @cached_property
    def note_colours(self) -> dict[str, Risk]:
        """Each criterion's own, else that of the most urgent row that restates it."""
        rows = sorted(self._rows, key=lambda row: list(Risk).index(row.risk), reverse=True)
        restated = {content_words(row.full_text): row.risk for row in rows if not row.rule}
        colours = {
            id_: one.risk or (None if one.emergency else restated.get(content_words(one.full_text)))
            for id_, one in self.version.criteria.items()
        }
        return {id_: risk for id_, risk in colours.items() if risk}

    @cached_property
    def found(self) -> tuple[ProvisionLists, ProvisionLists]:
        """The section's lists and the note's, as the note has them."""
        return find_provisions(self.version, self._note, self.stored.outside_table)

    @cached_property
    def listed(self) -> tuple[ProvisionLists, ProvisionLists]:
        """The same, with the operator's in their place."""
        (own, general), operator = self.found, self.stored.operator
        return _replaced(own, operator.section), _replaced(general, operator.note)

    def rule_of(self, item: Provision) -> tuple[Rule, RuleSource]:
        """Only a row of the section's own table leans on its title."""
        wording: Item = item
        if isinstance(item, ExclusionItem):
            wording = Item(text=whom(item, self.version.header.specialty), subitems=item.subitems)
        is_own = item in (self.listed[0].priorities or ())
        return self._rule(item, wording, item.rule, None, self.version.condition * is_own)

    @cached_property
    def _exclusions(self) -> list[tuple[ExclusionItem, Exclusion]]:
        own, general = self.listed
        items = [*(own.exclusions or ()), *self._reach.exclusions(general.exclusions or ())]
        return [
            (item, Exclusion(f"X{n}", item.full_text, self.rule_of(item)[0]))
            for n, item in enumerate(items if self.version.criteria else (), 1)
        ]

    @cached_property
    def _rows(self) -> list[PriorityItem]:
        own, general = self.listed
        rows = [*(own.priorities or ()), *self._reach.priorities(general.priorities or ())]
        return list(dict.fromkeys(rows)) if self.version.criteria else []

    @cached_property
    def _criteria(self) -> dict[str, tuple[Rule, RuleSource]]:
        operator, condition = self.stored.operator.criteria, self.version.condition
        node = {id_: one.rule for id_, one in self.stored.node.items()}
        return {
            id_: self._rule(item, item, operator.get(id_), node.get(id_), condition)
            for id_, item in self.version.criteria.items()
        }

    def _rule(
        self, item: Item, wording: Item, operator: str | None, node: str | None, condition: str
    ) -> tuple[Rule, RuleSource]:
        """`wording` is the part of the item that describes the patient."""
        parser = Parser(self._reader.vocabulary)
        if operator:
            return _or_question(parser, operator, wording), RuleSource.OPERATOR
        if self._use_library and (packaged := library_rule(item.full_text, self.version.condition)):
            with suppress(RuleError):  # the operator's vocabulary can make a name ambiguous
                return parser.parse(packaged), RuleSource.LIBRARY
        if node:
            return _or_question(parser, node, wording), RuleSource.NODE
        return draft(wording, condition, self._reader), RuleSource.DRAFTER


def written_rules(version: SectionVersion, operator: OperatorRules) -> Iterator[tuple[str, str]]:
    """Each of the operator's rules, after its place in words."""
    yield from ((f'"{version.title}", {id_}', rule) for id_, rule in operator.criteria.items())
    for place, lists in ((f'"{version.title}"', operator.section), ("the note", operator.note)):
        for kind, items in (("exclusion", lists.exclusions), ("priority", lists.priorities)):
            for n, item in enumerate(items or (), 1):
                if item.rule:
                    yield f"{place}, {kind} #{n}", item.rule


def broken_drafts(stored: StoredRules, vocabulary: Vocabulary) -> Iterator[tuple[str, RuleError]]:
    """The node's rules that no longer parse, by id."""
    for id_, one in stored.node.items():
        try:
            if one.rule and id_ not in stored.operator.criteria:
                Parser(vocabulary).parse(one.rule)
        except RuleError as error:
            yield id_, error


def _replaced(found: ProvisionLists, given: ProvisionLists) -> ProvisionLists:
    return found.model_copy(update={name: items for name, items in given if items is not None})


def _or_question(parser: Parser, rule: str, item: Item) -> Rule:
    """A stored rule stops parsing when a concept leaves the vocabulary. Then the doctor judges."""
    try:
        return parser.parse(rule)
    except RuleError:
        words = brief(" ".join((item.text, "; ".join(item.subitems)))).strip(" .;:?\n")
        question = words.translate(str.maketrans('"“”', "'''")) or "O critério se aplica"
        return parser.parse(f'ask("{question}?")')
