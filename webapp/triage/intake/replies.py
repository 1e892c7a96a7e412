"""Gives the answers typed in the chat to the questions that were asked."""

from collections import Counter
from collections.abc import Mapping

from webapp.language.document import Excerpt
from webapp.triage.assessment import Assessment
from webapp.triage.case import PATIENT_FIELDS, Clause, ClauseRole
from webapp.triage.chart import Chart
from webapp.triage.corrections.splicing import supersede
from webapp.triage.criteria.lead import answer_note, lead_of
from webapp.triage.fields import replies
from webapp.triage.fields.completeness import is_not_done
from webapp.triage.fields.filled import Fill, FilledField
from webapp.triage.fields.requests import Ask
from webapp.triage.fields.wordings import is_no
from webapp.triage.patient import read_trait, set_trait

_SHORT = 6
"""A longer "não fez…" says more than that, such as why, and stays."""


class Replies:
    """For one message. It is made from the case as it was before that."""

    def __init__(self, before: Assessment) -> None:
        self._case, self._reader = before.case, before.chart.reader
        self._fields = {item.id: item for item in before.fields} if before.version else {}
        self._asked = [self._fields[id_] for id_ in self._case.asked if before.version]
        lead = lead_of(before)
        self._inquiry = lead.inquiry if lead else None
        self.notes: list[str] = []
        """What the chat should say of the answers."""
        self._told: list[Clause] = []
        self._numbered: dict[str, FilledField] = {}
        self._set_aside: list[Clause] = []

    def address(self, clauses: list[Clause], numbers: Mapping[str, int], chart: Chart) -> None:
        """Gives its question to each answer that means nothing alone, or else sets it aside."""
        told = self._told = [clause for clause in clauses if clause.role is ClauseRole.FACT]
        self._numbered = {
            id_: self._asked[number - 1]
            for id_, number in numbers.items()
            if number <= len(self._asked)
        }
        pending = [item for item in self._asked if item.is_needed]
        is_a_correction = any(chart.typed[one.id].has("corrects", "mistake") for one in clauses)
        for clause in told:
            words = chart.typed[clause.id]
            is_bare = replies.is_bare(words) or len(clause.text) == 1
            heads_a_list = clause.text.endswith(":")
            if heads_a_list or not (is_bare or replies.opens_with_yes_or_no(words)):
                continue
            if numbered := self._numbered.get(clause.id):
                if not replies.belongs_elsewhere(words, numbered, has_home=False):
                    self._answer(clause, [numbered], chart)
            elif is_a_correction or clause.text.endswith("*") or (clause.joint or "").endswith("*"):
                continue
            elif clause is told[0] and (len(told) == 1 or replies.opens_with_yes_or_no(words)):
                targets = replies.addressees(words, pending)
                if self._settle(clause, words, targets):
                    continue
                if targets:
                    self._answer(clause, targets, chart)
                elif is_bare:
                    clause.role = ClauseRole.FILLER
                    self._set_aside.append(clause)

    def _settle(self, clause: Clause, words: Excerpt, fields: list[FilledField]) -> bool:
        """A bare yes, no or number answers the question that leads the chat.

        A field that it also fits goes first only if nothing in the case points to that question.
        """
        has_rivals = fields or any(
            item.request.yes_or_no and item.is_needed for item in self._asked
        )
        if not self._inquiry or (has_rivals and not self._inquiry.item.is_particular):
            return False
        question = self._inquiry.question
        asked = self._reader.read(question.text, self._case.opened_on).facts
        if any(one.request.is_about(asked) for one in fields):
            # It is that field's answer too. The fact that it makes there may not settle the rule.
            if question.is_yes_no and replies.is_yes_or_no(words):
                self._case.hand.answers[question.key] = not is_no(words)
            return False
        names_an_exam = words.facts and fields
        if question.is_yes_no and replies.is_yes_or_no(words) and not names_an_exam:
            self._case.hand.answers[question.key] = not is_no(words)
            clause.role = ClauseRole.VERDICT_ANSWER
            self.notes.append(answer_note(question, is_yes=not is_no(words)))
            return True
        is_for_another = any(field.id in PATIENT_FIELDS for field in fields) or words.facts
        if question.measure and replies.is_bare_number(words) and not is_for_another:
            clause.about = question.measure
            return True
        return False

    def release(self) -> None:
        """Facts again, so that the professional can take a message that was set aside after all."""
        for clause in self._set_aside:
            clause.role = ClauseRole.FACT

    def place_the_rest(self, chart: Chart) -> None:
        """Content places a clause; failing that, its number in a list, or the only question."""
        cited = self._case.reading.fields
        told = [clause for clause in self._told if clause.id in chart.clauses]
        homes = {
            clause.id: {id_ for id_, clause_ids in cited.items() if clause.id in clause_ids}
            for clause in told
            if len(told) == 1 or clause.id in self._numbered
        }
        answered = set().union(*homes.values())
        pending = [item for item in self._asked if item.is_needed and item.id not in PATIENT_FIELDS]
        story = {id_ for id_, item in self._fields.items() if item.request.asks is Ask.STORY}
        for clause in (clause for clause in told if clause.id in homes and not clause.about):
            others, words = homes[clause.id] - story, chart.typed[clause.id]
            if target := self._numbered.get(clause.id):
                is_free = (
                    others.isdisjoint(self._case.asked)
                    and target.id not in PATIENT_FIELDS
                    and not replies.belongs_elsewhere(words, target, has_home=bool(others))
                )
            else:
                target = pending[0] if len(pending) == 1 else None
                is_free = bool(target and not others and replies.could_answer(words, target))
            if target and is_free and target.id not in answered:
                for field_id in homes[clause.id]:
                    cited[field_id].remove(clause.id)
                self._answer(clause, [target], chart)
        self._retire_old_answers(told, chart)

    def _retire_old_answers(self, told: list[Clause], chart: Chart) -> None:
        """A result replaces "não fez", and a second yes or no replaces the first."""
        claims = Counter(clause.id for item in self._fields.values() for clause in item.clauses)
        for item in self._fields.values():
            cited = self._case.reading.fields.get(item.id, ())
            if not (new := next((clause for clause in told if clause.id in cited), None)):
                continue
            words = chart.typed[new.id]
            for old in (
                old for old in item.clauses if claims[old.id] == 1 and old.id in chart.typed
            ):
                was = chart.typed[old.id]
                is_outdated = item.state is Fill.UNAVAILABLE and not is_not_done(words)
                if (is_outdated and len(was.tokens) <= _SHORT) or (
                    replies.is_yes_or_no(was) and replies.is_yes_or_no(words)
                ):
                    supersede(self._case, old, new)

    def _answer(self, clause: Clause, targets: list[FilledField], chart: Chart) -> None:
        if targets[0].id in PATIENT_FIELDS:
            day = clause.day or self._case.opened_on
            if value := read_trait(targets[0].id, clause.text, chart.reader, day):
                set_trait(self._case, targets[0].id, value)
                clause.role = ClauseRole.DEMOGRAPHICS
            return
        clause.about = " e ".join(target.request.name for target in targets)
        for target in targets:
            self._case.reading.fields.setdefault(target.id, []).append(clause.id)
