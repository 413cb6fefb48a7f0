"""What is counted of each guest, beside the game itself."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, TypeAlias

# Rooms and parties store these names, so none is ever renamed.
Feat: TypeAlias = Literal[
    "turns", "tenths", "traps", "escapes", "run", "slams", "turnabouts", "rescues", "stuck",
    "late", "predicted", "foreseen", "foresight", "asked", "right",
]  # fmt: skip
"""`tenths` of a second were spent on `turns`. `run` is the longest of one's own escapes in a round.
`late` calls were never made. `foreseen` predictions came true, and earned `foresight` points."""
Tally: TypeAlias = dict[Feat, int]


def added(one: Mapping[Feat, int], other: Mapping[Feat, int]) -> Tally:
    both = Counter(one) + Counter(other)
    if "run" in both:
        both["run"] = max(one.get("run", 0), other.get("run", 0))
    return dict(both)
