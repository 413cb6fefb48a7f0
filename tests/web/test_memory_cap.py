"""A real server process under a memory cap, pushed past its limits while a game goes on."""

import json
import re
import resource
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from ninetynine.web.network import allow_many_sockets
from tests.support.clients import play_out, play_turn
from tests.support.rules import LAVISH, SHORT_GAME
from tests.support.servers import ServerProcess
from tests.web.raw import LAST, MORE, TEXT, RawConnection, SilentSocket, frame, text_frame

CAP = 200_000_000
PING = 0x09


def oversized_frames_and_bodies(server, code, held):
    with suppress(ConnectionClosed):
        server.connect(code).socket.send(" " * 20_000_000)
    with RawConnection(server) as sender:
        sender.write(b"POST /api/page/replay HTTP/1.1\r\nHost: localhost\r\n")
        sender.write(b"Transfer-Encoding: chunked\r\n\r\n")
        for _ in range(250):
            sender.write(b"100000\r\n" + b" " * 0x100000 + b"\r\n")
        assert sender.read_head().startswith(b"HTTP/1.1 413")
    with SilentSocket(server, code) as sender:
        sender.write(frame(TEXT) + frame(MORE) * 1_000_000)


def deep_json_and_long_names(server, code, held):
    for path, body in [
        ("api/rooms", "[" * 64_000),
        ("api/rooms", json.dumps({"name": "A" * 60_000})),
        ("api/page/replay", "[" * 1_000_000),
        ("api/page/rule-file", "a" + ".a" * 15_000 + "=1"),
        ("api/page/rule-file", "a" + ".a" * 1_999 + "=1"),
    ]:
        assert server.http.post(path, content=body).status_code == 400


def floods(server, code, held):
    for data in (text_frame(type="ping") * 100_000, frame(LAST | PING, b" " * 125) * 60_000):
        held.enter_context(SilentSocket(server, code)).write(data)


def too_many_rooms(server, code, held):
    body = {"name": "Ada", "bots": ["easy"] * 15, "start": True}
    while (answer := server.http.post("api/rooms", json=body)).status_code == 201:
        pass
    assert answer.json()["code"] == "too_many_rooms"


def elaborate_rules(server, code, held):
    for lives in range(1, 4):
        host = server.host(rules={**LAVISH, "lives": lives}, bots=["easy"], start=True)
        assert len(host.view["legal"]) > 1000


def too_many_sockets(server, code, held):
    for number in range(520):
        held.enter_context(SilentSocket(server, code, hello=number < 60))
    for _ in range(520):
        held.enter_context(RawConnection(server)).write(b"GET / HTTP/1.1\r\nX: " + b"x" * 60_000)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
def test_a_game_goes_on_while_the_limits_are_tried_under_a_memory_cap(tmp_path):
    allow_many_sockets()
    with ServerProcess(tmp_path / "rooms.sqlite3") as server, ExitStack() as held:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (CAP, CAP))
        people = server.table("Ada", "Ben", rules=SHORT_GAME)
        for trial in (
            oversized_frames_and_bodies,
            deep_json_and_long_names,
            floods,
            elaborate_rules,
            too_many_rooms,
            too_many_sockets,
        ):
            trial(server, people[0].code, held)
            play_turn(people)
        assert play_out(people)["phase"] == "over"
        assert "Error" not in server.log
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        peak = int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024
        print(f"Peak resident memory: {peak / 1e6:.0f} MB")
        assert peak < CAP
