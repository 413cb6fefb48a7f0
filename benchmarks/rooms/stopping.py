"""Seconds from Ctrl-C until the server has gone.

python -m benchmarks.rooms.stopping
"""

import os
import signal
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.support.rules import ELABORATE
from tests.support.servers import ServerProcess
from tests.web.raw import RawConnection

TRIALS = 10


def idle(server, held):
    server.http.get("healthz")


def busy(server, held):
    """Thirty tables of four and a hard bot, a long job in a worker, and an upload that stalls."""
    for _ in range(30):
        host, *_ = server.table("Ada", "Ben", "Cy", "Di", bots=["hard"])
    host.do("hint")
    server.http.post("api/page/rule-file", content="lives = 2")
    long_job = {"rules": ELABORATE, "players": 16}
    held.enter_context(RawConnection(server)).post("/api/page/length", long_job)
    stalled = b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
    held.enter_context(RawConnection(server)).write(stalled)
    host.play()


def seconds_to_stop(prepare):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as held:
        database = Path(folder) / "rooms.sqlite3"
        server = held.enter_context(ServerProcess(database, start_new_session=True))
        prepare(server, held)
        began = time.perf_counter()
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait() == 0, server.log
        took = time.perf_counter() - began
        assert "Traceback" not in server.log, server.log
        return took


if __name__ == "__main__":
    for prepare in (idle, busy):
        times = [seconds_to_stop(prepare) for _ in range(TRIALS)]
        median, longest = statistics.median(times), max(times)
        print(f"{prepare.__name__}: median {median:.2f} s, longest {longest:.2f} s of {TRIALS}")
