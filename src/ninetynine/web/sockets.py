"""A WebSocket: the handshake, the hello, and then one command after another."""

from contextlib import closing
from time import perf_counter

from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send

from ninetynine.host import Line, Session
from ninetynine.host.gatherings.requests import Following
from ninetynine.host.session import ROOM_IS_GONE
from ninetynine.protocol.reading import read_command
from ninetynine.protocol.room_views import error_frame
from ninetynine.refusals import Refusal
from ninetynine.rooms import commands
from ninetynine.web import limits
from ninetynine.web.site import Site
from ninetynine.web.uvicorn_internals import line_in

_THROTTLED_FRAMES_BEFORE_HANGING_UP = 500


async def serve_socket(
    site: Site, code: str, is_room: bool, scope: Scope, receive: Receive, send: Send
) -> None:
    await receive()
    address = limits.address_of(scope.get("client"))
    if not site.allows_origin(Headers(scope=scope)):
        site.note_refusal(address, Refusal("bad_origin"))
        await send({"type": "websocket.close"})  # Before accepting, this is a 403.
        return
    await send({"type": "websocket.accept"})
    line = line_in(scope)
    try:
        site.throttle.spend(limits.REQUESTS, address)
        with site.throttle.socket(address):
            hello = await _hear_hello(site, line, receive)
            if hello is not None:
                code = await site.find_code(address, code, hello.token)
                try:
                    build = site.assets.build
                    session = await (
                        site.host.connect(code, hello.token, line, build, hello.screen)
                        if is_room
                        else site.gatherings.follow(code, hello.token, line, build, hello.screen)
                    )
                    with closing(session):
                        await _converse(site, address, session, line, receive)
                except Refusal as refusal:
                    if refusal.code in ROOM_IS_GONE:
                        site.host.directory.hear_change(code)  # So the others are told as well.
                    raise
    except Refusal as refusal:
        site.note_refusal(address, refusal)
        _show_out(line, refusal)


def _show_out(line: Line, why: Refusal) -> None:
    line.send_frame(error_frame(why))
    line.hang_up()


async def _hear_hello(site: Site, line: Line, receive: Receive) -> commands.Hello | None:
    clock = site.host.services.clock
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
    site: Site, address: str, session: Session | Following, line: Line, receive: Receive
) -> None:
    clock = site.host.services.clock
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
            if site.metrics:
                site.metrics.command_seconds.observe(perf_counter() - started)
        except Refusal as refusal:
            if throttled > _THROTTLED_FRAMES_BEFORE_HANGING_UP or refusal.code in ROOM_IS_GONE:
                raise
            site.note_refusal(address, refusal)
            line.send_frame(error_frame(refusal))


def _read(message: Message) -> commands.Command:
    text = message.get("text")
    if text is None:
        raise Refusal("bad_frame", "Frames are JSON text, not binary.")
    return read_command(text.encode())
