"""A key for a criterion's wording that survives retyping, and no change of meaning."""

import hashlib
import re
import unicodedata

from webapp.language.text import fold

_NUMBER = r"\d\d(?:\.?\d)?\b"
_THEN = r"(?:[ ,;./–-]{1,3}(?:(?:a|e|ou) )?)"
_LABEL = r"\bcids?(?:[ -]?10)?[ :–-]{0,3}"
_CODES = re.compile(
    rf"\( ?{_LABEL}[a-z] ?{_NUMBER}(?:{_THEN}(?:[a-z] ?)?{_NUMBER})*+ ?\)"
    rf"|{_LABEL}[a-z] ?{_NUMBER}(?:{_THEN}[a-z] ?{_NUMBER})*"
    rf"|\b(?!b12)[a-z]{_NUMBER}(?:{_THEN}[a-z]{_NUMBER})*"  # The vitamin is no category.
)
_SIGNS = str.maketrans({"≥": ">=", "≤": "<=", "⩾": ">=", "⩽": "<="})
_PIECE = re.compile(r"\d+(?:[.,]\d+)*|[a-z<>=%+]")


def digest(text: str) -> str:
    """Case, accents, punctuation, spacing and CID codes do not count. Signs and numbers do."""
    pieces = _PIECE.findall(without_codes(text))
    return hashlib.sha256(" ".join(pieces).replace(",", ".").encode()).hexdigest()[:16]


def without_codes(text: str) -> str:
    """In lower case, on one line."""
    plain = fold(unicodedata.normalize("NFKC", text).translate(_SIGNS))
    return _CODES.sub(" ", " ".join(plain.split()))
