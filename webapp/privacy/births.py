"""Birth dates, which become ages. Every other date stays."""

import re
from collections.abc import Collection, Iterator
from datetime import date

from text_to_num import text2num

from webapp.language.reading.dates import MONTHS
from webapp.privacy.cues import PATIENT, UNIT, label_before
from webapp.privacy.identifier import Identifier, IdentifierKind, Sex

_SPELLED = r"[a-z]{3,12}(?: e [a-z]{2,6})?"
_MONTH_NAME = f"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})"
_GAP = r"(?: d[eo] |[ ./,-]{1,3})"
_YEAR = r"(?:19|20)?\d\d"
_SPELLINGS = tuple(
    re.compile(rf"{spelling}(?![/.,-]?\d)")
    for spelling in (
        r"(?P<year>(?:19|20)\d\d)[./-](?P<month>\d\d?)[./-](?P<day>\d\d?)",
        rf"(?P<day>\d\d?){_GAP}(?P<month>\d\d?){_GAP}(?P<year>{_YEAR})",
        rf"(?P<day>\d\d)(?P<month>\d\d)/?(?P<year>{_YEAR})",
        rf"(?:(?P<day>\d\d?|{_SPELLED})[º°o]?{_GAP}?)?(?P<month>{_MONTH_NAME}){_GAP}?"
        rf"(?P<year>{_YEAR}|(?:mil (?:e )?novecentos|dois mil)(?: e {_SPELLED})?"
        r"|[a-z]{3,6}[ei]nta\b(?: e [a-z]+)?)",
        rf"(?:(?P<month>\d\d?)[/-])?(?P<year>(?:19|20)\d\d)(?! ?(?:{UNIT}|gr))",
    )
)
_LABEL = re.compile(
    r"\b(?:(?:(?:data|dt|d)[. ]{0,2}(?:d[eo] )?)?nasc(?:imento|to|im)?|d[./ ]{0,2}n|ddn"
    r"|nascid(?P<ending>[oa])(?:\(a\))?|(?:que )?nasceu|aniversario|dob)(?![a-z])"
    rf"(?:[ .:]{{1,3}}(?:del[ae]|d[oa] (?:{PATIENT})|em|no dia|dia|aos?|a|no ano de|e|foi)\b)"
    r"{0,3}(?:\.? ?/ ?idade)?[\s.:=-]{0,5}"
    r"(?:\((?=[\d/.-]{6,10}\)))?"
)
# "nascida em Goiânia em 12/03/1968": the words in between stay.
_ASIDE = re.compile(r"[a-z ,/-]{1,40}?\b(?P<link>em|no dia|aos) (?=\d)")
_LABEL_HINT = re.compile(r"nasc|d[./ ]{0,2}n(?![a-z])|aniversario|dob\b")
_FULL_DATE = re.compile(
    rf"\d(?<![\w/.-]\d)(?:\d?[/.-]\d\d?[/.-]|\d?º?{_GAP}{_MONTH_NAME}{_GAP}){_YEAR}\b"
)
_STANDS_ALONE = re.compile(r"(?:^|[,;|\n*-]|\b(?:anos|\d+a|[fm]|e de) ?\(?) {0,2}\Z")
_ADULT = 18
# Few events that a referral dates to the day are this old.
_LONG_AGO = 40
_SEXES: dict[str | None, Sex] = {"a": "F", "o": "M"}


def _number(written: str) -> int:
    if written.isdigit():
        return int(written)
    return 1 if written == "primeiro" else int(text2num(written, "pt"))


def _years(born: date, today: date) -> int:
    return today.year - born.year - ((today.month, today.day) < (born.month, born.day))


def _day_of(written: re.Match[str], today: date, ages: Collection[int]) -> date | None:
    """A missing day or month is taken as the first. None when there is no such past day."""
    parts = written.groupdict()
    month = MONTHS.get(parts["month"] or "jan") or int(parts["month"])
    try:
        year, day = _number(parts["year"]), _number(parts.get("day") or "1")
        if year >= 100:
            born = date(year, month, day)
            return born if born <= today else None
        earlier, later = date(1900 + year, month, day), date(2000 + year, month, day)
    except ValueError:
        return None
    return earlier if later > today or _years(earlier, today) in ages else later


def _age(born: date, today: date) -> str:
    months = (today.year - born.year) * 12 + today.month - born.month - (today.day < born.day)
    if months >= 24:
        return f"{months // 12} anos"
    if months:
        return "1 mês" if months == 1 else f"{months} meses"
    days = (today - born).days
    return "1 dia" if days == 1 else f"{days} dias"


def _date_at(folded: str, position: int) -> re.Match[str] | None:
    return next(filter(None, (form.match(folded, position) for form in _SPELLINGS)), None)


def _labelled(folded: str, today: date, ages: Collection[int]) -> Iterator[Identifier]:
    for label in _LABEL.finditer(folded):
        lead, written = label.start(), _date_at(folded, label.end())
        if not written and label["ending"] and (aside := _ASIDE.match(folded, label.end())):
            lead, written = aside.start("link"), _date_at(folded, aside.end())
        if not written:
            continue
        start, end = written.span()
        if label[0].endswith("("):
            start, end = start - 1, end + 1
        sex = _SEXES.get(label["ending"]) if "(a)" not in label[0] else None
        if born := _day_of(written, today, ages):
            # A mole is "born" too: "nasceu em março de 2025".
            vague = not written.groupdict().get("day")
            if vague and "nasceu" in label[0] and _years(born, today) < _ADULT:
                continue
            age = _age(born, today) if written["month"] else f"cerca de {_age(born, today)}"
            yield Identifier(IdentifierKind.BIRTH_DATE, lead, start, end, age, sex)
        else:
            yield Identifier(IdentifierKind.BIRTH_DATE, lead, start, end, sex=sex)


def find_births(
    folded: str, today: date, ages: Collection[int], ends: Collection[int]
) -> Iterator[Identifier]:
    """A date with no label counts when it gives a stated age, or follows an identifier's end."""
    if _LABEL_HINT.search(folded):
        yield from _labelled(folded, today, ages)
    for candidate in _FULL_DATE.finditer(folded):
        start = candidate.start()
        written = _date_at(folded, start)
        born = written and _day_of(written, today, ages)
        if not written or not born or (years := _years(born, today)) < 2:
            continue
        before = folded[max(0, start - 4) : start]
        follows = start - len(before) + len(before.rstrip(" ,;|(-\n")) in ends
        # "20/03/1985 apendicectomia" dates an event, however old.
        is_bare = not ages and folded[written.end() : written.end() + 1] in ("", ",", "\n", ")")
        telling = years in ages or (years >= _LONG_AGO and (follows or is_bare))
        if (follows and (telling or not ages)) or (
            telling and label_before(_STANDS_ALONE, folded, start)
        ):
            yield Identifier(
                IdentifierKind.BIRTH_DATE, start, start, written.end(), _age(born, today)
            )
