"""Outlines a guideline: a section for each chapter and annex, to answer questions from."""

from ingest.outline.appendices import Appendices, take_appendices
from ingest.outline.blocks import Block
from ingest.outline.body import Body, read_body
from ingest.outline.chapters import is_front_matter
from ingest.outline.draft import Draft
from ingest.outline.headings import Division, is_annex, is_references
from ingest.outline.labels import is_sure
from ingest.outline.sections import make_section
from webapp.notes.structure import Section


def outline_chapters(
    draft: Draft, blocks: list[Block], front: list[Block], divisions: list[Division]
) -> None:
    kept = [
        division
        for division in divisions
        if division.blocks
        and not is_front_matter(division.heading)
        and not is_references(division.heading, blocks)
    ]
    if not kept:
        draft.warnings.append("No headings were found: the whole text is one section")
        _add_untitled(draft, draft.without_header(blocks) or blocks)
        return
    if _is_content(front, blocks):
        _add_untitled(draft, front)
    else:
        draft.leave_out(front, "front matter")
    annexes = (division for division in kept if is_annex(division.heading))
    appendices = Appendices(
        [item for division in annexes for item in take_appendices(division.blocks)[1]]
    )
    titles = {
        division.head: title
        for division, title in zip(kept, draft.name_sections(kept), strict=True)
    }
    for division in divisions:
        if division.head not in titles:
            draft.leave_out([division.head, *division.blocks], "not a chapter")
            continue
        section = _section(draft, titles[division.head], division.head.line.page, division.blocks)
        draft.sections.append(
            section if is_annex(division.heading) else appendices.link(section, [])
        )


def _is_content(front: list[Block], blocks: list[Block]) -> bool:
    """Prose that opens a document, or too much of it to be a cover and credits."""
    size = sum(len(block.text) for block in front)
    prose = sum(len(block.text) for block in front if len(block.text) > 80)
    most = size > sum(len(block.text) for block in blocks) * 0.3
    return prose > size * 0.5 and (most or len(front) < 5)


def _add_untitled(draft: Draft, blocks: list[Block]) -> None:
    title = draft.title or blocks[0].text[:80] or "Texto"
    draft.sections.append(_section(draft, title, blocks[0].line.page, blocks))


def _section(draft: Draft, title: str, page: int | None, blocks: list[Block]) -> Section:
    """A chapter has criteria and fields only where a referral note's own labels announce them."""
    listed = any(block.label and is_sure(block.text) for block in blocks)
    body = read_body(blocks) if listed else Body()
    draft.warnings += [f'"{title}": {warning}' for warning in body.warnings]
    return make_section(title, page, blocks, body)
