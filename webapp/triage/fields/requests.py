"""What a field of a note asks for, read from its wording as a case is read."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from webapp.language.concepts import VITAL_SIGN, Concept, ConceptKind
from webapp.language.document import Document, Excerpt
from webapp.language.facts import Fact, Topic
from webapp.language.reader import Reader
from webapp.language.text import Span
from webapp.language.tokens import STOP
from webapp.notes.field_names import field_name
from webapp.notes.reach import ANY_DAY
from webapp.notes.structure import Field
from webapp.triage.fields.subjects import SUBJECTS

_LONGEST_CONDITION = 90


class Ask(Enum):
    STORY = auto()
    HYPOTHESIS = auto()
    FAMILY = auto()
    COMORBIDITY = auto()
    DRUGS = auto()
    TREATMENT = auto()
    EXAM = auto()
    OTHER = auto()
    """Something particular, which its concepts or its own words name."""


_BY_CUE = {f"field_{ask.name.lower()}": ask for ask in Ask}
_TOPICS = {
    Ask.STORY: Topic.STORY,
    Ask.HYPOTHESIS: Topic.HYPOTHESIS,
    Ask.FAMILY: Topic.FAMILY,
    Ask.COMORBIDITY: Topic.BACKGROUND,
    Ask.DRUGS: Topic.DRUGS,
    Ask.TREATMENT: Topic.TREATMENT,
    Ask.EXAM: Topic.EXAM,
}


@dataclass(frozen=True, eq=False)
class FieldRequest:
    name: str
    """A few words that name the field."""
    asks: Ask
    also_asks: tuple[Ask, ...]
    """As "manifestações clínicas e tratamento em uso" does."""
    topic: Topic | None
    """The referral's line for its answer. With none, the line takes the field's name."""
    named: Excerpt
    """Its name, read."""
    concepts: frozenset[Concept]
    """Those that it asks about, in its brackets and subitems too."""
    condition: frozenset[Concept]
    """What a patient must have for it to apply: the "gestante" of "se gestante, descreva…"."""
    yes_or_no: bool
    wants_date: bool
    wants_dose: bool
    wants_two: bool
    wants_detail: bool
    """It goes on with "se sim, …"."""
    wants_kinship: bool

    def is_about(self, facts: Iterable[Fact]) -> bool:
        return any(fact.is_a(one.name) for fact in facts for one in self.concepts)

    @property
    def is_exam(self) -> bool:
        return self.asks is Ask.EXAM


@lru_cache(maxsize=4096)
def request_of(field: Field, reader: Reader) -> FieldRequest:
    document = reader.read(field.text, ANY_DAY)
    whole, name = document.whole, field_name(field.text)
    condition, request = _split(document)
    asides = _asides(request)
    found = [(at, ask) for at, ask in _asks(request) if at not in asides]
    is_an_unknown_exam = whole.has("with_date") and not request.facts
    asks = found[0][1] if found else Ask.EXAM if is_an_unknown_exam else Ask.OTHER
    if whole.has("clinical_picture"):
        asks = Ask.STORY
    listed = [fact for text in field.subitems for fact in reader.read(text, ANY_DAY).facts]
    named = reader.read(name, ANY_DAY).whole
    facts = [*named.facts, *request.facts, *listed]
    return FieldRequest(
        name=name,
        asks=asks,
        also_asks=tuple(ask for _, ask in found[1:] if asks is Ask.STORY and ask is not Ask.OTHER),
        topic=_TOPICS.get(asks) or _topic(request, facts),
        named=named,
        concepts=frozenset(fact.concept for fact in facts if fact.is_named),
        condition=frozenset(
            fact.concept for fact in condition.facts if fact.is_named and not field.required
        ),
        yes_or_no=asks is not Ask.STORY and _is_yes_or_no(whole),
        wants_date=whole.has("with_date"),
        wants_dose=asks in (Ask.DRUGS, Ask.TREATMENT) and whole.has("with_dose"),
        wants_two=request.has("two_readings"),
        wants_detail=whole.has("if_yes"),
        wants_kinship=asks is Ask.FAMILY and whole.has("kinship"),
    )


def is_measure(concept: Concept) -> bool:
    """It is taken at the visit, so it is no exam."""
    return VITAL_SIGN in concept.lineage or concept.name == "acuidade visual"


def _split(document: Document) -> tuple[Excerpt, Excerpt]:
    """Whom the field is for, and what it asks up to any "se sim, …"."""
    whole, start = document.whole, 0
    pause = next((token for token in whole.tokens if token.text in (",", ":")), None)
    if pause and pause.start < _LONGEST_CONDITION:
        label = document.excerpt(Span(0, pause.start))
        is_for_pregnancy = pause.text == ":" and any(f.is_a("gestação") for f in label.facts)
        start = pause.end if label.opens_with("field_condition") or is_for_pregnancy else 0
    ends = [token.start for token in whole.tokens if token.kind is STOP and token.text in ".?"]
    ends += [whole.span_of(hit).start for hit in whole.cues if hit.meaning.name == "if_yes"]
    end = min((at for at in ends if at > start), default=whole.span.end)
    return document.excerpt(Span(0, start)), document.excerpt(Span(start, end))


def _asides(request: Excerpt) -> set[int]:
    """Where the words in brackets start."""
    depth, starts = 0, set()
    for token in request.tokens:
        depth = max(0, depth + (token.text == "(") - (token.text == ")"))
        if depth:
            starts.add(token.start)
    return starts


def _asks(request: Excerpt) -> list[tuple[int, Ask]]:
    """In order, since the first thing named decides: "adesão ao tratamento" is no treatment."""
    found = [(fact.span.start, ask) for fact in request.facts if (ask := _ask_of(fact))]
    found += [
        (request.span_of(hit).start, _BY_CUE[hit.meaning.name])
        for hit in request.cues
        if hit.meaning.name in _BY_CUE
    ]
    return sorted(found, key=lambda pair: (pair[0], pair[1] is not Ask.OTHER, pair[1].value))


def _ask_of(fact: Fact) -> Ask | None:
    if not fact.is_named or fact.concept.general:
        return None
    if fact.concept.name in SUBJECTS or is_measure(fact.concept):
        return Ask.OTHER
    return {ConceptKind.EXAM: Ask.EXAM, ConceptKind.DRUG: Ask.DRUGS}.get(fact.concept.kind)


def _topic(request: Excerpt, facts: list[Fact]) -> Topic | None:
    if request.has("paperwork"):
        return None
    for fact in facts:
        if is_measure(fact.concept):
            return Topic.MEASURE
        if fact.is_a("alergia"):
            return Topic.ALLERGY
        if fact.concept.name in SUBJECTS:
            return SUBJECTS[fact.concept.name].topic
    if request.has("earlier") or any(fact.concept.background for fact in facts):
        return Topic.BACKGROUND
    is_told = any(fact.concept.kind is ConceptKind.FINDING for fact in facts)
    return Topic.STORY if is_told or request.has("examination", "symptom") else None


def _is_yes_or_no(whole: Excerpt) -> bool:
    """Not a list of things to describe, with a yes or no among them."""
    is_a_list = any(token.text == ";" for token in whole.tokens)
    return whole.opens_with("presence") or (whole.has("yes_or_no", "if_yes") and not is_a_list)
