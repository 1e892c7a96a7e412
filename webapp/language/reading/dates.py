"""The one reader of calendar dates, which it resolves against the day of the message."""

import calendar
import re
from datetime import date, timedelta
from typing import NamedTuple

from webapp.language.lexicon.words import word_map

MONTHS = {word: int(number) for word, number in word_map("months").items()}

_MONTH = rf"(?P<month>{'|'.join(sorted(MONTHS, key=len, reverse=True))})\b"
_DAY, _NUMBERED = r"(?P<day>\d\d?)", r"(?P<month>\d\d?)"
_YEAR, _FULL_YEAR = r"(?P<year>(?:19|20)?\d\d)", r"(?P<year>(?:19|20)\d\d)"
_END = r"(?![\d/]|[.,]\d| ?(?:h|hs|hrs?|horas|mg|mm|mmhg)\b)"
# The first that gives a real day wins. Not "2/6" (a murmur) or "7/10" (a pain score).
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_DAY}(?P<by>[/.-]){_NUMBERED}(?P=by){_YEAR}(?!\d)",
        rf"{_FULL_YEAR}-{_NUMBERED}-{_DAY}(?!\d)",
        rf"{_NUMBERED}/{_FULL_YEAR}{_END}",
        rf"(?:(?=\d\d/\d\d)|(?=(?:1[1-9]|[23]\d)/)){_DAY}/{_NUMBERED}{_END}",
        rf"(?P<month>\d\d)/(?P<year>[1-3]\d){_END}",
        rf"{_DAY}º?(?: de |/){_MONTH}(?:(?: de |/| (?=20\d\d)){_YEAR}(?!\d))?",
        rf"{_MONTH}(?:/|(?: de | )(?=(?:19|20)\d\d)){_YEAR}(?!\d)",
        rf"(?:(?<=em )|(?<=de ))(?=[a-z]{{4}}){_MONTH}(?! do ano)",
        rf"{_FULL_YEAR}{_END}",
    )
]
_BARE_DAY = re.compile(rf"(?<=\bdia ){_DAY}{_END}(?= ?(?:[.,;:)\n]|$)| (?:com|e|por|mas) \D)")
_OF_A_SCHEDULE = re.compile(r"(?:\b(?:ao|por|cada|bom|cps?|comp|vez|vezes) |(?:[/xg]|ui) ?)dia $")
"""As in "2x ao dia 30", where the number is a dose."""
_LONGEST_SCHEDULE, _TWO_MONTHS = 12, 62


class Dated(NamedTuple):
    on: date
    """A month or a year stands for its last day up to today."""
    end: int
    is_year: bool


def date_at(folded: str, start: int, today: date) -> Dated | None:
    for form in _FORMS:
        if (found := form.match(folded, start)) and (on := _resolved(found.groupdict(), today)):
            return Dated(on, found.end(), is_year="month" not in found.groupdict())
    found = _BARE_DAY.match(folded, start)
    if found and not _OF_A_SCHEDULE.search(folded, max(0, start - _LONGEST_SCHEDULE), start):
        days = (today - timedelta(back) for back in range(_TWO_MONTHS))
        on = next((one for one in days if one.day == int(found["day"])), None)
        return Dated(on, found.end(), is_year=False) if on else None
    return None


def _resolved(parts: dict[str, str | None], today: date) -> date | None:
    day, month, year = parts.get("day"), parts.get("month") or "12", parts.get("year")
    number = MONTHS.get(month) or int(month)
    years = [int(year) + 2000 * (len(year) == 2)] if year else [today.year, today.year - 1]
    for candidate in years:
        try:
            first = date(candidate, number, int(day or 1))
        except ValueError:
            continue
        if first <= today:
            last = first.replace(day=calendar.monthrange(candidate, number)[1])
            return first if day else min(last, today)
        if year and candidate <= today.year + 1:
            return first
    return None
