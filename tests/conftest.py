"""Real PostgreSQL for every test, and nothing of the developer's own installation."""

import asyncio
import os
import re
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest

from webapp.settings import Settings
from webapp.store.database import open_database
from webapp.store.migrations import migrate
from webapp.store.server.embedded import EmbeddedServer

OWN_SETUP = re.compile(
    r"DATABASE_URL|PG[A-Z]+|(ENCAMINHA|SUPABASE|LLM|OLLAMA)_.*|.*_(API_KEY|BASE_URL)"
)


def pytest_configure():
    for name in filter(OWN_SETUP.fullmatch, list(os.environ)):
        del os.environ[name]


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_developers_setup(tmp_path_factory):
    """`.env` is read from the working folder, and the default home holds real data."""
    folder = tmp_path_factory.mktemp("cwd")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("ENCAMINHA_HOME", str(folder / "home"))
        yield


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


class Postgres:
    """The test process's server."""

    def __init__(self, url):
        self.url = url

    def run(self, *statements):
        with psycopg.connect(self.url, autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    def url_of(self, database):
        return f"{self.url.rpartition('/')[0]}/{database}"

    @contextmanager
    def database(self, template="migrated"):
        """The URL of a new database; from "template0" it has no schema."""
        name = f"test_{uuid.uuid4().hex}"
        self.run(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY file_copy")
        try:
            yield self.url_of(name)
        finally:
            self.run(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    home = tmp_path_factory.mktemp("pg")

    async def migrate_template(url):
        async with open_database(Settings(home, {"DATABASE_URL": url})) as db:
            await migrate(db)

    with EmbeddedServer(home).hold() as url:
        server = Postgres(url)
        server.run("ALTER SYSTEM SET fsync = off", "SELECT pg_reload_conf()")
        server.run("CREATE DATABASE migrated")
        # Playwright or anyio may already be running a loop in this thread.
        with ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, migrate_template(server.url_of("migrated"))).result()
        yield server


@pytest.fixture
def database_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture
def settings(tmp_path, database_url):
    home = tmp_path / "home"
    home.mkdir(exist_ok=True)
    return Settings(home, {"DATABASE_URL": database_url})


@pytest.fixture
async def db(settings):
    async with open_database(settings) as database:
        yield database
