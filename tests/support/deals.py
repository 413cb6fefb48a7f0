from ninetynine.engine.shuffles import RandomShuffler


class StackedDeck:
    """A shuffler that deals chosen hands, starting on the dealer's left, and then `stock`."""

    def __init__(self):
        self._deals = []
        self._shuffle = RandomShuffler(1)

    def deal(self, *hands, stock="", times=1):
        """More than once, for two players, the first hand stays with the same one."""
        self._deals = [_stacked(hands[:: (-1) ** n], stock) for n in range(times)]
        return self

    def __call__(self, cards):
        top, rest = self._deals.pop(0) if self._deals else [], self._shuffle(cards)
        for card in top:
            rest.remove(card)
        return top + rest


def _stacked(hands, stock):
    rounds = zip(*(hand.split() for hand in hands), strict=True)
    return [card for cards in rounds for card in cards] + stock.split()
