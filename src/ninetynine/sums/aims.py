"""Games that practise one skill. Each is a rule set, made from a deck's description."""

import math
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from ninetynine.rules import Rules, load_rules
from ninetynine.sums.levels import Calling, calling_at, rules_at
from ninetynine.sums.sum import Skill, family_of

MOST_LEANINGS = 4
_LEANING_SHARE = 0.5
"""The cards that it leans on are dealt this many extra copies, as a share of the deck."""
Step: TypeAlias = Annotated[str, Meta(pattern=r"^[-+x/][0-9]{1,3}\Z")]
"""The second half of a sum, such as "+8" or "/2"."""


class Aim(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    skill: Skill
    leaning: Annotated[tuple[Step, ...], Meta(max_length=MOST_LEANINGS)] = ()
    """The kinds of sum that should come up most."""

    def __post_init__(self) -> None:
        if self.skill == "special":
            raise ValueError("special cards are not a skill to practise")


class _Card(NamedTuple):
    name: str
    effect: str
    copies: int
    steps: tuple[str, ...]
    adds: int = 0


class _Deck(NamedTuple):
    limit: int
    goal: int
    cards: list[_Card]
    scores: str = "reach limit"
    stakes: str = "gain 1, end round"
    below_zero: str = "forbid"


def _plain(copies: dict[int, int]) -> list[_Card]:
    return [
        _Card(str(by).replace("-", "MINUS"), f"{by:+}", count, (f"{by:+}",), by)
        for by, count in copies.items()
    ]


def _bonds(whole: int, parts: list[int]) -> _Deck:
    """A card adds its number, or takes it from the whole. A top-up asks what is missing."""
    each = max(1, 27 // len(parts))
    cards = [
        _Card(str(part), f"+{part} if under {whole} else -{part}", each, (f"+{part}", f"-{part}"))
        for part in parts
    ]
    top_up = _Card("TOPUP", f"=limit if under {whole} else -{whole // 2}", 20, ())
    return _Deck(whole, 12, [*cards, top_up], stakes="gain 1")


def _table(step: int) -> _Deck:
    copies = {step: 16, 2 * step: 12, 3 * step: 4, -step: 7, -2 * step: 2}
    return _Deck(12 * step, 5, _plain(copies))


_DOUBLING = [
    _Card("TWICE", "x2 if over 0 else +12", 14, ("x2",)),
    _Card("HALF", "half if even and over 0 else +13", 6, ("/2",)),
    _Card("EITHER", "x2 or half if even and over 0 else +9", 16, ()),
    *_plain({6: 1, 14: 1, 20: 1}),
]
_DECKS: dict[Skill, _Deck] = {
    "within_10": _Deck(10, 8, _plain({1: 6, 2: 8, 3: 8, 4: 6, 5: 4, -1: 2, -2: 3, -3: 3})),
    "within_20": _Deck(
        20, 7, _plain({3: 3, 4: 4, 5: 4, 6: 5, 7: 5, 8: 5, 9: 5, -2: 2, -3: 3, -4: 3, -5: 2})
    ),
    "tens_and_ones": _Deck(
        99, 5, _plain({1: 4, 2: 3, 3: 2, 10: 8, 11: 4, 12: 3, 20: 7, 21: 4, 22: 2, 30: 5})
    ),
    "crossing_tens": _Deck(99, 5, _plain({7: 4, 8: 9, 9: 11, 17: 3, 18: 6, 19: 7, 28: 2, 29: 2})),
    "taking_away": _Deck(
        99,
        4,
        _plain(
            {**dict.fromkeys((-3, -4, -5, -6, -7, -8, -9), 3), -12: 2, -15: 2, 50: 6, 60: 8, 70: 6}
        ),
    ),
    "doubling": _Deck(99, 6, _DOUBLING, "on 48, 56, 72, 80, 88, 96"),
    "below_zero": _Deck(
        5,
        7,
        _plain(
            {-6: 2, -7: 3, -8: 3, -9: 3, -12: 2, 1: 3, 2: 5, 3: 6, 4: 6, 5: 6, 6: 5, 7: 4, 8: 3}
        ),
        "on 0",
        below_zero="allow",
    ),
    "bonds_10": _bonds(10, list(range(1, 10))),
    "bonds_20": _bonds(20, list(range(3, 20))),
    "bonds_100": _bonds(
        100, [*range(20, 100, 10), *range(15, 100, 10), 28, 37, 46, 54, 63, 72, 81]
    ),
}


@lru_cache(maxsize=128)
def rules_aimed_at(aim: Aim) -> Rules:
    kind, number = family_of(aim.skill)
    deck = _table(number) if kind == "table" else _DECKS[aim.skill]
    file: dict[str, Any] = {
        "name": f"aim-{aim.skill}",
        "start": "card",
        "limit": deck.limit,
        "goal": deck.goal,
        "below_zero": deck.below_zero,
        "deck": _copies(deck.cards, aim.leaning),
        "cards": {card.name: card.effect for card in deck.cards},
        "totals": {deck.scores: deck.stakes},
    }
    return load_rules(file)


def _copies(cards: list[_Card], leaning: tuple[str, ...]) -> dict[str, int]:
    copies = {card.name: card.copies for card in cards}
    leant_on = {card for step in leaning if (card := _nearest(cards, step))}
    extra = round(_LEANING_SHARE * sum(copies.values()) / (len(leant_on) or 1))
    for card in leant_on:
        copies[card.name] += extra
    # Those that suit every step keep their share.
    for card in cards if leant_on else ():
        copies[card.name] += 0 if card.steps else round(2 * _LEANING_SHARE * card.copies)
    # More taking away needs more adding, or the total would never reach the limit.
    if taken := sum(extra * -card.adds for card in leant_on if card.adds < 0):
        largest = sorted(cards, key=lambda card: card.adds)[-3:]
        for card in largest:
            copies[card.name] += math.ceil(taken / sum(each.adds for each in largest))
    return copies


def _nearest(cards: list[_Card], step: str) -> _Card | None:
    """The card for that step, or else one that ends in the same digit, or else the closest."""

    def distance(own: str) -> tuple[bool, int]:
        return own[-1] != step[-1], abs(int(own[1:]) - int(step[1:]))

    alike = [(distance(own), card) for card in cards for own in card.steps if own[0] == step[0]]
    return min(alike)[1] if alike else None


def rules_for(level: int, aim: Aim | None) -> Rules:
    return rules_aimed_at(aim) if aim else rules_at(level)


def calling_for(level: int, aim: Aim | None) -> Calling:
    """A card that does not fit would ask a sum of some other skill."""
    return "on" if aim else calling_at(level)
