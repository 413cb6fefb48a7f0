"""After a game: the few moves that cost a player most, judged on what they could know then.

`hard` names the suspects. Playouts, which owe nothing to its opinion, then have to bear it out
twice: once to choose the moves to report, and again on fresh deals for the figures.
"""

from collections.abc import Iterator
from heapq import nlargest
from itertools import islice
from typing import Literal, NamedTuple

from msgspec import Struct

from ninetynine.bots.advice import Reason, reason_for
from ninetynine.bots.hands import PLAYS_REMEMBERED
from ninetynine.bots.hard import best_move, regret
from ninetynine.bots.playouts import Difference, Playouts
from ninetynine.bots.slices import Slices, finished, part
from ninetynine.bots.standing import counts_folds_alone
from ninetynine.cards import Card
from ninetynine.engine import Dealt, Move, Played, Swapped, View
from ninetynine.engine.notation import find_move
from ninetynine.engine.table import checked_seat
from ninetynine.records import Record, replay

MOST_MISTAKES = 3
SMALLEST_COST = 0.01
SUSPECTS = 6
# These bound the work. Of a game that is longer, only the start is reviewed.
MOST_DECISIONS = 400
REPLAY_WORK = 500_000
"""Views and legal moves met while replaying."""
TRIAL_WORK = 11_000
CONFIRMING_WORK = 42_000
_SHARE_OF_TRIALS = 0.35
_Z_95 = 1.96
# Three moves are tested, so each must clear a higher bar than its own interval.
_Z_BEYOND_NOISE = 2.4


class Mistake(Struct, frozen=True):
    number: int
    """Its place in the record's moves, counting from 1."""
    round: int
    total: int
    """Before the move."""
    hand: tuple[Card, ...]
    played: Move
    better: Move
    cost: float
    """The extra chance, from 0 to 1, of losing what `of` says."""
    margin: float
    """Half the width of the cost's 95% interval."""
    reason: Reason
    of: Literal["life", "game"] = "life"
    """A life in that round; or, where more than a fold changes the score, the game."""


class Decision(NamedTuple):
    number: int
    view: View
    move: Move
    seen: tuple[tuple[Card, ...], ...]
    """The cards that each seat had played in the round."""


def review(record: Record, seat: int) -> list[Mistake]:
    """The seat's worst moves, costliest first. The same record always gets the same review."""
    return finished(reviewing(record, seat))


def reviewing(record: Record, seat: int) -> Slices[list[Mistake]]:
    checked_seat(seat, len(record.players))
    doubted = []
    for decision in islice(decisions(record, seat), MOST_DECISIONS):
        doubted.append((regret(decision.view, decision.move), decision))
        yield 0.0
    most_doubted = nlargest(SUSPECTS, doubted, key=lambda pair: pair[0])
    suspects = [decision for doubt, decision in most_doubted if doubt >= SMALLEST_COST]
    trials = yield from part(_measure_all(suspects, TRIAL_WORK), 0, _SHARE_OF_TRIALS)
    worst = nlargest(
        MOST_MISTAKES, zip(trials, suspects, strict=True), key=lambda pair: pair[0].mean
    )
    chosen = [decision for trial, decision in worst if trial.mean > 0]
    costs = yield from part(_measure_all(chosen, CONFIRMING_WORK), _SHARE_OF_TRIALS, 1)
    confirmed = filter(None, map(_confirmed, chosen, costs))
    return sorted(confirmed, key=lambda mistake: -mistake.cost)


def decisions(record: Record, seat: int) -> Iterator[Decision]:
    """Each time that the seat had a choice."""
    seen: list[tuple[Card, ...]] = []
    view, work = None, 0
    for moment in replay(record):
        made = moment.move
        if view and made and made.move != "draw" and len(view.legal) > 1:
            move = find_move(made.move, view)
            yield Decision(moment.number, view, move, tuple(seen))
        for event in moment.events:
            if isinstance(event, Dealt):
                seen = [()] * len(record.players)
            elif isinstance(event, Played):
                seen[event.seat] = (*seen[event.seat], event.card)[-PLAYS_REMEMBERED:]
            elif isinstance(event, Swapped):
                seen[event.seat], seen[event.other] = seen[event.other], seen[event.seat]
        view = moment.views[seat]
        work += sum(1 + len(each.legal) for each in moment.views)
        if work > REPLAY_WORK:
            return


def _measure_all(suspects: list[Decision], work: int) -> Slices[list[Difference]]:
    measured = []
    for place, (number, view, move, seen) in enumerate(suspects):
        # The work is part of the seed, so that confirming never reuses the trial's deals.
        playouts = Playouts(view, seen, seed=work + number * 1_000_003)
        comparing = playouts.compare(move, best_move(view), work)
        share = (place / len(suspects), (place + 1) / len(suspects))
        measured.append((yield from part(comparing, *share)))
    return measured


def is_beyond_noise(measured: Difference) -> bool:
    return measured.mean >= max(SMALLEST_COST, _Z_BEYOND_NOISE * measured.error)


def _confirmed(decision: Decision, measured: Difference) -> Mistake | None:
    number, view, played, _ = decision
    _, cost, error = measured
    if not is_beyond_noise(measured):
        return None
    better = best_move(view)
    reason = reason_for(view, better, [played])
    return Mistake(
        number, view.round, view.total, view.hand, played, better, cost, _Z_95 * error, reason,
        "life" if counts_folds_alone(view.rules) else "game",
    )  # fmt: skip
