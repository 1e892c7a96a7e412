import asyncio
from contextlib import asynccontextmanager

import pytest

from ingest.editions import Edition
from ingest.embed import PacedEmbedder
from ingest.publish import NODE, Publisher
from testing.providers import StandIn, gemini_fault, gemini_quota, vector
from tests.store.builders import condition, live_conditions, note, publish_with_vectors
from webapp.routing import load_router
from webapp.settings import SetupError
from webapp.store.notes import hnsw, index
from webapp.tokens import count_tokens

pytestmark = pytest.mark.anyio


class Provider:
    """Gemini's stand-in on a clock that only sleeping moves."""

    def __init__(self):
        self.now = 0
        self.paid = []  # (when, text)
        self.faults = []  # the next replies; None is a success
        self.said = []

    def embed(self, texts):
        if self.faults and (fault := self.faults.pop(0)):
            return fault
        self.paid += [(self.now, text) for text in texts]
        return None

    async def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def provider():
    return Provider()


@asynccontextmanager
async def gemini(provider, home):
    with StandIn(embed=provider.embed) as standin:
        router = load_router(standin.settings(home))
        yield PacedEmbedder(
            router.embedder(NODE),
            provider.said.append,
            clock=lambda: provider.now,
            sleep=provider.sleep,
        )
        await router.aclose()


@pytest.fixture
async def embedder(provider, tmp_path):
    async with gemini(provider, tmp_path) as paced:
        yield paced


@pytest.fixture
def publisher(db, embedder, provider):
    return Publisher(db, embedder, provider.said.append)


@pytest.fixture
def guided(db, provider):
    return Publisher(db, None, provider.said.append)


def edition(*sections, source="nefro.txt", **header):
    return Edition(note(*sections, **header), source)


def many(count, filler=""):
    return [condition(f"Doença {n}", f"Critério {n} {filler}") for n in range(count)]


async def test_a_note_is_found_by_its_vectors(db, publisher, embedder):
    await publisher.add(edition("Litíase", "Proteinúria"))
    [best] = await index.nearest_sections(db, vector("proteinúria"), embedder.identity, 1)
    assert (await index.section_version(db, best)).condition == "Proteinúria"
    assert index.problems(await index.state(db), embedder.identity) == []


async def test_a_new_edition_pays_only_for_what_changed(db, publisher, provider):
    await publisher.add(edition("Litíase", "Cisto", "Gota"))
    provider.paid.clear()
    changed = condition("Cisto", "Cisto complexo")

    await publisher.add(edition("Litíase", changed, identification="NT 1/2026", source="nova.pdf"))

    assert provider.paid == [(0, changed.text)]
    assert await live_conditions(db) == ["Litíase", "Cisto"]
    assert "  removed: Consulta em Nefrologia - Gota" in provider.said
    assert len(await db.fetch("SELECT FROM documentos_rag")) == 2


async def test_adding_the_same_note_again_changes_nothing(db, publisher, provider):
    await publisher.add(edition("Litíase"))
    await publisher.add(edition("Litíase"))
    await publisher.reindex()
    assert (len(provider.paid), (await index.state(db)).generation) == (1, 1)


async def test_going_back_to_an_older_edition_is_pointed_out(guided, provider):
    await guided.add(edition("Litíase"))
    await guided.add(edition("Litíase", identification="Nota Técnica 8/2019"))
    assert "looks older" in provider.said[-1]


async def test_a_note_that_may_be_another_edition_joins_with_a_warning(db, guided, provider):
    await guided.add(edition("Litíase"))
    await guided.add(edition("Litíase", title="Fluxo renal", source="fluxo.pdf"))
    assert await live_conditions(db) == ["Litíase", "Litíase"]
    assert "`ingest remove nefrologia`" in provider.said[-1]


async def test_the_operator_can_say_what_a_note_replaces(db, guided):
    await guided.add(edition("Litíase"))
    await guided.add(edition("Cistite", specialty="Urologia", source="uro.pdf"), "nefrologia")
    assert await live_conditions(db) == ["Cistite"]
    with pytest.raises(SetupError, match="ingest list"):
        await guided.add(edition("Gota"), "reumatologia")


async def test_different_notes_added_at_once_do_not_take_each_others_key(db, guided):
    notes = [edition(name, title=name, source=f"{name}-nota.pdf") for name in ("Cisto", "Gota")]
    await asyncio.gather(*map(guided.add, notes))
    assert sorted(await live_conditions(db)) == ["Cisto", "Gota"]


@pytest.mark.parametrize(
    "sections", [many(200), many(70, "palavra " * 500)], ids=["texts", "tokens"]
)
async def test_no_minute_exceeds_the_quota(publisher, provider, sections):
    await publisher.add(edition(*sections))
    assert 0 < provider.now <= 120
    for start in {when for when, _ in provider.paid}:
        minute = [text for when, text in provider.paid if start <= when < start + 60]
        assert len(minute) <= 100
        assert sum(map(count_tokens, minute)) <= 30_000


async def test_a_passing_refusal_is_waited_out(db, publisher, provider):
    provider.faults = [gemini_quota(retry_delay="18s"), gemini_fault(503, "Overloaded")]
    await publisher.add(edition("Litíase"))
    assert provider.now == 18 + 2
    assert await live_conditions(db) == ["Litíase"]


async def test_retries_come_to_an_end(publisher, provider):
    provider.faults = [gemini_fault(503, "Overloaded")] * 50
    with pytest.raises(SetupError, match="same command later"):
        await publisher.add(edition("Litíase"))


async def test_a_daily_limit_keeps_the_old_note_and_nothing_is_paid_twice(db, publisher, provider):
    await publisher.add(edition("Litíase"))
    provider.faults = [None, gemini_quota(daily=True)]
    with pytest.raises(SetupError, match=r"(?s)daily quota.*10 of its 40 chunks"):
        await publisher.add(edition(*many(40)))
    assert await live_conditions(db) == ["Litíase"]

    await publisher.add(edition(*many(40)))

    assert len(provider.paid) == 1 + 40
    assert len(await live_conditions(db)) == 40


async def test_a_retired_embedding_model_stops_ingestion_at_once(db, publisher, provider):
    provider.faults = [gemini_fault(404, "models/gemini-embedding-001 is not found")]
    with pytest.raises(SetupError, match="gemini-embedding-001"):
        await publisher.add(edition("Litíase"))
    assert (provider.now, await live_conditions(db)) == (0, [])


async def test_reindex_fills_in_what_was_added_with_embeddings_off(db, guided, publisher, provider):
    await publisher.add(edition("Litíase", "Cisto"))
    await guided.add(edition("Litíase", "Cisto", "Gota"))
    assert (await index.state(db)).unembedded == 1
    await publisher.reindex()
    assert ((await index.state(db)).unembedded, len(provider.paid)) == (0, 3)


async def test_reindex_moves_to_another_model_all_at_once(db, publisher, embedder, provider):
    await publish_with_vectors(db, note(*many(40)), [vector("antigo")] * 40, "old-model")
    with pytest.raises(index.ForeignVectorsError):
        await publisher.add(edition("Acne", specialty="Dermatologia"))
    identities = "SELECT DISTINCT identidade_embedding AS name FROM documentos_rag"

    provider.faults = [None, gemini_quota(daily=True)]
    with pytest.raises(SetupError, match="daily quota"):
        await publisher.reindex()
    assert await db.fetch(identities) == [{"name": "old-model"}]

    await publisher.reindex()
    assert await db.fetch(identities) == [{"name": embedder.identity}]
    assert len(provider.paid) == 40


@pytest.mark.parametrize("again", [Publisher.reindex, lambda it: it.add(edition("Litíase"))])
async def test_the_next_command_builds_the_graph_that_a_killed_load_dropped(db, publisher, again):
    await publisher.add(edition("Litíase"))
    await db.execute(f"DROP INDEX {hnsw.NAME}")
    await again(publisher)
    assert await db.fetch("SELECT FROM pg_indexes WHERE indexdef ~ 'USING hnsw'")
