"""A route ready to be called, and the bookkeeping of each call to it."""

import time
from typing import Any

from webapp.llm.attempts import Attempt, CallError, Outcome
from webapp.llm.calls.cooldown import Health
from webapp.llm.calls.faults import dig, raise_for_fault
from webapp.llm.calls.scrub import scrub
from webapp.llm.calls.transport import Transport
from webapp.llm.config.target import Target


class Endpoint:
    def __init__(self, target: Target, health: Health) -> None:
        route = target.route
        path = {
            "chat-completions": target.profile.path,
            "openai-embeddings": "/embeddings",
            "gemini-embeddings": "/models/{model}:"
            + ("embedContent" if target.embeds_one_query else "batchEmbedContents"),
        }[route.protocol]
        self.target = target
        self.health = health
        self.transport = Transport(
            target.url(path),
            target.auth_headers(),
            timeout=route.timeout,
            concurrency=route.concurrency,
        )


class Call:
    """Usage is noted as soon as a body arrives, whatever is then found wrong with it."""

    def __init__(self, node: str, endpoint: Endpoint, texts: list[str]) -> None:
        self.endpoint = endpoint
        self._node = node
        self._texts = texts
        self._usage: Any = None
        self._timer = time.monotonic()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._timer

    async def post(self, payload: dict[str, Any]) -> Any:
        status, headers, body = await self.endpoint.transport.send(payload)
        self._usage = dig(body, "usage") or dig(body, "usageMetadata")
        raise_for_fault(status, headers, body)
        return body

    def attempt(self, error: CallError | None = None) -> Attempt:
        prompt = self.count("prompt_tokens", "promptTokenCount")
        completion = self.count("completion_tokens")
        return Attempt(
            node=self._node,
            route=self.endpoint.target.id,
            model=self.endpoint.target.model,
            outcome=error.outcome if error else Outcome.OK,
            latency_ms=round(self.elapsed * 1000),
            tokens_prompt=prompt,
            tokens_completion=completion,
            cost=self._cost(prompt, completion),
            detail=self._describe(error) if error else "",
        )

    def count(self, *names: str) -> int | None:
        counts = (dig(self._usage, name) for name in names)
        return next((n for n in counts if type(n) is int and 0 <= n < 2**31), None)

    def _cost(self, prompt: int | None, completion: int | None) -> float | None:
        reported, price = dig(self._usage, "cost"), self.endpoint.target.route.deployment.price
        if type(reported) in {int, float} and 0 <= reported < 1e6:
            return float(reported)
        if price is None or prompt is None:
            return None
        return (prompt * price.input + (completion or 0) * price.output) / 1e6

    def _describe(self, error: CallError) -> str:
        target = self.endpoint.target
        line = f"{target.route.provider.profile}: {error.summary}"
        if not error.said:
            return line
        return f"{line}: {scrub(error.said, sent=' '.join(self._texts), key=target.key())}"
