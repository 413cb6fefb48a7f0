"""Fully resolved rules: every setting, and what each card of the deck does."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ninetynine.cards import Card
from ninetynine.rules import limits
from ninetynine.rules.effect import Choice, Effect
from ninetynine.rules.setting import setting, settings_of
from ninetynine.rules.totals import Milestones, Stakes, TotalsLine

UNNAMED = "House rules"
SCORING_FORMAT = 2
"""The format that brought in `[totals]`, and these features of a card."""
_SCORING_FEATURES = frozenset(("totals", "half amount", "conditions", "swap"))


class CardRule(NamedTuple):
    card: Card
    copies: int
    effect: Effect


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One way to play 99. Get one from `load_rules`, which checks it.

    The reader, the writer, the sheets, the editor and every stored format follow these settings.
    """

    name: str
    limit: int = setting(99, range(1, 1000))
    hand: int = setting(3, range(1, 13))
    lives: int = setting(5, limits.LIVES, aliases=("tokens", "chips"))
    big_table: int = setting(5, range(2, 100))
    big_table_lives: int = setting(3, limits.LIVES, aliases=("big_table_tokens", "big_table_chips"))
    below_zero: Literal["allow", "stop", "forbid"] = setting(
        "allow",
        sentences={
            "allow": "The total may go below zero.",
            "stop": "The total stops at zero.",
            "forbid": "No card may take the total below zero.",
        },
    )
    after_bust: Literal["redeal", "continue"] = setting(
        "redeal",
        sentences={
            "redeal": "A stuck player {pays}, and the cards are dealt again.",
            "continue": "A stuck player {pays} and sits out; the rest play on.",
        },
    )
    two_player_reverse: Literal["pass", "again"] = setting(
        "pass", sentences={"again": "With two players left, a reverse is another turn."}
    )
    next_leader: Literal["rotate", "loser"] = setting(
        "rotate", sentences={"loser": "The loser of a round leads the next."}
    )
    draw: Literal["auto", "manual"] = setting(
        "auto",
        sentences={
            "manual": "Draw for yourself before the next card is played, or stay a card short."
        },
    )
    discard_dead_hand: bool = setting(
        False, sentences={True: "A full hand of unplayable cards is swapped for a new one."}
    )
    forfeit: str | None = setting(None, range(201))
    bust_cost: int = setting(1, limits.LIVES, since=SCORING_FORMAT)
    goal: int = setting(0, range(1000), since=SCORING_FORMAT)
    start: Literal["zero", "card"] = setting(
        "zero",
        since=SCORING_FORMAT,
        sentences={"card": "A card turned from the stock starts the total."},
    )
    jokers: int = setting(0, range(5), since=SCORING_FORMAT)
    cards: tuple[CardRule, ...]
    totals: tuple[TotalsLine, ...] = ()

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

    @cached_property
    def unusual(self) -> tuple[str, ...]:
        """The settings that are not as in `classic`."""
        return tuple(key for key, each in SETTINGS.items() if getattr(self, key) != each.default)

    @cached_property
    def format(self) -> int:
        """The lowest format that can hold these rules. They are written in that one."""
        least = 1 if _SCORING_FEATURES.isdisjoint(self.features) else SCORING_FORMAT
        return max([least, *(SETTINGS[key].since for key in self.unusual)])

    @cached_property
    def features(self) -> tuple[str, ...]:
        """The unusual settings, and all that the cards and totals make use of."""
        of_cards = [name for effect in self.effects.values() for name in effect.features]
        return tuple(dict.fromkeys([*self.unusual, *of_cards, *["totals"] * bool(self.totals)]))

    def beyond(self, known: Collection[str]) -> list[str]:
        """Whatever plays without the engine lists what it knows, so that nothing new is ignored."""
        return [name for name in self.features if name not in known]

    @cached_property
    def milestones(self) -> Milestones:
        return Milestones(self.totals, self.limit)

    def stakes(self, before: int, total: int) -> Stakes | None:
        """What comes of a card that takes the total from `before` to `total`, if anything."""
        return self.milestones.stakes(before, total) if self.totals else None

    def start_from(self, card: Card) -> int | None:
        """The total that a turned card starts a round at, if it can start one."""
        totals = (self.result_of(choice, 0) for choice in self.effects[card].choices(self.limit, 0))
        return next((total for total in totals if self.allows(total) and total < self.limit), None)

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
        choices = self.effects[card].safest_choices(self.limit, total)
        return any(self.allows(self.result_of(choice, total)) for choice in choices)

    def ways_to_play(self, card: Card) -> int:
        """At most, at a full table."""
        effect = self.effects[card]
        seats = limits.SEATS[-1] - 1 if effect.names_a_seat else 1
        return len(effect.choices(self.limit)) * seats

    @cached_property
    def most_moves(self) -> int:
        """That a turn can offer, at a full table."""
        return sum(sorted(map(self.ways_to_play, self.effects))[-self.hand :])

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


SETTINGS = settings_of(Rules)
