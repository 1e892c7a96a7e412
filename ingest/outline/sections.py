"""Builds each section from the paragraphs under its heading."""

import re

from ingest.outline.blocks import Block
from ingest.outline.body import Body
from ingest.outline.labels import DASH
from webapp.notes.structure import Section

_CONSULTATION = re.compile(rf"consulta em (.+?)(?: {DASH}+ ?|{DASH}+ |[–—]|--)(.+)", re.IGNORECASE)


def split_title(title: str) -> tuple[str | None, str]:
    """The specialty and the condition of "Consulta em X - Y"."""
    found = _CONSULTATION.fullmatch(title)
    return (found[1], found[2]) if found else (None, title)


def make_section(title: str, page: int | None, blocks: list[Block], body: Body) -> Section:
    lines: list[str] = []
    starts: list[tuple[int, int]] = []
    offset, current = 0, page
    for block in blocks:
        if block in body.merged or not block.text:
            continue
        lines.append(("  " if block in body.nested else "") + block.printed)
        turns = [(0, block.line.page)]
        if block.turn:
            turns.append((len(lines[-1]) - len(block.text) + block.turn[0], block.turn[1]))
        for at, number in turns:
            if number and number > (current or 0):
                starts.append((offset + at, current := number))
        offset += len(lines[-1]) + 1
    return Section(
        title=title,
        text="\n".join(lines),
        criteria=tuple(body.criteria),
        fields=tuple(body.fields),
        remarks=tuple(body.remarks),
        page=page,
        page_starts=tuple(starts),
    )
