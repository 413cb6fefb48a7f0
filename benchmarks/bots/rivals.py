"""How often a bot beats each rival, on seeds that were not used to set them.

python -m benchmarks.bots.rivals [CHALLENGER] [GAMES]
"""

import sys

from ninetynine.sim import Share
from ninetynine.solo.rivals import RIVALS
from training.rivals import share_won

FIRST_SEED = 2_000_000


def main(challenger="medium", games="2000"):
    seeds = range(FIRST_SEED, FIRST_SEED + int(games))
    for rival in RIVALS.values():
        won = Share.of(round(share_won(rival, seeds, challenger) * len(seeds)), len(seeds))
        margin = 50 * (won.high - won.low)
        print(f"{rival.name} ({rival.rules}): {won.share:.1%} ± {margin:.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
