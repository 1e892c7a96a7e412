from contextlib import ExitStack

import pytest

from tests.clinic import Held, installed, reads_hypertension


def _shared(postgres, tmp_path_factory, preset):
    with (
        postgres.database() as url,
        installed(tmp_path_factory.mktemp("home"), url, preset) as clinic,
        clinic.serving(),
    ):
        yield clinic


@pytest.fixture(scope="session")
def guided(postgres, tmp_path_factory):
    """The example notes with no model. Shared, so tests must leave the notes alone."""
    yield from _shared(postgres, tmp_path_factory, "guided")


@pytest.fixture(scope="session")
def _assisted(postgres, tmp_path_factory):
    yield from _shared(postgres, tmp_path_factory, "openrouter-free")


@pytest.fixture
def assisted(_assisted):
    """The same with stand-in providers. Its routes remember faults, so those need `open_clinic`."""
    _assisted.standin.chat = reads_hypertension
    _assisted.standin.requests.clear()
    return _assisted


@pytest.fixture
def model(assisted):
    """It answers once it is released."""
    assisted.standin.chat = held = Held()
    yield held
    held.release.set()


@pytest.fixture
def doctor(guided):
    return guided.doctor()


@pytest.fixture
def open_clinic(tmp_path, database_url):
    """An installation of the test's own."""
    with ExitStack() as stack:

        def open_(*args, **kwargs):
            clinic = stack.enter_context(
                installed(tmp_path / "home", database_url, *args, **kwargs)
            )
            return stack.enter_context(clinic.serving())

        yield open_
