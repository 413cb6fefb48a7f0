"""Whose answers are whose. Correcting that changes a sitting's pupil, and never an answer."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.model import Amendment, Classroom, Pupil, RatedGame, Sitting, Work
from ninetynine.modes.classroom.seating import unseated
from ninetynine.refusals import Refusal
from ninetynine.sums.levels import GAMES_WEIGHED

AnySitting = TypeVar("AnySitting", bound=Any)


def sat_down(classroom: Classroom, person: Pupil, token_hash: str, now: float) -> Classroom:
    """A new sitting. Answers that this device gave under a name that it gave back come too."""
    number, lesson = classroom.next_sitting, classroom.lesson
    classroom = classroom.with_person(person, token_hash=token_hash, here=True, sitting=number)
    classroom = classroom.but(next_sitting=number + 1)
    if lesson is None:
        return classroom
    if classroom.in_lesson:
        if len(lesson.sittings) >= limits.SITTINGS:
            raise Refusal("too_fast", "Names have changed hands too often in this lesson.")
        new = Sitting(person.id, now, device=token_hash)
        classroom = classroom.with_lesson(sittings={**lesson.sittings, number: new})
    for earlier, sitting in lesson.sittings.items():
        if sitting.person is None and sitting.device == token_hash:
            classroom = amended(classroom, Amendment((lesson.number, earlier), person.id))
    return classroom


def freed(classroom: Classroom, person: Pupil) -> Classroom:
    """Their device no longer stands for them. Their seat waits for another."""
    return classroom.with_person(person, token_hash=None, sitting=None, sent_out=False)


def gone_out(classroom: Classroom, person: Pupil) -> Classroom:
    return unseated(classroom, person.id).with_person(person, here=False, sitting=None)


def left(classroom: Classroom, token_hash: str, with_answers: bool) -> Classroom:
    """Gives a name back. Whoever has been sent out may not, or they could take another."""
    person, lesson = classroom.holder_of(token_hash), classroom.lesson
    if person is None or person.sent_out:
        return classroom
    # Someone who has only just come in for the next lesson gave none of the last one's answers.
    own = person.sitting or latest_on_device(classroom, person)
    if with_answers and lesson and own and own in lesson.sittings:
        classroom = amended(classroom, Amendment((lesson.number, own), "nobody"))
    return gone_out(freed(classroom, person), person)


def latest_on_device(classroom: Classroom, person: Pupil) -> int | None:
    """Their last sitting in the latest lesson, of those on the device that has their name now."""
    sittings = classroom.lesson.sittings if classroom.lesson and person.token_hash else {}
    own = (person.id, person.token_hash)
    return max(
        (n for n, each in sittings.items() if (each.person, each.device) == own), default=None
    )


def moved(classroom: Classroom, lesson: int, sitting: int, to: Pupil) -> Classroom:
    """A device that is still in that sitting has the wrong name, and is asked who it is."""
    for person in classroom.people:
        if person.id != to.id and _is_in(classroom, person, lesson, sitting):
            classroom = gone_out(freed(classroom, person), person)
    return amended(classroom, Amendment((lesson, sitting), to.id))


def cleared(classroom: Classroom, lesson: int, sitting: int, now: float) -> Classroom:
    """Whoever is still in that sitting plays on, in a new one."""
    for person in classroom.people:
        if person.token_hash and _is_in(classroom, person, lesson, sitting):
            classroom = sat_down(classroom, person, person.token_hash, now)
    return amended(classroom, Amendment((lesson, sitting), "erased"))


def merged(classroom: Classroom, person: Pupil, into: Pupil) -> Classroom:
    """They keep the level of whichever played last, and the device of whichever is here."""
    if person.id == into.id:
        raise Refusal("bad_request", "Choose two different pupils.")
    latest = max(into, person, key=lambda each: each.recent[-1].sitting if each.recent else -1)
    classroom = classroom.with_person(
        into,
        level=into.level if into.pinned else latest.level,
        recent=_in_order(*into.recent, *person.recent),
    )
    if person.sitting and not into.sitting:
        device = {name: getattr(person, name) for name in ("token_hash", "sitting", "on_page")}
        classroom = classroom.with_person(into, here=True, sent_out=False, **device)
    return amended(_off_the_list(classroom, person, into.id), Amendment(person.id, into.id))


def deleted(classroom: Classroom, person: Pupil) -> Classroom:
    return amended(_off_the_list(classroom, person, None), Amendment(person.id, "erased"))


def amended(classroom: Classroom, amendment: Amendment) -> Classroom:
    if lesson := classroom.lesson:
        classroom = classroom.with_lesson(
            sittings=with_amendment(lesson.number, lesson.sittings, amendment)
        )
    if isinstance(amendment.of, tuple):
        classroom = _with_games_moved(classroom, amendment.of[1], amendment.to)
    is_kept = isinstance(amendment.of, int) or amendment.of[0] <= classroom.lessons
    return classroom.but(
        amendments=(*classroom.amendments, amendment) if is_kept else classroom.amendments,
        unscrubbed=classroom.unscrubbed or amendment.to == "erased",
    )


def with_amendment(
    lesson: int, sittings: Mapping[int, AnySitting], amendment: Amendment
) -> dict[int, AnySitting]:
    changed = dict(sittings)
    for number, sitting in sittings.items():
        if amendment.of in ((lesson, number), sitting.person):
            if amendment.to == "erased" and sitting.attempt:
                changed[number] = replace(sitting, person=None, at=0.0, work=None, name=None)
            elif amendment.to == "erased":
                del changed[number]
            else:
                to = None if amendment.to == "nobody" else amendment.to
                changed[number] = replace(sitting, person=to, name=None)
    return changed


def work_by_person(sittings: Iterable[Sitting]) -> dict[int, Work]:
    work: dict[int, Work] = {}
    for each in sittings:
        if each.person is not None and each.work:
            work[each.person] = work[each.person] + each.work if each.person in work else each.work
    return work


def _is_in(classroom: Classroom, person: Pupil, lesson: int, sitting: int) -> bool:
    is_now = classroom.in_lesson and classroom.lesson and classroom.lesson.number == lesson
    return bool(is_now) and person.sitting == sitting


def _with_games_moved(classroom: Classroom, sitting: int, to: int | str) -> Classroom:
    """A level that someone else's games have moved goes back to where it was."""
    for person in classroom.people:
        games = [game for game in person.recent if game.sitting == sitting]
        if games and person.id != to:
            was_moved = person.recent[-1] in games and not person.pinned
            own = tuple(game for game in person.recent if game.sitting != sitting)
            level = games[0].first_level if was_moved else person.level
            classroom = classroom.with_person(person, recent=own, level=level)
            if isinstance(to, int):
                owner = classroom.person(to)
                return classroom.with_person(owner, recent=_in_order(*owner.recent, *games))
    return classroom


def _in_order(*games: RatedGame) -> tuple[RatedGame, ...]:
    return tuple(sorted(games, key=lambda game: game.sitting))[-GAMES_WEIGHED:]


def _off_the_list(classroom: Classroom, person: Pupil, now_is: int | None) -> Classroom:
    """No file brings them back."""
    others = tuple(each for each in classroom.people if each.id != person.id)
    aliases = {was: now_is if to == person.id else to for was, to in classroom.aliases.items()}
    aliases[classroom.identity_of(person)] = now_is
    return unseated(classroom, person.id).but(people=others, unscrubbed=True, aliases=aliases)
