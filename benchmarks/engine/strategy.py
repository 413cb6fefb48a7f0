"""Prints the tables of docs/strategy.md. Seeded, so every run prints the same figures.

python benchmarks/engine/strategy.py [king] [shields] [leader] [lengths]
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ninetynine import Game, Move, View, load_rules, preset_names
from ninetynine.bots import make_bot
from ninetynine.engine import Folded
from ninetynine.sim import Share, simulate

CLASSIC = load_rules("classic")
ONE_LIFE = load_rules({"lives": 1})
SEED = 1


def early_king(from_total: int, other_shields: int) -> type:
    class EarlyKing:
        """`medium`, but from a total on it plays a king, given enough other shields to follow."""

        def __init__(self, seed: int) -> None:
            self.medium = make_bot("medium", seed)

        def choose(self, view: View) -> Move:
            shields = sum(card in view.rules.shields for card in view.hand)
            if from_total <= view.total < 99 and shields - 1 >= other_shields:
                for move in view.legal:
                    if move.card and move.card.startswith("K"):
                        return move
            return self.medium.choose(view)

    return EarlyKing


def king() -> None:
    totals = (0, 60, 80)
    for players in (2, 4):
        rows = []
        for others, label in enumerate(("none needed", "one or more", "two")):
            rivals = ["medium"] * (players - 1)
            reports = [
                simulate(ONE_LIFE, [early_king(total, others), *rivals], 200_000 // players, SEED)
                for total in totals
            ]
            rows.append([label, *(percent(report.shares[0]) for report in reports)])
        table([f"{players} players: other shields", *(f"From {total}" for total in totals)], rows)


def first_rounds(players: int, count: int) -> Iterator[tuple[list[tuple[str, ...]], int]]:
    """The hands dealt, and the seat that folded, with `medium` in every seat."""
    bot = make_bot("medium", SEED)
    for number in range(count):
        game = Game(CLASSIC, players, seed=number)
        hands = [game.hand(seat) for seat in range(players)]
        while not isinstance(event := game.play(bot.choose(game.view(game.turn)))[0], Folded):
            pass
        yield hands, event.seat


def shields() -> None:
    labels = ["No shield", "One shield", "Two shields", "Three shields"]
    alone = {"4": "One: a four", "9": "One: a nine", "10": "One: a ten", "K": "One: a king"}
    columns = []
    for players in (2, 4):
        dealt: Counter[str] = Counter()
        lost: Counter[str] = Counter()
        for number, (hands, loser) in enumerate(first_rounds(players, 400_000)):
            seat = number % players  # One seat a round, so that the samples are independent.
            held = [card[:-1] for card in hands[seat] if card in CLASSIC.shields]
            for label in (labels[len(held)], *([alone[held[0]]] if len(held) == 1 else [])):
                dealt[label] += 1
                lost[label] += seat == loser
        columns.append({label: percent(Share.of(lost[label], dealt[label])) for label in dealt})
    rows = [[label, *(column[label] for column in columns)] for label in (*labels, *alone.values())]
    table(["Dealt", "2 players", "4 players"], rows)


def leader() -> None:
    rows = []
    for players in (2, 3, 4, 6):
        rounds = 200_000
        folds = Counter(loser for _, loser in first_rounds(players, rounds))
        games = simulate(CLASSIC, ["medium"] * players, 2_000_000, SEED)
        rows.append(
            [
                str(players),
                f"{1 / players:.1%}",
                *(percent(Share.of(folds[seat], rounds)) for seat in (0, players - 1)),
                *(percent(games.seat_shares[seat], 2) for seat in (0, -1)),
            ]
        )
    round_heads = ["Leader loses the round", "Dealer loses the round"]
    table(["Players", "Even", *round_heads, "First leader wins", "First dealer wins"], rows)


def lengths() -> None:
    rows, worst, unfinished = [], 0.0, 0
    for preset in preset_names():
        row = [f"`{preset}`"]
        for players in (2, 4, 8):
            report = simulate(preset, ["medium"] * players, 100_000, SEED)
            assert report.length
            row.append(f"{report.length.mean:,.0f} ({report.length.p95:,})")
            worst = max(worst, report.length.margin / report.length.mean)
            unfinished += report.unfinished
        rows.append(row)
    table(["Preset", "2 players", "4 players", "8 players"], rows)
    print(f"Widest interval of a mean: ±{worst:.2%}. Unfinished games: {unfinished}.\n")


def percent(share: Share, places: int = 1) -> str:
    return f"{share.share:.{places}%} ± {50 * (share.high - share.low):.{places}f}"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    print(lines[0], "|---" * len(head) + "|", *lines[1:], "", sep="\n", flush=True)


def main() -> None:
    questions = {question.__name__: question for question in (king, shields, leader, lengths)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("questions", nargs="*", help=f"any of: {', '.join(questions)}")
    for name in parser.parse_args().questions or questions:
        if name not in questions:
            parser.error(f"there is no question called {name}")
        questions[name]()


if __name__ == "__main__":
    main()
