"""House rules that make a test's game predictable, or as costly as rules can be."""


def all_tens(**settings):
    """Every card adds ten, so the third to play in a round is always stuck."""
    return {"limit": 25, "deck": {"TEN": 60}, "cards": {"TEN": "+10"}, **settings}


SHORT_GAME = {"lives": 1, "deck": {"A": 20, "B": 20}, "cards": {"A": "+7", "B": "+9"}}
"""With choices but no shields: too short to use up a player's frames on a server's real clock."""

WILD_CARDS = [f"W{number}" for number in range(1, 58)]
ELABORATE = {
    "limit": 999,
    "hand": 12,
    "deck": {"FIVE": 24} | dict.fromkeys(WILD_CARDS, 8),
    "cards": {"FIVE": "+5"} | {card: f"=any or +{card[1:]}" for card in WILD_CARDS},
}
"""Nearly every card can be played in a thousand ways, which is too many for a table."""
LAVISH = ELABORATE | {"hand": 4}
"""Nearly as many moves in a turn as a table takes."""
