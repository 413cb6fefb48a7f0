"""Where rooms are kept. A store holds bytes, and puts each room's changes in one order."""

import re

from ninetynine.store.contract import (
    Kind,
    Store,
    Stored,
    StoreError,
    StoreListener,
    StoreSetupError,
    Write,
)

__all__ = [
    "Kind", "Store", "StoreError", "StoreListener", "StoreSetupError", "Stored", "Write",
    "is_an_address", "store_at",
]  # fmt: skip


def is_an_address(database: str) -> bool:
    """Taken for a file's name, a mistyped one would put its password on the disk and in logs."""
    return bool(re.search(r"://|^postgres(ql)?:|\b(host|dbname|password)=", database))


def store_at(database: str) -> Store:
    """The store for a `--database` value, not yet open. Raises `StoreSetupError`."""
    if database.startswith(("postgresql://", "postgres://")):
        return _postgres_store(database)
    if is_an_address(database):
        raise StoreSetupError("The database must be a file, or an address starting postgresql://")
    from ninetynine.store.sqlite import SqliteStore

    return SqliteStore(database)


def _postgres_store(url: str) -> Store:
    try:
        from ninetynine.store.postgres import PostgresStore
    except ModuleNotFoundError as error:
        if error.name != "asyncpg":
            raise
        raise StoreSetupError(
            'PostgreSQL needs the "postgres" extra. In the project\'s folder, run: '
            'pip install ".[postgres]"'
        ) from None
    return PostgresStore(url)
