"""Facts that follow from others. A stated value wins over a calculated one of its day."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import inf

from webapp.language.concepts import (
    AGE,
    CID,
    FEMALE,
    MALE,
    PREGNANCY,
    PRESSURE,
    Concept,
    ConceptKind,
)
from webapp.language.facts import Fact, Quantity, Setting, Source
from webapp.rules.clinical import GRADES, IMPLIES, YEARLY, Change
from webapp.rules.coronary import PRETEST, pain_type, pretest_probability
from webapp.rules.judging.timing import YEAR, days_ago, latest, latest_value, results

WEIGHT, HEIGHT, BMI = "peso", "altura", "IMC"
SYSTOLIC, DIASTOLIC = "pressão sistólica", "pressão diastólica"
CREATININE, GFR = "creatinina", "taxa de filtração glomerular"
_ADULT = 18
_SHORTEST_TREND, _ABOUT_A_YEAR = 60, (0.9, 1.15)

Index = Mapping[str, list[Fact]]


def calculate(index: Index, concepts: Mapping[str, Concept]) -> Iterator[Fact]:
    """The caller adds each fact to the index before it takes the next."""
    for name, implied in IMPLIES.items():
        causes = [fact for fact in index.get(name, ()) if fact.holds]
        if causes and implied not in index and _sex(index) is None:
            yield _derived(concepts[implied], causes[:1], is_dated=False)
    yield from _coded(index, concepts)
    yield from _pressures(index, concepts)
    yield from _body_mass(index, concepts[BMI])
    yield from _filtration(index, concepts[GFR])
    for name in GRADES:
        yield from _from_grade(index, concepts[name])
    for name, change in YEARLY.items():
        yield from _yearly_change(index, concepts[name], change)
    if not (pain := pain_type(index)):
        return
    if pain.name and pain.name not in index:
        yield _derived(concepts[pain.name], pain.facts)
    age, sex = latest_value(index, AGE), _sex(index)
    if age and not results(index, PRETEST):
        by_sex = [
            pretest_probability(pain, _number(age), name, index, concepts)
            for name in ([sex.concept.name] if sex else [FEMALE, MALE])
        ]
        ((low, _), risks), ((_, high), _) = by_sex[0], by_sex[-1]
        inputs = [*pain.facts, age, *filter(None, [sex]), *risks]
        yield _derived(concepts[PRETEST], inputs, low, high if high > low else None, is_dated=False)


def ckd_epi_2021(creatinine: float, age: float, is_female: bool) -> float:
    """In mL/min/1.73 m², from mg/dL."""
    kappa, alpha = (0.7, -0.241) if is_female else (0.9, -0.302)
    ratio = creatinine / kappa
    rate = 142 * ratio ** (alpha if ratio < 1 else -1.2) * 0.9938**age
    return float(rate * (1.012 if is_female else 1))


def _coded(index: Index, concepts: Mapping[str, Concept]) -> Iterator[Fact]:
    """The condition that the case's CID-10 code names, unless its words speak of it already."""
    code = next((fact for fact in index.get(CID, ()) if fact.holds), None)
    if code and (concept := _named_by(code.words, concepts)) and concept.name not in index:
        # A code tells a diagnosis, and not that anything is happening now.
        yield replace(_derived(concept, [code], is_dated=False), setting=Setting.HISTORY)


def _named_by(code: str, concepts: Mapping[str, Concept]) -> Concept | None:
    """None for a code that unlike conditions share, as I48 is by fibrillation and flutter."""
    category = code.partition(".")[0]
    coded = [one for one in concepts.values() if one.codes and one.kind is ConceptKind.CONDITION]
    found = [one for one in coded if code in one.codes]
    found = found or [one for one in coded if one.codes[0] in (category, f"{category}.9")]
    common = [one for one in found if one.background]
    found = common if len(common) == 1 else found
    return next((one for one in found if all(one.name in each.lineage for each in found)), None)


def _pressures(index: Index, concepts: Mapping[str, Concept]) -> Iterator[Fact]:
    for fact in index.get(PRESSURE, ()):
        if (pair := fact.quantity) and fact.concept.name == PRESSURE:
            for name, value in ((SYSTOLIC, pair.value), (DIASTOLIC, pair.second)):
                if value is not None:
                    half = _derived(concepts[name], [fact], value)
                    half.quantity = pair._replace(value=value, second=None)
                    yield half


def _body_mass(index: Index, concept: Concept) -> Iterator[Fact]:
    if height := latest_value(index, HEIGHT):
        for weight in _unstated(index, WEIGHT, BMI):
            value = round(_number(weight) / _number(height) ** 2, 1)
            if not concept.scale or concept.scale.low <= value <= concept.scale.high:
                yield _derived(concept, [weight, height], value)


def _filtration(index: Index, concept: Concept) -> Iterator[Fact]:
    """The equation holds for adults who are not pregnant."""
    if CREATININE not in index or any(fact.holds for fact in index.get(PREGNANCY, ())):
        return
    if (age := latest_value(index, AGE)) and (sex := _sex(index)):
        for creatinine in _unstated(index, CREATININE, GFR):
            years = _number(age) - int((days_ago(creatinine) or 0) / YEAR)
            if years >= _ADULT and _number(creatinine) > 0:
                rate = ckd_epi_2021(_number(creatinine), years, sex.concept.name == FEMALE)
                yield _derived(concept, [creatinine, age, sex], round(rate))


def _from_grade(index: Index, concept: Concept) -> Iterator[Fact]:
    if any(fact.quantity for fact in index.get(concept.name, ())):
        return
    for name, ranges in GRADES[concept.name].items():
        for fact in index.get(name, ()):
            found = ranges.get(fact.quantity.value if fact.quantity else 0)
            if found and fact.holds and fact.concept.name == name:
                low, high = found
                value = _derived(concept, [fact], low, high, is_dated=False)
                if value.quantity and high == inf:
                    value.quantity = value.quantity._replace(comparator=">=", second=None)
                yield value


def _yearly_change(index: Index, concept: Concept, change: Change) -> Iterator[Fact]:
    """From the value nearest to a year before the latest. Less than a year gives only a range."""
    if change.needs not in index:
        return
    values = [fact for name in change.of for fact in results(index, name)]
    last = max(latest(values), key=_number, default=None)
    if last is None:
        return
    gaps = {fact: (days_ago(fact) or 0) - (days_ago(last) or 0) for fact in values}
    earlier = [fact for fact, days in gaps.items() if days >= _SHORTEST_TREND]
    if not earlier:
        return
    first = min(earlier, key=lambda fact: (abs(gaps[fact] - YEAR), -_number(fact)))
    years, amount = gaps[first] / YEAR, (_number(last) - _number(first)) * change.times
    pace = amount if _ABOUT_A_YEAR[0] <= years <= _ABOUT_A_YEAR[1] else amount / years
    low, high = sorted((round(amount if years < 1 else pace, 1), round(pace, 1)))
    if concept.scale and concept.scale.low <= amount <= concept.scale.high:
        yield _derived(concept, [last, first], low, high if high > low else None)


def _unstated(index: Index, source: str, target: str) -> list[Fact]:
    """The values of `source` on whose day no `target` is stated. No date may be any day."""
    stated = {days_ago(fact) for fact in index.get(target, ()) if fact.quantity and fact.holds}
    recent = {days for days in stated if days is None or days <= YEAR}
    return [
        fact
        for fact in results(index, source)
        if None not in stated and not (recent if (day := days_ago(fact)) is None else day in stated)
    ]


def _sex(index: Index) -> Fact | None:
    said = [fact for name in (FEMALE, MALE) for fact in index.get(name, ()) if fact.holds]
    return said[0] if len({fact.concept for fact in said}) == 1 else None


def _number(fact: Fact) -> float:
    assert fact.quantity  # noqa: S101
    return fact.quantity.value


def _derived(
    concept: Concept,
    inputs: list[Fact],
    value: float | None = None,
    upper: float | None = None,
    *,
    is_dated: bool = True,
) -> Fact:
    """It stands where its first input does, and takes its circumstances."""
    first, unit = inputs[0], concept.scale.unit if concept.scale else ""
    return replace(
        first,
        concept=concept,
        when=first.when if is_dated else None,
        quantity=None if value is None else Quantity(value, unit, second=upper),
        count=None,
        source=Source.CALCULATED,
        inputs=tuple(inputs),
    )
