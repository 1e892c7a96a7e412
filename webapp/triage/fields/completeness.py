"""Whether what was said for a field gives all that the field demands."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.language.concepts import ANY_DRUG, PRESSURE, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, FactStatus, Polarity
from webapp.language.lexicon.words import ordinary_words
from webapp.language.reading.values import ValueKind
from webapp.language.tokens import WORD, Token
from webapp.triage.fields.requests import Ask, FieldRequest, is_measure
from webapp.triage.fields.wordings import has_posology, is_no, is_yes_or_no

LACKS = {"date": "data", "dose": "dose", "detail": "detalhes", "repeat": "segunda medida"}

_UNDONE = (FactStatus.PLANNED, FactStatus.NOT_DONE)
_VAGUE = ("unspecified", "ointment", "yes", "continuation", "not")
_DENIALS = ("denies", "without", "does_not", "not", "no", "not_done")


def is_not_done(excerpt: Excerpt) -> bool:
    """ "Não fez o exame" and "aguarda eco" answer the question, but they are no result."""
    exams = [fact for fact in excerpt.facts if fact.concept.kind is ConceptKind.EXAM]
    if any(fact.quantity for fact in exams) or excerpt.has("ordered_for", "finding"):
        return False
    named = [fact for fact in exams if not fact.concept.general] or exams
    if len(named) < 2 and excerpt.has("not_done", "awaited", "not_at_hand"):
        return True
    return bool(named) and all(fact.status in _UNDONE for fact in named)


def lacks(request: FieldRequest, excerpts: Sequence[Excerpt]) -> str | None:
    """The key in LACKS of what the field demands and the clauses leave out."""
    if request.is_exam:
        excerpts = [excerpt for excerpt in excerpts if not is_not_done(excerpt)] or excerpts
    answers = [_without_name(request, excerpt) for excerpt in excerpts]
    # For an exam, "negativo" is a result.
    is_a_result = request.is_exam and any(answer.has("finding") for answer in answers)
    if all(map(is_no, answers)) and not is_a_result:
        return None
    if request.wants_two and _count_pressures(answers) == 1:
        return "repeat"
    if all(map(is_yes_or_no, answers)) and not (request.wants_dose or request.is_exam):
        return "detail" if request.wants_detail or not request.yes_or_no else None
    if request.is_exam and not any(map(_gives_a_result, answers)):
        return "detail"
    if request.asks in (Ask.DRUGS, Ask.TREATMENT) and not _says_which(answers):
        return "dose" if request.wants_dose else "detail"
    if request.wants_date and not any(map(_is_dated, excerpts)):
        return "date"
    if request.wants_dose and _lacks_dose(request, answers):
        return "dose"
    if request.wants_kinship and not any(map(_tells_who, answers)):
        return "detail"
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


def _tells_who(answer: Excerpt) -> bool:
    """It names the relative, or there is none to name."""
    denies = answer.has(*_DENIALS, "absent") and not answer.has("unaware")
    is_denied = any(fact.polarity is Polarity.DENIED for fact in answer.facts)
    return answer.has("kin") or denies or is_denied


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
    said = _other_words(answer, exams, "no_result", "for_all")
    return bool(said) and not is_not_done(answer)


def _says_which(answers: list[Excerpt]) -> bool:
    """ "Já fez tratamento, sem melhora" does not. To deny any is an answer."""
    facts = [fact for answer in answers for fact in _treatments(answer)]
    affirmed = [fact for fact in facts if _is_affirmed(fact)]
    if any(not (fact.concept.general and fact.is_named) for fact in affirmed) or any(
        answer.has("therapy", "untreated") or has_posology(answer) for answer in answers
    ):
        return True
    words = [
        token
        for answer in answers
        for token in _other_words(answer, answer.facts, *_VAGUE, "uses", "used", "no_denial")
    ]
    if affirmed or any(answer.has("ointment") for answer in answers):
        # Only a word that is not everyday Portuguese may be a name that the vocabulary lacks.
        return any(token.kind is WORD and token.text not in ordinary_words() for token in words)
    return bool(facts or words)


def _treatments(answer: Excerpt) -> list[Fact]:
    kinds = (ConceptKind.DRUG, ConceptKind.PROCEDURE)
    return [fact for fact in answer.facts if fact.is_own and fact.concept.kind in kinds]


def _is_affirmed(fact: Fact) -> bool:
    return fact.polarity is not Polarity.DENIED and fact.status is not FactStatus.NOT_DONE


def _is_dated(excerpt: Excerpt) -> bool:
    """By the calendar or a day's name. "Recente" and "há meses" are no dates."""
    exams = [fact for fact in excerpt.facts if fact.concept.kind is ConceptKind.EXAM]
    facts = [fact for fact in exams if not is_measure(fact.concept)] or excerpt.facts
    times = [fact.when for fact in facts]
    times += [value.when for value in excerpt.values if not value.owner]
    vague = {excerpt.span_of(hit) for hit in excerpt.cues if hit.meaning.weak}
    return any(
        when.on or (when.days_long is None and when.span not in vague)
        for when in filter(None, times)
    )


def _lacks_dose(request: FieldRequest, answers: list[Excerpt]) -> bool:
    facts = [fact for answer in answers for fact in _treatments(answer)]
    drugs = [fact for fact in facts if fact.is_a(ANY_DRUG) and _is_affirmed(fact)]
    if not any(map(has_posology, answers)):
        needs_none = any(
            answer.has("therapy", "untreated") or answer.opens_with(*_DENIALS) for answer in answers
        )
        return any(not fact.concept.general for fact in drugs) or not (
            needs_none or len(facts) > len(drugs)
        )
    if request.asks is not Ask.DRUGS:
        return False
    dosed = [value.owner.concept for answer in answers for value in answer.values if value.owner]
    # "Insulinização plena" and "estatina" are dosed by the drugs of their kind.
    kinds = {name for concept in dosed for name in concept.lineage}
    undosed = {
        fact.span
        for fact in drugs
        if fact.holds and fact.concept.name not in kinds and not fact.concept.general
    }
    # A dose given later, with no name, is for the drug that had none.
    return len(undosed) > sum(has_posology(answer) and not answer.facts for answer in answers)
