"""The arithmetic of an evening, and whole ones on a clock that jumps."""

import asyncio
from itertools import product
from statistics import fmean

import pytest

from ninetynine import preset_names
from ninetynine.modes.party import mixing
from ninetynine.modes.party.awards import awards_for
from ninetynine.modes.party.guests import created, join, remove
from ninetynine.modes.party.model import Choices, Evening, Score
from ninetynine.modes.party.standings import places_by, placing, team_points
from ninetynine.modes.party.twists import FINAL, OWN, rules_for
from ninetynine.protocol.party_views import party_frame
from ninetynine.rules import load_rules
from ninetynine.rules.stored import resolved_table
from tests.support.evenings import evening_of


def party_of(count, games=(), **choices):
    party = created("Friday", "hash", "salt", 0).but(choices=Choices(**choices))
    for number in range(count):
        party = join(party, f"Guest {number}", f"token {number}", None, 0)
    return party.but(evening=Evening(0, 600, games=tuple(games)))


def test_places_are_worth_the_same_at_tables_of_every_size():
    assert [placing([1, 2, 3], seat) for seat in range(3)] == [10, 5, 0]
    assert [placing([1, 1, 3, 4], seat) for seat in range(4)] == [8, 8, 3, 0]
    for size in range(3, 7):
        assert fmean(placing(range(size), seat) for seat in range(size)) == 5


def test_a_tie_goes_to_the_latest_game_that_differs_and_is_otherwise_shared():
    points = {1: [9, 1, 5], 2: [1, 9, 5], 3: [1, 9, 5], 4: [10, 10, 0], 5: []}
    assert places_by(points) == {4: 1, 2: 2, 3: 2, 1: 4, 5: 5}


def test_a_teams_size_does_not_change_its_points():
    game = {1: Score(0, 0, 8), 2: Score(0, 0, 2), 3: Score(0, 1, 5), 4: Score(1, 1, 5)}
    onlooker = {5: Score(0, None, 0, tally={"foresight": 4})}
    assert team_points([game, game | onlooker], 2) == {0: [5, 5], 1: [5, 5]}


def test_team_averages_are_added_before_they_are_rounded():
    def game(one, other):
        scores = [Score(team, 0, each) for team, own in enumerate((one, other)) for each in own]
        return dict(enumerate(scores, 1))

    games = [game([5, 5, 5, 6], other) for other in ([5, 5, 5, 4], [5, 5, 5, 4], [6, 6, 6, 6])]
    teams = party_frame(party_of(8, games, teams=2), 0).teams
    assert [(each.team, each.points, each.place) for each in teams] == [(0, 15.75, 1), (1, 15.5, 2)]


def test_an_empty_team_scores_nothing_and_changes_nothing_for_the_others():
    seated = {1: Score(0, 0, 8), 2: Score(1, 0, 2)}
    watching = {3: Score(0, None, 4, tally={"foresight": 2}), 4: Score(1, None, 4)}
    assert team_points([seated | watching], 3) == {0: [10], 1: [2], 2: [0]}
    assert team_points([seated | {3: Score(2, None, 4)}], 3)[2] == [4]
    party = party_of(9, teams=3)
    here = [guest for guest in party.guests if guest.team != 2]
    assert sorted(party.guest(who).team for who in mixing.finalists(party, here)) == [0, 0, 1, 1]


def test_a_latecomers_points_count_towards_the_final_but_not_after_it():
    game = {who: Score(0, 0, points) for who, points in enumerate([10, 8, 5, 2, 0], 1)}
    party = party_of(5, [game, game])
    late = join(party, "Eve", "token", None, 0)
    assert sorted(mixing.finalists(late, late.guests)) == [1, 2, 3, 6]
    too_late = join(party.with_evening(stage="over"), "Eve", "token", None, 0)
    assert party_frame(too_late, 0).guests[-1].name == "Eve"


def test_whoever_is_removed_takes_their_points_from_their_team():
    party = party_of(3, [{1: Score(0, 0, 10), 2: Score(1, 0, 5), 3: Score(0, 0, 0)}], teams=2)
    assert team_points(remove(party, party.guest(3)).evening.games, 2) == {0: [10], 1: [5]}


def test_every_crowd_sits_at_even_tables_of_three_to_six():
    for count, size in product([*range(3, 20), 37, 99], (None, 3, 6)):
        party = party_of(count, table_size=size)
        sizes = [len(table) for table in mixing.mixed(party, party.guests)]
        assert sum(sizes) == count and 3 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)


def test_each_table_has_one_from_each_band_of_the_standings():
    party = party_of(12, [{who: Score(0, who % 3, 13 - who) for who in range(1, 13)}])
    for table in mixing.mixed(party, party.guests):
        assert sorted((who - 1) // 3 for who in table) == [0, 1, 2, 3]


def test_no_bot_has_a_seat_in_a_final_that_a_guest_could_have():
    for count, teams in product(range(3, 9), range(2, 5)):
        party = party_of(count, teams=teams)
        assert len(mixing.finalists(party, party.guests)) >= (count if count <= 4 else 3)


def test_awards_say_only_what_happened():
    tallies = [{"traps": 3, "run": 4}, {"traps": 1, "stuck": 2}, {"traps": 1}]
    game = {who: Score(0, 0, 5, tally={"turns": 1, **each}) for who, each in enumerate(tallies, 1)}
    awards = awards_for(party_of(4, [game | {4: Score(0, 0, 5)}]))
    assert {(each.title, each.person, each.count) for each in awards if each.best} == {
        ("traps", 1, 3), ("run", 1, 4), ("stuck", 2, 2),
    }  # fmt: skip
    assert {each.person for each in awards} == {1, 2, 3}


@pytest.mark.parametrize("twist", [OWN, FINAL])
def test_any_preset_made_fit_for_a_party_is_still_sound(twist):
    for name in preset_names():
        rules = rules_for(Choices(rules=resolved_table(load_rules(name))), twist, 4)
        assert load_rules(resolved_table(rules)) == rules and rules.after_bust == "redeal"


@pytest.mark.parametrize(("crowd", "choices"), [(10, {}), (7, {"teams": 2, "rules": "33-66-99"})])
def test_nobody_waits_long_and_it_ends_on_time(crowd, choices):
    guests, party, seconds = asyncio.run(evening_of(["medium"] * crowd, 1, minutes=40, **choices))
    assert min(guest.holding for guest in guests) >= 0.8 * seconds
    assert seconds == pytest.approx(40 * 60, rel=0.1)
    assert party.evening.is_final and len(party.evening.games) == 9
