"""Keeps the total, the turn and the lives for a table that plays with real cards."""

from collections.abc import Iterable

from ninetynine.engine.errors import IllegalMoveError
from ninetynine.engine.events import Event
from ninetynine.engine.table import Table
from ninetynine.rules import Rules
from ninetynine.text import quoted


def keep_score(
    rules: Rules, players: int, dealer: int | None, entries: Iterable[str | int]
) -> tuple[Table, list[Event]]:
    """The table after `entries`, and the last one's events.

    An entry is a move's exact text, or a seat that was stuck. That may be any seat in the round,
    since a table need not enter its cards, and the turn is then unknown.
    """
    table = Table.opening(rules, players, dealer)
    events: list[Event] = []
    for entry in entries:
        if table.turn is None:
            raise IllegalMoveError("The game is over.")
        if isinstance(entry, int):
            if entry not in range(players) or not table.in_round[entry]:
                raise IllegalMoveError(f"Seat {entry} is not in this round.")
            events = table.fold(rules, entry, ())
            continue
        card = entry.partition(" ")[0]
        plays = table.plays(rules, [card] if card in rules.effects else [])
        move = next((move for move in plays if move.text == entry), None)
        if move is None:
            raise IllegalMoveError(f"{quoted(entry)} cannot be played on {table.total}.")
        events = [table.play(rules, move)]
    return table, events
