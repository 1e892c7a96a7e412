"""How well a clause fits a field, and what the rules for each kind of field share."""

from enum import IntEnum

from webapp.language.concepts import ConceptKind
from webapp.language.document import Excerpt, PartKind
from webapp.language.facts import Fact, Setting, Topic
from webapp.triage.fields.requests import FieldRequest
from webapp.triage.fields.subjects import NO_SYMPTOMS, SUBJECTS, SYMPTOMS

COMORBIDITY = "comorbidade"
NOT_STORY = (Topic.EXAM, Topic.DRUGS, Topic.TREATMENT, Topic.PLAN, Topic.ALLERGY)


class Fit(IntEnum):
    NONE = 0
    BESIDE = 1
    """It belongs with the field's answer, but alone it is no answer."""
    ANSWERS = 2


def answers(does: object) -> Fit:
    return Fit.ANSWERS if does else Fit.NONE


def asks_about(request: FieldRequest, name: str) -> bool:
    return any(concept.name == name for concept in request.concepts)


def own(told: Excerpt, *kinds: ConceptKind) -> list[Fact]:
    """Not a finding that is only wondered at: "sopro?"."""
    asked_at = told.span.end - 1 if told.text.endswith("?") else None
    return [
        fact
        for fact in told.facts
        if fact.is_own and (not kinds or fact.concept.kind in kinds)
        if fact.span.end != asked_at or fact.concept.kind is not ConceptKind.FINDING
    ]


def heading_of(told: Excerpt) -> Topic | None:
    """The topic of the heading that it stands under, as "nega" does in "Comorbidades: nega"."""
    first = told.sentence.parts[0] if told.sentence else None
    return first.topic if first and first.kind is PartKind.LABEL else None


def tells_a_symptom(told: Excerpt) -> bool:
    """ "ECG alterado" and "TSH elevado" are findings, and no symptoms."""
    levels = {told.span_of(hit).end for hit in told.cues if hit.meaning.name == "level"}
    return told.has("symptom", "examination") or any(
        _is_a_symptom(fact)
        for fact in own(told)
        if fact.setting is not Setting.REPORT and fact.span.end not in levels
    )


def _is_a_symptom(fact: Fact) -> bool:
    name = fact.concept.name
    if name in NO_SYMPTOMS or (name in SUBJECTS and SUBJECTS[name].topic is not Topic.STORY):
        return False
    return fact.concept.kind is ConceptKind.FINDING or fact.is_a(*SYMPTOMS)
