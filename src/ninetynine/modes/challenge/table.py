"""A room that holds one game of the day's deal, or one against a rival."""

import random
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from ninetynine.engine import Dealt, Move, Reshuffled, View
from ninetynine.engine.shuffles import Shuffler
from ninetynine.people.names import as_it_looks, bot_name
from ninetynine.refusals import Refusal
from ninetynine.rooms import commands
from ninetynine.rooms.mode import Mode, Policy
from ninetynine.rooms.model import Change, Member, Options, Room
from ninetynine.rules.loading import preset
from ninetynine.solo import daily
from ninetynine.solo.rivals import RIVALS
from ninetynine.text import quoted

RIVAL = "rival"
"""In place of a bot's level."""
_COMMANDS = (
    commands.SetLook, commands.SetCalling, commands.SetOptions, commands.Pause, commands.Finish,
    commands.Leave, commands.React, commands.TakeBack,
)  # fmt: skip


class ChallengeTable(Mode, frozen=True, tag="challenge"):
    """One or the other: the deal of a day, such as "2027-01-31", or a game against a rival."""

    policy: ClassVar[Policy] = Policy(is_joinable=False, lock_bars_onlookers=False)

    day: str | None = None
    rival: str | None = None
    reshuffles: int = 0
    """In this round."""

    def check_command(self, room: Room, command: commands.Command) -> None:
        is_its_deal = isinstance(command, commands.Start) and room.state is None
        if not (is_its_deal or isinstance(command, _COMMANDS)):
            message = "This room holds one game, whose rules and players are set."
            raise Refusal("wrong_phase", message)

    def allowed_options(self, options: Options) -> Options:
        return replace(options, hints=False) if self.day else options

    def shuffler(self, room: Room, usual: Shuffler) -> Shuffler:
        if self.day is None:
            return usual
        round_number = room.state.table.round if room.state else 0
        return daily.DailyShuffler(self.day, round_number, self.reshuffles)

    def own_bot(self, member: Member, seed: int) -> Callable[[View], Move] | None:
        if not member.bot or member.gone:
            return None
        if self.day is not None:
            return partial(daily.opponents_move, self.day, self.reshuffles)
        return partial(_rivals_move, self.rival or "", seed)

    def after_step(self, before: Room, change: Change) -> Room:
        count = self.reshuffles
        for event in change.events:
            count = 0 if isinstance(event, Dealt) else count + isinstance(event, Reshuffled)
        return replace(change.room, mode=replace(self, reshuffles=count))


def set_up(room: Room, challenge: ChallengeTable) -> Room:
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
    return replace(seated, rules=preset(rules), options=options, mode=challenge)


def _rivals_move(key: str, seed: int, view: View) -> Move:
    return RIVALS[key].choose(view, random.Random(seed))
