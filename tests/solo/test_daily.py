"""The deal of the day never changes, and no round depends on the one before."""

import random

import pytest

from ninetynine import Game, load_rules
from ninetynine.engine import Dealt, Reshuffled
from ninetynine.solo.daily import RULES, DailyShuffler, opponents_move

PINNED = {
    "2027-01-01": (
        ["JD 4D 8S 10H QS 7H", "2C 9H JC 4H 2H QD", "2C KD 5C 6D JD 6H"],
        "JD QS AD +11 7H 10C +10 3D 8S 2C AH +11 2D QD 6H",
        77,
    ),
    "2028-02-29": (
        ["8C 6D 3H 9D KD 4D", "5H AH 4C 6H 3S 2H", "7C JH 2C 9C 10D 4D"],
        "8C KD fold 6H AH +11 3H 5H QH 7C 3S 5D 7H",
        44,
    ),
    "2099-12-31": (
        ["8D 10H QC 9H JS 7D", "JD 6C 10C 4C 7S 7H", "4S 3H 9S 8D 2H AC"],
        "10H +10 JS QC 7D AH +11 6H 8D 2C 5S 8C AC +11 10S +10",
        79,
    ),
}


def played(day, choose):
    """Each round's first hands, and every move."""
    game = Game(load_rules(RULES), 2, shuffler=DailyShuffler(day))
    deals, moves, reshuffles = [(game.turn, game.hand(0), game.hand(1))], [], 0
    while (seat := game.turn) is not None:
        view = game.view(seat)
        moves.append(opponents_move(day, reshuffles, view) if seat else choose(view.legal))
        for event in game.play(moves[-1]):
            reshuffles = (
                0 if isinstance(event, Dealt) else reshuffles + isinstance(event, Reshuffled)
            )
            if isinstance(event, Dealt):
                deals.append((game.turn, game.hand(0), game.hand(1)))
    return deals, [move.text for move in moves]


def highest(legal):
    return max(legal, key=lambda move: move.total)


@pytest.mark.parametrize("day", PINNED)
def test_a_day_is_dealt_and_played_as_it_always_has_been(day):
    deals, moves = played(day, highest)
    hands = [" ".join(own + theirs) for _, own, theirs in deals[:3]]
    assert (hands, " ".join(moves[:12]), len(moves)) == PINNED[day]


def test_a_reshuffle_is_pinned_too_and_ignores_the_order_of_the_pile():
    pile = ["2C", "9H", "KS", "4D", "JC"]
    orders = [DailyShuffler("2027-01-01", 2, 0)(cards) for cards in (pile, pile[::-1])]
    assert (
        orders
        == [["9H", "4D", "2C", "KS", "JC"]] * 2
        != [DailyShuffler("2027-01-01", 2, 1)(pile)] * 2
    )


def test_a_round_is_the_same_whatever_was_done_before():
    games = [played("2027-03-14", random.Random(seed).choice) for seed in range(20)]
    assert len({tuple(moves) for _, moves in games}) > 10
    assert len({tuple(deals[:3]) for deals, _ in games}) == 1
