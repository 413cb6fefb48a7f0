"""A room's WebSocket: the handshake, the hello, and then one command after another."""

from time import perf_counter

import msgspec
from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send

from ninetynine.rooms import commands
from ninetynine.rooms.audience import Line, Listener
from ninetynine.rooms.codes import hashed
from ninetynine.rooms.frames import error_frame
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.session import Session
from ninetynine.web import limits, wire
from ninetynine.web.reading import decode
from ninetynine.web.site import Site

_COMMANDS: msgspec.json.Decoder[commands.Command] = msgspec.json.Decoder(commands.Command)
_THROTTLED_FRAMES_BEFORE_HANGING_UP = 500
_ROOM_IS_GONE = ("unknown_room", "room_expired", "room_damaged")


async def serve_socket(site: Site, code: str, scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    address = limits.address_of(scope.get("client"))
    if not site.allows_origin(Headers(scope=scope)):
        site.note_refusal(address, Refusal("bad_origin"))
        await send({"type": "websocket.close"})  # Before accepting, this is a 403.
        return
    await send({"type": "websocket.accept"})
    line: Line = scope["extensions"][wire.EXTENSION]["line"]
    try:
        site.throttle.spend(limits.REQUESTS, address)
        with site.throttle.socket(address):
            hello = await _hear_hello(site, line, receive)
            if hello is not None:
                listener = Listener(line, None if hello.token is None else hashed(hello.token))
                live = await site.find_room(address, code, listener.token_hash)
                try:
                    await live.admit(listener, build=site.assets.build)
                    await _converse(site, address, Session(live, listener), line, receive)
                except Refusal as refusal:
                    if refusal.code in _ROOM_IS_GONE:
                        site.hub.hear_change(live.room.code)  # So the others are told as well.
                    raise
                finally:
                    live.release(listener)
    except Refusal as refusal:
        site.note_refusal(address, refusal)
        _show_out(line, refusal)


def _show_out(line: Line, why: Refusal) -> None:
    line.send_text(error_frame(why))
    line.hang_up()


async def _hear_hello(site: Site, line: Line, receive: Receive) -> commands.Hello | None:
    clock = site.hub.services.clock
    deadline = clock.now() + limits.HELLO_SECONDS
    alarm = clock.call_at(deadline, lambda: _show_out(line, Refusal("no_hello")))
    try:
        message = await receive()
    finally:
        alarm.cancel()
    if message["type"] != "websocket.receive":
        return None
    command = _read(message)
    if not isinstance(command, commands.Hello):
        raise Refusal("no_hello")
    return command


async def _converse(
    site: Site, address: str, session: Session, line: Line, receive: Receive
) -> None:
    clock = site.hub.services.clock
    allowance = limits.Bucket(limits.FRAMES, clock.now()) if site.throttle.enabled else None
    throttled = 0
    while (message := await receive())["type"] == "websocket.receive":
        try:
            if allowance and not allowance.take(clock.now()):
                throttled += 1
                raise Refusal("too_fast")
            started, command = perf_counter(), _read(message)
            if isinstance(command, commands.SetRules):
                with site.throttle.working(address):
                    await session.obey(command)
            else:
                await session.obey(command)
            site.metrics.note_command(perf_counter() - started)
        except Refusal as refusal:
            if throttled > _THROTTLED_FRAMES_BEFORE_HANGING_UP or refusal.code in _ROOM_IS_GONE:
                raise
            site.note_refusal(address, refusal)
            line.send_text(error_frame(refusal))


def _read(message: Message) -> commands.Command:
    text = message.get("text")
    if text is None:
        raise Refusal("bad_frame", "Frames are JSON text, not binary.")
    data = text.encode()
    if len(data) > limits.FRAME_BYTES:
        raise Refusal("too_large", f"A frame may be {limits.FRAME_BYTES // 1000} kB at most.")
    return decode(data, _COMMANDS, "bad_frame")
