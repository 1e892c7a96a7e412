"""The `ingest` command."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from ingest.preview import preview
from webapp.cli.errors import ReportingGroup

if TYPE_CHECKING:
    from ingest.publish import Publisher
    from webapp.settings import Settings
    from webapp.store.database import Database
    from webapp.store.notes.index import LiveNote

T = TypeVar("T")


class PartlyAdded(click.ClickException):
    """Has its own status, so that `make run` can go on with the notes that were added."""

    exit_code = 3


@click.group(cls=ReportingGroup)
@click.option(
    "--home",
    type=click.Path(file_okay=False, path_type=Path),
    help="The installation's folder (default: ENCAMINHA_HOME, else your data folder).",
)
@click.pass_context
def main(context: click.Context, home: Path | None) -> None:
    """Manage the referral notes that Encaminha works from."""
    from webapp.settings import Settings

    context.obj = Settings.load(home)


main.add_command(preview)


@main.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--specialty", metavar="NAME", help="File the notes under this specialty.")
@click.option("--replaces", metavar="NOTE", help="The note that this one is a new edition of.")
@click.pass_obj
def add(
    settings: Settings, paths: Sequence[Path], specialty: str | None, replaces: str | None
) -> None:
    """Add notes from files or folders. A new edition replaces the one in force."""
    from ingest.files import Files, names_a_specialty
    from ingest.publish import AmbiguousEditionError
    from webapp.store.database import hold_database
    from webapp.store.notes.index import find_note

    if specialty is not None and not names_a_specialty(specialty):
        raise click.BadParameter("give its name, such as Cardiologia", param_hint="--specialty")
    files = Files(paths, settings.vocabulary_file)
    files.report_skipped()
    total = len(files.documents)
    if not total:
        raise click.ClickException(f"no documents were found in {', '.join(map(str, paths))}")
    if replaces and total > 1:
        raise click.UsageError(f"--replaces takes one file, not {total}")

    async def add_all(publisher: Publisher) -> None:
        for edition in editions:
            try:
                await publisher.add(edition, replaced)
            except AmbiguousEditionError as error:
                files.refuse(edition.source, error)
        await publisher.warn()

    with hold_database(settings):
        # Reading stays outside the event loop, which would put off a Ctrl-C until it ends.
        live = _publishing(settings, lambda publisher: publisher.notes())
        replaced = replaces and find_note(live, replaces)
        if editions := files.read(specialty, live, replaced):
            _publishing(settings, add_all)
    if refused := files.refused:
        failure = PartlyAdded if len(refused) < total else click.ClickException
        raise failure(f"not added ({len(refused)} of {total}): {', '.join(refused)}")


@main.command()
@click.pass_obj
def examples(settings: Settings) -> None:
    """Load the example notes, unless the index has a real one."""

    async def add_examples(publisher: Publisher) -> None:
        if not await publisher.wants_examples():
            click.echo("The index has real notes, so the examples were not loaded.")
            return
        from ingest.files import example_editions

        for edition in example_editions():
            await publisher.add(edition)

    _publishing(settings, add_examples)


@main.command()
@click.pass_obj
def reindex(settings: Settings) -> None:
    """Make missing vectors and drafts of rules, or move to a new embedding route."""
    _publishing(settings, lambda publisher: publisher.reindex())


def _publishing(settings: Settings, work: Callable[[Publisher], Awaitable[T]]) -> T:
    import asyncio

    from ingest.publish import open_publisher

    async def run() -> T:
        async with open_publisher(settings, click.echo) as publisher:
            return await work(publisher)

    return asyncio.run(run())


@main.command("list")
@click.pass_obj
def list_notes(settings: Settings) -> None:
    """Show the notes in force."""
    import asyncio

    from webapp.store.migrations import open_migrated
    from webapp.store.notes import index

    async def run() -> None:
        async with open_migrated(settings) as db:
            for note in await index.live_notes(db):
                click.echo(_listing(note))
            await _warn(db)

    asyncio.run(run())


def _listing(note: LiveNote) -> str:
    header = note.header
    about = ", ".join(filter(None, [header.specialty, header.scope]))
    example = " (example, no clinical validity)" if header.example else ""
    lines = [
        f"{note.key}: {about}, {note.sections} sections{example}",
        *dict.fromkeys([header.title, header.identification]),
        f"from {note.source}, {note.published_at.astimezone():%Y-%m-%d %H:%M}",
    ]
    return "\n  ".join(lines)


async def _warn(db: Database) -> None:
    from webapp.store.notes import index

    state = await index.state(db)
    for problem in index.problems(state, state.embedding_identity):
        click.echo(f"Warning: {problem}", err=True)


@main.command()
@click.argument("note")
@click.pass_obj
def remove(settings: Settings, note: str) -> None:
    """Take a note out of the index.

    NOTE is its name in `ingest list`, or its file. Confirmed referrals keep their text.
    """
    import asyncio

    from webapp.store.migrations import open_migrated
    from webapp.store.notes import index

    async def run() -> None:
        async with open_migrated(settings) as db:
            key = index.find_note(await index.live_notes(db), note)
            await index.remove(db, key)
            click.echo(f"Removed {key}.")
            await _warn(db)

    asyncio.run(run())
