"""A TCP relay on loopback, standing for a network between a server and its database."""

import asyncio
import threading
from urllib.parse import urlsplit

from tests.support.waiting import PATIENCE


class Cable:
    """Connect to `url` in place of the database's own. Use it in a `with` block."""

    def __init__(self, url):
        self._port = urlsplit(url).port
        self.dead = False
        """While true, connections stay open and nothing gets through."""
        self.cut_at = None
        """The next answer that holds these bytes is lost, along with its connection."""
        self.deaf = False
        """While true, notifications are lost."""
        self._loop = asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(
            asyncio.start_server(self._join, "127.0.0.1", 0)
        )
        port = self._server.sockets[0].getsockname()[1]
        self.url = url.replace(f":{self._port}/", f":{port}/") + "?sslmode=disable"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._unplug(), self._loop).result(PATIENCE)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(PATIENCE)
        self._loop.close()

    async def _unplug(self):
        self._server.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _join(self, from_client, to_client):
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self._port)
        ways = [
            asyncio.create_task(self._ask(from_client, to_database)),
            asyncio.create_task(self._answer(from_database, to_client)),
        ]
        try:
            await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            pass
        finally:
            to_client.close()
            to_database.close()
            await asyncio.gather(*ways, return_exceptions=True)

    async def _ask(self, reader, writer):
        while data := await reader.read(65536):
            if not self.dead:
                writer.write(data)

    async def _answer(self, reader, writer):
        while True:
            head = await reader.readexactly(5)  # A message's kind, then its length.
            message = head + await reader.readexactly(int.from_bytes(head[1:]) - 4)
            if self.cut_at is not None and self.cut_at in message:
                self.cut_at = None
                return
            if not self.dead and not (self.deaf and head.startswith(b"A")):
                writer.write(message)
