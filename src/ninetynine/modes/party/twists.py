"""The rules of each game of an evening: the tour, and any rules made fit for a party."""

from dataclasses import replace
from functools import lru_cache

import msgspec

from ninetynine.modes.party.model import Choices
from ninetynine.rules import Rules
from ninetynine.rules.loading import preset
from ninetynine.rules.stored import trusted_rules
from ninetynine.rules.totals import TotalsLine

CALLS, FINAL, OWN = "calls", "final", "own"
TOUR = (
    "classic", CALLS, "33-66-99", "swap-9-king", "taiwanese", "boxed", "minus-ten", "98",
    "skip-three", "100", "swap-4-9",
)  # fmt: skip
OUT_OF_REACH = 999
"""The goal of a game that only the buzzer ends."""


def twist_for(choices: Choices, games_played: int, is_final: bool) -> str:
    if is_final:
        return FINAL
    return OWN if choices.rules else TOUR[games_played % len(TOUR)]


def rules_for(choices: Choices, twist: str, seats: int) -> Rules:
    return _fit_for_a_party(msgspec.json.encode(choices.rules), twist, choices.forfeit, seats <= 3)


@lru_cache(maxsize=64)
def _fit_for_a_party(own: bytes, twist: str, forfeit: str, is_small: bool) -> Rules:
    """Nobody sits out until the final, which is a knock-out unless totals score."""
    table = msgspec.json.decode(own)
    plain = "classic" if twist in (CALLS, FINAL, OWN) else twist
    rules = trusted_rules(table) if table else preset(plain)
    rules = replace(rules, after_bust="redeal", forfeit=forfeit or rules.forfeit)
    if twist != FINAL or rules.totals:
        totals = rules.totals if rules.goal else tuple(map(_for_points, rules.totals))
        return replace(rules, goal=OUT_OF_REACH, totals=totals)
    return replace(rules, goal=0, bust_cost=1, lives=1 + is_small, big_table_lives=1 + is_small)


def _for_points(line: TotalsLine) -> TotalsLine:
    """Everyone starts with no points to lose, so what the others would lose, the player gains."""
    stakes = msgspec.structs.replace(line.stakes, gain=line.stakes.others_lose, others_lose=0)
    return line._replace(stakes=stakes)
