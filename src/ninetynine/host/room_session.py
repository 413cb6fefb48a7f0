"""What a client can say to a room."""

from functools import partial

import msgspec

from ninetynine.bots.advice import advise
from ninetynine.host.live_room import LiveRoom
from ninetynine.host.room_audience import Device
from ninetynine.host.session import Session
from ninetynine.people.hand_over import PIN_LIFETIME, new_pin
from ninetynine.protocol.frames import HintFrame, PinFrame, ReactionFrame
from ninetynine.protocol.practice_views import marked
from ninetynine.refusals import Refusal
from ninetynine.rooms import commands, playing
from ninetynine.rooms.calls import answer_to
from ninetynine.rooms.decisions import InGrace, check_sender
from ninetynine.rooms.orders import AboutToDeal, FromClient, OfferSeat


class RoomSession(Session):
    _live: LiveRoom
    _listener: Device
    _hint: HintFrame | None = None

    async def handle(self, command: commands.Command) -> None:
        live, token_hash = self._live, self._listener.token_hash
        match command:
            case commands.Call():
                await self._mark(command)
            case commands.Play(seq, move, calls):
                for total in calls:
                    await self._mark(commands.Call(seq, move, total))
                await self._play(FromClient(token_hash, command))
            case commands.Ping():
                await super().handle(command)
            case commands.React():
                self._react(command)
            case commands.Hint():
                await self._give_hint()
            case commands.HandOver(member):
                await live.change(OfferSeat(token_hash, command, pin := new_pin()))
                self._listener.connection.send_frame(PinFrame(member, pin, PIN_LIFETIME))
            case commands.Start():
                await live.change(AboutToDeal(token_hash, command))
                await live.change(FromClient(token_hash, command))
            case commands.SetRules():
                with self._caller.working():
                    await live.change(FromClient(token_hash, command))
            case _:
                await live.change(FromClient(token_hash, command))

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
        self._listener.connection.send_frame(marked(move, answer, counted=change.step is not None))

    def _react(self, command: commands.React) -> None:
        live = self._live
        sender = check_sender(live.room, live.room.holder_of(self._listener.token_hash), command)
        frame = ReactionFrame(sender.id, command.reaction)
        live.audience.broadcast(frame)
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
        self._listener.connection.send_frame(self._hint)
