"""A table that belongs to a gathering, and bringing it into line with what that has stored."""

from typing import NamedTuple

from msgspec.structs import replace

from ninetynine.engine.shuffles import Shuffler
from ninetynine.rooms import playing
from ninetynine.people.looks import Look
from ninetynine.people.looks import Shown
from ninetynine.people.looks import free_look
from ninetynine.rooms.model import Change, Member, Options, Room
from ninetynine.people.names import BOT_NAMES
from ninetynine.people.names import bot_name
from ninetynine.rooms.practice import Belonging, Practice
from ninetynine.rooms.seating import STAND_IN
from ninetynine.modes.party.tallies import AtParty
from ninetynine.rules import Rules
from ninetynine.sums.levels import FRIENDLY_BOT, Calling


class Occupant(NamedTuple):
    person: int
    token_hash: str | None
    look: Look
    name: str = ""
    """A class's table holds none. Whoever shows it is lent them by the class."""
    sitting: int = 0


class Occasion(NamedTuple):
    """What a party adds to a plan."""

    opens_at: float
    watchers: tuple[Occupant, ...]


class Plan(NamedTuple):
    """An order: what the table should be, as of the gathering's `seq`."""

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
    taken: int = 0
    """The table's `seq` up to which a class has stored its results."""
    sittings: frozenset[int] = frozenset()
    """A class's table keeps no answer from any other."""
    party: Occasion | None = None


def empty_table(code: str, gathering: str, salt: str, plan: Plan) -> Room:
    return Room(
        code=code,
        salt=salt,
        rules=plan.rules,
        options=plan.options,
        members=(),
        host=None,
        founder=None,
        belonging=Belonging(gathering, party=AtParty() if plan.party else None),
    )


def toward(room: Room, plan: Plan, now: float, shuffler: Shuffler) -> Change | None:
    """The next change that the plan calls for, if any."""
    was = room.belonging
    if was is None or plan.seq < was.plan:
        return None
    is_new_game = plan.game != was.game
    if room.phase == "playing" and (is_new_game or not plan.running):
        return playing.finish(room, now)
    changed = room.changed(options=plan.options)
    if is_new_game:
        changed = replace(changed, state=None, seats=(), rules=plan.rules)
    if plan.party:
        changed = _with_guests(changed, plan, plan.party, is_new_game)
    else:
        changed = _with_pupils(changed, plan)
    assert changed.belonging is not None
    results = tuple(
        result
        for result in changed.belonging.results
        if result.seq > plan.taken and result.sitting in plan.sittings
    )
    belonging = replace(changed.belonging, game=plan.game, running=plan.running, results=results)
    paused = plan.paused and room.phase == "playing"
    if replace(changed, seq=room.seq, belonging=belonging, paused=paused) != room:
        turn_starts = now if paused != room.paused else changed.turn_starts
        belonging = replace(belonging, plan=plan.seq)
        return Change(replace(changed, belonging=belonging, paused=paused, turn_starts=turn_starts))
    if room.phase == "lobby" and plan.running and not plan.paused and any(plan.seats):
        return playing.start(room, now, shuffler)
    return None


def _with_pupils(room: Room, plan: Plan) -> Room:
    """Whoever takes a seat in mid-game takes its cards and its points too."""
    members: list[Member] = []
    for occupant in plan.seats:
        if occupant:
            taken = (Shown(each.look.face, each.look.colour) for each in members if each.look)
            members.append(_person(room, occupant._replace(look=free_look(occupant.look, taken))))
        else:
            members.append(_bot(room, members, FRIENDLY_BOT))
    ids = tuple(member.id for member in members)
    points = room.state.table.points if room.state else (0,) * len(ids)
    sittings = {each.person: each.sitting for each in plan.seats if each}
    ended = {who for who, own in room.practice.items() if own.sitting != sittings.get(who)}
    if room.phase == "playing":
        scores = {who: points[seat] for seat, who in enumerate(room.seats) if who in ended}
        room = playing.handed_in(room, scores)
    practice = {}
    for seat, each in enumerate(plan.seats):
        if each and plan.running:
            own = room.practice.get(each.person, Practice(inherited=points[seat]))
            if each.person in ended:
                own = Practice(streak=own.streak, inherited=points[seat])
            practice[each.person] = replace(own, calling=plan.calling, sitting=each.sitting)
    return replace(room, members=tuple(members), seats=ids if room.state else (), practice=practice)


def _with_guests(room: Room, plan: Plan, occasion: Occasion, is_new_game: bool) -> Room:
    """A seat has one name for a whole game, so a bot plays a leaver's under theirs."""
    if is_new_game:
        callers = [each.person for each in plan.seats if each and plan.calling != "off"]
        practice = dict.fromkeys(callers, Practice(plan.calling))
        room = replace(room, members=(), dealer=None, practice=practice).with_party(AtParty())
    members: list[Member] = []
    for seat, occupant in enumerate(plan.seats):
        if occupant and (not room.seats or room.seats[seat] == occupant.person):
            members.append(replace(_person(room, occupant), bot=None, gone=False))
        elif room.seats and not (left := room.at_seat(seat)).bot:
            members.append(Member(left.id, left.name, bot=STAND_IN, gone=True, look=left.look))
        else:
            members.append(room.at_seat(seat) if room.seats else _bot(room, members, STAND_IN))
    members += [replace(_person(room, each), plays=False) for each in occasion.watchers]
    assert room.party is not None
    party = replace(room.party, opens_at=occasion.opens_at)
    return replace(room, members=tuple(members)).with_party(party)


def _person(room: Room, occupant: Occupant) -> Member:
    person, token_hash, look, name, _ = occupant
    known = (member for member in room.members if member.id == person)
    member = next(known, Member(person, name or f"Pupil {person}"))
    return replace(member, token_hash=token_hash, look=look)


def _bot(room: Room, others: list[Member], level: str) -> Member:
    place = len(others)
    known = (member for member in room.members if member.id == -1 - place)
    name = bot_name([*BOT_NAMES[:place], *(each.name for each in (*room.members, *others))])
    return next(known, Member(-1 - place, name, bot=level))
