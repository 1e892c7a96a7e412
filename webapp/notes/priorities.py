"""Reads a priority table from a note's text: a title, then rows that each open with a colour."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from webapp.language.text import fold
from webapp.notes.stored_rules import PriorityItem
from webapp.notes.structure import Risk
from webapp.notes.wording import BULLET, is_shouted

COLOURS = {"verm": Risk.RED, "amar": Risk.YELLOW, "verd": Risk.GREEN, "azul": Risk.BLUE}
"""By the first letters of their names, in either gender."""
THE_REST = re.compile(
    r"(?:(?:tod[oa]s|[oa]s|demais|outr[oa]s)\b ?)+"
    r"(?:casos|situacoes|condicoes|pacientes|criterios|indicacoes)?(?: acima| eletivos)?\W*"
)

_PRIORITY = (
    r"(?:(?:classificacao|estratificacao) d[eo] (?:risco|prioridade)|prioridades?|priorizacao)"
)
_TITLE = re.compile(
    r"(?:(?:quadro|tabela) \d+\W+)?(?:(?:criterios?|tabela|niveis|grau) (?:de|para) )?"
    rf"{_PRIORITY}(?: (?:para|d[aeo]|na) [\w ]{{1,30}})?[:.]?"
)
_ROW = re.compile(r"(?P<colour>vermelh[oa]|amarel[oa]|verde|azul|laranja)(?: ?[:|•●▪–—-][ •●▪]*|$)")
_NO_ROW = re.compile(r"nao (?:ha|se aplica)|\W*$")
_CELL_PIECE = re.compile(r"[(\[]|[)\]]|; |: | [•●▪] ")


class Table(NamedTuple):
    text: str
    rows: list[PriorityItem]


def find_table(text: str) -> Table | None:
    lines = text.splitlines()
    for start, line in enumerate(lines):
        if len(line) < 90 and _TITLE.fullmatch(fold(line)):
            rows, length = _rows(lines[start + 1 :])
            if rows:
                return Table("\n".join(lines[start : start + 1 + length]), rows)
    return None


def _rows(lines: list[str]) -> tuple[list[PriorityItem], int]:
    """With the number of lines that they take."""
    rows: list[PriorityItem] = []
    heading, listing, length = None, None, 0
    for place, line in enumerate(lines):
        following = lines[place + 1] if place + 1 < len(lines) else ""
        if colour := _ROW.match(fold(line)):
            risk, cell = COLOURS.get(colour["colour"][:4]), line[colour.end() :]
            # Where a cell starts beside its colour, the lines below may be the next cell's.
            listing = None if cell else risk
        elif length and (bullet := BULLET.match(line)):
            risk, cell = listing, line[bullet.end() :]
        elif is_shouted(line) and _ROW.match(fold(following)):
            heading, listing = line, None
            continue
        elif not place and not BULLET.match(line) and re.search(_PRIORITY, fold(line)):
            continue
        else:
            break
        length = place + 1
        is_whole = not (line.startswith(" ") or following.startswith(" ") or cell.endswith(":"))
        if risk and is_whole:
            rows += [
                PriorityItem(text=text, risk=risk, condition=heading, from_note=True)
                for text in _cases(cell)
            ]
    return rows, length


def _cases(cell: str) -> Iterator[str]:
    """One cell often lists several, unless a colon makes the rest one case's details."""
    parts, start, depth = [], 0, 0
    for piece in _CELL_PIECE.finditer(cell):
        depth = max(0, depth + (piece[0] in "([") - (piece[0] in ")]"))
        if not depth and piece[0] == ": ":
            break
        if not depth and piece[0] not in ")]" and not cell.startswith("e ", piece.end()):
            parts.append(cell[start : piece.start()])
            start = piece.end()
    for part in (*parts, cell[start:]):
        text = part.strip(" .;").removeprefix("ou ").removesuffix("; ou")
        if not (_NO_ROW.match(fold(text)) or THE_REST.fullmatch(fold(text))):
            yield text
