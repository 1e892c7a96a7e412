"""Puts notes in the index, and keeps its vectors in step with the embedding route."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from datetime import datetime

from ingest import changes
from ingest.chunk import DEFAULT_MAX_CHARS, chunk_section
from ingest.editions import Edition, Kinship, kinship, new_key
from ingest.embed import PacedEmbedder
from ingest.rules import settling
from ingest.rules.node import NodeDrafter
from webapp.language.reader import Reader
from webapp.language.vocabulary import Vocabulary
from webapp.notes.stored_rules import StoredRules
from webapp.notes.structure import Note, NoteHeader, SectionVersion
from webapp.routing import load_router
from webapp.settings import Settings, SetupError
from webapp.store import legacy
from webapp.store.database import Database
from webapp.store.migrations import open_migrated
from webapp.store.notes import hnsw, index, rules
from webapp.store.notes.chunks import Chunk

NODE = "embed.documents"
RULES_NODE = "notes.rules"


class AmbiguousEditionError(SetupError):
    def __init__(self, keys: Sequence[str]) -> None:
        super().__init__(
            f"it could be a new edition of {' or '.join(keys)}; say which with --replaces"
        )


@asynccontextmanager
async def open_publisher(
    settings: Settings, say: Callable[[str], None]
) -> AsyncIterator["Publisher"]:
    async with AsyncExitStack() as stack:
        router = load_router(settings, only=[NODE, RULES_NODE])
        stack.push_async_callback(router.aclose)
        embedder = router.embedder(NODE)
        drafter = None
        if node := router.chat(RULES_NODE):
            drafter = NodeDrafter(node, Reader(Vocabulary.load(settings.vocabulary_file)), say)
        db = await stack.enter_async_context(open_migrated(settings))
        yield Publisher(db, PacedEmbedder(embedder, say) if embedder else None, say, drafter)


class Publisher:
    """Embedding is slow and holds no lock, so a change starts over if another got in first."""

    def __init__(
        self,
        db: Database,
        embedder: PacedEmbedder | None,
        say: Callable[[str], None],
        drafter: NodeDrafter | None = None,
    ) -> None:
        self._db = db
        self._drafter = drafter
        self._embedder = embedder
        self._say = say
        self._identity = embedder.identity if embedder else None
        self._max_chars = embedder.max_chars if embedder else DEFAULT_MAX_CHARS
        self._loaded: dict[tuple[str, datetime], Edition] = {}

    async def notes(self) -> list[index.LiveNote]:
        return await index.live_notes(self._db)

    async def add(self, edition: Edition, replaces: str | None = None) -> None:
        while True:
            with suppress(index.IndexChangedError):
                key = await self._add(edition, replaces)
                break
        await hnsw.ensure(self._db)
        if key and self._drafter:
            await self._drafter.draft_missing(self._db, key)

    async def wants_examples(self) -> bool:
        has_real_notes = any(not note.header.example for note in await self.notes())
        return not has_real_notes and not (await index.state(self._db)).legacy

    async def reindex(self) -> None:
        while True:
            with suppress(index.IndexChangedError):
                await self._refresh_vectors()
                break
        await hnsw.ensure(self._db)
        await self._adopt_legacy()
        if self._drafter:
            for note in await self.notes():
                await self._drafter.draft_missing(self._db, note.key)

    async def warn(self) -> None:
        for problem in index.problems(await index.state(self._db), self._identity):
            self._say(f"Warning: {problem}")

    async def _add(self, edition: Edition, replaces: str | None) -> str | None:
        """Its key, unless it was skipped."""
        state = await index.state(self._db)
        live = {note.key: note for note in await self.notes()}
        if edition.note.header.example and not await self.wants_examples():
            return None
        replaces = replaces and index.find_note([*live.values()], replaces)
        kin = await self._kin(edition, [*live.values()], replaces)
        key = replaces or _closest(edition, kin) or new_key(edition, live)
        old = kin.pop(key)[0] if key in kin else None
        if old and edition.is_older_than(old) and not (edition.chosen or replaces):
            self._say(
                f"Skipped {edition.source}: {key} is in force in a later edition ({old.source}); "
                "to go back, add this file by itself"
            )
            return None
        if not await self._publish(edition, key, old, state):
            return key
        if not edition.note.header.example and any(note.header.example for note in live.values()):
            self._say("  The example notes have left the index.")
        for other in kin:
            self._say(
                f"  Warning: {other} ({live[other].header.identification}) resembles it and stays "
                f"in force. If this note supersedes it, run `ingest remove {other}`."
            )
        return key

    async def _publish(
        self, edition: Edition, key: str, old: Edition | None, state: index.IndexState
    ) -> bool:
        """Whether it is a new edition. New rules or colours alone make none."""
        before = await self._ruled(key, old)
        note, after = settling.settle(edition, key, before)
        foreign = state.is_foreign_to(self._identity)
        unchanged = old is not None and old.note == _as_note(note.header, after.versions)
        lacks_vectors = self._embedder and await index.lacks_vectors(self._db, key)
        embedded = None
        if not unchanged or (lacks_vectors and not foreign):
            if foreign:
                raise index.ForeignVectorsError(state.embedding_identity, self._identity)
            embedded = await self._embed(after.versions)
            await index.publish(
                self._db,
                note,
                key,
                source=edition.source,
                chunker=self._chunk,
                identity=self._identity,
                generation=state.generation,
                stored=after.stored,
            )
        elif after.stored != before.stored:
            async with index.changing(self._db, state.generation) as tx:
                await rules.replace(tx, after.stored)
        vectors = "" if embedded is None else f"; {embedded} chunks embedded"
        if not unchanged:
            self._report(key, old, replace(edition, note=note), embedded or 0)
        elif after.stored != before.stored:
            self._say(f"Changed the rules of {key} from {edition.source}, and no text{vectors}.")
        else:
            self._say(f"{key} is unchanged ({edition.source}){vectors}.")
        for line in settling.describe(before, after):
            self._say(f"  {line}")
        return not unchanged

    async def _ruled(self, key: str, old: Edition | None) -> settling.RuledNote:
        versions = index.versions_of(key, old.note) if old else []
        stored = await rules.load(self._db, [version.id for version in versions])
        return settling.RuledNote(
            versions, {one.id: stored.get(one.id, StoredRules()) for one in versions}
        )

    async def _kin(
        self, edition: Edition, live: Sequence[index.LiveNote], replaces: str | None = None
    ) -> dict[str, tuple[Edition, Kinship]]:
        kin: dict[str, tuple[Edition, Kinship]] = {}
        specialty = index.slug(edition.note.header.specialty or "")
        for note in live:
            near = index.slug(note.header.specialty or "") == specialty
            if near or note.source == edition.source or note.key == replaces:
                old = await self._edition(note)
                relation = Kinship.SAME_NOTE if note.key == replaces else kinship(old, edition)
                if relation is not Kinship.UNRELATED:
                    kin[note.key] = old, relation
        return kin

    async def _edition(self, note: index.LiveNote) -> Edition:
        """Kept, because each file of a folder is compared with every note of its specialty."""
        name = note.key, note.published_at
        if name not in self._loaded:
            _, versions = await index.live_sections(self._db, note.key)
            self._loaded[name] = Edition(_as_note(note.header, versions), note.source)
        return self._loaded[name]

    def _report(self, key: str, old: Edition | None, new: Edition, embedded: int) -> None:
        sections = new.note.sections
        criteria = sum(len(section.criteria) for section in sections)
        vectors = f"{embedded} chunks embedded" if self._embedder else "embeddings off"
        self._say(
            f"{'Replaced' if old else 'Added'} {key} from {new.source}: "
            f"{len(sections)} sections, {criteria} criteria, {vectors}."
        )
        if old:
            for line in changes.describe(old.note, new.note):
                self._say(f"  {line}")
            if new.is_older_than(old):
                self._say(f"  Warning: it looks older than {old.source}, which it replaced.")

    async def _adopt_legacy(self) -> None:
        for specialty, rows in (await legacy.waiting(self._db)).items():
            from ingest.legacy import legacy_edition  # the readers are slow to import

            edition = legacy_edition(specialty, rows)
            for note in await self.notes():
                if kinship(edition, await self._edition(note)) is Kinship.SAME_NOTE:
                    self._say(f"{note.key} already holds the earlier text of {specialty}.")
                    break
            else:
                await self.add(edition)
            await legacy.settle(self._db, specialty)

    async def _refresh_vectors(self) -> None:
        state = await index.state(self._db)
        if self._identity is None:
            self._say("Embeddings are off: there are no vectors to make.")
        elif state.unembedded or state.is_foreign_to(self._identity):
            generation, versions = await index.live_sections(self._db)
            embedded = await self._embed(versions)
            await index.swap_vectors(self._db, generation, versions, self._chunk, self._identity)
            self._say(
                f"Reindexed {len(versions)} sections with {self._identity}: "
                f"{embedded} chunks embedded."
            )
        else:
            self._say("The vectors are up to date.")

    async def _embed(self, versions: Sequence[SectionVersion]) -> int:
        if self._embedder is None:
            return 0
        chunks = (chunk for version in versions for chunk in self._chunk(version))
        return await self._embedder.embed_missing(self._db, chunks)

    def _chunk(self, version: SectionVersion) -> list[Chunk]:
        return chunk_section(version, self._max_chars)


def _as_note(header: NoteHeader, versions: Sequence[SectionVersion]) -> Note:
    return Note(header=header, sections=tuple(version.section for version in versions))


def _closest(edition: Edition, kin: dict[str, tuple[Edition, Kinship]]) -> str | None:
    same = [key for key, (_, relation) in kin.items() if relation is Kinship.SAME_NOTE]
    exact = [key for key in same if kin[key][0].note.header == edition.note.header]
    if len(exact or same) > 1:
        raise AmbiguousEditionError(same)
    return next(iter(exact or same), None)
