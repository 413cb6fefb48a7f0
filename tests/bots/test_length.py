import pytest

from ninetynine import Game, load_rules, preset_names
from ninetynine.bots import make_bot
from ninetynine.bots.length import (
    SECONDS_A_FOLD,
    SECONDS_A_MOVE,
    doubts_about_length,
    may_never_end,
    minutes,
    with_shorter_games,
)
from tests.support.rules import all_tens


def test_a_game_of_known_length_is_estimated_exactly():
    # Nine cards and a fold a round, and the two players lose by turns.
    rules = load_rules(all_tens(limit=95, lives=30))
    assert minutes(rules, 2) == round(59 * (10 * 3 + 8) / 60)


def test_the_estimate_is_near_what_other_deals_take():
    rules, bot, seconds = load_rules("classic"), make_bot("medium", seed=5), 0
    for seed in range(100, 110):
        game = Game(rules, 12, seed=seed)
        while game.turn is not None:
            move = bot.choose(game.view(game.turn))
            game.play(move)
            seconds += SECONDS_A_MOVE + SECONDS_A_FOLD * (move.text == "fold")
    assert 0.85 < minutes(rules, 12) / (seconds / 10 / 60) < 1.15


def test_only_shorter_games_are_offered():
    for lives, offered in [(5, [5, 3, 2, 1]), (2, [2, 1]), (1, [1]), (9, [9, 4, 3])]:
        for key in ("lives", "goal"):
            games = with_shorter_games(load_rules({key: lives}), 2)
            assert [getattr(rules, key) for rules in games] == offered


def test_a_game_too_long_to_play_through_is_scaled_up():
    long, short = (minutes(load_rules({"lives": lives}), 16) for lives in (90, 3))
    assert 20 < long / short < 45


def test_a_game_for_points_is_estimated_too():
    # The two players score by turns, so the third point comes in the fifth round.
    assert minutes(load_rules(all_tens(limit=95, goal=3)), 2) == round(5 * (10 * 3 + 8) / 60)
    assert 8 < minutes(load_rules({"goal": 500}), 2) / minutes(load_rules({"goal": 50}), 2) < 13


def test_points_that_are_lost_as_fast_as_they_come_get_a_warning():
    assert may_never_end(load_rules({"goal": 20, "totals": {"pass every 10": "lose 2"}}), 2)
    assert not may_never_end(load_rules({"goal": 20, "totals": {"on 30": "lose 2"}}), 2)


def test_a_game_that_may_never_end_gets_a_warning_and_no_figure():
    rules = load_rules({"limit": 999, "cards": {"K": "=0"}})
    assert minutes(rules, 2) is None
    assert [doubt.code for doubt in doubts_about_length(rules)] == ["endless"]


@pytest.mark.parametrize("name", preset_names())
def test_every_preset_ends_at_every_table(name):
    assert [seats for seats in range(2, 17) if may_never_end(load_rules(name), seats)] == []
