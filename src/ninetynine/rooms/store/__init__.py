"""Where rooms are kept. A store holds bytes, and puts each room's changes in one order."""

from ninetynine.rooms.store.base import News, Store, Stored, StoreError, StoreSetupError, Write

__all__ = ["News", "Store", "StoreError", "StoreSetupError", "Stored", "Write", "store_at"]


def store_at(database: str) -> Store:
    """The store for a `--database` value, not yet open."""
    from ninetynine.rooms.store.sqlite import SqliteStore

    return SqliteStore(database)
