"""Commands that look after the database."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from webapp.settings import Settings

SERVER_EXIT_SECONDS = 60


async def migrate_database(settings: Settings) -> None:
    from webapp.store import legacy, migrations
    from webapp.store.database import open_database

    async with open_database(settings) as db:
        applied = await migrations.migrate(db)
        earlier = await legacy.notes_tables(db) if migrations.FIRST in applied else []
    click.echo(f"Applied {', '.join(applied)}." if applied else "The schema is up to date.")
    if earlier:
        click.echo(
            f"Left an earlier application's {', '.join(earlier)} untouched. "
            "`encaminha import-legacy` copies their text."
        )


@click.command()
@click.pass_obj
def migrate(settings: Settings) -> None:
    """Create the database schema, or bring it up to date."""
    import asyncio

    asyncio.run(migrate_database(settings))


@click.command("import-legacy")
@click.option(
    "--revoke-access",
    is_flag=True,
    help="Also close the notes_* tables and their functions to Supabase's public key.",
)
@click.pass_obj
def import_legacy(settings: Settings, revoke_access: bool) -> None:
    """Copy the notes of the earlier Supabase application. Nothing is deleted.

    If it has a documentos_rag table or a match_documentos function, they move to the schema
    encaminha_legado, and whatever still calls them stops working.
    """
    import asyncio

    from webapp.actions.legacy import Imported, import_earlier_notes
    from webapp.store.database import open_database

    async def run() -> Imported:
        async with open_database(settings) as db:
            return await import_earlier_notes(db, revoke_access=revoke_access)

    done = asyncio.run(run())
    if done.moved:
        click.echo(f"Moved {' and '.join(done.moved)} to the schema encaminha_legado.")
    if done.tables:
        tables = ", ".join(done.tables)
        click.echo(
            f"Revoked the public key's access to {tables}."
            if revoke_access
            else f"Left access to {tables} as it was; --revoke-access closes it."
        )
    click.echo(f"Copied {done.rows} rows of the earlier schema. Next: `ingest reindex`.")


@click.command()
@click.pass_obj
def stop(settings: Settings) -> None:
    """Stop this installation's web server and its embedded PostgreSQL."""
    from webapp.store.server.embedded import EmbeddedServer

    stopped_web = sum(_stop_web_server(path) for path in settings.home.glob("serve*.pid"))
    if stopped_web:
        click.echo("Stopped the web server.")
    if EmbeddedServer(settings.home).stop():
        click.echo("Stopped the embedded PostgreSQL.")
    elif not stopped_web:
        click.echo(f"Nothing was running in {settings.home}.")


def _stop_web_server(pid_file: Path) -> bool:
    """The pid is believed only while its file is locked: an old one may be another program's."""
    import os
    import signal
    import time
    from contextlib import suppress

    from webapp.store.server.locks import is_locked

    pid = None
    deadline = time.monotonic() + SERVER_EXIT_SECONDS
    while is_locked(pid_file):
        if pid is None and (written := pid_file.read_text().strip()):
            pid = int(written)
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGTERM)
        if time.monotonic() > deadline:
            raise click.ClickException(
                f"the web server is still running after {SERVER_EXIT_SECONDS} s: "
                f"end it with `kill -9 {pid}`, then run this again"
            )
        time.sleep(0.02)
    return pid is not None


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@click.pass_obj
def backup(settings: Settings, file: Path, force: bool) -> None:
    """Save the whole database to FILE. The server may keep running."""
    import asyncio

    from webapp.store.backup import write_backup
    from webapp.store.database import open_database

    if not file.parent.is_dir():
        raise click.ClickException(f"the folder {file.parent} does not exist")
    if file.exists() and not file.is_file():
        raise click.ClickException(f"{file} is not a regular file: choose another name")
    if file.exists() and file.stat().st_size and not force:
        raise click.ClickException(f"{file} exists: choose another name, or pass --force")

    async def run() -> int:
        async with open_database(settings) as db:
            return await write_backup(db, file)

    click.echo(f"Saved {asyncio.run(run())} rows to {file}. It holds patient data: keep it safe.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.pass_obj
def restore(settings: Settings, file: Path) -> None:
    """Load a backup into a database that holds no data."""
    import asyncio

    from webapp.store.backup import restore_backup
    from webapp.store.database import open_database

    async def run() -> int:
        async with open_database(settings) as db:
            return await restore_backup(db, file)

    click.echo(f"Restored {asyncio.run(run())} rows from {file}.")
