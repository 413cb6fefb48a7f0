"""A party's table. Predictions and feats are kept beside its game, and never touch it."""

from typing import ClassVar

from msgspec import field
from msgspec.structs import replace

from ninetynine.engine import Dealt, Folded, Played
from ninetynine.modes.gathering.model import Stored
from ninetynine.modes.gathering.table import GatheringTable
from ninetynine.modes.party.tallies import Tally, added
from ninetynine.refusals import Refusal
from ninetynine.rooms import commands
from ninetynine.rooms.calls import first_try
from ninetynine.rooms.mode import Policy
from ninetynine.rooms.model import Change, Member, Room
from ninetynine.rooms.steps import Moving, Predicted

EARLY, LATE = 2, 1
"""What a right prediction is worth, if made before or after the table grows tense."""
TENSE_FROM = 0.8
_SLOWEST_TURN = 60
_COMMANDS = (commands.TakeBack, commands.Draw, commands.React, commands.Predict)


class Prediction(Stored, frozen=True):
    seat: int
    worth: int


class PartyTable(GatheringTable, frozen=True, tag="party"):
    """Of the game in play, or just finished. Mappings are by member."""

    policy: ClassVar[Policy] = Policy(
        is_joinable=False,
        plays_for_anyone=True,
        not_joinable_because="This table is a party's. Join the party by its own code.",
    )

    opens_at: float = 0.0
    """When the game's twist has been shown."""
    tallies: dict[int, Tally] = field(default_factory=dict)
    predictions: dict[int, Prediction] = field(default_factory=dict)
    last_stuck: int = 0
    """The room's `seq` when predictions were last settled."""
    trapper: int | None = None
    runs: dict[int, int] = field(default_factory=dict)

    @property
    def starts_at(self) -> float:
        return self.opens_at

    def check_command(self, room: Room, command: commands.Command) -> None:
        if not isinstance(command, _COMMANDS):
            raise Refusal("not_host", "At a party's table, that is for the party's host.")

    def prediction(
        self, room: Room, sender: Member, command: commands.Predict, now: float
    ) -> Predicted:
        if room.state is None or not may_predict(room, sender.id):
            raise Refusal("wrong_phase", "Only a party's guest who has no hand can predict.")
        if room.paused:
            raise Refusal("paused")
        if sender.id in self.predictions or command.seq < max(self.last_stuck, room.first_seq):
            message = "That prediction is made already, or someone has been stuck since."
            raise Refusal("stale", message)
        if (
            command.seat not in range(len(room.seats))
            or not room.state.table.in_round[command.seat]
        ):
            raise Refusal("unknown_member", "That seat is not in this round.")
        return Predicted(now, sender.id, command.seat)

    def predict(self, room: Room, step: Predicted) -> Change:
        predictions = {**self.predictions, step.member: Prediction(step.seat, worth_now(room))}
        return Change(room.changed(mode=replace(self, predictions=predictions)), (), step)

    def after_step(self, before: Room, change: Change) -> Room:
        if not isinstance(change.step, Moving):
            return change.room
        return replace(change.room, mode=_after_move(self, before, change, change.step))


def mode_of(room: Room) -> PartyTable:
    assert isinstance(room.mode, PartyTable)
    return room.mode


def may_predict(room: Room, member: int) -> bool:
    """Only someone with no hand, who knows no more than an onlooker."""
    if room.state is None or room.phase != "playing":
        return False
    return member not in room.seats or not room.state.table.in_round[room.seats.index(member)]


def worth_now(room: Room) -> int:
    is_calm = room.state and room.state.table.total < TENSE_FROM * room.rules.limit
    return EARLY if is_calm else LATE


def _after_move(party: PartyTable, before: Room, change: Change, step: Moving) -> PartyTable:
    """What a bot or the clock does in someone's seat is no feat of theirs."""
    member, events, by = before.on_turn, change.events, step.by
    assert member is not None
    first, limit = events[0], before.rules.limit
    feats: Tally = {}
    if by == "person":
        thought = min(max(0.0, step.at - before.turn_opens), _SLOWEST_TURN)
        feats = {"turns": 1, "tenths": round(10 * thought)}
    if isinstance(first, Played):
        if first.total > first.before or first.demand:
            party = replace(party, trapper=member.id if by == "person" else None)
        if by == "person":
            run = party.runs.get(member.id, 0) + 1 if first.before == limit else 0
            party = replace(party, runs={**party.runs, member.id: run})
            feats |= _feats_in(first, limit, run)
        elif by == "clock" and member.id in before.practice and not first_try(before, member.id):
            feats["late"] = 1
    party = _credited(party, member.id, feats)
    if isinstance(first, Folded):
        party = replace(_stuck(party, member.id, first.seat), last_stuck=before.seq + 1)
    if any(isinstance(event, Dealt) for event in events):
        party = replace(party, trapper=None, runs={})
    return party


def _feats_in(played: Played, limit: int, run: int) -> Tally:
    return {
        "escapes": int(run > 0),
        "run": run,
        "slams": int(played.total == limit != played.before),
        "turnabouts": int(played.reversed or played.skipped is not None or played.picked),
        "rescues": int(played.total < played.before >= TENSE_FROM * limit),
    }


def _stuck(party: PartyTable, member: int, seat: int) -> PartyTable:
    party = _credited(party, member, {"stuck": 1})
    if party.trapper is not None and party.trapper != member:
        party = _credited(party, party.trapper, {"traps": 1})
    for who, prediction in party.predictions.items():
        won: Tally = {"foreseen": 1, "foresight": prediction.worth}
        party = _credited(party, who, {"predicted": 1, **(won if prediction.seat == seat else {})})
    return replace(party, predictions={})


def _credited(party: PartyTable, member: int, feats: Tally) -> PartyTable:
    if member < 0 or not feats:
        return party
    own = added(party.tallies.get(member, {}), feats)
    return replace(party, tallies={**party.tallies, member: own})
