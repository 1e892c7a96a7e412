"""Whether what was said for a field gives all that the field demands."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.language.concepts import ANY_DRUG, PRESSURE, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, FactStatus, Polarity, Topic
from webapp.language.reading.values import ValueKind
from webapp.language.tokens import Token
from webapp.triage.fields.requests import Ask, FieldRequest, is_measure
from webapp.triage.fields.wordings import has_posology, is_no, is_yes_or_no

LACKS = {"date": "data", "dose": "dose", "detail": "detalhes", "repeat": "segunda medida"}

_UNDONE = (FactStatus.PLANNED, FactStatus.NOT_DONE)
_DENIALS = ("denies", "without", "does_not", "not", "no", "not_done")


def is_not_done(excerpt: Excerpt) -> bool:
    """ "Não fez o exame" and "aguarda eco" answer the question, but they are no result."""
    exams = [fact for fact in excerpt.facts if fact.concept.kind is ConceptKind.EXAM]
    if any(fact.quantity for fact in exams) or excerpt.has("ordered_for"):
        return False
    if excerpt.has("not_done", "awaited", "not_at_hand"):
        return not exams or any(fact.status in _UNDONE for fact in exams) or len(exams) == 1
    return bool(exams) and all(fact.status in _UNDONE for fact in exams)


def lacks(request: FieldRequest, excerpts: Sequence[Excerpt]) -> str | None:
    """The key in LACKS of what the field demands and the clauses leave out."""
    answers = [_without_name(request, excerpt) for excerpt in excerpts]
    facts = [fact for excerpt in excerpts for fact in excerpt.facts]
    if all(map(is_no, answers)):
        return None
    if request.wants_two and _count_pressures(answers) == 1:
        return "repeat"
    if all(map(is_yes_or_no, answers)) and not (request.wants_dose or request.wants_date):
        return "detail" if request.wants_detail or not request.yes_or_no else None
    if request.is_exam and not any(map(_gives_a_result, answers)):
        return "detail"
    if request.asks in (Ask.DRUGS, Ask.TREATMENT) and not any(map(_says_which, answers)):
        return "dose" if request.wants_dose else "detail"
    if request.wants_date and not _is_dated(request, excerpts):
        return "date"
    if request.wants_dose and _lacks_dose(request, answers):
        return "dose"
    if request.wants_kinship and not any(one.has("kin", *_DENIALS) for one in answers):
        return None if facts and all(f.polarity is Polarity.DENIED for f in facts) else "detail"
    return None


def _without_name(request: FieldRequest, excerpt: Excerpt) -> Excerpt:
    """An answer is read after its field's name, which is no part of what it says."""
    label, colon, _ = excerpt.text.partition(":")
    if not (colon and request.name in label):
        return excerpt
    start = excerpt.span.start + len(label) + 1
    tokens = [token for token in excerpt.tokens if token.start >= start]
    first = excerpt.first + len(excerpt.tokens) - len(tokens)
    return replace(
        excerpt,
        first=first,
        tokens=tokens,
        facts=[fact for fact in excerpt.facts if fact.span.start >= start],
        values=[value for value in excerpt.values if value.first >= first],
        cues=[hit for hit in excerpt.cues if hit.first >= first],
    )


def _count_pressures(answers: list[Excerpt]) -> int:
    return sum(
        value.kind is ValueKind.PAIR and (value.owner.is_a(PRESSURE) if value.owner else True)
        for answer in answers
        for value in answer.values
        if value.owner or not value.when
    )


def _other_words(excerpt: Excerpt, facts: list[Fact], *cues: str) -> list[Token]:
    """Those that are not these facts' names, nor these cues, nor a time."""
    spans = [fact.span for fact in facts]
    spans += [value.when.span for value in excerpt.values if value.when and not value.owner]
    spans += [excerpt.span_of(hit) for hit in excerpt.cues if hit.meaning.days is not None]
    covered = {at for span in spans for at in range(*span)}
    return [token for token in excerpt.words_besides(*cues) if token.start not in covered]


def _gives_a_result(answer: Excerpt) -> bool:
    """ "ECG em anexo" and "TSH alterado" do not."""
    exams = [fact for fact in answer.facts if fact.concept.kind is ConceptKind.EXAM]
    if any(fact.quantity for fact in exams):
        return True
    said = _other_words(answer, exams, "no_result", "yes", "for_all")
    return bool(said) and not is_not_done(answer)


def _says_which(answer: Excerpt) -> bool:
    """ "Já fez tratamento, sem melhora" does not. To deny any is an answer."""
    general = [fact for fact in answer.facts if fact.concept.general and fact.is_named]
    vague = [f for f in answer.facts if f.concept.kind is ConceptKind.CONDITION] + general
    return bool(_other_words(answer, vague, "unspecified", "uses", "used", "no_denial", "yes"))


def _is_dated(request: FieldRequest, excerpts: Sequence[Excerpt]) -> bool:
    for excerpt in excerpts:
        exams = [fact for fact in excerpt.facts if fact.concept.kind is ConceptKind.EXAM]
        facts = [fact for fact in exams if not is_measure(fact.concept)] or excerpt.facts
        times = [fact.when for fact in facts]
        times += [value.when for value in excerpt.values if not value.owner]
        if any(when and (when.on or when.days_ago is not None) for when in times):
            return True
    return False


def _lacks_dose(request: FieldRequest, answers: list[Excerpt]) -> bool:
    facts = [fact for answer in answers for fact in answer.facts if fact.is_own]
    drugs = [fact for fact in facts if fact.is_a(ANY_DRUG) and not fact.concept.general]
    taken = [fact for fact in drugs if fact.polarity is not Polarity.DENIED]
    if not any(map(has_posology, answers)):
        is_no_drug = any(
            fact.concept.kind is ConceptKind.PROCEDURE and not fact.concept.general
            for fact in facts
        )
        denies = any(answer.has(*_DENIALS) for answer in answers)
        return bool(taken) or not (is_no_drug or denies)
    if request.topic is not Topic.DRUGS:
        return False
    dosed = {
        name
        for answer in answers
        for value in answer.values
        if value.owner
        for name in value.owner.concept.lineage
    }
    # A dose given later, with no name, is for the drug that had none.
    later = sum(has_posology(answer) and not answer.facts for answer in answers)
    return (
        len({fact.span for fact in taken if fact.holds and fact.concept.name not in dosed}) > later
    )
