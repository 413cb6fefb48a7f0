"""What a move makes happen. Every event is public: none names a card that is still hidden."""

from typing import TypeAlias

from msgspec import Struct

from ninetynine.cards import Card


class _Event(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class Dealt(_Event, frozen=True, tag="dealt"):
    round: int
    dealer: int
    leader: int


class Played(_Event, frozen=True, tag="played"):
    seat: int
    card: Card
    amount: str
    """What it did to the total: `+7`, `-10`, `=99` or `x2`."""
    before: int
    total: int
    next: int
    chose: bool = False
    """Whether the card offered other amounts too."""
    reversed: bool = False
    skipped: int | None = None
    picked: bool = False
    demand: int = 0
    """How many demanded cards `next` now owes."""


class Drew(_Event, frozen=True, tag="drew"):
    """Under manual draw only; automatic draws go without saying."""

    seat: int


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    pass


class Discarded(_Event, frozen=True, tag="discarded"):
    seat: int
    hand: tuple[Card, ...]


class Folded(_Event, frozen=True, tag="folded"):
    seat: int
    hand: tuple[Card, ...]
    total: int
    lives: int
    """What the seat has left."""
    round: int


class RoundEnded(_Event, frozen=True, tag="round_ended"):
    round: int
    winner: int | None
    """The last seat left, where a round goes on after a fold."""


class GameEnded(_Event, frozen=True, tag="game_ended"):
    winner: int | None
    """None only when a game is stopped early with the lead shared."""


Event: TypeAlias = Dealt | Played | Drew | Reshuffled | Discarded | Folded | RoundEnded | GameEnded
