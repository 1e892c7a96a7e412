"""Which facts deny what a selector picks, and which affirmed facts they contradict."""

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.facts import Fact, FactStatus, Polarity, Subject
from webapp.rules.clinical import CLOSES
from webapp.rules.evidence import Evidence
from webapp.rules.judging.qualifiers import narrowing
from webapp.rules.judging.timing import days_ago, days_range
from webapp.rules.syntax.tree import ANYTHING, Pick, Selector, Tense

_ANY_ALLERGY = "alergia"


def denials(selector: Selector, evidence: Evidence) -> list[Fact]:
    concept, pick = selector.name.concept, selector.pick
    if concept is None or pick in (Pick.DENIED, Pick.PLANNED):
        return []
    named = [fact for name in sorted(concept.lineage) for fact in evidence.denials.get(name, ())]
    if pick is Pick.ALLERGY:
        none_at_all = [fact for fact in evidence.denials.get(_ANY_ALLERGY, ()) if _is_bare(fact)]
        allergies = [fact for fact in named if fact.status is FactStatus.ALLERGY]
        return [fact for fact in allergies + none_at_all if fact.is_own]
    subject = Subject.RELATIVE if pick is Pick.FAMILY else Subject.PATIENT
    found = [
        fact
        for fact in named
        if fact.subject is subject
        and _covers_time(fact, selector)
        and _covers_kind(fact, selector, evidence)
    ]
    if pick is Pick.FAMILY or _looks_back(selector):
        return found
    found += [
        fact for name in sorted(concept.lineage) for fact in evidence.exclusions.get(name, ())
    ]
    stops = [fact for fact in evidence.about(concept.name) if fact.concept is concept]
    return found + [fact for fact in stops if _is_stop(fact)]


def contradictions(facts: list[Fact], evidence: Evidence) -> dict[Fact, Fact]:
    """For each affirmed fact that another denies at the same time, that other."""
    against: dict[Concept, dict[float | None, Fact]] = {}
    stops: dict[Concept, Fact] = {}
    for concept in {fact.concept for fact in facts}:
        against[concept] = _denied_on(concept, evidence)
        stops.update((one.concept, one) for one in evidence.about(concept.name) if _is_stop(one))
    found = {}
    for fact in facts:
        stop = stops.get(fact.concept)
        if fact.holds and (denial := _at_same_time(fact, against[fact.concept])):
            found[fact] = denial
        elif fact.holds and stop and evidence.order[stop] > evidence.order[fact]:
            found[fact] = stop
    return found


def _denied_on(concept: Concept, evidence: Evidence) -> dict[float | None, Fact]:
    by_day: dict[float | None, Fact] = {}
    for name in sorted(concept.lineage):
        for fact in evidence.denials.get(name, ()):
            is_plain = fact.is_own and fact.status is FactStatus.CURRENT and not narrowing(fact)
            if is_plain and not fact.concept.general and not _leaves_room(fact, concept):
                by_day[days_ago(fact) if fact.when and fact.when.on else None] = fact
        by_day.update((None, fact) for fact in evidence.exclusions.get(name, ())[:1])
    return by_day


def _leaves_room(denial: Fact, concept: Concept) -> bool:
    """A symptom comes and goes, so "sem dor" or "sem dor no peito agora" unsays no chest pain."""
    is_of_the_moment = days_ago(denial) == 0 and not (denial.when and denial.when.on)
    return concept.kind is ConceptKind.FINDING and (
        denial.concept is not concept or is_of_the_moment
    )


def _at_same_time(fact: Fact, by_day: dict[float | None, Fact]) -> Fact | None:
    """What has no calendar date, or lasts since one, is said of today."""
    when = fact.when
    if when and when.on and when.days_long is None and when.days_ago:
        return by_day.get(when.days_ago)
    return by_day.get(None) or by_day.get(0)


def _is_stop(fact: Fact) -> bool:
    return fact.is_own and fact.status is FactStatus.STOPPED and fact.polarity is Polarity.AFFIRMED


def _is_bare(denial: Fact) -> bool:
    """ "Nega alergia a dipirona" leaves other allergies open."""
    after = denial.siblings[denial.place + 1 : denial.place + 2]
    return not any(one.status is FactStatus.ALLERGY and not one.concept.general for one in after)


def _looks_back(selector: Selector) -> bool:
    return selector.tense is Tense.EVER or selector.pick is Pick.PAST or bool(selector.within)


def _covers_time(denial: Fact, selector: Selector) -> bool:
    when, days = denial.when, days_ago(denial)
    if denial.status is FactStatus.NOT_DONE:  # "Nunca fez bariátrica"
        return denial.concept.kind is ConceptKind.PROCEDURE
    if denial.status not in (FactStatus.CURRENT, FactStatus.PAST):
        return False
    if not _looks_back(selector):
        return denial.status is FactStatus.CURRENT or days is None
    if when and days is not None:  # "Sem crises há 2 meses" says nothing of the year.
        window = selector.within
        return bool(
            window and not when.on and days_range(when, days, window.days)[0] >= window.days
        )
    # "Não usa insulina" leaves open that it was once used.
    return denial.status is FactStatus.PAST or denial.concept.kind is not ConceptKind.DRUG


def _covers_kind(denial: Fact, selector: Selector, evidence: Evidence) -> bool:
    denied, concept = denial.concept, selector.name.concept
    if (qualifier := narrowing(denial)) and not any(
        all(name.concept and qualifier.concept.name in name.concept.lineage for name in group)
        for group in selector.near
    ):
        return False
    if not denied.general or concept is None:
        return True
    if denied is concept:  # "Sem outras queixas" follows a complaint.
        return not any(
            fact.concept.kind is denied.kind and fact.concept.suggests
            for fact in evidence.holding(ANYTHING)
        )
    return denied.name in CLOSES and evidence.hinted.isdisjoint(concept.lineage)
