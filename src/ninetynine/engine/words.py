"""Events in plain English, for the terminal."""

from collections.abc import Sequence

from ninetynine.cards import Card, pretty
from ninetynine.engine.events import (
    Dealt,
    Discarded,
    Drew,
    Event,
    Folded,
    GameEnded,
    Played,
    Reshuffled,
    RoundEnded,
)
from ninetynine.text import counted

_SMALL_NUMBERS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
)  # fmt: skip


def call(played: Played, names: Sequence[str]) -> str:
    """What the player says on laying the card, such as "Back on you, 99"."""
    total, reverses = played.total, played.reversed
    changes = []
    if played.picked:
        changes.append(f"over to {names[played.next]}")
    if played.skipped is not None:
        changes.append(f"skipping {names[played.skipped]}")
    if played.demand:
        changes.append("play two" if played.demand == 2 else "one more to play")
    elif played.next == played.seat:
        changes.append("me again")

    if total == played.before and not changes:
        return f"Back on you, {total}" if reverses else f"Pass to you, {total}"
    sign, number = played.amount[0], _spoken(int(played.amount[1:]))
    choice = {"+": f"Plus {number}", "-": f"Minus {number}", "x": "Doubled"}.get(sign)
    opening = [choice, str(total)] if choice and played.chose else [_spoken(total).capitalize()]
    return ", ".join([*opening, *(["reversing"] if reverses else []), *changes])


def tell(event: Event, names: Sequence[str], forfeit: str | None = None) -> str:
    match event:
        case Dealt():
            return f"Round {event.round}: {names[event.dealer]} deals, {names[event.leader]} leads."
        case Played():
            return f'{names[event.seat]} plays {pretty(event.card)}: "{call(event, names)}"'
        case Drew():
            return f"{names[event.seat]} draws."
        case Reshuffled():
            return "The pile is shuffled into a new stock."
        case Discarded():
            return f"{names[event.seat]} swaps a dead hand: {_cards(event.hand)}."
        case Folded():
            left = counted(event.lives, "life", "lives")
            fate = f"has {left} left" if event.lives else "is out"
            stuck = f"{names[event.seat]} is stuck on {event.total} with {_cards(event.hand)}"
            return f"{stuck}, and {fate}." + (f" Forfeit: {forfeit}" if forfeit else "")
        case RoundEnded():
            if event.winner is None:
                return f"Round {event.round} is over."
            return f"{names[event.winner]} wins round {event.round}."
        case GameEnded():
            if event.winner is None:
                return "The game ends in a tie."
            return f"{names[event.winner]} wins the game!"


def _spoken(number: int) -> str:
    return _SMALL_NUMBERS[number] if 0 <= number < len(_SMALL_NUMBERS) else str(number)


def _cards(hand: Sequence[Card]) -> str:
    return " ".join(map(pretty, hand)) or "no cards"
