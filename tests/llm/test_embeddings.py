import json

import pytest

from testing.providers import Reply, gemini_fault, gemini_quota, vector
from tests.llm.kit import BASE_URL, CASE, ENV, Clock, Gate, response
from webapp.llm import EmbeddingError, Router
from webapp.llm.presets import preset_text
from webapp.routing import NEEDS

pytestmark = pytest.mark.anyio

EMBEDDING_ENV = ENV | {
    "GEMINI_BASE_URL": BASE_URL,
    "GEMINI_API_KEY": "gemini-secret",
    "OLLAMA_BASE_URL": BASE_URL,
}
MODEL = "models/gemini-embedding-001"
FIRST, SECOND = [3.0, 4.0] + [0] * 766, [0] * 767 + [0.5]


def embedder(node, preset="openrouter-free", edit=("", ""), clock=None):
    text = preset_text(preset, "chat", "nomic").replace(*edit)
    return Router(text, EMBEDDING_ENV, NEEDS, clock=clock or Clock()).embedder(f"embed.{node}")


async def failure(call):
    with pytest.raises(EmbeddingError) as caught:
        await call
    return caught.value


async def test_gemini_query(mock):
    route = mock.post(
        f"{BASE_URL}/{MODEL}:embedContent", headers={"x-goog-api-key": "gemini-secret"}
    )
    route.respond(json={"embedding": {"values": FIRST}})
    embedded = await embedder("query").embed_query("x" * 6000)
    assert embedded.vectors[0][:3] == [0.6, 0.8, 0]
    assert json.loads(route.calls.last.request.content) == {
        "model": MODEL,
        "content": {"parts": [{"text": "x" * 5000}]},
        "taskType": "RETRIEVAL_QUERY",
        "outputDimensionality": 768,
    }


async def test_gemini_documents(mock):
    route = mock.post(f"{BASE_URL}/{MODEL}:batchEmbedContents")
    route.respond(
        json={"embeddings": [{"values": SECOND}], "usageMetadata": {"promptTokenCount": 7}}
    )
    embedded = await embedder("documents").embed_documents([("Asma", "Tosse")])
    assert (embedded.vectors[0][-1], embedded.attempt.tokens_prompt) == (1, 7)
    assert json.loads(route.calls.last.request.content)["requests"] == [
        {
            "model": MODEL,
            "content": {"parts": [{"text": "Tosse"}]},
            "taskType": "RETRIEVAL_DOCUMENT",
            "title": "Asma",
            "outputDimensionality": 768,
        }
    ]


async def test_openai_style_vectors_are_put_in_the_order_asked(mock):
    data = [{"index": 1, "embedding": SECOND}, {"index": 0, "embedding": FIRST}]
    route = mock.post(f"{BASE_URL}/embeddings").respond(json={"data": data})
    documents = embedder("documents", "ollama", ("max_batch", 'prefix: "doc: ", max_batch'))
    embedded = await documents.embed_documents([("Asma", "Tosse"), ("", "Febre")])
    assert [values[0] for values in embedded.vectors] == [0.6, 0]
    assert json.loads(route.calls.last.request.content) == {
        "model": "nomic",
        "input": ["doc: Asma\nTosse", "doc: Febre"],
        "dimensions": 768,
    }


@pytest.mark.parametrize(
    "vectors",
    [[], [FIRST, FIRST], [FIRST[:-1]], [[0] * 768], [[None] * 768], [[1e308] * 768], ["x"]],
)
async def test_a_wrong_vector_never_passes(mock, vectors):
    mock.route().respond(json={"embeddings": [{"values": values} for values in vectors]})
    error = await failure(embedder("documents").embed_documents([("Asma", "Tosse")]))
    assert (error.attempt.outcome, error.retryable) == ("off_schema", False)


@pytest.mark.parametrize("documents", [[("t", "x" * 5001)], [("t", "x")] * 101])
async def test_what_the_provider_would_cut_or_refuse_is_not_sent(mock, documents):
    assert not (await failure(embedder("documents").embed_documents(documents))).retryable
    assert not mock.calls


@pytest.mark.parametrize(
    ("reply", "outcome", "retryable", "retry_after", "daily"),
    [
        (gemini_quota(retry_delay="34.125s"), "throttled", True, 34.125, False),
        (gemini_quota(retry_delay="18s", daily=True), "throttled", False, 18, True),
        (gemini_fault(429, "Resource exhausted."), "throttled", True, None, False),
        (gemini_fault(503, "Unavailable"), "unavailable", True, None, False),
        (gemini_fault(400, "No", {"reason": "API_KEY_INVALID"}), "bad_key", False, None, False),
    ],
)
async def test_gemini_errors_tell_the_caller_whether_to_retry(
    mock, reply, outcome, retryable, retry_after, daily
):
    route = mock.route().mock(side_effect=lambda request: response(reply))
    documents = embedder("documents")
    for _ in range(2):
        error = await failure(documents.embed_documents([("Asma", "Tosse")]))
        assert (error.attempt.outcome, error.retryable) == (outcome, retryable)
        assert (error.retry_after, error.daily) == (retry_after, daily)
    assert route.call_count == 2


async def test_a_slow_query_embedder_costs_one_wait_and_then_rests(models):
    models.replies[MODEL] = Gate()
    clock = Clock()
    queries = embedder("query", edit=("timeout: 3\n", "timeout: 0.1\n"), clock=clock)
    assert (await failure(queries.embed_query(CASE))).attempt.outcome == "timeout"
    assert (await failure(queries.embed_query(CASE))).attempt.outcome == "resting"
    assert len(models.asked) == 1
    clock.now = 15
    models.replies[MODEL] = Reply({"embedding": {"values": vector(CASE)}})
    for _ in range(2):
        assert (await queries.embed_query(CASE)).attempt.outcome == "ok"


async def test_a_spent_daily_quota_outlasts_its_short_delay(models):
    models.replies[MODEL] = gemini_quota(daily=True, retry_delay="18s")
    queries = embedder("query", clock=(clock := Clock()))
    await failure(queries.embed_query(CASE))
    clock.now = 300
    assert (await failure(queries.embed_query(CASE))).attempt.outcome == "resting"
