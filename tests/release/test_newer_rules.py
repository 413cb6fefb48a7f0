"""What the first release makes of rules that it cannot play, and of those that it can."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from ninetynine import load_rules
from ninetynine.modes.registry import decode_room
from ninetynine.records import RecordedGame, read_record, replay
from ninetynine.rooms import stored
from ninetynine.rules import rules_to_toml
from tests.support.release import RELEASE
from tests.terminal.conftest import terminal  # noqa: F401

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = {"PYTHONPATH": str(RELEASE / "source.zip")}
NEW = [
    {"goal": 3}, {"bust_cost": 2}, {"start": "card"}, {"jokers": 1, "cards": {"joker": "0"}},
    {"cards": {"2": "half"}}, {"cards": {"2": "0 swap"}}, {"cards": {"2": "0 if odd else 2"}},
    {"totals": {"on 5": "lose 1"}},
]  # fmt: skip
OPEN_EACH = """
import sys
from ninetynine import load_rules
from ninetynine.records import read_record
for path in sys.argv[1:]:
    try:
        (load_rules if path.endswith("toml") else read_record)(path)
        print("opens")
    except ValueError as error:
        print("newer" if "newer format" in str(error) else error)
"""


def test_it_refuses_just_the_files_and_records_that_use_something_new(tmp_path):
    old = [{"base": "33-66-99", "bust_cost": 1, "cards": {"2": "2"}, "totals": {}}, {"goal": 0}]
    paths = []
    for number, rules in enumerate(map(load_rules, [*NEW, *old])):
        game = RecordedGame(rules, ["Ada", "Ben"])
        game.stop()
        for suffix, text in (("toml", rules_to_toml(rules)), ("json", game.record().to_json())):
            paths.append(tmp_path / f"{number}.{suffix}")
            paths[-1].write_text(text, encoding="utf-8")
    said = subprocess.check_output([sys.executable, "-c", OPEN_EACH, *paths], env=RELEASED)
    assert said.decode().splitlines() == ["newer"] * 2 * len(NEW) + ["opens"] * 2 * len(old)


def test_its_presets_print_as_they_did():
    printing = (
        "from ninetynine import *; from ninetynine.rules.words import settings_in_words\n"
        "for name in preset_names()[:14]: print(*settings_in_words(load_rules(name)))"
    )
    then, now = (
        subprocess.check_output([sys.executable, "-c", printing], env=env)
        for env in (RELEASED, None)
    )
    assert then == now != b""


def test_a_record_and_a_room_in_format_2_keep_opening():
    record = read_record(FIXTURES / "record-format-2.json")
    *_, last = replay(record)
    assert record.rules == load_rules(FIXTURES / "rules-format-2.toml")
    assert last.views[0].points[record.winner] >= 7
    snapshot = (FIXTURES / "room-format-2-points.json").read_bytes().strip()
    room = decode_room(snapshot)
    assert any(room.game.points)
    assert any(room.game.view(seat).known for seat in range(3))
    assert json.loads(stored.encode_room(room))["state"] == json.loads(snapshot)["state"]


@pytest.mark.parametrize("phase", ["lobby", "playing"])
def test_its_terminal_leaves_with_advice_and_the_table_goes_on(server, request, phase):
    host = server.host(rules="classic" if phase == "lobby" else "33-66-99", bots=["easy"])
    if phase == "playing":
        host.do("start")
    arguments = ["--plain", "--join", server.url + host.code, "--name", "Ben"]
    ben = request.getfixturevalue("terminal")(*arguments, **RELEASED)
    if phase == "lobby":
        ben.see("Waiting for the host to start the game.")
        host.do("set_rules", rules="33-66-99")
    assert "Try upgrading it." in ben.ending()[1]
    for member in host.sync()["room"]["members"]:
        if member["name"] == "Ben":
            host.do("remove", member=member["id"])
    assert [member["name"] for member in host.sync()["room"]["members"]] == ["Ada", "Pip"]
