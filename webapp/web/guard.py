"""What every request passes through: host, origin and size checks, headers and one log line."""

import logging
import secrets
import time

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from webapp.logs import request_id
from webapp.settings import Settings
from webapp.web.access.supabase_auth import sign_in_project
from webapp.web.address import LOOPBACK, public_address
from webapp.web.errors import Problem, problem_response

MAX_BODY = 1024 * 1024
SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
SECURITY_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
        b" object-src 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    # Under no-referrer, browsers would send "Origin: null" with our own forms.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
]

WRONG_HOST = (
    "O Encaminha não está configurado para este endereço. Quem o administra deve definir"
    " ENCAMINHA_URL com o endereço público, como https://encaminha.example.org, e reiniciá-lo."
)
WRONG_ORIGIN = (
    "O pedido veio de outro site e foi recusado. Abra o Encaminha e tente de novo. Se há um proxy"
    " na frente dele, quem o administra deve definir ENCAMINHA_URL com o endereço público."
)
TOO_LARGE = "O envio passou de 1 MB e não foi recebido. Encurte o texto e envie de novo."

log = logging.getLogger(__name__)


class Guard:
    """Pure ASGI, so that streamed answers pass through as they are written."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        sign_in_project(settings)  # a mistake must stop the start, not the first sign-in
        self.app = app
        self.address = public_address(settings)
        self.hosts = LOOPBACK | {self.address.host} if self.address else LOOPBACK

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        # Behind a proxy the connection is plain HTTP, and only ENCAMINHA_URL tells.
        secure = scope["scheme"] == "https" or bool(self.address and self.address.secure)
        scope.setdefault("state", {})["secure"] = secure
        exchange = _Exchange(scope, send)
        token = request_id.set(exchange.id)
        try:
            await self._handle(scope, receive, exchange.send)
        except ClientDisconnect:
            exchange.log()
        except Exception as error:
            exchange.log(error)
            if exchange.status is None:
                message = f"Algo falhou. Tente de novo ou informe o código {exchange.id}."
                await problem_response(Request(scope), 500, message)(scope, receive, exchange.send)
        else:
            exchange.log()
        finally:
            request_id.reset(token)

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        try:
            self._check_source(scope, headers)
            receive = await _limit_body(scope, headers, receive)
        except Problem as refusal:
            response = problem_response(Request(scope), refusal.status, refusal.message)
            await response(scope, receive, send)
        else:
            await self.app(scope, receive, send)

    def _check_source(self, scope: Scope, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if _without_port(host) not in self.hosts and scope["path"] != "/healthz":
            raise Problem(400, WRONG_HOST)
        if scope["method"] in SAFE_METHODS:
            return
        ours = (None, f"{scope['scheme']}://{host}", self.address and self.address.origin)
        site = headers.get("sec-fetch-site")
        if headers.get("origin") not in ours or site in ("cross-site", "same-site"):
            raise Problem(403, WRONG_ORIGIN)


def _without_port(host: str) -> str:
    name, colon, port = host.rpartition(":")
    return (name if colon and port.isdecimal() else host).removeprefix("[").removesuffix("]")


async def _limit_body(scope: Scope, headers: Headers, receive: Receive) -> Receive:
    if "transfer-encoding" not in headers:
        # The server has checked that this is a number, and reads no more than it says.
        if int(headers.get("content-length", 0)) > MAX_BODY:
            raise Problem(413, TOO_LARGE)
        return receive
    body = bytearray()
    async for chunk in Request(scope, receive).stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise Problem(413, TOO_LARGE)
    return replaying(bytes(body), receive)


def replaying(body: bytes, receive: Receive) -> Receive:
    """For the next reader of a request whose body has been read."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


class _Exchange:
    """One request's id, response headers and log line."""

    def __init__(self, scope: Scope, send: Send) -> None:
        self.id = secrets.token_hex(8)
        self.status: int | None = None
        self._scope = scope
        self._send = send
        self._static = scope["path"].startswith("/static/")
        self._began = time.perf_counter()

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.status = message["status"]
            headers = [*message.get("headers", ()), *SECURITY_HEADERS]
            headers.append((b"x-request-id", self.id.encode()))
            if not self._static:
                headers = [header for header in headers if header[0] != b"cache-control"]
                headers.append((b"cache-control", b"no-store"))
            if self._scope["state"]["secure"]:
                headers.append((b"strict-transport-security", b"max-age=31536000"))
            message = {**message, "headers": headers}
        await self._send(message)

    def log(self, error: Exception | None = None) -> None:
        """The route's template stands for the path, which can hold a link's secret."""
        scope = self._scope
        fields = {
            "method": scope["method"],
            "route": "/static" if self._static else getattr(scope.get("route"), "path", None),
            "status": self.status or (500 if error else None),
            "ms": round((time.perf_counter() - self._began) * 1000, 1),
            "user": getattr(scope["state"].get("user"), "id", None),
        }
        level = logging.ERROR if error else logging.INFO
        log.log(level, "request", exc_info=error, extra={"fields": fields})
