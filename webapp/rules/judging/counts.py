"""How many drugs, classes, values or events a case shows: at least, and at most."""

from collections.abc import Mapping
from math import inf

from webapp.language.concepts import ANY_DRUG, Concept, ConceptKind
from webapp.language.facts import Fact, FactStatus, Polarity
from webapp.rules.evidence import Evidence
from webapp.rules.judging.judgement import Judgement
from webapp.rules.judging.selection import Selection
from webapp.rules.judging.timing import days_ago, days_range
from webapp.rules.judging.values import measured
from webapp.rules.syntax.tree import Count, Limit, Period, Pick, Selector, Tense
from webapp.rules.truth import FALSE, TRUE, UNKNOWN, Range


def judge_count(atom: Count, selection: Selection, evidence: Evidence) -> Judgement:
    counted, doubtful, others = selection.sure, selection.doubtful, selection.outside
    if atom.each:
        counted, doubtful, others = _passing(atom, atom.each, selection, evidence)
    is_drug = atom.selector.name.is_kind(ConceptKind.DRUG)
    if is_drug:
        others = others + _closers(atom.selector, evidence)
        found = _drugs(atom, counted, doubtful, others, evidence)
    elif atom.each or atom.selector.pick is Pick.DENIED or atom.selector.name.concept is None:
        found = Range(len({_identity(fact) for fact in counted}), inf)
    else:
        found = _events(counted, doubtful)
    if not (counted or doubtful) and (selection.denials or (others and not is_drug)):
        found, others = Range(0, 0), others + selection.denials
    value = found.inside(atom.limit.range)
    if value is TRUE and atom.over and not _spans(counted, atom.over):
        value = UNKNOWN
    shown = counted + doubtful + ([] if value is TRUE and counted else others)
    return Judgement(value, selection.noted(shown), found, tuple(counted), tuple(doubtful))


def _passing(
    atom: Count, each: Limit, selection: Selection, evidence: Evidence
) -> tuple[list[Fact], list[Fact], list[Fact]]:
    """The values that pass, that may pass, and that do not."""
    name = atom.selector.name
    sure = measured(selection.sure, name, each, evidence)
    doubtful = measured(selection.doubtful, name, each, evidence)
    values = {fact: found.inside(each.range) for fact, found in (sure | doubtful).items()}
    passing = [fact for fact in sure if values[fact] is TRUE]
    failing = [fact for fact, value in values.items() if value is FALSE]
    decided = {*passing, *failing}
    undecided = [fact for fact in values if fact not in decided]
    if name.is_kind(ConceptKind.DRUG):
        dosed = {fact.concept for fact in values}
        undecided += [fact for fact in selection.sure if fact.concept not in dosed]
    return passing, undecided, failing


def _identity(fact: Fact) -> object:
    """A result that is told twice is one result, and so is a denial read as two concepts."""
    return (
        (days_ago(fact), fact.quantity.value, _repeat(fact)) if fact.quantity else fact.span.start
    )


def _repeat(fact: Fact) -> bool:
    """The second of "130 e 130"."""
    before = fact.siblings[max(0, fact.place - 1) : fact.place]
    return any(
        one.concept is fact.concept and one.quantity and fact.quantity
        and one.quantity.value == fact.quantity.value and one.when == fact.when
        for one in before
    )  # fmt: skip


def _events(facts: list[Fact], doubtful: list[Fact]) -> Range:
    days = {round(days) for fact in facts if (days := days_ago(fact)) is not None}
    stated = {fact.count for fact in facts if fact.count is not None}
    least = max(len(days), *stated, bool(facts))
    is_total = stated == {least} and len(days) <= 1 and not doubtful
    return Range(least, least if is_total else inf)


def _spans(facts: list[Fact], period: Period) -> bool:
    ranges = [
        days_range(fact.when, fact.when.days_ago)
        for fact in facts
        if fact.when and fact.when.days_ago is not None
    ]
    oldest = max((one.low for one in ranges), default=0)
    # Three calendar months can be 89 days.
    return oldest - min((one.high for one in ranges), default=0) >= period.days * 0.97


def _closers(selector: Selector, evidence: Evidence) -> list[Fact]:
    """ "Sem outras medicações", unless a drug named only by its class may be the one counted."""
    concept, is_own = selector.name.concept, selector.pick in (Pick.AFFIRMED, Pick.LISTED)
    if not (concept and is_own) or selector.tense is Tense.EVER or selector.within:
        return []
    if any(fact.concept.name in concept.lineage - {concept.name} for fact in evidence.named_drugs):
        return []
    denials = evidence.denials.get(ANY_DRUG, ())
    return [fact for fact in denials if fact.is_own and fact.status is FactStatus.CURRENT]


def _drugs(
    atom: Count, counted: list[Fact], doubtful: list[Fact], others: list[Fact], evidence: Evidence
) -> Range:
    selector = atom.selector
    stated = [fact.count for fact in counted if fact.count]
    least = max([_distinct(counted, atom, evidence.concepts), *stated])
    if atom.by_class and len(counted) == len(stated):
        least = min(least, 1)  # "3 anti-hipertensivos" may share a class.
    named = [*counted, *doubtful, *others]
    totals = [fact.count for fact in named if fact.count and fact.concept is selector.name.concept]
    is_vague = any(
        one.concept is selector.name.concept and one.holds and not one.count for one in named
    )
    is_closed = any(
        selector.pick is Pick.LISTED or one.polarity is Polarity.DENIED for one in named
    )
    most = len(_most_specific(counted + doubtful)) if doubtful or not atom.by_class else least
    if totals:
        return Range(least, max(least, *totals))
    stated += [fact.count for fact in doubtful if fact.count]
    return Range(least, max(least, most + sum(stated)) if is_closed and not is_vague else inf)


def _most_specific(facts: list[Fact]) -> set[Concept]:
    """ "Um diurético, a hidroclorotiazida" is one drug."""
    concepts = {fact.concept for fact in facts}
    above = {name for concept in concepts for name in concept.lineage if name != concept.name}
    return {concept for concept in concepts if concept.name not in above}


def _distinct(facts: list[Fact], atom: Count, concepts: Mapping[str, Concept]) -> int:
    drugs, head = _most_specific(facts), atom.selector.name.id
    if not atom.by_class:
        return len(drugs)
    # A drug in two classes counts once, and the fewer is taken when that leaves a choice.
    classes = [
        {name for name in drug.lineage if head in concepts[name].parents} or {drug.name}
        for drug in drugs
    ]
    seen: set[str] = set()
    count = 0
    for names in sorted(classes, key=lambda names: (len(names), sorted(names))):
        count += seen.isdisjoint(names)
        seen |= names
    return count
