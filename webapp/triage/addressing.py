"""Which pending question an answer is for. It never guesses between two."""

import re

from webapp.language.text import fold
from webapp.triage import intent
from webapp.triage.assessment import FilledField
from webapp.triage.case import AGE, PATIENT_FIELDS, SEX
from webapp.triage.fields import LACKS, MEASURES, Ask
from webapp.triage.topics import SOCIAL, SYMPTOM, Topic
from webapp.triage.values import DURATION

_AN_AGE = re.compile(r"\d{1,2}(?: ?(?:a|anos|meses))?\.?")
_FOR_ALL = re.compile(r"\b(?:amb[oa]s|tod[oa]s|tudo|os dois|as duas|exames)\b")
_NONE = re.compile(r"(?:nenhuma?|nada)\W*")
_NO_EXAM_UNIT = re.compile(r"\d ?(?:kg|quilos|a|anos|meses|m|x)\b|\d ?x ?\d")
_LASTING = re.compile(DURATION)
_A_RESULT = re.compile(
    r"\d|\b(?:norma|alterad|alterac|negativ|positiv|reagente|sinusal|mostr|laudo)"
)
_COUNTS = re.compile(r"numero|quant")
_TOPICS: dict[Ask, tuple[Topic, ...]] = {
    Ask.STORY: (Topic.STORY, Topic.CONDITION),
    Ask.HYPOTHESIS: (Topic.STORY, Topic.CONDITION),
    Ask.COMORBIDITY: (Topic.CONDITION, Topic.BACKGROUND),
    Ask.DRUGS: (Topic.TREATMENT,),
    Ask.TREATMENT: (Topic.TREATMENT,),
    Ask.EXAM: (Topic.STORY, Topic.CONDITION),
    Ask.OTHER: (Topic.STORY, Topic.CONDITION),
}
_ASKED_BY = {
    Topic.EXAM: (Ask.EXAM,),
    Topic.TREATMENT: (Ask.DRUGS, Ask.TREATMENT),
    Topic.FAMILY: (Ask.FAMILY,),
}
_NO_MEASURE = (Ask.DRUGS, Ask.TREATMENT, Ask.FAMILY, Ask.COMORBIDITY)


def addressees(answer: str, pending: list[FilledField]) -> list[FilledField]:
    """For an answer that names no subject. Several only when it plainly is for them all."""
    folded = fold(answer)
    of_note = [item for item in pending if item.id not in PATIENT_FIELDS]
    empty = [item for item in of_note if not item.clauses]
    if intent.is_bare_not_done(answer):
        fitting = [item for item in empty if item.wording.is_exam]
        fitting = fitting or [item for item in empty if item.wording.asks is Ask.TREATMENT]
    elif intent.opens_with_yes_or_no(answer):
        fitting = [item for item in empty if item.wording.yes_or_no]
        if intent.is_no(answer) and (not fitting or _NONE.fullmatch(folded)):
            fitting = empty if len(empty) == 1 else []
    elif intent.is_bare_date(answer):
        fitting = [item for item in of_note if item.lacks == LACKS["date"]]
        if len({item.value for item in fitting}) == 1:
            return fitting
    elif intent.is_bare_dose(answer):
        fitting = [item for item in of_note if item.lacks == LACKS["dose"]]
    elif folded in ("f", "m"):
        fitting = [item for item in pending if item.id == SEX]
    else:
        fitting = _for_a_number(folded, pending, of_note)
    return fitting if len(fitting) == 1 or _FOR_ALL.search(folded) else []


def _for_a_number(
    folded: str, pending: list[FilledField], of_note: list[FilledField]
) -> list[FilledField]:
    measures = [item for item in of_note if item.wording.heading == MEASURES]
    by_unit = [
        item
        for item in measures
        if any(subject.telling.search(folded) for subject in item.wording.subjects)
    ]
    ages = [item for item in pending if item.id == AGE and _AN_AGE.fullmatch(folded)]
    if by_unit or ages or _NO_EXAM_UNIT.search(folded):
        return by_unit or ages
    return [
        item
        for item in of_note
        if not item.clauses
        and (item.wording.is_exam or item in measures or _COUNTS.match(fold(item.wording.name)))
    ]


def belongs_elsewhere(topic: Topic | None, question: FilledField, *, has_home: bool) -> bool:
    """Whether an answer's content gainsays its number, as a pressure given for adherence does."""
    wording = question.wording
    if topic is Topic.MEASURE:
        return wording.heading != MEASURES and (wording.yes_or_no or wording.asks in _NO_MEASURE)
    return has_home and topic in _ASKED_BY and wording.asks not in _ASKED_BY[topic]


def is_valid_for(patient_field: str, answer: str) -> bool:
    folded = fold(answer).strip(". ")
    return bool(
        re.fullmatch(r"\d{1,3} ?(?:a|anos|meses)?" if patient_field == AGE else "[fm]", folded)
    )


def could_answer(text: str, topic: Topic | None, question: FilledField) -> bool:
    """Whether words that name no field can be the answer to the only question left."""
    wording, folded = question.wording, fold(text)
    if topic not in (None, *_TOPICS.get(wording.asks, ())) or wording.heading == MEASURES:
        return False
    if wording.asks is not Ask.STORY and SYMPTOM.search(folded):
        return False
    if wording.is_exam:
        return bool(_A_RESULT.search(folded)) and not _LASTING.search(folded)
    if wording.asks is Ask.OTHER and wording.yes_or_no and not question.clauses:
        return topic is None and not SOCIAL.search(folded)
    return wording.asks is Ask.OTHER or not SOCIAL.search(folded)
