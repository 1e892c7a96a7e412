"""Outlines a referral note: a section for each condition."""

import re
from collections.abc import Callable

from ingest.outline.appendices import Appendices, take_appendices
from ingest.outline.blocks import Block
from ingest.outline.body import read_body
from ingest.outline.clinical import adds_indication, is_emergency
from ingest.outline.draft import Draft
from ingest.outline.headings import Division
from ingest.outline.labels import LabelKind, is_sure
from ingest.outline.sections import make_section, split_title
from webapp.language.text import fold

_PREFERENCE = re.compile(r"\b(?:preferencia|prioridade) (?:n[oa]|de|para o) (?:encaminh|agend)")
_ABOUT_THE_NOTE = re.compile(
    r"\b[nd]?es[st][ae]s? (?:nota|protocolos|documento)|\b(?:todas as|outras|demais) condicoes"
)
_LISTS = (LabelKind.CRITERIA, LabelKind.FIELDS, LabelKind.COLOUR)


def outline_conditions(
    draft: Draft, front: list[Block], conditions: list[Division], others: list[Division]
) -> None:
    titles = draft.name_sections(conditions)
    bodies = [take_appendices(division.blocks) for division in conditions]
    loose = [take_appendices(front), *(take_appendices([s.head, *s.blocks]) for s in others)]
    appendices = Appendices([item for _, found in (*bodies, *loose) for item in found])
    closing = _take_closing_remarks(titles[-1], [blocks for blocks, _ in bodies])
    orphans = [_take_orphans(blocks) for blocks, _ in loose]
    for head, *blocks in filter(None, orphans):
        draft.warnings.append(
            f'"{head.text[:60]}" was taken as the heading of the criteria under it'
        )
        draft.sections.append(
            make_section(head.text[:120], head.line.page, blocks, read_body(blocks))
        )
    common = [block for blocks, _ in loose for block in _take_fields(blocks)]
    for title, division, (blocks, own) in zip(titles, conditions, bodies, strict=True):
        if not any(block.kind is LabelKind.FIELDS for block in blocks):
            blocks += common
        body = read_body(blocks)
        section = make_section(title, division.head.line.page, blocks, body)
        draft.sections.append(appendices.link(section, own))
        draft.warnings += [f'"{title}": {warning}' for warning in body.warnings]
    if all(block not in blocks for block in common[:1] for blocks, _ in bodies):
        draft.leave_out(common, "fields outside the conditions")
    for blocks, _ in loose:
        _keep_general_remarks(draft, blocks)
    draft.keep_as_remarks(closing)
    draft.warnings += appendices.missing
    for unused in appendices.unused:
        draft.warnings.append(f'Left out (no section cites it): "{unused.title}"')
        draft.omitted.append(f"{unused.title}\n{unused.text}")


def _take_closing_remarks(title: str, bodies: list[list[Block]]) -> list[Block]:
    """An observation after the last condition is about the whole note, unless it names that
    condition or the other conditions end with observations too."""
    *others, last = bodies
    start = _observation_start(last)
    text = fold(" ".join(block.text for block in last[start:]))
    names_it = any(word in text for word in re.findall(r"\w{4,}", fold(split_title(title)[1])))
    habit = any(_observation_start(blocks) < len(blocks) for blocks in others)
    if not others or ((names_it or habit) and not _ABOUT_THE_NOTE.search(text)):
        return []
    closing = last[start:]
    del last[start:]
    return closing


def _observation_start(blocks: list[Block]) -> int:
    """Where the observations after a condition's last list begin."""
    start = len(blocks)
    for position in reversed(range(len(blocks))):
        block = blocks[position]
        if block.kind in _LISTS:
            first_item = blocks[position + 1 : position + 2]
            styles = {item.style for item in first_item if item.number}
            resumes = any(
                item.style in styles for item in blocks[start + 1 :] if item.number[-1:] > (1,)
            )
            return start if start > position + 1 and not resumes else len(blocks)
        starred = block.line.text.startswith("*")
        if (
            block.kind is LabelKind.REMARK
            and not starred
            and fold(block.text[:3]) in ("obs", "con")
        ):
            start = position
    return len(blocks)


def _take_orphans(blocks: list[Block]) -> list[Block]:
    """Criteria outside every condition, from the line above their label, are a section too."""
    labels = (
        position
        for position, label in enumerate(blocks[:-1])
        if label.kind is LabelKind.CRITERIA and is_sure(label.text) and not _warns_off(label)
    )
    if (start := next(labels, None)) is None:
        return []
    taken = [blocks[max(start - 1, 0)], *blocks[start:]]
    del blocks[max(start - 1, 0) :]
    return taken


def _take_fields(blocks: list[Block]) -> list[Block]:
    """Fields listed once, outside the conditions, hold for those that list none."""
    return _take_lists(blocks, lambda label: label.kind is LabelKind.FIELDS)


def _warns_off(label: Block) -> bool:
    """It opens a list of whom to send to an emergency service, or of whom not to refer."""
    if label.kind is LabelKind.OTHER:
        return "encaminh" in fold(label.text)
    return label.kind is LabelKind.CRITERIA and is_emergency(label.text)


def _take_lists(blocks: list[Block], wanted: Callable[[Block], bool]) -> list[Block]:
    """Removes each wanted label with the bulleted or numbered list that it introduces."""
    taken: list[Block] = []
    for start, label in enumerate(blocks):
        if not wanted(label):
            continue
        following = blocks[start + 1 : start + 3]
        first = next((n for n, b in enumerate(following, start + 1) if b.marker or b.label), None)
        if first is None:
            continue
        end = first
        while end < len(blocks) and _is_listed_with(blocks[first], blocks[end]):
            end += 1
        taken += [label, *blocks[first:end]] if end > first else []
    gone = set(taken)
    blocks[:] = [block for block in blocks if block not in gone]
    return taken


def _is_listed_with(first: Block, block: Block) -> bool:
    """A number that does not go on with the list is the next heading's."""
    numbered_alike = block.style == first.style and block.line.bold == first.line.bold
    return bool(block.marker) and not block.label and (numbered_alike or not block.number)


def _keep_general_remarks(draft: Draft, blocks: list[Block]) -> None:
    """Outside the conditions, only what bears on a referral is kept."""
    draft.keep_as_remarks(_take_lists(blocks, _warns_off))
    kept: list[Block] = []
    rest: list[Block] = []
    under_label = False
    for block in blocks:
        labelled = block.kind is LabelKind.REMARK and block.content != block.text
        under_label = (labelled and not block.content) or (under_label and not block.line.level)
        advises = _PREFERENCE.search(fold(block.text)) or adds_indication(block.text)
        (kept if labelled or under_label or advises else rest).append(block)
    draft.keep_as_remarks(kept)
    draft.leave_out(rest, "outside the conditions")
