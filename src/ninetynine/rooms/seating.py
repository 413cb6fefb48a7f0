"""People and bots coming, going and changing places. Each function returns the changed room."""

from msgspec.structs import replace

from ninetynine.bots import LEVELS
from ninetynine.people.hand_over import Offer
from ninetynine.people.looks import Look, free_look, shown_looks
from ninetynine.people.names import bot_name, read_name
from ninetynine.people.person import with_pin
from ninetynine.people.tokens import hashed, new_token
from ninetynine.refusals import Refusal
from ninetynine.rooms.model import Member, Room
from ninetynine.rules import Rules
from ninetynine.rules.limits import SEATS
from ninetynine.text import listed, quoted

STAND_IN = "medium"


def create(
    code: str, name: str, token: str, rules: Rules, plays: bool, look: Look | None = None
) -> Room:
    host = Member(0, read_name(name), look, hashed(token), plays=plays)
    return Room(code=code, salt=new_token(), rules=rules, members=(host,))


def in_lobby(room: Room) -> Room:
    """The room with a finished game cleared away, ready to be set up for the next."""
    if room.phase == "playing":
        raise Refusal("wrong_phase", "That has to wait until this game is over.")
    # The host is plainly back. Anyone else's seat stays minded until they say so.
    staying = tuple(
        member if member.minded and member.id != room.host else _in_person(member)
        for member in room.members
        if not member.gone
    )
    return replace(room, state=None, seats=(), paused=False, members=staying)


def _in_person(member: Member) -> Member:
    return replace(member, timeouts=0, minded=False)


def join(
    room: Room, name: str, token: str, look: Look | None = None, program: bool = False
) -> Room:
    """A newcomer during a game watches it, and is dealt into the next."""
    if room.is_locked:
        raise Refusal("room_locked")
    name = read_name(name, _names(room))
    member = Member(room.next_id, name, token_hash=hashed(token), program=program)
    if room.host is None and not program:
        room = replace(room, host=member.id, options=replace(room.options, locked=False))
    return _add(room, member, look)


def add_guest(room: Room, device: Member, name: str, look: Look | None = None) -> Room:
    if room.options.locked and device.id != room.host:
        raise Refusal("room_locked")
    return _add(room, Member(room.next_id, read_name(name, _names(room)), guest_of=device.id), look)


def add_bot(room: Room, level: str) -> Room:
    if level not in LEVELS:
        raise Refusal("bad_frame", f"{quoted(level)} is not a bot. Choose {listed(LEVELS)}.")
    return _add(in_lobby(room), Member(room.next_id, bot_name(_names(room)), bot=level))


def set_playing(room: Room, member: Member, plays: bool) -> Room:
    room = in_lobby(room)
    if plays and not member.plays:
        _check_space(room)
    # Those who stand aside are bounded too, or joining and standing up could go on for ever.
    if not plays and sum(not other.plays for other in room.members) >= SEATS[-1]:
        raise Refusal("too_many_onlookers")
    return room.changed(members=room.members_with(member, plays=plays))


def set_look(room: Room, member: Member, wish: Look) -> Room:
    """A face or a colour that someone else has is swapped for the next that is free."""
    others = (look for who, look in shown_looks(room.members).items() if who != member.id)
    return room.changed(members=room.members_with(member, look=free_look(wish, others)))


def on_device(room: Room, device: Member, who: int | None) -> Member:
    member = device if who is None else room.member(who)
    if member.device != device.id:
        raise Refusal("unknown_member", "That person is not on your own device.")
    return member


def arrange(room: Room, order: list[int]) -> Room:
    room = in_lobby(room)
    if sorted(order) != sorted(room.seating):
        raise Refusal("unknown_member", "The order must name each player once.")
    standing = [member for member in room.members if not member.plays]
    return room.changed(members=(*map(room.member, order), *standing))


def set_dealer(room: Room, member: Member) -> Room:
    room = in_lobby(room)
    if member.id not in room.seating:
        raise Refusal("unknown_member", "The dealer must be one of the players.")
    return room.changed(dealer=member.id)


def remove(room: Room, member: Member, present: frozenset[int]) -> Room:
    """Anyone who shares this person's device stays, and keeps it."""
    return leave(_leaving_device(room, member), member, present)


def _leaving_device(room: Room, holder: Member) -> Room:
    """The device's token passes to the first of its guests, if it has any."""
    guests = [member for member in room.members if member.guest_of == holder.id]
    if not guests:
        return room
    heir = replace(guests[0], guest_of=None, token_hash=holder.token_hash, program=holder.program)
    changed = {guest.id: replace(guest, guest_of=heir.id) for guest in guests}
    changed |= {heir.id: heir, holder.id: replace(holder, token_hash=None)}
    return replace(room, members=tuple(changed.get(each.id, each) for each in room.members))


def leave(room: Room, leaver: Member, present: frozenset[int]) -> Room:
    """A device goes, with everyone on it. In a game, bots play their seats out."""
    members: list[Member] = []
    for member in room.members:
        if leaver.id not in (member.id, member.guest_of):
            members.append(member)
        elif member.id in room.seats:
            # A seat has one name for a whole game, so the log, the result and the record agree.
            bot = member.bot or STAND_IN
            members.append(Member(member.id, member.name, bot=bot, gone=True, look=member.look))
    staying = {member.id for member in members if not member.gone}
    practice = {who: each for who, each in room.practice.items() if who in staying}
    room = replace(room, members=tuple(members), practice=practice)
    if room.founder == leaver.id:
        room = replace(room, founder=None)
    if room.host == leaver.id:
        heirs = [member.id for member in members if member.token_hash and not member.program]
        heirs.sort(key=lambda heir: (heir not in present, heir))
        room = replace(room, host=heirs[0] if heirs else None)
    return room.changed()


def mind(room: Room, member: Member) -> Room:
    if room.phase != "playing" or member not in room.people_seated():
        raise Refusal("wrong_phase", "A bot can only mind a person's seat during a game.")
    return room.changed(members=room.members_with(member, minded=True, timeouts=0))


def take_back(room: Room, device: Member, now: float) -> Room:
    members = tuple(
        replace(member, minded=False, timeouts=0) if member.device == device.id else member
        for member in room.members
    )
    on_turn = room.on_turn
    resumes = on_turn is not None and on_turn.minded and on_turn.device == device.id
    return room.changed(members=members, turn_starts=now if resumes else room.turn_starts)


def welcome_back(room: Room, present: frozenset[int]) -> Room | None:
    """Before a deal, whoever is here plays for themselves again. None if they all do already."""
    members = tuple(
        _in_person(member) if member.minded and member.device in present else member
        for member in room.members
    )
    return (
        None
        if room.phase == "playing" or members == room.members
        else room.changed(members=members)
    )


def offer_seat(room: Room, member: Member, pin: str, now: float) -> Room:
    """Let whoever knows `pin` take this person's place on another device."""
    if member.bot:
        raise Refusal("unknown_member", "Only a person's seat can be handed over.")
    return room.changed(members=room.members_with(member, offer=Offer.of(pin, now)))


def claim_seat(room: Room, pin: str, token: str, now: float) -> Room:
    member = with_pin(room.members, pin, now)
    room = _leaving_device(room, member)
    fresh = {"program": False, "offer": None, "guest_of": None, "minded": False}
    return room.changed(members=room.members_with(member, token_hash=hashed(token), **fresh))


def _names(room: Room) -> list[str]:
    return [member.name for member in room.members if not member.gone]


def _check_space(room: Room) -> None:
    if sum(member.plays and not member.gone for member in room.members) >= SEATS[-1]:
        raise Refusal("room_full")


def _add(room: Room, member: Member, wish: Look | None = None) -> Room:
    _check_space(room)
    if wish:
        member = replace(member, look=free_look(wish, shown_looks(room.members).values()))
    return room.changed(members=(*room.members, member), next_id=member.id + 1)
