"""Takes identifiers out of a text. What is left is all that a provider or a referral ever gets."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from webapp.language.text import fold
from webapp.privacy import Kind, find_identifiers
from webapp.privacy.name_cues import is_a_third_party
from webapp.triage.context import RELATIVE
from webapp.triage.patient import read_patient

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_SPACES = re.compile(r"[^\S\n]+")
_HOLE = "\0"
_EMPTIED_BRACKETS = re.compile(r"\([ ,;\0]*\0[ ,;]*\)")
_AROUND_HOLES = re.compile(r"(?P<before>(?:[,;:./|–-] ?| ){0,3})\0[\0 ,;:./|–-]*")
_STRANDED = re.compile(r"(?:^|(?<=[.\n,;]))[^.\n,;:\0]{0,40}:? ?\0[^.\n]{0,60}(?=[.\n]|$)")
_CONTACT = r"prontuario|recados?|contatos?|acompanhante|responsavel|dados|ligar|falar|avisar"
_ONLY_INTRODUCES = re.compile(
    rf"(?:\W|\b(?:{_CONTACT}|{RELATIVE}|com|para|pra|d[aeo]|del[ae]|[aeo]|sua|seu|paciente)\b)*+"
)
# A title this early is the patient's own.
_OPENING = 30


@dataclass(frozen=True)
class Redacted:
    text: str
    removed: list[str]
    names: list[str]
    own_name: list[str]
    """The words of the first name that is not a relative's or a colleague's."""
    sex: str | None
    """As a removed title ("Dona") implied it."""


def tidy(typed: str) -> str:
    """One spelling for accents and line ends, and nothing invisible."""
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", typed)).splitlines()
    return "\n".join(_SPACES.sub(" ", line).strip() for line in lines).strip()


def redact(text: str, today: date, known_names: Collection[str] = ()) -> Redacted:
    identifiers = find_identifiers(text, today=today, known_names=known_names)
    parts, position = [], 0
    has_birth_date = any(found.kind is Kind.BIRTH_DATE for found in identifiers)
    stated_age = read_patient(text).age_text if has_birth_date else None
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
    return Redacted(
        text=_AROUND_HOLES.sub(_close_up, holed).strip() if identifiers else text,
        removed=[text[found.start : found.end] for found in identifiers],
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
        folded.count(_HOLE) > 1 and not re.search(rf"\b{RELATIVE}\b", folded)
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
