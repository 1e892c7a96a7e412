"""What goes beside each section of an edition, given the edition in force.

An outline states all of the operator's choices. Any other document states none, so those in force
carry over to the wording that it leaves unchanged.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import Any, TypeVar

from ingest.editions import Edition
from ingest.rules.keys import WrittenSection
from webapp.notes.conjunctions import with_previous
from webapp.notes.provisions import find_provisions
from webapp.notes.stored_rules import OperatorRules, Provision, ProvisionLists, StoredRules
from webapp.notes.structure import Note, Section, SectionVersion
from webapp.rules.library import digest

_Value = TypeVar("_Value")
_COLOURS: dict[str, Any] = {"criteria": {"__all__": {"risk"}}}
_TEXT = {"text": True, "page_starts": True}
_SHOWN_CHARS = 70


@dataclass(frozen=True)
class RuledNote:
    versions: Sequence[SectionVersion]
    stored: Mapping[str, StoredRules]
    """By section id, for every one of them."""

    def found(self, version: SectionVersion) -> tuple[ProvisionLists, ProvisionLists]:
        return find_provisions(version, self.versions, self.stored[version.id].outside_table)


def settle(edition: Edition, key: str, old: RuledNote) -> tuple[Note, RuledNote]:
    """The note to publish. Where an outline changes only rules and colours, its sections stay."""
    header, sections = edition.note.header, list(edition.note.sections)
    for place, written in enumerate(edition.written):
        sections[place] = _in_force(sections[place], written, old) or sections[place]
    versions = [SectionVersion.of(key, header, section) for section in sections]
    distinct = list({one.id: one for one in versions}.values())
    by_id = {one.id: one for one in old.versions}
    by_condition = {digest(one.condition): one for one in old.versions}
    stored = {}
    for place, version in enumerate(versions):
        earlier = by_id.get(version.id) or by_condition.get(digest(version.condition))
        before = old.stored[earlier.id] if earlier else StoredRules()
        ids = _same_criteria(earlier, version) if earlier else {}
        table = edition.outside_table
        if edition.written:
            operator = edition.written[place].operator
            table = before.outside_table * (operator.note.priorities is not None)
            found = find_provisions(version, distinct, table)
            operator = _differences(operator, edition.note.sections[place], version, found)
        else:
            found = find_provisions(version, distinct, table)
            operator = _carried(old, earlier, version, found)
        node = _renamed(before.node, ids)
        stored[version.id] = StoredRules(operator=operator, node=node, outside_table=table)
    return Note(header=header, sections=tuple(sections)), RuledNote(distinct, stored)


def _in_force(section: Section, written: WrittenSection, old: RuledNote) -> Section | None:
    """An outline's text is built from its items, so the note's own text is the better one."""
    ignored = _COLOURS | ({} if written.has_text else _TEXT)
    content = section.model_dump(exclude=ignored)
    alike = (one.section for one in old.versions if one.title == section.title)
    return next((one for one in alike if one.model_dump(exclude=ignored) == content), None)


def _differences(
    operator: OperatorRules,
    written: Section,
    version: SectionVersion,
    found: tuple[ProvisionLists, ProvisionLists],
) -> OperatorRules:
    """What only repeats the note is not the operator's."""
    recoloured = {
        f"C{n}": new.risk
        for n, (new, kept) in enumerate(
            zip(written.criteria, version.section.criteria, strict=True), 1
        )
        if new.risk != kept.risk
    }
    section, note = (
        ProvisionLists(**{name: items for name, items in given if items != getattr(own, name)})
        for given, own in zip((operator.section, operator.note), found, strict=True)
    )
    colours = recoloured | operator.colours
    as_written = SectionVersion.of("", version.header, written)
    links, read = with_previous(as_written) | operator.with_previous, with_previous(version)
    return OperatorRules(
        criteria=operator.criteria,
        colours=colours,
        with_previous={id_: link for id_, link in links.items() if link != read[id_]},
        section=section,
        note=note,
    )


def _carried(
    old: RuledNote,
    earlier: SectionVersion | None,
    version: SectionVersion,
    found: tuple[ProvisionLists, ProvisionLists],
) -> OperatorRules:
    """A colour that the new edition changes is the new edition's."""
    if not old.versions:
        return OperatorRules()
    any_section = earlier or old.versions[0]
    operator, was = old.stored[any_section.id].operator, old.found(any_section)
    note = _merged_lists(operator.note, was[1], found[1])
    if not earlier:
        return OperatorRules(note=note)
    ids = _same_criteria(earlier, version)
    same_colour = {
        id_: new
        for id_, new in ids.items()
        if earlier.criteria[id_].risk == version.criteria[new].risk
    }
    return OperatorRules(
        criteria=_renamed(operator.criteria, ids),
        colours=_renamed(operator.colours, same_colour),
        with_previous=operator.with_previous if _is_same_list(ids, earlier, version) else {},
        section=_merged_lists(operator.section, was[0], found[0]),
        note=note,
    )


def _merged_lists(
    given: ProvisionLists, was: ProvisionLists, now: ProvisionLists
) -> ProvisionLists:
    merged = {
        name: _merged(items, getattr(was, name), getattr(now, name))
        for name, items in given
        if items is not None
    }
    return ProvisionLists.model_validate(merged)


def _merged(
    given: Sequence[Provision], was: Sequence[Provision], now: Sequence[Provision]
) -> Sequence[Provision]:
    """The new edition's items, as the operator left those that it repeats, and their own."""
    if was == now:
        return given
    repeated = [one.model_dump(exclude={"page"}) for one in was]
    edited = {digest(one.full_text): one for one in given if one.from_note}
    items = (
        edited.get(digest(one.full_text)) if one.model_dump(exclude={"page"}) in repeated else one
        for one in now
    )
    return [*filter(None, items), *(one for one in given if not one.from_note)]


def _same_criteria(earlier: SectionVersion, version: SectionVersion) -> dict[str, str]:
    """The new id of each criterion whose wording stays."""
    if earlier.id == version.id:
        return {id_: id_ for id_ in version.criteria}
    ids = {digest(one.full_text): id_ for id_, one in version.criteria.items()}
    wordings = ((id_, digest(one.full_text)) for id_, one in earlier.criteria.items())
    return {id_: ids[wording] for id_, wording in wordings if wording in ids}


def _is_same_list(ids: Mapping[str, str], *versions: SectionVersion) -> bool:
    return all(ids.get(id_) == id_ for version in versions for id_ in version.criteria)


def _renamed(by_id: Mapping[str, _Value], ids: Mapping[str, str]) -> dict[str, _Value]:
    return {ids[id_]: value for id_, value in by_id.items() if id_ in ids}


def describe(old: RuledNote, new: RuledNote) -> list[str]:
    """The operator's choices that end, and those that begin."""
    before, after = dict.fromkeys(_choices(old)), dict.fromkeys(_choices(new))
    return [
        *(f"- {line}" for line in before if line not in after),
        *(f"+ {line}" for line in after if line not in before),
    ]


def _choices(note: RuledNote) -> Iterator[str]:
    for version in note.versions:
        operator = note.stored[version.id].operator
        for id_, item in version.criteria.items():
            place = f'{version.condition}, "{shorten(item.text, _SHOWN_CHARS)}"'
            if id_ in operator.criteria:
                yield f"your rule for {place}: {operator.criteria[id_]}"
            if id_ in operator.with_previous:
                yield f"with_previous for {place}: {str(operator.with_previous[id_]).lower()}"
            if id_ in operator.colours:
                yield f"your colour for {place}: {operator.colours[id_] or 'none'}"
        if not (operator.section == operator.note == ProvisionLists()):
            own, general = note.found(version)
            yield from _list_choices(version.condition, operator.section, own)
            yield from _list_choices("the note", operator.note, general)


def _list_choices(place: str, given: ProvisionLists, found: ProvisionLists) -> Iterator[str]:
    for name, items in given:
        own = getattr(found, name) if items is not None else ()
        for item in items or ():
            if item not in own:
                keys = item.model_dump(mode="json", include={"risk", "overrules", "rule"})
                details = "".join(f", {key}: {x}" for key, x in keys.items() if x is not None)
                yield f'in your {name} for {place}: "{shorten(item.text, _SHOWN_CHARS)}"{details}'
        for item in own:
            if all(item.text != kept.text for kept in items):
                yield f'left out of the {name} for {place}: "{shorten(item.text, _SHOWN_CHARS)}"'
