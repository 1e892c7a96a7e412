"""Ranks the sections of the notes for a case, a question or a search, with no model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import numpy as np

from webapp.language.concepts import ConceptKind
from webapp.language.document import Excerpt
from webapp.language.reader import read
from webapp.language.text import fold
from webapp.language.tokens import WORD
from webapp.language.vocabulary import Vocabulary
from webapp.notes.structure import SectionVersion
from webapp.search.associations import associations_of
from webapp.search.evidence import Evidence, case_evidence, query_evidence, telling
from webapp.search.fit import judge
from webapp.search.items import ItemReader
from webapp.search.passages import Passage
from webapp.search.postings import Places, Scores, highest
from webapp.search.prose import ProseReader
from webapp.search.questions import Question, read_question
from webapp.search.section_index import SectionIndex

# What each kind of match adds to a score, where a title that names the case's condition adds 1.
_TITLE_WORDS = 0.25
_CONCEPTS_IN_TEXT = 0.25
_WORDS_IN_TEXT = 0.4
_WORDS_IN_ANNEXES = 0.2
_SAME_SPECIALTY = 0.1
_SPECIALTY_ASKED_FOR = 0.3
_UMBRELLA = 0.4
"""What is left to a concept with many kinds, in a section's text."""
_DIMINISHING = 0.8
"""The power to which sums of concepts are raised, so that many weak signs count for less."""
_LENGTH_DAMPING = 0.4
"""A long text shares words with any section: their sum is divided by its length to this power."""

# What a section keeps of its score.
_CHAPTER = 0.3
"""A guideline's chapter, when the text is about referring someone."""
_OTHER_SPECIALTY = 0.8
"""When the case asks for a specialty, and the section is of none that it asks for."""
_PREGNANT = 1.4
_NOT_PREGNANT = 0.5
_COMPLETED = 0.8
"""A match through a guess at the end of a word."""

_NAMED = 0.7
"""The least weight of a title's subject in a question that names it."""
_CONSIDERED = 8
_CHAPTERS = 12
# Shares of the best score below which a section is left out.
_CONTENDER = 0.5
_BROWSED = 0.15
# The relevance of the case's own section to a question, where the best match has 1.
_CURRENT = 1.2
_CURRENT_WHEN_ANOTHER_IS_NAMED = 0.5
_SHORTEST_PREFIX = 3
_COMPLETIONS = 12


@dataclass(frozen=True, slots=True)
class Hit:
    version: SectionVersion
    score: float


@dataclass(frozen=True)
class Ranking:
    hits: list[Hit]
    """Best first."""
    fits: bool
    """False when no note seems to cover the case. There may still be hits."""
    clear: bool
    """The first hit has criteria, and is far enough ahead to be preselected."""


class LexicalIndex:
    def __init__(self, sections: Sequence[SectionVersion], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._associations = associations = associations_of(vocabulary)
        self._sections = list(sections)
        self._index = index = SectionIndex(sections, associations)
        self._items = ItemReader(associations, index.words.rarity)
        self._prose = ProseReader(associations)
        self._referring = np.where(index.has_criteria, 1.0, _CHAPTER)
        self._by_pregnancy = {
            pregnant: self._referring * np.where(index.in_pregnancy, kept, 1.0)
            for pregnant, kept in ((True, _PREGNANT), (False, _NOT_PREGNANT), (None, 1.0))
        }

    def rank(self, excerpts: Sequence[Excerpt], limit: int = 24) -> Ranking:
        """The sections for a case."""
        evidence = case_evidence(self._associations, excerpts)
        topics = self._topics(evidence)
        scores = self._scores(evidence, topics)
        scores *= self._by_pregnancy[evidence.pregnant]
        if evidence.specialties:
            is_asked_for = self._index.areas.scores(dict.fromkeys(evidence.specialties, 1.0)) > 0
            scores *= np.where(is_asked_for, 1.0, _OTHER_SPECIALTY)
        best = highest(scores * self._index.has_criteria, _CONSIDERED)
        fit = judge(
            self._index,
            self._associations,
            evidence,
            best=best,
            scores=scores[best],
            topics=topics[best],
        )
        places = highest(scores, limit)
        if fit.clear and len(places) and places[0] != best[0]:
            # A guideline on the very subject may outscore the section, but cannot be referred by.
            scores[best[0]] = np.nextafter(scores.max(), np.inf)
            places = highest(scores, limit)
        return Ranking(self._hits(scores, places), fit.fits, fit.clear)

    def answer(self, question: str, current: SectionVersion | None = None) -> Passage | None:
        """None when the notes do not answer. `current` stands in when no condition is named."""
        excerpt = self._read(question)
        asked = read_question(self._associations, excerpt)
        evidence = query_evidence(self._associations, excerpt)
        words = {key: weight for key, weight in evidence.words.items() if key in asked.subject}
        evidence = replace(evidence, words=words)
        scores = self._query_scores(evidence)
        has_criteria = self._index.has_criteria
        in_a_note = self._items.answer(asked, self._listed(asked, evidence, scores, current))
        a_note_leads = has_criteria[highest(scores * self._referring, 1)].any()
        if in_a_note and asked.referring and (a_note_leads or in_a_note.passage.version is current):
            return in_a_note.passage
        if not in_a_note and asked.referring and self._is_named(evidence):
            return None
        chapters = highest(scores * ~has_criteria, _CHAPTERS)
        in_prose = self._prose.answer(asked, [self._sections[at] for at in chapters])
        found = max(
            filter(None, (in_a_note, in_prose)),
            key=lambda found: (not found.passage.is_only_near, found.coverage),
            default=None,
        )
        return found.passage if found else None

    def browse(self, query: str, limit: int = 24) -> list[Hit]:
        """The sections for a few words, the last of which may be only the start of a word."""
        excerpt = self._read(query)
        scores = self._query_scores(query_evidence(self._associations, excerpt))
        for completion in self._completions(excerpt):
            completed = query_evidence(self._associations, self._read(completion))
            scores = np.maximum(scores, _COMPLETED * self._query_scores(completed))
        scores *= np.sqrt(self._referring)
        scores[scores < _BROWSED * scores.max(initial=0)] = 0
        return self._hits(scores, highest(scores, limit))

    def _read(self, query: str) -> Excerpt:
        """The day does not matter: a query's dates are not used."""
        return read(query, datetime.now(UTC).date(), self._vocabulary).whole

    def _topics(self, evidence: Evidence) -> Scores:
        """How much the text is about what each title names."""
        names = self._index.names.scores(evidence.words)
        # Half of a name says much less than half.
        return self._index.about(evidence.concepts, evidence.broadened) + names * np.minimum(
            names, 1
        )

    def _scores(self, evidence: Evidence, topics: Scores) -> Scores:
        index = self._index
        concepts = {c: weight * telling(c) for c, weight in evidence.broadened.items()}
        for concept in self._associations.umbrellas & concepts.keys():
            concepts[concept] *= _UMBRELLA
        areas: dict[str, float] = {}
        for concept, weight in concepts.items():
            if concept.area:
                areas[concept.area] = max(areas.get(concept.area, 0), _SAME_SPECIALTY * weight)
        for specialty in evidence.specialties:
            areas[specialty] = areas.get(specialty, 0) + _SPECIALTY_ASKED_FOR
        per_word = _WORDS_IN_TEXT / max(len(evidence.words), 1) ** _LENGTH_DAMPING
        scores: Scores = topics**_DIMINISHING
        scores += _TITLE_WORDS * index.titles.scores(evidence.words)
        scores += _CONCEPTS_IN_TEXT * index.concepts.scores(concepts) ** _DIMINISHING
        scores += per_word * index.words.scores(evidence.words)
        scores += index.areas.scores(areas)
        return scores

    def _query_scores(self, evidence: Evidence) -> Scores:
        scores = self._scores(evidence, self._topics(evidence))
        return scores + _WORDS_IN_ANNEXES * self._index.annexes.scores(evidence.words)

    def _listed(
        self, question: Question, evidence: Evidence, scores: Scores, current: SectionVersion | None
    ) -> list[tuple[SectionVersion, float]]:
        """The sections with criteria that may answer, each with its relevance."""
        scores = scores * self._index.has_criteria
        top = scores.max(initial=0)
        if question.referring:
            scores[scores < _CONTENDER * top] = 0
        hits = self._hits(scores / max(top, 1), highest(scores, _CONSIDERED))
        candidates = [(hit.version, hit.score) for hit in hits]
        if current and current.section.criteria:
            names_one = any(
                one in self._index.topics
                for concept in evidence.stated
                if concept.kind is ConceptKind.CONDITION
                for one in self._associations.lineages[concept]
            )
            candidates.insert(
                0, (current, _CURRENT_WHEN_ANOTHER_IS_NAMED if names_one else _CURRENT)
            )
        return candidates

    def _is_named(self, evidence: Evidence) -> bool:
        """Whether the text names the subject of a section with criteria."""
        return bool(self._topics(evidence).max(initial=0, where=self._index.has_criteria) >= _NAMED)

    def _completions(self, query: Excerpt) -> list[str]:
        """The query with its last word completed in each way that the titles and terms allow."""
        last = query.tokens[-1] if query.tokens else None
        if not last or last.kind is not WORD or last.end - last.start < _SHORTEST_PREFIX:
            return []
        if self._associations.skimmer.names([last.key]):
            return []
        before, prefix = query.text[: last.start], fold(query.text[last.start : last.end])
        found = [word for word in self._index.title_words if word.startswith(prefix)]
        found = found or self._vocabulary.speller.starting_with(prefix)
        return [before + word for word in sorted(found, key=len)[:_COMPLETIONS]]

    def _hits(self, scores: Scores, places: Places) -> list[Hit]:
        found = zip(places.tolist(), scores[places].tolist(), strict=True)
        return [Hit(self._sections[at], score) for at, score in found]
