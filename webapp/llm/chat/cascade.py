"""A chat node: its routes are tried in order until one gives a valid reply."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from webapp.llm.attempts import INVALID_REPLIES, Attempt, CallError, Outcome
from webapp.llm.calls.endpoint import Call, Endpoint
from webapp.llm.chat.completions import Messages, ask
from webapp.llm.chat.reply_schema import ReplySchema
from webapp.llm.config.manifest import Cascade
from webapp.tokens import count_tokens

log = logging.getLogger(__name__)

T = TypeVar("T")
_MAX_IN_FLIGHT = 2
_REFUSALS = {Outcome.THROTTLED, Outcome.UNAVAILABLE}


@dataclass(frozen=True)
class Completion(Generic[T]):
    """Either `value`, with exactly one `ok` attempt, or `error`. Attempts are in starting order."""

    value: T | None
    attempts: list[Attempt]
    error: str | None


@dataclass(frozen=True)
class ChatNode:
    name: str
    endpoints: list[Endpoint]
    policy: Cascade

    def prompt_budget(self, schema: ReplySchema) -> int:
        """Prompt tokens that fit every route, beside the guide that schema mode adds."""
        return min(
            target.route.prompt_budget
            - (count_tokens(schema.guide) if target.output_mode == "json_schema" else 0)
            for target in (endpoint.target for endpoint in self.endpoints)
        )

    async def complete(
        self,
        messages: Messages,
        parse: Callable[[dict[str, Any]], T],
        *,
        schema: ReplySchema,
        stop: asyncio.Event | None = None,
    ) -> Completion[T]:
        """Never raises for a provider's fault. `parse` raises ValueError to refuse a reply."""
        return await _Run(self, messages, parse, schema).until(stop or asyncio.Event())


@dataclass
class _Flight(Generic[T]):
    call: Call
    started: float
    task: asyncio.Task[T]


class _Run(Generic[T]):
    """One pass through a cascade."""

    def __init__(
        self,
        node: ChatNode,
        messages: Messages,
        parse: Callable[[dict[str, Any]], T],
        schema: ReplySchema,
    ) -> None:
        self._node = node
        self._messages = messages
        self._parse = parse
        self._schema = schema
        self._untried = list(node.endpoints)
        self._flights: list[_Flight[T]] = []
        self._attempts: dict[Call, Attempt | None] = {}
        self._winner: _Flight[T] | None = None
        self._may_start = True
        self._is_spent = False
        self._last_failure = ""

    async def until(self, stop: asyncio.Event) -> Completion[T]:
        stopping = asyncio.create_task(stop.wait())
        try:
            while not (self._winner or stop.is_set()):
                if self._next_start_in() == 0:
                    self._start_next()
                if not self._flights:
                    break
                await asyncio.wait(
                    [stopping, *(flight.task for flight in self._flights)],
                    timeout=self._next_start_in(),
                    return_when=asyncio.FIRST_COMPLETED,
                )
                for flight in [flight for flight in self._flights if flight.task.done()]:
                    self._land(flight)
        finally:
            stopping.cancel()
            await self._cancel_flights()
        attempts = [attempt for attempt in self._attempts.values() if attempt]
        if self._winner:
            return Completion(self._winner.task.result(), attempts, None)
        if stop.is_set():
            return Completion(None, attempts, "stopped")
        error = self._failure(attempts)
        log.error("%s", error)
        return Completion(None, attempts, error)

    def _next_start_in(self) -> float | None:
        """Seconds until another route may start; None while none may."""
        hedge_after = self._node.policy.hedge_after
        if not self._may_start or len(self._flights) == _MAX_IN_FLIGHT:
            return None
        if not self._flights:
            return 0
        if self._is_spent or not hedge_after:
            return None
        call = self._flights[0].call
        return 0 if call.endpoint.health.keeps_hanging else max(hedge_after - call.elapsed, 0)

    def _choose(self) -> Endpoint | None:
        """A route that is awake; failing that, the one nearest to recovery."""
        candidates = []
        for endpoint in self._untried:
            if (rest := endpoint.health.resting()) is None:
                return endpoint
            # A rest that was only our guess is not worth losing the turn for.
            if not self._attempts or not rest.firm:
                candidates.append(endpoint)
        if not self._attempts:
            self._may_start = False  # all are resting, so one probe is enough
        return min(candidates, key=lambda endpoint: endpoint.health.recovery, default=None)

    def _refused_a_while_ago(self) -> Endpoint | None:
        """Refusals pass, so a turn that others kept waiting asks once more before it gives up."""
        patience = self._node.policy.hedge_after
        calls = Counter(call.endpoint for call in self._attempts)
        for call, attempt in self._attempts.items():
            if attempt and attempt.outcome in _REFUSALS and calls[call.endpoint] == 1:
                rest = call.endpoint.health.resting()
                since = call.elapsed - attempt.latency_ms / 1000
                if patience and since >= patience and not (rest and rest.firm):
                    return call.endpoint
        return None

    def _start_next(self) -> None:
        if endpoint := self._choose():
            self._untried.remove(endpoint)
        elif self._flights or not (endpoint := self._refused_a_while_ago()):
            self._is_spent = True
            return
        if self._attempts:
            reason = self._last_failure or f"{self._flights[0].call.endpoint.target.id} is slow"
            log.warning("%s: switching to %s after %s", self._node.name, endpoint.target.id, reason)
        self._last_failure = ""
        call = Call(self._node.name, endpoint, [message["content"] for message in self._messages])
        self._attempts[call] = None
        task = asyncio.create_task(self._valid_reply(call))
        self._flights.append(_Flight(call, endpoint.health.begin(), task))

    async def _valid_reply(self, call: Call) -> T:
        reply = await ask(call, self._messages, self._schema)
        try:
            return self._parse(reply)
        except Exception as error:
            # Rubbish can trip a parser in any way, and the message can quote the case.
            summary = f"the reply does not fit the schema ({type(error).__name__})"
            raise CallError(Outcome.OFF_SCHEMA, summary) from None

    def _land(self, flight: _Flight[T]) -> None:
        self._flights.remove(flight)
        error = None
        try:
            flight.task.result()
        except CallError as failure:
            error = failure
        flight.call.endpoint.health.record(flight.started, error)
        if error is None and self._winner:
            error = CallError(Outcome.UNUSED, "valid, but another route answered first")
        attempt = self._attempts[flight.call] = flight.call.attempt(error)
        if error is None:
            self._winner = flight
            return
        self._last_failure = str(attempt)
        if error.outcome in INVALID_REPLIES and self._node.policy.on_invalid == "stop":
            self._may_start = False

    async def _cancel_flights(self) -> None:
        tasks = [flight.task for flight in self._flights]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for flight in self._flights:
            why = "another route answered first" if self._winner else "stopped"
            self._attempts[flight.call] = flight.call.attempt(CallError(Outcome.CANCELLED, why))
            if self._winner and flight.call.elapsed > self._winner.call.elapsed:
                # A hung model that is always overtaken would never reach its own time limit.
                overtaken = CallError(Outcome.TIMEOUT, "overtaken")
                flight.call.endpoint.health.record(flight.started, overtaken)

    def _failure(self, attempts: list[Attempt]) -> str:
        lines = [str(attempt) for attempt in attempts]
        for endpoint in self._untried:
            rest = endpoint.health.resting()
            why = f"resting after {rest.reason}" if rest else "the cascade had stopped"
            lines.append(f"{endpoint.target.id} ({endpoint.target.model}): not tried, {why}")
        return f"{self._node.name} got no valid reply: {'; '.join(lines)}"
