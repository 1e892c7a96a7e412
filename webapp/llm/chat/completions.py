"""Chat Completions: the one request that every provider gets, and the JSON in its reply."""

import re
from typing import Any

import orjson

from webapp.llm.attempts import CallError, Outcome
from webapp.llm.calls.endpoint import Call
from webapp.llm.calls.faults import dig
from webapp.llm.chat.reply_schema import ReplySchema
from webapp.llm.config.target import Target

Messages = list[dict[str, str]]

_THOUGHTS = re.compile(r"\s*+<(think|reasoning)>.*?</\1>", re.DOTALL)


async def ask(call: Call, messages: Messages, schema: ReplySchema) -> dict[str, Any]:
    """The JSON object that the model replied with, or a CallError."""
    target = call.endpoint.target
    body = await call.post(_request(target, messages, schema))
    choice = dig(body, "choices", 0)
    if choice is None:
        raise CallError(Outcome.UNAVAILABLE, "HTTP 200 without choices")
    _check_prompt_was_whole(call)
    finish = dig(choice, "finish_reason")
    if finish == "length":
        raise CallError(Outcome.TRUNCATED, f"cut off at max_tokens ({target.route.max_tokens})")
    if finish == "content_filter" or dig(choice, "message", "refusal"):
        raise CallError(Outcome.FILTERED, "the model declined to answer")
    return schema.restore(json_object(_text(dig(choice, "message", "content"))))


def _request(target: Target, messages: Messages, schema: ReplySchema) -> dict[str, Any]:
    route, profile = target.route, target.profile
    body: dict[str, Any] = {
        **profile.extra_body,
        "model": target.model,
        "messages": messages,
        profile.token_field: route.max_tokens,
    }
    if target.output_mode == "json_schema":
        first, *rest = messages
        body["messages"] = [first | {"content": f"{first['content']}\n{schema.guide}"}, *rest]
        described = {"name": "reply", "strict": True, "schema": schema.strict}
        body["response_format"] = {"type": "json_schema", "json_schema": described}
    elif target.output_mode == "json_object":
        body["response_format"] = {"type": "json_object"}
    if "reasoning" in target.capabilities:
        body |= profile.reasoning_cap
    if route.temperature is not None:
        body["temperature"] = route.temperature
    if policy := route.provider.data_collection:
        body["provider"] = {**body["provider"], "data_collection": policy}
    return body


def _check_prompt_was_whole(call: Call) -> None:
    """Ollama drops what does not fit and still answers 200; a full context is the only sign."""
    target = call.endpoint.target
    context = target.route.deployment.context
    used = (call.count("prompt_tokens") or 0) + (call.count("completion_tokens") or 0)
    if target.profile.cuts_long_prompts and context and used >= context:
        raise CallError(
            Outcome.OVERFLOW,
            f"the context of {context} tokens was full, so the prompt may have been cut; "
            "raise it on the server and in the route's deployment.context",
        )


def _text(content: Any) -> str:
    if isinstance(content, list):
        parts = (dig(part, "text") for part in content if dig(part, "type") == "text")
        return "".join(part for part in parts if isinstance(part, str))
    return content if isinstance(content, str) else ""


def json_object(text: str) -> dict[str, Any]:
    """The object in `text`, which is either all of it or its only fenced block."""
    if thoughts := _THOUGHTS.match(text):
        text = text[thoughts.end() :]
    text = text.strip()
    if not text.startswith("{") and len(blocks := text.split("```")) == 3:
        text = blocks[1].removeprefix("json").removeprefix("JSON")
    if not text:
        raise CallError(Outcome.EMPTY, "the reply is empty")
    try:
        reply = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise CallError(Outcome.NOT_JSON, "the reply is not JSON") from None
    if not isinstance(reply, dict):
        raise CallError(Outcome.OFF_SCHEMA, "the reply is not a JSON object")
    if not any(key.strip() for key in reply):
        raise CallError(Outcome.EMPTY, "the reply is an empty object")
    return reply
