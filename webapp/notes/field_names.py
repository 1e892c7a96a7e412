"""A few words that name a note's field. Stored cases and statistics hold these names."""

import re
from functools import lru_cache

from webapp.language.text import fold

_PREAMBLE = re.compile(
    r"(?:se |(?:o )?paciente (?:apresenta |com |tem )?|apresenta |realizou |utiliza |houve |[ao]s? "
    r"|(?:resultados?|descricao|presenca|documentacao|avaliacao clinica|laudo|conclusao) d[aeo]s? "
    r"(?:exame (?!d?e? ?(?:imagem|urina|fezes|sangue)|\w+(?:ico|orio|ar)\b)(?:de )?)?"
    r"|(?:descrev(?:er|a)|identificar|inform(?:ar|e)|relat(?:ar|e)|anex(?:ar|e)|indicar),? "
    r"|preferencialmente, ou )*"
)
_NAME_END = re.compile(r"[;:?]|\.(?: |$)| [–-] |,? com (?:as? )?(?:data|descricao|dose|posologia)")
_LIST_GOES_ON = re.compile(
    r", (?!(?:com|se|quando|em|incluindo|preferenc\w+|inform\w+|descre\w+|qua\w+|caso|que|ou)\b)"
)
_SOFT_END = re.compile(r",| (?:com|para|que|devido|por|pel[oa]|de acordo|em cada|e|ou|e/ou) ")
_ASIDE = re.compile(r"\((?:e?s|as?)\)| ?\([^()]*\)|[¹²³*]")
_CONDITION = re.compile(r"(?:se|em caso de|caso|quando|para) [^,:]{3,80}[,:] *")
_MAX_NAME = 60


@lru_cache(maxsize=4096)
def field_name(field_text: str) -> str:
    """A conditional field is named by what it asks, unless that says little ("o motivo")."""
    if "quadro clinico" in fold(field_text) and fold(field_text).startswith("hipotese"):
        return "Hipótese e quadro clínico"
    condition = _CONDITION.match(fold(field_text))
    condition_end = condition.end() if condition else 0
    name = _shortened(field_text[condition_end:])
    if condition_end and (len(name.split()) < 2 or not _says_much(name)):
        name = _shortened(field_text[:condition_end].rstrip(",: "))
    name = "Resultado de exames" if fold(name) == "exames" else name or field_text[:_MAX_NAME]
    return name[:1].upper() + name[1:]


def _says_much(name: str) -> bool:
    return not re.match(r"qua(?:l|ndo)|data|indicacao|motivo|relatorio", fold(name))


def _shortened(text: str) -> str:
    text = _without_asides(text)
    preamble = _PREAMBLE.match(fold(text))
    text = text[preamble.end() if preamble else 0 :]
    if end := _NAME_END.search(fold(text), 2):
        text = text[: end.start()]
    folded = fold(text)
    commas = [at for at in range(len(text)) if text.startswith(", ", at)]
    stop = next((at for at in commas if not _LIST_GOES_ON.match(folded, at)), len(text))
    if stop <= _MAX_NAME:
        return text[:stop].strip()
    ends = [end.start() for end in _SOFT_END.finditer(folded, 12, _MAX_NAME + 5)]
    return text[: ends[-1]].rstrip(",") if ends else text[:_MAX_NAME].rsplit(" ", 1)[0] + "…"


def _without_asides(text: str) -> str:
    count = 1
    while count:
        text, count = _ASIDE.subn("", text)
    return text.partition("(")[0].strip() or text
