"""What judging an atom gives."""

from typing import NamedTuple

from webapp.language.facts import Fact
from webapp.rules.truth import UNKNOWN, Range, Truth


class Judgement(NamedTuple):
    """What the facts say of one atom."""

    value: Truth
    facts: tuple[Fact, ...] = ()
    """Those that decide it. While it is unknown, those that bear on it."""
    found: Range | None = None
    """The number compared, in the limit's unit."""
    counted: tuple[Fact, ...] = ()
    doubtful: tuple[Fact, ...] = ()
    """Those that a count could not take or leave."""
    stale: tuple[Fact, ...] = ()
    """Results older than the atom allows."""


SILENCE = Judgement(UNKNOWN)
