"""A real TCP relay on loopback, standing where a bad network would."""

import socket
import threading
from contextlib import contextmanager, suppress


class _Pipe:
    def __init__(self, ends, flowing):
        self.ends, self.flowing = ends, flowing
        self.carries = {"up", "down"}
        self.swallowed = 0


class Relay:
    def __init__(self, port):
        self.blocks_websockets = False
        self._port = port
        self._pipes = []
        self._flowing = threading.Event()
        self._flowing.set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def silence(self, *directions):
        """Open WebSockets lose what is sent in these directions, and are never told."""
        for pipe in self._pipes:
            pipe.carries -= set(directions)

    @contextmanager
    def delaying(self):
        """The server hears everything, and its answers arrive when the block ends."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    @property
    def swallowed(self):
        return sum(pipe.swallowed for pipe in self._pipes)

    def cut(self):
        while self._pipes:
            _shut(*self._pipes.pop().ends)

    def close(self):
        _shut(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        with suppress(OSError), client:
            request = client.recv(65536)
            is_websocket = b"upgrade: websocket" in request.lower()
            if is_websocket and self.blocks_websockets:
                client.sendall(b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n")
                return
            with socket.create_connection(("127.0.0.1", self._port)) as server:
                pipe = _Pipe((client, server), self._flowing)
                if is_websocket:
                    self._pipes.append(pipe)
                server.sendall(request)
                back = (pipe, "down", server, client)
                threading.Thread(target=_carry, args=back, daemon=True).start()
                _carry(pipe, "up", client, server)


def _carry(pipe, direction, source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            if direction == "down":
                pipe.flowing.wait()
            if direction in pipe.carries:
                sink.sendall(data)
            else:
                pipe.swallowed += 1
    if direction in pipe.carries:
        _shut(*pipe.ends)


def _shut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
