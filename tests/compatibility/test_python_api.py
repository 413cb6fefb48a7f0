"""Programs written against the first release keep working."""

import pytest

from ninetynine import load_rules
from ninetynine.rules.stored import resolved_table, trusted_rules
from ninetynine.rules.words import settings_in_words
from tests.compatibility.seeded import seeded_games
from tests.support.examples import run_examples
from tests.support.release import RELEASE, saved


def test_seeded_games_are_move_for_move_the_same():
    assert seeded_games() == saved("seeded-games.json")


@pytest.mark.parametrize(("name", "table"), saved("presets.json").items())
def test_a_preset_means_what_it_did(name, table):
    assert resolved_table(load_rules(name)) == table
    assert trusted_rules(table) == load_rules(name)


def test_its_presets_are_worded_as_they_were():
    then = saved("presets-in-words.json")
    assert {name: list(settings_in_words(load_rules(name))) for name in then} == then


@pytest.mark.parametrize("page", ["README.md", "bots.md", "python.md"])
def test_its_documented_examples_run(page, tmp_path, monkeypatch):
    run_examples(RELEASE / "docs" / page, tmp_path, monkeypatch)
