"""Faults met in production, replayed over real sockets against the packaged presets."""

import asyncio
import math
from contextlib import aclosing

import pytest

from testing.providers import DOTS, FREE_MODELS, GEMMA, LIQUID, NEMOTRON, Reply, completion, fault
from tests.llm.kit import MESSAGES, VALID, complete, outcomes
from webapp.llm import EmbeddingError
from webapp.routing import load_router

pytestmark = pytest.mark.anyio

PAID, DENY = GEMMA.removesuffix(":free"), {"data_collection": "deny"}


@pytest.fixture
def open_router(standin, tmp_path):
    def opened(preset="openrouter-free", edit=("", ""), **replies):
        standin.chat = lambda body: replies.get(body["model"], VALID)
        settings = standin.settings(tmp_path, preset)
        settings.routes_file.write_text(settings.routes_file.read_text().replace(*edit, 1))
        return aclosing(load_router(settings))

    return opened


async def test_retired_embedding_model_404(standin, tmp_path):
    settings = standin.settings(tmp_path)
    retired = settings.routes_file.read_text().replace("gemini-embedding-001", "text-embedding-004")
    settings.routes_file.write_text(retired)
    async with aclosing(load_router(settings)) as router:
        with pytest.raises(EmbeddingError, match="text-embedding-004 is not found") as caught:
            await router.embedder("embed.documents").embed_documents([("Asma", "Tosse")])
    assert (caught.value.attempt.outcome, caught.value.retryable) == ("retired", False)


async def test_404_404_429_then_success(open_router):
    async with open_router(**{GEMMA: fault(404), NEMOTRON: fault(404), DOTS: fault(429)}) as router:
        first, second = await complete(router), await complete(router)
    expected = ["retired", "retired", "throttled", "ok"]
    assert outcomes(first) == list(zip(FREE_MODELS, expected, strict=True))
    assert (first.value, outcomes(second)) == (VALID, [(LIQUID, "ok")])


async def test_prose_instead_of_json(open_router):
    async with open_router(**{GEMMA: "Claro! Vou ajudar com o encaminhamento."}) as router:
        result = await complete(router)
    assert outcomes(result) == [(GEMMA, "not_json"), (NEMOTRON, "ok")]


async def test_reasoning_uses_up_max_tokens_and_the_tokens_are_still_recorded(open_router):
    spent = completion(None, finish="length", prompt_tokens=2000, completion_tokens=3072)
    spent.body["usage"]["completion_tokens_details"] = {"reasoning_tokens": 3072}
    async with open_router(**{GEMMA: spent}) as router:
        first, second = (await complete(router)).attempts
    assert (first.outcome, first.tokens_prompt, first.tokens_completion) == (
        "truncated",
        2000,
        3072,
    )
    assert second.outcome == "ok"


async def test_a_reply_that_trickles_whitespace_past_the_limit(open_router, standin):
    trickle = completion(VALID).after(60, trickle=True)
    async with open_router(edit=("timeout: 30", "timeout: 0.5"), **{GEMMA: trickle}) as router:
        await router.embedder("embed.query").embed_query("warms the HTTP stack")
        result = await complete(router)
        assert await asyncio.to_thread(standin.chat_requests[0].aborted.wait, 10)
    assert outcomes(result) == [(GEMMA, "timeout"), (NEMOTRON, "ok")]
    assert result.attempts[0].tokens_completion is None


async def test_padding_before_a_reply_in_time_is_harmless(open_router):
    async with open_router(**{GEMMA: completion(VALID).after(0.05, trickle=True)}) as router:
        assert outcomes(await complete(router)) == [(GEMMA, "ok")]


async def test_an_endless_reply_is_cut_off(open_router):
    async with open_router(**{GEMMA: Reply(b" " * 17 * 2**20)}) as router:
        assert "over 16 MB" in (await complete(router)).attempts[0].detail


@pytest.mark.parametrize(
    ("preset", "edit", "model", "policy"),
    [
        ("openrouter-free", ("", ""), GEMMA, {}),
        ("openrouter-private", ("", ""), PAID, DENY | {"zdr": True}),
        ("openrouter-private", (", zdr: true", ""), PAID, DENY | {"zdr": True}),  # as 0.1.0 wrote
        ("openrouter-private", ("zdr: true", "zdr: false"), PAID, DENY),
    ],
)
async def test_the_presets_request(open_router, standin, preset, edit, model, policy):
    async with open_router(preset, edit) as router:
        await complete(router)
    assert standin.requests[0].body == {
        "model": model,
        "messages": MESSAGES,
        "max_tokens": 3072,
        "response_format": {"type": "json_object"},
        "reasoning": {"max_tokens": 100},
        "provider": {"require_parameters": True, **policy},
    }


async def test_a_query_lands_near_its_document(open_router):
    async with open_router() as router:
        documents, queries = router.embedder("embed.documents"), router.embedder("embed.query")
        stored = await documents.embed_documents([("Asma", "tosse"), ("Psoríase", "placas")])
        (query,) = (await queries.embed_query("placas de psoriase")).vectors
    assert documents.identity == queries.identity == "gemini-embedding-001/768/l2"
    assert math.dist(query, stored.vectors[1]) < math.dist(query, stored.vectors[0])


async def test_a_proxy_is_not_used_for_this_machine(open_router, standin, monkeypatch):
    monkeypatch.setenv("http_proxy", standin.url)
    monkeypatch.setenv("no_proxy", "")
    async with open_router() as router:
        await complete(router)
    assert standin.requests[0].path == "/api/v1/chat/completions"  # a proxy gets the whole URL
