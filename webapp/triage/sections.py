"""Moving a case to a section, by choice or because its note changed. The facts always stay."""

from typing import Literal, TypeVar

from webapp.notes.field_names import field_name
from webapp.notes.structure import SectionVersion
from webapp.search.catalog import Catalog
from webapp.search.lexical import Hit, Ranking
from webapp.triage.assessment import BUILT_IN_FIELDS, excludes
from webapp.triage.case import Case, Clause, ClauseRole, Reading
from webapp.triage.chart import Chart
from webapp.triage.cid import stated_cid
from webapp.triage.criteria.standing import Standing
from webapp.triage.fields.proposals import propose

SOURCES = 4
_CLOSE = 0.8
_ENDS = 150
"""Clauses at each end of a very long case."""

T = TypeVar("T")


def search(chart: Chart, catalog: Catalog) -> Ranking:
    """Ranks the case so far, and takes the best section when search leaves little doubt."""
    case, told = chart.case, list(chart.told.values())
    if case.section and len(told) > 2 * _ENDS:  # It only offers other sections now.
        told = told[:_ENDS] + told[-_ENDS:]
    ranking = catalog.search.rank(told)
    hits = [hit for hit in ranking.hits if hit.version.criteria]
    # Notes for adults and for children share conditions, and search knows no ages.
    close = [hit for hit in hits if hit.score >= _CLOSE * hits[0].score]
    suited = [hit for hit in close if not excludes(hit.version, chart)]
    found = list({hit.version.id: hit.version for hit in suited + hits}.values())
    if not case.section:
        case.uncovered = not found or not ranking.fits or excludes(found[0], chart)
        if ranking.clear and not case.uncovered and found[0] is ranking.hits[0].version:
            move(case, None, found[0], "search", catalog)
        elif pointed := _told_by_rules(chart, suited[:SOURCES], catalog):
            move(case, None, pointed, "search", catalog)
    set_sources(case, found)
    return ranking


def _told_by_rules(chart: Chart, close: list[Hit], catalog: Catalog) -> SectionVersion | None:
    """Of sections that search cannot tell apart, the only one whose criteria speak of the case."""
    standings = [
        Standing(chart, catalog.rules(hit.version), is_outside_scope=False) for hit in close
    ]
    met = [one for one in standings if one.is_eligible]
    touched = [one for one in standings if one.featured]
    if chart.case.uncovered:  # Another illness outweighs it, unless the case names its subject.
        met = [one for one in met if any(map(chart.evidence.holding, one.rules.title_concepts))]
        touched = []
    if len(met) == 1:
        return met[0].rules.version
    is_alone = not met and touched == standings[:1]
    return touched[0].rules.version if touched and is_alone else None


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
    chart = Chart(case, catalog.reader)
    fields = {id_: id_ for id_ in BUILT_IN_FIELDS}
    criteria: dict[str, str] = {}
    if old and new:
        names = {field_name(field.text): id_ for id_, field in new.fields.items()}
        fields |= {
            id_: names[name]
            for id_, field in old.fields.items()
            if (name := field_name(field.text)) in names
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
        case.hand.cid = stated_cid(chart.facts)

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
        propose_fields(chart, new, list(chart.clauses.values()))


def propose_fields(chart: Chart, version: SectionVersion, clauses: list[Clause]) -> None:
    """Adds to the reading and erases nothing. An answer to a question stays with its field."""
    case, reading = chart.case, chart.case.reading
    placed = {id_ for ids in reading.fields.values() for id_ in ids}
    placed |= {entry.clause for entry in case.hand.fields.values() if entry.clause}
    free = {
        clause.id: chart.told[clause.id]
        for clause in clauses
        if clause.role is ClauseRole.FACT and not (clause.about and clause.id in placed)
    }
    fields, applies = propose(version, free, chart.reader)
    for id_, clause_ids in fields.items():
        reading.fields[id_] = list(dict.fromkeys([*reading.fields.get(id_, ()), *clause_ids]))
    reading.applies = list(dict.fromkeys([*reading.applies, *applies]))


def reassess(case: Case, retired: SectionVersion, catalog: Catalog) -> None:
    successor = catalog.successor(retired)
    move(case, retired, successor, case.chosen_by, catalog)
    case.reassessed = True
    if case.standing():
        search(Chart(case, catalog.reader), catalog)


def _renamed(by_id: dict[str, T], new_ids: dict[str, str]) -> dict[str, T]:
    return {new_ids[id_]: value for id_, value in by_id.items() if id_ in new_ids}
