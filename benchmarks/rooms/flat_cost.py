"""A move's cost at ten times the usual game length and number of stored rooms.

    python -m benchmarks.rooms.flat_cost

Three real servers take turns, a usual game's worth of moves at a time, so that the ratios compare
moments close together. Linux only: the server's CPU time is read from /proc.
"""

import json
import shutil
import sqlite3
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from ninetynine import load_rules
from ninetynine.rooms.codes import new_code
from tests.support.clients import play_out
from tests.support.servers import ServerProcess

USUAL_ROOMS = 1000
TURNS = 15


class Table:
    """Four people who share one device, so that one socket makes every move."""

    def __init__(self, server, lives):
        self.client = server.host(rules={"lives": lives})
        for name in ("Ben", "Cy", "Di"):
            self.client.do("add_guest", name=name)
        self.client.do("start")

    def move(self):
        """Seconds until the new state arrives, and its size in bytes."""
        client = self.client
        move = max(client.view["legal"], key=lambda legal: legal["total"])["move"]
        began = time.perf_counter()
        client.send("move", seq=client.state["seq"], move=move)
        text = client.socket.recv()
        took = time.perf_counter() - began
        client.state |= json.loads(text)
        return took, len(text.encode())


class Case:
    def __init__(self, name, server, moves_already):
        self.name, self._server, self._moves_already = name, server, moves_already
        self._seconds, self._sizes, self._greetings, self._cpu = [], [], [], 0.0

    def take_a_turn(self, moves):
        # Every game has lives to spare, so that the cases differ in nothing else.
        table = Table(self._server, lives=99)
        for _ in range(self._moves_already):
            table.move()
        began = self._cpu_seconds()
        seconds, sizes = zip(*(table.move() for _ in range(moves)), strict=True)
        self._cpu += self._cpu_seconds() - began
        self._seconds += seconds
        self._sizes += sizes
        again = self._server.connect(table.client.code, table.client.token)
        self._greetings.append(len(json.dumps(again.greeting, separators=(",", ":"))))

    def figures(self):
        return {
            "server CPU a move, µs": 1e6 * self._cpu / len(self._seconds),
            "median round trip, µs": 1e6 * statistics.median(self._seconds),
            "mean frame, bytes": statistics.mean(self._sizes),
            "mean greeting, bytes": statistics.mean(self._greetings),
        }

    def _cpu_seconds(self):
        threads = Path(f"/proc/{self._server.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def fill(database, rooms):
    """With copies of one room and its finished game, under codes spread among real ones."""
    with closing(sqlite3.connect(database)) as db, db:
        (original,) = db.execute("SELECT code FROM rooms").fetchone()
        codes = set()
        while len(codes) < rooms - 1:
            codes.add(new_code(5))
        for table, columns in [
            ("rooms", "seq, changed_at, expired"),
            ("snapshots", "seq, body"),
            ("steps", "seq, body"),
        ]:
            copy = f"INSERT INTO {table} SELECT ?, {columns} FROM {table} WHERE code = ?"
            db.executemany(copy, [(code, original) for code in codes])


def usual_game(database):
    """Stores one classic game for four, and returns its length in moves."""
    with ServerProcess(database, "--no-rate-limits") as server:
        client = Table(server, lives=load_rules("classic").lives_for(4)).client
        first = client.state["seq"]
        moves = play_out([client])["seq"] - first
        server.process.terminate()
        server.process.wait()
    return moves


def main():
    with tempfile.TemporaryDirectory() as folder, ExitStack() as servers:
        original = Path(folder) / "original.sqlite3"
        moves, cases = usual_game(original), []
        for name, rooms, moves_already in [
            ("usual", USUAL_ROOMS, 0),
            ("10x the game", USUAL_ROOMS, 10 * moves),
            ("10x the rooms", 10 * USUAL_ROOMS, 0),
        ]:
            database = shutil.copy(original, Path(folder) / f"{len(cases)}.sqlite3")
            fill(database, rooms)
            print(f"{name}: {rooms:,} rooms, from move {moves_already:,} for {moves} moves")
            server = servers.enter_context(ServerProcess(database, "--no-rate-limits"))
            cases.append(Case(name, server, moves_already))
        for _ in range(TURNS):
            for case in cases:
                case.take_a_turn(moves)
    usual, *others = (case.figures() for case in cases)
    print(f"\n{'':24}" + "".join(f"{case.name:>16}" for case in cases))
    for what, figure in usual.items():
        ratios = "".join(f"{other[what] / figure:15.2f}x" for other in others)
        print(f"{what:24}{figure:16,.0f}{ratios}")


if __name__ == "__main__":
    main()
