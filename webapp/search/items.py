"""The items of a referral note that answer a question."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from webapp.language.concepts import ConceptKind
from webapp.notes.structure import SectionVersion
from webapp.search.associations import Associations
from webapp.search.passages import OMITTED, PASSAGE, Found, Passage
from webapp.search.questions import RELATED, Aspect, Question, Wants
from webapp.search.quotes import Quotable, Quote, quotable, shortened

# Sizes, in characters.
_WHOLE_LIST = 2400
"""Of a passage, when the question asks for all the criteria or all the fields."""
_FIRST_ITEM = 1000
_OTHER_ITEM = 500

# What an aspect weighs, where a clinical term weighs 1.
_NUMBER = 0.15
_COMMONEST_WORD = 0.1
_RAREST_WORD = 0.7
_PART_OF_A_TERM = 0.5
_IN_THE_TITLE = 0.2
"""It tells little about which item is meant."""

# What a quote gains, or keeps, of its score.
_RIGHT_SHAPE = 0.3
_HINTED = 0.5
_OTHER_LIST = 0.7
_OF_THE_WHOLE_NOTE = 0.7
_NEARLY_AS_GOOD = 0.55

_LEADING = 3
"""How many quotes decide whether a section answers."""
_FEW_DETAILS = 0.5
# Shares of the question's details.
_SETTLED = 0.7
"""A quote that holds this much needs no list around it."""
_ENOUGH_IF_NAMED = 0.3
_ENOUGH_IF_REFERRING = 0.35
_ENOUGH = 0.55
_NEAR = 0.7
"""The least relevance of a section that is shown although it may not answer."""
_ONLY_NEAR = 0.2
"""What such a section loses against one that answers."""
_SECTIONS_KEPT = 128


class ItemReader:
    def __init__(self, associations: Associations, rarity: Callable[[str], float]) -> None:
        self._associations = associations
        self._rarity = rarity
        self._quotable = lru_cache(maxsize=_SECTIONS_KEPT)(partial(quotable, associations))

    def answer(
        self, question: Question, candidates: Sequence[tuple[SectionVersion, float]]
    ) -> Found | None:
        """Each candidate comes with its relevance, where 1 is a section that the question names."""
        weights = {aspect: self._weight(aspect) for aspect in question.aspects}
        best, best_score, is_only_near = None, 0.0, False
        for version, relevance in candidates:
            if relevance + 1 <= best_score:
                continue
            section = self._quotable(version)
            if question.about_care:  # criteria and fields mention treatments, but teach none
                section = replace(section, quotes=[q for q in section.quotes if not q.item])
            reading = _Reading(question, weights, section)
            if not reading.could_answer():
                continue
            answers = reading.answers(named=relevance >= 1)
            if not answers and (
                relevance < _NEAR
                or question.about_care
                or reading.lacks(ConceptKind.DRUG, ConceptKind.EXAM)
            ):
                continue
            if (score := relevance + reading.coverage - _ONLY_NEAR * (not answers)) > best_score:
                best, best_score, is_only_near = reading, score, not answers
        if not best:
            return None
        passage = replace(best.passage(self._associations), is_only_near=is_only_near)
        return Found(passage, best.coverage)

    def _weight(self, aspect: Aspect) -> float:
        """Clinical terms and rare words say most of what is asked; the patient's numbers, least."""
        if aspect.concepts:
            return 1.0
        if aspect.is_number:
            return _NUMBER
        [key] = aspect.keys
        return _COMMONEST_WORD + (_RAREST_WORD - _COMMONEST_WORD) * self._rarity(key)


class _Reading:
    """One section, read for one question. Details are the aspects that its title lacks."""

    def __init__(self, question: Question, weights: dict[Aspect, float], section: Quotable) -> None:
        self._question = question
        self._weights = weights
        self._version = section.version
        self._title = {aspect: _held(aspect, section.title) for aspect in weights}
        self._details = {a: weight for a, weight in weights.items() if self._title[a] < RELATED}
        self._holds = {q: {a: _held(a, q) for a in weights} for q in section.quotes}
        everything = (self._title, *self._holds.values())
        self._anywhere = {aspect: max(held[aspect] for held in everything) for aspect in weights}
        self._chosen, self._whole = self._choose()
        leading = [self._title, *(self._holds[quote] for quote in self._chosen[:_LEADING])]
        self._found = {aspect: max(held[aspect] for held in leading) for aspect in weights}
        self.coverage = _share(weights, self._found)

    def could_answer(self) -> bool:
        """It has the kind of thing asked for, such as a dose, and a condition that was named."""
        leading = self._chosen[:_LEADING]
        if not leading or not all(_any_has(need, leading) for need in self._question.needs):
            return False
        conditions = [aspect for aspect in self._weights if aspect.is_a(ConceptKind.CONDITION)]
        # An item that speaks of the spine does not cover scoliosis, but a title would.
        return not conditions or any(
            self._found[aspect] == 1 or self._title[aspect] >= RELATED for aspect in conditions
        )

    def lacks(self, *kinds: ConceptKind) -> bool:
        """The question names a thing of these kinds that the section never mentions."""
        named = (aspect for aspect in self._weights if any(map(aspect.is_a, kinds)))
        return any(self._anywhere[aspect] < RELATED for aspect in named)

    def answers(self, *, named: bool) -> bool:
        question = self._question
        if question.focus and not self._anywhere[question.focus]:
            return False
        if not question.referring and self.lacks(ConceptKind.DRUG):
            return False
        details = _share(self._details, self._found)
        if named or len(self._details) < len(self._weights):
            few = sum(self._details.values()) < _FEW_DETAILS
            return question.referring or few or details >= _ENOUGH_IF_NAMED
        if not question.referring and not all(self._found[a] for a in self._weights if a.concepts):
            return False
        enough = _ENOUGH_IF_REFERRING if question.referring else _ENOUGH
        return bool(self._weights) and details >= enough

    def passage(self, associations: Associations) -> Passage:
        asked = {key for aspect in self._weights for key in aspect.keys if key.isalpha()}
        room = _WHOLE_LIST if self._whole and not self._details else PASSAGE
        shown: dict[Quote, str] = {}
        for quote in self._chosen:
            text = quote.text
            if quote.item:
                text = shortened(associations, text, asked, _OTHER_ITEM if shown else _FIRST_ITEM)
            if not shown or len(text) <= room:
                shown[quote] = text
                room -= len(text)
        fields = [quote for quote in shown if quote.item_id in self._version.fields]
        if len(fields) < len(shown):  # or a field would read as a reason to refer
            shown |= {field: f"[Informar] {shown[field]}" for field in fields}
        cut = self._whole and len(shown) < len(self._chosen)
        return Passage(
            self._version,
            tuple(quote.item_id for quote in shown if quote.item_id),
            "\n".join([*shown.values(), *[OMITTED] * cut]),
            self._chosen[0].page,
        )

    def _choose(self) -> tuple[list[Quote], bool]:
        """The quotes to show, best first, and whether they are meant as a whole list."""
        scores = self._scores()
        ranked = sorted(scores, key=lambda quote: -scores[quote])
        near = [q for q in ranked if scores[q] >= _NEARLY_AS_GOOD * scores[ranked[0]] > 0]
        wanted = [quote for quote in ranked if self._is_wanted(quote)]
        if wanted and not self._details and not self._question.needs and self._title_says_all():
            return wanted, True
        if near and self._details and _share(self._details, self._holds[near[0]]) >= _SETTLED:
            hinted = [q for q in ranked for hint in self._question.hints if hint in q.shapes]
            return list(dict.fromkeys([*near, *hinted[:1], *wanted[:1]])), False
        # The question's words found little, so the rest of the section fills any room left.
        rest = [q for q in ranked if self._details and self._may_bear(q)]
        return list(dict.fromkeys([*near[:_LEADING], *wanted, *rest])), True

    def _title_says_all(self) -> bool:
        return self._question.wants is Wants.FIELDS or all(h == 1 for h in self._title.values())

    def _scores(self) -> dict[Quote, float]:
        """An aspect tells quotes apart when few of them have it and the title does not."""
        question, holds = self._question, self._holds
        telling = {
            aspect: weight
            * (_IN_THE_TITLE if self._title[aspect] == 1 else 1)
            * (0.5 + 1 / math.sqrt(1 + sum(held[aspect] for held in holds.values())))
            for aspect, weight in self._weights.items()
        }
        shapes = [
            *((need, 1.0) for need in question.needs),
            *((h, _HINTED) for h in question.hints),
        ]
        scores = {}
        for quote, held in holds.items():
            score = sum(weight * held[aspect] for aspect, weight in telling.items())
            for shape, worth in shapes:
                if shape in quote.shapes:
                    score += worth * (_RIGHT_SHAPE + score / 2)
            if question.wants is not Wants.ANYTHING and not self._is_wanted(quote):
                score *= _OTHER_LIST
            if quote.item in self._version.header.remarks and not self._is_wanted(quote):
                score *= _OF_THE_WHOLE_NOTE
            scores[quote] = score
        return scores

    def _may_bear(self, quote: Quote) -> bool:
        if quote.item_id in self._version.fields:
            return self._question.wants is not Wants.CRITERIA
        return quote.item not in self._version.header.remarks

    def _is_wanted(self, quote: Quote) -> bool:
        fields = self._question.wants is Wants.FIELDS
        return quote.item_id in (self._version.fields if fields else self._version.criteria)


def _held(aspect: Aspect, quote: Quote) -> float:
    if aspect.keys <= quote.keys or aspect.concepts & quote.concepts:
        return 1.0
    if aspect.related & quote.named:
        return RELATED
    return _PART_OF_A_TERM * len(aspect.keys & quote.keys) / len(aspect.keys)


def _any_has(shape: str, quotes: list[Quote]) -> bool:
    return any(shape in quote.shapes for quote in quotes)


def _share(weights: dict[Aspect, float], held: dict[Aspect, float]) -> float:
    total = sum(weights.values())
    return sum(weight * held[a] for a, weight in weights.items()) / total if total else 1.0
