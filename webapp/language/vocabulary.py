"""The one vocabulary: clinical concepts, and the many ways of writing each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.lexicon.cues import packaged_cues
from webapp.language.lexicon.entries import Entries
from webapp.language.lexicon.phrases import Hit, Phrasebook, alternatives, longest
from webapp.language.lexicon.words import DATA, EVERYDAY, Speller, word_list
from webapp.language.text import fold
from webapp.language.tokens import Token, tokenise, written_words
from webapp.settings import SetupError

_NEGATORS = word_list("negators")
_OPTIONAL = ("com", "para", "por")
"""After its first word, a term may be written without these."""


class Mention(NamedTuple):
    concept: Concept
    first: int
    last: int
    """Places in the list of tokens, both included."""
    path: tuple[int, ...]
    """The places of its own words, without those in a description's gaps."""
    is_named: bool


class Vocabulary:
    def __init__(self, entries: Entries) -> None:
        self.concepts = entries.concepts
        self.speller = _speller(entries)
        self.terms = [
            (keys, concept)
            for concept in self.concepts.values()
            for term in (concept.name, *concept.terms)
            if concept.kind is not ConceptKind.TRAIT and (keys := self._keys(term))
        ]
        """The keys of each name of each concept."""
        self.labels: dict[str, list[Concept]] = defaultdict(list)
        self._book: Phrasebook[tuple[Concept | None, bool]] = Phrasebook(
            entries.classes, lambda word: self.speller.spell(word)[1]
        )
        for keys, concept in self.terms:
            self._book.add_keys(keys, (concept, True))
        for idiom in entries.idioms:
            self._book.add_pattern(idiom, (None, False))
        for concept in self.concepts.values():
            for pattern in concept.descriptions:
                self._book.add_pattern(pattern, (concept, False))
            for label in concept.labels:
                self.labels[fold(label)].append(concept)

    @classmethod
    def load(cls, extra: Path | None = None) -> "Vocabulary":
        """The packaged concepts, and the operator's if that file exists."""
        return cls(Entries([*_packaged(), extra])) if extra and extra.exists() else _default()

    def tokenise(self, text: str) -> list[Token]:
        return tokenise(text, self.speller)

    def mentions(self, tokens: Sequence[Token]) -> list[Mention]:
        """In order. A name of several concepts gives a mention of each."""
        names: list[Hit[Concept]] = []
        described: list[Mention] = []
        in_idioms: set[int] = set()
        for (concept, is_name), first, last, path in self._book.find(tokens):
            if concept is None:
                in_idioms.update(range(first, last + 1))
            elif is_name:
                names.append(Hit(concept, first, last, path))
            else:
                described.append(Mention(concept, first, last, path, is_named=False))
        # A qualifier's name hides no other: "holter sem alterações" still names the exam.
        things = [hit for hit in names if hit.meaning.kind is not ConceptKind.QUALIFIER]
        qualifiers = [hit for hit in longest(names) if hit.meaning.kind is ConceptKind.QUALIFIER]
        found = [Mention(*hit, is_named=True) for hit in (*longest(things), *qualifiers)]
        taken = {(name, at) for one in found for name in one.concept.lineage for at in one.path}
        for mention in _without_opposites(described, tokens):
            if (
                mention.first not in in_idioms
                and (mention.concept.name, mention.first) not in taken
            ):
                taken.update((mention.concept.name, at) for at in mention.path)
                found.append(mention)
        return sorted(found, key=lambda mention: mention.first)

    def _keys(self, term: str) -> tuple[str, ...]:
        if _is_abbreviation(term):
            return (fold(term).upper(),)
        tokens = self.tokenise(term)[:-1]
        return tuple(
            token.key
            for token in tokens
            if token.key and (token is tokens[0] or token.text not in _OPTIONAL)
        )


def _without_opposites(described: list[Mention], tokens: Sequence[Token]) -> Iterator[Mention]:
    """ "Não toma direito" is one kind of adherence, so the "toma direito" in it is no other."""
    denied = {
        (parent, at): one.concept
        for one in described
        if tokens[one.first].text in _NEGATORS
        for parent in one.concept.parents
        for at in one.path
    }
    for one in described:
        rivals = (denied.get((parent, one.first), one.concept) for parent in one.concept.parents)
        if tokens[one.first].text in _NEGATORS or all(rival is one.concept for rival in rivals):
            yield one


def _speller(entries: Entries) -> Speller:
    concepts = entries.concepts.values()
    terms = [term for concept in concepts for term in (concept.name, *concept.terms)]
    known = set(written_words(fold(" ".join((*terms, *(one.picture for one in concepts))))))
    patterns = " ".join((*entries.idioms, *(p for one in concepts for p in one.descriptions)))
    try:
        for slot in set(patterns.split()):
            known.update(filter(str.isalpha, alternatives(slot.rstrip("?"), entries.classes)))
    except KeyError as error:
        raise SetupError(f"vocabulary: no list under `words` is named {error}") from None
    abbreviations = (fold(term) for term in terms if _is_abbreviation(term))
    return Speller(known - EVERYDAY, abbreviations, exact=packaged_cues().words)


def _is_abbreviation(term: str) -> bool:
    return term.isupper() and len(written_words(term)) == 1


def _packaged() -> list[Path]:
    return [*sorted(DATA.glob("concepts/*.yaml")), *sorted(DATA.glob("described/*.yaml"))]


@cache
def _default() -> Vocabulary:
    return Vocabulary(Entries(_packaged()))
