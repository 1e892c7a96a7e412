"""Moving a case to a section, by choice or because its note changed. The facts always stay."""

from typing import Literal, TypeVar

from webapp.notes.structure import SectionVersion
from webapp.search.catalog import Catalog
from webapp.search.lexical import Ranking
from webapp.triage.assessment import BUILT_IN_FIELDS, excludes
from webapp.triage.case import Case, Clause, Reading, Role
from webapp.triage.cid import find_cid
from webapp.triage.fields import wording
from webapp.triage.proposals import propose

SOURCES = 4
_CLOSE = 0.8

T = TypeVar("T")


def search(case: Case, catalog: Catalog) -> Ranking:
    """Ranks the case so far, and takes the best section when search leaves little doubt."""
    ranking = catalog.search.rank(case.story())
    hits = [hit for hit in ranking.hits if hit.version.criteria]
    # Notes for adults and for children share conditions, and search knows no ages.
    close = [hit for hit in hits if hit.score >= _CLOSE * hits[0].score]
    suited = [hit for hit in close if not excludes(hit.version, case)]
    found = list({hit.version.id: hit.version for hit in suited + hits}.values())
    if not case.section:
        case.uncovered = not found or not ranking.fits or excludes(found[0], case)
        if ranking.clear and not case.uncovered and found[0] is ranking.hits[0].version:
            move(case, None, found[0], "search", catalog)
    set_sources(case, found)
    return ranking


def set_sources(case: Case, ranked: list[SectionVersion]) -> None:
    """The case's own section comes first."""
    ids = [case.section] if case.section else []
    case.sources = list(dict.fromkeys([*ids, *(version.id for version in ranked)]))[:SOURCES]


def move(
    case: Case,
    old: SectionVersion | None,
    new: SectionVersion | None,
    chosen_by: Literal["search", "model", "hand"] | None,
    catalog: Catalog,
) -> None:
    """A judgement carries over only to a new version of the very same criterion."""
    fields = {id_: id_ for id_ in BUILT_IN_FIELDS}
    criteria: dict[str, str] = {}
    if old and new:
        names = {wording(field.text).name: id_ for id_, field in new.fields.items()}
        fields |= {
            id_: names[name]
            for id_, field in old.fields.items()
            if (name := wording(field.text).name) in names
        }
        if catalog.successor(old) is new:
            texts = {item.full_text: id_ for id_, item in new.criteria.items()}
            criteria = {
                id_: texts[item.full_text]
                for id_, item in old.criteria.items()
                if item.full_text in texts
            }
    if old and not (new and catalog.successor(old) is new):
        case.hand.risk = case.hand.destination = None
        case.hand.cid = find_cid(case.story())

    before, hand = case.reading, case.hand
    hand.criteria, hand.fields = _renamed(hand.criteria, criteria), _renamed(hand.fields, fields)
    case.reading = Reading(
        met=_renamed(before.met, criteria),
        unmet=_renamed(before.unmet, criteria),
        fields=_renamed(before.fields, fields),
        skip=before.skip,
    )
    case.asked = []
    case.section, case.chosen_by = (new.id, chosen_by) if new else (None, None)
    set_sources(case, catalog.live(case.sources))
    if new:
        case.uncovered = False
        read_by_rules(case, new, case.facts(), catalog)


def read_by_rules(
    case: Case, version: SectionVersion, clauses: list[Clause], catalog: Catalog
) -> None:
    """Adds to the reading and erases nothing. An answer to a question stays with its field."""
    reading = case.reading
    placed = {id_ for ids in reading.fields.values() for id_ in ids}
    placed |= {entry.clause for entry in case.hand.fields.values() if entry.clause}
    free = [c for c in clauses if c.role is Role.FACT and not (c.about and c.id in placed)]
    proposed = propose(version, free, catalog.vocabulary)
    for ours, theirs in ((reading.fields, proposed.fields), (reading.related, proposed.related)):
        for id_, clause_ids in theirs.items():
            ours[id_] = list(dict.fromkeys([*ours.get(id_, ()), *clause_ids]))
    reading.applies = list(dict.fromkeys([*reading.applies, *proposed.applies]))


def reassess(case: Case, retired: SectionVersion, catalog: Catalog) -> None:
    successor = catalog.successor(retired)
    move(case, retired, successor, case.chosen_by, catalog)
    case.reassessed = True
    if case.facts():
        search(case, catalog)


def _renamed(by_id: dict[str, T], new_ids: dict[str, str]) -> dict[str, T]:
    return {new_ids[id_]: value for id_, value in by_id.items() if id_ in new_ids}
