"""Joining a table: codes, names, full and locked rooms, and borrowed phones."""

import pytest

from tests.support.clients import play_out
from tests.support.rules import all_tens

KEY = "a-key-that-the-page-made-up"


def knock(server, code, **body):
    return server.http.post(f"api/rooms/{code}/seats", json=body)


def names(client):
    return [member["name"] for member in client.sync()["room"]["members"]]


def test_join_tapped_twice_takes_one_seat(server):
    ada = server.host()
    first, second = (knock(server, ada.code, name="Ben", key=KEY) for _ in range(2))
    assert (first.status_code, second.status_code, first.json()["seat"]) == (201, 201, 1)
    assert first.json() == second.json()
    assert names(ada) == ["Ada", "Ben"]


def test_one_key_gives_different_tokens_in_different_rooms(server):
    tokens = {server.join(server.host().code, "Ben", key=KEY).token for _ in range(2)}
    assert len(tokens) == 2


def test_a_second_sam_is_asked_for_another_name(server):
    sam = server.host("Sam")
    answer = knock(server, sam.code, name="sam ")
    assert (answer.status_code, answer.json()["code"]) == (409, "name_taken")
    assert sam.refused("add_guest", name="SAM") == "name_taken"
    assert names(sam) == ["Sam"]


def test_names_reach_the_table_as_typed(server):
    typed = ["👨‍👩‍👧‍👦", "ليلى", "Ｗ" * 24, "<b>Al</b>"]
    ada = server.host()
    for name in typed:
        server.join(ada.code, name)
    assert names(ada) == ["Ada", *typed]
    assert knock(server, ada.code, name="\u200b ").json()["reason"] == "blank"


@pytest.mark.parametrize("gap", [" ", "-", ""])
def test_a_code_works_however_it_is_typed(server, gap):
    code = server.host().code
    typed = (code[:2] + gap + code[2:]).lower()
    assert knock(server, typed, name="Ben").json()["code"] == code
    assert server.connect(typed.replace(" ", "%20")).state["room"]["code"] == code
    assert server.http.get(typed).headers["content-type"].startswith("text/html")


def test_a_wrong_code_a_full_room_and_an_expired_one_are_told_apart(server):
    old = server.host()
    server.advance(7 * 24 * 3600)
    full = server.host(bots=["easy"] * 15)
    answers = [knock(server, code, name="Ben") for code in ("AAAA", full.code, old.code)]
    assert [(answer.status_code, answer.json()["code"]) for answer in answers] == [
        (404, "unknown_room"),
        (409, "room_full"),
        (410, "room_expired"),
    ]
    assert server.connect(full.code).state["phase"] == "lobby"


def test_a_friend_who_arrives_mid_game_watches_and_is_dealt_into_the_next(server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens(lives=1))
    cy = server.join(ada.code, "Cy")
    assert (cy.state["seat"], cy.view["hand"], cy.view["lives"]) == (None, [], [1, 1])
    play_out([ada, ben])
    ada.do("start")
    assert (cy.sync()["seat"], len(cy.view["hand"])) == (2, 3)


def test_the_host_removes_a_stranger_and_locks_the_room(server):
    ada = server.host()
    stranger = server.join(ada.code, "Stranger", key=KEY)
    ada.do("set_options", locked=True)
    assert stranger.refused("add_guest", name="Another") == "room_locked"
    ada.do("remove", member=stranger.id)
    assert stranger.next("error")["code"] == "removed"
    assert server.connect(ada.code, stranger.token).greeting["code"] == "bad_token"
    assert knock(server, ada.code, name="Stranger", key=KEY).json()["code"] == "room_locked"
    assert names(ada) == ["Ada"]


class TestABorrowedPhone:
    @pytest.fixture
    def table(self, server):
        ada, ben = server.table("Ada", "Ben", options={"locked": True})
        ada.send("hand_over", member=ben.id)
        return ada, ben, ada.next("pin")["pin"]

    def test_it_gets_the_seat_and_the_old_token_stops_working(self, server, table):
        ada, ben, pin = table
        assert server.http.get(f"api/rooms/{ada.code}").json()["handing_over"] == ["Ben"]
        borrowed = server.join(ada.code, "", pin=f"{pin[:3]} {pin[3:]}")
        assert (borrowed.id, borrowed.view["hand"]) == (ben.id, ben.view["hand"])
        assert ben.next("error")["code"] == "removed"
        assert server.connect(ada.code, ben.token).greeting["code"] == "bad_token"
        ada.play()
        assert borrowed.play()["view"]["pile"][1:]

    def test_the_number_works_once_though_its_request_may_be_repeated(self, server, table):
        ada, _, pin = table
        first, again = (knock(server, ada.code, pin=pin, key=KEY).json() for _ in range(2))
        assert (first["seat"], again) == (1, first)
        assert knock(server, ada.code, pin=pin).json()["code"] == "bad_pin"

    def test_the_number_runs_out_after_ten_minutes(self, server, table):
        ada, ben, pin = table
        server.advance(600)
        assert knock(server, ada.code, pin=pin).json()["code"] == "bad_pin"
        assert ben.sync()["seat"] == 1
