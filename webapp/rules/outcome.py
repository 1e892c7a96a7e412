"""A rule's tree with a value at each node, by Kleene's logic."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from webapp.rules.evidence import Evidence
from webapp.rules.judging.atoms import judge
from webapp.rules.judging.judgement import SILENCE, Judgement
from webapp.rules.syntax import tree
from webapp.rules.truth import FALSE, TRUE, UNKNOWN, Truth


class Answerer(StrEnum):
    RULE = "rule"
    MODEL = "model"
    PROFESSIONAL = "professional"


class AtomAnswer(NamedTuple):
    """Someone's word on one atom."""

    value: bool
    by: Answerer = Answerer.PROFESSIONAL


class Outcome(NamedTuple):
    node: tree.Node
    value: Truth
    parts: tuple["Outcome", ...] = ()
    judgement: Judgement = SILENCE
    answered_by: Answerer | None = None


class Evaluator:
    def __init__(self, evidence: Evidence, answers: Mapping[str, AtomAnswer]) -> None:
        self._evidence, self._answers = evidence, answers
        self._signs: dict[int, Outcome] = {}

    def outcome(self, node: tree.Node) -> Outcome:
        if isinstance(node, tree.FactAtom):
            judgement = judge(node, self._evidence)
            return self._answered(node, Outcome(node, judgement.value, (), judgement))
        if known := self._signs.get(id(node)):
            return known
        parts = tuple(map(self.outcome, node.children))
        outcome = Outcome(node, _combined(node, [part.value for part in parts]), parts)
        if isinstance(node, tree.Sign):
            self._signs[id(node)] = outcome
        return self._answered(node, outcome) if isinstance(node, tree.Ask) else outcome

    def _answered(self, atom: tree.Atom, outcome: Outcome) -> Outcome:
        answer = self._answers.get(atom.key)
        if answer is None or Truth.of(answer.value) is outcome.value:
            return outcome
        if answer.by is not Answerer.PROFESSIONAL and outcome.value is not UNKNOWN:
            return outcome
        return outcome._replace(value=Truth.of(answer.value), answered_by=answer.by)


def _combined(node: tree.Node, values: list[Truth]) -> Truth:
    match node:
        case tree.And():
            return FALSE if FALSE in values else UNKNOWN if UNKNOWN in values else TRUE
        case tree.Or():
            return TRUE if TRUE in values else UNKNOWN if UNKNOWN in values else FALSE
        case tree.NothingSays():
            return Truth.of(values[0] is not TRUE)
        case tree.Not():
            return ~values[0]
        case tree.AtLeast():
            return _scored(node, values)
        case tree.Ask():
            answers = [TRUE] * bool(node.yes_if) + [FALSE] * bool(node.no_if)
            given = zip(answers, values, strict=True)
            return Truth.agreed(answer for answer, value in given if value is TRUE)
    return values[0]


def _scored(node: tree.AtLeast, values: list[Truth]) -> Truth:
    """Points are taken away only for what is said, so an unknown item cannot lower the score."""
    scored = list(zip(node.points, values, strict=True))
    least = sum(points for points, value in scored if value is TRUE)
    if least >= node.needed:
        return TRUE
    open_points = sum(points for points, value in scored if value is UNKNOWN and points > 0)
    return UNKNOWN if least + open_points >= node.needed else FALSE
