import pytest

from tests.support.browser_fixtures import browser, visit
from tests.support.deals import StackedDeck

__all__ = ["browser", "visit"]


@pytest.fixture
def deck():
    return StackedDeck()


@pytest.fixture
def server(start_server, deck):
    return start_server(shuffler=deck)
