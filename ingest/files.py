"""From the paths that the operator names to the editions to add. A bad file stops no other."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from ingest.changes import describe
from ingest.editions import Edition, latest
from ingest.outline.header import canonical_specialty
from ingest.parse import Refused, find_documents, find_skipped, parse_file
from ingest.rules.reading import check_rules
from webapp.language.vocabulary import Vocabulary
from webapp.notes.stored_rules import OperatorRules
from webapp.notes.structure import Note
from webapp.store.notes.index import LiveNote

EXAMPLES = Path(__file__).with_name("examples")
GENERAL = "Geral"


def example_editions() -> list[Edition]:
    paths = sorted(EXAMPLES.glob("*.md"))
    return [Edition(_with_header(parse_file(path).note, example=True), path.name) for path in paths]


class Files:
    def __init__(self, paths: Sequence[Path], vocabulary_file: Path | None = None) -> None:
        self._vocabulary_file = vocabulary_file
        # Some shells leave the tilde of `make run NOTES=~/notas` as it is.
        self._paths = [path.expanduser() if path.parts[:1] == ("~",) else path for path in paths]
        self.documents = find_documents(self._paths)
        self.refused: list[str] = []

    def refuse(self, name: str, cause: object) -> None:
        self.refused.append(name)
        click.echo(f"Refused {name}: {cause}", err=True)

    def report_skipped(self) -> None:
        for skipped in find_skipped(self._paths):
            click.echo(f"Skipped {click.format_filename(skipped)}")

    def read(
        self, specialty: str | None, live: Sequence[LiveNote], replaces: str | None
    ) -> list[Edition]:
        """One edition of each note."""
        editions = []
        for path in self.documents:
            name = click.format_filename(path.name)
            try:
                parsed = parse_file(path, specialty)
                if parsed.written:
                    check_rules(parsed, Vocabulary.load(self._vocabulary_file))
                chosen = path in self._paths
                edition = Edition(parsed.note, name, chosen, parsed.written, parsed.outside_table)
                if parsed.note.header.specialty is None:
                    answer = _filed_before(edition, live, replaces) or _ask_specialty(edition)
                    edition = replace(edition, note=_with_header(parsed.note, specialty=answer))
            except Refused as refusal:
                self.refuse(click.format_filename(path), refusal)
                continue
            for warning in parsed.warnings:
                click.echo(f"Warning: {name}: {warning}", err=True)
            editions.append(edition)
        return self._latest(editions)

    def _latest(self, read: Sequence[Edition]) -> list[Edition]:
        editions, left_out = latest(read)
        for skipped, kept in left_out:
            if skipped.is_older_than(kept):
                click.echo(f"Skipped {skipped.source}: {kept.source} is a later edition of it")
            elif not describe(skipped.note, kept.note) and _rules(skipped) == _rules(kept):
                click.echo(f"Skipped {skipped.source}: it says the same as {kept.source}")
            else:
                self.refuse(
                    skipped.source,
                    f"it and {kept.source} are editions of one note; "
                    "if it is the later one, add it by itself",
                )
        return editions


def _rules(edition: Edition) -> list[OperatorRules]:
    return [one.operator for one in edition.written if one.operator != OperatorRules()]


def names_a_specialty(text: str) -> bool:
    return any(map(str.isalpha, text))


def _filed_before(edition: Edition, live: Sequence[LiveNote], replaces: str | None) -> str | None:
    """The operator answers once: a folder added again must not ask, nor file a second copy."""
    known = (edition.source, edition.note.header.title)
    for note in live:
        if note.key == replaces if replaces else (note.source, note.header.title) == known:
            return note.header.specialty
    return None


def _ask_specialty(edition: Edition) -> str:
    """A guideline may stay general, but a referral must name where the patient goes."""
    default = None if edition.conditions else GENERAL
    if not sys.stdin.isatty():
        if default is None:
            raise Refused("its specialty is in doubt; add it with --specialty NAME")
        return default
    answer = ""
    while not names_a_specialty(answer):
        answer = click.prompt(f"Specialty of {edition.source}", default=default, err=True)
    return canonical_specialty(answer)


def _with_header(note: Note, **changes: object) -> Note:
    return note.model_copy(update={"header": note.header.model_copy(update=changes)})
