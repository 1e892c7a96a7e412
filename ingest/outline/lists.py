"""Groups the paragraphs under one label into items and their sub-items."""

import re
from dataclasses import dataclass, field

from ingest.outline.blocks import Block, is_closed, is_linked, leads_in
from ingest.outline.clinical import find_cids, forbids_referral
from ingest.outline.labels import LabelKind
from ingest.outline.tables import names_columns
from webapp.language.text import fold

_ENDING = re.compile(r"(?: ?[;,.] ?(?:e/ou|ou|e)| ou)?[;,. ]{0,4}$", re.IGNORECASE)
# A title that says whom or when its items are about cannot be left out of them.
_RESTRICTS = re.compile(
    r"\d|\b(?:com|sem|se|e|ou|por|em|apos|gestantes?|criancas?|adolescentes?|adult[oa]s?|idos[oa]s?"
    r"|homens|mulheres|pacientes?|suspeita|diagnostico)\b"
)
_MORE_FIELDS = re.compile(r"exame|anamnese|historia|dados|informac|document|resultado")


@dataclass
class Entry:
    block: Block
    children: list[Block] = field(default_factory=list)
    guessed: bool = False
    """Nothing but the wording shows where its sub-items end."""

    @property
    def text(self) -> str:
        return trim(self.block.content)

    @property
    def subitems(self) -> tuple[str, ...]:
        """They keep an "; ou" or "; e" between them, which tells any from all."""
        texts = [child.text.rstrip(";. ") for child in self.children]
        return tuple(filter(None, texts[:-1] + [trim(text) for text in texts[-1:]]))


def trim(text: str) -> str:
    ending = _ENDING.search(text, max(0, len(text) - 12))
    return text[: ending.start()] if ending else text


class ListReader:
    """Sorts a list's paragraphs into its `items` and the `asides` that are not part of it."""

    def __init__(self, label: Block, blocks: list[Block]) -> None:
        self.label = label
        self.items: list[Entry] = []
        self.asides: list[Entry] = []
        self.merged: list[Block] = []
        self._grouped = False
        self._open_aside: Entry | None = None
        self._coded = any(find_cids(block.text) for block in blocks)
        self._takes_observations = label.kind is not LabelKind.FIELDS and not any(
            re.search(r"\S\*", block.text[1:]) for block in blocks
        )
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            may_head_table = not block.marker and label.kind is not LabelKind.FIELDS
            if block.text and not (may_head_table and names_columns(block.text)):
                self._add(block, following)
        for entry in self.items:
            if entry.guessed and len(entry.children) == 1 and not entry.children[0].marker:
                child, entry.guessed = entry.children.pop(), False  # a line wrapped at its colon
                self._merge(entry, child, child.text)

    def _add(self, block: Block, following: Block | None) -> None:
        last = self.items[-1] if self.items else None
        if block.kind is LabelKind.REMARK:
            self._add_remark(block, last)
        elif forbids_referral(block.text):
            self._set_aside(block)
        elif self._open_aside and self._is_under_aside(self._open_aside, block):
            self._open_aside.children.append(block)
        elif last and self._is_child(last, block):
            last.children.append(block)
        elif _is_title(block, following):
            self._add_title(block)
        elif last and self._is_prose(last, block, following):
            self._set_aside(block)
        else:
            self._open_aside = None
            self.items.append(Entry(block))

    def _add_remark(self, block: Block, last: Entry | None) -> None:
        """A starred observation explains the criterion above it, unless another has the star."""
        starred = block.line.text.startswith("*") and block.content != block.text.lstrip("*")
        if last and last.text and not last.children and starred and self._takes_observations:
            self._merge(last, block, "* " + block.text.lstrip("* "))
        else:
            self._set_aside(block)

    def _merge(self, entry: Entry, block: Block, text: str) -> None:
        entry.block.text += " " + text
        self.merged.append(block)

    def _set_aside(self, block: Block) -> None:
        self.asides.append(Entry(block))
        opens = leads_in(block.text) or (not is_closed(block.text) and len(block.text) < 80)
        self._open_aside = self.asides[-1] if opens else None

    def _is_under_aside(self, aside: Entry, block: Block) -> bool:
        last = self.items[-1].block if self.items else block
        promised = last is not block and last.text.endswith("; ou") and last.style == block.style
        if promised and block.marker and not leads_in(aside.block.text):
            return False  # a page's header or a note came between two alternatives
        if self.items and block.follows(self.items[-1].block):
            return False
        return bool(block.marker) or not leads_in(aside.block.text) or not aside.block.content

    def _add_title(self, block: Block) -> None:
        """A title divides a list that began with one, and otherwise ends it."""
        more_fields = self.label.kind is LabelKind.FIELDS and _MORE_FIELDS.match(fold(block.text))
        if self._grouped or not self.items or more_fields:
            self._grouped = True
            if _RESTRICTS.search(fold(block.text)) and self.label.kind is not LabelKind.FIELDS:
                self.items.append(Entry(block))
            else:
                self.items.append(Entry(Block(block.line, "")))
        else:
            self._set_aside(block)

    def _is_child(self, parent: Entry, block: Block) -> bool:
        head = parent.block
        if not head.text or self._open_aside:
            return False
        opens = leads_in(head.text) or (
            self._grouped and not head.marker and not is_closed(head.text)
        )
        if block.number and head.number and len(head.number) > 1 and len(block.number) > 1:
            return len(block.number) > len(head.number)
        if block.follows(head) or not (opens or head.marker or block.marker):
            return False
        if block.line.indent > head.line.indent + 1:
            return opens or block.line.page == head.line.page or block.style != head.style
        if block.marker and block.style != head.style:
            begun = bool(parent.children) and parent.children[0].style == block.style
            return opens or begun or (block.style == "letter" and bool(head.marker))
        if not opens or (head.number and block.number) or block.line.indent < head.line.indent - 1:
            return False
        return self._is_unmarked_child(parent, block)

    def _is_unmarked_child(self, parent: Entry, block: Block) -> bool:
        """Level with its parent and marked alike, or not at all."""
        first = parent.children[0] if parent.children else block
        if first.style != block.style or first.line.indent > block.line.indent + 1:
            return False
        if leads_in(block.text) and parent.children:
            return False
        if self._coded and find_cids(parent.block.text):  # each criterion has its code
            return not find_cids(block.text)
        parent.guessed = parent.block.style == block.style
        return not (parent.children and parent.children[-1].text.endswith("."))

    def _is_prose(self, last: Entry, block: Block, following: Block | None) -> bool:
        if block.marker == "*" != last.block.marker and last.text:  # a footnote
            return True
        if block.marker or is_linked(block.text) or block.line.cells:
            return False
        if leads_in(block.text) and following and self.label.kind is not LabelKind.FIELDS:
            return False
        if last.block.marker:
            return True
        head, tail = self.items[0].block, (last.children or [last.block])[-1]
        if (
            head.text
            and block.line.indent < head.line.indent - 1
            and block.line.page == head.line.page
        ):
            return True
        closed = is_linked(head.text) and tail.text.endswith(".")
        return closed and block.line.spaced and not last.block.line.spaced


def _is_title(block: Block, following: Block | None) -> bool:
    """A few words above a list."""
    if block.is_bulleted or block.label or following is None or len(block.text) > 60:
        return False
    if block.line.level:
        return True
    styled = block.line.bold and not following.line.bold
    styled = styled or (
        block.text.isupper() and not following.text.isupper() and len(block.text) > 8
    )
    if block.marker:
        return styled and not is_closed(block.text) and following.style != block.style
    if leads_in(block.text):
        return (
            bool(following.marker)
            and not _RESTRICTS.search(fold(block.text))
            and len(block.text.split()) < 4
        )
    return not is_closed(block.text) and (styled or bool(following.marker))
