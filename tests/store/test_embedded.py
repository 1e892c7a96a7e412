import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from click.testing import CliRunner

from webapp.cli.database import stop
from webapp.settings import Settings, SetupError
from webapp.store.database import hold_database, open_database
from webapp.store.server import cluster
from webapp.store.server.embedded import EmbeddedServer
from webapp.store.server.locks import is_locked

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root changes account")

HOLDER = """
import os, sys
from pathlib import Path
from webapp.store.server.embedded import EmbeddedServer
from webapp.store.server.locks import locked
home = Path(sys.argv[1])
if sys.argv[2:]:
    os.setgroups([]), os.setgid(65534), os.setuid(65534)
with EmbeddedServer(home).hold() as url, locked(home / f"{os.getpid()}.pid") as pid_file:
    os.write(pid_file, str(os.getpid()).encode())
    print(url, flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Private, too long for a socket, and full of what shells and libpq trip over."""
    return tmp_path_factory.mktemp("home") / ("Secretaria de Saúde, d'Oeste $HOME " + "x" * 80)


@contextmanager
def holder(home, *arguments):
    command = [sys.executable, "-c", HOLDER, str(home), *arguments]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        url = process.stdout.readline().strip()
        assert url, process.stderr.read()
        yield process, url


def ask(url, sql):
    with psycopg.connect(url) as connection:
        return connection.execute(sql).fetchone()[0]


def running(home):
    return is_locked(home / "postgres/server.lock")


def postmaster(home):
    return int((home / "postgres/data/postmaster.pid").read_text().split()[0])


def test_the_last_process_out_stops_the_server(home):
    with holder(home) as (first, _), EmbeddedServer(home).hold() as url:
        first.communicate()
        assert ask(url, "SELECT lower('AÇÃO')") == "ação"
    assert not running(home)


def test_it_is_private_and_durable(home):
    with EmbeddedServer(home).hold() as url:
        assert ask(url, "SHOW listen_addresses") == ""
        assert ask(url, "SHOW fsync") == ask(url, "SHOW synchronous_commit") == "on"
    assert [path.stat().st_mode & 0o077 for path in (home.parent, home)] == [0, 0]


def test_a_failed_statement_leaves_no_case_text_in_the_log(home):
    with EmbeddedServer(home).hold() as url, pytest.raises(psycopg.errors.CheckViolation):
        ask(url, "CREATE TEMP TABLE t (a text CHECK (a = '')); INSERT INTO t VALUES ('sigiloso')")
    log = (home / "postgres/server.log").read_text()
    assert "violates check" in log
    assert "sigiloso" not in log


def test_ctrl_c_in_one_terminal_leaves_the_server_to_the_others(home):
    with holder(home) as (starter, _), EmbeddedServer(home).hold() as url:
        before = postmaster(home)
        os.killpg(starter.pid, signal.SIGINT)
        starter.wait()
        assert ask(url, "SELECT 1") == 1
        assert postmaster(home) == before


def test_ctrl_c_on_the_only_holder_stops_the_server(home):
    with holder(home) as (process, _):
        os.killpg(process.pid, signal.SIGINT)
        process.wait()
    assert not running(home)


def test_a_server_orphaned_by_kill_9_is_adopted_and_then_stopped(home):
    with holder(home) as (process, url):
        os.killpg(process.pid, signal.SIGKILL)
    orphan = postmaster(home)
    with hold_database(Settings(home, {})):
        assert postmaster(home) == orphan
    assert not running(home)
    shutil.rmtree(Path(psycopg.conninfo.conninfo_to_dict(url)["host"]).parent)


@pytest.mark.anyio
async def test_a_killed_server_comes_back_with_what_was_committed(home):
    async with open_database(Settings(home, {})) as db:
        await db.execute("CREATE TABLE kept AS SELECT 7 AS n")
        os.kill(postmaster(home), signal.SIGKILL)
        for _ in EmbeddedServer(home)._while_alive("die"):
            pass
        assert await db.fetch("SELECT n FROM kept") == [{"n": 7}]
    assert not running(home)


def test_a_pid_file_from_before_a_reboot_does_not_block_the_start(home):
    with EmbeddedServer(home).hold():
        stale = (home / "postgres/data/postmaster.pid").read_text().partition("\n")[2]
    (home / "postgres/data/postmaster.pid").write_text(f"{os.getpid()}\n{stale}")
    with EmbeddedServer(home).hold() as url:
        assert ask(url, "SELECT 1") == 1


def test_a_server_that_cannot_start_says_why(home):
    with EmbeddedServer(home).hold():
        pass
    configuration = home / "postgres/data/postgresql.auto.conf"
    configuration.write_text("no_such_setting = 1\n")
    with pytest.raises(SetupError, match="no_such_setting"), EmbeddedServer(home).hold():
        pass
    configuration.write_text("")


def test_a_home_that_is_a_file_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="--home"), EmbeddedServer(tmp_path / "file/h").hold():
        pass


def test_stop_ends_the_web_server_and_then_the_database(home):
    with holder(home) as (process, url):
        (home / f"{process.pid}.pid").rename(home / "serve.pid")
        result = CliRunner().invoke(stop, obj=Settings(home, {}))
        assert process.wait() == -signal.SIGTERM
    assert result.output == "Stopped the web server.\nStopped the embedded PostgreSQL.\n"
    assert not running(home)
    shutil.rmtree(Path(psycopg.conninfo.conninfo_to_dict(url)["host"]).parent)


def test_stop_ignores_a_pid_file_that_nobody_holds(tmp_path):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        (tmp_path / "serve.pid").write_text(str(bystander.pid))
        result = CliRunner().invoke(stop, obj=Settings(tmp_path, {}))
    assert "Nothing was running" in result.output
    assert bystander.returncode == 0


@as_root
def test_root_runs_programs_that_are_installed_where_only_root_can_read(
    home, tmp_path, monkeypatch
):
    for part in (cluster.INSTALL, f"{cluster.PACKAGE}.libs"):
        shutil.copytree(cluster._site_packages() / part, tmp_path / part)
    with tempfile.TemporaryDirectory() as cache:
        monkeypatch.setattr(cluster, "_site_packages", lambda: tmp_path)
        monkeypatch.setattr(cluster, "site_cache_path", lambda _: Path(cache))
        with EmbeddedServer(home).hold() as url:
            assert ask(url, "SELECT setting FROM pg_config WHERE name = 'BINDIR'").startswith(cache)


@as_root
def test_an_ordinary_user_runs_it_and_root_can_join():
    if not cluster._can_run(cluster._site_packages(), {"user": 65534}):
        pytest.skip("only root can read this virtual environment")
    with tempfile.TemporaryDirectory(prefix="meus dados ") as folder:
        os.chown(folder, 65534, 65534)
        with holder(folder, "as an ordinary user") as (_, url):
            assert ask(url, "SELECT 1") == 1
        with EmbeddedServer(Path(folder)).hold() as url:
            assert ask(url, "SELECT 1") == 1
        assert {path.stat().st_uid for path in Path(folder).rglob("*")} == {65534}
