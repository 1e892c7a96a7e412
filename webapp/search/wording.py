"""The phrases that tell what a question asks for, and what an answer to it looks like."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from webapp.language.lexicon.phrases import Hit, Phrasebook
from webapp.language.lexicon.words import load_data
from webapp.language.tokens import WORD, Token

Phrases = dict[str, list[Hit[str]]]
"""By the name of their row."""

_ROWS = load_data(Path(__file__).with_name("wording.yaml"))
_EXCEPT = "-"
_OPENING = 2
"""How many words may come before a phrase that must open its text."""

NEEDS, HINTS = tuple(_ROWS["needs"]), tuple(_ROWS["hints"])
_SHAPES = _ROWS["needs"] | _ROWS["hints"]


def _book(rows: Mapping[str, str]) -> Phrasebook[str]:
    book: Phrasebook[str] = Phrasebook(_ROWS["words"])
    for name, patterns in rows.items():
        for pattern in map(str.strip, patterns.split(",")):
            mark = _EXCEPT * pattern.startswith(_EXCEPT)
            book.add_pattern(pattern.removeprefix(mark), mark + name)
    return book


_ASKED = _book(_ROWS["questions"] | {name: row["asked"] for name, row in _SHAPES.items()})
_ANSWERS = _book({name: row["answer"] for name, row in _SHAPES.items()})


def phrases_in(question: Sequence[Token]) -> Phrases:
    return {
        name: hits
        for name, hits in _find(_ASKED, question).items()
        if name not in _ROWS["opening"] or _words_before(question, hits[0]) < _OPENING
    }


def shapes_in(tokens: Sequence[Token]) -> frozenset[str]:
    """The kinds of answer that a text holds."""
    return frozenset(_find(_ANSWERS, tokens))


def caption(tokens: Sequence[Token]) -> str:
    """The first two words, as in "quadro 2"."""
    return " ".join(token.text for token in tokens[:2])


def _words_before(tokens: Sequence[Token], hit: Hit[str]) -> int:
    return sum(token.kind is WORD for token in tokens[: hit.first])


def _find(book: Phrasebook[str], tokens: Sequence[Token]) -> Phrases:
    hits = book.find(tokens)
    excepted = {(hit.meaning, at) for hit in hits if hit.meaning[0] == _EXCEPT for at in hit.path}
    found: Phrases = defaultdict(list)
    for hit in hits:
        name = hit.meaning
        if name[0] != _EXCEPT and excepted.isdisjoint((_EXCEPT + name, at) for at in hit.path):
            found[name].append(hit)
    return found
