"""The history, puzzles, the day's deal and rivals, and carrying them to another address."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import SMALLEST
from tests.support.clients import play_out
from tests.support.solo import blunder, finish, remembered
from tests.support.waiting import eventually

FORMAT_2 = Path(__file__).parents[1] / "fixtures" / "backup-2.json"
NOON = 1_800_014_400_000  # 2027-01-15, UTC.


def restore(you, data):
    you.open().tap("Settings")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    you.page.get_by_label("Restore").set_input_files(file)


def test_a_game_outlasts_its_room_and_its_blunder_comes_back_until_it_is_learned(
    server, deck, visit
):
    you = visit()
    you.page.clock.set_fixed_time(NOON / 1000)
    blunder(server, deck, you)
    server.advance(8 * 24 * 3600)
    you.open().go_to("More", "Replay a game", "Pip won")
    you.follow("Try these again")
    you.role("button", re.compile("^King of spades")).dblclick()
    you.sees(re.compile("Better: .* keep King of spades"))
    you.tap("Next")
    you.sees("One that you missed will come back")
    for days, comes_back in ((1, True), (2, False), (4, True), (11, True), (99, False)):
        you.page.clock.set_fixed_time(NOON / 1000 + days * 24 * 3600)
        you.page.reload()
        if comes_back:
            you.sees("What is the best move?")
            you.page.keyboard.press("2")
            you.sees("Yes")
            you.tap("Next")
        you.sees("That’s all for now" if comes_back else "Nothing to try")
    you.open("#today/games").sees("best move 0% of the time")
    you.go_to("Pip won", "Delete this game", "Yes")
    you.sees("Each game that you finish will be here")


def test_a_game_that_ended_while_the_phone_was_away_is_copied_once_and_others_are_not(
    server, visit
):
    ada, ben = server.table("Ada", "Ben", rules={"lives": 1})
    play_out([ada, ben])
    cy = server.join(ada.code, "Cy")
    ada.do("start")
    play_out([ada, ben, cy])
    for player, games in ((ben, 2), (cy, 1)):
        you = visit().sit_as(player)
        eventually(lambda you=you: ", 2, " in str(remembered(you, "copied")), "the second game")
        you.open(player.code).open("#replay")
        expect(you.role("link", re.compile(" won"))).to_have_count(games)


def test_only_the_days_first_try_counts_and_it_is_carried_to_the_offline_app(server, site, visit):
    you = visit(size=SMALLEST)
    you.page.clock.set_fixed_time(NOON / 1000)
    you.open().go_to("Today")
    you.role("button", "Play today’s deal").dblclick()
    cards = you.cards()
    you.page.go_back()
    you.follow("Back to today’s deal")
    finish(you)
    you.tap("Share")
    shared = you.role("textbox", "Your result").input_value()
    assert re.fullmatch(
        r"99 · .*2027\n[✅❌]{3,5} (Won|Lost) \d–\d\nDay 1 of a streak\n\S+#today", shared
    )
    first = remembered(you, "days")
    you.go_to("Close", "Today", "Play it again")
    assert you.cards() == cards
    you.go_to("Menu", "Give up", "Yes")
    you.sees("just for fun")
    assert remembered(you, "days") == first
    eventually(lambda: len(remembered(you, "copied")) == 2, "both games to be copied")
    you.open().tap("Settings")
    with you.page.expect_download() as download:
        you.tap("Back up")
    backup = download.value.path().read_bytes()
    assert remembered(you, "tickets")[0]["token"].encode() not in backup

    app = visit(site.url)
    app.page.clock.set_fixed_time(NOON / 1000)
    restore(app, backup)
    app.sees("Restored: 2 finished games")
    app.open().follow("Today")
    app.sees("Day 1 of a streak")
    app.go_to("Play it again")
    assert app.cards() == cards


def test_a_backup_of_format_2_opens_on_a_server_and_one_cut_short_changes_nothing(visit):
    you = visit()
    restore(you, FORMAT_2.read_bytes()[:-9])
    you.sees("cut short or damaged")
    assert remembered(you, "rivals") is None
    restore(you, FORMAT_2.read_bytes())
    you.sees("Restored: 2 finished games")
    you.open("#today").sees("Next is Bolt, 2 of 12")
    you.go_to("Try again")
    you.sees("What is the best move?")


def test_beating_a_rival_opens_the_next_and_giving_up_does_not(server, deck, visit):
    you = visit().open("#today/rivals")
    expect(you.role("button", re.compile("Bolt"))).to_have_count(0)
    you.go_to("1 Pip", "Play Pip")
    you.cards()
    you.go_to("Menu", "Give up", "Yes")
    deck.deal("KC KD KH", "2C 3C 5C", stock="6C 6D", times=3)
    you.tap("Rematch")
    finish(you)
    you.go_to("Meet Bolt", "Play Bolt")
    you.sees("Bolt")
    assert list(remembered(you, "rivals")) == ["pip"]
