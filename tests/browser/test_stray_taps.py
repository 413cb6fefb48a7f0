"""A second tap, a held key, or a button that changes under a finger, does no harm."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Finger


@pytest.fixture
def you(visit):
    return visit(has_touch=True)


@pytest.fixture
def finger(you):
    return Finger(you)


def settled(you, client):
    """The room, once the server has dealt with all that the page has sent."""
    you.page.evaluate("fetch('api/page/site').then(() => {})")
    return client.sync()


def test_nothing_on_the_screen_that_a_tap_opens_takes_its_second_half(server, you, finger):
    """Wherever a redrawn page puts its controls, one of them will be under the finger."""
    ada = server.host("Ada")
    you.open(ada.code).fill("Your name", "Ben")
    finger.tap("Take a seat")
    control = you.role("button", "Invite")
    expect(control).to_be_visible()
    x, y = finger.place
    placed = {"position": "fixed", "left": f"{x - 30}px", "top": f"{y - 20}px", "zIndex": 9}
    control.evaluate("(it, placed) => Object.assign(it.style, placed)", placed)
    assert finger.again(after=300) == "Invite"
    expect(you.page.get_by_role("dialog")).to_have_count(0)

    finger.again(after=700)
    expect(you.page.get_by_role("dialog", name="Invite")).to_be_visible()


@pytest.mark.parametrize("apart", [150, 300])
def test_open_the_table_leads_only_to_the_lobby(you, finger, apart):
    you.open("#host").fill("Your name", "Ada")
    finger.tap("Open the table")
    you.sees("1 player")
    finger.again(apart)
    expect(you.role("button", "Add a bot")).to_be_visible()
    assert "#" not in you.page.url


def test_a_question_is_not_answered_by_the_tap_that_asked_it(server, you, finger):
    ada = server.host("Ada")
    server.join(ada.code, "Ben")
    you.sit_as(ada)
    finger.tap("Options for Ben")
    finger.tap("Remove Ben")
    expect(you.role("button", "Yes")).to_be_visible()
    finger.again()
    expect(you.role("button", "Yes")).to_be_visible()
    assert len(settled(you, ada)["room"]["members"]) == 2


def test_one_bot_is_removed_and_nothing_behind_its_dialog_is_pressed(server, you, finger):
    ada = server.host("Ada", bots=["easy"] * 3)
    you.sit_as(ada)
    finger.tap("Options for Pip")
    finger.tap("Remove Pip")
    you.sees("3 players")
    finger.again()
    expect(you.page.get_by_role("dialog")).to_have_count(0)
    assert [m["name"] for m in settled(you, ada)["room"]["members"]] == ["Ada", "Dot", "Bolt"]


class TestPassAndPlay:
    @pytest.fixture
    def ada(self, server, deck, you, finger):
        ada = server.host("Ada")
        ada.do("add_guest", name="Ben")
        deck.deal("2C 3C 5C", "6D 7D 8D")
        ada.do("start")
        you.sit_as(ada)
        finger.tap("I’m Ada: show my cards")
        expect(you.hand).to_have_count(3)
        return ada

    def test_showing_the_cards_plays_none(self, ada, you, finger):
        assert "of clubs" in finger.again()
        assert settled(you, ada)["view"]["pile"] == []

    @pytest.mark.parametrize(("apart", "slip"), [(150, 0), (480, 0), (300, 120)])
    def test_playing_a_card_shows_nobody_the_next_hand(self, ada, you, finger, apart, slip):
        finger.tap(re.compile("^2 of clubs"))
        you.sees("Pass to Ben")
        finger.place = (finger.place[0] + slip, finger.place[1])
        assert finger.again(apart) == "I’m Ben: show my cards"
        expect(you.hand).to_have_count(0)

    def test_the_cards_can_be_hidden_again(self, ada, you, finger):
        finger.tap("Hide my cards")
        expect(you.role("button", "I’m Ada: show my cards")).to_be_visible()
        assert "of clubs" not in you.page.content()

    def test_a_held_key_does_one_thing(self, ada, you):
        you.hand.first.focus()
        you.page.keyboard.down("Enter")
        you.role("button", "I’m Ben: show my cards").focus()
        you.page.keyboard.down("Enter")
        you.page.keyboard.up("Enter")
        expect(you.hand).to_have_count(0)
        you.page.keyboard.press("Enter")
        expect(you.hand).to_have_count(3)


def test_a_card_that_is_replaced_by_its_twin_is_played_once(server, you, finger):
    rules = {"deck": {"TEN": 60}, "cards": {"TEN": "+10 skip"}}
    ada, _ = server.table("Ada", "Ben", rules=rules)
    you.sit_as(ada)
    finger.tap_on(you.hand.first)
    expect(you.hand.first).to_contain_text("new total 20")
    finger.again()
    assert settled(you, ada)["view"]["total"] == 10


def test_a_choice_may_be_made_as_quickly_as_a_thumb_can_move(server, deck, you, finger):
    deck.deal("AC 3C 5C", "6D 7D 8D")
    ada, _ = server.table("Ada", "Ben")
    you.sit_as(ada)
    finger.tap(re.compile("^Ace"))
    finger.tap("+11 → 11", after=200)
    assert ada.until(lambda state: state["view"]["pile"])["view"]["total"] == 11


def test_a_button_that_changes_by_itself_is_not_pressed_unseen(server, you, finger):
    ada = server.host("Ada")
    you.sit_as(ada)
    box = you.role("button", "Play a bot").bounding_box()
    finger.wait(5000)
    server.join(ada.code, "Ben")
    expect(you.role("button", "Deal the cards")).to_be_visible()
    finger.place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert finger.again(after=300) == "Deal the cards"
    assert settled(you, ada)["phase"] == "lobby"


def test_a_correction_is_not_skipped_and_digits_repeat(server, deck, you, finger):
    deck.deal("8C 3C 5C", "6D 7D 8D")
    ada, _ = server.table("Ada", "Ben")
    you.sit_as(ada)
    finger.tap("Menu")
    finger.tap(re.compile("^Call the total"), "switch")
    finger.tap("Close")
    finger.tap(re.compile("^8 of clubs"))
    finger.tap("1")
    finger.again(150)
    expect(you.role("textbox", "0 + 8 =")).to_have_value("11")
    finger.tap("Call it")
    you.sees("Not 11.")
    assert finger.again() == "Call it"
    finger.tap("2")
    finger.tap("Call it")
    you.sees("0 + 8 = 8")
    assert finger.again() == "Call 8"
    assert settled(you, ada)["view"]["pile"] == []


def test_one_question_is_answered(you, finger):
    you.open("#quiz")
    finger.tap("98")
    you.sees("Question 2")
    assert finger.again() is not None
    you.sees("Question 2")
    assert you.page.url.endswith("#quiz/1")


def test_a_stepper_counts_every_tap(you, finger):
    you.open("#rules")
    finger.tap("More: Cards each")
    finger.again(150)
    finger.again(150)
    expect(you.role("spinbutton", "Cards each")).to_have_value("6")


class TestTheScorekeeper:
    @pytest.fixture(autouse=True)
    def scoring(self, you, finger):
        you.open("#score")
        for name in ("Ada", "Ben"):
            you.fill("A player’s name", name)
            you.page.keyboard.press("Enter")
        finger.tap(re.compile("^Rules: "))
        finger.tap(re.compile("^First game"))

    def test_a_double_tap_is_one_card_and_the_same_rank_again_is_two(self, you, finger):
        finger.tap(re.compile("^Tap each card"), "switch")
        finger.tap("Start scoring")
        finger.tap(re.compile("^7"))
        expect(you.total).to_have_text("7")
        finger.again(150)
        finger.again(700)
        finger.tap(re.compile("^2"), after=100)
        expect(you.total).to_have_text("16")

    def test_a_loser_loses_one_life_and_the_result_stays(self, you, finger):
        finger.tap("Start scoring")
        for left in ("2 lives", "1 life"):
            finger.tap("Ben")
            expect(you.role("img", re.compile(f"^Ben, {left}"))).to_be_visible()
            assert finger.again() == "Ben"
        finger.tap("Ben")
        you.sees("Ada wins!")
        finger.again()
        expect(you.page.get_by_role("dialog")).to_have_count(0)
        you.sees("Ada wins!")
