"""The PostgreSQL server inside an installation's folder, shared by all its processes."""

import os
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from psycopg import pq

from webapp.settings import SetupError
from webapp.store import disk
from webapp.store.server import cluster
from webapp.store.server.locks import is_locked, locked

PATIENCE_SECONDS = 120  # recovery after a crash can be long
POLL_SECONDS = 0.01
MAX_SOCKET_FOLDER_BYTES = 85  # a socket's whole path ends near 104


class EmbeddedServer:
    def __init__(self, home: Path) -> None:
        self.folder = home / "postgres"
        self.data = self.folder / "data"
        self._log = self.folder / "server.log"
        self._pid_file = self.data / "postmaster.pid"
        self._gate = self.folder / "gate.lock"  # one process starts or stops it at a time
        self._users = self.folder / "users.lock"  # shared by all who need it
        self._alive = self.folder / "server.lock"  # held by the server itself
        self._url: str | None = None

    @contextmanager
    def hold(self) -> Iterator[str]:
        """Yield the URL of the running server. The last process out stops it."""
        with ExitStack() as stack:
            try:
                self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.folder.mkdir(mode=0o700, exist_ok=True)
                with locked(self._gate):
                    stack.callback(self._leave)
                    stack.enter_context(locked(self._users, shared=True))
                host = quote(str(stack.enter_context(self._socket_folder())), safe="")
                self._url = url = f"postgresql://postgres@{host}:5432/postgres"
                self.ensure_running()
            except OSError as error:
                raise SetupError(
                    f"cannot run the embedded PostgreSQL in {self.folder} ({error}). "
                    "Run as that folder's owner, choose another --home or set DATABASE_URL."
                ) from error
            yield url

    def ensure_running(self) -> None:
        """Start the server, or start it again after a crash. Does nothing outside `hold`."""
        with locked(self._gate) as gate:
            if self._url is None or self._comes_up(self._url):
                return
            if not self.data.exists():
                cluster.create(self.data, gate)
            # The lock proves that no server runs. PostgreSQL would go by the pid in these
            # files, which may be a zombie's or, after a reboot, another program's.
            for stale in (self._pid_file, *self.data.glob(".s.PGSQL.*")):
                stale.unlink(missing_ok=True)
            with locked(self._alive) as alive, self._log.open("ab") as log:
                start = log.tell()
                cluster.launch(self.data, alive, log)
            if not self._comes_up(self._url):
                if disk.is_nearly_full(self.folder):
                    raise SetupError(f"{disk.FULL} ({self.folder})")
                said = self._log.read_bytes()[start:].decode(errors="replace").strip()
                raise SetupError(f"the embedded PostgreSQL in {self.data} did not start:\n{said}")

    def stop(self) -> bool:
        """Stop the server, whoever holds it. False if it was not running."""
        if not self.folder.exists():
            return False
        with locked(self._gate):
            return self._stop()

    def _leave(self) -> None:
        with locked(self._gate):
            self._url = None
            if not is_locked(self._users):
                self._stop()

    def _stop(self) -> bool:
        was_running = False
        for _ in self._while_alive("stop"):
            was_running = True
            # The file is absent or empty while the server starts, and again as it ends.
            with suppress(FileNotFoundError, ValueError, ProcessLookupError):
                os.kill(int(self._pid_file.read_bytes().partition(b"\n")[0]), signal.SIGINT)
        return was_running

    def _comes_up(self, url: str) -> bool:
        """Wait until the server answers (True) or has no process left (False)."""
        return any(pq.PGconn.ping(url.encode()) == pq.Ping.OK for _ in self._while_alive("answer"))

    def _while_alive(self, awaited: str) -> Iterator[None]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while is_locked(self._alive):
            if time.monotonic() > deadline:
                raise SetupError(f"the embedded PostgreSQL does not {awaited}; see {self._log}")
            yield
            time.sleep(POLL_SECONDS)

    @contextmanager
    def _socket_folder(self) -> Iterator[Path]:
        """The data folder, through a short link if its path will not do for a socket."""
        path = os.fsencode(self.data)
        if len(path) <= MAX_SOCKET_FOLDER_BYTES and path.isascii() and b"," not in path:
            yield self.data
            return
        with tempfile.TemporaryDirectory(prefix="encaminha-", dir="/tmp") as scratch:
            link = Path(scratch, "data")
            link.symlink_to(self.data)
            yield link
