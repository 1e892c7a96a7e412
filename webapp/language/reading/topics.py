"""Cuts each sentence into parts where its topic changes, and tells the topic of the whole."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from webapp.language.concepts import ANY_EXAM, CID, VITAL_SIGN, ConceptKind
from webapp.language.document import Part, PartKind, Sentence
from webapp.language.facts import Fact, FactStatus, Polarity, Setting, Subject, Topic
from webapp.language.lexicon.cues import CueHit
from webapp.language.lexicon.words import FUNCTION_WORDS, word_list
from webapp.language.reading.grouping import Group
from webapp.language.reading.sheet import Placed, Sheet, Statement
from webapp.language.reading.values import Value
from webapp.language.text import Span
from webapp.language.tokens import PAUSE, STOP, WORD

_UNKNOWN_WORDS = 3
"""A phrase with this many words and no concept is about something else."""
_BOUNDARIES = frozenset((",", "e", "|", "/", "-", "–", "—", "mas", "porem"))
_TRIMMED = frozenset((",", "|", "/", "-", "–", "—", ".", ";"))
_ASIDES = ("courtesy", "asks", "risk_colour", "corrects", "mistake")
_LONGEST_UNDER_A_HEADING = 120
_LEADING = FUNCTION_WORDS | word_list("links")
# What may stand under a heading besides its own topic, of those that tell of today's visit.
_UNDER: dict[Topic | None, set[Topic]] = {
    Topic.EXAM: {Topic.STORY},
    Topic.HYPOTHESIS: {Topic.STORY},
    Topic.FAMILY: {Topic.STORY},
    Topic.PLAN: set(Topic),
}
_BY_KIND = {
    ConceptKind.CONDITION: Topic.CONDITION,
    ConceptKind.FINDING: Topic.STORY,
    ConceptKind.PROCEDURE: Topic.TREATMENT,
    ConceptKind.SPECIALTY: Topic.PLAN,
}
# A sentence on these topics is on the first alone.
_TOGETHER = (
    (Topic.BACKGROUND, Topic.CONDITION),
    (Topic.HYPOTHESIS, Topic.CONDITION),
    (Topic.ALLERGY, Topic.CONDITION),
    (Topic.TREATMENT, Topic.DRUGS),
    (Topic.STORY, Topic.CONDITION),
    (Topic.PLAN, Topic.HYPOTHESIS, Topic.CONDITION),
)


class _Anchor(NamedTuple):
    first: int
    last: int
    topic: Topic | None
    can_open: bool
    """A part may start here even with no comma before it."""


def topic_of(fact: Fact) -> Topic | None:
    kind = fact.concept.kind
    if fact.subject is Subject.RELATIVE:
        return Topic.FAMILY
    if fact.subject is Subject.NOBODY or kind is ConceptKind.QUALIFIER:
        return None
    if fact.status is FactStatus.ALLERGY or fact.is_a("alergia"):
        return Topic.ALLERGY
    if fact.concept.name == CID or (
        fact.setting is Setting.REASON and kind is ConceptKind.CONDITION
    ):
        return Topic.HYPOTHESIS
    if kind is ConceptKind.TRAIT:
        return Topic.PATIENT
    if fact.setting is Setting.HISTORY and kind in (
        ConceptKind.CONDITION,
        ConceptKind.FINDING,
        ConceptKind.PROCEDURE,
    ):
        return Topic.BACKGROUND
    if fact.setting is Setting.REPORT or (kind is ConceptKind.EXAM and not fact.is_a(VITAL_SIGN)):
        return Topic.EXAM
    if kind is ConceptKind.EXAM:
        return Topic.MEASURE if fact.quantity else None
    if kind is ConceptKind.DRUG:
        if fact.status is FactStatus.PLANNED:
            return Topic.PLAN
        is_now = fact.status is FactStatus.CURRENT and fact.polarity is not Polarity.SUSPECTED
        return Topic.DRUGS if is_now else Topic.TREATMENT
    if fact.concept.name == "comorbidade":
        return Topic.BACKGROUND
    return _BY_KIND[kind]


def sentence_of(sheet: Sheet, groups: list[Group]) -> Sentence | None:
    parts: list[Part] = []
    topics = [_add_parts(sheet, group, parts) for group in groups]
    if not parts:
        return None
    if groups[0].is_report and all(one.statements[0].opens_with("without") for one in groups[1:]):
        topics = topics[:1]
    topic = None if None in topics else _one_of(set(topics))
    return Sentence(Span(parts[0].span.start, parts[-1].span.end), topic, parts)


def _add_parts(sheet: Sheet, group: Group, parts: list[Part]) -> Topic | None:
    """Returns the group's one topic, if it plainly has one."""
    topics: set[Topic | None] = set()
    for statement in group.statements:
        if statement.is_boilerplate:
            span = _span(sheet, statement.first, statement.last)
            parts.append(Part(span, None, PartKind.BOILERPLATE))
            continue
        if heading := statement.heading:
            label = sheet.span(heading.first, statement.body - 1)
            parts.append(Part(label, heading.meaning.topic, PartKind.LABEL))
        for start, last, own in _pieces(sheet, statement):
            span = _span(sheet, start, last)
            parts.append(Part(span, _one_of(own), list_number=statement.list_number))
            topics |= own
    head = group.head
    if not (head and head.group == "headings"):
        return _one_of(topics) if _opens_with_its_topic(sheet, group) else None
    # Where line breaks were lost, a heading seems to hold all that follows it.
    has_run_on = any(one.last - one.first > _LONGEST_UNDER_A_HEADING for one in group.statements)
    strays = {Topic.PATIENT, Topic.PLAN, Topic.MEASURE, Topic.STORY} - _UNDER.get(head.topic, set())
    return None if has_run_on or topics & strays else head.topic


def _opens_with_its_topic(sheet: Sheet, group: Group) -> bool:
    """ "ECG normal" is about an exam, and "Aparelho de ECG em manutenção" is not."""
    statement = next((one for one in group.statements if one.placed), None)
    if not statement or all(
        one.fact.concept.name == ANY_EXAM for each in group.statements for one in each.placed
    ):
        return False
    spans: list[CueHit | Value | Placed] = [*statement.cues, *statement.values, *statement.placed]
    explained = {at for one in spans for at in range(one.first, one.last + 1)}
    return all(
        at in explained or sheet.tokens[at].kind is not WORD or sheet.word(at) in _LEADING
        for at in range(group.statements[0].body, (statement.subjects or statement.placed)[0].first)
    )


def _one_of(topics: set[Topic | None]) -> Topic | None:
    known = topics - {None}
    if len(known) == 1:
        return known.pop()
    return next((alike[0] for alike in _TOGETHER if alike[0] in known and known <= {*alike}), None)


def _span(sheet: Sheet, first: int, last: int) -> Span:
    """With the question marks that end it, and without the punctuation that only parts it."""
    while last > first and sheet.word(last) in _TRIMMED:
        last -= 1
    while sheet.word(last + 1) == "?":
        last += 1
    return sheet.span(first, last)


def _pieces(sheet: Sheet, statement: Statement) -> Iterator[tuple[int, int, set[Topic | None]]]:
    start, edge = statement.body, statement.body - 1
    topics: set[Topic | None] = set()
    current: Topic | None = None
    depths = _depths(sheet, statement)
    for anchor in _anchors(sheet, statement):
        is_new = anchor.topic is not current or (anchor.can_open and anchor.first in sheet.cues_at)
        cut = _cut(sheet, edge, anchor, current) if is_new and edge >= start else None
        if cut and cut not in sheet.in_scopes and not depths[cut - statement.first]:
            yield start, cut - 1, topics
            start, topics = cut, set()
        if anchor.topic:
            topics.add(anchor.topic)
        current, edge = anchor.topic or current, max(edge, anchor.last)
    if start <= statement.last:
        yield start, statement.last, topics


def _depths(sheet: Sheet, statement: Statement) -> list[int]:
    """How many brackets each token is inside."""
    depth, depths = 0, []
    for token in sheet.tokens[statement.first : statement.last + 1]:
        depths.append(depth)
        depth = max(0, depth + (token.text == "(") - (token.text == ")"))
    return depths


def _cut(sheet: Sheet, edge: int, anchor: _Anchor, current: Topic | None) -> int | None:
    for at in range(anchor.first - 1, edge, -1):
        if sheet.word(at) in _BOUNDARIES and at not in sheet.inside_values:
            if sheet.tokens[at].kind is WORD:
                return at if anchor.can_open or sheet.word(at) != "e" else None
            if sheet.tokens[at].kind is PAUSE:
                return at + 1
    is_apart = (
        anchor.first > edge
        and sheet.tokens[anchor.first - 1].key
        and sheet.word(anchor.first - 1) not in FUNCTION_WORDS | {":", "(", "+"}
    )
    follows_the_patient = current is Topic.PATIENT and anchor.first == edge + 1
    return anchor.first if (anchor.can_open and is_apart) or follows_the_patient else None


def _anchors(sheet: Sheet, statement: Statement) -> list[_Anchor]:
    """What tells a topic: facts, opening cues, and phrases in which nothing is known."""
    anchors = [
        _Anchor(
            one.first,
            one.last,
            topic,
            bool(one.fact.quantity) and one.fact.is_named and topic is not Topic.PATIENT,
        )
        for one in statement.placed
        if one.first >= statement.body and (topic := topic_of(one.fact))
    ]
    topics = {anchor.first: anchor.topic for anchor in reversed(anchors)}
    for hit in statement.cues:
        cue = hit.meaning
        is_an_opener = (cue.opens and cue.name != "with") or cue.name in _ASIDES
        if is_an_opener and hit.first >= statement.body and hit.first not in sheet.inside_names:
            # A cue only announces the topic of the fact after it, when there is one.
            ahead = takewhile(lambda at: sheet.word(at) != ",", range(hit.first, hit.last + 5))
            topic = next((topics[at] for at in ahead if at in topics), cue.topic)
            topic = cue.topic if cue.name == "refers" else topic
            anchors.append(_Anchor(hit.first, hit.last, topic, can_open=cue.opens and bool(topic)))
        elif cue.name in ("yes", "no") and hit.first == statement.body:
            anchors.append(_Anchor(hit.first, hit.first, None, can_open=False))
    anchors.sort(key=lambda anchor: (anchor.first, not anchor.can_open))
    return sorted(
        [*anchors, *_unknown_phrases(sheet, statement, anchors)], key=lambda one: one.first
    )


def _unknown_phrases(
    sheet: Sheet, statement: Statement, anchors: list[_Anchor]
) -> Iterator[_Anchor]:
    known = {at for anchor in anchors for at in range(anchor.first, anchor.last + 1)}
    known |= {one.first for one in statement.placed}
    start, words, is_known, in_a_report = statement.body, 0, False, False
    topics = {anchor.first: anchor.topic for anchor in anchors}
    for at in range(statement.body, statement.last + 2):
        token = sheet.tokens[at]
        if token.text == "," or token.kind is STOP or at > statement.last:
            if words >= _UNKNOWN_WORDS and not (
                is_known or in_a_report or start in sheet.in_scopes
            ):
                yield _Anchor(start, at - 1, Topic.STORY, can_open=False)
            start, words, is_known = at + 1, 0, False
        words += token.kind is WORD and token.text not in FUNCTION_WORDS
        is_known |= at in known
        in_a_report = topics[at] is Topic.EXAM if at in topics else in_a_report
