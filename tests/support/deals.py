from ninetynine.engine.shuffles import RandomShuffler


class StackedDeck:
    """A shuffler that deals chosen hands, starting on the dealer's left, and then `stock`."""

    def __init__(self):
        self._top = []
        self._shuffle = RandomShuffler(1)

    def deal(self, *hands, stock=""):
        rounds = zip(*(hand.split() for hand in hands), strict=True)
        self._top = [card for cards in rounds for card in cards] + stock.split()
        return self

    def __call__(self, cards):
        top, self._top, rest = self._top, [], self._shuffle(cards)
        for card in top:
            rest.remove(card)
        return top + rest
