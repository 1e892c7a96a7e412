"""Tables that carry criteria, laid out as the lists that they stand for."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ingest.outline.blocks import Block
from ingest.outline.rows import LISTS, ConditionTable, is_colour
from ingest.read.lines import Line
from webapp.language.text import fold

_COLUMN_NAMES = re.compile(
    r"(?:(?:classificacao|prioridade|risco|cor|criterios?|descricao|cid(?:[- ]?10)?|motivos?|de"
    r"|(?:condic|situac|indicac)(?:ao|oes)|clinic[oa]s?)(?:[ |/]+|$))+"
)


def names_columns(text: str) -> bool:
    """A table's first row, or a line of it."""
    return len(text) < 90 and _COLUMN_NAMES.fullmatch(fold(text)) is not None


def unfold_tables(lines: list[Line]) -> Iterator[Line]:
    """A row's colour comes before its criteria, whichever column holds it."""
    columns: list[list[Line]] = []
    table: ConditionTable | None = None
    for line in lines:
        colours = [cell for cell in line.cells if is_colour(cell)]
        if not line.cells:
            columns, table = [], None
            yield line
        elif headed := ConditionTable.headed_by(line):
            table = headed
        elif table and len(line.cells) == len(table.headers):
            yield from table.unfold(line)
        elif len(colours) > 1 and all(cell in colours for cell in line.cells if cell):
            columns = line.cells
        elif columns and len(line.cells) <= len(columns):
            for colour, cell in zip(columns, line.cells, strict=False):
                yield from _coloured(colour, [cell]) if cell and colour else cell
        elif len(colours) == 1:
            yield from _coloured(colours[0], [c for c in line.cells if c and c is not colours[0]])
        elif _is_layout(line):
            yield from unfold_tables([inner for cell in line.cells for inner in cell])
        else:
            yield line


def _coloured(colour: list[Line], cells: list[list[Line]]) -> Iterator[Line]:
    yield colour[0]
    if all(len(cell) == 1 for cell in cells) and cells:
        text = " | ".join(cell[0].text for cell in cells)
        yield replace(cells[0][0], text=text, cells=[[cells[0][0]]])
    else:
        yield from (line for cell in cells for line in cell)


def _is_layout(row: Line) -> bool:
    """A frame around ordinary paragraphs, or a label beside its list."""
    cells = [cell for cell in row.cells if cell]
    if len(cells) == 1:
        return True
    labels = (Block.of(line).kind for cell in cells for line in cell)
    return not names_columns(row.text) and any(kind in LISTS for kind in labels)
