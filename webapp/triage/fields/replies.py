"""Which pending question a reply is for. It never guesses between two.

Each excerpt here is of the typed words alone.
"""

from collections.abc import Callable

from webapp.language.concepts import ANY_EXAM
from webapp.language.document import Excerpt
from webapp.language.facts import Topic
from webapp.language.reading.values import Value, ValueKind
from webapp.triage.case import AGE, PATIENT_FIELDS, SEX
from webapp.triage.fields.completeness import LACKS, is_not_done
from webapp.triage.fields.filled import FilledField
from webapp.triage.fields.fit import tells_a_symptom
from webapp.triage.fields.requests import Ask
from webapp.triage.fields.subjects import SYMPTOMS
from webapp.triage.fields.wordings import is_no, is_posology, is_yes_or_no

__all__ = [
    "addressees",
    "belongs_elsewhere",
    "could_answer",
    "is_bare",
    "is_bare_date",
    "is_bare_dose",
    "is_bare_number",
    "is_valid_for",
    "is_yes_or_no",
    "opens_with_yes_or_no",
]

_ILLNESS = (Topic.STORY, Topic.CONDITION, Topic.BACKGROUND)
_TOPICS = {
    Ask.COMORBIDITY: (Topic.CONDITION, Topic.BACKGROUND),
    Ask.DRUGS: (Topic.DRUGS, Topic.TREATMENT),
    Ask.TREATMENT: (Topic.DRUGS, Topic.TREATMENT),
    Ask.FAMILY: (),
}
_ASKED_BY = {
    Topic.EXAM: (Ask.EXAM,),
    Topic.DRUGS: (Ask.DRUGS, Ask.TREATMENT),
    Topic.TREATMENT: (Ask.DRUGS, Ask.TREATMENT),
    Topic.FAMILY: (Ask.FAMILY,),
}
_NO_MEASURE = (Ask.DRUGS, Ask.TREATMENT, Ask.FAMILY, Ask.COMORBIDITY)
_OLDEST = 120


def opens_with_yes_or_no(reply: Excerpt) -> bool:
    return is_yes_or_no(reply) or (
        reply.opens_with("yes", "no") and reply.tokens[0].text in ("sim", "nao")
    )


def is_bare_date(reply: Excerpt) -> bool:
    days = ("now", "yesterday", "two_days_ago", "last_week")
    is_dated = reply.has(*days) or bool(reply.values)
    return is_dated and _is_only(reply, _is_date, "beside_a_date", "for_all", *days)


def is_bare_dose(reply: Excerpt) -> bool:
    return bool(reply.values) and _is_only(reply, is_posology, "beside_a_dose", "uses")


def is_bare(reply: Excerpt) -> bool:
    """It means nothing without its question."""
    return any(
        test(reply)
        for test in (is_yes_or_no, is_bare_number, _is_bare_not_done, is_bare_date, is_bare_dose)
    )


def _is_date(value: Value) -> bool:
    return bool(value.when and value.when.on)


def is_bare_number(reply: Excerpt) -> bool:
    """With its date, if it has one."""
    numbers = [value for value in reply.values if not value.when]
    return len(numbers) == 1 and _is_only(
        reply, lambda value: not value.when or _is_date(value), "beside_a_date"
    )


def _is_bare_not_done(reply: Excerpt) -> bool:
    is_general = all(fact.concept.name == ANY_EXAM for fact in reply.facts if fact.is_named)
    cues = ("not_done", "awaited", "not_at_hand", "no_result", "for_all")
    return is_general and is_not_done(reply) and reply.is_only(*cues)


def _is_only(reply: Excerpt, is_wanted: Callable[[Value], bool], *cues: str) -> bool:
    """It has no word outside such values and these cues."""
    covered = {at for value in filter(is_wanted, reply.values) for at in range(*value.span)}
    return all(token.start in covered for token in reply.words_besides(*cues))


def addressees(reply: Excerpt, pending: list[FilledField]) -> list[FilledField]:
    """For a reply that names no subject. Several only when it plainly is for them all."""
    of_note = [item for item in pending if item.id not in PATIENT_FIELDS]
    empty = [item for item in of_note if not item.clauses]
    if _is_bare_not_done(reply) and not is_no(reply):
        fitting = [item for item in empty if item.request.is_exam]
        fitting = fitting or [item for item in empty if item.request.asks is Ask.TREATMENT]
    elif opens_with_yes_or_no(reply):
        fitting = [item for item in empty if item.request.yes_or_no]
        if is_no(reply) and (not fitting or reply.is_only("none")):
            fitting = empty if len(empty) == 1 else []
    elif is_bare_date(reply):
        fitting = [item for item in of_note if item.lacks == LACKS["date"]]
        if len({item.value for item in fitting}) == 1:
            return fitting
    elif is_bare_dose(reply):
        fitting = [item for item in of_note if item.lacks == LACKS["dose"]]
    elif is_valid_for(SEX, reply):
        fitting = [item for item in pending if item.id == SEX]
    else:
        fitting = _for_a_number(reply, pending, of_note)
    return fitting if len(fitting) == 1 or reply.has("for_all") or _says_exams(reply) else []


def _says_exams(reply: Excerpt) -> bool:
    return any(token.text == "exames" for token in reply.tokens)


def _for_a_number(
    reply: Excerpt, pending: list[FilledField], of_note: list[FilledField]
) -> list[FilledField]:
    measures = [item for item in of_note if item.request.topic is Topic.MEASURE]
    measured = {fact.concept for fact in reply.facts}
    by_unit = [item for item in measures if not measured.isdisjoint(item.request.concepts)]
    ages = [item for item in pending if item.id == AGE and is_valid_for(AGE, reply)]
    is_no_level = any(value.kind is not ValueKind.AMOUNT for value in reply.values[:1])
    if by_unit or ages or measured or is_no_level:
        return by_unit or ages
    return [
        item
        for item in of_note
        if not item.clauses
        and (item.request.is_exam or item in measures or item.request.named.opens_with("how_many"))
    ]


def is_valid_for(patient_field: str, reply: Excerpt) -> bool:
    if patient_field != AGE:
        return reply.text.strip(". ").lower() in ("f", "m")
    return len(reply.values) == 1 and _is_only(reply, _is_an_age)


def _is_an_age(value: Value) -> bool:
    is_whole = value.number <= _OLDEST and float(value.number).is_integer()
    is_counted = value.kind in (ValueKind.AMOUNT, ValueKind.PERIOD)
    return is_whole and is_counted and value.unit in ("", "anos", "meses")


def belongs_elsewhere(reply: Excerpt, question: FilledField, *, has_home: bool) -> bool:
    """Whether a reply's content gainsays its number, as a pressure given for adherence does."""
    request, topic = question.request, reply.topic
    if topic is Topic.MEASURE:
        return request.topic is not topic and (request.yes_or_no or request.asks in _NO_MEASURE)
    return has_home and topic in _ASKED_BY and request.asks not in _ASKED_BY[topic]


def could_answer(reply: Excerpt, question: FilledField) -> bool:
    """Whether words that name no field can be the answer to the only question left."""
    request, topic = question.request, reply.topic
    if request.is_exam:
        # "Cardiomegalia, 06/11" is a result, and "dor no peito em 06/11" is not.
        is_felt = reply.has("symptom") or any(fact.is_a(*SYMPTOMS) for fact in reply.facts)
        is_lasting = any(value.kind is ValueKind.PERIOD for value in reply.values)
        is_a_result = bool(reply.values) or reply.has("finding")
        return topic in (None, *_ILLNESS) and is_a_result and not (is_felt or is_lasting)
    if topic not in (None, *_TOPICS.get(request.asks, _ILLNESS)) or request.topic is Topic.MEASURE:
        return False
    if request.asks is not Ask.STORY and tells_a_symptom(reply):
        return False
    is_social = reply.has("social")
    if request.asks is Ask.OTHER and request.yes_or_no and not question.clauses:
        return not (reply.facts or is_social)
    return request.asks is Ask.OTHER or not is_social
