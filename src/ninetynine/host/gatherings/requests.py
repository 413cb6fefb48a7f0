"""The way in to a host's gatherings: `ask` a typed request, or `follow` one's news."""

from typing import TypeVar, cast

from ninetynine.modes.classroom import pupils
from ninetynine.modes.gathering.model import Gathering
from ninetynine.modes.party import guests
from ninetynine.modes.classroom.registers.readings import read_register
from ninetynine.modes.gathering.stored import encode_gathering
from ninetynine.host.audience import Line
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings import class_requests
from ninetynine.host.gatherings import party_requests
from ninetynine.host.gatherings.audience import Follower
from ninetynine.host.gatherings.classroom import REPRIEVE
from ninetynine.host.gatherings.classroom import LiveClass
from ninetynine.host.gatherings.party import LiveParty
from ninetynine.host.services import log
from ninetynine.host.work import Caller
from ninetynine.protocol import classes
from ninetynine.protocol.frames import PongFrame
from ninetynine.protocol.parties import RunParty
from ninetynine.protocol.requests import Request
from ninetynine.refusals import Refusal
from ninetynine.people.tokens import hashed
from ninetynine.people.tokens import hashed_if_any
from ninetynine.people.tokens import new_token
from ninetynine.rooms.commands import Command
from ninetynine.rooms.commands import Ping
from ninetynine.store import Kind
from ninetynine.store import Stored

Result = TypeVar("Result")
_KINDS = {"class": Kind("gathering", REPRIEVE), "party": Kind("party")}
_ANYONE = Caller()


class GatheringDesk:
    def __init__(self, directory: Directory) -> None:
        self._directory, self._services = directory, directory.services
        directory.load_gathering = self._load

    async def ask(self, request: Request[Result], caller: Caller = _ANYONE) -> Result:
        """Raises `Refusal`. Where the kinds differ, the answer is the one for that code's kind."""
        asked = cast(classes.GatheringRequest | RunParty, request)
        return cast(Result, await self._answer(asked, caller))

    async def follow(
        self, code: str, token: str | None, line: Line, build: str = "", screen: str | None = None
    ) -> "Following":
        """A party's TV needs no token, nor does a class's join screen."""
        live = await self.find(code)
        follower = Follower(line, hashed_if_any(token), build, hashed_if_any(screen))
        if isinstance(live, LiveClass):
            await class_requests.visit(live, follower.token_hash)
        else:
            await party_requests.visit(live, follower)
        live.admit(follower)
        return Following(live, follower)

    async def find(self, code: str) -> LiveClass | LiveParty:
        found = await self._directory.look_up(code)
        if not isinstance(found, LiveClass | LiveParty):
            raise Refusal("wrong_kind", "That code is a table's, not a gathering's.")
        return found

    def _load(self, code: str, found: Stored) -> LiveClass | LiveParty:
        is_party = found.kind == _KINDS["party"].name
        return (LiveParty if is_party else LiveClass)(self._directory, code, found)

    async def _answer(self, request: classes.GatheringRequest | RunParty, caller: Caller) -> object:
        if isinstance(request, classes.NewGathering):
            return await self._found(request)
        if isinstance(request, classes.ReadRegister):
            with caller.working():
                return read_register(request.text)
        if isinstance(live := await self.find(request.code), LiveClass):
            return await class_requests.answer(self._directory, live, request, caller)
        return await party_requests.answer(self._directory, live, request, caller)

    async def _found(self, asked: classes.NewGathering) -> classes.Founded:
        token, now = new_token(), self._services.clock.now()
        new: Gathering = (
            guests.founded(asked.name, hashed(token), new_token(), now)
            if asked.kind == "party"
            else pupils.founded(asked.name, hashed(token), new_token(), asked.level, now)
        )
        code = await self._directory.store_new(
            new.seq, lambda code: encode_gathering(new.but(code=code)), _KINDS[asked.kind]
        )
        await self._services.store.sync()
        log.info("%s %s opened", asked.kind.title(), code)
        return classes.Founded(code, token)


class Following:
    def __init__(self, live: LiveClass | LiveParty, follower: Follower) -> None:
        self._live, self._follower = live, follower

    async def obey(self, command: Command) -> None:
        if not isinstance(command, Ping):
            raise Refusal("bad_frame", "This socket only tells a gathering's news.")
        self._follower.line.send_frame(PongFrame())

    def close(self) -> None:
        self._live.release(self._follower)
