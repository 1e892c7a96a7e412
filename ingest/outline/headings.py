"""Paragraphs that could be headings, grouped into families that look alike."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ingest.outline.blocks import Block, body_size, is_capitals, is_shouted
from ingest.outline.labels import LabelKind
from ingest.read.lines import SUPERSCRIPTS
from webapp.language.text import fold

_BARE_NUMBER = re.compile(r"(\d{1,2}) (?=[^\W\d]{2}|[AO] )")
_NOT_A_TITLE = re.compile(r"(?:[;,?]|[;,] (?:ou|e))$|; |https?:|www\.|\|", re.IGNORECASE)
_REFERENCES = re.compile(r"(?:referencias(?: bibliograficas| consultadas)?|bibliografia\b.{0,15})")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
ANNEX = re.compile(
    r"(?:anexos?|apendices?|material suplementar)(?:$| ?[-–—:]| (?:\d+|[ivx]+|[a-z])\b)"
)
_SIGNATURE = re.compile(r"documento assinado (?:eletronica|digital)mente|a auten.{0,3}cidade d")
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}
_MAX_TITLE = 200


class Family(NamedTuple):
    keyword: str
    level: int
    depth: int
    size: float
    """0 for the size of the body."""
    bold: bool
    capitals: bool

    @property
    def is_styled(self) -> bool:
        return bool(self.keyword or self.level or self.size or self.bold or self.capitals)

    def outranks(self, other: "Family") -> bool:
        if self.level and other.level and self.level != other.level:
            return self.level < other.level
        if self.size != other.size:
            return self.size > other.size
        return self.is_styled and 0 < self.depth < other.depth


@dataclass(frozen=True, slots=True)
class Heading:
    position: int
    title: str
    number: tuple[int, ...]
    family: Family


@dataclass(frozen=True, slots=True)
class Division:
    """A heading and the paragraphs under it."""

    heading: Heading
    head: Block
    blocks: list[Block]


def find_headings(blocks: list[Block]) -> list[Heading]:
    size = body_size([block.line for block in blocks])
    shouting = is_shouted([block.text for block in blocks])
    found = (_heading(position, blocks, size, shouting) for position in range(len(blocks)))
    return [heading for heading in found if heading]


def _heading(position: int, blocks: list[Block], body: float, shouting: bool) -> Heading | None:
    block, *following = blocks[position : position + 2]
    line, title, number = block.line, block.text, block.number
    if block.is_bulleted or len(title) > _MAX_TITLE or line.cells:
        return None
    if block.name:
        if block.name.keyword != "consulta":
            title = title[block.name.end :] or title
        number = (_integer(block.name.number),) if block.name.number else number
    elif not block.marker and (bare := _BARE_NUMBER.match(title)):
        title, number = title[bare.end() :], (int(bare[1]),)
    elif block.style == "roman":
        number = (_integer(fold(block.marker).strip("-–.) ")),)
    size = line.size if line.size > body * 1.08 else 0
    capitals = is_capitals(title) and not shouting
    if block.name or line.level:
        keyword = block.name.keyword if block.name else ""
        family = Family(keyword, line.level, len(number), size, False, False)
    else:
        family = Family("", 0, len(number), size, line.bold, capitals)
    has_parts = number and any(is_list_label(b) and b.number == (*number, 1) for b in following)
    if not (line.level or has_parts or _reads_as_title(title, family)):
        return None
    return Heading(position, title.rstrip(SUPERSCRIPTS + "*:. ") or title, number, family)


def _reads_as_title(title: str, family: Family) -> bool:
    if not title or not (title[0].isupper() or family.size or family.keyword):
        return False
    if _NOT_A_TITLE.search(title.rstrip("?") if family.is_styled else title):
        return False
    return family.is_styled or (title[-1] != "." and len(title) < 120)


def _integer(numeral: str) -> int:
    if numeral.isdecimal():
        return int(numeral)
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))


def has_sibling(heading: Heading, blocks: list[Block], offset: int) -> bool:
    """The paragraph just before (-1) or after (1) has the adjacent number, as in a list."""
    position = heading.position + offset
    if not heading.number or not 0 <= position < len(blocks):
        return False
    return blocks[position].number == (*heading.number[:-1], heading.number[-1] + offset)


def is_references(heading: Heading, blocks: list[Block]) -> bool:
    """The word also heads table columns, so citations must follow it."""
    if not _REFERENCES.fullmatch(fold(heading.title)):
        return False
    following = blocks[heading.position + 1 : heading.position + 7]
    return heading.family.level > 0 or any(_YEAR.search(block.text) for block in following)


def is_annex(heading: Heading) -> bool:
    return ANNEX.match(fold(heading.title)) is not None


def is_signature(block: Block) -> bool:
    return _SIGNATURE.match(fold(block.text[:40])) is not None


def is_list_label(block: Block) -> bool:
    return block.kind in (
        LabelKind.CRITERIA,
        LabelKind.FIELDS,
        LabelKind.PRIORITIES,
        LabelKind.COLOUR,
    )


def cut(blocks: list[Block], headings: list[Heading]) -> list[Division]:
    ordered = sorted({h.position: h for h in headings}.values(), key=lambda h: h.position)
    ends = [heading.position for heading in ordered[1:]] + [len(blocks)]
    return [
        Division(heading, blocks[heading.position], blocks[heading.position + 1 : end])
        for heading, end in zip(ordered, ends, strict=False)
    ]
