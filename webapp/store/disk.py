"""Whether the database has room to write."""

import shutil
from pathlib import Path

from psycopg import OperationalError
from psycopg.errors import DiskFull, ReadOnlySqlTransaction

# Hosted services, Supabase among them, turn a database read-only when its disk fills.
NO_ROOM = (DiskFull, ReadOnlySqlTransaction)
UNAVAILABLE = (OperationalError, ReadOnlySqlTransaction)
FULL = "the database's disk is full: free some space on it"
# PostgreSQL stops, and cannot start, without room for another 16 MB file of its log.
_LOG_ROOM = 32 * 2**20


def problem(error: Exception) -> str:
    """For the operator, from one of UNAVAILABLE."""
    if isinstance(error, DiskFull):
        return FULL
    if isinstance(error, ReadOnlySqlTransaction):
        return (
            "the database is read-only, as hosted ones become when their disk is full: "
            "free some space or enlarge the disk, or point DATABASE_URL at the primary"
        )
    return "the database does not answer: check its server, then run `encaminha doctor`"


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(folder).free


def is_nearly_full(folder: Path | None) -> bool:
    """False for a database whose disk is not ours to see."""
    return folder is not None and free_bytes(folder) < _LOG_ROOM
