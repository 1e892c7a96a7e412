"""A drug's dose, and its total a day."""

from webapp.language.concepts import ConceptKind
from webapp.language.facts import Quantity
from webapp.language.lexicon.words import word_list
from webapp.language.reading.sheet import Placed, Sheet
from webapp.language.reading.values import Value, ValueKind
from webapp.language.text import Span
from webapp.language.tokens import STOP, WORD

DOSE_UNITS = word_list("dose_units")
PORTIONS, _TIMES_OF_DAY = word_list("portions"), word_list("times_of_day")
_LINKS = word_list("links") | _TIMES_OF_DAY
_IN_MG = {"mg": 1, "mcg": 0.001, "g": 1000}
_REACH, _OTHER_WORDS = 20, 2
_MOST_PORTIONS = 9
"""A split dose up to this total counts tablets ("1-0-1"); a greater one is the dose itself."""


def take_dose(sheet: Sheet, drug: Placed, start: int) -> None:
    values, times_of_day = _written(sheet, drug, start)
    doses = [one for one in values if one.kind is ValueKind.AMOUNT and one.unit not in PORTIONS]
    if len(doses) > 1 and sheet.word(doses[-1].first - 1) in ("para", "->"):
        doses = doses[-1:]
    by_kind = {value.kind: value for value in values}
    split = by_kind.get(ValueKind.SPLIT_DOSE)
    schedule = by_kind.get(ValueKind.SCHEDULE) or by_kind.get(ValueKind.TIMES)
    for value in values:
        value.owner = drug.fact
    if values and values[-1].first >= start:
        drug.last = values[-1].last
        drug.fact.words = Span(drug.fact.span.start, values[-1].span.end).of(sheet.text)
    own_unit = drug.fact.concept.dose_unit
    if split and (not doses or split.number > _MOST_PORTIONS):
        drug.fact.quantity = Quantity(split.number, own_unit, split.span, daily=split.number)
    elif doses:
        unit = doses[0].unit or own_unit
        factor = _IN_MG[unit] / _IN_MG[own_unit] if {unit, own_unit} <= _IN_MG.keys() else None
        dose = round(doses[0].number * (factor or 1), 6)
        portions = [one.number for one in values if one.unit == "comprimidos"]
        daily: float | None = None
        if len(doses) > 1:
            daily = sum(one.number for one in doses) * (factor or 1)
        elif split or len(portions) > 1:
            daily = dose * (split.number if split else sum(portions))
        elif schedule or times_of_day:
            daily = dose * (schedule.number if schedule else times_of_day) * (sum(portions) or 1)
        drug.fact.quantity = Quantity(
            dose, own_unit if factor else unit, doses[0].span, doses[0].comparator, daily=daily
        )


def _leading_dose(sheet: Sheet, drug: Placed) -> Value | None:
    """ "88 mcg de levotiroxina"."""
    before = (sheet.value_at.get(drug.first - gap) for gap in (3, 4, 5))
    value = next((one for one in before if one and one.last == drug.first - 2), None)
    is_a_dose = value and value.unit in DOSE_UNITS and not value.owner
    return value if is_a_dose and sheet.word(drug.first - 1) == "de" else None


def _written(sheet: Sheet, drug: Placed, start: int) -> tuple[list[Value], int]:
    """The drug's own values, and how many times of day it names."""
    values = list(filter(None, [_leading_dose(sheet, drug)]))
    at, others, times_of_day, paused = start, 0, set(), False
    while at < start + _REACH and others <= _OTHER_WORDS and sheet.tokens[at].kind is not STOP:
        token = sheet.tokens[at]
        if value := sheet.value_at.get(at):
            has_dose = any(one.kind is ValueKind.AMOUNT for one in values)
            if _is_posology(sheet, value, is_first=not (has_dose or paused or others > 1)):
                values.append(value)
                others = 0
            elif not value.when:
                break
            at = value.last
        elif any(m.concept is not drug.fact.concept for m in sheet.names_at.get(at, ())):
            if token.text not in _TIMES_OF_DAY:
                break
        elif values and at + 1 in sheet.value_at and _labels_a_drug(sheet, at):
            break
        elif token.kind is WORD and token.text not in _LINKS:
            others += bool(token.key)
            if sheet.word(at) in sheet.vocabulary.labels and at + 1 in sheet.value_at and token.key:
                break
        paused |= token.text in (",", "+")
        if values and token.text in _TIMES_OF_DAY:
            times_of_day.add(token.text if len(token.text) > 3 and token.text[:3] != "dia" else "")
        at += 1
    return values, len(times_of_day - {""}) or len(times_of_day)


def _labels_a_drug(sheet: Sheet, at: int) -> bool:
    labelled = sheet.vocabulary.labels.get(sheet.word(at), ())
    return any(concept.kind is ConceptKind.DRUG for concept in labelled)


def _is_posology(sheet: Sheet, value: Value, *, is_first: bool) -> bool:
    before = sheet.word(value.first - 1)
    if value.when and before in ("em", "desde", "ate", "dia"):
        return False
    if value.kind is not ValueKind.AMOUNT:
        return value.kind in (ValueKind.SCHEDULE, ValueKind.TIMES, ValueKind.SPLIT_DOSE)
    if value.unit:
        return value.unit in DOSE_UNITS or value.unit in PORTIONS or value.unit == "%"
    is_a_year = value.when and value.number % 50
    next_word = sheet.word(value.last + 1 + (not sheet.tokens[value.last + 1].key))
    return not is_a_year and (is_first or before == "para" or next_word in _TIMES_OF_DAY)
