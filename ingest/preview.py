"""`ingest preview`: what a document would become, with no database and no key."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from ingest.parse import Parsed
    from webapp.notes.structure import Criterion, Item, Section

_WIDTH = 110


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--specialty", help="Use this specialty instead of the detected one.")
@click.option("--json", "as_json", is_flag=True, help="Print the outline as JSON.")
@click.option(
    "--export",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the outline to a new YAML file that you can mend and give to `ingest add`.",
)
def preview(path: Path, specialty: str | None, as_json: bool, export: Path | None) -> None:
    """Show the outline of a document, or of each one in a folder, and any warnings."""
    from ingest.parse import Refused, find_documents, find_skipped, parse_file

    documents = find_documents([path])
    for skipped in find_skipped([path]):
        click.echo(f"Skipped {skipped}", err=True)
    if not documents:
        raise click.ClickException(f"{path} has no documents")
    if export and len(documents) > 1:
        raise click.UsageError("--export takes one document, not a folder of them")
    refused = False
    for document in documents:
        try:
            parsed = parse_file(document, specialty)
        except Refused as error:
            click.echo(f"Refused {document}: {error}", err=True)
            refused = True
            continue
        click.echo(json.dumps(as_data(parsed), ensure_ascii=False) if as_json else describe(parsed))
        if export:
            _export(parsed, export)
    if refused:
        raise SystemExit(1)


def _export(parsed: Parsed, target: Path) -> None:
    from ingest.export import export_outline

    if target.is_file() and target.stat().st_size:
        raise click.ClickException(f"{target} exists and may hold your edits; choose another name")
    try:
        target.write_text(export_outline(parsed.note), encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"{target} cannot be written: {error.strerror}") from error
    click.echo(f"Wrote {target}; mend it, then run: ingest add {target}", err=True)


def as_data(parsed: Parsed) -> dict[str, Any]:
    """An item's `text` includes its sub-items, one a line."""

    def item(entry: Item) -> dict[str, Any]:
        return entry.model_dump(mode="json") | {"text": entry.full_text}

    header = parsed.note.header
    return {
        **header.model_dump(include={"specialty", "title", "identification", "scope"}),
        "sections": [
            {
                "title": section.title,
                "page": section.page,
                "text": section.text,
                "criteria": list(map(item, section.criteria)),
                "fields": list(map(item, section.fields)),
                "remarks": [remark.full_text for remark in section.remarks],
                "appendices": [appendix.title for appendix in section.appendices],
            }
            for section in parsed.note.sections
        ],
        "remarks": [remark.full_text for remark in header.remarks],
        "warnings": parsed.warnings,
        "left_out": parsed.left_out,
        "omitted": parsed.omitted,
    }


def describe(parsed: Parsed) -> str:
    header, sections = parsed.note.header, parsed.note.sections
    criteria = sum(len(section.criteria) for section in sections)
    fields = sum(len(section.fields) for section in sections)
    lines = [
        header.title,
        f"Identification: {header.identification}",
        f"Specialty: {header.specialty or 'not detected; give it with --specialty'}",
        f"Scope: {header.scope or 'everyone'}",
        f"{len(sections)} sections, {criteria} criteria, {fields} fields",
    ]
    for remark in header.remarks:
        lines += _item("Remark on all sections", remark, "indication" * remark.indication)
    for number, section in enumerate(sections, 1):
        lines += ["", *_section(number, section)]
    lines += [""] * bool(parsed.left_out or parsed.warnings)
    lines += [f"Ignored: {text}" for text in parsed.left_out]
    lines += [f"Warning: {text}" for text in parsed.warnings]
    return "\n".join(lines)


def _section(number: int, section: Section) -> Iterator[str]:
    page = f"page {section.page}, " if section.page else ""
    yield f"{number}. {section.title} ({page}{len(section.text)} characters)"
    for n, criterion in enumerate(section.criteria, 1):
        yield from _item(f"  C{n}", criterion, _tags(criterion))
    for n, field in enumerate(section.fields, 1):
        yield from _item(f"  F{n}", field, "" if field.required else "conditional")
    for n, remark in enumerate(section.remarks, 1):
        yield from _item(f"  R{n}", remark, "indication" * remark.indication)
    yield from (f"  Links to: {_shorten(appendix.title)}" for appendix in section.appendices)


def _tags(criterion: Criterion) -> str:
    tags = ("EMERGENCY" * criterion.emergency, criterion.risk, criterion.destination)
    return ", ".join(filter(None, (*tags, *criterion.cids)))


def _item(name: str, item: Item, tags: str) -> Iterator[str]:
    yield f"{name} {f'[{tags}] ' if tags else ''}{_shorten(item.text)}"
    yield from (f"       - {_shorten(subitem)}" for subitem in item.subitems)


def _shorten(text: str) -> str:
    """Both ends, since a wrong cut shows at either."""
    return text if len(text) <= _WIDTH else f"{text[: _WIDTH - 33]} … {text[-30:]}"
