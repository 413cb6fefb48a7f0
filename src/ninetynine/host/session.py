"""One client's conversation with a room, after its hello."""

from functools import partial

import msgspec

from ninetynine.bots.advice import advise
from ninetynine.host.audience import Listener
from ninetynine.host.live_room import LiveRoom
from ninetynine.protocol.frames import HintFrame, PinFrame, PongFrame, ReactionFrame
from ninetynine.protocol.practice_views import marked
from ninetynine.refusals import Refusal
from ninetynine.rooms import commands, limits, playing
from ninetynine.rooms.calls import answer_to
from ninetynine.people.hand_over import new_pin
from ninetynine.rooms.decisions import InGrace, check_sender
from ninetynine.rooms.orders import AboutToDeal, OfferSeat, FromClient

ROOM_IS_GONE = ("unknown_room", "room_expired", "room_damaged")


class Session:
    __slots__ = ("_hint", "_listener", "_live")

    def __init__(self, live: LiveRoom, listener: Listener) -> None:
        self._live = live
        self._listener = listener
        self._hint: HintFrame | None = None

    async def obey(self, command: commands.Command) -> None:
        """Does what the command asks, or raises `Refusal`."""
        live, token_hash = self._live, self._listener.token_hash
        match command:
            case commands.Call():
                await self._mark(command)
            case commands.Play(seq, move, calls):
                for total in calls:
                    await self._mark(commands.Call(seq, move, total))
                await self._play(FromClient(token_hash, command))
            case commands.Ping():
                self._listener.line.send_frame(PongFrame())
            case commands.React():
                self._react(command)
            case commands.Hint():
                await self._give_hint()
            case commands.HandOver(member):
                await live.change(OfferSeat(token_hash, command, pin := new_pin()))
                self._listener.line.send_frame(PinFrame(member, pin, limits.PIN_LIFETIME))
            case commands.Start():
                await live.change(AboutToDeal(token_hash, command))
                await live.change(FromClient(token_hash, command))
            case _:
                await live.change(FromClient(token_hash, command))

    def close(self) -> None:
        self._live.release(self._listener)

    async def _play(self, order: FromClient) -> None:
        while True:
            try:
                await self._live.change(order)
                return
            except InGrace as grace:
                await self._live.next_change(grace.until)

    async def _mark(self, call: commands.Call) -> None:
        change = await self._live.change(FromClient(self._listener.token_hash, call))
        move, answer = answer_to(change.room, call.move, call.total)
        self._listener.line.send_frame(marked(move, answer, counted=change.step is not None))

    def _react(self, command: commands.React) -> None:
        live = self._live
        sender = check_sender(live.room, live.room.holder_of(self._listener.token_hash), command)
        frame = ReactionFrame(sender.id, command.reaction)
        live.audience.tell_all(frame)
        live.services.store.relay(live.room.code, msgspec.json.encode(frame))

    async def _give_hint(self) -> None:
        room, game = self._live.room, self._live.room.game
        playing.check_move(room, room.holder_of(self._listener.token_hash), room.seq)
        assert game is not None
        if not room.options.hints:
            raise Refusal("hints_off")
        if self._hint is None or self._hint.seq != room.seq:
            job = partial(advise, game.view(game.turn))
            advice = await self._live.services.workers.moves.run(job)
            self._hint = HintFrame(room.seq, advice.move, advice.reason)
        self._listener.line.send_frame(self._hint)
