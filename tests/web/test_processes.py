"""`encaminha serve` as a real process, and what survives its death and its database's."""

import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.clinic import Held, eventually, installed, item, reads_hypertension
from webapp.store.migrations import migrate

ENCAMINHA = Path(sys.executable).with_name("encaminha")


def command(clinic, *arguments, **env):
    return subprocess.Popen(
        [ENCAMINHA, "--home", clinic.settings.home, *arguments],
        env=os.environ | clinic.settings.env | env,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if "--port" in arguments else subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )


@contextmanager
def server(clinic, *options):
    with command(clinic, "serve", "--port", "0", *options) as process:
        try:
            process.said = ""
            while not (address := re.search(r"is at (\S+)", process.said)):
                process.said += process.stdout.readline()
                assert process.poll() is None, process.said
            clinic.url = address[1]
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture
def clinic(tmp_path, database_url):
    with installed(tmp_path, database_url, "openrouter-free") as clinic:
        yield clinic


def test_a_turn_outlives_the_server_that_was_killed_in_the_middle_of_it(clinic):
    model = clinic.standin.chat = Held()
    with server(clinic):
        doctor = clinic.doctor()
        case = doctor.start_without_waiting()
        assert model.asked.wait(30)
    clinic.standin.chat = reads_hypertension
    model.release.set()
    clinic.sql("UPDATE encaminha.mensagens SET prazo = now()")  # spares waiting out the lease
    with clinic.serving():
        doctor.base_url = clinic.url
        case = doctor.answered(case)
    assert (case["mode"], case["verdict"]) == ("model", "eligible")


def test_ctrl_c_answers_the_waiting_turn_and_exits_cleanly(clinic):
    model = clinic.standin.chat = Held()
    with server(clinic) as process:
        assert "/convite/" in process.stdout.readline()
        clinic.doctor().start_without_waiting()
        assert model.asked.wait(30)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    model.release.set()
    [turn] = clinic.sql("SELECT resposta FROM encaminha.mensagens")
    assert "modo guiado" in turn["resposta"]["notice"]


def test_messages_sent_at_once_to_two_workers_are_all_kept(clinic):
    drugs = [
        "atenolol",
        "clonidina",
        "espironolactona",
        "hidralazina",
        "metformina",
        "sinvastatina",
    ]
    with server(clinic):
        doctor = clinic.doctor()
        case, urls = doctor.start(), [clinic.url]
        with server(clinic, "--workers", "2"), ThreadPoolExecutor(6) as threads:
            urls.append(clinic.url)
            replies = threads.map(
                lambda n: doctor.post(
                    f"{urls[n % 2]}/api/cases/{case['id']}/messages",
                    json={"text": f"Usa também {drugs[n]} 25 mg/dia."},
                ),
                range(6),
            )
            assert [reply.status_code for reply in replies] == [200] * 6
        referral = doctor.confirm(case)["referral"]
    assert [referral.count(f"também {drug}") for drug in drugs] == [1] * 6
    numbers = clinic.sql("SELECT numero FROM encaminha.mensagens WHERE resposta IS NOT NULL")
    assert sorted(row["numero"] for row in numbers) == list(range(1, 8))


def test_a_turn_outlives_a_crash_of_the_database(tmp_path):
    with installed(tmp_path, "", "openrouter-free", notes=None) as clinic, clinic.serving():
        clinic.in_database(migrate)
        clinic.ingest("examples")
        doctor = clinic.doctor()
        confirmed = doctor.refer()
        model = clinic.standin.chat = Held()
        case = doctor.start_without_waiting()
        assert model.asked.wait(30)
        [pid_file] = tmp_path.rglob("postmaster.pid")
        os.kill(int(pid_file.read_text().split()[0]), signal.SIGQUIT)
        model.release.set()
        eventually(lambda: httpx.get(f"{clinic.url}/healthz", timeout=30).is_success)
        assert item(doctor.answered(case), "C2")["state"] == "met"
        assert doctor.read(confirmed)["referral"] == confirmed["referral"]


def test_start_up_reports_an_empty_index_with_its_fix(tmp_path, database_url):
    with installed(tmp_path, database_url, notes=None) as clinic, server(clinic) as process:
        assert "ingest add" in process.said


@pytest.mark.parametrize(
    ("old", "new", "env", "named"),
    [
        ("", "", {"OPENROUTER_API_KEY": ""}, "OPENROUTER_API_KEY"),
        ("  chat.turn: openrouter-free.v1\n", "", {}, "chat.turn"),
        ("routes: [gemma-free.v1", "routes: [gemma-free.v9", {}, "gemma-free.v9"),
    ],
)
def test_a_missing_key_node_or_route_stops_start_up_and_is_named(clinic, old, new, env, named):
    routes = clinic.settings.routes_file
    routes.write_text(routes.read_text().replace(old, new))
    with command(clinic, "serve", **env) as process:
        said = process.communicate(timeout=30)[0]
    assert process.returncode == 1
    assert named in said
    assert "Traceback" not in said
