"""A room that holds one game of the day's deal, or one against a rival."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from ninetynine.engine import Dealt, Event, Move, Reshuffled, View
from ninetynine.engine.shuffles import Shuffler
from ninetynine.refusals import Refusal
from ninetynine.rooms.model import Challenge, Member, Options, Room
from ninetynine.people.names import as_it_looks
from ninetynine.people.names import bot_name
from ninetynine.rules.loading import preset
from ninetynine.solo import daily
from ninetynine.solo.rivals import RIVALS
from ninetynine.text import quoted

RIVAL = "rival"
"""In place of a bot's level."""


def set_up(room: Room, challenge: Challenge) -> Room:
    """From a room with only its founder in it."""
    player, *others = room.members
    if others or not player.plays or None not in (challenge.day, challenge.rival):
        raise Refusal("bad_request", 'Give "day" or "rival", for one player and no bots.')
    if challenge.rival is None:
        rules, bot = daily.RULES, Member(1, bot_name([player.name]), bot=daily.OPPONENT)
    elif rival := RIVALS.get(challenge.rival):
        is_namesake = as_it_looks(rival.name) == as_it_looks(player.name)
        rules, bot = rival.rules, Member(1, rival.name + " 2" * is_namesake, bot=RIVAL)
    else:
        raise Refusal("bad_request", f"There is no rival called {quoted(challenge.rival)}.")
    options = Options(hints=challenge.day is None, locked=True)
    seated = replace(room, members=(player, bot), next_id=2)
    return replace(seated, rules=preset(rules), options=options, challenge=challenge)


def shuffler_for(room: Room, usual: Shuffler) -> Shuffler:
    if room.challenge is None or room.challenge.day is None:
        return usual
    round_number = room.state.table.round if room.state else 0
    return daily.DailyShuffler(room.challenge.day, round_number, room.challenge.reshuffles)


def with_shuffles_counted(challenge: Challenge, events: Sequence[Event]) -> Challenge:
    count = challenge.reshuffles
    for event in events:
        count = 0 if isinstance(event, Dealt) else count + isinstance(event, Reshuffled)
    return replace(challenge, reshuffles=count)


def opponent_in(challenge: Challenge) -> Callable[[View], Move]:
    """It can be sent to another process."""
    if challenge.day is not None:
        return partial(daily.opponents_move, challenge.day, challenge.reshuffles)
    return partial(_rivals_move, challenge.rival or "")


def _rivals_move(key: str, view: View) -> Move:
    return RIVALS[key].choose(view)
