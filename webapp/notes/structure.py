"""The structure of a referral note, as ingestion finds it and as cases are judged by it."""

import hashlib
import re
from enum import StrEnum
from functools import cached_property

from pydantic import BaseModel, ConfigDict

_BRACKET = re.compile(r"[(\[]|[)\]]")
_LONGEST_ASIDE = 400


class Risk(StrEnum):
    """Priority colours, most urgent first."""

    RED = "Vermelha"
    YELLOW = "Amarela"
    GREEN = "Verde"
    BLUE = "Azul"


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Item(Frozen):
    """One entry of a list in a note, without its bullet or number."""

    text: str
    subitems: tuple[str, ...] = ()
    page: int | None = None

    @property
    def full_text(self) -> str:
        return "\n".join((self.text, *(f"- {subitem}" for subitem in self.subitems)))


class Criterion(Item):
    risk: Risk | None = None
    cids: tuple[str, ...] = ()
    """Codes such as "E10.2", or ranges such as "E10.0-E10.9"."""
    destination: str | None = None
    """The service to refer to, where the note names one."""
    emergency: bool = False


class Field(Item):
    required: bool = True
    """False for one that applies only to some patients ("se realizado")."""


class Remark(Item):
    indication: bool = False
    """It adds a reason to refer, so it can be ticked like a criterion."""


class Appendix(Frozen):
    """A table or figure that a section cites."""

    title: str
    text: str
    page: int | None = None


class Section(Frozen):
    """One condition of a referral note, or one chapter of a guideline."""

    title: str
    text: str
    """The whole body in the note's words, one paragraph or list item a line."""
    criteria: tuple[Criterion, ...] = ()
    fields: tuple[Field, ...] = ()
    remarks: tuple[Remark, ...] = ()
    appendices: tuple[Appendix, ...] = ()
    page: int | None = None
    page_starts: tuple[tuple[int, int], ...] = ()
    """(offset in `text`, page) wherever a new page begins."""


class NoteHeader(Frozen):
    """What a note says about all of its sections."""

    specialty: str | None
    title: str
    identification: str
    scope: str | None = None
    """Whom the note is for: "adultos", "crianças", or None for everyone."""
    remarks: tuple[Remark, ...] = ()
    example: bool = False


class Note(Frozen):
    header: NoteHeader
    sections: tuple[Section, ...]


class SectionVersion(Frozen):
    """A section with its note's header: everything that a case is judged by. Never changes."""

    id: str
    note_key: str
    """Names the note across its versions."""
    header: NoteHeader
    section: Section

    @classmethod
    def of(cls, note_key: str, header: NoteHeader, section: Section) -> "SectionVersion":
        """The id is a digest of the content, so an unchanged section keeps it."""
        content = "\n".join((note_key, header.model_dump_json(), section.model_dump_json()))
        digest = hashlib.sha256(content.encode()).hexdigest()[:16]
        return cls(id=digest, note_key=note_key, header=header, section=section)

    @property
    def title(self) -> str:
        return self.section.title

    @cached_property
    def condition(self) -> str:
        """The title without its "Consulta em X - " prefix."""
        prefix, dash, rest = self.title.partition(" - ")
        return rest if dash and prefix.lower().startswith("consulta em ") else self.title

    @cached_property
    def remarks(self) -> tuple[Remark, ...]:
        return self.section.remarks + self.header.remarks

    @cached_property
    def criteria(self) -> dict[str, Criterion]:
        """C1, C2… are the section's criteria; R1, R2… the remarks that add an indication."""
        criteria = {f"C{n}": item for n, item in enumerate(self.section.criteria, 1)}
        if criteria:
            criteria |= {
                f"R{n}": Criterion(text=remark.text, subitems=remark.subitems, page=remark.page)
                for n, remark in enumerate(self.remarks, 1)
                if remark.indication
            }
        return criteria

    @cached_property
    def fields(self) -> dict[str, Field]:
        return {f"F{n}": item for n, item in enumerate(self.section.fields, 1)}

    @cached_property
    def items(self) -> dict[str, Item]:
        """Everything that can be cited, by id."""
        remarks = {f"R{n}": remark for n, remark in enumerate(self.remarks, 1)}
        return {**self.criteria, **self.fields, **remarks}


def brief(text: str) -> str:
    """A criterion without the page-long asides (scales, tables) that some notes embed."""
    parts, opened, kept = [], [], 0
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            if not opened and bracket.end() - start > _LONGEST_ASIDE:
                parts += [text[kept:start].rstrip(), " […]"]
                kept = bracket.end()
    return "".join(parts) + text[kept:]
