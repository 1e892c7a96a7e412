"""Which of the professional's clauses belong to which field of a section.

A clause in the wrong field hides a gap, so in doubt it is in none.
"""

from collections.abc import Callable, Mapping

from webapp.language.concepts import ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import FactStatus, Polarity, Setting, Subject, Topic
from webapp.language.reader import Reader
from webapp.notes.structure import SectionVersion
from webapp.triage.fields.exams import gives_the_exam, is_more_of_a_report
from webapp.triage.fields.fit import (
    COMORBIDITY,
    NOT_STORY,
    Fit,
    answers,
    asks_about,
    heading_of,
    own,
    tells_a_symptom,
)
from webapp.triage.fields.forms import Form, form_of
from webapp.triage.fields.particulars import as_particular, shares_words
from webapp.triage.fields.requests import Ask, FieldRequest
from webapp.triage.fields.treatments import as_drugs, as_treatment
from webapp.triage.fields.wordings import has_posology, is_no

_LISTS = (Topic.DRUGS, Topic.TREATMENT, Topic.BACKGROUND, Topic.FAMILY, Topic.ALLERGY)
_DESCRIPTION = 4
"""A diagnosis with this many other words around it describes the illness."""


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
    placed = {id_ for row in fits.values() for id_, fit in row.items() if fit is Fit.ANSWERS}
    fields = {
        field_id: [
            id_ for id_, fit in row.items() if fit is Fit.ANSWERS or (fit and id_ not in placed)
        ]
        for field_id, row in fits.items()
        if Fit.ANSWERS in row.values()
    }
    return fields, applies


def _fits(form: Form, request: FieldRequest, told: Mapping[str, Excerpt]) -> dict[str, Fit]:
    fits: dict[str, Fit] = {}
    before_id, before = "", None
    for id_, excerpt in told.items():
        fits[id_] = _fit(form, request, excerpt)
        if before and before.sentence is excerpt.sentence:
            if request.is_exam and is_more_of_a_report(before, excerpt):
                fits[id_] = fits[id_] or fits[before_id]
            elif before.topic is Topic.FAMILY and excerpt.opens_with("uses"):
                # "Mãe diabética, usa insulina" may be said of either.
                fits[id_] = fits[id_] if has_posology(excerpt) else Fit.NONE
        before_id, before = id_, excerpt
    return fits


def _fit(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    if told.topic is Topic.FAMILY and request.asks is not Ask.FAMILY:
        is_theirs = any(f.concept in request.concepts and not f.is_own for f in told.facts)
        if request.asks is Ask.OTHER and not is_theirs and shares_words(request, told):
            return Fit.ANSWERS
        return Fit.BESIDE if asks_about(request, "fator de risco") else Fit.NONE
    is_unknown = told.has("unaware") and not any(fact.quantity for fact in told.facts)
    if is_unknown and request.asks not in (Ask.STORY, Ask.FAMILY):
        return Fit.NONE
    if request.topic in _LISTS and heading_of(told) is request.topic:
        is_empty = is_no(told) or told.is_only("unremarkable")
        if request.topic is Topic.ALLERGY or (is_empty and request.asks is not Ask.OTHER):
            return Fit.ANSWERS
    return max(_RULES[ask](form, request, told) for ask in (request.asks, *request.also_asks))


def _as_story(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    if told.topic in NOT_STORY:
        return Fit.NONE
    is_lasting = any(fact.when and fact.when.days_long for fact in told.facts) or any(
        value.when and value.when.days_long for value in told.values
    )
    if told.has("unaware") and not is_lasting:
        return Fit.BESIDE
    if tells_a_symptom(told):
        return Fit.ANSWERS
    illnesses = own(told, ConceptKind.CONDITION)
    is_ours = any(form.is_about(fact.concept) for fact in illnesses)
    if told.topic is Topic.HYPOTHESIS or told.has("social") or (illnesses and not is_ours):
        return Fit.NONE
    if is_ours and told.has("extent"):
        return Fit.ANSWERS
    words = len(told.words_besides()) - sum(len(fact.words.split()) for fact in illnesses)
    is_history = told.has("under_care") or own(told, ConceptKind.DRUG, ConceptKind.PROCEDURE)
    if is_lasting and words > _DESCRIPTION and not is_history:
        return Fit.ANSWERS
    return Fit.NONE if told.topic is Topic.PATIENT else Fit.BESIDE


def _as_hypothesis(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    return answers(
        told.topic is Topic.HYPOTHESIS
        or any(
            form.is_about(fact.concept) and fact.polarity is not Polarity.DENIED
            for fact in own(told, ConceptKind.CONDITION)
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
    return answers(
        not (illnesses and wanted)
        or any(one.name in illness.lineage for one in wanted for illness in illnesses)
        or any(one.general or (one.area in areas and not one.background) for one in illnesses)
    )


def _as_comorbidity(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    if told.has("healthy") or any(fact.concept.name == COMORBIDITY for fact in told.facts):
        return Fit.ANSWERS
    is_a_list = told.topic in (Topic.BACKGROUND, Topic.CONDITION) and not tells_a_symptom(told)
    return answers(
        any(
            concept.background or fact.is_a(COMORBIDITY) or concept.area not in form.areas
            for fact in own(told, ConceptKind.CONDITION)
            if fact.setting is not Setting.REPORT and not fact.is_a("alergia")
            if not form.is_about(concept := fact.concept) and concept not in form.asked
            if is_a_list or concept.background or fact.is_a(COMORBIDITY)
        )
    )


def _as_exam(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    return answers(gives_the_exam(form, request, told))


_RULES: dict[Ask, Callable[[Form, FieldRequest, Excerpt], Fit]] = {
    Ask.STORY: _as_story,
    Ask.HYPOTHESIS: _as_hypothesis,
    Ask.FAMILY: _as_family_history,
    Ask.COMORBIDITY: _as_comorbidity,
    Ask.DRUGS: as_drugs,
    Ask.TREATMENT: as_treatment,
    Ask.EXAM: _as_exam,
    Ask.OTHER: as_particular,
}
