"""The notes in force, as one web process holds them."""

from collections.abc import Iterable, Mapping, Sequence

from webapp.language.reader import Reader
from webapp.notes.stored_rules import StoredRules
from webapp.notes.structure import SectionVersion
from webapp.rules.sections import SectionRules
from webapp.search.lexical import LexicalIndex


class Catalog:
    """One generation of the index. Never changes."""

    def __init__(
        self,
        generation: int,
        sections: Sequence[SectionVersion],
        reader: Reader,
        stored: Mapping[str, StoredRules] | None = None,
        *,
        use_library: bool = True,
    ) -> None:
        """`stored` is by section id. Without the library, the drafter's own work can be scored."""
        self.generation = generation
        self.sections = {version.id: version for version in sections}
        self.reader = reader
        self.search = LexicalIndex(sections, reader.vocabulary)
        self.has_examples = any(version.header.example for version in sections)
        self.notes: dict[str, list[SectionVersion]] = {}
        for version in sections:
            self.notes.setdefault(version.note_key, []).append(version)
        self._stored, self._use_library = stored or {}, use_library
        self._rules: dict[str, SectionRules] = {}

    def rules(self, version: SectionVersion) -> SectionRules:
        """Also of a version that is no longer in force."""
        if version.id not in self._rules:
            self._rules[version.id] = SectionRules(
                version,
                self.reader,
                self._stored.get(version.id),
                self.notes[version.note_key] if version.id in self.sections else (),
                use_library=self._use_library,
            )
        return self._rules[version.id]

    def live(self, ids: Iterable[str]) -> list[SectionVersion]:
        return [self.sections[id_] for id_ in ids if id_ in self.sections]

    def successor(self, retired: SectionVersion) -> SectionVersion | None:
        siblings = self.notes.get(retired.note_key, ())
        return next((v for v in siblings if v.title.casefold() == retired.title.casefold()), None)
