"""Applies a model's reply to a case that may have moved on while the model worked."""

from webapp.chat.reply import Reply
from webapp.language.document import Excerpt
from webapp.search.catalog import Catalog
from webapp.triage import sections
from webapp.triage.case import HYPOTHESIS, Case, ClauseRole, MessageKind, Reading
from webapp.triage.chart import Chart
from webapp.triage.corrections.conflicts import reconcile
from webapp.triage.intake.messages import add_to_case, relearn_patient


def apply(case: Case, number: int, reply: Reply, catalog: Catalog) -> None:
    is_settled = case.chosen_by in ("model", "hand")
    # With no section yet, the words stay: the professional may still pick one.
    keeps_facts = reply.kind is MessageKind.OUT_OF_SCOPE and not is_settled
    is_case = (
        keeps_facts
        or reply.kind is MessageKind.CASE
        or _is_misfiled(Chart(case, catalog.reader), number, reply.kind)
    )
    kind = MessageKind.CASE if is_case else reply.kind
    if kind is not case.kinds[number]:
        case.kinds[number] = kind
        if kind is MessageKind.CASE:
            add_to_case(case, number, catalog)
        else:
            relearn_patient(case, catalog.reader)
    current = catalog.sections.get(case.section or "")
    if case.chosen_by == "search" and (keeps_facts or not case.standing()):
        sections.move(case, current, None, None, catalog)
    if not is_settled and (keeps_facts or not case.standing()):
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
    if any(case.clause(id_).message == number for id_ in reply.corrects) and (
        number not in case.announcements
    ):
        reconcile(Chart(case, catalog.reader), number, catalog, is_pointed_out=True)
    case.reading = _merged(Chart(case, catalog.reader), reply.reading)


def _is_misfiled(chart: Chart, number: int, kind: MessageKind) -> bool:
    """Whether the model would set aside a message that is plainly about this patient."""
    case, typed = chart.case, chart.case.typed_in(number)
    told = [chart.told[clause.id] for clause in typed if clause.id in chart.told]
    if case.announcements.get(number):
        return True  # it has already changed earlier words
    match kind:
        case MessageKind.OTHER_PATIENT:
            is_first = not any((clause.message or 0) < number for clause in chart.clauses.values())
            return bool(told) and (is_first or told[0].has("same_patient"))
        case MessageKind.QUESTION:
            asks = any(clause.role is ClauseRole.QUESTION or "?" in clause.text for clause in typed)
            return bool(told) and not asks
    return any(map(_is_clinical, told))


def _is_clinical(words: Excerpt) -> bool:
    return bool(words.facts or words.values)


def _merged(chart: Chart, snapshot: Reading) -> Reading:
    """The snapshot wins, but it cannot make a fact vanish by leaving it out."""
    case, reading = chart.case, snapshot.model_copy(deep=True)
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
        and id_ in chart.typed
        and not _is_clinical(chart.typed[id_])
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
    return reading
