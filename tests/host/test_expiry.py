"""Idle rooms leave memory, then the store, and at last give up their code."""

import sqlite3
from contextlib import closing

from ninetynine.rooms.limits import DAY
from tests.support.clients import play_out
from tests.support.rules import all_tens


def rows(server, table):
    with closing(sqlite3.connect(server.database)) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_a_room_with_nobody_in_it_leaves_memory_and_comes_back_as_it_was(server):
    ada, ben = server.table("Ada", "Ben")
    view, watched = ada.play()["view"], server.host()
    ada.close()
    ben.close()
    server.wait_for_present(ada.code, 0)
    server.advance(30)
    assert ada.code in server.rooms
    server.advance(30)
    assert list(server.rooms) == [watched.code]
    assert server.connect(ada.code, ada.token).view == view


def test_a_room_expires_a_week_after_its_last_change(server):
    ada, ben = server.table("Ada", "Ben")
    server.advance(6 * DAY)
    ada.play()
    server.advance(7 * DAY - 30)
    assert ben.sync()["phase"] == "playing"
    server.advance(30)
    assert ben.next("error")["code"] == "room_expired"
    assert server.connect(ada.code, ada.token).greeting["code"] == "room_expired"
    assert (server.rooms, rows(server, "steps"), rows(server, "snapshots")) == ({}, 0, 0)


def test_an_expired_code_rests_until_thirty_days_have_passed(server):
    room = f"api/rooms/{server.host().code}"
    server.advance(30 * DAY - 30)
    assert server.http.get(room).json()["code"] == "room_expired"
    server.advance(30)
    assert (server.http.get(room).json()["code"], rows(server, "rooms")) == ("unknown_room", 0)


def test_only_a_table_where_people_have_played_a_game_out_lasts_as_long_as_a_class(server):
    quick = {"rules": all_tens(lives=1), "options": {"pace": "instant"}}
    group, stopped = server.table("Ada", "Ben", **quick), server.table("Ada", "Ben", **quick)
    alone = server.table("Ada", bots=["easy"], **quick)
    play_out(group)
    play_out(alone)
    stopped[0].do("finish")
    for person in (*group, *stopped, *alone):
        person.close()

    def lasting():
        return [
            server.http.get(f"api/rooms/{e[0].code}").is_success for e in (group, stopped, alone)
        ]

    server.advance(399 * DAY)
    assert lasting() == [True, False, False]
    server.advance(DAY + 60)
    assert lasting() == [False, False, False]
