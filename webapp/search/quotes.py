"""The pieces of a section that can be shown as an answer."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from webapp.language.concepts import Concept
from webapp.language.text import fold
from webapp.language.vocabulary import Vocabulary
from webapp.notes.structure import Criterion, Item, Section, SectionVersion
from webapp.search.associations import Associations
from webapp.search.passages import OMITTED
from webapp.search.wording import caption, shapes_in

_OPENING = 200
_PARAGRAPH = 700
"""Prose is shown in pieces of up to this many characters."""
_SHORT_LINE = 160
_SENTENCE_END = re.compile(r"(?<=[.;!?]) (?=[^a-zà-ü])|(?<=;) |\n")
_HEADING = re.compile(r"(?i):\s*$|necessidade de encaminhamento|conte[úu]do descritivo|de risco:")
_LETTERS = re.compile(r"[\W\d]+")


@dataclass(frozen=True, eq=False)
class Quote:
    text: str
    page: int | None
    keys: frozenset[str]
    named: frozenset[Concept]
    concepts: frozenset[Concept]
    """Those that it names, and what they are kinds of."""
    item_id: str | None
    item: Item | None
    vocabulary: Vocabulary

    @cached_property
    def shapes(self) -> frozenset[str]:
        """The kinds of answer that it holds, and its caption."""
        tokens = self.vocabulary.tokenise(self.text)
        return shapes_in(tokens) | {caption(tokens)}


@dataclass(frozen=True)
class Quotable:
    version: SectionVersion
    title: Quote
    quotes: list[Quote]
    """The items, then the prose that is in no item, then the appendices."""


def quotable(associations: Associations, version: SectionVersion) -> Quotable:
    vocabulary = associations.vocabulary

    def quote(text: str, page: int | None, item_id: str | None = None) -> Quote:
        keys = associations.skimmer.keys(text)
        named = frozenset(associations.skimmer.names(keys))
        concepts = frozenset(each for one in named for each in associations.lineages[one])
        item = version.items.get(item_id or "")
        return Quote(text, page, frozenset(keys), named, concepts, item_id, item, vocabulary)

    section, header = version.section, version.header
    quotes = [
        quote(_labelled(item, header.specialty), item.page or section.page, item_id)
        for item_id, item in version.items.items()
    ]
    quotes += [quote(text, page) for text, page in _prose(version)]
    for appendix in section.appendices:
        quotes += [
            quote(f"{appendix.title}\n{appendix.text[start:end]}", appendix.page)
            for start, end in _paragraphs(appendix.text, 2 * _PARAGRAPH)
        ]
    return Quotable(version, quote(version.condition, section.page), quotes)


def page_at(section: Section, offset: int) -> int | None:
    turned = bisect_right(section.page_starts, offset, key=lambda start: start[0])
    return section.page_starts[turned - 1][1] if turned else section.page


def shortened(associations: Associations, text: str, asked: set[str], size: int) -> str:
    """A long item keeps its opening, and runs on from the sentence nearest to the question."""
    if len(text) <= size:
        return text
    spans = list(sentences(text))
    shared = [asked.intersection(associations.words(text[start:end])) for start, end in spans]
    uses = Counter(key for keys in shared for key in keys)
    scores = [
        sum(1 / uses[key] for key in keys) / (end - start + _OPENING)
        for keys, (start, end) in zip(shared, spans, strict=True)
    ]
    later = [at for at, (start, end) in enumerate(spans) if end > size // 2 and scores[at]]
    start = spans[max(later, key=scores.__getitem__)][0] if later else 0
    if start <= _OPENING:
        return _cut(text, size)
    opening = _cut(text, _OPENING)
    return f"{opening} {_cut(text[start:], size - len(opening))}"


def _cut(text: str, size: int) -> str:
    return text if len(text) <= size else f"{text[:size].rsplit(' ', 1)[0]} {OMITTED}"


def sentences(text: str) -> Iterator[tuple[int, int]]:
    """Spans that end at a sentence or a line, or at a space when neither comes in time."""
    start = 0
    for end in (*(found.start() for found in _SENTENCE_END.finditer(text)), len(text)):
        while end - start > _PARAGRAPH:
            space = text.rfind(" ", start + 1, start + _PARAGRAPH)
            cut = space if space > 0 else start + _PARAGRAPH
            yield start, cut
            start = cut + (space > 0)
        if end > start:
            yield start, end
        start = end + 1


def _labelled(item: Item, specialty: str | None) -> str:
    if not isinstance(item, Criterion):
        return item.full_text
    elsewhere = item.destination and fold(item.destination) != fold(specialty or "")
    labels = [
        f"Classificação de risco: {item.risk}" if item.risk else None,
        "Emergência" if item.emergency else f"Destino: {item.destination}" if elsewhere else None,
    ]
    label = "; ".join(filter(None, labels))
    return f"[{label}] {item.full_text}" if label else item.full_text


def _prose(version: SectionVersion) -> Iterator[tuple[str, int | None]]:
    text = _without_items(version)
    for start, end in _paragraphs(text, _PARAGRAPH):
        yield text[start:end], page_at(version.section, start)


def _without_items(version: SectionVersion) -> str:
    """Items and their headings become empty lines, which keeps the offsets of the rest."""
    itemised = _LETTERS.sub("", " ".join(item.full_text for item in version.items.values()))
    lines = []
    for line in version.section.text.split("\n"):
        letters = _LETTERS.sub("", line)
        heading = len(line) < _SHORT_LINE and _HEADING.search(line)
        lines.append("\n" * len(line) if heading or letters[2:-2][:60] in itemised else line)
    return "\n".join(lines)


def _paragraphs(text: str, size: int) -> Iterator[tuple[int, int]]:
    """Runs of sentences up to the size, which end with their line once half full."""
    start = end = 0
    for first, last in sentences(text):
        new_line = "\n" in text[end:first]
        if last - start > size or first - end > 2 or (new_line and end - start > size // 2):
            if end > start:
                yield start, end
            start = first
        end = last
    if end > start:
        yield start, end
