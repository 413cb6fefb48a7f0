"""Who may be calling a device's host: its owner's pages, or a guest, who is a stranger."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import msgspec
from msgspec import Struct

from ninetynine.host import Caller
from ninetynine.host.caller import Lane
from ninetynine.host.throttle import Throttle
from ninetynine.protocol.answers import Progress
from ninetynine.protocol.requests import Request
from ninetynine.refusals import Refusal
from ninetynine.rooms.codes import PRIVATE_MARK, SECRET_LENGTH, new_code, read_code

# These are all that a guest's screens ask. Nothing else is let through, whatever is added later.
_ABOUT_A_CODE = frozenset({
    "knock", "new_seat", "record", "collect", "describe_gathering", "join_gathering", "find_table",
    "leave_gathering", "teach", "report", "sittings", "spreadsheet", "run_party", "homework",
    "take_results", "export_class", "turn",
})  # fmt: skip
_ABOUT_NOTHING_STORED = frozenset({"presets", "rules", "length", "endless", "register"})


class Call(Caller):
    """One request or one connection of the owner's."""

    def __init__(
        self,
        number: int,
        post: Callable[[str], None],
        address: str = "",
        throttle: Throttle | None = None,
    ) -> None:
        super().__init__(address, throttle)
        self._number, self._post = number, post
        self.frames: asyncio.Queue[str | None] = asyncio.Queue()
        self.is_connection = self.is_shared = False

    def new_code(self, is_crowded: bool) -> str:
        return new_code(SECRET_LENGTH) if self.is_shared else PRIVATE_MARK + new_code()

    def check_code(self, typed: str) -> None:
        pass

    def check_request(self, request: Request[Any]) -> None:
        pass

    def post(self, **message: object) -> None:
        self._post(msgspec.json.encode({"id": self._number, **message}).decode())

    def on_progress(self, progress: Progress) -> None:
        self.post(progress=progress)

    def send_frame(self, frame: Struct) -> None:
        self.post(frame=frame)

    def hang_up(self) -> None:
        self.frames.put_nowait(None)

    def probe(self) -> None:
        """The page listens for each guest's heartbeat all the time."""


class GuestsCall(Call):
    """Under a server's limits, and only to the table or gathering that the invitation names."""

    def __init__(
        self,
        number: int,
        post: Callable[[str], None],
        address: str,
        throttle: Throttle,
        invitation: str,
    ) -> None:
        super().__init__(number, post, address, throttle)
        self._invitation = invitation
        # A guest can take a new address at will, so what must stay scarce is counted for them all.
        self._everyone = Caller(invitation, throttle)

    def check_code(self, typed: str) -> None:
        if not (read_code(typed) or "").startswith(self._invitation):
            raise Refusal("unknown_room")

    def check_request(self, request: Request[Any]) -> None:
        tag = request.__struct_config__.tag
        if tag in _ABOUT_A_CODE:
            self.check_code(getattr(request, "code", ""))
        elif tag not in _ABOUT_NOTHING_STORED:
            raise Refusal("not_host", "A guest cannot ask that of a friend's device.")

    def on_progress(self, progress: Progress) -> None:
        """Nothing that a guest may ask shows any."""

    def guessing(self, code: str | None) -> AbstractContextManager[None]:
        return self._everyone.guessing(code) if code is None else super().guessing(code)

    @contextmanager
    def waiting(self, lane: Lane) -> Iterator[None]:
        """A device has no workers to spare, so slow work holds up everyone, and counts as such."""
        with super().waiting(lane), self.working():
            yield
