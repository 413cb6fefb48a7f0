"""How large the parts of a game may be. docs/players/rule-files.md lists them."""

FILE_BYTES = 32_000
FILE_DOTS = 2000  # The TOML reader's memory grows as the square of the dots in one key.
SEATS = range(2, 17)
LIVES = range(1, 100)
COPIES = range(1, 201)
DECK_CARDS = 500
DECK_KINDS = 60
CARD_NAME_LENGTH = 16
AMOUNT = 999
AMOUNTS_IN_EFFECT = 12
RANGE_VALUES = 201
EFFECT_LENGTH = 200
# Choices times seats to pick from: this bounds the list of legal moves.
WAYS_TO_PLAY_A_CARD = 2000
NAME_LENGTH = 60
TESTS_IN_CONDITION = 4
TOTALS_LINES = 20
TOTALS_IN_LINE = 16
STAKE = range(1, 1000)
LOWEST_TOTAL = -9999
SMALLEST_STOCK = 10
