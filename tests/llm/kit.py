"""Small manifests and scripted providers."""

import asyncio
import json

import httpx
import yaml
from click.testing import CliRunner
from pydantic import create_model

from testing.providers import Reply, completion
from webapp.cli.errors import ReportingGroup
from webapp.cli.init import init
from webapp.cli.routes import routes as routes_command
from webapp.llm import Needs, ReplySchema, Router

CASE = "Gestante de 34 anos, soropositiva, com hipertensão refratária"
MESSAGES = [
    {"role": "system", "content": "Responda em JSON."},
    {"role": "user", "content": CASE},
]
SCHEMA = ReplySchema(create_model("Shape", kind=str))
VALID = {"kind": "case"}
CHAT_ONLY = {"chat.turn": Needs("triage")}
BASE_URL = "http://127.0.0.1/mocked"
ENV = {"OPENROUTER_BASE_URL": BASE_URL, "OPENROUTER_API_KEY": "secret-of-the-account"}


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def invoke(settings, line, typed=None):
    group = ReportingGroup(commands=[init, routes_command])
    return CliRunner().invoke(group, line.split(), typed, obj=settings, catch_exceptions=False)


def parse(reply):
    if reply.get("kind") != "case":
        raise ValueError(f"not a case: {reply}")
    return reply


async def complete(router, **options):
    return await router.chat("chat.turn").complete(MESSAGES, parse, schema=SCHEMA, **options)


def outcomes(result):
    return [(attempt.model, attempt.outcome) for attempt in result.attempts]


def chat_route(model, provider=None, capabilities=("json_object",), **settings):
    return {
        "provider": provider or {"profile": "openrouter"},
        "identity": "triage",
        "deployment": {"model": model, "capabilities": list(capabilities), "context": 32768},
        "protocol": "chat-completions",
        "engine": "httpx-chat",
        **settings,
    }


def cascade(*routes, env=ENV, clock=None, needs=CHAT_ONLY, **policy):
    """A router over `routes`, each a whole route or just its model's name."""
    routes = [chat_route(route) if isinstance(route, str) else route for route in routes]
    named = {f"{route['deployment']['model']}.v1": route for route in routes}
    manifest = {
        "nodes": {"chat.turn": "all.v1"},
        "cascades": {"all.v1": {"routes": list(named), "on_invalid": "next", **policy}},
        "routes": named,
    }
    return Router(yaml.safe_dump(manifest), env, needs, clock=clock or Clock())


def response(reply):
    reply = reply if isinstance(reply, Reply) else completion(reply)
    content = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
    return httpx.Response(reply.status, headers=reply.headers, content=content)


class Models:
    """Answers for each model from `replies`: a reply, an exception, or a Gate that holds one."""

    def __init__(self, respx_mock):
        self.replies = {}
        self.asked = []
        respx_mock.route().mock(side_effect=self._answer)

    async def _answer(self, request):
        model = json.loads(request.content)["model"]
        self.asked.append(model)
        reply = self.replies.get(model, VALID)
        if isinstance(reply, Gate):
            reply.reached.set()
            await reply.opened.wait()
            reply = reply.reply
        if isinstance(reply, Exception):
            raise reply
        return response(reply)


class Gate:
    """Holds a reply until the test opens it, so that no test depends on timing."""

    def __init__(self, reply=VALID):
        self.reply = reply
        self.reached = asyncio.Event()
        self.opened = asyncio.Event()
