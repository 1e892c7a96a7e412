"""A clause as corrections compare it: the things that it names, their values, and its time."""

import re
from typing import NamedTuple

from webapp.language.text import fold
from webapp.triage.topics import Lexicon
from webapp.triage.values import DATE, MONTH, NUMBER, PRESSURE, SCHEDULE, SEX_WORD, SIDE

_TIME = r"(?:anos?|a|mes(?:es)?|semanas?|dias?)\b"
_VALUE = re.compile(
    rf"(?P<date>{DATE})|(?P<pressure>{PRESSURE})|(?P<schedule>{SCHEDULE})|(?:(?<=\bha )"
    rf"|(?<=\bfaz )|(?<=\bpor ))(?P<duration>\d+ ?{_TIME})|\b(?P<age>\d+ ?(?:anos|a)\b)"
    rf"|(?P<side>{SIDE})|(?P<sex>{SEX_WORD})"
    rf"|(?<![\w.,])(?P<number>{NUMBER})(?P<unit> ?(?:%|(?:mg|mcg|g|ui|kg|cm|mm|ml)\b))?"
)
_REJECTS = re.compile(
    r"\b(?:nao|n|em vez de|ao inves de|no lugar de)(?: (?:e|eh|era|foi|sao|de|em|ha|n?[oa]))* $"
)
_OTHER_TIME = re.compile(
    r"\b(?:(?P<past>(?<!nao )(?<!nunca )(?:usou|usava|tomou|tomava|pesava|fazia|tinha|fez uso)"
    r"|ja (?:fez|foi|teve|esteve)|chegou a|antes(?! d[aeo])|anterior\w*|antigamente|previ[oa]"
    r"|antig[oa]|inicia(?:l|lmente)|no (?:inicio|comeco|diagnostico|passado)|na epoca|em 20\d\d"
    r"|(?:mes|ano) passado|ha \d+ \w+(?=.* (?:era|estava) )|(?:era|estava)(?= \d.* ha \d)"
    rf"|(?:de|em) {MONTH}(?= (?:era|foi|deu|estava) \d))"
    r"|(?P<planned>vou|vamos|irei|vai [a-z]+r|pretendo|planejo|plano|pens(?:o|ei|ando) em|quero"
    r"|queria|[a-z]+(?:arei|irei)|meta|alvo|amanha|a partir de))\b"
)
_WORD = re.compile(r"[a-z][a-z\d]*")
_PLAIN = frozenset(
    """a o as os um uma de da do das dos em no na e era foi sao esta com sem para pra por que nao
    sim nega tem teve ha faz usa uso toma usando ele ela dele dela paciente pcte deu veio valor
    resultado data dose idade certo correto exame exames refere apresenta normal alterado vez
    inves lugar ao mas so dia verdade corrigindo correcao errei alias ops digitei errado desculpa
    desculpe errada errados eh ta estava sexo lado
    """.split()  # noqa: SIM905
)


class Value(NamedTuple):
    shape: str
    figure: str
    start: int
    end: int
    has_unit: bool
    is_rejected: bool
    """It is the old value, as in "6,4, e não 9,4"."""


class Statement:
    """A clause as the things that it names and the values that it gives them."""

    def __init__(self, text: str, lexicon: Lexicon | None) -> None:
        self.text, folded = text, fold(text)
        terms = lexicon.find(text) if lexicon else ()
        # A drug's concept is its class, which would make losartana and valsartana one thing.
        concepts = {
            at: term.concept
            for term in terms
            if term.kind != "drug"
            for at in range(term.start, term.end)
        }
        found = [
            one for one in _VALUE.finditer(folded) if one["side"] or one.start() not in concepts
        ]
        self.drugs = {term.start for term in terms if term.kind == "drug"}
        self.values = [_value(value) for value in found]
        in_values = {at for value in found for at in range(*value.span())}
        self.things = [
            (word.start(), concepts.get(word.start(), word[0][:7]))
            for word in _WORD.finditer(folded)
            if word.start() not in in_values and (word[0] not in _PLAIN or word.start() in concepts)
        ]
        self.names = {name for _, name in self.things}
        self.mentions = self.names | {word[:7] for word in _WORD.findall(folded)}
        """Also the words inside a longer term, as the "lobo" of "nódulo no lobo"."""
        self.clinical = {
            name for at, name in self.things if any(t.start <= at < t.end for t in terms)
        }
        other_time = _OTHER_TIME.search(folded)
        self.time = other_time.lastgroup if other_time else None
        """Past or planned, when it speaks of another time than now."""
        first_value = found[0].start() if found else len(text)
        self.opening_time = self.time if other_time and other_time.start() <= first_value else None

    def owner(self, value: Value) -> str | None:
        """The last thing named before the value."""
        return next((name for at, name in reversed(self.things) if at < value.start), None)


def _value(found: re.Match[str]) -> Value:
    shape = "number" if found["number"] else str(found.lastgroup)
    before = found.string[max(0, found.start() - 30) : found.start()]
    return Value(
        shape,
        found[shape].replace(".", ",").replace(" ", ""),
        *found.span(),
        has_unit=bool(found["unit"]),
        is_rejected=bool(_REJECTS.search(before)),
    )
