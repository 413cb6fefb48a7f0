"""How much one caller may ask of a host, and how fast. docs/operators/limits.md lists them."""

from typing import NamedTuple

SOCKETS_PER_ADDRESS = 500
CONNECTIONS_PER_ADDRESS = 500
ANALYSES_PER_ADDRESS = 40
GATHERINGS_PER_ADDRESS = 20
GATHERING_COUNTS_FOR = 3 * 60 * 60
THROTTLED_FRAMES = 500
"""After so many, the connection is closed."""


class Rate(NamedTuple):
    burst: int
    per_second: float


FRAMES = Rate(100, 30)
NEW_ROOMS = Rate(200, 200 / 3600)
NEW_GATHERINGS = Rate(100, 20 / 3600)
WRONG_GUESSES = Rate(60, 0.5)
REQUESTS = Rate(600, 100)
ANALYSES = Rate(120, 2)
WORK_MILLISECONDS = Rate(3000, 200)
