from ninetynine import Game, load_rules
from ninetynine.bots import make_bot
from ninetynine.rooms.length import SECONDS_A_FOLD, SECONDS_A_MOVE, lengths
from tests.web.rules import all_tens


def test_a_game_of_known_length_is_estimated_exactly():
    # Nine cards and a fold a round, and the two players lose by turns.
    rules = load_rules(all_tens(limit=95, lives=30))
    assert lengths(rules, 2)[0] == {"lives": 30, "minutes": round(59 * (10 * 3 + 8) / 60)}


def test_the_estimate_is_near_what_other_deals_take():
    rules, bot, seconds = load_rules("classic"), make_bot("medium", seed=5), 0
    for seed in range(100, 110):
        game = Game(rules, 12, seed=seed)
        while game.turn is not None:
            move = bot.choose(game.view(game.turn))
            game.play(move)
            seconds += SECONDS_A_MOVE + SECONDS_A_FOLD * (move.text == "fold")
    assert 0.85 < lengths(rules, 12)[0]["minutes"] / (seconds / 10 / 60) < 1.15


def test_only_shorter_games_are_offered():
    for lives, offered in [(5, [5, 3, 2, 1]), (2, [2, 1]), (1, [1])]:
        assert [offer["lives"] for offer in lengths(load_rules({"lives": lives}), 2)] == offered


def test_a_game_too_long_to_play_through_is_scaled_up():
    long, short = (lengths(load_rules({"lives": n}), 16)[0]["minutes"] for n in (90, 3))
    assert 20 < long / short < 45
