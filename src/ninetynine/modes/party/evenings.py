"""What a party does by itself: dealing, stopping at the buzzer, scoring, and waiting for people.

All of it follows from what is stored and the time, so any server can do it, and do it again.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from ninetynine.modes.gathering.limits import LONGEST_PAUSE, STAYS_OPEN
from ninetynine.modes.gathering.table import NewCode, Rooms
from ninetynine.modes.party import limits, mixing, pacing, twists
from ninetynine.modes.party.model import Evening, Guest, Party, Score, Table
from ninetynine.modes.party.standings import FOR_A_MISSED_GAME, placing
from ninetynine.modes.party.table import mode_of
from ninetynine.modes.party.tallies import Tally, added
from ninetynine.rooms.model import Room


def advanced(party: Party, rooms: Rooms, is_attended: bool, now: float, new_code: NewCode) -> Party:
    """Its rooms must just have been updated to their plans. It is attended if anyone is at one."""
    party = party.but(tables=tuple(table for table in party.tables if table.code in rooms))
    evening = party.evening
    if evening is None or evening.stage == "over":
        return party if now < party.open_until else _closed(party)
    if evening.stage == "stopping":
        return _scored(party, rooms, now)
    if evening.paused_at is not None:
        if now >= evening.paused_at + LONGEST_PAUSE:
            return stopped(party)
        return resumed(party, now) if evening.deserted and is_attended else party
    if evening.stage == "standings":
        if now < evening.until:
            return party
        # Time for which the server was down is given back.
        return dealt(
            party.with_evening(ends_at=evening.ends_at + now - evening.until), now, new_code
        )
    if not any(room.phase == "playing" for room in _in_use(party, rooms)):
        return party.with_evening(stage="stopping")
    if not is_attended and now >= _deserted_at(party, rooms):
        return party.with_evening(paused_at=_last_move(party, rooms), deserted=True)
    if now >= evening.until:
        return party.with_evening(stage="stopping")
    return _everyone_watching(party)


def next_due(party: Party, rooms: Rooms, is_attended: bool) -> float | None:
    evening = party.evening
    if evening is None or evening.stage == "over":
        return None if party == _closed(party) else party.open_until
    if evening.paused_at is not None:
        return evening.paused_at + LONGEST_PAUSE
    return _deserted_at(party, rooms) if party.is_playing and not is_attended else evening.until


def dealt(party: Party, now: float, new_code: NewCode) -> Party:
    assert party.evening is not None
    ready = [guest for guest in party.staying if not guest.resting] or party.staying
    if not ready:
        return _over(party, now)
    is_final = not pacing.games_before_the_final(party, now)
    groups = [mixing.finalists(party, ready)] if is_final else mixing.mixed(party, ready)
    seconds = pacing.longest_final(party) if is_final else pacing.game_seconds(party, now)
    opens_at = now + limits.TWIST_SHOWN
    party = party.but(tables=_laid(party.tables, groups, new_code)).with_evening(
        stage="playing",
        twist=twists.twist_for(party.choices, len(party.evening.games), is_final),
        is_final=is_final,
        is_last=is_final,
        is_scored=False,
        opens_at=opens_at,
        until=opens_at + seconds,
    )
    return _everyone_watching(party).but(open_until=opens_at + seconds + STAYS_OPEN)


def resumed(party: Party, now: float) -> Party:
    evening = party.evening
    if evening is None or evening.paused_at is None:
        return party
    lost = now - evening.paused_at
    return party.with_evening(
        paused_at=None,
        deserted=False,
        ends_at=evening.ends_at + lost,
        until=evening.until + lost,
        opens_at=evening.opens_at + lost * (evening.opens_at > evening.paused_at),
    )


def stopped(party: Party) -> Party:
    """Any game in play counts as it stands, and then it is over."""
    return party.with_evening(stage="stopping", is_last=True, paused_at=None, deserted=False)


def tally_at(room: Room, guest: int) -> Tally:
    tally = mode_of(room).tallies.get(guest, {})
    if (practice := room.practice.get(guest)) is None:
        return tally
    calls = practice.marking.overall
    return added(tally, {"asked": calls.asked, "right": calls.right})


def _in_use(party: Party, rooms: Rooms) -> list[Room]:
    return [rooms[table.code] for table in party.tables if table.seats and table.code in rooms]


def _last_move(party: Party, rooms: Rooms) -> float:
    assert party.evening is not None
    moves = (room.turn_starts for room in _in_use(party, rooms))
    return min(max(moves, default=party.used_at), party.evening.until)


def _deserted_at(party: Party, rooms: Rooms) -> float:
    """A buzzer that nobody would hear waits too."""
    assert party.evening is not None
    quiet_since = max(_last_move(party, rooms), party.evening.opens_at)
    return min(quiet_since + limits.DESERTED_AFTER, party.evening.until)


def _laid(
    tables: Sequence[Table], groups: Sequence[Sequence[int]], new_code: NewCode
) -> tuple[Table, ...]:
    """Bots make up a table that is too small."""
    fewest = limits.TABLE_SIZES[0]
    seats = [(*group, *[None] * (fewest - len(group))) for group in groups]
    tables = [*tables, *(Table(new_code(), 0) for _ in range(len(seats) - len(tables)))]
    return tuple(
        Table(table.code, table.game + 1, seats[number] if number < len(seats) else ())
        for number, table in enumerate(tables)
    )


def _everyone_watching(party: Party) -> Party:
    """Whoever has no seat follows the table with the fewest onlookers."""
    tables = list(party.tables)
    placed = {who for table in tables for who in (*table.seats, *table.watchers)}
    for guest in party.staying:
        if guest.id not in placed:
            table = min(
                (each for each in tables if each.seats), key=lambda each: len(each.watchers)
            )
            tables[tables.index(table)] = replace(table, watchers=(*table.watchers, guest.id))
    return party.but(tables=tuple(tables))


def _scored(party: Party, rooms: Rooms, now: float) -> Party:
    """A game in which no card was played is not counted."""
    evening = party.evening
    assert evening is not None
    if not evening.is_scored and any(room.moves for room in _in_use(party, rooms)):
        listed = {who for game in evening.games for who in game}
        scores = {
            guest.id: _score_of(party, evening, guest, rooms)
            for guest in party.guests
            if guest.token_hash or guest.id in listed or party.table_of(guest.id)
        }
        party = party.with_evening(games=(*evening.games, scores))
        seated = {who for table in party.tables for who in table.seats}
        for guest in party.staying if now >= evening.until else ():
            if guest.id in seated and "turns" not in scores[guest.id].tally:
                party = party.with_guest(guest, resting=True)
    party = party.with_evening(is_scored=True)
    if evening.is_last:
        return _over(party, now)
    return party.with_evening(stage="standings", until=now + limits.STANDINGS_SHOWN)


def _score_of(party: Party, evening: Evening, guest: Guest, rooms: Rooms) -> Score:
    missed = FOR_A_MISSED_GAME if guest.token_hash and not evening.is_final else 0
    if (table := party.table_of(guest.id)) is None:
        return Score(placing=missed)
    room = rooms[table.code]
    tally, outcome = tally_at(room, guest.id), room.state.table.outcome() if room.state else None
    if outcome is None or not room.moves or guest.id not in table.seats:
        return Score(guest.team if guest.token_hash else None, None, missed, False, tally)
    seat = table.seats.index(guest.id)
    points = placing(outcome.places, seat, evening.is_final)
    return Score(guest.team, party.tables.index(table), points, outcome.winner == seat, tally)


def _over(party: Party, now: float) -> Party:
    return party.with_evening(stage="over", until=now).but(open_until=now + STAYS_OPEN)


def _closed(party: Party) -> Party:
    """Everyone has gone home. Its tables keep their records until they expire."""
    guests = tuple(replace(guest, resting=True) for guest in party.guests)
    return party.but(guests=guests, tables=())
