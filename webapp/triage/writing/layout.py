"""Puts the professional's sentences under the referral's headings.

A sentence moves only whole, and only when it has one topic. Any other stays under "Quadro", in the
order typed, so no rearrangement can change a meaning.
"""

from collections.abc import Iterator

from webapp.language.facts import Topic
from webapp.triage.assessment import Assessment
from webapp.triage.case import HYPOTHESIS, Clause, ClauseRole, position
from webapp.triage.chart import StandingSentence
from webapp.triage.fields import replies
from webapp.triage.fields.completeness import lacks
from webapp.triage.fields.filled import FilledField
from webapp.triage.fields.requests import Ask

STORY = "Quadro"
_HEADINGS: dict[Topic | None, str] = {
    Topic.HYPOTHESIS: "Hipótese",
    Topic.STORY: STORY,
    Topic.BACKGROUND: "Antecedentes",
    Topic.FAMILY: "História familiar",
    Topic.ALLERGY: "Alergias",
    Topic.MEASURE: "Medidas",
    Topic.EXAM: "Exames",
    Topic.TREATMENT: "Tratamento",
    Topic.DRUGS: "Medicações",
    Topic.PLAN: "Conduta",
}
_ORDER = {heading: at for at, heading in enumerate(_HEADINGS.values())}
_OWN_LINES = _ORDER[STORY] + 0.5
_READS_ALONE = (Ask.STORY, Ask.DRUGS, Ask.TREATMENT)


class Layout:
    def __init__(self, assessment: Assessment) -> None:
        self._chart = assessment.chart
        self._fields: dict[str, list[FilledField]] = {}
        for item in assessment.fields:
            for clause in item.clauses:
                self._fields.setdefault(clause.id, []).append(item)
        self._asides: dict[str, list[str]] = {}
        self.printed: set[str] = set()
        """The ids of the clauses that it prints."""
        lines: dict[str, list[list[Clause]]] = {}
        for sentence in self._chart.sentences():
            heading = self._heading(sentence)
            if heading and (
                clauses := list(self._shown(sentence, heading, is_first=heading not in lines))
            ):
                lines.setdefault(heading, []).append(clauses)
                self.printed.update(clause.id for clause in clauses)
        self.lines = {
            # An earlier release left a label inside the clause that it heads.
            heading: self._line(lines[heading]).removeprefix(f"{heading}: ")
            for heading in sorted(lines, key=lambda heading: _ORDER.get(heading, _OWN_LINES))
        }

    def _heading(self, sentence: StandingSentence) -> str | None:
        """None for an answer that prints beside the clause that it completes."""
        first = sentence.clauses[0]
        if not first.about:
            return _HEADINGS.get(sentence.topic, STORY)
        words, fields = self._chart.typed[first.id], self._fields.get(first.id, [])
        if completed := self._completed(first, fields):
            is_ambiguous = (
                len(fields) == 1
                and sum(fact.quantity is not None for fact in self._chart.typed[completed.id].facts)
                > 1
            )
            aside = f"{first.about}: {first.text}" if is_ambiguous else first.text
            self._asides.setdefault(completed.id, []).append(f" ({aside})")
            self.printed.add(first.id)
            return None
        if fields and fields[0].id == HYPOTHESIS:
            return _HEADINGS[Topic.HYPOTHESIS]
        # It needs its question, unless it reads the same under the heading of its topic.
        request = fields[0].request if fields else None
        is_yes_or_no = replies.opens_with_yes_or_no(words)
        if request and request.asks in _READS_ALONE and not (request.yes_or_no or is_yes_or_no):
            return _HEADINGS.get(request.topic, STORY)
        return first.about

    def _completed(self, answer: Clause, fields: list[FilledField]) -> Clause | None:
        """The clause that a bare date or dose was given for."""
        words, told = self._chart.typed[answer.id], self._chart.told
        if not (fields and (replies.is_bare_date(words) or replies.is_bare_dose(words))):
            return None
        item = fields[-1]
        before = item.clauses[: item.clauses.index(answer)]
        return next((old for old in reversed(before) if lacks(item.request, [told[old.id]])), None)

    def _shown(
        self, sentence: StandingSentence, heading: str, *, is_first: bool
    ) -> Iterator[Clause]:
        """Without what the patient's line or the heading already says."""
        put_back = self._chart.case.hand.printed
        has_content = any(clause.role is not ClauseRole.LABEL for clause in sentence.clauses)
        for clause in sentence.clauses:
            topic = self._chart.typed[clause.id].topic
            is_repeated = clause.role is ClauseRole.DEMOGRAPHICS or (
                clause.role is ClauseRole.LABEL
                and (not has_content or not topic or (is_first and _HEADINGS.get(topic) == heading))
            )
            if not is_repeated or put_back.get(clause.id):
                yield clause

    def _line(self, sentences: list[list[Clause]]) -> str:
        pieces: list[str] = []
        previous: Clause | None = None
        for clauses in sentences:
            for clause in clauses:
                if previous:
                    pieces.append(_joint(previous, clause, opens_sentence=clause is clauses[0]))
                pieces += [clause.text, *self._asides.get(clause.id, ())]
                previous = clause
        return " ".join("".join(pieces).split())


def _joint(previous: Clause, clause: Clause, *, opens_sentence: bool) -> str:
    """As typed, but on one line. Sentences that were apart are parted by a full stop."""
    typed = clause.joint or ""
    if previous.text.endswith(("?", ":", "!", "=", "#")) or previous.role is ClauseRole.LABEL:
        return " "
    is_next = (
        clause.replaces or previous.replaces or position(clause.id) == position(previous.id) + 1
    )
    if "\n" in typed or "  " in typed or not typed or any(map(str.isalnum, typed)):
        return ". " if opens_sentence or "." in typed else "; "
    if opens_sentence and not (
        position(clause.id) == position(previous.id) + 1 and "." not in typed
    ):
        return ". "
    return typed if is_next or typed.strip() else ", "
