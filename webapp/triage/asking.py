"""Whether a message asks the notes something, instead of or besides telling of a patient."""

import re
from collections.abc import Sequence

from webapp.language.text import fold
from webapp.triage.intent import COURTESY, STATES_FACTS
from webapp.triage.patient import Patient

_INTERROGATIVE = re.compile(
    r"\b(?:qual|quais|quant[oa]s?|o ?que|onde|a partir de|(?:com|em|de|ate) que)\b|(?:^"
    r"|[,.:;] )(?:e )?(?:quando|como|por ?que|existe|a nota|que|precisa|tem que|e (?:preciso"
    r"|necessario|obrigatorio))\b"
)
_OPENS_AS_QUESTION = re.compile(
    rf"(?:{COURTESY}\W+){{0,4}}(?:e )?(?:qual|quais|quant[oa]s|quanto tempo|quem (?=[^.]*\?)"
    r"|o ?que|a partir de|quando (?:encaminh|devo)|[a-z ]{3,30}[,:] (?:qual|quais|quant[oa]s"
    r"|quanto tempo) |(?:me )?(?:diga(?! que)|mostre|liste|explique|(?:mostra|explica)(?!-se))"
    r"|criterios? (?:de|d[ao]|para|pra)|(?:queria|quero|gostaria de) saber (?:qua|o que|os|como)"
    r"|a nota|o protocolo|se (?=[^.]*\?)|caso (?=[^.]*\?))"
)
# People in a hurry leave the question mark out.
_UNMARKED_QUESTION = re.compile(
    r"(?<!\bo )(?<!\ba )\b(?:quanto(?! (?:aos?|as?|antes|mais|menos|possivel)\b)|qn?t[oa]s?)\b"
    r"|\bquant(?:a|as|os)\b|(?<!\b[oa] )(?<!\b[adn][oa] )(?<!\b[oa]s )(?<!\b[adn][oa]s )"
    r"(?<!pel[oa] )(?<!pel[oa]s )(?<!\btal )(?<!cada )\bqua(?:l|is)\b"
    r"|\b(?:a partir de|acima de|abaixo de|ate|em|com|a) que? (?:idade|tamanho|valor|dose|nivel"
    r"|grau|distancia|frequencia|tempo|casos?|situac\w+|exames?|cor)\b|^que\b"
    r"|\b(?:o ?q(?:ue)?|como|onde|q(?:uan|n)?do(?! (?:eu )?faco)) (?:eu |que )?(?:faco|devo|posso"
    r"|tenho q(?:ue)?|mand[oa]r?|encaminh[oa]r?|descrev(?:o|er)|escrev(?:o|er)|inform(?:o|ar)"
    r"|coloco|orient(?:o|ar)|peco|pedir)\b|\b(?:vai|mand[oa]|encaminh[oa]) .{0,30}\bquando\W*$"
)
_ASKS_NOTHING = re.compile(
    r"\b(?:tanto|tao|sei|sab[ei]\w*|soube|lembr\w+|recorda|ignora|desconhece|inform(?:a|ou)"
    r"|pergunt\w+|orient(?:ad[oa]|ei)|expliquei)\b"
)
_ASKS_TO_REFER = re.compile(
    r"\b(?:posso|devo|da pra|cabe|tem como|tem que?) (?:\w+ ){0,5}"
    r"(?:re)?(?:encaminh|mandar|referenci)|(?<!nao )\btem (?:criterio|indicacao|direito)"
    r"|\b(?:re)?(?:encaminh[oa]|mand[oa])(?: ou nao)?\W*$"
    r"|\b(?:vai|mand[oa]|encaminh[oa]) .{0,40} ou (?:so|pr[ao]|para|nao)\b"
)
_DOUBTED_DIAGNOSIS = re.compile(r"\([^()]*\?+\)|\b(?:hd|hipotese|suspeita)\b[^.,?]{0,40}\?+")
_ON_CONDUCT = re.compile(
    r"(?:e )?(?:agora,? )?(?:o ?q(?:ue)? (?:eu )?faco|qual (?:e )?a conduta|como proced\w+"
    r"|o ?que falta)(?: agora)?\W*"
)
_ONE_THOUGHT = 240
_A_SUBJECT = 5
"""Words before a question that only name its subject: "micose de unha, quantas semanas"."""


def asks_the_notes(text: str) -> bool:
    folded = fold(text).strip()
    if "?" in folded:
        return bool(_OPENS_AS_QUESTION.match(folded) or _INTERROGATIVE.search(folded))
    return bool(_OPENS_AS_QUESTION.match(folded)) or _asks_without_a_mark(folded)


def _asks_without_a_mark(folded: str) -> bool:
    found = len(folded) <= _ONE_THOUGHT and _UNMARKED_QUESTION.search(folded)
    return bool(found and not _ASKS_NOTHING.search(folded, 0, found.start()))


def asks_in_passing(text: str) -> bool:
    """A few words on a patient and a yes-or-no question. The panel answers a full account."""
    folded = _DOUBTED_DIAGNOSIS.sub("", fold(text))
    return len(folded) <= _ONE_THOUGHT and bool("?" in folded or _ASKS_TO_REFER.search(folded))


def asks_only_what_to_do(text: str) -> bool:
    return bool(_ON_CONDUCT.fullmatch(re.split(r"[.,;!\n] *", fold(text).rstrip("?.! "))[-1]))


def is_question(text: str, told: Sequence[str], patient: Patient) -> bool:
    """A question about the notes that states nothing about a patient at hand.

    `told` are the message's clauses that are not filler.
    """
    folded = fold(text).strip()
    if not told:
        return asks_the_notes(text) and not _ON_CONDUCT.fullmatch(folded)
    is_one_sentence = not re.search(r"[.!?\n]\s", folded[folded.find(fold(told[0])) :])
    if _OPENS_AS_QUESTION.match(folded):
        rest = " ".join(told[1:])
        return (is_one_sentence and "?" in folded) or not (
            STATES_FACTS.search(fold(rest)) or re.search(r"\b\d", rest)
        )
    if patient.age_years is not None or STATES_FACTS.search(folded):
        return False
    if not folded.endswith("?"):
        tells = len(" ".join(told[:-1]).split()) > _A_SUBJECT or re.search(r"\b\d", folded)
        asks = _asks_without_a_mark(folded) and not asks_only_what_to_do(text)
        return is_one_sentence and asks and not tells
    if not is_one_sentence:
        return all(clause.endswith("?") for clause in told)
    if len(told) > 2 or (
        len(told) == 1 and not told[0].endswith("?") and re.search(r"\b\d", folded)
    ):
        return False
    return asks_the_notes(text) or (
        told[-1].endswith("?") and len(folded.split()) > 2 and not patient.spans
    )
