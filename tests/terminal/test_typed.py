import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninetynine import AmbiguousMoveError, Game, IllegalMoveError, load_rules
from ninetynine.terminal.display import show_table
from ninetynine.terminal.screen import Screen
from ninetynine.terminal.typed import MoveReader, command_in, without_draw
from tests.rules.strategies import rule_files

NAMES = ["Ada", "Ben", "Bea Lee"]


def view_of(hand, total=50, rules="classic"):
    return Game.from_position(rules, [hand.split(), [], []], total=total, seed=1).view(0)


def reader(*position, **options):
    return MoveReader(view_of(*position, **options), NAMES, ["rules"])


@pytest.mark.parametrize(
    ("rules", "hand", "typed", "move"),
    [
        ("classic", "KS 7H 7D", "k", "KS"),
        ("classic", "KS 7H 7D", "  Play King ", "KS"),
        ("classic", "KS 7H 7D", "7", "7H"),
        ("classic", "KS 7H 7D", "7♦", "7D"),
        ("classic", "KS 7H 7D", "seven of diamonds", "7D"),
        ("classic", "AS 10D QC", "q", "QC"),
        ("classic", "AS 10D QC", "a11", "AS +11"),
        ("classic", "AS 10D QC", "ace of spades +1", "AS +1"),
        ("classic", "AS 10D QC", "10 d -", "10D -10"),
        ("classic", "AS 10D QC", "ace 1", "AS +1"),
        ("classic", "AS 10D QC", "+11", "AS +11"),
        ("classic", "AS 10D QC", "−10", "10D -10"),
        ("classic", "AS 10D QC", "10-", "10D -10"),
        ("classic", "AS 10D QC", "ten plus", "10D +10"),
        ("100", "AS 2C", "a 57", "AS =57"),
        ("taiwanese", "5C 2C", "5 ben", "5C >1"),
        ("taiwanese", "5C 2C", "5c > bea lee", "5C >2"),
        ("taiwanese", "5C 2C", "5 bea", "5C >2"),
        ("taiwanese", "5C 2C", "5>2", "5C >2"),
        ("boxed", "HOLD REVERSE MINUS10 7", "rev", "REVERSE"),
        ("boxed", "HOLD REVERSE MINUS10 7", "7", "7"),
        ("boxed", "HOLD REVERSE MINUS10 7", "-10", "MINUS10"),
        ("boxed", "99", "", "fold"),
    ],
)
def test_a_move_takes_few_keys(rules, hand, typed, move):
    assert str(reader(hand, rules=rules).read(typed)) == move


@pytest.mark.parametrize(
    ("rules", "hand", "typed", "message"),
    [
        ("classic", "KS 8H", "8", "You can't play 8♥ on 95: that makes 103. You can play K♠."),
        ("classic", "KS 8H", "q", "You hold no Q. You can play K♠."),
        ("classic", "KS 8H", "fold", "You can't fold now."),
        ("classic", "KS 8H", "ruels", '"ruels" is not a move. You can play K♠. Did you mean'),
        ("100", "5H 5S", "5", "cards that do different things"),
    ],
)
def test_a_refusal_says_why(rules, hand, typed, message):
    with pytest.raises(IllegalMoveError, match=message):
        reader(hand, 95, rules).read(typed)


@pytest.mark.parametrize(
    ("rules", "hand", "halves", "move"),
    [
        ("classic", "AS 7H", ["a", "11"], "AS +11"),
        ("classic", "AS 7H", ["a", "12", "1"], "AS +1"),
        ("classic", "AS 7H", ["a", "7"], "7H"),
        ("classic", "10S 7H", ["10", "-"], "10S -10"),
        ("taiwanese", "5C 7H", ["5", "ben"], "5C >1"),
        ({"cards": {"5": "+5 or -5 pick"}}, "5C", ["5", "-5", "ben"], "5C -5 >1"),
    ],
)
def test_a_move_can_be_finished_on_the_next_line(rules, hand, halves, move):
    turn = reader(hand, rules=rules)
    for half in halves[:-1]:
        with pytest.raises(IllegalMoveError):
            turn.read(half)
    assert str(turn.read(halves[-1])) == move


def test_a_pick_is_asked_for_by_name():
    with pytest.raises(AmbiguousMoveError, match=r"Who goes next: Ben or Bea Lee\?"):
        reader("5C", rules="taiwanese").read("5")


def test_a_card_in_the_hand_beats_a_command_of_its_name():
    rules = {"deck": {"QUIT": 9, "8": 9}, "cards": {"QUIT": "0", "8": "+8"}}
    view = view_of("QUIT", rules=rules)
    assert [command_in(line, ["quit"], view) for line in ("quit", "/quit")] == [None, "quit"]


def test_a_draw_can_follow_the_move():
    assert [without_draw(line) for line in ("7h, Draw", "7 d")] == [("7h", True), ("7 d", False)]


@settings(max_examples=40)
@given(rule_files(), st.lists(st.text("aqk1057+-=>x bend", max_size=7) | st.text(), max_size=8))
def test_any_position_can_be_shown_and_played_whatever_is_typed(file, lines):
    game, choice = Game(load_rules(file), 3, seed=1), random.Random(1).choice
    for _ in range(15):
        if game.turn is None:
            break
        view = game.view(game.turn)
        show_table(Screen(), view, NAMES)
        for line in lines:
            with suppress(IllegalMoveError):
                assert MoveReader(view, NAMES, []).read(line) in view.legal
        move = choice(view.legal)
        assert MoveReader(view, NAMES, []).read(str(move)) == move
        game.play(move)
