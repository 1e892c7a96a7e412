"""When a fact was, and whether that is inside a rule's window."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import inf

from webapp.language.concepts import VITAL_SIGN, ConceptKind
from webapp.language.facts import RECENT_DAYS, Fact, FactStatus, Polarity, Setting, When
from webapp.language.lexicon.words import word_map
from webapp.language.text import fold
from webapp.language.tokens import written_words
from webapp.rules.clinical import BOUNDS, UNCOUNTED
from webapp.rules.syntax.tree import Selector, Tense
from webapp.rules.truth import FALSE, TRUE, UNKNOWN, Range, Truth
from webapp.rules.units import DAYS_IN

YEAR = DAYS_IN["anos"]
_MONTHS = word_map("months")
_PERIODS = {word for word in word_map("periods") if len(word) > 2} - {"sem"}
_LONGEST_MONTH = 31
_GUESS = (0.5, 3)
_ROUNDING = 0.017
"""Twelve months of 30 days, and a year of 365 or 366, are the same period."""


def days_ago(fact: Fact) -> float | None:
    return fact.when.days_ago if fact.when else None


@lru_cache(maxsize=1024)
def date_precision(when: When) -> int:
    """How many of its year, month and day a date's words give."""
    words = written_words(fold(when.words))
    parts = sum(word.isdigit() or word in _MONTHS for word in words)
    if when.on is None or not parts or parts > 2:
        return 3
    year = str(when.on.year)
    if parts == 1:
        return 1 if year in words else 2 if any(word in _MONTHS for word in words) else 3
    numbers = [int(_MONTHS.get(word, word)) for word in words if word.isdigit() or word in _MONTHS]
    return 3 if numbers == [when.on.day, when.on.month] else 2


@lru_cache(maxsize=1024)
def vagueness(when: When) -> tuple[float, float] | None:
    """What multiplies a period that is only a guess or a bound: "há meses", "há mais de 1 ano"."""
    if when.at_age is not None:
        return _GUESS if (when.days_ago or 0) <= YEAR else None
    words = [] if when.on else written_words(fold(when.words))
    # "Mais ou menos" is no bound.
    if "ou" not in words and (
        bound := next((BOUNDS[word] for word in words if word in BOUNDS), None)
    ):
        return bound
    periods = [at for at, word in enumerate(words) if word in _PERIODS]
    if periods:
        is_counted = periods[0] > 0 and words[periods[0] - 1] not in UNCOUNTED
        return None if is_counted else _GUESS
    return _GUESS if words and (when.days_ago or 0) > RECENT_DAYS else None


def days_range(when: When, days: float, *limits: float | None, literally: bool = False) -> Range:
    """A month or a year may be any of its days. A period that rounds to a limit is that limit."""
    if when.on:
        spread = (when.on.timetuple().tm_yday, when.on.day, 1)[date_precision(when) - 1] - 1
        ends = (one for one in limits if one and 0 < days + spread - one <= one * _ROUNDING)
        return Range(days, next(ends, days + spread) if spread > _LONGEST_MONTH else days + spread)
    days = next((one for one in limits if one and abs(days - one) <= one * _ROUNDING), days)
    least, most = (None if literally or not days else vagueness(when)) or (1, 1)
    return Range(days * least, days * most)


def is_within(fact: Fact, days: float, *, literally: bool = False) -> Truth:
    if fact.when is None or fact.when.days_ago is None:
        return UNKNOWN
    inside = days_range(fact.when, fact.when.days_ago, days, literally=literally).inside(
        Range(-inf, days + 1e-6)
    )
    # Some of "3 internações em 2 anos" may have been this year.
    return UNKNOWN if inside is FALSE and (fact.count or 1) > 1 and not fact.when.on else inside


def is_happening(fact: Fact, selector: Selector, is_all_recent: bool) -> bool:
    """For emergency rules. They take "há dias" at the reader's guess. Status is checked apart."""
    if fact.concept.kind is ConceptKind.TRAIT:
        return selector.name.concept is not None or not selector.within
    when, days = fact.when, days_ago(fact)
    if selector.within:
        if days is not None:
            return is_within(fact, selector.within.days, literally=True) is TRUE
        is_assumed = is_all_recent and selector.within.days >= RECENT_DAYS
        is_news = fact.status is FactStatus.CURRENT and fact.setting is not Setting.HISTORY
        return is_assumed and is_news and selector.name.concept is not None
    if selector.tense in (Tense.CURRENT, Tense.EVER):
        return True
    if days is not None and is_within(fact, RECENT_DAYS, literally=True) is TRUE:
        return True
    if fact.setting is Setting.HISTORY:
        return False
    if when is None or selector.tense is Tense.RECENT:
        return days is None and (when is None or (when.days_long or 0) <= RECENT_DAYS)
    return when.on is None or when.days_long is not None


def latest(facts: Sequence[Fact]) -> list[Fact]:
    """Those that may be the latest: an undated result may be older or newer than a dated one."""
    dated = [(days, fact) for fact in facts if (days := days_ago(fact)) is not None]
    newest = min((days for days, _ in dated), default=inf)
    undated = [fact for fact in facts if days_ago(fact) is None]
    current = [fact for fact in undated if fact.status is FactStatus.CURRENT]
    if current and (newest > YEAR or (newest >= 1 and current[0].is_a(VITAL_SIGN))):
        return current
    return [fact for days, fact in dated if days == newest] + current or undated


def is_bygone(fact: Fact) -> bool:
    """Told as past, and over a year old: "bariátrica em 2019, IMC 48 na época"."""
    return fact.status is FactStatus.PAST and (days_ago(fact) or 0) > YEAR


def results(index: Mapping[str, list[Fact]], name: str) -> list[Fact]:
    """The patient's own exact values of a concept, past ones too."""
    return [
        fact
        for fact in index.get(name, ())
        if fact.quantity
        and fact.quantity.comparator == "="
        and fact.concept.name == name
        and fact.is_own
        and fact.polarity is Polarity.AFFIRMED
        and fact.status in (FactStatus.CURRENT, FactStatus.PAST)
    ]


def latest_value(index: Mapping[str, list[Fact]], name: str) -> Fact | None:
    """None when the values that may be the latest disagree."""
    facts = latest(results(index, name))
    return (
        facts[-1] if len({fact.quantity and fact.quantity.value for fact in facts}) == 1 else None
    )
