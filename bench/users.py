"""One professional, through the JSON API or through the requests that the pages make."""

import html
import re
import secrets
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from typing import Any
from urllib.parse import urlencode

import orjson

from bench.installation import Login
from bench.report import BenchError
from bench.wire import Connection, Message

COLOUR = "Verde"
JUSTIFICATION = "Avaliação especializada necessária."

_CONFLICT = re.compile(r'name="conflito" value="([^"]*)".*?name="opcao" value="([^"]*)"', re.S)


class Timings(defaultdict[str, list[float]]):
    """Milliseconds, by the name of what was timed."""

    def __init__(self) -> None:
        super().__init__(list)

    @contextmanager
    def of(self, name: str) -> Iterator[None]:
        start = perf_counter()
        yield
        self[name].append((perf_counter() - start) * 1000)


class User(ABC):
    """Works on one case at a time. Any refusal by the server is a BenchError."""

    def __init__(self, port: int, login: Login) -> None:
        self.login = login
        self.case_id = ""
        self.had_model = False
        self.connection = Connection(port)

    @abstractmethod
    async def start(self, text: str) -> None:
        """Types the first message of a new case and waits for its answer."""

    @abstractmethod
    async def say(self, text: str) -> None: ...

    @abstractmethod
    async def choose_colour(self, colour: str = COLOUR) -> None: ...

    @abstractmethod
    async def confirm(self) -> None: ...

    async def refer(self, first: str, second: str, timings: Timings) -> None:
        """A whole referral, which must have had the model's help on both turns."""
        for name, turn, text in (
            ("first turn", self.start, first),
            ("second turn", self.say, second),
        ):
            with timings.of(name):
                await turn(text)
            if not self.had_model:
                raise BenchError(f"a {name} fell to guided mode with every provider healthy")
        with timings.of("colour"):
            await self.choose_colour()
        with timings.of("confirmation"):
            await self.confirm()

    async def api(self, method: str, path: str, body: dict[str, Any] | None = None) -> Message:
        headers = {
            "Authorization": f"Bearer {self.login.token}",
            "Content-Type": "application/json",
        }
        return await self._send(method, path, headers, orjson.dumps(body) if body else b"")

    async def page(
        self, method: str, path: str, form: dict[str, str] | None = None, *, htmx: bool = False
    ) -> Message:
        headers = {"Cookie": f"encaminha={self.login.cookie}"}
        if htmx:
            headers["HX-Request"] = "true"
        if method == "GET":
            return await self._send(method, path, headers, b"")
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        body = urlencode({"csrf": self.login.csrf} | (form or {})).encode()
        return await self._send(method, path, headers, body)

    async def _send(self, method: str, path: str, headers: dict[str, str], body: bytes) -> Message:
        response = await self.connection.request(method, path, headers, body)
        if response.status >= 400 or "/entrar?" in response.headers.get("location", ""):
            said = " ".join(re.sub(r"<[^>]*>", " ", response.text).split())[:300]
            raise BenchError(f"{method} {path} gave {response.status}: {said}")
        return response


class ApiUser(User):
    case: dict[str, Any]

    async def start(self, text: str) -> None:
        await self._call("POST", "/api/cases", {"text": text})

    async def say(self, text: str) -> None:
        await self._call("POST", f"/api/cases/{self.case_id}/messages", {"text": text})

    async def choose_colour(self, colour: str = COLOUR) -> None:
        """Whatever else stands in the way of confirming goes in the same request."""
        edit: dict[str, Any] = {"risk": colour}
        if not self.case["section"]:
            edit["section"] = self.case["sources"][0]["id"]
        if self.case["verdict"] != "eligible" or self.case["conflicts"]:
            edit["justification"] = JUSTIFICATION
        if conflicts := self.case["conflicts"]:
            edit["conflicts"] = {one["id"]: one["options"][0] for one in conflicts}
        if len(self.case["destinations"]) > 1:
            edit["destination"] = self.case["destinations"][0]
        await self._call("PATCH", f"/api/cases/{self.case_id}", edit)

    async def confirm(self) -> None:
        seen = {"revision": self.case["revision"]}
        await self._call("POST", f"/api/cases/{self.case_id}/confirm", seen)
        if not self.case["referral"]:
            raise BenchError("a confirmed case has no referral")

    async def _call(self, method: str, path: str, body: dict[str, Any]) -> None:
        self.case = (await self.api(method, path, body)).json()
        self.case_id, self.had_model = self.case["id"], self.case["mode"] == "model"


class PageUser(User):
    _conflicts: Sequence[tuple[str, str]] = ()

    @property
    def url(self) -> str:
        return f"/casos/{self.case_id}"

    async def submit(self, text: str) -> str:
        """The page that shows a new case, before any model has answered."""
        created = await self.page("POST", "/casos", typed(text), htmx=True)
        self.case_id = created.headers["hx-redirect"].rpartition("/")[2]
        return (await self.page("GET", self.url)).text

    async def start(self, text: str) -> None:
        await self.await_answer(await self.submit(text))

    async def say(self, text: str) -> None:
        shown = await self.page("POST", f"{self.url}/mensagens", typed(text), htmx=True)
        await self.await_answer(shown.text)

    async def await_answer(self, shown: str) -> None:
        while "data-waiting" in shown:
            await self.page("GET", f"{self.url}/espera")
            shown = (await self.page("GET", self.url, htmx=True)).text
        self.had_model = "com IA" in shown.rpartition('class="speaker"')[2][:80]
        self._conflicts = _CONFLICT.findall(shown)

    async def choose_colour(self, colour: str = COLOUR) -> None:
        """Each conflict that the chat shows is answered first, by a click of its own."""
        answers = [
            {"conflito": id_, "opcao": html.unescape(first)} for id_, first in self._conflicts
        ]
        self._conflicts = []
        for form in (*answers, {"risco": colour}):
            await self.page("POST", f"{self.url}/alterar", form, htmx=True)

    async def confirm(self) -> None:
        """Two clicks and four requests: Revisar, then Confirmar."""
        review = f"{self.url}/revisao"
        await self.page("GET", review, htmx=True)
        form = review_form((await self.page("GET", review)).text)
        await self.page("POST", review, form | {"confirmar": ""}, htmx=True)
        await self.page("GET", self.url)


def typed(text: str) -> dict[str, str]:
    return {"text": text, "chave": secrets.token_hex(8)}


def review_form(page: str) -> dict[str, str]:
    """The review page's form as it stands, with whatever it still requires."""
    form = dict(re.findall(r'name="(revisao|mostrado|destination)" value="([^"]*)"', page))
    form["text"] = "".join(re.findall(r'<textarea id="final"[^>]*>([^<]*)', page))
    if 'name="justification"' in page:
        form["justification"] = JUSTIFICATION
    return {name: html.unescape(value) for name, value in form.items()}
