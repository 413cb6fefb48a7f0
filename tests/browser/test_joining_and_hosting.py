"""People being people: double taps, second tabs, flat batteries, latecomers and odd names."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALLEST
from tests.support.clients import play_out

CLUBS = ["2 of clubs", "3 of clubs", "5 of clubs"]


@pytest.fixture
def table(server, deck):
    deck.deal("2C 3C 5C", "6D 7D 8D")
    return server.table("Ada", "Ben", rules={"lives": 1})


def names(client):
    return [member["name"] for member in client.sync()["room"]["members"]]


def test_a_reload_or_a_second_scan_keeps_the_seat_and_hand(server, visit):
    ada = server.host("Ada")
    ben = visit().join(ada.code, "Ben")
    ada.do("start")
    held = ben.cards()
    ben.page.reload()
    assert ben.cards() == held
    ben.page.close()
    ben.page = ben.context.new_page()
    assert ben.open(ada.code).cards() == held
    assert names(ada) == ["Ada", "Ben"]


def test_join_tapped_twice_takes_one_seat(server, visit):
    ada = server.host("Ada")
    ben = visit().open(ada.code)
    ben.fill("Your name", "Ben")
    ben.role("button", "Take a seat").evaluate("join => { join.click(); join.click(); }")
    ben.sees("2 players")
    assert names(ada) == ["Ada", "Ben"]


def test_two_tabs_stay_true(server, deck, visit):
    deck.deal("4C 3C 5C", "6D 7D 8D", stock="2C")
    ada, _ = server.table("Ada", "Ben", rules={"two_player_reverse": "again"})
    you = visit().sit_as(ada)
    other_tab = you.context.new_page()
    other_tab.goto(you.page.url)
    expect(other_tab.get_by_text("Your turn", exact=True)).to_be_visible()

    you.tap(re.compile("^4 of clubs"))

    for tab in (other_tab, you.page):
        expect(tab.get_by_role("button", name="2 of clubs")).to_be_visible()
    assert you.cards() == CLUBS


def test_a_seat_is_handed_to_a_borrowed_phone(table, visit):
    ada, ben = table
    host, flat, borrowed = visit().sit_as(ada), visit().sit_as(ben), visit()
    host.tap("Menu")
    host.tap("Options for Ben")
    host.tap("Move this seat to another phone")
    pin = host.page.locator(".pin").inner_text()

    borrowed.open(ada.code).fill("Seat number from the host", pin)
    borrowed.tap("Take over")

    assert borrowed.cards() == ["6 of diamonds", "7 of diamonds", "8 of diamonds"]
    flat.sees("This device no longer has a seat here")


def test_a_bot_stands_in_for_a_leaver_until_they_are_back(table, visit):
    ada, ben = table
    host = visit().sit_as(ada)
    ada.play("2C")
    ben.close()
    host.sees("Ben is reconnecting…")
    host.tap("Can’t wait?")
    host.tap("Let a bot play for Ben")
    expect(host.total).to_have_text("10")

    visit().sit_as(ben).tap("I’m back")
    ada.until(lambda _: not ada.member("Ben")["minded"])
    assert ada.play("3C")["view"]["turn"] == 1


def test_a_latecomer_watches_and_is_dealt_into_the_rematch(table, visit):
    ada, _ = table
    cy = visit().join(ada.code, "Cy")
    cy.sees("will be dealt into the next game")
    expect(cy.hand).to_have_count(0)
    play_out(table)
    cy.sees("1 win")
    ada.do("start")
    expect(cy.hand).to_have_count(3)


def test_a_name_in_use_is_refused_at_once_and_can_be_corrected(server, visit):
    sam = server.host("Sam")
    other = visit().open(sam.code)
    other.fill("Your name", "sam ")
    other.tap("Take a seat")
    other.sees("Someone here is already called sam. Choose another name.")
    other.fill("Your name", "\u200b\u3164")
    other.tap("Take a seat")
    other.sees("Type a name first.")
    other.fill("Your name", "Sam B")
    other.tap("Take a seat")
    other.sees("2 players")
    other.forgive("409|400")


def test_odd_names_show_as_typed_and_as_text(server, visit):
    odd = ["<b>Al</b>", "👩‍👩‍👧‍👦🎉", "ليلى", "W" * 24]
    host = server.host(odd[0])
    for name in odd[1:]:
        server.join(host.code, name)
    you = visit(size=SMALLEST).sit_as(host)
    assert you.page.locator(".crowd bdi").all_inner_texts() == odd
    assert you.page.evaluate("document.documentElement.scrollWidth") == SMALLEST[0]


def test_a_wrong_code_a_full_room_and_an_expired_one_each_have_a_way_on(server, visit):
    old = server.host("Ada")
    server.advance(8 * 24 * 3600)
    assert old.next("error")["code"] == "room_expired"
    full = server.host("Ada", bots=["easy"] * 15)
    you = visit()
    for code, words in (("BBBB", "No table has that code"), (old.code, "closed after a week")):
        you.open(code).sees(words)
        expect(you.role("link", "Host a table")).to_be_visible()

    you.follow("Enter another code")
    you.fill("Table code", f" {full.code[:2]} {full.code[2:]}".lower())
    you.tap("Find the table")
    you.fill("Your name", "Ben")
    you.tap("Take a seat")
    you.sees("This table is full")
    you.follow("Just watch")
    you.sees("16 players")
    you.forgive("404|409|410")


def test_a_host_on_localhost_shares_an_address_that_phones_can_reach(start_server, visit):
    home, work = "http://192.168.1.20:9999/", "http://10.0.0.7:9999/"
    you = visit(start_server(addresses=(home, work)).url).host()
    assert you.link == home + you.code
    dots = you.role("img", re.compile("^QR")).locator("path").last
    of_home = dots.get_attribute("d")
    you.tap("Invite")
    you.choose("Network that the phones are on", work)
    you.tap("Close")
    assert you.link == work + you.code
    expect(dots).not_to_have_attribute("d", of_home)


def test_title_and_vibration_call_someone_on_their_turn_unless_turned_off(table, visit):
    ada, ben = table
    you = visit().sit_as(ben)
    you.page.evaluate("window.buzzes = 0; navigator.vibrate = () => buzzes++; 0")
    you.page.locator(".total").click()
    ada.play("2C")
    expect(you.page).to_have_title("▶ Your turn · 99")
    assert you.page.evaluate("buzzes") == 1

    ben.play("6D")
    you.tap("Menu")
    you.tap("Settings")
    for switch in ("Vibrate on my turn", "Show my turn in the tab’s title"):
        you.tap(switch, "switch")
    ada.play("3C")
    you.sees("Your turn")
    assert (you.page.title(), you.page.evaluate("buzzes")) == (f"Table {ada.code} · 99", 1)


def test_news_does_not_disturb_typing_or_focus(server, deck, visit):
    ada = server.host("Ada")
    ben = visit().join(ada.code, "Ben")
    ben.tap("Menu")
    field = ben.role("textbox", "Another player on this device")
    field.press_sequentially("Gra")
    ada.do("add_bot", level="easy")
    ben.sees("3 players")
    expect(field).to_have_value("Gra")
    expect(field).to_be_focused()

    deck.deal("2C 3C 5C", "AD 7D 8D", "2H 3H 5H")
    ada.do("start")
    ben.hand.nth(2).focus()
    ada.play("2C")
    ben.sees("Your turn")
    expect(ben.hand.nth(2)).to_be_focused()
    ben.tap(re.compile("^Ace"))
    server.join(ada.code, "Cy")
    expect(ben.page.get_by_role("log")).to_contain_text("Cy has joined")
    expect(ben.role("button", "+1 → 3")).to_be_focused()


def test_the_host_removes_a_stranger_and_locks_the_door(visit):
    ada = visit().host()
    stranger = visit().join(ada.link, "Zork")
    with ada.in_menu():
        ada.tap(re.compile("^Lock the table"), "switch")
    ada.tap("Options for Zork")
    ada.tap("Remove Zork")
    ada.tap("Yes")
    stranger.tap("Join again")
    stranger.sees("The host has locked this table")
    expect(stranger.role("button", "Take a seat")).to_have_count(0)
    ada.tap("Menu")
    ada.tap(re.compile("^Lock the table"), "switch")
    expect(ada.role("switch", re.compile("^Lock the table"))).not_to_be_checked()
    stranger.tap("Try again")
    stranger.tap("Take a seat")
    ada.sees("2 players")


def test_the_host_arranges_seats_picks_the_dealer_and_runs_the_clock(server, visit):
    ada = visit().host()
    ben, _ = server.join(ada.code, "Ben"), server.join(ada.code, "Cy")
    ada.go_to("Options for Ben", "Sit later")
    ben.until(lambda state: state["seat"] == 2)
    ada.go_to("Close", "Options for Cy", "Cy deals first", "Close")
    ben.until(lambda state: state["room"]["dealer"] == 2)
    ada.go_to("Options for Ben", "Ben deals first", "Close")
    with ada.in_menu():
        ada.choose("Turn clock", "10 seconds")
    ada.tap("Deal the cards")
    expect(ada.page.get_by_role("timer")).to_be_visible()
    server.advance(10)
    ada.sees("Time’s up: a safe move was made for Ada.")
    ada.sees_turn_of("Cy")

    ada.tap("Menu")
    ada.tap("Pause")
    ada.sees("The game is paused.")
    ada.tap("Menu")
    ada.tap("Finish early")
    ada.tap("Yes")
    ada.sees("It’s a tie!")


def test_a_reaction_shows_on_its_senders_seat(table, visit):
    ada, ben = (visit().sit_as(client) for client in table)
    ada.tap("React")
    ada.tap("Phew")
    expect(ben.role("img", re.compile("^Ada"))).to_contain_text("Phew")
    expect(ben.role("img", re.compile("^Ada")).locator(".face")).to_have_attribute(
        "data-mood", "phew"
    )
