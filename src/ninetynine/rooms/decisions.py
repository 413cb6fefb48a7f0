"""Decides what an order does to a room, or refuses it."""

from msgspec.structs import asdict, replace

from ninetynine.engine.shuffles import Shuffler
from ninetynine.people.tokens import hashed
from ninetynine.refusals import Refusal
from ninetynine.rooms import calls, commands, duties, playing, seating
from ninetynine.rooms.duties import Presence
from ninetynine.rooms.model import Change, Member, Room
from ninetynine.rooms.orders import (
    AboutToDeal,
    DutyDue,
    FromClient,
    OfferSeat,
    Order,
    TakeSeat,
    Target,
)
from ninetynine.rooms.table_rules import read_rules


class InGrace(Exception):
    """The move must wait: someone else's chance to draw is still open."""

    def __init__(self, until: float) -> None:
        self.until = until


def decide(
    room: Room, order: Order, presence: Presence, now: float, shuffler: Shuffler
) -> Change | None:
    """None if there is nothing to do."""
    shuffler = room.mode.shuffler(room, shuffler)
    if isinstance(order, DutyDue):
        return _carry_out(room, order, presence, now, shuffler)
    if isinstance(order, Target):
        return order.next_change(room, now, shuffler)
    if isinstance(order, TakeSeat):
        return _let_in(room, order, now)
    holder = room.holder_of(order.token_hash)
    if isinstance(order.command, commands.Play):
        return _play(room, holder, order.command, now, shuffler)
    if isinstance(order.command, commands.Call):
        playing.check_move(room, holder, order.command.seq)
        return calls.call(room, order.command.move, order.command.total, now)
    sender = check_sender(room, holder, order.command)
    match order:
        case OfferSeat(_, command, pin):
            return Change(seating.offer_seat(room, room.member(command.member), pin, now))
        case AboutToDeal():
            welcomed = seating.welcome_back(room, presence.members)
            return Change(welcomed) if welcomed else None
        case FromClient(_, said):
            return _obey(room, sender, said, now, presence.members, shuffler)


def check_sender(room: Room, sender: Member | None, command: commands.Command) -> Member:
    if isinstance(command, commands.HostCommand) and (sender is None or sender.id != room.host):
        raise Refusal("not_host")
    if sender is None:
        raise Refusal("not_seated")
    room.mode.check_command(room, command)
    return sender


def _play(
    room: Room, holder: Member | None, command: commands.Play, now: float, shuffler: Shuffler
) -> Change:
    sender = playing.check_move(room, holder, command.seq)
    change = playing.move(room, command.move, "person", now, shuffler)
    if now < (until := duties.grace_ends(room, sender.id)):
        raise InGrace(until)
    return change


def _let_in(room: Room, order: TakeSeat, now: float) -> Change | None:
    if not (policy := room.mode.policy).is_joinable:
        raise Refusal("room_locked", policy.not_joinable_because)
    if room.holder_of(hashed(order.token)):
        return None
    if order.pin is not None:
        return Change(seating.claim_seat(room, order.pin, order.token, now))
    return Change(seating.join(room, order.name, order.token, order.look, order.program))


def _carry_out(
    room: Room, order: DutyDue, presence: Presence, now: float, shuffler: Shuffler
) -> Change | None:
    duty = order.duty
    if room.seq != order.seq or duty != duties.next_duty(room, presence):
        return None
    if duty.kind == "host":
        return Change(room.changed(host=duties.rightful_host(room, presence.members)))
    if duty.kind == "rewind":
        return Change(room.changed(turn_starts=now))
    return playing.move(room, order.move, duty.kind, now, shuffler)


def _obey(
    room: Room,
    sender: Member,
    command: commands.Command,
    now: float,
    present: frozenset[int],
    shuffler: Shuffler,
) -> Change:
    match command:
        case commands.Draw():
            return playing.draw(room, playing.check_draw(room, sender), now, shuffler)
        case commands.Predict():
            return room.mode.predict(room, room.mode.prediction(room, sender, command, now))
        case commands.Start():
            return playing.start(room, now, shuffler)
        case commands.Finish():
            return playing.finish(room, now)
        case commands.Pause(paused):
            room = playing.pause(room, paused, now)
        case commands.AddGuest(name):
            room = seating.add_guest(room, sender, name)
        case commands.SetPlaying(plays):
            room = seating.set_playing(room, sender, plays)
        case commands.SetLook(look, who):
            room = seating.set_look(room, seating.on_device(room, sender, who), look)
        case commands.SetCalling(how, who):
            room = calls.set_calling(room, seating.on_device(room, sender, who), how)
        case commands.TakeBack():
            room = seating.take_back(room, sender, now)
        case commands.Leave():
            room = seating.leave(room, sender, present)
        case commands.AddBot(level):
            room = seating.add_bot(room, level)
        case commands.Remove(member):
            room = seating.remove(room, room.member(member), present)
        case commands.Arrange(order):
            room = seating.arrange(room, order)
        case commands.SetDealer(member):
            room = seating.set_dealer(room, room.member(member))
        case commands.Mind(member):
            room = seating.mind(room, room.member(member))
        case commands.ToLobby():
            room = seating.in_lobby(room).changed()
        case commands.SetRules(source):
            room = seating.in_lobby(room).changed(rules=read_rules(source))
        case commands.SetOptions():
            room = _set_options(room, command, now)
        case _:
            raise Refusal("bad_frame", "Hello has already been said on this socket.")
    return Change(room)


def _set_options(room: Room, command: commands.SetOptions, now: float) -> Room:
    given = {key: value for key, value in asdict(command).items() if value is not None}
    options = room.mode.allowed_options(replace(room.options, **given))
    new_clock = options.clock != room.options.clock
    return room.changed(options=options, turn_starts=now if new_clock else room.turn_starts)
