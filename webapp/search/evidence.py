"""What a text is about: its words and concepts, each weighed by the part that it plays."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from webapp.language.concepts import PREGNANCY, Concept, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, Polarity
from webapp.rules.calculated import BMI, HEIGHT, WEIGHT, calculate
from webapp.search.associations import TO_A_PARENT, Associations, is_topical
from webapp.search.roles import PAST, Roles, roles_in_case

_CONTROLLED = 0.6
_REPEATED = 0.2
_IN_A_TERM = 0.3
"""What is left to a word that already counts through its concept, or to a number."""
_PER_WORD_APART = 0.87
_ONLY_MEASURED = 0.6
"""A condition that a value shows, as "Hb 9" does, often comes from the one being referred."""
_CALCULATED = 0.6
"""What an IMC stands for, when the case gives only a weight and a height."""
_TELLING = {ConceptKind.DRUG: 0.6, ConceptKind.EXAM: 0.3}
_TELLING_OF_BACKGROUND = 0.5

# A text of n words shares about _CHANCE * n ** _CHANCE_GROWTH with some picture by chance.
_CHANCE = 0.45
_CHANCE_GROWTH = 0.3
_PER_PICTURE_WORD = 0.45
_FULL_PICTURE = 1.5
_FAINT_PICTURE = 0.08
"""Per word, for a likeness no greater than chance: enough to be listed, not to be believed."""
_PICTURES = 8


@dataclass(frozen=True)
class Evidence:
    words: dict[str, float]
    stated: dict[Concept, float]
    """Concepts that the text names or measures."""
    concepts: dict[Concept, float]
    """Those, and what they suggest."""
    broadened: dict[Concept, float]
    """Those, and what each is a kind of."""
    specialties: set[str]
    """Those that the text asks for."""
    longstanding: set[Concept]
    """Conditions that the patient is known to have, or is being treated for."""
    pregnant: bool | None
    """None when the case speaks of a pregnancy that may not be a present one."""


def telling(concept: Concept) -> float:
    """How much it says that a case and a section's text both mention this."""
    return _TELLING.get(concept.kind, 1.0) * (_TELLING_OF_BACKGROUND if concept.background else 1.0)


def case_evidence(associations: Associations, excerpts: Sequence[Excerpt]) -> Evidence:
    measures: dict[str, list[Fact]] = defaultdict(list)
    for fact in (fact for one in excerpts for fact in one.facts):
        if fact.concept.name in (WEIGHT, HEIGHT, BMI):
            measures[fact.concept.name].append(fact)
    implied = {
        concept: _CALCULATED
        for fact in calculate(dict(measures), associations.concepts)
        for concept in associations.implied_by(fact)
    }
    return _evidence(associations, roles_in_case(excerpts), implied)


def query_evidence(associations: Associations, excerpt: Excerpt) -> Evidence:
    return _evidence(associations, [Roles(excerpt)], {})


def _evidence(
    associations: Associations, parts: list[Roles], calculated: dict[Concept, float]
) -> Evidence:
    every_word, words = _words(associations, parts)
    stated = calculated | _stated(associations, parts)
    pictured = dict(_pictured(associations, every_word))
    broad = broadened(associations, stated)
    for concept, weight in _suggested(associations, stated, pictured):
        broad[concept] = broad.get(concept, 0) + weight
    for concept in _with_kin(associations, (c for roles in parts for c in roles.controlled)):
        if concept in broad:
            broad[concept] *= _CONTROLLED
    concepts = {
        concept: broad.get(concept, 0)
        for source in stated | pictured
        for concept in (source, *associations.suggested(source))
    }
    specialties = {
        fact.concept.name
        for roles in parts
        for fact in roles.places
        if fact.concept.kind is ConceptKind.SPECIALTY and roles.is_asked_for(fact)
    }
    longstanding = _with_kin(associations, (c for roles in parts for c in roles.longstanding))
    pregnant = _is_pregnant(broad.get(associations.concepts[PREGNANCY], 0), parts)
    return Evidence(words, stated, concepts, broad, specialties, longstanding, pregnant)


def _is_pregnant(weight: float, parts: list[Roles]) -> bool | None:
    named = [f for roles in parts for f in roles.places if f.concept.name == PREGNANCY and f.is_own]
    if named and all(fact.polarity is Polarity.SUSPECTED for fact in named):
        return None
    return weight > PAST


def _words(
    associations: Associations, parts: list[Roles]
) -> tuple[dict[str, float], dict[str, float]]:
    """Each word's weight, and what is left of it once the terms have been counted."""
    whole: dict[str, float] = {}
    left: dict[str, float] = {}
    for roles in parts:
        named = {at for places in _names(roles) for at in places}
        for at, (token, weight) in enumerate(
            zip(roles.excerpt.tokens, roles.of_words, strict=True)
        ):
            if (key := token.key) not in associations.empty_keys:
                share = _IN_A_TERM if at in named or key[0].isdigit() else 1
                whole[key] = max(whole.get(key, 0), weight)
                left[key] = max(left.get(key, 0), weight * share)
    return whole, left


def _names(roles: Roles) -> Iterator[range]:
    return (at for fact, at in roles.places.items() if fact.is_named and is_topical(fact.concept))


def _stated(associations: Associations, parts: list[Roles]) -> dict[Concept, float]:
    weights: dict[Concept, list[float]] = defaultdict(list)
    apart: dict[Concept, float] = {}
    for roles in parts:
        for fact in roles.places:
            concept = fact.concept
            if is_topical(concept) and concept.kind is not ConceptKind.SPECIALTY:
                weights[concept].append(roles.of_fact(fact))
            for implied in associations.implied_by(fact):
                weights[implied].append(_measured(implied) * roles.of_implied(fact, implied))
        taken = {at for places in _names(roles) if len(places) > 1 for at in places}
        keys = [token.key for token in roles.excerpt.tokens]
        for concept, places in associations.scattered(keys, taken):
            role = roles.of_term(concept, places[0], places[-1])
            apart[concept] = max(apart.get(concept, 0), role * _PER_WORD_APART ** (len(places) - 1))
    return apart | {concept: _together(each) for concept, each in weights.items()}


def _suggested(
    associations: Associations, stated: dict[Concept, float], pictured: dict[Concept, float]
) -> Iterator[tuple[Concept, float]]:
    """Two concepts of one family, such as two statins, say little more than one. So do pictures."""
    by_family: dict[tuple[Concept, Concept | None], list[float]] = defaultdict(list)
    for source, weight in stated.items():
        family = associations.family(source)
        for other, share in associations.reached(source).items():
            if other.name not in source.lineage:
                by_family[other, family].append(weight * share)
    for source, weight in pictured.items():
        for other, share in associations.reached(source).items():
            by_family[other, None].append(weight * share)
    return ((concept, _together(weights)) for (concept, _), weights in by_family.items())


def _with_kin(associations: Associations, concepts: Iterable[Concept]) -> set[Concept]:
    return {each for one in concepts for each in associations.reached(one)}


def _measured(concept: Concept) -> float:
    return _ONLY_MEASURED if concept.kind is ConceptKind.CONDITION else 1.0


def _together(weights: list[float]) -> float:
    """Saying a thing again adds a little."""
    if len(weights) == 1:
        return weights[0]
    best, *others = sorted(weights, reverse=True)
    return best + _REPEATED * sum(others[:2])


def broadened(associations: Associations, weights: dict[Concept, float]) -> dict[Concept, float]:
    """The concepts, and what each is a kind of."""
    by_concept: dict[Concept, list[float]] = defaultdict(list)
    for concept, weight in weights.items():
        for other in associations.lineages[concept]:
            by_concept[other].append(weight * (1 if other is concept else TO_A_PARENT))
    return {concept: _together(each) for concept, each in by_concept.items()}


def _pictured(
    associations: Associations, words: dict[str, float]
) -> Iterator[tuple[Concept, float]]:
    """The conditions that the text describes best, beyond what any text this long would share."""
    scores = associations.pictured(words)
    leading = sorted(scores, key=scores.__getitem__, reverse=True)[:_PICTURES]
    chance = _CHANCE * len(words) ** _CHANCE_GROWTH
    for concept in leading:
        score = scores[concept]
        weight = max((score - chance) * _PER_PICTURE_WORD, min(score, chance) * _FAINT_PICTURE)
        yield concept, min(weight, _FULL_PICTURE) * (score / scores[leading[0]]) ** 2
