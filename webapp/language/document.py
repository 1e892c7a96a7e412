"""A text once it is read: its sentences, their parts, and the facts in each."""

from bisect import bisect_left
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from webapp.language.facts import Fact, Topic
from webapp.language.lexicon.cues import CueHit
from webapp.language.lexicon.words import FUNCTION_WORDS
from webapp.language.reading.values import Value
from webapp.language.text import Span
from webapp.language.tokens import NUMBER, WORD, Token


class PartKind(Enum):
    CONTENT = auto()
    LABEL = auto()
    """A heading such as "S:" or "Medicações:"."""
    BOILERPLATE = auto()
    """A report's line on its method or its reference range."""


@dataclass(slots=True, eq=False)
class Excerpt:
    """All that was read in one stretch of a document."""

    text: str
    span: Span
    first: int
    """The place of its first token among the document's."""
    tokens: list[Token]
    facts: list[Fact]
    values: list[Value]
    cues: list[CueHit]
    topic: Topic | None
    """That of the part in which it starts."""
    sentence: "Sentence | None" = None
    """The one in which it starts."""

    def has(self, *names: str) -> bool:
        return any(hit.meaning.name in names for hit in self.cues)

    def opens_with(self, *names: str) -> bool:
        return self.lead(*names) is not None

    def span_of(self, hit: CueHit) -> Span:
        last = min(hit.last - self.first, len(self.tokens) - 1)
        return Span(self.tokens[hit.first - self.first].start, self.tokens[last].end)

    def lead(self, *names: str) -> Span | None:
        """The cue of these that it opens with."""
        hits = (hit for hit in self.cues if hit.first == self.first and hit.meaning.name in names)
        return next(map(self.span_of, hits), None)

    def words_besides(self, *names: str) -> list[Token]:
        """Its words and numbers that are neither function words nor in these cues."""
        covered = {
            at
            for hit in self.cues
            if hit.meaning.name in names
            for at in range(hit.first, hit.last + 1)
        }
        return [
            token
            for at, token in enumerate(self.tokens, self.first)
            if token.kind in (WORD, NUMBER) and at not in covered
            if token.text not in FUNCTION_WORDS
        ]

    def is_only(self, *names: str) -> bool:
        """It has one of these cues, and says nothing else."""
        return self.has(*names) and not self.words_besides(*names)


@dataclass(frozen=True, slots=True)
class Part:
    """The piece of a sentence that is on one topic."""

    span: Span
    topic: Topic | None
    kind: PartKind = PartKind.CONTENT
    list_number: int | None = None


@dataclass(frozen=True, slots=True)
class Sentence:
    """What keeps its meaning only whole: a sentence, a list with its head, a report."""

    span: Span
    topic: Topic | None
    """None when it has several, or none that is known."""
    parts: list[Part]


@dataclass(eq=False)
class Document:
    text: str
    tokens: list[Token]
    facts: list[Fact]
    """In order."""
    values: list[Value]
    cues: list[CueHit]
    sentences: list[Sentence]
    _excerpts: dict[Span, Excerpt] = field(default_factory=dict)

    @cached_property
    def parts(self) -> list[Part]:
        return [part for sentence in self.sentences for part in sentence.parts]

    @property
    def whole(self) -> Excerpt:
        return self.excerpt(Span(0, len(self.text)))

    def excerpt(self, span: Span) -> Excerpt:
        if span not in self._excerpts:
            first, end = (bisect_left(self.tokens, at, key=lambda one: one.start) for at in span)
            facts = (bisect_left(self.facts, at, key=lambda one: one.span.start) for at in span)
            values = (
                bisect_left(self.values, at, key=lambda one: one.first) for at in (first, end)
            )
            cues = (bisect_left(self.cues, at, key=lambda one: one.first) for at in (first, end))
            part = bisect_left(self.parts, span.start + 1, key=lambda one: one.span.end)
            sentence = bisect_left(self.sentences, span.start + 1, key=lambda one: one.span.end)
            self._excerpts[span] = Excerpt(
                span.of(self.text),
                span,
                first,
                self.tokens[first:end],
                self.facts[slice(*facts)],
                self.values[slice(*values)],
                self.cues[slice(*cues)],
                self.parts[part].topic if part < len(self.parts) else None,
                self.sentences[sentence] if sentence < len(self.sentences) else None,
            )
        return self._excerpts[span]
