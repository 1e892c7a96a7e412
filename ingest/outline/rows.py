"""Tables with a row for each condition, laid out as a heading and its lists."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ingest.outline.blocks import Block, is_closed, split_run_in
from ingest.outline.labels import LabelKind, find_label
from ingest.read.lines import Line
from webapp.language.text import fold

_NAMES_A_CONDITION = re.compile(
    r"condic|situac|diagnos|hipotese|agravo|doenca|patologia|problema|queixa|motivo|quadro"
)
_REFERS = re.compile(r"encaminh|referenci|regula|acesso")
LISTS = (LabelKind.CRITERIA, LabelKind.FIELDS, LabelKind.OTHER)
_LONGEST_HEADER = 120
ROW_LEVEL = 10
"""The heading level of a row's condition, below any that a format declares."""


@dataclass(frozen=True)
class ConditionTable:
    headers: list[str]
    kinds: list[LabelKind | None]
    name: int
    """The column that names the condition."""

    @classmethod
    def headed_by(cls, row: Line) -> "ConditionTable | None":
        """A first row that has a column of conditions and, after it, one of criteria."""
        headers = [_text(cell).rstrip(": ") for cell in row.cells]
        if len(headers) < 2 or max(map(len, headers)) > _LONGEST_HEADER:
            return None
        kinds = [_kind(header) for header in headers]
        if LabelKind.FIELDS not in kinds and not _REFERS.search(fold(row.text)):
            return None  # "Diagnóstico | Critérios" says how to diagnose
        before = range(kinds.index(LabelKind.CRITERIA) if LabelKind.CRITERIA in kinds else 0)
        names = (n for n in before if not kinds[n] and _NAMES_A_CONDITION.search(fold(headers[n])))
        name = next(names, None)
        return None if name is None else cls(headers, kinds, name)

    def unfold(self, row: Line) -> Iterator[Line]:
        """A row with no name goes on with the condition above."""
        if name := row.cells[self.name]:
            yield Line(_text(name), name[0].page, level=ROW_LEVEL, spaced=True)
        columns = list(zip(self.headers, self.kinds, row.cells, strict=True))
        columns = [column for column in columns if column[2] and column[2] is not name]
        colours = [cell for _, _, cell in columns if is_colour(cell)]
        for header, kind, cell in columns:
            if kind not in LISTS and cell not in colours:
                yield Line(f"Observação: {header}: {_text(cell)}", cell[0].page, spaced=True)
        for header, kind, cell in columns:
            if kind in LISTS:
                yield Line(f"{header}:", cell[0].page, spaced=True)
                if kind is LabelKind.CRITERIA and colours:
                    yield Line(_text(colours[0]), cell[0].page)
                yield from _items(cell)


def is_colour(cell: list[Line]) -> bool:
    if not cell or len(cell[0].text) > 60:
        return False
    block = Block.of(cell[0])
    others = (Block.of(line).kind for line in cell[1:])
    return block.kind is LabelKind.COLOUR and not block.content and LabelKind.COLOUR not in others


def _text(cell: list[Line]) -> str:
    return " ".join(line.text for line in cell)


def _kind(header: str) -> LabelKind | None:
    label = find_label(f"{header}:", bulleted=False) if header else None
    return label.kind if label else None


def _items(cell: list[Line]) -> list[Line]:
    """Where a cell has no bullets, its paragraphs or its semicolons part the items."""
    if any(Block.of(line).marker for line in cell):
        return cell if cell[1:] else [replace(cell[0], text=t) for t in split_run_in(cell[0].text)]
    texts: list[str] = []
    for line in cell:
        if texts and line.text[0].islower() and not is_closed(texts[-1]):
            texts[-1] += f" {line.text}"
        else:
            texts.append(line.text)
    texts = split_run_in(texts[0]) if len(texts) == 1 else texts
    return [replace(cell[0], text=f"• {text}", full=False) for text in texts]
