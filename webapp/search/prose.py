"""The sentences of a guideline that answer a question.

A sentence is scored with its surroundings: the subject is often in a heading or a neighbour.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.text import fold
from webapp.notes.structure import SectionVersion
from webapp.search.associations import Associations
from webapp.search.passages import OMITTED, PASSAGE, Found, Passage
from webapp.search.postings import Places, Scores, highest
from webapp.search.questions import RELATED, Aspect, Question
from webapp.search.quotes import page_at, sentences
from webapp.search.wording import shapes_in

# What an aspect of the question is worth when it is not in the sentence itself.
_NEARBY = {1: 0.6, -1: 0.6, 2: 0.4, -2: 0.4, -3: 0.3, -4: 0.3, 3: 0.25}
"""By the distance in sentences. Positive is before, negative is after, where lists run on."""
_IN_THE_HEADING = 0.75
_IN_THE_CHAPTER_TITLE = 0.65
_IN_THE_GUIDELINE_TITLE = 0.85
_PART_OF_A_TERM = 0.5

_TITLE_BONUS = 0.1
"""Of two sentences that have an aspect, the one under a title that has it too is the better."""
_SHAPE_BONUS = 0.35
"""For holding what an answer looks like, such as a length of time for "quando repetir?"."""
_BACK_MATTER = 0.7

# What multiplies an aspect's rarity, where a clinical term has 1.
_NOUN = 0.9
_OTHER_WORD = 0.55
_UNSEEN_WORD = 0.25
"""A verb that no chapter has is more often the asker's wording than the thing asked for."""
_NUMBER = 0.3
_WORDING = 0.35

_ENOUGH = 0.55
"""The least share of the question that an answer holds."""
_AT_HAND = 0.5
"""How fully an answer holds each condition and drug that is asked about."""
_RUNNER_UP = 0.6
_CONSIDERED = 12
# The characters shown before and after the best sentence, and after each runner-up.
_LEAD_IN = 120
_RUN_ON = 450
_SHORT_RUN_ON = 120
_HEADING_LENGTH = 110
_HEADING_REACH = 25
_CHAPTERS_KEPT = 128

_HEADING = re.compile(r"(?:\d+(?:\.\d+)+\.?|[a-z]\.|[ivx]+\.|Quadro \d+|Tabela \d+|Figura \d+)\W")
_ABOUT_THE_DOCUMENT = re.compile(
    r"metodologia|referencias|historico de|termo de|introducao|sumario"
)


class _Chapter:
    """A chapter's sentences, with the places of each key and concept in them."""

    def __init__(self, associations: Associations, version: SectionVersion) -> None:
        section = version.section
        self.version = version
        self.text = section.text
        self._appendix_pages = []
        for appendix in section.appendices:
            self._appendix_pages.append((len(self.text), appendix.page))
            self.text += f"\n{appendix.title}\n{appendix.text}"
        self.spans = list(sentences(self.text))
        self._vocabulary = associations.vocabulary
        self._shapes: dict[int, frozenset[str]] = {}
        # The two titles are indexed after the last sentence.
        pieces = [*(self.text[start:end] for start, end in self.spans), section.title]
        self._places: dict[str | Concept, list[int]] = defaultdict(list)
        self._named: dict[Concept, list[int]] = defaultdict(list)
        for at, piece in enumerate([*pieces, version.header.title]):
            keys = associations.skimmer.keys(piece)
            named = set(associations.skimmer.names(keys))
            keys += associations.pairs(keys)
            # "HAS" holds the word "hipertensão" too.
            keys += associations.words(" ".join(concept.name for concept in named))
            terms: set[str | Concept] = set(keys)
            for concept in named:
                self._named[concept].append(at)
                terms.update(associations.lineages[concept])
            for term in terms:
                self._places[term].append(at)
        self._headings = self._find_headings()
        self.worth = _BACK_MATTER if _ABOUT_THE_DOCUMENT.search(fold(section.title)) else 1.0

    def held(self, aspect: Aspect) -> Scores:
        """How fully each sentence, then the chapter's title and the guideline's, has the aspect."""
        held = np.zeros(len(self.spans) + 2)
        for key in aspect.keys:
            held[self._places.get(key, [])] += 1
        held = np.where(held == len(aspect.keys), 1, _PART_OF_A_TERM * held / len(aspect.keys))
        close = [at for concept in aspect.related for at in self._named.get(concept, ())]
        held[close] = np.maximum(held[close], RELATED)
        held[[at for concept in aspect.concepts for at in self._places.get(concept, ())]] = 1
        return held

    def in_context(self, held: Scores) -> Scores:
        own, (in_title, in_guideline) = held[:-2], held[-2:]
        under_heading = np.where(self._headings >= 0, own[self._headings], 0)
        best = np.maximum(_spread(own), _IN_THE_HEADING * under_heading)
        floor = max(_IN_THE_CHAPTER_TITLE * in_title, _IN_THE_GUIDELINE_TITLE * in_guideline)
        return np.asarray(np.maximum(best, floor) + _TITLE_BONUS * (under_heading + in_title))

    def shaped(self, shape: str, wanted: Places) -> Scores:
        """How near each of the wanted sentences is to one of that shape."""
        held = np.zeros(len(self.spans))
        for at in {place - distance for place in wanted.tolist() for distance in (0, *_NEARBY)}:
            if 0 <= at < len(self.spans):
                if at not in self._shapes:
                    sentence = self.text[slice(*self.spans[at])]
                    self._shapes[at] = shapes_in(self._vocabulary.tokenise(sentence))
                held[at] = shape in self._shapes[at]
        return _spread(held)

    def page(self, offset: int) -> int | None:
        pages = [page for start, page in self._appendix_pages if start <= offset]
        return pages[-1] if pages else page_at(self.version.section, offset)

    def _find_headings(self) -> Places:
        """The heading, caption or opening of a list that each sentence is under, or -1."""
        headings = np.full(len(self.spans), -1, np.intp)
        for at, (start, end) in enumerate(self.spans):
            line_start = self.text.rfind("\n", 0, start) + 1
            is_titled = _HEADING.match(self.text, line_start) and end - line_start < _HEADING_LENGTH
            if is_titled or self.text[end - 1] == ":":
                headings[at : at + _HEADING_REACH] = at
        return headings


def _spread(own: Scores) -> Scores:
    spread = own.copy()
    for distance, worth in _NEARBY.items():
        source, target = slice(None, -abs(distance)), slice(abs(distance), None)
        if distance < 0:
            source, target = target, source
        spread[target] = np.maximum(spread[target], worth * own[source])
    return spread


class ProseReader:
    def __init__(self, associations: Associations) -> None:
        self._chapter = lru_cache(maxsize=_CHAPTERS_KEPT)(partial(_Chapter, associations))

    def answer(self, question: Question, versions: Sequence[SectionVersion]) -> Found | None:
        chapters = [chapter for chapter in map(self._chapter, versions) if chapter.spans]
        aspects = (*question.aspects, *question.wording)
        if not chapters or not question.aspects:
            return None
        held = [np.array([chapter.held(aspect) for aspect in aspects]) for chapter in chapters]
        weights = _weights(question, np.concatenate(held, axis=1))
        readings = [
            (chapter, *_read(question, chapter, rows, weights))
            for chapter, rows in zip(chapters, held, strict=True)
        ]
        chapter, scores, coverage = max(readings, key=lambda reading: reading[1].max())
        if not scores.any():
            return None
        return Found(_passage(chapter, scores), min(float(coverage[scores.argmax()]), 1))


def _weights(question: Question, held: Scores) -> Scores:
    """Rare aspects say most. Those of the question add up to 1, and its wording comes on top."""
    frequencies = (held >= RELATED).sum(axis=1)
    weights = np.log(1 + held.shape[1] / (frequencies + 2))
    asked = len(question.aspects)
    weights[:asked] *= list(map(_worth, question.aspects, frequencies))
    weights[asked:] *= _WORDING
    return np.asarray(weights / weights[:asked].sum())


def _worth(aspect: Aspect, frequency: int) -> float:
    if aspect.concepts:
        return 1
    if aspect.is_number:
        return _NUMBER
    return _NOUN if aspect.is_noun else _OTHER_WORD if frequency else _UNSEEN_WORD


def _read(
    question: Question, chapter: _Chapter, held: Scores, weights: Scores
) -> tuple[Scores, Scores]:
    """Each sentence's score, which is 0 if it is no answer, and its share of the question."""
    context = np.array([chapter.in_context(row) for row in held])
    asked = len(question.aspects)
    coverage = weights[:asked] @ context[:asked]
    # The guideline's own subject is everywhere in it, so the rest must be there too.
    details = weights[:asked] * (held[:asked, -1] < RELATED)
    is_answer = (coverage >= _ENOUGH) & (details @ context[:asked] >= _ENOUGH * details.sum())
    for aspect, row in zip(question.aspects, context, strict=False):
        if (
            aspect == question.focus
            or aspect.is_a(ConceptKind.CONDITION)
            or aspect.is_a(ConceptKind.DRUG)
        ):
            is_answer &= row >= _AT_HAND
    if not is_answer.any():
        return np.zeros_like(coverage), coverage
    scores = weights @ context * chapter.worth
    for shape in (*question.needs, *question.hints):
        shaped = chapter.shaped(shape, is_answer.nonzero()[0])
        scores *= 1 + _SHAPE_BONUS * shaped
        if shape in question.needs:
            is_answer &= shaped > 0
    return scores * is_answer, coverage


def _passage(chapter: _Chapter, scores: Scores) -> Passage:
    """The best sentences with what runs on from them, in as many pieces as fit."""
    best = int(scores.argmax())
    shown = dict.fromkeys(_window(chapter, best, _LEAD_IN, _RUN_ON))
    for anchor in highest(scores * (scores >= _RUNNER_UP * scores[best]), _CONSIDERED).tolist():
        more = shown | dict.fromkeys(_window(chapter, anchor, 0, _SHORT_RUN_ON))
        if sum(chapter.spans[at][1] - chapter.spans[at][0] for at in more) <= PASSAGE:
            shown = more
    runs: list[list[int]] = []
    for at in sorted(shown):
        if runs and runs[-1][-1] == at - 1:
            runs[-1].append(at)
        else:
            runs.append([at])
    runs.sort(key=lambda run: -scores[run].max())
    texts = [chapter.text[chapter.spans[run[0]][0] : chapter.spans[run[-1]][1]] for run in runs]
    page = chapter.page(chapter.spans[runs[0][0]][0])
    return Passage(chapter.version, (), f"\n{OMITTED}\n".join(texts), page)


def _window(chapter: _Chapter, anchor: int, before: int, after: int) -> range:
    spans = chapter.spans
    first = last = anchor
    while first and spans[anchor][0] - spans[first - 1][0] <= before:
        first -= 1
    while last + 1 < len(spans) and spans[last + 1][1] - spans[anchor][1] <= after:
        last += 1
    return range(first, last + 1)
