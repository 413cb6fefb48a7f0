"""What one table's players sent, and what the server told them had happened."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Act(NamedTuple):
    """A move or a draw, in terms that both a frame and a stored step can give."""

    seat: int
    what: str
    total: int


@dataclass
class Witness:
    code: str
    games: int
    """How many games the table means to play."""
    highest_seq: int = 0
    told: set[tuple[int, Act]] = field(default_factory=set)
    """Every act that anyone was told of, with its `seq`."""
    sent: set[tuple[int, int, str]] = field(default_factory=set)
    """Every move that a person sent: the `moved_seq` that it answered, the seat and the text."""
    records: list[bytes] = field(default_factory=list)

    def hear(self, state):
        self.highest_seq = max(self.highest_seq, state["seq"])
        if act := _act_in(state):
            self.told.add((state["seq"], act))


def _act_in(state):
    for event in state["events"]:
        match event["type"]:
            case "played":
                return Act(event["seat"], event["card"], event["total"])
            case "folded":
                return Act(event["seat"], "fold", event["total"])
            case "discarded":
                return Act(event["seat"], "discard", state["view"]["total"])
            case "drew":
                return Act(event["seat"], "draw", state["view"]["total"])
    return None
