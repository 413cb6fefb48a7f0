"""A room that holds one game: the day's deal, a rival's, or a deal that a friend has shared."""

import random
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from ninetynine.bots import make_bot
from ninetynine.engine import Dealt, Move, Reshuffled, View
from ninetynine.engine.shuffles import Shuffler
from ninetynine.people.names import as_it_looks, bot_name, read_name
from ninetynine.refusals import Refusal
from ninetynine.rooms import commands
from ninetynine.rooms.mode import Mode, Policy
from ninetynine.rooms.model import Change, Member, Options, Room
from ninetynine.rooms.table_rules import read_rules
from ninetynine.rules import Rules
from ninetynine.rules.loading import preset
from ninetynine.solo import daily
from ninetynine.solo.rivals import RIVAL, RIVALS
from ninetynine.solo.shared_deal import SharedDeal, SharedShuffler, deal_in, rival_of
from ninetynine.text import quoted

_COMMANDS = (
    commands.SetLook, commands.SetCalling, commands.SetOptions, commands.Pause, commands.Finish,
    commands.Leave, commands.React, commands.TakeBack, commands.Draw,
)  # fmt: skip


class ChallengeTable(Mode, frozen=True, tag="challenge"):
    """One of these: the deal of a day, such as "2027-01-31", a rival, or a shared deal's link."""

    policy: ClassVar[Policy] = Policy(is_joinable=False, lock_bars_onlookers=False)

    day: str | None = None
    rival: str | None = None
    deal: str | None = None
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
        round_number = room.state.table.round if room.state else 0
        if self.deal is not None:
            return SharedShuffler(deal_in(self.deal), round_number, self.reshuffles)
        if self.day is not None:
            return daily.DailyShuffler(self.day, round_number, self.reshuffles)
        return usual

    def own_bot(self, member: Member, seed: int) -> Callable[[View], Move] | None:
        if not member.bot or member.gone:
            return None
        if self.day is not None:
            return partial(daily.opponents_move, self.day, self.reshuffles)
        if self.deal is not None:
            return partial(_shared_move, self.deal, self.reshuffles)
        return partial(_rivals_move, self.rival or "", seed)

    def after_step(self, before: Room, change: Change) -> Room:
        count = self.reshuffles
        for event in change.events:
            count = 0 if isinstance(event, Dealt) else count + isinstance(event, Reshuffled)
        return replace(change.room, mode=replace(self, reshuffles=count))


def set_up(room: Room, challenge: ChallengeTable) -> Room:
    """From a room with only its founder in it."""
    player, *others = room.members
    chosen = [each for each in (challenge.day, challenge.rival, challenge.deal) if each is not None]
    if others or not player.plays or len(chosen) != 1:
        raise Refusal("bad_request", 'Give "day", "rival" or "deal", for one player and no bots.')
    if challenge.deal is not None:
        return replace(_as_shared(room, challenge.deal), mode=challenge)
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


def read_deal(link: str) -> tuple[SharedDeal, Rules]:
    try:
        deal = deal_in(link)
        rules = read_rules(deal.rules)
        if not deal.fits(rules.deck * rules.decks_for(len(deal.players))):
            raise ValueError("its cards are not those of its rules")
    except ValueError as error:
        raise Refusal("bad_request", f"That is no deal: {error}.", reason="deal") from None
    return deal, rules


def _as_shared(room: Room, link: str) -> Room:
    """Its founder takes the seat of whoever shared it."""
    (deal, rules), members = read_deal(link), [*room.members]
    for each in (each for each in deal.players if each.bot):
        taken = [as_it_looks(member.name) for member in members]
        name = read_name(each.name)
        name = bot_name([m.name for m in members]) if as_it_looks(name) in taken else name
        members.append(Member(len(members), name, bot=each.bot))
    members.insert(deal.seat, members.pop(0))
    return replace(
        room,
        rules=rules,
        options=Options(locked=True),
        members=tuple(members),
        next_id=len(members),
        dealer=members[deal.dealer].id,
    )


def _shared_move(link: str, reshuffles: int, view: View) -> Move:
    """The same for everyone who reaches that position."""
    deal = deal_in(link)
    bot = deal.players[view.seat or 0]
    luck = random.Random(f"{deal.decks[0]} {view.round} {reshuffles} {view.stock_size}")
    if rival := rival_of(bot):
        return RIVALS[rival].choose(view, luck)
    return make_bot(bot.bot or "", luck.getrandbits(32)).choose(view)
