"""A read text as masking sees it: the role of each word, and the cues beside it."""

import re
from collections.abc import Iterable, Iterator, Set
from typing import NamedTuple

from webapp.language.concepts import ConceptKind
from webapp.language.document import Document
from webapp.language.lexicon.phrases import Hit, longest
from webapp.language.text import fold
from webapp.language.tokens import LINE_END, PAUSE, SIGN, STOP, WORD
from webapp.privacy.cues import phrasebook
from webapp.privacy.identifier import Identifier
from webapp.privacy.lexicon import (
    GIVEN_NAMES,
    LISTED,
    NEVER,
    SURE,
    UNLISTED,
    Role,
    is_plain_word,
    role_of,
    term_roles,
)

ARTICLES = frozenset({"a", "o"})
THINGS = frozenset({"eponym", "place", "drug"})
_INITIALS = re.compile(r"[a-z]\. ?[a-z]\b")
_LONGEST_GAP, _LONGEST_CUE, _LONGEST_ABBREVIATION = 5, 7, 4


class Word(NamedTuple):
    at: int
    """Its place among the tokens."""
    start: int
    end: int
    folded: str
    role: Role
    is_capitalised: bool
    """Only its first letter is a capital."""
    is_in_fact: bool


class Words:
    def __init__(self, document: Document, found: Iterable[Identifier]) -> None:
        """`found` are the identifiers that are not names."""
        self.text, self.tokens, self._folded = document.text, document.tokens, fold(document.text)
        self.values = {value.first: value for value in document.values}
        self.known: Set[str] = frozenset()
        """Words of names that were found before."""
        self._in_facts = bytearray(len(self.text) + 1)
        self._taken = bytearray(len(self.text) + 1)
        for fact in document.facts:
            if fact.is_named and fact.concept.kind is not ConceptKind.TRAIT:
                start, end = fact.span
                self._in_facts[start:end] = b"\1" * (end - start)
        self.take(found)
        self._after: dict[int, set[str]] = {}
        self.cues: dict[int, Hit[str]] = {}
        """By the place of the word that each announces."""
        for hit in longest(phrasebook("before").find(self.tokens)):
            self.cues |= dict.fromkeys(self._announced(hit), hit)

    def take(self, found: Iterable[Identifier]) -> None:
        for one in found:
            self._taken[one.lead : one.end] = b"\1" * (one.end - one.lead)

    def _announced(self, hit: Hit[str]) -> Iterator[int]:
        """Marks and an article may stand between a cue and a name, but no end of a sentence."""
        for at in range(hit.last + 1, min(hit.last + 1 + _LONGEST_GAP, len(self.tokens))):
            token, previous = self.tokens[at], self.tokens[at - 1]
            if token.kind is WORD:
                yield at
            is_short = len(previous.text) <= _LONGEST_ABBREVIATION and at == hit.last + 1
            if hit.meaning in THINGS or not (
                token.kind in (PAUSE, SIGN)
                or token.text in ARTICLES
                or (token.text == "e" and hit.meaning in ("label", "others_label", "nickname"))
                or (token.text == "." and is_short)
                or (token.text == LINE_END and (previous.text == ":" or hit.meaning == "doctor"))
            ):
                return

    def openers(self) -> Iterator[Word]:
        """The words that could begin a name. This loop sees every token, so it does little."""
        folded, text, tokens = self._folded, self.text, self.tokens
        for at, (start, end, _, _, kind) in enumerate(tokens):
            if kind is not WORD:
                continue
            role = role_of(folded[start:end])
            if at and at not in self.cues:
                if role in NEVER and not _INITIALS.match(folded, start):
                    continue
                if role is Role.ORDINARY and not text[start : tokens[at + 1].end].istitle():
                    continue
            if word := self.word(at):
                yield word

    def mentions(self, wanted: Set[str]) -> Iterator[Word]:
        for at, (start, end, _, _, _) in enumerate(self.tokens):
            if self._folded[start:end] in wanted and (word := self.word(at)):
                yield word

    def word(self, at: int) -> Word | None:
        if not 0 <= at < len(self.tokens) or self.tokens[at].kind is not WORD or self.is_taken(at):
            return None
        start, end, spelled, _, _ = self.tokens[at]
        folded, written = self._folded[start:end], self.text[start:end]
        role, is_in_fact = role_of(folded), self.is_in_fact(at)
        if written.lower() == "março":
            role = Role.CLINICAL  # folded, it reads "Marco"
        elif role in SURE and (spelled != folded or self._only_looks_like_a_term(at, written)):
            is_in_fact = False
        elif is_in_fact and role in LISTED:
            role = Role.GIVEN_OR_TERM if role in GIVEN_NAMES else Role.NAME_OR_TERM
        elif is_in_fact and role not in NEVER:
            role = Role.CLINICAL if is_plain_word(folded) else Role.NAME_OR_TERM
        elif folded in self.known and (role in UNLISTED or role is Role.RARE_GIVEN):
            role = Role.GIVEN
        return Word(at, start, end, folded, role, written.istitle(), is_in_fact)

    def _only_looks_like_a_term(self, at: int, written: str) -> bool:
        """ "Ana" is not the abbreviation "ANA", nor is "Pedro" a form of "pedra"."""
        if self.is_in_fact(at - 1) and self.tokens[at - 1].kind is WORD:
            return False
        return (
            written.istitle()
            if self.tokens[at].key.isupper()
            else fold(written) not in term_roles()
        )

    def is_in_fact(self, at: int) -> bool:
        return bool(self._in_facts[self.tokens[at].start])

    def is_taken(self, at: int) -> bool:
        """It is in an identifier that was found already."""
        return at < len(self.tokens) and bool(self._taken[self.tokens[at].start])

    def spelled(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else LINE_END

    def is_break(self, at: int) -> bool:
        return not 0 <= at < len(self.tokens) or self.tokens[at].kind in (PAUSE, STOP, SIGN)

    def is_stop(self, at: int) -> bool:
        return not 0 <= at < len(self.tokens) or self.tokens[at].kind is STOP

    def cue_before(self, at: int) -> str:
        return self.cues[at].meaning if at in self.cues else ""

    def cues_after(self, at: int) -> set[str]:
        if at not in self._after:
            hits = phrasebook("after").find(self.tokens[at + 1 : at + 1 + _LONGEST_CUE])
            self._after[at] = {hit.meaning for hit in hits if hit.first == 0}
        return self._after[at]
