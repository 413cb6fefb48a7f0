"""The evening's points, and the order that they put guests and teams in."""

from collections.abc import Sequence
from statistics import fmean

from ninetynine.gatherings.party.model import Party, Score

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


def places_by(points: dict[int, Sequence[float]]) -> dict[int, int]:
    """Best first. A tie goes to whoever did better in the latest game in which they differ."""
    merits = {
        who: (bool(each), round(sum(each), 1), *reversed(each)) for who, each in points.items()
    }
    order = sorted(merits, key=lambda who: merits[who], reverse=True)
    firsts: dict[tuple[float, ...], int] = {}
    return {who: firsts.setdefault(merits[who], place) for place, who in enumerate(order, 1)}


def places_after(party: Party, games: Games) -> dict[int, int]:
    return places_by({guest.id: by_game(games, guest.id) for guest in party.guests})


def team_points(games: Games, teams: int) -> dict[int, Sequence[float]]:
    """By team, for each game. Averages, so that a team's size makes no difference."""
    each_game = [_averages(game, teams) for game in games]
    return {team: [averages[team] for averages in each_game] for team in range(teams)}


def _averages(game: dict[int, Score], teams: int) -> list[float]:
    """Predictions from the side count too, if every team had someone there."""
    played: list[list[int]] = [[] for _ in range(teams)]
    watched: list[list[int]] = [[] for _ in range(teams)]
    for score in game.values():
        if score.team is None:
            continue
        if score.table is None:
            watched[score.team].append(score.tally.get("foresight", 0))
        else:
            played[score.team].append(points_of(score))
    return [
        round(fmean(own or [FOR_A_MISSED_GAME]) + (fmean(side) if all(watched) else 0), 1)
        for own, side in zip(played, watched, strict=True)
    ]
