"""A restore is a union, and says what it could not bring."""

import json
from pathlib import Path

import pytest

from tests.support.backups import back_up, restore
from tests.support.solo import history, remembered
from tests.support.waiting import eventually

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLE = json.loads((FIXTURES / "backup-2.json").read_bytes())
GAMES = SAMPLE["history"]


def backup(history=(), rooms=(), **remembered):
    remembered = {key.replace("_", "-"): value for key, value in remembered.items()}
    parts = {"remembered": remembered, "history": list(history), "rooms": list(rooms)}
    return {"kind": "ninetynine backup", "format": 3, **parts}


def child():
    about = {"id": "mia", "name": "Mia", "look": {"face": "fox", "colour": "blue"}}
    return about | {"level": 2, "pinned": False, "since": 0, "games": []}


def test_it_brings_what_is_sound_and_says_what_it_left(visit):
    you = visit().open()
    you.tap("Play now")
    you.sees("Your turn")
    you.open().tap("Settings")
    lesson = {"minutes": 30, "table_size": 4}
    rules = [{"name": "Ours", "lives": 2}, {"lives": -1}]
    spoilt = [GAMES[0], GAMES[1] | {"names": None}]
    restore(you, backup(spoilt, children=[child(), {"id": 1}], house_rules=rules, lesson=lesson))
    you.sees("Restored: one finished game, one set of rules, and one child.")
    you.sees("3 damaged parts")
    file = back_up(you)
    you.sees("One unfinished game, which stays with its host")
    assert remembered(you, "tickets")[0]["token"].encode() not in file

    other = visit().open()
    other.tap("Settings")
    restore(other, backup([GAMES[0] | {"seat": 1}], lesson=lesson | {"minutes": 5}))
    other.sees("Restored: one finished game.")
    restore(other, file)
    for line in ("One game of which", "stays with its host", "lesson length and table size"):
        other.sees(line)
    restore(other, (FIXTURES / "backup-1.json").read_bytes())
    other.sees("One unfinished game, which opens only in the app")
    assert remembered(you, "lesson") == lesson
    you.forgive("400")


@pytest.mark.parametrize("deleted", ["here", "there"])
def test_a_deletion_is_neither_undone_nor_copied_unasked(visit, deleted):
    you = visit().open()
    you.tap("Settings")
    having, lacking = backup(GAMES[:1], children=[child()]), backup(deleted=["mia", GAMES[0]["id"]])
    first, second = (lacking, having) if deleted == "here" else (having, lacking)

    def held():
        return len(history(you)), len(remembered(you, "children") or ())

    restore(you, first)
    you.sees("Restored")
    before = held()
    restore(you, second)
    you.sees("Mia and one game")
    assert held() == before
    you.tap("Bring them back" if deleted == "here" else "Delete them here too")
    eventually(lambda: held() == (1 - before[0],) * 2, "it to be done")
