"""Keeps each process's catalog in step with the database."""

import asyncio

from webapp.language.reader import Reader
from webapp.language.vocabulary import Vocabulary
from webapp.notes.structure import SectionVersion
from webapp.search.catalog import Catalog
from webapp.store import cases, index
from webapp.store.database import Database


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
                            use_library=self._use_library,
                        )
        return self._catalog

    async def current(self) -> Catalog:
        return await self.at(await cases.generation(self._db))

    async def version(self, id_: str) -> SectionVersion | None:
        """Also one that is no longer in force, for the referrals that were judged by it."""
        return self._catalog.sections.get(id_) or await index.section_version(self._db, id_)
