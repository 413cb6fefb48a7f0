"""The one way in for every transport. It applies each caller's limits, and then dispatches."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from ninetynine.host import limits
from ninetynine.host.audience import Connection
from ninetynine.host.caller import OWNER, Caller
from ninetynine.host.directory import Directory
from ninetynine.host.live_room import LiveRoom
from ninetynine.host.onlookers import shown_room
from ninetynine.host.queries import Queries
from ninetynine.host.room_audience import Device
from ninetynine.host.room_requests import RoomRequests
from ninetynine.host.room_session import RoomSession
from ninetynine.host.services import Services
from ninetynine.host.session import Session
from ninetynine.host.throttle import Throttle
from ninetynine.people.tokens import hashed, hashed_if_any
from ninetynine.protocol.requests import Query, Request, RoomRequest
from ninetynine.refusals import Refusal
from ninetynine.rooms.codes import read_code
from ninetynine.rooms.commands import Hello
from ninetynine.rules import Rules

Answer = TypeVar("Answer")


class Host:
    def __init__(self, services: Services, usual_rules: Rules | None = None) -> None:
        self.services = services
        self.directory = Directory(services)
        self.throttle = Throttle(services.clock, services.rate_limits)
        self._queries = Queries(services)
        self._rooms = RoomRequests(self.directory, self._queries, usual_rules)

    async def open(self) -> None:
        """Raises `StoreSetupError` if the store will not open."""
        await self.directory.open()

    async def close(self) -> None:
        await self.services.close()

    def count_request(self, address: str) -> None:
        """For each that a stranger sends, before it is read. Raises `Refusal` past their rate."""
        self.throttle.spend(limits.REQUESTS, address)

    async def ask(self, request: Request[Answer], caller: Caller = OWNER) -> Answer:
        """Raises `Refusal`. Cancelling it drops any slow work that nobody else is waiting for."""
        if (typed := getattr(request, "code", None)) is not None:
            code = await self.find_code(typed, getattr(request, "token", None), caller)
            request = replace(cast(Any, request), code=code)
        is_guess = getattr(request, "pin", None) is not None
        with caller.guessing(None) if is_guess else nullcontext(), _counting_new(request, caller):
            answer = await self._dispatch(request, caller)
        if (token := getattr(answer, "token", None)) and caller.throttle:
            code = getattr(answer, "code", None) or code
            caller.throttle.remember(caller.address, code)
            await self._note_gathering(code, token, caller)
        return cast(Answer, answer)

    async def connect(
        self,
        code: str,
        hello: Hello,
        connection: Connection,
        caller: Caller = OWNER,
        build: str = "",
    ) -> Session:
        """Sends a room's state, and then all that happens until the session closes."""
        live = await self.directory.find(await self.find_code(code, hello.token, caller))
        if hello.token is None:
            await shown_room(self.directory, live.code, hello.screen)
        if (run_by := live.room.mode.run_by) and not live.watcher:
            # Only its gathering has the names, and stops it on time.
            gathering = await self.directory.look_up(run_by)
            if not isinstance(gathering, LiveRoom):
                await gathering.catch_up()
        token_hash = None if hello.token is None else hashed(hello.token)
        device = Device(connection, token_hash, hashed_if_any(hello.screen), build)
        await live.admit(device)
        return RoomSession(live, device, caller)

    async def follow(
        self,
        code: str,
        hello: Hello,
        connection: Connection,
        caller: Caller = OWNER,
        build: str = "",
    ) -> Session:
        """The same, for a class's or a party's news."""
        live = await self.directory.find_gathering(await self.find_code(code, hello.token, caller))
        return Session(live, await live.follow(hello, connection, build), caller)

    async def find_code(self, typed: str, token: str | None, caller: Caller) -> str:
        """Looking for a code that is not there counts against the caller."""
        code = read_code(typed) or ""
        try:
            with caller.guessing(code):
                await self.directory.look_up(code)
        except Refusal as refusal:
            # Someone who holds a place there is not guessing.
            if refusal.code != "too_fast" or not await self._holds_a_place(code, token):
                raise
            self.throttle.remember(caller.address, code)
        if token and caller.throttle:
            await self._note_gathering(code, token, caller)
        return code

    async def _dispatch(self, request: Request[Any], caller: Caller) -> object:
        if isinstance(request, RoomRequest):
            return await self._rooms.answer(request, caller)
        if isinstance(request, Query):
            return await self._queries.answer(request, caller)
        from ninetynine.host.gatherings.requests import answer  # Most visits never need it.

        return await answer(self.directory, request, caller)

    async def _note_gathering(self, code: str, token: str, caller: Caller) -> None:
        if await self._holds_a_place(code, token) and code in self.directory.gatherings:
            self.throttle.note_gathering(caller.address, code)

    async def _holds_a_place(self, code: str, token: str | None) -> bool:
        with suppress(Refusal):
            return token is not None and (await self.directory.look_up(code)).admits(hashed(token))
        return False


@contextmanager
def _counting_new(request: Request[Any], caller: Caller) -> Iterator[None]:
    """Only a room or a gathering that is really made counts against its maker."""
    rates = {"new_room": limits.NEW_ROOMS, "new_gathering": limits.NEW_GATHERINGS}
    rate, throttle = rates.get(str(request.__struct_config__.tag)), caller.throttle
    if rate and throttle:
        throttle.spend(rate, caller.address, "too_many_rooms")
    try:
        yield
    except Refusal:
        if rate and throttle:
            throttle.refund(rate, caller.address)
        raise
