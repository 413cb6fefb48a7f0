"""Whatever is sent, the answer is a success or a clear refusal, and the room plays on."""

import json
import logging
from pathlib import Path
from typing import get_args
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninetynine import load_rules
from ninetynine.modes.classroom.commands import Teaching
from ninetynine.records import Player, Record, RecordedGame, replay
from ninetynine.web import api_routes, site_routes
from ninetynine.web.statuses import STATUSES
from tests.support.classes import Teacher, bearing, result_link
from tests.support.clients import play_out
from tests.support.doors import Door, DoorInPython
from tests.support.rules import all_tens
from tests.support.servers import RunningServer
from tests.web.nonsense import TEXTS, overwritten, spoiled
from tests.web.raw import RawConnection
from tests.web.test_permissions import HOST_COMMANDS, MEMBER_COMMANDS


def short_record(bot=None):
    game = RecordedGame(load_rules(all_tens(lives=1)), ["Ada", Player("Ben", bot)], seed=1)
    for move in ("TEN", "TEN", "fold"):
        game.play(move)
    return json.loads(game.record().to_json())


FIXTURES = Path(__file__).parents[1] / "fixtures"
AIM = {"skill": "crossing_tens", "leaning": ["+8"]}
HOMEWORK = "h" * 16
SEALED = result_link(HOMEWORK, "Mia").removeprefix("#result/")
CLASS_FILE = json.loads((FIXTURES / "class-file-1.json").read_text())
BODIES = {
    "/api/rooms": {"name": "A", "rules": "98", "play": True, "bots": ["easy"], "start": True},
    "/api/rooms/{code}/seats": {"name": "Ben", "key": "k" * 22, "pin": None},
    "/api/page/rules": {"rules": "classic"},
    "/api/page/endless": {"rules": all_tens(lives=1)},
    "/api/page/length": {"rules": all_tens(lives=1), "players": 2},
    "/api/page/assess": {
        "games": [{"level": 2, "marking": {"skills": {"within_20": {"asked": 9, "right": 8}}}}],
    },
    "/api/page/position": {
        "rules": "classic",
        "hands": [["4D", "AS"], ["KS"]],
        "total": 90,
        "lives": [1, 2],
        "stock": ["2C"],
        "moves": ["4D"],
    },
    "/api/page/score": {
        "rules": "98",
        "players": 3,
        "dealer": 0,
        "listed": True,
        "entries": [1, {"type": "joins", "seat": 1}],
        "card": "AS",
    },
    "/api/page/topic": {"topic": {"aim": AIM}},
    "/api/page/teams": {"topic": {"level": 2}, "teams": 2, "seed": 1, "moves": []},
    "/api/page/worksheets": {"topic": {"aim": AIM, "level": 1}, "seed": 1, "sheets": 1},
    "/api/page/seal": {
        "homework": HOMEWORK,
        "attempt": "a" * 16,
        "name": "Mia",
        "level": 2,
        "games": [{"skills": {"within_20": {"asked": 9, "right": 8}}}],
    },
    "/api/page/hand_in": {"result": SEALED},
    "/api/page/read_deal": {"link": (FIXTURES / "shared-deal-1.txt").read_text().strip()},
    "/api/page/share_deal": short_record(bot="easy"),
    "/api/page/replay": short_record(),
    "/api/page/coach": short_record(),
    "/api/page/study": short_record(),
}
FOR_GUESTS = ("/seats", "/rules", "/endless", "/length")
ABOUT_A_ROOM = ["/api/page/collect", "/api/page/discard", "/api/page/turn"]
RULE_FILE = b'name = "Ours"\nlives = 2\n[cards]\nK = "=99 reverse"\n"red 5" = "+1..5"\n'
ROUTES = [*api_routes.ROUTES, *site_routes.ROUTES]
COMMANDS = {"hello": {"token": "t"}, "ping": {}, **HOST_COMMANDS, **MEMBER_COMMANDS}
FRAMES = st.one_of([spoiled({"type": kind, **fields}) for kind, fields in COMMANDS.items()])


through_both_doors = pytest.mark.parametrize("server", ["web", "guest"], indirect=True)


@pytest.fixture(scope="module")
def server(tmp_path_factory, request):
    if getattr(request, "param", "web") == "web":
        server = RunningServer(tmp_path_factory.mktemp("malformed") / "rooms.sqlite3")
    else:
        server = DoorInPython()
    yield server
    server.stop()


@pytest.fixture(autouse=True)
def nothing_goes_wrong_in_the_log(caplog):
    yield
    assert [r.message for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


def check_refusal(refusal):
    assert STATUSES[refusal["code"]] < 500
    assert 0 < len(refusal["message"]) < 2000


def check(answer):
    assert answer.status_code < 500
    if answer.is_error:
        check_refusal(answer.json())
        assert answer.status_code == STATUSES[answer.json()["code"]]


def new_code(server):
    return server.http.post("api/rooms", json={"name": "Ada"}).json()["code"]


def test_every_route_that_takes_a_body_is_tried_here():
    takes_a_body = {route.path for route in ROUTES if "POST" in route.methods}
    assert takes_a_body == {*BODIES, *ABOUT_A_ROOM, *dict(TO_A_GATHERING), "/api/page/rule-file"}


@through_both_doors
@pytest.mark.parametrize("path", BODIES)
def test_bodies(server, path):
    def post(body):
        code = new_code(server) if "{code}" in path else None
        return server.http.post(path.format(code=code), content=body)

    unspoiled = post(json.dumps(BODIES[path]))
    if isinstance(server, Door) and not path.endswith(FOR_GUESTS):
        assert unspoiled.json()["code"] == "not_host"
    else:
        assert unspoiled.is_success

    @settings(max_examples=60)
    @given(spoiled(BODIES[path]))
    def any_body(body):
        check(post(body))

    any_body()


@through_both_doors
@pytest.mark.parametrize("path", ABOUT_A_ROOM)
def test_what_is_asked_about_a_room(server, path):
    (ada,) = server.table("Ada", bots=["easy"])

    @settings(max_examples=40)
    @given(spoiled({"code": ada.code, "game": 1, "token": ada.token}))
    def any_body(body):
        check(server.http.post(path, content=body))

    any_body()


CHOSEN = {"minutes": 20, "table_size": 3, "teams": 2, "rules": "98", "forfeit": "Sing"}
TEACHING = {
    "start": {"minutes": 5}, "stop": {}, "pause": {"paused": True}, "set_open": {"open": False},
    "enrol": {"names": ["Ada", "Ben"]}, "rename": {"person": 1, "name": "Mia"},
    "set_level": {"person": 1, "level": 2, "pinned": True}, "move": {"person": 1, "beside": 2},
    "send_out": {"person": 1}, "free_name": {"person": 1}, "merge": {"person": 1, "into": 2},
    "move_sitting": {"lesson": 1, "sitting": 1, "to": 2}, "offer_pass": {},
    "clear_sitting": {"lesson": 1, "sitting": 1}, "replace_key": {"token": "n" * 32},
    "delete_person": {"person": 1}, "delete_class": {}, "set_aim": {"aim": AIM, "people": [1]},
    "set_homework": {"id": HOMEWORK, "level": 2, "aim": AIM, "sums": 20},
    "withdraw_homework": {"id": HOMEWORK},
}  # fmt: skip
TO_A_GATHERING = [
    ("/api/gatherings", {"name": "Friday", "kind": "class", "level": 2}),
    ("/api/gatherings/{code}/people", {"name": "Ada", "key": "k" * 22, "pin": None}),
    ("/api/gatherings/{code}/people", {"pin": "123456", "look": None, "on_page": True}),
    ("/api/gatherings/{code}/start", CHOSEN),
    ("/api/gatherings/{code}/stop", {"now": True}),
    ("/api/page/gatherings/{code}/leave", {"with_answers": False}),
    ("/api/page/parties/{code}", {"command": {"type": "choose", **CHOSEN}}),
    ("/api/page/classes/{code}/sittings", {"person": 1}),
    *(("/api/page/classes/{code}", {"command": {"type": k, **v}}) for k, v in TEACHING.items()),
    ("/api/page/classes/{code}/results", {"text": f"#result/{SEALED}"}),
    ("/api/page/classes/{code}/file", CLASS_FILE),
    ("/api/registers", {"text": "Name\nMia"}),
]


def test_every_command_of_a_class_is_tried_here():
    assert {each.__struct_config__.tag for each in get_args(Teaching)} == set(TEACHING)


@through_both_doors
@pytest.mark.parametrize("kind", ["class", "party"])
def test_what_is_sent_to_a_gathering(server, kind):
    @settings(max_examples=150 if kind == "class" else 60)
    @given(st.one_of([st.tuples(st.just(path), spoiled(body)) for path, body in TO_A_GATHERING]))
    def any_request(request):
        made = server.http.post("api/gatherings", json={"name": "Friday", "kind": kind}).json()
        at, headers = f"api/gatherings/{made['code']}", bearing(made["token"])
        if kind == "class":
            for name in ("Mia", "Tom"):
                server.http.post(f"{at}/people", json={"name": name})
            server.http.post(f"{at}/start", json={}, headers=headers)
        check(server.http.post(request[0].format(**made), content=request[1], headers=headers))
        for path in ("", "/me", "/report", "/report.csv"):
            check(server.http.get(at + path, headers=headers))

    any_request()


@settings(max_examples=100)
@given(spoiled(CLASS_FILE))
def test_class_files_leave_a_class_that_can_be_taught(server, data):
    teacher = Teacher(server)
    check(teacher.bring_in(data))
    check(teacher.ask("GET", "report.csv"))
    assert teacher.homework() is not None
    assert Teacher(server).bring_in(teacher.as_file()).is_success
    teacher.do("delete_class")


@through_both_doors
@settings(max_examples=60)
@given(overwritten(RULE_FILE).flatmap(overwritten) | st.binary())
def test_rule_files(server, data):
    check(server.http.post("api/page/rule-file", content=data))


@settings(max_examples=200)
@given(
    route=st.sampled_from(ROUTES),
    method=st.sampled_from(["GET", "GET", "POST", "DELETE"]),
    part=st.none() | TEXTS,
    value=TEXTS | TEXTS.map("http://".__add__),
    header=st.sampled_from(["host", "origin", "accept-encoding", "x-forwarded-for"]),
    header_value=st.sampled_from([b"[", b"[::1", b"\xff", b"a:b:c", b"://", b"localhost", b""]),
)
def test_addresses_queries_and_headers(server, route, method, part, value, header, header_value):
    def escaped(text):
        return quote(text[:300], safe="", errors="surrogatepass")

    part = new_code(server) if part is None else escaped(part) or "-"
    path = route.path_format.format(code=part, build=part, path=part)
    query = "&".join(f"{name}={escaped(value)}" for name in ("game", "seat", "address"))
    check(server.http.request(method, f"{path}?{query}", headers={header: header_value}))


def send_raw(client, data):
    """As text where it can be, and otherwise as binary."""
    try:
        client.socket.send(data.decode())
    except UnicodeDecodeError:
        client.socket.send(data)


@through_both_doors
@settings(max_examples=60)
@given(FRAMES)
def test_first_frames(server, data):
    check_first_frame(server, new_code(server), data)


def check_first_frame(server, code, data):
    client = server.connect(code, hello=False)
    send_raw(client, data)
    if (answer := client.receive())["type"] != "state":
        check_refusal(answer)
    client.close()


@through_both_doors
@settings(max_examples=50)
@given(in_play=st.booleans(), frames=st.lists(FRAMES, min_size=5, max_size=15))
def test_frames_from_the_host_leave_a_room_that_can_be_played(server, in_play, frames):
    ada = server.host(rules=all_tens(lives=1))
    ben = server.join(ada.code, "Ben")
    if in_play:
        ada.do("start")
    ada.sync()
    for data in frames:
        seq = ada.state["seq"]
        send_raw(ada, data)
        answer = ada.receive()
        if answer["type"] == "error":
            check_refusal(answer)
            if answer["code"] == "removed":
                ada = ben
                break
        ada.send("ping")
        while ada.receive()["type"] != "pong":
            pass
        assert answer["type"] != "error" or ada.state["seq"] == seq
    play_a_fresh_game(server, ada)
    for client in (ada, ben):
        client.close()


def play_a_fresh_game(server, host):
    room = server.rooms[host.code].room
    if room.host is None:
        return
    if room.phase == "playing":
        host.do("finish")
    host.do("set_rules", rules=all_tens(lives=1))
    for member in host.state["room"]["members"]:
        if member["id"] != host.id:
            host.do("remove", member=member["id"])
    host.do("add_bot", level="easy")
    host.do("set_playing", plays=True)
    host.do("set_options", pace="instant")
    host.do("start")
    play_out([host])
    assert list(replay(Record.from_json(server.http.get(f"api/rooms/{host.code}/record").content)))


@pytest.mark.parametrize(
    "data", [b"\x16\x03\x01\x02\x00\x01\r\n\r\n", b"GET /\xff HTTP/1.1\r\n\r\n"]
)
def test_what_is_not_http_is_turned_away(server, data):
    with RawConnection(server) as connection:
        connection.write(data)
        assert connection.read_to_end().startswith(b"HTTP/1.1 400")
