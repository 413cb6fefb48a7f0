"""Each way to play, from the first tap to a winner."""

import json
import re

import pytest
from playwright.sync_api import expect

from ninetynine import load_rules
from ninetynine.records import read_record
from tests.support.browser import TV, play_to_the_end
from tests.support.browser_fixtures import on_both_hosts
from tests.support.clients import play_out
from tests.support.command import ninetynine


def test_three_phones_and_a_bot_play_to_a_winner(server, visit):
    ada = visit().host("Ada", rules="First game")
    ben, cy = (visit().join(ada.link, name) for name in ("Ben", "Cy"))
    ada.add_bot()
    with ada.in_menu():
        ada.choose("Bots’ speed", "Instant")
    ben.sees("4 players")
    ada.tap("Deal the cards")

    assert play_to_the_end([ada, ben, cy]) > 20

    record = server.http.get(f"api/rooms/{ada.code}/record").json()
    assert (record["rules"]["name"], record["rules"]["lives"]) == ("first-game", 3)
    winner = record["players"][record["winner"]]["name"]
    assert [visitor.winner() for visitor in (ada, ben, cy)] == [winner] * 3


@on_both_hosts
def test_play_now_deals_first_game_against_bots_in_one_tap(visit):
    you = visit(reduced_motion="no-preference").open()
    you.tap("Play now")
    you.sees("Your turn")
    expect(you.role("img", re.compile("bot, 3 lives"))).to_have_count(2)
    expect(you.page.get_by_role("timer")).to_have_count(0)
    you.tap("Menu")
    you.choose("Bots’ speed", "Instant")
    you.tap("Close")
    assert play_to_the_end([you]) > 5


def test_house_rules_are_built_shared_played_downloaded_and_replayed(server, visit, tmp_path):
    gran = visit().open("#rules")

    def set_card(card, does=None, scope=None, switch=None):
        gran.tap(re.compile(f"^{card},"))
        if scope:
            gran.choose("Which of them", scope)
        if does:
            gran.choose("What it does", does)
        if switch:
            gran.tap(switch, "switch")
        gran.tap("Done")
        expect(gran.page.get_by_role("dialog")).to_have_count(0)

    set_card("3", switch="Skips the next player")
    set_card("9", "Makes 99")
    set_card("King", "Leaves the total alone")
    set_card("Queen", "Resets the total to…", scope="Queen of hearts")
    for _ in range(3):
        gran.tap("Less: Lives each")
    expect(gran.role("spinbutton", "Lives each")).to_have_value("2")
    link = gran.value_of("Link to these rules")

    ada = visit().open(link.removeprefix(server.url))
    ada.sees("Queen of hearts")
    ada.tap("Host a table")
    ada.fill("Your name", "Ada")
    ada.tap("Open the table")
    gran.join(ada.link, "Gran").sees("Adds 3, skips the next player")
    ada.tap("Deal the cards")
    play_to_the_end([ada, gran])
    with gran.page.expect_download() as download:
        gran.go_to("Menu", "Download game 1")
    download.value.save_as(tmp_path / "game.json")

    told = json.loads(ninetynine("replay", tmp_path / "game.json", "--json").stdout)
    assert told["winner_name"] == ada.winner()
    built = {"3": "+3 skip", "9": "=limit", "K": "0", "QH": "=0"}
    assert read_record(tmp_path / "game.json").rules == load_rules({"cards": built, "lives": 2})

    viewer = visit().open("#replay")
    viewer.page.get_by_label("Open a game file").set_input_files(tmp_path / "game.json")
    viewer.tap("Next move")
    viewer.sees("Ada plays")
    expect(viewer.page.locator(".open-hands .card")).to_have_count(6)
    expect(viewer.page.locator(".chart")).to_have_count(told["rounds"])
    viewer.role("slider", "Place in the game").press("End")
    viewer.sees(f"{ada.winner()} wins the game!")


@pytest.mark.parametrize(
    "rules",
    ["100", "taiwanese", "classroom", "boxed", "boxed-2022", {"draw": "manual"}],
    ids=lambda rules: rules if isinstance(rules, str) else "manual-draw",
)
def test_the_unusual_moves_can_all_be_tapped_out(server, visit, rules):
    file = {"lives": 1, **({"base": rules} if isinstance(rules, str) else rules)}
    (ada,) = server.table("Ada", bots=["medium", "random"], rules=file)
    assert play_to_the_end([visit().sit_as(ada)]) > 1
    assert ada.sync()["phase"] == "over"


def test_a_tv_hosts_a_game_and_speaks_its_calls_without_any_hand(server, deck, visit):
    tv = visit(size=TV).open("#host")
    tv.page.evaluate(
        "window.spoken = []; speechSynthesis.speak = ({ text }) => spoken.push(text); 0"
    )
    tv.tap(re.compile("^I’m playing too"), "switch")
    tv.choose_rules("One life")
    tv.tap("Open the table")
    tv.go_to("Menu", "TV view")
    tv.tap("Speak the calls", "switch")
    tv.sees(tv.code)
    expect(tv.role("img", re.compile("^QR code"))).to_be_visible()
    people = [server.join(tv.code, name) for name in ("Ada", "Ben")]
    tv.sees("2 players")
    deck.deal("KS", "9S")
    tv.tap("Deal the cards")
    people[0].until(lambda state: state["phase"] == "playing")
    people[0].play("KS")
    expect(tv.total).to_have_text("99")
    expect(tv.page.locator("main .card")).to_have_count(1)

    winner = ["Ada", "Ben"][play_out(people)["view"]["winner"]]
    tv.sees(f"{winner} wins!")
    spoken = [words for words in tv.page.evaluate("spoken") if words]
    assert spoken[0] == "99"
    assert spoken[-1] == f"{winner} wins the game!"


def test_pass_and_play_covers_each_hand_until_its_owner_asks(deck, visit):
    deck.deal("2C 3C 5C", "2D 3D 5D")
    you = visit().pass_and_play("Ada", "Ben")
    for name, suit in (("Ada", "clubs"), ("Ben", "diamonds")):
        you.sees(f"Pass to {name}")
        assert f"5 of {suit}" not in you.page.content()
        expect(you.hand).to_have_count(0)
        you.tap(f"I’m {name}: show my cards")
        assert you.cards() == [f"{rank} of {suit}" for rank in "235"]
        you.page.keyboard.press("h")
        you.sees(f"5 of {suit}, adds 5")
        you.tap(re.compile(f"^2 of {suit}"))
        expect(you.page.locator(".leaving")).to_have_count(0)
        assert f"5 of {suit}" not in you.page.content()


@on_both_hosts
def test_pass_and_play_goes_to_a_rematch_and_invites_nobody(visit):
    def invites_nobody():
        assert not re.search(f"{you.code}|QR|Lock|Waiting for friends|TV view", words())
        expect(you.role("img", re.compile("QR"))).to_have_count(0)

    def words():
        return you.page.title() + you.page.locator("body").inner_text()

    you = visit().pass_and_play("Ada", "Ben", bots=1, rules="One life")
    you.tap("Menu")
    you.choose("Bots’ speed", "Instant")
    invites_nobody()
    you.tap("Close")
    play_to_the_end([you])
    assert you.winner() in ("Ada", "Ben", "Pip")
    invites_nobody()
    you.tap("Change players or rules")
    you.sees("3 players")
    invites_nobody()
    you.tap("Deal the cards")
    you.sees("Pass to")


def test_on_a_shared_device_the_draw_is_named_and_never_hides_the_fold(server, deck, visit):
    ada = server.host("Ada", rules={"draw": "manual"})
    ada.do("add_guest", name="Ben")
    deck.deal("KS 2C 3C", "2D 3D 5D")
    ada.do("start")
    ada.play("KS")
    you = visit(patient=True).sit_as(ada)
    expect(you.role("button", "Draw for Ada")).to_be_visible()
    you.tap("I’m Ben: show my cards")
    you.tap("Show my hand")
    you.sees("Ben loses a life")


@on_both_hosts
def test_the_scorekeeper_keeps_a_game_of_real_cards(visit):
    you = visit().open("#score")
    for name in ("Ada", "Ben", "Cy"):
        you.fill("A player’s name", name)
        you.tap("Add")
    you.choose_rules("First game")
    you.sees("One deck of 52 cards.")
    you.sees("3 tokens each, 9 in all.")
    you.tap(re.compile("^Tap each card"), "switch")
    you.tap("Start scoring")
    you.tap(re.compile("^Ace"))
    you.tap("+11 → 11")
    you.tap(re.compile("^King"))
    you.tap(re.compile("^7"))
    you.sees("that makes 106")
    you.tap(re.compile("^4"))
    you.sees("Back on you")
    you.page.reload()
    you.sees_turn_of("Ben")
    you.tap("Undo")
    you.sees_turn_of("Cy")
    you.tap("Stuck")
    expect(you.role("img", "Cy, 2 lives")).to_be_visible()

    you.tap("Menu")
    you.tap(re.compile("^Tap each card"), "switch")
    you.tap("Close")
    you.sees("Ada deals")
    for name in ("Cy", "Ada", "Cy", "Ada", "Ada"):
        you.tap(name)
    you.sees("Ben wins!")
    assert you.page.locator(".places bdi").all_inner_texts() == ["Ben", "Ada", "Cy"]


def test_a_child_calls_the_totals_beside_an_adult_who_does_not(server, deck, visit):
    deck.deal("8C 7C 10C", "9D 9H KD", stock="KC 2D 5C 3D 6C 5D")
    kit, dad = server.table("Kit", "Dad", rules={"lives": 1})
    child, adult = visit().sit_as(kit), visit().sit_as(dad)
    child.tap("Menu")
    child.tap(re.compile("^Call the total"), "switch")
    child.tap("Close")

    def call(card, question, answer, choice=None):
        child.sees("Your turn")
        assert not re.search("new total", child.page.locator(".hand").inner_html())
        assert not re.search(r"\d", "".join(child.page.locator(".result").all_inner_texts()))
        child.tap(re.compile(f"^{card} of clubs"))
        if choice:
            child.tap(choice)
        child.role("textbox", question).fill(answer)
        child.tap("Call it")

    call(8, "0 + 8 =", "8")
    adult.tap(re.compile("^9 of diamonds.*new total 8"))
    call(7, "8 + 7 =", "14")
    child.sees("Not 14.")
    child.role("textbox", "8 + 7 =").fill("15")
    child.tap("Call it")
    adult.tap(re.compile("^9 of hearts.*new total 15"))
    call(10, "15 − 10 =", "5", choice="−10")
    adult.tap(re.compile("^King of diamonds.*new total"))
    call("King", "It was 99. And now?", "99")
    adult.tap("Show my hand")

    child.sees("You win!")
    child.sees("3 of 4 right")
    child.sees("To remember: 8 + 7 = 15")
    adult.sees("Kit wins!")
    expect(adult.page.get_by_text("Your sums")).to_have_count(0)
