"""Takes one item out of a list, when it is clear where the item begins and ends."""

import re

from webapp.language.text import fold
from webapp.triage.context import covers, family_spans, merged, negated_spans
from webapp.triage.statements import Statement
from webapp.triage.topics import Lexicon
from webapp.triage.values import DATE

_DENIES = re.compile(
    r"(?:^|, )(?:(?:el[ea]|[oa] paciente) )?(?:nao|nunca|n) (?:esta usando|faz uso|usa|toma|usou"
    r"|tomou|tem|teve|esta|ta|e|era)\b(?! mais) (?P<first>[^,;]+)"
    r"|(?:(?:,| e) nao|em vez d[eoa]|ao inves d[eoa]|no lugar d[eoa]) (?P<last>[a-z ]+)$"
)
_AND = re.compile(r" e | nem |, ")
# "NPH 30 UI de manhã e 20 UI à noite" is one item.
_SEPARATOR = re.compile(r"(?:,? e |[,;] | ?\+ ?)(?! ?\d)")
_WHEN_TAKEN = frozenset(
    "manha cedo tarde noite almoco jantar jejum pela d x vo mg ui cp semana semanas sem ig".split()  # noqa: SIM905
)
_DATED = re.compile(rf" (?:em |de )?\(?(?:{DATE})\)?$")


def denied(clause: str) -> str | None:
    """The "enalapril" of "não usa enalapril". What is no longer used is history, and stays."""
    found = _DENIES.search(fold(clause))
    return clause[slice(*found.span(str(found.lastgroup)))] if found else None


def without(text: str, what: str, lexicon: Lexicon, *, is_withdrawn: bool) -> str | None:
    """What is left of the text, which may be nothing. None if that is not clear."""
    for part in _AND.split(what):
        was, unwanted = Statement(text, lexicon), Statement(part, lexicon)
        # "Não usa NPH 20" and "não usa NPH à noite" deny less than the drug.
        is_partial = unwanted.values or unwanted.names & _WHEN_TAKEN
        if not is_withdrawn and (is_partial or was.opening_time):
            return None
        if (rest := _without_item(was, unwanted)) is None:
            return None
        text = rest
    return text


def _without_item(was: Statement, unwanted: Statement) -> str | None:
    text, folded = was.text, fold(was.text)
    places = [at for at, name in was.things if name in unwanted.names]
    if not places or covers(merged([*family_spans(folded), *negated_spans(folded)]), places[0]):
        return None
    first = places[0]
    gaps = [gap.span() for gap in _SEPARATOR.finditer(folded)]
    previous_end, start = max((gap for gap in gaps if gap[1] <= first), default=(0, 0))
    end, following = min((gap for gap in gaps if gap[0] > first), default=(len(text), len(text)))
    if places[-1] >= end or not _is_all_about(was, unwanted, start, end):
        return None
    if end == len(text):
        shared = _DATED.search(folded, start) if start else None
        keeps_date = shared and not re.search(DATE, folded[:start])
        return text[:previous_end] + (text[shared.start() :] if shared and keeps_date else "")
    next_thing = next((name for at, name in was.things if at >= following), None)
    if next_thing in _WHEN_TAKEN or not (next_thing in was.clinical or was.values):
        return None
    # The "usa" before a drug serves the next one too.
    return text[: first if following in was.drugs else start] + text[following:]


def _is_all_about(was: Statement, unwanted: Statement, start: int, end: int) -> bool:
    names = {name for at, name in was.things if start <= at < end}
    values = [value for value in was.values if start <= value.start < end]
    return (
        unwanted.names <= names <= unwanted.names | _WHEN_TAKEN
        and not any(value.shape in ("age", "sex") for value in values)
        and all(
            [value.figure for value in values if value.shape == quoted.shape] == [quoted.figure]
            for quoted in unwanted.values
        )
    )
