"""Real servers on loopback: in a thread, where the test holds the clock, or as a process."""

import asyncio
import re
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import Future
from pathlib import Path

from ninetynine.store import store_at
from ninetynine.web.network import listen
from ninetynine.web.server import Server
from ninetynine.web.settings import Settings
from ninetynine.web.workers import process_workers
from tests.support.clients import Api
from tests.support.clocks import ManualClock
from tests.support.seeding import seeded_services
from tests.support.waiting import PATIENCE, eventually


class RunningServer(Api):
    def __init__(
        self, database, *, clock=None, shuffler=None, port=0, assets=None, addresses=(), **settings
    ):
        self.addresses = addresses
        """What the server finds its addresses to be. A test may change them while it runs."""
        settings["addresses"] = lambda: self.addresses
        self.database = database
        self.clock = clock or ManualClock()
        listener = listen("127.0.0.1", port)
        self.port = listener.getsockname()[1]
        super().__init__(f"http://127.0.0.1:{self.port}/")
        store, workers = store_at(str(database)), process_workers()
        self.services = seeded_services(store, workers, self.clock, shuffler=shuffler)
        self._server = Server(Settings(**{"rate_limits": False, **settings}), self.services, assets)
        self.rooms = self._server.host.directory.rooms
        self.gatherings = self._server.host.directory.gatherings
        started = Future()

        def run():
            try:
                self._server.run(listener, lambda: started.set_result(asyncio.get_running_loop()))
            except Exception as error:
                started.set_exception(error)
            finally:
                listener.close()

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        self._loop = started.result(PATIENCE)

    def call(self, function):
        """Runs `function` on the server's loop, then lets what it set off begin."""

        async def run():
            result = function()
            for _ in range(20):
                await asyncio.sleep(0)
            return result

        return self.run(run())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def advance(self, seconds):
        self.call(lambda: self.clock.advance(seconds))

    @property
    def connections(self):
        return set(self._server._uvicorn.server_state.connections)

    def wait_for_present(self, code, count):
        eventually(lambda: len(self.rooms[code].presence.members) == count, f"{count} present")

    def stop(self):
        self._server.stop()
        self._thread.join(PATIENCE)
        self.close_clients()


class ServerProcess(Api):
    """`ninetynine serve` as its user runs it. Use it in a `with` block."""

    def __init__(
        self, database, *arguments, port=0, python=sys.executable, patience=PATIENCE, **popen
    ):
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name) / "log"
        command = ["serve", "--port", str(port), "--database", str(database), *arguments]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [python, "-m", "ninetynine", *command], stdout=log, stderr=log, **popen
            )

        def address():
            assert self.process.poll() is None, self.log
            return re.search(r"Listening on (http://\S+:(\d+)/)", self.log)

        try:
            found = eventually(address, "the server to listen", patience)
        except BaseException:
            self.kill()
            raise
        self.port = int(found[2])
        super().__init__(found[1])

    @property
    def log(self):
        return self._log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.close_clients()
        self._folder.cleanup()
