"""`encaminha eval`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from webapp.settings import Settings


@click.command("eval")
@click.argument(
    "files",
    metavar="[CASES.jsonl]...",
    nargs=-1,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "--drafted",
    is_flag=True,
    help="Leave out the packaged rules, as for a note that is not in them.",
)
@click.pass_obj
def evaluate(settings: Settings, files: tuple[Path, ...], as_json: bool, drafted: bool) -> None:
    """Run labelled cases on this installation's notes and routes. Nothing is stored.

    With no file, it runs the cases that come with the example notes.
    """
    import asyncio

    from webapp.evaluation import report
    from webapp.evaluation.labels import EXAMPLES, read_labels
    from webapp.evaluation.run import run_all

    labelled = [case for path in files or [EXAMPLES] for case in read_labels(path)]
    found = report.build(asyncio.run(run_all(settings, labelled, use_library=not drafted)))
    click.echo(report.as_json(found) if as_json else report.as_text(found))
