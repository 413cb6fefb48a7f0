"""A WebSocket: the handshake, the hello, and then one command after another."""

from contextlib import closing
from time import perf_counter

from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from ninetynine.host import Caller, Connection, Session
from ninetynine.host.session import ROOM_IS_GONE
from ninetynine.protocol.reading import read_command
from ninetynine.protocol.room_views import error_frame
from ninetynine.refusals import Refusal
from ninetynine.rooms import commands
from ninetynine.rooms.codes import read_code
from ninetynine.web import limits
from ninetynine.web.site import Site
from ninetynine.web.uvicorn_internals import connection_in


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
    host, connection = site.host, connection_in(scope)
    try:
        host.count_request(address)
        with host.throttle.socket(address):
            if hello := await _read_hello(site, connection, receive):
                opening = host.connect if is_room else host.follow
                caller = Caller(address, host.throttle)
                with closing(
                    await opening(code, hello, connection, caller, site.assets.build)
                ) as session:
                    await _pass_frames(site, address, session, receive)
    except Refusal as refusal:
        site.note_refusal(address, refusal)
        _show_out(connection, refusal)
        if refusal.code in ROOM_IS_GONE:
            host.directory.on_change(read_code(code) or "")  # So the others are told as well.


def _show_out(connection: Connection, why: Refusal) -> None:
    connection.send_frame(error_frame(why))
    connection.hang_up()


async def _read_hello(
    site: Site, connection: Connection, receive: Receive
) -> commands.Hello | None:
    clock = site.host.services.clock
    deadline = clock.now() + limits.HELLO_SECONDS
    alarm = clock.call_at(deadline, lambda: _show_out(connection, Refusal("no_hello")))
    try:
        message = await receive()
    finally:
        alarm.cancel()
    if message["type"] != "websocket.receive":
        return None
    command = read_command(message.get("text"))
    if not isinstance(command, commands.Hello):
        raise Refusal("no_hello")
    return command


async def _pass_frames(site: Site, address: str, session: Session, receive: Receive) -> None:
    while (message := await receive())["type"] == "websocket.receive":
        started = perf_counter()
        if refusal := await session.receive(message.get("text")):
            site.note_refusal(address, refusal)
        elif site.metrics:
            site.metrics.command_seconds.observe(perf_counter() - started)
