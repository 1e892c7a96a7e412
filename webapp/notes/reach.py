"""Which of a whole note's exclusions and priorities hold for one of its sections.

"Bursite needs no referral" says nothing of a patient who is referred for lupus.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property

from webapp.language.concepts import PREGNANCY, Concept, ConceptKind
from webapp.language.reader import Reader
from webapp.notes.exclusions import whom
from webapp.notes.stored_rules import ExclusionItem, PriorityItem
from webapp.notes.structure import Risk, SectionVersion
from webapp.notes.wording import content_words

ANY_DAY = date(2000, 1, 1)
"""A note's wording is read for its concepts and numbers, which no date changes."""

_AILMENTS = (ConceptKind.CONDITION, ConceptKind.FINDING)
_SUBJECTS = (*_AILMENTS, ConceptKind.EXAM, ConceptKind.PROCEDURE)
_URGENT = (Risk.RED, Risk.YELLOW)
_MOST_WORDS_ON_WHO = 7
_OPENING = 80


class Reach:
    def __init__(self, version: SectionVersion, reader: Reader) -> None:
        self._version, self._reader = version, reader

    @cached_property
    def title_concepts(self) -> list[Concept]:
        return self._concepts(self._version.condition)

    def exclusions(self, items: Sequence[ExclusionItem]) -> Iterator[ExclusionItem]:
        """One about another ailment than the title's overrules nothing here."""
        for item in items:
            text = whom(item, self._version.header.specialty)
            subject = self._subject(text)
            ailment = subject if subject and subject.kind in _AILMENTS else None
            if not item.from_note or _is_akin(ailment, self._titles) or self._is_about_who(text):
                yield item
            elif _is_akin(ailment, self._subjects):
                yield item.model_copy(update={"overrules": False})

    def priorities(self, rows: Sequence[PriorityItem]) -> Iterator[PriorityItem]:
        """Anything urgent that the patient has counts. A low colour must be about this reason."""
        subjects = {row: self._subject(row.text) for row in rows}
        # A table that names a disease and its whole class means the rest of that class.
        named = [one for one in self._titles if one in subjects.values()]
        for row, subject in subjects.items():
            if row.condition:
                holds = content_words(row.condition) == content_words(self._version.condition)
            elif not row.from_note:
                holds = True
            elif subject and subject not in named and any(subject.name in x.lineage for x in named):
                holds = False
            else:
                holds = row.risk in _URGENT or self._bears_on_it(row.text, subject)
            if holds:
                yield row

    def _bears_on_it(self, text: str, subject: Concept | None) -> bool:
        openings = (one.text[:_OPENING] for one in self._version.section.criteria)
        return (
            _is_akin(subject, [*self._titles, *self._subjects])
            or self._is_about_who(text)
            or any(content_words(text) <= content_words(opening) for opening in openings)
        )

    def _is_about_who(self, text: str) -> bool:
        """It names an age, a sex or pregnancy, and nothing else."""
        concepts = self._concepts(text)
        is_short = len(content_words(text)) <= _MOST_WORDS_ON_WHO
        return is_short and bool(concepts) and all(map(_is_trait, concepts))

    @cached_property
    def _titles(self) -> list[Concept]:
        return list(filter(_is_subject, self.title_concepts))

    @cached_property
    def _subjects(self) -> list[Concept]:
        subjects = (self._subject(one.text) for one in self._version.section.criteria)
        return [one for one in subjects if one and not one.background]

    def _subject(self, text: str) -> Concept | None:
        return next(filter(_is_subject, self._concepts(text)), None)

    def _concepts(self, text: str) -> list[Concept]:
        return [fact.concept for fact in self._reader.read(text, ANY_DAY).facts]


def _is_trait(concept: Concept) -> bool:
    return concept.kind is ConceptKind.TRAIT or concept.name == PREGNANCY


def _is_subject(concept: Concept) -> bool:
    return concept.kind in _SUBJECTS and not (concept.general or _is_trait(concept))


def _is_akin(one: Concept | None, others: Sequence[Concept]) -> bool:
    return one is not None and any(one.name in x.lineage or x.name in one.lineage for x in others)
