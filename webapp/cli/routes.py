"""`encaminha routes`: what the manifest says, and whether it still works."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from webapp.llm import Router
    from webapp.llm.maintenance.smoke import Status
    from webapp.settings import Settings


@click.group()
def routes() -> None:
    """Explain, check and try the model routes."""


@routes.command()
@click.pass_obj
def explain(settings: Settings) -> None:
    """Show each node's models and guarantees, and where its text goes."""
    for node in _without_keys(settings).explain():
        click.echo(node)


@routes.command()
@click.pass_obj
def check(settings: Settings) -> None:
    """Compare the routes with OpenRouter's catalog. Changes nothing."""
    import asyncio
    from datetime import UTC, datetime

    from webapp.llm.maintenance.catalog import check_catalog

    standings = asyncio.run(check_catalog(_without_keys(settings), datetime.now(UTC).date()))
    if not standings:
        click.echo("The manifest is valid, and has no OpenRouter route to compare.")
    for standing in standings:
        status = "FAILED" if standing.faults else "warning" if standing.warnings else "ok"
        findings = "; ".join(standing.faults + standing.warnings) or "listed"
        click.echo(f"{status:8} {standing.route} ({standing.model}): {findings}")
        if standing.replacements:
            click.echo(f"{'':8} possible replacements: {', '.join(standing.replacements)}")
    if any(standing.faults for standing in standings):
        raise click.ClickException(
            f"some routes cannot work; edit {settings.routes_file}, then run "
            "`encaminha routes smoke`"
        )


@routes.command()
@click.pass_obj
def smoke(settings: Settings) -> None:
    """Make one tiny real call per route. Spends a little quota."""
    import asyncio

    from webapp.llm.maintenance.smoke import Status

    statuses = asyncio.run(_smoke(_without_keys(settings)))
    verified, failed = statuses.count(Status.OK), statuses.count(Status.FAILED)
    click.echo(f"{verified} of {len(statuses)} routes verified.")
    if failed:
        raise click.ClickException(f"{failed} of {len(statuses)} routes failed")
    if not verified:
        cause = "set the keys named above" if statuses else "every node is off"
        raise click.ClickException(f"no route was verified: {cause}")


async def _smoke(router: Router) -> list[Status]:
    from contextlib import aclosing

    from webapp.chat.reply import SCHEMA
    from webapp.llm.maintenance.smoke import verify

    statuses = []
    async with aclosing(router):
        for target in router.targets.values():
            result = await verify(router, target, SCHEMA)
            click.echo(f"{result.status:13} {result.detail}")
            statuses.append(result.status)
    return statuses


def _without_keys(settings: Settings) -> Router:
    from webapp.routing import load_router

    return load_router(settings, only=[])
