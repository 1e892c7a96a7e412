"""Layout that was typed, or left by text extraction, instead of declared by the format."""

import re
from collections import deque
from dataclasses import replace
from itertools import pairwise

from ingest.outline.blocks import Block, is_capitals, is_closed, is_linked, leads_in
from ingest.outline.headings import ANNEX
from ingest.read.lines import Line
from webapp.language.text import fold

_HEADING = re.compile(r"(#{1,6}) ?(?=[^#\s])")
_RUN_IN_BULLET = re.compile(r"(?:(?<=[;:.])|(?<=; ou)|(?<=; e)) ?(?=[•●] ?\w)")
_BULLETS = frozenset("•●○◦■▪")
_MAX_WIDTH = 200


def split_run_in_bullets(lines: list[Line]) -> list[Line]:
    """Copying from a PDF can leave the next item on the same line."""
    split: list[Line] = []
    for line in lines:
        if line.cells or not _RUN_IN_BULLET.search(line.text):
            split.append(line)
            continue
        *texts, last = filter(None, _RUN_IN_BULLET.split(line.text))
        split += [replace(line, text=text, full=False) for text in texts]
        split.append(replace(line, text=last))
    return split


def mark_headings(lines: list[Line]) -> None:
    """Markdown's "#" also reaches PDFs and Word files that were made from it."""
    for line in lines:
        if line.text[0] == "#" and (found := _HEADING.match(line.text)):
            line.text, line.level = line.text[found.end() :].rstrip("# "), len(found[1])


def mark_ring_bullets(lines: list[Line]) -> None:
    """Word's second-level bullet is the letter "o", which is also an article."""
    indent = None
    for above, line in pairwise(lines):
        opens = leads_in(above.text) and not above.full
        if line.text.startswith("o ") and (
            opens or (line.indent == indent and is_linked(above.text))
        ):
            line.text, indent = "○" + line.text[1:], line.indent


def mark_full_lines(lines: list[Line]) -> None:
    """Text wrapped at a number of characters has many lines near that width, cut mid-sentence."""
    lengths = sorted(len(line.text) for line in lines if len(line.text) >= 40 and not line.cells)
    if len(lengths) < 3 or (width := lengths[len(lengths) * 9 // 10]) > _MAX_WIDTH:
        return
    long = [line for line in lines if len(line.text) > width * 0.8]
    wrapped = [
        below.text
        for above, below in pairwise(lines)
        if len(above.text) > width * 0.8
        and not is_closed(above.text)
        and (below.text[0].islower() or not (Block.of(below).marker or Block.of(above).label))
    ]
    # Long items with no full stop look cut too, but the line after them opens with a capital.
    certain = sum(not text[0].isupper() or text.isupper() for text in wrapped)
    if len(wrapped) * 3 < len(long) or certain * 3 < len(wrapped):
        return
    longest = lengths[-1 - len(lengths) // 30]
    exact = longest <= width * 1.06
    if exact or not any(line.full for line in lines):
        limit = longest if exact else width * 0.85
        for above, below in pairwise(lines):
            word = len(below.text.split(maxsplit=1)[0]) if below.text else 0
            hanging = above.indent if above.top is None else 0
            above.full = above.full or hanging + len(above.text) + 1 + word > limit


def deal_stacked_bullets(lines: list[Line]) -> list[Line]:
    """Text extraction can give all of a list's bullets first, and then its items."""
    dealt: list[Line] = []
    bullets: deque[Line] = deque()
    begun = False
    for line in lines:
        if line.text in _BULLETS:
            bullets = deque() if begun else bullets
            bullets.append(line)
            begun = False
            continue
        if bullets and (Block.of(line).marker or Block.of(line).name):
            bullets.clear()
        elif bullets and (not begun or is_closed(dealt[-1].text)):
            bullet, begun = bullets.popleft(), True
            indent = min(bullet.indent, line.indent)
            line = replace(line, text=f"{bullet.text} {line.text}", indent=indent, spaced=False)
        dealt.append(line)
    return dealt


def attach_lone_markers(lines: list[Line], size: float) -> list[Line]:
    """A bullet or a chapter's number on a line of its own belongs to the next line."""
    attached: list[Line] = []
    lone: Line | None = None
    for line in lines:
        if lone and _takes_marker(lone, line, size):
            marker = lone.text + ("." if lone.text.isdecimal() else "")
            indent = min(lone.indent, line.indent)
            line = replace(line, text=f"{marker} {line.text}", indent=indent, spaced=lone.spaced)
            attached.pop()
        attached.append(line)
        alone = len(line.text) < 12 and (line.text.isdecimal() or not Block.of(line).text)
        lone = line if alone else None
    return attached


def attach_lone_names(lines: list[Line]) -> list[Line]:
    """ "CAPÍTULO II" has its title on the next line."""
    attached: list[Line] = []
    for line in lines:
        if attached and _is_lone_name(attached[-1]) and _could_be_its_title(attached[-1], line):
            name = attached.pop()
            level = name.level or line.level
            line = replace(line, text=f"{name.text} {line.text}", level=level, spaced=name.spaced)
        attached.append(line)
    return attached


def _is_lone_name(line: Line) -> bool:
    name = Block.of(line).name if 6 < len(line.text) < 20 and " " in line.text else None
    return name is not None and name.end == len(line.text)


def _could_be_its_title(name: Line, line: Line) -> bool:
    block = Block.of(line)
    if block.marker or block.name or block.label or line.page != name.page or is_closed(line.text):
        return False
    return line.text[0].isupper() and (line.bold or line.text.isupper() or len(line.text) < 60)


def _takes_marker(lone: Line, line: Line, size: float) -> bool:
    if not line.text[0].isalpha() or Block.of(line).marker:
        return False
    if ANNEX.match(fold(line.text)):  # it has no number, so this one is a page's
        return False
    heading = is_capitals(line.text) or line.size > size * 1.1 or line.level > 0
    return not lone.text.isdecimal() or (heading and len(lone.text) < 3)
