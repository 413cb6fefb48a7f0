import json
import math
import random

import pytest

from ninetynine.records import read_record, replay
from ninetynine.sim import SimulationError, round_robin, simulate
from ninetynine.sim.ratings import rated
from tests.support.command import ninetynine


def saved_in(folder):
    return [read_record(path) for path in folder.rglob("game-*.json")]


def test_saved_games_replay_and_change_no_result(tmp_path):
    report = simulate("first-game", ["medium", "easy", "easy"], 12, 1, save=tmp_path, workers=2)
    records = saved_in(tmp_path)
    assert report.wins == simulate("first-game", ["medium", "easy", "easy"], 12, 1).wins
    assert sum(len(list(replay(record))) - 1 for record in records) == report.plays
    assert [each.players[each.winner].bot for each in records].count("medium") == report.wins[0]


def test_the_command_saves_only_what_one_bot_lost(tmp_path):
    ran = ninetynine(
        "simulate", "--games", 60, "--seed", 1, "--save", tmp_path, "--lost-by", "Medium", "--json"
    )
    winners = [each.players[each.winner].bot for each in saved_in(tmp_path)]
    assert winners == ["easy"] * json.loads(ran.stdout)["wins"][1] != []


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"lost_by": "easy"}, "name a folder"),
        ({"save": "new", "lost_by": "hard"}, "is not playing"),
        ({"save": "used"}, "has saved games in it"),
        ({"save": "used/game-1.json"}, "cannot be saved"),
        ({"save": "new", "games": 100_001}, "at most"),
    ],
)
def test_a_bad_way_to_save_is_refused_before_playing(tmp_path, monkeypatch, options, says):
    monkeypatch.chdir(tmp_path)
    simulate("one-life", ["medium", "easy"], 1, save="used")
    with pytest.raises(SimulationError, match=says):
        simulate("one-life", ["medium", "easy"], **options)


def test_a_round_robin_plays_each_pair_and_puts_the_best_first(tmp_path):
    result = round_robin(
        "classic", ["easy", "medium", "random"], 40, 1, save=tmp_path, lost_by="easy"
    )
    assert [each.bot for each in result.ratings] == ["medium", "easy", "random"]
    assert len(saved_in(tmp_path)) == result.ratings[1].games - result.ratings[1].wins
    with pytest.raises(SimulationError, match="each once"):
        round_robin("classic", ["easy", "Easy"])
    with pytest.raises(SimulationError, match="No game between"):
        round_robin("classic", ["easy", "medium"], 2, max_moves=3)
    said = ninetynine(
        "simulate", "--round-robin", "--bots", "easy,random", "--no-fast", "--games", 9
    )
    assert "Rating" in said.stdout


def test_ratings_are_elo_and_their_intervals_hold_the_truth():
    best, worst = rated(["a", "b"], [[0, 7600], [2400, 0]])
    assert best.rating - worst.rating == pytest.approx(400 * math.log10(76 / 24), abs=0.1)
    assert math.isfinite(rated(["a", "b"], [[0, 10**6], [0, 0]])[0].high)
    truth, luck, held = {"a": 150, "b": -20, "c": -130}, random.Random(1), []
    for _ in range(200):
        wins = [[0] * 3 for _ in truth]
        for one, other in ((0, 1), (0, 2), (1, 2)):
            chance = 1 / (1 + 10 ** ((truth["abc"[other]] - truth["abc"[one]]) / 400))
            wins[one][other] = sum(luck.random() < chance for _ in range(200))
            wins[other][one] = 200 - wins[one][other]
        held += [each.low <= truth[each.bot] <= each.high for each in rated(list(truth), wins)]
    assert sum(held) / len(held) == pytest.approx(0.95, abs=0.03)
