"""Moving on, refusing rubbish, hedging and stopping."""

import asyncio

import httpx
import pytest

from testing.providers import Reply, completion, fault
from tests.llm.kit import (
    CASE,
    MESSAGES,
    SCHEMA,
    VALID,
    Clock,
    Gate,
    cascade,
    chat_route,
    complete,
    outcomes,
)
from webapp.llm.attempts import CallError, Outcome

pytestmark = pytest.mark.anyio

INSIDE_CHOICE = {"finish_reason": "error", "error": {"code": 502}, "message": {"content": "{}"}}
FAULTS = [
    (fault(404, "No endpoints found for a."), "retired"),
    (
        fault(404, "No endpoints found matching your data policy (Free model training)"),
        "data_policy",
    ),
    (fault(404, "No endpoints found", failed_routing_step="Filter by Parameters"), "unsupported"),
    (fault(429, limit_source="upstream_provider_shared_pool"), "throttled"),
    (fault(429, "Rate limit exceeded", error_type="rate_limit_exceeded"), "throttled"),
    (fault(400, "This endpoint's maximum context length is 4096 tokens"), "rejected"),
    (fault(403, "Flagged by moderation", flagged_input=CASE), "rejected"),
    (fault(402, provider_name="Venice", is_byok=False), "host_refused"),
    (fault(401, provider_name="Venice"), "host_refused"),
    (fault(403, "Invalid API key", provider_name="Venice"), "host_refused"),
    (fault(401, "litellm.AuthenticationError: AnthropicException"), "host_refused"),
    (Reply({"error": {"code": 402, "message": "Upstream error from Venice"}}), "host_refused"),
    (fault(429, "insufficient_quota", provider_name="OpenAI"), "throttled"),
    (fault(408), "timeout"),
    (fault(500), "unavailable"),
    (fault(529), "unavailable"),
    (Reply(b"<html>Bad gateway</html>", 502), "unavailable"),
    (Reply(b"moved", 307, {"Location": "/elsewhere"}), "rejected"),
    (Reply({"error": {"code": 503, "message": "Overloaded"}}), "unavailable"),
    (Reply({"error": {"code": "429", "message": "Slow down"}}), "throttled"),
    (Reply({"choices": [INSIDE_CHOICE]}), "unavailable"),
    (Reply({"choices": []}), "unavailable"),
    (Reply(b" \n \n"), "unavailable"),
    (httpx.RemoteProtocolError("peer closed connection"), "connection"),
    (httpx.ConnectError("refused"), "connection"),
]
RUBBISH = [
    ("Claro! O paciente deve ser encaminhado.", "not_json"),
    ('{"kind": "ca', "not_json"),
    ('Ou {"kind": "case"} ou {"kind": "chat"}', "not_json"),
    ('Segue: {"rascunho": {"kind": "case"}, "kind": ', "not_json"),
    ('<think>talvez {"kind": "case"}', "empty"),
    ('Talvez {"kind": "case"}</think>Não sei.', "not_json"),
    ('Segue: {"kind": "case", "n": NaN}', "not_json"),
    ("Segue: " + '{"a":' * 5000, "not_json"),
    ('```json\n{"kind":"case"}\n``` ou ```json\n{"kind":"chat"}\n```', "not_json"),
    (completion('{"kind": "ca', finish="length"), "truncated"),
    (completion(VALID, finish="content_filter"), "filtered"),
    (completion(None), "empty"),
    ("  ", "empty"),
    ("{}", "empty"),
    ('{"":""}', "empty"),
    ("[1]", "off_schema"),
    ({"kind": "poem"}, "off_schema"),
]


@pytest.mark.parametrize("on_invalid", ["next", "stop"])
@pytest.mark.parametrize(("reply", "outcome"), FAULTS)
async def test_a_fault_moves_on_and_is_logged(models, caplog, reply, outcome, on_invalid):
    models.replies["a"] = reply
    result = await complete(cascade("a", "b", on_invalid=on_invalid))
    assert (result.value, result.error) == (VALID, None)
    assert outcomes(result) == [("a", outcome), ("b", "ok")]
    assert f"switching to b.v1 after a.v1 (a): {outcome}" in caplog.text


@pytest.mark.parametrize(("reply", "outcome"), RUBBISH)
async def test_rubbish_follows_the_policy_and_keeps_its_tokens(models, reply, outcome):
    models.replies["a"] = reply
    moved_on = await complete(cascade("a", "b", on_invalid="next"))
    stopped = await complete(cascade("a", "b", on_invalid="stop"))
    assert outcomes(moved_on) == [("a", outcome), ("b", "ok")]
    assert (stopped.value, outcomes(stopped)) == (None, [("a", outcome)])
    assert (stopped.attempts[0].tokens_prompt, stopped.attempts[0].tokens_completion) == (100, 20)


@pytest.mark.parametrize(
    "reply",
    [
        '```json\n{"kind": "case"}\n```',
        'Segue:\n```\n{"kind": "case"}\n```\n',
        '<reasoning>talvez {"kind": "chat"}</reasoning>{"kind": "case"}',
        '<think>hm</think>\n```json\n{"kind": "case"}\n```',
        'Claro! Aqui está: {"kind": "case"}',
        '{"kind": "case"}\nEspero ter ajudado {sic}.',
        'Use {chaves}: {"kind": "case"}, pois {"C1": ["t1"]} vale. De novo: {"kind":"case"}',
        '</think>\n{"kind": "case"}',
        'Talvez {"kind": "chat"}, ou {"kind": "ca\n</think>\n\n{"kind": "case"}',
        '{"kind": "case"}\n</think>',
        '{"kind": "case"}<think>pronto</think>',
        completion([{"type": "text", "text": '{"kind": "case"}'}]),
        completion(VALID, finish="a_new_reason"),
        Reply(
            b' \n: PROCESSING\n\n{"choices":[{"message":{"content":"{\\"kind\\":\\"case\\"}"}}]}'
        ),
    ],
)
async def test_wrapped_json_parses_and_is_final(models, reply):
    models.replies["a"] = reply
    assert (await complete(cascade("a", "b"))).value == VALID
    assert models.asked == ["a"]


@pytest.mark.parametrize(("reported", "cost"), [(None, 0.0004), (0.5, 0.5)])
async def test_a_routes_price_stands_in_for_a_cost_that_is_not_reported(models, reported, cost):
    route = chat_route("a")
    route["deployment"]["price"] = {"input": 2, "output": 10}
    models.replies["a"] = completion(VALID, cost=reported)
    assert (await complete(cascade(route))).attempts[0].cost == pytest.approx(cost)


@pytest.mark.parametrize("usage", [None, "x", {"prompt_tokens": -1, "completion_tokens": True}])
async def test_usage_that_is_not_reported_is_unknown(models, usage):
    models.replies["a"] = Reply(completion(VALID).body | {"usage": usage})
    (attempt,) = (await complete(cascade("a"))).attempts
    assert (attempt.tokens_prompt, attempt.tokens_completion, attempt.cost) == (None, None, None)


async def test_a_parser_tripped_by_rubbish_costs_one_attempt_and_leaks_nothing(models, caplog):
    models.replies["a"] = {"other": CASE}
    node = cascade("a", "b").chat("chat.turn")
    result = await node.complete(MESSAGES, lambda r: r[r.get("other", "kind")], schema=SCHEMA)
    assert outcomes(result) == [("a", "off_schema"), ("b", "ok")]
    assert "Gestante" not in caplog.text + repr(result.attempts)


async def test_when_all_fail_the_error_names_each(models):
    models.replies = {"a": fault(404, "Gone for good"), "b": "prosa", "c": fault(503)}
    result = await complete(cascade("a", "b", "c"))
    assert result.value is None
    for part in ["a.v1 (a): retired", "Gone for good", "b.v1 (b): not_json", "c.v1 (c): unavail"]:
        assert part in result.error


async def test_a_hedge_overtakes_a_hung_route_whose_usage_is_unknown_and_which_then_rests(models):
    models.replies["a"] = Gate()
    router = cascade("a", "b", hedge_after=0.01)
    result = await complete(router)
    assert outcomes(result) == [("a", "cancelled"), ("b", "ok")]
    assert (result.attempts[0].tokens_prompt, result.attempts[0].cost) == (None, None)
    assert outcomes(await complete(router)) == [("b", "ok")]


async def test_probing_a_route_that_keeps_hanging_keeps_nobody_waiting(models):
    models.replies["a"], clock = Gate(), Clock()
    router = cascade("a", "b", hedge_after=3600, clock=clock)
    health = router.endpoint(router.targets["a.v1"]).health
    for _ in range(2):
        health.record(health.begin(), CallError(Outcome.TIMEOUT, "no reply"))
        clock.now += 1000
    assert outcomes(await complete(router)) == [("a", "cancelled"), ("b", "ok")]


@pytest.mark.parametrize(
    ("refusal", "asked"),
    [
        (fault(429), ["a", "b", "a"]),
        (fault(503), ["a", "b", "a"]),
        (fault(429, headers={"Retry-After": "60"}), ["a", "b"]),
        (fault(404), ["a", "b"]),
        ("prosa", ["a", "b"]),
    ],
)
async def test_after_a_long_wait_only_a_passing_refusal_is_asked_once_more(models, refusal, asked):
    models.replies = {"a": refusal, "b": Gate()}
    await complete(cascade("a", chat_route("b", timeout=0.05), hedge_after=0.02))
    assert models.asked == asked


async def test_a_hedged_route_can_still_win_and_at_most_two_are_in_flight(models):
    a, b = models.replies["a"], models.replies["b"] = Gate(), Gate()
    router = cascade("a", "b", "c", hedge_after=0.001)
    turn = asyncio.create_task(complete(router))
    await b.reached.wait()
    await asyncio.sleep(0.02)
    a.opened.set()
    assert outcomes(await turn) == [("a", "ok"), ("b", "cancelled")]
    assert router.endpoint(router.targets["b.v1"]).health.resting() is None


async def test_a_failed_hedge_is_replaced_while_the_slow_route_goes_on(models):
    models.replies = {"a": Gate(), "b": fault(503)}
    result = await complete(cascade("a", "b", "c", hedge_after=0.01))
    assert outcomes(result) == [("a", "cancelled"), ("b", "unavailable"), ("c", "ok")]


async def test_a_hedge_keeps_its_own_full_time_limit(models):
    models.replies = {"a": Gate(), "b": Gate()}
    routes = chat_route("a", timeout=0.05), chat_route("b", timeout=0.1)
    result = await complete(cascade(*routes, hedge_after=0.02))
    assert outcomes(result) == [("a", "timeout"), ("b", "timeout")]
    assert result.attempts[1].latency_ms >= 99


async def test_two_valid_replies_at_once_give_one_verdict_and_both_bills(models):
    a, b = models.replies["a"], models.replies["b"] = Gate(), Gate(VALID | {"other": 1})
    turn = asyncio.create_task(complete(cascade("a", "b", hedge_after=0.001)))
    await b.reached.wait()
    a.opened.set()
    b.opened.set()
    result = await turn
    assert (result.value, outcomes(result)) == (VALID, [("a", "ok"), ("b", "unused")])
    assert [attempt.tokens_prompt for attempt in result.attempts] == [100, 100]


async def test_stop_returns_the_attempts_so_far_and_blames_no_route(models):
    models.replies = {"a": "prosa", "b": (gate := Gate())}
    router, stop = cascade("a", "b", "c"), asyncio.Event()
    turn = asyncio.create_task(complete(router, stop=stop))
    await gate.reached.wait()
    stop.set()
    result = await turn
    assert (result.error, outcomes(result)) == ("stopped", [("a", "not_json"), ("b", "cancelled")])
    assert (await complete(router, stop=stop)).attempts == []
    gate.opened.set()
    assert outcomes(await complete(router))[-1] == ("b", "ok")


async def test_a_cancelled_turn_leaves_no_call_running(models):
    gate = models.replies["a"] = Gate()
    before = asyncio.all_tasks()
    turn = asyncio.create_task(complete(cascade("a")))
    await gate.reached.wait()
    turn.cancel()
    with pytest.raises(asyncio.CancelledError):
        await turn
    assert asyncio.all_tasks() <= before


async def test_a_route_sends_no_more_than_its_concurrency_limit(models):
    gate = models.replies["a"] = Gate()
    router = cascade(chat_route("a", concurrency=2))
    turns = asyncio.gather(*(complete(router) for _ in range(5)))
    await gate.reached.wait()
    await asyncio.sleep(0.02)
    assert len(models.asked) == 2
    gate.opened.set()
    assert [result.value for result in await turns] == [VALID] * 5


def test_the_prompt_budget_fits_the_smallest_route():
    small = chat_route("b", max_tokens=512)
    small["deployment"]["context"] = 4096
    assert 2500 < cascade("a", small).chat("chat.turn").prompt_budget(SCHEMA) < 4096 - 512
