"""A reverse proxy on loopback that serves a site under a path, and can drop its connections."""

import asyncio
import threading


class Relay:
    def __init__(self, port, path="", tls=None):
        self._port, self._path, self._writers = port, path.encode(), []
        self.is_down = False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._relay, "127.0.0.1", 0, ssl=tls))
        own_port = self._server.sockets[0].getsockname()[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{own_port}{path}/"

    def go_down(self):
        self.is_down = True
        self._run(self._drop_all())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self.go_down()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _drop_all(self):
        for writer in self._writers:
            # Python 3.11 cannot abort a TLS transport that both ends have closed.
            if not writer.is_closing():
                writer.transport.abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _relay(self, reader, writer):
        self._writers.append(writer)
        method, _, rest = (await reader.readline()).partition(b" ")
        if self.is_down or not rest.startswith(self._path + b"/"):
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        far_writer.write(method + b" " + rest.removeprefix(self._path))
        await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


async def _copy(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
    except OSError:
        pass
    finally:
        writer.close()
