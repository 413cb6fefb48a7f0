"""The SQLite file itself: what is refused at the start, and how its log is kept."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from ninetynine.store import StoreSetupError, Write
from ninetynine.store.sqlite import file as sqlite_file
from tests.support.waiting import PATIENCE, eventually

pytestmark = pytest.mark.anyio
PAGE = 4096


@pytest.fixture
async def path(tmp_path, open_store):
    """A closed database with a few pages in each table."""
    path = tmp_path / "rooms.sqlite3"
    store = await open_store(str(path))
    for number in range(300):
        await store.create(f"R{number}", 0, b"s" * 100, 0.0)
        await store.append(step(f"R{number}", 1))
    await store.close()
    return path


def step(code, seq):
    return Write(code=code, seq=seq, at=0.0, step=b"m" * 100, snapshot=None, keep_from=0)


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


async def refusal(open_store, path):
    with pytest.raises(StoreSetupError) as refused:
        await open_store(str(path))
    assert "\n" not in str(refused.value)
    return str(refused.value)


async def test_any_zeroed_page_is_refused_and_the_file_left_alone(path, open_store):
    for offset in range(PAGE, path.stat().st_size, PAGE):
        copy = path.with_name(f"{offset}.sqlite3")
        copy.write_bytes(path.read_bytes())
        overwrite(copy, offset, bytes(PAGE))
        before = copy.read_bytes()
        assert "is damaged. Restore a backup" in await refusal(open_store, copy)
        assert copy.read_bytes() == before


@pytest.mark.parametrize("table", ["rooms", "snapshots", "steps"])
async def test_a_large_file_has_the_way_into_each_table_checked(
    path, open_store, monkeypatch, table
):
    monkeypatch.setattr(sqlite_file, "_CHECKED_WHOLE_BYTES", 0)
    with closing(sqlite3.connect(path)) as db:
        (root,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    overwrite(path, (root - 1) * PAGE, bytes(PAGE))
    assert "is damaged" in await refusal(open_store, path)


async def test_a_large_file_is_not_read_through(path, open_store, monkeypatch):
    monkeypatch.setattr(sqlite_file, "_CHECKED_WHOLE_BYTES", 0)
    overwrite(path, path.read_bytes().rindex(b"s" * 100) // PAGE * PAGE, bytes(PAGE))
    assert await (await open_store(str(path))).count() == 300


async def test_a_read_only_file_is_refused(path, open_store):
    # Permissions do not stop root. A "write version" above 2 in the header stops everyone.
    overwrite(path, 18, b"\x03")
    assert "is read-only" in await refusal(open_store, path)


async def test_another_programs_lock_does_not_stop_the_start(path, open_store):
    with closing(sqlite3.connect(path, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        store = await open_store(str(path))
    assert await store.append(step("R0", 2))


@pytest.fixture
def quick_syncs(monkeypatch):
    monkeypatch.setattr(sqlite_file, "_SYNC_SECONDS", 0.001)


class Gate:
    """Holds whichever thread passes through, until it is opened."""

    def __init__(self, then):
        self.reached, self.open, self._then = threading.Event(), threading.Event(), then

    def __call__(self, *arguments):
        self.passing = arguments
        self.reached.set()
        assert self.open.wait(PATIENCE)
        return self._then(*arguments)


async def test_moves_go_on_while_the_log_is_synced(path, open_store, quick_syncs, monkeypatch):
    monkeypatch.setattr(os, "fsync", gate := Gate(os.fsync))
    store = await open_store(str(path))
    await store.append(step("R0", 2))
    assert await asyncio.to_thread(gate.reached.wait, PATIENCE)
    assert gate.passing[0].name == f"{path}-wal"
    assert await store.append(step("R0", 3))
    gate.open.set()


async def test_nothing_overlaps_a_checkpoint(path, open_store, quick_syncs, monkeypatch):
    monkeypatch.setattr(sqlite_file, "_LONG_LOG_BYTES", 0)
    monkeypatch.setattr(sqlite_file, "_start_log_over", gate := Gate(sqlite_file._start_log_over))
    store = await open_store(str(path))
    await store.append(step("R0", 2))
    assert await asyncio.to_thread(gate.reached.wait, PATIENCE)
    waiting = [asyncio.create_task(work) for work in (store.append(step("R0", 3)), store.count())]
    for _ in range(20):
        await asyncio.sleep(0)
    overlapped = [task.done() for task in waiting]
    gate.open.set()
    assert overlapped == [False, False]
    assert await asyncio.gather(*waiting) == [True, 300]


async def test_a_long_log_starts_over_and_loses_nothing(path, open_store, quick_syncs, monkeypatch):
    monkeypatch.setattr(sqlite_file, "_LONG_LOG_BYTES", 10 * PAGE)
    store, log = await open_store(str(path)), path.with_name(f"{path.name}-wal")
    for seq in range(2, 500):
        assert await store.append(step("R0", seq))
    await asyncio.to_thread(eventually, lambda: log.stat().st_size <= 10 * PAGE, "a short log")
    await store.close()
    assert len(await (await open_store(str(path))).steps("R0", 1, 499)) == 499


def in_files(path):
    """Read by another process, since closing a file drops this one's locks on it."""
    program = "import sys; [sys.stdout.buffer.write(open(f, 'rb').read()) for f in sys.argv[1:]]"
    files = path.parent.glob(f"{path.name}*")
    return subprocess.run([sys.executable, "-c", program, *files], capture_output=True).stdout


async def gone(path, text):
    await asyncio.to_thread(eventually, lambda: text not in in_files(path), "it to be gone")


async def test_a_deletion_that_a_reader_holds_up_is_finished_when_it_lets_go(
    path, open_store, quick_syncs, monkeypatch, caplog
):
    monkeypatch.setattr(sqlite_file, "_QUIET_SYNCS", None)
    store = await open_store(str(path))
    await store.create("BCDF", 1, b"Marigold", 0.0)
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM snapshots")
        await store.append(Write("BCDF", 2, 0.0, None, b"Nobody"))
        await store.scrub()
        await store.scrub()
        assert b"Marigold" in in_files(path)
        reader.execute("COMMIT")
        await gone(path, b"Marigold")
    assert caplog.text.count("Another program is reading") == 1


async def test_an_expired_room_is_in_no_file(path, open_store, quick_syncs, monkeypatch):
    monkeypatch.setattr(sqlite_file, "_QUIET_SYNCS", None)
    store = await open_store(str(path))
    await store.create("BCDF", 1, b"Marigold", -5.0)
    assert b"Marigold" in in_files(path)
    assert await store.expire(-1.0, -9.0) == ["BCDF"]
    await gone(path, b"Marigold")


async def test_when_all_is_quiet_the_file_alone_holds_everything(path, open_store, quick_syncs):
    store = await open_store(str(path))
    await store.create("BCDF", 1, b"Marigold", 0.0)
    async with asyncio.timeout(PATIENCE):
        while b"Marigold" not in path.read_bytes():
            await store.check()  # As a monitor would, all the time.
            await asyncio.sleep(0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fcntl")
async def test_a_mac_is_asked_to_flush_its_drives_cache(path, open_store, monkeypatch):
    import fcntl

    store, asked = await open_store(str(path)), []
    monkeypatch.setattr(sqlite_file, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda file, command: asked.append((file.name, command)))
    await store.append(step("R0", 2))
    await store.sync()
    assert asked == [(f"{path}-wal", 51)]
    assert await store._file.read(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (1,)
