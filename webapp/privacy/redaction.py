"""Takes identifiers out of a text. What is left is all that a provider or a referral ever gets."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from webapp.language.concepts import AGE
from webapp.language.reader import Reader
from webapp.language.text import fold
from webapp.language.tokens import written_words
from webapp.privacy import Kind, find_identifiers
from webapp.privacy.cues import KIN
from webapp.privacy.name_cues import is_a_third_party

_HOLE = "\0"
_EMPTIED_BRACKETS = re.compile(r"\([ ,;\0]*\0[ ,;]*\)")
_AROUND_HOLES = re.compile(r"(?P<before>(?:[,;:./|–-] ?| ){0,3})\0[\0 ,;:./|–-]*")
_STRANDED = re.compile(r"(?:^|(?<=[.\n,;]))[^.\n,;:\0]{0,40}:? ?\0[^.\n]{0,60}(?=[.\n]|$)")
_CONTACT = r"prontuario|recados?|contatos?|acompanhante|responsavel|dados|ligar|falar|avisar"
_ONLY_INTRODUCES = re.compile(
    rf"(?:\W|\b(?:{_CONTACT}|{KIN}|com|para|pra|d[aeo]|del[ae]|[aeo]|sua|seu|paciente)\b)*+"
)
# A title this early is the patient's own.
_OPENING = 30


@dataclass(frozen=True)
class Redacted:
    text: str
    removed: list[str]
    """The identifiers, as typed."""
    labels: list[str]
    """Every other word that left the text with them: "CPF", "Sra.", "Recado com a filha"."""
    names: list[str]
    own_name: list[str]
    """The words of the first name that is not a relative's or a colleague's."""
    sex: str | None
    """As a removed title ("Dona") implied it."""


def redact(text: str, today: date, reader: Reader, known_names: Collection[str] = ()) -> Redacted:
    identifiers = find_identifiers(text, today=today, known_names=known_names)
    parts, position = [], 0
    stated_age = next((f.words for f in reader.read(text, today).facts if f.is_a(AGE)), None)
    for found in identifiers:
        is_age = found.kind is Kind.BIRTH_DATE and not found.replacement.startswith("[")
        is_news = is_age and found.replacement != stated_age
        parts += [text[position : found.lead], found.replacement if is_news else _HOLE]
        position = found.end
    holed = _EMPTIED_BRACKETS.sub(_HOLE, "".join((*parts, text[position:])))
    holed = _STRANDED.sub(_drop_stranded, holed) if identifiers else holed
    names = [found for found in identifiers if found.kind is Kind.NAME]
    folded = fold(text) if names else ""
    own = next((one for one in names if not is_a_third_party(folded, one.start, one.end)), None)
    title = own.sex if own and own.start < _OPENING else None
    accounted = " ".join((holed, *(text[one.start : one.end] for one in identifiers)))
    return Redacted(
        text=_AROUND_HOLES.sub(_close_up, holed).strip() if identifiers else text,
        removed=[text[found.start : found.end] for found in identifiers],
        labels=list((Counter(written_words(text)) - Counter(written_words(accounted))).elements()),
        names=[word for found in names for word in text[found.start : found.end].split()],
        own_name=text[own.start : own.end].split() if own else [],
        sex={"F": "Feminino", "M": "Masculino", None: None}[title],
    )


def _drop_stranded(ending: re.Match[str]) -> str:
    """ "Recado com a filha" says nothing once her name and phone are gone.

    A relative not given as a contact stays: "sim, mãe Ana e irmão João" is family history.
    """
    folded = fold(ending[0])
    is_contact = re.search(_CONTACT, folded.partition(",")[0]) or (
        folded.count(_HOLE) > 1 and not re.search(rf"\b(?:{KIN})\b", folded)
    )
    return _HOLE if is_contact and _ONLY_INTRODUCES.fullmatch(folded) else ending[0]


def _close_up(hole: re.Match[str]) -> str:
    """Of the punctuation around a removal, the strongest mark stays."""
    text = hole.string
    opens_line = hole.start() == 0 or text[hole.start() - 1] in "\n("
    mark = next((mark for mark in ".;:," if mark in hole[0]), "")
    if opens_line:
        return ""
    if hole.end() == len(text) or text[hole.end()] in "\n)":
        return "." if mark == "." else ""
    return f"{':' if ':' in hole['before'] else mark} "
