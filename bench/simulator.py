"""OpenRouter's free models and Gemini's embedder, with their delays and failures.

Requests are checked by the tests' stand-in; this adds time, chance and a light server.
"""

import asyncio
import json
import math
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from time import perf_counter
from typing import Any

import orjson

from bench.scripts import Script, recognise, split_prompt
from bench.wire import frame, hangs_up, read_request
from testing import providers
from testing.providers import DOTS, FREE_MODELS, GEMMA, LIQUID, NEMOTRON, Reply, Request, echo

REFUSAL_SECONDS = 0.4
BASELINE = "baseline"


@dataclass(frozen=True)
class Model:
    """Shares of calls, then ranges. Reasoning tokens and the time per token are uniform."""

    refused: float = 0
    hangs: float = 0
    unusable: float = 0
    reasoning_tokens: tuple[int, int] = (0, 0)
    tokens_a_second: tuple[float, float] = (1, 1)
    refusal_status: int = 503
    first_token_seconds: float = 1.5


@dataclass(frozen=True)
class Scenario:
    models: dict[str, Model]
    embedding_seconds: float = 0.3

    def changing(self, model: str, **changes: Any) -> "Scenario":
        return replace(self, models=self.models | {model: replace(self.models[model], **changes)})


USUAL = Scenario(
    {
        GEMMA: Model(0.80, 0, 0, (100, 100), (70, 150), refusal_status=429),
        NEMOTRON: Model(0.20, 0.02, 0.03, (90, 105), (33, 180)),
        DOTS: Model(0.05, 0.02, 0.03, (800, 1_400), (65, 85)),
        LIQUID: Model(0.05, 0.02, 0.05, (1_300, 1_400), (105, 105)),
    }
)
GEMMA_HEALTHY = USUAL.changing(GEMMA, refused=0.02)
NEMOTRON_HUNG = USUAL.changing(NEMOTRON, refused=0, hangs=1, unusable=0)
INSTANT = Scenario(dict.fromkeys(FREE_MODELS, Model(first_token_seconds=0)), embedding_seconds=0)
TEN_SECONDS = Scenario(dict.fromkeys(FREE_MODELS, Model(first_token_seconds=10)))


@dataclass
class Call:
    """How long a request was held, on the real clock. An embedding has no prompt."""

    prompt: tuple[str, ...] | None
    start: float
    end: float


class Simulator:
    """Every delay is multiplied by `scale`. Without `count_tokens`, a reply's length is free."""

    def __init__(
        self,
        scripts: Sequence[Script],
        scenario: Scenario = INSTANT,
        *,
        seed: str = "",
        scale: float = 1,
        count_tokens: Callable[[str], int] | None = None,
    ) -> None:
        self.scenario = scenario
        self.scale = scale
        self.port = 0
        self.lateness: list[float] = []  # real seconds, of each reply that was delayed
        self._scripts = scripts
        self._seed = seed
        self._count_tokens = count_tokens
        self._wire = providers.StandIn(self._chat, self._embed)
        self._draws: Counter[tuple[str, str]] = Counter()
        self._calls: dict[str, list[Call]] = defaultdict(list)
        self._latest = Call(None, 0, 0)
        self._fault: Exception | None = None

    @asynccontextmanager
    async def listening(self) -> AsyncIterator["Simulator"]:
        async with await asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=2048) as server:
            self.port = server.sockets[0].getsockname()[1]
            self._wire.url = f"http://127.0.0.1:{self.port}"
            try:
                yield self
            finally:
                if self._fault:
                    raise self._fault

    @property
    def env(self) -> dict[str, str]:
        return dict(self._wire.env)

    def take(self, subject: str) -> list[Call]:
        """The calls about one case since it was last asked for."""
        return self._calls.pop(subject, [])

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            with suppress(ConnectionError, asyncio.CancelledError):
                while await self._exchange(reader, writer):
                    pass
        except Exception as error:
            # The server would take this for a provider's outage and carry on.
            self._fault = error
        finally:
            writer.close()

    async def _exchange(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> bool:
        message = await read_request(reader)
        request = Request(message.url, message.headers, message.json() if message.body else None)
        reply, call = self._wire.answer(request), self._latest
        self._wire.requests.clear()
        if reply.delay:
            if await hangs_up(reader, None if math.isinf(reply.delay) else reply.delay):
                call.end = min(call.end, perf_counter())
                return False
            self.lateness.append(perf_counter() - call.end)
        body = reply.body if isinstance(reply.body, bytes) else orjson.dumps(reply.body)
        headers = {"Content-Type": "application/json"}
        writer.write(frame(f"HTTP/1.1 {reply.status} Simulated", headers, body))
        return True

    def _chat(self, body: dict[str, Any]) -> Reply:
        prompt = tuple(message["content"] for message in body["messages"])
        reasoning_cap = math.inf
        if prompt[0] == BASELINE:
            subject, tokens, reasoning_cap = json.loads(prompt[1])
            content = '{"ok": true}'
        elif case := split_prompt(prompt[-1])[1]:
            script = recognise(case, self._scripts)
            subject, content = script.label.id, json.dumps(script.reply(prompt[-1]))
            tokens = self._count_tokens(content) if self._count_tokens else 0
        else:
            subject, content, tokens = "smoke", echo(body), 0
        seconds, reply = self._draw(subject, body["model"], content, tokens, reasoning_cap)
        return self._hold(subject, prompt, seconds, reply)

    def _draw(
        self, subject: str, name: str, content: str, tokens: int, reasoning_cap: float
    ) -> tuple[float, Reply]:
        # Seeded by the call, so that the order in which users interleave changes nothing.
        self._draws[subject, name] += 1
        random = Random(f"{self._seed} {subject} {name} {self._draws[subject, name]}")
        model, luck = self.scenario.models[name], random.random()
        if luck < model.refused:
            return REFUSAL_SECONDS, providers.fault(model.refusal_status)
        if luck < model.refused + model.hangs:
            return math.inf, providers.fault(524)
        if luck < model.refused + model.hangs + model.unusable:
            content = content[: len(content) // 2]
        tokens += int(min(random.randint(*model.reasoning_tokens), reasoning_cap))
        slowest, fastest = model.tokens_a_second
        seconds = model.first_token_seconds + tokens * random.uniform(1 / fastest, 1 / slowest)
        return seconds, providers.completion(content, completion_tokens=tokens)

    def _embed(self, texts: list[str]) -> Reply | None:
        if ":embedContent" not in self._wire.requests[-1].path:
            return None
        label = recognise(texts[0], self._scripts).label
        reply = Reply(_embedding(label.text))
        return self._hold(label.id, None, self.scenario.embedding_seconds, reply)

    def _hold(
        self, subject: str, prompt: tuple[str, ...] | None, seconds: float, reply: Reply
    ) -> Reply:
        now, delay = perf_counter(), seconds * self.scale
        self._latest = Call(prompt, now, now + delay)
        self._calls[subject].append(self._latest)
        return replace(reply, delay=delay)


def unscaled(start: float, end: float, calls: Sequence[Call], scale: float) -> float:
    """What a wait would last at scale 1: only the time with a call in flight was shortened."""
    held, reached = 0.0, start
    for call in sorted(calls, key=lambda call: call.start):
        held += max(0, min(call.end, end) - max(call.start, reached))
        reached = max(reached, min(call.end, end))
    return held / scale + (end - start - held)


@cache
def _embedding(text: str) -> bytes:
    return orjson.dumps({"embedding": {"values": providers.vector(text)}})
