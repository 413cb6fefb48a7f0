"""Whoever a request or a connection is from."""

from contextlib import AbstractContextManager, nullcontext
from typing import Literal, TypeAlias

from ninetynine.host.throttle import Throttle
from ninetynine.protocol.answers import Progress
from ninetynine.rooms import codes

Lane: TypeAlias = Literal["quick", "reviews"]


class Caller:
    """With no throttle, it is the host's own device, which has no limits."""

    takes_json = False
    """Whether a large answer may come as `msgspec.Raw`, which a worker has already encoded."""

    def __init__(self, address: str = "", throttle: Throttle | None = None) -> None:
        self.address = address
        self.throttle = throttle if throttle and throttle.enabled else None

    def working(self) -> AbstractContextManager[None]:
        """Around work on the event loop whose cost the caller chooses, such as reading rules."""
        return self.throttle.working(self.address) if self.throttle else nullcontext()

    def waiting(self, lane: Lane) -> AbstractContextManager[None]:
        """Around waiting for a worker."""
        return self.throttle.waiting(self.address, lane) if self.throttle else nullcontext()

    def guessing(self, code: str | None) -> AbstractContextManager[None]:
        """Around the look-up of a code, or with None of a hand-over number."""
        return self.throttle.guessing(self.address, code) if self.throttle else nullcontext()

    def new_code(self, is_crowded: bool) -> str:
        """For a room or a gathering that it opens."""
        return codes.new_code(4 + is_crowded)

    def on_progress(self, progress: Progress) -> None:
        pass


OWNER = Caller()
