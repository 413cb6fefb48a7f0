"""Prints what seeded games come to. Any release can run this, and all must print the same."""

import hashlib
import json

from ninetynine import load_rules
from ninetynine.bots import make_bot
from ninetynine.records import RecordedGame
from ninetynine.sim import simulate

PRESETS = [
    "classic", "first-game", "survivor", "98", "100", "swap-4-9", "swap-9-king", "minus-ten",
    "one-life", "skip-three", "taiwanese", "classroom", "boxed", "boxed-2022",
]  # fmt: skip
HOUSE = {
    "draw": "manual", "next_leader": "loser", "two_player_reverse": "again", "below_zero": "forbid",
    "cards": {"5": "+5 double", "6": "0 deflect"},
}  # fmt: skip
LEVELS = ["medium", "easy", "random"]


def record_of(rules, players, seed):
    game = RecordedGame(rules, [f"P{seat}" for seat in range(players)], seed)
    bots = [make_bot(LEVELS[seat % 3], seed + seat) for seat in range(players)]
    while game.turn is not None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
        if game.may_draw is not None:
            game.draw(game.may_draw)
    return hashlib.sha256(game.record().to_json().encode()).hexdigest()[:16]


def seeded_games():
    games = {}
    for name, source in [*zip(PRESETS, PRESETS, strict=True), ("house", HOUSE)]:
        report = simulate(source, LEVELS, games=20, seed=1, fast=False)
        records = [record_of(load_rules(source), players, players) for players in (2, 5, 9)]
        games[name] = {"records": records, "wins": list(report.wins), "plays": report.plays}
    return games


if __name__ == "__main__":
    print(json.dumps(seeded_games()))
