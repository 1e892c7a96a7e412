"""What a note says to do in primary care, instead of referring or before it."""

import re
from collections.abc import Iterator
from itertools import takewhile

from webapp.language.text import fold
from webapp.notes.exclusions import find_exclusions, is_list_item
from webapp.notes.structure import Remark, SectionVersion
from webapp.notes.wording import PRIMARY_CARE, sentences

_CARE = r"(?:manej|acompanha|trata[dmr]|manter|mantid|investiga|seguimento|condu[tz])"
_LABEL = re.compile(
    rf"(?:(?:como|o que) )?(?:{_CARE}\w*|fazer)(?: inicial)? (?:n|pel)a {PRIMARY_CARE}[^:]{{0,25}}"
    r"(?::|$)|antes d[eo] encaminha"
)
_DEFINED_TREATMENT = re.compile(
    r"(?:o )?tratamento (?:clinico|conservador|inicial)\b[^.:]{0,40}"
    r"(?::| e definido| consiste| inclui)"
)
_IN_PRIMARY_CARE = re.compile(rf"(?=.*{_CARE})(?=.*\b(?:n|pel)a {PRIMARY_CARE})")
_ADVISES = re.compile(r"\b(?:dev|pod|recomend|suger)\w+|^(?:manter|tratar|acompanhar|investigar)\b")
_LONGEST_SENTENCE = 300


def find_advice(version: SectionVersion) -> list[str]:
    """A note's front pages praise primary care at length, so only their lists count."""
    own = version.section.remarks
    found = (
        text
        for remark in version.remarks
        if not (remark.indication or find_exclusions(remark, version.header.specialty))
        for text in _advice(remark, takes_prose=remark in own)
    )
    return list(dict.fromkeys(found))


def _advice(remark: Remark, *, takes_prose: bool) -> Iterator[str]:
    said = sentences(remark.text)
    if _LABEL.match(fold(said[0])) or _DEFINED_TREATMENT.match(fold(said[0])):
        if remark.subitems:
            yield from takewhile(is_list_item, remark.subitems)
        elif not _LABEL.fullmatch(fold(said[0])):
            yield " ".join(said)
    elif takes_prose and not remark.subitems:
        for sentence in said:
            folded = fold(sentence)
            is_short = len(sentence) <= _LONGEST_SENTENCE
            if is_short and _IN_PRIMARY_CARE.match(folded) and _ADVISES.search(folded):
                yield sentence
