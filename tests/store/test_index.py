import numpy as np
import psycopg
import pytest

from tests.store.builders import condition, live_conditions, note, publish_with_vectors, vector
from webapp.settings import SetupError
from webapp.store.notes import index
from webapp.store.notes.chunks import Chunk

pytestmark = pytest.mark.anyio


def by_line(version):
    return [Chunk(version.title, line) for line in version.section.text.splitlines()]


async def problems(db, identity):
    return " ".join(index.problems(await index.state(db), identity))


async def test_an_empty_index_names_its_fix(db):
    assert await index.live_sections(db) == (0, [])
    assert "ingest add" in await problems(db, None)


async def test_sections_come_back_as_published_and_in_note_order(db):
    urology = await index.publish(db, note("Litíase", "Cistite", specialty="Urologia"))
    nephrology = await index.publish(db, note("Proteinúria", "Hematúria", "Proteinúria"))
    assert await index.live_sections(db) == (2, nephrology + urology)
    assert await db.fetch_one(f"SELECT {index.GENERATION_SQL} AS n") == {"n": 2}
    assert await index.state(db) == index.IndexState(2, 4, None, 4)


async def test_replaced_text_is_never_retrieved_but_its_version_stays(db):
    old, kept = await publish_with_vectors(db, note("Litíase", "Cisto"), [vector(1), vector(0, 1)])
    await index.publish(db, note("Cisto"))
    assert await index.nearest_sections(db, vector(1), "model-a", 4) == [kept.id]
    assert await index.section_version(db, old.id) == old
    assert await index.section_version(db, "unknown") is None


async def test_a_removed_note_leaves_no_chunk(db):
    [version] = await publish_with_vectors(db, note("Litíase"), [vector(1)])
    await index.remove(db, "nefrologia")
    assert await index.state(db) == index.IndexState(2, 0, None, 0)
    assert await index.section_version(db, version.id) == version
    with pytest.raises(SetupError, match="ingest list"):
        await index.remove(db, "nefrologia")


@pytest.mark.parametrize("change", ["DELETE FROM {}", "UPDATE {} SET secao = '1'"])
async def test_section_versions_cannot_be_changed(db, change):
    await index.publish(db, note("Litíase"))
    with pytest.raises(psycopg.Error, match="immutable"):
        await db.execute(change.format("encaminha.secoes"))


async def test_examples_leave_with_the_first_real_note(db):
    await index.publish(db, note("Exemplo", example=True, specialty="Urologia"))
    await index.publish(db, note("Litíase"))
    assert await live_conditions(db) == ["Litíase"]


async def test_a_writer_that_read_an_older_index_is_turned_back(db):
    await index.publish(db, note("Litíase"), generation=0)
    with pytest.raises(index.IndexChangedError):
        await index.publish(db, note("Cisto"), generation=0)
    assert await live_conditions(db) == ["Litíase"]


async def test_readers_see_the_old_note_until_the_change_commits(db):
    await index.publish(db, note("Litíase"))
    async with index.changing(db) as tx:
        await tx.execute("DELETE FROM encaminha.notas")
        assert await live_conditions(db) == ["Litíase"]


async def test_a_long_section_takes_one_place_among_the_nearest(db):
    sections = note(condition("Litíase", "a", "b"), condition("Cisto", "c"))
    near = [vector(1, 0.1 * n) for n in (1, 2, 3, 5, 4)]
    first, second = await publish_with_vectors(db, sections, near, chunker=by_line)
    assert await index.nearest_sections(db, vector(1), "model-a", 2) == [first.id, second.id]
    assert await index.nearest_sections(db, vector(0, 1), "model-a", 1) == [second.id]


async def test_vectors_of_another_model_are_never_compared_or_mixed_in(db):
    await publish_with_vectors(db, note("Litíase", "Cisto"), [vector(1), vector(2)])
    assert await problems(db, "model-a") == await problems(db, None) == ""
    assert "ingest reindex" in await problems(db, "model-b")
    with pytest.raises(index.ForeignVectorsError):
        await index.nearest_sections(db, vector(1), "model-b", 4)
    with pytest.raises(index.ForeignVectorsError):
        await publish_with_vectors(db, note("Acne", specialty="Pele"), [vector(1)], "model-b")
    with pytest.raises(psycopg.errors.ForeignKeyViolation):
        await db.execute(
            "UPDATE documentos_rag SET identidade_embedding = 'model-b' WHERE titulo ~ 'Cisto'"
        )


async def test_missing_vectors_matter_only_when_embeddings_are_on(db):
    await index.publish(db, note("Litíase"))
    assert await problems(db, None) == ""
    assert "1 chunks have no vector: run `ingest reindex`" in await problems(db, "model-a")


async def test_a_large_index_finds_the_nearest_with_and_without_a_filter(db):
    """HNSW filters after it searches, and so would miss a specialty far from the query."""
    points = np.random.default_rng(1).normal(size=(300, 8))
    large = note(*(f"Condição {n}" for n in range(len(points))))
    versions = await publish_with_vectors(db, large, [vector(20, *point) for point in points])
    await publish_with_vectors(db, note("Acne", specialty="Pele"), [vector(-1)])
    await db.execute(  # past the size at which HNSW takes over
        """INSERT INTO documentos_rag (especialidade, titulo, conteudo)
        SELECT '', '', repeat('x', 1900) FROM generate_series(1, 4000); ANALYZE documentos_rag"""
    )
    query = vector(20, *points[7])

    nearest = await index.nearest_sections(db, query, "model-a", 4)
    everything = await index.nearest_sections(db, query, "model-a", 400)
    filtered = await db.fetch("SELECT titulo FROM match_documentos(%s, 'Pele')", (str(query),))

    assert nearest[0] == versions[7].id
    assert (nearest, len(everything)) == (everything[:4], 301)
    assert filtered == [{"titulo": "Consulta em Nefrologia - Acne"}]
