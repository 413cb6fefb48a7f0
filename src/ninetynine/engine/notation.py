"""Reads a move as people type it, and says why it cannot be made when it cannot."""

import re
from typing import NamedTuple

from ninetynine.cards import Card, pretty
from ninetynine.engine.errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError
from ninetynine.engine.moves import Move
from ninetynine.engine.view import View
from ninetynine.rules import Rules
from ninetynine.rules.selectors import own_name
from ninetynine.text import listed, plain, quoted

_LONGEST_MOVE = 80
_AFTER_THE_CARD = re.compile(r" ?(?:([-+=x*]?) ?([0-9]{1,4}))? ?(?:> ?([0-9]{1,3}))?")
_MOST_NAMED = 6


class _Typed(NamedTuple):
    card: Card
    amounts: tuple[str, ...]
    """What the amount could mean, likeliest first; empty if none was typed."""
    target: int | None


def find_move(text: str, view: View) -> Move:
    """The one legal move that `text` means, for the seat whose view this is."""
    if len(text) > _LONGEST_MOVE:
        raise MalformedMoveError(f"A move is {_LONGEST_MOVE} characters long at most.")
    word = plain(text)
    if word in ("fold", "discard"):
        if view.legal[0].text == word:
            return view.legal[0]
        raise IllegalMoveError(f"You can't {word} now. {_what_can_be_done(view)}")

    typed = _read(word, view.rules)
    if typed is None:
        raise MalformedMoveError(
            f"{quoted(text)} is not a move. Name a card, then its amount if it offers a choice. "
            f"{_what_can_be_done(view)}"
        )
    amount = _meant_amount(typed, view.rules)
    fitting = [
        move
        for move in view.legal
        if move.card == typed.card and amount in (None, move.amount)
        if typed.target in (None, move.target)
    ]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        options = _some([move.text for move in fitting])
        raise AmbiguousMoveError(
            f"{pretty(typed.card)} can be played more than one way: {options}."
        )
    raise IllegalMoveError(f"{_why_not(typed, amount, view)} {_what_can_be_done(view)}")


def _read(text: str, rules: Rules) -> _Typed | None:
    # The longest start that names a card, since names can hold digits, signs and spaces.
    for end in range(len(text), 0, -1):
        rest = _AFTER_THE_CARD.fullmatch(text, end)
        splits_a_number = text[end - 1].isdigit() and text[end : end + 1].isdigit()
        if rest and not splits_a_number and (card := own_name(text[:end])) in rules.effects:
            sign, number, target = rest.groups()
            return _Typed(card, _spellings(sign, number), int(target) if target else None)
    return None


def _spellings(sign: str | None, digits: str | None) -> tuple[str, ...]:
    if digits is None:
        return ()
    number = int(digits)
    if not sign:
        return f"+{number}", f"={number}"
    return (f"{-number:+}",) if sign == "-" else (f"{sign.replace('*', 'x')}{number}",)


def _offered(card: Card, rules: Rules) -> list[str]:
    return [str(choice) for choice in rules.effects[card].choices(rules.limit)]


def _meant_amount(typed: _Typed, rules: Rules) -> str | None:
    if not typed.amounts:
        return None
    offered = _offered(typed.card, rules)
    return next((amount for amount in typed.amounts if amount in offered), typed.amounts[0])


def _why_not(typed: _Typed, amount: str | None, view: View) -> str:
    card = pretty(typed.card)
    if typed.card not in view.hand:
        return f"You don't hold {card}."
    barred = [bar for bar in view.barred if bar.card == typed.card]
    if barred and barred[0].why == "unplayable":
        return f"{card} can never be played."
    if barred and barred[0].why == "demand":
        return f"{card} can't be the first of two demanded cards."
    offered = _offered(typed.card, view.rules)
    if amount and amount not in offered:
        return f"{card} can't be played as {amount}: it is {_some(offered)}."
    totals = [str(bar.total) for bar in barred if amount in (None, bar.amount)]
    if totals and (amount or len(totals) == len(offered)):
        play = f"{card} {amount}" if amount and len(offered) > 1 else card
        return f"You can't play {play} on {view.total}: that makes {_some(totals)}."
    if not view.rules.effects[typed.card].pick:
        return f"{card} doesn't pick who goes next."
    return f"You can't pick seat {typed.target}: pick another seat that is in the round."


def _what_can_be_done(view: View) -> str:
    cards = dict.fromkeys(pretty(move.card) for move in view.legal if move.card)
    return f"You can play {listed(cards)}." if cards else f"You can only {view.legal[0]}."


def _some(options: list[str]) -> str:
    if len(options) > _MOST_NAMED:
        return f"{options[0]}, {options[1]} and so on to {options[-1]}"
    return listed(options)
