"""A judgement on a criterion does not outlast the facts that it speaks of."""

from collections.abc import Mapping

from webapp.language import concepts
from webapp.notes.structure import SectionVersion
from webapp.rules.syntax import tree
from webapp.search.catalog import Catalog
from webapp.triage.case import AGE, PREGNANCY, SEX, Case
from webapp.triage.patient import NO, YES

_TRAITS = {
    AGE: {concepts.AGE, concepts.CHILD, concepts.ADULT},
    SEX: {concepts.FEMALE, concepts.MALE, concepts.PREGNANCY},
    PREGNANCY: {concepts.PREGNANCY},
}


def follow_words(case: Case, words: str, catalog: Catalog) -> None:
    """For words that are corrected or withdrawn."""
    if version := catalog.sections.get(case.section or ""):
        facts = catalog.reader.read(words, case.opened_on).facts
        names = {name for fact in facts for name in fact.concept.lineage} - {concepts.ANY_DRUG}
        _reopen(case, version, names, catalog)


def follow_patient(
    case: Case, version: SectionVersion | None, before: Mapping[str, str], catalog: Catalog
) -> None:
    for field_id, names in _TRAITS.items() if version else ():
        was, now = before.get(field_id), case.about_patient(field_id)
        if version and was != now and (was or now == NO):
            _reopen(case, version, names, catalog)
            if field_id == PREGNANCY and now != YES:
                case.reading.applies = [
                    id_
                    for id_ in case.reading.applies
                    if not _speaks_of(version.fields[id_].text, names, case, catalog)
                ]


def _speaks_of(text: str, names: set[str], case: Case, catalog: Catalog) -> bool:
    document = catalog.reader.read(text, case.opened_on)
    gives_an_age = document.whole.has("age") or any(
        value.unit == "anos" and not value.when for value in document.values
    )
    return (concepts.AGE in names and gives_an_age) or any(
        fact.concept.name in names for fact in document.facts
    )


def _reopen(case: Case, version: SectionVersion, names: set[str], catalog: Catalog) -> None:
    layers = (case.hand.criteria, case.reading.met, case.reading.unmet)
    for id_, rule in catalog.rules(version).criteria.items():
        for atom in rule.atoms if case.hand.answers else ():
            words = atom.question if isinstance(atom, tree.Ask) else atom.key
            if atom.key in case.hand.answers and _speaks_of(words, names, case, catalog):
                del case.hand.answers[atom.key]
        if any(id_ in layer for layer in layers) and (
            not names.isdisjoint(rule.concepts)
            or _speaks_of(version.criteria[id_].full_text, names, case, catalog)
        ):
            for layer in layers:
                layer.pop(id_, None)
            case.reading.open.append(id_)
