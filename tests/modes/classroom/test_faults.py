"""A lesson through failures: nothing acknowledged is lost, and nothing is counted twice."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ninetynine.host import limits as host_limits
from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.model import Classroom
from ninetynine.modes.registry import decode_room
from ninetynine.people.tokens import hashed
from ninetynine.rooms import stored as stored_rooms
from ninetynine.rooms.limits import DAY
from ninetynine.store import Kind, StoreError, Write
from tests.support.classes import Pupil, Teacher, finish_game, take_turns
from tests.support.servers import ServerProcess
from tests.support.waiting import eventually

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "rooms.sqlite3"
    return request.getfixturevalue("postgres_url")


def all_right(*rounds):
    return {name: (sum(each[name] for each in rounds),) * 2 for name in rounds[0]}


def test_a_server_that_is_killed_in_mid_turn(database):
    with ServerProcess(database) as server:
        teacher = Teacher(server)
        mia, tom = pupils = teacher.lesson("Mia", "Tom")
        asked = take_turns(pupils, 4)
        mover = next(each for each in pupils if each.at.sync()["view"]["legal"])
        move = mover.at.view["legal"][0]
        mover.at.do("call", seq=mover.at.state["seq"], move=move["move"], total=move["total"])
        server.kill()
    with ServerProcess(database) as teacher.server:
        mia.sit(teacher.server), tom.sit(teacher.server)
        asked[mover.name] += mover.answer(1)  # A second try, though the server has forgotten all.
        teacher.stop()
        assert teacher.counts() == all_right(asked)


@pytest.mark.parametrize("stored_first", [False, True], ids=["result lost", "answer lost"])
@pytest.mark.parametrize("moment", ["game", "lesson"])
def test_a_server_that_dies_between_an_end_and_its_result(
    start_server, database, moment, stored_first
):
    server = start_server(database)
    teacher = Teacher(server)
    pupils, store = teacher.lesson("Mia", "Tom"), server.services.store
    append, deaths = store.append, []

    async def dying(write):
        is_due = write.code == teacher.code and (moment == "game" or write.step)
        if is_due and stored_first and not deaths:
            await append(write)
        if is_due or deaths:
            deaths.append(write)
            raise StoreError
        return await append(write)

    store.append = dying
    asked = finish_game(pupils) if moment == "game" else take_turns(pupils, 6)
    if moment == "lesson":
        teacher.stop()
    eventually(lambda: deaths, "the result to be on its way")
    server.stop()
    teacher.server = start_server(database)
    assert teacher.counts() == all_right(asked)
    teacher.stop()
    assert teacher.counts() == all_right(asked)
    assert len(teacher.report()["Mia"]["trend"]) == 1


def test_a_class_across_two_servers_of_which_one_stops(start_server, postgres_url):
    one, other = start_server(postgres_url), start_server(postgres_url)
    teacher = Teacher(one)
    mia, tom = pupils = [Pupil(one, teacher.code, "Mia"), Pupil(other, teacher.code, "Tom")]
    for pupil in pupils:
        teacher.do("set_level", person=pupil.person, level=1, pinned=True)
    news = tom.follow()
    teacher.start()
    assert news.next("pupil")["table"] == mia.sit().code == tom.sit().code
    assert tom.at.member("Mia")

    def in_step(pupil):
        other = tom if pupil is mia else mia
        pupil.at.until(lambda state: state["moved_seq"] >= other.at.state["moved_seq"])
        return (0,)

    first = dict.fromkeys(("Mia", "Tom"), 0)
    while mia.at.state["phase"] == "playing":
        mover = pupils[mia.at.view["turn"]]
        first[mover.name] += mover.answer(*in_step(mover))
        in_step(mia)
    for server in (one, other):  # Both deal the next game, and one of them wins.
        server.advance(limits.BETWEEN_GAMES)
    tom.at.until(lambda state: state["phase"] == "playing" and len(state["room"]["games"]) == 1)
    one.stop()
    teacher.server = other
    mia.sit(other)
    second = take_turns(pupils, 4)
    assert teacher.counts() == all_right(first, second)
    teacher.stop()
    assert teacher.counts() == all_right(first, second)
    teacher.do("delete_class")
    assert other.run(other.services.store.count()) == 0


def test_a_store_keeps_a_class_past_its_rooms_and_erases_it_when_told(start_server, database):
    server = start_server(database)
    store, now = server.services.store, server.clock.now()
    room, (code, other) = server.host().code, (Teacher(server).code for _ in range(2))
    assert server.run(store.expire(now + 392 * DAY, 0)) == [room]
    server.run(store.erase(other))
    assert server.run(store.read(other))[1:] == (True, None, [], "gathering")
    assert server.run(store.expire(now + 393 * DAY, now)) == [code]
    assert (server.run(store.read(other)), server.run(store.read(code)).expired) == (None, True)


def test_a_damaged_table_is_replaced(start_server):
    server = start_server()
    teacher = Teacher(server)
    mia, _ = teacher.lesson("Mia", "Tom")
    server.stop()
    with closing(sqlite3.connect(server.database)) as file, file:
        file.execute("UPDATE snapshots SET body = 'x' WHERE code = ?", (mia.at.code,))
    damaged = mia.at.code
    assert mia.sit(start_server()).code != damaged
    assert mia.at.state["phase"] == "playing"
    assert mia.server.run(mia.server.services.store.read(damaged)).expired


def test_each_class_brings_its_own_allowance_to_a_schools_address(start_server, monkeypatch):
    monkeypatch.setattr(host_limits, "SOCKETS_PER_ADDRESS", 3)
    server = start_server(rate_limits=True)
    room = server.host().code
    assert [server.connect(room).greeting["type"] for _ in range(2)] == ["state"] * 2
    assert server.connect(room, hello=False).receive()["code"] == "too_fast"
    assert Teacher(server).lesson("Mia", "Tom", "Ada")[-1].at.state["phase"] == "playing"


@pytest.mark.parametrize("version", [1, 2])
def test_a_class_saved_in_any_format_plays_on_and_can_be_corrected(start_server, version):
    """In its second lesson. Tom has gone home, and Mia is at a table."""
    saved = json.loads((FIXTURES / f"class-format-{version}.json").read_bytes())
    saved["gathering"]["gathering"]["host_hash"] = hashed("hers")
    snapshot, entry, table, step = (json.dumps(each).encode() for each in saved.values())
    gathering, room = Classroom.decoded(snapshot), decode_room(table)
    assert json.loads(stored_rooms.encode_step(stored_rooms.decode_step(step))) == saved["step"]
    teacher = Teacher(server := start_server())
    store, now, code, seq = server.services.store, server.clock.now(), gathering.code, gathering.seq
    server.run(store.create(room.code, room.seq, table, now))
    server.run(store.create(code, seq - 1, snapshot, now, Kind("gathering")))
    server.run(store.append(Write(code, seq, now, entry, snapshot)))
    teacher.code, teacher.token = code, "hers"

    playing = room.practice[1].marking.overall
    mias = (2 + playing.asked, playing.right)
    assert playing.asked
    assert teacher.counts() == {"Mia": mias, "Tom": (3, 3), "Ada": (0, 0)}
    assert teacher.report()["Mia"]["tricky"]
    first = teacher.sittings(1)[-1]
    teacher.do("move_sitting", lesson=1, sitting=first["sitting"], to=3)
    teacher.stop()
    assert teacher.counts() == {"Mia": (playing.asked, playing.right), "Tom": (3, 3), "Ada": (2, 0)}
