"""What the cascade remembers between turns."""

import asyncio
import time
from email.utils import formatdate

import pytest

from testing.providers import fault
from tests.llm.kit import ENV, Clock, Gate, cascade, chat_route, complete

pytestmark = pytest.mark.anyio

DAILY = "Rate limit exceeded: free-models-per-day. Add 10 credits"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def asked_at(models, clock):
    async def turn(router, now):
        clock.now = now
        models.asked.clear()
        await complete(router)
        return "".join(models.asked)

    return turn


@pytest.mark.parametrize(
    ("reply", "seconds"),
    [
        (fault(404), 3600),
        (fault(404, "matching your guardrail restrictions and data policy"), 900),
        (fault(429), 15),
        (fault(524), 15),
        (fault(402, provider_name="Venice"), 15),
        (fault(401, provider_name="Venice"), 15),
        (fault(429, headers={"X-RateLimit-Reset": "40"}), 40),
        (fault(429, headers={"Retry-After": "200"}), 200),
        (fault(503, headers={"Retry-After": "2"}), 2),
        (fault(429, headers={"Retry-After": "nan"}), 15),
        (fault(429, headers={"Retry-After": "999999999"}), 86400),
    ],
)
async def test_a_route_rests_and_is_probed_again(models, clock, asked_at, reply, seconds):
    router = cascade("a", "b", clock=clock)
    models.replies["a"] = reply
    assert await asked_at(router, 0) == "ab"
    models.replies.clear()
    assert await asked_at(router, seconds - 1) == "b"
    assert await asked_at(router, seconds) == "a"
    assert await asked_at(router, seconds) == "a"


async def test_retry_after_may_be_a_date(models, clock, asked_at):
    date = formatdate(time.time() + 1000, usegmt=True)
    models.replies["a"] = fault(429, headers={"Retry-After": date})
    router = cascade("a", "b", clock=clock)
    assert [await asked_at(router, now) for now in (0, 900, 1001)] == ["ab", "b", "ab"]


async def test_a_route_that_keeps_hanging_rests_longer_each_time(models, clock, asked_at):
    models.replies["a"] = Gate()
    router = cascade(chat_route("a", timeout=0.02), "b", clock=clock)
    probed = [now for now in (0, 14, 15, 74, 75, 314, 315) if await asked_at(router, now) == "ab"]
    assert probed == [0, 15, 75, 315]


async def test_only_a_run_of_outages_rests_a_route(models, clock, asked_at):
    models.replies["a"] = fault(503)
    router = cascade("a", "b", clock=clock)
    assert [await asked_at(router, now) for now in range(4)] == ["ab", "ab", "ab", "b"]


@pytest.mark.parametrize("reply", ["prosa", fault(400), fault(403)])
async def test_one_prompts_failure_does_not_rest_the_route(models, clock, asked_at, reply):
    models.replies["a"] = reply
    router = cascade("a", "b", clock=clock)
    assert [await asked_at(router, now) for now in range(5)] == ["ab"] * 5


async def test_calls_that_fail_together_are_one_strike(models, clock, asked_at):
    gate = models.replies["a"] = Gate(fault(429))
    router = cascade("a", "b", clock=clock)
    turns = asyncio.gather(*(complete(router) for _ in range(5)))
    await gate.reached.wait()
    clock.now = 1
    gate.opened.set()
    await turns
    assert await asked_at(router, 16) == "ab"


async def test_one_turn_probes_while_the_others_keep_away(models, clock, asked_at):
    models.replies["a"] = fault(429)
    router = cascade("a", "b", clock=clock)
    await asked_at(router, 0)
    gate = models.replies["a"] = Gate()
    probe = asyncio.create_task(asked_at(router, 15))
    await gate.reached.wait()
    assert await asked_at(router, 16) == "b"
    gate.opened.set()
    await probe
    assert await asked_at(router, 17) == "a"


async def test_if_all_are_resting_only_the_nearest_to_recovery_is_tried(models, clock, asked_at):
    models.replies = {"a": fault(404), "b": fault(429, headers={"Retry-After": "5"})}
    models.replies["c"] = fault(429)
    router = cascade("a", "b", "c", clock=clock)
    assert await asked_at(router, 0) == "abc"
    assert await asked_at(router, 1) == "b"


async def test_a_rest_that_was_our_guess_is_cut_short_to_save_a_turn(models, clock, asked_at):
    models.replies = {"a": fault(429, headers={"Retry-After": "9"}), "b": fault(429)}
    router = cascade("a", "b", "c", clock=clock)
    assert await asked_at(router, 0) == "abc"
    models.replies = {"c": "prosa"}
    assert await asked_at(router, 1) == "cb"


@pytest.mark.parametrize(
    "reply",
    [
        fault(401, "No auth credentials found"),
        fault(402, "Insufficient credits"),
        fault(403, "Key limit exceeded (monthly limit). Manage it in your API key settings"),
        fault(429, DAILY),
        fault(429, "Rate limit exceeded", limit_source="openrouter_free_tier_per_minute"),
    ],
)
async def test_an_account_fault_skips_that_account_and_no_other(models, clock, asked_at, reply):
    other = chat_route("c", {"profile": "openrouter", "key_env": "OTHER_KEY"})
    router = cascade("a", "b", other, env=ENV | {"OTHER_KEY": "other"}, clock=clock)
    models.replies["a"] = reply
    assert [await asked_at(router, now) for now in (0, 1, 600)] == ["ac", "c", "ac"]


@pytest.mark.parametrize("in_body", [False, True])
@pytest.mark.parametrize(("host", "turns"), [(None, ["ac", "c"]), ("Venice", ["ab", "b"])])
async def test_a_bare_429_rests_the_account_until_its_reset(
    models, clock, asked_at, in_body, host, turns
):
    reset = {"X-RateLimit-Reset": str(int((time.time() + 200) * 1000))}
    reply = fault(
        429, "Rate limit exceeded", headers=None if in_body else reset, provider_name=host
    )
    reply.body["error"]["metadata"]["headers"] = reset if in_body else None
    models.replies["a"] = reply
    other = chat_route("c", {"profile": "openrouter", "key_env": "OTHER_KEY"})
    router = cascade("a", "b", other, env=ENV | {"OTHER_KEY": "other"}, clock=clock)
    assert [await asked_at(router, now) for now in (0, 100, 201)] == [*turns, turns[0]]


async def test_the_free_quota_does_not_rest_a_paid_fallback(models, clock, asked_at):
    models.replies["a:free"] = fault(429, DAILY)
    router = cascade("a:free", "b:free", "c", clock=clock)
    assert [await asked_at(router, now) for now in (0, 1)] == ["a:freec", "c"]


async def test_the_daily_limit_lasts_until_its_reset_and_the_error_says_so(models, clock, asked_at):
    reset = str(int((time.time() + 5000) * 1000))
    models.replies["a"] = fault(429, DAILY, headers={"X-RateLimit-Reset": reset})
    router = cascade("a", "b", clock=clock)
    assert "b.v1 (b): not tried, resting after account_limit" in (await complete(router)).error
    assert 4900 < router.endpoint(router.targets["b.v1"]).health.recovery <= 5000
    models.replies.clear()
    assert await asked_at(router, 1) == "a"
    assert router.endpoint(router.targets["b.v1"]).health.resting() is None
