"""Whether a value can be a concept's, by its unit, its range and its shape."""

from webapp.language.concepts import PRESSURE, Concept
from webapp.language.facts import Quantity
from webapp.language.reading.sheet import Sheet
from webapp.language.reading.values import Value, ValueKind

SIZES = ("cm", "mm")
_SERIES = 12
_LEAST_UNNAMED_SYSTOLIC = 100


def fitted(sheet: Sheet, concept: Concept, value: Value) -> Quantity | None:
    """The value in the concept's unit, if it can be one of its values."""
    scale = concept.scale
    if not scale or (value.unit and scale.unit and value.unit not in scale.factors):
        return None
    if value.when and _is_a_time(sheet, value):
        return None
    is_pressure = concept.name == PRESSURE
    is_size = value.kind is ValueKind.PAIR and value.unit in SIZES
    is_amount = value.kind is ValueKind.AMOUNT or (
        value.kind is ValueKind.PERIOD and value.unit in scale.factors
    )
    if not (is_amount or is_size or (is_pressure and value.kind is ValueKind.PAIR)):
        return None
    number = max(value.number, value.second or 0) if is_size else value.number
    if scale.low < 0 and sheet.word(value.first - 1) in ("-", "–", "−", "menos"):
        number = -number
    is_scaled = is_pressure and value.kind is ValueKind.PAIR
    factors = [scale.factors.get(value.unit, 1)] if value.unit and not is_scaled else scale.implicit
    for factor in factors[: 1 if is_pressure and not is_scaled else None]:
        second = value.second * factor if value.second and not is_size else None
        if scale.low <= number * factor <= scale.high and (
            not is_scaled or (second and 20 <= second < number * factor)
        ):
            comparator = "=" if number < 0 and value.comparator == "<" else value.comparator
            return Quantity(round(number * factor, 6), scale.unit, value.span, comparator, second)
    return None


def _is_a_time(sheet: Sheet, value: Value) -> bool:
    """For what reads both as a value and as a time: "2019", "12/08", "há 20 semanas"."""
    following = value.last + 1 + (sheet.word(value.last + 1) in (":", "-", ")", "="))
    return (
        value.kind is ValueKind.PERIOD
        or sheet.word(value.first - 1) in ("em", "desde", "dia", "aos")
        or following in sheet.value_at
        or _dates_the_one_before(sheet, value)
        or sheet.word(value.last).startswith("0")
    )


def _dates_the_one_before(sheet: Sheet, value: Value) -> bool:
    """As the "26/11" of "150x94 (26/11)" does."""
    is_bracketed = (sheet.word(value.first - 1), sheet.word(value.last + 1)) == ("(", ")")
    return is_bracketed and value.kind is ValueKind.PAIR and value.first - 2 in sheet.inside_values


def looks_like_a_pressure(sheet: Sheet, value: Value) -> bool:
    """Not a pair from a glucose diary, nor a size."""
    link = next(
        (sheet.word(at) for at in range(value.first, value.last) if sheet.word(at) in ("/", "por")),
        "x",
    )
    if value.unit == "mmHg" or link == "por":
        return True
    if "/" in (sheet.word(value.first - 1), sheet.word(value.last + 1)) and link == "/":
        return False
    follows_an_exam = any(
        mention.concept.scale and mention.concept.name != PRESSURE
        for at in range(value.first - _SERIES, value.first)
        for mention in sheet.names_at.get(at, ())
        if all(
            sheet.value_at[between].kind is ValueKind.PAIR and link == "/"
            for between in range(at, value.first)
            if between in sheet.value_at
        )
        and (at >= value.first - 3 or link == "/")
    )
    is_round = link == "x" and value.number >= 50 and value.number % 10 == 0
    return not follows_an_exam and (is_round or value.number >= _LEAST_UNNAMED_SYSTOLIC)
