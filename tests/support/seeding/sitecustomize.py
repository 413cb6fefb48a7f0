"""Python runs this as it starts, if it is on the path. Deals and bots then repeat themselves."""

import random
import secrets  # noqa: F401 - it takes the real source first, so tokens and codes never repeat

random.SystemRandom = lambda: random.Random(1)
