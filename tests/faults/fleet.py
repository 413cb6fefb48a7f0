"""Real `ninetynine serve` processes on one database, any of which may be killed."""

import asyncio

import httpx
from websockets.asyncio.client import connect

from tests.support.servers import ServerProcess


class Fleet:
    def __init__(self, database, servers=1):
        self.database = database
        self.servers: list[ServerProcess | None] = [None] * servers
        self.logs = []

    @property
    def urls(self):
        """Each start takes a new port, since another program may take the old one meanwhile."""
        return [server.url for server in self.servers if server]

    def http(self):
        return httpx.AsyncClient(trust_env=False, verify=False, timeout=30)

    def connect(self, url, code, token):
        address = f"ws{url.removeprefix('http')}api/rooms/{code}/socket"
        return connect(address, proxy=None, close_timeout=1, max_queue=None)

    async def restart(self, index):
        self.kill(index)
        await asyncio.to_thread(self.start, index)

    async def clear_away(self, code):
        """A server needs no telling that a table is done with."""

    def start(self, index):
        # Patient, since one slow start on a busy machine would waste the whole of a long run.
        self.servers[index] = ServerProcess(self.database, "--no-rate-limits", patience=240)

    def kill(self, index):
        server, self.servers[index] = self.servers[index], None
        if server:
            with server:
                server.kill()
                self.logs.append(server.log)

    def __enter__(self):
        try:
            for index in range(len(self.servers)):
                self.start(index)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for index in range(len(self.servers)):
            self.kill(index)
