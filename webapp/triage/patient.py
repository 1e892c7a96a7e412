"""The patient's age, sex and pregnancy, as the case keeps them."""

from collections.abc import Iterable
from datetime import date

from webapp.language import concepts
from webapp.language.facts import Fact, FactStatus, Polarity
from webapp.language.reader import Reader
from webapp.triage.case import AGE, PREGNANCY, SEX, Case

ADULT_AGE = 18
FEMALE, MALE, YES, NO = "Feminino", "Masculino", "sim", "não"
_LABELS = {AGE: "Idade", SEX: "Sexo", PREGNANCY: "Gestante"}
_SEXES = {concepts.FEMALE: FEMALE, concepts.MALE: MALE}


def trait_of(fact: Fact) -> tuple[str, str] | None:
    """The patient's field that the fact states, and its value."""
    name = fact.concept.name
    if not fact.is_own or fact.status is not FactStatus.CURRENT:
        return None
    if name == concepts.AGE:
        return AGE, fact.words
    if name in _SEXES:
        return SEX, _SEXES[name]
    if name == concepts.PREGNANCY and fact.polarity is not Polarity.SUSPECTED:
        return PREGNANCY, YES if fact.holds else NO
    return None


def stated_traits(facts: Iterable[Fact]) -> dict[str, str]:
    """Where a text gives one twice, the later."""
    return dict(filter(None, map(trait_of, facts)))


def describe(field_id: str, value: str) -> str:
    if field_id != PREGNANCY:
        return value
    return {YES: "gestante", NO: "não gestante"}.get(value.lower(), f"gestação: {value}")


def read_trait(field_id: str, typed: str, reader: Reader, today: date) -> str | None:
    """A direct answer, such as "45" or "f", as the case keeps it."""
    return stated_traits(trait_facts(field_id, typed, reader, today)).get(field_id)


def trait_facts(field_id: str, value: str, reader: Reader, today: date) -> list[Fact]:
    return reader.read(f"{_LABELS[field_id]}: {value}", today).facts


def set_trait(case: Case, field_id: str, value: str) -> None:
    """An empty value makes it unknown again."""
    case.patient.pop(field_id, None)
    case.hand.patient[field_id] = value
    case.conflicts = [
        conflict
        for conflict in case.conflicts
        if not any(field_id in option.patient for option in conflict.options.values())
    ]
