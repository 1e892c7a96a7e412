"""Finds what identifies a person, so that it stays out of provider calls and referrals."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date

from webapp.language.document import Document
from webapp.language.text import fold
from webapp.language.tokens import LINE_END
from webapp.privacy.addresses import AddressFinder
from webapp.privacy.births import find_births
from webapp.privacy.identifier import Identifier, IdentifierKind
from webapp.privacy.names import find_names
from webapp.privacy.numbers import find_emails, find_numbers
from webapp.privacy.words import Words

__all__ = ["Identifier", "IdentifierKind", "find_identifiers"]

_ODD_DASH = re.compile("[\u2010-\u2015\u2212]")
# A wide gap, and the dots that lead from a label to its value.
_PADDING = re.compile(r"  |\.{2,}(?= ?:)|\.{3,}")


def find_identifiers(
    document: Document, today: date, known_names: Collection[str] = ()
) -> list[Identifier]:
    """The identifiers in a tidy text, in order and without overlap, labels included.

    `known_names` are the names, or their words, found in the case's earlier messages.
    """
    plain = _Unpadded(document)
    folded = _ODD_DASH.sub("-", fold(plain.text))
    named = (fact.span.of(document.text) for fact in document.facts if fact.is_named)
    terms = set(fold(" ".join(named)).split())
    exact = _merge(find_emails(folded), find_numbers(folded))
    others = plain.restored(_merge(exact, AddressFinder(plain.text, folded, terms).find()))
    found = _merge(others, find_names(Words(document, others), known_names))
    ages = {int(one.number) for one in document.values if one.unit == "anos" and not one.when}
    births = find_births(folded, today, ages, {plain.place(one.end) for one in found})
    return _merge(plain.restored(births), found)


class _Unpadded:
    """The text with one character for each stretch of padding, for patterns to match."""

    def __init__(self, document: Document) -> None:
        line_ends = {token.start for token in document.tokens if token.text == LINE_END}
        self._origins: list[int] = []
        position = 0

        def shrink(padding: re.Match[str]) -> str:
            nonlocal position
            self._origins += range(position, padding.start() + 1)
            position = padding.end()
            return LINE_END if padding.start() in line_ends else padding[0][0]

        self.text = _PADDING.sub(shrink, document.text)
        self._origins += range(position, len(document.text) + 1)

    def place(self, offset: int) -> int:
        return bisect_left(self._origins, offset)

    def restored(self, identifiers: Iterable[Identifier]) -> list[Identifier]:
        at = self._origins
        return [
            replace(one, lead=at[one.lead], start=at[one.start], end=at[one.end])
            for one in identifiers
        ]


def _merge(*groups: Iterable[Identifier]) -> list[Identifier]:
    """Where two overlap, the earlier wins and grows to cover both; on a tie, the first group's."""
    merged: list[Identifier] = []
    for one in sorted((one for group in groups for one in group), key=lambda one: one.start):
        done = merged[-1].end if merged else 0
        if one.start >= done:
            merged.append(one if one.lead >= done else replace(one, lead=one.start))
        elif one.end > done:
            merged[-1] = replace(merged[-1], end=one.end)
    return merged
