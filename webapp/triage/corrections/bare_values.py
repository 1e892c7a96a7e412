"""Finds what a correction is of when it gives only the value: "na verdade 12 anos"."""

import math
from collections.abc import Set

from webapp.language import concepts
from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact
from webapp.language.reading.values import Value, ValueKind
from webapp.language.text import Span
from webapp.triage.case import AGE, Resolution
from webapp.triage.corrections.claims import (
    MOST_OPTIONS,
    Claim,
    Comparison,
    Said,
    is_rejected,
    keys_of,
    subjects,
)
from webapp.triage.corrections.splicing import splice_of
from webapp.triage.corrections.values import rewritten, shape_of, text_after

_CLEARLY_NEARER = 3
_AROUND = 4
"""Words on either side of a value that tell what it is of."""


def claim_bare_values(comparison: Comparison) -> None:
    """With no cue, only a short message that brings nothing new is asked about."""
    quoted = _quoted(comparison)
    for said in comparison.new:
        is_cued = comparison.is_cued(said)
        if not (is_cued or _only_restates(comparison, said)):
            continue
        for value in said.words.values:
            if value in quoted or comparison.is_claimed(said, value.span):
                continue
            if not _is_loose(comparison, said, value):
                continue
            ranked = _candidates(comparison, said, value, {one.figure for one in quoted})
            if not is_cued:
                is_pointed = quoted or any(one.words.has("was") for one in comparison.message)
                ranked = [one for one in ranked if is_pointed or _is_beside(said, one[1], one[2])]
            options = [_replacing(comparison, said, value, old, other) for _, old, other in ranked]
            is_clear = len(ranked) == 1 or (
                len(ranked) > 1 and ranked[1][0] > _CLEARLY_NEARER * ranked[0][0]
            )
            if options:
                comparison.claims.append(
                    Claim(said, [value.span], options[:MOST_OPTIONS], is_clear and is_cued)
                )


def _quoted(comparison: Comparison) -> list[Value]:
    """The wrong values: those rejected in words, and bare old ones beside a new one."""
    values = [(said, one) for said in comparison.new for one in said.words.values]
    old = {one.figure for said in comparison.old for one in said.words.values}
    gives_another = any(one.figure not in old for _, one in values)
    return [
        one
        for said, one in values
        if is_rejected(said, one.span)
        or (gives_another and one.figure in old and not (one.owner or one.unit or one.when))
    ]


def _only_restates(comparison: Comparison, said: Said) -> bool:
    message = comparison.message
    if not comparison.is_short:
        return False
    return not any(one.words.has("adds", "changes_now") for one in message) and all(
        fact.concept.general or not fact.is_own or comparison.earlier(fact)
        for fact in subjects(said.words)
        if fact.concept.kind is not ConceptKind.TRAIT
    )


def _is_loose(comparison: Comparison, said: Said, value: Value) -> bool:
    """It is not the value or the time of something that the message newly names."""
    owner, named = value.owner, subjects(said.words)
    if owner and owner.is_a(concepts.AGE):
        return not owner.is_named and comparison.is_cued(said)
    if owner:
        return owner not in named or not (owner.is_named or comparison.earlier(owner))
    dated = [f for f in named if f.when is value.when is not None and not f.concept.general]
    return all(comparison.earlier(fact) and not fact.quantity for fact in dated)


def _is_beside(said: Said, old: Said, value: Value) -> bool:
    """The old value stands among words that the message repeats."""
    first, last = value.first - old.words.first, value.last - old.words.first
    around = old.words.tokens[max(0, first - _AROUND) : last + 1 + _AROUND]
    return any(token.key in keys_of(said) for token in around if token.text.isalpha())


def _candidates(
    comparison: Comparison, said: Said, value: Value, quoted: Set[object]
) -> list[tuple[float, Said, Value]]:
    """The earlier values that it can stand for, each with its distance, the nearest first."""
    message = [one.words for one in comparison.message]
    named = {
        f.concept.name
        for words in message
        for f in subjects(words)
        if not f.quantity and not f.concept.general
    }
    named |= {concepts.AGE} if any(words.has("age") for words in message) else set()
    alike = [
        (old, other)
        for old in comparison.old
        for other in old.words.values
        if _can_replace(value, other)
    ]
    narrowings = (
        lambda old, other: other.figure in quoted,
        lambda old, other: any(fact.is_a(*named) for fact in _holders(old, other)),
        lambda old, other: (
            said.words.has("dose")
            and any(f.concept.kind is ConceptKind.DRUG for f in _holders(old, other))
        ),
        lambda old, other: value.when and other.when,
        lambda _, other: value.unit and value.unit == other.unit,
    )
    for narrows in narrowings:
        alike = [pair for pair in alike if narrows(*pair)] or alike
    latest = [pair for pair in alike if pair[0].clause.message == comparison.old[0].clause.message]
    ranked = [
        (_distance(value, other), old, other)
        for old, other in (latest if len(latest) == 1 else alike)
    ]
    return sorted(ranked, key=lambda found: found[0])


def _holders(old: Said, value: Value) -> list[Fact]:
    return (
        [value.owner]
        if value.owner
        else [f for f in old.words.facts if f.when is value.when is not None]
    )


def _can_replace(value: Value, other: Value) -> bool:
    if _is_a_year(value) and other.kind is ValueKind.DATE:
        return bool(other.when and other.when.on and other.when.on.year != value.number)
    if value.when and value.when.on and value.kind is not ValueKind.AMOUNT:
        if other.when and other.when.on and not other.owner:
            return other.when.on != value.when.on
        if value.kind is ValueKind.DATE:
            return False
    if value.figure == other.figure and value.unit in ("", other.unit):
        return False
    if value.kind is ValueKind.AMOUNT and other.kind is ValueKind.PERIOD:
        return not value.unit
    scale = other.owner.concept.scale if other.owner else None
    is_plausible = (
        not scale or value.kind is ValueKind.PAIR or scale.low <= value.number <= scale.high
    )
    has_its_unit = (
        value.kind is ValueKind.PERIOD
        or not (value.unit and other.unit)
        or value.unit == other.unit
    )
    return shape_of(value) == shape_of(other) and has_its_unit and is_plausible


def _is_a_year(value: Value) -> bool:
    return value.kind is ValueKind.AMOUNT and bool(value.when and value.when.on)


def _distance(value: Value, other: Value) -> float:
    if (value.when and value.when.on) or value.kind is ValueKind.PAIR:
        return 1
    is_of_another_unit = bool(value.unit and other.unit != value.unit)
    return abs(math.log((value.number + 0.01) / (other.number + 0.01))) + 0.1 + is_of_another_unit


def _replacing(
    comparison: Comparison, said: Said, value: Value, old: Said, other: Value
) -> Resolution:
    span, new = rewritten(said, value, other)
    if value.kind is ValueKind.AMOUNT and other.kind is ValueKind.PERIOD:
        span = other.number_span
    elif _is_a_year(value) and other.kind is ValueKind.DATE:
        day, _, year = old.text_of(span).rpartition("/")
        new = f"{day if '/' in day or len(year) > 2 else old.text_of(span)}/{new}"
    holders = _holders(old, other)
    named = [fact for fact in holders if fact.concept.kind is not ConceptKind.QUALIFIER]
    is_age = bool(holders) and holders[0].is_a(concepts.AGE)
    whole = Span(min([span.start, *(fact.span.start for fact in named[-1:])]), other.span.end)
    splice = splice_of(old.clause, old.words, span, new)
    option = Resolution(
        splices=[splice], before=old.text_of(whole), after=text_after(old, whole, [(span, new)])
    )
    if is_age:
        option.patient[AGE] = (
            value.owner.words if value.owner else f"{value.number:g} {other.unit or 'anos'}"
        )
    return option
