"""`encaminha init`: choose the routes and prepare the database."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from webapp.settings import Settings

PRESETS = ("guided", "openrouter-private", "openrouter-free", "ollama")


@click.command()
@click.option("--preset", type=click.Choice(PRESETS), help="A ready-made set of routes.")
@click.option("--model", metavar="NAME", help="The chat model of the ollama preset.")
@click.option(
    "--embedding-model",
    metavar="NAME",
    help="A 768-dimension embedder, if any.",
)
@click.option("--from-env", is_flag=True, help="Build the routes from the LLM_* variables.")
@click.option("--force", is_flag=True, help="Replace routes.yaml even if it was edited.")
@click.option("--keep", is_flag=True, help="Leave any existing routes.yaml alone.")
@click.pass_obj
def init(
    settings: Settings,
    preset: str | None,
    model: str | None,
    embedding_model: str | None,
    from_env: bool,
    force: bool,
    keep: bool,
) -> None:
    """Write routes.yaml and migrate the database."""
    import asyncio

    from webapp.cli.database import migrate_database
    from webapp.llm.presets import WITH_EMBEDDINGS
    from webapp.routing import Choice, install_routes

    if bool(preset) == from_env:
        raise click.UsageError(f"give either --preset ({', '.join(PRESETS)}) or --from-env")
    if force and keep:
        raise click.UsageError("give either --force or --keep")
    if model and preset != "ollama":
        raise click.UsageError("--model is for --preset ollama")
    if embedding_model and preset not in WITH_EMBEDDINGS:
        raise click.UsageError(f"--embedding-model is for --preset {' or '.join(WITH_EMBEDDINGS)}")
    if keep and settings.routes_file.exists():
        click.echo(f"Kept {settings.routes_file}.")
    else:
        click.echo(install_routes(settings, Choice(preset, model, embedding_model), force=force))
    _say_what_leaves(settings)
    if preset == "openrouter-free":
        click.echo("Free models are often retired: `encaminha routes update` replaces them.")
    asyncio.run(migrate_database(settings))


def _say_what_leaves(settings: Settings) -> None:
    from webapp.routing import SENT, load_router

    nodes = [node for node in load_router(settings, only=[]).explain() if node.destinations]
    if not nodes:
        click.echo("No model is called, and no text leaves this machine.")
    for node in nodes:
        click.echo(f"{node.node} sends {SENT[node.node]} to {', '.join(node.destinations)}.")
    for terms in dict.fromkeys(terms for node in nodes for terms in node.terms):
        click.echo(click.wrap_text(f"Terms: {terms}", subsequent_indent="  "))
    for node in nodes:
        if node.problems:
            click.echo(f"Warning: Encaminha will not start yet: {node.problems[0]}", err=True)
