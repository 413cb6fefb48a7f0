"""Answers to sums, at an ordinary table."""

import json

import pytest

from tests.support.clients import play_out
from tests.support.deals import StackedDeck
from tests.support.rules import SHORT_GAME


@pytest.fixture
def table(start_server):
    server = start_server(shuffler=StackedDeck().deal("8D 5H AS", "7C 3C 5C", "KS QS JS"))
    ada, ben = server.table("Ada", "Ben", bots=["easy"])
    ada.do("set_calling", calling="on")
    ben.sync()
    return server, ada, ben


def call(client, move, total):
    client.send("call", seq=client.state["seq"], move=move, total=total)
    return client.next("marked")


def own(client):
    return client.sync()["practice"][0]


def test_the_first_answer_in_a_turn_stands_whatever_follows(table):
    server, ada, _ = table
    assert own(ada)["sums"]["+8"] == {
        "left": 0, "sign": "+", "right": 8, "total": 8, "skill": "within_10",
    }  # fmt: skip
    first = call(ada, "8d", 9)
    assert (first["move"], first["right"], first["counted"]) == ("8D", False, True)
    assert first["help"]["picture"] == "frames"
    again = server.connect(ada.code, ada.token)
    assert own(again)["first"] == first
    later = [call(again, "8D", 8), call(again, "5H", 5)]
    assert [(each["right"], each["counted"]) for each in later] == [(True, False)] * 2
    assert own(ada)["marking"] == {
        "skills": {"within_10": {"asked": 1, "right": 0}},
        "slips": [{"sum": first["sum"], "said": 9}],
    }


def test_a_call_makes_no_move_stale_and_is_told_to_nobody_else(table):
    server, ada, ben = table
    onlooker, seq, heard = (
        server.connect(ada.code),
        ada.state["seq"],
        len(ben.sync() and ben.frames),
    )
    for wrong in (70707, 80808):
        call(ada, "8D", wrong)
    ada.do("move", seq=seq, move="8D")
    for other in (ben, onlooker):
        assert other.sync()["seq"] == seq + 2  # As after one right answer.
        assert "practice" not in other.state
        assert "70707" not in json.dumps(other.frames)
    assert [frame["type"] for frame in ben.frames[heard:]] == ["state", "pong"]
    ada.do("finish")
    assert "70707" not in server.http.get(f"api/rooms/{ada.code}/record").text


def test_calls_on_a_move_are_shorthand_and_a_move_without_is_not_counted(table):
    _, ada, ben = table
    ada.play("8D")
    ben.do("move", seq=ben.sync()["seq"], move="7C", calls=[15, 16])
    assert [frame["right"] for frame in ben.frames if frame["type"] == "marked"] == [True, False]
    assert (own(ben)["marking"]["skills"], own(ben)["streak"]) == (
        {"within_20": {"asked": 1, "right": 1}}, 1,
    )  # fmt: skip
    assert own(ada)["marking"]["skills"] == {}


def test_a_call_is_refused_as_its_move_would_be(table):
    _, ada, ben = table
    seq = ada.state["seq"]
    assert ben.refused("call", seq=seq, move="7C", total=7) == "not_your_turn"
    assert ada.refused("call", seq=seq, move="7C", total=7) == "illegal_move"
    assert ada.refused("call", seq=seq, move="8D", total=10**7) == "bad_frame"
    assert ada.refused("move", seq=seq, move="8D", calls=[1] * 11) == "bad_frame"
    assert ada.refused("set_calling", calling="on", member=ben.id) == "unknown_member"
    ada.play("8D")
    assert ada.refused("call", seq=seq, move="5H", total=5) == "stale"


def test_whoever_judges_what_fits_may_answer_for_a_card_that_does_not(start_server):
    server = start_server(shuffler=StackedDeck().deal("KS 2D 3D", "7C 9C 5C"))
    ada, ben = server.table("Ada", "Ben")
    ada.play("KS")
    assert ben.refused("call", seq=ben.sync()["seq"], move="7C +7", total=106) == "illegal_move"
    ben.do("set_calling", calling="judging")
    assert call(ben, "7C +7", 106)["right"]
    assert ben.refused("move", seq=ben.state["seq"], move="7C") == "illegal_move"


def test_answers_outlast_the_server_and_a_new_game_starts_afresh(start_server):
    server = start_server()
    people = server.table("Ada", "Ben", rules=SHORT_GAME)
    move = people[0].view["legal"][0]
    call(people[0], move["move"], move["total"])
    before = own(people[0])
    server.stop()
    server = start_server()
    people = [server.connect(each.code, each.token) for each in people]
    assert own(people[0]) == before
    play_out(people)
    people[0].do("start")
    assert (own(people[0])["marking"]["skills"], own(people[0])["streak"]) == ({}, 1)


def test_a_level_sets_the_rules_and_hands_are_open_only_if_asked_and_only_to_players(server):
    mia = server.host("Mia", level=4, bots=["easy"], start=True, open_hands=True)
    assert (mia.state["sheet"]["name"], own(mia)["calling"]) == ("sums-4", "judging")
    assert mia.view["known"] == [
        {"seat": 1, "cards": list(server.rooms[mia.code].room.state.hands[1])}
    ]
    assert "known" not in server.connect(mia.code).view
    assert "known" not in server.host("Mia", level=1, bots=["easy"], start=True).view
