"""A room's socket, kept open: a thread reads it, and dials again whenever it drops."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from ninetynine.terminal.door import PATIENCE, Door

Frame: TypeAlias = dict[str, Any]
DROPPED = "dropped"
"""The type of the frame that stands for a lost connection. No server sends it."""

_FIRST_WAIT, _LONGEST_WAIT = 0.1, 5.0
_LARGEST_FRAME = 8_000_000


class Line:
    def __init__(self, door: Door, token: str | None, hear: Callable[[Frame], None]) -> None:
        self._door, self._hear = door, hear
        self._hello = json.dumps({"type": "hello", **({"token": token} if token else {})})
        self._socket: ClientConnection | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._keep_open, daemon=True).start()

    def send(self, kind: str, **fields: object) -> bool:
        """False if the line is down."""
        with suppress(OSError, WebSocketException):
            if socket := self._socket:
                socket.send(json.dumps({"type": kind, **fields}))
                return True
        return False

    def close(self) -> None:
        self._closed.set()
        if socket := self._socket:
            socket.close()

    def _keep_open(self) -> None:
        wait = _FIRST_WAIT
        while not self._closed.is_set():
            try:
                with self._dial() as socket:
                    socket.send(self._hello)
                    self._socket = socket
                    for message in socket:
                        frame = json.loads(message)
                        wait = _FIRST_WAIT if frame["type"] == "state" else wait
                        self._hear(frame)
                why = "the server closed it"
            except Exception as error:  # Whatever went wrong, the player must hear of it.
                why = str(error)
            self._socket = None
            self._hear({"type": DROPPED, "why": why})
            self._closed.wait(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    def _dial(self) -> Any:
        return connect(
            self._door.socket_address,
            proxy=True if self._door.uses_proxy else None,
            open_timeout=PATIENCE,
            ping_interval=PATIENCE,
            ping_timeout=PATIENCE,
            close_timeout=1,
            max_size=_LARGEST_FRAME,
        )
