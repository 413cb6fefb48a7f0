"""Reads the rules that a client sends, and refuses those that a table cannot take."""

from collections.abc import Iterator
from contextlib import contextmanager

from ninetynine.refusals import Refusal
from ninetynine.rooms import commands, limits
from ninetynine.rules import Rules, RulesError, load_rules
from ninetynine.rules.loading import preset


@contextmanager
def refusing_bad_rules() -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise Refusal("bad_rules", str(error), reason=error.reason, **error.details) from None


def read_any_rules(source: commands.RulesSource) -> Rules:
    """For work that lists no hand's moves, or is done in another process."""
    with refusing_bad_rules():
        return preset(source) if isinstance(source, str) else load_rules(source)


def read_rules(source: commands.RulesSource) -> Rules:
    return fit_for_a_table(read_any_rules(source))


def fit_for_a_table(rules: Rules) -> Rules:
    """Every table waits while one turn's moves are listed."""
    if rules.most_moves > (most := limits.MOVES_IN_A_TURN):
        message = (
            f"Under these rules a turn could offer {rules.most_moves} moves, and a table takes "
            f"{most} at most. Offer fewer amounts, or make the hand or the limit smaller."
        )
        raise Refusal("bad_rules", message, reason="too_many_moves", most=most)
    return rules
