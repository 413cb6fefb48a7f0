"""A table, a lesson and a party go the same way through every transport."""

import json
from contextlib import closing

import pytest

from tests.support.indexeddb import chromium_rooms  # noqa: F401
from tests.support.transports import OnADevice, OnAFriendsDevice, OverHttp, Refused


@pytest.fixture(params=["web", "device", "friend", "indexeddb"])
def way(request):
    if request.param == "web":
        yield OverHttp(request.getfixturevalue("server"))
    else:
        rooms = request.param == "indexeddb" and request.getfixturevalue("chromium_rooms")
        with closing(OnADevice(rooms.bridge() if rooms else None)) as device:
            yield OnAFriendsDevice(device) if request.param == "friend" else device


def take_turn(players, calling=False):
    """Whoever is on turn plays, with a right answer if they are `calling`."""
    (mover,) = (each for each in players if each.sync()["state"]["view"]["legal"])
    state = mover.latest["state"]
    move = state["view"]["legal"][0]
    answers = {"calls": [move["total"]]} if calling else {}
    assert "error" not in mover.send("move", seq=state["seq"], move=move["move"], **answers)


def gather(way, kind, *names):
    """Returns its host's place, and each guest's."""
    host = way.ask("new_gathering", name="Friday", kind=kind)
    tokens = [way.ask("join_gathering", code=host["code"], name=name)["token"] for name in names]
    return host, [{"code": host["code"], "token": token} for token in tokens]


def seated(way, guests):
    return [way.open("connect", **way.ask("find_table", **guest)["table"]) for guest in guests]


def test_a_table(way):
    ada = way.ask("new_room", name="Ada")
    code = ada["code"]
    ben = way.ask("new_seat", code=code.lower(), name="Ben")
    players = [way.open("connect", code, each["token"]) for each in (ada, ben)]
    assert players[1].send("start").pop("error")["code"] == "not_host"
    players[0].send("start")
    take_turn(players)
    assert way.ask("collect", code=code, game=1, token=ben["token"]) is None
    players[0].send("finish")
    record = json.loads(way.ask("collect", code=code, game=1, token=ben["token"])["record"])
    assert (len(record["moves"]), way.ask("knock", code=code)["players"]) == (1, ["Ada", "Ben"])
    with pytest.raises(Refused, match="bad_token"):
        way.open("connect", code, "a stranger's")


def test_a_lesson(way):
    names = way.ask("register", text="Mia\nTom")["readings"][0]["names"]
    teacher, pupils = gather(way, "class", *names)
    desk = way.open("follow", **teacher)
    with pytest.raises(Refused, match="not_host"):
        way.ask("teach", **pupils[0], command={"type": "start"})
    way.ask("teach", **teacher, command={"type": "start"})
    players = seated(way, pupils)
    for _ in range(2):
        take_turn(players, calling=True)
    way.ask("teach", **teacher, command={"type": "stop"})
    assert desk.sync()["teacher"]["lesson"]["over"]
    report = way.ask("report", **teacher)["people"]
    assert [(each["name"], each["right"]) for each in report] == [("Mia", 1), ("Tom", 1)]
    way.ask("teach", **teacher, command={"type": "delete_class"})
    with pytest.raises(Refused, match="room_expired"):
        way.ask("report", **teacher)


def test_a_party(way):
    host, guests = gather(way, "party", "Ada", "Ben", "Cy")
    tv = way.open("follow", host["code"], None)
    way.ask("run_party", **host, command={"type": "start", "minutes": 10})
    take_turn(seated(way, guests))
    assert tv.sync()["glances"]["tables"][0]["seats"]
    way.ask("run_party", **host, command={"type": "stop"})
    assert tv.sync()["party"]["programme"]["stage"] == "over"
    assert [each["games"] for each in way.ask("report", **host)["people"]] == [1, 1, 1]
    with pytest.raises(Refused, match="wrong_kind"):
        way.open("connect", **host)
