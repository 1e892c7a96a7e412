"""Reads the paragraphs under a heading as criteria, fields and remarks."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ingest.outline import clinical
from ingest.outline.blocks import Block, is_source, leads_in, split_run_in
from ingest.outline.labels import LabelKind, is_sure, own_colour, split_colour
from ingest.outline.lists import Entry, ListReader, trim
from ingest.outline.priorities import apply_priorities, colour_the_rest
from ingest.outline.tables import names_columns
from webapp.language.text import fold
from webapp.notes.structure import Criterion, Field, Remark, Risk

_LIST_LABELS = (
    LabelKind.CRITERIA,
    LabelKind.FIELDS,
    LabelKind.PRIORITIES,
    LabelKind.COLOUR,
    LabelKind.OTHER,
)
_COLUMN_INDENT = 12
_SPEAKS_OF_REFERRING = re.compile(r"encaminh|urgencia|emergencia|sinais de al")


@dataclass
class Body:
    criteria: list[Criterion] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    nested: set[Block] = field(default_factory=set)
    merged: set[Block] = field(default_factory=set)
    """Paragraphs that became part of the one before."""


def read_body(blocks: list[Block]) -> Body:
    reader = _BodyReader()
    for label, paragraphs in _split_at_labels(_colours_first(blocks)):
        reader.read(label, paragraphs)
    if sum(block.kind is LabelKind.FIELDS and is_sure(block.text) for block in blocks) > 1:
        reader.body.warnings.append("it lists its fields twice; a heading may have been missed")
    body = reader.body
    body.warnings += _unknown_labels(blocks, body)
    body.criteria = apply_priorities(body.criteria, reader.priorities)
    if len(reader.colours) == 1:  # a colour for the whole condition
        body.criteria = colour_the_rest(body.criteria, reader.colours[0])
    if not body.criteria:
        _take_criteria_from_prose(body)
    return body


def _unknown_labels(blocks: list[Block], body: Body) -> list[str]:
    """Titles that speak of referring, above a list that became neither criteria nor fields."""
    read = "\n".join(item.full_text for item in (*body.criteria, *body.fields))
    unread = (
        _not_read(title)
        for title, item in pairwise(blocks)
        if item.marker
        and not (title.label or title.is_bulleted or title.text.endswith((".", ";")))
        and _SPEAKS_OF_REFERRING.search(fold(title.text))
        and trim(item.text) not in read
    )
    return [warning for warning in unread if warning not in body.warnings]


def _not_read(title: Block) -> str:
    return f'the list under "{title.text[:60]}" was not read as criteria'


def _take_criteria_from_prose(body: Body) -> None:
    """A condition with a single reason to refer may give it in a sentence instead of a list."""
    for remark in [remark for remark in body.remarks if clinical.orders_referral(remark.text)]:
        body.remarks.remove(remark)
        body.criteria.append(
            Criterion(
                text=trim(remark.text),
                subitems=remark.subitems,
                page=remark.page,
                cids=clinical.find_cids(remark.full_text),
                emergency=clinical.is_emergency(remark.text),
            )
        )
        body.warnings.append(f'check the criterion read from the sentence "{remark.text[:60]}"')


def read_remarks(blocks: list[Block]) -> list[Remark]:
    """A paragraph each, with the list that it leads in to."""
    entries: list[Entry] = []
    for block in blocks:
        last = entries[-1] if entries else None
        if last and _is_listed_under(last.block, block):
            last.children.append(block)
        elif block.text:
            entries.append(Entry(block))
    return [remark for entry in entries for remark in _remarks(entry)]


def _is_listed_under(head: Block, block: Block) -> bool:
    if head.kind in (LabelKind.OTHER, LabelKind.CRITERIA) and not block.label:
        return True
    return bool(block.marker) and not head.marker and leads_in(head.content)


def _remarks(entry: Entry) -> list[Remark]:
    block = entry.block
    if block.kind is LabelKind.REMARK and not block.content:
        return read_remarks(entry.children)
    if is_source(block):
        return []
    text = block.text
    indication = clinical.adds_indication(text)
    return [Remark(text=text, subitems=entry.subitems, page=block.line.page, indication=indication)]


def _colours_first(blocks: list[Block]) -> list[Block]:
    """In a PDF's table with the colour in its last column, each colour follows its criteria."""
    ordered: list[Block] = []
    for label, paragraphs in _split_at_labels(
        blocks, (LabelKind.CRITERIA, LabelKind.FIELDS, LabelKind.PRIORITIES)
    ):
        rows = [block for block in paragraphs if not names_columns(block.text)]
        ordered += [label] if label else []
        if (
            not rows
            or (label and label.kind is LabelKind.FIELDS)
            or rows[0].kind is LabelKind.COLOUR
            or rows[-1].kind is not LabelKind.COLOUR
            or rows[-1].content
        ):
            ordered += paragraphs
            continue
        start = len(ordered)
        for block in paragraphs:
            ordered.insert(start if block.kind is LabelKind.COLOUR else len(ordered), block)
            start = len(ordered) if block.kind is LabelKind.COLOUR else start
    return ordered


def _split_at_labels(
    blocks: list[Block], kinds: tuple[LabelKind, ...] = _LIST_LABELS
) -> list[tuple[Block | None, list[Block]]]:
    parts: list[tuple[Block | None, list[Block]]] = [(None, [])]
    for block in blocks:
        label, paragraphs = parts[-1]
        if block.kind in kinds and not _is_item(block, label, paragraphs):
            parts.append((block, []))
        else:
            paragraphs.append(block)
    return parts


def _is_item(block: Block, label: Block | None, before: list[Block]) -> bool:
    """ "3. Exames prévios: …" is a field like those around it, though worded like a label."""
    if label is None or block.kind is LabelKind.COLOUR:
        return False
    first = (
        before[0] if before else block if block.is_bulleted and not leads_in(block.text) else None
    )
    sibling = block.marker and first and block.style == first.style != label.style
    if sibling or (
        block.kind is label.kind is LabelKind.FIELDS and block.content and not label.content
    ):
        block.label = None
        return True
    return False


class _BodyReader:
    def __init__(self) -> None:
        self.body = Body()
        self.priorities: list[Criterion] = []
        self.colours: list[Risk | None] = []
        """For each colour line, its colour if no criteria are listed under it."""
        self._criteria_label = ""
        self._in_table = False

    def read(self, label: Block | None, blocks: list[Block]) -> None:
        if label is None or label.label is None or label.kind is LabelKind.OTHER:
            self.body.remarks += read_remarks([label, *blocks] if label else blocks)
            return
        if label.content:
            indent = (blocks[0] if blocks else label).line.indent
            whole = label.kind is LabelKind.COLOUR or not label.label.end
            texts = [label.content] if whole else split_run_in(label.content)
            inline = [Block.of(replace(label.line, text=t, level=0, indent=indent)) for t in texts]
            for block in inline:
                block.label = None
            blocks = [*inline, *blocks]
        entries = self._entries(label, blocks)
        if label.kind is LabelKind.FIELDS:
            self.body.fields += map(_field, entries)
            self._in_table = True
        elif label.kind is LabelKind.CRITERIA:
            self._criteria_label, risk = split_colour(label.text[: label.label.end])
            self._in_table = False
            self._add_criteria(label, entries, risk)
            if clinical.has_proviso(self._criteria_label):
                self._add_as_remark(label, entries)
        elif label.kind is LabelKind.PRIORITIES:
            self._in_table = self._in_table or bool(self.body.criteria)
            if entries:
                self._add_as_remark(label, entries)
        else:
            self._add_criteria(label, entries, label.label.risk)
            self.colours.append(None if entries else label.label.risk)
        in_table = label.kind in (LabelKind.COLOUR, LabelKind.PRIORITIES)
        if in_table and any(_is_typed_column(label, block) for block in blocks):
            self._warn("check the colours: its priority table is plain text")

    def _entries(self, label: Block, blocks: list[Block]) -> list[Entry]:
        reader = ListReader(label, blocks)
        self.body.merged.update(reader.merged)
        for aside in reader.asides:
            self.body.remarks += _remarks(aside)
            if aside.children and not aside.block.label and label.kind is not LabelKind.FIELDS:
                self._warn(_not_read(aside.block))
        entries = [entry for entry in reader.items if entry.text]
        for entry in entries:
            self.body.nested.update(entry.children)
            if entry.guessed and label.kind is not LabelKind.FIELDS:
                self._warn(f'check where the sub-items of "{entry.text[:60]}" end')
        return entries

    def _add_criteria(self, label: Block, entries: list[Entry], risk: Risk | None) -> None:
        if label.kind is LabelKind.COLOUR and risk is None:
            self._warn(f'"{label.text[:40]}" is not a colour that referrals use; none was given')
        named = "" if self._in_table else self._criteria_label
        criteria = [
            Criterion(
                text=entry.text,
                subitems=entry.subitems,
                page=entry.block.line.page,
                risk=own_colour(entry.text) or risk,
                cids=clinical.find_cids("\n".join((entry.text, *entry.subitems))),
                destination=clinical.find_destination(named),
                emergency=clinical.is_emergency(named),
            )
            for entry in entries
        ]
        (self.priorities if self._in_table else self.body.criteria).extend(criteria)

    def _add_as_remark(self, label: Block, entries: list[Entry]) -> None:
        subitems = tuple(text for entry in entries for text in (entry.text, *entry.subitems))
        text = label.text.removesuffix(label.content).strip()
        self.body.remarks.append(Remark(text=text, subitems=subitems, page=label.line.page))

    def _warn(self, message: str) -> None:
        if message not in self.body.warnings:
            self.body.warnings.append(message)


def _is_typed_column(label: Block, block: Block) -> bool:
    """In text extracted with its layout, a colour stands halfway down its cell."""
    return block.line.top is None and block.line.indent > label.line.indent + _COLUMN_INDENT


def _field(entry: Entry) -> Field:
    text = trim(entry.text)
    required = clinical.is_required(text)
    return Field(text=text, subitems=entry.subitems, page=entry.block.line.page, required=required)
