"""Labelled cases, one JSON object a line."""

import re
import unicodedata
from pathlib import Path
from typing import Literal

from charset_normalizer import from_bytes
from pydantic import BaseModel, Field, ValidationError

from webapp.language.text import fold
from webapp.notes.structure import Risk
from webapp.settings import SetupError
from webapp.triage.assessment import Verdict

EXAMPLES = Path(__file__).with_name("examples.jsonl")


class Labelled(BaseModel):
    """A label that is absent is not scored."""

    id: str = ""
    """The line's number, when the file gives none."""
    text: str = Field(min_length=1)
    then: list[str] = []
    """Later messages, which only rules read."""
    condition: str | None = None
    also_ok: list[str] = []
    urgent: bool | None = None
    verdict: Verdict | None = None
    criteria: list[int] | None = None
    met: list[str] | None = None
    may_be_met: list[str] = []
    deciding: list[str] = []
    """Criteria that are met, arguable, or hang on an absent fact, each by a piece of its text."""
    risk: Risk | None = None
    missing: list[int] | None = None
    identifiers: list[str] | None = None
    age: int | None = None
    sex: Literal["M", "F"] | None = None
    pregnant: bool | None = None
    must_print: list[str] | None = None
    must_not_print: list[str] | None = None
    """What a correction in `then` takes out."""
    answerable: bool | None = None
    answer_contains: list[str] = []
    source: str | None = None
    """Names the exam that a narrative vignette comes from."""


def title_key(title: str) -> str:
    """The same whatever its case, accents and dashes."""
    return " ".join(re.findall(r"\w+", fold(title)))


def read_labels(path: Path) -> list[Labelled]:
    text = str(
        from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"]).best() or ""
    )
    labelled = []
    for number, line in enumerate(re.split(r"\r\n?|\n", unicodedata.normalize("NFC", text)), 1):
        try:
            if line.strip():
                labelled.append(Labelled.model_validate_json(line))
                labelled[-1].id = labelled[-1].id or f"{path.stem}:{number}"
        except ValidationError as error:
            first = error.errors()[0]
            where = "".join(f"{part}: " for part in first["loc"][:1])
            raise SetupError(f"{path}, line {number}: {where}{first['msg']}") from None
    if not labelled:
        raise SetupError(f"{path} holds no cases: write one JSON object a line")
    return labelled
