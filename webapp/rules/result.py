"""Evaluates a rule, and explains what it found."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.facts import Fact, Polarity
from webapp.rules import analysis
from webapp.rules.analysis import Subrule
from webapp.rules.evidence import Evidence
from webapp.rules.judging.timing import YEAR, days_ago
from webapp.rules.outcome import Answerer, AtomAnswer, Evaluator, Outcome
from webapp.rules.syntax import tree
from webapp.rules.syntax.parser import Rule
from webapp.rules.syntax.tree import Pick
from webapp.rules.truth import FALSE, TRUE, UNKNOWN, Truth
from webapp.rules.wording.phrases import capitalised, joined, thing
from webapp.rules.wording.questions import Question, question
from webapp.rules.wording.reasons import reason, requirement, stale_warning

_MOST_MISSING = 3


class CriterionState(StrEnum):
    MET = "met"
    UNMET = "unmet"
    OPEN = "open"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class AtomResult:
    atom: tree.Atom
    _part: Subrule

    @property
    def key(self) -> str:
        return self.atom.key

    @property
    def value(self) -> Truth:
        return self._part.outcome.value

    @property
    def wanted(self) -> Truth:
        """The value that helps its rule, which is false under a `not`."""
        return self._part.wanted

    @property
    def answered_by(self) -> Answerer | None:
        return self._part.outcome.answered_by

    @property
    def is_contradicted(self) -> bool:
        """The professional's answer goes against the facts."""
        outcome = self._part.outcome
        is_settled = any(part.value is TRUE for part in outcome.parts)
        return bool(self.answered_by) and (is_settled or outcome.judgement.value is not UNKNOWN)

    @property
    def facts(self) -> list[Fact]:
        return _facts(self._part.outcome)

    @property
    def reason(self) -> str:
        return reason(self._part) or requirement(self.atom, self.value is TRUE)

    @property
    def question(self) -> Question:
        return question(self.atom, self._part.outcome.judgement)


class Result:
    def __init__(self, outcome: Outcome, evidence: Evidence, opener: Outcome | None = None) -> None:
        self.value = outcome.value
        self._root, self._evidence, self._opener = Subrule(outcome), evidence, opener

    @cached_property
    def atoms(self) -> list[AtomResult]:
        return _results(analysis.every_atom(self._root))

    @cached_property
    def branch(self) -> list[AtomResult]:
        """The atoms that decide it. While it is unknown, those that hold so far."""
        return _results(part for part in self._parts if part.helps is not UNKNOWN)

    @cached_property
    def unknown(self) -> list[AtomResult]:
        """The atoms that it still rests on, the nearest branch first."""
        return _results(part for part in self._parts if part.helps is UNKNOWN)

    @cached_property
    def facts(self) -> list[Fact]:
        return list(dict.fromkeys(fact for part in self._parts for fact in _facts(part.outcome)))

    @cached_property
    def questions(self) -> list[Question]:
        asked: dict[str, Question] = {}
        for atom in self.unknown:
            asked.setdefault(atom.question.text, atom.question)
        return list(asked.values())

    @cached_property
    def nearness(self) -> float:
        return analysis.nearness(self._root)

    @property
    def decided_by(self) -> Answerer | None:
        if self.value is UNKNOWN:
            return None
        answerers = {atom.answered_by for atom in self.branch}
        return next(
            (by for by in (Answerer.MODEL, Answerer.PROFESSIONAL) if by in answerers), Answerer.RULE
        )

    @cached_property
    def reason(self) -> str:
        return self.reason_under(())

    def reason_under(self, title_concepts: Collection[str]) -> str:
        """Leaves unsaid that the patient has what the section is about, if there is more to say."""
        told = [one for one in self._parts if one.helps is not UNKNOWN or _is_told(one.outcome)]
        told = [one for one in told if not _is_the_subject(one, title_concepts)] or told
        clauses = _merged(dict.fromkeys(filter(None, map(reason, told))))
        silent = [one for one in self._parts if one.helps is UNKNOWN and not _is_told(one.outcome)]
        if missing := list(dict.fromkeys(_missing(part) for part in silent)):
            more = ", entre outros" * (len(missing) > _MOST_MISSING)
            clauses.append(f"falta saber: {', '.join(missing[:_MOST_MISSING])}{more}")
        if not clauses and any(isinstance(atom.atom, tree.Ask) for atom in self.branch):
            clauses = [atom.reason for atom in self.branch]
        if not clauses:  # Only `nothing says` decides with no fact.
            absent = (requirement(atom.atom, holds=True) for atom in self.atoms)
            clauses.append(f"nada no caso indica {joined(absent, 'nem')}")
        return capitalised("; ".join(clauses))

    @cached_property
    def would_change(self) -> str:
        """Empty unless the rule is false."""
        if self.value is not FALSE:
            return ""
        return f"Mudaria com {_needed(self._root)}."

    @cached_property
    def warnings(self) -> list[str]:
        found: dict[Fact, str] = {}
        for part in self._parts:
            node, judgement = part.outcome.node, part.outcome.judgement
            if isinstance(node, tree.FactAtom):
                is_latest = isinstance(node, tree.Value) and not node.selector.within
                old = [fact for fact in judgement.facts if is_latest and _is_old_exam(fact)]
                found.update(
                    (one, stale_warning(one, node.selector)) for one in (*judgement.stale, *old)
                )
        return list(dict.fromkeys(found.values()))

    def state(self, title_concepts: Iterable[str] = ()) -> CriterionState:
        """What the section's title names holds for all its criteria, so it opens none."""
        if self.value is not UNKNOWN:
            return CriterionState.MET if self.value is TRUE else CriterionState.UNMET
        if self._opener:
            is_open = self._opener.value is TRUE or any(atom.answered_by for atom in self.branch)
            return CriterionState.OPEN if is_open else CriterionState.UNKNOWN
        concepts = self._evidence.concepts
        title = {name for name in title_concepts if name in concepts}
        is_open = any(_is_particular(part, title, self._evidence) for part in self._parts)
        return CriterionState.OPEN if is_open else CriterionState.UNKNOWN

    @cached_property
    def _parts(self) -> list[Subrule]:
        walk = analysis.pending if self.value is UNKNOWN else analysis.deciding
        return list(walk(self._root))


def evaluate(
    rule: Rule, evidence: Evidence, answers: Mapping[str, AtomAnswer] | None = None
) -> Result:
    """The answers are by atom key."""
    if answers:
        return _evaluated(rule, evidence, answers)
    if id(rule) not in evidence.results:
        evidence.results[id(rule)] = rule, _evaluated(rule, evidence, {})
    result: Result = evidence.results[id(rule)][1]
    return result


def _evaluated(rule: Rule, evidence: Evidence, answers: Mapping[str, AtomAnswer]) -> Result:
    evaluator = Evaluator(evidence, answers)
    outcome = evaluator.outcome(rule.root)
    opener = evaluator.outcome(rule.open_if) if rule.open_if and outcome.value is UNKNOWN else None
    return Result(outcome, evidence, opener)


def _results(parts: Iterable[Subrule]) -> list[AtomResult]:
    found: dict[str, AtomResult] = {}
    for part in parts:
        if isinstance(atom := part.outcome.node, tree.Atom):
            found.setdefault(atom.key, AtomResult(atom, part))
    return list(found.values())


def _facts(outcome: Outcome) -> list[Fact]:
    settling = (Subrule(part) for part in outcome.parts if part.value is TRUE)
    inner = (
        one.outcome for part in settling for one in analysis.deciding(part, with_silence=False)
    )
    return [*outcome.judgement.facts, *(fact for one in inner for fact in _facts(one))]


def _merged(clauses: Iterable[str]) -> list[str]:
    """A value between two limits is told once: "TFG 22, acima de 15 e abaixo de 30"."""
    sides: dict[str, list[str]] = {}
    for clause in clauses:
        value, _, side = clause.rpartition(", ")
        is_a_side = side.startswith(("acima de ", "abaixo de ", "igual a "))
        sides.setdefault(value if is_a_side else clause, []).extend([side] * is_a_side)
    return [", ".join(filter(None, (value, joined(told)))) for value, told in sides.items()]


def _is_the_subject(part: Subrule, title_concepts: Collection[str]) -> bool:
    atom = part.outcome.node
    return (
        isinstance(atom, tree.Present)
        and part.helps is part.wanted is TRUE
        and atom.selector.name.id in title_concepts
        and atom.selector.pick is Pick.AFFIRMED
        and not (atom.selector.is_narrowed or part.outcome.answered_by)
    )


def _is_told(outcome: Outcome) -> bool:
    return bool(outcome.judgement.facts or outcome.judgement.stale)


def _missing(part: Subrule) -> str:
    atom = part.outcome.node
    if isinstance(atom, tree.Ask):
        return atom.label or f"«{atom.question}»"
    assert isinstance(atom, tree.FactAtom)  # noqa: S101
    if isinstance(atom, tree.Value):
        return thing(atom.selector)
    return requirement(atom, holds=True)


def _needed(part: Subrule) -> str:
    """What a false part lacks. Of a choice between whole branches, what the nearest lacks."""
    if isinstance(atom := part.outcome.node, tree.Atom):
        if isinstance(atom, tree.Ask) and not (atom.label and part.wanted is TRUE):
            return f"{'«sim»' if part.wanted is TRUE else '«não»'} a «{atom.question}»"
        return requirement(atom, holds=part.wanted is TRUE)
    parts = analysis.deciding_parts(part) or part.parts
    is_choice = part.needs_one or isinstance(atom, tree.AtLeast)
    return joined(map(_needed, parts), "ou" if is_choice else "e")


def _is_old_exam(fact: Fact) -> bool:
    return fact.concept.kind is ConceptKind.EXAM and (days_ago(fact) or 0) > YEAR + 1


def _is_particular(part: Subrule, title: set[str], evidence: Evidence) -> bool:
    """Age, sex and what is absent hold for too many people to point at a criterion."""
    outcome, atom = part.outcome, part.outcome.node
    if part.wanted is not TRUE or part.is_trait:
        return False
    if isinstance(atom, tree.Ask):
        is_hinted = atom.yes_if and outcome.parts[0].value is not FALSE
        hints = analysis.pending(Subrule(outcome.parts[0])) if is_hinted else ()
        is_answered = part.helps is TRUE and outcome.answered_by is not None
        return is_answered or any(_is_particular(one, title, evidence) for one in hints)
    assert isinstance(atom, tree.FactAtom)  # noqa: S101
    selector, concept = atom.selector, atom.selector.name.concept
    says_more = isinstance(atom, tree.Comparison) or selector.is_narrowed
    if part.helps is TRUE and (says_more or selector.pick in (Pick.FAMILY, Pick.PAST)):
        return True
    if concept is None or _is_titled(concept, title, evidence):
        return False
    said = any(fact.polarity is not Polarity.DENIED for fact in outcome.judgement.facts)
    return said or part.helps is TRUE


def _is_titled(concept: Concept, title: set[str], evidence: Evidence) -> bool:
    """The title's own concept, what it is a kind of, or its everyday kind: "diabetes tipo 2"."""
    if any(concept.name in evidence.concepts[name].lineage for name in title):
        return True
    return concept.background and not concept.lineage.isdisjoint(title)
