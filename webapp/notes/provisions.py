"""The exclusions and priorities that a note gives one section, and those that it gives to all."""

from collections.abc import Sequence

from webapp.notes.exclusions import find_exclusions
from webapp.notes.priorities import find_table
from webapp.notes.stored_rules import ExclusionItem, PriorityItem, ProvisionLists
from webapp.notes.structure import Remark, SectionVersion
from webapp.notes.wording import is_shouted


def find_provisions(
    version: SectionVersion, note: Sequence[SectionVersion], outside_table: str = ""
) -> tuple[ProvisionLists, ProvisionLists]:
    """The section's and the note's. Lists that close a note are stored in its last section."""
    section, header = version.section, version.header
    conditions = [one for one in note if one.section.criteria]
    closing, table = _closing_remarks(conditions), _closing_rows(conditions)
    is_last = bool(conditions) and version.id == conditions[-1].id
    remarks = [one for one in section.remarks if not (is_last and one in closing)]
    texts = ["" if is_last and table else section.text]
    texts += [f"{one.title}\n{one.text}" for one in section.appendices]
    own = ProvisionLists(
        exclusions=tuple(one for remark in remarks for one in _exclusions(remark, version)),
        priorities=tuple(row for text in texts for row in _rows(text)),
    )
    general = ProvisionLists(
        exclusions=(
            *(one for x in header.remarks for one in find_exclusions(x, header.specialty)),
            *(one for remark in closing for one in _exclusions(remark, conditions[-1])),
        ),
        priorities=(*table, *_rows(outside_table)),
    )
    return own if section.criteria else ProvisionLists(exclusions=(), priorities=()), general


def _exclusions(remark: Remark, version: SectionVersion) -> list[ExclusionItem]:
    return find_exclusions(remark, version.header.specialty, version.section.text)


def _closing_remarks(conditions: Sequence[SectionVersion]) -> list[Remark]:
    """A list under a heading in capitals, where no earlier condition has one of its own."""

    def headed(version: SectionVersion) -> list[Remark]:
        remarks = version.section.remarks
        return [one for one in remarks if is_shouted(one.text) and _exclusions(one, version)]

    closing = headed(conditions[-1]) if len(conditions) > 1 else []
    return [] if closing and any(map(headed, conditions[:-1])) else closing


def _closing_rows(conditions: Sequence[SectionVersion]) -> list[PriorityItem]:
    """The last condition's table, under a heading in capitals, where no other has a colour."""
    earlier = (one.risk for version in conditions[:-1] for one in version.section.criteria)
    if len(conditions) < 2 or any(earlier):
        return []
    table = find_table(conditions[-1].section.text)
    return table.rows if table and is_shouted(table.text.partition("\n")[0]) else []


def _rows(text: str) -> list[PriorityItem]:
    return table.rows if (table := find_table(text)) else []
