"""Every game that someone plays reaches their history, however they leave it."""

import json
import re

from playwright.sync_api import expect

from tests.support.children import new_child, take_a_turn
from tests.support.clients import play_out
from tests.support.parties import PartyHost
from tests.support.rules import all_tens
from tests.support.solo import SUDDEN, history, knock_out, remembered
from tests.support.waiting import eventually


def test_being_knocked_out_is_a_loss_at_once_and_the_bots_finish_the_game(server, visit):
    (ada,) = server.table("Ada", bots=["easy"] * 3, rules=SUDDEN, options={"pace": "slow"})
    you = visit().sit_as(ada)
    knock_out(server, ada)
    eventually(lambda: history(you), "the loss to be noted")
    you.open("#today/games").sees("You were knocked out")
    you.sees("of 1")
    ada.close()
    server.wait_for_present(ada.code, 0)
    you.page.reload()
    you.sees(re.compile("^(Pip|Dot|Bolt) won$"))
    assert len(history(you)) == 1


def test_a_game_that_ends_while_the_tab_is_shut_arrives_once_and_can_be_deleted(server, visit):
    players = server.table("Ada", "Ben", rules=all_tens(lives=1))
    you = visit().sit_as(players[0])
    you.page.goto("about:blank")
    play_out(players)
    server.advance(3 * 24 * 3600)
    you.open("#today/games").tap(re.compile("^(You|Ben) won"), "link")
    you.go_to("Delete this game", "Yes")
    you.sees("will be")
    you.page.evaluate("localStorage.removeItem('ninetynine.1.copied')")
    you.open(players[0].code).sees("Game over")
    eventually(lambda: not remembered(you, "awaited"), "the room to be looked through")
    assert history(you) == []


def test_both_phones_get_a_game_whose_seat_was_moved(server, visit):
    ada, ben = server.table("Ada", "Ben")
    old, new = visit().sit_as(ben), visit()
    ada.send("hand_over", member=ben.state["you"])
    pin = ada.next("pin")["pin"]
    new.open(ada.code).fill("Seat number from the host", pin)
    new.tap("Take over")
    new.cards()
    ada.do("finish")
    old.open()
    for phone in (old, new):
        (game,) = eventually(lambda phone=phone: history(phone), "the game")
        assert game["names"][game["seat"]] == "Ben"


def test_a_party_game_counts_for_a_guest_who_left_it_unless_nobody_moved(server, visit):
    host = PartyHost(server)
    you = visit().open(host.code)
    you.fill("Your name", "Al")
    you.page.keyboard.press("Enter")
    eventually(lambda: host.news()["guests"], "Al to be in")
    guests = host.admit(*"BC")
    host.start(40)
    host.open_game(guests)
    you.cards()
    host.stop()
    eventually(lambda: not remembered(you, "awaited"), "the game to be looked at")
    assert history(you) == []

    host.start(40)
    host.open_game(guests)
    you.cards()
    you.open()
    eventually(lambda: server.advance(5) or guests[0].at.sync()["view"]["moves"], "a move")
    host.buzzer()
    you.page.reload()
    assert [game["kind"] for game in eventually(lambda: history(you), "the game")] == ["party"]


def test_no_number_of_tables_pushes_out_an_unfinished_one(server, visit):
    you = visit().open()
    tables = [{"code": f"T{n}", "token": "t", "closed": True, "over": n < 35} for n in range(70)]
    you.page.evaluate(
        """all => localStorage['ninetynine.1.tickets'] =
          JSON.stringify(all.map((each) => ({ ...each, at: Date.now() })))""",
        tables,
    )
    you.page.reload()
    you.tap("Play now")
    you.sees("Your turn")
    kept = [each["code"] for each in remembered(you, "tickets")]
    assert kept == [you.code, *(each["code"] for each in tables[:30] + tables[35:])]
    you.forgive("404")


def test_giving_up_is_no_win_and_says_that_it_spends_the_day(visit):
    you = visit().open("#today")
    you.go_to("Play today’s deal", "Menu", "Give up")
    you.sees("uses up today’s one try")
    you.tap("Yes")
    you.sees("You gave up")
    you.follow("Today")
    you.sees("first try wasn’t finished")
    you.go_to("Play it again", "Menu", "Give up")
    assert "uses up" not in you.page.content()
    you.open("#today/rivals").page.locator(".ladder button").click()
    you.go_to("Play ", "Menu", "Give up", "Yes")
    you.sees("You gave up")
    expect(you.page.locator(".crown")).to_have_count(0)


def test_a_server_forgets_a_childs_answers_once_the_device_has_them(server, visit):
    you = new_child(visit().open("#sums"), "Mia", "8")
    code = you.code
    take_a_turn(you, error=7700)
    you.go_to("Menu", "Finish", "Yes")
    you.sees("To remember")
    you.page.reload()
    you.follow("Change player")

    def in_files():
        return b"".join(path.read_bytes() for path in server.database.parent.glob("rooms.sqlite3*"))

    eventually(lambda: code not in server.rooms and b"Mia" not in in_files(), "it to be erased")
    assert "77" in json.dumps(remembered(you, "children")[0]["games"][0]["marking"]["slips"])
    assert [game["kind"] for game in history(you)] == ["sums"]


def test_a_childs_level_is_the_same_on_both_screens(visit):
    marking = {"skills": {"within_20": {"asked": 30, "right": 30}}, "slips": []}
    child = {
        "id": "a", "name": "Mia", "look": {"face": "fox", "colour": "blue"}, "level": 2,
        "pinned": False, "since": 0,
        "games": [{"code": "X", "at": 1, "level": 2, "marking": marking}],
    }  # fmt: skip
    you = visit().open()
    you.page.evaluate("text => localStorage['ninetynine.1.children'] = text", json.dumps([child]))
    you.open("#sums").tap(re.compile("^Mia: level.*Crossing tens"), "link")
    expect(you.role("combobox", "Level")).to_have_value("4")
