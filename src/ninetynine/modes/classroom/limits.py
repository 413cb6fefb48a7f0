"""A class's sizes and times, in seconds. docs/operators/limits.md lists them."""

PEOPLE = 60
LESSONS = 1000
LESSON_MINUTES = 120
TABLE_SIZES = range(2, 5)
USUAL_TABLE_SIZE = 3
LIST_CHARACTERS = 20_000

PUPILS_TURN = 45
BETWEEN_GAMES = 9
"""From a game's last card, which is shown for a moment, and then its podium."""
OPEN_AFTER_LESSON = 15 * 60
DAY_PASS = 12 * 60 * 60
DAY_PASSES = 10
WRONG_PINS = 5
SITTINGS = 1000
"""In one lesson."""

HOMEWORK = 500
HOMEWORK_SUMS = range(5, 101)
USUAL_HOMEWORK = 20
RESULTS = 3 * PEOPLE
"""Of one homework."""
RESULTS_AT_ONCE = 1000
STARS_A_MINUTE = 1.5
"""A lesson's goal, for each pupil. It is well within reach: see the measurements."""
