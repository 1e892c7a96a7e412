"""Small notes and vectors for tests of the index."""

from webapp.notes.structure import Criterion, Field, Note, NoteHeader, Section
from webapp.store.notes import chunks, index, vectors


def condition(name, *criteria):
    criteria = criteria or (f"{name} sem melhora após três meses de tratamento",)
    return Section(
        title=f"Consulta em Nefrologia - {name}",
        text="\n".join((*criteria, "Creatinina, com data")),
        criteria=tuple(Criterion(text=text) for text in criteria),
        fields=(Field(text="Creatinina, com data"),),
    )


def note(*sections, **header):
    defaults = {
        "specialty": "Nefrologia",
        "title": "Encaminhamento para Nefrologia",
        "identification": "Nota Técnica 3/2024",
    }
    sections = tuple(condition(item) if isinstance(item, str) else item for item in sections)
    return Note(header=NoteHeader(**defaults | header), sections=sections)


def vector(*leading):
    return [*map(float, leading), *[0.0] * (vectors.DIMENSIONS - len(leading))]


async def publish_with_vectors(db, note, by_chunk, identity="model-a", chunker=chunks.whole):
    digests = [c.digest for version in index.versions_of("", note) for c in chunker(version)]
    await vectors.save(db, identity, dict(zip(digests, by_chunk, strict=True)))
    return await index.publish(db, note, chunker=chunker, identity=identity)


async def live_conditions(db):
    return [version.condition for version in (await index.live_sections(db))[1]]
