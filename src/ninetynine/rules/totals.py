"""Totals that count: what it costs or earns to reach, pass or stand on one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import add, sub
from typing import Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import astuple

Trigger: TypeAlias = Literal["reach", "pass", "on"]
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)


class Stakes(Struct, frozen=True, omit_defaults=True, gc=False):
    """What comes of a card, in lives, or in points where there is a goal."""

    lose: int = 0
    gain: int = 0
    others_lose: int = 0
    next_loses: int = 0
    forfeit: bool = False
    end_round: bool = False

    def __str__(self) -> str:
        said = {name.replace("_", " "): getattr(self, name) for name in self.__struct_fields__}
        return ", ".join(
            name if value is True else f"{name} {value}" for name, value in said.items() if value
        )

    def __add__(self, other: "Stakes") -> "Stakes":
        return Stakes(
            self.lose + other.lose,
            self.gain + other.gain,
            self.others_lose + other.others_lose,
            self.next_loses + other.next_loses,
            self.forfeit or other.forfeit,
            self.end_round or other.end_round,
        )

    @property
    def worth(self) -> int:
        """To the player, at a glance: what anyone else loses is as good as a gain."""
        return self.gain - self.lose + self.others_lose + self.next_loses


class Mark(NamedTuple):
    """One entry in a list of totals."""

    kind: Literal["number", "limit", "every"]
    value: int = 0

    def __str__(self) -> str:
        return {"number": f"{self.value}", "limit": "limit"}.get(self.kind, f"every {self.value}")


class TotalsLine(NamedTuple):
    trigger: Trigger
    marks: tuple[Mark, ...]
    stakes: Stakes

    @property
    def key(self) -> str:
        return f"{self.trigger} {', '.join(map(str, self.marks))}"

    def totals(self, limit: int) -> list[int]:
        named: set[int] = set()
        for kind, value in self.marks:
            if kind == "every":
                named.update(range(value, limit + 1, value))
            else:
                named.add(limit if kind == "limit" else value)
        return sorted(named)


_Counts: TypeAlias = tuple[int, ...]
"""The fields of `Stakes`, summed as numbers so that one sum can be taken from another."""
_NOTHING: _Counts = (0,) * len(Stakes.__struct_fields__)


class Milestones:
    """All the lines of one set of rules, by trigger and total."""

    def __init__(self, lines: Iterable[TotalsLine], limit: int) -> None:
        self.by_trigger: dict[Trigger, dict[int, Stakes]] = {trigger: {} for trigger in TRIGGERS}
        for line in lines:
            by_total = self.by_trigger[line.trigger]
            for total in line.totals(limit):
                by_total[total] = by_total.get(total, Stakes()) + line.stakes
        # Running sums, so that passing a thousand totals costs no more than passing one.
        passed = self.by_trigger["pass"]
        self._marks = sorted(passed)
        self._sums = [_NOTHING]
        for mark in self._marks:
            self._sums.append(tuple(map(add, self._sums[-1], astuple(passed[mark]))))

    def stakes(self, before: int, total: int) -> Stakes | None:
        """For a card that takes the total from `before` to `total`. None if no line fits."""
        found = self.by_trigger["on"].get(total)
        if total > before:
            for more in (self.by_trigger["reach"].get(total), self._passed(before, total)):
                if more is not None:
                    found = more if found is None else found + more
        return found

    def _passed(self, before: int, total: int) -> Stakes | None:
        first, last = bisect_right(self._marks, before), bisect_left(self._marks, total)
        if first == last:
            return None
        lose, gain, others, following, forfeits, ends = map(
            sub, self._sums[last], self._sums[first]
        )
        return Stakes(lose, gain, others, following, forfeits > 0, ends > 0)
