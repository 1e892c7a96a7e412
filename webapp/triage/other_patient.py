"""Whether a message is about someone else than the case's patient."""

import re

from webapp.language.text import fold
from webapp.privacy.lexicon import Role, role_of
from webapp.privacy.redaction import Redacted
from webapp.triage import intent
from webapp.triage.case import AGE, SEX, Case
from webapp.triage.context import RELATIVE
from webapp.triage.correction_cues import MIX_UP, corrects
from webapp.triage.patient import Patient

_SOMEONE = (
    r"(?:paciente|pcte|pct|pac|usuari[oa]|pessoa|homem|mulher|senhora?|crianca|menin[oa]|rapaz|moca"
    r"|idos[oa]|gestante|adolescente)"
)
_ANOTHER = (
    rf"(?:outr[oa]|nov[oa]|proxim[oa]|segunda|segundo(?= caso| \w+ ?:)|mais uma?) (?:{_SOMEONE}"
    r"|caso)\b"
)
_ANOTHER_PATIENT = re.compile(
    r"(?:^"
    rf"|[.!?\n] ?)(?:\w+\W+){{0,5}}?(?:(?<!e um )(?<!e uma ){_ANOTHER}(?![^.\n]{{0,40}}\b(?:familia"
    rf"|em casa|na casa))|(?:agora|tambem) (?:e |tenho |atendi )?uma? {_SOMEONE}\b|(?:tenho"
    rf"|atendi) tambem uma? {_SOMEONE}\b|(?:mudando|trocando|trocar|mudar) de (?:paciente|caso)"
    r"|(?:paciente|caso) (?:2|dois|seguinte|novo|diferente) ?[:,.-])|^(?:e )?(?:agora )?(?:outr"
    r"|proxim)[oa] ?[:,]|^(?:outro|novo) encaminhamento|^(?:e|agora"
    rf"|aproveitando,?) [oa] {RELATIVE}\b[^\n]{{0,200}}\b(?:encaminh|mand[oa])"
)
_ANNOUNCEMENT = re.compile(rf"(?:(?:e|agora|tenho|uma?),? )*{_ANOTHER}(?: aqui| agora)? ?[:,.-]\s*")
_LEAD_IN = (
    r"(?:\W|\b(?:e|agora|tenho|atendi|aqui|tambem|aproveitando|sobre|quanto|caso|ao|pr[oa]|para"
    r"|d?[oa]|uma?)\b)*+"
)
_BEFORE_A_NAME = re.compile(
    rf"{_LEAD_IN}(?:\W|\b(?:nome(?: completo)?|d[oa]|{_SOMEONE}|dona|d|sra?|seu)\b)*+"
)
_TITLE = re.compile(
    rf"{_LEAD_IN}(?:senhora?|sra?|dona|moca|rapaz|(?:menin[oa]|idos[oa]|gestante)(?!.*\?))\b"
)
# "Maria disse que ele caiu" is about the man whose case this is.
_SPEAKS_OF_THE_PATIENT = {
    sex: re.compile(rf"\b(?:{pronoun}|que [oa] (?:paciente|pcte))\b")
    for sex, pronoun in {"Masculino": "d?ele", "Feminino": "dela", None: "del[ea]"}.items()
}
_GENDERED_NAME = re.compile(
    r"(?P<Feminino>(?!(?:luca|juca|zeca|nicola)$)\w+(?:a|[aei]ne|ice|[ei]ide|ilde|[ln]ete|ll?y"
    r"|elle|ele)|conceicao|socorro|rosario|consuelo|carm[eo]\w?|isabel|raquel|beatriz|ines|lo?urdes"
    r"|ruth?e?|ester|nair|sueli|marli|roseli|simone|ivone|ivete|elizabete?h?)"
    r"|(?P<Masculino>\w+(?:o|os|[st]on|mar|[aiou]el|que|ipe|dre|ente)|jose|ze|jorge|lui[sz]"
    r"|lucas|math?eus|davi|vic?tor|art?hur|cesar|jair|valdir|ademir|elias)"
)
# A patient described this early in a message is its subject.
_OPENING = 25


def tells_of_another(case: Case, text: str, patient: Patient) -> bool:
    """Owning a mix-up ("era de outro paciente") corrects this case, and announces no other."""
    is_announced = _ANOTHER_PATIENT.search(MIX_UP.sub("", fold(text)))
    return bool(is_announced) or _describes_another(case, text, patient)


def without_announcement(text: str) -> str:
    """In a case of its own, "Outra paciente: …" is just "…"."""
    opening = _ANNOUNCEMENT.match(fold(text))
    return text[opening.end() :] or text if opening else text


def names_another(
    case: Case, typed: str, redacted: Redacted, patient: Patient, known: list[str]
) -> bool:
    """It opens with a name or a title that is not that of the case's patient.

    `known` are the names that the case had before this message.
    """
    folded, name, sex = fold(typed), redacted.own_name, case.about_patient(SEX)
    if _SPEAKS_OF_THE_PATIENT[sex].search(folded):
        return False
    if not (name and _BEFORE_A_NAME.fullmatch(folded, 0, typed.find(name[0]))):
        return bool(_TITLE.match(folded) and sex and patient.sex not in (None, sex))
    words, own = {fold(word) for word in name}, {fold(word) for word in case.own_name}
    if own and (words <= own or own <= words):
        return False
    if not own & words and words <= {fold(word) for word in known} and "encaminh" not in folded:
        return False  # a relative who was named before
    stated = redacted.sex or patient.sex or _sex_of_name(fold(name[0]))
    return bool(own) or bool(sex and stated not in (None, sex))


def _sex_of_name(name: str) -> str | None:
    found = role_of(name) is not Role.SURNAME and _GENDERED_NAME.fullmatch(name)
    return found.lastgroup if found else None


def _describes_another(case: Case, text: str, patient: Patient) -> bool:
    if (
        not patient.spans
        or patient.spans[0][0] > _OPENING
        or corrects(text)
        or intent.is_bare(text)
    ):
        return False
    stated = {AGE: patient.age_text, SEX: patient.sex}
    return any(value and case.patient.get(id_, value) != value for id_, value in stated.items())
