"""The whole of a game in progress, hidden cards included. Rooms store this."""

from msgspec import Struct

from ninetynine.cards import Card
from ninetynine.engine.table import Table


class State(Struct, gc=False):
    table: Table
    hands: list[tuple[Card, ...]]
    stock: list[Card]
    """The last is drawn first."""
    pile: list[Card]
    """The last is on top."""
    may_draw: int | None = None
    """Under manual draw, the seat that has played and can still draw."""

    def copy(self) -> "State":
        return State(self.table.copy(), self.hands[:], self.stock[:], self.pile[:], self.may_draw)
