"""A fact told inside a question in mid-case: "ele tem TFG de 22, isso muda a cor?"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from webapp.language.text import fold
from webapp.triage.clauses import Span
from webapp.triage.topics import SYMPTOM, Term, Topic, cue_of

_ASK = (
    r"(?:(?:e|mas|ja|ainda|sera que|nao) )*(?:is[st]o|serve|muda|altera|conta|vale|basta|entra"
    r"|fecha|preenche|justifica|importa|interfere|impede|contraindica|encaminh[oa]|mando|posso"
    r"|devo|pode|precis[ao]|qua(?:l|is)|o ?que|como|da pra|tem (?:criterio|indicacao|problema|que)"
    r"|(?:e|seria|fica|vira) (?:criterio|caso|grave|suficiente|urgente|prioridade|normal|alt[oa]"
    r"|vermelh[oa]|amarel[oa]|verde|azul)|e agora)m?\b"
)
_ASKING = re.compile(rf"[,;] (?=[^,]{{0,80}}\b{_ASK})| (?={_ASK})")
_SUPPOSES = re.compile(r"\b(?:se|caso|quando|quem|qua(?:l|is|nt[oa]s?)|o ?que|fosse|tiver)\b")
_OF_THIS_PATIENT = re.compile(
    r"\b(?:d?el[ea]|(?:[oa]|ess[ea]|est[ea]|meu|minha) (?:paciente|pcte)|deu|veio|trouxe"
    r"|mostrou)\b"
    r"|^(?:e |mas |ja |tambem |nao )*(?:tem(?! que| de)|teve|esta|usa|toma|fez|refere)\b"
)
_THRESHOLD = re.compile(
    r"[<>≤≥]|\b(?:acima|abaixo|maior|menor|superior|inferior|entre|ate|a partir|m(?:ais|enos) de"
    r"|sempre|tod[oa]|qualquer|pacientes? com)\b"
)
_RESULT = re.compile(
    r"(?<![\w/.,])(?!20\d\d\b)\d++(?! ?(?:dias?|semanas?|mes|anos?|h\b|horas)|/\d\d?\b)"
)
_TELLS_MORE = re.compile(r"\b(?:\d|mesmo|apesar|ja que|porque|pois|tendo|usando)")


def _states_a_fact(folded: str, span: Span, terms: Sequence[Term]) -> bool:
    """It speaks of this patient, or gives a result. A threshold or a supposition does neither."""
    words = folded[span.start : span.end]
    if words.endswith("?") or _SUPPOSES.search(words):
        return False
    own = [term for term in terms if span.start <= term.start < span.end]
    if _OF_THIS_PATIENT.search(words):
        return bool(own or _RESULT.search(words) or SYMPTOM.search(words))
    topic = cue_of(folded, own, span.start, span.end).topic
    is_measured = topic in (Topic.EXAM, Topic.MEASURE, Topic.TREATMENT) and _RESULT.search(words)
    return bool(is_measured) and not _THRESHOLD.search(words)


def part_questions(text: str, spans: list[Span], terms: Sequence[Term]) -> tuple[list[Span], bool]:
    """Cuts each question from the fact that opens it. Also, whether any span states a fact."""
    folded, parted = fold(text), []
    for span in spans:
        asking = folded[span.end - 1] == "?" and _ASKING.search(folded, span.start, span.end)
        if asking and _states_a_fact(folded, fact := replace(span, end=asking.start()), terms):
            parted += [fact, Span(asking.end(), span.end, Topic.REQUEST, span.list_number)]
        else:
            parted.append(span)
    return parted, any(_states_a_fact(folded, span, terms) for span in parted)


def only_asks(text: str, span: Span) -> bool:
    words = fold(text[span.start : span.end])
    return words.endswith("?") and span.topic is Topic.REQUEST and not _TELLS_MORE.search(words)
