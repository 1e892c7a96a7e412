"""Joins each number with the words that compare it, bound it or say what its period is."""

from collections.abc import Iterator
from dataclasses import replace

from webapp.language.lexicon.words import word_map
from webapp.rules.drafter.reading.pieces import Amount, Piece, Pieces, words_of
from webapp.rules.units import DAYS_IN

_BEFORE = {"above": ">", "at_least": ">=", "below": "<", "at_most": "<="}
_AFTER = {"or_more": ">=", "or_less": "<="}
_LEADS = ("lasting", "sustained", "last", "per", "age", "onset")
_LEADING_WORDS = {"por": "lasting", "durante": "lasting", "apos": "after", "em": "per"}
_TRAILS = {"age": "age", "of_lasting": "lasting"}
_PERIODS = {word: unit for word, unit in word_map("periods").items() if len(word) > 2} | {"sem": ""}
_YEARS = {f"{lead}_year": Amount((("=", 1),), "anos", lead=lead) for lead in ("last", "per")}
_COUNTED = ("concept", "events", "samples", "classes")
_HIGHEST_GRADE = 6


def join_amounts(pieces: Pieces) -> list[Piece]:
    joined: list[Piece] = []
    for piece in _with_ors_apart(pieces):
        year = _YEARS.get(piece.role)
        joined.append(Piece("amount", piece.text, amount=year) if year else piece)
        while found := _joined(joined[-5:]):
            length, amount = found
            joined[-length:] = [Piece("amount", words_of(joined[-length:]), amount=amount)]
    return [_with_count(piece, joined[at + 1 : at + 2]) for at, piece in enumerate(joined)]


def _with_ors_apart(pieces: Pieces) -> Iterator[Piece]:
    """In "≥ 1 cm ou menor que 5 mm", "ou menor" belongs to the number after it."""
    is_taken = False
    for at, piece in enumerate(pieces):
        following = pieces[at + 1 : at + 3]
        opens_another = (
            len(following) == 2 and following[0].word in ("que", "de", "a") and following[1].amount
        )
        if piece.role in _AFTER and opens_another:
            yield Piece("or", " ou")
            comparison = piece.text.strip()[len("ou") :] + following[0].text
            yield Piece("above" if piece.role == "or_more" else "below", comparison)
        elif not is_taken:
            yield piece
        is_taken = piece.role in _AFTER and bool(opens_another)


def _with_count(piece: Piece, following: list[Piece]) -> Piece:
    amount = piece.amount
    if amount and not amount.unit and following and following[0].role in _COUNTED:
        return replace(piece, amount=replace(amount, is_count=True))
    return piece


def _joined(tail: list[Piece]) -> tuple[int, Amount] | None:
    """How many of the last pieces make one amount."""
    if len(tail) < 2:
        return None
    if amount := tail[-1].amount:
        return _with_before(tail[:-1], amount) or _with_other(tail[:-1], amount)
    found = tail[-2].amount and _with_after(tail[-2].amount, tail[-1])
    return (2, found) if found else None


def _with_after(amount: Amount, after: Piece) -> Amount | None:
    if after.role in _AFTER and amount.is_bare:
        return _compared(amount, _AFTER[after.role])
    if after.role in _TRAILS and amount.unit in DAYS_IN:
        return replace(amount, lead=amount.lead or _TRAILS[after.role])
    if not amount.unit and _PERIODS.get(after.word):  # "3 ou mais meses"
        return replace(amount, unit=_PERIODS[after.word])
    return amount if after.role == "per_unit" and amount.unit else None


def _with_before(before: list[Piece], amount: Amount) -> tuple[int, Amount] | None:
    last = before[-1]
    if last.text in (" -", " −", " –") and amount.is_bare and not amount.unit:
        is_sign = len(before) > 1 and before[-2].role in _BEFORE
        return (2, replace(amount, bounds=(("=", -amount.bounds[0][1]),))) if is_sign else None
    # Commas may stand around a hedge: "durante, pelo menos, dois anos".
    skipped = len(before) > 1 and (last.role == "comma" or last.word in ("de", "a", "um"))
    cue, length = (before[-2], 3) if skipped else (last, 2)
    if cue.role in _BEFORE and amount.is_bare:
        return length, _compared(amount, _BEFORE[cue.role])
    if cue.role in ("between", "at_least") and len(amount.bounds) == 2:
        return length, amount
    lead = cue.role if cue.role in _LEADS else _LEADING_WORDS.get(cue.word)
    if cue.word == "em" and not amount.is_bare:  # "em maiores de 60 anos"
        return None
    if lead and not amount.lead and (amount.unit in DAYS_IN or lead == "age"):
        return length, replace(amount, lead=lead, is_ago=cue.word == "ha")
    return None


def _with_other(before: list[Piece], amount: Amount) -> tuple[int, Amount] | None:
    """A range: "entre 30 e 35", ">= 92 e < 126", "III ou IV"."""
    if len(before) < 2 or not (other := before[-2].amount) or other.second or amount.second:
        return None
    link, (operator, high) = before[-1], amount.bounds[0]
    low, unit = other.bounds[-1][1], other.unit or amount.unit
    if len(amount.bounds) > 1 or high <= low or amount.unit not in ("", unit) or amount.lead:
        return None
    span = Amount(((">=", other.bounds[0][1]), ("<=", high)), unit, lead=other.lead)
    is_between = len(before) > 2 and before[-3].role == "between"
    if other.is_bare and amount.is_bare and (link.word == "a" or (is_between and link.word == "e")):
        return 3, span
    is_lower = len(other.bounds) == 1 and other.bounds[0][0] in (">", ">=")
    if is_lower and link.role == "and" and operator in ("<", "<="):
        return 3, replace(span, bounds=(*other.bounds, *amount.bounds))
    is_next_grade = not unit and high == low + 1 <= _HIGHEST_GRADE and amount.is_bare
    is_listed = link.role in ("and", "or", "comma", "dash") and (other.is_bare or other.bounds[1:])
    return (3, span) if is_next_grade and is_listed else None


def _compared(amount: Amount, operator: str) -> Amount:
    return replace(amount, bounds=((operator, amount.bounds[0][1]),))
