"""Sleeping phones, reloads, second tabs, double taps, and servers that were killed."""

import pytest

from ninetynine.web import server as web_server
from tests.support.clients import play_out, play_turn
from tests.support.rules import all_tens
from tests.support.servers import ServerProcess
from tests.web.raw import SilentSocket


def first_move(client):
    return {"seq": client.state["seq"], "move": client.view["legal"][0]["move"]}


def test_a_woken_phone_is_shown_the_present_while_its_dead_socket_is_still_open(server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens())
    ben.close()
    with SilentSocket(server, ben.code, ben.token):
        ada.play()
        server.advance(120)
        woken = server.connect(ben.code, ben.token)
        assert (woken.state["seat"], woken.view["total"], woken.view["turn"]) == (1, 10, 1)
        assert [event["type"] for event in woken.greeting["recent"]] == ["dealt", "played"]
        assert woken.play()["view"]["total"] == 20


def test_a_socket_that_dies_without_a_close_is_found_out_by_the_heartbeat(
    start_server, monkeypatch
):
    monkeypatch.setattr(web_server, "HEARTBEAT_SECONDS", 0.05)
    server = start_server()
    ticket = server.http.post("api/rooms", json={"name": "Ada"}).json()
    with SilentSocket(server, ticket["code"], ticket["token"]) as asleep:
        asleep.read_to_end()
        server.wait_for_present(ticket["code"], 0)


def test_a_reload_finds_the_same_seat_and_hand(server):
    ada, ben = server.table("Ada", "Ben")
    ben.close()
    assert ada.next("presence")["here"] == [ada.id]
    again = server.connect(ben.code, ben.token)
    assert (again.state["seat"], again.view) == (1, ben.view)
    assert ada.next("presence")["here"] == [ada.id, ben.id]
    assert len(again.state["room"]["members"]) == 2


def test_two_tabs_on_one_seat_both_stay_true(server):
    ada, _ = server.table("Ada", "Ben")
    tab = server.connect(ada.code, ada.token)
    assert tab.play()["view"] == ada.sync()["view"]
    assert len(ada.view["pile"]) == 1


def test_a_fifth_tab_replaces_the_oldest(server):
    oldest = server.host()
    newer = [server.connect(oldest.code, oldest.token) for _ in range(4)]
    assert oldest.next("error")["code"] == "replaced"
    assert [tab.sync()["seat"] for tab in newer] == [0] * 4


@pytest.mark.parametrize("tabs", [1, 2])
def test_a_card_sent_twice_at_once_is_played_once(server, tabs):
    # Each card gives its player another turn, so only `seq` can stop the second.
    rules = all_tens(cards={"TEN": "+10 skip"})
    ada, ben = server.table("Ada", "Ben", rules=rules)
    senders = [ada, server.connect(ada.code, ada.token) if tabs == 2 else ada]
    for sender in senders:
        sender.send("move", **first_move(ada))
    for sender in set(senders):
        sender.send("ping")
        while sender.receive()["type"] != "pong":
            pass
    errors = [f["code"] for s in set(senders) for f in s.frames if f["type"] == "error"]
    assert (errors, ben.sync()["view"]["total"]) == (["stale"], 10)


def test_a_move_sent_as_the_connection_drops_can_be_sent_again(server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens())
    move = first_move(ada)
    ada.send("move", **move)
    ada.close()
    ben.until(lambda state: state["view"]["total"] == 10)
    again = server.connect(ada.code, ada.token)
    assert again.state["moved_seq"] == move["seq"] + 1
    assert again.refused("move", **move) == "stale"


def test_a_move_from_the_last_game_is_stale_in_the_lobby_and_the_rematch(server):
    ada, _ = server.table("Ada", "Ben")
    move = first_move(ada)
    ada.do("finish")
    for command in ("lobby", "start"):
        ada.do(command)
        assert ada.refused("move", **move) == "stale"


def test_a_killed_server_has_every_acknowledged_move_when_it_starts_again(tmp_path):
    with ServerProcess(tmp_path / "rooms.sqlite3") as server:
        people = server.table("Ada", "Ben", rules={"lives": 2})
        for _ in range(7):
            play_turn(people)
        views = [person.sync()["view"] for person in people]
        server.kill()
    with ServerProcess(tmp_path / "rooms.sqlite3", "--no-rate-limits") as server:
        people = [server.connect(person.code, person.token) for person in people]
        assert [person.view for person in people] == views
        assert play_out(people)["phase"] == "over"


def test_a_bot_carries_on_after_a_restart(start_server):
    server = start_server()
    (ada,) = server.table("Ada", bots=["easy"], rules=all_tens(), options={"pace": "slow"})
    ada.play()
    server.stop()
    server = start_server()
    ada = server.connect(ada.code, ada.token)
    assert ada.view["total"] == 10
    server.advance(2.5)
    assert ada.next("state")["view"]["total"] == 20


def test_the_turn_clock_carries_on_from_its_stored_deadline(start_server):
    server = start_server()
    ada, _ = server.table("Ada", "Ben", options={"clock": 30})
    server.stop()
    server = start_server()
    server.advance(10)
    ada = server.connect(ada.code, ada.token)
    assert ada.state["seconds_left"] == 20
    server.advance(20)
    assert ada.next("state")["timed_out"] == 0
