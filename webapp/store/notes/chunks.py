"""The rows of `documentos_rag`."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from psycopg.types.json import Jsonb

from webapp.notes.structure import SectionVersion
from webapp.store.database import Transaction


@dataclass(frozen=True)
class Chunk:
    """Exactly what the embedder is given."""

    title: str
    text: str

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(f"{self.title}\0{self.text}".encode()).hexdigest()[:32]


Chunker = Callable[[SectionVersion], Sequence[Chunk]]


def whole(version: SectionVersion) -> Sequence[Chunk]:
    return [Chunk(version.title, version.section.text)]


async def write(
    tx: Transaction,
    keys: Iterable[str],
    versions: Sequence[SectionVersion],
    chunker: Chunker,
    identity: str | None,
) -> None:
    """Give these notes exactly these sections' chunks, with the vectors that `identity` has.

    Rows that have the right vector are left alone: an insertion into HNSW takes milliseconds.
    """
    rows = [
        {
            "especialidade": version.header.specialty,
            "titulo": chunk.title,
            "conteudo": chunk.text,
            "nota": version.note_key,
            "secao_id": version.id,
            "parte": part,
            "hash_conteudo": chunk.digest,
        }
        for version in versions
        for part, chunk in enumerate(chunker(version), 1)
    ]
    await tx.execute(
        """DELETE FROM public.documentos_rag d WHERE nota = ANY (%s) AND NOT EXISTS (
            SELECT FROM jsonb_populate_recordset(NULL::public.documentos_rag, %s) r
            WHERE (r.secao_id, r.parte, r.hash_conteudo) = (d.secao_id, d.parte, d.hash_conteudo)
                AND d.identidade_embedding = %s
        )""",
        (list(keys), Jsonb(rows), identity),
    )
    await tx.execute(
        """INSERT INTO public.documentos_rag (
            especialidade, titulo, conteudo, nota, secao_id, parte, hash_conteudo,
            identidade_embedding, embedding
        )
        SELECT r.especialidade, r.titulo, r.conteudo, r.nota, r.secao_id, r.parte, r.hash_conteudo,
            v.identidade_embedding, v.embedding
        FROM jsonb_populate_recordset(NULL::public.documentos_rag, %s) r
        LEFT JOIN encaminha.vetores v
            ON v.identidade_embedding = %s AND v.hash_conteudo = r.hash_conteudo
        ON CONFLICT (secao_id, parte) DO NOTHING""",
        (Jsonb(rows), identity),
    )
