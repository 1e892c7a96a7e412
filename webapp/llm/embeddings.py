"""Embeddings through Gemini's native API or an OpenAI-style /embeddings."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from webapp.llm.attempts import Attempt, CallError, Outcome
from webapp.llm.calls.endpoint import Call, Endpoint
from webapp.llm.calls.faults import dig, listed
from webapp.llm.config.manifest import Embedding

log = logging.getLogger(__name__)

_PASSING = {
    Outcome.THROTTLED,
    Outcome.UNAVAILABLE,
    Outcome.CONNECTION,
    Outcome.TIMEOUT,
    Outcome.BUSY,
    Outcome.RESTING,
}


class EmbeddingError(Exception):
    """`retryable` means that the same call may work shortly, which a spent daily quota is not."""

    def __init__(
        self, attempt: Attempt, *, retry_after: float | None = None, daily: bool = False
    ) -> None:
        super().__init__(f"{attempt.node} failed: {attempt}")
        self.attempt = attempt
        self.retry_after = retry_after
        self.daily = daily
        self.retryable = attempt.outcome in _PASSING and not daily


@dataclass(frozen=True)
class Embedded:
    vectors: list[list[float]]
    attempt: Attempt


class Embedder:
    def __init__(self, node: str, endpoint: Endpoint, spec: Embedding) -> None:
        self._node = node
        self._endpoint = endpoint
        self._spec = spec
        self.identity = str(endpoint.target.vector_space)
        self.max_batch = 1 if endpoint.target.embeds_one_query else spec.max_batch
        self.max_chars = spec.max_chars
        self.texts_per_minute = spec.texts_per_minute
        self.tokens_per_minute = spec.tokens_per_minute

    async def embed_query(self, text: str) -> Embedded:
        """Embeds the first `max_chars`. After a failure the route rests, and this fails at once."""
        call = Call(self._node, self._endpoint, [text])
        health = self._endpoint.health
        if rest := health.resting():
            resting = CallError(Outcome.RESTING, f"not called, resting after {rest.reason}")
            wait = health.recovery - health.clock()
            raise EmbeddingError(call.attempt(resting), retry_after=wait)
        started = health.begin()
        try:
            vectors = await self._vectors(call, [("", text[: self.max_chars])])
        except CallError as error:
            health.record(started, error)
            failure = _failure(call, error)
            log.warning("%s", failure)
            raise failure from None
        health.record(started, None)
        return Embedded(vectors, call.attempt())

    async def embed_documents(self, documents: Sequence[tuple[str, str]]) -> Embedded:
        """One request for (title, text) pairs. It never rests: the caller paces and retries."""
        call = Call(self._node, self._endpoint, [text for pair in documents for text in pair])
        try:
            if not 0 < len(documents) <= self.max_batch:
                raise CallError(Outcome.REJECTED, f"a batch holds 1 to {self.max_batch} texts")
            # Providers cut a long text silently, and what was cut could never be found.
            if any(len(text) > self.max_chars for _, text in documents):
                raise CallError(Outcome.REJECTED, f"a text is over {self.max_chars} characters")
            vectors = await self._vectors(call, documents)
        except CallError as error:
            raise _failure(call, error) from None
        return Embedded(vectors, call.attempt())

    async def _vectors(self, call: Call, documents: Sequence[tuple[str, str]]) -> list[list[float]]:
        native = self._endpoint.target.route.protocol == "gemini-embeddings"
        vectors = await (self._gemini if native else self._openai)(call, documents)
        if len(vectors) != len(documents):
            raise CallError(
                Outcome.OFF_SCHEMA, f"{len(vectors)} vectors came for {len(documents)} texts"
            )
        return [_unit(vector, self._spec.dimensions) for vector in vectors]

    async def _gemini(self, call: Call, documents: Sequence[tuple[str, str]]) -> list[Any]:
        requests = [self._gemini_request(title, text) for title, text in documents]
        if self._endpoint.target.embeds_one_query:
            return [dig(await call.post(requests[0]), "embedding", "values")]
        body = await call.post({"requests": requests})
        return [dig(item, "values") for item in listed(body, "embeddings")]

    def _gemini_request(self, title: str, text: str) -> dict[str, Any]:
        request: dict[str, Any] = {
            "model": f"models/{self._endpoint.target.model}",
            "outputDimensionality": self._spec.dimensions,
        }
        if self._spec.task_type:
            request["taskType"] = self._spec.task_type
        if title and self._spec.task_type == "RETRIEVAL_DOCUMENT":
            request["title"], title = title, ""
        return request | {"content": {"parts": [{"text": self._input(title, text)}]}}

    async def _openai(self, call: Call, documents: Sequence[tuple[str, str]]) -> list[Any]:
        target = self._endpoint.target
        request: dict[str, Any] = {
            "model": target.model,
            "input": [self._input(title, text) for title, text in documents],
            "dimensions": self._spec.dimensions,
        }
        if policy := target.route.provider.data_policy:
            request["provider"] = policy
        items = listed(await call.post(request), "data")
        # Google leaves out an index of zero.
        by_index = {str(dig(item, "index") or 0): dig(item, "embedding") for item in items}
        return [by_index.get(str(index)) for index in range(len(items))]

    def _input(self, title: str, text: str) -> str:
        return self._spec.prefix + (f"{title}\n{text}" if title else text)


def _failure(call: Call, error: CallError) -> EmbeddingError:
    return EmbeddingError(call.attempt(error), retry_after=error.retry_after, daily=error.daily)


def _unit(vector: Any, dimensions: int) -> list[float]:
    if not isinstance(vector, list) or len(vector) != dimensions:
        size = len(vector) if isinstance(vector, list) else 0
        raise CallError(Outcome.OFF_SCHEMA, f"a vector has {size} dimensions, not {dimensions}")
    try:
        norm = math.hypot(*vector)
    except TypeError:
        norm = math.nan
    if not 0 < norm < math.inf:
        raise CallError(Outcome.OFF_SCHEMA, "a vector is zero or holds something not a number")
    return [value / norm for value in vector]
