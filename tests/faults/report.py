from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    """What was done to the servers, and what they got done."""
    faults: list[str] = field(default_factory=list)
    """Each begins with its kind: lost, repeated, unfinished, record, refused or log."""

    def __str__(self):
        lines = [f"{count:>9,} {what}" for what, count in sorted(self.counts.items())]
        return "\n".join([*lines, *(self.faults or ["Nothing was lost."])])
