"""The CPU time of hard's decisions and of the coach's reviews.

python -m benchmarks.bots.decision_time decisions
python -m benchmarks.bots.decision_time reviews
"""

import argparse
import time
from collections.abc import Callable, Iterator
from statistics import median, quantiles

from ninetynine import Game, Rules, load_rules, preset_names
from ninetynine.bots import make_bot
from ninetynine.bots.coach import review
from ninetynine.records import Record, RecordedGame
from ninetynine.records.format import MOST_MOVES

DECISIONS = 500
SEATS = (2, 4, 16)


def largest_rules() -> dict[str, Rules]:
    """Hands of 12 from a deck of 500 in 60 kinds, most with about as many ways as are allowed."""
    words = ("", "reverse", "skip", "double", "deflect", "reverse skip", "double deflect")

    def rules(effect: Callable[[int, str], str]) -> Rules:
        cards = {f"C{n}": effect(n, words[n % len(words)]) for n in range(59)} | {"X": "+999"}
        deck = dict.fromkeys(cards, 8) | {"X": 28}
        return load_rules({"limit": 999, "hand": 12, "lives": 99, "deck": deck, "cards": cards})

    return {
        "largest, with picks": rules(lambda n, word: f"+{n + 1}..{n + 133} pick {word}"),
        "largest, with =any": rules(
            lambda n, word: f"=any or -{n + 1} {word}" if n % 3 else f"+{n + 1}..{n + 201} {word}"
        ),
    }


def decision_times(rules: Rules, seats: int) -> Iterator[float]:
    """Of real choices only: a forced move takes no time."""
    bot, timed = make_bot("hard"), 0
    for seed in range(DECISIONS):
        game = Game(rules, seats, seed)
        while game.turn is not None:
            view = game.view(game.turn)
            began = time.process_time()
            move = bot.choose(view)
            if len(view.legal) > 1:
                yield time.process_time() - began
                if (timed := timed + 1) == DECISIONS:
                    return
            game.play(move)


def easy_game(rules: Rules, seats: int, seed: int, most_moves: int = MOST_MOVES) -> Record:
    game, bot = RecordedGame(rules, ["Easy"] * seats, seed), make_bot("easy", seed)
    for _ in range(most_moves):
        if game.turn is None:
            return game.record()
        game.play(bot.choose(game.view(game.turn)))
    game.stop()
    return game.record()


def review_time(record: Record) -> float:
    began = time.process_time()
    review(record, 0)
    return time.process_time() - began


def time_decisions() -> None:
    presets = {name: load_rules(name) for name in preset_names()}
    for name, rules in (presets | largest_rules()).items():
        for seats in SEATS:
            times = [seconds * 1000 for seconds in decision_times(rules, seats)]
            figures = median(times), quantiles(times, n=100)[-1], max(times)
            print(name, f"at {seats}: median %.2f ms, p99 %.2f, most %.2f" % figures, flush=True)


def time_reviews() -> None:
    usual = [review_time(easy_game(load_rules(name), 3, seed=1)) for name in preset_names()]
    print(f"A review of a preset: median {median(usual):.1f} s, most {max(usual):.1f}")
    longest = easy_game(load_rules({"lives": 99}), 16, seed=1)
    print(f"A review of {len(longest.moves)} moves at 16 seats: {review_time(longest):.1f} s")
    for name, rules in largest_rules().items():
        record = easy_game(rules, 16, seed=1, most_moves=200)
        print(f"A review of {len(record.moves)} moves of the {name}: {review_time(record):.1f} s")


if __name__ == "__main__":
    parts = {"decisions": time_decisions, "reviews": time_reviews}
    parser = argparse.ArgumentParser(description="Time hard or the coach.")
    parser.add_argument("part", choices=parts)
    parts[parser.parse_args().part]()
