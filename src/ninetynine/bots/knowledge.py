"""What follows from a view: the table as it stands, and the cards that are still unseen."""

from collections import Counter

from ninetynine.cards import Card
from ninetynine.engine import View
from ninetynine.engine.table import Table


def table_in(view: View) -> Table:
    """A table to try moves on."""
    return Table(
        lives=view.lives,
        in_round=view.in_round,
        dealer=view.dealer,
        turn=view.turn,
        total=view.total,
        direction=view.direction,
        round=view.round,
        demand=view.demand,
        out=view.out,
    )


def unseen_cards(view: View) -> list[Card]:
    """The cards in the stock and in other hands, in the order of the deck."""
    cards = Counter(view.rules.deck * view.rules.decks_for(len(view.lives)))
    cards.subtract(view.pile + view.hand)
    return list(cards.elements())
