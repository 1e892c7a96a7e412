"""A section's fields taken together, worked out once."""

from functools import lru_cache

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.reader import Reader
from webapp.notes.reach import ANY_DAY
from webapp.notes.structure import SectionVersion
from webapp.triage.fields.requests import Ask, FieldRequest, request_of


def sites_in(excerpt: Excerpt) -> set[str]:
    """The parts of the body that it names."""
    return {hit.meaning.name for hit in excerpt.cues if hit.meaning.group == "sites"}


class Form:
    def __init__(self, version: SectionVersion, reader: Reader) -> None:
        self._known = reader.vocabulary.concepts
        self.requests = {id_: request_of(field, reader) for id_, field in version.fields.items()}
        self.asks = {request.asks for request in self.requests.values()}
        self.asked = {
            concept
            for request in self.requests.values()
            if request.asks in (Ask.EXAM, Ask.OTHER)
            for concept in request.concepts
        }
        """What some field asks for by name."""
        named = reader.read(version.condition, ANY_DAY).whole
        title = {fact.concept for fact in named.facts}
        self.sites = sites_in(named)
        self.title = {concept.name for concept in title}
        self.areas = {concept.area for concept in title} - {None}
        self._own = self.title | {
            concept.name
            for criterion in version.section.criteria
            for fact in reader.read(criterion.text, ANY_DAY).facts
            if (concept := fact.concept).kind is ConceptKind.CONDITION
            if concept.area in self.areas and not concept.background
        }
        self._drugs = {one.name for r in self.requests.values() for one in self.drugs_of(r)}

    def is_about(self, concept: Concept) -> bool:
        """Whether it is the section's own illness, as opposed to a comorbidity."""
        return not self._own.isdisjoint((*concept.lineage, *concept.suggests[:1]))

    def condition_of(self, request: FieldRequest) -> set[str]:
        names = {concept.name for concept in request.condition}
        return names - self.title or names

    def drugs_of(self, request: FieldRequest) -> list[Concept]:
        concepts = (fact.concept for fact in request.named.facts)
        return [one for one in concepts if one.kind is ConceptKind.DRUG and not one.general]

    def has_a_field_for(self, drug: Concept) -> bool:
        is_its_treatment = Ask.TREATMENT in self.asks and drug.area in self.areas
        return is_its_treatment or not self._drugs.isdisjoint(drug.lineage)

    def is_for_another_illness(self, drug: Concept) -> bool:
        """As losartana is, in a section on psoriasis."""
        uses = [self._known[use] for kind in drug.lineage for use in self._known[kind].suggests]
        return (
            drug.area not in (None, *self.areas)
            and not any(map(self.is_about, uses))
            and any(use.background for use in uses)
        )


form_of = lru_cache(maxsize=512)(Form)
