"""With no room to write: a quick 503 that keeps the text, one call, and a named problem."""

import asyncio
import subprocess
from contextlib import asynccontextmanager, suppress

import pytest
from psycopg.errors import DiskFull

from tests.clinic import HYPERTENSION, apart, eventually, installed, item, reads_hypertension
from webapp.actions import turns
from webapp.cli.checks import Level, examine
from webapp.store.database import Database
from webapp.store.migrations import migrate

REFUSE = """
CREATE FUNCTION public.no_room() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN RAISE EXCEPTION 'could not extend file' USING ERRCODE = '{code}'; END $$;
CREATE TRIGGER no_room BEFORE INSERT ON encaminha.{table} EXECUTE FUNCTION public.no_room()"""
ACCEPT = "DROP FUNCTION public.no_room CASCADE"
DISK_FULL, READ_ONLY = "53100", "25006"


@pytest.fixture
def clinic(open_clinic, monkeypatch):
    monkeypatch.setattr(turns, "HEARTBEAT_SECONDS", 0.25)
    monkeypatch.setattr(turns, "SAVE_RETRY_SECONDS", 0.05)
    return open_clinic("openrouter-private")


def problems(doctor):
    return " ".join(doctor.get("/healthz").json()["problems"])


@pytest.mark.parametrize("code", [DISK_FULL, READ_ONLY])
def test_an_answer_that_cannot_be_stored_is_held_and_never_asked_for_again(clinic, code):
    clinic.sql(REFUSE.format(table="tentativas", code=code))
    doctor, sent = clinic.doctor(), {"json": {"text": HYPERTENSION}}
    refused = doctor.post("/api/cases", headers={"Idempotency-Key": "k"}, **sent)
    assert (refused.status_code, "disco" in refused.json()["detail"]) == (503, True)
    assert doctor.post("/api/cases", headers={"Idempotency-Key": "k"}, **sent).status_code == 503
    assert "disk is full" in problems(doctor)
    case = doctor.get(refused.headers["location"]).json()
    with doctor.stream("GET", f"/casos/{case['id']}/espera") as events:
        assert any("está guardada" in line for line in events.iter_lines())
    clinic.sql("UPDATE encaminha.mensagens SET prazo = now()")
    eventually(lambda: clinic.sql("SELECT 1 FROM encaminha.mensagens WHERE prazo > now()"))

    clinic.sql(ACCEPT)
    case = doctor.answered(case)
    assert (case["mode"], case["usage"]["attempts"]) == ("model", 1)
    assert len(clinic.standin.chat_requests) == 1
    eventually(lambda: doctor.get("/healthz").is_success)


def test_a_message_that_cannot_be_stored_comes_back_in_the_page_and_calls_nobody(clinic):
    clinic.sql(REFUSE.format(table="mensagens", code=DISK_FULL))
    page = clinic.doctor().submit("/casos", text="Dor há 2 dias </textarea><b>")
    assert (page.status_code, "disco" in page.text) == (503, True)
    assert "Dor há 2 dias &lt;/textarea&gt;&lt;b&gt;" in page.text
    assert clinic.standin.chat_requests == []


def test_an_outage_never_shows_one_persons_text_to_another(clinic, monkeypatch):
    first, second = clinic.doctor(), clinic.doctor()

    async def full(*_):
        raise DiskFull

    async def reads_only(db, sql, params, run=Database._run):
        return await (run(db, sql, params) if sql.lstrip().startswith("SELECT") else full())

    monkeypatch.setattr(Database, "_run", reads_only)
    monkeypatch.setattr(Database, "transaction", asynccontextmanager(_no_transaction))
    assert "sigiloso" in first.submit("/casos", text="Caso sigiloso").text
    assert "sigiloso" not in second.submit("/casos", text="Caso sigiloso", csrf=first.csrf).text
    monkeypatch.setattr(Database, "_run", full)
    assert "sigiloso" not in second.submit("/casos", text="Caso sigiloso", csrf=first.csrf).text


async def _no_transaction(_):
    raise DiskFull
    yield


def test_a_database_that_its_host_turned_read_only_is_named(clinic, postgres):
    doctor, name = clinic.doctor(), clinic.settings.database_url.rpartition("/")[2]
    case = doctor.start()
    clinic.sql("UPDATE encaminha.tokens_api SET usado_em = NULL")
    clinic.sql("UPDATE encaminha.sessoes SET usada_em = now() - interval '1 hour'")
    postgres.run(
        f"ALTER DATABASE {name} SET default_transaction_read_only = on",
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'",
    )
    assert "read-only" in problems(doctor)
    assert doctor.read(case)["verdict"] == case["verdict"]
    assert "Dor há 2 dias" in doctor.submit("/casos", text="Dor há 2 dias").text
    assert doctor.post("/api/cases", json={"text": HYPERTENSION}).status_code == 503


def test_a_reply_that_cannot_be_applied_ends_the_turn_in_guided_mode(clinic, monkeypatch):
    def conclude(work, *rest, real=turns.conclude):
        assert not work.reply
        return real(work, *rest)

    monkeypatch.setattr(turns, "conclude", conclude)
    case = clinic.doctor().start()
    assert (case["mode"], case["usage"]["attempts"]) == ("guided", 1)


@pytest.fixture
def small_disk(tmp_path):
    mount = ["mount", "-t", "tmpfs", "-o", "size=160m,mode=755", "tmpfs", tmp_path]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs the right to mount a tmpfs")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


def test_a_disk_that_really_fills_during_a_turn(small_disk):
    filler = small_disk / "filler"

    def fills_the_disk(body):
        with suppress(OSError), filler.open("ab", buffering=0) as file:
            while True:
                file.write(bytes(2**20))
        return reads_hypertension(body)

    home = small_disk / "home"
    with installed(home, "", "openrouter-private", notes=None) as clinic, clinic.serving():
        clinic.in_database(migrate)
        clinic.ingest("examples")
        doctor, clinic.standin.chat = clinic.doctor(), fills_the_disk
        # The first answer of all needs a page that the table of attempts does not have yet.
        refused = doctor.post("/api/cases", json={"text": HYPERTENSION})
        assert refused.status_code == 503
        assert "disk is full" in problems(doctor)
        findings = apart(asyncio.run, examine(clinic.settings))
        assert any("disk is full" in f.text for f in findings if f.level is Level.FAILED)

        clinic.standin.chat = reads_hypertension
        filler.unlink()
        eventually(lambda: doctor.get("/healthz").is_success)
        case = doctor.answered(doctor.get(refused.headers["location"]).json())
        assert item(case, "C2")["state"] == "met"
        assert len(clinic.standin.chat_requests) == 1
