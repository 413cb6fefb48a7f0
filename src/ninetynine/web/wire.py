"""Uvicorn's WebSocket protocol, with a way to send that never waits.

A room tells everyone in one go, with no task or queue for each socket. A client that stops reading
is cut off once its unsent frames pass a limit; it reconnects to the present state.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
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

    def send_text(self, frame: bytes) -> None:
        if self._keeps_up():
            self.conn.send_text(frame)
            self.transport.write(b"".join(self.conn.data_to_send()))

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
