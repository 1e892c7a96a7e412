import pytest
import respx

from testing.providers import StandIn
from tests.llm.kit import Models


@pytest.fixture
def mock():
    """While it is active no request leaves the process."""
    with respx.mock(assert_all_called=False) as router:
        yield router


@pytest.fixture
def models(mock):
    return Models(mock)


@pytest.fixture
def standin():
    with StandIn() as server:
        yield server
