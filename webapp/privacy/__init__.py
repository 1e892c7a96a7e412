"""Finds what identifies a person, so that it stays out of provider calls and referrals."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date

from webapp.language.text import fold
from webapp.privacy.addresses import find_addresses
from webapp.privacy.births import find_births
from webapp.privacy.identifier import Identifier, Kind
from webapp.privacy.lexicon import NEVER, role_of
from webapp.privacy.names import WORD, NameFinder
from webapp.privacy.numbers import find_emails, find_numbers

__all__ = ["Identifier", "Kind", "find_identifiers"]

# Pasted text brings detached accents, invisible marks and typographic spaces and dashes.
_INVISIBLE = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_ODD_SPACE = re.compile("[\t\r\u00a0\u2000-\u200a\u202f]")
_ODD_DASH = re.compile("[\u2010-\u2015\u2212]")


def find_identifiers(
    text: str, *, today: date, known_names: Collection[str] = ()
) -> list[Identifier]:
    """The identifiers in `text`, in order and without overlap, labels included.

    `known_names` are the names, or their words, found in the case's earlier messages.
    """
    if _INVISIBLE.search(text):
        return _find_in_visible(text, today, known_names)
    folded = _ODD_DASH.sub("-", _ODD_SPACE.sub(" ", fold(text)))
    exact = _merge(find_emails(folded), find_numbers(folded))
    others = _merge(exact, find_addresses(text, folded))
    others += _find_names(text, _blanked(folded, others), known_names)
    return _merge(find_births(folded, today, others), others)


def _find_in_visible(text: str, today: date, known_names: Collection[str]) -> list[Identifier]:
    at = [index for index, sign in enumerate(text) if not _INVISIBLE.match(sign)] + [len(text)]
    visible = find_identifiers(_INVISIBLE.sub("", text), today=today, known_names=known_names)
    return [
        replace(one, lead=at[one.lead], start=at[one.start], end=at[one.end]) for one in visible
    ]


def _find_names(text: str, folded: str, known_names: Collection[str]) -> list[Identifier]:
    """A second pass, when needed, finds the other mentions of a name that the first one learnt."""
    known = _name_words(_INVISIBLE.sub("", fold(" ".join(known_names))))
    names = list(NameFinder(text, folded, known).find())
    learnt = _name_words(" ".join(folded[name.start : name.end] for name in names)) - known
    if learnt and not learnt.isdisjoint(WORD.findall(_blanked(folded, names))):
        return list(NameFinder(text, folded, known | learnt).find())
    return names


def _name_words(names: str) -> set[str]:
    return {word for word in WORD.findall(names) if role_of(word) not in NEVER}


def _blanked(folded: str, identifiers: Iterable[Identifier]) -> str:
    pieces = []
    position = 0
    for identifier in sorted(identifiers, key=lambda one: one.start):
        start = max(position, identifier.start)
        position, kept = max(position, identifier.end), folded[position:start]
        pieces += [kept, "|" * (position - start)]
    return "".join(pieces) + folded[position:]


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
