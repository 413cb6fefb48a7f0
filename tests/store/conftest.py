import pytest

from ninetynine.device.store import IndexedDbStore
from ninetynine.store import store_at
from ninetynine.store.memory import MemoryStore
from tests.support.indexeddb import chromium_rooms  # noqa: F401
from tests.support.postgres import (  # noqa: F401
    postgres,
    postgres_cluster,
    postgres_url,
    quick_pulse,
)


class Heard:
    """Stands where a host's directory does, and notes what the store tells it."""

    def __init__(self):
        self.held = {}
        self.changes, self.appends, self.frames = [], [], []

    def on_change(self, code):
        self.changes.append(code)

    def on_append(self, code):
        self.appends.append(code)

    def on_frame(self, code, frame):
        self.frames.append((code, frame))

    def copies(self):
        return dict(self.held)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["memory", "sqlite", "postgres", "indexeddb"])
def database(request, tmp_path):
    if request.param == "memory":
        return MemoryStore()
    if request.param == "sqlite":
        return str(tmp_path / "rooms.sqlite3")
    if request.param == "indexeddb":
        return IndexedDbStore(request.getfixturevalue("chromium_rooms").bridge())
    return request.getfixturevalue("postgres_url")


@pytest.fixture
async def open_store(anyio_backend):
    """Opens stores, each with what it has told its server as `heard`."""
    opened = []

    async def open_one(database):
        store = store_at(database) if isinstance(database, str) else database
        store.heard = Heard()
        opened.append(store)
        await store.open(store.heard)
        return store

    yield open_one
    for store in opened:
        await store.close()


@pytest.fixture
async def store(database, open_store):
    return await open_store(database)
