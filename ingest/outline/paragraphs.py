"""Rejoins wrapped lines, also across pages."""

import re
from dataclasses import replace
from itertools import pairwise

from ingest.outline import typed
from ingest.outline.blocks import Block, body_size, is_capitals, is_closed, is_shouted, leads_in
from ingest.outline.labels import DASH, LabelKind
from ingest.read.lines import Line

_DANGLING = re.compile(
    r"(?:[,(/<>=≥≤]| \*|(?<![;,]) (?:e|ou|e/ou)"
    r"|\b(?:d[aeo]s?|n[ao]s?|em|com|sem|para|por|pel[ao]s?|que|"
    r"aos?|às?|uma?|entre|após|(?-i:[ao]s?)))$",
    re.IGNORECASE,
)
_ALTERNATIVE = re.compile(r"[;,] ?(?:e/ou|ou|e)$", re.IGNORECASE)
_RUN_IN_LIST = re.compile(rf"[:;](?: ou| e)? (?:{DASH}|[a-z][.)]) ", re.IGNORECASE)
_FOLLOW_UP = re.compile(r"se (?:sim|não)\b|[,;.)\]]", re.IGNORECASE)
_ANNOUNCES_LIST = re.compile(
    r"(?:\b(?:com|de|a|e|se|por|como|abaixo)|\bsegui.*|\)):$", re.IGNORECASE
)
_WHOLE_LABEL = re.compile(r"(?:ambulatorial|deve ter|conter)$", re.IGNORECASE)
_END_OF_LABEL = re.compile(
    r"(?:(?:o|encaminhamento|deve|ter|conter|ambulatorial)\b ?)+:?", re.IGNORECASE
)
_BEFORE_COLOUR = re.compile(rf"(?: {DASH}|risco:|prioridade:)$", re.IGNORECASE)
_MAX_FOOTNOTES = 8
_LOOK_AHEAD = 40
_MAX_LABEL = 300
_NARROWEST_PAGE = 85


def rejoin(lines: list[Line]) -> list[Block]:
    typed.mark_full_lines(lines)
    lines = typed.deal_stacked_bullets(typed.split_run_in_bullets(lines))
    typed.mark_headings(lines)
    typed.mark_ring_bullets(lines)
    lines = typed.attach_lone_names(lines)
    size = body_size(lines)
    pieces = [Block.of(line) for line in typed.attach_lone_markers(lines, size)]
    joiner = _Joiner(lines, size)
    for position, piece in enumerate(pieces):
        joiner.add(piece, pieces[position + 1 : position + _LOOK_AHEAD])
    return [paragraph.finish() for paragraph in joiner.paragraphs]


def _spaces_paragraphs(lines: list[Line]) -> bool:
    """Whether a gap follows nearly every paragraph, so that no gap means no break."""
    ends = [
        below.spaced
        for above, below in pairwise(lines)
        if not above.full and above.page == below.page and is_closed(above.text)
    ]
    return sum(ends) > len(ends) * 0.9


class _Paragraph:
    def __init__(self, first: Block) -> None:
        self.first = first
        self.last = first.line
        self.parts = [first.text]
        self.length = len(first.text)
        self.depth = _bracket_depth(first.text)

    @property
    def is_label(self) -> bool:
        return self.first.label is not None and not self.first.content

    def extend(self, line: Line) -> None:
        glued = line.text[0] in ",;.)]" or re.search(r"\w-$", self.parts[-1][-2:])
        if line.page != self.last.page and line.page and not self.first.turn:
            self.first.turn = (self.length + (not glued), line.page)
        self.parts.append(line.text if glued else " " + line.text)
        self.length += len(self.parts[-1])
        self.depth = max(0, self.depth + _bracket_depth(line.text))
        self.last = (
            replace(line, text=f"{self.last.text} {line.text}") if len(line.text) < 4 else line
        )
        if self.length < _MAX_LABEL and len(self.parts) < 5:  # a label or heading may wrap
            self.finish()

    def finish(self) -> Block:
        if len(self.parts) > 1:
            self.first.text = "".join(self.parts).strip()
            self.first.read_label()
        return self.first


def _bracket_depth(text: str) -> int:
    return text.count("(") + text.count("[") - text.count(")") - text.count("]")


def _dangles(line: Line) -> bool:
    """It ends in a word that no sentence ends in."""
    return _DANGLING.search(line.text[-8:]) is not None


def _bracket_closes(above: _Paragraph, pieces: list[Block]) -> bool:
    """Notes forget closing brackets, so an open one joins lines only if it is closed soon."""
    depth = above.depth
    for piece in pieces:
        sibling = piece.marker and piece.style == above.first.style
        if (
            sibling
            or piece.name
            or piece.kind in (LabelKind.CRITERIA, LabelKind.FIELDS, LabelKind.COLOUR)
        ):
            return False
        depth += _bracket_depth(piece.text if piece.style == "letter" else piece.line.text)
        if depth <= 0:
            return True
    return False


class _Joiner:
    def __init__(self, lines: list[Line], size: float) -> None:
        self.size = size
        self.spaces_paragraphs = _spaces_paragraphs(lines)
        self.shouting = is_shouted([line.text for line in lines])
        self.paragraphs: list[_Paragraph] = []

    def add(self, piece: Block, ahead: list[Block]) -> None:
        open_one = self._interrupted(piece.line)
        if open_one and self._continues(open_one, piece, ahead):
            open_one.extend(piece.line)
        else:
            self.paragraphs.append(_Paragraph(piece))

    def _interrupted(self, line: Line) -> _Paragraph | None:
        """The last paragraph or, at the top of a page, the one above the footnotes."""
        last = self.paragraphs[-1] if self.paragraphs else None
        if last is None or last.last.page == line.page:
            return last
        recent = reversed(self.paragraphs[-_MAX_FOOTNOTES:])
        return next((p for p in recent if not p.last.size < line.size * 0.95), last)

    def _continues(self, above: _Paragraph, piece: Block, ahead: list[Block]) -> bool:
        last, line, following = above.last, piece.line, ahead[0] if ahead else None
        if last.level and not line.level:
            return _continues_heading(last, piece, following)
        resized = abs(last.size - line.size) > min(last.size, line.size) * 0.12
        if resized or line.level or last.cells or line.cells or not above.parts[0]:
            return False
        if line.text.lower() in ("ou", "e/ou") or (
            above.depth > 0 and _bracket_closes(above, [piece, *ahead])
        ):
            return True
        if piece.marker or piece.label or piece.name:
            return _only_looks_new(above, piece)
        if above.is_label:
            return _continues_label(above, line)
        if above.first.name or last.size > self.size * 1.1 or _is_numbered_title(above.first):
            return self._continues_title(above, line)
        if following and following.kind is LabelKind.CRITERIA and _could_be_title(last, line):
            return False
        if is_closed(last.text) and not last.text.endswith(" *"):
            return self._after_stop(above, line)
        return _mid_sentence(above, line, self.shouting)

    def _continues_title(self, above: _Paragraph, line: Line) -> bool:
        last = above.last
        if is_closed(last.text) or last.bold != line.bold:
            return False
        if _dangles(last):
            return True
        if (line.spaced and last.size <= self.size * 1.1) or last.page != line.page:
            return False
        if last.size > self.size * 1.1:
            return 0 < (line.top or 0) - (last.top or 0) < line.size * 1.7
        return last.full and is_capitals(last.text) == is_capitals(line.text)

    def _after_stop(self, above: _Paragraph, line: Line) -> bool:
        """The line above could end an item; does this one go on with it all the same?"""
        last, first = above.last, above.first
        lower, wrapped = line.text[0].islower(), last.full and not line.spaced
        if _FOLLOW_UP.match(line.text):
            return True
        if wrapped and self.spaces_paragraphs and last.page == line.page:
            return True
        if first.marker and not first.label:
            if leads_in(last.text):
                return wrapped
            outdented = line.indent < first.line.indent - 1 or line.bold != last.bold
            alternative = lower and _ALTERNATIVE.search(last.text[-8:]) is not None
            return alternative or (wrapped and not outdented and not _is_group_title(line))
        return wrapped and self._continues_unmarked(above, line)

    def _continues_unmarked(self, above: _Paragraph, line: Line) -> bool:
        """With no bullets to go by, a list's own punctuation shows where its items end."""
        last = above.last.text
        if line.text[0].islower() or line.text[0] in "<>≥≤":
            return not above.first.text[0].islower() or last.endswith(".")
        semicolons = sum(earlier.last.text.endswith(";") for earlier in self.paragraphs[-4:-1])
        listed = semicolons > 1 or (semicolons > 0 and line.text.endswith(";"))
        return listed and last[-1] in ".:" and not _ANNOUNCES_LIST.search(last[-30:])


def _only_looks_new(above: _Paragraph, piece: Block) -> bool:
    """Wrapping can bring a dash, a number or a label's words to the start of a line."""
    last = above.last
    if not last.full or piece.line.spaced or (piece.is_bulleted and piece.style not in "-*+"):
        return False
    if piece.marker and (piece.style == above.first.style or piece.name or above.is_label):
        return False
    run_in = ("".join(above.parts[-3:]), piece.text) if piece.marker and not piece.number else ()
    if (
        piece.kind is LabelKind.COLOUR
        and not piece.content
        and _BEFORE_COLOUR.search(last.text[-12:])
    ):
        return not above.is_label
    if _dangles(last) or any(map(_RUN_IN_LIST.search, run_in)):
        return True
    certain = piece.label or piece.name or len(piece.number) > 1 or piece.number == (1,)
    return not (certain or is_closed(last.text) or above.first.marker or above.is_label)


def _continues_heading(last: Line, piece: Block, following: Block | None) -> bool:
    """A typed heading that wrapped: the rest of it is short, and a gap or a label follows."""
    line = piece.line
    if not last.full or line.spaced or piece.marker or piece.label or following is None:
        return False
    ends = following.line.spaced or following.label or leads_in(line.text)
    return bool(ends) and not is_closed(last.text) and line.text[-1] not in ".;"


def _continues_label(above: _Paragraph, line: Line) -> bool:
    last = above.last
    if (
        above.first.kind is LabelKind.COLOUR
        or leads_in(last.text)
        or _WHOLE_LABEL.search(last.text)
    ):
        return False
    if _dangles(last) or _END_OF_LABEL.fullmatch(line.text):
        return True
    if line.spaced:
        return False
    if last.full and (line.text[0].islower() or (last.bold and line.bold)):
        return True
    # The end of a label often holds the destination, and with it the word "emergência".
    long = last.full or len(last.text) + len(line.text.split()[0]) > _NARROWEST_PAGE
    return long and leads_in(line.text) and len(line.text) < 60 and last.bold == line.bold


def _mid_sentence(above: _Paragraph, line: Line, shouting: bool) -> bool:
    last = above.last
    if _dangles(last) or line.text[0] in ",;.)]":
        return True
    if line.text[0].islower() or line.text[0] == "(":
        begun = above.first.text[0].isupper() or (above.first.marker and last.top is not None)
        narrow = begun and len(last.text) > 20 and last.bold == line.bold and not line.spaced
        return bool(last.full or len(last.text) > 60 or narrow)
    if last.text.isupper() and line.text.isupper() and len(last.text) > 55 and not line.spaced:
        return last.full or not shouting
    return last.full and not line.spaced and (last.bold == line.bold or not line.bold)


def _is_numbered_title(block: Block) -> bool:
    return len(block.number) == 1 and block.line.bold and is_capitals(block.text)


def _could_be_title(last: Line, line: Line) -> bool:
    """Just before a label, a short line is a condition's name unless a sentence needs it."""
    short = len(line.text) < 80 and not is_closed(line.text) and line.text[0].isupper()
    return short and not _dangles(last)


def _is_group_title(line: Line) -> bool:
    return leads_in(line.text) and line.text[0].isupper() and len(line.text) < 40
