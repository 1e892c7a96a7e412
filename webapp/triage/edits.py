"""What the professional sets by hand. None of it calls a model."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, StrictBool, StringConstraints

from webapp.language.text import fold, tidy
from webapp.language.tokens import written_words
from webapp.notes.structure import Risk
from webapp.search.catalog import Catalog
from webapp.triage import alerts, sections
from webapp.triage.assessment import Assessment
from webapp.triage.case import PATIENT_FIELDS, Case, Entry, MessageKind
from webapp.triage.chart import Chart
from webapp.triage.cid import parse_cid
from webapp.triage.corrections import conflicts, reopening
from webapp.triage.criteria.lead import answer_note
from webapp.triage.errors import InvalidError
from webapp.triage.fields.filled import FilledField
from webapp.triage.intake.messages import add_to_case, redact_for
from webapp.triage.patient import read_trait, set_trait

MAX_MESSAGE = 30_000

Typed = Annotated[str, StringConstraints(max_length=MAX_MESSAGE), AfterValidator(tidy)]


class Edit(BaseModel):
    """Only the keys that are present change anything; null clears a value."""

    model_config = ConfigDict(extra="forbid")

    section: str | None = None
    criteria: dict[str, StrictBool | None] = {}
    answers: dict[str, StrictBool | None] = {}
    """To the rules' questions, by their ids."""
    fields: dict[str, Typed | None] = {}
    risk: Risk | None = None
    cid: Typed | None = None
    destination: str | None = None
    justification: Typed | None = None
    urgent: Literal[False] | None = None
    printed: dict[str, StrictBool] = {}
    """Clauses to put back into the referral, or to take out of it."""
    conflicts: dict[str, str] = {}
    """The option chosen for each."""
    include: int | None = None
    """A message that was set aside, to be taken as part of the case after all."""


def apply(case: Case, edit: Edit, catalog: Catalog, today: date) -> list[str]:
    """Returns what the chat should say of its corrections and answers."""
    given, hand = edit.model_fields_set, case.hand
    case.reassessed, traits = False, case.patient | hand.patient
    if "section" in given:
        _choose(case, edit.section, catalog)
    if edit.include is not None:
        _include(case, edit.include, catalog)
    version = catalog.sections.get(case.section or "")
    if edit.urgent is False:
        alerts.dismiss(case, Assessment(case, version, catalog).alerts)
    if edit.fields:
        _set_fields(Assessment(case, version, catalog), edit.fields, catalog, today)
    notes = [conflicts.answer(case, *chosen, catalog) for chosen in edit.conflicts.items()]
    reopening.follow_patient(case, version, traits, catalog)
    _require_known(edit.criteria, version.criteria if version else {}, "critério")
    ticks = hand.criteria | edit.criteria
    hand.criteria = {id_: ticked for id_, ticked in ticks.items() if ticked is not None}
    if edit.answers:
        notes += _set_answers(Assessment(case, version, catalog), edit.answers)
    if version and (edit.criteria or edit.answers or edit.fields.keys() & version.fields.keys()):
        case.chosen_by = "hand"
    _require_known(edit.printed, {clause.id: clause for clause in case.clauses}, "trecho")
    hand.printed |= edit.printed
    conflicts.drop_settled(case)
    _set_heading(case, edit, catalog, today)
    return notes


def _set_answers(assessment: Assessment, answers: Mapping[str, bool | None]) -> list[str]:
    standing, hand = assessment.standing, assessment.case.hand
    questions = standing.questions if standing else {}
    _require_known(answers, questions, "item")
    given = hand.answers | {questions[id_].key: value for id_, value in answers.items()}
    hand.answers = {key: value for key, value in given.items() if value is not None}
    return [
        answer_note(questions[id_], is_yes=value)
        for id_, value in answers.items()
        if value is not None
    ]


def _set_heading(case: Case, edit: Edit, catalog: Catalog, today: date) -> None:
    given, hand = edit.model_fields_set, case.hand
    if "risk" in given:
        hand.risk = edit.risk
    if "cid" in given:
        hand.cid = parse_cid(edit.cid or "", catalog.reader, today)
        if edit.cid and not hand.cid:
            raise InvalidError(
                "CID-10 inválido. Use uma letra e dois ou três dígitos, como I10 ou E11.9.", "cid"
            )
    if "justification" in given:
        hand.justification = (
            redact_for(case, edit.justification or "", catalog.reader, today).text or None
        )
    if "destination" in given:
        options = Assessment(case, catalog.sections.get(case.section or ""), catalog).destinations
        if edit.destination and edit.destination not in options:
            listed = ", ".join(options) or "nenhum"
            raise InvalidError(
                f"Destino inválido. Os critérios atendidos levam a: {listed}.", "destination"
            )
        hand.destination = edit.destination


def _choose(case: Case, section_id: str | None, catalog: Catalog) -> None:
    version = catalog.sections.get(section_id or "")
    if section_id and not (version and (version.criteria or version.fields)):
        raise InvalidError(
            "Esta condição não está nas notas de encaminhamento em vigor. Escolha outra."
        )
    if section_id != case.section:
        sections.move(case, catalog.sections.get(case.section or ""), version, "hand", catalog)
    case.chosen_by = "hand" if version else None


def _include(case: Case, number: int, catalog: Catalog) -> None:
    if number not in case.kinds:
        raise InvalidError("Esta mensagem não existe neste caso.")
    if case.kinds[number] is not MessageKind.CASE:
        case.kinds[number] = MessageKind.CASE
        add_to_case(case, number, catalog)
    chart = Chart(case, catalog.reader)
    if version := catalog.sections.get(case.section or ""):
        sections.propose_fields(
            chart, version, [c for c in chart.clauses.values() if c.message == number]
        )
    sections.search(chart, catalog)


def _set_fields(
    assessment: Assessment, values: dict[str, str | None], catalog: Catalog, today: date
) -> None:
    case, reader = assessment.case, catalog.reader
    fields = {item.id: item for item in assessment.fields}
    _require_known(values, fields, "campo")
    for id_, typed in values.items():
        if (typed or None) == fields[id_].value:
            continue
        value = redact_for(case, typed or "", reader, today).text.replace("\n", "; ")
        if id_ in PATIENT_FIELDS:
            set_trait(case, id_, read_trait(id_, value, reader, today) or value)
        else:
            _enter(case, fields[id_], value, catalog, today)
    chart = Chart(case, reader)
    new = [
        fact
        for fact, clause in chart.clause_of.items()
        if clause.id not in assessment.chart.clauses
    ]
    alerts.screen(case, chart.facts, new, reader.vocabulary)


def _enter(case: Case, item: FilledField, value: str, catalog: Catalog, today: date) -> None:
    """Clauses that the new value rewrites are superseded; others just leave the field."""
    new = case.add_clause(value, about=item.request.name, day=today) if value else None
    case.hand.fields[item.id] = Entry(clause=new.id if new else None, since=len(case.clauses))
    for old in item.clauses:
        is_kept = _words(old.text) <= _words(value)
        is_rewritten = 2 * len(_words(old.text) & _words(value)) >= len(_words(old.text))
        if not (old.about or is_rewritten):
            continue
        case.superseded.append(old.id)
        if not new:
            continue
        if not is_kept:
            case.corrections.setdefault(new.id, []).append(old.id)
            reopening.follow_words(case, old.text, catalog)
        case.reading.hand_over(old.id, new.id)


def _words(text: str) -> set[str]:
    return set(written_words(fold(text)))


def _require_known(given: Mapping[str, object], known: Mapping[str, object], what: str) -> None:
    if unknown := given.keys() - known.keys():
        shown = ", ".join(sorted(id_[:20] for id_ in unknown)[:5])
        raise InvalidError(
            f"Este caso não tem o {what} {tidy(shown)}. Recarregue o caso e tente de novo."
        )
