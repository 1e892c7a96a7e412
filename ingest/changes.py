"""What a new edition changes, for the operator to check."""

from collections import Counter
from collections.abc import Iterator
from textwrap import shorten
from typing import Any

from webapp.notes.structure import Criterion, Note, NoteHeader, Section

MAX_LINES_PER_SECTION = 12
MAX_LINE_CHARS = 400

_PAGES: dict[str, Any] = {"page": True, "page_starts": True}
_PAGES |= {name: {"__all__": {"page"}} for name in ("criteria", "fields", "remarks", "appendices")}


def describe(old: Note, new: Note) -> list[str]:
    """Empty if only the pages differ."""
    lines = list(_header_changes(old.header, new.header))
    before, after = _by_title(old), _by_title(new)
    lines += [f"removed: {section.title}" for key, section in before.items() if key not in after]
    for key, section in after.items():
        if key not in before:
            lines.append(f"added: {section.title}")
        elif before[key].model_dump(exclude=_PAGES) != section.model_dump(exclude=_PAGES):
            details = list(_section_changes(before[key], section))
            lines.append(f"changed: {section.title}")
            lines += [f"  {detail}" for detail in details[:MAX_LINES_PER_SECTION]]
            if len(details) > MAX_LINES_PER_SECTION:
                lines.append(f"  and {len(details) - MAX_LINES_PER_SECTION} more lines")
    return lines


def _by_title(note: Note) -> dict[tuple[str, int], Section]:
    seen: Counter[str] = Counter()
    sections = {}
    for section in note.sections:
        seen[section.title] += 1
        sections[section.title, seen[section.title]] = section
    return sections


def _header_changes(old: NoteHeader, new: NoteHeader) -> Iterator[str]:
    for name in ("specialty", "title", "identification", "scope"):
        if (was := getattr(old, name)) != (now := getattr(new, name)):
            yield f"{name}: {was or 'none'} -> {now or 'none'}"
    was, now = ([remark.full_text for remark in header.remarks] for header in (old, new))
    yield from (f"remark {line}" for line in _differing(was, now))


def _section_changes(old: Section, new: Section) -> Iterator[str]:
    # A criterion that moves under another colour changes no line of the text.
    earlier = {criterion.text: _labels(criterion) for criterion in old.criteria}
    for criterion in new.criteria:
        now = _labels(criterion)
        if (was := earlier.get(criterion.text, now)) != now:
            yield f"~ {shorten(criterion.text, MAX_LINE_CHARS)} [{was} -> {now}]"
    yield from _differing(old.text.splitlines(), new.text.splitlines())


def _labels(criterion: Criterion) -> str:
    urgency = "emergency" if criterion.emergency else None
    labels = (urgency, criterion.risk, *criterion.cids, criterion.destination)
    return ", ".join(filter(None, labels)) or "no colour"


def _differing(old: list[str], new: list[str]) -> Iterator[str]:
    for sign, lines, others in (("-", old, set(new)), ("+", new, set(old))):
        for line in lines:
            if line not in others:
                yield f"{sign} {shorten(line.strip().removeprefix('- '), MAX_LINE_CHARS)}"
