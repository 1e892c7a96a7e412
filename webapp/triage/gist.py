"""What rules can tell of a clause, or of an item of a note, without judging it."""

import re
from collections.abc import Iterable
from functools import cached_property

from webapp.language.text import fold
from webapp.search.vocabulary import Kind, Mention, Vocabulary
from webapp.triage.context import covers, family_spans, merged, negated_spans
from webapp.triage.topics import cue_of

_WORD = re.compile(r"[a-z]{4,}")


def stem(word: str) -> str:
    return word.removesuffix("s")[:6]


_UNTELLING = """
    paciente pessoa para como mais menos maior menor pelo pela quando qual quais entre outro outra
    todo toda sobre apos antes desde ainda mesmo muito cada sendo esta este essa esse tambem onde
    caso tipo anos meses dias semanas tempo data presenca apresenta descrever descreva descricao
    resultado exame realizado diagnostico suspeita historia previo previa clinico doenca sinais
    sintoma associado avaliacao alteracao tratamento medico medica indicacao necessidade
    possibilidade quadro relatorio informar anexar seguintes acordo atencao primaria ultimo ultima
    dois duas tres pouco hoje agora nega refere nunca teve usando verdade condicao encaminhamento
    servico especializado deve devem sempre apenas atual
"""
_COMMON = frozenset(map(stem, _UNTELLING.split()))
_VITAL_SIGNS = {"pressão arterial", "frequência cardíaca", "IMC", "saturação de oxigênio"}


def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


_DOES_NOT_KNOW = whole_words(
    r"nao (?:sei|sabe|soube|lembra|lembro|recorda|perguntei|examinei|avaliei|conferi|verifiquei)"
)


class Gist:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._known = vocabulary.concepts
        self.folded = fold(text)
        self.mentions = vocabulary.find(text)
        self.concepts = {mention.concept for mention in self.mentions}
        self.implied = self._broadened(self.mentions)
        """Its concepts, and the broader ones that they are a kind of."""
        self.exams = self.of_kind(Kind.EXAM) - _VITAL_SIGNS
        self.topic = cue_of(self.folded, self.mentions).topic
        self.stems = set(map(stem, _WORD.findall(self.folded))) - _COMMON
        """Of its telling words."""
        self.does_not_know = bool(_DOES_NOT_KNOW.search(self.folded))

    @cached_property
    def suggested(self) -> set[str]:
        """Also what its findings point to."""
        findings = self.of_kind(Kind.FINDING)
        return self.implied.union(*(self._known[name].suggests[:1] for name in findings))

    @cached_property
    def denies(self) -> list[tuple[int, int]]:
        return negated_spans(self.folded)

    @cached_property
    def affirmed(self) -> list[Mention]:
        """The mentions that are the patient's own and are not denied."""
        elsewhere = merged([*self.denies, *family_spans(self.folded)]) if self.mentions else []
        return [mention for mention in self.mentions if not covers(elsewhere, mention.start)]

    @cached_property
    def has(self) -> set[str]:
        return self._broadened(self.affirmed)

    def of_kind(self, *kinds: Kind) -> set[str]:
        return concepts_of(self.mentions, *kinds)

    def _broadened(self, mentions: list[Mention]) -> set[str]:
        return {mention.concept for mention in mentions}.union(
            *(self._known[name].suggests[:1] for name in concepts_of(mentions, Kind.CONDITION))
        )


def concepts_of(mentions: Iterable[Mention], *kinds: Kind) -> set[str]:
    return {mention.concept for mention in mentions if mention.kind in kinds}
