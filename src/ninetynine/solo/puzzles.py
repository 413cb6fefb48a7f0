"""What there is to learn from a game: how often its player chose well, and what to try again."""

from itertools import islice
from typing import NamedTuple

from ninetynine.bots import coach
from ninetynine.bots.coach import Decision, Mistake
from ninetynine.bots.hard import costs
from ninetynine.bots.playouts import Playouts
from ninetynine.bots.shortlist import shortlist
from ninetynine.bots.slices import Slices, part
from ninetynine.bots.traits import deck_of
from ninetynine.engine import Move, View
from ninetynine.records import Record

MOST_ALTERNATIVES = 6
CHECKING_WORK = 30_000
_SHARE_OF_REVIEW = 0.7


class Puzzle(NamedTuple):
    mistake: Mistake
    view: View
    right: list[Move]
    """The best move, and any that is as good."""


class Study(NamedTuple):
    mistakes: list[Mistake]
    puzzles: list[Puzzle]
    choices: int
    """Turns on which one move was better than another."""
    best: int
    """Those on which the best was chosen, or one as good."""


def studying(record: Record, seat: int) -> Slices[Study]:
    mistakes = yield from part(coach.reviewing(record, seat), 0, _SHARE_OF_REVIEW)
    by_number = {mistake.number: mistake for mistake in mistakes}
    puzzles, choices, best, done = list[Puzzle](), 0, 0, _SHARE_OF_REVIEW
    for decision in islice(coach.decisions(record, seat), coach.MOST_DECISIONS):
        moves = shortlist(decision.view)
        own, *rated = costs(decision.view, [decision.move, *moves])
        good_enough = min(rated) + coach.SMALLEST_COST
        if max(own, *rated) >= good_enough:
            choices, best = choices + 1, best + (own < good_enough)
        if mistake := by_number.get(decision.number):
            right = [move for move, cost in zip(moves, rated, strict=True) if cost < good_enough]
            until = done + (1 - _SHARE_OF_REVIEW) / len(mistakes)
            puzzle = yield from part(_as_a_puzzle(decision, mistake, moves, right), done, until)
            puzzles, done = [*puzzles, puzzle] if puzzle else puzzles, until
        yield min(done, 1.0)
    return Study(mistakes, puzzles, choices, best)


def _as_a_puzzle(
    decision: Decision, mistake: Mistake, moves: list[Move], right: list[Move]
) -> Slices[Puzzle | None]:
    """Only if playouts bear out that every move that would be marked wrong is worse."""
    number, view, played, seen = decision
    unproven = [move for move in moves if move not in right and not _are_alike(view, move, played)]
    is_all_rated = all(any(_are_alike(view, each, move) for move in moves) for each in view.legal)
    if len(moves) > MOST_ALTERNATIVES or not is_all_rated:
        return None
    for place, move in enumerate(unproven):
        comparing = Playouts(view, seen, number).compare(move, mistake.better, CHECKING_WORK)
        measured = yield from part(comparing, place / len(unproven), (place + 1) / len(unproven))
        if not coach.is_beyond_noise(measured):
            return None
    alike = [each for each in view.legal if any(_are_alike(view, each, move) for move in right)]
    return Puzzle(mistake, view, alike)


def _are_alike(view: View, one: Move, other: Move) -> bool:
    kinds = deck_of(view.rules).kinds
    return (kinds[one.card or ""], one.total, one.target) == (
        kinds[other.card or ""], other.total, other.target,
    )  # fmt: skip
