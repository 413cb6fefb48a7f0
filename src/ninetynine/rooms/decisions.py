"""Decides what an order does to a room, or refuses it."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import asdict, replace

from ninetynine.engine.shuffles import Shuffler
from ninetynine.refusals import Refusal
from ninetynine.modes.gathering import table
from ninetynine.rooms import calls
from ninetynine.modes.challenge import table
from ninetynine.rooms import commands
from ninetynine.rooms import duties
from ninetynine.rooms import limits
from ninetynine.modes.party import table
from ninetynine.rooms import playing
from ninetynine.rooms import seating
from ninetynine.people.tokens import hashed
from ninetynine.rooms.duties import Presence
from ninetynine.rooms.model import Change
from ninetynine.rooms.model import Member
from ninetynine.rooms.model import Room
from ninetynine.rooms.orders import AboutToDeal
from ninetynine.rooms.orders import TakeSeat
from ninetynine.rooms.orders import DutyDue
from ninetynine.rooms.orders import OfferSeat
from ninetynine.rooms.orders import Order
from ninetynine.rooms.orders import FromClient
from ninetynine.rooms.steps import Predicted
from ninetynine.rules import Rules
from ninetynine.rules import RulesError
from ninetynine.rules import load_rules
from ninetynine.rules.loading import preset

_FOR_PUPILS = (commands.TakeBack, commands.Draw)
_FOR_GUESTS = (*_FOR_PUPILS, commands.React, commands.Predict)
_IN_A_CHALLENGE = (
    commands.SetLook, commands.SetCalling, commands.SetOptions, commands.Pause, commands.Finish,
    commands.Leave, commands.React, commands.TakeBack,
)  # fmt: skip


class InGrace(Exception):
    """The move must wait: someone else's chance to draw is still open."""

    def __init__(self, until: float) -> None:
        self.until = until


def decide(
    room: Room, order: Order, presence: Presence, now: float, shuffler: Shuffler
) -> Change | None:
    """None if there is nothing to do."""
    shuffler = table.shuffler_for(room, shuffler)
    if isinstance(order, DutyDue):
        return _carry_out(room, order, presence, now, shuffler)
    if isinstance(order, table.Plan):
        return table.toward(room, order, now, shuffler)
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


@contextmanager
def refusing_bad_rules() -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise Refusal("bad_rules", str(error), reason=error.reason, **error.details) from None


def read_any_rules(source: commands.RulesSource) -> Rules:
    """For work that lists no hand's moves, or is done in another process."""
    with refusing_bad_rules():
        return preset(source) if isinstance(source, str) else load_rules(source)


def read_rules(source: commands.RulesSource) -> Rules:
    return fit_for_a_table(read_any_rules(source))


def fit_for_a_table(rules: Rules) -> Rules:
    """Every table waits while one turn's moves are listed."""
    if rules.most_moves > (most := limits.MOVES_IN_A_TURN):
        message = (
            f"Under these rules a turn could offer {rules.most_moves} moves, and a table takes "
            f"{most} at most. Offer fewer amounts, or make the hand or the limit smaller."
        )
        raise Refusal("bad_rules", message, reason="too_many_moves", most=most)
    return rules


def check_sender(room: Room, sender: Member | None, command: commands.Command) -> Member:
    if isinstance(command, commands.HostCommand) and (sender is None or sender.id != room.host):
        raise Refusal("not_host")
    if sender is None:
        raise Refusal("not_seated")
    if room.in_class and not isinstance(command, _FOR_PUPILS):
        raise Refusal("not_host", "At a class's table, that is for the teacher.")
    if room.party and not isinstance(command, _FOR_GUESTS):
        raise Refusal("not_host", "At a party's table, that is for the party's host.")
    is_its_deal = isinstance(command, commands.Start) and room.state is None
    if room.challenge and not (is_its_deal or isinstance(command, _IN_A_CHALLENGE)):
        raise Refusal("wrong_phase", "This room holds one game, whose rules and players are set.")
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
    if room.belonging:
        whose = "class" if room.in_class else "party"
        raise Refusal(
            "room_locked", f"This table is a {whose}'s. Join the {whose} by its own code."
        )
    if room.challenge:
        raise Refusal("room_locked")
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
        case commands.Predict(seq, seat):
            table.check_prediction(room, sender, seq, seat)
            return table.predict(room, Predicted(now, sender.id, seat))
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
    options = replace(room.options, **given)
    if room.challenge and room.challenge.day:
        options = replace(options, hints=False)
    new_clock = options.clock != room.options.clock
    return room.changed(options=options, turn_starts=now if new_clock else room.turn_starts)
