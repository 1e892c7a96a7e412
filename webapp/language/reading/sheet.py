"""What the steps of reading share: the tokens of one text, and all that is found among them."""

from dataclasses import dataclass, field
from datetime import date

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.facts import Fact, Topic, When
from webapp.language.lexicon.cues import CueHit, packaged_cues
from webapp.language.reading.values import Value, read_values
from webapp.language.text import Span
from webapp.language.tokens import Token
from webapp.language.vocabulary import Mention, Vocabulary

DESCRIBING = (ConceptKind.QUALIFIER, ConceptKind.TRAIT)


@dataclass(slots=True, eq=False)
class Placed:
    """A fact, and the tokens that state it."""

    fact: Fact
    first: int
    last: int
    path: tuple[int, ...]

    @property
    def kind(self) -> ConceptKind:
        return self.fact.concept.kind


@dataclass(slots=True, eq=False)
class Statement:
    """The tokens between two stops."""

    first: int
    last: int
    body: int
    """Its first token after the bullet, the number and the heading."""
    marker: str = ""
    list_number: int | None = None
    heading: CueHit | None = None
    is_boilerplate: bool = False
    """A report's line on its method or its reference range."""
    placed: list[Placed] = field(default_factory=list)
    cues: list[CueHit] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    times: list[tuple[int, When]] = field(default_factory=list)
    """Each with the place of its first token."""

    @property
    def subjects(self) -> list[Placed]:
        """Its facts that are not said of another."""
        return [one for one in self.placed if one.kind not in DESCRIBING]

    def has(self, *names: str) -> bool:
        return any(hit.meaning.name in names for hit in self.cues)

    def opens_with(self, *names: str) -> bool:
        return any(hit.first <= self.body and hit.meaning.name in names for hit in self.cues)


class Sheet:
    def __init__(self, text: str, today: date, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary = text, vocabulary
        self.tokens: list[Token] = vocabulary.tokenise(text)
        self.values = read_values(text, self.tokens, today)
        self.value_at = {value.first: value for value in self.values}
        self.inside_values = {at for v in self.values for at in range(v.first + 1, v.last + 1)}
        self.cues = [
            hit for hit in packaged_cues().find(self.tokens) if hit.first not in self.inside_values
        ]
        hidden = {(hit.meaning.hides, at) for hit in self.cues for at in hit.path}
        labels = {
            hit.first
            for hit in self.cues
            if hit.meaning.group == "headings" and hit.meaning.topic is Topic.STORY
            if hit.first == hit.last and self.word(hit.last + 1) in (":", "#")
        }
        self.mentions = [
            mention
            for mention in vocabulary.mentions(self.tokens)
            if mention.first not in self.inside_values or mention.last not in self.inside_values
            if (mention.concept.name, mention.first) not in hidden
            if mention.last not in labels or mention.concept.general  # "HDA:" is no bleeding
        ]
        self.names_at: dict[int, list[Mention]] = {}
        """The mentions by name that start at each token, qualifiers aside."""
        self.inside_names: set[int] = set()
        for mention in self.mentions:
            if mention.is_named and mention.concept.kind not in DESCRIBING:
                self.names_at.setdefault(mention.first, []).append(mention)
                self.inside_names.update(range(mention.first + 1, mention.last + 1))
        self.cues_at: dict[int, list[CueHit]] = {}
        self._cues_ending: dict[int, list[CueHit]] = {}
        for hit in self.cues:
            self.cues_at.setdefault(hit.first, []).append(hit)
            self._cues_ending.setdefault(hit.last, []).append(hit)
        self.placed: list[Placed] = []
        self.in_scopes: set[int] = set()
        """Tokens that mean something else without a cue before them."""

    def word(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else ""

    def span(self, first: int, last: int) -> Span:
        return Span(self.tokens[first].start, self.tokens[last].end)

    def starts(self, at: int, *names: str) -> bool:
        return any(hit.meaning.name in names for hit in self.cues_at.get(at, ()))

    def ends(self, at: int, *names: str) -> bool:
        return any(hit.meaning.name in names for hit in self._cues_ending.get(at, ()))

    def add(self, concept: Concept, path: tuple[int, ...], *, is_named: bool = True) -> Placed:
        span = self.span(path[0], path[-1])
        fact = Fact(concept, span, span.of(self.text), is_named=is_named)
        self.placed.append(Placed(fact, path[0], path[-1], path))
        return self.placed[-1]
