"""Holds the store, and the records that were served, against what each table witnessed."""

from ninetynine.host.persistence import load_room
from ninetynine.records import Record, RecordError, replay
from ninetynine.refusals import Refusal
from ninetynine.rooms.steps import Drawing, Moving
from ninetynine.rooms.stored import decode_step
from tests.faults.witness import Act


class _Deaf:
    def on_change(self, code):
        pass

    def copies(self):
        return {}

    def on_frame(self, code, frame):
        pass


async def audit(store, witnesses, report):
    await store.open(_Deaf())
    try:
        for witness in witnesses:
            try:
                room = load_room(witness.code, await store.read(witness.code))
            except Refusal as refusal:
                report.faults.append(f"lost: room {witness.code} is {refusal.code}")
                continue
            stored = await store.read(witness.code, after=0)
            steps = {seq: decode_step(body) for seq, body in stored.steps}
            _count(report.counts, witness, room, steps)
            for kind, faults in (
                ("lost", lost(witness, steps)),
                ("repeated", repeated(witness, steps)),
                ("unfinished", _unfinished(witness, room)),
                ("record", _wrong_records(witness, room, steps)),
            ):
                report.faults += [f"{kind}: room {witness.code} {fault}" for fault in faults]
    finally:
        await store.close()


def lost(witness, steps):
    for seq, act in sorted(witness.told):
        if act != (stored := _act_of(steps.get(seq))):
            yield f"told of {act} at seq {seq}, but stores {stored}"


def repeated(witness, steps):
    """A person's move that nobody sent in answer to that very position was made over again."""
    moved_seq = 0
    for seq, step in sorted(steps.items()):
        is_persons = isinstance(step, Moving) and step.by == "person"
        if is_persons and (moved_seq, step.seat, step.move) not in witness.sent:
            yield f"stores {step.move} at seq {seq}, where nobody sent it"
        if not isinstance(step, Drawing):
            moved_seq = seq


def _unfinished(witness, room):
    if room.phase != "over" or len(room.past) != witness.games:
        yield f"is in phase {room.phase} after {len(room.past)} of {witness.games} games"


def _wrong_records(witness, room, steps):
    if len(witness.records) < len(room.past):
        yield f"served {len(witness.records)} of {len(room.past)} records"
    for game, served in zip(room.past, witness.records, strict=False):
        try:
            record = Record.from_json(served)
            list(replay(record))
        except RecordError as error:
            yield f"game {game.number}: {error}"
            continue
        own = (steps.get(seq) for seq in range(game.first_seq, game.last_seq + 1))
        stored = [(step.seat, step.move) for step in own if isinstance(step, Moving)]
        if stored != [(move.seat, move.move) for move in record.moves if move.move != "draw"]:
            yield f"game {game.number} differs from its stored moves"
        if record.stopped:
            yield f"game {game.number} was not played to its end"


def _act_of(step):
    if isinstance(step, Moving):
        return Act(step.seat, step.move.split()[0], step.total)
    return Act(step.seat, "draw", step.total) if isinstance(step, Drawing) else None


def _count(counts, witness, room, steps):
    counts["rooms"] += 1
    counts["games finished"] += len(room.past)
    counts["records replayed"] += len(witness.records)
    counts["moves and draws acknowledged"] += len(witness.told)
    counts.update(f"moves stored: by {s.by}" for s in steps.values() if isinstance(s, Moving))
    counts["draws stored"] += sum(isinstance(step, Drawing) for step in steps.values())
