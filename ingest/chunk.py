"""Cuts a section into texts that the embedder reads whole."""

import re
import zlib
from collections.abc import Iterator

from webapp.notes.structure import SectionVersion
from webapp.store.notes.chunks import Chunk

DEFAULT_MAX_CHARS = 5000
MAX_TITLE_CHARS = 200

# A limit in characters stands for one in tokens: 5,000 for 2,048. Prose runs at some four
# characters a token, but each digit or sign of a table is a token, and the excess is cut unseen.
TOKENS_PER_LIMIT_CHAR = 0.4
_SIGN = re.compile(r"[^\w ]|\d")

_BREAKS = (re.compile(r"\n"), re.compile(r"[.;:!?] "), re.compile(r"\s"))


def chunk_section(version: SectionVersion, max_chars: int = DEFAULT_MAX_CHARS) -> list[Chunk]:
    """Every chunk has the section's title, and fits in `max_chars` together with it."""
    title = version.title
    if not version.section.criteria and version.condition == title:
        title = f"{title} ({version.header.title})"  # a chapter's "Tratamento" does not say of what
    title = title[: min(MAX_TITLE_CHARS, max_chars // 4)]
    texts = list(split(version.section.text, max_chars - len(title) - 1))
    return [Chunk(title, text) for text in texts or [title]]


def split(text: str, limit: int) -> Iterator[str]:
    start = 0
    while start < len(text):
        size = limit
        while size > 1 and _tokens(text[start : start + size]) > limit * TOKENS_PER_LIMIT_CHAR:
            size = size * 3 // 4
        end = len(text) if start + size >= len(text) else _cut(text, start, size)
        if piece := text[start:end].strip():
            yield piece
        start = end


def _tokens(text: str) -> float:
    signs = len(_SIGN.findall(text))
    return signs + (len(text) - signs) / 4


def _cut(text: str, start: int, size: int) -> int:
    """Between lines if it can be, else between sentences, else between words.

    What follows a break decides among them, not where it falls, so after an edit the later
    cuts stay in place and their chunks need no new vector.
    """
    for pattern in _BREAKS:
        if ends := [
            match.end() for match in pattern.finditer(text, start + size // 2, start + size)
        ]:
            return min(ends, key=lambda end: zlib.crc32(text[end : end + 40].encode()))
    return start + size
