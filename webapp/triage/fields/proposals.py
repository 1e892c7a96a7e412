"""Which of the professional's clauses belong to which field of a section.

A clause in the wrong field hides a gap, so in doubt it is in none.
"""

from collections.abc import Callable, Mapping
from enum import IntEnum

from webapp.language.concepts import ANY_DRUG, Concept, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, FactStatus, Polarity, Setting, Subject, Topic
from webapp.language.reader import Reader
from webapp.notes.structure import SectionVersion
from webapp.triage.fields.exams import exams_in, gives_the_exam
from webapp.triage.fields.forms import Form, form_of
from webapp.triage.fields.requests import Ask, FieldRequest, is_measure
from webapp.triage.fields.subjects import BODY_PARTS, SUBJECTS, SYMPTOMS
from webapp.triage.fields.wordings import has_posology

_COMORBIDITY, _TREATMENT = "comorbidade", "tratamento"
_NOT_STORY = (Topic.EXAM, Topic.DRUGS, Topic.TREATMENT, Topic.PLAN, Topic.ALLERGY)
_DESCRIPTION = 4
"""A diagnosis with this many other words around it describes the illness."""


class Fit(IntEnum):
    NONE = 0
    BESIDE = 1
    """It belongs with the field's answer, but alone it is no answer."""
    ANSWERS = 2


def propose(
    version: SectionVersion, told: Mapping[str, Excerpt], reader: Reader
) -> tuple[dict[str, list[str]], list[str]]:
    """The clauses for each field, and the conditional fields that apply. `told` is in order."""
    form = form_of(version, reader)
    has = {
        name
        for excerpt in told.values()
        for fact in excerpt.facts
        if fact.is_own and fact.polarity is not Polarity.DENIED
        if fact.status in (FactStatus.CURRENT, FactStatus.PAST)
        for name in fact.concept.lineage
    }
    conditions = {id_: form.condition_of(request) for id_, request in form.requests.items()}
    applies = [id_ for id_, condition in conditions.items() if condition and condition <= has]
    fits = {
        id_: _fits(form, request, told)
        for id_, request in form.requests.items()
        if not conditions[id_] or id_ in applies or request.is_exam
    }
    answers = {id_ for row in fits.values() for id_, fit in row.items() if fit is Fit.ANSWERS}
    fields = {
        field_id: [
            id_ for id_, fit in row.items() if fit is Fit.ANSWERS or (fit and id_ not in answers)
        ]
        for field_id, row in fits.items()
        if Fit.ANSWERS in row.values()
    }
    return fields, applies


def tells_a_symptom(told: Excerpt) -> bool:
    return told.has("symptom", "examination") or any(
        _is_a_symptom(fact) for fact in _own(told) if fact.setting is not Setting.REPORT
    )


def _is_a_symptom(fact: Fact) -> bool:
    name = fact.concept.name
    if name in BODY_PARTS or (name in SUBJECTS and SUBJECTS[name].topic is not Topic.STORY):
        return False
    return fact.concept.kind is ConceptKind.FINDING or fact.is_a(*SYMPTOMS)


def _fits(form: Form, request: FieldRequest, told: Mapping[str, Excerpt]) -> dict[str, Fit]:
    fits, previous = {}, Fit.NONE
    for id_, excerpt in told.items():
        goes_on = request.is_exam and excerpt.topic is Topic.EXAM and not exams_in(excerpt)
        fits[id_] = previous = (goes_on and previous) or _fit(form, request, excerpt)
    return fits


def _fit(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    if told.topic is Topic.FAMILY and request.asks is not Ask.FAMILY:
        if request.asks is Ask.OTHER and request.topic is None and _shares_words(request, told):
            return Fit.ANSWERS
        return Fit.BESIDE if _names(request, "fator de risco") else Fit.NONE
    is_unknown = told.has("does_not_know") and not any(fact.quantity for fact in told.facts)
    if is_unknown and request.asks not in (Ask.STORY, Ask.FAMILY):
        return Fit.NONE
    return max(_RULES[ask](form, request, told) for ask in (request.asks, *request.also_asks))


def _answers(does: object) -> Fit:
    return Fit.ANSWERS if does else Fit.NONE


def _names(request: FieldRequest, name: str) -> bool:
    return any(concept.name == name for concept in request.concepts)


def _own(told: Excerpt, *kinds: ConceptKind) -> list[Fact]:
    return [
        fact for fact in told.facts if fact.is_own and (not kinds or fact.concept.kind in kinds)
    ]


def _as_story(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    if told.topic in _NOT_STORY:
        return Fit.NONE
    is_lasting = any(fact.when and fact.when.days_long for fact in told.facts) or any(
        value.when and value.when.days_long for value in told.values
    )
    if told.has("does_not_know") and not is_lasting:
        return Fit.BESIDE
    if tells_a_symptom(told):
        return Fit.ANSWERS
    illnesses = _own(told, ConceptKind.CONDITION)
    is_ours = any(form.is_about(fact.concept) for fact in illnesses)
    if told.topic is Topic.HYPOTHESIS or told.has("social") or (illnesses and not is_ours):
        return Fit.NONE
    if is_ours and told.has("extent"):
        return Fit.ANSWERS
    words = len(told.words_besides()) - sum(len(fact.words.split()) for fact in illnesses)
    is_history = told.has("under_care") or _own(told, ConceptKind.DRUG, ConceptKind.PROCEDURE)
    if is_lasting and words > _DESCRIPTION and not is_history:
        return Fit.ANSWERS
    return Fit.NONE if told.topic is Topic.PATIENT else Fit.BESIDE


def _as_hypothesis(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    return _answers(
        told.topic is Topic.HYPOTHESIS
        or any(
            form.is_about(fact.concept) and fact.polarity is not Polarity.DENIED
            for fact in _own(told, ConceptKind.CONDITION)
        )
    )


def _as_family_history(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    """A relative's diabetes says nothing of melanoma in the family."""
    theirs = [fact for fact in told.facts if fact.subject is Subject.RELATIVE]
    if not (theirs or told.topic is Topic.FAMILY or told.has("field_family")):
        return Fit.NONE
    illnesses = [f.concept for f in theirs if f.concept.kind is ConceptKind.CONDITION]
    wanted = {one for one in request.concepts if one.kind is ConceptKind.CONDITION}
    areas = {one.area for one in wanted}
    return _answers(
        not (illnesses and wanted)
        or any(one.name in illness.lineage for one in wanted for illness in illnesses)
        or any(one.general or (one.area in areas and not one.background) for one in illnesses)
    )


def _as_comorbidity(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    if told.has("healthy") or any(fact.concept.name == _COMORBIDITY for fact in told.facts):
        return Fit.ANSWERS
    is_a_list = told.topic in (Topic.BACKGROUND, Topic.CONDITION) and not tells_a_symptom(told)
    return _answers(
        any(
            concept.background or fact.is_a(_COMORBIDITY) or concept.area not in form.areas
            for fact in _own(told, ConceptKind.CONDITION)
            if fact.setting is not Setting.REPORT and not fact.is_a("alergia")
            if not form.is_about(concept := fact.concept) and concept not in form.asked
            if is_a_list or concept.background or fact.is_a(_COMORBIDITY)
        )
    )


def _drugs(told: Excerpt) -> list[Fact]:
    """Not an allergy, nor one yet to be started. A chart's plan lists those in use, dosed."""
    is_listed = not told.has("plans")
    return [
        fact
        for fact in _own(told, ConceptKind.DRUG)
        if fact.status is not FactStatus.ALLERGY
        if fact.status is not FactStatus.PLANNED or (is_listed and fact.quantity)
    ]


def _was(drug: Fact) -> bool:
    """It was given once or was stopped, so it says nothing of what is in use."""
    is_one_off = drug.when and drug.when.on and not (drug.when.days_long or drug.quantity)
    return drug.status in (FactStatus.PAST, FactStatus.STOPPED) or bool(is_one_off)


def _names_an_unknown_drug(told: Excerpt) -> bool:
    if told.facts or told.has("no_drug"):
        return False
    is_used = told.opens_with("uses", "used") and told.words_besides("uses", "used")
    return bool(is_used) or has_posology(told)


def _as_drugs(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    drugs = _drugs(told)
    otherwise = Fit.BESIDE if any(fact.is_a("adesão") for fact in told.facts) else Fit.NONE
    general = [fact for fact in drugs if fact.concept.name == ANY_DRUG]
    named = [one.name for one in form.drugs_of(request)]
    if named:
        denies_all = told.has("untreated") or any(f.polarity is Polarity.DENIED for f in general)
        is_named = any(fact.is_a(*named) for fact in drugs)
        return _answers(is_named or (denies_all and not told.has("others"))) or otherwise
    if general or told.has("untreated", "nothing_else"):
        return otherwise or Fit.ANSWERS
    if not drugs:
        return otherwise or _answers(_names_an_unknown_drug(told))
    taken = [fact for fact in drugs if fact.polarity is not Polarity.DENIED and not _was(fact)]
    if request.named.has("others"):
        return _answers(any(not form.has_a_field_for(fact.concept) for fact in taken))
    return Fit.ANSWERS if taken else Fit.BESIDE


def _as_treatment(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    is_adherence = any(fact.is_a("adesão") for fact in told.facts)
    procedures = [
        f for f in _own(told, ConceptKind.PROCEDURE) if f.status is not FactStatus.PLANNED
    ]
    if told.topic in (Topic.EXAM, Topic.PLAN) and not _drugs(told):
        return Fit.NONE
    if told.has("therapy", "ointment", "untreated") or any(
        fact.is_a(_TREATMENT) or fact.concept.area in (None, *form.areas) for fact in procedures
    ):
        return Fit.ANSWERS
    if request.named.has("not_by_drugs"):
        return Fit.NONE
    if drugs := _drugs(told):
        return _answers(
            any(
                Ask.DRUGS not in form.asks or not fact.is_named
                if fact.concept.general
                else not form.is_for_another_illness(fact.concept)
                for fact in drugs
            )
        )
    return Fit.BESIDE if is_adherence else _answers(_names_an_unknown_drug(told))


def _as_exam(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    return _answers(gives_the_exam(form, request, told))


def _as_particular(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    facts = _own(told)
    if request.named.has("paperwork") and not _names(request, "vontade do paciente"):
        return _answers(_papers(request.named) & _papers(told) or _shares_words(request, told))
    if request.named.has("examination"):
        return _answers(told.has("examination"))
    if request.named.opens_with("how_many") and told.has("episodes"):
        return Fit.ANSWERS
    if request.topic is Topic.MEASURE:
        measures = [one.name for one in request.concepts if is_measure(one)]
        return _answers(any(fact.is_a(*measures) for fact in facts) and told.values)
    subjects = [one for one in request.concepts if one.name in SUBJECTS]
    wanted = [one for one in request.concepts if _is_particular(one)]
    names = {one.name for one in wanted if one.name not in form.title or one in subjects}
    names.update(*(SUBJECTS[one.name].also for one in subjects))
    if request.topic is Topic.STORY and told.topic in _NOT_STORY and not tells_a_symptom(told):
        return Fit.NONE
    if any(fact.is_a(*names) for fact in facts):
        return Fit.ANSWERS
    if subjects:
        is_an_illness = request.topic is Topic.BACKGROUND and any(
            one.kind is ConceptKind.CONDITION or one.name == "fator de risco" for one in subjects
        )
        has_none = told.has("healthy") or any(
            fact.concept.name == _COMORBIDITY and fact.polarity is Polarity.DENIED for fact in facts
        )
        return _answers(is_an_illness and has_none and not _names(request, "tabagismo"))
    if any(fact.is_a(one.name) for one in wanted for fact in facts):
        if request.named.has("earlier"):
            return _answers(told.has("earlier", "episodes", "denies", "without", "not", "had"))
        if not request.yes_or_no:
            return Fit.ANSWERS
    return _answers(_shares_words(request, told))


def _papers(excerpt: Excerpt) -> set[str]:
    hits = (hit for hit in excerpt.cues if hit.meaning.name == "paperwork")
    return {excerpt.tokens[hit.first - excerpt.first].key for hit in hits}


def _is_particular(concept: Concept) -> bool:
    is_a_name = concept.kind not in (ConceptKind.SPECIALTY, ConceptKind.TRAIT)
    return is_a_name and (not concept.general or concept.name == "alergia")


def _shares_words(request: FieldRequest, told: Excerpt) -> bool:
    asked = {token.key for token in request.named.words_besides("untelling")}
    shared = asked & {token.key for token in told.tokens}
    return bool(asked) and len(shared) >= min(len(asked), 2)


_RULES: dict[Ask, Callable[[Form, FieldRequest, Excerpt], Fit]] = {
    Ask.STORY: _as_story,
    Ask.HYPOTHESIS: _as_hypothesis,
    Ask.FAMILY: _as_family_history,
    Ask.COMORBIDITY: _as_comorbidity,
    Ask.DRUGS: _as_drugs,
    Ask.TREATMENT: _as_treatment,
    Ask.EXAM: _as_exam,
    Ask.OTHER: _as_particular,
}
