"""What each of a party's tables should be."""

from msgspec.structs import replace

from ninetynine.modes.gathering.table import Occupant, Plan, bot_after
from ninetynine.modes.party import limits, twists
from ninetynine.modes.party.model import Party
from ninetynine.modes.party.table import PartyTable, mode_of
from ninetynine.rooms.model import Member, Options, Room
from ninetynine.rooms.practice import Practice
from ninetynine.rooms.seating import STAND_IN


class PartyPlan(Plan, frozen=True):
    opens_at: float
    watchers: tuple[Occupant, ...]

    def new_mode(self, gathering: str) -> PartyTable:
        return PartyTable(gathering)

    def seated(self, room: Room, is_new_game: bool) -> Room:
        """A seat has one name for a whole game, so a bot plays a leaver's under theirs."""
        mode = mode_of(room)
        if is_new_game:
            callers = [each.person for each in self.seats if each and self.calling != "off"]
            practice = dict.fromkeys(callers, Practice(self.calling))
            room = replace(room, members=(), dealer=None, practice=practice)
            mode = PartyTable(mode.gathering, mode.plan)
        members: list[Member] = []
        for seat, each in enumerate(self.seats):
            if each and (not room.seats or room.seats[seat] == each.person):
                members.append(replace(each.as_member(room), bot=None, gone=False))
            elif not room.seats:
                members.append(bot_after(members, room, STAND_IN))
            elif (was := room.at_seat(seat)).bot:
                members.append(was)
            else:
                members.append(Member(was.id, was.name, was.look, bot=STAND_IN, gone=True))
        members += [replace(each.as_member(room), plays=False) for each in self.watchers]
        return replace(room, members=tuple(members), mode=replace(mode, opens_at=self.opens_at))


def plans_for(party: Party) -> dict[str, Plan]:
    if (evening := party.evening) is None:
        return {}
    guests = {g.id: Occupant(g.id, g.name, g.token_hash, party.look_of(g)) for g in party.staying}
    is_calling = evening.twist == twists.CALLS
    return {
        table.code: PartyPlan(
            seq=party.seq,
            game=table.game,
            rules=twists.rules_for(party.choices, evening.twist, len(table.seats)),
            options=Options(party.choices.clock + limits.TIME_TO_CALL * is_calling, hints=False),
            calling="on" if is_calling else "off",
            seats=tuple(None if who is None else guests.get(who) for who in table.seats),
            running=party.is_playing and bool(table.seats),
            paused=evening.paused_at is not None,
            opens_at=evening.opens_at,
            watchers=tuple(guests[who] for who in table.watchers if who in guests),
        )
        for table in party.tables
    }
