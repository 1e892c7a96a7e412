"""What the professional sets by hand. None of it calls a model."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, StrictBool, StringConstraints

from webapp.language.text import fold
from webapp.notes.structure import Risk
from webapp.privacy.redaction import tidy
from webapp.search.catalog import Catalog
from webapp.triage import alerts, sections
from webapp.triage.assessment import Assessment, FilledField
from webapp.triage.case import PATIENT_FIELDS, Case, Entry, Kind
from webapp.triage.cid import parse_cid
from webapp.triage.corrections import follow_patient, reopen_criteria
from webapp.triage.errors import InvalidError
from webapp.triage.intake import redact_for, relearn_patient, set_patient

MAX_MESSAGE = 30_000

Typed = Annotated[str, StringConstraints(max_length=MAX_MESSAGE), AfterValidator(tidy)]


class Edit(BaseModel):
    """Only the keys that are present change anything; null clears a value."""

    model_config = ConfigDict(extra="forbid")

    section: str | None = None
    criteria: dict[str, StrictBool | None] = {}
    fields: dict[str, Typed | None] = {}
    risk: Risk | None = None
    cid: Typed | None = None
    destination: str | None = None
    justification: Typed | None = None
    urgent: Literal[False] | None = None
    printed: dict[str, StrictBool] = {}
    """Clauses to put back into the referral, or to take out of it."""
    include: int | None = None
    """A message that was set aside, to be taken as part of the case after all."""


def apply(case: Case, edit: Edit, catalog: Catalog, today: date) -> None:
    given, hand = edit.model_fields_set, case.hand
    case.reassessed = False
    if "section" in given:
        _choose(case, edit.section, catalog)
    if edit.include is not None:
        _include(case, edit.include, catalog)
    version = catalog.sections.get(case.section or "")
    if edit.urgent is False:
        alerts.dismiss(case, Assessment(case, version).alerts)
    if edit.fields:
        _set_fields(Assessment(case, version), edit.fields, today)
    _require_known(edit.criteria, version.criteria if version else {}, "critério")
    ticks = hand.criteria | edit.criteria
    hand.criteria = {id_: ticked for id_, ticked in ticks.items() if ticked is not None}
    if version and (edit.criteria or edit.fields.keys() & version.fields.keys()):
        case.chosen_by = "hand"
    _require_known(edit.printed, {clause.id: clause for clause in case.clauses}, "trecho")
    hand.printed |= edit.printed
    _set_heading(case, edit, catalog, today)


def _set_heading(case: Case, edit: Edit, catalog: Catalog, today: date) -> None:
    given, hand = edit.model_fields_set, case.hand
    if "risk" in given:
        hand.risk = edit.risk
    if "cid" in given:
        hand.cid = parse_cid(edit.cid or "")
        if edit.cid and not hand.cid:
            raise InvalidError(
                "CID-10 inválido. Use uma letra e dois ou três dígitos, como I10 ou E11.9.", "cid"
            )
    if "justification" in given:
        hand.justification = redact_for(case, edit.justification or "", today).text or None
    if "destination" in given:
        options = Assessment(case, catalog.sections.get(case.section or "")).destinations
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
    case.kinds[number] = Kind.CASE
    clauses = [clause for clause in case.facts() if clause.message == number]
    relearn_patient(case)
    if version := catalog.sections.get(case.section or ""):
        sections.read_by_rules(case, version, clauses, catalog)
    sections.search(case, catalog)


def _set_fields(assessment: Assessment, values: dict[str, str | None], today: date) -> None:
    case = assessment.case
    fields = {item.id: item for item in assessment.fields}
    _require_known(values, fields, "campo")
    earlier, patient = case.story(), case.patient | case.hand.patient
    changed = {
        id_: typed or "" for id_, typed in values.items() if (typed or None) != fields[id_].value
    }
    for id_, typed in changed.items():
        value = redact_for(case, typed, today).text.replace("\n", "; ")
        if id_ in PATIENT_FIELDS:
            set_patient(case, id_, value)
        else:
            _enter(case, fields[id_], value)
    if assessment.version:
        follow_patient(case, assessment.version, patient)
    alerts.screen(case, earlier, "\n".join(changed.values()))


def _enter(case: Case, item: FilledField, value: str) -> None:
    """Clauses that the new value rewrites are superseded; others just leave the field."""
    new = case.add_clause(value, about=item.wording.name) if value else None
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
            reopen_criteria(case, new.id, old.id)
        case.reading.hand_over(old.id, new.id)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+(?:[.,/]\d+)*", fold(text)))


def _require_known(given: Mapping[str, object], known: Mapping[str, object], what: str) -> None:
    if unknown := given.keys() - known.keys():
        shown = ", ".join(sorted(id_[:20] for id_ in unknown)[:5])
        raise InvalidError(
            f"Este caso não tem o {what} {tidy(shown)}. Recarregue o caso e tente de novo."
        )
