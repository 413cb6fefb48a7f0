import pytest

from ninetynine import AmbiguousMoveError, Game, IllegalMoveError, MalformedMoveError, load_rules
from ninetynine.engine import Dealt, Folded, Outcome, RoundEnded
from ninetynine.engine.game import state_of
from ninetynine.engine.shuffles import RandomShuffler
from ninetynine.engine.words import call


def position(*hands, rules="classic", **more):
    return Game.from_position(load_rules(rules), [hand.split() for hand in hands], seed=1, **more)


def legal(game):
    return sorted(map(str, game.legal_moves()))


@pytest.mark.parametrize(
    ("name", "players", "cards", "lives"),
    [
        ("classic", 4, 52, 5), ("classic", 5, 104, 3), ("100", 6, 52, 3), ("100", 7, 104, 3),
        ("one-life", 13, 104, 1), ("one-life", 14, 156, 1), ("boxed", 8, 54, 4),
        ("boxed", 9, 108, 4), ("boxed-2022", 10, 112, 1), ("boxed-2022", 11, 224, 1),
    ],
)  # fmt: skip
def test_decks_and_lives_suit_the_table(name, players, cards, lives):
    view = Game(load_rules(name), players=players, seed=1).view(None)
    assert (view.stock_size + sum(view.hand_sizes), view.lives) == (cards, (lives,) * players)


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    rules = load_rules("classic")
    assert state_of(Game(rules, 3, seed=7)) == state_of(Game(rules, 3, seed=7))
    assert state_of(Game(rules, 3)) != state_of(Game(rules, 3))


@pytest.mark.parametrize("players", [1, 17, "3", 2.0])
def test_a_table_has_two_to_sixteen(players):
    with pytest.raises(ValueError, match="2 to 16"):
        Game(load_rules("classic"), players=players)


def test_nobody_can_see_a_hand_by_counting_backwards():
    with pytest.raises(ValueError, match="no seat -1"):
        position("2C", "3C").view(-1)


def test_the_fold_that_ends_a_round_is_kept_in_the_events_and_the_view():
    game = position("5H QD", "2C", "3C", total=98)
    fold = Folded(seat=0, hand=("5H", "QD"), total=98, lives=4, round=1)
    assert game.play("fold") == [fold, RoundEnded(1, None), Dealt(round=2, dealer=0, leader=1)]
    assert (game.view(2).last_fold, game.view(2).pile) == (fold, ())


def test_a_folded_hand_goes_under_the_pile_and_the_last_seat_wins_the_round():
    game = position("9C", "5H 6H", "3C", rules="survivor", total=99, stock=["9D"])
    game.play("9C")
    game.play("fold")
    assert game.view(0).pile == ("5H", "6H", "9C")
    assert RoundEnded(round=1, winner=0) in game.play("fold")


def test_places_follow_the_order_of_going_out():
    game = position("2C", "3C", "5C", "6C", rules="one-life", total=99, turn=2, direction=-1)
    for _ in range(3):
        game.play("fold")
    assert game.outcome == Outcome(3, (2, 3, 4, 1), (0, 0, 0, 1), rounds=1, stopped=False)


def test_a_loser_who_is_out_passes_the_lead_clockwise():
    rules = {"next_leader": "loser"}
    game = position("2C", "3C", "5C", rules=rules, total=99, turn=1, direction=-1, lives=[2, 1, 2])
    game.play("fold")
    assert game.turn == 2


def test_doubling_cannot_run_away_below_zero():
    game = position("2S", "3C", rules="100", total=-9000)
    game.play("2S")
    assert game.total == -9999


class TestDemands:
    RULES = {  # noqa: RUF012
        "two_player_reverse": "again",
        "cards": {"2": "0 double", "3": "0 skip", "5": "0 pick", "6": "0 reverse deflect"},
    }

    def test_cards_that_move_the_turn_cannot_come_first_but_can_second(self):
        game = position("2C", "2D 3D 7D", "8C", rules=self.RULES, stock=["9C", "5D"])
        game.play("2C")
        assert legal(game) == ["7D"]
        game.play("7D")
        assert legal(game) == ["2D", "3D", "5D >0", "5D >2"]
        game.play("2D")
        assert (game.turn, game.view(None).demand) == (2, 2)

    def test_a_plain_reverse_played_first_still_owes_a_card(self):
        game = position("2C", "4D 7D", "8C", rules=self.RULES)
        game.play("2C")
        game.play("4D")
        assert (game.turn, game.direction) == (1, -1)
        game.play("7D")
        assert game.turn == 0

    def test_a_deflecting_reverse_never_goes_again(self):
        game = position("2C", "6D", rules=self.RULES)
        game.play("2C")
        game.play("6D")
        assert (game.turn, game.view(None).demand) == (0, 2)

    def test_a_fold_lets_the_demand_lapse(self):
        game = position("DOUBLE", "9", "0", rules="boxed-2022", total=95)
        game.play("DOUBLE")
        game.play("fold")
        assert (game.turn, game.view(None).demand) == (2, 0)

    def test_a_discard_keeps_the_turn_and_the_demand(self):
        game = position("DOUBLE", "99 99 99 99", rules="boxed-2022")
        game.play("DOUBLE")
        game.play("discard")
        assert (game.turn, game.view(1).demand, game.view(1).pile) == (
            1,
            2,
            ("99",) * 4 + ("DOUBLE",),
        )

    def test_a_short_dead_hand_folds(self):
        assert legal(position("99 99 99", "2", rules="boxed-2022")) == ["fold"]


class TestManualDraw:
    RULES = {"draw": "manual", "after_bust": "continue"}  # noqa: RUF012

    def test_a_seat_draws_once_before_the_next_card(self):
        game = position("2C 3C", "5C 6C", rules=self.RULES, stock=["KD"])
        game.play("2C")
        game.draw(0)
        assert game.hand(0) == ("3C", "KD")
        with pytest.raises(IllegalMoveError):
            game.draw(0)

    def test_a_seat_that_forgets_stays_short_and_an_empty_hand_folds(self):
        game = position("2C", "5C 6C", rules=self.RULES)
        game.play("2C")
        game.play("5C")
        with pytest.raises(IllegalMoveError):
            game.draw(0)
        assert legal(game) == ["fold"]
        game.play("fold")
        assert game.view(None).hand_sizes == (3, 3)

    def test_a_fold_is_not_a_card_so_the_draw_is_still_open(self):
        game = position("KC", "5C", "9C", rules=self.RULES)
        game.play("KC")
        game.play("fold")
        game.draw(0)
        assert len(game.hand(0)) == 1

    def test_there_is_no_drawing_under_automatic_draw(self):
        with pytest.raises(IllegalMoveError, match="automatically"):
            position("2C", "3C").draw(0)


@pytest.mark.parametrize(
    ("rules", "hand", "typed", "meant"),
    [
        ("classic", "AS", "as 11", "AS +11"),
        ("classic", "AS", "A♠+11", "AS +11"),
        ("classic", "10D", "10♦ −10", "10D -10"),
        ("classic", "10D", " Td -10 ", "10D -10"),
        ("classic", "7H", "7H +7", "7H"),
        ("classic", "9H", "9h 0", "9H"),
        ("classic", "KS", "king of spades 99", "KS"),
        ("100", "AS", "as 57", "AS =57"),
        ("100", "2S", "2s ×2", "2S"),
        ("taiwanese", "5C", "5c", "5C >1"),
        ("taiwanese", "5C", "5c > 1", "5C >1"),
        ("boxed", "MINUS10", "minus10", "MINUS10"),
        ("boxed-2022", "1 10", "10", "10"),
    ],
)
def test_moves_are_read_as_people_type_them(rules, hand, typed, meant):
    assert str(position(hand, "", rules=rules, total=20).find_move(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "error", "message"),
    [
        ("8H", IllegalMoveError, "You can't play 8♥ on 92: that makes 100. You can play K♠ or A♦."),
        ("AD +11", IllegalMoveError, "You can't play A♦ +11 on 92: that makes 103."),
        ("AD +5", IllegalMoveError, "A♦ can't be played as +5: it is +1 or +11."),
        ("2C", IllegalMoveError, "You don't hold 2♣."),
        ("KS >1", IllegalMoveError, "K♠ doesn't pick who goes next."),
        ("fold", IllegalMoveError, "You can't fold now."),
        ("1H", MalformedMoveError, '"1H" is not a move.'),
        ("\x1b[2J", MalformedMoveError, '"\ufffd[2J" is not a move.'),
        ("K" * 1000, MalformedMoveError, "A move is 80 characters long at most."),
        (None, MalformedMoveError, "A move is a Move or its text"),
    ],
)
def test_a_refusal_says_why(typed, error, message):
    with pytest.raises(error) as refusal:
        position("KS 8H AD", "3C", total=92).play(typed)
    assert str(refusal.value).startswith(message)


def test_a_bare_card_is_ambiguous_unless_one_choice_is_legal():
    with pytest.raises(AmbiguousMoveError, match=r"AS \+1 or AS \+11"):
        position("AS", "2C").play("AS")
    assert position("AS", "2C", total=92).find_move("AS").total == 93


@pytest.mark.parametrize(
    "impossible",
    [
        {"hands": [["KS"], ["KS"]]},
        {"hands": [["KS"], ["ZZ"]]},
        {"hands": [["KS"]]},
        {"hands": ["KS", "2C"]},
        {"hands": [["2C", "3C", "4C", "5C"], []]},
        {"stock": ["KS"]},
        {"total": 100},
        {"turn": 2},
        {"dealer": -1},
        {"direction": 0},
        {"direction": 1.0},
        {"lives": [1]},
        {"lives": [0, 3]},
    ],
)
def test_an_impossible_position_is_refused(impossible):
    with pytest.raises(ValueError):
        Game.from_position(load_rules("classic"), **{"hands": [["KS"], ["2C"]], **impossible})


@pytest.mark.parametrize(
    ("rules", "move", "total", "called"),
    [
        ("classic", "9C", 99, "Pass to you, 99"),
        ("classic", "KC", 99, "Pass to you, 99"),
        ("classic", "4C", 99, "Back on you, 99"),
        ("classic", "6C", 8, "Fourteen"),
        ("classic", "10C -10", 98, "Minus ten, 88"),
        ("survivor", "4C", 95, "99, reversing"),
        ("skip-three", "3C", 0, "Three, skipping Ben"),
        ("taiwanese", "5C >2", 7, "Seven, over to Cy"),
    ],
)
def test_calls(rules, move, total, called):
    played = position(move.split()[0], "", "", rules=rules, total=total).play(move)[0]
    assert call(played, ["Ada", "Ben", "Cy"]) == called


def test_a_move_that_was_legal_last_turn_is_checked_again():
    game = Game(load_rules("classic"), players=2, seed=1)
    move = game.find_move(game.legal_moves()[0].text)
    game.play(move)
    with pytest.raises(IllegalMoveError):
        game.play(move)


def test_an_unseeded_shuffle_can_give_every_order():
    assert len({"".join(RandomShuffler()("ABC")) for _ in range(500)}) == 6
