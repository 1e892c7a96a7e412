"""The keys that an outline has besides a note's own, and what they say once read."""

import hashlib
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from pydantic import Field

from ingest.read.lines import Refused
from webapp.notes.stored_rules import ExclusionItem, OperatorRules, PriorityItem, ProvisionLists
from webapp.notes.structure import (
    Criterion,
    Frozen,
    NoteHeader,
    Remark,
    Risk,
    Section,
    SectionVersion,
)


class _Ruled(Frozen):
    rule: str | None = None
    rule_source: str | None = None
    """Where an exported rule came from, with a checksum that tells whether it was edited."""

    @property
    def own_rule(self) -> str | None:
        rule = " ".join((self.rule or "").split())
        is_as_exported = (self.rule_source or "").endswith(f" {_checksum(rule)}")
        return None if is_as_exported else rule or None


class _Criterion(_Ruled, Criterion):
    with_previous: bool | None = None


class _Remark(_Ruled, Remark):
    risk: Risk | None = None


class _Exclusion(_Ruled, ExclusionItem):
    text: str = Field(pattern=r"\w")


class _Priority(_Ruled, PriorityItem):
    text: str = Field(pattern=r"\w")


class _Lists(Frozen):
    exclusions: tuple[_Exclusion, ...] | None = None
    priorities: tuple[_Priority, ...] | None = None


class _Section(_Lists, Section):
    criteria: tuple[_Criterion, ...] = ()
    remarks: tuple[_Remark, ...] = ()


class _Header(NoteHeader):
    remarks: tuple[_Remark, ...] = ()


class Outline(_Lists):
    header: _Header
    sections: tuple[_Section, ...]


class WrittenSection(NamedTuple):
    """What an outline says of a section, besides its content."""

    operator: OperatorRules
    has_text: bool


_Item = TypeVar("_Item", ExclusionItem, PriorityItem)


def rule_keys(rule: object, source: str) -> dict[str, Any]:
    """For a rule that is not the operator's, and must not become theirs by being read back."""
    return {"rule": str(rule), "rule_source": f"{source} {_checksum(str(rule))}"}


def written_sections(outline: Outline) -> Iterator[WrittenSection]:
    _check_remarks("header", outline.header.remarks)
    for number, section in enumerate(outline.sections, 1):
        _check_remarks(f"sections > #{number}", section.remarks)
        version = SectionVersion(id="", note_key="", header=outline.header, section=section)
        items = {id_: version.items[id_] for id_ in version.criteria}
        operator = OperatorRules(
            criteria={
                id_: item.own_rule
                for id_, item in items.items()
                if isinstance(item, _Ruled) and item.own_rule
            },
            colours={
                id_: item.risk
                for id_, item in items.items()
                if isinstance(item, _Remark) and item.risk
            },
            with_previous={
                id_: item.with_previous
                for id_, item in items.items()
                if isinstance(item, _Criterion) and item.with_previous is not None
            },
            section=_lists(section),
            note=_lists(outline),
        )
        yield WrittenSection(operator, bool(section.text))


def _check_remarks(place: str, remarks: tuple[_Remark, ...]) -> None:
    for number, remark in enumerate(remarks, 1):
        if (remark.own_rule or remark.risk) and not remark.indication:
            raise Refused(
                f"the outline has a mistake: {place} > remarks > #{number}: only a reason to refer "
                "takes a rule or a risk; add `indication: true`, or list it under `exclusions`"
            )


def _lists(lists: _Lists) -> ProvisionLists:
    return ProvisionLists(
        exclusions=_plain(ExclusionItem, lists.exclusions),
        priorities=_plain(PriorityItem, lists.priorities),
    )


def _plain(kind: type[_Item], items: tuple[_Ruled, ...] | None) -> tuple[_Item, ...] | None:
    if items is None:
        return None
    return tuple(kind.model_validate(one.model_dump() | {"rule": one.own_rule}) for one in items)


def _checksum(rule: str) -> str:
    return hashlib.sha256(" ".join(rule.split()).encode(errors="replace")).hexdigest()[:8]
