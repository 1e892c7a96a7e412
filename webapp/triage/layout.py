"""Sorts the professional's clauses into the referral's lines."""

import re
from typing import NamedTuple

from webapp.language.text import fold
from webapp.triage.assessment import BUILT_IN_FIELDS, Assessment, FilledField
from webapp.triage.case import HYPOTHESIS, Clause, Role, position, spell
from webapp.triage.fields import BACKGROUND, DRUGS, EXAMS, MEASURES, STORY, TREATMENT, Ask, lacks
from webapp.triage.intent import is_bare_date, is_bare_dose, opens_with_yes_or_no
from webapp.triage.topics import MEDICINES, SYMPTOM, Topic, cue_of

OTHER = "Outras informações"
_HYPOTHESIS = BUILT_IN_FIELDS[HYPOTHESIS].text
_OWN_NAME = ""
_ORDER = (_HYPOTHESIS, STORY, _OWN_NAME, BACKGROUND, MEASURES, EXAMS, TREATMENT, DRUGS, OTHER)
# For a clause that fields of several lines claim, when its first words do not settle it.
_PREFERENCE = (STORY, TREATMENT, DRUGS, EXAMS, _OWN_NAME, BACKGROUND, MEASURES, _HYPOTHESIS)
_LINES_OF_TOPIC: dict[Topic | None, tuple[str, ...]] = {
    Topic.EXAM: (EXAMS,),
    Topic.MEASURE: (MEASURES,),
    Topic.TREATMENT: (TREATMENT, DRUGS),
    Topic.ADHERENCE: (TREATMENT, DRUGS),
    Topic.FAMILY: (BACKGROUND,),
}
_REPEATED_LABELS = {
    _HYPOTHESIS: r"(?:hd|hipoteses?(?: diagnosticas?)?|impressao)\b ?[:=-]? *(?:de |e )?",
    STORY: r"(?:qp|hda|hma|queixa(?: principal)?|quadro(?: clinico)?|(?:sinais e )?sintomas) ?: *",
    BACKGROUND: r"(?:ap|hpp|hmp|antecedentes(?: pessoais)?) ?: *",
    EXAMS: r"(?:exames(?: complementares)?|labs?) ?: *",
    DRUGS: rf"(?:{MEDICINES})(?: em uso| de uso continuo)? ?: *",
    TREATMENT: r"(?:tratamentos?|tto) ?: *",
}
_CONNECTIVE = re.compile(r"(?:e|mas|porem|com) (?=\w{3})")
_LINE_BREAK = re.compile(r"([.,;:]?) *\n\s*(?:[-*•–] *)?")
_SEVERAL = re.compile(r", | e |;|\+")
_BEFORE_A_SENTENCE = re.compile("\0(?=[A-ZÀ-Ú][a-zà-ú ])")


class _Place(NamedTuple):
    rank: int
    has_own_label: bool
    order: tuple[int, ...]
    label: str


def layout(assessment: Assessment) -> dict[str, list[Clause]]:
    """Each standing clause under one heading, in the order in which they print."""
    claims: dict[str, list[FilledField]] = {}
    for item in assessment.fields:
        for clause in item.clauses:
            claims.setdefault(clause.id, []).append(item)
    places: dict[str, _Place] = {}
    shown = []
    for clause in assessment.facts.values():
        if clause.role is Role.DEMOGRAPHICS:
            continue
        fields = claims.get(clause.id, [])
        completed, corrected = _completed(clause, fields), _corrected(assessment, clause)
        if before := places.get(completed.id if completed else corrected or ""):
            places[clause.id] = before._replace(order=(*before.order, position(clause.id)))
            shown.append(_as_aside(clause, completed, fields) if completed else clause)
            continue
        heading = _heading(clause, fields)
        label = clause.about if clause.about and _needs_label(clause, fields) else heading
        order = (_first_told(assessment, clause.id),)
        places[clause.id] = _Place(_rank(_ORDER, heading), label != heading, order, label)
        shown.append(clause.model_copy(update={"about": None}) if clause.about else clause)
    lines: dict[str, list[Clause]] = {}
    for clause in sorted(shown, key=lambda clause: places[clause.id]):
        lines.setdefault(places[clause.id].label, []).append(clause)
    return lines


def _rank(order: tuple[str, ...], heading: str) -> int:
    return order.index(heading if heading in order else _OWN_NAME)


def _corrected(assessment: Assessment, clause: Clause) -> str | None:
    """A correction stays beside what is left of the clause that it corrects."""
    olds = assessment.case.corrections.get(clause.id, ())
    return next((old for old in olds if old in assessment.facts), None)


def _completed(clause: Clause, fields: list[FilledField]) -> Clause | None:
    """The clause that a bare date or dose was given for."""
    if not (fields and clause.about and (is_bare_date(clause.text) or is_bare_dose(clause.text))):
        return None
    item = fields[-1]
    before = item.clauses[: item.clauses.index(clause)]
    return next((old for old in reversed(before) if lacks(item.field.text, old.text)), None)


def _as_aside(clause: Clause, completed: Clause, fields: list[FilledField]) -> Clause:
    """It names its exam only where the clause before it names several."""
    is_ambiguous = (
        len(fields) == 1 and fields[0].wording.is_exam and _SEVERAL.search(completed.text)
    )
    text = f"({clause.about}: {clause.text})" if is_ambiguous else f"({clause.text})"
    return clause.model_copy(update={"about": None, "text": text, "joint": None})


def _first_told(assessment: Assessment, clause_id: str) -> int:
    """A clause that replaces another takes its place."""
    while olds := assessment.case.corrections.get(clause_id):
        clause_id = olds[0]
    return position(clause_id)


def _heading(clause: Clause, fields: list[FilledField]) -> str:
    if any(item.id == HYPOTHESIS for item in fields):
        return _HYPOTHESIS
    headings = {item.wording.heading for item in fields}
    if len(headings) > 1:
        headings = headings & _opens_as(fold(clause.text), fields) or headings
    return min(sorted(headings), key=lambda one: _rank(_PREFERENCE, one), default=OTHER)


def _opens_as(folded: str, fields: list[FilledField]) -> set[str]:
    """The lines that the clause's first words point to."""
    topic = cue_of(folded).topic
    if topic in _LINES_OF_TOPIC:
        return set(_LINES_OF_TOPIC[topic])
    return {
        item.wording.heading
        for item in fields
        if any(subject.telling.match(folded) for subject in item.wording.subjects)
        and not SYMPTOM.search(folded)
    }


def _needs_label(answer: Clause, fields: list[FilledField]) -> bool:
    """Unless it reads the same under its line's heading as under its own question."""
    if not fields or opens_with_yes_or_no(answer.text):
        return True
    wording = fields[0].wording
    return wording.yes_or_no or wording.asks not in (Ask.STORY, Ask.DRUGS, Ask.TREATMENT)


def run(heading: str, clauses: list[Clause]) -> str:
    """One line, without labels that repeat the heading or a word that links to another line."""
    if label := _REPEATED_LABELS.get(heading):
        clauses = [_unlabelled(c, label, is_first=c is clauses[0]) for c in clauses]
    text = spell(clauses, apart="\0").replace("\0(", " (")
    text = _BEFORE_A_SENTENCE.sub(". ", text).replace("\0", "; ")
    text = _LINE_BREAK.sub(lambda found: f"{found[1] or ';'} ", text)
    if heading in _ORDER and (link := _CONNECTIVE.match(fold(text[:12]))):
        text = text[link.end() :]
    return text.rstrip(",;: ")


def _unlabelled(clause: Clause, label: str, *, is_first: bool) -> Clause:
    """Further along the line, "Medicações: nega" would say nothing without its label."""
    found = re.match(rf"{label}\s*(?:[-*•–] )?", fold(clause.text[:60]))
    rest = clause.text[found.end() :] if found else ""
    if not rest or (not is_first and opens_with_yes_or_no(rest)):
        return clause
    return clause.model_copy(update={"text": rest})
