"""Finds the earlier values, dates, doses and sides that a message gives again, differently."""

import math
from collections.abc import Iterator

from webapp.language import concepts
from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact, Polarity, When
from webapp.language.reading.values import Value, ValueKind
from webapp.language.text import Span
from webapp.triage.case import AGE, Resolution
from webapp.triage.corrections.claims import (
    Claim,
    Comparison,
    Said,
    is_rejected,
    own_values,
    subjects,
)
from webapp.triage.corrections.matching import IDLE_WORDS, MOST_OPTIONS
from webapp.triage.corrections.splicing import item_of, splice_of

_STEADY = ("peso", "altura", "IMC")
"""Unlike the other vital signs and a glucose, these are not taken again and again."""
_CLEARLY_NEARER = 3
_SIDES = {"right": "left", "left": "right"}
_POSOLOGY = {ValueKind.TIMES: ValueKind.SCHEDULE, ValueKind.SPLIT_DOSE: ValueKind.AMOUNT}


def claim_values(comparison: Comparison) -> None:
    for said in comparison.new:
        for fact in subjects(said.words):
            is_free = not comparison.is_claimed(said, fact.span) and not is_rejected(
                said, fact.span
            )
            if (
                is_free
                and fact.concept.kind is not ConceptKind.TRAIT
                and fact.polarity is not Polarity.DENIED
            ):
                _claim_named(comparison, said, fact)


def _claim_named(comparison: Comparison, said: Said, fact: Fact) -> None:
    is_cued = comparison.is_cued(said)
    may_be = is_cued or comparison.is_pointed_out or said.words.has("was")
    is_repeated = fact.is_a(concepts.VITAL_SIGN, "glicemia") and not fact.is_a(*_STEADY)
    if not may_be and (is_repeated or said.words.has("changes_now", "adds")):
        return
    earlier = [pair for pair in comparison.earlier(fact) if pair[1].status is fact.status]
    earlier = [pair for pair in earlier if pair[1].polarity is not Polarity.DENIED]
    quoted = {
        (value.number, value.second) for value in said.words.values if is_rejected(said, value.span)
    }
    quoting = [
        (old, other)
        for old, other in earlier
        if any((value.number, value.second) in quoted for value in old.words.values)
        if not other.quantity
        or any((v.number, v.second) in quoted for v in own_values(other, old.words))
    ]
    same_day = [
        pair for pair in earlier if fact.when and pair[1].when and _is_same(fact.when, pair[1].when)
    ]
    options, is_sure = [], is_cued
    for old, other in quoting or same_day or earlier:
        changes = list(_changed_values(said, fact, old, other))
        is_redated = fact.when and not (other.when and _is_same(fact.when, other.when))
        if is_redated and (not may_be or (changes and not other.when)):
            continue  # a result of another day adds to the first
        if is_redated and (redating := _redating(said, fact, old, other)):
            is_sure &= not changes or comparison.admits_a_mistake
            changes.append(redating)
        if changes:
            splices = [
                splice_of(old.clause, old.words, span, new) for span, new in reversed(changes)
            ]
            item = item_of(other, old.words)
            span = Span(item.start, max(item.end, *(span.end for span, _ in changes)))
            options.append(
                Resolution(
                    splices=splices, before=old.text_of(span), after=_after(old, span, changes)
                )
            )
        elif fact.quantity and other.quantity:
            return  # it only says again what the case has
    if options:
        spans = [item_of(fact, said.words), *([fact.when.span] if fact.when else [])]
        comparison.claims.append(
            Claim(said, spans, options[:MOST_OPTIONS], is_sure and len(options) == 1)
        )


def _after(old: Said, span: Span, changes: list[tuple[Span, str]]) -> str:
    text = old.text_of(span)
    for (start, end), new in sorted(changes, reverse=True):
        text = text[: max(0, start - span.start)] + new + text[end - span.start :]
    return text


def _is_same(one: When, other: When) -> bool:
    return one.on == other.on if one.on or other.on else one[:2] == other[:2]


def _changed_values(said: Said, fact: Fact, old: Said, other: Fact) -> Iterator[tuple[Span, str]]:
    """Each of the fact's values against the old one of its shape: dose with dose, and so on."""
    was = own_values(other, old.words)
    values = [value for value in own_values(fact, said.words) if not is_rejected(said, value.span)]
    if len(values) > 1 and len(was) > 1 and [v.kind for v in values] != [v.kind for v in was]:
        yield (
            Span(was[0].span.start, was[-1].span.end),
            said.text_of(Span(values[0].span.start, values[-1].span.end)),
        )
        return
    for value in values:
        alike = [one for one in was if _shape(one) == _shape(value)]
        if len(alike) > 1 and len(values) == 1:
            alike = _sharing_words(said, old, alike)
        if alike:
            was.remove(alike[0])
            is_equal = (alike[0].number, alike[0].second) == (value.number, value.second)
            is_converted = (
                fact.quantity and other.quantity and fact.quantity[::4] == other.quantity[::4]
            )
            if not (
                is_equal
                or (
                    is_converted
                    and value.kind is not ValueKind.SCHEDULE
                    and _shape(value) is not ValueKind.SCHEDULE
                )
            ):
                yield _rewritten(said, value, alike[0])


def _shape(value: Value) -> object:
    return value.unit if value.unit == "comprimidos" else _POSOLOGY.get(value.kind, value.kind)


def _sharing_words(said: Said, old: Said, alike: list[Value]) -> list[Value]:
    """Of several doses, that of "a NPH da noite" is the one before "noite"."""
    keys = {word.key for word in said.words.words_besides(*IDLE_WORDS) if word.text.isalpha()}
    tokens, first = old.words.tokens, old.words.first
    return sorted(
        alike, key=lambda one: keys.isdisjoint(t.key for t in tokens[one.last - first + 1 :][:2])
    )


def _rewritten(said: Said, value: Value, old: Value) -> tuple[Span, str]:
    """A value given with no unit keeps the old one's."""
    keeps_unit = not value.unit and value.kind is old.kind and value.kind is not ValueKind.SCHEDULE
    return old.number_span if keeps_unit else old.span, said.text_of(value.span)


def _redating(said: Said, fact: Fact, old: Said, other: Fact) -> tuple[Span, str] | None:
    if not (fact.when and other.when) or bool(fact.when.on) != bool(other.when.on):
        return None
    is_inside = old.words.span.start <= other.when.span.start < old.words.span.end
    is_shared = any(
        one is not other and one.when is other.when and one.quantity for one in other.siblings
    )
    if is_inside and not is_shared:
        return other.when.span, fact.when.words
    end = max([other.span.end, *(value.span.end for value in own_values(other, old.words))])
    return Span(end, end), f" ({fact.when.words})"


def claim_bare_values(comparison: Comparison) -> None:
    """A correction that gives a value and not what it is of: "na verdade 12 anos"."""
    for said in filter(comparison.is_cued, comparison.new):
        for value in said.words.values:
            owner = value.owner
            is_a_guess = owner and owner.is_a(concepts.AGE) and not owner.is_named
            if (owner and not is_a_guess) or comparison.is_claimed(said, value.span):
                continue
            if is_rejected(said, value.span) or _dates_a_new_fact(comparison, said, value):
                continue
            ranked = _candidates(comparison, said, value)
            options = [_replacing(comparison, said, value, old, other) for _, old, other in ranked]
            is_clear = len(ranked) == 1 or (
                len(ranked) > 1 and ranked[1][0] > _CLEARLY_NEARER * ranked[0][0]
            )
            if options:
                comparison.claims.append(
                    Claim(said, [value.span], options[:MOST_OPTIONS], is_clear)
                )


def _dates_a_new_fact(comparison: Comparison, said: Said, value: Value) -> bool:
    return any(
        fact.when is value.when is not None and not fact.concept.general
        for fact in subjects(said.words)
    )


def _candidates(
    comparison: Comparison, said: Said, value: Value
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
    quoted = {
        (one.number, one.second, one.when and one.when.on)
        for other in comparison.new
        for one in other.words.values
        if is_rejected(other, one.span)
    }
    alike = [
        (old, other)
        for old in comparison.old
        for other in old.words.values
        if _can_replace(value, other)
    ]
    narrowings = (
        lambda old, other: (other.number, other.second, other.when and other.when.on) in quoted,
        lambda old, other: any(fact.is_a(*named) for fact in _holders(old, other)),
        lambda old, other: (
            said.words.has("dose")
            and any(f.concept.kind is ConceptKind.DRUG for f in _holders(old, other))
        ),
        lambda old, other: value.when and other.when,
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
    if value.when and value.when.on and value.kind is not ValueKind.AMOUNT:
        if other.when and other.when.on and not other.owner:
            return other.when.on != value.when.on
        if value.kind is ValueKind.DATE:
            return False
    if (value.number, value.second, value.unit or other.unit) == (
        other.number,
        other.second,
        other.unit,
    ):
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
    return _shape(value) == _shape(other) and has_its_unit and is_plausible


def _distance(value: Value, other: Value) -> float:
    if (value.when and value.when.on) or value.kind is ValueKind.PAIR:
        return 1
    is_of_another_unit = bool(value.unit and other.unit != value.unit)
    return abs(math.log((value.number + 0.01) / (other.number + 0.01))) + 0.1 + is_of_another_unit


def _replacing(
    comparison: Comparison, said: Said, value: Value, old: Said, other: Value
) -> Resolution:
    span, new = _rewritten(said, value, other)
    if value.kind is ValueKind.AMOUNT and other.kind is ValueKind.PERIOD:
        span = other.number_span
    holders = _holders(old, other)
    is_age = bool(holders) and holders[0].is_a(concepts.AGE)
    whole = Span(
        min(span.start, *(fact.span.start for fact in holders[-1:]), span.start), other.span.end
    )
    splice = splice_of(old.clause, old.words, span, new)
    option = Resolution(
        splices=[splice], before=old.text_of(whole), after=_after(old, whole, [(span, new)])
    )
    if is_age:
        option.patient[AGE] = (
            value.owner.words if value.owner else f"{value.number:g} {other.unit or 'anos'}"
        )
    return option


def claim_sides(comparison: Comparison) -> None:
    for said in filter(comparison.is_cued, comparison.new):
        for hit in (hit for hit in said.words.cues if hit.meaning.name in _SIDES):
            span = said.words.span_of(hit)
            if is_rejected(said, span) or comparison.is_claimed(said, span):
                continue
            keys = {word.key for word in said.words.words_besides(*IDLE_WORDS, *_SIDES)}
            others = [
                (old, old.words.span_of(other))
                for old in comparison.old
                for other in old.words.cues
                if other.meaning.name == _SIDES[hit.meaning.name]
            ]
            sharing = [
                pair for pair in others if keys & {token.key for token in pair[0].words.tokens}
            ]
            stem = "direit" if hit.meaning.name == "right" else "esquerd"
            options = []
            for old, side in sharing or others:
                new = stem + ("a" if old.text_of(side)[-1] in "aA" else "o")
                whole = Span(max(old.words.span.start, side.start - 30), side.end)
                splice = splice_of(old.clause, old.words, side, new)
                before = (
                    old.text_of(whole).partition(" ")[2]
                    if whole.start > old.words.span.start
                    else old.text_of(whole)
                )
                options.append(
                    Resolution(
                        splices=[splice], before=before, after=before[: -len(splice.old)] + new
                    )
                )
            repeats = all(
                keys <= {token.key for token in old.words.tokens} for old, _ in sharing[:1]
            )
            if options:
                spans = [said.words.span if sharing and repeats else span]
                comparison.claims.append(
                    Claim(said, spans, options[:MOST_OPTIONS], len(options) == 1)
                )
