"""Whole evenings on a fake clock: who waits, when it ends, and whether it is fair.

python -m benchmarks.parties.evenings [MINUTES] [EFFORT]
"""

import asyncio
import sys
from collections import defaultdict
from statistics import fmean, stdev

from ninetynine.modes.party import evenings, mixing
from ninetynine.modes.party.awards import awards_for
from ninetynine.modes.party.standings import places_after
from tests.support.evenings import evening_of

EVENINGS = {6: 200, 10: 150, 25: 60, 100: 20}
GUESTS_TO_A_HARD_ONE = 10


def interval(values, digits=2):
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / len(values) ** 0.5:.{digits}f}"


def note_seats(by_seat):
    """A finished game keeps no seats, so they are noted as it is scored."""
    score_of = evenings._score_of

    def noting(party, evening, guest, rooms):
        score = score_of(party, evening, guest, rooms)
        if score.table is not None and not evening.is_final:
            seats = party.tables[score.table].seats
            by_seat[f"seat {seats.index(guest.id) + 1}"].append(score.placing)
            by_seat[f"at a table of {len(seats)}"].append(score.placing)
        return score

    evenings._score_of = noting


async def main(minutes=40, effort=1.0):
    by_seat = defaultdict(list)
    note_seats(by_seat)
    for crowd, count in EVENINGS.items():
        idle, lengths, hard, honoured, met = [], [], [], [], []
        for seed in range(max(2, round(count * effort))):
            hard_ones = range(seed % min(crowd, GUESTS_TO_A_HARD_ONE), crowd, GUESTS_TO_A_HARD_ONE)
            levels = ["hard" if number in hard_ones else "medium" for number in range(crowd)]
            guests, party, seconds = await evening_of(levels, 1000 * crowd + seed, minutes=minutes)
            idle.append(1 - min(guest.holding for guest in guests) / seconds)
            lengths.append(seconds / 60 / minutes - 1)
            places = places_after(party, party.evening.games)
            hard += [(crowd - places[number + 1]) / (crowd - 1) for number in hard_ones]
            honoured.append(len({award.person for award in awards_for(party)}) / crowd)
            met.append(2 * len(mixing.meetings(party.evening.games)) / crowd)
        print(
            f"{crowd} guests, {len(idle)} evenings: worst-off without a hand {fmean(idle):.1%} "
            f"(at most {max(idle):.1%}); length {min(lengths):+.1%} to {max(lengths):+.1%}; "
            f"share of the others that hard finishes above {interval(hard)}; "
            f"with an award {fmean(honoured):.0%}; people met {fmean(met):.1f}",
            flush=True,
        )
    for where, points in sorted(by_seat.items()):
        print(f"Points a game {where}: {interval(points)}")


if __name__ == "__main__":
    asyncio.run(main(*map(float, sys.argv[1:])))
