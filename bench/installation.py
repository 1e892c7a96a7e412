"""A throwaway installation, set up and served by the real commands."""

import asyncio
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

import psutil
import yaml

from bench.report import BenchError, Report
from bench.scripts import Material
from bench.simulator import Simulator
from bench.wire import Connection
from webapp.actions.access import invite
from webapp.actions.accounts import create_token, start_session
from webapp.llm.config.manifest import Manifest
from webapp.llm.presets import preset_text
from webapp.settings import Settings
from webapp.store.database import Database, open_database
from webapp.store.people import accounts, sessions

PRESET = "openrouter-free"
# Nothing else is inherited, so that a developer's keys and DATABASE_URL are never used.
_INHERITED = ("PATH", "HOME", "LANG", "LC_ALL", "TMPDIR", "PYTHONPATH")


@dataclass(frozen=True)
class Run:
    """What every benchmark is given. `effort` multiplies its number of samples."""

    material: Material
    report: Report
    seed: int
    scale: float
    effort: float

    def samples(self, usual: int) -> int:
        return max(1, round(usual * self.effort))


@dataclass(frozen=True)
class Login:
    id: int
    token: str
    cookie: str
    csrf: str


@dataclass(frozen=True)
class Server:
    port: int
    workers: list[psutil.Process]
    start_seconds: float

    async def idle(self) -> None:
        """Until every worker has finished loading, or whatever else it was doing."""
        before = -1.0
        while (now := cpu_seconds(self.workers)) - before > 0.015:
            before = now
            await asyncio.sleep(0.3)


class Installation:
    def __init__(self, home: Path, simulator: Simulator) -> None:
        self.home = home
        self.simulator = simulator
        self._accounts = 0

    async def command(self, *words: str | Path) -> float:
        """Runs `encaminha` or `ingest`, and gives its milliseconds."""
        start = perf_counter()
        process = await self._spawn(words, self.simulator, asyncio.subprocess.STDOUT)
        output, _ = await process.communicate()
        if process.returncode:
            raise BenchError(f"`{' '.join(map(str, words))}` failed:\n{output.decode()}")
        return (perf_counter() - start) * 1000

    def write_routes(self, scale: float = 1) -> None:
        (self.home / "routes.yaml").write_text(scaled_routes(scale), encoding="utf-8")

    @asynccontextmanager
    async def database(self) -> AsyncIterator[Database]:
        """PostgreSQL stays up while this is held."""
        async with open_database(Settings(self.home, {})) as db:
            yield db

    async def logins(self, db: Database, count: int, *, admin: bool = False) -> list[Login]:
        """New accounts, each signed in and with an API token."""
        logins = []
        for _ in range(count):
            self._accounts += 1
            email = f"user{self._accounts}@example.org"
            await invite(db, email, None, admin=admin)
            account = await accounts.by_email(db, email)
            cookie = account and await start_session(db, account)
            if not cookie or not (session := await sessions.resume(db, cookie)):
                raise BenchError(f"{email} could not sign in")
            token = await create_token(db, session.user, "bench", None)
            logins.append(Login(session.user.id, token, cookie, session.user.csrf))
        return logins

    @asynccontextmanager
    async def serving(
        self, workers: int = 1, simulator: Simulator | None = None
    ) -> AsyncIterator[Server]:
        start, words = perf_counter(), ("encaminha", "serve", "--port=0", f"--workers={workers}")
        with tempfile.TemporaryFile(dir=self.home) as log:
            process = await self._spawn(words, simulator or self.simulator, log.fileno())
            try:
                port = await _announced_port(process)
                if not port or not await _is_healthy(port):
                    log.seek(0)
                    raise BenchError(f"the server did not start:\n{log.read().decode()}")
                parent = psutil.Process(process.pid)
                spawned = [p for p in parent.children() if "spawn_main" in " ".join(p.cmdline())]
                server = Server(port, spawned or [parent], perf_counter() - start)
                await server.idle()
                yield server
            finally:
                with suppress(ProcessLookupError):
                    process.terminate()
                await process.communicate()

    async def _spawn(
        self, words: tuple[str | Path, ...], simulator: Simulator, stderr: int
    ) -> asyncio.subprocess.Process:
        env = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        env |= {"ENCAMINHA_HOME": str(self.home), "ENCAMINHA_TURNS_PER_MINUTE": "1000000"}
        return await asyncio.create_subprocess_exec(
            Path(sys.executable).with_name(str(words[0])),
            *words[1:],
            env=env | simulator.env,
            cwd=self.home,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=stderr,
        )


@asynccontextmanager
async def empty_installation(run: Run) -> AsyncIterator[Installation]:
    """A folder, and providers that answer at once until their scenario is changed."""
    async with AsyncExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="encaminha-")))
        await asyncio.to_thread(home.chmod, 0o755)  # under root, PostgreSQL runs as another user
        simulator = await stack.enter_async_context(Simulator(run.material.scripts).listening())
        yield Installation(home, simulator)


@asynccontextmanager
async def installation(run: Run) -> AsyncIterator[tuple[Installation, Database]]:
    """With the notes loaded."""
    async with empty_installation(run) as site, site.database() as db:
        await site.command("encaminha", "init", "--preset", PRESET)
        site.write_routes()
        await site.command("ingest", "add", *run.material.notes)
        yield site, db


def scaled_routes(scale: float) -> str:
    """The preset with every timer multiplied alike, those left at their defaults included."""
    manifest = Manifest.model_validate(yaml.safe_load(preset_text(PRESET)))
    plain = manifest.model_dump(mode="json", exclude_none=True)
    for kind, specs in (("routes", manifest.routes), ("cascades", manifest.cascades)):
        for name, spec in specs.items():
            for key, field in type(spec).model_fields.items():
                # Found by type, so that a timer added to the manifest cannot be overlooked.
                is_timer = "float" in str(field.annotation) and key != "temperature"
                if is_timer and key in plain[kind][name]:
                    plain[kind][name][key] *= scale
    for route in plain["routes"].values():
        # The simulator has no quota, so ingestion need not pace itself.
        for quota in ("texts_per_minute", "tokens_per_minute"):
            route["deployment"].get("embedding", {}).pop(quota, None)
    return yaml.safe_dump(plain)


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return float(sum(sum(process.cpu_times()[:2]) for process in processes))


async def _announced_port(process: asyncio.subprocess.Process) -> int | None:
    while process.stdout and (line := await process.stdout.readline()):
        if found := re.search(rb"is at http://127\.0\.0\.1:(\d+)", line):
            return int(found[1])
    return None


async def _is_healthy(port: int) -> bool:
    connection = Connection(port)
    try:
        return (await connection.request("GET", "/healthz", {})).status == 200
    except ConnectionError:
        return False
    finally:
        connection.close()
