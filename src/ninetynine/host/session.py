"""One client's connection to a room, a class or a party, after its hello."""

from typing import Any

from ninetynine.host import limits
from ninetynine.host.audience import Listener
from ninetynine.host.caller import Caller
from ninetynine.host.live import Live
from ninetynine.host.throttle import Bucket
from ninetynine.protocol.frames import PongFrame
from ninetynine.protocol.reading import read_command
from ninetynine.protocol.room_views import error_frame
from ninetynine.refusals import Refusal
from ninetynine.rooms.commands import Command, Ping

ROOM_IS_GONE = ("unknown_room", "room_expired", "room_damaged")


class Session:
    def __init__(self, live: Live[Any, Any], listener: Listener, caller: Caller) -> None:
        self._live, self._listener, self._caller = live, listener, caller
        self._clock = live.services.clock
        self._allowance = Bucket(limits.FRAMES, self._clock.now()) if caller.throttle else None
        self._throttled = 0

    async def receive(self, text: str | None) -> Refusal | None:
        """Handles a frame, which is None if it was not text.

        A refusal is sent to the client and returned. One that ends the session is raised.
        """
        try:
            if self._allowance and not self._allowance.take(self._clock.now()):
                self._throttled += 1
                raise Refusal("too_fast")
            await self.handle(read_command(text))
        except Refusal as refusal:
            if self._throttled > limits.THROTTLED_FRAMES or refusal.code in ROOM_IS_GONE:
                raise
            self._listener.connection.send_frame(error_frame(refusal))
            return refusal
        return None

    async def handle(self, command: Command) -> None:
        """Raises `Refusal`."""
        if not isinstance(command, Ping):
            raise Refusal("bad_frame", "This connection only carries a gathering's news.")
        self._listener.connection.send_frame(PongFrame())

    def close(self) -> None:
        self._live.release(self._listener)
