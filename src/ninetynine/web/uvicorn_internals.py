"""All that is known here of uvicorn's insides, which are why it is held to one minor version."""

import asyncio
import socket
from contextlib import ExitStack
from typing import Any

import h11
import msgspec
import uvicorn
from starlette.types import Scope
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

from ninetynine.host import Connection
from ninetynine.host.clock import Alarm
from ninetynine.refusals import Refusal
from ninetynine.web import limits
from ninetynine.web.site import Site

_EXTENSION = "ninetynine.connection"
_POLICY_VIOLATION = 1008
_LAST_ORDERS_SECONDS = 0.4
_encode = msgspec.json.Encoder().encode


class PromptServer(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Quick requests get their answers. Slow ones are cut off, without a fuss in the log."""
        asyncio.get_running_loop().call_later(_LAST_ORDERS_SECONDS, self._cut_off)
        await super().shutdown(sockets)

    def _cut_off(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        for task in self.server_state.tasks:
            asyncio.get_running_loop().call_soon(task.cancel)


class WatchedConnection(H11Protocol):
    """HTTP, with the limits that uvicorn lacks on connections that only sit there."""

    def __init__(self, site: Site, **options: Any) -> None:
        super().__init__(**options)
        self._site = site
        self._counted = ExitStack()
        self._alarm: Alarm | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()
        if not self._site.settings.trusted_proxies:  # Or everyone has the proxy's address here.
            try:
                counting = self._site.host.throttle.connection(limits.address_of(self.client))
                self._counted.enter_context(counting)
            except Refusal:
                transport.abort()

    def on_response_complete(self) -> None:
        self._site.visitors.note(self.cycle.scope["client"])  # As a trusted proxy has named it.
        self._site.proxies.note(self.client, self.headers)
        if not self.transport.is_closing():
            self._watch()
        super().on_response_complete()

    def resume_writing(self) -> None:
        self._watch()  # The client is reading. The app's runtime takes minutes on a crowded Wi-Fi.
        super().resume_writing()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._site.visitors.note(self.client)
        self._site.proxies.note(self.client, self.headers)
        self._stop_watching()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_watching()
        super().connection_lost(exc)

    def _watch(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        clock = self._site.host.services.clock
        self._alarm = clock.call_at(clock.now() + limits.IDLE_SECONDS, self._drop_if_idle)

    def _drop_if_idle(self) -> None:
        if self.cycle and not self.cycle.response_complete and not self.flow.write_paused:
            self._watch()  # It is the client who is waiting.
        else:
            self.transport.abort()

    def _stop_watching(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._counted.close()


def connection_in(scope: Scope) -> Connection:
    connection: Connection = scope["extensions"][_EXTENSION]["connection"]
    return connection


class DirectWebSocket(WebSocketsSansIOProtocol):
    """A WebSocket with a way to send that never waits.

    A room tells everyone in one go, with no task or queue for each socket. A client that stops
    reading is cut off once its unsent frames pass a limit; it reconnects to the present state.
    """

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["extensions"][_EXTENSION] = {"connection": self}
            del self.request  # Held for the life of the socket otherwise.

    def handle_ping(self) -> None:
        if self._keeps_up():
            super().handle_ping()

    def send_receive_event_to_app(self) -> None:
        # Uvicorn stops reading at every frame, which costs system calls. A backlog is soon enough.
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) < limits.FRAGMENTS:  # Empty ones never reach the limit on size.
            super().handle_cont(event)
        else:
            self.close_sent = True
            self.transport.abort()

    # A close waits for unsent frames to go, which to a client that is not reading is for ever.
    # So the next heartbeat, or the server stopping, ends that wait.

    def send_keepalive_ping(self) -> None:
        if self.transport.is_closing():
            self.transport.abort()
        super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def shutdown(self) -> None:
        if self.transport.is_closing():
            self.transport.abort()
        else:
            super().shutdown()

    def probe(self) -> None:
        if self.ping_timer is not None:
            self.ping_timer.cancel()
            self.send_keepalive_ping()
        if self.pong_timer is not None:
            self.pong_timer.cancel()
            due = self.ping_sent_at + limits.PROBE_SECONDS
            self.pong_timer = self.loop.call_at(due, self.keepalive_timeout)

    def send_frame(self, frame: msgspec.Struct) -> None:
        if self._keeps_up():
            text = _encode(frame)
            self.transport.write(_text_header(len(text)) + text)

    def hang_up(self) -> None:
        if self._keeps_up():
            self.conn.send_close(_POLICY_VIOLATION)
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.transport.close()

    def _keeps_up(self) -> bool:
        if self.transport.is_closing() or self.conn.state is not State.OPEN:
            return False
        if self.transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self.transport.abort()
            return False
        return True


def _text_header(length: int) -> bytes:
    """RFC 6455, section 5.2. A server's frames are not masked, and these are never compressed."""
    if length < 126:
        return b"\x81" + length.to_bytes(1)
    if length < 1 << 16:
        return b"\x81\x7e" + length.to_bytes(2)
    return b"\x81\x7f" + length.to_bytes(8)
