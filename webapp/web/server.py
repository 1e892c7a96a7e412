"""Starting the web server: checks first, so that a fault is a message and not a traceback."""

import asyncio
import os
import resource
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager

import uvicorn
from uvicorn.supervisors import Multiprocess

from webapp.actions.access import invite_first_admin
from webapp.actions.services import Services
from webapp.logs import configure_logging
from webapp.routing import load_router
from webapp.settings import Settings, SetupError
from webapp.store.database import hold_database, open_database
from webapp.store.migrations import schema_problem
from webapp.store.people import accounts
from webapp.store.server.locks import locked
from webapp.web.access.supabase_auth import sign_in_project
from webapp.web.address import LOOPBACK, public_address
from webapp.web.health import find_problems

# Then waiting turns are answered in guided mode, and the server exits.
SHUTDOWN_SECONDS = 2
OPEN_FILES = 10_240


def run_server(
    settings: Settings, host: str, port: int, workers: int, say: Callable[[str], None]
) -> None:
    address = public_address(settings)
    load_router(settings)
    sign_in_project(settings)
    os.environ["ENCAMINHA_HOME"] = str(settings.home)  # for the workers
    with _listening(host, port) as listener, _pid_file(settings), hold_database(settings):
        local = f"http://{'[::1]' if host == '::1' else '127.0.0.1'}:{listener.getsockname()[1]}"
        url = address.origin if address else local
        problems, link = asyncio.run(_check(settings, url))
        if host not in LOOPBACK and not address:
            problems.append(
                "only loopback names are served: set ENCAMINHA_URL to the public address"
            )
        for problem in problems:
            say(f"Problem: {problem}")
        say(f"Encaminha is at {url} (Ctrl-C stops it)")
        if link:
            say(f"Create the first account with this one-time link: {link}")
        _serve(listener, workers)
    say("Stopped.")


async def _check(settings: Settings, url: str) -> tuple[list[str], str | None]:
    async with aclosing(load_router(settings)) as router, open_database(settings) as db:
        services = Services(db, router, settings)  # reads the settings that workers will
        blind_spot = services.cost_ceiling.blind_spot(router)
        secret = None if await schema_problem(db) else await invite_first_admin(db)
        link = secret and accounts.link_to(url, secret)
        return [*await find_problems(db, router), *filter(None, [blind_spot])], link


def _serve(listener: socket.socket, workers: int) -> None:
    configure_logging()
    # Each waiting user holds two sockets, and the usual soft limit is 1,024.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    config = uvicorn.Config(
        "webapp.web.app:from_environment",
        factory=True,
        workers=workers,
        ws="none",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
        return
    server = uvicorn.Server(config)
    # uvicorn raises its signal again on the way out, which would skip stopping PostgreSQL.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    server.run([listener])
    if not server.started:
        raise SetupError("the server did not start: see the log above, or run `encaminha doctor`")


@contextmanager
def _listening(host: str, port: int) -> Iterator[socket.socket]:
    """Bound before anything is announced, so that the printed link already works."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise SetupError(
            f"cannot listen on {host}:{port} ({os.strerror(error.errno or 0).lower()}): choose "
            "another --port, or run `encaminha stop` if an earlier server is still up"
        ) from None
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield listener


@contextmanager
def _pid_file(settings: Settings) -> Iterator[None]:
    """How `encaminha stop` finds this process."""
    path = settings.home / f"serve-{os.getpid()}.pid"
    with locked(path) as descriptor:
        os.write(descriptor, str(os.getpid()).encode())
        try:
            yield
        finally:
            path.unlink()
