"""Applies a model's reply to a case that may have moved on while the model worked."""

import re

from webapp.chat.reply import Reply
from webapp.language.text import fold
from webapp.search.catalog import Catalog
from webapp.triage import asking, sections
from webapp.triage.case import HYPOTHESIS, Case, Kind, Reading, Status, spell
from webapp.triage.corrections import correct
from webapp.triage.intake import relearn_patient

_REFERS_BACK = re.compile(r"(?:e )?(?:el[ea]|(?:\w+ )?tambem)\b")


def apply(case: Case, number: int, reply: Reply, catalog: Catalog) -> None:
    if case.status is not Status.PENDING:
        return
    is_settled = case.chosen_by in ("model", "hand")
    # With no section yet, the words stay: the professional may still pick one.
    keeps_facts = reply.kind is Kind.OUT_OF_SCOPE and not is_settled
    is_case = (
        keeps_facts or reply.kind is Kind.CASE or _is_misfiled(case, number, reply.kind, catalog)
    )
    kind = Kind.CASE if is_case else reply.kind
    if kind is not case.kinds[number]:
        case.kinds[number] = kind
        relearn_patient(case)
    current = catalog.sections.get(case.section or "")
    if case.chosen_by == "search" and (keeps_facts or not case.facts()):
        sections.move(case, current, None, None, catalog)
    if not is_settled and (keeps_facts or not case.facts()):
        case.uncovered = keeps_facts

    version = reply.version
    if (
        not version
        or reply.reading is None
        or number < case.read_up_to
        or version.id not in catalog.sections
    ):
        return
    if version.id != case.section:
        if case.chosen_by == "hand":
            return
        sections.move(case, current, catalog.sections[version.id], "model", catalog)
    case.chosen_by = "hand" if case.chosen_by == "hand" else "model"
    case.read_up_to, case.assisted = number, True
    for new_id, old_ids in reply.corrects.items():
        for old_id in old_ids:
            correct(case, new_id, old_id)
    case.reading = _merged(case, reply.reading, catalog)


def _is_misfiled(case: Case, number: int, kind: Kind, catalog: Catalog) -> bool:
    """Whether the model would set aside a message that is plainly about this patient."""
    told = [clause for clause in case.facts() if clause.message == number]
    text = spell(told)
    if any(case.clause(id_).message == number for id_ in case.corrections):
        return True  # or the old value and the new one would both leave the referral
    match kind:
        case Kind.OTHER_PATIENT:
            is_first = not any((clause.message or 0) < number for clause in case.facts())
            return bool(told) and (is_first or bool(_REFERS_BACK.match(fold(text))))
        case Kind.QUESTION:
            return bool(told) and "?" not in text and not asking.asks_the_notes(text)
    return _is_clinical(text, catalog)


def _is_clinical(text: str, catalog: Catalog) -> bool:
    return any(map(str.isdigit, text)) or bool(catalog.vocabulary.find(text))


def _merged(case: Case, snapshot: Reading, catalog: Catalog) -> Reading:
    """The snapshot wins, but it cannot make a fact vanish by leaving it out."""
    reading = snapshot.model_copy(deep=True)
    for new_id, old_ids in case.corrections.items():
        for cited in (*reading.met.values(), *reading.unmet.values()):
            if new_id in cited:
                cited[:] = [
                    id_ for id_ in cited if id_ not in old_ids or id_ not in case.superseded
                ]
    used = {
        id_
        for layer in (reading.met, reading.unmet, reading.fields)
        for ids in layer.values()
        for id_ in ids
    }
    reading.skip = [
        id_
        for id_ in reading.skip
        if id_ not in used
        and not _is_clinical(case.clause(id_).text, catalog)
        and not case.clause(id_).about
    ]

    placed = {id_ for ids in reading.fields.values() for id_ in ids}
    for field_id, ids in case.reading.fields.items():
        if kept := [
            id_
            for id_ in ids
            if id_ not in placed or field_id == HYPOTHESIS or case.clause(id_).about
        ]:
            reading.fields.setdefault(field_id, []).extend(kept)
    reading.related = case.reading.related
    return reading
