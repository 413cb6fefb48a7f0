"""One SQLite file: claiming it, its schema, and transactions that never block the event loop.

Commits go to the write-ahead log without waiting for the disk, which survives any crash of the
process. A thread checkpoints the log every second, which is what survives a power cut.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ninetynine.rooms.store.base import StoreError, StoreSetupError

Result = TypeVar("Result")
log = logging.getLogger("ninetynine.store")

_APPLICATION_ID = int.from_bytes(b"NN99")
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
]
_CHECKPOINT_SECONDS = 1.0
_LONG_LOG_PAGES = 16_000
_LOCKED_TRIES = 20
_LOCKED_PAUSE = 0.05


class SqliteFile:
    def __init__(self, path: str) -> None:
        self._path = Path(path).expanduser().resolve()
        self._claim: sqlite3.Connection | None = None
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._checkpoints: asyncio.Task[None] | None = None
        self._may_write = asyncio.Event()
        self._unsynced = False
        self._failing = False

    def open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.is_dir():
                raise StoreSetupError(f"{self._path} is a folder; name a file for the database.")
            if not self._path.exists():
                self._path.touch(mode=0o600)  # It holds everyone's hands.
            self._claim_file()
            self._migrate(self._connect())
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise StoreSetupError(f"The database {self._path} cannot be opened: {cause}.") from None
        self._may_write.set()
        self._checkpoints = asyncio.create_task(self._keep_checkpointing())

    def close(self) -> None:
        if self._checkpoints:
            self._checkpoints.cancel()
        self._disconnect()
        if self._claim:
            self._claim.close()

    async def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result:
        try:
            return query(self._connection or self._connect())
        except sqlite3.Error as error:
            raise self._failure(error) from None

    async def write(self, change: Callable[[sqlite3.Connection], Result]) -> Result:
        """In one transaction. Another program's lock is waited out for a second."""
        tries = 0
        while True:
            await self._may_write.wait()
            try:
                with self._connection or self._connect() as connection:
                    self._check_still_there()
                    connection.execute("BEGIN IMMEDIATE")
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
            return result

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
        # SQLite's own locking on a side file: portable, and released however the process ends.
        self._claim = sqlite3.connect(f"{self._path}.lock", timeout=0.5, isolation_level=None)
        try:
            self._claim.execute("PRAGMA journal_mode = OFF")
            self._claim.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if not _is_locked(error):
                raise
            raise StoreSetupError(
                f"Another ninetynine server is already using {self._path}. Use that one, stop it, "
                "or choose another file with --database."
            ) from None

    def _new_connection(self) -> sqlite3.Connection:
        # "rw", so that a file that has gone missing is a failure and not a new, empty database.
        uri = f"{self._path.as_uri()}?mode=rw"
        return sqlite3.connect(uri, uri=True, timeout=0, isolation_level=None)

    def _connect(self) -> sqlite3.Connection:
        self._connection = connection = self._new_connection()
        self._inode = self._inode_now()
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        # Above a long log's size: shrinking the file would hold up the event loop.
        connection.execute("PRAGMA journal_size_limit = 128000000")
        connection.execute("PRAGMA cache_size = -32000")  # In kB: a page or two for each table.
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _migrate(self, connection: sqlite3.Connection) -> None:
        def ask(question: str) -> int:
            return int(connection.execute(question).fetchone()[0])

        is_empty = not ask("SELECT count(*) FROM sqlite_master")
        if not is_empty and ask("PRAGMA application_id") != _APPLICATION_ID:
            raise StoreSetupError(f"{self._path} is another program's database.")
        version = ask("PRAGMA user_version")
        if version > len(_MIGRATIONS):
            raise StoreSetupError(
                f"{self._path} was written by a newer ninetynine. Upgrade this one to open it."
            )
        connection.execute("PRAGMA journal_mode = WAL")
        for number, statements in enumerate(_MIGRATIONS[version:], version + 1):
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    connection.execute(statement)
                connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {number}")

    def _failure(self, error: sqlite3.Error) -> StoreError:
        if not self._failing:
            log.error("The database %s is failing: %s", self._path, error)
        self._failing = True
        if not _is_locked(error):
            self._disconnect()  # The next use starts afresh, in case the file has been put right.
        return StoreError()

    async def _keep_checkpointing(self) -> None:
        while True:
            await asyncio.sleep(_CHECKPOINT_SECONDS)
            if not self._unsynced:
                continue
            self._unsynced = False
            if await asyncio.to_thread(self._checkpoint) > _LONG_LOG_PAGES:
                # The log starts over only after a checkpoint that no write overlapped.
                self._may_write.clear()
                await asyncio.to_thread(self._checkpoint)
                self._may_write.set()

    def _checkpoint(self) -> int:
        """Returns the pages in the log."""
        try:
            with closing(self._new_connection()) as connection:
                return int(connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()[1])
        except sqlite3.Error:
            self._unsynced = True
            return 0


def _is_locked(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
