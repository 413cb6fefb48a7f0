"""Fully resolved rules: every setting, and what each card of the deck does."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ninetynine.cards import Card
from ninetynine.rules import limits

TURN_WORDS = ("reverse", "skip", "pick", "double", "deflect")
UNNAMED = "House rules"


class Amount(NamedTuple):
    """One term of an effect. `range` runs from `value` to `last`; `add` and `set` use `value`."""

    kind: Literal["add", "range", "set", "limit", "any", "times"]
    value: int = 0
    last: int = 0

    def __str__(self) -> str:
        match self.kind:
            case "add":
                return f"{self.value:+}" if self.value else "0"
            case "range":
                return f"{self.value:+}..{self.last}"
            case "set":
                return f"={self.value}"
            case "times":
                return f"x{self.value}"
            case _:
                return f"={self.kind}"


class Choice(NamedTuple):
    """One thing that a card can do to the total."""

    sign: Literal["+", "=", "x"]
    value: int

    def __str__(self) -> str:
        return f"{self.value:+}" if self.sign == "+" else f"{self.sign}{self.value}"

    def applied_to(self, total: int) -> int:
        if self.sign == "+":
            return total + self.value
        return self.value if self.sign == "=" else total * self.value


@dataclass(frozen=True, slots=True)
class Effect:
    """What a card does. With no amounts it can never be played."""

    amounts: tuple[Amount, ...]
    reverse: bool = False
    skip: bool = False
    pick: bool = False
    double: bool = False
    deflect: bool = False

    def __str__(self) -> str:
        return " ".join([" or ".join(map(str, self.amounts)) or "unplayable", *self.turn_words])

    @property
    def turn_words(self) -> tuple[str, ...]:
        return tuple(word for word in TURN_WORDS if getattr(self, word))

    @property
    def may_open_a_demand(self) -> bool:
        """Whether it can be the first of two demanded cards."""
        return self.deflect or not (self.double or self.skip or self.pick)

    def choices(self, limit: int) -> tuple[Choice, ...]:
        found: list[Choice] = []
        for kind, value, last in self.amounts:
            match kind:
                case "add":
                    found.append(Choice("+", value))
                case "range":
                    found += [Choice("+", change) for change in range(value, last + 1)]
                case "set":
                    found.append(Choice("=", value))
                case "limit":
                    found.append(Choice("=", limit))
                case "any":
                    found += [Choice("=", total) for total in range(limit + 1)]
                case "times":
                    found.append(Choice("x", value))
        return tuple(dict.fromkeys(found))


class CardRule(NamedTuple):
    card: Card
    copies: int
    effect: Effect


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One way to play 99. Get one from `load_rules`, which checks it."""

    name: str
    limit: int
    hand: int
    lives: int
    big_table: int
    big_table_lives: int
    below_zero: Literal["allow", "stop", "forbid"]
    after_bust: Literal["redeal", "continue"]
    two_player_reverse: Literal["pass", "again"]
    next_leader: Literal["rotate", "loser"]
    draw: Literal["auto", "manual"]
    discard_dead_hand: bool
    forfeit: str | None
    cards: tuple[CardRule, ...]

    @cached_property
    def effects(self) -> Mapping[Card, Effect]:
        return {rule.card: rule.effect for rule in self.cards}

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """One deck, with every copy of each card."""
        return tuple(rule.card for rule in self.cards for _ in range(rule.copies))

    @cached_property
    def shields(self) -> frozenset[Card]:
        """The cards that can be played when the total stands at the limit."""
        return frozenset(card for card in self.effects if self.is_playable(card, self.limit))

    def lives_for(self, players: int) -> int:
        return self.big_table_lives if players >= self.big_table else self.lives

    def decks_for(self, players: int) -> int:
        needed = players * self.hand + limits.SMALLEST_STOCK
        return max(2 if players >= self.big_table else 1, -(-needed // len(self.deck)))

    def result_of(self, choice: Choice, total: int) -> int:
        """The total that a choice would make, whether or not that is allowed."""
        floor = 0 if self.below_zero == "stop" else limits.LOWEST_TOTAL
        return max(choice.applied_to(total), floor)

    def allows(self, total: int) -> bool:
        return total <= self.limit and (total >= 0 or self.below_zero == "allow")

    def is_playable(self, card: Card, total: int) -> bool:
        choices = self.effects[card].choices(self.limit)
        return any(self.allows(self.result_of(choice, total)) for choice in choices)

    def __repr__(self) -> str:
        return f"<Rules {self.name!r}>"

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Rules key the caches that every move goes through.
        return hash(tuple(self.__getstate__().values()))

    def __getstate__(self) -> dict[str, Any]:
        # Leaves the caches behind: a hash of strings means nothing in another process.
        return {field.name: getattr(self, field.name) for field in fields(self)}
