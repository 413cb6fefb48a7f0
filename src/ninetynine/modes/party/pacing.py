"""How the time that is left is shared between the games still to come and the final."""

from ninetynine.modes.party import limits
from ninetynine.modes.party.mixing import final_seats
from ninetynine.modes.party.model import Party

_BETWEEN = limits.TWIST_SHOWN + limits.STANDINGS_SHOWN
_GAMES_WANTED = 8
_SHORTEST_GAME, _LONGEST_GAME = 150, 290
"""With what is shown before and after."""
_A_ROUND = 50
_FINALS_SHARE = 0.11
_SHORTEST_FINAL = 180


def games_before_the_final(party: Party, now: float) -> int:
    """Counting one that would begin now."""
    assert party.evening is not None
    usual = min(max(60 * party.choices.minutes / _GAMES_WANTED, _SHORTEST_GAME), _LONGEST_GAME)
    return max(0, round(_spare(party, now) / usual))


def games_after(party: Party, until: float, is_playing: bool) -> int:
    """Those to come before the final, once the game or the standings now showing have ended."""
    return games_before_the_final(party, until + limits.STANDINGS_SHOWN * is_playing)


def game_seconds(party: Party, now: float) -> float:
    return _spare(party, now) / games_before_the_final(party, now) - _BETWEEN


def longest_final(party: Party) -> float:
    return max(_SHORTEST_FINAL, _FINALS_SHARE * 60 * party.choices.minutes)


def _spare(party: Party, now: float) -> float:
    assert party.evening is not None
    rounds = max(3, final_seats(party) - 1)
    final = limits.TWIST_SHOWN + min(rounds * _A_ROUND, longest_final(party))
    return party.evening.ends_at - final - now
