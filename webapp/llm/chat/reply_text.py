"""Finding the JSON object in what a model wrote, past its thoughts and its pleasantries."""

import json
import re
from collections.abc import Iterator, Set
from typing import Any

import orjson

from webapp.llm.attempts import CallError, Outcome

_TAG = "(?:think|thinking|thought|reasoning)"
_THOUGHTS_BEGIN = re.compile(f"<{_TAG}>", re.IGNORECASE)
_THOUGHTS_END = re.compile(f"</{_TAG}>", re.IGNORECASE)
_OBJECT_BEGINS = re.compile(r'\{\s*+"')
_DECODER = json.JSONDecoder()


def json_object(text: str, required: Set[str] = frozenset()) -> dict[str, Any]:
    """Of several objects, the one with the `required` keys. Two that differ are no reply."""
    try:
        reply = orjson.loads(text)
    except orjson.JSONDecodeError:
        reply = _only_object(_without_thoughts(text), required)
    if not isinstance(reply, dict):
        raise CallError(Outcome.OFF_SCHEMA, "the reply is not a JSON object")
    if not any(key.strip() for key in reply):
        raise CallError(Outcome.EMPTY, "the reply is an empty object")
    return reply


def _without_thoughts(text: str) -> str:
    """Chat templates open the tag themselves, so often only its end is in the reply."""
    parts = _THOUGHTS_END.split(text)
    replied_first = parts[0].lstrip().startswith(("{", "```")) and "{" not in parts[-1]
    return _THOUGHTS_BEGIN.split(parts[0] if replied_first else parts[-1])[0].strip()


def _only_object(text: str, required: Set[str]) -> Any:
    if not text:
        raise CallError(Outcome.EMPTY, "the reply is empty")
    try:
        found = list(_objects(text))
    except (ValueError, RecursionError):
        found = []  # what lies inside a broken object is a fragment, not the reply
    if not found:
        raise CallError(Outcome.NOT_JSON, "the reply is not JSON")
    first, *others = [each for each in found if required <= each.keys()] or found[:1]
    if any(other != first for other in others):
        raise CallError(Outcome.NOT_JSON, "the reply holds several different objects")
    return first


def _objects(text: str) -> Iterator[dict[str, Any]]:
    end = 0
    while begins := _OBJECT_BEGINS.search(text, end):
        # Only `json` tells where an object ends, and only `orjson` refuses NaN and bad Unicode.
        end = _DECODER.raw_decode(text, begins.start())[1]
        yield orjson.loads(text[begins.start() : end])
