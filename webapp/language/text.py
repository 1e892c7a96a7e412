"""Text before it is read: one spelling for it, and places in it."""

import re
import unicodedata
from typing import NamedTuple

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_SPACE = re.compile(r"[^\S\n]")
_WIDE_GAP = re.compile(r" {3,}")


class Span(NamedTuple):
    """Offsets in a text, the end excluded."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = unicodedata.normalize("NFD", chr(code))[0].lower()[0]
        return self[code]


_FOLDING = _Folding()
_LATIN_1 = "".join(map(chr, range(256))).translate(_FOLDING).encode("latin-1")


def fold(text: str) -> str:
    """Lower case without accents. The length is kept, so offsets hold for the original."""
    if text.isascii():
        return text.lower()
    try:  # Portuguese nearly always fits, and bytes translate ten times faster
        return text.encode("latin-1").translate(_LATIN_1).decode("latin-1")
    except UnicodeEncodeError:
        return text.translate(_FOLDING)


def tidy(typed: str) -> str:
    """One spelling for accents and line ends, and nothing invisible.

    A wide gap stays as two spaces: in a pasted chart it is all that is left of a line break.
    """
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", typed)).splitlines()
    return "\n".join(_WIDE_GAP.sub("  ", _SPACE.sub(" ", line)).strip() for line in lines).strip()
