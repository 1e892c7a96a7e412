"""How much of a drug is taken a day."""

from math import inf

from webapp.language.concepts import ANY_DRUG, ConceptKind
from webapp.language.facts import Fact, Polarity, Quantity, Source
from webapp.rules.clinical import FULL_DOSE, ONCE_DAILY
from webapp.rules.truth import UNKNOWN, Range, Truth
from webapp.rules.units import PER_KG, factor

_LONGEST_LIST = 12


def daily_dose(fact: Fact, unit: str) -> Range | None:
    """With no schedule, one dose is only the least that is taken."""
    quantity = fact.quantity
    if quantity is None or (times := factor(quantity.unit, unit)) is None:
        return None
    dose = round((quantity.value if quantity.daily is None else quantity.daily) * times, 6)
    is_total = quantity.daily is not None or fact.is_a(*ONCE_DAILY)
    return Range(dose, dose if is_total else inf)


def per_kilogram(fact: Fact, weight: Fact) -> Fact | None:
    quantity = fact.quantity
    if quantity is None or weight.quantity is None or not daily_dose(fact, fact.concept.dose_unit):
        return None
    kilograms = weight.quantity.value
    daily = None if quantity.daily is None else quantity.daily / kilograms
    dose = Quantity(quantity.value / kilograms, quantity.unit + PER_KG, daily=daily)
    return Fact(
        fact.concept, fact.span, quantity=dose, source=Source.CALCULATED, inputs=(fact, weight)
    )


def full_dose(fact: Fact) -> tuple[Truth, list[Fact]]:
    """Also gives the "dose plena" that says so, if one does."""
    if stated := _stated_full(fact):
        is_doubted = stated.polarity is Polarity.SUSPECTED
        return UNKNOWN if is_doubted else Truth.of(stated.polarity is Polarity.AFFIRMED), [stated]
    full, dose = fact.concept.full_dose, daily_dose(fact, fact.concept.dose_unit)
    return dose.inside(Range(full, inf)) if full and dose else UNKNOWN, []


def _stated_full(fact: Fact) -> Fact | None:
    """It closes a list of drugs, unless they have doses of their own and it is in the singular."""
    after, has_doses = fact.place + 1, False
    for other in fact.siblings[after : after + _LONGEST_LIST]:
        if other.is_a(FULL_DOSE):
            is_shared = not has_doses or other.words.lower().endswith("s")
            return other if is_shared else None
        if other.concept.kind is not ConceptKind.DRUG:
            break
        has_doses |= bool(fact.quantity or other.quantity)
    before = fact.siblings[max(0, fact.place - 2) : fact.place]
    if before and before[-1].is_a(FULL_DOSE) and before[0].concept.kind is not ConceptKind.DRUG:
        return before[-1]
    return _heading_full(fact)


def _heading_full(fact: Fact) -> Fact | None:
    """ "Em doses máximas (IECA, tiazídico)" heads a list of drugs with no doses of their own."""
    earlier = fact.siblings[max(0, fact.place - _LONGEST_LIST) : fact.place + 1]
    for other in reversed(earlier):
        if other.is_a(FULL_DOSE):
            is_closing = other.place and other.siblings[other.place - 1].is_a(ANY_DRUG)
            return other if other.words.lower().endswith("s") and not is_closing else None
        if other.quantity or other.concept.kind not in (ConceptKind.DRUG, ConceptKind.QUALIFIER):
            break
    return None
