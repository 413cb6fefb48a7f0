"""A table that a gathering runs, and updating it to match what that gathering has stored."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from ninetynine.engine.shuffles import Shuffler
from ninetynine.people.looks import Look
from ninetynine.people.names import BOT_NAMES, bot_name
from ninetynine.rooms import playing
from ninetynine.rooms.mode import Mode
from ninetynine.rooms.model import Change, Member, Options, Room
from ninetynine.rooms.orders import Target
from ninetynine.rules import Rules
from ninetynine.sums.levels import Calling

Rooms: TypeAlias = Mapping[str, Room]
"""A gathering's tables, by code. One that is missing has been lost."""
NewCode: TypeAlias = Callable[[], str]


class GatheringTable(Mode, frozen=True):
    """Its members' ids are those of the gathering's people."""

    gathering: str
    plan: int = 0
    """The gathering's `seq` when it last set this table, so that an older plan is ignored."""
    game: int = 0
    running: bool = False

    @property
    def run_by(self) -> str:
        return self.gathering


class Occupant(NamedTuple):
    person: int
    name: str
    token_hash: str | None
    look: Look

    def as_member(self, room: Room) -> Member:
        known = (member for member in room.members if member.id == self.person)
        member = next(known, Member(self.person, self.name))
        return replace(member, token_hash=self.token_hash, look=self.look)


class Plan(Target, frozen=True):
    """What the table should be, as of the gathering's `seq`."""

    seq: int
    game: int
    """Rises when the cards are to be dealt afresh. In one game the number of seats is fixed."""
    rules: Rules
    options: Options
    calling: Calling
    seats: tuple[Occupant | None, ...]
    """None for a bot."""
    running: bool
    paused: bool

    def new_mode(self, gathering: str) -> GatheringTable:
        raise NotImplementedError

    def seated(self, room: Room, is_new_game: bool) -> Room:
        """The room with this plan's people in it."""
        raise NotImplementedError

    def empty_table(self, code: str, gathering: str, salt: str) -> Room:
        return Room(
            code=code,
            salt=salt,
            rules=self.rules,
            options=self.options,
            members=(),
            host=None,
            founder=None,
            mode=self.new_mode(gathering),
        )

    def next_change(self, room: Room, now: float, shuffler: Shuffler) -> Change | None:
        if not isinstance(was := room.mode, GatheringTable) or self.seq < was.plan:
            return None
        is_new_game = self.game != was.game
        if room.phase == "playing" and (is_new_game or not self.running):
            return playing.finish(room, now)
        wanted = replace(room, options=self.options, paused=self.paused and room.phase == "playing")
        if is_new_game:
            wanted = replace(wanted, state=None, seats=(), rules=self.rules)
        wanted = self.seated(wanted.changed(), is_new_game)
        assert isinstance(wanted.mode, GatheringTable)
        mode = replace(wanted.mode, game=self.game, running=self.running)
        if replace(wanted, seq=room.seq, mode=mode) != room:
            turn_starts = now if wanted.paused != room.paused else room.turn_starts
            mode = replace(mode, plan=self.seq)
            return Change(replace(wanted, mode=mode, turn_starts=turn_starts))
        if room.phase == "lobby" and self.running and not self.paused and any(self.seats):
            return playing.start(room, now, shuffler)
        return None


def bot_after(others: list[Member], room: Room, level: str) -> Member:
    """For the next seat. A bot's id is below zero, so it is never a person's."""
    place = len(others)
    known = (member for member in room.members if member.id == -1 - place)
    name = bot_name([*BOT_NAMES[:place], *(each.name for each in (*room.members, *others))])
    return next(known, Member(-1 - place, name, bot=level))
