"""How many puzzles a beginner's games give, and why.

python -m benchmarks.bots.puzzles [GAMES]
"""

import sys
from collections import Counter

from ninetynine import load_rules
from ninetynine.bots import make_bot
from ninetynine.bots.slices import finished
from ninetynine.records import RecordedGame
from ninetynine.solo.puzzles import studying


def main(games="20"):
    for level in ("easy", "medium"):
        studies = []
        for seed in range(int(games)):
            game = RecordedGame(load_rules("first-game"), ["You", "Pip", "Dot"], seed)
            bots = [make_bot(each, seed) for each in (level, "easy", "medium")]
            while game.turn is not None:
                game.play(bots[game.turn].choose(game.view(game.turn)))
            studies.append(finished(studying(game.record(), 0)))
        reasons = Counter(each.mistake.reason.code for study in studies for each in study.puzzles)
        best = sum(study.best for study in studies) / sum(study.choices for study in studies)
        mistakes = sum(len(study.mistakes) for study in studies)
        print(f"{level}: best move {best:.0%}; {mistakes} mistakes, {reasons.total()} puzzles")
        print(dict(reasons), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
