"""Everything that rules make of a message. It runs first on every turn, with or without a model."""

from dataclasses import dataclass
from datetime import date

from webapp.language import concepts
from webapp.language.document import Document
from webapp.language.facts import Topic
from webapp.language.reader import Reader
from webapp.privacy.redaction import Redacted, redact
from webapp.search.catalog import Catalog
from webapp.search.lexical import Ranking
from webapp.triage import alerts, sections
from webapp.triage.assessment import Assessment
from webapp.triage.case import HYPOTHESIS, SEX, Case, Clause, ClauseRole, MessageKind
from webapp.triage.chart import Chart
from webapp.triage.corrections import conflicts, reopening
from webapp.triage.intake import intent
from webapp.triage.intake.other_patient import is_another_patient
from webapp.triage.intake.replies import Replies
from webapp.triage.patient import stated_traits


@dataclass(frozen=True)
class Message:
    number: int
    document: Document
    """Without identifiers."""
    clauses: list[Clause]
    list_numbers: dict[str, int]
    """By clause id."""


def read_message(case: Case, typed: str, catalog: Catalog, today: date) -> Ranking | None:
    """Adds the message as the case's next turn. Returns a ranking when it added to the case."""
    version = catalog.sections.get(case.section or "")
    before = Assessment(case, version, catalog)
    replies = Replies(before)
    traits = case.patient | case.hand.patient
    message = _add_message(case, typed, catalog.reader, today, is_first=not before.chart.clauses)
    kind = case.kinds[message.number]
    case.reassessed = False
    _note_colour(case, message)
    if option := conflicts.typed_option(case, message.document.whole):
        note = conflicts.answer(case, case.conflicts[0].id, option, catalog)
        case.announcements[message.number] = [note]
        kind = case.kinds[message.number] = MessageKind.CASE
        for clause in message.clauses:
            clause.role = ClauseRole.CORRECTION
    elif (
        kind is MessageKind.CHAT
        and message.document.whole.has("corrects")
        and message.document.whole.has("yes", "no")
    ):
        kind = case.kinds[message.number] = MessageKind.CASE
    if kind is not MessageKind.CASE:
        asks_for_help = message.document.whole.has("what_to_do")
        is_at_hand = any(
            (fact.when and fact.when.is_recent and not fact.when.is_implied)
            or (asks_for_help and fact.concept.kind is concepts.ConceptKind.FINDING)
            for fact in message.document.facts
        )
        if kind is not MessageKind.QUESTION or is_at_hand:
            alerts.screen(case, [], message.document.facts, catalog.reader.vocabulary)
        return None

    replies.address(message.clauses, message.list_numbers, Chart(case, catalog.reader))
    add_to_case(case, message.number, catalog)
    if replies.notes:
        case.announcements.setdefault(message.number, []).extend(replies.notes)
    chart = Chart(case, catalog.reader)
    reopening.follow_patient(case, version, traits, catalog)
    if not case.announcements.get(message.number) and all(
        clause.role in (ClauseRole.FILLER, ClauseRole.LABEL) for clause in message.clauses
    ):
        case.kinds[message.number] = MessageKind.CHAT
        replies.release()
        return None
    new = [clause for clause in chart.clauses.values() if clause.id not in before.chart.clauses]
    alerts.screen(case, chart.facts, message.document.facts, catalog.reader.vocabulary)
    if version:
        sections.propose_fields(chart, version, new)
        replies.place_the_rest(chart)
        chart = Chart(case, catalog.reader)
    return sections.search(chart, catalog)


def add_to_case(case: Case, number: int, catalog: Catalog) -> None:
    """Compares the message with what was said before, and learns what is new of the patient."""
    conflicts.reconcile(Chart(case, catalog.reader), number, catalog)
    chart = Chart(case, catalog.reader)
    for clause in case.typed_in(number):
        told = chart.told.get(clause.id)
        for fact in told.facts if told else ():
            if fact.is_a(concepts.CID):
                case.hand.cid = fact.words
        if told and told.topic is Topic.HYPOTHESIS and clause.role is ClauseRole.FACT:
            case.reading.fields.setdefault(HYPOTHESIS, []).append(clause.id)


def relearn_patient(case: Case, reader: Reader) -> None:
    """After a message turns out not to be about this patient."""
    case.patient = stated_traits(Chart(case, reader).clause_of)


def redact_for(case: Case, typed: str, reader: Reader, today: date) -> Redacted:
    redacted = redact(typed, today, reader, case.names)
    case.names = list(dict.fromkeys((*case.names, *redacted.names)))
    case.removed = list(dict.fromkeys((*case.removed, *redacted.removed)))
    case.removed_labels = list(dict.fromkeys((*case.removed_labels, *redacted.labels)))
    return redacted


def _add_message(case: Case, typed: str, reader: Reader, today: date, *, is_first: bool) -> Message:
    # No clause keeps the final stop, and the chart must find this very text in the reader.
    typed = typed.rstrip(" .;,") or typed
    known = case.model_copy()
    redacted = redact_for(case, typed, reader, today)
    document = reader.read(redacted.text.rstrip(" .;,"), today)
    pieces = intent.pieces_of(document)
    kind = intent.kind_of(document, pieces)
    if not is_first and is_another_patient(known, reader.read(typed, today), redacted, document):
        kind = MessageKind.OTHER_PATIENT
    case.turns += 1
    case.kinds[case.turns] = kind
    if kind is MessageKind.CASE:
        case.own_name = case.own_name or redacted.own_name
        if redacted.sex and SEX not in stated_traits(document.facts):
            case.patient.setdefault(SEX, redacted.sex)
    message, end = Message(case.turns, document, [], {}), 0
    for span, role, list_number in pieces:
        # Still facts, so that the professional can take the message into the case after all.
        is_kept = role is ClauseRole.QUESTION and kind is not MessageKind.CASE
        clause = case.add_clause(
            span.of(document.text),
            message=case.turns,
            day=today,
            joint=document.text[end : span.start],
            role=ClauseRole.FACT if is_kept else role,
        )
        message.clauses.append(clause)
        end = span.end
        if list_number:
            message.list_numbers[clause.id] = list_number
    return message


def _note_colour(case: Case, message: Message) -> None:
    """Amid other clauses a colour may be a lesion's, so it has to be called a risk."""
    document = message.document
    if any(clause.role is ClauseRole.INSTRUCTION for clause in message.clauses):
        return
    parts = [document.excerpt(part.span) for part in document.parts]
    called_a_risk = (intent.colour_of(part) for part in parts if part.has("risk"))
    colours = (intent.colour_of(document.whole), *called_a_risk, case.hand.risk)
    case.hand.risk = next(filter(None, colours), None)
