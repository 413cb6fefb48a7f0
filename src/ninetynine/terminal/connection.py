"""A room's socket, kept open: a thread reads it, and dials again whenever it drops.

Reading and writing both happen on that thread's event loop. A TLS connection that is read in one
thread and written in another can lose what was written.
"""

import asyncio
import json
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from ninetynine.terminal.room_api import PATIENCE, RoomApi

Frame: TypeAlias = dict[str, Any]
DROPPED = "dropped"
"""The type of the frame that stands for a lost connection. No server sends it."""
FINAL_REFUSALS = (
    "bad_token", "removed", "replaced", "room_expired", "room_damaged", "unknown_room",
    "too_many_onlookers", "room_locked", "nobody_here",
)  # fmt: skip
FIRST_TRIES = 3

_FIRST_WAIT, _LONGEST_WAIT = 0.1, 5.0
_LARGEST_FRAME = 8_000_000


class Connection:
    def __init__(self, api: RoomApi, token: str | None, on_frame: Callable[[Frame], None]) -> None:
        self._api, self._on_frame = api, on_frame
        self._hello = json.dumps({"type": "hello", **({"token": token} if token else {})})
        self._socket: ClientConnection | None = None
        self._closed = threading.Event()
        self._loop = asyncio.new_event_loop()
        self._reading = self._loop.create_task(self._keep_open())
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def send(self, kind: str, **fields: object) -> bool:
        """False if the line is down."""
        with suppress(OSError, WebSocketException):
            if socket := self._socket:
                self._wait_for(socket.send(json.dumps({"type": kind, **fields})))
                return True
        return False

    def leave(self, inbox: "SimpleQueue[Any]") -> None:
        """Gives up the seat, so that a bot plays it out. `inbox` is where frames are put."""
        # The server hangs up on whoever has left. Closing first could lose the `leave`.
        with suppress(Empty):
            is_waiting = self.send("leave")
            while is_waiting:
                news = inbox.get(timeout=2)
                is_waiting = not (isinstance(news, dict) and news["type"] == DROPPED)
        self.close()

    def close(self) -> None:
        self._closed.set()
        if socket := self._socket:
            with suppress(TimeoutError):
                self._wait_for(socket.close())

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    async def _keep_open(self) -> None:
        wait = _FIRST_WAIT
        while not self._closed.is_set():
            try:
                async with self._dial() as socket:
                    await socket.send(self._hello)
                    self._socket = socket
                    async for message in socket:
                        frame = json.loads(message)
                        wait = _FIRST_WAIT if frame["type"] == "state" else wait
                        self._on_frame(frame)
                why = "the server closed it"
            except Exception as error:  # Whatever went wrong, the player must hear of it.
                why = str(error)
            self._socket = None
            self._on_frame({"type": DROPPED, "why": why})
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    def _dial(self) -> Any:
        return connect(
            self._api.socket_address,
            proxy=True if self._api.uses_proxy else None,
            open_timeout=PATIENCE,
            ping_interval=PATIENCE,
            ping_timeout=PATIENCE,
            close_timeout=1,
            max_size=_LARGEST_FRAME,
        )
