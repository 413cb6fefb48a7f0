"""Every later release must open the databases of earlier ones. Add fixtures; never remake one.

Beside each database is what its players were last shown, and their tokens.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ninetynine.records import Record, replay
from tests.support.classes import bearing
from tests.support.clients import play_out
from tests.support.clocks import ManualClock
from tests.support.postgres import postgres, postgres_cluster, postgres_url  # noqa: F401
from tests.support.release import RELEASE, saved

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("sqlite-*.sqlite3"))


@pytest.fixture(params=FIXTURES, ids=lambda path: path.stem)
def fixture(request):
    return request.param


@pytest.fixture
def then(fixture):
    return json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def server(start_server, fixture, then, tmp_path):
    database = shutil.copyfile(fixture, tmp_path / "old.sqlite3")
    return start_server(database, clock=ManualClock(then["now"]))


def as_far_as(old, new):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict):
        return {key: as_far_as(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


def come_back(server, room):
    people = [server.connect(room["code"], person["token"]) for person in room["people"]]
    for was, now in zip(room["people"], people, strict=True):
        assert as_far_as(was["state"], now.state) == was["state"]
    return people


def test_a_lobby_keeps_its_people_options_and_house_rules(server, then):
    host, _ = come_back(server, then["lobby"])
    assert host.state["sheet"]["name"] == "Grandma’s"
    assert host.do("start")["view"]["lives"] == [3, 3, 3, 3]


def test_a_game_in_play_carries_on_to_a_record(server, then):
    people = come_back(server, then["in_play"])
    with closing(sqlite3.connect(server.database)) as db:
        query = "SELECT seq FROM snapshots WHERE code = ?"
        (snapshot,) = db.execute(query, (people[0].code,)).fetchone()
    assert people[0].state["seq"] > snapshot + 5
    winner = play_out(people)["view"]["winner"]
    record = Record.from_json(server.http.get(f"api/rooms/{people[0].code}/record").content)
    assert list(replay(record))[-1].views[0].winner == winner


def test_finished_games_are_served_as_they_were(server, then):
    host, _ = come_back(server, then["finished"])
    for number, record in enumerate(then["records"], 1):
        served = server.http.get(f"api/rooms/{host.code}/record?game={number}").content
        assert Record.from_json(served) == Record.from_json(json.dumps(record))


def test_an_expired_room_is_still_known_to_have_expired(server, then):
    assert server.http.get(f"api/rooms/{then['expired']}").json()["code"] == "room_expired"


@pytest.fixture(params=["sqlite", "postgres"])
def mid_game(request, start_server, tmp_path):
    """A server on the first release's database, and that release's account of its rooms."""
    if request.param == "sqlite":
        database = shutil.copyfile(RELEASE / "rooms.sqlite3", tmp_path / "mid-game.sqlite3")
    else:
        database = request.getfixturevalue("postgres_url")
        dump = (RELEASE / "rooms.sql").read_text(encoding="utf-8")
        request.getfixturevalue("postgres").sql(dump, database)
    return start_server(database), saved(f"rooms-{request.param}.json")


def test_every_kind_of_game_in_play_is_as_it_was_and_plays_on_to_a_record(mid_game):
    server, rooms = mid_game
    for room in rooms.values():
        people = come_back(server, room)
        host, records = people[0], f"api/rooms/{room['code']}/record"
        server.http.headers.update(bearing(host.token))  # One of the rooms is locked.
        assert host.state["sheet"]["file"] == room["rules"]
        assert len(host.state["recent"]) > 4
        if "record" in room:
            assert server.http.get(records).text == room["record"]
        if "pin" in room:
            people[1] = server.join(room["code"], "", pin=room["pin"])
        if host.view["may_draw"] is not None:
            people[host.view["may_draw"]].do("draw")
        host.do("set_options", pace="instant")
        host.do("pause", paused=False)
        winner = play_out(people)["view"]["winner"]
        assert (
            list(replay(Record.from_json(server.http.get(records).content)))[-1].views[0].winner
            == winner
        )
