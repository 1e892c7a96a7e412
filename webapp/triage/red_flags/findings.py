"""What a text says of this patient: findings and readings, each with its onset."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from webapp.language.text import fold
from webapp.triage.context import (
    Span,
    covers,
    family_spans,
    hypothetical_spans,
    merged,
    negated_spans,
    past_spans,
)
from webapp.triage.patient import read_age
from webapp.triage.red_flags.measures import Gauges
from webapp.triage.red_flags.phrases import Phrasebook
from webapp.triage.red_flags.timing import Mark, Onset, Timeline

BUILT_IN = frozenset({"age", "time", "denials"})
_IDIOM = "idiom"
"""The finding whose words mean no other: "febre reumática" is not a fever."""


class Finding(NamedTuple):
    span: Span
    sentence: Span
    onset: Onset = Onset.UNSTATED
    dated_by: Span | None = None
    past: bool = False
    value: float = 0


Findings = dict[str, list[Finding]]


def read_findings(text: str, phrasebook: Phrasebook, gauges: Gauges) -> Findings:
    """Leaves out what is denied, hypothetical or about a relative."""
    folded = fold(text)
    family = family_spans(folded)
    age = read_age(folded, family)
    elsewhere = merged([*family, *hypothetical_spans(folded)])
    timeline = Timeline(folded, merged([age.span, *elsewhere]) if age else elsewhere)
    past = merged([*past_spans(folded), *timeline.dealt_with()])
    denied = negated_spans(folded)
    discharge = timeline.last_discharge()
    findings: Findings = defaultdict(list)

    def finding(span: Span, mark: Mark | None, value: float = 0) -> Finding:
        undated = Onset.OLD if span[0] < discharge else timeline.usual
        onset, dated_by = (mark.onset, mark[:2]) if mark else (undated, None)
        sentence = timeline.sentence(span[0])
        return Finding(span, sentence, onset, dated_by, covers(past, span[0]), value)

    for span, names in _stated(folded, phrasebook, elsewhere, denied).items():
        found = finding(span, timeline.of(*span))
        for name in names:
            findings[name].append(found)
    for name, start, end, value in gauges.read(folded):
        if not covers(elsewhere, start):
            findings[name].append(finding((start, end), timeline.in_clause(start, start), value))
    for mark in filter(timeline.is_onset, timeline.marks):
        findings["time"].append(finding(mark[:2], mark))
    if denied:
        findings["denials"].append(Finding(denied[0], denied[0], value=len(denied)))
    if age:
        findings["age"].append(Finding(age.span, age.span, value=age.years))
    return dict(findings)


def _stated(
    folded: str, phrasebook: Phrasebook, elsewhere: list[Span], denied: list[Span]
) -> dict[Span, set[str]]:
    """The findings that each stretch of text affirms, in order and the longer stretch first."""
    hits = sorted(phrasebook.find(folded), key=lambda hit: (hit.start, -hit.end))
    ignored = merged([*elsewhere, *((hit.start, hit.end) for hit in hits if _IDIOM in hit.names)])
    is_denied = partial(covers, denied)
    stated: dict[Span, set[str]] = defaultdict(set)
    for names, start, end, word_starts, negative in hits:
        if not covers(ignored, start) and (negative or not any(map(is_denied, word_starts))):
            stated[start, end].update(names)
    return stated
