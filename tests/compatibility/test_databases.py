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
from tests.solo.test_daily import highest, played
from tests.support.classes import Pupil, Teacher, bearing, take_turns
from tests.support.clients import play_out
from tests.support.clocks import ManualClock
from tests.support.parties import Guest, PartyHost, play_rounds, play_turns
from tests.support.postgres import postgres, postgres_cluster, postgres_url  # noqa: F401
from tests.support.release import RELEASE, SECOND_RELEASE, saved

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
def upgraded(request, start_server, tmp_path):
    """Starts a server on a release's database. Also returns that release's account of it."""

    def start(release):
        then = saved(f"rooms-{request.param}.json", release)
        if request.param == "sqlite":
            database = shutil.copyfile(release / "rooms.sqlite3", tmp_path / "mid-game.sqlite3")
        else:
            database = request.getfixturevalue("postgres_url")
            dump = (release / "rooms.sql").read_text(encoding="utf-8")
            request.getfixturevalue("postgres").sql(dump, database)
        clock = ManualClock(then["now"]) if "now" in then else None
        return start_server(database, clock=clock), then

    return start


def test_every_kind_of_game_in_play_is_as_it_was_and_plays_on_to_a_record(upgraded):
    server, rooms = upgraded(RELEASE)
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


@pytest.mark.parametrize("kind", ["table", "daily"])
def test_the_second_releases_games_play_on_to_a_record(upgraded, kind):
    server, then = upgraded(SECOND_RELEASE)
    host, *_ = people = come_back(server, then[kind])
    winner = play_out(people)["view"]["winner"]
    served = server.http.get(f"api/rooms/{host.code}/record", headers=bearing(host.token))
    record = Record.from_json(served.content)
    assert list(replay(record))[-1].views[0].winner == winner
    if kind == "daily":
        assert [move.move for move in record.moves] == played("2027-01-16", highest)[1]


def gather_again(server, then, host_class, person_class):
    """Checks that the report, and what each person is shown, are as they were."""
    host, people = host_class(server, code=then["code"], token=then["token"]), []
    for was in then["people"]:
        people.append(person_class(server, host.code, was["name"], place=was))
        # An arrival is itself a change, and starts the turn's clock again.
        shown = {key: was["state"][key] for key in ("phase", "room", "sheet", "view", "recent")}
        assert as_far_as(shown, people[-1].sit().state) == shown
    assert as_far_as(then["report"], host.ask("GET", "report").json()) == then["report"]
    return host, people


def test_a_class_finishes_its_second_lesson_and_has_a_third(upgraded):
    server, then = upgraded(SECOND_RELEASE)
    teacher, pupils = gather_again(server, then["class"], Teacher, Pupil)
    before, asked = teacher.counts(), take_turns(pupils, 6)
    teacher.stop()
    teacher.start()
    assert sum(asked.values()) >= 3
    assert teacher.counts() == {
        name: (tried + asked[name], right + asked[name]) for name, (tried, right) in before.items()
    }
    assert [lesson["lesson"] for lesson in teacher.report()["Mia"]["trend"]] == [1, 2]
    assert pupils[0].sit().state["phase"] == "playing"


def test_a_party_finishes_its_second_game_and_deals_a_third(upgraded):
    server, then = upgraded(SECOND_RELEASE)
    host, guests = gather_again(server, then["party"], PartyHost, Guest)
    before = host.points()
    play_rounds(guests)
    host.next_game(guests)
    assert play_turns(guests, 3) == 3
    for was in then["party"]["people"]:
        assert host.report()[was["name"]]["games"] == 1 + (was["state"].get("seat") is not None)
    assert sum(host.points().values()) > sum(before.values()) > 0
