"""Answers the requests about a room that do not come over its connection."""

from functools import partial

from msgspec.structs import replace

from ninetynine.host.caller import Caller
from ninetynine.host.directory import Directory
from ninetynine.host.live_room import LiveRoom
from ninetynine.host.onlookers import is_deserted, shown_room, was_guest, why_hidden
from ninetynine.host.persistence import unless_damaged
from ninetynine.host.queries import Queries
from ninetynine.modes.challenge.table import ChallengeTable, set_up
from ninetynine.people.looks import shown_looks
from ninetynine.people.tokens import hashed, new_token, token_for
from ninetynine.protocol import answers, requests
from ninetynine.refusals import Refusal
from ninetynine.rooms import calls, commands, limits, playing, seating
from ninetynine.rooms.codes import label_of
from ninetynine.rooms.history import record_json
from ninetynine.rooms.model import Options, PastGame, Room
from ninetynine.rooms.orders import FromClient, TakeSeat
from ninetynine.rooms.table_rules import read_rules
from ninetynine.rules import Rules
from ninetynine.rules.loading import preset
from ninetynine.sums.aims import calling_for, rules_for


class RoomRequests:
    def __init__(self, directory: Directory, queries: Queries, usual_rules: Rules | None) -> None:
        self._directory, self._services = directory, directory.services
        self._queries, self._usual_rules = queries, usual_rules

    async def answer(self, request: requests.RoomRequest, caller: Caller) -> object:
        match request:
            case requests.NewRoom():
                return await self._open_room(request, caller)
            case requests.NewSeat():
                return await self._seat(request)
            case requests.DescribeRoom(code):
                return await self._describe(code)
            case requests.GetRecord():
                return await self._record(request, caller)
            case requests.Collect():
                return await self._collect(request, caller)
            case requests.AskTurn(code, token):
                return _is_turn_of((await self._directory.latest(code)).room, token)
            case requests.Discard(code, token):
                return await self._discard(code, token)

    async def _describe(self, code: str) -> answers.RoomSummary:
        found = await self._directory.look_up(code)
        if isinstance(found, LiveRoom):
            why = await why_hidden(self._directory, await self._directory.latest(code), None)
            if why and found.room.mode.policy.is_private:
                raise why
            summary = _summary(found.room, self._services.clock.now())
            return replace(summary, players=[], faces=[], colours=[]) if why else summary
        return answers.RoomSummary(code, "lobby", [], True, [], [], [], found.kind)

    async def _open_room(self, asked: requests.NewRoom, caller: Caller) -> answers.Ticket:
        with caller.working():
            usual = self._usual_rules or preset("classic")
            rules = usual if asked.rules is None else read_rules(asked.rules)
            rules = rules_for(asked.level, asked.aim) if asked.level else rules
        name = "Host" if asked.name is None and not asked.play else asked.name or ""
        token = new_token()
        looks = iter(asked.looks)
        room = seating.create("", name, token, rules, asked.play, next(looks, None))
        for guest in asked.guests:
            room = seating.add_guest(room, room.members[0], guest, next(looks, None))
        for level in asked.bots:
            room = seating.add_bot(room, level)
        if asked.level:
            calling, aim = (
                calling_for(asked.level, asked.aim),
                asked.aim.skill if asked.aim else None,
            )
            room = calls.set_calling(room, room.members[0], calling, aim)
        room = replace(room, options=Options(hints=not asked.level, open_hands=asked.open_hands))
        if is_challenge := (asked.day, asked.rival, asked.deal) != (None, None, None):
            with caller.working():
                room = set_up(room, ChallengeTable(asked.day, asked.rival, asked.deal))
        if asked.start:
            playing.check_enough_players(room)  # Before anything is stored.
        lasts = limits.SUMS_GAME_LASTS if asked.level else None
        live = await self._directory.add(room, caller, lasts)
        if asked.start or is_challenge:
            await live.change(FromClient(hashed(token), commands.Start()))
        return _ticket(live.room, token)

    async def _seat(self, asked: requests.NewSeat) -> answers.Ticket:
        live = await self._directory.find(asked.code)
        token = token_for(live.room.salt, asked.key)
        # A seat would show a stranger all that was played. An invitation may be sent well ahead.
        is_new = asked.pin is None and not live.room.holder_of(hashed(token))
        if is_new and live.room.first_seq and await is_deserted(self._directory, live):
            raise Refusal("nobody_here")
        await live.change(TakeSeat(token, asked.name, asked.pin, asked.look, asked.program))
        return _ticket(live.room, token)

    async def _record(self, asked: requests.GetRecord, caller: Caller) -> answers.RecordFile:
        with caller.waiting("quick"):
            room = await shown_room(self._directory, asked.code, asked.token)
            game = _past_game(room, asked.game)
            text = await self._record_of(room, game, caller)
        return answers.RecordFile(f"99-{label_of(room.code)}-{game.number}.json", text)

    async def _collect(self, asked: requests.Collect, caller: Caller) -> answers.Collected | None:
        live, token_hash = await self._directory.latest(asked.code), hashed(asked.token)
        if not await was_guest(self._directory, live.room, token_hash):
            await shown_room(self._directory, asked.code, asked.token)
        with caller.waiting("quick"):
            if live.admits(token_hash):
                await live.play_out()
            room = live.room
            if room.phase == "playing" and all(game.number < asked.game for game in room.past):
                return None
            game = _past_game(room, asked.game)
            return answers.Collected(await self._record_of(room, game, caller), game.finished_at)

    async def _record_of(self, room: Room, game: PastGame, caller: Caller) -> str:
        steps = await self._services.store.steps(room.code, game.first_seq, game.last_seq)
        try:
            return await self._queries.in_a_worker(partial(record_json, steps), caller)
        except (ValueError, LookupError):
            with unless_damaged(room.code):
                raise

    async def _discard(self, code: str, token: str) -> bool:
        room = (await self._directory.latest(code)).room
        holders = {member.token_hash for member in room.members if member.token_hash}
        if room.mode.run_by or holders != {hashed(token)}:
            raise Refusal("not_host", "Only a table that one device has to itself can be erased.")
        await self._services.store.erase(room.code)
        self._directory.drop(room.code, Refusal("room_expired"))
        return True


def _is_turn_of(room: Room, token: str) -> bool:
    if not (holder := room.holder_of(hashed(token))):
        raise Refusal("bad_token")
    mover = None if room.paused else room.on_turn
    return mover is not None and mover.device == holder.id and not mover.minded


def _past_game(room: Room, number: int | None) -> PastGame:
    """By default, the last."""
    games = [game for game in room.past if number in (None, game.number)]
    if not games:
        raise Refusal("no_record")
    return games[-1]


def _ticket(room: Room, token: str) -> answers.Ticket:
    member = room.holder_of(hashed(token))
    return answers.Ticket(room.code, room.seat_of(member.id) if member else None, token)


def _summary(room: Room, now: float) -> answers.RoomSummary:
    looks = shown_looks(room.members).values()
    return answers.RoomSummary(
        code=room.code,
        phase=room.phase,
        players=[member.name for member in room.members if member.plays and not member.gone],
        locked=room.is_locked or not room.mode.policy.is_joinable,
        handing_over=[member.name for member in room.members if member.is_handing_over(now)],
        faces=[look.face for look in looks],
        colours=[look.colour for look in looks],
    )
