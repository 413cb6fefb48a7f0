"""A client that stops reading holds up nobody, and is not held on to."""

import socket
from itertools import cycle

from ninetynine.web import limits
from tests.support.parties import PartyHost
from tests.support.rules import all_tens
from tests.support.waiting import eventually
from tests.web.raw import RawConnection, SilentSocket

LONG_NAMES = {f"CARD_NUMBER_{number:04}": 8 for number in range(60)}


def narrowed(line):
    """The server's end, with a small buffer in the kernel so that it fills quickly."""
    line.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return line


def second_line(server, code):
    server.wait_for_present(code, 2)
    return narrowed(server.rooms[code].audience.listeners[1].connection)


def make_a_large_frame(host):
    cards = {card: f"+{number} or +99" for number, card in enumerate(LONG_NAMES, 1)}
    host.do("set_rules", rules={"deck": LONG_NAMES, "cards": cards})
    host.frames.clear()


def test_a_player_who_stops_reading_is_cut_off_and_can_come_back(server):
    ada = server.host()
    ben = server.http.post(f"api/rooms/{ada.code}/seats", json={"name": "Ben"}).json()
    with SilentSocket(server, ada.code, ben["token"]) as stalled:
        line, most = second_line(server, ada.code), 0
        while not line.disconnected:
            make_a_large_frame(ada)
            most = max(most, server.call(line.transport.get_write_buffer_size))
        stalled.read_to_end()
    assert limits.UNSENT_BYTES < most < limits.UNSENT_BYTES + 32_000
    ada.do("set_rules", rules=all_tens())
    ada.do("start")
    ada.play()
    assert server.connect(ada.code, ben["token"]).play()["view"]["total"] == 20


def test_a_partys_tv_that_stops_reading_is_cut_off_and_the_evening_goes_on(server):
    host = PartyHost(server)
    guests = host.admit(*(f"Guest {number}" for number in range(40)))
    with SilentSocket(server, host.code, under="page/gatherings") as stalled:
        followers = server.gatherings[host.code].audience.listeners
        eventually(lambda: followers)
        line, most, teams = narrowed(followers[0].connection), 0, cycle((2, 0))
        while not line.disconnected:
            host.do("choose", teams=next(teams))
            most = max(most, server.call(line.transport.get_write_buffer_size))
        stalled.read_to_end()
    assert limits.UNSENT_BYTES < most < limits.UNSENT_BYTES + 32_000
    host.start(40)
    assert guests[0].sit().view["total"] == 0


def test_a_socket_that_is_shown_out_is_let_go_even_if_it_never_reads_why(server):
    ada = server.host()
    ben = server.http.post(f"api/rooms/{ada.code}/seats", json={"name": "Ben"}).json()
    with SilentSocket(server, ada.code, ben["token"]):
        line = second_line(server, ada.code)
        while not server.call(line.transport.get_write_buffer_size):
            make_a_large_frame(ada)
        ada.do("remove", member=1)
        server.call(line.probe)  # Brings the next heartbeat forward.
        eventually(lambda: line.disconnected)


def test_a_connection_that_asks_and_never_reads_is_dropped(server):
    with RawConnection(server) as greedy:
        greedy.write(b"GET /api/page/presets HTTP/1.1\r\nHost: localhost\r\n\r\n" * 1000)
        assert server.http.get("healthz").status_code == 200

        def is_dropped():
            server.advance(limits.IDLE_SECONDS)
            return not server.connections

        eventually(is_dropped)
