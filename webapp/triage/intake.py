"""Takes a message into a case: identifiers out, clauses cut, red flags raised, kind guessed."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from webapp.privacy.redaction import Redacted, redact
from webapp.triage import alerts, asides, asking, intent
from webapp.triage.case import AGE, HYPOTHESIS, PREGNANCY, SEX, Case, Clause, Kind, Role, spell
from webapp.triage.cid import find_cid
from webapp.triage.clauses import Span, cut
from webapp.triage.correction_cues import corrects
from webapp.triage.other_patient import names_another, tells_of_another, without_announcement
from webapp.triage.patient import Patient, read_patient
from webapp.triage.topics import Lexicon, Term, Topic

_JOINT = re.compile(r"[ ,;.!|/–-]*")


@dataclass(frozen=True)
class Heard:
    number: int
    text: str
    """Without identifiers."""
    clauses: list[Clause]
    spans: dict[str, Span]
    """By clause id."""


def take_in(case: Case, typed: str, today: date, lexicon: Lexicon) -> Heard:
    earlier, known_names = case.story(), case.names
    redacted = redact_for(case, typed if earlier else without_announcement(typed), today)
    text = redacted.text
    patient, terms = read_patient(text), lexicon.find(text)
    spans = cut(text, terms, patient.spans)
    has_aside = False
    if earlier and "?" in text:
        spans, has_aside = asides.part_questions(text, spans, terms)
    roles = _roles(text, spans, terms, has_aside=has_aside)
    told = [
        text[s.start : s.end] for s, role in zip(spans, roles, strict=True) if role is Role.FACT
    ]
    kind = _kind(text, told, patient, may_ask=not has_aside and Role.INSTRUCTION not in roles)
    if earlier and (
        names_another(case, typed, redacted, patient, known_names)
        or (kind is not Kind.QUESTION and tells_of_another(case, text, patient))
    ):
        kind = Kind.OTHER_PATIENT
    alerts.screen(case, earlier if kind is Kind.CASE else "", typed)

    case.turns += 1
    case.kinds[case.turns] = kind
    if kind is Kind.CASE:
        learn_patient(case, patient, overwrite=corrects(text))
        case.own_name = case.own_name or redacted.own_name
        if redacted.sex:
            case.patient.setdefault(SEX, redacted.sex)
        case.hand.cid = find_cid(text) or case.hand.cid
    in_heading = patient.age_text in (None, case.patient.get(AGE)) and patient.sex in (
        None,
        case.patient.get(SEX),
    )
    heard = Heard(case.turns, text, [], {})
    for before, span, role in zip([None, *spans], spans, roles, strict=False):
        clause = case.add_clause(
            text[span.start : span.end],
            message=case.turns,
            start=span.start,
            joint=_joint(text[before.end : span.start]) if before else None,
            role=Role.DEMOGRAPHICS if span.topic is Topic.PATIENT and in_heading else role,
        )
        heard.clauses.append(clause)
        heard.spans[clause.id] = span
        if span.topic is Topic.HYPOTHESIS:
            case.reading.fields.setdefault(HYPOTHESIS, []).append(clause.id)
    return heard


def redact_for(case: Case, typed: str, today: date) -> Redacted:
    redacted = redact(typed, today, case.names)
    case.names = list(dict.fromkeys((*case.names, *redacted.names)))
    case.removed = list(dict.fromkeys((*case.removed, *redacted.removed)))
    return redacted


def learn_patient(case: Case, patient: Patient, *, overwrite: bool) -> None:
    pregnancy = {True: "sim", False: "não", None: None}[patient.pregnant]
    for field_id, value in {AGE: patient.age_text, SEX: patient.sex, PREGNANCY: pregnancy}.items():
        if value and overwrite:
            case.hand.patient.pop(field_id, None)
        if value and (overwrite or field_id == PREGNANCY or field_id not in case.patient):
            case.patient[field_id] = value
    is_current_age = patient.age_text and patient.age_text == case.about_patient(AGE)
    if patient.child is not None and (is_current_age or case.child is None):
        case.child = patient.child


def relearn_patient(case: Case) -> None:
    """After a message turns out to be, or not to be, about this patient."""
    case.patient = {}
    if AGE not in case.hand.patient:
        case.child = None
    for number in case.kinds:
        text = spell([clause for clause in case.facts() if clause.message == number])
        learn_patient(case, read_patient(text), overwrite=corrects(text))


def forget_pregnancy(case: Case) -> None:
    """Once the words that told of it are withdrawn, it is unknown again."""
    if case.patient.get(PREGNANCY) == "sim" and not read_patient(case.story()).pregnant:
        del case.patient[PREGNANCY]


def set_patient(case: Case, field_id: str, value: str) -> None:
    """Age, sex or pregnancy as a direct answer. An empty one makes it unknown again."""
    case.patient.pop(field_id, None)
    if field_id == AGE:
        patient = read_patient(f"idade: {value}")
        value, case.child = patient.age_text or value, patient.child
    elif field_id == SEX:
        value = read_patient(f"sexo: {value}").sex or value
    case.hand.patient[field_id] = value


def _kind(text: str, told: list[str], patient: Patient, *, may_ask: bool) -> Kind:
    if intent.is_small_talk(text) or intent.speaks_of_confirming(text) or intent.bare_colour(text):
        return Kind.CHAT
    if may_ask and asking.is_question(text, told, patient):
        return Kind.QUESTION
    return Kind.CASE if told else Kind.CHAT


def _joint(gap: str) -> str | None:
    """Line breaks become sentence ends, since a referral gives each heading one line."""
    if _JOINT.fullmatch(gap):
        return gap
    return ". " if _JOINT.fullmatch(gap.replace("\n", "")) else None


def _roles(text: str, spans: list[Span], terms: Sequence[Term], *, has_aside: bool) -> list[Role]:
    """An instruction runs to the end of its sentence, or of its line if it poses as the system."""
    starts = [term.start for term in terms]
    roles, ends_at, previous = [], "", 0
    for span in spans:
        words, gap = text[span.start : span.end], text[max(previous - 1, 0) : span.start]
        previous = span.end
        if any(mark in gap for mark in ends_at):
            ends_at = ""
        if not ends_at and intent.is_instruction(words):
            ends_at = "\n" if intent.poses_as_the_system(words) else ".!?\n"
        own = terms[bisect_left(starts, span.start) : bisect_left(starts, span.end)]
        if ends_at:
            roles.append(Role.INSTRUCTION)
        elif has_aside and asides.only_asks(text, span):
            roles.append(Role.FILLER)
        else:
            roles.append(Role.FILLER if intent.is_filler(words, own, span.start) else Role.FACT)
    return roles
