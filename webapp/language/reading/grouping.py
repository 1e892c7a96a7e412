"""Joins statements into sentences: a list with its head, a question with its answer, a report."""

from dataclasses import dataclass, field

from webapp.language.concepts import VITAL_SIGN, ConceptKind
from webapp.language.facts import Polarity, Topic
from webapp.language.lexicon.cues import Cue, Scope
from webapp.language.lexicon.words import word_map
from webapp.language.reading.sheet import Sheet, Statement
from webapp.language.tokens import LINE_END, WORD

_UNITS = word_map("units")
_SHORT_ANSWER = 6
_LONGEST_ITEM = 14
_LONGEST_TITLE = 40
_ILLNESSES = (ConceptKind.CONDITION, ConceptKind.PROCEDURE)


@dataclass(slots=True)
class Group:
    """Statements that mean what they do only together."""

    statements: list[Statement] = field(default_factory=list)
    head: Cue | None = None
    """The heading or cue that its statements are the items of."""
    is_report: bool = False
    is_laid_out: bool = False
    """Its head has a line to itself, so the lines below are meant as its own."""


def group_statements(sheet: Sheet, statements: list[Statement]) -> list[Group]:
    groups: list[Group] = []
    for statement in statements:
        if not (groups and _continues(sheet, groups[-1], statement)):
            groups.append(_opened_by(sheet, statement))
        groups[-1].statements.append(statement)
    return groups


def tie_groups(sheet: Sheet, groups: list[Group]) -> list[list[Group]]:
    """Groups that take no meaning from each other, and yet would mislead if they were parted."""
    sentences: list[list[Group]] = []
    for group in groups:
        if sentences and _is_tied(sheet, sentences[-1], group.statements[0]):
            sentences[-1].append(group)
        else:
            sentences.append([group])
    return sentences


def _is_tied(sheet: Sheet, sentence: list[Group], statement: Statement) -> bool:
    """By a semicolon, as the next item of a problem list, or as the end of a report's line."""
    opening, before = sentence[0].statements[0], sentence[-1].statements[-1]
    gap, subjects = _gap(sheet, before, statement), statement.subjects
    if statement.heading or statement.has("asks", "asks_whether", "instruction", "courtesy"):
        return False
    is_on_the_line = LINE_END not in gap and "  " not in gap
    if ";" in gap and is_on_the_line:
        return statement.list_number is None
    if statement.marker or statement.list_number:
        is_alike = statement.marker == opening.marker and (statement.marker or opening.list_number)
        leads = (*opening.subjects[:1], *subjects[:1])
        return bool(is_alike and opening.subjects) and all(one.kind in _ILLNESSES for one in leads)
    is_a_report = sentence[0].is_report and not opening.heading
    has_a_title = _has_colon(sheet, opening.first, opening.last)
    return is_a_report and has_a_title and is_on_the_line and statement.opens_with("without")


def _gap(sheet: Sheet, before: Statement, statement: Statement) -> str:
    return sheet.text[sheet.tokens[before.last].end : sheet.tokens[statement.first].start]


def _has_colon(sheet: Sheet, first: int, last: int) -> bool:
    return any(sheet.word(at) == ":" for at in range(first, min(last + 1, first + _LONGEST_TITLE)))


def _opened_by(sheet: Sheet, statement: Statement) -> Group:
    subjects = statement.subjects
    is_open = statement.body > statement.last or sheet.word(statement.last) == ":"
    head = statement.heading.meaning if statement.heading else None
    if head and not head.scope:
        head = None
    if not head and is_open:
        cues = [hit.meaning for hit in statement.cues if hit.meaning.scope is Scope.LIST]
        head = cues[-1] if cues else None
    opens_with_an_exam = bool(
        subjects and subjects[0].kind is ConceptKind.EXAM and not subjects[0].fact.is_a(VITAL_SIGN)
    )
    is_report = head.topic is Topic.EXAM if head else opens_with_an_exam
    is_a_title = is_report and not any(one.fact.quantity for one in subjects) and len(subjects) < 2
    ends_its_line = sheet.word(statement.last + 1) == LINE_END
    return Group([], head, is_report, ends_its_line and (is_open or is_a_title))


def _continues(sheet: Sheet, group: Group, statement: Statement) -> bool:
    before = group.statements[-1]
    if statement.is_boilerplate or (group.is_report and statement.opens_with("result")):
        return True
    if group.is_report and before.values and _is_a_unit(sheet, statement):
        return True
    if statement.heading:
        return group.is_report and statement.heading.meaning.name == "collection"
    if statement.list_number is not None and not group.head:
        return False
    if before.body > before.last or sheet.word(before.last) == ":":
        return True
    gap = _gap(sheet, before, statement)
    if group.head and group.head.scope is Scope.SECTION:
        return "\n\n" not in gap
    if group.is_report and _is_a_result(sheet, group, statement, gap):
        return True
    if group.head and not group.is_report and _is_an_item(sheet, group.head, statement, gap):
        return True
    return _leans(sheet, before, statement, gap)


def _is_a_unit(sheet: Sheet, statement: Statement) -> bool:
    """A table that is pasted as text may give each of its cells a line."""
    return "".join(map(sheet.word, range(statement.first, statement.last + 1))) in _UNITS


def _words(sheet: Sheet, statement: Statement) -> int:
    return sum(token.kind is WORD for token in sheet.tokens[statement.body : statement.last + 1])


def _starts_afresh(statement: Statement, topic: Topic | None) -> bool:
    """It has a verb or a time of its own."""
    lead = next((one.first for one in statement.subjects), statement.last + 1)
    return any(when.is_recent and not when.on for _, when in statement.times) or any(
        hit.first <= lead and hit.meaning.opens and hit.meaning.topic is not topic
        for hit in statement.cues
        if hit.meaning.name != "with"
    )


def _is_an_item(sheet: Sheet, head: Cue, statement: Statement, gap: str) -> bool:
    subjects = statement.subjects
    if "\n\n" in gap:
        return False
    if _starts_afresh(statement, head.topic):
        return bool(statement.marker) and head.polarity is Polarity.DENIED and not statement.times
    if head.topic is Topic.FAMILY:
        return bool(statement.marker) or statement.opens_with("relative")
    if not subjects:
        return _words(sheet, statement) <= _LONGEST_ITEM and not statement.placed
    return subjects[0].kind in head.items or (
        bool(statement.marker) and not subjects[0].fact.quantity
    )


def _is_a_result(sheet: Sheet, group: Group, statement: Statement, gap: str) -> bool:
    subjects = statement.subjects
    if _starts_afresh(statement, Topic.EXAM) and not (
        group.is_laid_out and statement.opens_with("without")
    ):
        return False
    if subjects and subjects[0].kind is ConceptKind.EXAM:
        first = subjects[0].fact
        if first.is_a(VITAL_SIGN):
            return group.is_laid_out and "\n\n" not in gap
        # Another exam with a date of its own is another report.
        is_dated = any(one.times for one in group.statements[:3])
        return bool(group.head or group.is_laid_out or (is_dated and first.quantity)) and not (
            statement.times and not group.head
        )
    if "\n\n" in gap or statement.times or any(one.kind is ConceptKind.DRUG for one in subjects):
        return False
    is_a_diagnosis = subjects and subjects[0].kind is ConceptKind.CONDITION
    if is_a_diagnosis and subjects[0].fact.concept.background and not group.is_laid_out:
        return False
    opening = group.statements[0]
    if group.is_laid_out:
        return True
    told = opening.placed[:9]
    is_of_values = all(one.kind is ConceptKind.EXAM for one in told) and any(
        one.fact.quantity for one in told
    )
    # A line of laboratory values has no prose after it, nor has a SOAP letter a colon of its own.
    is_a_title = opening.heading and opening.heading.meaning.topic is Topic.EXAM
    start = opening.first if is_a_title and not is_of_values else opening.body
    has_colon = _has_colon(sheet, start, opening.last)
    return has_colon and LINE_END not in gap and "  " not in gap


def _leans(sheet: Sheet, before: Statement, statement: Statement, gap: str) -> bool:
    """It goes on from the statement before, and would mislead anywhere else."""
    subjects, earlier = statement.subjects, before.subjects
    if statement.opens_with("continuation", "yes", "no"):
        return True
    if sheet.word(statement.last + 1) == "?" and statement.has("asks", "asks_whether", "asking"):
        return False
    if "?" in gap and earlier and not before.has("asks", "refers"):
        return _words(sheet, statement) <= _SHORT_ANSWER and not _starts_afresh(statement, None)
    if any(one.kind is ConceptKind.TRAIT for one in statement.placed) or not earlier:
        return False
    if statement.opens_with("stopped", "stopped_after"):
        return not any(one.kind is ConceptKind.DRUG for one in subjects)
    if not subjects:
        is_a_remark = any(
            hit.meaning.scope or hit.meaning.name == "outcome" for hit in statement.cues
        )
        return bool(is_a_remark or statement.values or statement.placed or statement.times)
    # "Alergia a dipirona; AAS": a bare name after a cue's list may be on it.
    is_bare = subjects[0].first == statement.body and not subjects[0].fact.quantity
    return (
        is_bare
        and subjects[0].kind is earlier[-1].kind is ConceptKind.DRUG
        and before.has("allergy", "used", "stopped", "denies", "does_not")
    ) or (";" in gap and is_bare and subjects[0].kind is earlier[-1].kind)
