"""What became of one call to a provider."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    OK = "ok"

    # The model answered, and the reply cannot be used.
    NOT_JSON = "not_json"
    TRUNCATED = "truncated"
    EMPTY = "empty"
    OFF_SCHEMA = "off_schema"
    FILTERED = "filtered"
    OVERFLOW = "overflow"

    # The provider refused or failed.
    RETIRED = "retired"
    DATA_POLICY = "data_policy"
    UNSUPPORTED = "unsupported"
    THROTTLED = "throttled"
    ACCOUNT_LIMIT = "account_limit"
    BAD_KEY = "bad_key"
    HOST_REFUSED = "host_refused"
    REJECTED = "rejected"
    UNAVAILABLE = "unavailable"
    CONNECTION = "connection"
    TIMEOUT = "timeout"

    # Our own doing.
    CANCELLED = "cancelled"
    UNUSED = "unused"
    BUSY = "busy"
    RESTING = "resting"


ACCOUNT_WIDE = frozenset({Outcome.BAD_KEY, Outcome.ACCOUNT_LIMIT})
INVALID_REPLIES = frozenset(
    {
        Outcome.NOT_JSON,
        Outcome.TRUNCATED,
        Outcome.EMPTY,
        Outcome.OFF_SCHEMA,
        Outcome.FILTERED,
        Outcome.OVERFLOW,
    }
)


@dataclass(frozen=True)
class Attempt:
    """Counts are the provider's own; None is unknown, never zero. Safe to store and to log.

    `cost` is the provider's too, else worked out from the route's `price`.
    """

    node: str
    route: str
    model: str
    outcome: Outcome
    latency_ms: int
    tokens_prompt: int | None = None
    tokens_completion: int | None = None
    cost: float | None = None
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.route} ({self.model}): {self.outcome}" + (
            f" - {self.detail}" if self.detail else ""
        )


class CallError(Exception):
    """A failed call, inside this package."""

    def __init__(
        self,
        outcome: Outcome,
        summary: str,
        said: str = "",
        *,
        retry_after: float | None = None,
        daily: bool = False,
    ) -> None:
        super().__init__(summary)
        self.outcome = outcome
        self.summary = summary  # our words
        self.said = said  # the provider's words, to be scrubbed
        self.retry_after = retry_after
        self.daily = daily
