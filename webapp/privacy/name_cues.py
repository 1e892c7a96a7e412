"""What the words before and after a possible name say about it."""

import re
from enum import Enum, auto
from typing import NamedTuple

from webapp.privacy.cues import AGE, KIN, OWNER, PATIENT, label_before
from webapp.privacy.identifier import Sex


class Cue(Enum):
    LABEL = auto()  # "Nome:", "chama-se"
    TITLE = auto()  # "Sra.", "Dr."
    PERSON = auto()  # "paciente", "mãe", "enfermeira"
    EPONYM = auto()  # "doença de"
    PLACE = auto()  # "Hospital", "natural de"
    IN = auto()  # "em", before a town more often than a person
    DRUG = auto()  # "usa"
    NONE = auto()


_TITLE_SEXES: dict[str, Sex] = {
    **dict.fromkeys(("sra", "srª", "srta", "senhora", "dona", "d"), "F"),
    **dict.fromkeys(("sr", "senhor", "seu"), "M"),
}
_WHOLE_TITLES = frozenset({"senhora", "senhor", "dona", "seu", "doutor", "doutora"})
_DOCTOR = r"dra?|drª|doutora?|enf[aª]?|profa?"
_STAFF = (
    r"medic[oa]|enfermeir[oa]|acs|agente|tecnic[oa]|colega|residente|preceptora?|dentista"
    r"|[a-z]{3,16}(?:logista|iatra|terapeuta)|nutricionista|psicolog[oa]|farmaceutic[oa]|assistente"
)
_YOUNG_OR_OLD = r"crianca|menin[oa]|bebe|rn|lactente|adolescente|menor|gestante|idos[oa]|puerpera"
_LABEL = (
    rf"nome(?: completo| social)?(?: {OWNER})?(?: e\b)?|de nome|(?:que )?(?:se )?chama(?:-se)?"
    r"|chamad[oa](?= )|conhecid[oa] (?:como|por)|apelido|vulgo|sobrenome|assinado|ass(?=[.:])"
    r"|iniciais(?=:)"
)
_WORDS = {
    Cue.LABEL: _LABEL,
    Cue.TITLE: rf"sr[aª]?|srta|senhora?|dona|seu|{_DOCTOR}"
    r"|(?:(?<![\w.] )(?<![\w./-])|(?<=\b[ae] ))d(?=\.)",
    Cue.PERSON: rf"{PATIENT}|{KIN}|{_STAFF}|{_YOUNG_OR_OLD}|identificacao|id|encaminho|encaminhar"
    r"|(?:atendi|avaliei|vi)(?: hoje| ontem)?"
    r"|acompanhad[oa] (?:por|de|pel[oa])|trazid[oa] (?:por|pel[oa])|falar com"
    r"|att|atenciosamente|solicitante|sou|aqui e",
    Cue.EPONYM: r"(?:doenca|d|dc|sindrome|sd|sind|sinal|sinais|manobra|teste|prova|escala|escore"
    r"|indice|criterios?|classificacao|formula|metodo|protocolo|triade|fenomeno|reacao|tumor|cisto"
    r"|ulcera|fratura|linfoma|sarcoma|paralisia|tireoidite|nevo|lampada|tecnica|tendao"
    r"|anomalia|distrofia|ataxia|eritema|dermatite|liquen|pitiriase|pomo"
    r"|corpos?|celulas?|regra|questionario|inventario|tabela|curva|posicao|sonda|bota)\.? de",
    Cue.PLACE: r"hospital(?: regional| municipal)?(?: d[eoa])?|ubs|upa|usf|esf|psf|caps|clinica"
    r"|maternidade|instituto|laboratorio|escola|posto|unidade|equipe|rede|sao|santa|santo|pronto|lei"
    r"|(?:natural|procedente|proveniente|veio|cidade|municipio|interior|ubs|upa) d[eoa]",
    Cue.IN: r"em|n[oa]",
    Cue.DRUG: r"usa(?:ndo|va)?|usou|uso(?: de| do)?|toma(?:ndo|va)?|tomou|aco|anticoncepcional"
    r"|pilula|diu|marca|iniciad[oa]|iniciou|prescrit[oa]|prescrevi|suspens[oa]",
}
_CUE = re.compile(
    r"\b(?=[a-z])(?:"
    + "|".join(f"(?P<{cue.name}>{words})" for cue, words in _WORDS.items())
    + r")(?:\(a\))?(?P<gap>\.?[ ,:=(\"“'-]{0,4}(?:(?<=:)\s{1,2})?)(?:(?:e )?[oa] |e (?=.))?\Z"
)
_ARTICLE = re.compile(r"(?<![\w/])(?<!\d )(?:d?[oa]|(?:trata-se )?de) \Z")
_OTHER_PERSON = re.compile(
    rf"\b(?:{KIN}|{_STAFF}|com|por|pel[oa]|acompanhad[oa] d[eoa])[ ,:(]{{1,3}}(?:[oa] )?\Z"
)
_OTHERS_TITLE = re.compile(
    rf"\b(?:{KIN}|{_STAFF}|{_DOCTOR}|com|por|pel[oa]|sou|att)(?: del[ea])?\W{{1,3}}"
    r"(?:(?:e|[oa]|dona|seu|sra?)\W{1,2}){0,3}\Z"
)
_ROLE_NEXT = re.compile(
    rf"\W{{1,3}}(?:que )?(?:e )?(?:(?:[oa]|sua|seu|noss[oa]) )?(?:{KIN}|{_STAFF})"
    r"(?: ?[,).]| d(?:el[ea]|[oa]) ?|$)"
)
_HEADING = re.compile(rf"(?:{PATIENT}|identificacao|id)\.? ?:")

AGE_NEXT = re.compile(
    r"[ ,;:(|/-]{1,4}(?:(?:[fm]|fem|masc|feminin[oa]|masculino)[ ,./-]{1,3})?(?:de |tem |com )?"
    rf"(?:{AGE}(?! de (?:uso|evolucao|doenca))|(?:cpf|cns|dn|rg|nasc\w*|prontuario)\b"
    rf"|\d\d/\d\d/(?:19|[3-9])\d)|, \d\d,| \((?:{KIN})\)"
)
RESULT_NEXT = re.compile(
    r" ?\d{1,4}(?:[.,]\d+)? ?(?:%|(?:mg|mcg|ui|ml|cp)\b)| 1[/:]\d{2,4}\b(?!/)"
    r"| (?:positiv[oa]|negativ[oa]|(?:nao )?reagente)\b"
)
PAUSE_NEXT = re.compile(
    r" ?(?:[,.;:()|/\n\"”!?-]|\Z|(?:tel|telefone|fone|cel|zap|contato|e-?mail|end|endereco)\b)"
)


class Before(NamedTuple):
    cue: Cue
    word: str
    start: int


def cue_before(folded: str, start: int) -> Before:
    match = label_before(_CUE, folded, start) if start else None
    if match:
        cue = next(cue for cue in _WORDS if match[cue.name])
        word, gap = match[cue.name], match["gap"]
        if cue in (Cue.LABEL, Cue.PERSON):
            applies = not gap.startswith(".") or len(word) <= 4
        elif cue is Cue.TITLE:
            applies = "," not in gap and (not gap.startswith(".") or word not in _WHOLE_TITLES)
        else:
            applies = match.end(cue.name) + 1 == start and gap == " "
        if applies:
            return Before(cue, word, match.start())
    return Before(Cue.NONE, "", start)


def is_a_third_party(folded: str, start: int, end: int) -> bool:
    """As in "a filha Ana", "Dra. Ana" and "Ana, a esposa, …"."""
    return bool(label_before(_OTHERS_TITLE, folded, start) or _ROLE_NEXT.match(folded, end))


def lead_and_sex(folded: str, start: int, before: Before) -> tuple[int, Sex | None]:
    """Where the words that only introduce the name begin, and the patient's sex if they tell it.

    Kinship and "Dr." stay, or what the relative had or the colleague did would read as the
    patient's. For the same reason, the title of someone else says nothing about sex.
    """
    if before.cue is Cue.LABEL or _HEADING.match(folded, before.start, start):
        return before.start, None
    lead, sex = start, None
    if before.cue is Cue.TITLE:
        if before.word not in _TITLE_SEXES:
            return start, None
        lead = before.start
        if not label_before(_OTHER_PERSON, folded, lead):
            sex = _TITLE_SEXES[before.word]
    article = _ARTICLE.search(folded, max(0, lead - 12), lead)
    return (article.start() if article else lead), sex
