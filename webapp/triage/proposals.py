"""Guided mode's reading: which of the professional's clauses belong to which field of a section.

A clause in the wrong field hides a gap, so in doubt it is left for "Outras informações".
"""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum

from webapp.notes.structure import SectionVersion
from webapp.search.vocabulary import Kind, Vocabulary
from webapp.triage import topics
from webapp.triage.case import Clause, Reading
from webapp.triage.fields import MEASURES, STORY, Ask, says_not_done
from webapp.triage.forms import OTHERS, Form, Wanted, form_of, sites_in
from webapp.triage.gist import Gist, concepts_of, whole_words
from webapp.triage.relevance import related
from webapp.triage.topics import SOCIAL, SYMPTOM, Topic
from webapp.triage.values import DOSE, DURATION


class Fit(IntEnum):
    NONE = 0
    BESIDE = 1
    """It belongs with the field's answer, but alone it is no answer."""
    ANSWERS = 2


_IMAGING, _EXAM = whole_words(topics.IMAGING), whole_words(topics.EXAM)
_THERAPY, _USE = whole_words(topics.THERAPY), whole_words(topics.USE)
_CHRONIC = whole_words(topics.CHRONIC)
_MEDICINES = whole_words(rf"{topics.MEDICINES}|(?:usa|toma) nada")
_COMORBIDITY = whole_words(rf"{topics.COMORBIDITY}|higid[oa]|saudavel")
_DRUG = re.compile(rf"\b{topics.DRUG_NAME}\b|{DOSE}")
_NOT_A_DRUG = whole_words(
    r"oculos|lentes?|bengala|muletas?|andador|fraldas?|drogas|alcool|cafe|sol|banho|cerveja|agua"
    r"|travesseiros?|cadeira|salto|sapatos?|computador|celular"
)
_NOTHING_ELSE = whole_words(r"(?:so|apenas|somente) (?:usa|toma)|(?:usa|toma) (?:so|apenas)")
_UNTREATED = whole_words(r"(?:nao|nunca) (?:\w+ )?(?:usou|passou|tomou|fez|tentou|usa) nada")
_LASTING = re.compile(DURATION)
_ONLY_HISTORY = whole_words(r"diagnostic\w+|dx|seguimento|acompanhamento|portadora?")
_EXTENT = whole_words(
    r"extens[oa]s?|difus[oa]s?|disseminad[oa]s?|generalizad[oa]s?|localizad[oa]s?|grave|sever[oa]"
)
_LAB = whole_words(r"laborat\w+|labs?|sangue|bioquimic\w+")
_FAMILY = whole_words(r"familia(?:r|res)|na familia|hf")
_EARLIER = whole_words(
    r"previ\w+|anterior\w*|histori\w+|diagnostic\w+|dx|ja|nunca|primeir[oa]|recorren\w+|episodios?"
    r"|crises?|nega|sem|conhecid[oa]|em 20\d\d"
)
_A_RESULT = re.compile(r"\W*(?:[a-z]+ ){0,2}(?:\d|norma|neg|pos|reag|nr\b|alt[oae]|baix|elevad)")
_NOT_STORY = (Topic.EXAM, Topic.TREATMENT, Topic.ADHERENCE, Topic.REQUEST, Topic.HYPOTHESIS)
# A diagnosis with this many telling words around it describes the illness.
_DESCRIPTION = 4


def propose(version: SectionVersion, clauses: Sequence[Clause], vocabulary: Vocabulary) -> Reading:
    """Fills `fields`, `related` and `applies`. It never judges a criterion."""
    form = form_of(version, vocabulary)
    told = {clause.id: Gist(clause.text, vocabulary) for clause in clauses}
    applies = [
        id_
        for id_, wanted in form.fields.items()
        if wanted.condition and _holds(wanted.condition, told.values())
    ]
    fits = {
        id_: {clause_id: _fit(form, wanted, gist) for clause_id, gist in told.items()}
        for id_, wanted in form.fields.items()
        if not wanted.condition or id_ in applies or wanted.gist.exams
    }
    answers = {id_ for row in fits.values() for id_, fit in row.items() if fit is Fit.ANSWERS}
    fields = {
        field_id: [
            id_ for id_, fit in row.items() if fit is Fit.ANSWERS or (fit and id_ not in answers)
        ]
        for field_id, row in fits.items()
        if Fit.ANSWERS in row.values()
    }
    return Reading(fields=fields, applies=applies, related=related(version, told, vocabulary))


def _holds(condition: set[str], told: Iterable[Gist]) -> bool:
    return condition <= {
        name for gist in told if gist.topic is not Topic.REQUEST for name in gist.has
    }


def _fit(form: Form, wanted: Wanted, told: Gist) -> Fit:
    asks = wanted.wording.asks
    if told.topic is Topic.FAMILY and asks is not Ask.FAMILY:
        return Fit.BESIDE if "fatores de risco" in wanted.name.folded else Fit.NONE
    if told.does_not_know and asks not in (Ask.STORY, Ask.FAMILY):
        has_value = told.of_kind(Kind.EXAM, Kind.DRUG) and any(map(str.isdigit, told.folded))
        if not has_value:
            return Fit.NONE
    fit = _RULES[asks](form, wanted, told)
    for other in wanted.wording.also_asks:
        fit = max(fit, _RULES[other](form, wanted, told))
    return fit


def _answers(does: object) -> Fit:
    return Fit.ANSWERS if does else Fit.NONE


def _as_story(form: Form, wanted: Wanted, told: Gist) -> Fit:
    if told.topic in _NOT_STORY:
        return Fit.NONE
    is_lasting = _LASTING.search(told.folded)
    if told.does_not_know and not is_lasting:
        return Fit.BESIDE
    if SYMPTOM.search(told.folded) or told.of_kind(Kind.FINDING):
        return Fit.ANSWERS
    if told.topic is Topic.STORY:
        return Fit.NONE if told.mentions and _as_comorbidity(form, wanted, told) else Fit.ANSWERS
    if told.topic is Topic.BACKGROUND:
        return Fit.BESIDE if form.is_named_in(told) else Fit.NONE
    if _EXTENT.search(told.folded) and form.is_named_in(told):
        return Fit.ANSWERS
    if is_lasting and len(told.stems) >= _DESCRIPTION and not _ONLY_HISTORY.search(told.folded):
        return Fit.ANSWERS
    return Fit.NONE if SOCIAL.search(told.folded) else Fit.BESIDE


def _as_hypothesis(form: Form, wanted: Wanted, told: Gist) -> Fit:
    return _answers(told.topic is Topic.HYPOTHESIS or not form.own.isdisjoint(told.has))


def _as_family_history(form: Form, wanted: Wanted, told: Gist) -> Fit:
    """A relative's diabetes says nothing of melanoma in the family."""
    if told.topic is not Topic.FAMILY:
        return _answers(told.topic is not Topic.REQUEST and _FAMILY.search(told.folded))
    illnesses = told.of_kind(Kind.CONDITION, Kind.FINDING)
    areas = {form.known[name].area for name in wanted.things}
    return _answers(
        not (illnesses and wanted.things)
        or not wanted.things.isdisjoint(told.implied)
        or any(form.known[n].area in areas and not form.known[n].background for n in illnesses)
    )


def _as_comorbidity(form: Form, wanted: Wanted, told: Gist) -> Fit:
    if _COMORBIDITY.search(told.folded):
        return Fit.ANSWERS
    if told.topic in (Topic.EXAM, Topic.HYPOTHESIS, Topic.REQUEST):
        return Fit.NONE
    is_a_list = told.topic is Topic.BACKGROUND or (
        told.topic is Topic.CONDITION and len(told.stems) <= _DESCRIPTION + len(told.mentions)
    )
    return _answers(
        any(
            _CHRONIC.match(told.folded, mention.start)
            or (is_a_list and concept.area not in form.areas)
            for mention in told.mentions
            if mention.kind is Kind.CONDITION
            and (concept := form.known[mention.concept]).name not in form.own
            and form.own.isdisjoint(concept.suggests)
            and concept.name not in form.subjects
        )
    )


def _as_drugs(form: Form, wanted: Wanted, told: Gist) -> Fit:
    drugs, speaks_of_medicines = told.of_kind(Kind.DRUG), _MEDICINES.search(told.folded)
    otherwise = Fit.BESIDE if told.topic is Topic.ADHERENCE else Fit.NONE
    if wanted.drugs:
        denies_all = speaks_of_medicines and told.denies and not drugs
        is_named = any(_is_among(wanted.drugs, name) for name in drugs)
        return _answers(is_named or (denies_all and not OTHERS.search(told.folded))) or otherwise
    if _only_mentions_drugs(told):
        return Fit.NONE
    if speaks_of_medicines or _NOTHING_ELSE.search(told.folded):
        return Fit.ANSWERS
    if not drugs:
        return _answers(_names_unknown_drug(told)) or otherwise
    taken = concepts_of(told.affirmed, Kind.DRUG)
    if wanted.takes_the_rest:
        return _answers(any(not _has_its_own_field(form, name) for name in taken))
    return Fit.ANSWERS if taken else Fit.BESIDE


def _as_treatment(form: Form, wanted: Wanted, told: Gist) -> Fit:
    if told.topic is Topic.EXAM or _only_mentions_drugs(told):
        return Fit.NONE
    if _THERAPY.search(told.folded) or _UNTREATED.search(told.folded):
        return Fit.ANSWERS
    if "nao farmacologico" in wanted.name.folded:
        return Fit.NONE
    if drugs := told.of_kind(Kind.DRUG):
        return _answers(not all(_treats_another_disease(form, name) for name in drugs))
    if _MEDICINES.search(told.folded):
        return _answers(Ask.DRUGS not in form.asks)
    if _names_unknown_drug(told):
        return Fit.ANSWERS
    return Fit.BESIDE if told.topic is Topic.ADHERENCE else Fit.NONE


def _only_mentions_drugs(told: Gist) -> bool:
    """As an allergy, a wish or a lab value does."""
    if told.folded.startswith(("alerg", "nega alerg", "sem alerg")) or told.topic is Topic.REQUEST:
        return True
    if told.topic is Topic.BACKGROUND:
        return not (concepts_of(told.affirmed, Kind.DRUG) or _MEDICINES.search(told.folded))
    return told.topic is Topic.EXAM and not _DRUG.search(told.folded)


def _names_unknown_drug(told: Gist) -> bool:
    if _DRUG.search(told.folded):
        return told.topic is not Topic.EXAM
    is_used = told.topic is Topic.TREATMENT and _USE.match(told.folded) and told.stems
    return bool(is_used) and not _NOT_A_DRUG.search(told.folded)


def _is_among(named: set[str], drug: str) -> bool:
    """A class takes in its variants: "análogo de insulina" is "insulina"."""
    return any(name in drug for name in named)


def _has_its_own_field(form: Form, drug: str) -> bool:
    return _is_among(form.drugs, drug) or (
        Ask.TREATMENT in form.asks and form.known[drug].area in form.areas
    )


def _treats_another_disease(form: Form, drug: str) -> bool:
    concept = form.known[drug]
    return (
        concept.area not in (None, *form.areas)
        and form.own.isdisjoint(concept.suggests)
        and any(form.known[name].background for name in concept.suggests[:1])
    )


def _as_exam(form: Form, wanted: Wanted, told: Gist) -> Fit:
    if told.topic is Topic.REQUEST:
        return Fit.NONE
    exams = told.exams
    if told.topic is not Topic.EXAM and told.mentions:
        # "Cálcio 9,8" is an exam and "cálcio 500 mg" a drug; "HIV negativo" is an exam too.
        measured = {
            mention.concept
            for mention in told.mentions
            if _A_RESULT.match(told.folded, mention.end)
            and not _DRUG.search(told.folded, mention.end, mention.end + 14)
        }
        exams = exams & measured if told.topic is Topic.TREATMENT else exams
    if not exams and told.topic is not Topic.EXAM:
        return Fit.NONE
    is_imaging = bool(_IMAGING.search(told.folded))
    sites = sites_in(told.folded) if is_imaging and wanted.sites else None
    if sites and sites.isdisjoint(wanted.sites):
        return Fit.NONE
    if "ultrassonografia" in wanted.gist.exams and re.search(r"\beco\b", told.folded):
        return Fit.ANSWERS
    is_named = wanted.name.stems and wanted.name.stems <= told.stems
    by_disease = "teste" in wanted.name.folded and wanted.name.concepts & told.concepts
    if exams & wanted.gist.exams or is_named or by_disease:
        return Fit.ANSWERS
    return _answers(_is_of_its_class(form, wanted, told, exams, is_imaging=is_imaging))


def _is_of_its_class(
    form: Form, wanted: Wanted, told: Gist, exams: set[str], *, is_imaging: bool
) -> bool:
    """For "exame de imagem", "exames laboratoriais" or "outros exames"."""
    asked = wanted.name.folded
    wants_imaging, wants_labs = "imagem" in asked, bool(_LAB.search(asked))
    if wants_imaging or wants_labs:
        has_labs = _LAB.search(told.folded) or any(not _EXAM.search(name) for name in exams)
        return (wants_imaging and is_imaging) or (wants_labs and bool(has_labs))
    if "exames" not in asked or (wanted.gist.exams and not OTHERS.search(wanted.gist.folded)):
        return False
    rest = exams - form.exams
    if specialties := wanted.name.of_kind(Kind.SPECIALTY):
        return any(form.known[name].area in specialties for name in rest)
    has_result = any(map(str.isdigit, told.folded)) or says_not_done(told.folded)
    return told.topic is Topic.EXAM and has_result and bool(rest or not exams)


def _as_particular(form: Form, wanted: Wanted, told: Gist) -> Fit:
    subjects = wanted.wording.subjects
    if subjects:
        is_elsewhere = told.topic in (Topic.EXAM, Topic.TREATMENT, Topic.REQUEST)
        if is_elsewhere and subjects[0].heading == STORY and not SYMPTOM.search(told.folded):
            return Fit.NONE
        if any(subject.telling.search(told.folded) for subject in subjects):
            return Fit.ANSWERS
        if subjects[0].heading == MEASURES or wanted.condition:
            return Fit.NONE
    if not (wanted.things - form.title).isdisjoint(told.implied):
        return Fit.ANSWERS
    stems = wanted.name.stems
    if subjects or not stems:
        return Fit.NONE
    if wanted.name.concepts & told.implied:
        if _EARLIER.search(wanted.name.folded):
            return _answers(_EARLIER.search(told.folded))
        if not wanted.wording.yes_or_no:
            return Fit.ANSWERS
    return _answers(len(stems & told.stems) >= min(len(stems), 2))


_RULES: dict[Ask, Callable[[Form, Wanted, Gist], Fit]] = {
    Ask.STORY: _as_story,
    Ask.HYPOTHESIS: _as_hypothesis,
    Ask.FAMILY: _as_family_history,
    Ask.COMORBIDITY: _as_comorbidity,
    Ask.DRUGS: _as_drugs,
    Ask.TREATMENT: _as_treatment,
    Ask.EXAM: _as_exam,
    Ask.OTHER: _as_particular,
}
