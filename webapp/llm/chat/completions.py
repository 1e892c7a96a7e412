"""Chat Completions: the one request that every provider gets, and the JSON in its reply."""

from typing import Any

from webapp.llm.attempts import CallError, Outcome
from webapp.llm.calls.endpoint import Call
from webapp.llm.calls.faults import dig
from webapp.llm.chat.cut_prompts import check_prompt_was_whole
from webapp.llm.chat.reply_schema import ReplySchema
from webapp.llm.chat.reply_text import json_object
from webapp.llm.config.target import Target

Messages = list[dict[str, str]]


async def ask(call: Call, messages: Messages, schema: ReplySchema) -> dict[str, Any]:
    """The JSON object that the model replied with, or a CallError."""
    target = call.endpoint.target
    request = _request(target, messages, schema)
    body = await call.post(request)
    choice = dig(body, "choices", 0)
    if choice is None:
        raise CallError(Outcome.UNAVAILABLE, "HTTP 200 without choices")
    check_prompt_was_whole(call, [message["content"] for message in request["messages"]])
    finish = dig(choice, "finish_reason")
    if finish == "length":
        raise CallError(Outcome.TRUNCATED, f"cut off at max_tokens ({target.route.max_tokens})")
    if finish == "content_filter" or dig(choice, "message", "refusal"):
        raise CallError(Outcome.FILTERED, "the model declined to answer")
    text = _text(dig(choice, "message", "content"))
    return schema.restore(json_object(text, schema.required))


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
    if policy := route.provider.data_policy:
        body["provider"] = body["provider"] | policy
    return body


def _text(content: Any) -> str:
    if isinstance(content, list):
        parts = (dig(part, "text") for part in content if dig(part, "type") == "text")
        return "".join(part for part in parts if isinstance(part, str))
    return content if isinstance(content, str) else ""
