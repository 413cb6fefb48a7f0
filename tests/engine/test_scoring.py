"""What the worked positions leave out: events, places, turned cards, and who knows what."""

import pytest

from ninetynine import Game, IllegalMoveError, load_rules
from ninetynine.engine import (
    Dealt,
    Folded,
    Forfeited,
    GameEnded,
    Paid,
    RoundEnded,
    Scored,
    Swapped,
    Turned,
    WentOut,
)
from ninetynine.engine.game import opening_of
from ninetynine.engine.words import tell
from tests.support.deals import StackedDeck

SWAPS = {"cards": {"7": "0 swap"}}


def position(rules, *hands, **more):
    return Game.from_position(load_rules(rules), [hand.split() for hand in hands], seed=1, **more)


def test_a_move_says_what_is_at_stake_and_the_total_that_it_makes():
    game = position("33-66-99", "KH 2H 9H", "2C", total=89)
    [king, nine] = game.legal_moves()
    assert (king.total, str(king.stakes), nine.stakes) == (99, "others lose 2, end round", None)
    assert game.play(king)[1:] == [Paid(1, 2, 7), RoundEnded(1, None), Dealt(2, 0, 1)]


def test_seats_that_go_out_in_one_step_share_a_place_below_one_that_goes_in_the_next():
    rules = {"totals": {"on 50": "lose 1, others lose 1"}, "forfeit": "Sing"}
    game = position(rules, "JH 2H", "2C", "3C", "5C", total=40, lives=[1, 1, 1, 2], stock=["8D"])
    assert game.play("JH")[1:] == [
        *(Paid(1, 1, 0), Paid(2, 1, 0), Paid(3, 1, 1), Paid(0, 1, 0), Forfeited((0, 1, 2, 3))),
        *(WentOut(1, ("2C",)), WentOut(2, ("3C",)), WentOut(0, ("2H", "8D"))),
        *(RoundEnded(1, None), GameEnded(3)),
    ]
    assert (game.outcome.places, game.outcome.stopped) == ((2, 3, 3, 1), False)
    assert game.view(None).pile == ("2H", "8D", "3C", "2C", "JH")


def test_a_round_ends_with_nobody_left_in_it():
    rules = {"after_bust": "continue", "totals": {"on 89": "lose 1, others lose 1"}}
    game = position(rules, "8H", "8C", "10C", "3C", total=99, lives=[3, 3, 1, 1])
    for move in ("fold", "fold", "10C -10"):
        game.play(move)
    assert (game.round, game.lives, game.view(None).in_round[2:]) == (2, (2, 2, 0, 0), (False,) * 2)


def test_a_demand_lapses_with_the_seat_that_owed_it_and_with_the_round():
    for consequence, turn in (("next loses 1", 2), ("end round", 1)):
        rules = {"cards": {"J": "+10 double"}, "totals": {"reach 50": consequence}}
        game = position(rules, "JH", "2C", "3C", total=40, lives=[2, 1, 2])
        game.play("JH")
        assert (game.turn, game.view(None).demand) == (turn, 0)


def test_the_loser_leads_only_after_a_round_in_which_someone_folded():
    rules = {"next_leader": "loser", "totals": {"on limit": "end round"}}
    game = position(rules, "8H", "2C", "3C", total=98)
    game.play("fold")
    assert game.turn == 0
    while game.round == 2:
        moves = [move for move in game.legal_moves() if move.stakes] or game.legal_moves()
        last = game.play(min(moves, key=lambda move: move.total))[0]
    assert (type(last) is Folded, game.dealer, game.turn) == (False, 1, 2)


def test_points_stop_at_nothing_and_the_goal_waits_for_the_round_to_end():
    rules = {"goal": 2, "totals": {"on 10": "gain 3, others lose 2"}}
    game = position(rules, "JH", "KC", "8C", points=[0, 1, 0])
    assert game.play("JH")[1:] == [Paid(1, 1, 0), Scored(0, 3, 3)]
    game.play("KC")
    fold, *rest = game.play("fold")
    assert (fold.cost, fold.lives) == (0, 5)
    assert rest == [Scored(0, 1, 4), Scored(1, 1, 1), RoundEnded(1, None), GameEnded(0)]
    assert (game.outcome.places, game.outcome.points) == ((1, 2, 3), (4, 1, 0))


def test_among_equals_who_have_not_played_the_first_from_the_dealer_wins():
    game = position({"goal": 1}, "8H", "7C", "6C", "5C", total=99, dealer=1)
    game.play("fold")
    assert (game.winner, game.outcome.places) == (2, (4, 2, 1, 2))
    assert game.outcome.tie_break == "seat"


def test_a_level_game_says_how_the_tie_was_broken():
    game = position({"goal": 1}, "KH", "9C", "6C")
    game.play("KH")
    game.play("9C")
    ended = game.play("fold")[-1]
    assert (ended, game.outcome.tie_break) == (GameEnded(1, "last_card"), "last_card")
    assert tell(ended, ["Ada", "Ben", "Cy"], game.rules) == (
        "Ben wins the game! Of those level on points, the winner played a card last."
    )


@pytest.mark.parametrize(("points", "winner"), [([1, 4, 0], 1), ([2, 2, 0], None)])
def test_a_game_stopped_early_goes_to_the_most_points(points, winner):
    game = position("first-to-three", "8H", "7C", "6C", points=points, lives=[5, 1, 1])
    game.stop()
    assert (game.winner, game.outcome.stopped) == (winner, True)


@pytest.mark.parametrize(("rules", "points"), [("classic", [1, 0]), ("first-to-three", [-1, 0])])
def test_impossible_points_are_refused(rules, points):
    with pytest.raises(ValueError, match="points"):
        position(rules, "8H", "7C", points=points)


def test_cards_are_turned_until_one_can_start_the_total_and_do_nothing_else():
    rules = {"start": "card", "cards": {"A": "+11 or +1 reverse"}, "totals": {"on 11": "lose 1"}}
    deck = StackedDeck().deal("2H 3H 5H", "2C 3C 5C", stock="KS AS")
    game = Game(load_rules(rules), shuffler=deck)
    assert opening_of(game) == [Dealt(1, 1, 0), Turned("KS"), Turned("AS", 11)]
    assert (game.total, game.direction, game.lives) == (11, 1, (5, 5))
    assert game.view(None).pile == ("KS", "AS")
    assert position(rules, "2H", "2C").view(None).pile == ()


def test_after_a_swap_each_of_the_two_knows_what_is_left_of_the_other_hand():
    game = position(SWAPS, "7H 8H 2H", "2C 3C", "KS", stock=["6D", "JD"])
    assert game.play("7H >1")[1:] == [Swapped(0, 1)]
    assert (game.hand(0), game.hand(1)) == (("2C", "3C"), ("8H", "2H", "6D"))
    game.play("8H")
    known = [[(each.seat, each.cards) for each in game.view(s).known] for s in (0, 1, 2, None)]
    assert known == [[(1, ("2H", "6D"))], [(0, ("2C", "3C"))], [], []]


def test_a_swap_draws_by_itself_under_manual_draw():
    game = position(SWAPS | {"draw": "manual"}, "2H 7H", "7C 3C", stock=["6D"])
    game.play("2H")
    game.play("7C >0")
    assert (game.may_draw, game.hand(0), game.hand(1)) == (None, ("3C", "6D"), ("7H",))


@pytest.mark.parametrize(("effect", "legal"), [("0 swap", "fold"), ("0 swap deflect", "7C >0")])
def test_a_swap_opens_a_demand_only_if_it_deflects(effect, legal):
    game = position({"cards": {"7": effect, "J": "0 double"}}, "JH", "7C")
    game.play("JH")
    assert list(map(str, game.legal_moves())) == [legal]


@pytest.mark.parametrize("typed", ["JH half", "jh /2", "J♥ HALF"])
def test_half_is_typed_as_people_would(typed):
    game = position({"cards": {"J": "+1 or half"}}, "JH", "2C", total=-5)
    [played] = game.play(typed)
    assert tell(played, ["Ada", "Ben"], game.rules) == 'Ada plays J♥: "Halved, -3"'


def test_the_other_branch_is_refused_with_the_reason():
    with pytest.raises(IllegalMoveError, match="can't be played as half on 20: it is x2"):
        position("33-66-99", "2H", "2C", total=20).play("2H half")
