"""The limits on sizes, numbers and waiting, each at its edge."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from ninetynine.host import limits as host_limits
from ninetynine.web import limits
from tests.support.rules import ELABORATE, WILD_CARDS
from tests.support.waiting import eventually
from tests.web.raw import MORE, TEXT, RawConnection, SilentSocket, frame


def padded(size, **fields):
    return json.dumps(fields).ljust(size)


def nested(depth, **fields):
    return json.dumps(fields)[:-1] + ', "x": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def answer_to(client, text):
    client.socket.send(text)
    answer = client.receive()
    return answer.get("code", answer["type"])


def test_a_frame_may_be_32_kb(server):
    ada = server.host()
    assert answer_to(ada, padded(32_001, type="ping")) == "too_large"
    assert answer_to(ada, padded(32_000, type="ping")) == "pong"
    with pytest.raises(ConnectionClosed):
        answer_to(ada, padded(128_001, type="ping"))


def test_a_frame_cannot_go_on_for_ever_in_empty_pieces(server):
    ada = server.host()
    assert answer_to(ada, list(padded(999, type="ping"))) == "pong"
    with SilentSocket(server, ada.code) as endless:
        endless.write(frame(TEXT) + frame(MORE) * 1000)
        assert b"keepalive" not in endless.read_to_end()


@pytest.mark.parametrize(
    ("path", "most"),
    [("api/rooms", 64_000), ("api/page/rule-file", 32_000), ("api/page/replay", 1_000_000)],
)
def test_a_body_is_limited_whether_or_not_it_states_its_length(server, path, most):
    body = b" " * (most + 1)
    for content in (body, iter([body])):
        answer = server.http.post(path, content=content)
        assert (answer.status_code, answer.json()["most"]) == (413, most)
    assert server.http.post(path, content=body[1:]).status_code != 413


def test_json_may_be_nested_sixteen_deep(server):
    ada = server.host()
    depths = (16, 17, 15_000)
    frames = [answer_to(ada, nested(depth, type="ping")) for depth in depths]
    assert frames == ["pong", "bad_frame", "bad_frame"]
    bodies = [server.http.post("api/rooms", content=nested(d, name="[" * 20)) for d in depths]
    assert [answer.status_code for answer in bodies] == [201, 400, 400]


def test_a_socket_has_ten_seconds_to_say_hello(server):
    code = server.host().code
    prompt, mute = (server.connect(code, hello=False) for _ in range(2))
    server.advance(9)
    prompt.send("hello")
    prompt.next("state")
    server.advance(1)
    assert mute.receive()["code"] == "no_hello"
    with pytest.raises(ConnectionClosed):
        mute.receive()
    assert prompt.sync()["phase"] == "lobby"
    assert server.connect(code, hello=False).refused("ping") == "no_hello"


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: loc"])
def test_a_connection_that_never_finishes_asking_is_dropped(server, sent):
    with RawConnection(server) as idle:
        idle.write(sent)
        ada = server.host()
        server.advance(30)
        assert idle.read_to_end() == b""
    assert ada.sync()["phase"] == "lobby"


def test_a_body_that_never_arrives_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.01)
    with RawConnection(server) as slow:
        slow.write(b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert slow.read_head().startswith(b"HTTP/1.1 400")


def test_an_address_may_hold_only_so_many_sockets(start_server, monkeypatch):
    monkeypatch.setattr(host_limits, "SOCKETS_PER_ADDRESS", 2)
    monkeypatch.setattr(host_limits, "CONNECTIONS_PER_ADDRESS", 2)
    server = start_server(rate_limits=True)
    ada = server.host()
    ben = server.join(ada.code, "Ben")
    assert server.connect(ada.code, hello=False).receive()["code"] == "too_fast"
    ben.close()
    server.wait_for_present(ada.code, 1)
    assert server.connect(ada.code).state["phase"] == "lobby"


def test_an_address_may_hold_only_so_many_connections(start_server, monkeypatch):
    monkeypatch.setattr(host_limits, "CONNECTIONS_PER_ADDRESS", 2)
    server = start_server(rate_limits=True)
    with RawConnection(server) as first, RawConnection(server), RawConnection(server) as third:
        assert third.read_to_end() == b""
        first.write(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        assert first.read_to_end().startswith(b"HTTP/1.1 200")
        assert server.http.get("healthz").status_code == 200


def test_fifty_may_watch_and_they_keep_no_player_out(server):
    ada = server.host()
    onlookers = [server.connect(ada.code) for _ in range(50)]
    assert server.connect(ada.code).greeting["code"] == "too_many_onlookers"
    assert server.join(ada.code, "Ben").state["seat"] == 1
    onlookers[0].close()
    eventually(lambda: server.connect(ada.code).greeting["type"] == "state")


def test_sixteen_may_play_and_sixteen_more_stand_aside(server):
    ada = server.host(bots=["easy"] * 14)
    for number in range(16):
        aside = server.join(ada.code, f"Friend {number}")
        aside.do("set_playing", plays=False)
    assert server.join(ada.code, "Last").refused("set_playing", plays=False) == "too_many_onlookers"
    assert aside.refused("set_playing", plays=True) == "room_full"
    assert ada.refused("add_bot") == ada.refused("add_guest", name="Cy") == "room_full"


def test_a_server_keeps_only_so_many_rooms_and_remembers_that_after_a_restart(start_server):
    server = start_server(most_rooms=2)
    server.host(), server.host()
    server.stop()
    server = start_server(most_rooms=2)
    assert server.http.post("api/rooms", json={"name": "Cy"}).json()["code"] == "too_many_rooms"
    server.advance(7 * 24 * 3600)
    assert server.host().state["phase"] == "lobby"


def test_the_engine_is_lent_for_only_a_moment(server):
    entries = [f"{WILD_CARDS[number % 57]} ={number % 999}" for number in range(4000)]
    body = {"rules": ELABORATE, "players": 4, "entries": entries}
    answer = server.http.post("api/page/score", json=body)
    assert answer.json() == {
        "code": "too_large",
        "message": "That takes too long to work out.",
        "reason": "slow",
    }


def test_a_rule_file_cannot_be_one_enormous_key(server):
    answer = server.http.post("api/page/rule-file", content=b"a" + b".a" * 15_000 + b"=1")
    assert answer.json()["message"] == "a rule file may hold 2000 dots at most."
