"""A fact's number, in the unit that a rule compares it in."""

from webapp.language.concepts import AGE, ConceptKind
from webapp.language.facts import Fact
from webapp.rules.calculated import WEIGHT
from webapp.rules.evidence import Evidence
from webapp.rules.judging.doses import daily_dose, per_kilogram
from webapp.rules.judging.timing import latest_value
from webapp.rules.syntax.tree import Limit, Name
from webapp.rules.truth import Range
from webapp.rules.units import PER_KG, factor


def measured(facts: list[Fact], name: Name, limit: Limit, evidence: Evidence) -> dict[Fact, Range]:
    """Leaves out the facts with no value, or with one in a unit that does not convert."""
    if name.is_kind(ConceptKind.DRUG):
        if limit.unit.endswith(PER_KG):
            facts = _per_kilogram(facts, evidence)
        ranges = {fact: daily_dose(fact, limit.unit) for fact in facts}
    else:
        ranges = {fact: _value(fact, name, limit) for fact in facts}
    return {fact: found for fact, found in ranges.items() if found}


def _per_kilogram(facts: list[Fact], evidence: Evidence) -> list[Fact]:
    stated = [fact for fact in facts if fact.quantity and fact.quantity.unit.endswith(PER_KG)]
    if stated or (weight := latest_value(evidence.index, WEIGHT)) is None:
        return stated
    return [dose for fact in facts if (dose := per_kilogram(fact, weight))]


def _value(fact: Fact, name: Name, limit: Limit) -> Range | None:
    quantity, concept = fact.quantity, name.concept
    if quantity is None or concept is None:
        return None
    own = concept.scale.unit if concept.scale else ""
    times = factor(quantity.unit, limit.unit or own, concept)
    if times is None:
        return None
    if quantity.second is not None:
        return Range.compared("=", quantity.value * times, quantity.second * times)
    value = quantity.value * times
    if concept.name == AGE and value >= 1 and limit.unit in ("", own):
        value = int(value)  # Ages are in completed years: 70 and a half is "até 70".
    return Range.compared(quantity.comparator, value)
