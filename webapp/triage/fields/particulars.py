"""Whether a clause answers a field that asks for one particular thing."""

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Polarity, Topic
from webapp.triage.fields.fit import (
    COMORBIDITY,
    NOT_STORY,
    Fit,
    answers,
    asks_about,
    own,
    tells_a_symptom,
)
from webapp.triage.fields.forms import Form
from webapp.triage.fields.requests import FieldRequest, is_measure
from webapp.triage.fields.subjects import SUBJECTS

_SURGERY, _WISH = "cirurgia", "vontade do paciente"


def as_particular(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    # To be pregnant makes "idade gestacional" apply, and does not answer it.
    facts = [
        fact
        for fact in own(told)
        if fact.concept not in request.condition or fact.quantity or fact.when
        if request.yes_or_no or not (fact.is_a(_WISH) and fact.polarity is Polarity.DENIED)
        if _SURGERY not in fact.concept.parents or fact.concept.area in form.areas
    ]
    if request.named.has("paperwork") and not asks_about(request, _WISH):
        return answers(_papers(request.named) & _papers(told) or shares_words(request, told))
    if request.named.has("examination"):
        return answers(told.has("examination"))
    if request.named.opens_with("how_many") and told.has("episodes"):
        return Fit.ANSWERS
    if request.topic is Topic.MEASURE:
        measures = [one.name for one in request.concepts if is_measure(one)]
        return answers(any(fact.is_a(*measures) for fact in facts) and told.values)
    subjects = [one for one in request.concepts if one.name in SUBJECTS]
    wanted = [one for one in request.concepts if _is_particular(one)]
    names = {one.name for one in wanted if one.name not in form.title or one in subjects}
    names.update(*(SUBJECTS[one.name].also for one in subjects))
    if request.topic is Topic.STORY and told.topic in NOT_STORY and not tells_a_symptom(told):
        return Fit.NONE
    if any(fact.is_a(*names) for fact in facts):
        return Fit.ANSWERS
    if subjects:
        is_an_illness = request.topic is Topic.BACKGROUND and any(
            one.kind is ConceptKind.CONDITION or one.name == "fator de risco" for one in subjects
        )
        has_none = told.has("healthy") or any(
            fact.concept.name == COMORBIDITY and fact.polarity is Polarity.DENIED for fact in facts
        )
        return answers(is_an_illness and has_none and not asks_about(request, "tabagismo"))
    if any(fact.is_a(one.name) for one in wanted for fact in facts):
        if request.named.has("earlier"):
            return answers(told.has("earlier", "episodes", "denies", "without", "not", "had"))
        if not request.yes_or_no:
            return Fit.ANSWERS
    return answers(shares_words(request, told))


def shares_words(request: FieldRequest, told: Excerpt) -> bool:
    asked = {token.key for token in request.named.words_besides("untelling")}
    shared = asked & {token.key for token in told.tokens}
    return bool(asked) and len(shared) >= min(len(asked), 2)


def _papers(excerpt: Excerpt) -> set[str]:
    hits = (hit for hit in excerpt.cues if hit.meaning.name == "paperwork")
    return {excerpt.tokens[hit.first - excerpt.first].key for hit in hits}


def _is_particular(concept: Concept) -> bool:
    is_a_name = concept.kind not in (ConceptKind.SPECIALTY, ConceptKind.TRAIT)
    return is_a_name and (not concept.general or concept.name == "alergia")
