import pytest

from ninetynine.host import Host, InlineWorker, Workers
from ninetynine.store.memory import MemoryStore
from tests.support.clocks import ManualClock
from tests.support.seeding import seeded_services


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def host(anyio_backend):
    """With no transport in front of it."""
    clock = ManualClock()
    workers = Workers(*[InlineWorker(clock)] * 3)
    host = Host(seeded_services(MemoryStore(), workers, clock))
    await host.open()
    yield host
    await host.close()
