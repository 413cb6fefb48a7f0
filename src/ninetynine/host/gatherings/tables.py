"""A gathering's rooms in memory: making them, updating them, and erasing them."""

from collections.abc import Callable, Iterable, Mapping

from ninetynine.host.directory import Directory
from ninetynine.host.live_room import LiveRoom
from ninetynine.modes.gathering.model import Gathering
from ninetynine.modes.gathering.table import Plan
from ninetynine.protocol.room_views import NO_NAMES, Names
from ninetynine.refusals import Refusal
from ninetynine.rooms.model import Room
from ninetynine.rooms.stored import encode_room
from ninetynine.store import Kind, StoreError


class Tables:
    def __init__(
        self, directory: Directory, watcher: Callable[[LiveRoom], None], reprieve: float
    ) -> None:
        self._directory, self._watcher, self._kind = directory, watcher, Kind("room", reprieve)
        self.live: dict[str, LiveRoom] = {}

    @property
    def rooms(self) -> dict[str, Room]:
        return {code: live.room for code, live in self.live.items()}

    async def align(
        self, gathering: Gathering, plans: Mapping[str, Plan], names: Names = NO_NAMES
    ) -> None:
        """A table that is damaged, or whose code turns out to be another's, is left out."""
        for code in self.live.keys() - plans.keys():
            self._let_go(code)
        for code, plan in plans.items():
            try:
                live = await self._found_or_made(gathering, code, plan)
                live.audience.set_names(names, live.room, self._directory.services.clock.now())
                room = None
                while room is not live.room:
                    room = live.room
                    await live.change(plan)
            except StoreError:
                raise
            except Refusal as refusal:
                if refusal.body.reason == "newer":
                    raise
                self._let_go(code)

    async def catch_up(self) -> None:
        for live in list(self.live.values()):
            await live.catch_up()

    async def erase(self, gathering: Gathering, codes: Iterable[str]) -> None:
        for code in codes:
            self._let_go(code)
            try:
                _check_own(await self._directory.find(code), gathering)
            except StoreError:
                raise
            except Refusal as refusal:
                if refusal.code != "room_damaged":
                    continue
            await self._directory.services.store.erase(code)
            self._directory.drop(code, Refusal("room_expired"))

    def release(self) -> None:
        for code in list(self.live):
            self._let_go(code)

    async def _found_or_made(self, gathering: Gathering, code: str, plan: Plan) -> LiveRoom:
        directory = self._directory
        if code in self.live and self.live[code] is directory.rooms.get(code):
            return self.live[code]
        room, services = plan.empty_table(code, gathering.code, gathering.salt), directory.services
        now = services.clock.now()
        if await services.store.create(code, room.seq, encode_room(room), now, self._kind):
            directory.stored_rooms += 1
        live = _check_own(await directory.find(code), gathering)
        if services.store.shared:
            await live.refresh()
        self.live[code], live.watcher = live, self._watcher
        return live

    def _let_go(self, code: str) -> None:
        if live := self.live.pop(code, None):
            live.watcher = None


def _check_own(live: LiveRoom, gathering: Gathering) -> LiveRoom:
    if live.room.salt != gathering.salt:
        raise Refusal("unknown_room")
    return live
