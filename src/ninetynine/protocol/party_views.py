"""What a party shows. All of it is what an onlooker could know."""

from collections import Counter
from fractions import Fraction

from ninetynine.modes.party import pacing, standings, twists
from ninetynine.modes.party.awards import awards_for
from ninetynine.modes.party.model import Evening, Party, Score
from ninetynine.modes.party.standings import Games
from ninetynine.modes.party.table import mode_of
from ninetynine.people.looks import shown_looks
from ninetynine.protocol import parties
from ninetynine.protocol.sheet import Sheet, sheet_of
from ninetynine.rooms.model import Room
from ninetynine.rules.stored import trusted_rules

_AN_ESCAPE = 0.1


def summary_of(party: Party, is_closed: bool, now: float) -> parties.PartySummary:
    staying = party.staying
    programme = _programme(party, party.evening, now) if party.evening else None
    return parties.PartySummary(
        code=party.code,
        name=party.name,
        open=not (party.locked or is_closed),
        locked=party.locked,
        under_way=party.is_under_way,
        final_next=programme is not None and programme.games - programme.game <= 1,
        looks=[guest.look for guest in staying],
        handing_over=[
            guest.name for guest in staying if guest.is_handing_over(now) and not party.locked
        ],
    )


def party_frame(party: Party, now: float) -> parties.PartyFrame:
    choices, evening = party.choices, party.evening
    games, staying = evening.games if evening else (), {guest.id for guest in party.staying}
    return parties.PartyFrame(
        name=party.name,
        locked=party.locked,
        chosen=parties.Chosen(
            choices.minutes, choices.teams, choices.rules is None, choices.clock, choices.forfeit
        ),
        sheet=_sheet(party),
        programme=_programme(party, evening, now) if evening else None,
        guests=_ranked(party, games),
        headcount=len(staying),
        teams=_teams(games, choices.teams),
        tables=[
            parties.Seating(table.code, [who for who in table.seats if who and who in staying])
            for table in party.tables
            if table.seats
        ],
        awards=awards_for(party) if evening and evening.stage == "over" else [],
    )


def glance_at(room: Room) -> parties.Glance | None:
    if room.state is None:
        return None
    table, members = room.state.table, [room.member(who) for who in room.seats]
    looks = shown_looks(members)
    backers = Counter(prediction.seat for prediction in mode_of(room).predictions.values())
    scores = table.points if table.for_points else table.lives
    seats = [
        parties.GlancedSeat(
            each.name, *looks[each.id], scores[seat], table.in_round[seat], backers[seat]
        )
        for seat, each in enumerate(members)
    ]
    danger = max(0, table.total) / room.rules.limit + _AN_ESCAPE * sum(mode_of(room).runs.values())
    is_moving = table.turn is not None
    return parties.Glance(room.code, table.total, table.turn, seats, round(danger * is_moving, 2))


def _sheet(party: Party) -> Sheet | None:
    if party.evening is None:
        return sheet_of(trusted_rules(party.choices.rules)) if party.choices.rules else None
    seats = max((len(table.seats) for table in party.tables), default=0)
    return sheet_of(twists.rules_for(party.choices, party.evening.twist, seats))


def _programme(party: Party, evening: Evening, now: float) -> parties.Programme:
    now = evening.paused_at or now
    number = len(evening.games) + (not evening.is_scored)
    is_playing = evening.stage == "playing"
    to_come = pacing.games_after(party, evening.until, is_playing)
    return parties.Programme(
        stage="playing" if evening.stage == "stopping" else evening.stage,
        twist=evening.twist,
        game=number,
        games=number if evening.is_last else number + to_come + 1,
        is_final=evening.is_final,
        cut_short=evening.is_cut_short,
        paused=evening.paused_at is not None,
        deserted=evening.deserted,
        opens_in=round(max(0.0, evening.opens_at - now), 1) if is_playing else 0,
        seconds_left=round(max(0.0, evening.until - now), 1),
        minutes_left=max(0, round((evening.ends_at - now) / 60)),
    )


def _ranked(party: Party, games: Games) -> list[parties.Ranked]:
    places, before = (standings.places_after(party, each) for each in (games, games[:-1]))
    rows = []
    for guest in sorted(party.guests, key=lambda each: places[each.id]):
        points = standings.by_game(games, guest.id)
        last = games[-1].get(guest.id, Score()) if games else Score()
        if guest.token_hash or points:
            rows.append(
                parties.Ranked(
                    person=guest.id,
                    name=guest.name,
                    face=guest.look.face,
                    colour=party.look_of(guest).colour,
                    team=guest.team,
                    gone=guest.token_hash is None,
                    points=sum(points),
                    place=places[guest.id],
                    was=before[guest.id] if games[:-1] else places[guest.id],
                    gained=standings.points_of(last),
                    foresight=last.tally.get("foresight", 0),
                    penalty=standings.call_penalty(last),
                )
            )
    return rows


def _teams(games: Games, count: int) -> list[parties.Team]:
    points = standings.team_points(games, count) if count else {}
    before = standings.places_by({team: each[:-1] or each for team, each in points.items()})
    return [
        parties.Team(team, _shown(points[team]), _shown(points[team][-1:]), place, before[team])
        for team, place in standings.places_by(points).items()
    ]


def _shown(points: list[Fraction]) -> float:
    return round(float(sum(points)), 2)
