"""Where a case stands with one section: what is met, what is nearest, and what to ask."""

from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from webapp.notes.structure import Risk
from webapp.rules import Answerer, CriterionState, Question, Truth
from webapp.rules.sections import RuleSource, SectionRules
from webapp.triage.chart import Chart
from webapp.triage.criteria.judging import MET, OPEN, UNKNOWN, UNMET, Judge, JudgedCriterion

_ORDER = {MET: 0, OPEN: 1, UNMET: 2, UNKNOWN: 0}
"""An unknown one is never particular, so it leads only among those that are not."""
_FEATURED = 3
_URGENCY = {risk: at for at, risk in enumerate((*Risk, None))}


class Inquiry(NamedTuple):
    """A question, and the criterion or exclusion that it would settle."""

    question: Question
    item: JudgedCriterion

    @property
    def id(self) -> str:
        return question_id(self.question.key)


def question_id(atom_key: str) -> str:
    return sha256(atom_key.encode()).hexdigest()[:12]


class Standing:
    def __init__(self, chart: Chart, rules: SectionRules, *, is_outside_scope: bool) -> None:
        self.rules, self._has_answers = rules, bool(chart.case.hand.answers)
        self._judge = Judge(chart, rules, is_outside_scope=is_outside_scope)
        self.criteria = self._judge.criteria()
        self.exclusions = self._judge.exclusions(rules.exclusions)
        self.excluded_by = next((one for one in self.exclusions if one.state is MET), None)
        self._by_id = {item.id: item for item in self.criteria}
        self.met = [item for item in self.criteria if self._state_with_partners(item) is MET]
        """Of criteria joined by "e", none counts until all are met."""
        self.priorities = self._judge.priorities() if self.met else []

    def partners(self, item: JudgedCriterion) -> list[JudgedCriterion]:
        """It and those that must hold with it."""
        return [self._by_id[id_] for id_ in self.rules.joined.get(item.id, (item.id,))]

    def _state_with_partners(self, item: JudgedCriterion) -> CriterionState:
        states = {one.state for one in self.partners(item)}
        if len(states) == 1:
            return states.pop()
        return UNMET if UNMET in states else OPEN

    @cached_property
    def ranked(self) -> list[JudgedCriterion]:
        """Met, the most urgent first; then the others, the nearest first."""

        def rank(item: JudgedCriterion) -> tuple[bool, int, int, float]:
            state = item.untouched
            urgency = _URGENCY[item.risk] if state is MET else 0
            return not item.is_particular, _ORDER[state], urgency, -item.result.nearness

        return sorted(self.criteria, key=rank)

    @cached_property
    def _outpatient(self) -> list[JudgedCriterion]:
        return [item for item in self.ranked if not item.criterion.emergency]

    @cached_property
    def undecided(self) -> list[JudgedCriterion]:
        """Those that an answer could still make count, the nearest first."""
        found = [
            item
            for item in self._outpatient
            if item.state in (OPEN, UNKNOWN) and self._state_with_partners(item) is not UNMET
        ]
        return sorted(found, key=lambda item: self._state_with_partners(item) is not OPEN)

    @cached_property
    def doubted_by(self) -> JudgedCriterion | None:
        """An exclusion that may hold against what the rules found met."""
        is_ruled = self.met and all(item.tick is None for item in self.met)
        return next((one for one in self.exclusions if is_ruled and one.state is OPEN), None)

    @property
    def is_eligible(self) -> bool:
        is_met = any(not item.criterion.emergency for item in self.met)
        return is_met and not (self.excluded_by or self.doubted_by)

    @cached_property
    def refused_by(self) -> JudgedCriterion | None:
        """Why the case is not eligible, if it clearly is not."""
        if self.excluded_by or self.met:
            return self.excluded_by
        if any(self._state_with_partners(item) is OPEN for item in self.undecided):
            return None
        unmet = [item for item in self._outpatient if item.state is UNMET]
        no_reasons = self._judge.exclusions(self.rules.non_indications)
        telling = [item for item in unmet if item.is_particular and item.untouched is UNMET]
        # A drafted rule may be silent only because it cannot read the case.
        drafted = (
            one for one in self.undecided if self.rules.sources[one.id] is RuleSource.DRAFTER
        )
        rival = max((one.result.nearness for one in drafted), default=0)
        telling = [one for one in telling if one.result.nearness >= rival]
        telling += [one for one in no_reasons if one.state is MET]
        is_exhausted = not any(item.id.startswith("C") for item in self.undecided)
        return next(iter(telling or unmet * is_exhausted), None)

    @cached_property
    def inquiry(self) -> Inquiry | None:
        """What to ask first, while the verdict is undetermined."""
        if self.is_eligible or self.refused_by:
            return None
        items = [self.doubted_by] if self.doubted_by else self.undecided
        return next((Inquiry(q, item) for item in items for q in item.result.questions), None)

    @cached_property
    def questions(self) -> dict[str, Question]:
        """By id, every one that its rules could ask."""
        atoms = (atom for item in self.criteria + self.exclusions for atom in item.result.atoms)
        return {question_id(atom.key): atom.question for atom in atoms}

    @property
    def answered(self) -> list[tuple[Inquiry, bool]]:
        """The professional's answers that its rules rest on."""
        found = {
            atom.key: (Inquiry(atom.question, item), atom.value is Truth.TRUE)
            for item in (self.criteria + self.exclusions if self._has_answers else ())
            for atom in item.result.atoms
            if atom.answered_by is Answerer.PROFESSIONAL
        }
        return list(found.values())

    @cached_property
    def featured(self) -> list[JudgedCriterion]:
        """Those met, and the nearest few. Ticks move none, so none jumps from under the pointer."""
        particular = [item for item in self.ranked if item.is_particular]
        met = sum(item.untouched is MET for item in particular)
        near = [item for item in particular if not met or item.untouched is not UNMET]
        return near[: max(met, _FEATURED)]

    def leading(self, grounds: list[JudgedCriterion]) -> JudgedCriterion | None:
        """The ground that sets the colour, else the criterion nearest to being met."""
        if grounds:
            return min(grounds, key=lambda item: _URGENCY[item.risk])
        near = [item for item in self.undecided if self._state_with_partners(item) is OPEN]
        near += [item for item in self._outpatient if item.is_particular]
        return next(iter(near or self.undecided), None)
