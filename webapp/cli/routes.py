"""`encaminha routes`: what the manifest says, and whether it still works."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from webapp.llm import Router
    from webapp.llm.maintenance.catalog import RouteHealth
    from webapp.llm.maintenance.smoke import Status
    from webapp.settings import Settings

SHOWN_REPLACEMENTS = 8


@click.group()
def routes() -> None:
    """Explain, check, update and try the model routes."""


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

    from webapp.llm.maintenance.catalog import shared_pools

    router = _without_keys(settings)
    checked = _check_routes(router)
    pools = asyncio.run(shared_pools(router))
    if not checked:
        click.echo("The manifest is valid, and has no OpenRouter route to compare.")
    for health in checked:
        wants_replacing = bool(health.faults or health.warnings)
        health.warnings.extend(pools[health.route])
        status = "FAILED" if health.faults else "warning" if health.warnings else "ok"
        click.echo(f"{status:8} {_state(health)}")
        if wants_replacing and health.replacements:
            models = ", ".join(each.model for each in health.replacements[:SHOWN_REPLACEMENTS])
            click.echo(f"{'':8} possible replacements: {models}")
    if any(health.faults for health in checked):
        raise click.ClickException("some routes cannot work; run `encaminha routes update`")


@routes.command()
@click.option("--use", metavar="ROUTE=MODEL", multiple=True, help="Choose a route's new model.")
@click.option("--yes", "-y", is_flag=True, help="Write the replacements without asking.")
@click.pass_obj
def update(settings: Settings, use: tuple[str, ...], yes: bool) -> None:
    """Replace retired models with others from OpenRouter's catalog, on approval."""
    from webapp.llm.config.files import read_text
    from webapp.llm.maintenance.install import replace_file
    from webapp.llm.maintenance.update import plan, rewrite

    chosen = {route: model for route, _, model in (pair.partition("=") for pair in use)}
    if not all(chosen.values()):
        raise click.UsageError("--use takes ROUTE=MODEL, as in dots-free.v1=publisher/model:free")
    router, path = _without_keys(settings), settings.routes_file
    text, checked = read_text(path), _check_routes(router)
    replacements = plan(router.manifest, checked, chosen)
    replaced = {each.old.route for each in replacements}
    left = [each for each in checked if each.is_due and each.route not in replaced]
    for each in replacements:
        click.echo(f"{_state(each.old)}\n  -> {each.new_route}: {each.listing}")
    for health in left:
        click.echo(f"{_state(health)}\n  the catalog has no model left that fits this route")
    if replacements:
        updated = rewrite(text, replacements)
        click.echo("Cases will go to these models' hosts, under each route's present data policy.")
        if not (yes or click.confirm(f"Write this to {path}?")):
            raise click.ClickException("nothing was written; --use ROUTE=MODEL chooses another")
        if read_text(path) != text:
            raise click.ClickException(f"{path} was edited meanwhile; run this again")
        click.echo(f"Wrote {path}. The previous one is {replace_file(path, updated)}.")
        click.echo("Run `encaminha routes smoke` and `encaminha eval`, then restart the server.")
    elif not left:
        click.echo("No route needs replacing, by the catalog. --use ROUTE=MODEL replaces any.")
    if broken := [health.route for health in left if health.faults]:
        raise click.ClickException(f"{', '.join(broken)} cannot work; edit {path} by hand")


def _state(health: RouteHealth) -> str:
    findings = "; ".join(health.faults + health.warnings) or "listed"
    return f"{health.route} ({health.model}): {findings}"


def _check_routes(router: Router) -> list[RouteHealth]:
    import asyncio
    from datetime import UTC, datetime

    from webapp.llm.maintenance.catalog import check_catalog

    return asyncio.run(check_catalog(router, datetime.now(UTC).date()))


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
