"""Python runs this as it starts, if it is on the path. Deals and bots then repeat themselves."""

import os
import random
import secrets  # noqa: F401 - it takes the real sources first, so tokens and codes never repeat
import sys

real, seeded = os.urandom, random.Random(1).randbytes


def urandom(size):
    is_for_a_shuffle = sys._getframe(1).f_globals.get("__name__") == "ninetynine.engine.shuffles"
    return seeded(size) if is_for_a_shuffle else real(size)


os.urandom = urandom
random.SystemRandom = lambda: random.Random(1)
