import pytest

from benchmarks.bots.ladder import contest
from ninetynine import Game, load_rules, preset_names
from ninetynine.bots import LEVELS, make_bot
from tests.bots.positions import position, views_of


def choices(level, view):
    return {str(make_bot(level, seed).choose(view)) for seed in range(60)}


@pytest.mark.parametrize("preset", preset_names())
def test_every_level_plays_legally(preset):
    bots = [make_bot(level, seed=1) for level in LEVELS]
    for players in (2, 3, 16):
        for view in views_of(load_rules(preset), players, seed=players, moves=60):
            assert all(bot.choose(view) in view.legal for bot in bots)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_fixes_the_choices(level):
    views = list(views_of(load_rules("classic"), 3, seed=1, moves=50))
    one, other = make_bot(level, seed=5), make_bot(level, seed=5)
    assert list(map(one.choose, views)) == list(map(other.choose, views))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_refuses_a_view_off_turn(level):
    with pytest.raises(ValueError, match="seat on turn"):
        make_bot(level).choose(Game(load_rules("classic"), 2, seed=1).view(1))


def test_an_unknown_level_gets_a_suggestion():
    with pytest.raises(ValueError, match='Did you mean "hard"'):
        make_bot("harrd")


@pytest.mark.parametrize("level", ["random", "easy"])
def test_the_weak_bots_may_play_anything(level):
    assert choices(level, position("KS 8H AC", 40)) == {"KS", "8H", "AC +1", "AC +11"}


@pytest.mark.parametrize(
    ("hand", "total", "moves"),
    [
        ("KS 8H 2C", 40, {"8H"}),
        ("KS 8H AC", 40, {"AC +11"}),
        ("KS 8H 2C", 95, {"2C"}),
        ("KS 9H 10C", 40, {"KS"}),
        ("4S 9H 10C", 99, {"4S", "9H"}),
        ("5S 8H 2C", 99, {"fold"}),
    ],
)
def test_medium_keeps_its_shields_and_pushes_the_total(hand, total, moves):
    assert choices("medium", position(hand, total)) == moves


@pytest.mark.parametrize(
    ("better", "worse", "preset", "seats", "seeds"),
    [
        ("easy", "random", "classic", 2, 150),
        ("medium", "easy", "classic", 2, 50),
        ("hard", "medium", "first-game", 2, 80),
        ("hard", "medium", "classroom", 4, 12),
    ],
)
def test_each_level_beats_the_one_below(better, worse, preset, seats, seeds):
    rules = load_rules(preset)
    result = contest(better, worse, seats, ((rules, seed) for seed in range(seeds)))
    assert result.unfinished == 0
    assert result.share > 1 / seats
