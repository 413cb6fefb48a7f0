from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
    """What some games came to. Whole numbers only, so the order of adding makes no difference."""

    wins: Counter[int] = field(default_factory=Counter)
    """By the bot's place in the list."""
    seat_wins: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many finished games took each number of moves."""
    rounds: int = 0
    """In finished games."""
    plays: int = 0
    unfinished: int = 0

    @property
    def games(self) -> int:
        return self.wins.total() + self.unfinished

    def add(self, other: "Tally") -> None:
        self.wins.update(other.wins)
        self.seat_wins.update(other.seat_wins)
        self.lengths.update(other.lengths)
        self.rounds += other.rounds
        self.plays += other.plays
        self.unfinished += other.unfinished
