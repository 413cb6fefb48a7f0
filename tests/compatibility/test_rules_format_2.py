"""Only rules that need format 2 are written in it, since people pass files to older programs."""

import json
import tomllib
from pathlib import Path

import pytest

from ninetynine import load_rules
from ninetynine.modes.registry import decode_room
from ninetynine.records import RecordedGame, read_record, replay
from ninetynine.rooms import stored
from ninetynine.rules import rules_to_toml

FIXTURES = Path(__file__).parents[1] / "fixtures"
NEW = [
    {"goal": 3}, {"bust_cost": 2}, {"start": "card"}, {"jokers": 1, "cards": {"joker": "0"}},
    {"cards": {"2": "half"}}, {"cards": {"2": "0 swap"}}, {"cards": {"2": "0 if odd else 2"}},
    {"totals": {"on 5": "lose 1"}},
]  # fmt: skip
OLD = [{"base": "33-66-99", "bust_cost": 1, "cards": {"2": "2"}, "totals": {}}, {"goal": 0}]


@pytest.mark.parametrize("table", [*NEW, *OLD], ids=str)
def test_a_file_and_a_record_are_in_format_2_only_if_they_use_something_new(table):
    rules, version = load_rules(table), 2 if table in NEW else 1
    game = RecordedGame(rules, ["Ada", "Ben"])
    game.stop()
    assert tomllib.loads(rules_to_toml(rules))["format"] == version
    assert json.loads(game.record().to_json())["format"] == version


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
