"""Uvicorn's WebSocket protocol, with a way to send that never waits.

A room tells everyone in one go, with no task or queue for each socket. A client that stops reading
is cut off once its unsent frames pass a limit; it reconnects to the present state.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

from ninetynine.web import limits

EXTENSION = "ninetynine.line"
_POLICY_VIOLATION = 1008


class DirectWebSocket(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["extensions"][EXTENSION] = {"line": self}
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

    def send_text(self, frame: bytes) -> None:
        if self._keeps_up():
            self.transport.write(_text_header(len(frame)) + frame)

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
