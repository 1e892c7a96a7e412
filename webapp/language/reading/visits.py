"""A chart of several visits: what an earlier one calls "hoje" or "há 2 horas" is as old as it."""

from webapp.language.concepts import ConceptKind
from webapp.language.facts import When
from webapp.language.reading.sheet import Statement

_OF_THE_DAY = (ConceptKind.FINDING, ConceptKind.EXAM, ConceptKind.QUALIFIER)
_HEADER_TOKENS, _DATE_TOKENS = 6, 5


def date_earlier_visits(statements: list[Statement]) -> None:
    """With only one visit named, its date may be a form's or a slip, and changes nothing."""
    headers = {one.first: when for one in statements if (when := _visit(one))}
    headers = _entries(statements) | headers
    latest = min((when.days_ago or 0 for when in headers.values()), default=0)
    visit: When | None = None
    for statement in statements:
        visit = headers.get(statement.first, visit)
        if not visit or (visit.days_ago or 0) <= latest:
            continue
        for fact in (one.fact for one in statement.placed):
            own = fact.when
            if own and not own.on and own.days_ago is not None:
                fact.when = own._replace(days_ago=own.days_ago + (visit.days_ago or 0))
            elif not own and fact.concept.kind in _OF_THE_DAY:
                fact.when = visit


def date_old_reports(statements: list[Statement]) -> None:
    """ "Relatório (2011): cefaleia súbita" is of 2011, up to a time that is stated and recent."""
    for statement in statements:
        if not (statement.times and statement.opens_with("pasted")):
            continue
        at, written = statement.times[0]
        if not written.on or written.is_recent or at - statement.first > _HEADER_TOKENS:
            continue
        for fact in (one.fact for one in statement.placed if one.first > at):
            if fact.when and fact.when.is_recent and not fact.when.is_implied:
                break
            if fact.concept.kind in _OF_THE_DAY and (not fact.when or fact.when.is_implied):
                fact.when = written


def _entries(statements: list[Statement]) -> dict[int, When]:
    """A record whose entries open with their days alone, and whose last entry is of these days."""
    entries = {
        statement.first: when
        for statement in statements
        for at, when in statement.times[:1]
        if at <= statement.body and when.on and sum(map(str.isdigit, when.words)) > len("2026")
        if statement.last - at >= _DATE_TOKENS  # A date by itself may be a signature's.
        if not any(one.kind is ConceptKind.EXAM for one in statement.subjects[:1])
    }
    return entries if entries and entries[max(entries)].is_recent else {}


def _visit(statement: Statement) -> When | None:
    """The day of a statement that opens as "Consulta de 10/03/26" or "Hoje" do."""
    if statement.opens_with("this_visit"):
        return When(0)
    for at, when in statement.times[:1]:
        is_titled = statement.opens_with("visit") and at - statement.first <= _HEADER_TOKENS
        leads = all(one.first > at for one in statement.subjects if not one.fact.concept.general)
        is_a_day = when.on and sum(map(str.isdigit, when.words)) > len("2026")
        if is_titled and leads and is_a_day:
            return when
    return None
