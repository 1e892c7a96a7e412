"""The index of notes: what is in force, its immutable section versions, and vector search."""

import asyncio
import gc
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import PurePath

from webapp.language.text import fold
from webapp.notes.stored_rules import StoredRules
from webapp.notes.structure import Note, NoteHeader, Section, SectionVersion
from webapp.settings import SetupError
from webapp.store.database import Database, Queries, Row, Transaction
from webapp.store.notes import chunks, hnsw, rules, vectors

GENERATION_SQL = "(SELECT geracao FROM encaminha.indice)"
"""Changes whenever the index does."""


class ForeignVectorsError(SetupError):
    def __init__(self, stored: str | None, configured: str | None) -> None:
        super().__init__(
            f"the index holds vectors of {stored}, but the embedding route is {configured}: "
            "run `ingest reindex`"
        )


class UnknownNoteError(SetupError):
    def __init__(self, name: str) -> None:
        super().__init__(f"no single note is called {name!r}: `ingest list` shows their names")


class IndexChangedError(Exception):
    """Someone else wrote to the index after the caller read it. Read it again and retry."""


@dataclass(frozen=True)
class IndexState:
    generation: int
    sections: int
    embedding_identity: str | None
    """None while the index holds no vector."""
    unembedded: int
    """Chunks without a vector."""
    legacy: int = 0
    """Rows of the earlier schema that await `ingest reindex`."""

    def is_foreign_to(self, identity: str | None) -> bool:
        return bool(identity and self.embedding_identity not in (None, identity))


@dataclass(frozen=True)
class LiveNote:
    key: str
    header: NoteHeader
    source: str
    sections: int
    published_at: datetime


async def state(db: Queries) -> IndexState:
    [row] = await db.fetch(
        """SELECT geracao AS generation, identidade_embedding AS embedding_identity,
            (SELECT coalesce(sum(cardinality(secoes)), 0) FROM encaminha.notas) AS sections,
            bare.*
        FROM encaminha.indice, (
            SELECT count(nota) AS unembedded, count(*) - count(nota) AS legacy
            FROM public.documentos_rag WHERE identidade_embedding IS NULL
        ) bare"""
    )
    return IndexState(**row)


async def lacks_vectors(db: Queries, key: str) -> bool:
    bare = "SELECT FROM public.documentos_rag WHERE nota = %s AND embedding IS NULL LIMIT 1"
    return bool(await db.fetch(bare, (key,)))


def problems(index: IndexState, identity: str | None) -> list[str]:
    """What the operator must fix. `identity` is the embedding route's, or None if it is off."""
    found = []
    if index.legacy:
        found.append(
            f"{index.legacy} rows of the earlier schema are not searchable yet: "
            "run `ingest reindex`"
        )
    elif not index.sections:
        found.append("the index is empty: run `ingest add PATH`, or `ingest examples` to try it")
    if index.is_foreign_to(identity):
        found.append(str(ForeignVectorsError(index.embedding_identity, identity)))
    elif identity and index.unembedded:
        found.append(f"{index.unembedded} chunks have no vector: run `ingest reindex`")
    return found


async def live_notes(db: Queries) -> list[LiveNote]:
    rows = await db.fetch(
        """SELECT chave AS key, cabecalho AS header, origem AS source,
            cardinality(secoes) AS sections, publicada_em AS published_at
        FROM encaminha.notas ORDER BY chave COLLATE "C" """
    )
    return [LiveNote(header=NoteHeader(**row.pop("header")), **row) for row in rows]


def find_note(notes: Sequence[LiveNote], name: str) -> str:
    """The key of the note that the operator means, by its key or by its file."""
    keys = [note.key for note in notes if note.key == slug(name)]
    keys = keys or [note.key for note in notes if note.source == PurePath(name).name]
    if len(keys) != 1:
        raise UnknownNoteError(name)
    return keys[0]


async def live_sections(db: Queries, key: str | None = None) -> tuple[int, list[SectionVersion]]:
    """The generation and its sections in note order, from one snapshot. `key` picks one note."""
    rows = await db.fetch(
        """SELECT i.geracao, n.chave, s.id, s.secao::text, n.cabecalho::text
        FROM encaminha.indice i LEFT JOIN (
            encaminha.notas n
            CROSS JOIN unnest(n.secoes) WITH ORDINALITY AS listed (id, place)
            JOIN encaminha.secoes s ON s.id = listed.id
        ) ON n.chave = coalesce(%s, n.chave)
        ORDER BY n.chave COLLATE "C", listed.place""",
        (key,),
    )
    return rows[0]["geracao"], await asyncio.to_thread(_versions, rows)


def _versions(rows: Sequence[Row]) -> list[SectionVersion]:
    header = cache(NoteHeader.model_validate_json)  # a note's sections share one
    gc.disable()  # none of this is garbage, and looking for some would take most of the time
    try:
        return [
            SectionVersion(
                id=row["id"],
                note_key=row["chave"],
                header=header(row["cabecalho"]),
                section=Section.model_validate_json(row["secao"]),
            )
            for row in rows
            if row["id"]
        ]
    finally:
        gc.enable()


async def section_version(db: Queries, version_id: str) -> SectionVersion | None:
    """Also one that is no longer in force."""
    row = await db.fetch_one(
        """SELECT id, nota AS note_key, cabecalho AS header, secao AS section
        FROM encaminha.secoes WHERE id = %s""",
        (version_id,),
    )
    return SectionVersion(**row) if row else None


async def nearest_sections(
    db: Queries, vector: Sequence[float], identity: str, count: int
) -> list[str]:
    """Ids of distinct sections, best first; none while the index has no vectors."""
    [row] = await db.fetch(
        """SELECT identidade_embedding AS identity, CASE WHEN identidade_embedding = %s
            THEN ARRAY(SELECT secao_id FROM public.match_documentos(%s, NULL, %s))
        END AS ids FROM encaminha.indice""",
        (identity, vectors.literal(vector), count),
    )
    if row["identity"] not in (None, identity):
        raise ForeignVectorsError(row["identity"], identity)
    return row["ids"] or []


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", fold(text)))


def default_key(header: NoteHeader) -> str:
    return slug(f"{'exemplo' * header.example} {header.specialty} {header.scope or ''}")


def versions_of(key: str, note: Note) -> list[SectionVersion]:
    """A section that a note repeats word for word is kept once."""
    versions = (SectionVersion.of(key, note.header, section) for section in note.sections)
    return list({version.id: version for version in versions}.values())


@asynccontextmanager
async def changing(db: Database, generation: int | None = None) -> AsyncIterator[Transaction]:
    """One atomic change; readers never wait for it. `generation` is what the caller last saw."""
    async with db.transaction() as tx:
        await tx.execute("SET LOCAL statement_timeout = 0")
        if not await tx.execute(
            """UPDATE encaminha.indice SET geracao = geracao + 1
            WHERE geracao = coalesce(%s, geracao)""",
            (generation,),
        ):
            raise IndexChangedError
        yield tx
        await tx.execute(
            """UPDATE encaminha.indice SET identidade_embedding =
                (SELECT min(identidade_embedding) FROM public.documentos_rag)"""
        )


async def publish(
    db: Database,
    note: Note,
    key: str | None = None,
    *,
    source: str = "",
    chunker: chunks.Chunker = chunks.whole,
    identity: str | None = None,
    generation: int | None = None,
    stored: Mapping[str, StoredRules] | None = None,
) -> list[SectionVersion]:
    """Put a note in force in place of the one with its key. A real note ends the examples.

    Its chunks get the vectors that `vectors.save` has stored under `identity`. Afterwards, as
    after `swap_vectors`, call `hnsw.ensure`. `stored` is what goes beside its sections, by id.
    """
    key = key or default_key(note.header)
    versions = versions_of(key, note)
    header = note.header.model_dump_json()
    await hnsw.drop_before_loading(db, versions, identity)
    async with changing(db, generation) as tx:
        if not note.header.example:
            await tx.execute("DELETE FROM encaminha.notas WHERE (cabecalho ->> 'example')::boolean")
        await tx.execute(
            """INSERT INTO encaminha.secoes (id, nota, cabecalho, secao)
            SELECT id, %s, %s, secao::json FROM unnest(%b::text[], %b::text[]) AS new (id, secao)
            ON CONFLICT DO NOTHING""",
            (
                key,
                header,
                [version.id for version in versions],
                [version.section.model_dump_json() for version in versions],
            ),
        )
        await tx.execute(
            """INSERT INTO encaminha.notas (chave, cabecalho, secoes, origem)
            VALUES (%s, %s, %s, %s) ON CONFLICT (chave) DO UPDATE
            SET cabecalho = excluded.cabecalho, secoes = excluded.secoes,
                origem = excluded.origem, publicada_em = now()""",
            (key, header, [version.id for version in versions], source),
        )
        await rules.replace(tx, stored or {})
        identity = await _identity_for(tx, key, identity)
        await chunks.write(tx, [key], versions, chunker, identity)
    return versions


async def _identity_for(tx: Transaction, key: str, wanted: str | None) -> str | None:
    """With embeddings off, unchanged chunks keep the vectors that they had."""
    [row] = await tx.fetch(
        """SELECT identidade_embedding AS stored, EXISTS (
            SELECT FROM public.documentos_rag WHERE identidade_embedding IS NOT NULL AND nota <> %s
        ) AS in_use FROM encaminha.indice""",
        (key,),
    )
    if wanted and row["in_use"] and row["stored"] != wanted:
        raise ForeignVectorsError(row["stored"], wanted)
    return wanted or row["stored"]


async def remove(db: Database, key: str) -> None:
    """Its section versions stay, for the referrals that were judged by them."""
    async with changing(db) as tx:
        if not await tx.execute("DELETE FROM encaminha.notas WHERE chave = %s", (key,)):
            raise UnknownNoteError(key)


async def swap_vectors(
    db: Database,
    generation: int,
    versions: Sequence[SectionVersion],
    chunker: chunks.Chunker,
    identity: str,
) -> None:
    """Move the whole index, which is `versions` at `generation`, to the vectors of `identity`."""
    await hnsw.drop_before_loading(db, versions, identity)
    async with changing(db, generation) as tx:
        keys = {version.note_key for version in versions}
        await chunks.write(tx, keys, versions, chunker, identity)
