"""Faults that the operator can fix reach the terminal as a message, not as a traceback."""

import errno
from typing import Any

import click

from webapp.supported import refusal_here


class ReportingGroup(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if refusal := refusal_here():
            raise click.ClickException(refusal)
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            if message := _explain(error):
                raise click.ClickException(message) from error
            raise


def _explain(error: Exception) -> str | None:
    # Imported only once something has failed, which keeps `--help` quick.
    import psycopg
    from psycopg import errors

    from webapp.llm import ConfigError
    from webapp.settings import SetupError
    from webapp.store import disk

    cause = str(error).partition("\n")[0]  # a database error's later lines can quote case text
    match error:
        case SetupError() | ConfigError():
            return str(error)
        case errors.UndefinedTable() | errors.UndefinedColumn() | errors.InvalidSchemaName():
            return f"the database schema is missing or stale ({cause}): run `encaminha migrate`"
        case errors.InsufficientPrivilege():
            return f"{cause}: DATABASE_URL must name the role that ran `encaminha migrate`"
        case errors.DiskFull() | errors.ReadOnlySqlTransaction():
            return disk.problem(error)
        case psycopg.OperationalError():
            return f"the database is not available ({cause}): check its server, then try again"
        case OSError(filename=str(filename)):
            return f"{filename}: {error.strerror}"
        case OSError(errno=errno.ENOSPC):
            return "the disk is full: free some space, then try again"
    return None
