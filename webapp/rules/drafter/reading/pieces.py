"""A criterion as a row of pieces: concepts, numbers, cues, marks and unknown words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.document import Document
from webapp.language.lexicon.cues import criterion_cues
from webapp.language.lexicon.phrases import Hit
from webapp.language.lexicon.words import IGNORED, word_map
from webapp.language.reader import Reader
from webapp.language.reading.values import Value, ValueKind
from webapp.language.text import fold
from webapp.language.tokens import NUMBER, STOP, WORD, Token
from webapp.rules.clinical import FULL_DOSE
from webapp.rules.drafter.meanings import (
    APART,
    MIXED,
    NARROWER,
    PLAIN_QUALIFIERS,
    QUALIFIERS,
    SITES,
    STANDALONE,
)

_ANY_DAY = date(2000, 1, 1)
"""A criterion holds no dates, and its rule must not depend on the day."""
_MARKS = {
    ",": "comma", ";": "semicolon", ":": "colon", "-": "dash", "–": "dash", "—": "dash", "/": "or",
    "(": "open", "[": "open", ")": "close", "]": "close",
}  # fmt: skip
_SILENT_SIGNS = frozenset("\"'“”‘’¹²³*®")
_ROMANS, _VAGUE = word_map("romans"), word_map("vague")
_FOOTNOTES = str.maketrans("", "", "¹")
_TESTED_QUALIFIERS = PLAIN_QUALIFIERS | STANDALONE | {FULL_DOSE}
_NARROWING = frozenset({"narrowing", "chronic", "symptomatic", "failure", *QUALIFIERS})


@dataclass(frozen=True)
class Amount:
    """A number with its comparison."""

    bounds: tuple[tuple[str, float], ...]
    """Operators and numbers, all of which hold. A bare number's operator is "="."""
    unit: str = ""
    second: float | None = None
    """The diastolic of a blood pressure."""
    lead: str = ""
    """The cue that says what a period is: "lasting", "last", "age" and so on."""
    is_count: bool = False
    """What follows it is a thing that can be counted: "duas internações"."""
    is_ago: bool = False
    """It is led by "há"."""

    @property
    def is_bare(self) -> bool:
        return self.bounds[0][0] == "="


@dataclass(frozen=True)
class Piece:
    role: str
    """A cue's name, a mark's, or: concept, site, qualifier, amount, bracket, word, glue."""
    text: str
    """As written, with the space before it."""
    concept: Concept | None = None
    amount: Amount | None = None
    inner: tuple["Piece", ...] = ()

    @property
    def word(self) -> str:
        return fold(self.text.strip())

    def is_kind(self, *kinds: ConceptKind) -> bool:
        return self.role == "concept" and self.concept is not None and self.concept.kind in kinds

    def muted(self) -> "Piece":
        """Still in a question's words, but with nothing to account for."""
        return Piece("glue", self.text)


Pieces = Sequence[Piece]
SILENT = frozenset({"glue", "filler", "person"})


def words_of(pieces: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def content(pieces: Iterable[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.role not in SILENT]


def first_role(pieces: Pieces) -> str:
    return next((piece.role for piece in pieces if piece.role not in SILENT), "")


def has_role(pieces: Pieces, *roles: str) -> bool:
    return any(piece.role in roles or has_role(piece.inner, *roles) for piece in pieces)


def split(pieces: Pieces, *roles: str) -> list[list[Piece]]:
    """Each part but the first opens with its separator."""
    parts: list[list[Piece]] = [[]]
    for piece in pieces:
        if piece.role in roles:
            parts.append([])
        parts[-1].append(piece)
    return parts


def read_pieces(text: str, reader: Reader) -> list[Piece]:
    document = reader.read(" ".join(text.translate(_FOOTNOTES).split()), _ANY_DAY)
    tokens = document.tokens[:-1]
    longest: dict[int, Hit[Piece]] = {}
    for hit in _candidates(document, reader):
        last = min(hit.last, len(tokens) - 1)  # A cue may take the end of the text.
        if last > longest.get(hit.first, hit._replace(last=-1)).last:
            longest[hit.first] = hit._replace(last=last)
    pieces: list[Piece] = []
    at = end = 0
    while at < len(tokens):
        found = longest.get(at)
        piece, at = (found.meaning, found.last) if found else (_lone(tokens[at]), at)
        written = document.text[end : tokens[at].end]
        if piece.role == "narrower":  # Its concept is needed, and only its own words are enough.
            pieces.append(replace(piece, role="concept"))
            piece = Piece("word", "")
        if piece.role in APART:
            pieces.append(Piece("with", ""))
        pieces.append(replace(piece, text=written if end else f" {written}"))
        at, end = at + 1, tokens[at].end
    return pieces


def _candidates(document: Document, reader: Reader) -> Iterator[Hit[Piece]]:
    """Of two that are equally long, the earlier wins."""
    tokens = document.tokens
    cues = criterion_cues().find(tokens)
    values = [value for value in document.values if _is_number(value, tokens)]
    names = list(_names(document, reader))
    conditions = [(first, last) for one, first, last in names if one.kind is ConceptKind.CONDITION]
    for cue in cues:  # "De doença" is no cue in "diagnóstico de doença renal".
        if not any(cue.first < first <= cue.last < last for first, last in conditions):
            yield Hit(Piece(cue.meaning.name, ""), cue.first, cue.last, ())
    for value in values:
        yield Hit(_number(value), value.first, value.last, ())
    narrowing = {cue.first: cue.last for cue in cues if cue.meaning.name in _NARROWING}
    in_values = {at for value in values for at in range(value.first, value.last + 1)}
    for concept, first, last in names:
        while first in in_values and first < last:  # "15 semanas de gestação"
            first += 1
        for at in range(first + 1, last + 1):
            if narrowing.get(at) == last and _says_more(
                tokens[first:at], tokens[last], concept, reader
            ):
                last = at - 1  # "Obesidade grave" is listed under "obesidade", and says more.
                break
        is_qualifier = concept.kind is ConceptKind.QUALIFIER
        role = "site" if concept.name in SITES else "qualifier" if is_qualifier else "concept"
        if role == "concept" and _is_narrower(tokens[first : last + 1], concept, reader):
            role = "narrower"
        yield Hit(Piece(role, "", concept), first, last, ())


def _names(document: Document, reader: Reader) -> Iterator[tuple[Concept, int, int]]:
    firsts = {token.start: at for at, token in enumerate(document.tokens[:-1])}
    lasts = {token.end: at for at, token in enumerate(document.tokens[:-1])}
    units = {value.span.start for value in document.values}
    for fact in document.facts:
        concept, (start, end) = fact.concept, fact.span
        is_plain = concept.kind not in (ConceptKind.TRAIT, ConceptKind.SPECIALTY)
        is_a_name = fact.is_named and start in firsts and end in lasts and start not in units
        if not (is_a_name and is_plain) or concept.name in MIXED:
            continue
        first, last = firsts[start], lasts[end]
        if concept.kind is not ConceptKind.QUALIFIER or concept.name in _TESTED_QUALIFIERS:
            yield concept, first, last
            continue
        # Any other qualifier is read word by word: "valvopatia leve", "tratamento otimizado".
        for one in reader.vocabulary.mentions(document.tokens[first:last]):
            if one.is_named and one.concept.kind is ConceptKind.CONDITION:
                yield one.concept, first + one.first, first + one.last
    for mention in reader.vocabulary.mentions(document.tokens):
        if mention.is_named and mention.concept.scale:  # One that the reader gave no value.
            yield mention.concept, mention.first, mention.last
    for at, token in enumerate(document.tokens):  # "FE" names a measure only beside a value.
        labelled = reader.vocabulary.labels.get(token.text, ())
        written = document.text[token.start : token.end]
        if len(labelled) == 1 and labelled[0].scale and len(written) > 1 and written.isupper():
            yield labelled[0], at, at


def _says_more(stem: list[Token], word: Token, concept: Concept, reader: Reader) -> bool:
    """The concept has a name without the word, and its own name lacks it."""
    vocabulary = reader.vocabulary
    is_own = any(token.key == word.key for token in vocabulary.tokenise(concept.name))
    return not is_own and any(
        one.concept is concept and one.is_named for one in vocabulary.mentions(stem)
    )


def _is_narrower(name: list[Token], concept: Concept, reader: Reader) -> bool:
    """As "cálculo ureteral" is than the "litíase urinária" that it is listed under."""
    if concept.kind not in (ConceptKind.CONDITION, ConceptKind.DRUG):
        return False
    own = reader.vocabulary.tokenise(concept.name)
    marks = [
        {start for token in tokens for start in NARROWER if token.text.startswith(start)}
        | {"cue" for hit in criterion_cues().find(tokens) if hit.meaning.name in _NARROWING}
        for tokens in (name, own)
    ]
    return not marks[0] <= marks[1]


def _is_number(value: Value, tokens: list[Token]) -> bool:
    """Not "vários meses", a date or a schedule."""
    is_vague = tokens[value.first].text in _VAGUE
    is_plain = value.kind in (ValueKind.AMOUNT, ValueKind.PERIOD, ValueKind.PAIR, ValueKind.TIMES)
    return is_plain and not is_vague


def _number(value: Value) -> Piece:
    if value.kind is ValueKind.PAIR:
        amount = Amount((("=", value.number),), value.unit, value.second)
    elif value.second is not None:
        amount = Amount(((">=", value.number), ("<=", value.second)), value.unit)
    else:
        amount = Amount((("=", value.number),), value.unit)
    return Piece("amount", "", amount=amount)


def _lone(token: Token) -> Piece:
    if token.text in _ROMANS:
        return Piece("amount", "", amount=Amount((("=", float(_ROMANS[token.text])),)))
    if token.kind in (WORD, NUMBER):
        return Piece("glue" if token.text in IGNORED else "word", "")
    if token.text in _MARKS:
        return Piece(_MARKS[token.text], "")
    if token.text in _SILENT_SIGNS:
        return Piece("glue", "")
    return Piece("stop" if token.kind is STOP else "word", "")
