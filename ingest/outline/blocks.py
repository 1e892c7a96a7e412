"""A paragraph, with its bullet or number and its label told apart from its words."""

import re
from collections import Counter
from dataclasses import dataclass

from ingest.outline.labels import DASH, Label, LabelKind, find_label
from ingest.read.lines import SUPERSCRIPTS, Line
from webapp.language.text import fold

_UNIT = r"(?:mg|mcg|ml|g|cm|mm|mmhg|kg|ui|anos?|meses|dias|a|e|ou)\b"
_MARKER = re.compile(
    rf"(?P<bullet>[•●○◦■□▪▫◼◆♦►▶➢➤✓✔·›»→⇒] ?|(?:{DASH}|[*+]) |{DASH}(?=[^\W\d]))"
    rf"|(?P<dotted>\d{{1,2}}(?:\.\d{{1,2}}){{1,5}})"
    rf"(?:\. ?(?!\d)|\) | {DASH} | (?!{_UNIT})|(?=[^\W\d]{{4}})|$)"
    rf"|(?P<number>\d{{1,3}})(?:\.(?: |$|(?=[^\W\d]))|\) ?| ?{DASH} (?!\d))"
    r"|(?P<roman>[ivx]{2,5}[.)] |(?-i:[IVX]{1,5}) ?[-–](?: |$))"
    r"|(?P<letter>\(?[a-z]\) ?|[a-z]\. (?!ex\b|\d))",
    re.IGNORECASE,
)
_NAMED = re.compile(
    rf"(?P<consultation>consulta em [^\d:;]{{3,60}}?)(?: {DASH}+ ?|{DASH}+ |[–—]|--)(?=\S)"
    rf"|(?P<keyword>protocolo|secao|capitulo|parte|modulo) (?:n[.º°o]{{1,2}} ?)?"
    rf"(?P<number>\d{{1,4}}|[ivxl]{{1,6}})(?: ?(?:{DASH}+|[.:]) ?(?!\d)|$|(?P<bare> ))"
    rf"|(?P<access>protocolo de (?:acesso|encaminhamento)) {DASH} "
)
_RUN_IN_MARKER = re.compile(r"(?:[a-z]\)|\d{1,2}[.)]|[IVX]{1,4} ?[-–]|[-–]) ")
_LINKED = re.compile(r"(?:;|[;,] ?(?:e/ou|ou|e))$", re.IGNORECASE)
_CLOSED = re.compile(r"(?:[.;:?!][\"”)\]]?|; ?(?:e/ou|ou|e)|\(cid[^()]*\))$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Name:
    """The "Protocolo 2 –" or "Consulta em X -" that only a heading begins with."""

    keyword: str
    number: str
    end: int


@dataclass(slots=True, eq=False)
class Block:
    line: Line
    """The first line, for its look."""
    text: str
    marker: str = ""
    style: str = ""
    """Equal for the markers of one list level."""
    number: tuple[int, ...] = ()
    label: Label | None = None
    name: Name | None = None
    turn: tuple[int, int] | None = None
    """(offset in `text`, page) if it runs on to another page."""

    @classmethod
    def of(cls, line: Line) -> "Block":
        block = cls(line, line.text)
        if found := _MARKER.match(line.text):
            block.marker, block.text = found[0].strip(), line.text[found.end() :].lstrip()
            digits = found["dotted"] or found["number"]
            block.number = tuple(map(int, digits.split("."))) if digits else ()
            bullet = found["bullet"] and re.sub(DASH, "-", block.marker)
            block.style = bullet or (str(len(block.number)) if digits else str(found.lastgroup))
        block.read_label()
        return block

    def read_label(self) -> None:
        self.label = find_label(self.text, self.is_bulleted) if self.text else None
        if self.is_bulleted and self.kind in (LabelKind.CAPTION, LabelKind.METADATA):
            self.label = None
        if not self.is_bulleted and not self.text[:1].islower():
            self.name = _find_name(self.text)

    def follows(self, other: "Block") -> bool:
        """It has the next number."""
        return bool(other.number) and self.number == (*other.number[:-1], other.number[-1] + 1)

    @property
    def kind(self) -> LabelKind | None:
        return self.label.kind if self.label else None

    @property
    def is_bulleted(self) -> bool:
        return bool(self.marker) and not self.style[0].isalnum()

    @property
    def content(self) -> str:
        """What follows the label on its line."""
        return self.text[self.label.end :].strip() if self.label else self.text

    @property
    def printed(self) -> str:
        marker = "-" if self.is_bulleted else self.marker
        return f"{marker} {self.text}".strip()


def _find_name(text: str) -> Name | None:
    if not (found := _NAMED.match(fold(text[:90]))):
        return None
    if found["bare"] and not text[found.end()].isupper():  # a sentence: "Protocolo 2 trata de…"
        return None
    keyword = "consulta" if found["consultation"] else found["keyword"] or "protocolo"
    return Name(keyword, found["number"] or "", found.end())


def is_source(block: Block) -> bool:
    """The "Fonte:" line under a table."""
    return fold(block.text[:6]) == "fonte:"


def is_closed(text: str) -> bool:
    """It ends as a sentence or a list item does."""
    return _CLOSED.search(text[-120:].rstrip(SUPERSCRIPTS + "* ")) is not None


def is_linked(text: str) -> bool:
    """It ends as an item does when another follows."""
    return _LINKED.search(text[-8:]) is not None


def leads_in(text: str) -> bool:
    return text.rstrip(SUPERSCRIPTS + "* ").endswith(":")


def split_run_in(text: str) -> list[str]:
    """The items of a list typed as one sentence: "a) dor; ou b) febre", "dor; febre"."""
    if _RUN_IN_MARKER.match(text):
        return re.split(rf"(?:(?<=[;.])|(?<=; ou)|(?<=; e)) (?={_RUN_IN_MARKER.pattern})", text)
    return [text] if ":" in text else re.split(r"(?<=;) (?:ou )?(?!e )(?![^()]*\))", text)


def is_capitals(text: str) -> bool:
    return text.isupper() and len(text) > 3


def is_shouted(texts: list[str]) -> bool:
    """In a document typed in capitals, they do not mark headings."""
    return sum(map(str.isupper, texts)) > len(texts) * 0.8


def body_size(lines: list[Line]) -> float:
    """The font size of most of the text; 0 where the format has none."""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)
