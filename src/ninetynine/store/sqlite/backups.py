"""Copies a SQLite store to a file and back. A copy takes its place only once it is whole."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ninetynine.store.contract import StoreSetupError
from ninetynine.store.sqlite.file import APPLICATION_ID, claim, flush, schema_version

# Places in the header: https://sqlite.org/fileformat.html#the_database_header
_MAGIC, _JOURNAL, _APPLICATION = slice(0, 16), slice(18, 19), slice(68, 72)
_WITHOUT_A_LOG = b"\x01"


def back_up(database: Path, file: Path) -> int:
    """Safe beside a running server. Returns how many rooms it holds. Raises `StoreSetupError`."""
    with _explained(f"{database} could not be backed up to {file}"):
        database, file = _told_apart(database, file)
        if not database.exists():
            raise StoreSetupError(f"There is no database at {database}. Name it with --database.")
        if not _is_ours(database):
            raise StoreSetupError(f"{database} is not a ninetynine database.")
        if not _is_vacant(file) and not (_is_ours(file) and _is_a_copy(file)):
            raise StoreSetupError(f"{file} exists and is not an earlier backup. Name another file.")
        with _copy_of(database, file.parent) as (copy, rooms):
            _put(copy, file)
    return rooms


def restore(file: Path, database: Path) -> int:
    """Replaces all that the database holds, even if it is damaged. Returns as `back_up` does."""
    with _explained(f"{file} could not be restored"):
        database, file = _told_apart(database, file)
        if not file.exists():
            raise StoreSetupError(f"There is no backup at {file}.")
        if not _is_ours(file):
            raise StoreSetupError(f"{file} is not a backup made by `ninetynine backup`.")
        if not _is_vacant(database) and not _is_ours(database) and not _has_been_served(database):
            raise StoreSetupError(f"{database} exists and is not a ninetynine database.")
        database.parent.mkdir(parents=True, exist_ok=True)
        with _copy_of(file, database.parent) as (copy, rooms), closing(_claimed(database)):
            _give_to_owner_of(database, copy, Path(f"{database}.lock"))
            for ending in ("-wal", "-shm"):  # The old log would be played into the new file.
                Path(f"{database}{ending}").unlink(missing_ok=True)
            _put(copy, database)
    return rooms


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError, sqlite3.Error) as error:
        raise StoreSetupError(f"{failure}: {getattr(error, 'strerror', None) or error}.") from None


def _told_apart(database: Path, file: Path) -> tuple[Path, Path]:
    database, file = database.expanduser().resolve(), file.expanduser().resolve()
    if str(file) in (f"{database}{end}" for end in ("", "-wal", "-shm", "-journal", ".lock")):
        raise StoreSetupError(f"{file} is part of the database itself. Name another file.")
    return database, file


def _header(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(_APPLICATION.stop)


def _is_ours(path: Path) -> bool:
    header = _header(path)
    is_sqlite = header[_MAGIC] == b"SQLite format 3\0"
    return is_sqlite and int.from_bytes(header[_APPLICATION]) == APPLICATION_ID


def _is_a_copy(path: Path) -> bool:
    """A server gives its file a write-ahead log, and a backup has none."""
    return _header(path)[_JOURNAL] == _WITHOUT_A_LOG


def _is_vacant(path: Path) -> bool:
    return not path.exists() or (path.is_file() and not path.stat().st_size)


def _has_been_served(database: Path) -> bool:
    """Its lock file vouches for one whose header is damaged."""
    is_sqlite = _header(database)[_MAGIC] == b"SQLite format 3\0"
    return database.is_file() and not is_sqlite and Path(f"{database}.lock").exists()


def _claimed(database: Path) -> sqlite3.Connection:
    if held := claim(database):
        return held
    raise StoreSetupError(f"A ninetynine server is using {database}. Stop it, and then restore.")


@contextmanager
def _copy_of(source: Path, folder: Path) -> Iterator[tuple[Path, int]]:
    """A file that only its owner can read, with nothing in it that was deleted, and its rooms."""
    descriptor, name = tempfile.mkstemp(".partial", "ninetynine-", folder)
    os.close(descriptor)
    try:
        # Read-only, so that it never checkpoints under a running server.
        with closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as original:
            schema_version(original, source)
            if original.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise StoreSetupError(f"{source} is damaged.")
            original.execute("VACUUM INTO ?", (name,))
        with closing(sqlite3.connect(name)) as copy:
            (rooms,) = copy.execute("SELECT count(*) FROM rooms WHERE NOT expired").fetchone()
        yield Path(name), rooms
    finally:
        Path(name).unlink(missing_ok=True)


def _give_to_owner_of(database: Path, *files: Path) -> None:
    """So that a service's own user can open what root has restored."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (database if database.exists() else database.parent).stat()
        for file in files:
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _put(copy: Path, place: Path) -> None:
    with copy.open("r+b", buffering=0) as file:
        flush(file)
    copy.replace(place)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(place.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
