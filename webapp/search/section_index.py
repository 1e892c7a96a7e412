"""The notes, indexed by each of the things that a text is compared with."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from operator import itemgetter

import numpy as np

from webapp.language.text import fold
from webapp.notes.structure import SectionVersion
from webapp.search.entries import PREGNANCY, Concept, Kind
from webapp.search.postings import Postings, Rows
from webapp.search.terms import COMMA, FULL_STOP, words
from webapp.search.vocabulary import Vocabulary

_SUGGESTED = 0.3
"""A title that names a condition is also a little about what that suggests."""
_FAMILY = 0.3
"""The weight of "Arritmia" in "Arritmia / Síncope", when other titles of the note have it too."""
_OF_THE_GUIDELINE = 0.6
"""A chapter is about whatever its guideline's title names."""
_OF_FAMILIAR_WORDS = 0.6
"""A name such as "Cistos", whose words also occur in the names of other things."""

_ALTERNATIVES = re.compile(r"[/,;:()]| (?:[-–—]|e|ou) ", re.IGNORECASE)
_NAMES_NOTHING = (
    "acompanhamento adulto aguda alteração anormalidade avaliação benigna caso clínica complicação"
    " condição consulta criança crônica diagnóstico doença exame geral grave imagem infantil"
    " investigação lesão outra programa recorrente repetição síndrome sintoma suspeita tratamento"
)


class SectionIndex:
    def __init__(self, sections: Sequence[SectionVersion], vocabulary: Vocabulary) -> None:
        topics: Rows[Concept] = Rows()
        concepts: Rows[Concept] = Rows()
        names: Rows[str] = Rows()
        titles: Rows[str] = Rows()
        texts: Rows[str] = Rows()
        annexes: Rows[str] = Rows()
        areas: Rows[str] = Rows()
        generic = frozenset(vocabulary.keys.of(_NAMES_NOTHING))
        heading = cache(lambda text: _Heading(vocabulary, text, generic))
        notes: set[str] = set()
        uses = Counter((v.note_key, c) for v in sections for c in heading(v.condition).families)
        for version in sections:
            section, header, title = version.section, version.header, heading(version.condition)
            inherited = {} if section.criteria else heading(header.title).topic
            topics.add(
                {concept: _OF_THE_GUIDELINE * weight for concept, weight in inherited.items()}
                | title.topic
                | {c: _FAMILY for c in title.families if uses[version.note_key, c] > 1}
            )
            names.add(title.unknown_names if section.criteria else {})
            titles.add(title.words)
            areas.add(title.areas | heading(header.specialty or "").specialties)
            # Criteria count twice: they say whom the section is for.
            body = [version.condition, section.text, *(item.full_text for item in section.criteria)]
            keys = vocabulary.keys.of("\n".join(body))
            texts.add(_counts(keys))
            concepts.add(Counter(map(itemgetter(0), vocabulary.matches(keys))))
            annexed = [f"{appendix.title}\n{appendix.text}" for appendix in section.appendices]
            if version.note_key not in notes:
                annexed += [remark.full_text for remark in header.remarks]
                notes.add(version.note_key)
            annexes.add(_counts(vocabulary.keys.of("\n".join(annexed))))

        self.topics = Postings(topics)
        """The concepts that each title is about."""
        self.names = Postings(names)
        """What a title names that the vocabulary lacks. A name's words add up to at most 1."""
        self.areas = Postings(areas)
        self.titles = Postings(titles, bm25=True)
        self.words = Postings(texts, bm25=True)
        self.concepts = Postings(concepts, bm25=True)
        self.annexes = Postings(annexes, bm25=True)
        """Appendices and whole-note remarks, which answer questions but match no case."""
        self.title_words = sorted(set(words(fold(" ".join(v.condition for v in sections)))))
        self.has_criteria = np.array([bool(v.section.criteria) for v in sections], np.bool_)
        self.in_pregnancy = np.array(
            [heading(v.condition).in_pregnancy for v in sections], np.bool_
        )


class _Heading:
    def __init__(self, vocabulary: Vocabulary, text: str, generic: frozenset[str]) -> None:
        keys = vocabulary.keys.of(text)
        exact = vocabulary.matches(keys)
        matched = dict.fromkeys(m.concept for m in (*exact, *vocabulary.scattered(keys, exact)))
        named = [concept for concept in matched if concept.kind is not Kind.SPECIALTY]
        self.words = _counts(keys)
        self.specialties = {c.name: 1.0 for c in matched if c.kind is Kind.SPECIALTY}
        self.areas = self.specialties | {c.area: 1.0 for c in named if c.area}
        self.families = named if len(named) > 1 else []
        self.unknown_names: dict[str, float] = {}
        for name in _unknown(vocabulary, text, generic):
            worth = _OF_FAMILIAR_WORDS if all(map(vocabulary.keys.knows, name)) else 1
            self.unknown_names |= {key: worth / len(name) for key in name}
        self.in_pregnancy = any(PREGNANCY in (c.name, *c.suggests) for c in named)
        self.topic: dict[Concept, float] = {}
        is_condition = any(concept.kind is Kind.CONDITION for concept in named)
        passed_on = _SUGGESTED if is_condition and not self.in_pregnancy else 1.0
        for concept in named:
            for other, share in vocabulary.suggested(concept).items():
                self.topic[other] = max(passed_on * share, self.topic.get(other, 0))
        self.topic |= dict.fromkeys(named, 1.0)
        if self.in_pregnancy and len(self.words) > 1:
            # In "Anemia na gestação" the pregnancy is the setting, not the subject.
            self.topic[vocabulary.concepts[PREGNANCY]] = _FAMILY


def _unknown(vocabulary: Vocabulary, title: str, generic: frozenset[str]) -> Iterator[set[str]]:
    """The keys of each part of a title in which the vocabulary knows nothing."""
    for part in _ALTERNATIVES.split(title):
        keys = vocabulary.keys.of(part)
        if all(match.concept.kind is Kind.EXAM for match in vocabulary.matches(keys)):
            yield {key for key in keys if key.isalpha() and key not in generic}


def _counts(keys: list[str]) -> Counter[str]:
    counts = Counter(keys)
    del counts[FULL_STOP], counts[COMMA]
    return counts
