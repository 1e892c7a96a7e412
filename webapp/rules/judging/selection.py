"""Sorts a case's facts into those that a selector picks, may pick, and rules out."""

from dataclasses import dataclass, field

from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact, FactStatus, Polarity, Subject
from webapp.rules.evidence import Evidence
from webapp.rules.judging.denials import contradictions, denials
from webapp.rules.judging.doses import full_dose
from webapp.rules.judging.qualifiers import is_about, qualifiers
from webapp.rules.judging.timing import is_happening, is_within, latest
from webapp.rules.syntax.tree import Pick, Selector, Tense
from webapp.rules.truth import FALSE, TRUE, UNKNOWN, Truth

_OVER = (FactStatus.PAST, FactStatus.STOPPED)
_EVER = (FactStatus.CURRENT, *_OVER)
_LASTING = (ConceptKind.EXAM, ConceptKind.PROCEDURE, ConceptKind.QUALIFIER)
"""These still count when they are past."""
_STATUSES = {
    Pick.FAMILY: _EVER,
    Pick.DENIED: _EVER,
    Pick.PAST: _OVER,
    Pick.ALLERGY: (FactStatus.ALLERGY,),
    Pick.PLANNED: (FactStatus.PLANNED,),
}


@dataclass(slots=True)
class Selection:
    sure: list[Fact] = field(default_factory=list)
    doubtful: list[Fact] = field(default_factory=list)
    """Suspected, contradicted, or with no word on what the selector asks of it."""
    outside: list[Fact] = field(default_factory=list)
    """Known to be too old, at a low dose or of the wrong quality."""
    denials: list[Fact] = field(default_factory=list)
    notes: dict[Fact, list[Fact]] = field(default_factory=dict)
    """The qualifiers of a fact, or what contradicts it."""

    def noted(self, facts: list[Fact]) -> tuple[Fact, ...]:
        noted = (one for fact in facts for one in (fact, *self.notes.get(fact, ())))
        return tuple(dict.fromkeys(noted))


def select(selector: Selector, evidence: Evidence) -> Selection:
    facts = [fact for fact in evidence.about(selector.name.id) if _is_picked(fact, selector)]
    if selector.is_acute:
        return _select_acute(facts, selector, evidence)
    selection = Selection(denials=denials(selector, evidence))
    is_checked = selector.pick in (Pick.AFFIRMED, Pick.SUSPECTED, Pick.LISTED)
    is_checked &= selector.tense is not Tense.EVER and not selector.within
    against = contradictions(facts, evidence) if is_checked else {}
    doses = _full_doses(facts) if selector.at_full_dose else {}
    for fact in facts:
        qualified, notes = qualifiers(fact, selector)
        dosed, stated = doses.get(fact, (TRUE, []))
        timely = is_within(fact, selector.within.days) if selector.within else TRUE
        if selector.tense is Tense.ONGOING:
            timely = timely if is_happening(fact, selector, is_all_recent=False) else UNKNOWN
        checks = (qualified, dosed, timely)
        is_doubted = fact in against or not _is_certain(fact, selector)
        selection.notes[fact] = [against[fact]] if fact in against else notes + stated
        if FALSE in checks:
            selection.outside.append(fact)
        elif is_doubted or UNKNOWN in checks:
            selection.doubtful.append(fact)
        else:
            selection.sure.append(fact)
    return selection


def _select_acute(facts: list[Fact], selector: Selector, evidence: Evidence) -> Selection:
    """A denial elsewhere casts no doubt on an emergency: things change within a message."""
    selection = Selection()
    is_all_recent = bool(facts and selector.within) and evidence.is_all_recent
    for fact in facts:
        if not (_is_certain(fact, selector) and is_happening(fact, selector, is_all_recent)):
            continue
        qualified, selection.notes[fact] = qualifiers(fact, selector)
        if qualified is TRUE and (not selector.at_full_dose or full_dose(fact)[0] is TRUE):
            selection.sure.append(fact)
    if not selection.sure and evidence.denials:
        selection.denials = denials(selector, evidence)
    return selection


def _is_picked(fact: Fact, selector: Selector) -> bool:
    pick = selector.pick
    if selector.about and not is_about(fact, selector.about.id):
        return False
    if (fact.subject is Subject.RELATIVE) != (pick is Pick.FAMILY):
        return False
    if (fact.polarity is Polarity.DENIED) != (pick is Pick.DENIED):
        return False
    if pick in _STATUSES:
        return fact.status in _STATUSES[pick]
    if selector.tense is Tense.EVER or (selector.within and not selector.is_acute):
        return fact.status in _EVER
    if fact.status is FactStatus.PAST and not selector.is_acute:
        return fact.concept.kind in _LASTING
    return fact.status is FactStatus.CURRENT


def _is_certain(fact: Fact, selector: Selector) -> bool:
    return fact.polarity is not Polarity.SUSPECTED or selector.pick is Pick.SUSPECTED


def _full_doses(facts: list[Fact]) -> dict[Fact, tuple[Truth, list[Fact]]]:
    """A drug may be named many times. The latest mentions that give its dose speak for all."""
    own = {fact: full_dose(fact) for fact in facts}
    telling: dict[str, list[Fact]] = {}
    for fact, (value, _) in own.items():
        if value is not UNKNOWN and fact.status is FactStatus.CURRENT:
            telling.setdefault(fact.concept.name, []).append(fact)
    agreed = {
        name: Truth.agreed(own[fact][0] for fact in latest(mentions))
        for name, mentions in telling.items()
    }
    return {
        fact: (agreed.get(fact.concept.name, value) if fact.holds else value, stated)
        for fact, (value, stated) in own.items()
    }
