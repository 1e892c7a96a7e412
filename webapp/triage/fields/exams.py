"""Whether a clause is about the exam that a field asks for."""

from webapp.language.concepts import ANY_DRUG, ANY_EXAM, Concept, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, Setting, Topic
from webapp.triage.fields.completeness import is_not_done
from webapp.triage.fields.forms import Form, sites_in
from webapp.triage.fields.requests import FieldRequest, is_measure

_IMAGING, _LABORATORY = "exame de imagem", "exame laboratorial"
_ULTRASOUND = "ultrassonografia"
_CLASSES = (ANY_EXAM, _IMAGING, _LABORATORY)


def exams_in(told: Excerpt) -> list[Fact]:
    """Not the "cálcio" of a list of drugs."""
    lists_drugs = not told.has("finding", "no_result", "plans") and (
        told.opens_with("uses", "used") or any(fact.is_a(ANY_DRUG) for fact in told.facts[:1])
    )
    return [
        fact
        for fact in told.facts
        if fact.is_own and _is_exam(fact.concept)
        if fact.quantity or not (lists_drugs and fact.concept.scale)
    ]


def is_more_of_a_report(before: Excerpt, told: Excerpt) -> bool:
    """For a clause in the same sentence as an exam."""
    if is_not_done(before):
        return False
    is_a_result = all(fact.setting is Setting.REPORT for fact in told.facts)
    is_neutral = told.topic is None and is_a_result and not told.has("refers", "courtesy")
    return (told.topic is Topic.EXAM or is_neutral) and not exams_in(told)


def gives_the_exam(form: Form, request: FieldRequest, told: Excerpt) -> bool:
    if told.has("wish") or told.topic is Topic.FAMILY:
        return False
    # A knee's X-ray does not answer for the chest's.
    asked_sites, sites = sites_in(request.named) or form.sites, sites_in(told)
    is_elsewhere = asked_sites and sites and asked_sites.isdisjoint(sites)
    exams = [fact for fact in exams_in(told) if not (is_elsewhere and fact.is_a(_IMAGING))]
    wanted = [one for one in request.concepts if _is_exam(one) and one.name != ANY_EXAM]
    if any(_is_alike(fact.concept, one) for fact in exams for one in wanted):
        return True
    if any(_ULTRASOUND in one.lineage for one in wanted) and any(
        fact.words.lower() == "eco" for fact in exams
    ):
        return True  # The vocabulary takes "eco" for the heart's.
    if request.named.has("field_exam") and told.topic is not Topic.PLAN and told.has("finding"):
        # "Teste rápido para HIV" is answered by "HIV negativo".
        tested = {fact.concept for fact in request.named.facts} - set(wanted)
        if any(fact.concept in tested and not fact.concept.general for fact in told.facts):
            return True
    if wanted and not request.named.has("others"):
        return False
    if not any(one.name == ANY_EXAM for one in request.concepts):
        asked = {token.key for token in request.named.words_besides("untelling", "field_exam")}
        return bool(asked) and asked <= {token.key for token in told.tokens}
    areas = {one.name for one in request.concepts if one.kind is ConceptKind.SPECIALTY}
    return any(
        fact.concept.area in areas if areas else bool(told.values) or is_not_done(told)
        for fact in exams
        if not any(one.name in fact.concept.lineage for one in form.asked if not one.general)
    )


def _is_exam(concept: Concept) -> bool:
    return concept.kind is ConceptKind.EXAM and not is_measure(concept)


def _is_alike(told: Concept, wanted: Concept) -> bool:
    """It is the exam, a kind or a part of it, or a looser name for it: "RX" for "RX de tórax"."""
    is_looser = told.name in wanted.lineage and told.name not in _CLASSES and not wanted.scale
    is_any_lab = told.name == ANY_EXAM and wanted.name == _LABORATORY
    return wanted.name in told.lineage or is_looser or is_any_lab
