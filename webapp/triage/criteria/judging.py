"""Each criterion's state: by its rule, then by the model's support, then by the professional."""

from dataclasses import dataclass
from functools import cached_property

from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact, Setting
from webapp.notes.structure import Criterion, Risk
from webapp.rules import Answerer, AtomAnswer, CriterionState, Result, Rule, Truth, evaluate
from webapp.rules.sections import Exclusion, SectionRules
from webapp.triage.case import Clause, position
from webapp.triage.chart import Chart
from webapp.triage.criteria.model_support import settled_by_model

MET, UNMET, OPEN, UNKNOWN = CriterionState


@dataclass(frozen=True)
class JudgedCriterion:
    id: str
    criterion: Criterion
    risk: Risk | None
    result: Result
    title_concepts: frozenset[str]
    untouched: CriterionState
    """Its state if it were not ticked."""
    tick: bool | None
    evidence: list[Clause]
    is_particular: bool
    """It bears on this patient, unlike one that fails by age or sex, or that nothing speaks of."""

    @property
    def state(self) -> CriterionState:
        return self.untouched if self.tick is None else MET if self.tick else UNMET

    @property
    def decided_by(self) -> Answerer | None:
        if self.tick is not None:
            return Answerer.PROFESSIONAL
        return self.result.decided_by if self.untouched in (MET, UNMET) else None

    @property
    def is_overruled(self) -> bool:
        """The tick goes against the rule."""
        is_ruled = self.untouched in (MET, UNMET) and self.result.decided_by is Answerer.RULE
        return is_ruled and self.state is not self.untouched

    @property
    def is_contradicted(self) -> bool:
        """The facts go against the professional's tick, or against an answer that it rests on."""
        if self.tick is not None and self.state is not self.untouched:
            return self.is_overruled
        return any(atom.is_contradicted for atom in self.result.branch)

    @cached_property
    def rule_reason(self) -> str:
        return self.result.reason_under(self.title_concepts)

    @property
    def reason(self) -> str:
        if self.is_overruled:
            return f"Marcado pelo profissional, contra o relato: {lowered(self.rule_reason)}"
        if self.state is not self.untouched:
            return "Marcado pelo profissional"
        return self.rule_reason


def lowered(text: str) -> str:
    """To go on from a colon. "TFG" and "HbA1c" keep their capitals."""
    first = text.partition(" ")[0]
    return text if any(map(str.isupper, first[1:])) else text[:1].lower() + text[1:]


class Judge:
    def __init__(self, chart: Chart, rules: SectionRules, *, is_outside_scope: bool) -> None:
        self._chart, self._rules, self._is_outside_scope = chart, rules, is_outside_scope
        self._answers = {key: AtomAnswer(value) for key, value in chart.case.hand.answers.items()}

    def criteria(self) -> list[JudgedCriterion]:
        rules = self._rules
        return [
            self._judge(id_, criterion, rules.criteria[id_])
            for id_, criterion in rules.version.criteria.items()
        ]

    def exclusions(self, listed: list[Exclusion]) -> list[JudgedCriterion]:
        """One that is met keeps the patient in primary care."""
        return [self._judge(one.id, Criterion(text=one.text), one.rule) for one in listed]

    def priorities(self) -> list[Risk]:
        """The colours of the table's rows that hold."""
        rows = self._rules.priorities
        return [row.risk for row in rows if self._evaluate(row.rule).value is Truth.TRUE]

    def _evaluate(self, rule: Rule, answers: dict[str, AtomAnswer] | None = None) -> Result:
        return evaluate(rule, self._chart.evidence, (answers or {}) | self._answers)

    def _judge(self, id_: str, criterion: Criterion, rule: Rule) -> JudgedCriterion:
        chart, reading = self._chart, self._chart.case.reading
        result = self._evaluate(rule)
        state = result.state(self._rules.title_concepts)
        is_particular, cited = self._is_particular(rule, result, state), list[str]()
        claim = reading.met.get(id_) or reading.unmet.get(id_)
        if state in (OPEN, UNKNOWN) and claim:
            answers, cited = settled_by_model(
                chart, self._rules, rule, self._answers, claim, holds=id_ in reading.met
            )
            result = self._evaluate(rule, answers)
            state = result.state(self._rules.title_concepts)
            is_particular |= bool(cited)
        if state is UNKNOWN and (cited or id_ in reading.open):
            state, is_particular = OPEN, True
        if self._is_outside_scope or (criterion.emergency and not _is_happening(result, cited)):
            state, is_particular = UNKNOWN if state is not UNMET else state, False
        tick = chart.case.hand.criteria.get(id_)
        evidence = self._quotations(result, cited) if is_particular else []
        risk, title = self._rules.colours.get(id_), self._rules.title_concepts
        return JudgedCriterion(
            id_, criterion, risk, result, title, state, tick, evidence, is_particular
        )

    def _is_particular(self, rule: Rule, result: Result, state: CriterionState) -> bool:
        if state is not UNMET:
            return state is not UNKNOWN
        if result.decided_by is Answerer.PROFESSIONAL:
            unanswered = evaluate(rule, self._chart.evidence)
            return unanswered.state(self._rules.title_concepts) is not UNKNOWN
        return any(fact.concept.kind is not ConceptKind.TRAIT for fact in result.facts)

    def _quotations(self, result: Result, cited: list[str]) -> list[Clause]:
        """The clauses behind the result. The section's subject is quoted only for want of more."""
        clause_of, title = self._chart.clause_of, self._rules.title_concepts
        typed = [one for fact in result.facts for one in _typed(fact) if one in clause_of]
        own = [fact for fact in typed if fact.quantity or not fact.is_a(*title)]
        ids = {clause_of[fact].id for fact in own or typed}.union(cited)
        return [self._chart.clauses[id_] for id_ in sorted(ids, key=position)]


def _typed(fact: Fact) -> list[Fact]:
    return [one for source in fact.inputs for one in _typed(source)] if fact.inputs else [fact]


def _is_happening(result: Result, cited: list[str]) -> bool:
    """A note's emergency is not met by an old event, nor by a line of a problem list."""
    told = [fact for fact in result.facts if fact.concept.kind is not ConceptKind.TRAIT]
    return result.value is Truth.TRUE and (
        bool(cited)
        or result.decided_by is not Answerer.RULE
        or any(
            fact.when.is_recent if fact.when else fact.setting is not Setting.HISTORY
            for fact in told
            if not fact.concept.background
        )
    )
