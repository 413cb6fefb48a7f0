"""Who sits where: by level, with a bot for an odd one out, and nobody kept waiting."""

from collections.abc import Collection, Sequence
from itertools import pairwise, zip_longest

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.model import Classroom, Pupil, Table
from ninetynine.modes.gathering.table import NewCode
from ninetynine.refusals import Refusal
from ninetynine.sums.aims import MOST_LEANINGS, Aim
from ninetynine.sums.sum import Skill


def unseated(classroom: Classroom, person: int) -> Classroom:
    """A bot plays their cards out."""
    if table := classroom.table_of(person):
        seats = tuple(None if each == person else each for each in table.seats)
        return classroom.with_table(table, seats=seats)
    return classroom


def is_there(person: Pupil, present: Collection[int]) -> bool:
    """`present` is whoever has the class's page open."""
    return bool(person.sitting) and (person.id in present or not person.on_page)


def game_of(classroom: Classroom, person: Pupil) -> Skill | int:
    """The skill that they are to practise, or else their level. Pupils are seated by it."""
    return aim.skill if (aim := classroom.aim_of(person)) else person.level


def seat_everyone(
    classroom: Classroom,
    present: Collection[int],
    playing: Collection[str],
    rested: Collection[str],
    new_code: NewCode,
) -> Classroom:
    """Deals in whoever has no table, and everyone at the `rested` ones, whose games are over."""
    assert classroom.lesson is not None
    size, before = classroom.lesson.table_size, classroom
    for table in before.tables:
        if table.code in rested:
            classroom = classroom.with_table(table, seats=(None,) * len(table.seats))
    waiting = [each for each in classroom.people if is_there(each, present)]
    waiting = [each for each in waiting if not classroom.table_of(each.id)]
    # Those who sat together stay together, as far as their levels let them.
    waiting.sort(key=lambda each: table.code if (table := before.table_of(each.id)) else "~")
    for game in sorted({game_of(classroom, each) for each in waiting}, key=str):
        pupils = [each.id for each in waiting if game_of(classroom, each) == game]
        for group in _groups(pupils, size):
            if len(group) == 1 and (joined := _with_a_bot(classroom, game, playing)):
                classroom = _in_bots_seat(classroom, joined, group[0])
            else:
                classroom = _dealt(classroom, group, before.table_of(group[0]), new_code)
    return classroom


def moved(
    classroom: Classroom, person: Pupil, beside: Pupil | None, new_code: NewCode
) -> Classroom:
    """At another level it lasts one game. A table with no bot's seat for them is dealt again."""
    if not classroom.is_running or not person.here:
        raise Refusal("wrong_phase", "Only a pupil in a lesson can be moved.")
    if beside and classroom.table_of(beside.id) == classroom.table_of(person.id):
        return classroom
    classroom = unseated(classroom, person.id)
    table = classroom.table_of(beside.id) if beside else None
    if table is None:
        return _dealt(classroom, [person.id], None, new_code)
    if None in table.seats:
        return _in_bots_seat(classroom, table, person.id)
    if len(table.seats) >= limits.TABLE_SIZES[-1]:
        raise Refusal("room_full", "That table is full.", reason="table", most=len(table.seats))
    return classroom.with_table(table, seats=(*table.seats, person.id), game=table.game + 1)


def _groups(pupils: Sequence[int], size: int) -> list[Sequence[int]]:
    """As few as will hold them, and as even as can be."""
    count, starts = -(-len(pupils) // size), [0]
    for left in range(count, 0, -1):
        starts.append(starts[-1] + -(-(len(pupils) - starts[-1]) // left))
    return [pupils[start:end] for start, end in pairwise(starts)]


def _with_a_bot(classroom: Classroom, game: Skill | int, playing: Collection[str]) -> Table | None:
    assert classroom.lesson is not None
    for table in classroom.tables:
        has_room = None in table.seats and 0 < len(table.people) < classroom.lesson.table_size
        if (
            table.code in playing
            and game == (table.aim.skill if table.aim else table.level)
            and has_room
        ):
            return table
    return None


def _in_bots_seat(classroom: Classroom, table: Table, person: int) -> Classroom:
    place = table.seats.index(None)
    return classroom.with_table(
        table, seats=(*table.seats[:place], person, *table.seats[place + 1 :])
    )


def _dealt(
    classroom: Classroom, group: Sequence[int], usual: Table | None, new_code: NewCode
) -> Classroom:
    people = [classroom.person(each) for each in group]
    level, aim = people[0].level, _shared([classroom.aim_of(each) for each in people])
    seats = tuple(group) if len(group) > 1 else (*group, None)
    spare = [table for table in classroom.tables if not table.people]
    if not spare:
        return classroom.but(tables=(*classroom.tables, Table(new_code(), level, seats, aim=aim)))
    table = next((each for each in spare if usual and each.code == usual.code), spare[0])
    return classroom.with_table(table, level=level, aim=aim, seats=seats, game=table.game + 1)


def _shared(aims: Sequence[Aim | None]) -> Aim | None:
    """One skill, leaning on what each of them found hardest."""
    steps = (step for each in zip_longest(*(aim.leaning for aim in aims if aim)) for step in each)
    leaning = tuple(dict.fromkeys(filter(None, steps)))[:MOST_LEANINGS]
    return aims[0] and Aim(aims[0].skill, leaning)
