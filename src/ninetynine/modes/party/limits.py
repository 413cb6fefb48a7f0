"""A party's sizes and times, in seconds. docs/operators/limits.md lists them."""

FEWEST_GUESTS, GUESTS = 3, 100
EVER_LISTED = 200
"""Counting those who have left with a score."""
SHOWN_IN_A_LOBBY = 30
"""On a guest's phone. The host and the TV see everyone."""
MINUTES = range(10, 91)
USUAL_MINUTES = 40
MOST_ADDED = 90 * 60
TABLE_SIZES = range(3, 7)
USUAL_TABLE_SIZE = 5
TEAMS = range(2, 5)
TURN_SECONDS = range(5, 61)
USUAL_TURN = 10
TIME_TO_CALL = 5
"""Added to a turn in which the total is to be called."""

TWIST_SHOWN = 10
STANDINGS_SHOWN = 13
DESERTED_AFTER = 20
