"""Tells a referral note from a guideline, and puts its header and sections together."""

from dataclasses import dataclass, field, replace

from ingest.outline import header
from ingest.outline.blocks import Block
from ingest.outline.chapters import find_chapters
from ingest.outline.checks import check_numbering, check_sections
from ingest.outline.conditions import find_conditions, find_endings, is_about_one_disease
from ingest.outline.draft import Draft
from ingest.outline.furniture import strip_furniture
from ingest.outline.guideline import outline_chapters
from ingest.outline.headings import (
    Division,
    Family,
    Heading,
    cut,
    find_headings,
    is_list_label,
    is_signature,
)
from ingest.outline.inferred_labels import learn_labels
from ingest.outline.labels import LabelKind, is_sure
from ingest.outline.paragraphs import rejoin
from ingest.outline.referral import outline_conditions
from ingest.outline.rows import ROW_LEVEL
from ingest.outline.sections import split_title
from ingest.outline.tables import unfold_tables
from ingest.read.lines import Document, Refused
from ingest.rules.keys import WrittenSection
from webapp.notes.priorities import find_table
from webapp.notes.structure import Note, NoteHeader

_MAX_SIGNATURE_BLOCKS = 80
# A guideline may say when to refer here and there; a referral note does so every page or two.
_CHARACTERS_PER_SURE_LABEL = 20_000
_CHARACTERS_PER_LABEL = 4_000
_FEW_CONDITIONS = 3
_LONGEST_PREAMBLE = 4_000
_SHORT_PREAMBLE = 1_500


@dataclass
class Parsed:
    note: Note
    warnings: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """What every document has and no reader misses: page numbers, the contents page."""
    omitted: list[str] = field(default_factory=list)
    """The whole text of each passage that a warning reports as left out."""
    written: tuple[WrittenSection, ...] = ()
    """One for each section of an outline; none for any other document."""

    @property
    def outside_table(self) -> str:
        """A priority table among what was left out of a referral note."""
        is_referral = any(section.criteria for section in self.note.sections)
        tables = filter(None, map(find_table, self.omitted if is_referral else ()))
        return next((table.text for table in tables), "")


def build_note(document: Document, file_name: str) -> Parsed:
    draft = Draft(warnings=document.warnings)
    lines, running, contents = strip_furniture(document.lines)
    draft.left_out += [f'page header, footer or number "{line.text}"' for line in running]
    draft.left_out += [f"table of contents ({contents} lines)"] if contents else []
    blocks = _without_signatures(draft, rejoin(list(unfold_tables(lines))))
    if not any(character.isalpha() for block in blocks for character in block.text):
        raise Refused("it is empty: it has no text, or only page headers (if scanned, run OCR)")

    guesses = learn_labels(blocks)
    headings = find_headings(blocks)
    conditions, others = _conditions(blocks, headings)
    divisions = conditions or cut(blocks, find_chapters(blocks, headings))
    front = blocks[: divisions[0].heading.position if divisions else 8]
    draft.title = header.find_title(blocks, front, document.title, rejoin(running))
    draft.identification = header.find_identification(front)
    if conditions:
        draft.warnings += guesses
        outline_conditions(draft, draft.without_header(front), conditions, others)
    else:
        outline_chapters(draft, blocks, draft.without_header(front) if divisions else [], divisions)
    draft.warnings += check_numbering([division.heading for division in divisions])
    draft.warnings += check_sections(draft.sections, bool(conditions))
    note = Note(header=_header(draft, front, file_name), sections=tuple(draft.sections))
    return Parsed(note, draft.warnings, draft.left_out, draft.omitted)


def _without_signatures(draft: Draft, blocks: list[Block]) -> list[Block]:
    """SEI's signatures close a document, unless an annex follows."""
    start = next((n for n, block in enumerate(blocks) if is_signature(block)), len(blocks))
    closing = blocks[start:]
    if len(closing) > _MAX_SIGNATURE_BLOCKS or any(b.kind is LabelKind.CRITERIA for b in closing):
        draft.leave_out(list(filter(is_signature, closing)), "signatures")
        return [block for block in blocks if not is_signature(block)]
    draft.leave_out(closing, "signatures")
    return blocks[:start]


def _conditions(
    blocks: list[Block], headings: list[Heading]
) -> tuple[list[Division], list[Division]]:
    """The conditions, and what lies between and after them. A guideline has neither."""
    labels = [
        block
        for block in blocks
        if block.kind in (LabelKind.CRITERIA, LabelKind.FIELDS, LabelKind.COLOUR)
    ]
    sure = any(is_sure(block.text) for block in labels)
    labels = [block for block in labels if sure or block.kind is not LabelKind.COLOUR]
    allowance = len(labels) * (_CHARACTERS_PER_SURE_LABEL if sure else _CHARACTERS_PER_LABEL)
    if sum(len(block.text) for block in blocks) > allowance:
        return [], []
    if not sure and is_about_one_disease(headings):
        return [], []
    found = find_conditions(blocks, headings)
    found = found or _only_condition(blocks)
    if not found or (len(found) < _FEW_CONDITIONS and _is_mostly_prose(blocks, found[0], sure)):
        return [], []
    if found[0].family.level == ROW_LEVEL and _is_mostly_prose(blocks, found[0], sure=True):
        return [], []
    divisions = cut(blocks, [*find_endings(blocks, headings, found), *found])
    starts = {heading.position for heading in found}
    conditions = [
        division
        if division.heading.title
        else replace(division, blocks=[division.head, *division.blocks])
        for division in divisions
        if division.heading.position in starts
    ]
    return conditions, [
        division for division in divisions if division.heading.position not in starts
    ]


def _only_condition(blocks: list[Block]) -> list[Heading]:
    """A note on one condition needs no heading: it starts at its criteria, and has no title."""
    kinds = [block.kind for block in blocks]
    if (
        kinds.count(LabelKind.FIELDS) != 1
        or LabelKind.CRITERIA not in kinds[: kinds.index(LabelKind.FIELDS)]
    ):
        return []
    return [Heading(kinds.index(LabelKind.CRITERIA), "", (), Family("", 0, 0, 0, False, False))]


def _is_mostly_prose(blocks: list[Block], first: Heading, sure: bool) -> bool:
    """A guideline that also says whom to refer has most of its text before that."""
    lists = (n for n in range(first.position, len(blocks)) if is_list_label(blocks[n]))
    before = sum(len(block.text) for block in blocks[: next(lists, first.position)])
    after = sum(len(block.text) for block in blocks) - before
    return before > (max(after * 2, _LONGEST_PREAMBLE) if sure else max(after / 2, _SHORT_PREAMBLE))


def _header(draft: Draft, front: list[Block], file_name: str) -> NoteHeader:
    title = draft.title or split_title(draft.sections[0].title)[1]
    if not draft.title:
        cited = draft.identification or file_name
        draft.warnings.append(
            f'No title was found, so the note is named "{title}" and referrals cite it as "{cited}"'
        )
    named = header.stated(front, "especialidade") or draft.consulted
    if not named and not header.names_specialty(title) and (named := header.on_the_cover(front)):
        title = f"{title}: {named}"
    return NoteHeader(
        specialty=header.find_specialty(named, draft.title or "", draft.sections),
        title=title,
        identification=draft.identification or draft.title or file_name,
        scope=header.find_scope(f"{draft.title or file_name.replace('_', ' ')} {named or ''}"),
        remarks=tuple(draft.remarks),
    )
