from ninetynine import Game, load_rules
from ninetynine.bots import make_bot
from ninetynine.bots.advice import advise, reason_in_words
from ninetynine.bots.slices import finished
from ninetynine.records import RecordedGame
from ninetynine.solo.puzzles import studying
from tests.support.deals import StackedDeck


def studied(first_move, theirs):
    deck = StackedDeck().deal("KS 8H 8D", theirs, stock="6S 5S")
    game = RecordedGame(load_rules({"lives": 1}), ["Ada", "Pip"], shuffler=deck)
    game.play(first_move)
    game.stop()
    return finished(studying(game.record(), 0))


def test_a_blunder_is_a_puzzle_of_what_the_player_could_see():
    study = studied("KS", "9C 9D 2C")
    (puzzle,) = study.puzzles
    assert {move.text for move in puzzle.right} == {"8H", "8D"}
    assert (puzzle.view.hand, puzzle.mistake.reason.code) == (("KS", "8H", "8D"), "keep_shield")
    assert (study.choices, study.best) == (1, 0)
    assert studied("KS", "2C 3C 5C") == study  # It came off, and was no better a move for that.


def test_the_best_move_counts_as_such_and_is_no_puzzle():
    assert studied("8D", "9C 9D 2C") == ([], [], 1, 1)


def test_hard_always_chooses_the_best():
    game, bot = RecordedGame(load_rules("first-game"), ["Ada", "Pip"], 3), make_bot("hard")
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    study = finished(studying(game.record(), 0))
    assert study.best == study.choices > 5


def test_hints_tell_the_tutorials_story_about_the_king():
    early = Game(
        load_rules("first-game"), 3, shuffler=StackedDeck().deal("KS 9H 7D", "2C 3C 5C", "2D 3D 5D")
    )
    advice = advise(early.view(0))
    assert (advice.move.card, advice.reason.code) == ("KS", "early_slam")
    assert "9♥" in reason_in_words(advice.reason)
    for total in (0, 40, 80):
        game = Game.from_position(
            load_rules("first-game"), [["KS", "8H", "7D"], ["2C", "3C", "5C"]], total=total
        )
        assert advise(game.view(0)).move.card != "KS"
