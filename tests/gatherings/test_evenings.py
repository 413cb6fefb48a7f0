"""The arithmetic of an evening, and whole ones on a clock that jumps."""

import asyncio
from itertools import product
from statistics import fmean

import pytest

from ninetynine import preset_names
from ninetynine.gatherings.party import mixing
from ninetynine.gatherings.party.awards import awards_for
from ninetynine.gatherings.party.guests import founded, join
from ninetynine.gatherings.party.model import Choices, Evening, Score
from ninetynine.gatherings.party.standings import places_by, placing, team_points
from ninetynine.gatherings.party.twists import FINAL, OWN, rules_for
from ninetynine.rules import load_rules
from ninetynine.rules.stored import resolved_table
from tests.support.evenings import evening_of


def party_of(count, games=(), **choices):
    party = founded("Friday", "hash", "salt", 0).but(choices=Choices(**choices))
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
