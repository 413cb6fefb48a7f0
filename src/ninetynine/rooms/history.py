"""A game's history is its steps. Its record and its log are both found by playing them again."""

from collections.abc import Sequence

from ninetynine.engine import Event
from ninetynine.engine.game import opening_of
from ninetynine.engine.shuffles import RepeatingShuffler
from ninetynine.records import Player, RecordedGame
from ninetynine.rooms.steps import Aside, Drawing, Moving, Opening, Stopping
from ninetynine.rooms.stored import decode_step
from ninetynine.rules.stored import trusted_rules


def played_again(stored_steps: Sequence[bytes]) -> tuple[RecordedGame, list[Event]]:
    """The game as far as these steps go, and its events. Raises if they are damaged."""
    opening, *steps = everything = [
        step for step in map(decode_step, stored_steps) if not isinstance(step, Aside)
    ]
    if not isinstance(opening, Opening):
        raise ValueError("the game's first step is missing")
    shuffles = [
        each for step in everything if not isinstance(step, Stopping) for each in step.shuffles
    ]
    game = RecordedGame(
        trusted_rules(opening.rules),
        [Player(seated.name, seated.bot) for seated in opening.players],
        dealer=opening.dealer,
        shuffler=RepeatingShuffler(shuffles),
    )
    events = opening_of(game)
    for step in steps:
        if isinstance(step, Moving):
            if (step.seat, step.total) != (game.turn, game.find_move(step.move).total):
                raise ValueError("a step is missing")
            events += game.take_turn(step.move) if step.drew else game.play(step.move)
        elif isinstance(step, Drawing):
            events += game.draw(step.seat)
        if game.turn is not None and (isinstance(step, Stopping) or game.is_full):
            events += game.stop()
    return game, events


def record_json(stored_steps: Sequence[bytes]) -> str:
    return played_again(stored_steps)[0].record().to_json()
