"""Facts, selectors and limits in Portuguese."""

from collections.abc import Iterable
from math import inf

from webapp.language.concepts import AGE, Concept, ConceptKind
from webapp.language.facts import Fact, FactStatus, Polarity, Source, When
from webapp.language.text import fold
from webapp.rules.judging.timing import date_precision, vagueness
from webapp.rules.syntax.printing import amount_text, number_text
from webapp.rules.syntax.tree import KNOWN, Limit, Name, Period, Pick, Selector, Tense
from webapp.rules.truth import Range
from webapp.rules.units import DAYS_IN

_LIMITS = {
    "<": ("abaixo de {}", "menos de {}"),
    "<=": ("até {}", "até {}"),
    ">": ("acima de {}", "mais de {}"),
    ">=": ("a partir de {}", "{} ou mais"),
    "=": ("igual a {}", "{}"),
}
"""Said of a value, and as what the note asks for."""
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_PICKS = {
    Pick.SUSPECTED: "suspeita de ",
    Pick.FAMILY: "história familiar de ",
    Pick.ALLERGY: "alergia a ",
    Pick.PLANNED: "indicação de ",
    Pick.DENIED: "negação de ",
    Pick.PAST: "antecedente de ",
}
_FEMININE = ("a", "cao", "sao", "dade", "ose", "ite", "gem", "dor", "ez", "febre", "crise", "as")
_MASCULINE = ("grama", "oma", "ema", "isma", "asma", "ador", "edor", "idor")
_PLURALS = {"ão": "ões", "l": "is", "m": "ns", "r": "res", "z": "zes", "s": "s", "": "s"}
_LINKS = frozenset(
    {"de", "da", "do", "das", "dos", "em", "no", "na", "com", "sem", "por", "a", "ao"}
)
_MOST_LISTED = 5


def joined(items: Iterable[str], word: str = "e", most: int = _MOST_LISTED) -> str:
    distinct = list(dict.fromkeys(items))
    if len(distinct) > most:
        distinct = [*distinct[: most - 1], "outros"]
    return f" {word} ".join(filter(None, (", ".join(distinct[:-1]), *distinct[-1:])))


def capitalised(text: str) -> str:
    """Leaves "eTFG" and "pH" alone."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def plural(name: str) -> str:
    """Up to its first preposition: "crises convulsivas", "bloqueadores de canal de cálcio"."""
    head, _, rest = name.partition(" ")
    if head in _LINKS or not head.islower():
        return name
    ending = next(ending for ending in _PLURALS if head.endswith(ending))
    return f"{head.removesuffix(ending)}{_PLURALS[ending]} {plural(rest)}".rstrip()


def article(concept: Concept | None) -> str:
    head = fold(concept.name).split()[0] if concept and not concept.name.isupper() else ""
    return "a" if head.endswith(_FEMININE) and not head.endswith(_MASCULINE) else "o"


def label(name: Name) -> str:
    return name.written if name.concept else "algum achado"


def thing(selector: Selector, *, many: bool = False) -> str:
    """What a selector picks, with nothing about its use or its history."""
    words = [plural(label(selector.name)) if many else label(selector.name)]
    words += [selector.worded] * bool(selector.worded)
    words += [_qualified(group, "com") for group in selector.near]
    words += [f"sem {joined(map(label, selector.not_near), 'nem')}"] * bool(selector.not_near)
    words += ["em dose plena"] * selector.at_full_dose
    words += [window(selector.within)] if selector.within else []
    return " ".join(words)


def _qualified(names: tuple[Name, ...], link: str) -> str:
    is_adjective = all(name.is_kind(ConceptKind.QUALIFIER) for name in names)
    return f"{'' if is_adjective else link + ' '}{joined(map(label, names), 'ou')}"


def described(selector: Selector) -> str:
    if selector.pick in _PICKS:
        return _PICKS[selector.pick] + thing(selector)
    is_ever = selector.tense is Tense.EVER and not selector.within
    if selector.name.is_kind(ConceptKind.DRUG):
        return f"uso {'atual ou prévio ' * is_ever}de {thing(selector)}"
    return "história de " * is_ever + thing(selector)


def window(period: Period) -> str:
    ending = "a" if period.unit in ("horas", "semanas") else "o"
    if period.number == 1:
        return f"n{ending} últim{ending} {amount_text(*period).split()[1]}"
    return f"n{ending}s últim{ending}s {amount_text(*period)}"


def limit_text(limit: Limit, *, holds: bool, is_asked: bool, unit: str = "") -> str:
    """The limit, or its opposite when it does not hold."""
    if limit.operator == KNOWN:
        return "com valor informado" if holds else "sem valor informado"
    unit = limit.unit or unit
    if limit.upper is not None:
        span = f"{number_text(limit.number)} a {amount_text(limit.upper, unit)}"
        return (
            f"{'de' if is_asked else 'na faixa de'} {span}" if holds else f"fora da faixa de {span}"
        )
    amount = amount_text(limit.number, unit)
    if not holds and limit.operator == "=":
        return f"diferente de {amount}"
    operator = limit.operator if holds else _OPPOSITE[limit.operator]
    return _LIMITS[operator][is_asked].format(amount)


def range_text(found: Range, unit: str, decimals: int = 3) -> str:
    low, high = found
    if high == inf:
        return f"{'>' if low != round(low, 6) else '≥'} {amount_text(low, unit, decimals)}"
    if low == -inf:
        return f"{'<' if high != round(high, 6) else '≤'} {amount_text(high, unit, decimals)}"
    first = number_text(low, decimals)
    return f"{first} a " * (first != number_text(high, decimals)) + amount_text(
        high, unit, decimals
    )


def period_text(days: float) -> str:
    """In the largest unit that it fills twice, or exactly."""
    for unit, size in reversed(DAYS_IN.items()):
        amount = days / size
        is_whole = amount > 0.9 and abs(amount - round(amount)) < 0.02 * amount
        if is_whole or (amount >= 2 and unit != "semanas"):
            return amount_text(round(amount) if is_whole else int(amount), unit)
    return "menos de 1 dia"


def when_text(when: When | None) -> str:
    if when is None or when.days_ago is None:
        return ""
    if when.on:
        return when.on.strftime(("%Y", "%m/%Y", "%d/%m/%y")[date_precision(when) - 1])
    if vagueness(when):
        return when.words
    return f"há {period_text(when.days_ago)}" if when.days_ago else "hoje"


def fact_text(fact: Fact) -> str:
    """Its name and value: "losartana 100 mg/dia", "nega febre"."""
    name, quantity = fact.concept.name, fact.quantity
    if fact.polarity is Polarity.DENIED:
        return f"nega {plural(name) if fact.concept.general else name}"
    if fact.polarity is Polarity.SUSPECTED:
        name = f"suspeita de {name}"
    if fact.status is FactStatus.STOPPED:
        return f"parou {name}"
    if quantity is None:
        return name
    if fact.concept.name == AGE:
        return period_text(quantity.value * DAYS_IN["anos"])
    if quantity.daily is not None:
        return f"{name} {amount_text(quantity.daily, quantity.unit, 2)}/dia"
    return f"{name} {amount_text(quantity.value, quantity.unit, 3)}"


def provenance(fact: Fact) -> str:
    """In brackets: its date, and what it was calculated from."""
    parts = [when_text(fact.when)]
    if fact.source is Source.CALCULATED and len(fact.inputs) > 1:
        parts.append(f"cálculo com {joined(map(fact_text, fact.inputs), most=len(fact.inputs))}")
    return bracketed("; ".join(filter(None, parts)))


def dated(text: str, fact: Fact) -> str:
    when = when_text(fact.when)
    return f"{text} {'em ' * when[:1].isdigit()}{when}".strip()


def bracketed(text: str) -> str:
    return f" ({text})" if text else ""
