"""The one way in for every door: `ask` a typed request, or `connect` to a room."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from msgspec import Raw
from msgspec.structs import replace

from ninetynine.bots.slices import Slices
from ninetynine.host import queries
from ninetynine.host.audience import Line
from ninetynine.host.audience import Listener
from ninetynine.host.directory import Directory
from ninetynine.host.persistence import unless_damaged
from ninetynine.host.live_room import LiveRoom
from ninetynine.host.onlookers import is_deserted
from ninetynine.host.onlookers import why_hidden
from ninetynine.host.cache import Hear
from ninetynine.host.cache import Cache
from ninetynine.host.services import Services
from ninetynine.host.session import Session
from ninetynine.host.work import Caller
from ninetynine.host.work import Turns
from ninetynine.host.work import in_slices
from ninetynine.protocol import answers
from ninetynine.protocol import requests
from ninetynine.protocol.sheet import sheet_of
from ninetynine.refusals import Refusal
from ninetynine.rooms import calls
from ninetynine.modes.challenge import table
from ninetynine.rooms import codes
from ninetynine.rooms import commands
from ninetynine.rooms import limits
from ninetynine.rooms import playing
from ninetynine.rooms import seating
from ninetynine.rooms.decisions import read_any_rules
from ninetynine.rooms.decisions import read_rules
from ninetynine.rooms.history import record_json
from ninetynine.people.looks import shown_looks
from ninetynine.rooms.model import Challenge
from ninetynine.rooms.model import Options
from ninetynine.rooms.model import Room
from ninetynine.rooms.orders import TakeSeat
from ninetynine.rooms.orders import FromClient
from ninetynine.rules import Rules
from ninetynine.rules import preset_names
from ninetynine.rules.loading import preset
from ninetynine.solo.rivals import RIVALS
from ninetynine.sums.levels import Played
from ninetynine.sums.levels import calling_at
from ninetynine.sums.levels import next_level
from ninetynine.sums.levels import rules_at
from ninetynine.sums.trouble import trickiest

Result = TypeVar("Result")
_ANYONE = Caller()


class Host:
    def __init__(self, services: Services, usual_rules: Rules | None = None) -> None:
        self.services = services
        self.directory = Directory(services)
        self._usual_rules = usual_rules
        self._quick_turns = Turns(services.workers.quick.width)
        self._review_turns = Turns(services.workers.reviews.width)
        self._lengths = Cache[list[answers.Length]]("quick")
        self._endless = Cache[bool]("quick")
        self._reviews = Cache[object]("reviews")

    async def open(self) -> None:
        """Raises `StoreSetupError` if the store will not open."""
        await self.directory.open()

    async def close(self) -> None:
        await self.services.close()

    async def connect(
        self, code: str, token: str | None, line: Line, build: str = "", screen: str | None = None
    ) -> Session:
        """Sends the room's state down the line, and all that happens until the session closes."""
        token_hash = None if token is None else codes.hashed(token)
        listener = Listener(line, token_hash, codes.hashed_if_any(screen))
        live = await self.directory.find(code)
        if token is None:
            await self._check_shown(code, screen)
        if (belonging := live.room.belonging) and not live.watcher:
            # Only its gathering has the names, and stops it on time.
            gathering = await self.directory.look_up(belonging.gathering)
            if not isinstance(gathering, LiveRoom):
                await gathering.attend()
        await live.admit(listener, build)
        return Session(live, listener)

    async def ask(self, request: requests.Request[Result], caller: Caller = _ANYONE) -> Result:
        """Raises `Refusal`. Cancelling it drops any slow work that nobody else is waiting for."""
        return cast(Result, await self._answer(cast(requests.AnyRequest, request), caller))

    async def _answer(self, request: requests.AnyRequest, caller: Caller) -> object:
        match request:
            case requests.NewRoom():
                return await self._open_room(request, caller)
            case requests.NewSeat():
                return await self._seat(request)
            case requests.Knock(code):
                return await self._knock(code)
            case requests.GetRecord():
                return await self._record(request, caller)
            case requests.Collect():
                return await self._collect(request, caller)
            case requests.Discard(code, token):
                return await self._discard(code, token)
            case requests.ListPresets():
                return [sheet_of(preset(name)) for name in preset_names()]
            case requests.ListRivals():
                return [answers.Rung(key, each.name, each.rules) for key, each in RIVALS.items()]
            case requests.CheckRules(rules):
                return await self._briefly(queries.check_rules(rules), caller)
            case requests.PlayPosition():
                return await self._briefly(queries.play_position(request), caller)
            case requests.KeepScore():
                return await self._briefly(queries.add_up(request), caller)
            case requests.ReadRuleFile(file):
                with caller.waiting("quick"):
                    return await self._quickly(partial(queries.check_rule_file, file), caller)
            case requests.Replay(file):
                return await self._replay(file, caller)
            case requests.Estimate():
                return await self._estimate(request, caller)
            case requests.MayNeverEnd():
                return await self._is_endless(request, caller)
            case requests.Review() | requests.Study():
                return await self._review(request, caller)
            case requests.Assess(games):
                slips = (slip for game in games for slip in game.marking.slips)
                played = [Played(game.level, game.marking.skills) for game in games]
                suited = next_level(games[-1].level, played)
                return answers.Assessment(suited, trickiest(slips))

    async def _knock(self, code: str) -> answers.Doorway:
        found = await self.directory.look_up(code)
        if isinstance(found, LiveRoom):
            why = await why_hidden(self.directory, await self.directory.latest(code), None)
            if why and found.room.in_class:
                raise why
            door = _doorway(found.room, self.services.clock.now())
            return replace(door, players=[], faces=[], colours=[]) if why else door
        code = codes.read_code(code) or ""
        return answers.Doorway(code, "lobby", [], True, [], [], [], found.kind)

    async def _check_shown(self, code: str, key: str | None) -> Room:
        live = await self.directory.latest(code)
        if why := await why_hidden(self.directory, live, codes.hashed_if_any(key)):
            raise why
        return live.room

    async def _open_room(self, asked: requests.NewRoom, caller: Caller) -> answers.Ticket:
        with caller.working():
            usual = self._usual_rules or preset("classic")
            rules = usual if asked.rules is None else read_rules(asked.rules)
        rules = rules_at(asked.level) if asked.level else rules
        name = "Host" if asked.name is None and not asked.play else asked.name or ""
        token = codes.new_token()
        looks = iter(asked.looks)
        room = seating.found("", name, token, rules, asked.play, next(looks, None))
        for guest in asked.guests:
            room = seating.add_guest(room, room.members[0], guest, next(looks, None))
        for level in asked.bots:
            room = seating.add_bot(room, level)
        if asked.level:
            room = calls.set_calling(room, room.members[0], calling_at(asked.level))
        room = replace(room, options=Options(hints=not asked.level, open_hands=asked.open_hands))
        if is_challenge := (asked.day, asked.rival) != (None, None):
            room = table.set_up(room, Challenge(asked.day, asked.rival))
        if asked.start:
            playing.check_enough_players(room)  # Before anything is stored.
        live = await self.directory.add(room, limits.CHILDS_GAME_LASTS if asked.level else None)
        if asked.start or is_challenge:
            await live.change(FromClient(codes.hashed(token), commands.Start()))
        return _ticket(live.room, token)

    async def _seat(self, asked: requests.NewSeat) -> answers.Ticket:
        live = await self.directory.find(asked.code)
        token = codes.token_for(live.room.salt, asked.key) if asked.key else codes.new_token()
        pin = None if asked.pin is None else codes.read_pin(asked.pin)
        # A seat would show a stranger all that was played. An invitation may be sent well ahead.
        is_new = pin is None and not live.room.holder_of(codes.hashed(token))
        if is_new and live.room.first_seq and await is_deserted(self.directory, live):
            raise Refusal("nobody_here")
        await live.change(TakeSeat(token, asked.name, pin, asked.look, asked.program))
        return _ticket(live.room, token)

    async def _record(self, asked: requests.GetRecord, caller: Caller) -> answers.RecordFile:
        with caller.waiting("quick"):
            room = await self._check_shown(asked.code, asked.token)
            games = [game for game in room.past if asked.game in (None, game.number)]
            if not games:
                raise Refusal("no_record")
            game = games[-1]
            steps = await self.services.store.steps(room.code, game.first_seq, game.last_seq)
            try:
                text = await self._quickly(partial(record_json, steps), caller)
            except (ValueError, LookupError):
                with unless_damaged(room.code):
                    raise
        return answers.RecordFile(f"99-{room.code}-{game.number}.json", text)

    async def _collect(self, asked: requests.Collect, caller: Caller) -> answers.Collected | None:
        room = await self._check_shown(asked.code, asked.token)
        if room.holder_of(codes.hashed(asked.token)):
            live = await self.directory.find(asked.code)
            with caller.waiting("quick"):
                await live.play_out()
            room = live.room
        if room.phase == "playing" and all(game.number < asked.game for game in room.past):
            return None
        record = await self._record(requests.GetRecord(asked.code, asked.game, asked.token), caller)
        times = (game.finished_at for game in room.past if game.number == asked.game)
        return answers.Collected(record.text, next(times, self.services.clock.now()))

    async def _discard(self, code: str, token: str) -> bool:
        room = (await self.directory.latest(code)).room
        if room.belonging or {m.token_hash for m in room.members} - {None} != {codes.hashed(token)}:
            raise Refusal("not_host", "Only a table that one device has to itself can be erased.")
        await self.services.store.erase(room.code)
        self.directory.drop(room.code, Refusal("room_expired"))
        return True

    async def _estimate(self, asked: requests.Estimate, caller: Caller) -> list[answers.Length]:
        """Every phone in a lobby asks whenever someone joins, so only the first costs anything."""
        with caller.working():
            table = (read_any_rules(asked.rules), asked.players)
        job = partial(queries.estimate, *table)
        return await self._lengths.answer(table, caller, lambda _: self._quickly(job, caller))

    async def _is_endless(self, asked: requests.MayNeverEnd, caller: Caller) -> bool:
        with caller.working():
            rules = read_any_rules(asked.rules)
        job = partial(queries.is_endless, rules)
        return await self._endless.answer(rules, caller, lambda _: self._quickly(job, caller))

    async def _review(self, asked: requests.Review | requests.Study, caller: Caller) -> object:
        work = queries.study_file if isinstance(asked, requests.Study) else queries.review_file

        async def review(hear: Hear) -> object:
            async with self._review_turns.of(caller):
                job = partial(work, asked.file, asked.seat)
                return await self.services.workers.reviews.run_in_slices(job, hear)

        key = (work, hashlib.sha256(asked.file).digest(), asked.seat)
        return await self._reviews.answer(key, caller, review)

    async def _replay(self, file: bytes, caller: Caller) -> answers.Replayed | Raw:
        job = partial(queries.replay_file, file)
        with caller.waiting("quick"):
            if caller.takes_json:
                return Raw(await self._quickly(partial(queries.as_json, job), caller))
            return await self._quickly(job, caller)

    async def _briefly(self, work: Slices[Result], caller: Caller) -> Result:
        clock, most = self.services.clock, self.services.query_seconds
        return await in_slices(work, clock, each_slice=caller.working, most_seconds=most)

    async def _quickly(self, job: Callable[[], Result], caller: Caller) -> Result:
        async with self._quick_turns.of(caller):
            return await self.services.workers.quick.run(job)


def _ticket(room: Room, token: str) -> answers.Ticket:
    member = room.holder_of(codes.hashed(token))
    return answers.Ticket(room.code, room.seat_of(member.id) if member else None, token)


def _doorway(room: Room, now: float) -> answers.Doorway:
    looks = shown_looks(room.members).values()
    return answers.Doorway(
        code=room.code,
        phase=room.phase,
        players=[member.name for member in room.members if member.plays and not member.gone],
        locked=room.is_locked or room.party is not None,
        handing_over=[member.name for member in room.members if member.pin_expires > now],
        faces=[look.face for look in looks],
        colours=[look.colour for look in looks],
    )
