"""Reading any provider's response: its JSON, or what went wrong and for how long."""

import math
import re
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import httpx
import orjson

from webapp.llm.attempts import ACCOUNT_WIDE, CallError, Outcome

_KEEP_ALIVE = re.compile(rb"(?:\s*+:[^\n]*+\n)*+")
_LONGEST_WAIT = 24 * 3600
_LIMITS = {Outcome.ACCOUNT_LIMIT, Outcome.THROTTLED}
_RELAYED = re.compile(r"upstream_provider|upstream error from|^litellm\.\w+error")
# A reset above these is a moment, in seconds or in milliseconds; below them it is a delay.
_EPOCH_SECONDS, _EPOCH_MILLISECONDS = 1e9, 1e12
_HINTS = {
    Outcome.RETIRED: "no such model here; check the route's model and address",
    Outcome.DATA_POLICY: "excluded by a data policy, not retired",
    Outcome.UNSUPPORTED: "the model lacks a capability that its route states",
    Outcome.BAD_KEY: "the key was refused",
    Outcome.ACCOUNT_LIMIT: "the account's quota or credit is spent",
    Outcome.HOST_REFUSED: "the fault is this model's host's, not your account's",
}


def dig(value: Any, *path: str | int) -> Any:
    """The value at `path`, or None: a provider's JSON can have any shape."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    return value


def listed(value: Any, *path: str | int) -> list[Any]:
    found = dig(value, *path)
    return found if isinstance(found, list) else []


def decode(content: bytes) -> Any:
    """The body's JSON, after any keep-alive comments; None if there is none."""
    padding = _KEEP_ALIVE.match(content)
    try:
        return orjson.loads(content[padding.end() if padding else 0 :])
    except orjson.JSONDecodeError:
        return None


def raise_for_fault(status: int, headers: httpx.Headers, body: Any) -> None:
    """Errors also arrive under HTTP 200, at the top level or inside the first choice."""
    error = dig(body, "error") or dig(body, 0, "error") or dig(body, "choices", 0, "error")
    summary = f"HTTP {status}"
    if status == httpx.codes.OK:
        if not error and dig(body, "choices", 0, "finish_reason") != "error":
            if isinstance(body, dict):
                return
            raise CallError(Outcome.UNAVAILABLE, "HTTP 200 without a JSON object")
        code = str(dig(error, "code"))
        status = int(code) if re.fullmatch(r"[45]\d\d", code) else httpx.codes.BAD_GATEWAY
        summary = f"error {status} inside HTTP 200"
    said = _message(error or body)
    signs = _signs(error, said)
    reset = number(
        headers.get("x-ratelimit-reset", dig(error, "metadata", "headers", "X-RateLimit-Reset"))
    )
    outcome = _classify(status, signs, reset)
    if outcome in ACCOUNT_WIDE and _is_relayed(error, signs):
        outcome = Outcome.THROTTLED if status == 429 else Outcome.HOST_REFUSED
    if outcome in _HINTS:
        summary += f" ({_HINTS[outcome]})"
    raise CallError(
        outcome,
        summary,
        said,
        retry_after=_retry_after(headers, error, reset if outcome in _LIMITS else None),
        daily=status == httpx.codes.TOO_MANY_REQUESTS and _is_daily(signs),
    )


def _message(error: Any) -> str:
    """Only the message and the host's name: the rest of an envelope can quote the prompt."""
    candidates = (error, dig(error, "message"), dig(error, "Message"), dig(error, "detail"))
    message = next((text for text in candidates if isinstance(text, str)), "")
    host = dig(error, "metadata", "provider_name")
    return f"{message} (at {host})" if isinstance(host, str) else message


def _signs(error: Any, message: str) -> str:
    """Everything in an envelope that tells one cause from another."""
    marks = [
        message,
        dig(error, "code"),
        dig(error, "metadata", "limit_source"),
        dig(error, "metadata", "failed_routing_step"),
    ]
    for detail in listed(error, "details"):
        marks.append(dig(detail, "reason"))
        marks.extend(dig(violation, "quotaId") for violation in listed(detail, "violations"))
    return " ".join(mark for mark in marks if isinstance(mark, str)).lower()


def _is_daily(signs: str) -> bool:
    return any(sign in signs for sign in ("perday", "per-day", "free_tier_daily"))


def _is_relayed(error: Any, signs: str) -> bool:
    """Whether a gateway is passing on what one model's host told it."""
    return bool(dig(error, "metadata", "provider_name") or _RELAYED.search(signs))


def _classify(status: int, signs: str, reset: float | None) -> Outcome:
    def says(*phrases: str) -> bool:
        return any(phrase in signs for phrase in phrases)

    match status:
        case 401:
            return Outcome.BAD_KEY
        case 403 if says("key limit exceeded"):
            return Outcome.ACCOUNT_LIMIT
        case 400 | 403 if says("api_key_invalid", "api key"):
            return Outcome.BAD_KEY
        case 402:
            return Outcome.ACCOUNT_LIMIT
        case 404 if says("data policy"):
            return Outcome.DATA_POLICY
        case 404 if says("filter by parameters", "requested parameters"):
            return Outcome.UNSUPPORTED
        case 404 | 410:
            return Outcome.RETIRED
        case 429:
            # Only OpenRouter gives a reset in milliseconds, and only for the account's limits.
            whole_account = (reset or 0) > _EPOCH_MILLISECONDS or says(
                "openrouter_free_tier", "free-models-per-", "insufficient_quota"
            )
            return Outcome.ACCOUNT_LIMIT if whole_account else Outcome.THROTTLED
        case 408 | 504 | 524:
            return Outcome.TIMEOUT
        case _:
            return Outcome.UNAVAILABLE if status >= 500 else Outcome.REJECTED


def _retry_after(headers: httpx.Headers, error: Any, reset: float | None) -> float | None:
    header = headers.get("retry-after", "")
    waits = [number(header), _seconds_until(header)]
    waits += [number(dig(detail, "retryDelay")) for detail in listed(error, "details")]
    if reset and reset > _EPOCH_SECONDS:
        moment = reset / 1000 if reset > _EPOCH_MILLISECONDS else reset
        reset = max(moment - time.time(), 1)  # by our clock it may have passed already
    waits.append(reset)
    return next((min(wait, _LONGEST_WAIT) for wait in waits if wait and wait > 0), None)


def _seconds_until(http_date: str) -> float | None:
    try:
        date = parsedate_tz(http_date)
        return mktime_tz(date) - time.time() if date else None
    except (ValueError, OverflowError):
        return None


def number(value: Any) -> float | None:
    try:
        number = float(str(value).removesuffix("s"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
