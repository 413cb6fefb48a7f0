"""The formats can change, and what is stored today still opens."""

import json
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from ninetynine import load_rules
from ninetynine.host.persistence import load_room
from ninetynine.records import Record
from ninetynine.records import format as record_format
from ninetynine.refusals import Refusal
from ninetynine.rooms import seating, steps, stored
from ninetynine.rules import reader
from ninetynine.store import Stored

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD = FIXTURES / "record-format-1.json"
NEW_SETTING = "    sparkle: int = setting(0, range(9), since=99)\n"
IN_THAT_RELEASE = """
import json, sys
from ninetynine import load_rules
from ninetynine.protocol.sheet import CONTROLS, sheet_of
from ninetynine.records import Record, RecordedGame, read_record
from ninetynine.modes.registry import decode_room
from ninetynine.rooms import seating, stored
from ninetynine.rules import rules_to_toml
from ninetynine.sim import simulate

old, rules = read_record(sys.argv[1]), load_rules({"Sparkle": "3"})
game = RecordedGame(rules, ["Ada", "Ben"])
game.stop()
room = stored.encode_room(seating.create("BCDF", "Ada", "token", rules, True))
assert Record.from_json(game.record().to_json()).rules == decode_room(room).rules == rules
assert decode_room(sys.argv[2].encode()).rules == load_rules("classic")
print(json.dumps({
    "old record": old.to_json(), "record": game.record().to_json(), "room": room.decode(),
    "file": rules_to_toml(rules), "sheet": [sheet_of(rules).sparkle, *sheet_of(rules).changed],
    "controls": {each.key: each.most for each in CONTROLS},
    "why_engine": simulate(rules, ["easy", "easy"], games=1).why_engine,
}))
"""


def snapshot(**changes):
    room = seating.create("BCDF", "Ada", "token", load_rules("classic"), plays=True)
    return json.loads(stored.encode_room(room)) | changes


def opened(document):
    return load_room("BCDF", Stored(1, False, json.dumps(document).encode(), []))


def test_one_line_declares_a_setting_and_everything_follows(tmp_path):
    copy = shutil.copytree(files("ninetynine"), tmp_path / "ninetynine")
    source = (copy / "rules" / "model.py").read_text(encoding="utf-8")
    source = source.replace("    cards: tuple[CardRule", NEW_SETTING + "    cards: tuple[CardRule")
    (copy / "rules" / "model.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "-c", IN_THAT_RELEASE, RECORD, json.dumps(snapshot())]
    later = json.loads(subprocess.check_output(command, cwd=tmp_path))

    assert later["file"] == 'format = 99\nbase = "classic"\nsparkle = 3\n'
    assert (later["sheet"], later["controls"]["sparkle"]) == ([3, "sparkle"], 8)
    assert later["why_engine"] == "the fast path does not implement sparkle"
    assert later["old record"] == Record.from_json(RECORD.read_bytes()).to_json()
    with pytest.raises(ValueError, match="newer format"):
        Record.from_json(later["record"])
    with pytest.raises(Refusal, match="saved by a newer ninetynine"):
        opened(json.loads(later["room"]) | {"format": stored.SNAPSHOTS.newest + 1})


def renaming(old, new):
    return lambda document: {new if key == old else key: value for key, value in document.items()}


def test_each_format_runs_its_upgrades_on_what_is_older(monkeypatch):
    def moved_on(module, name, old, new):
        now = getattr(module, name)
        later = now._replace(newest=now.newest + 1, upgrades={now.newest + 1: renaming(old, new)})
        monkeypatch.setattr(module, name, later)
        return later.newest

    version = moved_on(reader, "FORMAT", "hearts", "lives")
    assert load_rules({"format": 1, "hearts": 2}).lives == 2
    with pytest.raises(ValueError, match="is not a setting"):
        load_rules({"format": version, "hearts": 2})

    moved_on(record_format, "FORMAT", "first", "dealer")
    older = renaming("dealer", "first")(json.loads(RECORD.read_bytes()))
    assert Record.from_json(json.dumps(older)) == Record.from_json(RECORD.read_bytes())

    older = renaming("salt", "pepper")(snapshot(salt="fine"))
    moved_on(stored, "SNAPSHOTS", "pepper", "salt")
    assert opened(older).salt == "fine"

    moved_on(stored, "STEPS", "when", "at")
    assert stored.decode_step(b'{"type": "stop", "when": 5}') == steps.Stopping(5)


def test_a_field_that_is_not_known_is_refused_and_never_dropped():
    member = snapshot()["members"][0]
    for changes in ({"mascot": "owl"}, {"members": [member | {"face": "owl"}]}):
        with pytest.raises(Refusal, match="damaged"):
            opened(snapshot(**changes))


def test_stored_rules_are_not_held_to_limits_or_checks_that_came_later():
    rules = snapshot()["rules"] | {"lives": 500, "hand": 30}
    with pytest.raises(ValueError, match="whole number"):
        load_rules(rules)
    assert opened(snapshot(rules=rules)).rules.lives == 500
