"""No form acts twice, whether by a double click, a reload or Back.

Each form that a page shows has a random `envio` field. The first request to bring it acts; a repeat
waits for that answer and gets a copy, so that the link, token or cookie in it is not lost. Requests
by htmx are left alone: a browser never repeats them, and a case has its revision and message keys.
"""

import asyncio
import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass

import orjson
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from webapp.store import disk
from webapp.store.database import Database
from webapp.store.people import submissions
from webapp.web.access.auth import session_cookie
from webapp.web.forms import Form, return_page
from webapp.web.guard import replaying
from webapp.web.rendering import REPEATED, is_htmx

POLL_SECONDS = 0.05
# After this the first request is taken to have died, and nobody knows whether it acted.
WAIT_SECONDS = 20
_NONCE_BYTES = 12


@dataclass
class _Answer:
    cookie: str
    """The session cookie of the request that earned it."""
    status: int
    headers: list[tuple[str, str]]
    body: str

    def response(self) -> Response:
        response = Response(self.body.encode("latin-1"), self.status)
        response.raw_headers = [(k.encode("latin-1"), v.encode("latin-1")) for k, v in self.headers]
        return response


class _Submission:
    """Its answer can hold a secret, so it is stored under a key that only the form yields."""

    def __init__(self, fingerprint: bytes, page: str) -> None:
        self.page = page
        self.digest = hashlib.sha256(b"row" + fingerprint).digest()
        self._cipher = AESGCM(hashlib.sha256(b"key" + fingerprint).digest())

    def seal(self, answer: _Answer) -> bytes:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, orjson.dumps(answer), None)

    def unseal(self, sealed: bytes) -> _Answer:
        nonce, rest = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
        return _Answer(**orjson.loads(self._cipher.decrypt(nonce, rest, None)))


class ActOnce:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _may_be_a_form(request := Request(scope, receive)):
            await self.app(scope, receive, send)
            return
        receive = replaying(await request.body(), receive)
        db, submission, answer = request.app.state.db, await _read(request), None
        try:
            answer = await _claim_or_wait(db, request, submission) if submission else None
        except disk.UNAVAILABLE:
            submission = None  # the route meets the same fault, and keeps what was typed
        if not submission:
            await self.app(scope, receive, send)
            return
        answer = answer or await self._act(db, request, receive, submission)
        await answer(scope, receive, send)

    async def _act(
        self, db: Database, request: Request, receive: Receive, submission: _Submission
    ) -> Response:
        answer, has_acted = _Answer(session_cookie(request), 500, [], ""), False

        async def collect(message: Message) -> None:
            if message["type"] == "http.response.start":
                answer.status = message["status"]
                answer.headers = [
                    (k.decode("latin-1"), v.decode("latin-1")) for k, v in message["headers"]
                ]
            answer.body += message.get("body", b"").decode("latin-1")

        try:
            await self.app(request.scope, receive, collect)
            # A form that was refused, or sent on to sign in, may be sent again.
            has_acted = answer.status < 400 and hasattr(request.state, "user")
        finally:
            with suppress(*disk.UNAVAILABLE):
                if has_acted:
                    await submissions.settle(db, submission.digest, submission.seal(answer))
                else:
                    await submissions.release(db, submission.digest)
        return answer.response()


def _may_be_a_form(request: Request) -> bool:
    is_api = request.scope["path"].startswith("/api/")
    return request.method == "POST" and not is_api and not is_htmx(request)


async def _read(request: Request) -> _Submission | None:
    """With other values, or another button, the same form is another submission."""
    with suppress(HTTPException):  # a malformed body is the route's to refuse
        async with request.form() as fields:
            if not fields.get("envio"):
                return None
            parts = [(request.scope["path"], "")]
            for name, value in fields.multi_items():
                if not isinstance(value, str):
                    value = hashlib.sha256(await value.read()).hexdigest()
                parts.append((name, value))
        page = return_page(request, Form(parts[1:]))
        return _Submission(hashlib.sha256(ascii(parts).encode()).digest(), page)
    return None


async def _claim_or_wait(
    db: Database, request: Request, submission: _Submission
) -> Response | None:
    """None if this request is the one to act; else what a repeat is told."""
    for _ in range(int(WAIT_SECONDS / POLL_SECONDS)):
        if await submissions.claim(db, submission.digest):
            return None
        if (first := await submissions.find(db, submission.digest)) and first.is_answered:
            answer = submission.unseal(first.answer) if first.answer else None
            if answer and answer.cookie == session_cookie(request):
                return answer.response()
            # The browser has signed in or out since: it may be someone else's by now.
            if answer and (location := dict(answer.headers).get("location")):
                return RedirectResponse(location, 303)
            break
        await asyncio.sleep(POLL_SECONDS)
    return RedirectResponse(f"{submission.page.partition('?')[0]}?{REPEATED}", 303)
