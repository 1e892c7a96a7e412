"""What the wording of one criterion, field, label or remark says about it."""

import re

from ingest.outline.labels import DASH
from ingest.read.lines import SUPERSCRIPTS
from webapp.language.text import fold

_CID_LIST = re.compile(
    r"\bCIDs?(?:[- ]?10)?\b:?|\((?=[A-Z]\d\d(?:\.\d)?[,) ])|\| (?=[A-Z]\d\d)", re.I
)
_CID = re.compile(
    r"[ ,;/.:]*(?:(?:e/ou|e|ou) (?=[A-Z] ?\d)|(?-i:e|ou) )?"
    r"(?:(?P<letter>[A-Z]) ?)?(?P<code>\d\d)(?:\.?(?P<detail>\d))?(?![\d%]|,\d)",
    re.IGNORECASE,
)
_CID_RANGE = re.compile(rf"(?: (?:a|até) (?=[A-Z] ?\d|\d)| ?{DASH} ?)", re.IGNORECASE)
_QUANTITY = re.compile(r" ?(?!ou |até )[a-z]{2}", re.IGNORECASE)
_VITAMIN = re.compile(r"\(B12\b|\([TLC]1[0-2]\b(?!\.)")
_EMERGENCY = re.compile(
    r"emergenci|(?<!com )urgencia|pronto[- ](?:atendimento|socorro)|\bupa\b|\bsamu\b"
    r"|centro obstetrico|\bencaminh\w+ imediat|\bpara internacao\b"
)
_ANY_EMERGENCY = re.compile(
    r"(?:(?:servicos? de|unidade de|emergencias?|urgencias?|pronto[- ](?:atendimento|socorro)"
    r"|\(?upa\)?|hospitalar|24 ?h|samu|ou|e|a|o)(?: ?[/,] ?| |\)?$))+"
)
_NOT_NOW = re.compile(r"\b(?:apos|sem|nao|exceto|descartad\w+) [^,()]*")
_SERVICE = re.compile(
    r"\b(?:para|pel[oa]|aos?|a(?= um)) (?:(?:o|a|um|uma) )?(?!encaminh)"
    r"|\bencaminh(?:ar|amento)(?: imediat\w+)? (?:a (?:uma? )?|de |(?!para|aos? |imediat))"
    r"|\bnecessidade de (?!.*encaminh)(?:solicita\w+ (?:de )?)?"
)
_SPECIALIST = re.compile(r"(?<=log|ped)ista\b", re.IGNORECASE)
_NO_SERVICE = re.compile(
    r"(?:(?:consulta|atendimento|avaliacao|atencao|servico|ambulatorio|especialista|especialidade"
    r"|ambulatorial|especializad[oa]|secundaria|eletiv[oa]|medica|os|as|pacientes|casos|seguintes"
    r"|com|em|de|n[oa]s?|se|quando|imediat\w+|prioritario|prioridade)\b ?)*"
)
_PROVISO = re.compile(
    r",? \(?(?:se|quando|caso|desde que|exceto|apos|na (?:ausencia|impossib\w+))\b"
)
_ALL_OF = re.compile(r"\b(?:todos|todas|pelo menos (?:2|3|dois|duas|tres)|ambos)\b")
_ASIDE = re.compile(r" ?\([^()]*[,–][^()]*\)| ?\(prefer[^()]*\)", re.IGNORECASE)
_MINOR_WORDS = re.compile(r"[aeo]|ou|d[aeo]s?|n[ao]|em|para|com", re.IGNORECASE)

_IF = (
    r"\b(?:se|quando|caso) (?:ja )?(?:for |foi |tenha |estiver )?"
    r"(?:realizad|presente|disponive|houver"
    r"|haja|indicad|possu|caso|necessari|aplicave"
    r"|pertinente|existente|tiver|for o caso|alterad|feit|possivel|suspeita)"
    r"|\b(?:apenas|somente) (?:se|quando|para|em|n[oa]s)\b|\bopcional\b|\bnao (?:e )?obrigatori"
)
_ONLY_SOME = re.compile(
    r"^(?:se|caso|quando|em casos?|n[oa]s? (?:casos?|suspeita|presenca)"
    r"|(?:para|em|n[oa]s) (?:[oa]s )?(?:pacientes|gestantes|mulheres|homens|criancas|idosos))\b"
    r"|^[^:,(]{0,30}\b(?:gravidez|gesta(?:ntes?|cao)|pos|criancas?|mulheres|homens|idosos)"
    r"\b[^:,(]{0,25}:"
    r"|^[^.:,(]*(?:, )?\b(?:em pacientes? com|n?os casos de|em casos? de)\b"
    r"|\boutros exames\b[^.(]*\brealizados"
)
_IF_ANY = re.compile(_IF)
_IF_IN_ASIDE = re.compile(rf"\((?:com data, )?(?:{_IF})[^()]*\)")
_INDICATION = re.compile(
    r"(?:considerad\w+|constitu\w+|sao|configura\w*) (?:tambem )?(?:como )?(?:uma? )?"
    r"(?:indicac|criterio|motivo)\w* (?:d[eo]|para)(?: o)? encaminh"
    r"|tambem (?:(?:deve|pode)\w* ser encaminhad|(?:indica|justifica)m? (?:o )?encaminh)"
)
_ORDERS_REFERRAL = re.compile(r"(?:dev\w+ ser encaminhad[oa]s?|encaminhar|encaminhe)\b.{20}")
_FORBIDS_REFERRAL = re.compile(
    r"nao (?:(?:se|e|ha|esta|ser|de|o|dev\w+|precis\w+|necess\w+|indica\w+) ){0,4}encaminh"
)


def find_cids(text: str) -> tuple[str, ...]:
    """ "CID E 10, 11 e 14" lends the letter to bare numbers; "a" or a dash makes a range."""
    codes: list[str] = []
    for opening in _CID_LIST.finditer(text):
        if not _VITAMIN.match(text, opening.start()):
            codes += _read_cids(text, opening.end())
    return tuple(dict.fromkeys(codes))


def _read_cids(text: str, position: int) -> list[str]:
    codes: list[str] = []
    letter = ""
    while True:
        through = _CID_RANGE.match(text, position) if codes else None
        found = _CID.match(text, through.end() if through else position)
        if not found or not (letter := (found["letter"] or letter).upper()):
            return codes
        if not found["letter"] and _QUANTITY.match(text, found.end()):
            return codes
        code = letter + found["code"] + (f".{found['detail']}" if found["detail"] else "")
        codes.append(f"{codes.pop()}-{code}" if through else code)
        position = found.end()


def is_emergency(label: str) -> bool:
    return _EMERGENCY.search(_NOT_NOW.sub("", fold(label))) is not None


def find_destination(label: str) -> str | None:
    """The service in "… encaminhamento para cirurgia da mão:", spelled as a name."""
    label = _ASIDE.sub("", label).rstrip(SUPERSCRIPTS + "123456789*:? ")
    folded = fold(label)
    if not (found := _SERVICE.search(folded)):
        return None
    start = found.end()
    end = proviso.start() if (proviso := _PROVISO.search(folded, start)) else len(label)
    generic = _NO_SERVICE.match(folded, start, end)
    if generic and generic.end() == end:
        return None
    if re.match(r"(?:consulta|avaliacao|atendimento) (?:em|com) ", folded[start:]) and generic:
        start = generic.end()
    if _ANY_EMERGENCY.fullmatch(folded, start, end):
        return "Emergência"
    words = label[start:end].strip(SUPERSCRIPTS + " ,").split()
    shouted = label[start:end].isupper() and (len(words) > 1 or end - start > 5)
    name = _SPECIALIST.sub("ia", " ".join(_capitalise(word, shouted) for word in words))
    name = name if "(" in name else name.rstrip(")")
    return name[:1].upper() + name[1:] or None


def _capitalise(word: str, shouted: bool) -> str:
    if _MINOR_WORDS.fullmatch(word):
        return word.lower()
    keeps_case = not shouted and not word[1:].islower()
    return word if keeps_case or word in ("UPA", "CAPS") else word.title()


def has_proviso(label: str) -> bool:
    """The label restricts its criteria: "…, se raio-X normal:"."""
    folded = fold(label)
    return bool(_PROVISO.search(folded) or _ALL_OF.search(folded))


def is_required(text: str) -> bool:
    """A question ("sim ou não") is always asked; an aside inside a longer aside is a detail."""
    asked, question, _ = fold(text).partition("(sim ou nao)")
    if question:
        return not asked.startswith(("se ", "caso ", "em caso"))
    outside = _without_asides(_IF_IN_ASIDE.sub(" se houver ", asked)).partition(". ")[0]
    return not (_ONLY_SOME.search(asked) or _IF_ANY.search(outside))


def _without_asides(text: str) -> str:
    depth, kept = 0, []
    for part in re.split(r"([()])", text):
        depth = max(0, depth + (part == "(") - (part == ")"))
        if not depth:
            kept.append(part)
    return "".join(kept)


def orders_referral(text: str) -> bool:
    return _ORDERS_REFERRAL.match(fold(text[:80])) is not None


def forbids_referral(text: str) -> bool:
    return _FORBIDS_REFERRAL.match(fold(text[:80])) is not None


def adds_indication(text: str) -> bool:
    folded = fold(text)
    found = _INDICATION.search(folded)
    return found is not None and "nao " not in folded[max(0, found.start() - 25) : found.start()]
