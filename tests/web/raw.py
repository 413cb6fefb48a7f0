"""Clients that no well-made library would be: they send what they like and read when they like."""

import json
import socket
from contextlib import suppress

from tests.support.waiting import PATIENCE

MORE, TEXT, LAST = 0x00, 0x01, 0x80


class RawConnection:
    def __init__(self, server):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", server.port))

    def write(self, data):
        with suppress(ConnectionError):
            self.socket.sendall(data)

    def post(self, path, fields):
        """Without waiting for the answer."""
        body = json.dumps(fields)
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
        self.write(f"{head}\r\n\r\n{body}".encode())

    def read_head(self):
        head = b""
        while not head.endswith(b"\r\n\r\n") and (byte := self.socket.recv(1)):
            head += byte
        return head

    def read_to_end(self):
        """Returns only once the server has ended the connection."""
        data = bytearray()
        with suppress(ConnectionError):
            while chunk := self.socket.recv(1 << 16):
                data += chunk
        return bytes(data)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()


class SilentSocket(RawConnection):
    """A WebSocket that answers no heartbeat and reads no frame, like a sleeping phone's."""

    def __init__(self, server, code, token=None, hello=True, under="rooms"):
        super().__init__(server)
        self.write(
            f"GET /api/{under}/{code}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert self.read_head().startswith(b"HTTP/1.1 101")
        if hello:
            self.write(text_frame(type="hello", token=token))


def frame(kind, payload=b""):
    """Short, and masked with zeros."""
    assert len(payload) < 126
    return bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def text_frame(**fields):
    return frame(LAST | TEXT, json.dumps(fields).encode())
