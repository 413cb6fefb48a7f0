"""One simulation's games, played on the engine. This is the reference for the fast path."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ninetynine.engine import Game, IllegalMoveError, Move
from ninetynine.records import Player, RecordedGame
from ninetynine.rules import Rules
from ninetynine.sim.dice import Dice
from ninetynine.sim.entrants import Entrant, mishap
from ninetynine.sim.errors import SimulationError
from ninetynine.sim.saving import Saving
from ninetynine.sim.tally import Tally

_NAME_LENGTH = 60


@dataclass(frozen=True)
class Match:
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int
    max_moves: int
    saving: Saving | None = None

    def play(self, numbers: range) -> Tally:
        """Play the games with these numbers."""
        tally = Tally()
        with _global_random_restored():
            for number in numbers:
                game, moves = self.play_game(number)
                tally.plays += len(moves)
                outcome = game.outcome
                if self.saving and isinstance(game, RecordedGame):
                    winner = None if game.winner is None else self._seated(number)[game.winner]
                    self.saving.keep(game, number, winner)
                if outcome is None or outcome.winner is None:
                    tally.unfinished += 1
                    continue
                tally.wins[(outcome.winner - number) % game.players] += 1
                tally.seat_wins[outcome.winner] += 1
                tally.lengths[len(moves)] += 1
                tally.rounds += outcome.rounds
        return tally

    def play_game(self, number: int) -> tuple[Game, list[Move]]:
        seated, dice = self._seated(number), Dice(self.seed, number)
        if any(entrant.own_class for entrant in seated):
            random.seed(dice.below(2**32))  # So that a bot which calls random.choice repeats too.
        bots = []
        for entrant in seated:
            try:
                bots.append(entrant.new_bot(dice))
            except (Exception, SystemExit) as error:
                raise SimulationError(f"{entrant.name} cannot be made: {mishap(error)}") from error

        game = (
            RecordedGame(self.rules, _players(seated), shuffler=dice.shuffled)
            if self.saving
            else Game(self.rules, len(seated), shuffler=dice.shuffled)
        )
        moves: list[Move] = []
        while (seat := game.turn) is not None and len(moves) < self.max_moves:
            try:
                chosen = bots[seat].choose(game.view(seat))
            except (Exception, SystemExit) as error:
                raise self._fault(seated[seat], number, f"failed: {mishap(error)}") from error
            try:
                moves.append(game.find_move(chosen))
            except IllegalMoveError as error:
                raise self._fault(seated[seat], number, f"made a wrong move: {error}") from None
            game.take_turn(moves[-1])
        return game, moves

    def _seated(self, number: int) -> list[Entrant]:
        """From one game to the next, every bot moves one seat clockwise."""
        players = len(self.entrants)
        return [self.entrants[(seat - number) % players] for seat in range(players)]

    def _fault(self, entrant: Entrant, number: int, what: str) -> SimulationError:
        return SimulationError(f"In game {number + 1} of seed {self.seed}, {entrant.name} {what}")


def _players(seated: list[Entrant]) -> list[Player]:
    names = [entrant.short_name[:_NAME_LENGTH] for entrant in seated]
    return [
        Player(f"{name} {seat + 1}" if names.count(name) > 1 else name, entrant.name[:_NAME_LENGTH])
        for seat, (name, entrant) in enumerate(zip(names, seated, strict=True))
    ]


@contextmanager
def _global_random_restored() -> Iterator[None]:
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)
