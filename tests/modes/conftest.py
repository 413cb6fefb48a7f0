import pytest

from tests.support.classes import Teacher
from tests.support.parties import PartyHost
from tests.support.postgres import (  # noqa: F401
    postgres,
    postgres_cluster,
    postgres_url,
    quick_pulse,
)


@pytest.fixture
def teacher(server):
    return Teacher(server)


@pytest.fixture
def host(server):
    return PartyHost(server)
