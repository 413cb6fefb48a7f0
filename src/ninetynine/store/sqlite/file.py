"""One SQLite file: claiming it, its schema, and transactions that never block the event loop.

Commits go to the write-ahead log without waiting for the disk, which survives any crash of the
process. A thread syncs the log every second, which is what survives a power cut. The log holds
earlier versions of every page, so it is emptied after a deletion, and whenever all is quiet.

There is only ever one connection. Before 3.51.3, SQLite can lose pages if one connection
checkpoints while another commits: https://sqlite.org/wal.html#walresetbug
"""

import asyncio
import logging
import os
import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from ninetynine.store.contract import StoreError, StoreSetupError

Result = TypeVar("Result")
log = logging.getLogger("ninetynine.store")

APPLICATION_ID = int.from_bytes(b"NN99")
# Each entry takes the schema up one version. Released entries never change.
_MIGRATIONS = [
    [
        """CREATE TABLE rooms (
            code TEXT PRIMARY KEY, seq INTEGER NOT NULL, changed_at REAL NOT NULL,
            expired INTEGER NOT NULL DEFAULT 0
        ) WITHOUT ROWID""",
        "CREATE TABLE snapshots (code TEXT PRIMARY KEY, seq INTEGER NOT NULL, body BLOB NOT NULL)",
        """CREATE TABLE steps (
            code TEXT NOT NULL, seq INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY (code, seq)
        ) WITHOUT ROWID""",
    ],
    [
        "ALTER TABLE rooms ADD COLUMN kind TEXT NOT NULL DEFAULT 'room'",
        "ALTER TABLE rooms ADD COLUMN reprieve REAL NOT NULL DEFAULT 0",
    ],
]
_TROUBLES = {
    sqlite3.SQLITE_CORRUPT: "is damaged. Restore a backup, or move it away to start afresh.",
    sqlite3.SQLITE_READONLY: (
        "is read-only. Make it, its folder and any -wal and -shm files beside it writable, "
        "or choose another file with --database."
    ),
}
_CHECKED_WHOLE_BYTES = 64_000_000
_SYNC_SECONDS = 1.0
_QUIET_SYNCS = 10
_LONG_LOG_BYTES = 32_000_000
_LOCKED_TRIES = 20
_LOCKED_PAUSE = 0.05


class SqliteFile:
    def __init__(self, path: str) -> None:
        self._path = Path(path).expanduser().resolve()
        self._claim: sqlite3.Connection | None = None
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._syncing: asyncio.Task[None] | None = None
        self._thread_at_work = asyncio.Lock()
        self._connection_free = asyncio.Event()
        self._connection_free.set()
        self._unsynced = False
        self._log_bytes = 0
        self._empty_log_in: int | None = None
        """How many more turns of the syncing loop, if nothing else is written."""
        self._holds_deleted = False
        self._failing = self._held_up = False

    def open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.is_dir():
                raise StoreSetupError(f"{self._path} is a folder; name a file for the database.")
            if not self._path.exists():
                self._path.touch(mode=0o600)  # It holds everyone's hands.
            self._claim_file()
            connection = self._connect()
            version = schema_version(connection, self._path)
            self._check_pages(connection)
            _migrate(connection, version)
            _check_writable(connection)
            self._holds_deleted = not _empty_log(connection)  # The last server may not have.
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(
                _code_of(error), getattr(error, "strerror", None) or error
            ) from None
        self._syncing = asyncio.create_task(self._keep_syncing())

    async def close(self) -> None:
        async with self._thread_at_work:
            if self._syncing:
                self._syncing.cancel()
        self._disconnect()
        if self._claim:
            self._claim.close()

    async def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result:
        await self._connection_free.wait()
        try:
            return query(self._connection or self._connect())
        except sqlite3.Error as error:
            raise self._failure(error) from None

    async def write(self, change: Callable[[sqlite3.Connection], Result]) -> Result:
        """In one transaction. Another program's lock is waited out for a second."""
        tries = 0
        while True:
            await self._connection_free.wait()
            try:
                with self._connection or self._connect() as connection:
                    self._check_still_there()
                    connection.execute("BEGIN IMMEDIATE")
                    rows_before = connection.total_changes
                    result = change(connection)
            except sqlite3.Error as error:
                tries += 1
                if not _is_locked(error) or tries == _LOCKED_TRIES:
                    raise self._failure(error) from None
                await asyncio.sleep(_LOCKED_PAUSE)
                continue
            if self._failing:
                log.warning("The database is working again")
            self._unsynced, self._failing = True, False
            if connection.total_changes != rows_before:  # A health check does not break the quiet.
                self._empty_log_in = _QUIET_SYNCS
            return result

    async def sync(self) -> None:
        async with self._thread_at_work:
            if self._unsynced:
                self._unsynced = False
                try:
                    self._log_bytes = await asyncio.to_thread(self._sync_log)
                except OSError as error:
                    self._unsynced = True
                    raise self._failure(error) from None

    def empty_log_soon(self) -> None:
        self._holds_deleted = True

    async def empty_log(self) -> None:
        """Another program's read keeps its pages in the log, so then this is done when it ends."""
        self.empty_log_soon()
        await self._try_emptying_log()
        if self._holds_deleted:
            await self.sync()

    async def _try_emptying_log(self) -> None:
        is_emptied = await self._lend_connection(_empty_log)
        if is_emptied:
            self._holds_deleted, self._empty_log_in, self._log_bytes = False, None, 0
        elif self._holds_deleted and not self._held_up:
            log.warning(
                "Another program is reading the database. What was deleted will leave its log "
                "as soon as that one has finished"
            )
        self._held_up = self._holds_deleted

    def _check_still_there(self) -> None:
        # SQLite would write on to a deleted file, and the next start would find none of it.
        if self._inode_now() != self._inode:
            raise sqlite3.OperationalError("the file has been moved, replaced or deleted")

    def _inode_now(self) -> int:
        try:
            return self._path.stat().st_ino
        except OSError:
            return -1

    def _claim_file(self) -> None:
        self._claim = claim(self._path)
        if self._claim is None:
            raise StoreSetupError(
                f"Another ninetynine server is already using {self._path}. Use that one, stop it, "
                "or choose another file with --database."
            )

    def _connect(self) -> sqlite3.Connection:
        # "rw", so that a file that has gone missing is a failure and not a new, empty database.
        uri = f"{self._path.as_uri()}?mode=rw"
        self._connection = connection = sqlite3.connect(
            uri, uri=True, timeout=0, isolation_level=None, check_same_thread=False
        )
        self._inode = self._inode_now()
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA fullfsync = ON")  # See `flush`. It covers checkpoints too.
        connection.execute("PRAGMA secure_delete = ON")  # A deleted pupil must really be gone.
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        # A log that starts over is cut back to this, so a larger file means a long log.
        connection.execute(f"PRAGMA journal_size_limit = {_LONG_LOG_BYTES}")
        connection.execute("PRAGMA cache_size = -32000")  # In kB: a page or two for each table.
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _check_pages(self, connection: sqlite3.Connection) -> None:
        """All of a small file. Of a large one, the list of rooms and the way into their data."""
        is_small = self._path.stat().st_size <= _CHECKED_WHOLE_BYTES
        check = "PRAGMA quick_check(1)" if is_small else "PRAGMA quick_check(rooms)"
        if connection.execute(check).fetchall() != [("ok",)]:
            raise self._unusable(sqlite3.SQLITE_CORRUPT)
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        for (table,) in tables.fetchall():
            connection.execute(f'SELECT * FROM "{table}" LIMIT 1').fetchall()

    def _unusable(self, code: int, cause: object = None) -> StoreSetupError:
        trouble = _TROUBLES.get(code, f"cannot be opened: {cause}.")
        return StoreSetupError(f"The database {self._path} {trouble}")

    def _failure(self, error: OSError | sqlite3.Error) -> StoreError:
        if not self._failing:
            log.error("The database %s is failing: %s", self._path, error)
        self._failing = True
        if not _is_locked(error):
            self._disconnect()  # The next use starts afresh, in case the file has been put right.
        return StoreError()

    async def _keep_syncing(self) -> None:
        while True:
            await asyncio.sleep(_SYNC_SECONDS)
            if self._empty_log_in:
                self._empty_log_in -= 1
            with suppress(StoreError):  # It has been logged, and the next turn tries again.
                await self.sync()
                if self._holds_deleted or self._empty_log_in == 0:
                    await self._try_emptying_log()
                elif self._log_bytes > _LONG_LOG_BYTES:
                    self._log_bytes = 0
                    await self._lend_connection(_start_log_over)

    def _sync_log(self) -> int:
        """Returns its size. Closing a file drops its locks, but SQLite keeps none on this one."""
        try:
            with Path(f"{self._path}-wal").open("r+b", buffering=0) as file:
                flush(file)
                return os.fstat(file.fileno()).st_size
        except FileNotFoundError:  # Disconnecting has moved it all into the database.
            return 0

    async def _lend_connection(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """To a thread. Reads and writes wait, and the event loop does not."""
        async with self._thread_at_work:
            self._connection_free.clear()
            try:
                return await asyncio.to_thread(work, self._connection or self._connect())
            except sqlite3.Error as error:
                raise self._failure(error) from None
            finally:
                self._connection_free.set()


def claim(path: Path) -> sqlite3.Connection | None:
    """The sole use of a database, until what is returned is closed. None if another has it."""
    # SQLite's own locking on a side file: portable, and released however the process ends.
    held = sqlite3.connect(f"{path}.lock", timeout=0.5, isolation_level=None)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        held.close()
        if not _is_locked(error):
            raise
        return None
    return held


def flush(file: BinaryIO) -> None:
    """To the disk itself. On macOS, `fsync` stops at the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Network drives refuse it.
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
    os.fsync(file)


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    def ask(question: str) -> int:
        return int(connection.execute(question).fetchone()[0])

    is_empty = not ask("SELECT count(*) FROM sqlite_master")
    if not is_empty and ask("PRAGMA application_id") != APPLICATION_ID:
        raise StoreSetupError(f"{path} is another program's database.")
    version = ask("PRAGMA user_version")
    if version > len(_MIGRATIONS):
        raise StoreSetupError(
            f"{path} was written by a newer ninetynine. Upgrade this one to open it."
        )
    return version


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    for number, statements in enumerate(_MIGRATIONS[version:], version + 1):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statement in statements:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {number}")


def _check_writable(connection: sqlite3.Connection) -> None:
    """SQLite opens a file that it may not write to without a word."""
    try:
        rewrite_version(connection)
    except sqlite3.Error as error:
        if not _is_locked(error):  # Another program's lock will pass.
            raise


def _start_log_over(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    _check_writable(connection)  # The first commit after a checkpoint waits for the disk.


def _empty_log(connection: sqlite3.Connection) -> bool:
    """False if another program is in the way."""
    ((is_blocked, *_),) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    if not is_blocked:
        _check_writable(connection)  # As above.
    return not is_blocked


def rewrite_version(connection: sqlite3.Connection) -> None:
    """A real write that changes nothing."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    connection.execute(f"PRAGMA user_version = {version:d}")


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_locked(error: Exception) -> bool:
    return _code_of(error) == sqlite3.SQLITE_BUSY
