"""The `encaminha` command."""

from pathlib import Path

import click

from webapp.cli.database import backup, import_legacy, migrate, restore, stop
from webapp.cli.doctor import doctor
from webapp.cli.errors import ReportingGroup
from webapp.cli.evaluate import evaluate
from webapp.cli.init import init
from webapp.cli.retention import retention
from webapp.cli.routes import routes
from webapp.cli.serve import serve
from webapp.cli.units import units
from webapp.cli.users import users

COMMANDS = [init, serve, stop, migrate, doctor, users, units, routes, evaluate]
COMMANDS += [backup, restore, retention, import_legacy]


@click.group(cls=ReportingGroup, commands=COMMANDS)
@click.option(
    "--home",
    type=click.Path(file_okay=False, path_type=Path),
    help="The installation's folder. Default: ENCAMINHA_HOME, else the user's data folder.",
)
@click.version_option(package_name="encaminha")
@click.pass_context
def main(context: click.Context, home: Path | None) -> None:
    """Set up, run and look after an Encaminha installation."""
    from webapp.settings import Settings

    context.obj = Settings.load(home)
