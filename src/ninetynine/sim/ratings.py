"""A round robin: every pair of bots plays at a table of two, and each gets a rating."""

import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from math import exp, log, sqrt
from typing import Any

from msgspec import Struct

from ninetynine.rules import Rules, limits, load_rules
from ninetynine.sim.entrants import find_entrant
from ninetynine.sim.errors import SimulationError
from ninetynine.sim.report import Report
from ninetynine.sim.run import USUAL_MAX_MOVES, simulate
from ninetynine.sim.saving import named_among, saving_for

_ELO = 400 / log(10)
_Z = 1.959964
_STEPS = 50


class Rating(Struct, frozen=True):
    """In Elo points from the average of the bots, with its 95% interval."""

    bot: str
    rating: float
    low: float
    high: float
    wins: int
    games: int


class RoundRobin(Struct, frozen=True):
    rules: str
    seed: int
    ratings: tuple[Rating, ...]
    """Best first."""
    pairs: tuple[Report, ...]


def round_robin(
    rules: str | os.PathLike[str] | Mapping[str, Any] | Rules,
    bots: Sequence[str | type],
    games: int = 1000,
    seed: int | None = None,
    *,
    workers: int | None = 1,
    max_moves: int = USUAL_MAX_MOVES,
    fast: bool = True,
    progress: Callable[[int], None] | None = None,
    save: str | os.PathLike[str] | None = None,
    lost_by: str | None = None,
) -> RoundRobin:
    """As `simulate`, with `games` for each pair. Each pair saves in a folder of its own."""
    names = [] if isinstance(bots, str) else [find_entrant(bot).name for bot in bots]
    if len(names) not in limits.SEATS:
        raise SimulationError(f"A round robin takes {limits.SEATS[0]} to {limits.SEATS[-1]} bots.")
    if len(set(names)) < len(names):
        raise SimulationError("A round robin takes different bots. Name each once.")
    saving, chosen = saving_for(save, lost_by, names, games), load_rules(rules)
    loser = None if lost_by is None else named_among(lost_by, names)
    seed = secrets.randbelow(10**9) if seed is None else seed
    wins, pairs = [[0] * len(names) for _ in names], list[Report]()

    def tell(played: int) -> None:
        if progress:
            progress(games * len(pairs) + played)

    folders = {
        pair: saving.folder / "-v-".join(pair).replace(":", ".")
        for pair in combinations(names, 2)
        if saving and loser in (None, *pair)
    }
    for folder in folders.values():
        saving_for(folder, None, names, games)
    for one, other in combinations(range(len(names)), 2):
        saved_in = folders.get((names[one], names[other]))
        report = simulate(
            chosen,
            [bots[one], bots[other]],
            games,
            seed + len(pairs),  # So that the pairs are independent, as the intervals assume.
            workers=workers,
            max_moves=max_moves,
            fast=fast,
            progress=tell,
            save=saved_in,
            lost_by=loser if saved_in else None,
        )
        if not any(report.wins):
            pair = f"{names[one]} and {names[other]}"
            raise SimulationError(f"No game between {pair} finished within {max_moves:,} moves.")
        wins[one][other], wins[other][one] = report.wins
        pairs.append(report)
    return RoundRobin(chosen.name, seed, rated(names, wins), tuple(pairs))


def rated(names: Sequence[str], wins: Sequence[Sequence[int]]) -> tuple[Rating, ...]:
    """Bradley and Terry's model, by Newton's method. Each pair is given one drawn game as well,
    so that a bot which never loses has a finite rating."""
    bots = range(len(names))
    strengths = [0.0] * len(names)
    for _ in range(_STEPS):
        # Adding 1/n everywhere pins the average at 0, and is taken off the variances again.
        information, surplus = [[1 / len(bots)] * len(bots) for _ in bots], [0.0] * len(bots)
        for one, other in combinations(bots, 2):
            games = wins[one][other] + wins[other][one] + 1
            chance = 1 / (1 + exp(strengths[other] - strengths[one]))
            for bot, rival, sign in ((one, other, 1), (other, one, -1)):
                surplus[bot] += sign * (wins[one][other] + 0.5 - games * chance)
                information[bot][bot] += games * chance * (1 - chance)
                information[bot][rival] -= games * chance * (1 - chance)
        covariance = _inverse(information)
        for bot in bots:
            strengths[bot] += sum(a * b for a, b in zip(covariance[bot], surplus, strict=True))
    ratings = []
    for bot in bots:
        rating = _ELO * strengths[bot]
        margin = _Z * _ELO * sqrt(max(0.0, covariance[bot][bot] - 1 / len(bots)))
        won, lost = sum(wins[bot]), sum(row[bot] for row in wins)
        ratings.append(
            Rating(names[bot], rating, rating - margin, rating + margin, won, won + lost)
        )
    return tuple(sorted(ratings, key=lambda each: -each.rating))


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """Of a positive definite one, which needs no pivoting."""
    size = len(matrix)
    rows = [[*row, *(float(n == place) for n in range(size))] for place, row in enumerate(matrix)]
    for place in range(size):
        pivot = [each / rows[place][place] for each in rows[place]]
        rows = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[size:] for row in rows]
