"""A class's table. It holds no names and no history, and keeps results until the class has them."""

from collections.abc import Collection, Sequence
from typing import ClassVar, NamedTuple

from msgspec import field
from msgspec.structs import replace

from ninetynine.modes.gathering.model import Stored
from ninetynine.modes.gathering.table import GatheringTable, Plan, bot_after
from ninetynine.people.looks import Shown, free_look
from ninetynine.refusals import Refusal
from ninetynine.rooms import commands
from ninetynine.rooms.mode import Policy
from ninetynine.rooms.model import Change, Member, Room
from ninetynine.rooms.practice import Practice
from ninetynine.rooms.steps import Called
from ninetynine.sums.levels import FRIENDLY_BOT
from ninetynine.sums.marking import Marking
from ninetynine.sums.sum import Skill


class Stay(NamedTuple):
    sitting: int
    inherited: int
    """The points that the seat had when this sitting took it."""


class Result(Stored, frozen=True):
    """What was done in one game, or in as much of it as one sitting lasted."""

    seq: int
    sitting: int
    marking: Marking
    points: int = 0


class ClassTable(GatheringTable, frozen=True, tag="class"):
    policy: ClassVar[Policy] = Policy(
        is_joinable=False,
        is_private=True,
        not_joinable_because="This table is a class's. Join the class by its own code.",
    )

    stays: dict[int, Stay] = field(default_factory=dict)
    """By member."""
    results: tuple[Result, ...] = ()

    def check_command(self, room: Room, command: commands.Command) -> None:
        if not isinstance(command, commands.TakeBack | commands.Draw):
            raise Refusal("not_host", "At a class's table, that is for the teacher.")

    def after_step(self, before: Room, change: Change) -> Room:
        room = change.room
        if isinstance(change.step, Called):  # The clock is only for pupils who have wandered off.
            return replace(room, turn_starts=max(change.step.at, room.turn_starts))
        if room.phase == "over":
            return replace(room, mode=replace(self, results=self.results_with(room, self.stays)))
        return room

    def results_with(self, room: Room, members: Collection[int]) -> tuple[Result, ...]:
        """Those that are waiting, and one for what each of these has done in the present game."""
        assert room.state is not None
        more = (
            Result(room.seq, stay.sitting, own.marking, max(0, points - stay.inherited))
            for who, points in zip(room.seats, room.state.table.points, strict=True)
            if who in members and (stay := self.stays.get(who)) and (own := room.practice.get(who))
        )
        return (*self.results, *more)


def mode_of(room: Room) -> ClassTable:
    assert isinstance(room.mode, ClassTable)
    return room.mode


class ClassPlan(Plan, frozen=True):
    sitting_at: Sequence[int]
    """By seat, with 0 where there is none."""
    sittings: frozenset[int]
    """The table keeps no answer from any other."""
    taken: int
    """The table's `seq` up to which the class has stored its results."""
    aim: Skill | None

    def new_mode(self, gathering: str) -> ClassTable:
        return ClassTable(gathering)

    def seated(self, room: Room, is_new_game: bool) -> Room:
        """Whoever takes a seat in mid-game takes its cards and its points too."""
        was, members = mode_of(room), self._members(room)
        points = room.state.table.points if room.state else (0,) * len(members)
        stays, practice = {}, {}
        for seat, each in enumerate(self.seats):
            if each and self.running:
                stay, own = was.stays.get(each.person), room.practice.get(each.person, Practice())
                if stay is None or stay.sitting != self.sitting_at[seat] or is_new_game:
                    stay, own = (
                        Stay(self.sitting_at[seat], points[seat]),
                        Practice(streak=own.streak),
                    )
                stays[each.person], practice[each.person] = (
                    stay,
                    replace(own, calling=self.calling, aim=self.aim),
                )
        ended = [who for who, stay in was.stays.items() if stay != stays.get(who)]
        results = was.results_with(room, ended) if room.phase == "playing" else was.results
        waiting = (r for r in results if r.seq > self.taken and r.sitting in self.sittings)
        return replace(
            room,
            members=members,
            seats=tuple(member.id for member in members) if room.state else (),
            practice=practice,
            mode=replace(was, stays=stays, results=tuple(waiting)),
        )

    def _members(self, room: Room) -> tuple[Member, ...]:
        members: list[Member] = []
        for each in self.seats:
            if each:
                taken = (Shown(m.look.face, m.look.colour) for m in members if m.look)
                members.append(each._replace(look=free_look(each.look, taken)).as_member(room))
            else:
                members.append(bot_after(members, room, FRIENDLY_BOT))
        return tuple(members)
