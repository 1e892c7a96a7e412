"""The part of the notes that is shown as the answer to a question."""

from dataclasses import dataclass

from webapp.notes.structure import SectionVersion

OMITTED = "[…]"
PASSAGE = 1400
"""Characters in a passage."""


@dataclass(frozen=True)
class Passage:
    version: SectionVersion
    item_ids: tuple[str, ...]
    """Keys of `version.items`; empty for a guideline's prose or an appendix."""
    text: str
    page: int | None
    is_only_near: bool = False
    """It is on the question's subject, but has too few of its other words to answer it."""


@dataclass(frozen=True)
class Found:
    passage: Passage
    coverage: float
    """The share of the question that it holds."""
