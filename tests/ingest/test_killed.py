"""SIGKILL at each of a command's exchanges with the database."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

import pytest

from testing.providers import StandIn
from tests.ingest.terminal import RENAL, Terminal, write_note

BATCH = 2

# Reads "N URL", and runs the command in a fork, which spares the imports, to its Nth exchange.
DOOMED = """
import itertools, os, signal, sys
import psycopg, ingest.files, ingest.publish
from ingest.cli import main
from webapp.tokens import count_tokens

count_tokens("")
exchanges, wait = itertools.count(1), psycopg.AsyncConnection.wait

def wait_or_die(*arguments, **options):
    if next(exchanges) == int(last):
        os.kill(os.getpid(), signal.SIGKILL)
    return wait(*arguments, **options)

psycopg.AsyncConnection.wait = wait_or_die
for line in sys.stdin:
    last, os.environ["DATABASE_URL"] = line.split()
    if os.fork() == 0:
        sys.stdout = sys.stderr
        main(standalone_mode=False)
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""

INDEX = """
SELECT concat(chave, cabecalho, secoes) FROM encaminha.notas
UNION ALL SELECT concat(secao_id, conteudo, identidade_embedding, embedding) FROM documentos_rag
UNION ALL SELECT identidade_embedding FROM encaminha.indice ORDER BY 1
"""


@pytest.fixture
def terminal(settings, tmp_path):
    with StandIn() as standin:
        terminal = Terminal(settings, standin, "openrouter-free")
        routes = settings.routes_file
        routes.write_text(routes.read_text().replace("max_batch: 100", f"max_batch: {BATCH}"))
        terminal.run("add", write_note(tmp_path / "nefro.md"))
        yield terminal


@contextmanager
def on_a_copy(postgres, terminal):
    settings = terminal.settings
    with postgres.database(settings.database_url.rpartition("/")[2]) as url:
        terminal.settings = replace(settings, env={**settings.env, "DATABASE_URL": url})
        terminal.standin.requests.clear()
        yield url
    terminal.settings = settings


def assert_survives_every_kill(postgres, terminal, *words):
    old = terminal.column(INDEX)
    with on_a_copy(postgres, terminal):
        terminal.run(*words)
        new, price = terminal.column(INDEX), terminal.paid
    assert price > BATCH

    left, resumed = [], set()
    with subprocess.Popen(
        [sys.executable, "-c", DOOMED, *words],
        env=os.environ | terminal.env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as doomed:
        for point in count(1):
            with on_a_copy(postgres, terminal) as url:
                print(point, url, file=doomed.stdin, flush=True)
                if (status := int(doomed.stdout.readline())) == 0:
                    break
                assert status == -signal.SIGKILL
                left.append(terminal.column(INDEX))
                assert left[-1] in (old, new), f"killed at exchange {point}"
                if (progress := (terminal.paid, left[-1] == new)) not in resumed:
                    resumed.add(progress)
                    terminal.run(*words)
                    assert terminal.column(INDEX) == new
                    assert terminal.paid <= price + BATCH
    assert left[0] == old != new == left[-1]


def test_a_killed_add_leaves_the_old_or_the_new_note_whole(postgres, terminal, tmp_path):
    revised = {name: f"{criterion}, com dor" for name, criterion in RENAL.items()}
    path = write_note(tmp_path / "nefro.md", revised | {"Gota": "tofos", "Edema": "anasarca"})
    assert_survives_every_kill(postgres, terminal, "add", path)


def test_a_killed_reindex_leaves_the_vectors_of_one_model(postgres, terminal):
    terminal.column(
        """WITH rows AS (UPDATE documentos_rag SET identidade_embedding = 'old-model'),
            paid AS (DELETE FROM encaminha.vetores)
        UPDATE encaminha.indice SET identidade_embedding = 'old-model' RETURNING 1"""
    )
    assert_survives_every_kill(postgres, terminal, "reindex")
