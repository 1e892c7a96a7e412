"""Kleene's three values, and ranges of numbers that compare in them."""

from collections.abc import Iterable
from enum import StrEnum
from math import inf
from typing import NamedTuple

_STEP = 1e-7
"""Smaller than any difference that is written, and larger than a conversion's error."""


class Truth(StrEnum):
    TRUE = "true"
    FALSE = "false"
    UNKNOWN = "unknown"

    @classmethod
    def of(cls, value: bool) -> "Truth":
        return TRUE if value else FALSE

    @classmethod
    def agreed(cls, values: Iterable["Truth"]) -> "Truth":
        """Unknown unless there are some, and all are the same."""
        distinct = set(values)
        return distinct.pop() if len(distinct) == 1 else UNKNOWN

    def __invert__(self) -> "Truth":
        return self if self is UNKNOWN else Truth.of(self is FALSE)

    def __bool__(self) -> bool:
        raise TypeError("a Truth has three values; compare it with Truth.TRUE")


TRUE, FALSE, UNKNOWN = Truth.TRUE, Truth.FALSE, Truth.UNKNOWN


class Range(NamedTuple):
    """Both ends are included."""

    low: float
    high: float

    @classmethod
    def compared(cls, operator: str, number: float, upper: float | None = None) -> "Range":
        if upper is not None:
            return cls(round(number, 6), round(upper, 6))
        number, step = round(number, 6), 0 if "=" in operator else _STEP
        return cls(
            -inf if "<" in operator else number + step, inf if ">" in operator else number - step
        )

    def inside(self, other: "Range") -> Truth:
        if other.low <= self.low and self.high <= other.high:
            return TRUE
        return FALSE if self.high < other.low or self.low > other.high else UNKNOWN
