"""Whether a clause answers a field on drugs in use or on treatment."""

from webapp.language.concepts import ANY_DRUG, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, FactStatus, Polarity, Topic
from webapp.triage.fields.fit import Fit, answers, heading_of, own
from webapp.triage.fields.forms import Form
from webapp.triage.fields.requests import Ask, FieldRequest
from webapp.triage.fields.wordings import has_posology

_TREATMENT = "tratamento"


def as_drugs(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    drugs = _drugs(told)
    otherwise = Fit.BESIDE if any(fact.is_a("adesão") for fact in told.facts) else Fit.NONE
    general = [fact for fact in drugs if fact.concept.name == ANY_DRUG]
    named = [one.name for one in form.drugs_of(request)]
    if named:
        denies_all = told.has("untreated") or any(f.polarity is Polarity.DENIED for f in general)
        is_named = any(fact.is_a(*named) for fact in drugs)
        return answers(is_named or (denies_all and not told.has("others"))) or otherwise
    if general or told.has("untreated", "nothing_else"):
        # "Toma os remédios certinho" does not say which.
        return otherwise if otherwise and len(general) == len(drugs) else Fit.ANSWERS
    if not drugs:
        return otherwise or answers(_names_an_unknown_drug(told))
    taken = [fact for fact in drugs if fact.polarity is not Polarity.DENIED and not _was(fact)]
    if request.named.has("others"):
        return answers(any(not form.has_a_field_for(fact.concept) for fact in taken))
    return Fit.ANSWERS if taken else Fit.NONE if told.has("answered_no") else Fit.BESIDE


def as_treatment(form: Form, request: FieldRequest, told: Excerpt) -> Fit:
    is_adherence = any(fact.is_a("adesão") for fact in told.facts)
    procedures = [f for f in own(told, ConceptKind.PROCEDURE) if f.status is not FactStatus.PLANNED]
    if told.topic in (Topic.EXAM, Topic.PLAN) and not _drugs(told):
        return Fit.NONE
    if told.has("therapy", "ointment", "untreated") or any(
        fact.is_a(_TREATMENT) or fact.concept.area in (None, *form.areas) for fact in procedures
    ):
        return Fit.ANSWERS
    if request.named.has("not_by_drugs"):
        return Fit.NONE
    if drugs := _drugs(told):
        return answers(
            any(
                Ask.DRUGS not in form.asks or not fact.is_named
                if fact.concept.general
                else not form.is_for_another_illness(fact.concept)
                for fact in drugs
            )
        )
    return Fit.BESIDE if is_adherence else answers(_names_an_unknown_drug(told))


def _drugs(told: Excerpt) -> list[Fact]:
    """Not an allergy, nor one yet to be started. A chart's plan lists those in use, dosed."""
    is_listed = not told.has("plans")
    return [
        fact
        for fact in own(told, ConceptKind.DRUG)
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
    return bool(is_used) or has_posology(told) or heading_of(told) is Topic.DRUGS
