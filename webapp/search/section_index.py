"""The notes, indexed by each of the things that a text is compared with."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby

import numpy as np

from webapp.language.concepts import PREGNANCY, Concept, ConceptKind
from webapp.language.tokens import PAUSE, STOP, WORD, Token
from webapp.language.vocabulary import Mention
from webapp.notes.structure import SectionVersion
from webapp.search.associations import Associations, is_topical
from webapp.search.postings import Postings, Rows, Scores

_SUGGESTED = 0.3
"""A title that names a condition is also a little about what that suggests."""
_FAMILY = 0.3
"""The weight of "Arritmia" in "Arritmia / Síncope", when other titles of the note have it too."""
_TO_ITS_OWN_SECTION = 0.6
"""What "Eczemas" loses of the weight of "Dermatite atópica", when that has a section too."""
_OF_THE_GUIDELINE = 0.6
"""A chapter is about whatever its guideline's title names."""
_OF_FAMILIAR_WORDS = 0.6
"""A name such as "Cistos", whose words also occur in the names of other things."""

_BETWEEN_NAMES = ("/", "e", "ou")
_NAMES_NOTHING = (
    "acompanhamento adulto aguda alteração anormalidade avaliação benigna caso clínica complicação"
    " condição consulta criança crônica diagnóstico doença exame geral grave imagem infantil"
    " investigação lesão outra programa recorrente repetição síndrome sintoma suspeita tratamento"
)


class SectionIndex:
    def __init__(self, sections: Sequence[SectionVersion], associations: Associations) -> None:
        topics: Rows[Concept] = Rows()
        related: Rows[Concept] = Rows()
        concepts: Rows[Concept] = Rows()
        names: Rows[str] = Rows()
        titles: Rows[str] = Rows()
        texts: Rows[str] = Rows()
        annexes: Rows[str] = Rows()
        areas: Rows[str] = Rows()
        skimmer = associations.skimmer
        generic = frozenset(skimmer.keys(_NAMES_NOTHING)) | associations.empty_keys
        heading = cache(lambda text: _Heading(associations, text, generic))
        notes: set[str] = set()
        uses = Counter((v.note_key, c) for v in sections for c in heading(v.condition).families)
        for version in sections:
            section, header, title = version.section, version.header, heading(version.condition)
            inherited = {} if section.criteria else heading(header.title).topic
            topics.add(
                {concept: _OF_THE_GUIDELINE * weight for concept, weight in inherited.items()}
                | title.topic
                | {c: _FAMILY for c in title.families if uses[version.note_key, c] > 1}
            )
            related.add(title.related)
            names.add(title.unknown_names if section.criteria else {})
            titles.add(title.words)
            areas.add(title.areas | heading(header.specialty or "").specialties)
            # Criteria count twice: they say whom the section is for.
            body = [version.condition, section.text, *(item.full_text for item in section.criteria)]
            keys = skimmer.keys("\n".join(body))
            texts.add(_counts(associations, keys))
            concepts.add(Counter(skimmer.names(keys)))
            annexed = [f"{appendix.title}\n{appendix.text}" for appendix in section.appendices]
            if version.note_key not in notes:
                annexed += [remark.full_text for remark in header.remarks]
                notes.add(version.note_key)
            annexes.add(_counts(associations, skimmer.keys("\n".join(annexed))))

        self.topics = Postings(topics)
        """The concepts that each title is about."""
        self.related = Postings(related)
        """What those suggest."""
        self.names = Postings(names)
        """What a title names that the vocabulary lacks. A name's words add up to at most 1."""
        self.areas = Postings(areas)
        self.titles = Postings(titles, bm25=True)
        self.words = Postings(texts, bm25=True)
        self.concepts = Postings(concepts, bm25=True)
        self.annexes = Postings(annexes, bm25=True)
        """Appendices and whole-note remarks, which answer questions but match no case."""
        self.title_words = sorted({word for v in sections for word in heading(v.condition).spelled})
        self.has_criteria = np.array([bool(v.section.criteria) for v in sections], np.bool_)
        titled = {
            concept
            for title in (heading(v.condition) for v in sections if v.section.criteria)
            for concept in title.topic
            if not title.in_pregnancy
        }
        self._titled_parents = {
            concept: [one for one in associations.lineages[concept] if one is not concept]
            for concept in titled
        }
        self.in_pregnancy = np.array(
            [heading(v.condition).in_pregnancy for v in sections], np.bool_
        )

    def about(self, concepts: Mapping[Concept, float], broad: Mapping[Concept, float]) -> Scores:
        """How much each title is about the concepts. `broad` adds what they are kinds of."""
        left = dict(broad)
        for concept in self._titled_parents.keys() & broad.keys():
            for parent in self._titled_parents[concept] if broad[concept] >= 1 else ():
                rest = broad.get(parent, 0) - _TO_ITS_OWN_SECTION * broad[concept]
                left[parent] = max(0, min(left.get(parent, 0), rest))
        return self.topics.scores(left) + self.related.scores(concepts)


class _Heading:
    def __init__(self, associations: Associations, text: str, generic: frozenset[str]) -> None:
        vocabulary = associations.vocabulary
        tokens = vocabulary.tokenise(text)
        keys = [token.key for token in tokens]
        exact = [m for m in vocabulary.mentions(tokens) if m.is_named and is_topical(m.concept)]
        taken = {at for mention in exact if len(mention.path) > 1 for at in mention.path}
        # In "Doenças da aorta e do pericárdio" the first word belongs to both names.
        taken = {at for at in taken if keys[at] not in generic}
        matched = dict.fromkeys(mention.concept for mention in exact)
        matched |= {concept: None for concept, _ in associations.scattered(keys, taken)}
        named = [concept for concept in matched if concept.kind is not ConceptKind.SPECIALTY]
        self.spelled = [token.text for token in tokens if token.kind is WORD]
        self.words = _counts(associations, keys)
        self.specialties = {c.name: 1.0 for c in matched if c.kind is ConceptKind.SPECIALTY}
        self.areas = self.specialties | {c.area: 1.0 for c in named if c.area}
        self.families = named if len(named) > 1 else []
        self.unknown_names: dict[str, float] = {}
        for name in _unknown(tokens, exact, generic):
            worth = _OF_FAMILIAR_WORDS if all(map(vocabulary.speller.knows, name)) else 1
            self.unknown_names |= {key: worth / len(name) for key in name}
        self.in_pregnancy = any(PREGNANCY in (*c.lineage, *c.suggests) for c in named)
        self.related: dict[Concept, float] = {}
        is_condition = any(concept.kind is ConceptKind.CONDITION for concept in named)
        passed_on = _SUGGESTED if is_condition and not self.in_pregnancy else 1.0
        for concept in named:
            for other, share in associations.suggested(concept).items():
                if other not in named and other not in associations.umbrellas:
                    self.related[other] = max(passed_on * share, self.related.get(other, 0))
        self.topic = dict.fromkeys(named, 1.0)
        if self.in_pregnancy and len(self.words) > 1:
            # In "Anemia na gestação" the pregnancy is the setting, not the subject.
            self.related.pop(vocabulary.concepts[PREGNANCY], None)
            self.topic[vocabulary.concepts[PREGNANCY]] = _FAMILY


def _unknown(
    tokens: list[Token], mentions: list[Mention], generic: frozenset[str]
) -> Iterator[set[str]]:
    """The keys of each part of a title in which the vocabulary knows nothing."""
    known = {at for one in mentions if one.concept.kind is not ConceptKind.EXAM for at in one.path}

    def divides(at: int) -> bool:
        return tokens[at].kind in (PAUSE, STOP) or tokens[at].text in _BETWEEN_NAMES

    for is_between, part in groupby(range(len(tokens)), divides):
        if not is_between and known.isdisjoint(places := list(part)):
            yield {tokens[at].key for at in places if tokens[at].key.isalpha()} - generic


def _counts(associations: Associations, keys: list[str]) -> Counter[str]:
    counts = Counter(keys)
    for key in associations.empty_keys.intersection(counts):
        counts.pop(key)
    return counts
