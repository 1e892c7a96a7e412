"""Text as the rules read it."""

import unicodedata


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
