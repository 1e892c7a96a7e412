"""What a text is about: its words and concepts, each weighed by the part that it plays."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from webapp.language.text import fold
from webapp.search.entries import PREGNANCY
from webapp.search.measures import implied_by_value, implied_by_vital_signs
from webapp.search.terms import COMMA, FULL_STOP, Tokens
from webapp.search.vocabulary import Concept, Kind, Match, Vocabulary
from webapp.triage.context import (
    Span,
    covers,
    family_spans,
    hypothetical_spans,
    merged,
    negated_spans,
    past_spans,
)

# What a mention weighs by the part that it plays in a case, where a plain one weighs 1.
_DENIED = 0.1
_OF_A_RELATIVE = 0.15
_HYPOTHETICAL = 0.4
_LISTED_AS_BACKGROUND = 0.45
_USUALLY_BACKGROUND = 0.45
_PAST = 0.6
_CONTROLLED = 0.6
_THE_COMPLAINT = 1.25
_THE_REASON = 1.8
_REPEATED = 0.25
_IN_A_TERM = 0.3
"""What is left to a word that already counts through its concept, or to a number."""
_PER_WORD_APART = 0.87
_ONLY_MEASURED = 0.6
"""A condition that a value shows, as "Hb 9" does, often comes from the one being referred."""
_TELLING = {Kind.DRUG: 0.6, Kind.EXAM: 0.3}
_TELLING_OF_BACKGROUND = 0.5

# A text of n words shares about _CHANCE * n ** _CHANCE_GROWTH with some picture by chance.
_CHANCE = 0.45
_CHANCE_GROWTH = 0.35
_PER_PICTURE_WORD = 0.35
_FULL_PICTURE = 1.5
_FAINT_PICTURE = 0.08
"""Per word, for a likeness no greater than chance: enough to be listed, not to be believed."""
_PICTURES = 8

_PHRASE = r"(?:[^.;\n,]|[.,](?=\d)){0,70}"
_REASON = re.compile(
    r"\b(?:hd|hipoteses?|suspeit\w+|impressao|motivo|provavel|compativel|sugestiv[oa]|sugere"
    r"|penso em|pensando em|investig\w+|rastrei\w+|rastreamento"
    r"|(?:encaminh|avaliac|solicit)\w+(?: \w+){0,4}? (?:por|devido))"
    rf"\b{_PHRASE}"
)
_COMPLAINT = re.compile(
    r"\b(?:queixa\w*|qp|refer(?:e|indo)|relat(?:a|ando)|apresent(?:a|ando)|quadro de|devido"
    rf"|(?:vem|veio|procur\w+|comparece|consulta|retorna)(?: \w+){{0,5}}? (?:por|com))\b{_PHRASE}"
)
_BACKGROUND = re.compile(
    r"\b(?:comorbidades?|antecedentes?|hpp|hmp|ap:|de base:)(?:[^.;\n]|\.(?=\d)){0,120}"
)
_UNDER_CONTROL = re.compile(r",? ?(?:(?!mal |nao )\w+ ){0,3}?(?:controlad|compensad|bom controle)")
_OUT_OF_CONTROL = re.compile(
    r" ?(?:\w+ ){0,4}?(?:des(?:control|compens)|(?:mal|nao) (?:control|compens)|refratari"
    r"|resistente|(?:dificil|sem|mau) controle|grave)"
)
_KNOWN_TO_HAVE = re.compile(
    r"\b(?:portadora? de|sabidamente|(?:tratamento|acompanhamento) (?:de|para|por)"
    r"|(?:usa|uso de|toma) [^.;\n]{0,30} (?:por|para)) $"
)
_UNDER_TREATMENT = re.compile(r",? (?:\d+ ?a(?:nos)?,? )?(?:em|usando|tratad[oa] com|em uso de) ")
_NEVER_DONE = re.compile(r"(?:nunca|nao) (?:fez|realizou) $")
_REACH = 50
"""How many characters from a mention these cues are looked for."""
_ASKING = re.compile(
    r"\b(?:encaminh|solicit|avaliac|parecer|consulta|vaga|mandar|pedir|peco|gostaria|quero|referenc"
    r"|regul|precis|ao\b|para\b|pr[ao]\b|p/)[^.;\n]{0,30}$|(?:^|[.\n]) ?$"
)


@dataclass(frozen=True)
class Evidence:
    words: dict[str, float]
    stated: dict[Concept, float]
    """Concepts that the text names or measures."""
    concepts: dict[Concept, float]
    """Those, and what they suggest."""
    specialties: set[str]
    """Those that the text asks for."""
    longstanding: set[Concept]
    """Conditions that the patient is known to have, or is being treated for."""
    pregnant: bool


def telling(concept: Concept) -> float:
    """How much it says that a case and a section's text both mention this."""
    return _TELLING.get(concept.kind, 1.0) * (_TELLING_OF_BACKGROUND if concept.background else 1.0)


def read_case(vocabulary: Vocabulary, text: str) -> Evidence:
    folded = fold(text)
    return _read(vocabulary, text, folded, _CaseRoles(folded))


def read_query(vocabulary: Vocabulary, text: str) -> Evidence:
    """A question, a search or a title, where every word counts the same."""
    return _read(vocabulary, text, fold(text), _Roles())


class _Roles:
    def __init__(self) -> None:
        self.controlled: set[Concept] = set()
        self.longstanding: set[Concept] = set()

    def of_word(self, start: int) -> float:
        return 1.0

    def of_concept(self, concept: Concept, start: int, end: int) -> float:
        return 1.0

    def is_asked_for(self, start: int) -> bool:
        return True


class _CaseRoles(_Roles):
    def __init__(self, folded: str) -> None:
        super().__init__()
        self._folded = folded
        self._reasons = _spans(_REASON, folded)
        # The first that covers a word gives its weight.
        parts = (
            (negated_spans(folded), _DENIED),
            (family_spans(folded), _OF_A_RELATIVE),
            (self._reasons, _THE_REASON),
            (hypothetical_spans(folded), _HYPOTHETICAL),
            (_spans(_BACKGROUND, folded), _LISTED_AS_BACKGROUND),
            (past_spans(folded), _PAST),
            (_spans(_COMPLAINT, folded), _THE_COMPLAINT),
        )
        self._weights = [1.0] * len(folded)
        for spans, weight in reversed(parts):
            for start, end in spans:
                self._weights[start:end] = [weight] * (end - start)

    def of_word(self, start: int) -> float:
        return self._weights[start]

    def of_concept(self, concept: Concept, start: int, end: int) -> float:
        weight = self._weights[start]
        # A term such as "não enxerga" holds its own negation.
        if weight == _DENIED and self._folded.startswith(("nao ", "sem ", "ausencia "), start):
            weight = 1.0
        # An exam that is still to be done may be what the referral is for.
        if weight == _DENIED and concept.kind is Kind.EXAM and self._follows(_NEVER_DONE, start):
            weight = 1.0
        if self._reasons and covers(self._reasons, start):
            return weight
        if concept.kind is Kind.CONDITION:
            if _OUT_OF_CONTROL.match(self._folded, end, end + _REACH):
                return weight * _THE_COMPLAINT
            if _UNDER_CONTROL.match(self._folded, end, end + _REACH):
                self.controlled.add(concept)
            if _UNDER_TREATMENT.match(self._folded, end) or (
                self._folded.endswith((" de ", " por ", " para ", "sabidamente "), 0, start)
                and self._follows(_KNOWN_TO_HAVE, start)
            ):
                self.longstanding.add(concept)
        return weight * (_USUALLY_BACKGROUND if concept.background else 1.0)

    def is_asked_for(self, start: int) -> bool:
        return self._follows(_ASKING, start)

    def _follows(self, cue: re.Pattern[str], start: int) -> bool:
        return bool(cue.search(self._folded, max(0, start - _REACH), start))


def _spans(pattern: re.Pattern[str], folded: str) -> list[Span]:
    return merged(found.span() for found in pattern.finditer(folded))


def _read(vocabulary: Vocabulary, text: str, folded: str, roles: _Roles) -> Evidence:
    tokens = vocabulary.keys.tokens(text)
    exact = vocabulary.matches(tokens.keys)
    named = {at for _, first, last in exact for at in range(first, last + 1)}
    every_word: dict[str, float] = {}
    words: dict[str, float] = {}
    for at, (key, (start, _)) in enumerate(zip(tokens.keys, tokens.spans, strict=True)):
        weight = roles.of_word(start)
        if weight > every_word.get(key, 0.0):
            every_word[key] = weight
        if at in named or key[0].isdigit():
            weight *= _IN_A_TERM
        if weight > words.get(key, 0.0):
            words[key] = weight
    for mark in (FULL_STOP, COMMA):
        every_word.pop(mark, None)
        words.pop(mark, None)

    stated = _stated(vocabulary, folded, tokens, exact, roles)
    concepts: dict[Concept, float] = defaultdict(float)
    for source, weight in (*stated.items(), *_pictured(vocabulary, every_word)):
        concepts[source] += weight
        for other, share in vocabulary.suggested(source).items():
            concepts[other] += weight * share
    for concept in roles.controlled:
        for each in (concept, *vocabulary.suggested(concept)):
            concepts[each] *= _CONTROLLED
    specialties = {
        concept.name
        for concept, first, _ in exact
        if concept.kind is Kind.SPECIALTY and roles.is_asked_for(tokens.spans[first][0])
    }
    pregnant = concepts.get(vocabulary.concepts[PREGNANCY], 0) > _PAST
    longstanding = {
        each for concept in roles.longstanding for each in (concept, *vocabulary.suggested(concept))
    }
    return Evidence(words, stated, dict(concepts), specialties, longstanding, pregnant)


def _stated(
    vocabulary: Vocabulary, folded: str, tokens: Tokens, exact: list[Match], roles: _Roles
) -> dict[Concept, float]:
    weights: dict[Concept, list[float]] = defaultdict(list)
    for concept, first, last in exact:
        start, end = tokens.spans[first][0], tokens.spans[last][1]
        if concept.kind is not Kind.SPECIALTY:
            weights[concept].append(roles.of_concept(concept, start, end))
        if concept.name in vocabulary.limits:
            for implied in implied_by_value(vocabulary, concept, folded, end):
                weights[implied].append(_measured(implied) * roles.of_concept(implied, start, end))
    for concept, start in implied_by_vital_signs(vocabulary, folded):
        weights[concept] = weights[concept] or [roles.of_concept(concept, start, start)]
    for concept, first, last in vocabulary.scattered(tokens.keys, exact):
        start, end = tokens.spans[first][0], tokens.spans[last][1]
        role = min(roles.of_concept(concept, start, end), roles.of_word(end - 1))
        weights[concept] = weights[concept] or [role * _PER_WORD_APART ** (last - first)]
    return {concept: _together(each) for concept, each in weights.items()}


def _measured(concept: Concept) -> float:
    return _ONLY_MEASURED if concept.kind is Kind.CONDITION else 1.0


def _together(weights: list[float]) -> float:
    """Saying a thing again adds a little."""
    if len(weights) == 1:
        return weights[0]
    best, *others = sorted(weights, reverse=True)
    return best + _REPEATED * sum(others[:2])


def _pictured(vocabulary: Vocabulary, words: dict[str, float]) -> Iterator[tuple[Concept, float]]:
    """The conditions that the text describes best, beyond what any text this long would share."""
    scores = vocabulary.pictured(words)
    leading = sorted(scores, key=scores.__getitem__, reverse=True)[:_PICTURES]
    chance = _CHANCE * len(words) ** _CHANCE_GROWTH
    for concept in leading:
        score = scores[concept]
        weight = max((score - chance) * _PER_PICTURE_WORD, min(score, chance) * _FAINT_PICTURE)
        yield concept, min(weight, _FULL_PICTURE) * (score / scores[leading[0]]) ** 2
