"""Rooms in one SQLite file, for one server."""

from sqlite3 import Connection

from ninetynine.store.batching import Batches
from ninetynine.store.contract import (
    EXPIRED_AT_ONCE,
    ROOM,
    Kind,
    Store,
    Stored,
    StoreListener,
    Write,
)
from ninetynine.store.sqlite.file import SqliteFile, rewrite_version


class SqliteStore(Store):
    def __init__(self, path: str) -> None:
        self._file = SqliteFile(path)
        self._batches = Batches(self._commit)

    async def open(self, listener: StoreListener) -> None:
        self._file.open()

    async def close(self) -> None:
        await self._batches.finish()
        await self._file.close()

    async def create(
        self, code: str, seq: int, snapshot: bytes, at: float, kind: Kind = ROOM
    ) -> bool:
        def insert(db: Connection) -> bool:
            row = (code, seq, at, *kind)
            new = db.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, 0, ?, ?)", row)
            if new.rowcount:
                db.execute("INSERT INTO snapshots VALUES (?, ?, ?)", (code, seq, snapshot))
            return bool(new.rowcount)

        return await self._file.write(insert)

    async def append(self, write: Write) -> bool:
        return await self._batches.add(write)

    async def _commit(self, writes: list[Write]) -> list[bool]:
        return await self._file.write(lambda db: [_append(db, write) for write in writes])

    async def read(self, code: str, after: int | None = None) -> Stored | None:
        def select(db: Connection) -> Stored | None:
            room = db.execute(
                """SELECT rooms.seq, expired, snapshots.seq, body, kind
                FROM rooms LEFT JOIN snapshots USING (code) WHERE code = ?""",
                (code,),
            ).fetchone()
            if room is None:
                return None
            seq, expired, snapshot_seq, snapshot, kind = room
            steps = db.execute(
                "SELECT seq, body FROM steps WHERE code = ? AND seq > ? ORDER BY seq",
                (code, snapshot_seq if after is None else after),
            ).fetchall()
            is_news = after is None or (snapshot_seq or 0) > after
            return Stored(seq, bool(expired), snapshot if is_news else None, steps, kind)

        return await self._file.read(select)

    async def steps(self, code: str, first: int, last: int) -> list[bytes]:
        query = "SELECT body FROM steps WHERE code = ? AND seq BETWEEN ? AND ? ORDER BY seq"
        rows = await self._file.read(lambda db: db.execute(query, (code, first, last)).fetchall())
        return [body for (body,) in rows]

    async def expire(self, idle_since: float, forget_since: float) -> list[str]:
        def empty(db: Connection) -> list[str]:
            idle = db.execute(
                "SELECT code FROM rooms WHERE NOT expired AND changed_at + reprieve <= ? LIMIT ?",
                (idle_since, EXPIRED_AT_ONCE),
            ).fetchall()
            _empty(db, idle)
            db.execute(
                "DELETE FROM rooms WHERE expired AND changed_at + reprieve <= ?", (forget_since,)
            )
            return [code for (code,) in idle]

        if expired := await self._file.write(empty):
            self._file.empty_log_soon()
        return expired

    async def prolong(self, code: str, reprieve: float) -> None:
        update = "UPDATE rooms SET reprieve = ? WHERE code = ? AND NOT expired"
        await self._file.write(lambda db: db.execute(update, (reprieve, code)).rowcount)

    async def erase(self, code: str) -> None:
        def empty(db: Connection) -> None:
            db.execute("UPDATE rooms SET reprieve = 0 WHERE code = ?", (code,))
            _empty(db, [(code,)])

        await self._file.write(empty)
        self._file.empty_log_soon()

    async def scrub(self) -> None:
        await self._file.empty_log()

    async def sync(self) -> None:
        await self._file.sync()

    async def changed_at(self, code: str | None = None) -> float:
        query = "SELECT max(changed_at) FROM rooms" + (" WHERE code = :code" if code else "")
        row = await self._file.read(lambda db: db.execute(query, {"code": code}).fetchone())
        return float(row[0] or 0)

    async def count(self) -> int:
        query = "SELECT count(*) FROM rooms WHERE NOT expired"
        return int(await self._file.read(lambda db: db.execute(query).fetchone()[0]))

    async def check(self) -> None:
        await self._file.write(rewrite_version)


def _empty(db: Connection, codes: list[tuple[str]]) -> None:
    db.executemany("UPDATE rooms SET expired = 1 WHERE code = ?", codes)
    db.executemany("DELETE FROM snapshots WHERE code = ?", codes)
    db.executemany("DELETE FROM steps WHERE code = ?", codes)


def _append(db: Connection, write: Write) -> bool:
    code, seq = write.code, write.seq
    if not db.execute(
        "UPDATE rooms SET seq = ?, changed_at = ? WHERE code = ? AND seq = ? AND NOT expired",
        (seq, write.at, code, seq - 1),
    ).rowcount:
        return False
    if write.step is not None:
        db.execute("INSERT OR REPLACE INTO steps VALUES (?, ?, ?)", (code, seq, write.step))
    if write.snapshot is not None:
        db.execute(
            "UPDATE snapshots SET seq = ?, body = ? WHERE code = ?", (seq, write.snapshot, code)
        )
        db.execute("DELETE FROM steps WHERE code = ? AND seq < ?", (code, write.keep_from))
    return True
