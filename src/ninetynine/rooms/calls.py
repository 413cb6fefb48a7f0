"""Answers to sums. Only a turn's first is stored, so that `seq` says nothing of how it went."""

from msgspec.structs import replace

from ninetynine.engine import IllegalMoveError
from ninetynine.refusals import Refusal
from ninetynine.rooms.model import Change, Member, Room, with_mode
from ninetynine.rooms.practice import FirstTry, Practice
from ninetynine.rooms.steps import Called
from ninetynine.sums.levels import Calling
from ninetynine.sums.marking import Answered, Marking
from ninetynine.sums.sum import Skill, sum_behind


def set_calling(room: Room, member: Member, calling: Calling, aim: Skill | None = None) -> Room:
    was = room.practice.get(member.id, Practice())
    practice = replace(was, calling=calling, aim=aim or was.aim)
    return room.changed(practice={**room.practice, member.id: practice})


def first_try(room: Room, member: int) -> FirstTry | None:
    """In the turn that is being played."""
    latest = room.practice[member].latest if member in room.practice else None
    return latest if latest and latest.turn == room.moved_seq else None


def answer_to(room: Room, text: str, said: int) -> tuple[str, Answered]:
    """The move in its one spelling, and the answer as marked. The seat on turn is answering."""
    game, member = room.game, room.on_turn
    assert game is not None and member is not None
    practice = room.practice.get(member.id, Practice())
    try:
        move = game.find_move(text)
    except IllegalMoveError as error:
        # Whoever judges what fits works the sum out first, and may find that it does not.
        is_judging = practice.calling == "judging"
        for bar in game.view(game.turn).barred if is_judging else ():
            spelled = f"{bar.card} {bar.amount}"
            if bar.amount and bar.total is not None and text == spelled:
                return spelled, Answered(sum_behind(game.total, bar.amount, bar.total), said)
        raise Refusal("illegal_move", str(error)) from None
    sum_ = sum_behind(game.total, move.amount or "+0", move.total, practice.aim)
    return move.text, Answered(sum_, said)


def call(room: Room, text: str, said: int, now: float) -> Change | None:
    """None if it does not count: it is not the turn's first, or the move is no card."""
    (move, answer), member = answer_to(room, text, said), room.on_turn
    assert member is not None
    is_answered = first_try(room, member.id) or room.called_seq == room.moved_seq
    if is_answered or move in ("fold", "discard"):
        return None
    was = room.practice.get(member.id, Practice())
    practice = replace(
        was,
        marking=was.marking + Marking.of(answer),
        streak=was.streak + 1 if answer.is_right else 0,
        latest=FirstTry(room.moved_seq, move, answer),
    )
    called = room.changed(
        practice={**room.practice, member.id: practice}, called_seq=room.moved_seq
    )
    return with_mode(room, Change(called, (), Called(now, move, said)))


def for_a_new_game(room: Room) -> dict[int, Practice]:
    return {
        member.id: Practice(was.calling, streak=was.streak, aim=was.aim)
        for member in room.members
        if (was := room.practice.get(member.id))
    }
