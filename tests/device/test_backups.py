"""One file of everything on a device, merged into another."""

import base64
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ninetynine.host.backup import read_backup
from ninetynine.refusals import Refusal
from tests.device.steps import hurry_the_bots, play_a_card, position, stored_rooms, way_back

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "backup-1.json"


def back_up(you):
    you.open().tap("Settings")
    with you.page.expect_download() as download:
        you.tap("Back up")
    return download.value.path().read_bytes()


def restore(you, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    you.page.get_by_label("Restore").set_input_files(file)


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
    other.sees("Games added: 1. Sets of rules added: 1.")
    other.tap("Close")
    other.follow(link)
    assert position(other) == before
    play_a_card(other)
    later = stored_rooms(other)
    you.open().follow(link)
    for pace in ("Slow", "Fast", "Slow", "Fast", "Instant"):  # Further on, by another way.
        you.tap("Menu")
        you.choose("Bots’ speed", pace)
        you.tap("Close")
    for copy in (file, back_up(you)):
        other.open().tap("Settings")
        restore(other, copy)
        other.sees("Games added: 0. Sets of rules added: 0.")
        assert stored_rooms(other) == later
    other.open("#rules")
    expect(other.role("button", re.compile("^Rename"))).to_have_count(2)


def test_a_bad_file_changes_nothing_and_one_of_format_1_opens(you):
    def everything():
        return stored_rooms(you), you.page.evaluate("({ ...localStorage })")

    good = FORMAT_1.read_bytes()
    you.open().tap("Settings")
    before = everything()
    for data, told in (
        (b"name,score", "isn’t a backup of 99"),
        (good[:-200], "cut short or damaged"),
        (good.replace(b'"format":1', b'"format":3', 1), "from a newer 99"),
    ):
        restore(you, data)
        expect(you.page.get_by_text(told)).to_be_in_viewport()
        assert everything() == before
    restore(you, good)
    you.sees("Games added: 1. Sets of rules added: 1.")
    (ticket,) = json.loads(good)["remembered"]["tickets"]
    you.open(f"?table={ticket['code']}").sees("Your turn")
    play_a_card(you)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda backup: backup.pop("format"),
        lambda backup: backup["rooms"][0].update(snapshot=base64.b64encode(b"{}").decode()),
        lambda backup: backup["rooms"][0].update(code="ZZZZ"),
        lambda backup: backup["rooms"][0]["steps"].pop(),
        lambda backup: backup["remembered"].update(tickets="none"),
        lambda backup: backup["remembered"]["house-rules"][0].update(lives=-1),
    ],
)
def test_any_unsound_part_refuses_the_whole_file(spoil):
    backup = json.loads(FORMAT_1.read_bytes())
    assert read_backup(json.dumps(backup, indent=2).encode("utf-8-sig")).rooms
    spoil(backup)
    with pytest.raises(Refusal) as refused:
        read_backup(json.dumps(backup).encode())
    assert refused.value.body.reason == "damaged"
