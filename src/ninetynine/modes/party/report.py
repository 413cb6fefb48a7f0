"""What a party's guests have done over all its evenings."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

from ninetynine.modes.gathering.spreadsheet import Spreadsheet
from ninetynine.modes.gathering.table import Rooms
from ninetynine.modes.party.evenings import tally_at
from ninetynine.modes.party.model import Earlier, Party
from ninetynine.modes.party.standings import Games, by_game, places_after
from ninetynine.modes.party.tallies import Tally, added


class GuestsLine(Struct):
    name: str
    person: int
    asked: int
    right: int
    points: int
    place: int | None
    """In the latest evening, as are the rest."""
    team: int | None
    games: int
    traps: int
    predicted: int
    foreseen: int


class PartyReport(Struct):
    name: str
    people: list[GuestsLine]

    def as_spreadsheet(self) -> Spreadsheet:
        columns: list[tuple[str, ...]] = [(field,) for field in GuestsLine.__struct_fields__]
        return Spreadsheet(columns, [astuple(guest) for guest in self.people])


def tally_of(games: Games, guest: int) -> Tally:
    tally: Tally = {}
    for game in games:
        tally = added(tally, game[guest].tally) if guest in game else tally
    return tally


def totals_of(party: Party, guest: int, unscored: Iterable[Tally] = ()) -> Earlier:
    games, was = party.evening.games if party.evening else (), party.earlier.get(guest, Earlier())
    tallies = [tally_of(games, guest), *unscored]
    return Earlier(
        was.asked + sum(tally.get("asked", 0) for tally in tallies),
        was.right + sum(tally.get("right", 0) for tally in tallies),
        was.points + sum(by_game(games, guest)),
    )


def report_of(party: Party, rooms: Rooms) -> PartyReport:
    games = party.evening.games if party.evening else ()
    places = places_after(party, games) if games else {}
    in_play = list(rooms.values()) if party.is_playing else []
    lines = []
    for guest in party.guests:
        tally = tally_of(games, guest.id)
        totals = totals_of(party, guest.id, (tally_at(room, guest.id) for room in in_play))
        lines.append(
            GuestsLine(
                name=guest.name,
                person=guest.id,
                asked=totals.asked,
                right=totals.right,
                points=totals.points,
                place=places.get(guest.id),
                team=guest.team + 1 if party.choices.teams else None,
                games=sum(guest.id in game and game[guest.id].table is not None for game in games),
                traps=tally.get("traps", 0),
                predicted=tally.get("predicted", 0),
                foreseen=tally.get("foreseen", 0),
            )
        )
    return PartyReport(party.name, lines)
