"""HTTP to one address, under a wall-clock limit and a concurrency limit."""

import asyncio
import ssl
from collections.abc import Mapping
from functools import cache
from typing import Any

import httpx
import orjson

from webapp.llm.attempts import CallError, Outcome
from webapp.llm.calls.faults import decode
from webapp.llm.config.target import is_loopback

_MAX_BODY = 16 * 2**20
_MAX_IDLE = 64
_KEEP_ALIVE = httpx.Limits(keepalive_expiry=60)


@cache
def _tls() -> ssl.SSLContext:
    """Loading the trusted certificates takes far longer than building a client."""
    return httpx.create_ssl_context()


class Transport:
    """Lends one client to each call: httpx's own pool costs CPU for every call in flight."""

    def __init__(
        self, url: httpx.URL, headers: Mapping[str, str], *, timeout: float, concurrency: int
    ) -> None:
        self._url = url
        self._headers = {**headers, "Content-Type": "application/json"}
        self._timeout = timeout
        self._slots = asyncio.Semaphore(concurrency)
        self._idle: list[httpx.AsyncClient] = []
        self._tls = _tls()

    async def send(self, payload: dict[str, Any] | None = None) -> tuple[int, httpx.Headers, Any]:
        """POSTs `payload`, or GETs without one. Gives the status, headers and decoded body."""
        queued = True
        try:
            # httpx's timeouts restart at each byte, so padding would hold a call open for ever.
            async with asyncio.timeout(self._timeout), self._slots:
                queued = False
                return await self._exchange(payload)
        except TimeoutError:
            if queued:
                raise CallError(Outcome.BUSY, "the route's concurrency limit was full") from None
            raise CallError(Outcome.TIMEOUT, f"no reply within {self._timeout:g} s") from None
        except (httpx.HTTPError, OSError) as error:
            summary = f"{type(error).__name__} at {self._url.netloc.decode()}"
            raise CallError(Outcome.CONNECTION, summary, str(error)) from None

    async def _exchange(self, payload: dict[str, Any] | None) -> tuple[int, httpx.Headers, Any]:
        method, content = ("GET", None) if payload is None else ("POST", orjson.dumps(payload))
        client = self._idle.pop() if self._idle else self._new_client()
        reusable = False
        try:
            async with client.stream(method, self._url, content=content) as response:
                body = bytearray()
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > _MAX_BODY:
                        raise CallError(Outcome.UNAVAILABLE, "the reply is over 16 MB")
            reusable = len(self._idle) < _MAX_IDLE
        finally:
            if reusable:
                self._idle.append(client)
            else:
                await client.aclose()
        return response.status_code, response.headers, decode(bytes(body))

    def _new_client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(
            headers=self._headers,
            verify=self._tls,
            timeout=None,  # noqa: S113 - `send` sets the limit
            limits=_KEEP_ALIVE,
            # Text meant for this machine must not leave it through HTTP_PROXY.
            trust_env=not is_loopback(self._url),
        )

    async def aclose(self) -> None:
        while self._idle:
            await self._idle.pop().aclose()
