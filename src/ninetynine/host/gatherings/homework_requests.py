"""What is asked about homework, and about a class as a file."""

from ninetynine.host.caller import Caller
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.classroom import LiveClass
from ninetynine.host.gatherings.letterboxes import class_that_set, has_copies, open_letterbox
from ninetynine.modes.classroom import files, homework, keys, results
from ninetynine.modes.classroom.model import Classroom, StoredLesson
from ninetynine.people.names import read_name
from ninetynine.people.tokens import hashed
from ninetynine.protocol import classes
from ninetynine.protocol.class_views import sitting_row
from ninetynine.refusals import Refusal
from ninetynine.sums.marking import Marking

_LETTERBOXES_FROM_A_FILE = 10
"""Each counts as a room. An older homework gets one when its link is shown again."""
TeachersRequest = (
    classes.GetHomework | classes.TakeResults | classes.ExportClass | classes.ImportClass
)


def seal(asked: classes.SealResult) -> str:
    marking, name = sum(asked.games, Marking()), read_name(asked.name)
    try:
        return results.sealed(
            results.Result(asked.homework, asked.attempt, name, asked.level, marking)
        )
    except ValueError as error:
        raise Refusal("bad_request", f"That is no result: {error}.") from None


async def hand_in(directory: Directory, sealed: str, caller: Caller) -> bool:
    """It tells the sender nothing of the class, not even whether their name is in it."""
    result = results.unsealed(sealed)
    if not result or not (live := await class_that_set(directory, result.homework)):
        return False
    with caller.waiting("quick"):
        (taken,) = await _take(live, [result])
    is_kept = taken.outcome in ("counted", "whose", "again")
    return is_kept and not await has_copies(directory, result.homework)


async def answer(
    directory: Directory, live: LiveClass, request: TeachersRequest, caller: Caller
) -> object:
    await live.catch_up()
    keys.check_teacher(live.gathering, hashed(request.token), directory.services.clock.now())
    if isinstance(request, classes.ExportClass | classes.ImportClass):
        keys.check_key(live.gathering, hashed(request.token))
    with caller.waiting("quick"):
        match request:
            case classes.GetHomework():
                return _rows(live.gathering, await live.kept_lessons())
            case classes.TakeResults(file=inbox):
                with caller.working():
                    found = results.results_in(inbox.decode(errors="replace"))
                return await _take(live, found)
            case classes.ExportClass():
                # A correction made while the lessons are being read must not leave them out.
                return await live.add_to_lessons(
                    lambda was, kept, _: (was, files.as_file(was, kept))
                )
            case classes.ImportClass(file=data):
                with caller.working():
                    file = files.read_file(data)
                added = await live.add_to_lessons(
                    lambda was, kept, _: files.with_file(was, kept, file)
                )
                for each in live.gathering.homework[-_LETTERBOXES_FROM_A_FILE:]:
                    await open_letterbox(directory, live, each.id)
                return added


async def _take(live: LiveClass, found: list[results.Result | None]) -> list[homework.Taken]:
    return await live.add_to_lessons(
        lambda was, kept, now: homework.with_results(was, kept, found, now)
    )


def _rows(classroom: Classroom, kept: list[StoredLesson]) -> list[classes.HomeworkRow]:
    done = homework.results_by_homework(kept)
    return [
        classes.HomeworkRow(
            each, [sitting_row(-each.number, *s) for s in done[each.number].items() if s[1].work]
        )
        for each in sorted(classroom.homework, key=lambda each: -each.at)
    ]
