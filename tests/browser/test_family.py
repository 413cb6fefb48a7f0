"""A family's lasting score, and coming back to a table."""

import re

from playwright.sync_api import expect

from ninetynine.rooms.limits import DAY
from tests.support.browser import play_to_the_end
from tests.support.clients import play_out
from tests.support.family import bring_in, has_scores, start_scoring
from tests.support.parties import PartyHost
from tests.support.rules import all_tens
from tests.support.solo import blunder, finish
from tests.support.waiting import eventually

TOM_IS_STUCK = all_tens(lives=1, limit=35)
BADGE = "navigator.setAppBadge = async (count) => void (window.badge = count)"


def test_games_add_up_on_both_phones_count_once_and_lead_back_to_the_table(server, visit):
    gran, tom = people = server.table("Gran", "Tom", rules=TOM_IS_STUCK)
    hers, his = visit().sit_as(gran), visit().sit_as(tom)
    play_out(people)
    for each in (hers, his):
        each.sees("Gran leads Tom 1 to 0")
    his.page.clock.set_system_time(server.clock.now() + 3600)
    start_scoring(his, "Granny", "tom").tap("Granny")
    his.go_to("tom leads Granny 1 to 0")
    his.choose("Group", "Everyone")
    with his.page.expect_download() as sent:
        his.go_to("Another phone’s games", "Send as a file")

    hers.open().follow("Our scores")
    has_scores(hers, "Gran11", "Tom01")
    for said in ("New games: 1. Already here, or deleted here: 1.", "New games: 0."):
        bring_in(hers, sent.value.path())
        hers.sees(said)
        hers.tap("Close")
    has_scores(hers, "Gran11", "tom12", "Granny01")
    hers.go_to("Gran Holds")
    hers.choose("Gran has also played as", "Granny")
    hers.tap("Join them")
    hers.sees("Gran and tom are level at 1")
    hers.go_to("Granny is not Gran", "Close", "The games")
    hers.role("button", "Strike out").first.click()
    hers.tap("Close")
    has_scores(hers, "Gran11", "tom01")
    hers.go_to("Name this group: Gran and")
    hers.fill("The group’s name", "Sundays")
    hers.tap("Done")

    his.context.close()
    server.advance(100 * DAY)
    hers.page.reload()
    hers.go_to("Play again: Sundays")
    hers.sees("Deal the cards")
    assert hers.code == gran.code


def test_pass_and_play_counts_and_is_set_up_again(server, visit):
    you = visit().pass_and_play("Ada", "Ben", rules="One life")
    play_to_the_end([you])
    you.go_to(f"{you.winner()} leads")
    expect(you.page.locator(".family tbody tr")).to_have_count(2)
    you.sees("A bot’s win, or a tie, is a game for everyone")
    you.go_to("Play again: Ada and Ben")
    you.has_rules("One life")
    you.sees("2 players")


def test_home_the_title_and_the_badge_say_when_it_is_your_turn(server, visit):
    ada, ben = server.table("Ada", "Ben")
    you = visit()
    you.context.add_init_script(BADGE)
    you.page.clock.install()
    you.sit_as(ben).open().sees(f"Back to table {ada.code}")
    ada.play()
    you.page.clock.fast_forward(10_000)
    you.sees(f"Your turn at {ada.code}")
    expect(you.page).to_have_title("▶ Your turn · 99")
    assert you.page.evaluate("badge") == 1
    you.go_to("Your turn at")
    you.cards()
    assert you.take_turn()
    you.open().sees("Back to table")
    assert (you.page.title(), you.page.evaluate("badge")) == ("99", 0)


def test_after_a_minute_someone_is_away_and_can_be_nudged(server, visit):
    ada, ben = server.table("Ada", "Ben")
    you = visit()
    you.context.add_init_script("navigator.share = async (what) => void (window.shared = what)")
    you.page.clock.install()
    you.sit_as(ben)
    ada.close()
    you.sees("Ada is reconnecting…")
    expect(you.role("button", "Nudge")).to_have_count(0)
    you.page.clock.fast_forward(60_000)
    you.sees("Ada is away")
    you.tap("Nudge")
    shared = {"text": "Ada, it’s your turn at 99!", "url": server.url + ada.code}
    assert you.page.evaluate("shared") == shared


def test_home_shows_everything_and_a_party_without_scrolling(server, visit):
    you = visit(size=(360, 640))
    you.sit_as(server.table("Alexandria-Rose", "Bartholomew", "Christopher", "Dee")[0])
    bring_in(you)
    you.open(PartyHost(server).code).fill("Your name", "Ada")
    you.tap("Take a seat")
    you.sees("1 guest")
    you.open().sees("Back to the party")
    tiles = ["With friends", "Sums", "Our scores", "Today", "Real cards", "House rules"]
    expect(you.page.locator(".tiles a")).to_have_text(tiles)
    assert you.page.evaluate("document.documentElement.scrollHeight") == 640
    expect(you.page.locator(".big")).to_have_text("Play now")


def test_play_now_is_as_hard_as_was_chosen_and_the_picker_has_no_levels_of_sums(server, visit):
    you = visit().open()
    you.go_to("Rules: ")
    you.page.locator("dialog summary").click()
    you.sees("Ninety-eight")
    expect(you.page.locator("dialog")).not_to_contain_text("Within 10")
    you.go_to("Close", "Bots: Mixed", "Hard")
    you.open("#rules").tap("Play by these rules")
    you.cards()
    assert [each.bot for each in server.rooms[you.code].room.members] == [None, "hard", "hard"]


def test_an_evening_with_real_cards(server, visit):
    you = start_scoring(visit(), "Gran", "Tom")
    you.go_to("Tom", "Rematch", "Menu", "Someone comes or goes")
    you.fill("A latecomer’s name", "Ada")
    you.choose("Sits on the left of", "Gran")
    you.go_to("Deal them in", "Menu")
    you.tap(re.compile("^Tap each card"), "switch")
    you.go_to("Close", "5", "King", "Menu", "What was tapped", "Gran: King")
    you.go_to("8")
    you.sees("Put right.")
    you.go_to("Close", "Close")
    expect(you.total).to_have_text("13")
    you.go_to("Menu", "What was tapped")
    tapped = ["Gran: 8, making 13", "Tom: 5, making 5"]
    expect(you.page.locator(".tapped .button")).to_have_text(tapped)
    you.tap(tapped[1])
    you.go_to("King")
    you.sees("That can’t be")
    you.forgive("400")
    you.go_to("Close", "Close", "Someone comes or goes", "Tom leaves", "Stuck")
    you.sees("2 wins")
    you.page.reload()
    you.go_to("Undo")
    you.open("#scores")
    has_scores(you, "Gran11", "Tom01")
    you.open("#score").tap("Redo")
    you.sees("wins!")
    you.open("#scores")
    has_scores(you, "Gran22", "Ada01", "Tom02")


def test_someone_who_leaves_before_the_first_tap_has_not_played(server, visit):
    you = start_scoring(visit(), "Gran", "Tom", "Ada")
    you.go_to("Menu", "Someone comes or goes", "Ada leaves", "Tom", "Gran leads Tom")
    has_scores(you, "Gran11", "Tom01")


def test_a_friend_is_dealt_the_same_cards_and_sees_both_results(server, deck, visit):
    blunder(server, deck, ada := visit())
    ada.tap("Beat my deal")
    ben = visit().open(ada.value_of("Link to this deal").removeprefix(server.url))
    ben.sees("Can you do better than Ada?")
    ben.fill("Your name", "Ben")
    ben.tap("Deal the cards")
    assert ben.cards() == ["7 of diamonds", "8 of hearts", "King of spades"]
    finish(ben)
    ben.sees("Ada: Place 2 · out in round 1")
    ben.sees(re.compile("^You: (Won|Place 2)"))
    server.advance(60)
    ben.tap("Try again")
    finish(ben)
    ben.sees(re.compile("^You: (Won|Place 2)"))
    ben.open("#today/games").sees("A friend’s deal")


def test_a_felt_is_won_by_the_history_and_fetched_only_when_it_is_used(server, visit):
    you = visit().open("#prizes")
    expect(you.page.locator(".to-win")).to_have_count(12)
    rivals = dict.fromkeys(["pip", "bolt", "echo"], 1)
    you.page.evaluate("all => localStorage['ninetynine.1.rivals'] = JSON.stringify(all)", rivals)

    def fetched_for_a_game():
        you.open().tap("Play now")
        you.cards()
        names = you.page.evaluate("performance.getEntries().map(({ name }) => name)")
        return set(re.findall(r"(?:felt-|back-|prizes)\w*\.\w+", " ".join(names)))

    assert fetched_for_a_game() == set()
    you.open("#prizes").go_to("Berry", "Lightning")
    eventually(lambda: fetched_for_a_game() == {"prizes.css", "felt-berry.svg", "back-bolt.svg"})
