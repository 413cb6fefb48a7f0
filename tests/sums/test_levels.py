import pytest

from benchmarks.sums.children import Child
from benchmarks.sums.levels import deck
from ninetynine.sums.levels import LEVELS, Played, next_level, rules_at, skill_at
from ninetynine.sums.marking import Count


def game(level, right, asked=20):
    return Played(level, {skill_at(level): Count(asked, right)})


@pytest.mark.parametrize("level", LEVELS)
def test_each_deck_is_mostly_its_own_sums_and_lasts_a_few_minutes(level):
    real, own_skill, middling, _ = deck(rules_at(level), level, 40, "random")
    assert (real >= 0.8, own_skill >= 0.5, 3 <= middling <= 6) == (True, True, True)
    assert rules_at(level).goal
    assert (rules_at(level).below_zero == "allow") == (level == 7)


@pytest.mark.parametrize(
    ("level", "games", "then"),
    [
        (3, [], 3),
        (3, [game(3, 0, asked=5)], 3),
        (3, [game(3, 16)], 3),
        (1, [game(1, 20)], 3),
        (6, [game(6, 3)], 4),
        (4, [game(4, 10)], 3),
        (1, [game(1, 0)], 1),
        (6, [game(6, 20)] * 8, 6),
        (7, [game(7, 20)], 7),
        (3, [game(3, 16)] * 5 + [game(3, 12)], 3),
        (2, [game(3, 8), game(2, 20)], 2),
    ],
)
def test_the_next_level(level, games, then):
    assert next_level(level, games) == then


@pytest.mark.parametrize("own", [(23, 17), (20, 15), (26, 21), (29, 23)])
def test_easy_sums_of_a_higher_skill_are_no_evidence_for_its_level(own):
    rest = Count(29 - own[0], 23 - own[1])
    skills = {"tens_and_ones": Count(*own), "within_20": rest, "taking_away": Count(3, 3)}
    assert next_level(3, [Played(3, skills)]) == 3


def test_children_are_brought_to_their_level_and_stay():
    runs = [
        [level - ability for level in Child(ability, seed).levels(3, games=7)[3:]]
        for ability in range(1, 7)
        for seed in range(20 * ability, 20 * ability + 20)
    ]
    assert sum(run[0] == 0 for run in runs) >= 0.8 * len(runs)
    assert sum(len(set(run)) == 1 for run in runs) >= 0.7 * len(runs)
