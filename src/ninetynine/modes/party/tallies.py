"""What a party's table counts beside its game: people's feats, and onlookers' predictions."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

# Rooms and parties store these names, so none is ever renamed.
Feat: TypeAlias = Literal[
    "turns", "tenths", "traps", "escapes", "run", "slams", "turnabouts", "rescues", "stuck",
    "late", "predicted", "foreseen", "foresight", "asked", "right",
]  # fmt: skip
"""`tenths` of a second were spent on `turns`. `run` is the longest of one's own escapes in a round.
`late` calls were never made. `foreseen` predictions came true, and earned `foresight` points."""
Tally: TypeAlias = dict[Feat, int]


class _Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Prediction(_Stored, frozen=True):
    seat: int
    worth: int


class AtParty(_Stored, frozen=True):
    """Of the game in play, or just finished. Mappings are by member."""

    opens_at: float = 0.0
    """No clock or bot runs before this, while the game's twist is being shown."""
    tallies: dict[int, Tally] = {}
    predictions: dict[int, Prediction] = {}
    last_stuck: int = 0
    """The room's `seq` when predictions were last settled."""
    trapper: int | None = None
    runs: dict[int, int] = {}


def added(one: Mapping[Feat, int], other: Mapping[Feat, int]) -> Tally:
    both = Counter(one) + Counter(other)
    if "run" in both:
        both["run"] = max(one.get("run", 0), other.get("run", 0))
    return dict(both)
