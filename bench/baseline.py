"""The usual design: four long replies, models in order for 30 s each, and no memory."""

import asyncio
from contextlib import closing, suppress
from dataclasses import dataclass
from time import perf_counter

import orjson

from bench.simulator import BASELINE, Simulator, unscaled
from bench.wire import Connection
from testing.providers import FREE_MODELS, OPENROUTER_KEY

PROMPT_TOKENS = 9_300
ATTEMPT_SECONDS = 30
# Reply tokens, and the most that the model reasons for.
CALLS = ((15, 100), (230, 10_000), (400, 10_000), (410, 10_000))


@dataclass
class Referral:
    """What one referral cost its user."""

    seconds: float = 0
    chat_requests: int = 0
    errors: int = 0
    guided_turns: int = 0
    prompts: frozenset[tuple[str, ...]] = frozenset()


async def replay(simulator: Simulator, number: int) -> Referral:
    """After an error the user repeats only the call that failed, and at once."""
    subject, referral, start = f"{BASELINE} {number}", Referral(), perf_counter()
    with closing(Connection(simulator.port)) as connection:
        for tokens, reasoning in CALLS:
            order = orjson.dumps([subject, tokens, reasoning]).decode()
            while not await _call(connection, order, ATTEMPT_SECONDS * simulator.scale):
                referral.errors += 1
    calls = simulator.take(subject)
    referral.seconds = unscaled(start, perf_counter(), calls, simulator.scale)
    referral.chat_requests = len(calls)
    return referral


async def _call(connection: Connection, order: str, limit: float) -> bool:
    """Whether the first model to answer gave something usable."""
    messages = [{"role": "system", "content": BASELINE}, {"role": "user", "content": order}]
    headers = {"Authorization": f"Bearer {OPENROUTER_KEY}"}
    for model in FREE_MODELS:
        body = orjson.dumps({"model": model, "messages": messages})
        with suppress(TimeoutError):
            async with asyncio.timeout(limit):
                reply = await connection.request("POST", "/api/v1/chat/completions", headers, body)
            if reply.status == 200:
                return str(reply.json()["choices"][0]["message"]["content"]).endswith("}")
    return False
