"""Awards for what really happened, shared out so that most people get one."""

from collections import Counter
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from ninetynine.modes.party.mixing import meetings
from ninetynine.modes.party.model import Party
from ninetynine.modes.party.report import tally_of
from ninetynine.modes.party.standings import Games, places_after

Title: TypeAlias = Literal[
    "traps", "run", "comeback", "foreseen", "calls", "wins", "escapes", "slams", "rescues",
    "turnabouts", "quick", "unstuck", "stuck", "met",
]  # fmt: skip
TITLES: tuple[Title, ...] = get_args(Title)
_FEWEST_TURNS = 10


class Award(Struct, frozen=True):
    title: Title
    person: int
    count: int
    """For `quick`, tenths of a second a turn."""
    best: bool
    """Nobody else did as much."""


def awards_for(party: Party) -> list[Award]:
    """First the outright bests. Then everyone else gets whatever they stood highest in."""
    games = party.evening.games if party.evening else ()
    deeds = _deeds(party, games)
    claims: list[tuple[int, int, Award]] = []
    for order, title in enumerate(TITLES):
        counts = {who: own[title] for who, own in deeds.items() if own.get(title, 0) > 0}
        ranked = sorted(counts.values(), reverse=title != "quick")
        for who, count in counts.items():
            is_best = ranked[0] == count and ranked.count(count) == 1
            standing = 2 * ranked.index(count) + ranked.count(count)
            claims.append((standing, order, Award(title, who, count, is_best)))
    claims.sort(key=lambda claim: claim[:2])
    given = [award for _, _, award in claims if award.best]
    each_title, honoured = 1 + len(deeds) // (len(TITLES) // 2), {each.person for each in given}
    for _, _, award in claims:
        has_room = sum(each.title == award.title for each in given) < each_title
        if award.person not in honoured and has_room:
            given.append(award)
            honoured.add(award.person)
    return given


def _deeds(party: Party, games: Games) -> dict[int, dict[Title, int]]:
    """Only of those who played or predicted for themselves."""
    places = [places_after(party, games[:count]) for count in range(1, len(games) + 1)]
    met = Counter(who for pair in meetings(games) for who in pair)
    deeds: dict[int, dict[Title, int]] = {}
    for who in (guest.id for guest in party.guests):
        tally = Counter(tally_of(games, who))
        own = [game[who] for game in games if who in game and "turns" in game[who].tally]
        if own or tally["predicted"]:
            ranks = [each[who] for each, game in zip(places, games, strict=True) if who in game]
            deeds[who] = {
                "traps": tally["traps"],
                "run": tally["run"] if tally["run"] > 1 else 0,
                "comeback": max(ranks) - ranks[-1],
                "foreseen": tally["foreseen"],
                "calls": tally["right"] if tally["right"] == tally["asked"] + tally["late"] else 0,
                "wins": sum(score.won for score in own),
                "escapes": tally["escapes"],
                "slams": tally["slams"],
                "rescues": tally["rescues"],
                "turnabouts": tally["turnabouts"],
                "quick": tally["tenths"] // tally["turns"]
                if tally["turns"] >= _FEWEST_TURNS
                else 0,
                "unstuck": sum("stuck" not in score.tally for score in own),
                "stuck": tally["stuck"],
                "met": met[who],
            }
    return deeds
