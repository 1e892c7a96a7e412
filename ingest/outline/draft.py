"""A note in the making, and the account of what was left out of it."""

from collections import Counter
from dataclasses import dataclass, field

from ingest.outline.blocks import Block, is_source
from ingest.outline.body import read_remarks
from ingest.outline.header import canonical_specialty
from ingest.outline.headings import Division
from ingest.outline.labels import LabelKind
from ingest.outline.sections import split_title
from webapp.notes.structure import Remark, Section


@dataclass
class Draft:
    title: str | None = None
    identification: str | None = None
    consulted: str | None = None
    """The X of "Consulta em X - Y" headings."""
    sections: list[Section] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    omitted: list[str] = field(default_factory=list)

    def name_sections(self, divisions: list[Division]) -> list[str]:
        """If some headings read "Consulta em X - Y", all titles take that form."""
        parts = [
            split_title(division.heading.title or self.title or division.head.text)
            for division in divisions
        ]
        named = Counter(canonical_specialty(name) for name, _ in parts if name)
        if not named:
            return [condition for _, condition in parts]
        usual = named.most_common(1)[0][0]
        self.consulted = usual if named[usual] * 2 > named.total() else None
        return [
            f"Consulta em {canonical_specialty(name or usual)} - {condition}"
            for name, condition in parts
        ]

    def keep_as_remarks(self, blocks: list[Block]) -> None:
        self.remarks += read_remarks(blocks)
        self.left_out += [f'source "{block.text}"' for block in blocks if is_source(block)]

    def leave_out(self, blocks: list[Block], what: str) -> None:
        if not blocks:
            return
        self.omitted.append("\n".join(block.printed for block in blocks))
        size = sum(len(block.text) for block in blocks)
        page = f", page {blocks[0].line.page}" if blocks[0].line.page else ""
        last = f' to "{blocks[-1].text[:80]}"' if len(blocks) > 1 else ""
        self.warnings.append(
            f'Left out ({what}{page}, {size} characters): "{blocks[0].text[:80]}"{last}'
        )

    def without_header(self, front: list[Block]) -> list[Block]:
        """The front matter, less the lines that gave the title and identification."""
        known = [text[:40] for text in (self.title, self.identification) if text]
        rest = []
        for block in front:
            about = block.kind is LabelKind.METADATA
            if block.text.startswith("http") or (about and "http" in block.text):
                self.left_out.append(f'link "{block.text}"')
            elif about and not any(text in block.text for text in known):
                self.left_out.append(f'heading line "{block.text}"')
            elif not about and not (len(block.text) < 200 and block.text.startswith(tuple(known))):
                rest.append(block)
        return rest
