"""Keeps each process's catalog in step with the database."""

import asyncio

from webapp.language.reader import Reader
from webapp.language.vocabulary import Vocabulary
from webapp.notes.structure import SectionVersion
from webapp.rules import Parser, RuleError
from webapp.rules.sections import broken_drafts, written_rules
from webapp.search.catalog import Catalog
from webapp.store import cases
from webapp.store.database import Database
from webapp.store.notes import index, rules


class CatalogCache:
    """The index's generation comes with each case read."""

    def __init__(self, db: Database, vocabulary: Vocabulary, *, use_library: bool = True) -> None:
        self._db, self._use_library = db, use_library
        self._catalog = Catalog(-1, (), Reader(vocabulary))
        self._loading = asyncio.Lock()

    async def at(self, generation: int) -> Catalog:
        if generation != self._catalog.generation:
            async with self._loading:
                if generation != self._catalog.generation:
                    latest, sections = await index.live_sections(self._db)
                    if latest != self._catalog.generation:
                        self._catalog = await asyncio.to_thread(
                            Catalog,
                            latest,
                            sections,
                            self._catalog.reader,
                            await rules.load(self._db),
                            use_library=self._use_library,
                        )
        return self._catalog

    async def current(self) -> Catalog:
        return await self.at(await cases.generation(self._db))

    async def version(self, id_: str) -> SectionVersion | None:
        """Also one that is no longer in force, for the referrals that were judged by it."""
        return self._catalog.sections.get(id_) or await index.section_version(self._db, id_)


async def stored_rule_faults(db: Database, vocabulary: Vocabulary) -> list[str]:
    """The rules in force that this vocabulary cannot parse, each with its fix."""
    _, versions = await index.live_sections(db)
    stored, parser = await rules.load(db, [one.id for one in versions]), Parser(vocabulary)
    faults = []
    for version in (one for one in versions if one.id in stored):
        start = f"{version.note_key}, "
        for place, text in written_rules(version, stored[version.id].operator):
            try:
                parser.parse(text)
            except RuleError as error:
                faults.append(
                    f"{start}{place}: {error}. It is asked as a plain question until you mend "
                    "vocabulary.yaml, or the outline and `ingest add` it"
                )
        faults += [
            f'{start}"{version.title}", {id_}: {error}. It is asked as a plain question until you '
            "mend vocabulary.yaml, or run `ingest reindex` for notes.rules to draft it again"
            for id_, error in broken_drafts(stored[version.id], vocabulary)
        ]
    return list(dict.fromkeys(faults))
