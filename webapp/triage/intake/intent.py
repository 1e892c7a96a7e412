"""What each piece of a message is for, as far as rules can tell. In doubt, it is a fact."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.language import concepts
from webapp.language.concepts import ConceptKind
from webapp.language.document import Document, Excerpt, Part, PartKind, Sentence
from webapp.language.facts import Fact
from webapp.language.text import Span, fold
from webapp.notes.structure import Risk
from webapp.triage.case import ClauseRole, MessageKind

_CHATTER = ("courtesy", "does_not_know", "confirms", "request_words", "asks", "asks_whether")
_SAYS_NOTHING = ("courtesy", "does_not_know", "confirms", "refers", "dictates", "another_patient")
_CORRECTING = ("corrects", "mistake", "mix_up", "correcting_words", "courtesy")
_ASKING = ("asks", "asks_whether", "asking")
_ROLES = {PartKind.LABEL: ClauseRole.LABEL, PartKind.BOILERPLATE: ClauseRole.BOILERPLATE}
_ONE_THOUGHT = 240
"""A longer sentence with no question mark asks nothing, whatever its words."""
_A_SUBJECT = 4
"""Words before a question that only name its subject: "micose de unha, quantas semanas"."""


class Piece(NamedTuple):
    span: Span
    role: ClauseRole
    list_number: int | None = None


def pieces_of(document: Document) -> list[Piece]:
    pieces: list[Piece] = []
    silenced = 0
    for sentence in document.sentences:
        asking = _asking_from(document, sentence)
        for part in sentence.parts:
            for span, role in _cut(document, part, asking):
                excerpt = document.excerpt(span)
                if excerpt.opens_with("impersonates"):
                    silenced = document.text.find("\n", span.end) % (len(document.text) + 1)
                elif role is ClauseRole.INSTRUCTION:
                    silenced = sentence.span.end
                is_silenced = span.start < silenced
                pieces.append(
                    Piece(span, ClauseRole.INSTRUCTION if is_silenced else role, part.list_number)
                )
    return pieces


def _cut(document: Document, part: Part, asking: int | None) -> Iterator[tuple[Span, ClauseRole]]:
    """A part is cut again where it turns from the patient to the assistant, or back."""
    excerpt, (start, end) = document.excerpt(part.span), part.span
    if part.kind in _ROLES:
        yield part.span, _ROLES[part.kind]
        return
    orders = [excerpt.span_of(hit) for hit in excerpt.cues if hit.meaning.name == "instruction"]
    turn = min(
        [end, *(span.start for span in orders), max(start, end if asking is None else asking)]
    )
    lead = excerpt.lead("dictates", "courtesy", "another_patient")
    rest = _trimmed(document, Span(lead.end, turn)) if lead and lead.end < turn else None
    if lead and rest and (excerpt.opens_with("dictates") or document.text[lead.end] in ",!:"):
        yield lead, ClauseRole.FILLER
        start = rest.start
    if told := _trimmed(document, Span(start, turn)):
        yield told, _role(document.excerpt(told))
    if turn < end:
        yield Span(turn, end), ClauseRole.INSTRUCTION if orders else ClauseRole.QUESTION


def _trimmed(document: Document, span: Span) -> Span | None:
    text = span.of(document.text)
    start, end = span.end - len(text.lstrip(" ,;:!")), span.start + len(text.rstrip(" ,;"))
    return Span(start, end) if start < end else None


def _role(excerpt: Excerpt) -> ClauseRole:
    names_a_service = any(fact.concept.kind is ConceptKind.SPECIALTY for fact in excerpt.facts)
    is_chatter = excerpt.has(*_SAYS_NOTHING) and not (
        excerpt.words_besides(*_SAYS_NOTHING, *_CHATTER) or names_a_service
    )
    is_a_bare_cue = excerpt.has("corrects", "mistake", "mix_up") and not excerpt.words_besides(
        *_CORRECTING
    )
    has_words = any(token.text.isalnum() or token.key[:1].isalnum() for token in excerpt.tokens)
    if is_chatter or is_a_bare_cue or not has_words or (excerpt.has("risk") and colour_of(excerpt)):
        return ClauseRole.FILLER
    traits = [f for f in excerpt.facts if f.is_a(concepts.AGE, concepts.FEMALE, concepts.MALE)]
    if traits and all(fact in traits for fact in excerpt.facts) and not excerpt.has("pregnant"):
        stated = [fact.span for fact in traits if fact.is_named or fact.quantity]
        others = excerpt.words_besides("person", "age", "of_age", "honorific", "female", "male")
        if all(any(span.start <= word.start < span.end for span in stated) for word in others):
            return ClauseRole.DEMOGRAPHICS
    return ClauseRole.FACT


def _asking_from(document: Document, sentence: Sentence) -> int | None:
    """Where the sentence starts to ask. What it states before that is still a fact."""
    excerpt = document.excerpt(sentence.span)
    mark = excerpt.text.rfind("?")
    is_quoted = document.text.startswith(('"', "”"), sentence.span.end)
    is_marked = mark >= 0 and not (is_quoted or excerpt.text[mark:].strip("?!. )"))
    names = _ASKING if is_marked else _ASKING[:2] if len(excerpt.text) <= _ONE_THOUGHT else ()
    starts = [excerpt.span_of(hit).start for hit in excerpt.cues if hit.meaning.name in names]
    # A chart's own questions are for the specialist, or for its author.
    is_last = sentence is document.sentences[-1] and sentence.parts[0].kind is not PartKind.LABEL
    if len(document.text) > _ONE_THOUGHT and not (
        is_last or (is_marked and excerpt.has("about_referring"))
    ):
        return None
    if not starts:
        # "Parkinson?" is a hypothesis, and "e se a glicada fosse 7?" a question.
        is_doubt = any(f.concept.kind is ConceptKind.CONDITION for f in excerpt.facts[-2:])
        is_question = (
            is_marked and len(sentence.parts) == 1 and not _states(excerpt, is_apart=False)
        )
        is_question = is_question and (not is_doubt or excerpt.has("supposing"))
        return sentence.span.start if is_question and excerpt.text.count("?") == 1 else None
    # In a long account, only the last few words are the question.
    start = next((at for at in starts if sentence.span.end - at <= _ONE_THOUGHT), starts[-1])
    head = document.excerpt(Span(sentence.span.start, start))
    if _states(head, is_apart=head.text.rstrip().endswith((",", "-", ":"))):
        return start
    tail = document.excerpt(Span(start, sentence.span.end))
    tells_of_the_patient = not is_marked and _states(tail, is_apart=False) and not head.tokens
    return None if tells_of_the_patient and tail.has("states") else sentence.span.start


def _states(excerpt: Excerpt, *, is_apart: bool) -> bool:
    """Whether these words tell of a patient at hand, and do not only name a subject."""
    if not excerpt.facts or any(
        hit.meaning.name == "supposing" and hit.first <= excerpt.first + 1 for hit in excerpt.cues
    ):
        return False
    return (
        excerpt.has("states")
        or any(map(_is_particular, excerpt.facts))
        or (is_apart and len(excerpt.words_besides(*_CHATTER)) > _A_SUBJECT)
    )


def _is_particular(fact: Fact) -> bool:
    is_lasting = bool(
        fact.when and fact.when.days_long and fact.concept.kind is not ConceptKind.EXAM
    )
    return is_lasting or bool(fact.quantity and fact.quantity.comparator == "=")


def kind_of(document: Document, pieces: list[Piece]) -> MessageKind:
    roles = {piece.role for piece in pieces}
    if colour_of(document.whole):
        return MessageKind.CHAT
    if roles & {ClauseRole.FACT, ClauseRole.DEMOGRAPHICS}:
        return MessageKind.CASE
    asked = [document.excerpt(piece.span) for piece in pieces if piece.role is ClauseRole.QUESTION]
    return MessageKind.QUESTION if any(map(asks_the_notes, asked)) else MessageKind.CHAT


def asks_the_notes(question: Excerpt) -> bool:
    """It has a subject of its own, unlike "posso encaminhar?" and "o que faço?"."""
    services = [f.span for f in question.facts if f.concept.kind is ConceptKind.SPECIALTY]
    words = question.words_besides(*_CHATTER, "asking")
    if question.has("asks"):
        return bool(words) or not question.has("what_to_do")
    return any(not any(s.start <= word.start < s.end for s in services) for word in words)


def colour_of(excerpt: Excerpt) -> Risk | None:
    """The colour of words that say nothing else."""
    colours = [hit for hit in excerpt.cues if hit.meaning.name == "risk_colour"]
    others = excerpt.words_besides(
        "risk_colour", "risk", "choosing", "request_words", "courtesy", "corrects"
    )
    if len(colours) != 1 or others or "?" in excerpt.text:
        return None
    word = excerpt.tokens[colours[0].first - excerpt.first].text
    return next(risk for risk in Risk if fold(risk)[:4] == word[:4])
