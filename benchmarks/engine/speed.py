"""Random plays a second on one core, beside OpenSpiel and RLCard. See docs/programmers/simulate.md.

    pip install ".[sim]" open_spiel rlcard
    python benchmarks/engine/speed.py

The runners take turns, so that each ratio compares moments close together, and all are timed in
CPU seconds. Dealing and shuffling are inside the time but are never counted as plays.
"""

import argparse
import math
import platform
import random
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version

import pyspiel
from rlcard.games.uno.game import UnoGame

from ninetynine import Game, load_rules
from ninetynine.sim import simulate

CLASSIC = load_rules("classic")


def open_spiel(players: int, seed: int) -> float:
    game = pyspiel.load_game("crazy_eights", {"players": players})
    bots = [pyspiel.make_uniform_random_bot(seat, seed * 16 + seat) for seat in range(players)]
    plays, seconds = 0, 0.0
    for batch in range(50):
        # Only `evaluate_bots` is timed: making states and counting moves is Python's cost.
        states = [game.new_initial_state() for _ in range(100)]
        started = time.process_time()
        for number, state in enumerate(states):
            pyspiel.evaluate_bots(state, bots, seed * 5000 + batch * 100 + number)
        seconds += time.process_time() - started
        plays += sum(step.player >= 0 for state in states for step in state.full_history())
    return plays / seconds


def fast_path(players: int, seed: int) -> float:
    """The whole call is timed, building the tables included."""
    started = time.process_time()
    report = simulate(CLASSIC, ["random"] * players, 200_000 // players, seed)
    assert report.path == "fast", report.why_engine
    return report.plays / (time.process_time() - started)


def rlcard(players: int, seed: int) -> float:
    game, choice, plays = UnoGame(num_players=players), random.Random(seed).choice, 0
    game.np_random.seed(seed)
    started = time.process_time()
    for _ in range(800):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choice(state["legal_actions"]))
            plays += 1
    return plays / (time.process_time() - started)


def engine(players: int, seed: int) -> float:
    """Each move is chosen from a view, since RLCard's `step` builds the next player's too."""
    choice, plays = random.Random(seed).choice, 0
    started = time.process_time()
    for number in range(800 // players):
        game = Game(CLASSIC, players, seed * 1000 + number)
        while (seat := game.turn) is not None:
            game.play(choice(game.view(seat).legal))
            plays += 1
    return plays / (time.process_time() - started)


def compare(
    ours: Callable[[int, int], float],
    theirs: Callable[[int, int], float],
    players: int,
    rounds: int,
) -> str:
    # The first pair is thrown away: it compiles, and fills caches.
    _, *pairs = [(ours(players, seed), theirs(players, seed)) for seed in range(rounds + 1)]
    ratios = [our / their for our, their in pairs]
    margin = 2.05 * statistics.stdev(ratios) / math.sqrt(rounds)  # Student's t, for 30 rounds.
    our_rate, their_rate = map(statistics.median, zip(*pairs, strict=True))
    return (
        f"{players} players: {ours.__name__} {our_rate:,.0f}/s, {theirs.__name__} "
        f"{their_rate:,.0f}/s, ratio {statistics.mean(ratios):.2f} ± {margin:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=30, help="the interval assumes 30 or more")
    rounds = max(2, parser.parse_args().rounds)
    packages = (f"{name} {version(name)}" for name in ("numba", "open_spiel", "rlcard"))
    print(f"Python {platform.python_version()}", *packages, sep=", ")
    for ours, theirs in ((fast_path, open_spiel), (engine, rlcard)):
        for players in (2, 5):
            print(compare(ours, theirs, players, rounds), flush=True)


if __name__ == "__main__":
    main()
