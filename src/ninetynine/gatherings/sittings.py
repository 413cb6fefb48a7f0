"""Whose answers are whose. Correcting that changes a sitting's pupil, and never an answer."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from ninetynine.gatherings import limits
from ninetynine.gatherings.model import Amendment, Gathering, Judged, Person, Sitting, Work
from ninetynine.gatherings.seating import unseated
from ninetynine.refusals import Refusal
from ninetynine.sums.levels import GAMES_WEIGHED

AnySitting = TypeVar("AnySitting", bound=Any)


def sat_down(gathering: Gathering, person: Person, token_hash: str, now: float) -> Gathering:
    """A new sitting. Answers that this device gave under a name that it gave back come too."""
    number, lesson = gathering.next_sitting, gathering.lesson
    gathering = gathering.with_person(person, token_hash=token_hash, here=True, sitting=number)
    gathering = gathering.but(next_sitting=number + 1)
    if lesson is None:
        return gathering
    if gathering.in_lesson:
        if len(lesson.sittings) >= limits.SITTINGS:
            raise Refusal("too_fast", "Names have changed hands too often in this lesson.")
        new = Sitting(person.id, now, device=token_hash)
        gathering = gathering.with_lesson(sittings={**lesson.sittings, number: new})
    for earlier, sitting in lesson.sittings.items():
        if sitting.person is None and sitting.device == token_hash:
            gathering = amended(gathering, Amendment((lesson.number, earlier), person.id))
    return gathering


def freed(gathering: Gathering, person: Person) -> Gathering:
    """Their device no longer stands for them. Their seat waits for another."""
    return gathering.with_person(person, token_hash=None, sitting=None, sent_out=False)


def gone_out(gathering: Gathering, person: Person) -> Gathering:
    return unseated(gathering, person.id).with_person(person, here=False, sitting=None)


def left(gathering: Gathering, token_hash: str, with_answers: bool) -> Gathering:
    """Gives a name back. Whoever has been sent out may not, or they could take another."""
    person, lesson = gathering.holder_of(token_hash), gathering.lesson
    if person is None or person.sent_out:
        return gathering
    if with_answers and lesson and (own := latest_on_device(gathering, person)):
        gathering = amended(gathering, Amendment((lesson.number, own), "nobody"))
    return gone_out(freed(gathering, person), person)


def latest_on_device(gathering: Gathering, person: Person) -> int | None:
    """Their last sitting in the latest lesson, of those on the device that has their name now."""
    sittings = gathering.lesson.sittings if gathering.lesson and person.token_hash else {}
    own = (person.id, person.token_hash)
    return max(
        (n for n, each in sittings.items() if (each.person, each.device) == own), default=None
    )


def moved(gathering: Gathering, lesson: int, sitting: int, to: Person) -> Gathering:
    """A device that is still in that sitting has the wrong name, and is asked who it is."""
    for person in gathering.people:
        if person.id != to.id and _is_in(gathering, person, lesson, sitting):
            gathering = gone_out(freed(gathering, person), person)
    return amended(gathering, Amendment((lesson, sitting), to.id))


def cleared(gathering: Gathering, lesson: int, sitting: int, now: float) -> Gathering:
    """Whoever is still in that sitting plays on, in a new one."""
    for person in gathering.people:
        if person.token_hash and _is_in(gathering, person, lesson, sitting):
            gathering = sat_down(gathering, person, person.token_hash, now)
    return amended(gathering, Amendment((lesson, sitting), "erased"))


def merged(gathering: Gathering, person: Person, into: Person) -> Gathering:
    """They keep the level of whichever played last, and the device of whichever is here."""
    if person.id == into.id:
        raise Refusal("bad_request", "Choose two different pupils.")
    latest = max(into, person, key=lambda each: each.recent[-1].sitting if each.recent else -1)
    gathering = gathering.with_person(
        into,
        level=into.level if into.pinned else latest.level,
        recent=_in_order(*into.recent, *person.recent),
    )
    if person.sitting and not into.sitting:
        device = {name: getattr(person, name) for name in ("token_hash", "sitting", "on_page")}
        gathering = gathering.with_person(into, here=True, sent_out=False, **device)
    return amended(_off_the_list(gathering, person), Amendment(person.id, into.id))


def deleted(gathering: Gathering, person: Person) -> Gathering:
    return amended(_off_the_list(gathering, person), Amendment(person.id, "erased"))


def amended(gathering: Gathering, amendment: Amendment) -> Gathering:
    if lesson := gathering.lesson:
        gathering = gathering.with_lesson(
            sittings=with_amendment(lesson.number, lesson.sittings, amendment)
        )
    if isinstance(amendment.of, tuple):
        gathering = _with_games_moved(gathering, amendment.of[1], amendment.to)
    is_kept = isinstance(amendment.of, int) or amendment.of[0] <= gathering.lessons
    return gathering.but(
        amendments=(*gathering.amendments, amendment) if is_kept else gathering.amendments,
        unscrubbed=gathering.unscrubbed or amendment.to == "erased",
    )


def with_amendment(
    lesson: int, sittings: Mapping[int, AnySitting], amendment: Amendment
) -> dict[int, AnySitting]:
    changed = dict(sittings)
    for number, sitting in sittings.items():
        if amendment.of in ((lesson, number), sitting.person):
            if amendment.to == "erased":
                del changed[number]
            else:
                to = None if amendment.to == "nobody" else amendment.to
                changed[number] = replace(sitting, person=to)
    return changed


def work_by_person(sittings: Iterable[Sitting]) -> dict[int, Work]:
    work: dict[int, Work] = {}
    for each in sittings:
        if each.person is not None and each.work:
            work[each.person] = work[each.person] + each.work if each.person in work else each.work
    return work


def _is_in(gathering: Gathering, person: Person, lesson: int, sitting: int) -> bool:
    is_now = gathering.in_lesson and gathering.lesson and gathering.lesson.number == lesson
    return bool(is_now) and person.sitting == sitting


def _with_games_moved(gathering: Gathering, sitting: int, to: int | str) -> Gathering:
    """A level that someone else's games have moved goes back to where it was."""
    for person in gathering.people:
        games = [game for game in person.recent if game.sitting == sitting]
        if games and person.id != to:
            was_moved = person.recent[-1] in games and not person.pinned
            own = tuple(game for game in person.recent if game.sitting != sitting)
            level = games[0].level if was_moved else person.level
            gathering = gathering.with_person(person, recent=own, level=level)
            if isinstance(to, int):
                owner = gathering.person(to)
                return gathering.with_person(owner, recent=_in_order(*owner.recent, *games))
    return gathering


def _in_order(*games: Judged) -> tuple[Judged, ...]:
    return tuple(sorted(games, key=lambda game: game.sitting))[-GAMES_WEIGHED:]


def _off_the_list(gathering: Gathering, person: Person) -> Gathering:
    others = tuple(each for each in gathering.people if each.id != person.id)
    return unseated(gathering, person.id).but(people=others, unscrubbed=True)
