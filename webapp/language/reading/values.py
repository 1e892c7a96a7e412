"""The one reader of numbers, in digits or in words, with the unit or the time that each gives."""

import re
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import lru_cache

from text_to_num import text2num

from webapp.language.facts import Fact, When
from webapp.language.lexicon.words import word_list, word_map
from webapp.language.reading.dates import MONTHS, date_at
from webapp.language.text import Span, fold
from webapp.language.tokens import NUMBER, WORD, Token


class ValueKind(Enum):
    AMOUNT = auto()
    PAIR = auto()
    """"150x90", "18 por 11"."""
    PERIOD = auto()
    """An age, a duration or an onset."""
    DATE = auto()
    SCHEDULE = auto()
    """"12/12h", "2x ao dia". Its number is the times a day."""
    TIMES = auto()
    """"Duas vezes", with no period."""
    SPLIT_DOSE = auto()
    """"30-0-20". Its number is the sum."""


@dataclass(slots=True, eq=False)
class Value:
    kind: ValueKind
    first: int
    last: int
    """Places in the list of tokens, both included."""
    number: float = 0
    second: float | None = None
    """The other number of a pair or of a range."""
    unit: str = ""
    comparator: str = "="
    when: When | None = None
    """The time that it gives unless a fact takes it: "12/12" after a drug is no date."""
    owner: Fact | None = None
    span: Span = Span(0, 0)  # noqa: RUF009
    number_span: Span = Span(0, 0)  # noqa: RUF009
    """Without its unit."""

    @property
    def figure(self) -> tuple[float, float | None, date | None]:
        """The same for two values that are written alike, whatever their units."""
        return self.number, self.second, self.when and self.when.on


DAYS_IN = {"minutos": 1 / 1440, "horas": 1 / 24, "dias": 1, "semanas": 7, "meses": 30.44}
DAYS_IN["anos"] = 365.25
_UNITS, _PERIODS = word_map("units"), word_map("periods")
_VAGUE, _COMPARATORS = word_map("vague"), word_map("comparators")
_AMBIGUOUS_PERIODS, _HEDGES = word_list("ambiguous_periods"), word_list("hedges")
_LEADS = word_map("leads")
_TIMES, _IN_SECONDS = word_list("times"), word_list("in_seconds")
_LONGEST_UNIT, _LONGEST_SPELLED = 4, 9
_LONG_AGO = 365.0
_HABITUAL = 90.0
_HIGHEST_PAIRED = 1000

_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")
_INTERVAL = re.compile(r"(4|6|8|12|24|48)(?: ?[/-] ?| em )\1(?: ?(?:h|hs|hrs?|horas)\b|(?![\d/-]))")
_SPLIT_DOSE = re.compile(r"\d\d?(?:(?: ?- ?|\+)\d\d?){2,3}(?![\d/]|[.,]\d)")
_CLOCK = re.compile(r"(?<=[aà]s )\d\d?(?: ?(?:h|hs|hrs?|horas)(?:\d\d)?\b|:\d\d)")
_CROSSES = re.compile(r"(?<![\d+])(?<!\d )(\+{1,6}) ?/ ?6(?!\d)")
"""The grade of a murmur: "++/6"."""
_PART = re.compile(r"\d+")


def read_values(text: str, tokens: list[Token], today: date) -> list[Value]:
    reader, values, free = _ValueReader(text, tokens, today), [], 0
    for at, token in enumerate(tokens):
        is_candidate = token.kind is NUMBER or (token.kind is WORD and _opens_value(token.text))
        if (is_candidate or token.text == "+") and at >= free and (value := reader.read(at)):
            value.span = Span(token.start, tokens[value.last].end)
            value.number_span = value.number_span if value.number_span.end else value.span
            values.append(value)
            free = value.last + 1
    return values


@lru_cache(maxsize=1 << 16)
def _spelled(words: str) -> int | None:
    try:
        return int(text2num(words, "pt"))
    except ValueError:
        return None


@lru_cache(maxsize=1 << 16)
def _opens_value(word: str) -> bool:
    return word in MONTHS or word in _VAGUE or _spelled(word) is not None


class _ValueReader:
    def __init__(self, text: str, tokens: list[Token], today: date) -> None:
        self._text, self._folded, self._tokens, self._today = text, fold(text), tokens, today

    def read(self, at: int) -> Value | None:
        start = self._tokens[at].start
        if self._word(at) == "+":
            crosses = _CROSSES.match(self._folded, start)
            last = self._last(at, crosses.end()) if crosses else at
            return Value(ValueKind.AMOUNT, at, last, len(crosses[1])) if crosses else None
        dated = date_at(self._folded, start, self._today)
        when = None
        if dated:
            days, span = (self._today - dated.on).days, Span(start, dated.end)
            is_lasting = self._lead(at)[0] == "since"
            when = When(days, days if is_lasting else None, dated.on, span, span.of(self._text))
        value = self._figure(at) if self._tokens[at].kind is NUMBER else None
        if dated and not dated.is_year and not (value and value.last == self._last(at, dated.end)):
            pair = self._counted(at)
            last = self._last(at, dated.end)
            is_also_a_pair = pair and pair.kind is ValueKind.PAIR and pair.last == last
            value = pair if is_also_a_pair else Value(ValueKind.DATE, at, last)
        value = value or self._counted(at)
        if value and dated and not (dated.is_year and value.unit):
            value.when = when
        return value

    def _word(self, at: int) -> str:
        return self._tokens[at].text if 0 <= at < len(self._tokens) else ""

    def _last(self, at: int, end: int) -> int:
        while self._tokens[at].end < end:
            at += 1
        return at

    def _figure(self, at: int) -> Value | None:
        """What only digits write."""
        start = self._tokens[at].start
        if found := _CLOCK.match(self._folded, start):
            span = Span(*found.span())
            when = When(0.2, span=span, words=span.of(self._text))
            return Value(ValueKind.DATE, at, self._last(at, span.end), when=when)
        if found := _SPLIT_DOSE.match(self._folded, start):
            total = sum(map(int, _PART.findall(found[0])))
            return Value(ValueKind.SPLIT_DOSE, at, self._last(at, found.end()), total)
        if found := _INTERVAL.match(self._folded, start):
            return Value(ValueKind.SCHEDULE, at, self._last(at, found.end()), 24 / int(found[1]))
        return None

    def _number(self, at: int) -> tuple[float, int] | None:
        """The number that starts here, and its last token."""
        token = self._tokens[min(at, len(self._tokens) - 1)]
        if token.kind is NUMBER:
            digits = token.text.replace(".", "") if _THOUSANDS.fullmatch(token.text) else token.text
            number, last = float(digits.replace(",", ".")), at
            return (number * 1000, at + 1) if self._word(at + 1) == "mil" else (number, last)
        if not (whole := self._spelled_number(at)):
            return None
        if self._word(whole[1] + 1) in ("virgula", "ponto") and (
            part := self._spelled_number(whole[1] + 2)
        ):
            zeros = "0" * (part[0] == 0)
            part = (self._spelled_number(part[1] + 1) if zeros else None) or part
            return float(f"{whole[0]}.{zeros}{part[0]}"), part[1]
        return whole

    def _spelled_number(self, at: int) -> tuple[int, int] | None:
        best, words = None, []
        for last in range(at, at + _LONGEST_SPELLED):
            words.append(self._word(last))
            if words[-1] == "e" and best:
                continue
            if not words[-1].isalpha() or (number := _spelled(" ".join(words))) is None:
                break
            best = (number, last)
        return best

    def _counted(self, at: int) -> Value | None:
        word = self._word(at)
        found = (float(_VAGUE[word]), at) if word in _VAGUE else self._number(at)
        if not found:
            return None
        value = Value(ValueKind.AMOUNT, at, found[1], found[0], comparator=self._comparator(at))
        if self._take_interval(value):
            return value
        if not (self._take_dimensions(value) or self._take_centimetres(value)):
            self._take_second(value)
        value.number_span = Span(self._tokens[at].start, self._tokens[value.last].end)
        if value.kind is ValueKind.PAIR or not (self._times(value) or self._period(value)):
            self._take_unit(value)
        # "Uma" is an article, and "vários" no number, unless something is counted by them.
        is_word = word in _VAGUE or (word in ("um", "uma") and value.last == at)
        return None if is_word and value.kind is ValueKind.AMOUNT and not value.unit else value

    def _comparator(self, at: int) -> str:
        before = at - 1 - (self._word(at - 1) in ("de", "que", "a"))
        sign = _COMPARATORS.get(self._word(before), "=")
        if self._word(before) == "igual" and self._word(before - 1) == "ou":
            return f"{_COMPARATORS.get(self._word(before - 2), '')[:1]}="
        return sign

    def _take_interval(self, value: Value) -> bool:
        """ "De doze em doze horas"."""
        again = self._number(value.last + 2) if self._word(value.last + 1) == "em" else None
        if not again or again[0] != value.number or value.number not in (4, 6, 8, 12, 24):
            return False
        value.kind, value.number = ValueKind.SCHEDULE, 24 / value.number
        value.last = again[1] + (_PERIODS.get(self._word(again[1] + 1)) == "horas")
        return True

    def _take_dimensions(self, value: Value) -> bool:
        """ "1,8 x 1,2 x 0,9 cm", as its greatest and its least."""
        sides, last = [value.number], value.last
        while len(sides) < 3 and self._word(last + 1) in ("x", "×", "por"):
            if not (side := self._number(last + 2)):
                break
            sides.append(side[0])
            last = side[1]
        if len(sides) == 1 or _UNITS.get(self._word(last + 1)) not in ("cm", "mm"):
            return False
        value.kind, value.last = ValueKind.PAIR, last
        value.number, value.second = max(sides), min(sides)
        return True

    def _take_centimetres(self, value: Value) -> bool:
        """ "Um metro e sessenta", "um e setenta e dois"."""
        link = value.last + 1 + (self._word(value.last + 1) == "metro")
        is_height = link > value.last + 1 or self._word(value.first) == "um"
        rest = self._number(link + 1) if is_height and self._word(link) == "e" else None
        if value.number != 1 or not rest or not 10 <= rest[0] <= 99:
            return False
        value.number, value.last, value.unit = 1 + rest[0] / 100, rest[1], "m"
        return True

    def _take_second(self, value: Value) -> None:
        link, tokens = self._word(value.last + 1), self._tokens
        if link not in ("x", "×", "/", "por", "a", "-", "–", "ate"):
            return
        if not (other := self._number(value.last + 2)):
            return
        # In "62a 170/100" and "2x 50 mg" the letter belongs to the first number alone.
        is_glued = tokens[value.last].end == tokens[value.last + 1].start
        is_lopsided = is_glued and tokens[value.last + 1].end != tokens[value.last + 2].start
        if is_lopsided and (link != "x" or value.number < 7):
            return
        if is_glued and link == "a" and self._word(other[1] + 1) == "m":
            return  # "1a6m"
        if link == "/" and not is_glued and value.number > _HIGHEST_PAIRED:
            return  # A table's cells: "84.000 / 150.000 a 450.000"
        if link == "por" and self._word(other[1] + 1) in _PERIODS.keys() - _AMBIGUOUS_PERIODS:
            return  # "250 por seis meses"
        if link in ("x", "×", "/", "por"):
            is_whole = float(value.number).is_integer()
            if self._word(other[1] + 1) not in ("/", "x") if is_whole else link in ("x", "×"):
                value.kind, value.second, value.last = ValueKind.PAIR, *other
        elif other[0] > value.number and self._word(other[1] + 1) not in ("/", "x"):
            value.second, value.last = other

    def _take_unit(self, value: Value) -> None:
        spelling, last = "", value.last
        for at in range(last + 1, min(last + 1 + _LONGEST_UNIT, len(self._tokens))):
            spelling += self._word(at)
            # In "U 38", the letter names the next value.
            is_label = len(spelling) < 3 and self._is_label(at)
            if spelling in _UNITS and not is_label:
                value.unit, value.last = _UNITS[spelling], at

    def _is_label(self, at: int) -> bool:
        token = self._tokens[at]
        is_apart = token.kind is WORD and self._tokens[at - 1].end != token.start
        if not (is_apart and token.text in ("u", "g", "m") and self._word(at + 1)[:1].isdigit()):
            return False
        return not self._figure(at + 1) and self._word(at + 2) not in _TIMES

    def _times(self, value: Value) -> bool:
        word = self._word(value.last + 1)
        if word not in _TIMES:
            return False
        value.last += 1
        value.kind = ValueKind.TIMES if word in ("x", "vez", "vezes") else ValueKind.SCHEDULE
        per = value.last + 1 + (self._word(value.last + 1) in ("/", "ao", "por", "na", "no"))
        period = _PERIODS.get(self._word(per), "")
        if DAYS_IN.get(period, 0) >= 1 and self._word(per) not in ("a", "s", "m"):
            value.kind, value.last = ValueKind.SCHEDULE, per
            value.number /= DAYS_IN[period]
            if period != "dias":
                value.when = self._when(value, value.first, _HABITUAL, None)
        return True

    def _lead(self, at: int) -> tuple[str | None, int]:
        """What the words before a time make of it, and where they start."""
        before = at - 1
        while self._word(before) in _HEDGES and at - before < 4:
            before -= 1
        if (self._word(before - 1), self._word(before)) == ("desde", "os"):
            return "aged", before - 1
        is_an_age = self._word(before) == "a" and self._word(before - 1).isdigit()
        if is_an_age and self._tokens[before - 1].end == self._tokens[before].start:
            return None, before  # The "a" of "19a 36 sem" is no "há".
        return _LEADS.get(self._word(before)), before

    def _period(self, value: Value) -> bool:
        if self._word(value.last + 1) == "dia" and self._word(value.last + 2)[:1].isdigit():
            is_lasting = self._lead(value.first)[0] or value.number == 1
            if not is_lasting:
                return False  # "creatinina 3 dia 20/12"
        at = value.last + 1
        word, (lead, lead_at) = self._word(at), self._lead(value.first)
        if not (unit := _PERIODS.get(word)):
            if lead == "aged" and value.number < 100:
                value.when = self._when(value, lead_at, _LONG_AGO, None)._replace(
                    at_age=value.number
                )
            return False
        if word in _AMBIGUOUS_PERIODS and not self._is_a_period(value, lead):
            return False
        value.kind, value.unit, value.last = ValueKind.PERIOD, unit, at
        months = at + 1 + (self._word(at + 1) == "e")
        more = self._number(months) if unit == "anos" else None
        if more and more[0] < 12 and _PERIODS.get(self._word(more[1] + 1)) == "meses":
            value.number, value.last = value.number + more[0] / 12, more[1] + 1
        self._date(value, lead, lead_at)
        return True

    def _is_a_period(self, value: Value, lead: str | None) -> bool:
        """For a unit that is also a word or a letter: "a", "sem", "m"."""
        unit, after = self._tokens[value.last + 1], self._tokens[value.last + 2]
        if not float(value.number).is_integer():
            return False
        before = map(self._word, range(value.first - 4, value.first))
        if unit.text == "s" and not _IN_SECONDS.isdisjoint(before):
            return False
        if self._tokens[value.last].end == unit.start or lead in ("since", "for", "weeks"):
            return True
        if unit.text == "sem" and _PERIODS.get(self._word(value.first - 1)) == "anos":
            return self._word(value.first - 2).isdigit()  # "19a 36 sem"
        if unit.text == "sem":  # With nothing after it to deny, it is "semanas".
            return after.kind not in (WORD, NUMBER) or after.text in ("e", "de", "com", "sem")
        stands_alone = after.kind not in (WORD, NUMBER) or value.first < 6
        return unit.text == "a" and stands_alone and after.kind is not NUMBER

    def _date(self, value: Value, lead: str | None, lead_at: int) -> None:
        days = value.number * DAYS_IN[value.unit]
        after = (self._word(value.last + 1), self._word(value.last + 2))
        if lead == "every" and days:
            value.kind, value.number = ValueKind.SCHEDULE, 1 / days
        elif lead == "aged":
            age = days / DAYS_IN["anos"]
            value.when = self._when(value, lead_at, _LONG_AGO, None)._replace(at_age=age)
        elif after[0] == "atras":
            value.when = self._when(value, value.first, days, None)
        elif lead == "since" or (lead == "has" and value.unit != "anos"):
            value.when = self._when(value, lead_at, days, days)
        elif after in (("de", "evolucao"), ("para", "ca")):
            value.when = self._when(value, value.first, days, days)
        elif lead == "for":
            value.when = self._when(value, lead_at, None, days)

    def _when(self, value: Value, first: int, ago: float | None, long: float | None) -> When:
        span = Span(self._tokens[first].start, self._tokens[value.last].end)
        return When(ago, long, span=span, words=span.of(self._text))
