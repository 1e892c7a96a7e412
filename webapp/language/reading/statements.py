"""Cuts the tokens into statements, and finds each one's bullet, number and heading."""

from bisect import bisect_right
from collections.abc import Iterator

from webapp.language.concepts import ConceptKind
from webapp.language.lexicon.cues import CueHit
from webapp.language.reading.sheet import Sheet, Statement
from webapp.language.reading.values import ValueKind
from webapp.language.tokens import LINE_END, NUMBER, STOP, WORD

_BULLETS = frozenset("#*•●▪-–—>")
_AFTER_A_HEADING = frozenset((*":#=-–?.)/", LINE_END))
_AFTER_A_NUMBER = frozenset(").:-–")
_CLINICAL = (ConceptKind.DRUG, ConceptKind.FINDING, ConceptKind.CONDITION)
_NEAR_A_REPORT = 8
"""How many statements after an exam's name a line may still be that report's boilerplate."""


def split_statements(sheet: Sheet) -> list[Statement]:
    numbered = _numbered_items(sheet)
    statements: list[Statement] = []
    current: Statement | None = None
    marker, free = "", 0
    for at, token in enumerate(sheet.tokens):
        if at < free or at in sheet.inside_values:
            continue
        heading = _heading_at(sheet, at, is_first=not current or current.body == at)
        is_own = current and current.body == at and not current.heading
        if current and ((heading and not is_own) or at in numbered or _ends(sheet, at)):
            current.last, current = at - 1, None
        if not current:
            if token.kind is STOP or token.text in _BULLETS or token.text == ",":
                marker = token.text if token.text in _BULLETS else marker * (token.text != LINE_END)
                continue
            current, marker = Statement(at, at, at, marker), ""
            statements.append(current)
        if at in numbered:
            current.list_number, current.body = numbered[at]
            free = current.body
        elif heading:
            current.heading, current.body = heading, _after_heading(sheet, heading)
            free = current.body
    _distribute(sheet, statements)
    _mark_boilerplate(sheet, statements)
    return statements


def _ends(sheet: Sheet, at: int) -> bool:
    """A question does not end before its yes or no."""
    token = sheet.tokens[at]
    if token.kind is not STOP:
        return False
    mark = at - (token.text == LINE_END)
    answer = mark + 1 + (sheet.word(mark + 1) == LINE_END)
    return not (sheet.word(mark) in ("?", ":") and sheet.starts(answer, "yes", "no"))


def _heading_at(sheet: Sheet, at: int, *, is_first: bool) -> CueHit | None:
    for hit in sheet.cues_at.get(at, ()):
        if hit.meaning.group != "headings" or at in sheet.inside_names:
            continue
        mark, token = sheet.word(hit.last + 1), sheet.tokens[at]
        if token.end - token.start == 1:  # a SOAP letter, unless it is "P: 78" or "lado A:"
            if token.text == "p" and sheet.word(at + 2)[:1].isdigit():
                continue
            is_capital = sheet.text[token.start].isupper()
            if mark in _AFTER_A_HEADING if is_first else is_capital and mark == "#":
                return hit
        elif (
            not hit.meaning.weak
            or (is_first and mark in _AFTER_A_HEADING - {"."})
            or (
                mark == ":"
                and sheet.tokens[at - 1].key
                and not sheet.ends(at - 1, "denies", "without")
            )
        ):
            return hit
    return None


def _after_heading(sheet: Sheet, heading: CueHit) -> int:
    after = heading.last + 1
    return after + (sheet.word(after) in _AFTER_A_HEADING - {LINE_END})


def _numbered_items(sheet: Sheet) -> dict[int, tuple[int, int]]:
    """By its token, each item's number and where its words start.

    Numbers inside a line make a list only if they open the text and count up; with no marks after
    them, only if one gets a yes or a no, as in "1 não 2 losartana 3 sim".
    """
    items: dict[int, tuple[int, int]] = {}
    run: dict[int, tuple[int, int]] = {}
    previous = body = 0
    for at, is_marked in _item_numbers(sheet):
        number, start = int(sheet.word(at)), at + 1 + is_marked
        if is_marked and sheet.word(at - 1) in ("", LINE_END):
            items[at] = (number, start)
        is_answer = sheet.starts(start, "yes", "no") or sheet.word(at + 1) == ")"
        if at == 0 or (
            run and at > body and (number == previous + 1 or (number > previous and is_answer))
        ):
            run[at], previous, body = (number, start), number, start
    is_a_list = all(start > at + 1 for at, (_, start) in run.items()) or (
        len(run) > 1 and any(sheet.starts(start, "yes", "no") for _, start in run.values())
    )
    return items | run if is_a_list else items


def _item_numbers(sheet: Sheet) -> Iterator[tuple[int, bool]]:
    tokens = sheet.tokens
    for value in sheet.values:
        at, token = value.first, tokens[value.first]
        if token.kind is not NUMBER or not token.text.isdigit() or len(token.text) > 2:
            continue
        is_apart = at == 0 or sheet.text[token.start - 1] in " \n,;"
        if not is_apart or at in sheet.inside_names or sheet.ends(at - 1, "counted"):
            continue
        mark = tokens[at + 1]
        is_marked = mark.text in _AFTER_A_NUMBER and at + 2 < len(tokens) - 1
        if is_marked and (value.last == at or tokens[at + 2].start > mark.end):
            if value.last > at:  # "1 - 82" is no range
                sheet.inside_values -= set(range(at + 1, value.last + 1))
            yield at, True
        elif value.kind is ValueKind.AMOUNT and value.last == at and mark.kind is WORD:
            yield at, False


def _distribute(sheet: Sheet, statements: list[Statement]) -> None:
    firsts = [statement.first for statement in statements]
    for statement in statements:
        if statement.list_number is not None and (value := sheet.value_at.get(statement.first)):
            del sheet.value_at[value.first]
    sheet.values = list(sheet.value_at.values())
    for hit in sheet.cues if statements else ():
        statements[max(0, bisect_right(firsts, hit.first) - 1)].cues.append(hit)
    for value in sheet.values:
        statements[bisect_right(firsts, value.first) - 1].values.append(value)


def _mark_boilerplate(sheet: Sheet, statements: list[Statement]) -> None:
    since_exam = _NEAR_A_REPORT
    for before, statement in zip([None, *statements], statements, strict=False):
        concepts = [
            mention.concept
            for at in range(statement.body, statement.last + 1)
            for mention in sheet.names_at.get(at, ())
        ]
        is_labelled = statement.opens_with("reference", "population", "report_label")
        is_a_range = (
            before
            and before.is_boilerplate
            and not concepts
            and not statement.opens_with("result")
            and any(one.second or one.comparator != "=" for one in statement.values)
        )
        has_result = any(one.kind is ConceptKind.EXAM and one.scale for one in concepts)
        if since_exam < _NEAR_A_REPORT and (is_a_range or (is_labelled and not has_result)):
            # A range may name whom it is for. A line on the method names nothing clinical.
            is_method = statement.opens_with("report_label")
            clinical = _CLINICAL if is_method else _CLINICAL[:1]
            has_an_age = is_method and any(one.unit == "anos" for one in statement.values)
            statement.is_boilerplate = not (
                has_an_age or any(one.kind in clinical for one in concepts)
            )
        elif any(one.kind is ConceptKind.EXAM for one in concepts):
            since_exam = 0
        else:
            since_exam += 1
