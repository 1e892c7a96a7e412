"""`ingest preview`: what a document would become, with no database and no key."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from webapp.rules.sections import SectionRules
    from webapp.settings import Settings


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--specialty", help="Use this specialty instead of the detected one.")
@click.option("--json", "as_json", is_flag=True, help="Print the outline as JSON.")
@click.option(
    "--export",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the outline to a new YAML file that you can mend and give to `ingest add`.",
)
@click.pass_obj
def preview(
    settings: Settings | None, path: Path, specialty: str | None, as_json: bool, export: Path | None
) -> None:
    """Show the outline of a document, or of each one in a folder, and any warnings."""
    from ingest.parse import Refused, find_documents, find_skipped, parse_file
    from ingest.report import as_data, describe
    from ingest.rules.reading import check_rules, section_rules
    from webapp.language.reader import Reader
    from webapp.language.vocabulary import Vocabulary

    documents = find_documents([path])
    for skipped in find_skipped([path]):
        click.echo(f"Skipped {skipped}", err=True)
    if not documents:
        raise click.ClickException(f"{path} has no documents")
    if export and len(documents) > 1:
        raise click.UsageError("--export takes one document, not a folder of them")
    refused = False
    reader = Reader(Vocabulary.load(settings.vocabulary_file if settings else None))
    for document in documents:
        try:
            parsed = parse_file(document, specialty)
            check_rules(parsed, reader.vocabulary)
        except Refused as error:
            click.echo(f"Refused {document}: {error}", err=True)
            refused = True
            continue
        sections = section_rules(parsed, reader)
        if as_json:
            click.echo(json.dumps(as_data(parsed, sections), ensure_ascii=False))
        else:
            click.echo(describe(parsed, sections))
        if export:
            _export(sections, export)
    if refused:
        raise SystemExit(1)


def _export(sections: list[SectionRules], target: Path) -> None:
    from ingest.export import export_outline

    if target.is_file() and target.stat().st_size:
        raise click.ClickException(f"{target} exists and may hold your edits; choose another name")
    try:
        target.write_text(export_outline(sections), encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"{target} cannot be written: {error.strerror}") from error
    click.echo(f"Wrote {target}; mend it, then run: ingest add {target}", err=True)
