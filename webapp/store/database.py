"""Connections to PostgreSQL: the embedded server, any other, or Supabase."""

import asyncio
import select
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import orjson
import psycopg
from psycopg.adapt import AdaptersMap, PyFormat
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.errors import DiskFull, ReadOnlySqlTransaction
from psycopg.rows import dict_row
from psycopg.sql import Composed
from psycopg.types.json import Jsonb, set_json_dumps, set_json_loads
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from webapp.settings import Settings, SetupError
from webapp.store import disk
from webapp.store.server.embedded import EmbeddedServer

Row = dict[str, Any]
Query = str | Composed
Params = Sequence[Any] | Mapping[str, Any] | None
Connection = psycopg.AsyncConnection[Row]

POOL_SIZE = 10
POOL_WAIT_SECONDS = 10
FULL_DISK_WAIT_SECONDS = 1

# Unless the URL says otherwise. Without them a server that vanishes is awaited for hours.
NETWORK_DEFAULTS = {
    "application_name": "encaminha",
    "connect_timeout": "10",
    "keepalives_idle": "30",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}


class Queries(ABC):
    """What a database and a transaction share. A dict or a `Jsonb` parameter is sent as jsonb."""

    async def fetch(self, sql: Query, params: Params = None) -> list[Row]:
        return await (await self._run(sql, params)).fetchall()

    async def fetch_one(self, sql: Query, params: Params = None) -> Row | None:
        return await (await self._run(sql, params)).fetchone()

    async def execute(self, sql: Query, params: Params = None) -> int:
        """Return the number of rows affected."""
        return (await self._run(sql, params)).rowcount

    @abstractmethod
    async def _run(self, sql: Query, params: Params) -> psycopg.AsyncCursor[Row]: ...


class Transaction(Queries):
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    async def _run(self, sql: Query, params: Params) -> psycopg.AsyncCursor[Row]:
        return await self.connection.execute(sql, params)


class Database(Queries):
    """Each statement commits by itself, in one round trip, and is never sent twice."""

    def __init__(self, pool: AsyncConnectionPool[Connection], folder: Path | None = None) -> None:
        """`folder` is the embedded server's, whose disk can be looked at directly."""
        self._pool = pool
        self._folder = folder

    async def check_room(self) -> None:
        """Raises one of `disk.NO_ROOM` if nothing more can be stored."""
        async with self.transaction() as tx:
            if await tx.fetch("SELECT WHERE current_setting('transaction_read_only')::boolean"):
                raise ReadOnlySqlTransaction
            # Spills to a temporary file, which takes no privilege and leaves nothing behind.
            await tx.execute("SET LOCAL work_mem = '64kB'")
            await tx.execute("SELECT count(*) FROM generate_series(1, 10000)")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        connection = await self._live_connection()
        try:
            async with connection.transaction():
                yield Transaction(connection)
        finally:
            await self._pool.putconn(connection)

    async def _run(self, sql: Query, params: Params) -> psycopg.AsyncCursor[Row]:
        connection = await self._live_connection()
        try:
            return await connection.execute(sql, params)
        finally:
            await self._pool.putconn(connection)

    async def _live_connection(self) -> Connection:
        while _was_hung_up(connection := await self._borrow()):
            await connection.close()
            await self._pool.putconn(connection)
        return connection

    async def _borrow(self) -> Connection:
        if not disk.is_nearly_full(self._folder):
            return await self._pool.getconn()
        try:
            return await self._pool.getconn(FULL_DISK_WAIT_SECONDS)
        except PoolTimeout:
            raise DiskFull("the server has stopped for lack of disk space") from None


def _was_hung_up(connection: Connection) -> bool:
    """An idle connection has nothing to read, unless the server has said goodbye."""
    poller = select.poll()
    poller.register(connection.fileno(), select.POLLIN)
    return bool(poller.poll(0))


@contextmanager
def hold_database(settings: Settings) -> Iterator[None]:
    """Keep the embedded server up, if it is the one in use, without connecting to it."""
    if settings.database_url:
        yield
    else:
        with EmbeddedServer(settings.home).hold():
            yield


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        server = EmbeddedServer(settings.home)
        if settings.database_url:
            target = await _reachable(settings.database_url)
        else:
            target = stack.enter_context(server.hold())

        async def conninfo() -> str:
            if not settings.database_url:
                await asyncio.to_thread(server.ensure_running)
            return target

        async def keep_trying(pool: AsyncConnectionPool[Any]) -> None:
            await pool.check()

        pool = AsyncConnectionPool(
            conninfo,
            connection_class=Connection,
            kwargs={
                "autocommit": True,
                "row_factory": dict_row,
                "context": _adapters(),
                "client_encoding": "utf8",
                # A URL may lead to a transaction pooler, where prepared statements collide.
                "prepare_threshold": None if settings.database_url else 1,
            },
            min_size=1,
            max_size=POOL_SIZE,
            timeout=POOL_WAIT_SECONDS,
            # The pool's own back-off would sleep for minutes after a long outage.
            reconnect_timeout=0.5,
            reconnect_failed=keep_trying,
            open=False,
        )
        await stack.enter_async_context(pool)
        folder = None if settings.database_url else server.folder
        db = Database(pool, folder)
        # On a full disk the pool would hide the cause behind a long timeout.
        await (db.execute("SELECT") if disk.is_nearly_full(folder) else pool.wait())
        yield db


def _adapters() -> AdaptersMap:
    adapters = AdaptersMap(psycopg.adapters)
    set_json_dumps(orjson.dumps, adapters)
    set_json_loads(orjson.loads, adapters)
    adapters.register_dumper(dict, adapters.get_dumper(Jsonb, PyFormat.TEXT))
    return adapters


async def _reachable(url: str) -> str:
    """Connect once, because the pool would hide the cause of a failure behind a timeout."""
    target = make_conninfo("", **(NETWORK_DEFAULTS | _parse(url)))
    try:
        await (await psycopg.AsyncConnection.connect(target)).close()
    except psycopg.Error as error:
        raise SetupError(
            f"cannot connect to DATABASE_URL: {str(error).splitlines()[0]}\n"
            "Check that the server is up and the URL is right. On Supabase use the session "
            "pooler's URL: the direct one needs IPv6."
        ) from None
    return target


def _parse(url: str) -> dict[str, str]:
    """Errors quote nothing: in a malformed URL any part may be a piece of the password."""
    malformed = SetupError(
        "DATABASE_URL is malformed. Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with signs in the password percent-encoded (@ as %40, / as %2F, % as %25)."
    )
    try:
        parts = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except (psycopg.ProgrammingError, UnicodeError):
        raise malformed from None
    host = parts.get("host", "")
    misplaced = parts.get("dbname", "") + ("" if host.startswith("/") else host)
    if "@" in misplaced or parts.get("port", "").strip("0123456789,"):
        raise malformed
    return parts
