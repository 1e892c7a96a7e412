"""The phrases by which referral notes announce their lists. Patterns match folded text."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from webapp.language.text import fold
from webapp.notes.priorities import COLOURS
from webapp.notes.structure import Risk
from webapp.notes.wording import PRIMARY_CARE

DASH = "[-–—−‒―]"


class LabelKind(Enum):
    CRITERIA = auto()
    FIELDS = auto()
    PRIORITIES = auto()
    COLOUR = auto()
    OTHER = auto()
    """A list that is neither criteria nor fields, such as whom not to refer."""
    REMARK = auto()
    CAPTION = auto()
    METADATA = auto()


@dataclass(frozen=True, slots=True)
class Label:
    kind: LabelKind
    end: int
    """Where the label stops and any content on the same line begins."""
    risk: Risk | None = None


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))


_REFER = r"(?:encaminha|referenci|regula[cd]|agendament|solicita)"
_KEEP = (
    r"(?:manej|acompanha|trata[dmr]|manter|mantid|permanec|investiga|seguimento|condu[tz]|resol)"
)

_NOT_REFERRED = _any(
    rf"(?:condicoes|situacoes|casos|quando|quem|o que)\b(?:(?!encaminh).){{0,40}}"
    rf"\b(?:nao|sem)\b.{{0,40}}{_REFER}",
    rf"pacientes (?:que nao (?:dev|precis|necessit)|sem (?:indicac|necessid)).{{0,25}}{_REFER}",
    rf"(?:condicoes|situacoes|casos)\b(?:(?!encaminh).){{0,60}}{_KEEP}.{{0,30}}{PRIMARY_CARE}",
    rf"(?:(?:quando|como|o que) )?{_KEEP}\w*(?: inicial)? (?:n|pel)a {PRIMARY_CARE}"
    r"(?=[^:]{0,25}(?::|$))",
    r"nao (?:encaminhar|devem ser encaminhad)|criterios? (?:de|para) (?:exclusao|alta|contra|nao)",
    r"contra-? ?(?:indicac(?:ao|oes)(?=:|$)|r?referencia)|prazo de espera|antes de encaminhar",
    r"profissiona(?:l|is|l\(is\)) solicitante",
)
# A phrase that opens nothing but a list of criteria, however the line goes on.
_CONDITIONS = r"(?:(?:sao|d?as|principais|seguintes) ){0,3}(?:condic(?:oes|ao)|situac(?:oes|ao))"
_SURE_CRITERIA = _any(
    rf"{_CONDITIONS}(?: clinicas?)? (?:que|com|para|de) .{{0,50}}?{_REFER}",
    rf"{_CONDITIONS} clinicas que (?:indicam|podem|devem|sugerem)",
)
_SURE_FIELDS = re.compile(r"(?:do )?conteudo (?:descri.{0,3}vo|minimo)")
_CRITERIA = _any(
    r"(?:d[ao]s )?(?:(?:principais )?(?:criterios?|indicac(?:oes|ao))|motivos?)(?: clinic[oa]s?)?"
    rf" (?:de|para|do)(?: o| a)? (?:{_REFER}|acesso|inclusao)",
    r"(?:quando|quem|o que) (?:encaminhar|referenciar|solicitar|deve ser encaminhad)",
    r"(?:principais )?indicacoes(?: clinicas)?(?=:|$)|criterios(?=:|$)",
    r"(?:encaminhar|devem ser encaminhad[oa]s)\b(?=[^:.]*:$)",
)
_FIELDS = _any(
    r"(?:informacoes|dados|exames|documentos|requisitos|itens)"
    r"(?: e \w+| \w+(?:res|ais|c[oa]s)){0,2}"
    r" (?:minim|necessari|obrigatori|essenciais|indispensaveis|imprescindiveis|exigid|requerid"
    r"|previos|que devem|a serem (?:inform|descri|anexad|enviad))",
    r"(?:informacoes|dados|exames|conteudo)(?: \w+){0,2}"
    r" (?:d?[oa]|para(?: [oa])?|n[oa]|antes d[oa])"
    r" (?:encaminhamento|solicitacao|regulacao)|pre[- ]?requisitos?",
    r"o que (?:deve constar|informar|descrever)",
    r"(?:o encaminhamento|a solicitacao) deve(?:ra)? (?:conter|ter|informar|incluir)",
)
# Looser wordings, which count only on a line with no bullet.
_LOOSE_CRITERIA = _any(
    r"encaminhar(?: imediatamente| com \w+)? (?:para|aos?|as?) (?![^:]*\b(?:se|quando|com)\b)"
    r"[^:,]{3,70}$",
    r"encaminhamento (?:imediato|ambulatorial|eletivo|prioritario|de \w+gencia|para|ao?)\b[^:]*:$",
    r"(?:(?:criterios|situacoes|casos|encaminhamento) (?:de|para(?: a)?|a) )?"
    r"(?:urgencias?|emergencias?)(?:(?: ?/ ?| e | ou )(?:urgencias?|emergencias?))?:?$",
    r"[^:]*\b(?:encaminhar|encaminhe|dev\w+ ser encaminhad\w+|(?:indica|justifica|requer)\w*"
    r" (?:o |a necessidade de )?encaminhamento)\b[^:]*:$",
)
_LOOSE_FIELDS = re.compile(
    r"(?=.*\b(?:encaminhamentos?|solicitacao)\b)[^:]*"
    r"\b(?:conter|contenha|const(?:ar|em?)|informar|informe|descrever|descreva|anexar)\b[^:]*:$"
)
# The older state protocols give each field a line that opens with its name in capitals.
_NAMED_FIELD = re.compile(r"(?:HDA|HISTÓRIA CLÍNICA|EXAME FÍSICO) ?[-–—:] (?=.*[a-z])")
_DASHED = re.compile(rf"[^a-zà-ú:]{{8,60}}? {DASH} (?=.*[a-z])")
# In a table's row only a space parts a label from its first item.
_NEXT_CELL = re.compile(r"[a-zà-ú]* (?=[A-ZÀ-Ú]\w* [a-zà-ú]|[•●▪])")
_PRIORITIES = (
    r"(?:(?:criterios?|tabela|niveis|grau) (?:de|para) )?"
    r"(?:(?:classificacao|estratificacao) d[eo] (?:risco|prioridade)|prioridades?|priorizacao)"
)
_PRIORITY_TITLE = re.compile(rf"{_PRIORITIES}(?: ?(?:/|e|{DASH}|para|d[aeo]|na) [\w ]{{1,30}})?:?$")
_COLOUR = r"(?P<colour>vermelh[oa]|amarel[oa]|verde|azul|laranja)"
_GRADE = r"(?:p ?[0-4]|prioridade (?:[0-4]|zero|alta|media|baixa)|urgen\w+|emergencia|eletiv[oa])"
_COLOUR_LINE = re.compile(
    rf"(?P<named>(?:{_PRIORITIES}|classificacao|risco|cor)[: ]*{DASH}? ?)?"
    rf"(?:(?:{_GRADE}|[0-4]) ?(?:{DASH}|[:(/])? ?)?{_COLOUR}\b\)?"
    rf"(?: ?(?:{DASH} ?{_GRADE}|\([^()]{{1,40}}\))(?=[:.]|$)| \({_GRADE}\))?"
    rf"(?P<stop> ?(?:[:.|]|{DASH}|$))? ?"
)
_OWN_COLOUR = re.compile(
    rf"(?:[(\[]|(?:{DASH}|[.;)]) )(?:(?:{_PRIORITIES}|classificacao|risco|cor):? )?"
    rf"{_COLOUR}[)\]]?\.?$"
)
_LABEL_COLOUR = re.compile(
    rf"(?: ?\(| {DASH} |,? (?:com |como |de |em )?(?=classif|priorid|risco|cor ))"
    rf"(?:(?:{_PRIORITIES}|classificacao|risco|cor):? )?{_COLOUR}\b\)?"
)
_REMARK = re.compile(
    r"\*{0,3} ?(?:observac(?:ao|oes)(?: gera(?:l|is)| importantes?| fina(?:l|is))?|obs\.?|atencao"
    rf"|importante|notas?|fonte|legenda|considerac(?:oes|ao) (?:gerais|finais))(?: \d)?"
    rf"(?: ?[:!]|(?<=\.) | {DASH} |$) ?|(?=[*¹²³⁴⁵⁶⁷⁸⁹†]{{1,3}} ?\w)"
)
CAPTION = re.compile(rf"(quadro|tabela|figura|fluxograma) (\d{{1,3}})(?: ?(?:{DASH}|[.:])(?!\d)|$)")
_METADATA = re.compile(r"(?:titulo|assunto|identificacao|especialidade|link[^:]{0,50}) ?: ?")


def find_label(text: str, bulleted: bool) -> Label | None:
    """The label that `text`, already without its bullet or number, begins with."""
    if not any(map(str.isalpha, text)):  # the figures of a table
        return None
    if text[0].islower():  # most wrapped lines
        found = _REMARK.match(fold(text[:40]))
        return Label(LabelKind.REMARK, found.end()) if found else None
    folded = fold(text[:300])
    label = _colour_label(text, folded) or _list_label(text, folded) or _other_label(text, folded)
    return label if label or bulleted else _loose_label(text, folded)


def own_colour(text: str) -> Risk | None:
    """A colour that closes an item: "… (prioridade amarela)"."""
    found = _OWN_COLOUR.search(fold(text[-80:]))
    return COLOURS.get(found["colour"][:4]) if found else None


def split_colour(label: str) -> tuple[str, Risk | None]:
    """A label of criteria without the colour that it gives them: "… (risco amarelo):"."""
    found = list(_LABEL_COLOUR.finditer(fold(label)))
    if len(found) != 1:
        return label, None
    rest = label[: found[0].start()] + label[found[0].end() :]
    return rest, COLOURS.get(found[0]["colour"][:4])


def _list_label(text: str, folded: str) -> Label | None:
    colon = folded.find(":")
    end = len(text) if colon < 0 or folded.endswith(":") else colon + 1
    dashed = _DASHED.match(text, 0, end) if not folded.endswith(":") else None
    end = dashed.end() if dashed else end
    titled = end < 120 and (end < len(text) or text[-1:] not in ".;,") and ". " not in text[:end]
    if _NOT_REFERRED.match(folded):
        return Label(LabelKind.OTHER, end) if titled or text.endswith(":") else None
    if _SURE_FIELDS.match(folded):
        return Label(LabelKind.FIELDS, end)
    if (text[-1:] != "." or colon >= 0) and _SURE_CRITERIA.match(folded):
        return Label(LabelKind.CRITERIA, end)
    for kind, pattern in ((LabelKind.FIELDS, _FIELDS), (LabelKind.CRITERIA, _CRITERIA)):
        if found := pattern.match(folded):
            if colon < 0 and (cell := _NEXT_CELL.match(text, found.end())):
                return Label(kind, cell.end())
            if titled:
                return Label(kind, end)
    return (
        Label(LabelKind.PRIORITIES, end)
        if _PRIORITY_TITLE.match(folded[:end].rstrip("-–— "))
        else None
    )


def _loose_label(text: str, folded: str) -> Label | None:
    if _NAMED_FIELD.match(text):
        return Label(LabelKind.FIELDS, 0)
    if not text[0].isupper() or len(text) > 200 or text[-1] in ".;," or ". " in text:
        return None
    if _LOOSE_FIELDS.match(folded):
        return Label(LabelKind.FIELDS, len(text))
    if _LOOSE_CRITERIA.match(folded):
        denied = re.search(r"\b(?:nao|antes de) (?:\w+ ){0,3}encaminh", folded)
        return Label(LabelKind.OTHER if denied else LabelKind.CRITERIA, len(text))
    return None


def _colour_label(text: str, folded: str) -> Label | None:
    found = _COLOUR_LINE.match(folded)
    if not found:
        return None
    # In a table's row only a space parts the colour from its text.
    in_row = text[found.start("colour") : found.end()].isupper()
    in_row = in_row or text[found.end() : found.end() + 1].isupper()
    if found["named"] or found["stop"] is not None or in_row:
        return Label(LabelKind.COLOUR, found.end(), COLOURS.get(found["colour"][:4]))
    return None


def _other_label(text: str, folded: str) -> Label | None:
    if found := _REMARK.match(folded):
        return Label(LabelKind.REMARK, found.end())
    if CAPTION.match(folded):
        return Label(LabelKind.CAPTION, len(text))
    return Label(LabelKind.METADATA, found.end()) if (found := _METADATA.match(folded)) else None


def is_sure(text: str) -> bool:
    """A label that only referral notes use."""
    folded = fold(text[:300])
    return bool(_SURE_FIELDS.match(folded) or _SURE_CRITERIA.match(folded))
