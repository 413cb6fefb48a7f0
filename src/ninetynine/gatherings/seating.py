"""Who sits where: by level, with a bot for an odd one out, and nobody kept waiting."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

from ninetynine.gatherings import limits
from ninetynine.gatherings.model import Gathering, Person, Table
from ninetynine.refusals import Refusal
from ninetynine.sums.levels import LEVELS

NewCode = Callable[[], str]


def unseated(gathering: Gathering, person: int) -> Gathering:
    """A bot plays their cards out."""
    if table := gathering.table_of(person):
        seats = tuple(None if each == person else each for each in table.seats)
        return gathering.with_table(table, seats=seats)
    return gathering


def is_there(person: Person, present: Collection[int]) -> bool:
    """`present` is whoever has the class's page open."""
    return bool(person.sitting) and (person.id in present or not person.on_page)


def seat_everyone(
    gathering: Gathering,
    present: Collection[int],
    playing: Collection[str],
    rested: Collection[str],
    new_code: NewCode,
) -> Gathering:
    """Deals in whoever has no table, and everyone at the `rested` ones, whose games are over."""
    assert gathering.lesson is not None
    size, before = gathering.lesson.table_size, gathering
    for table in before.tables:
        if table.code in rested:
            gathering = gathering.with_table(table, seats=(None,) * len(table.seats))
    waiting = [each for each in gathering.people if is_there(each, present)]
    waiting = [each for each in waiting if not gathering.table_of(each.id)]
    # Those who sat together stay together, as far as their levels let them.
    waiting.sort(key=lambda each: table.code if (table := before.table_of(each.id)) else "~")
    for level in LEVELS:
        pupils = [each.id for each in waiting if each.level == level]
        for group in _groups(pupils, size):
            if len(group) == 1 and (joined := _with_a_bot(gathering, level, playing)):
                gathering = _in_bots_seat(gathering, joined, group[0])
            else:
                gathering = _dealt(gathering, group, level, before.table_of(group[0]), new_code)
    return gathering


def moved(
    gathering: Gathering, person: Person, beside: Person | None, new_code: NewCode
) -> Gathering:
    """At another level it lasts one game. A table with no bot's seat for them is dealt again."""
    if not gathering.is_running or not person.here:
        raise Refusal("wrong_phase", "Only a pupil in a lesson can be moved.")
    if beside and gathering.table_of(beside.id) == gathering.table_of(person.id):
        return gathering
    gathering = unseated(gathering, person.id)
    table = gathering.table_of(beside.id) if beside else None
    if table is None:
        return _dealt(gathering, [person.id], person.level, None, new_code)
    if None in table.seats:
        return _in_bots_seat(gathering, table, person.id)
    if len(table.seats) >= limits.TABLE_SIZES[-1]:
        raise Refusal("room_full", "That table is full.", reason="table", most=len(table.seats))
    return gathering.with_table(table, seats=(*table.seats, person.id), game=table.game + 1)


def _groups(pupils: Sequence[int], size: int) -> list[Sequence[int]]:
    """As few as will hold them, and as even as can be."""
    count, starts = -(-len(pupils) // size), [0]
    for left in range(count, 0, -1):
        starts.append(starts[-1] + -(-(len(pupils) - starts[-1]) // left))
    return [pupils[start:end] for start, end in pairwise(starts)]


def _with_a_bot(gathering: Gathering, level: int, playing: Collection[str]) -> Table | None:
    assert gathering.lesson is not None
    for table in gathering.tables:
        has_room = None in table.seats and 0 < len(table.people) < gathering.lesson.table_size
        if table.code in playing and table.level == level and has_room:
            return table
    return None


def _in_bots_seat(gathering: Gathering, table: Table, person: int) -> Gathering:
    place = table.seats.index(None)
    return gathering.with_table(
        table, seats=(*table.seats[:place], person, *table.seats[place + 1 :])
    )


def _dealt(
    gathering: Gathering, group: Sequence[int], level: int, usual: Table | None, new_code: NewCode
) -> Gathering:
    seats = tuple(group) if len(group) > 1 else (*group, None)
    spare = [table for table in gathering.tables if not table.people]
    if not spare:
        return gathering.but(tables=(*gathering.tables, Table(new_code(), level, seats)))
    table = next((each for each in spare if usual and each.code == usual.code), spare[0])
    return gathering.with_table(table, level=level, seats=seats, game=table.game + 1)
