"""The evening's points, and the order that they put guests and teams in."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ninetynine.modes.party.model import Party, Score

FOR_A_WIN, FOR_THE_FINAL = 10, 20
FOR_A_MISSED_GAME = 4
"""A little under the average, so that coming late neither pays nor puts a guest out of it."""

Games = Sequence[dict[int, Score]]


def placing(places: Sequence[int], seat: int, is_final: bool = False) -> int:
    """By the share of the others beaten, so that tables of every size average the same."""
    beaten = sum(1 if other > places[seat] else 0.5 for other in places if other >= places[seat])
    # Halves go to the even number, so they are rounded up as often as down.
    return round((FOR_THE_FINAL if is_final else FOR_A_WIN) * (beaten - 0.5) / (len(places) - 1))


def call_penalty(score: Score) -> int:
    tally = score.tally
    return tally.get("asked", 0) - tally.get("right", 0) + tally.get("late", 0)


def points_of(score: Score | None) -> int:
    if score is None:
        return FOR_A_MISSED_GAME
    return score.placing + score.tally.get("foresight", 0) - call_penalty(score)


def by_game(games: Games, guest: int) -> list[int]:
    """Nothing until they have been there for one."""
    is_listed = any(guest in game for game in games)
    return [points_of(game.get(guest)) for game in games if is_listed]


def places_by(points: Mapping[int, Sequence[int | Fraction]]) -> dict[int, int]:
    """Best first. A tie goes to whoever did better in the latest game in which they differ."""
    merits = {who: (bool(each), sum(each), *reversed(each)) for who, each in points.items()}
    order = sorted(merits, key=lambda who: merits[who], reverse=True)
    firsts: dict[tuple[int | Fraction, ...], int] = {}
    return {who: firsts.setdefault(merits[who], place) for place, who in enumerate(order, 1)}


def places_after(party: Party, games: Games) -> dict[int, int]:
    return places_by({guest.id: by_game(games, guest.id) for guest in party.guests})


def team_points(games: Games, teams: int) -> dict[int, list[Fraction]]:
    """By team, for each game. Exact averages, so that a team's size makes no difference."""
    each_game = [_averages(game, teams) for game in games]
    return {team: [averages[team] for averages in each_game] for team in range(teams)}


def _averages(game: dict[int, Score], teams: int) -> list[Fraction]:
    """Predictions from the side count too, if every team that is here had someone there."""
    sides = [[score for score in game.values() if score.team == team] for team in range(teams)]
    played = [[points_of(each) for each in side if each.table is not None] for side in sides]
    watched = [[each for each in side if each.table is None] for side in sides]
    all_watched = all(onlookers for side, onlookers in zip(sides, watched, strict=True) if side)
    return [
        _mean(own or [each.placing for each in onlookers])
        + _mean([each.tally.get("foresight", 0) for each in onlookers if all_watched])
        for own, onlookers in zip(played, watched, strict=True)
    ]


def _mean(points: Sequence[int]) -> Fraction:
    return Fraction(sum(points), len(points) or 1)
