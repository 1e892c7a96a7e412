"""The notes in force, as one web process holds them."""

from collections.abc import Iterable, Sequence

from webapp.language.reader import Reader
from webapp.notes.structure import SectionVersion
from webapp.search.lexical import LexicalIndex
from webapp.search.vocabulary import Vocabulary


class Catalog:
    """One generation of the index. Never changes."""

    def __init__(self, generation: int, sections: Sequence[SectionVersion], reader: Reader) -> None:
        self.generation = generation
        self.sections = {version.id: version for version in sections}
        self.reader = reader
        self.search = LexicalIndex(sections, Vocabulary.load())
        self.has_examples = any(version.header.example for version in sections)
        self.notes: dict[str, list[SectionVersion]] = {}
        for version in sections:
            self.notes.setdefault(version.note_key, []).append(version)

    def live(self, ids: Iterable[str]) -> list[SectionVersion]:
        return [self.sections[id_] for id_ in ids if id_ in self.sections]

    def successor(self, retired: SectionVersion) -> SectionVersion | None:
        siblings = self.notes.get(retired.note_key, ())
        return next((v for v in siblings if v.title.casefold() == retired.title.casefold()), None)
