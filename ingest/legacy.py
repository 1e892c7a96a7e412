"""Makes a note out of rows of the earlier schema."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten

from ingest.editions import LEGACY_SOURCE, Edition, mostly_within, phrases
from ingest.parse import Refused, parse_file
from webapp.notes.structure import Note, NoteHeader, Section
from webapp.store.legacy import LegacyRow


def legacy_edition(specialty: str, rows: Sequence[LegacyRow]) -> Edition:
    header = NoteHeader(
        specialty=specialty,
        title=f"Notas de {specialty} do sistema anterior",
        identification="Texto migrado do sistema anterior, sem identificação",
    )
    # Row by row: joined, one that lacks its heading would give its criteria to its neighbour.
    sections = (section for row in dict.fromkeys(rows) for section in _sections(specialty, row))
    return Edition(Note(header=header, sections=tuple(sections)), LEGACY_SOURCE)


def _sections(specialty: str, row: LegacyRow) -> list[Section]:
    """The conditions that the row holds, and its plain text unless they hold all of it."""
    text = row.text.strip()
    conditions = _conditions(specialty, text if row.title in text else f"{row.title}\n{text}")
    understood = "\n".join(f"{section.title}\n{section.text}" for section in conditions)
    if conditions and mostly_within(phrases(text), phrases(understood)):
        return conditions
    title = row.title or shorten(text.partition("\n")[0], 80, placeholder="…")
    return [*conditions, Section(title=title, text=text)]


def _conditions(specialty: str, text: str) -> list[Section]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "trecho.md")
        path.write_text(text, encoding="utf-8")
        try:
            note = parse_file(path, specialty).note
        except Refused:
            return []
    return [
        section.model_copy(update={"remarks": section.remarks + note.header.remarks})
        for section in note.sections
        if section.criteria
    ]
