from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

from ninetynine.text import did_you_mean, quoted, shortened

Detail: TypeAlias = str | int | None
Fault: TypeAlias = Literal[
    "above_limit", "bad_number", "bad_word", "card_among_settings", "comment", "curly_quotes",
    "deck_too_small", "double", "needs_quotes", "never_stuck", "newer_format", "no_amount",
    "no_closing_quote", "not_a_line", "nothing_raises", "setting_among_cards", "too_many_ways",
    "twice", "unknown_amount", "unknown_card", "unknown_preset", "unknown_setting",
    "unknown_turn_word", "gain_needs_goal", "joker_needs_effect", "joker_needs_count",
    "jokers_in_own_deck", "never_holds", "no_else", "nothing_starts", "swap_and_pick",
    "total_out_of_reach", "unknown_condition", "unknown_consequence", "unknown_total",
    "unknown_trigger", "too_many_moves",
]  # fmt: skip
"""The common mistakes, which the page tells in its reader's language."""


class RulesError(ValueError):
    """Rules that cannot be used. The message gives the place, the cause and a way on."""

    def __init__(self, message: str, reason: Fault | None = None, **details: Detail) -> None:
        super().__init__(message)
        self.reason = reason
        self.details = details
        """What a translation needs: the `line`, what was `typed`, what was likely `meant`."""
        self.entry: tuple[str, str] | None = None
        """The heading and the key at fault."""


def unknown(reason: Fault, typed: str, what: str, meant: str | None, advice: str) -> RulesError:
    """For a word that is not `what` it should be. `advice` is for when nothing is near."""
    message = f"{quoted(typed)} is not {what}. {did_you_mean(meant, advice)}"
    return RulesError(message, reason, typed=shortened(typed), meant=meant)


@contextmanager
def at(place: str, entry: tuple[str, str] | None = None) -> Iterator[None]:
    """Prefix any fault found inside with where it is."""
    try:
        yield
    except RulesError as error:
        error.args, error.entry = (f"{place}: {error}",), error.entry or entry
        raise error from None
