"""Small readings of a note's wording."""

import re

from webapp.language.text import fold

PRIMARY_CARE = r"\b(?:aps|ubs|esf|atencao (?:primaria|basica)|unidade basica)\b"
BULLET = re.compile(r"\s*(?:[-•●▪–]|\d{1,2}(?:\.\d{1,2})*[.)]|[a-z]\)) +")

_FILLER = {"a", "o", "as", "os", "de", "da", "do", "das", "dos", "e", "em", "paciente", "pacientes"}
_WORD = re.compile(r"[<>≥≤]|\w+")
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-ZÀ-Ú])")
_REMARK_LABEL = re.compile(
    r"[*¹²³⁴⁵⁶⁷⁸⁹† ]*(?:(?:observac(?:ao|oes)|obs\.?|atencao|importante|notas?)(?: \d)? ?[:!–-] ?)?"
)
_LONG_WORD = re.compile(r"[^\W\d]{5,}")
_LONG_ASIDE = re.compile(r"\[[^\[\]]{200,}\]")


def content_words(text: str) -> frozenset[str]:
    """The same for a row of a table and the criterion that it restates."""
    return frozenset(_WORD.findall(fold(re.sub(r"\((?:CID|ver )[^()]*\)", "", text)))) - _FILLER


def sentences(remark: str) -> list[str]:
    """Without a leading "Observação:" or footnote mark."""
    label = _REMARK_LABEL.match(fold(remark))
    return _SENTENCE_END.split(remark[label.end() if label else 0 :])


def long_asides(item: str) -> list[str]:
    """The tables and footnotes that an item quotes in square brackets, with the brackets."""
    return _LONG_ASIDE.findall(item)


def is_shouted(line: str) -> bool:
    """In capitals, as headings are, and no mere abbreviation."""
    return line.isupper() and _LONG_WORD.search(line) is not None
