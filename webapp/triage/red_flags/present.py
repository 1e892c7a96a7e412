"""Places in time what the reader left undated, by the dated facts of its statement.

The reader dates a fact only when sure, since its dates are printed. An alert has to make a guess.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from webapp.language.concepts import AGE, PRESSURE, VITAL_SIGN, ConceptKind
from webapp.language.facts import Fact, FactStatus, Polarity, Setting, When

_RECORDINGS = ("holter", "teste ergométrico", "teste de inclinação", "monitorização da pressão")
_EVENTS = (ConceptKind.CONDITION, ConceptKind.PROCEDURE)
_TOLD = (*_EVENTS, ConceptKind.FINDING)
_GIVEN = (ConceptKind.DRUG, ConceptKind.EXAM, ConceptKind.TRAIT)
_BEFORE, _AFTER = 50, 120
"""Characters around a dated fact that may be part of its story."""
_SYMPTOM, _WELL = "sintoma de doença aguda", "bom estado geral"
_RETAKEN = (PRESSURE, "frequência cardíaca", "saturação de oxigênio", "glicemia")
_FEW, _LATELY, _LONG_STANDING = 8, When(7), When(90, 90)
_YEAR = 365
_SEVERAL = 4
"""Statements. With fewer, a message is too short to spend a sentence on an old story."""


def place_in_time(facts: Sequence[Fact]) -> Iterator[Fact]:
    """An old story's facts and a recording's move to the history; a new story's get its onset."""
    facts = _without_bare_years(_without_limits(facts))
    statements = [list(group) for _, group in groupby(facts, key=lambda fact: id(fact.siblings))]
    is_a_chart = len(statements) >= _SEVERAL
    lately = _onset_of_a_call(facts) if len(statements) == 1 else None
    superseded = set(_superseded(statements))
    for statement in statements:
        past = {*_recorded(statement), *_of_an_old_story(statement, is_a_chart=is_a_chart)}
        onsets = dict(_of_a_new_story(statement))
        for fact in statement:
            if fact in past or fact in superseded:
                yield replace(fact, setting=Setting.HISTORY, when=None)
            elif fact in onsets or (lately and not fact.when and _is_a_symptom(fact, lately)):
                yield replace(fact, when=onsets.get(fact, lately))
            else:
                yield fact


def as_long_standing(facts: Sequence[Fact]) -> Iterator[Fact]:
    """The reading in which all that has no stated onset is old, but for today's complaint."""
    for _, statement in groupby(facts, key=lambda fact: id(fact.siblings)):
        is_today = False
        for fact in statement:
            is_today |= fact.holds and fact.setting is Setting.COMPLAINT
            is_told = fact.concept.kind in _TOLD and fact.holds and not fact.is_a(_WELL)
            is_old = is_told and not (fact.when or fact.quantity or is_today)
            yield replace(fact, when=_LONG_STANDING) if is_old else fact


def _without_limits(facts: Sequence[Fact]) -> list[Fact]:
    """Beside a result, an undated bound is a limit: "K 4,1 (crítico > 6,5)"."""
    bounds = {one for one in facts if one.quantity and one.quantity.comparator != "="}
    measured = {one.concept for one in facts if one.quantity and one not in bounds}
    return [one for one in facts if not (one in bounds and one.concept in measured) or _onset(one)]


def _without_bare_years(facts: list[Fact]) -> list[Fact]:
    """In a short message with no other age, the years of "febre 4 anos" may be the patient's."""
    if len(facts) > _FEW or any(fact.is_a(AGE) for fact in facts):
        return facts
    return [replace(fact, when=None) if _is_bare_years(fact.when) else fact for fact in facts]


def _is_bare_years(when: When | None) -> bool:
    if not when or when.on or (when.days_long or 0) < _YEAR:
        return False
    return when.words[:1].isdigit() and len(when.words.split()) < 3


def _onset_of_a_call(facts: Sequence[Fact]) -> When | None:
    """One short sentence with no past and no specialty asks for help today.

    Its one onset dates all of it. With none, it takes several symptoms and no denial.
    """
    if len({fact.span.start for fact in facts}) > _FEW or any(
        fact.concept.kind is ConceptKind.SPECIALTY
        or fact.setting is Setting.HISTORY
        or (fact.when and not _onset(fact))
        for fact in facts
    ):
        return None
    onsets = {fact.when for fact in facts if fact.when and fact.concept.kind not in _GIVEN}
    if len(onsets) == 1:
        return onsets.pop()
    symptoms = {fact.span.start for fact in facts if fact.holds and fact.is_a(_SYMPTOM)}
    is_denying = any(fact.polarity is Polarity.DENIED for fact in facts)
    return _LATELY if len(symptoms) > 1 and not is_denying else None


def _is_a_symptom(fact: Fact, onset: When) -> bool:
    return fact.is_a(_SYMPTOM) or (fact.concept.kind is ConceptKind.FINDING and bool(onset.words))


def _superseded(statements: list[list[Fact]]) -> Iterator[Fact]:
    """An undated reading that is taken again well after. At once, it may be treated."""
    readings = [
        (at, fact)
        for at, statement in enumerate(statements)
        for fact in statement
        if fact.quantity and fact.holds and fact.is_a(*_RETAKEN)
    ]
    last = {
        fact.concept: at
        for at, fact in readings
        if fact.setting in (Setting.PLAIN, Setting.COMPLAINT) and (_onset(fact) or not fact.when)
    }
    return (one for at, one in readings if not one.when and last.get(one.concept, 0) > at + 1)


def _recorded(statement: list[Fact]) -> Iterator[Fact]:
    """A Holter's slowest pulse, and a stress test's chest pain."""
    in_a_recording = False
    for fact in statement:
        if fact.is_a(*_RECORDINGS):
            in_a_recording = fact.status is not FactStatus.PLANNED
        elif fact.when and fact.when.days_ago == 0 and not fact.when.on:
            in_a_recording = False
        is_a_sign = fact.is_a(VITAL_SIGN) or fact.concept.kind is ConceptKind.FINDING
        if in_a_recording and is_a_sign and fact.setting is Setting.REPORT:
            yield fact


def _of_an_old_story(statement: list[Fact], *, is_a_chart: bool) -> Iterator[Fact]:
    """The shock of "IAM em 2019, choque cardiogênico", and in a chart its symptoms too."""
    for facts, reach in ((statement, _AFTER), (statement[::-1], _BEFORE)):
        event: Fact | None = None
        for fact in facts:
            if _is_an_old_event(fact):
                event = fact
            elif fact.setting in (Setting.COMPLAINT, Setting.REASON) or _onset(fact):
                event = None
            elif event and not fact.when and abs(fact.span.start - event.span.start) < reach:
                is_a_detail = fact.concept.kind is ConceptKind.FINDING or (
                    event.concept.kind is ConceptKind.FINDING and not fact.is_a(VITAL_SIGN)
                )
                if fact.concept.kind in _EVENTS or (is_a_detail and is_a_chart):
                    yield fact


def _is_an_old_event(fact: Fact) -> bool:
    if fact.concept.kind is ConceptKind.EXAM or _onset(fact) or not fact.is_own:
        return False
    if fact.when and fact.when.days_ago and not fact.when.days_long:
        return bool(fact.when.on) or fact.concept.kind in _EVENTS
    return fact.status is FactStatus.PAST and fact.concept.kind in _TOLD


def _of_a_new_story(statement: list[Fact]) -> Iterator[tuple[Fact, When]]:
    """The dyspnoea of "operou ontem, pescoço inchado, falta de ar", and a new report's findings."""
    for facts, reach in ((statement, _AFTER), (statement[::-1], _BEFORE)):
        dated: Fact | None = None
        for fact in facts:
            if fact.when and fact.concept.kind is not ConceptKind.TRAIT:
                dated = fact if _onset(fact) and fact.holds else None
            elif dated and dated.when and abs(fact.span.start - dated.span.start) < reach:
                is_a_result = fact.setting is Setting.REPORT and reach == _AFTER
                is_a_symptom = (
                    fact.concept.kind is ConceptKind.FINDING and dated.concept.kind in _TOLD
                )
                if (is_a_result or is_a_symptom) and fact.setting is not Setting.HISTORY:
                    yield fact, dated.when


def _onset(fact: Fact) -> When | None:
    return fact.when if fact.when and fact.when.is_recent else None
