"""Lets a case show a concept without naming it: by its values, its definition or its signs."""

from dataclasses import replace
from functools import lru_cache

from webapp.language.concepts import PRESSURE, Band, Concept, ConceptKind
from webapp.language.vocabulary import Vocabulary
from webapp.rules.drafter.claims import either, every
from webapp.rules.drafter.context import Context, broadest, name_of
from webapp.rules.drafter.meanings import BY_SITE, DEFINITIONS, SITES
from webapp.rules.judging.judgement import SILENCE
from webapp.rules.syntax import tree
from webapp.rules.syntax.printing import number_text
from webapp.rules.syntax.tree import Node, Pick
from webapp.rules.wording.questions import question

_SIGNS_NEEDED = 2


def with_inferences(node: Node, context: Context, *, is_asked: bool = False) -> Node:
    """Only where the concept is asked for: what is denied or counted must be named."""
    if isinstance(node, tree.And | tree.Or | tree.AtLeast):
        items = tuple(with_inferences(item, context, is_asked=is_asked) for item in node.items)
        if isinstance(node, tree.AtLeast):
            return replace(node, items=items)
        return (every(items) if isinstance(node, tree.And) else either(items)) or node
    if isinstance(node, tree.Ask) and node.yes_if:
        return replace(node, yes_if=with_inferences(node.yes_if, context, is_asked=True))
    shown = _shown_by(node.selector, context) if isinstance(node, tree.Present) else None
    if shown is None or not isinstance(node, tree.Present):
        return node
    sure = either([node, shown]) or node
    return sure if is_asked else tree.Ask(question(node, SILENCE).text, sure, tree.Not(node))


def _shown_by(selector: tree.Selector, context: Context) -> Node | None:
    concept = selector.name.concept
    if (
        concept is None
        or selector.is_narrowed
        or selector.pick not in (Pick.AFFIRMED, Pick.SUSPECTED)
    ):
        return None
    rules = [DEFINITIONS.get(concept.name), *_values(context.vocabulary).get(concept.name, ())]
    signs = _signs(context.vocabulary).get(concept.name, ())
    if selector.pick is Pick.SUSPECTED and concept is context.title and len(signs) >= _SIGNS_NEEDED:
        rules.append(f"{_SIGNS_NEEDED} of ({', '.join(signs)})")
    return either(map(context.rule, rules))


@lru_cache(maxsize=4)
def _values(vocabulary: Vocabulary) -> dict[str, list[str]]:
    """The values that stand for each concept: a potassium of 2,9 is "hipocalemia"."""
    found: dict[str, list[str]] = {}
    for measure in vocabulary.concepts.values():
        inherited = [band for name in measure.parents for band in vocabulary.concepts[name].bands]
        for band in measure.bands:
            if measure.name != PRESSURE and band not in inherited:
                found.setdefault(band.concept, []).append(_band_rule(measure, band))
    return found


def _band_rule(measure: Concept, band: Band) -> str:
    low, high, scale = number_text(band.low), number_text(band.high), measure.scale
    limit = f"from {low} to {high}"
    if scale and (band.low <= scale.low or band.high >= scale.high):
        limit = f"<= {high}" if band.low <= scale.low else f">= {low}"
    return f"{'any ' * (measure.name in BY_SITE)}{name_of(measure)} {limit}"


@lru_cache(maxsize=4)
def _signs(vocabulary: Vocabulary) -> dict[str, list[str]]:
    """The findings that point to a condition before any other. None is a kind of another."""
    pointing: dict[str, list[Concept]] = {}
    for concept in vocabulary.concepts.values():
        is_a_sign = concept.kind is ConceptKind.FINDING and not concept.background
        if is_a_sign and 0 < len(concept.suggests) <= 2 and concept.name not in SITES:
            pointing.setdefault(concept.suggests[0], []).append(concept)
    return {name: list(map(name_of, broadest(signs))) for name, signs in pointing.items()}
