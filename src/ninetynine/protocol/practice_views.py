"""What a player, and nobody else, is shown of their sums."""

from ninetynine.protocol.frames import Marked, Practising, View
from ninetynine.rooms.calls import first_try
from ninetynine.rooms.model import Room
from ninetynine.rules import Rules
from ninetynine.sums.help import help_with
from ninetynine.sums.levels import is_worth_judging
from ninetynine.sums.marking import Answered
from ninetynine.sums.sum import Skill, Sum, sum_behind


def marked(move: str, answer: Answered, counted: bool) -> Marked:
    right = answer.is_right
    return Marked(
        move, answer.said, right, counted, answer.sum, None if right else help_with(answer.sum)
    )


def practising(room: Room, seats: tuple[int, ...], view: View | None) -> list[Practising]:
    shown = []
    for seat in seats:
        member = room.seating[seat]
        if practice := room.practice.get(member):
            first = first_try(room, member)
            is_asked = view and view.turn == seat and practice.calling != "off"
            sums = _sums_in(view, room.rules, practice.aim) if view and is_asked else {}
            tried = marked(first.move, first.answer, counted=True) if first else None
            shown.append(
                Practising(member, practice.calling, practice.marking, practice.streak, sums, tried)
            )
    return shown


def _sums_in(view: View, rules: Rules, aim: Skill | None) -> dict[str, Sum]:
    """Not for cards that set the total, of which one hand can offer a thousand."""
    ways = [(way.amount, way.total) for way in view.legal]
    misses = [(bar.amount, bar.total) for bar in view.barred if bar.total is not None]
    return {
        amount: sum_behind(view.total, amount, total, aim)
        for amount, total in (*ways, *(each for each in misses if is_worth_judging(rules, each[1])))
        if amount and (amount[0] != "=" or (aim and total == rules.limit))
    }
