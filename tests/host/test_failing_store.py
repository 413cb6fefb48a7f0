"""A store that fails refuses the move and leaves the room as it was, until it works again."""

import json
import resource
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from ninetynine.store import StoreSetupError
from tests.support.clients import play_out
from tests.support.rules import all_tens
from tests.support.servers import ServerProcess


@contextmanager
def full(server, path):
    """The operating system refuses the server any more bytes in any file, bar a little log."""
    if sys.platform != "linux":
        pytest.skip("only Linux can limit another process")
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2000, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def locked(server, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def missing(server, path):
    aside = path.rename(path.with_name("aside"))
    yield
    aside.rename(path)


@contextmanager
def unreadable(server, path):
    with missing(server, path):
        path.mkdir()  # Permissions would not stop a test that runs as root.
        yield
        path.rmdir()


@pytest.mark.parametrize("failing", [full, locked, missing, unreadable])
def test_a_move_is_refused_until_the_store_recovers(tmp_path, failing):
    path = tmp_path / "rooms.sqlite3"
    with ServerProcess(path) as server:
        ada, ben = server.table("Ada", "Ben", rules=all_tens())
        seq = ada.play()["seq"]
        with failing(server, path):
            assert ben.refused("move", seq=seq, move="TEN") == "store_failed"
            assert "nothing changed" in ben.frames[-1]["message"]
            assert server.http.get("healthz").status_code == 503
            assert server.connect(ada.code).view["total"] == 10
        assert ada.sync()["seq"] == seq
        assert ben.play()["view"]["total"] == 20
        assert server.http.get("healthz").status_code == 200
        assert (server.log.count("is failing"), server.log.count("working again")) == (1, 1)
    with ServerProcess(path) as server:
        assert server.connect(ada.code).view["total"] == 20


def test_nobody_opens_or_joins_a_room_that_could_not_be_saved(server):
    ada = server.host()
    with missing(server, server.database):
        for path in ("api/rooms", f"api/rooms/{ada.code}/seats"):
            answer = server.http.post(path, json={"name": "Ben"})
            assert (answer.status_code, answer.json()["code"]) == (503, "store_failed")
    assert server.join(ada.code, "Ben").state["seat"] == 1


def test_a_bot_tries_again_by_itself(server):
    (ada,) = server.table("Ada", bots=["easy"], rules=all_tens(), options={"pace": "slow"})
    ada.play()
    with missing(server, server.database):
        server.advance(3)
        assert ada.sync()["view"]["total"] == 10
    server.advance(1)
    assert ada.next("state")["view"]["total"] == 20


def alter(database, statement, *values):
    with closing(sqlite3.connect(database)) as db, db:
        assert db.execute(statement, values).rowcount


DAMAGE = [
    "UPDATE snapshots SET body = substr(body, 1, 200) WHERE code = ?",
    "DELETE FROM snapshots WHERE code = ?",
    "UPDATE steps SET body = x'ff00' WHERE code = ?",
    "DELETE FROM steps WHERE code = ?",
    "UPDATE rooms SET seq = 1 WHERE code = ?",
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_one_damaged_room_does_not_stop_the_others(start_server, damage):
    server = start_server()
    unlucky, _ = server.table("Ada", "Ben")
    unlucky.play()
    people = server.table("Cy", "Di", rules=all_tens(lives=1))
    server.stop()
    alter(server.database, damage, unlucky.code)
    server = start_server()
    assert server.connect(unlucky.code, unlucky.token).greeting["code"] == "room_damaged"
    assert server.http.get(f"api/rooms/{unlucky.code}").status_code == 410
    assert play_out([server.connect(p.code, p.token) for p in people])["phase"] == "over"


def test_damage_that_is_still_well_formed_is_noticed_and_no_hand_is_logged(start_server, caplog):
    server = start_server()
    ada, _ = server.table("Ada", "Ben")
    server.stop()
    card = ada.view["hand"][0]
    with closing(sqlite3.connect(server.database)) as db:
        room = json.loads(db.execute("SELECT body FROM snapshots").fetchone()[0])
    room["state"]["hands"][0][0] = f"{card}!"
    alter(server.database, "UPDATE snapshots SET body = ?", json.dumps(room).encode())
    assert start_server().connect(ada.code, ada.token).greeting["code"] == "room_damaged"
    assert caplog.messages == [f"Room {ada.code} cannot be read from the store (KeyError)"]


def test_everyone_in_a_room_is_told_when_it_turns_out_to_be_damaged(server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens())
    alter(server.database, "UPDATE rooms SET seq = seq + 5")
    assert ada.refused("move", seq=ada.state["seq"], move="TEN") == "room_damaged"
    assert ben.next("error")["code"] == "room_damaged"


def test_a_finished_game_that_has_lost_its_last_move_is_not_served(server):
    people = ada, _ = server.table("Ada", "Ben", rules=all_tens(lives=1))
    alter(server.database, "DELETE FROM steps WHERE seq = ?", play_out(people)["seq"])
    assert server.http.get(f"api/rooms/{ada.code}/record").json()["code"] == "room_damaged"
    assert ada.do("start")["phase"] == "playing"


def test_a_newer_releases_database_is_refused(server, start_server):
    server.stop()
    with closing(sqlite3.connect(server.database)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(StoreSetupError, match="written by a newer ninetynine"):
        start_server()


def test_a_second_server_on_the_file_is_refused_and_the_first_carries_on(server, start_server):
    ada, _ = server.table("Ada", "Ben", rules=all_tens())
    with pytest.raises(StoreSetupError, match="Another ninetynine server is already using"):
        start_server()
    assert ada.play()["view"]["total"] == 10
