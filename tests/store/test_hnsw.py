import pytest

from tests.store.builders import note, publish_with_vectors, vector
from webapp.store.notes import hnsw, index

pytestmark = pytest.mark.anyio

NAMES = [f"Condição {n}" for n in range(8)]
VECTORS = [vector(1, n) for n in range(8)]


@pytest.fixture(autouse=True)
def _small_loads_count_as_bulk(monkeypatch):
    monkeypatch.setattr(hnsw, "MIN_BULK_SECTIONS", 2)


async def definition(db):
    return await db.fetch("SELECT indexdef FROM pg_indexes WHERE indexdef ~ 'USING hnsw'")


async def test_search_works_between_a_bulk_load_and_the_rebuild(db):
    [migrated] = await definition(db)
    versions = await publish_with_vectors(db, note(*NAMES), VECTORS)
    assert await definition(db) == []
    assert await index.nearest_sections(db, VECTORS[3], "model-a", 1) == [versions[3].id]

    await hnsw.ensure(db)

    assert await definition(db) == [migrated]


async def test_a_small_change_to_a_large_note_rebuilds_nothing(db):
    await publish_with_vectors(db, note(*NAMES), VECTORS)
    await hnsw.ensure(db)
    await publish_with_vectors(db, note(*NAMES[:-1], "Outra"), VECTORS)
    assert await definition(db)


async def test_a_bulk_load_does_not_wait_for_a_backup(db):
    async with db.transaction() as backup:
        await backup.execute("SELECT FROM documentos_rag")
        await publish_with_vectors(db, note(*NAMES), VECTORS)
    assert await definition(db)
