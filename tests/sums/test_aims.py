import pytest

from benchmarks.sums.levels import aimed
from ninetynine.sums.aims import Aim, calling_for, rules_aimed_at, rules_for
from ninetynine.sums.help import help_with
from ninetynine.sums.levels import rules_at
from ninetynine.sums.marking import Answered, Count
from ninetynine.sums.sum import EVERY_SKILL, sum_behind
from ninetynine.sums.trouble import aim_at, weaknesses

AIMS = [skill for skill in EVERY_SKILL if skill != "special"]


def slip(before, by):
    return Answered(sum_behind(before, f"{by:+}", before + by), 0)


@pytest.mark.parametrize("skill", AIMS)
def test_each_skills_game_is_mostly_its_own_sums(skill):
    assert aimed(Aim(skill), 30, "random").share >= 0.7


@pytest.mark.parametrize(
    ("skill", "steps"),
    [
        ("within_10", ("-3",)),
        ("within_20", ("+7", "+8")),
        ("tens_and_ones", ("+21",)),
        ("crossing_tens", ("+7", "+17", "+28", "+29")),
        ("taking_away", ("-7", "-8")),
        ("doubling", ("/2",)),
        ("below_zero", ("-8",)),
        ("bonds_10", ("-7",)),
        ("bonds_100", ("-37",)),
        ("table_7", ("-7",)),
    ],
)
def test_leaning_makes_those_steps_commoner_and_keeps_to_the_skill(skill, steps):
    plain, leaning = (aimed(Aim(skill, each), 30, "random", steps) for each in ((), steps))
    assert leaning.leant_on > 1.15 * plain.leant_on
    assert leaning.share >= 0.7


@pytest.mark.parametrize("skill", AIMS)
def test_any_steps_can_be_leant_on(skill):
    for steps in (("-999", "-1", "+0", "x7"), ("-12",), ("/0",)):
        assert rules_aimed_at(Aim(skill, steps)).goal


def test_special_cards_are_no_skill_to_aim_at():
    with pytest.raises(ValueError, match="special"):
        Aim("special")


def test_an_aim_takes_the_place_of_the_level():
    assert rules_for(3, None) == rules_at(3)
    assert rules_for(3, Aim("table_7")).limit == 84
    assert calling_for(6, Aim("table_7")) == "on"


def test_it_leans_on_the_commonest_slips_and_then_the_latest():
    slips = [slip(28, 7), slip(38, 7), *(slip(29, by) for by in (3, 4, 5, 6)), slip(50, -6)]
    assert aim_at("crossing_tens", slips) == Aim("crossing_tens", ("+7", "+6", "+5", "+4"))


def test_weaknesses_come_worst_first_and_each_has_its_game():
    skills = {
        "within_10": Count(30, 27), "within_20": Count(2, 0), "special": Count(9, 0),
        "taking_away": Count(10, 6), "crossing_tens": Count(10, 2),
    }  # fmt: skip
    assert [each.aim for each in weaknesses(skills, [slip(28, 7)])] == [
        Aim("crossing_tens", ("+7",)),
        Aim("taking_away"),
    ]


@pytest.mark.parametrize(
    ("before", "by", "aim", "skill"),
    [
        (7, 3, "bonds_10", "bonds_10"),
        (10, -4, "bonds_10", "bonds_10"),
        (2, 3, "bonds_10", "within_10"),
        (21, 7, "table_7", "table_7"),
        (22, 7, "table_7", "tens_and_ones"),
        (21, 7, None, "tens_and_ones"),
    ],
)
def test_a_sum_is_of_the_aim_only_if_it_fits(before, by, aim, skill):
    assert sum_behind(before, f"{by:+}", before + by, aim).skill == skill


def test_a_top_up_asks_for_the_missing_number():
    sum_ = sum_behind(7, "=10", 10, "bonds_10")
    assert (str(sum_), sum_.answer) == ("7 + ?", 3)
    assert [Answered(sum_, said).is_right for said in (3, 10)] == [True, False]
    assert sum_behind(7, "=10", 10).skill == "special"


@pytest.mark.parametrize("whole", [10, 20, 100])
def test_help_with_a_missing_number_counts_up_to_the_whole(whole):
    for before in range(1, whole):
        help_ = help_with(sum_behind(before, f"={whole}", whole, f"bonds_{whole}"))
        assert (help_.start, help_.hops[-1].to) == (before, whole)
        assert sum(hop.by for hop in help_.hops) == whole - before
        assert len(help_.hops) > 1 or whole - before in (1, 10)


def test_help_in_a_times_table_hops_by_its_number():
    help_ = help_with(sum_behind(35, "-14", 21, "table_7"))
    assert [(hop.by, hop.to, hop.stops) for hop in help_.hops] == [(-7, 28, True), (-7, 21, False)]
