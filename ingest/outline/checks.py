"""Signs that a document was misread."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from ingest.outline.headings import Heading
from webapp.notes.structure import Section

_OUTSIZED_CONDITION = 12_000
_OUTSIZED_CHAPTER = 40_000


def check_numbering(headings: Sequence[Heading]) -> Iterator[str]:
    numbered = [heading for heading in headings if heading.number]
    for before, after in pairwise(numbered):
        same_run = before.number[:-1] == after.number[:-1] and after.number[-1] != 1
        if same_run and after.number[-1] != before.number[-1] + 1:
            first, second = (".".join(map(str, h.number)) for h in (before, after))
            yield (
                f'Gap in numbering: {first} "{before.title}" is followed by {second} '
                f'"{after.title}"; a section may be missing or merged into the first'
            )


def check_sections(sections: Sequence[Section], are_conditions: bool) -> Iterator[str]:
    usual = median(len(section.text) for section in sections)
    limit = _OUTSIZED_CONDITION if are_conditions else _OUTSIZED_CHAPTER
    for section in sections:
        size = len(section.text)
        if size > limit or size > max(usual * 8, limit / 1.5):
            yield f'"{section.title}" is outsized ({size} characters); was a heading missed?'
        if are_conditions and not section.criteria:
            yield f'"{section.title}" has no criteria'
        if are_conditions and not section.fields:
            yield f'"{section.title}" has no fields'
    for title, count in Counter(section.title for section in sections).items():
        if count > 1:
            yield f'{count} sections are titled "{title}"'
