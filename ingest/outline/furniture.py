"""What is printed around the text: running headers, page numbers and the contents page."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from ingest.outline.blocks import Block, is_closed
from ingest.outline.labels import LabelKind
from ingest.read.lines import Line
from webapp.language.text import fold

_EDGE_LINES = 24
_DIGITS = re.compile(r"\d+")
# What SEI and browsers print on each page, recognised even where there is only one.
_STAMP = re.compile(
    r"SEI.{0,40}/ pg\. \d+$|SEI/\w+ - \d+ - |acao=documento_imprimir|^P[áa]g(?:ina|\.) ?\d+"
    r"(?: ?(?:de|/) ?\d+)?$"
)
# The same, whole, which is safe to remove from copied text that has no pages.
_WHOLE_STAMP = re.compile(
    r"(?:[\d/]{8,10},? (?:[\d:]{5} )?)?SEI/\w+ - \d+ - [\w ]{3,30}$|.{0,90}SEI [\d./-]+ / pg\. \d+$"
    r"|http\S*acao=documento_imprimir\S*(?: \d+/\d+)?$|P[áa]gina \d+ ?(?:de|/) ?\d+$"
)
_ADDRESS = re.compile(r"^(?:www\.|https?://)\S+$|\b0800 ?\d[\d ]+$")
_LEADER = re.compile(r"(?:[._…] ?){4}\s?\d{1,4}$")
_CONTENTS = re.compile(r"(?:sumario|indice):?")
_NOT_WORDS = re.compile(r"[^a-z]+")

Spot = tuple[str, int]


def strip_furniture(lines: list[Line]) -> tuple[list[Line], list[Line], int]:
    """The remaining lines, one of each running line, and how long the contents page was."""
    running = {id(line): line for line in _running_lines(lines)}
    lines = [line for line in lines if id(line) not in running]
    contents = {id(line) for line in _contents_lines(lines)}
    samples = {_DIGITS.sub("#", line.text): line for line in running.values()}
    rest = [line for line in lines if id(line) not in contents]
    return rest, list(samples.values()), len(contents)


def _running_lines(lines: list[Line]) -> Iterator[Line]:
    """Lines that repeat in the same spot of nearby pages, peeled from the edge inwards."""
    yield from (line for line in lines if _WHOLE_STAMP.match(line.text))
    if lines and lines[0].page is None:
        yield from _banner_lines(lines)
    pages = [list(page) for number, page in groupby(lines, lambda line: line.page) if number]
    edges = [edge for page in pages for edge in _edges(page)]
    seen: dict[Spot, set[int]] = defaultdict(set)
    for edge in edges:
        for spot, line in edge:
            seen[spot].add(line.page or 0)
    repeated = {spot: _repeats(sorted(found), len(pages)) for spot, found in seen.items()}
    for edge in edges:
        for spot, line in edge:
            if not (_STAMP.search(line.text) or _is_running(line, repeated[spot])):
                break
            yield line


def _banner_lines(lines: list[Line]) -> Iterator[Line]:
    """With no pages to go by, a header is a recurring address and the lines that recur with it."""
    keys = [_DIGITS.sub("#", line.text) if len(line.text) < 120 else "" for line in lines]
    counts = Counter(filter(None, keys))
    for position, key in enumerate(keys):
        if counts[key] < 3 or not _ADDRESS.search(lines[position].text):
            continue
        for step in (-1, 1):
            at = position
            while 0 <= at < len(lines) and abs(at - position) < _EDGE_LINES:
                block = Block.of(lines[at])
                if block.marker or block.label or block.name or is_closed(block.text):
                    break
                if counts[keys[at]] < counts[key] * 0.45:
                    break
                yield lines[at]
                at += step


def _edges(page: list[Line]) -> Iterator[list[tuple[Spot, Line]]]:
    ordered = sorted(page, key=lambda line: line.top or 0)
    for side, edge in ((1, ordered[:_EDGE_LINES]), (-1, ordered[: -_EDGE_LINES - 1 : -1])):
        places = [side * n if ln.top is None else round(ln.top / 6) for n, ln in enumerate(edge, 1)]
        yield [((_DIGITS.sub("#", ln.text), at), ln) for at, ln in zip(places, edge, strict=True)]


def _repeats(pages: list[int], total: int) -> float:
    """The share of pages that have the line, or 0 if they are too few or too far apart."""
    close = sum(later - earlier <= 2 for earlier, later in pairwise(pages))
    return len(pages) / total if close >= (1 if total <= 4 else 2) else 0


def _is_running(line: Line, share: float) -> bool:
    """With a condition a page, the note's own labels and items repeat too."""
    if share <= (0.25 if line.top is None else 0):
        return False
    block = Block.of(line)
    if block.name or (block.marker and not block.text):
        return False
    if not any(map(str.isalpha, line.text)):
        return True
    if block.marker or block.kind in (LabelKind.CRITERIA, LabelKind.FIELDS, LabelKind.COLOUR):
        return share > 0.9 and line.top is not None and line.top < 45
    in_margin = line.top is not None and not 60 < line.top < 780
    return in_margin or not is_closed(line.text) or (share > 0.8 and line.text.isupper())


def _contents_lines(lines: list[Line]) -> Iterator[Line]:
    yield from (line for line in lines if _LEADER.search(line.text[-16:]))
    titles = (
        n for n, ln in enumerate(lines) if len(ln.text) < 9 and _CONTENTS.fullmatch(fold(ln.text))
    )
    if (start := next(titles, None)) is None:
        return
    keys = [_NOT_WORDS.sub("", fold(line.text[:80]))[:24] for line in lines]
    last_seen = {key: position for position, key in enumerate(keys)}
    end, first = start, ""
    for position in range(start + 1, len(lines)):
        key = keys[position]
        if position - end > 4 or (key and key == first):
            break
        if _LEADER.search(lines[position].text[-16:]):
            end, first = position, first or key
        elif key and last_seen[key] > position:
            if lines[end].page != lines[position].page and not lines[position].text[-1].isdigit():
                break
            end, first = position, first or key
        elif len(lines[position].text) > 60 and is_closed(lines[position].text):
            break
    yield from lines[start : end + 1] if end > start else ()
