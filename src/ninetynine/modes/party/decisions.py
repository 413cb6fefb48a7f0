"""Decides what a host's command does to a party, or refuses it."""

from collections import Counter
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from ninetynine.modes.gathering.table import NewCode
from ninetynine.modes.party import commands, evenings, guests, limits, mixing
from ninetynine.modes.party.model import Evening, Party
from ninetynine.modes.party.report import totals_of
from ninetynine.refusals import Refusal
from ninetynine.rooms.table_rules import read_rules
from ninetynine.rules.stored import resolved_table


def decide(
    party: Party, command: commands.Hosting, now: float, new_code: NewCode, pin: str
) -> Party:
    match command:
        case commands.StartEvening():
            return _start(_choose(_cleared(party), command), now, new_code)
        case commands.Choose():
            return _choose(party, command)
        case commands.StopEvening():
            return evenings.stopped(party) if party.is_under_way else party
        case commands.PauseEvening(paused):
            if not paused:
                return evenings.resumed(party, now)
            return party.with_evening(paused_at=_under_way(party).paused_at or now, deserted=False)
        case commands.AddTime(minutes):
            return _with_more_time(party, 60 * minutes)
        case commands.SkipToFinal():
            _before_the_final(party)
            return evenings.resumed(party, now).with_evening(ends_at=0.0, stage="stopping")
        case commands.AnotherEvening():
            return _cleared(party)
        case commands.Lock(locked):
            return party.but(locked=locked)
        case commands.SetTeam(who, team):
            if team not in range(party.choices.teams):
                raise Refusal("bad_request", "There is no such team.")
            return party.with_guest(party.guest(who), team=team).but(arranged=True)
        case commands.BalanceTeams():
            return mixing.balanced(party)
        case commands.RemoveGuest(who):
            return guests.remove(party, party.guest(who))
        case commands.OfferPlace(who):
            return guests.offer_place(party, party.guest(who), pin, now)


def _choose(party: Party, command: commands.Choose) -> Party:
    given: dict[str, Any] = {
        key: each for key, each in asdict(command).items() if each is not UNSET
    }
    if party.evening and given.keys() - {"clock"}:
        raise Refusal("wrong_phase", "Only the clock can be changed once the evening has begun.")
    if given.get("teams", 0) not in (0, *limits.TEAMS):
        most = limits.TEAMS[-1]
        raise Refusal("bad_request", f'"teams" is from 2 to {most}, or 0 for no teams.')
    if given.get("rules") is not None:
        given["rules"] = resolved_table(read_rules(given["rules"]))
    if given.get("forfeit", "").strip():
        given["forfeit"] = read_rules({"forfeit": given["forfeit"]}).forfeit
    elif "forfeit" in given:
        given["forfeit"] = ""
    chosen = party.but(choices=replace(party.choices, **given))
    return chosen if chosen.choices.teams == party.choices.teams else mixing.balanced(chosen)


def _start(party: Party, now: float, new_code: NewCode) -> Party:
    here, teams = [guest for guest in party.staying if not guest.resting], party.choices.teams
    if len(here) < max(limits.FEWEST_GUESTS, teams):
        least = max(limits.FEWEST_GUESTS, teams)
        message = f"This party needs {least} guests to start."
        raise Refusal("too_few_players", message, reason="party", least=least)
    sizes = [Counter(guest.team for guest in here)[team] for team in range(teams)] or [1]
    if not min(sizes) or (max(sizes) - min(sizes) > 1 and not party.arranged):
        party = mixing.balanced(party)
    evening = Evening(now, now + 60 * party.choices.minutes)
    return evenings.dealt(party.but(evening=evening), now, new_code)


def _cleared(party: Party) -> Party:
    """Last evening's points go into the report, and its standings into the picking of teams."""
    if party.is_under_way:
        raise Refusal("wrong_phase", "An evening is already under way.")
    if party.evening is None:
        return party
    earlier = {guest.id: totals_of(party, guest.id) for guest in party.guests}
    party = party if party.arranged else mixing.balanced(party)
    return party.but(evening=None, earlier=earlier)


def _with_more_time(party: Party, seconds: int) -> Party:
    evening = _before_the_final(party)
    if evening.is_cut_short:
        message = "The host has skipped to the final, so no time can be added."
        raise Refusal("wrong_phase", message, reason="skipped")
    if evening.added + seconds > limits.MOST_ADDED:
        most = limits.MOST_ADDED // 60
        message = f"An evening can be made {most} minutes longer at most."
        raise Refusal("too_large", message, reason="evening", most=most)
    return party.with_evening(ends_at=evening.ends_at + seconds, added=evening.added + seconds)


def _under_way(party: Party) -> Evening:
    if party.evening is None or not party.is_under_way:
        raise Refusal("wrong_phase", "No evening is under way.")
    return party.evening


def _before_the_final(party: Party) -> Evening:
    if (evening := _under_way(party)).is_last:
        raise Refusal("wrong_phase", "The final has begun.")
    return evening
