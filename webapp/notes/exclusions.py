"""Finds, in a note's remarks, whom it says not to refer. Patterns match folded text.

A false exclusion keeps a patient from a specialist, so a wording in doubt gives none.
"""

import re
from collections.abc import Iterator
from itertools import takewhile

from webapp.language.text import fold
from webapp.notes.stored_rules import ExclusionItem
from webapp.notes.structure import Remark
from webapp.notes.wording import BULLET, PRIMARY_CARE, is_shouted, sentences

_PEOPLE = r"(?:pacientes?|pessoas?|usuari[oa]s|casos|situacoes|condicoes|quadros)(?: clinic[oa]s)?"
_REFERRED = r"(?:encaminha|referencia)d[oa]s?"
_REFERRAL = r"(?:de |do |ao |para )?(?:o )?encaminhamento"
_FORBIDDEN = rf"nao (?:dev\w+|pod\w+) ser {_REFERRED}"
_NEEDLESS = (
    rf"(?:nao (?:necessit|precis|requer|indic|justific|te[mn] indicacao|ha indicacao)\w*"
    rf"|sem (?:indicacao|necessidade))(?: a necessidade)? (?:{_REFERRAL}|(?:de )?ser {_REFERRED})"
)
_FORBIDS = rf"nao (?:se deve )?encaminh(?:ar|e)|{_FORBIDDEN}"
_SPARES = (
    r"nao (?:e (?:necessario|preciso|indicado)|ha (?:necessidade|indicacao) de|precisa) encaminhar"
)
_SERVICE = (
    r"(?: (?:para|ao?) (?:[oa] )?(?:consulta em )?"
    r"(?:especialista|(?:atencao|servico|ambulatorio) especializad[oa]|{specialty}\w*))?"
)
_KEPT = r"(?:manej|acompanha|trata[dmr]|manter|mantid|permanec|resolv)"

_FORBIDDING_LABEL = (
    rf"(?:(?:quando|quem|o que|{_PEOPLE} que) )?(?:{_FORBIDS}){_SERVICE}"
    rf"(?: (?:se|quando|caso|(?:os |as |nos |nas )?(?:seguintes )?{_PEOPLE}(?: com)?))?"
    r"|criterios? (?:de|para) (?:exclusao|nao encaminhamento)"
    rf"|contra-? ?indicac(?:ao|oes) {_REFERRAL}"
)
_SPARING_LABEL = (
    rf"(?:{_PEOPLE} (?:que )?)?(?:{_NEEDLESS}|{_SPARES}){_SERVICE}"
    rf"|{_PEOPLE} (?:que|para|de|a)(?: (?:podem|devem|serem|ser)){{0,2}} {_KEPT}\w*"
    rf" (?:n|pel)a {PRIMARY_CARE}(?: a saude)?(?: \(aps\))?"
    rf"|manter(?: \w+){{0,3}} (?:apenas|exclusivamente|somente) na {PRIMARY_CARE}"
)
_ORDER = (
    rf"(?:(?P<forbids>{_FORBIDS})|{_SPARES}){_SERVICE}:?"
    r" (?:(?:se|quando|caso)(?: houver)? )?(?P<whom>.+)"
)
_STATEMENT = (
    rf"(?:(?:se|quando|caso) )?(?P<whom>.+?),? (?:(?P<forbids>{_FORBIDS})|{_NEEDLESS}|{_SPARES})"
    rf"{_SERVICE}(?:(?:[,;]| e) (?:dev|pod|mant|acompanh|trat|manej)[^,;]*{PRIMARY_CARE}[^,;]*)?"
)
# It says how or when to refer, and not whom.
_NO_PATIENT = re.compile(
    r"(?:sem|antes|apos|ate|enquanto|para|a|ao|por|pel[oa]|via|com|em|n[oa]s?|de|mais|duas"
    r"|diret\w+|novamente|apenas|somente|so|est[ae]s?|ess[ae]s?|tais|outr[oa]s|demais|tod[oa]s"
    r"|nest[ae]s?|ness[ae]s?|contrario|nao|[oa]s (?:demais|outr[oa]s))\b"
    r"|.*\b(?:documentos?|formularios?|guias?|laudos?|solicitac\w+|pedidos?|copias?|amostras?"
    r"|encaminh\w+|criterios?|anteriormente|acima citad\w+|cartao|cadastro)\b"
    r"|(?:.*\bsem )?(?:[oa]s? )?(?:exames?|resultados?|informac\w+|dados)\b"
)
_URGENT = re.compile(
    r"urgen|emergen|imediat|pronto[- ](?:atend|socorro)|\bupa\b|\bsamu\b|vaga zero"
)
_EXCEPTION = re.compile(r"\W*(?:exceto|excec(?:ao|oes)|salvo|a menos|a nao ser)\b")
_HEDGED = re.compile(
    r"\b(?:exceto|excec(?:ao|oes)|salvo|a menos|a nao ser|apenas|somente|exclusivamente|isolad\w+"
    r"|rotin\w+|em geral|geralmente|porem|mas|entretanto|contudo|no entanto)\b"
)
_NEXT_LIST = re.compile(r"como (?:solicit|encaminh)|encaminh|quando |sinais de al|exames |.*:$")
_NARROWS = re.compile(
    r"[<>≥≤\d]|(?:sem|com|nao|que|se|desde|em|de|ha|apos|ate|menos|mais|menor|maior|acima|abaixo"
    r"|ausencia|assintomatic[oa]s?)\b"
)
_WHAT_INSTEAD = re.compile(
    r"(?:\.| [-–—]|;|:) (?:(?:nest|ness)\w+ casos?|encaminh|articul|manter|acompanh|tratar|manej"
    r"|orient|dev(?:e|em|era|erao)\b)"
)
_LINK = re.compile(r"[;,.]?(?: (?:ou|e|e/ou))?$")


def find_exclusions(remark: Remark, specialty: str | None, text: str = "") -> list[ExclusionItem]:
    """`text` is the section's, which alone shows where a list's bullets end."""
    if remark.indication:
        return []
    stem, said = _stem(specialty), sentences(remark.text)
    if remark.subitems:
        return list(_listed(remark, fold(said[-1]).strip(" :?"), stem, text))
    label, colon, rest = said[0].partition(": ")
    if colon and _overrules(fold(label), stem) is not None:
        inline = Remark(text=label, subitems=tuple(rest.split("; ")), page=remark.page)
        found = list(_listed(inline, fold(label), stem, ""))
    else:
        found = [one for sentence in said if (one := _stated(sentence, stem, remark.page))]
    is_firm = not _HEDGED.search(fold(remark.text))
    return [one if is_firm else one.model_copy(update={"overrules": False}) for one in found]


def whom(exclusion: ExclusionItem, specialty: str | None) -> str:
    """Its words on the patient, without those on referring or on what to do instead."""
    found = _sentence_match(exclusion.text, _stem(specialty))
    text = exclusion.text[slice(*found.span("whom"))] if found else exclusion.text
    instead = _WHAT_INSTEAD.search(fold(text))
    has_proviso = instead and re.search(r"\bse\b", fold(text[instead.start() :]))
    return text[: instead.start()] if instead and not has_proviso else text


def _overrules(label: str, stem: str) -> bool | None:
    """None for a label that announces no exclusions."""
    if re.fullmatch(_for(_FORBIDDING_LABEL, stem), label):
        return True
    return False if re.fullmatch(_for(_SPARING_LABEL, stem), label) else None


def _listed(remark: Remark, label: str, stem: str, text: str) -> Iterator[ExclusionItem]:
    overrules = _overrules(label, stem)
    if overrules is None:
        return
    items = _top_level(list(takewhile(is_list_item, _with_like_bullets(remark, text))))
    # Items that must all hold are one exclusion, which no list of alternatives may stand for.
    if any(item.endswith(" e") for item in items):
        return
    overrules = overrules and not any(_EXCEPTION.match(fold(item)) for item in remark.subitems)
    for item in items:
        folded = fold(item)
        if not re.search(r"anteriormente|\bcriterios?\b", folded):
            yield ExclusionItem(
                text=_LINK.sub("", item),
                page=remark.page,
                from_note=True,
                overrules=overrules and not _HEDGED.search(folded),
            )


def is_list_item(line: str) -> bool:
    """A remark runs on over any heading that the reader did not know."""
    folded = fold(line)
    is_heading = is_shouted(line) or _NEXT_LIST.match(folded)
    return not (is_heading or _URGENT.search(folded) or _EXCEPTION.match(folded))


def _top_level(items: list[str]) -> list[str]:
    """A remark keeps no indents, so stop before an item that the next one seems to narrow."""
    for place, item in enumerate(items[1:]):
        is_lower_case = item[:1].islower() and items[0][:2].istitle()
        if is_lower_case or _NARROWS.match(fold(item)):
            return items[:place]
    return items


def _with_like_bullets(remark: Remark, text: str) -> Iterator[str]:
    lines = text[max(text.find(remark.text), 0) :].splitlines()[1 : len(remark.subitems) + 1]
    bullets = [re.sub(r"\w+", "1", found[0]) if (found := BULLET.match(x)) else "" for x in lines]
    is_printed = bool(lines) and remark.subitems[0][:20] in lines[0]
    for place, item in enumerate(remark.subitems):
        following = bullets[place + 1 : place + 2] if is_printed else []
        if is_printed and bullets[place : place + 1] != bullets[:1]:
            return
        if following and following[0] not in ("", bullets[0]):
            return  # its own sub-items narrow it
        yield item


def _stated(sentence: str, stem: str, page: int | None) -> ExclusionItem | None:
    text = sentence.rstrip(".;! ")
    found = _sentence_match(text, stem)
    if not found or _URGENT.search(fold(text)):
        return None
    subject = found["whom"]
    instead = _WHAT_INSTEAD.search(subject)
    subject = subject[: instead.start()] if instead else subject
    is_one_clause = found.start("whom") > 0 or re.match(_PEOPLE, subject) or "," not in subject
    if _NO_PATIENT.match(subject) or not is_one_clause or ";" in subject:
        return None
    return ExclusionItem(text=text, page=page, from_note=True, overrules=bool(found["forbids"]))


def _sentence_match(sentence: str, stem: str) -> re.Match[str] | None:
    folded = fold(sentence).rstrip(".;! ")
    if "encaminh" not in folded and "referenciad" not in folded:
        return None
    return re.fullmatch(_for(_ORDER, stem), folded) or re.fullmatch(_for(_STATEMENT, stem), folded)


def _stem(specialty: str | None) -> str:
    """What "Cardiologia" and "cardiologista" share."""
    return re.escape(fold(specialty or "especialista").removesuffix("a"))


def _for(pattern: str, stem: str) -> str:
    """Not being sent to another service excludes nobody from this one."""
    return pattern.replace("{specialty}", stem)
