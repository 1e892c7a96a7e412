"""OpenRouter and Gemini on a loopback port, as strict about requests as the real ones.

    with StandIn(lambda body: {"kind": "chat"}) as standin:
        settings = standin.settings(tmp_path)  # or pass standin.env to a subprocess

`chat` maps a request body to a dict (the model's JSON), a str (its raw text) or a `Reply`.
`embed` maps the texts of a request to a `Reply`, or to None for their vectors.
"""

import json
import math
import re
import select
import socket
import threading
import time
import unicodedata
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from webapp.llm.presets import preset_text
from webapp.settings import Settings

OPENROUTER_KEY = "standin-openrouter-key"
GEMINI_KEY = "standin-gemini-key"
GEMMA, NEMOTRON, DOTS, LIQUID = FREE_MODELS = (
    "google/gemma-4-26b-a4b-it:free",
    "nvidia/nemotron-3-super-120b-a12b:free",
    "dots-studio/dots-3-note-preview:free",
    "liquid/lfm-2.5-2.6b:free",
)
CHAT_FIELDS = {"model", "messages", "max_tokens", "response_format", "reasoning", "provider"}
STRICT_WORDS = {"type", "properties", "required", "additionalProperties", "items", "anyOf", "enum"}
EMBED_FIELDS = {"model", "content", "taskType", "title", "outputDimensionality"}


@dataclass(frozen=True)
class Reply:
    """Sent after `delay` seconds; with `trickle`, the headers go first and then whitespace."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    trickle: bool = False

    def after(self, delay, *, trickle=False):
        return replace(self, delay=delay, trickle=trickle)


@dataclass
class Request:
    path: str
    headers: dict
    body: dict | None
    aborted: threading.Event = field(default_factory=threading.Event)


def completion(content, *, finish="stop", prompt_tokens=100, completion_tokens=20, cost=0):
    text = json.dumps(content) if isinstance(content, dict) else content
    message = {"role": "assistant", "content": text}
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens, "cost": cost}
    return Reply(
        {"choices": [{"index": 0, "finish_reason": finish, "message": message}], "usage": usage}
    )


def fault(status, message="Provider returned error", *, headers=None, **metadata):
    error = {"code": status, "message": message, "metadata": metadata}
    return Reply({"error": error}, status, headers or {})


def gemini_fault(status, message, *details):
    return Reply({"error": {"code": status, "message": message, "details": details}}, status)


def gemini_quota(*, daily=False, retry_delay="1s"):
    quota = f"EmbedContentRequestsPer{'Day' if daily else 'Minute'}PerProjectPerModel-FreeTier"
    return gemini_fault(
        429,
        "You exceeded your current quota, please check your plan and billing details.",
        {"@type": "type.googleapis.com/google.rpc.Help"},
        {
            "@type": "type.googleapis.com/google.rpc.QuotaFailure",
            "violations": [{"quotaId": quota}],
        },
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": retry_delay},
    )


def vector(text, dimensions=768):
    """A hashed bag of word beginnings, of length 0.59 like Gemini's shortened vectors."""
    plain = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore")
    values = [0.001] * dimensions
    for stem in {word[:6] for word in re.findall(rb"[a-z]{3,}", plain)}:
        digest = zlib.crc32(stem)
        values[digest % dimensions] += 1 if digest >> 31 else -1
    scale = 0.59 / math.hypot(*values)
    return [round(value * scale, 7) for value in values]


def listing(model, **changes):
    """An entry of OpenRouter's /models."""
    parameters = ["max_tokens", "reasoning", "response_format"]
    return {"id": model, "context_length": 131072, "supported_parameters": parameters} | changes


def strict_mode_faults(schema, where="schema"):
    """Why OpenAI's strict mode, or llama.cpp's grammar, would refuse a schema."""
    faults = [f"{where}: {word} is not permitted" for word in set(schema) - STRICT_WORDS]
    properties = schema.get("properties", {})
    if schema.get("type") == "object":
        if schema.get("additionalProperties") is not False:
            faults.append(f"{where}: additionalProperties must be false")
        if set(schema.get("required", ())) != set(properties):
            faults.append(f"{where}: every key must be required")
    children = properties | dict(enumerate(schema.get("anyOf", ())))
    if "items" in schema:
        children["items"] = schema["items"]
    for name, child in children.items():
        faults += strict_mode_faults(child, f"{where}.{name}")
    return faults


def echo(body):
    """A model that copies the object that `routes smoke` dictates."""
    return body["messages"][-1]["content"].partition("object: ")[2]


class StandIn:
    def __init__(self, chat=lambda body: fault(503), embed=lambda texts: None):
        self.chat = chat
        self.embed = embed
        self.catalog = [listing(model) for model in FREE_MODELS]
        self.hosts = {}  # model -> the names of the companies that serve it
        self.retaining = set()  # models with no zero-retention host
        self.requests = []
        self.closing = threading.Event()

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.standin = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def env(self):
        return {
            "OPENROUTER_BASE_URL": f"{self.url}/api/v1",
            "OPENROUTER_API_KEY": OPENROUTER_KEY,
            "GEMINI_BASE_URL": f"{self.url}/v1beta",
            "GEMINI_API_KEY": GEMINI_KEY,
        }

    def settings(self, home, preset="openrouter-free", **env):
        """Writes the preset's manifest into `home`, and gives settings that point here."""
        settings = Settings(home, self.env | env)
        home.mkdir(parents=True, exist_ok=True)
        settings.routes_file.write_text(preset_text(preset), encoding="utf-8")
        return settings

    @property
    def chat_requests(self):
        return [request for request in self.requests if request.path.endswith("/completions")]

    @property
    def embed_requests(self):
        return [request for request in self.requests if request.path.startswith("/v1beta/")]

    def answer(self, request):
        self.requests.append(request)
        if request.path == "/api/v1/chat/completions":
            return self._complete(request)
        if request.path == "/api/v1/models":
            return Reply({"data": self.catalog})
        if request.path == "/api/v1/models?zdr=true":
            return Reply({"data": [m for m in self.catalog if m["id"] not in self.retaining]})
        if request.path == "/api/v1/embeddings":
            return self._embed_through_openrouter(request)
        found = re.fullmatch(r"/api/v1/models/(.+)/endpoints", request.path)
        if found and found[1] in self.hosts:
            endpoints = [{"provider_name": name} for name in self.hosts[found[1]]]
            return Reply({"data": {"endpoints": endpoints}})
        found = re.fullmatch(r"/v1beta/(models/.+):(embedContent|batchEmbedContents)", request.path)
        if found:
            return self._embed(request, found[1], batch=found[2] != "embedContent")
        return fault(404, "Not Found")

    def _complete(self, request):
        body = request.body
        if request.headers.get("authorization") != f"Bearer {OPENROUTER_KEY}":
            return fault(401, "No auth credentials found")
        if not {"model", "messages"} <= set(body) <= CHAT_FIELDS | {"temperature"}:
            return fault(400, f"Unexpected fields: {sorted(body)}")
        if any(set(message) != {"role", "content"} for message in body["messages"]):
            return fault(400, "A message has a role and a content")
        if len(body.get("reasoning", {})) > 1:
            return fault(400, "Only one of reasoning.effort and reasoning.max_tokens is allowed")
        described = body.get("response_format", {}).get("json_schema")
        if described and (faults := strict_mode_faults(described["schema"])):
            return fault(400, f"Invalid schema for response_format: {faults[0]}")
        reply = self.chat(body)
        return reply if isinstance(reply, Reply) else completion(reply)

    def _embed_through_openrouter(self, request):
        body = request.body
        if request.headers.get("authorization") != f"Bearer {OPENROUTER_KEY}":
            return fault(401, "No auth credentials found")
        if body["model"] != "google/gemini-embedding-001":
            return fault(404, f"No endpoints found for {body['model']}.")
        data = [
            {"index": index, "embedding": vector(text, body.get("dimensions", 3072))}
            for index, text in enumerate(body["input"])
        ]
        return self.embed(body["input"]) or Reply({"data": data})

    def _embed(self, request, model, *, batch):
        if request.headers.get("x-goog-api-key") != GEMINI_KEY:
            message = "API key not valid. Please pass a valid API key."
            return gemini_fault(400, message, {"reason": "API_KEY_INVALID"})
        if model != "models/gemini-embedding-001":
            return gemini_fault(404, f"{model} is not found for API version v1beta")
        items = request.body["requests"] if batch else [request.body]
        if not 0 < len(items) <= 100:
            return gemini_fault(400, "at most 100 requests can be in one batch")
        texts = [" ".join(part["text"] for part in item["content"]["parts"]) for item in items]
        for item, text in zip(items, texts, strict=True):
            misplaced_title = "title" in item and item.get("taskType") != "RETRIEVAL_DOCUMENT"
            if set(item) - EMBED_FIELDS or item["model"] != model or misplaced_title or not text:
                return gemini_fault(400, "Request contains an invalid argument.")
        if reply := self.embed(texts):
            return reply
        embeddings = [
            {"values": vector(f"{i.get('title', '')} {text}", i.get("outputDimensionality", 3072))}
            for i, text in zip(items, texts, strict=True)
        ]
        return Reply({"embeddings": embeddings} if batch else {"embedding": embeddings[0]})


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        if len(content := self.rfile.read(length)) < length:
            raise ConnectionAbortedError
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.path, headers, json.loads(content) if content else None)
        reply = self.server.standin.answer(request)
        try:
            self._send(reply)
        except ConnectionError:
            request.aborted.set()
            raise

    def do_GET(self):
        self.do_POST()

    def _send(self, reply):
        if not reply.trickle:
            self._wait(reply.delay, b"")
        self.send_response(reply.status)
        framing = {"Content-Type": "application/json", "Transfer-Encoding": "chunked"}
        for name, value in (framing | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if reply.trickle:
            self._wait(reply.delay, b"1\r\n \r\n")
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.wfile.write(b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body))

    def _wait(self, seconds, padding):
        deadline = time.monotonic() + seconds
        poll = select.poll()
        poll.register(self.connection, select.POLLIN)
        while (left := deadline - time.monotonic()) > 0:
            self.wfile.write(padding)
            hung_up = poll.poll(min(left, 0.02) * 1000) and not self.connection.recv(
                1, socket.MSG_PEEK
            )
            if hung_up or self.server.standin.closing.is_set():
                raise ConnectionAbortedError

    def log_message(self, *_):
        pass
