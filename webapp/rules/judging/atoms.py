"""Judges an atom that is about facts."""

from dataclasses import replace

from webapp.language.concepts import AGE, ConceptKind
from webapp.language.facts import Fact, FactStatus
from webapp.rules.evidence import Evidence
from webapp.rules.judging.counts import judge_count
from webapp.rules.judging.judgement import SILENCE, Judgement
from webapp.rules.judging.selection import Selection, select
from webapp.rules.judging.timing import YEAR, days_range, is_bygone, latest, latest_value
from webapp.rules.judging.values import measured
from webapp.rules.syntax.tree import Clock, Count, FactAtom, Pick, Selector, Tense, Time, Value
from webapp.rules.truth import FALSE, TRUE, UNKNOWN, Range, Truth
from webapp.rules.units import DAYS_IN


def judge(atom: FactAtom, evidence: Evidence) -> Judgement:
    key = atom.key, atom.selector.pick
    if (known := evidence.judgements.get(key)) is None:
        known = evidence.judgements[key] = _judge(atom, evidence)
    return known


def _judge(atom: FactAtom, evidence: Evidence) -> Judgement:
    selector = atom.selector
    if _is_unmentioned(selector, evidence):
        return SILENCE
    if isinstance(atom, Time) and atom.clock is not Clock.DURATION:
        selector = replace(selector, tense=Tense.EVER)
    selection = select(selector, evidence)
    if isinstance(atom, Count):
        return judge_count(atom, selection, evidence)
    present = _present(selector, selection, evidence)
    if isinstance(atom, Value):
        return _value(atom, selection, present, evidence)
    if isinstance(atom, Time) and present.value is TRUE:
        return _time(atom, selection.sure, evidence)
    return present


def _is_unmentioned(selector: Selector, evidence: Evidence) -> bool:
    """Most atoms are, and this is quicker than selecting nothing."""
    concept = selector.name.concept
    return (
        concept is not None
        and concept.name not in evidence.index
        and selector.pick not in (Pick.LISTED, Pick.ALLERGY)
        and concept.lineage.isdisjoint(evidence.denials.keys())
        and concept.lineage.isdisjoint(evidence.exclusions.keys())
    )


def _present(selector: Selector, selection: Selection, evidence: Evidence) -> Judgement:
    if selection.sure:
        return Judgement(TRUE, selection.noted(selection.sure))
    if selection.doubtful:
        return Judgement(UNKNOWN, selection.noted(selection.doubtful))
    if selection.denials:
        return Judgement(FALSE, tuple(selection.denials))
    if selection.outside:
        is_exam = selector.name.is_kind(ConceptKind.EXAM) and selector.within
        stale = tuple(latest(selection.outside)) if is_exam else ()
        return Judgement(FALSE, selection.noted(selection.outside), stale=stale)
    if selector.pick is Pick.LISTED and (concept := selector.name.concept):
        drugs = evidence.named_drugs
        # A bare "insulina" may be the "insulina basal" that the rule asks for.
        if drugs and not any(fact.concept.name in concept.lineage for fact in drugs):
            return Judgement(FALSE, tuple(drugs))
    return SILENCE


def _value(atom: Value, selection: Selection, present: Judgement, evidence: Evidence) -> Judgement:
    name, limit = atom.selector.name, atom.limit
    sure = measured(selection.sure, name, limit, evidence)
    ranges = sure | measured(selection.doubtful, name, limit, evidence)
    if not ranges:
        if name.is_kind(ConceptKind.EXAM, ConceptKind.TRAIT):  # No result is not a normal result.
            return Judgement(UNKNOWN, stale=present.stale)
        return Judgement(FALSE if present.value is FALSE else UNKNOWN, present.facts)
    values = {fact: found.inside(limit.range) for fact, found in ranges.items()}
    values.update((fact, UNKNOWN) for fact in ranges if fact not in sure and values[fact] is TRUE)
    if not (atom.takes_any or atom.selector.within or atom.selector.tense is Tense.EVER):
        values.update((one, UNKNOWN) for one in sure if values[one] is TRUE and is_bygone(one))
    # The kinds of a class are different things, and each has its own latest value.
    groups: dict[object, list[Fact]] = {}
    for fact in ranges:
        groups.setdefault(fact if atom.takes_any else fact.concept, []).append(fact)
    verdicts = [
        (Truth.agreed(map(values.__getitem__, one)), one) for one in map(latest, groups.values())
    ]
    value = next(one for one in (TRUE, UNKNOWN, FALSE) if any(one is each for each, _ in verdicts))
    facts = [fact for each, group in verdicts if each is value for fact in group]
    if value is FALSE and name.is_kind(ConceptKind.DRUG) and _has_others(selection.sure, ranges):
        value = UNKNOWN
    return Judgement(value, selection.noted(facts), ranges[facts[0]])


def _time(atom: Time, facts: list[Fact], evidence: Evidence) -> Judgement:
    limit, unit = atom.limit, DAYS_IN[atom.limit.unit]
    bounds = (limit.number * unit, limit.upper and limit.upper * unit)
    ranges = {
        fact: days_range(fact.when, days, *bounds)
        for fact in facts
        if fact.when and (days := _days(fact, atom.clock)) is not None
    }
    age = latest_value(evidence.index, AGE)
    aged = {one: one.when.at_age for one in facts if one.when and one.when.at_age is not None}
    if aged and atom.clock is Clock.ONSET:
        first = min(aged, key=aged.__getitem__)
        found = Range.compared("=", round(aged[first] * YEAR / unit, 6))
        return Judgement(found.inside(limit.range), (first,), found)
    if not ranges or (atom.clock is Clock.ONSET and age is None):
        return Judgement(UNKNOWN, tuple(facts))
    fact = (min if atom.clock is Clock.SINCE else max)(ranges, key=ranges.__getitem__)
    span, shown = ranges[fact], [fact]
    if atom.clock is Clock.ONSET and age and age.quantity:
        lived = age.quantity.value * YEAR
        span, shown = Range(max(0, lived - span.high), max(0, lived - span.low)), [fact, age]
    found = Range(round(span.low / unit, 6), round(span.high / unit, 6))
    value = found.inside(limit.range)
    # A drug of the class with no dates may have been taken for longer.
    is_drug = atom.selector.name.is_kind(ConceptKind.DRUG)
    if value is FALSE and is_drug and found.high < limit.range.low and _has_others(facts, ranges):
        value = UNKNOWN
    return Judgement(value, tuple(shown), found)


def _days(fact: Fact, clock: Clock) -> float | None:
    assert fact.when  # noqa: S101
    ago, long = fact.when.days_ago, fact.when.days_long
    if clock is Clock.SINCE:
        return ago
    is_ongoing = fact.status is FactStatus.CURRENT
    if clock is Clock.ONSET:
        return long if ago is None and is_ongoing else ago
    # "Parou há 2 anos" and an exam's date say when, and not for how long.
    if not is_ongoing:
        return None if long == ago else long
    return ago if long is None and not (fact.quantity and fact.when.on) else long


def _has_others(facts: list[Fact], measured_ones: dict[Fact, Range]) -> bool:
    covered = {name for fact in measured_ones for name in fact.concept.lineage}
    return any(fact.concept.name not in covered for fact in facts)
