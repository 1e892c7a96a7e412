"""The pre-test probability of coronary disease. What is not said widens it into a range."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.facts import Fact, Polarity
from webapp.rules.clinical import CORONARY
from webapp.rules.syntax.tree import ANYTHING

PRETEST = "probabilidade pré-teste"
_FIRST_DECADE, _DECADES = 3, 4
_HIGHEST = 99
_LONGEST_DESCRIPTION = 12


class Pain(NamedTuple):
    """Places in CORONARY.types."""

    least: int
    most: int
    facts: list[Fact]

    @property
    def name(self) -> str | None:
        return CORONARY.types[self.least] if self.least == self.most else None


def pain_type(index: Mapping[str, list[Fact]]) -> Pain | None:
    """A stated type wins. Else three features make it typical, and two atypical."""
    stated = {
        place: fact
        for place, name in enumerate(CORONARY.types)
        for fact in index.get(name, ())
        if fact.holds
    }
    if stated:
        return Pain(min(stated), max(stated), list(stated.values()))
    pains = [fact for fact in index.get(CORONARY.pain, ()) if fact.holds]
    if not pains:
        return None
    described = _descriptions(pains, index[ANYTHING])
    shown, lacking = [], []
    for names in CORONARY.features:
        facts = [fact for fact in described if fact.is_a(*names)]
        polarities = {fact.polarity for fact in facts}
        opposites = [one for one in index.get(CORONARY.against[names[0]], ()) if one.holds]
        shown += facts[:1] if polarities == {Polarity.AFFIRMED} and not opposites else []
        lacking += (facts or opposites)[:1] if polarities <= {Polarity.DENIED} else []
    least, most = len(shown), len(CORONARY.features) - len(lacking)
    facts = list(dict.fromkeys([pains[0], *shown, *lacking]))
    return Pain(max(0, least - 1), max(0, most - 1), facts)


def _descriptions(pains: list[Fact], facts: list[Fact]) -> list[Fact]:
    """What follows the pain, up to another complaint ("dispneia aos esforços") or another topic."""
    features = [name for names in CORONARY.features for name in names]
    found, places = list(pains), {fact: at for at, fact in enumerate(facts)}
    for pain in pains:
        for fact in facts[places[pain] + 1 : places[pain] + _LONGEST_DESCRIPTION]:
            kind, is_near = fact.concept.kind, fact.siblings is pain.siblings
            is_apart = fact.span.start >= pain.span.end
            is_another = (
                kind is ConceptKind.FINDING if is_near else kind is not ConceptKind.QUALIFIER
            )
            if (is_apart or not is_near) and is_another and not _is_detail(fact, features):
                break
            found.append(fact)
    return found


def _is_detail(fact: Fact, features: list[str]) -> bool:
    return fact.concept.name in CORONARY.details or fact.is_a(CORONARY.pain, *features)


def pretest_probability(
    pain: Pain,
    age: float,
    sex: str,
    index: Mapping[str, list[Fact]],
    concepts: Mapping[str, Concept],
) -> tuple[tuple[float, float], list[Fact]]:
    """The least and the most that it can be, and the facts about risk factors behind that."""
    decade = int(age // 10) - _FIRST_DECADE
    column, table = min(max(decade, 0), _DECADES - 1), CORONARY.table[sex]
    # Outside the table's ages its nearest column is only a bound, since the risk grows with age.
    low = table[pain.least][column] if decade >= 0 else 0
    high = table[pain.most][column] if decade < _DECADES else _HIGHEST
    least, most = CORONARY.times_with_risk
    risks = [fact for name in CORONARY.risk_factors for fact in index.get(name, ()) if fact.holds]
    if risks:
        return (min(low * least, _HIGHEST), min(high * most, _HIGHEST)), risks[:1]
    denied = [
        [
            fact
            for above in sorted(concepts[name].lineage)
            for fact in index.get(above, ())
            if _denies(fact, above)
        ]
        for name in CORONARY.risk_factors
    ]
    if all(denied):
        return (low, high), list(dict.fromkeys(facts[0] for facts in denied))
    return (low, min(high * most, _HIGHEST)), []


def _denies(fact: Fact, name: str) -> bool:
    return fact.is_own and fact.polarity is Polarity.DENIED and fact.concept.name == name
