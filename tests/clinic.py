"""A whole installation for tests: the real app on a loopback port, with people to use it."""

import asyncio
import re
import socket
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import argon2
import httpx
import psycopg
import uvicorn
from psycopg.rows import dict_row

from ingest.cli import main as ingest
from testing.providers import StandIn
from webapp.actions.access import invite
from webapp.actions.accounts import create_token, start_session
from webapp.store.database import open_database
from webapp.store.notes import index
from webapp.store.people import accounts, sessions, units
from webapp.web.app import create_app

# Only a model takes the last sentence for adherence, so the rules leave C2 open on that question.
HYPERTENSION = (
    "Mulher, 62 anos, hipertensa há 12 anos, com cefaleia ocasional. "
    "Usa losartana 100 mg/dia, hidroclorotiazida 25 mg/dia e anlodipino 10 mg/dia. "
    "PA 164x98 em 02/03 e 160x100 em 16/03. Vai à farmácia pontualmente."
)
EMERGENCY = "Homem, 58 anos, com dor torácica em aperto há 40 minutos, em repouso, e sudorese fria."
KIDNEY = "Homem, 67 anos, doença renal crônica. TFG 22."
PASSWORD = "três pratos de trigo"
_PASSWORD_HASH = argon2.PasswordHasher(1, 64, 1).hash(PASSWORD)


def apart(function, *args):
    """In another thread, since Playwright runs an event loop in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(function, *args).result()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Prompt:
    """What the model was asked, for scripted replies to point into."""

    def __init__(self, body):
        self.text = body["messages"][-1]["content"]

    def clauses(self, *words):
        lines = re.findall(r"(?m)^(t\d+) (.*)", self.text)
        return [id_ for id_, text in lines if any(word in text for word in words)]

    def letter(self, condition):
        return re.search(rf"(?m)^(?:## )?([A-Z])\.? {condition}", self.text)[1]

    @property
    def in_full(self):
        return re.findall(r"(?m)^## [A-Z]\. (.*) \(", self.text)


def reads_hypertension(body, criterion="C2"):
    prompt = Prompt(body)
    section = prompt.text.partition(". Hipertensão")[2]
    drugs = re.search(r"(?m)^(F\d) Medica", section)[1]
    pressure = re.search(r"(?mi)^(F\d) .*pressão arterial", section)[1]
    return {
        "kind": "case",
        "section": prompt.letter("Hipertensão"),
        "met": {criterion: prompt.clauses("losartana", "PA ", "pontualmente")},
        "fields": {
            "F1": prompt.clauses("cefaleia"),
            pressure: prompt.clauses("PA "),
            drugs: prompt.clauses("losartana", "hidroclorotiazida", "anlodipino"),
        },
    }


class Held:
    """A model that answers only once it is released."""

    def __init__(self, reply=reads_hypertension):
        self.reply, self.asked, self.release = reply, threading.Event(), threading.Event()

    def __call__(self, body):
        self.asked.set()
        self.release.wait(60)
        return self.reply(body)


class Doctor(httpx.Client):
    """Uses the JSON API with a token, and the pages with a cookie."""

    def __init__(self, url, email, token, cookie, csrf):
        headers = {"Authorization": f"Bearer {token}"}
        super().__init__(
            base_url=url, headers=headers, cookies={"encaminha": cookie}, timeout=60, verify=False
        )
        self.email, self.cookie, self.csrf = email, cookie, csrf

    def start(self, text=HYPERTENSION, **extra):
        return _case(self.post("/api/cases", json={"text": text, **extra}))

    def say(self, case, text, **extra):
        return _case(self.post(f"/api/cases/{case['id']}/messages", json={"text": text, **extra}))

    def change(self, case, **edit):
        return _case(self.patch(f"/api/cases/{case['id']}", json=edit))

    def confirm(self, case):
        return _case(self.post(f"/api/cases/{case['id']}/confirm"))

    def read(self, case):
        return _case(self.get(f"/api/cases/{case['id']}"))

    def refer(self, text=HYPERTENSION):
        return self.confirm(self.change(self.start(text), criteria={"C2": True}))

    def submit(self, path, **fields):
        return self.post(path, data={"csrf": self.csrf} | fields)

    def start_without_waiting(self, text=HYPERTENSION):
        return self.start(text, wait=False)

    def answered(self, case):
        return eventually(lambda: not (now := self.read(case))["waiting"] and now)


def _case(response):
    assert response.status_code == 200, response.text
    return response.json()


def item(case, id_):
    return next(found for found in case["criteria"] + case["fields"] if found["id"] == id_)


class Clinic:
    def __init__(self, settings, standin):
        self.settings, self.standin = settings, standin
        self.url = None
        self._doctors = []

    def ingest(self, *arguments):
        command = ingest.commands[arguments[0]]
        words = [str(argument) for argument in arguments[1:]]
        apart(lambda: command.main(words, obj=self.settings, standalone_mode=False))

    def in_database(self, work):
        async def run():
            async with open_database(self.settings) as db:
                return await work(db)

        return apart(asyncio.run, run())

    def publish(self, note):
        self.in_database(lambda db: index.publish(db, note))

    def sql(self, statement, *params):
        url = self.settings.database_url
        with psycopg.connect(url, autocommit=True, row_factory=dict_row) as connection:
            cursor = connection.execute(statement, params or None)
            return cursor.fetchall() if cursor.description else None

    def section(self, condition):
        titled = "SELECT secao_id FROM documentos_rag WHERE titulo LIKE %s"
        return self.sql(titled, f"% - {condition}%")[0]["secao_id"]

    def doctor(self, admin=False, name="Dra. Teste"):
        email = f"{uuid.uuid4().hex[:8]}@example.org"

        async def enrol(db):
            await invite(db, email, None, admin=admin)
            account = await accounts.by_email(db, email)
            unit = await units.by_name(db, "UBS 2") or await units.insert(db, "UBS 2", None)
            await accounts.set_profile(db, account.id, name, "CRM-DF 1234")
            await accounts.set_credential(db, account.id, accounts.Credential(_PASSWORD_HASH))
            await accounts.set_unit(db, account.id, unit.id)
            cookie = await start_session(db, account)
            csrf = (await sessions.resume(db, cookie)).user.csrf
            return await create_token(db, account, "teste", None), cookie, csrf

        self._doctors.append(Doctor(self.url, email, *self.in_database(enrol)))
        return self._doctors[-1]

    def expire(self, doctor, seconds=0):
        """Makes their sessions end in that many seconds."""
        self.sql(
            """UPDATE encaminha.sessoes SET expira_em = now() + %s * interval '1 s'
            WHERE usuario_id = (SELECT id FROM encaminha.usuarios WHERE email = %s)""",
            seconds,
            doctor.email,
        )

    @contextmanager
    def serving(self):
        self.app = create_app(self.settings)
        config = uvicorn.Config(self.app, log_config=None, ws="none", timeout_graceful_shutdown=1)
        server = uvicorn.Server(config)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            try:
                eventually(lambda: server.started or not thread.is_alive())
                yield self
            finally:
                server.should_exit = True
                thread.join()

    def close(self):
        for doctor in self._doctors:
            doctor.close()


@contextmanager
def installed(home, database_url, preset="guided", notes=("examples",), manifest=None, **env):
    """Not serving yet. `manifest` maps pieces of the preset's text to their replacements."""
    with StandIn(reads_hypertension) as standin:
        settings = standin.settings(home, preset, DATABASE_URL=database_url, **env)
        for old, new in (manifest or {}).items():
            routes = settings.routes_file.read_text()
            assert old in routes
            settings.routes_file.write_text(routes.replace(old, new))
        clinic = Clinic(settings, standin)
        if notes:
            clinic.ingest(*notes)
        try:
            yield clinic
        finally:
            clinic.close()
