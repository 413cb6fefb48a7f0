"""What a host on a device will take. docs/operators/limits.md lists them."""

PEOPLE = {"party": 20, "class": 36}
MESSAGE_BYTES = 70_000
"""From a guest: the largest frame or request that a server takes, and its wrapping."""
CALLS_PER_GUEST = 16
FRAMES_WAITING = 200
QUERY_SECONDS = 10
"""The phone may be an old one."""
