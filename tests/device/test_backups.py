"""One file of everything on a device, merged into another."""

import base64
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.device.steps import hurry_the_bots, play_a_card, position, stored_rooms, way_back
from tests.support.backups import back_up, restore
from tests.support.children import new_child, take_a_turn
from tests.support.waiting import eventually

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "backup-1.json"


def keep_rules(you, name):
    you.open("#rules").fill("A name for these rules", name)
    expect(you.role("heading", name)).to_be_visible()
    you.tap("Keep on this device")
    expect(you.role("button", f"Rename {name}")).to_be_visible()


def test_restoring_adds_to_another_device_and_never_turns_a_game_back(site, you, visit):
    hurry_the_bots(you)
    play_a_card(you)
    before, link = position(you), way_back(you)
    keep_rules(you, "Gran’s")
    file = back_up(you)

    other = visit(site.url)
    keep_rules(other, "Dad’s")
    other.open().tap("Settings")
    restore(other, file)
    other.sees("Restored: one unfinished game and one set of rules.")
    other.tap("Close")
    other.follow(link)
    assert position(other) == before
    play_a_card(other)
    later = stored_rooms(other)
    you.open().follow(link)
    expect(you.page.get_by_role("progressbar")).to_have_count(0)
    for pace in ("Slow", "Fast", "Slow", "Fast", "Instant"):  # Further on, by another way.
        you.tap("Menu")
        you.choose("Bots’ speed", pace)
        you.tap("Close")
    for copy in (file, back_up(you)):
        other.open().tap("Settings")
        restore(other, copy)
        other.sees("no new games")
        assert stored_rooms(other) == later
    other.sees("One game of which this device has a different copy")
    other.open("#rules")
    expect(other.role("button", re.compile("^Rename"))).to_have_count(2)


def test_a_backup_from_mid_game_takes_no_answer_from_a_child_who_has_finished_it(newcomer):
    you = new_child(newcomer.open("#sums"), "Mia", "7")
    take_a_turn(you)
    file = back_up(you)
    you.open("#sums").tap("Mia")
    take_a_turn(you)
    you.go_to("Menu", "Finish", "Yes", "Change player")
    eventually(lambda: not stored_rooms(you), "the finished game to go")
    you.open().tap("Settings")
    restore(you, file)
    you.sees("no new games")
    you.open("#sums").go_to("Mia: level")
    expect(you.page.locator(".star-count")).to_have_text("2")


def test_a_bad_file_changes_nothing_and_one_of_format_1_opens(you):
    def everything():
        return stored_rooms(you), you.page.evaluate("({ ...localStorage })")

    good = FORMAT_1.read_bytes()
    you.open().tap("Settings")
    before = everything()
    for data, told in (
        (b"name,score", "isn’t a backup of 99"),
        (good[:-200], "cut short or damaged"),
        (good.replace(b'"format":1', b'"format":4', 1), "from a newer 99"),
    ):
        restore(you, data)
        expect(you.page.get_by_text(told)).to_be_in_viewport()
        assert everything() == before
    restore(you, good)
    you.sees("Restored: one unfinished game and one set of rules.")
    (ticket,) = json.loads(good)["remembered"]["tickets"]
    you.open(f"?table={ticket['code']}").sees("Your turn")
    play_a_card(you)


def test_a_damaged_room_is_left_out_and_the_rest_is_brought(newcomer):
    backup = json.loads(FORMAT_1.read_bytes())
    (good,) = backup["rooms"]
    spoilt = [{"snapshot": base64.b64encode(b"{}").decode()}, {"code": "ZZZZ"}, {"steps": []}]
    backup["rooms"] = [*(good | each for each in spoilt), "room", good]
    newcomer.open().tap("Settings")
    restore(newcomer, json.dumps(backup, indent=2).encode("utf-8-sig"))
    newcomer.sees("Restored: one unfinished game and one set of rules.")
    newcomer.sees("4 damaged parts")
    assert stored_rooms(newcomer) == [good]
    newcomer.forgive("cannot be read")
