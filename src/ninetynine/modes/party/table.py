"""Predictions at a party's table, and the feats that each move adds. Neither touches the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from ninetynine.engine import Dealt, Event, Folded, Played
from ninetynine.refusals import Refusal
from ninetynine.rooms.calls import first_try
from ninetynine.rooms.model import Change, Member, Room
from ninetynine.rooms.steps import Mover, Predicted
from ninetynine.modes.party.tallies import AtParty
from ninetynine.modes.party.tallies import Prediction
from ninetynine.modes.party.tallies import Tally
from ninetynine.modes.party.tallies import added

EARLY, LATE = 2, 1
"""What a right prediction is worth, if made before or after the table grows tense."""
TENSE_FROM = 0.8
_SLOWEST_TURN = 60


def may_predict(room: Room, member: int) -> bool:
    """Only someone with no hand, who knows no more than an onlooker."""
    if room.party is None or room.state is None or room.phase != "playing":
        return False
    return member not in room.seats or not room.state.table.in_round[room.seats.index(member)]


def worth_now(room: Room) -> int:
    is_calm = room.state and room.state.table.total < TENSE_FROM * room.rules.limit
    return EARLY if is_calm else LATE


def check_prediction(room: Room, sender: Member, seq: int, seat: int) -> None:
    party = room.party
    if party is None or room.state is None or not may_predict(room, sender.id):
        raise Refusal("wrong_phase", "Only a party's guest who has no hand can predict.")
    if room.paused:
        raise Refusal("paused")
    if sender.id in party.predictions or not max(party.last_stuck, room.first_seq) <= seq:
        raise Refusal("stale", "That prediction is made already, or someone has been stuck since.")
    if seat not in range(len(room.seats)) or not room.state.table.in_round[seat]:
        raise Refusal("unknown_member", "That seat is not in this round.")


def predict(room: Room, step: Predicted) -> Change:
    assert room.party is not None
    predictions = {**room.party.predictions, step.member: Prediction(step.seat, worth_now(room))}
    return Change(room.with_party(replace(room.party, predictions=predictions)).changed(), (), step)


def after_move(before: Room, events: Sequence[Event], by: Mover, now: float) -> AtParty:
    """What a bot or the clock does in someone's seat is no feat of theirs."""
    party, member = before.party, before.on_turn
    assert party is not None and member is not None
    first, limit = events[0], before.rules.limit
    feats: Tally = {}
    if by == "person":
        thought = min(max(0.0, now - before.turn_opens), _SLOWEST_TURN)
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


def _stuck(party: AtParty, member: int, seat: int) -> AtParty:
    party = _credited(party, member, {"stuck": 1})
    if party.trapper is not None and party.trapper != member:
        party = _credited(party, party.trapper, {"traps": 1})
    for who, prediction in party.predictions.items():
        won: Tally = {"foreseen": 1, "foresight": prediction.worth}
        party = _credited(party, who, {"predicted": 1, **(won if prediction.seat == seat else {})})
    return replace(party, predictions={})


def _credited(party: AtParty, member: int, feats: Tally) -> AtParty:
    if member < 0 or not feats:
        return party
    own = added(party.tallies.get(member, {}), feats)
    return replace(party, tallies={**party.tallies, member: own})
