"""Pupils coming in, and being put on the list."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.model import Classroom, Pupil
from ninetynine.modes.classroom.sittings import sat_down
from ninetynine.modes.gathering.limits import NAME_LENGTH, STAYS_OPEN
from ninetynine.people.looks import Look, usual_look
from ninetynine.people.names import as_it_looks, read_name
from ninetynine.people.spelling import could_be
from ninetynine.refusals import Refusal


def created(name: str, host_hash: str, salt: str, level: int, now: float) -> Classroom:
    return Classroom(
        code="",
        kind="class",
        name=read_name(name, most=NAME_LENGTH),
        salt=salt,
        host_hash=host_hash,
        level=level,
        open_until=now + STAYS_OPEN,
        door_until=now + STAYS_OPEN,
        used_at=now,
    )


class Arrival(NamedTuple):
    name: str
    token_hash: str
    look: Look | None = None
    on_page: bool = False


def join(
    classroom: Classroom, arrival: Arrival, connected: Collection[str], now: float
) -> Classroom:
    """A name on the list is that pupil, unless it is taken."""
    name, token_hash = read_name(arrival.name), arrival.token_hash
    alike, holder = _called(classroom.people, name), classroom.holder_of(token_hash)
    person = holder if holder in alike else next(iter(alike), None)
    is_own = person is not None and person == holder
    if person and is_own and person.sitting:
        return classroom
    if not (may_come_back(classroom, now) if is_own else classroom.is_open(now)):
        raise Refusal(
            "room_locked", "This class is closed. Ask the teacher to open it.", reason="class"
        )
    if any(each and each.sent_out for each in (person, holder)):
        raise Refusal("room_locked", "Ask the teacher to let you back in.", reason="sent_out")
    if len(alike) > 1 and not is_own:
        raise Refusal("bad_name", "That could be either of two pupils.", reason="ambiguous")
    if person and is_taken(person, connected) and not is_own:
        raise Refusal("name_taken", name=person.name, reason="class")
    if holder and not is_own:
        raise Refusal("bad_request", "That key has been used for another name.")
    if person is None:
        # Whoever has been sent out could otherwise come back as someone new, from another browser.
        if any(each.sent_out for each in classroom.people):
            raise Refusal("room_locked", "Ask the teacher to add your name.", reason="new_name")
        classroom = enrol(classroom, [name])
        person = classroom.people[-1]
    look = arrival.look or person.look
    classroom = classroom.with_person(person, look=look, on_page=arrival.on_page)
    return sat_down(classroom, person, token_hash, now)


def is_taken(person: Pupil, connected: Collection[str]) -> bool:
    """After a lesson, only by someone whose page is still open. `connected` has their hashes."""
    return bool(person.sitting) or person.sent_out or person.token_hash in connected


def may_come_back(classroom: Classroom, now: float) -> bool:
    """A lock is for newcomers, and a pupil with a token is none."""
    return classroom.is_open(now) or classroom.is_running


def come_back(classroom: Classroom, token_hash: str, now: float) -> Classroom:
    """A token from an earlier lesson lets its holder into this one."""
    person = classroom.holder_of(token_hash)
    if person is None:
        raise Refusal("bad_token", "That token holds no place in this class.")
    if person.sitting or person.sent_out or not may_come_back(classroom, now):
        return classroom
    return sat_down(classroom, person, token_hash, now)


def enrol(classroom: Classroom, typed: Iterable[str]) -> Classroom:
    """A list that has both Chloe and Chloé means two pupils."""
    names = {as_it_looks(name): name for name in map(read_name, typed)}
    listed = {as_it_looks(each.name): each for each in classroom.people}
    unmatched = [each for looks, each in listed.items() if looks not in names]
    for name in (name for looks, name in names.items() if looks not in listed):
        if alike := _called(unmatched, name):
            unmatched.remove(alike[0])
            continue
        classroom = added(classroom, name)
    return classroom


def added(classroom: Classroom, name: str) -> Classroom:
    """At the end of the list."""
    if len(classroom.people) >= limits.PEOPLE:
        message = f"A class has {limits.PEOPLE} pupils at most."
        raise Refusal("room_full", message, reason="class", most=limits.PEOPLE)
    number = classroom.next_id
    person = Pupil(number, name, look=usual_look(number), level=classroom.level)
    return classroom.but(people=(*classroom.people, person), next_id=number + 1)


def _called(people: Sequence[Pupil], name: str) -> list[Pupil]:
    exactly = [each for each in people if as_it_looks(each.name) == as_it_looks(name)]
    return exactly or [each for each in people if could_be(name, each.name)]
