"""A stuck hand has its moment before the next deal, and so do a run of escapes and a duel."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import TV
from tests.support.browser_fixtures import on_both_hosts
from tests.support.clients import play_out, play_turn
from tests.support.rules import all_tens


@pytest.fixture
def table(server, deck):
    """Ada has made 99, Ben has escaped, and Cy cannot."""
    deck.deal("KS 4H 7S", "9C 2C 3C", "5D QD AH", stock="JC 2D")
    people = server.table("Ada", "Ben", "Cy")
    people[0].play("KS")
    people[1].play("9C")
    return people


TAPS_IN_HASTE = """void Object.defineProperty(
  MouseEvent.prototype, "timeStamp", { get: () => performance.now() })"""


def watching(visit, client=None, address="", **options):
    """With the page's clock stopped, so that a moment lasts as long as the test says."""
    you = visit(patient=True, **options)
    you.page.clock.install(time=0)
    you.sit_as(client) if client else you.open(address)
    you.role("region", "The table").wait_for()
    you.page.clock.pause_at(600)
    return you


def mood(you, name):
    return expect(you.role("img", re.compile(f"^{name}, ")).locator(".face"))


def test_the_deal_waits_until_the_hand_has_been_shown_with_credit_for_the_trap(table, visit):
    ada, _, cy = table
    phone, tv = watching(visit, ada), watching(visit, address=f"{ada.code}#tv", size=TV)
    held = phone.cards()
    cy.play("fold")
    play_turn(table)
    for you, credit in ((phone, "You set the trap!"), (tv, "Ada set the trap!")):
        you.sees("Cy is stuck on 99.")
        you.sees(credit)
        expect(you.page.locator(".turned s")).to_have_text(["104", "109", "100"])
        you.page.clock.run_for(3400)
        expect(you.role("heading", re.compile("Round 1"))).to_be_attached()
    assert phone.cards() == held
    expect(phone.page.get_by_role("log")).to_contain_text("Cy loses a life")
    expect(phone.page.get_by_role("log")).not_to_contain_text("Round 2")

    for you in (phone, tv):
        you.page.clock.run_for(200)
        expect(you.role("heading", re.compile("Round 2"))).to_be_attached()
        expect(you.total).to_have_text(str(ada.sync()["view"]["total"]))
    assert phone.page.get_by_role("log").text_content().count("Cy loses a life") == 1


@pytest.mark.parametrize("key", [None, "Enter", "1"])
def test_a_tap_or_a_key_skips_the_wait_and_plays_nothing(table, visit, key):
    _, ben, cy = table
    you = watching(visit, ben)
    you.hand.first.focus()
    cy.play("fold")
    you.sees("Tap to carry on")
    you.page.keyboard.press(key) if key else you.page.mouse.click(60, 780)
    you.sees("Your turn")
    expect(you.page.locator(".leaving")).to_have_count(0)
    assert ben.sync()["view"]["pile"] == []


def test_a_running_clock_is_never_spent_behind_a_moment(table, visit):
    ada, ben, cy = table
    ada.do("set_options", clock=5)
    you = watching(visit, cy)
    you.tap("Show my hand")
    you.sees("You’re stuck on 99.")
    ben.until(lambda state: state["view"]["round"] == 2)
    ben.play()
    you.sees("Your turn")


def test_a_long_moment_shows_reactions_and_gives_way_once_play_has_gone_on(server, deck, visit):
    deck.deal("KS 4H 7S", "2C 3C 5C")
    ada, ben = people = server.table("Ada", "Ben", rules={"forfeit": "Sing"})
    tv = watching(visit, address=f"{ada.code}#tv", size=TV)
    ada.play("KS")
    ben.play("fold")
    tv.sees("Forfeit: Sing")
    tv.page.clock.run_for(3600)
    ada.send("react", reaction="laugh")
    expect(tv.page.locator(".onlookers")).to_have_text("Ha!")
    play_turn(people)
    expect(tv.role("heading", re.compile("Round 2"))).to_be_attached()


def test_the_second_half_of_a_skipping_tap_plays_no_card(server, deck, visit):
    deck.deal("KS 4H 7S", "2C 3C 5C", "9D 9H 9C")
    ada, ben, cy = server.table("Ada", "Ben", "Cy", rules={"after_bust": "continue"})
    ada.play("KS")
    you = watching(visit, cy)
    ben.play("fold")
    box = you.page.get_by_text("Tap to carry on").bounding_box()
    you.page.clock.run_for(1000)
    you.page.evaluate(TAPS_IN_HASTE)
    for _ in range(2):
        you.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        you.sees("Your turn")
    expect(you.page.locator(".leaving")).to_have_count(0)
    assert cy.sync()["view"]["turn"] == 2


def test_the_last_hand_is_shown_before_the_winner_however_fast_the_game_went(server, visit):
    people = server.table("Ada", "Ben", rules=all_tens(lives=3))
    you = watching(visit, people[0])
    loser = ["Ada", "Ben"][1 - play_out(people)["view"]["winner"]]
    expect(you.page.get_by_role("log")).to_contain_text("loses a life")
    you.page.evaluate("fetch('api/page/site').then(() => {})")
    you.page.clock.run_for(3500)
    you.sees("You’re out." if loser == "Ada" else "Ben is out.")
    assert not you.is_over()
    you.page.clock.run_for(3500)
    you.sees(re.compile("wins?!"))


def test_escapes_are_counted_and_faces_react(server, deck, visit):
    deck.deal("KS 4H 7S", "9C 10C 3C", "9D QD AH", stock="JC 2D 5S 6S 8S")
    ada, ben, cy = server.table("Ada", "Ben", "Cy")
    you = watching(visit, address=f"{ada.code}#tv")
    ada.play("KS")
    mood(you, "Ada").to_have_attribute("data-mood", "clap")
    mood(you, "Ben").to_have_attribute("data-mood", "worried")
    ben.play("9C")
    you.sees("1 escape")
    mood(you, "Ben").to_have_attribute("data-mood", "phew")
    cy.play("9D")
    ada.play("4H")
    you.sees("3 escapes!")
    cy.play("fold")
    expect(you.page.locator(".fold-title .face")).to_have_attribute("data-mood", "oops")


def test_the_last_two_get_a_duel(server, deck, visit):
    deck.deal("KS 4H 7S", "2C 3C 5C", "9D QD AH")
    ada, ben, _ = server.table("Ada", "Ben", "Cy", rules={"lives": 1})
    you = watching(visit, ada)
    ada.play("KS")
    ben.play("fold")
    you.sees("Ben is out.")
    you.page.clock.run_for(3500)
    expect(you.page.locator(".duellist")).to_have_text(["Ada", "Cy"])
    expect(you.page.get_by_role("log")).to_contain_text("The last two! Ada vs Cy")


def test_someone_stuck_with_a_shield_is_told_why_and_so_is_the_table(server, deck, visit):
    deck.deal("DOUBLE 2 3 4", "DOUBLE 99 99 99")
    ben, ada = server.table("Ben", "Ada", rules="boxed")
    you, other = watching(visit, ada), watching(visit, ben)
    ben.play("DOUBLE")
    why = "Two cards are owed, and Double can’t be the first of them. 99 can never be played."
    you.sees(why)
    expect(you.page.get_by_role("log")).to_contain_text(why)
    you.tap("Cheat sheet")
    you.sees("but can’t be the first of two demanded cards")
    you.go_to("Close", "Show my hand")
    other.sees(why)
    other.sees("You set the trap!")


def test_a_replay_has_the_stuck_hand_as_a_step_and_says_that_it_was_stopped(table, visit):
    ada, _, cy = table
    cy.play("fold")
    ada.do("finish")
    you = visit().sit_as(ada)
    you.sees("The game was stopped early.")
    you.follow("Replay and coach")
    you.sees("Classic · Round 1 · Stopped early")
    for _ in range(3):
        you.tap("Next move")
    expect(you.page.locator(".turned s")).to_have_text(["104", "109", "100"])
    expect(you.role("img", "Queen of diamonds")).to_be_visible()
    you.tap("Next move")
    you.sees("Round 2: Ada deals")
    expect(you.page.locator(".moment")).to_have_count(0)
    you.tap("Next move")
    you.sees("The game was stopped early.")


@on_both_hosts
def test_home_shows_every_way_in_and_play_now_deals_the_rules_that_it_names(visit):
    you = visit().open()
    ways = you.page.get_by_role("main").locator("a, button")
    names = ["Play now", "Rules: First game", "Bots: Mixed", "With friends", "Sums", "Learn"]
    names += ["Today", "Real cards", "House rules"]
    expect(ways).to_contain_text(names)
    expect(ways).to_have_count(len(names))
    you.go_to("Rules: ")
    offered = you.page.get_by_role("dialog").get_by_role("button", pressed=False)
    expect(offered.filter(has=you.page.locator("small"))).to_have_count(3)
    you.tap("Close")
    you.choose_rules("Boxed deck (1980)")
    you.page.reload()
    you.has_rules("Boxed deck (1980)")
    you.tap("Play now")
    expect(you.hand).to_have_count(4)
