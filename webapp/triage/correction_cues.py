"""The words with which a professional takes something back."""

import re

from webapp.language.text import fold
from webapp.triage.numbering import with_list_marks
from webapp.triage.values import SEX_WORD, SIDE

_RECORD = r"(?:paciente|pcte?|caso(?! n[ao] | em )|prontuario|ficha)s?"
_ANOTHERS = (
    rf"(?:e|era|eram|foi|sao) d[eoa] (?:uma? )?(?:outr[oa] {_RECORD}"
    rf"|{_RECORD} (?:anterior|errad[oa]))|eram? de outr[oa](?=\W*$)"
)
MIX_UP = re.compile(
    rf"\b(?:{_ANOTHERS}|(?:me )?(?:confundi|misturei|troquei|olhei|abri|copiei|colei)"
    rf"(?: (?:com|de|d?[oa]s?|n[oa]|uma?|dados|exames?))* (?:outr[oa] (?:{_RECORD}|pessoa)"
    rf"|{_RECORD} (?:errad[oa]|anterior))|(?:me )?(?:confundi|misturei) (?:de|[oa]s?) {_RECORD}"
    rf"|troquei [oa]s {_RECORD}|era outr[oa] {_RECORD}|nao (?:e|era) de(?:l|ss|st)[ea]"
    rf"(?: {_RECORD}|(?=\W*$)))\b"
)
_MISTAKE = (
    rf"{MIX_UP.pattern}|err(?:ei|o meu|o de digitacao)(?: (?:n?[oa] )?(?:conta|calculo|digitacao))?"
    r"|me enganei|(?:me )?confundi|foi engano(?: meu)?|engano meu"
    r"|(?:digitei|escrevi|falei|informei|anotei|coloquei|marquei|calculei|li|vi) errado"
)
_CUE = (
    rf"\b(?:{_MISTAKE}|na verdade|na realidade|corrigindo|correcao(?= ?[:,-])|corrij[oa]"
    r"|corrig(?:e|ir)(?= ?[:,]| [oa] )|retific\w+|alias|quis dizer|o (?:certo|correto) e|ops|errata"
    r"|ou melhor|digo(?=,)|(?:desculp[ae]|perdao|foi mal)(?=[,:] (?:[a-z]\w* ){1,3}\d))"
    r"\b[\s,:;.!-]*"
)
_ERASE = r"(?:esqueca|desconsider[ae]|apag(?:a(?! a vis)|ue)|remova|retire|tire|exclua|ignore)"
_SWAPPED = rf"(?:{SEX_WORD}|{SIDE})"
_CORRECTS = re.compile(
    rf"{_CUE}|(?:^|[.\n] ?)(?:{_ERASE} [oa]s? |(?!.{{0,12}}\b(?:us|tom|aplic|fa[zl]|com)\w* )"
    r"(?:\w+ ){1,4}errad[oa]s?[,:.;-]+ ?(?:(?:e|eh|era|foi|sao)\b|\d))"
    r"|\d[^\s)]*,? (?:e )?(?:nao|em vez de|ao inves de) \d"
    r"|\bnao (?:e|era|foi|sao) \d\S*(?: \w+)?,? (?:e|era|foi|sao|mas)\b"
    rf"|\bnao (?:e|eh|era) (?:\w+ ){{0,2}}{_SWAPPED}\W+(?:\w+ ){{0,3}}{_SWAPPED}"
    rf"|{_SWAPPED}(?:,| e|, e) nao (?:n?[oa] )?{_SWAPPED}"
)
_LEADING = re.compile(rf"^(?:(?:desculp[ae]|perdao|opa|nao|eu)\W+)*(?:{_CUE})+")
_TRAILING = re.compile(rf"[\s,;(-]+(?:(?:que|pois|porque|eu|isso|desculp[ae]),? )*(?:{_CUE})+\)?$")
_BETWEEN = re.compile(rf", (?:{_MISTAKE})(?=, )")
_NOTHING_ELSE = re.compile(
    r"(?:desculp[ae]|perdao|isso|esquece|(?:ess[ea]s?|est[ea]s?|[oa]s?)(?: ultim[oa])?"
    r"(?: (?:dado|informacao|mensagem|exame|valor|resultado|sexo|idade)s?)?\b|\W)*"
)
_ADMITS = re.compile(rf"\b(?:{_MISTAKE})\b")
_ORDER = re.compile(rf"(?:pode )?(?:{_ERASE}|(?P<or_a_habit>esquece|tirar?|retirar?|ignora)) ")
_IS_ANOTHERS = re.compile(rf"(?<![,;]) (?:{_ANOTHERS}|nao (?:e|era) de(?:l|ss|st)[ea])\b")
_ADDS = re.compile(r"\b(?:tambem|tbm?|alem d\w+|esqueci)\b")
_LONGEST_CUE = 100


def corrects(text: str) -> bool:
    return bool(_CORRECTS.search(with_list_marks(fold(text))))


def only_adds(clause: str) -> bool:
    """ "Aliás, usa também AAS" takes nothing back."""
    return bool(_ADDS.search(fold(clause)))


def is_only_a_cue(clause: str) -> bool:
    """ "Isso era de outro paciente" does not say what."""
    rest, cues = re.subn(_CUE, "", fold(clause))
    return bool(cues and len(rest) < 40 and _NOTHING_ELSE.fullmatch(rest))


def without_cues(clause: str) -> str:
    """ "Na verdade, HbA1c 6,4%" reads "HbA1c 6,4%" once the old value is gone."""
    for pattern in (_LEADING, _TRAILING, _BETWEEN):
        start = max(0, len(clause) - _LONGEST_CUE) if pattern is _TRAILING else 0
        if cue := pattern.search(fold(clause), start):
            clause = clause[: cue.start()] + clause[cue.end() :] or clause
    return clause


def withdrawn(clause: str, message: str) -> str | None:
    """What the clause asks to leave out, as "o AAS" in "desconsidere o AAS".

    "Esquece o AAS" may be what the patient does, so it needs a mistake owned in the message.
    """
    said = without_cues(clause)
    if order := _ORDER.match(fold(said)):
        is_order = not order["or_a_habit"] or _ADMITS.search(fold(message))
        return said[order.end() :] if is_order else None
    return said if _IS_ANOTHERS.search(fold(clause)) else None
