"""The model's reply: its shape, and every reason to refuse it."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, StringConstraints

from webapp.chat.prompt import Prompt, item_text, prose
from webapp.language.reader import Reader
from webapp.language.text import tidy
from webapp.llm import ReplySchema
from webapp.notes.reach import ANY_DAY
from webapp.notes.structure import SectionVersion
from webapp.triage.case import Citation, MessageKind, Reading
from webapp.triage.fields.completeness import LACKS

Ids = Annotated[
    list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
]


class _Shape(BaseModel):
    kind: MessageKind
    section: str | None = None
    urgent: Ids = []
    met: dict[str, Ids] = {}
    unmet: dict[str, Ids] = {}
    open: Ids = []
    fields: dict[str, Ids] = {}
    partial: dict[str, Ids] = {}
    unavailable: Ids = []
    applies: Ids = []
    corrects: dict[str, Ids] = {}
    skip: Ids = []
    answer: Annotated[str, StringConstraints(max_length=2_000)] = ""
    cites: Ids = []


SCHEMA = ReplySchema(
    _Shape,
    "Escreva todas estas chaves, nesta ordem, vazias quando não se aplicam. "
    'Um mapa como {"C0":["t0"]} vira [{"key":"C0","value":["t0"]}]:',
)


@dataclass(frozen=True)
class Reply:
    kind: MessageKind
    urgent: list[str]
    version: SectionVersion | None = None
    reading: Reading | None = None
    """None beside a version: the model asks for a section that it saw only by title."""
    corrects: dict[str, list[str]] = field(default_factory=dict)
    answer: str = ""
    citations: list[Citation] = field(default_factory=list)


def parse(
    raw: dict[str, Any], prompt: Prompt, clause_ids: set[str], question: str, reader: Reader
) -> Reply:
    """Raises ValueError, which sends the cascade to its next route."""
    shape = _Shape.model_validate(SCHEMA.restore(raw))
    maps = (shape.met, shape.unmet, shape.fields, shape.corrects)
    named = [
        *shape.urgent,
        *shape.skip,
        *shape.corrects,
        *(t for m in maps for ids in m.values() for t in ids),
    ]
    _require(set(named) <= clause_ids, "names a clause that does not exist")
    if shape.kind is MessageKind.QUESTION:
        return _answer(shape, prompt, question, reader)
    if shape.kind is not MessageKind.CASE:
        return Reply(shape.kind, shape.urgent)

    letter = shape.section or ("A" if len(prompt.in_full) == 1 else "")
    if letter in prompt.by_title:
        return Reply(MessageKind.CASE, shape.urgent, prompt.by_title[letter])
    _require(letter in prompt.in_full, "names a section that does not exist")
    version = prompt.in_full[letter]
    _require(bool(version.criteria or version.fields), "refers by a section that has no criteria")
    return Reply(MessageKind.CASE, shape.urgent, version, _reading(shape, version), shape.corrects)


def _reading(shape: _Shape, version: SectionVersion) -> Reading:
    judged = [*shape.met, *shape.unmet, *set(shape.open)]
    filled = {*shape.fields, *shape.partial, *shape.unavailable, *shape.applies}
    _require(set(judged) <= version.criteria.keys(), "names a criterion that does not exist")
    _require(filled <= version.fields.keys(), "names a field that does not exist")
    _require(len(judged) == len(set(judged)), "gives a criterion two states")
    # A judgement with no evidence is no judgement: silence is not "no", nor "yes".
    return Reading(
        met={id_: ids for id_, ids in shape.met.items() if ids},
        unmet={id_: ids for id_, ids in shape.unmet.items() if ids},
        open=shape.open,
        fields={id_: ids for id_, ids in shape.fields.items() if ids},
        partial={id_: _lack(what[0]) for id_, what in shape.partial.items() if what},
        unavailable=shape.unavailable,
        applies=shape.applies,
        skip=shape.skip,
    )


def _lack(word: str) -> str:
    return next((key for key, name in LACKS.items() if word in (key, name)), "detail")


def _answer(shape: _Shape, prompt: Prompt, question: str, reader: Reader) -> Reply:
    citations = [_citation(cite, prompt) for cite in dict.fromkeys(shape.cites)]
    if not citations:
        return Reply(MessageKind.QUESTION, shape.urgent)
    _require(bool(shape.answer.strip()), "cites without answering")
    grounds = " ".join((question, *(f"{cited.title} {cited.text}" for cited in citations)))
    _require(
        _numbers(shape.answer, reader) <= _numbers(grounds, reader),
        "has a number that its sources do not",
    )
    return Reply(MessageKind.QUESTION, shape.urgent, answer=tidy(shape.answer), citations=citations)


def _citation(cite: str, prompt: Prompt) -> Citation:
    letter, _, item_id = cite.partition(".")
    _require(letter in prompt.in_full, "cites a section that does not exist")
    version = prompt.in_full[letter]
    if item := version.items.get(item_id):
        return Citation.of(version, [item_id], item_text(item), item.page)
    text = (
        prose(version, prompt.passage)
        if item_id == "T"
        else ""
        if item_id
        else version.section.text
    )
    _require(bool(text), "cites an item that does not exist")
    return Citation.of(version, [], text, version.section.page)


def _numbers(text: str, reader: Reader) -> set[float]:
    """In digits or in words."""
    document = reader.read(text, ANY_DAY)
    digits = {
        float(token.key) for token in document.tokens if token.key.replace(".", "", 1).isdecimal()
    }
    return digits | {
        value.number for value in document.values if not value.span.of(text)[0].isdigit()
    }


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(f"the reply {otherwise}")
