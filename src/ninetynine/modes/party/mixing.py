"""Who sits with whom, who is in which team, and who reaches the final."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from ninetynine.modes.party import limits
from ninetynine.modes.party.model import Guest, Party
from ninetynine.modes.party.standings import Games, places_after
from ninetynine.people.tokens import hashed


def best_first(party: Party, guests: Sequence[Guest]) -> list[Guest]:
    """Lots are drawn between equals."""
    places = places_after(party, _games(party))
    return sorted(guests, key=lambda guest: (places[guest.id], _lot(party, "place", guest.id)))


def mixed(party: Party, guests: Sequence[Guest]) -> list[list[int]]:
    """Each table gets one from each band of the standings: whoever it has seen least of."""
    count = _table_count(len(guests), party.choices.table_size)
    ranked, met = best_first(party, guests), meetings(_games(party))
    tables: list[list[Guest]] = [[] for _ in range(count)]

    def familiarity(guest: Guest, table: list[Guest]) -> int:
        teammates = sum(other.team == guest.team for other in table) if party.choices.teams else 0
        return teammates + sum(met[frozenset((guest.id, other.id))] for other in table)

    for band in range(0, len(ranked), count):
        # In a new order each time, or the leader's table would get the best of every band.
        free = sorted(range(count), key=lambda table: _lot(party, f"band {band}", table))
        for guest in ranked[band : band + count]:
            chosen = min(free, key=lambda table: familiarity(guest, tables[table]))
            free.remove(chosen)
            tables[chosen].append(guest)
    return [_round_the_table(party, table) for table in tables]


def finalists(party: Party, guests: Sequence[Guest]) -> list[int]:
    """The leaders; in teams, as many from each, unless that would leave a seat to a bot."""
    ranked, seats, teams = best_first(party, guests), final_seats(party), party.choices.teams
    if not teams or len(ranked) <= seats:
        return _round_the_table(party, ranked[:seats])
    here = sorted({each.team for each in ranked})
    sides = [[each for each in ranked if each.team == team] for team in here]
    chosen = [each for side in sides for each in side[: max(1, seats // len(sides))]]
    next_best = [each for each in ranked if each not in chosen]
    return _round_the_table(party, [*chosen, *next_best][: max(len(chosen), limits.TABLE_SIZES[0])])


def final_seats(party: Party) -> int:
    crowd = len(party.staying) if party.choices.minutes >= 30 else 0
    return min(len(party.staying), 6 if crowd >= 50 else 5 if crowd >= 20 else 4)


def meetings(games: Games) -> Counter[frozenset[int]]:
    met: Counter[frozenset[int]] = Counter()
    for game in games:
        tables: dict[int, list[int]] = {}
        for guest, score in game.items():
            if score.table is not None:
                tables.setdefault(score.table, []).append(guest)
        met.update(frozenset(pair) for each in tables.values() for pair in combinations(each, 2))
    return met


def balanced(party: Party) -> Party:
    """Picked by turns, there and back, in the order of the last standings if there are any."""
    teams = party.choices.teams
    there_and_back = [*range(teams), *reversed(range(teams))] or [0]
    party = party.but(arranged=False)
    for guest in party.guests:
        party = party.with_guest(guest, team=0) if guest.team >= teams else party
    for pick, guest in enumerate(best_first(party, party.staying)):
        party = party.with_guest(guest, team=there_and_back[pick % len(there_and_back)])
    return party


def smallest_team(party: Party) -> int:
    sizes = Counter(guest.team for guest in party.staying)
    return min(range(party.choices.teams), key=sizes.__getitem__, default=0)


def _table_count(guests: int, size: int | None) -> int:
    fewest, most = limits.TABLE_SIZES[0], limits.TABLE_SIZES[-1]
    size = size or (most if guests <= most else limits.USUAL_TABLE_SIZE)
    return max(1, min(-(-guests // size), guests // fewest))


def _round_the_table(party: Party, guests: Sequence[Guest]) -> list[int]:
    return sorted((guest.id for guest in guests), key=lambda who: _lot(party, "seat", who))


def _games(party: Party) -> Games:
    return party.evening.games if party.evening else ()


def _lot(party: Party, purpose: str, number: int) -> str:
    """The same on every server, and not to be foreseen by a guest."""
    return hashed(f"{party.salt} {party.seq} {purpose} {number}")
