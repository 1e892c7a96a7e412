"""Finds the earlier values, dates and doses that a message names and gives again, differently."""

from collections.abc import Iterator

from webapp.language import concepts
from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact, Polarity, When
from webapp.language.reading.values import Value, ValueKind
from webapp.language.text import Span
from webapp.triage.case import Resolution
from webapp.triage.corrections.claims import (
    IDLE_WORDS,
    MOST_OPTIONS,
    Claim,
    Comparison,
    Said,
    is_rejected,
    own_values,
    subjects,
)
from webapp.triage.corrections.splicing import item_of, splice_of

_STEADY = ("peso", "altura", "IMC")
"""Unlike the other vital signs and a glucose, these are not taken again and again."""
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
    if not may_be and (is_repeated or said.words.has("changes_now")):
        return
    earlier = [pair for pair in comparison.earlier(fact) if pair[1].status is fact.status]
    earlier = [pair for pair in earlier if pair[1].polarity is not Polarity.DENIED]
    options, is_sure = [], is_cued
    for old, other in _likeliest(said, fact, earlier):
        changes = list(_changed_values(said, fact, old, other))
        is_redated = fact.when and not (other.when and _is_same(fact.when, other.when))
        if is_redated and (not may_be or (changes and not (other.when and is_cued))):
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
                    splices=splices, before=old.text_of(span), after=text_after(old, span, changes)
                )
            )
        elif fact.quantity and other.quantity:
            return  # it only says again what the case has
    if options:
        spans = [item_of(fact, said.words), *([fact.when.span] if fact.when else [])]
        comparison.claims.append(
            Claim(said, spans, options[:MOST_OPTIONS], is_sure and len(options) == 1)
        )


def _likeliest(said: Said, fact: Fact, earlier: list[tuple[Said, Fact]]) -> list[tuple[Said, Fact]]:
    """Those whose value the message quotes as wrong, else those of the same day, else all."""
    quoted = {value.figure for value in said.words.values if is_rejected(said, value.span)}
    quoting = [
        (old, other)
        for old, other in earlier
        if any(value.figure in quoted for value in own_values(other, old.words) or old.words.values)
    ]
    same_day = [
        pair for pair in earlier if fact.when and pair[1].when and _is_same(fact.when, pair[1].when)
    ]
    return quoting or same_day or earlier


def text_after(old: Said, span: Span, changes: list[tuple[Span, str]]) -> str:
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
        alike = [one for one in was if shape_of(one) == shape_of(value)]
        if len(alike) > 1 and len(values) == 1:
            alike = _sharing_words(said, old, alike)
        if alike:
            was.remove(alike[0])
            is_equal = alike[0].figure == value.figure
            is_converted = (
                shape_of(value) != ValueKind.SCHEDULE
                and _amount(fact) == _amount(other) is not None
                and len(was) + len(values) == 1
            )
            if not (is_equal or is_converted):
                yield rewritten(said, value, alike[0])


def _amount(fact: Fact) -> tuple[float, float | None] | None:
    return fact.quantity and (fact.quantity.value, fact.quantity.second)


def shape_of(value: Value) -> object:
    return value.unit if value.unit == "comprimidos" else _POSOLOGY.get(value.kind, value.kind)


def _sharing_words(said: Said, old: Said, alike: list[Value]) -> list[Value]:
    """Of several doses, that of "a NPH da noite" is the one before "noite"."""
    keys = {word.key for word in said.words.words_besides(*IDLE_WORDS) if word.text.isalpha()}
    tokens, first = old.words.tokens, old.words.first
    return sorted(
        alike, key=lambda one: keys.isdisjoint(t.key for t in tokens[one.last - first + 1 :][:2])
    )


def rewritten(said: Said, value: Value, old: Value) -> tuple[Span, str]:
    """A value given with no unit keeps the old one's."""
    keeps_unit = not value.unit and value.kind is old.kind and value.kind is not ValueKind.SCHEDULE
    return old.number_span if keeps_unit else old.span, said.text_of(value.span)


def _redating(said: Said, fact: Fact, old: Said, other: Fact) -> tuple[Span, str] | None:
    if not (fact.when and other.when) or bool(fact.when.on) != bool(other.when.on):
        return None
    if fact.when.words.isdecimal() and "/" in other.when.words:
        return None  # A year alone changes only the year, as a bare value.
    is_inside = old.words.span.start <= other.when.span.start < old.words.span.end
    is_shared = any(
        one is not other and one.when is other.when and one.quantity for one in other.siblings
    )
    if is_inside and not is_shared:
        return other.when.span, fact.when.words
    end = max([other.span.end, *(value.span.end for value in own_values(other, old.words))])
    return Span(end, end), f" ({fact.when.words})"
