"""What a teacher can do to her class."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from ninetynine.modes.classroom import limits
from ninetynine.sums.aims import Aim
from ninetynine.sums.levels import Level

Minutes: TypeAlias = Annotated[float, Meta(gt=0, le=limits.LESSON_MINUTES)]
TableSize: TypeAlias = Annotated[int, Meta(ge=limits.TABLE_SIZES[0], le=limits.TABLE_SIZES[-1])]
HomeworkId: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z0-9]{16}\Z")]
Sums: TypeAlias = Annotated[int, Meta(ge=limits.HOMEWORK_SUMS[0], le=limits.HOMEWORK_SUMS[-1])]


class StartLesson(Struct, tag="start"):
    minutes: Minutes = 15
    table_size: TableSize | None = None


class StopLesson(Struct, tag="stop"):
    pass


class PauseLesson(Struct, tag="pause"):
    paused: bool


class SetOpen(Struct, tag="set_open"):
    open: bool


class Enrol(Struct, tag="enrol"):
    """Names that the class has already are passed over."""

    names: Annotated[list[str], Meta(max_length=limits.PEOPLE)]


class Rename(Struct, tag="rename"):
    person: int
    name: str


class SetLevel(Struct, tag="set_level"):
    person: int | None
    """None for everyone whose level is not pinned, and for newcomers."""
    level: Level
    pinned: bool = False


class SetAim(Struct, tag="set_aim"):
    aim: Aim | None
    people: Annotated[list[int], Meta(max_length=limits.PEOPLE)] | None = None
    """None for the class itself."""


class SetHomework(Struct, tag="set_homework"):
    """Sets it, or changes it. The page chooses the id, so that asking twice sets one."""

    id: HomeworkId
    level: Level
    aim: Aim | None = None
    sums: Sums = limits.USUAL_HOMEWORK


class WithdrawHomework(Struct, tag="withdraw_homework"):
    """It takes no more results. Those that have come stay in the report."""

    id: HomeworkId


class MovePerson(Struct, tag="move"):
    person: int
    beside: int | None
    """Someone at the table to go to; None for one of their own."""


class SendOut(Struct, tag="send_out"):
    """For today. They stay on the list, with their results."""

    person: int
    frees_device: bool = False
    """Otherwise it takes no other name, since they may still be at it."""


class FreeName(Struct, tag="free_name"):
    """So that another device can take their place."""

    person: int


class MoveSitting(Struct, tag="move_sitting"):
    lesson: int
    sitting: int
    to: int | str
    """A pupil, or the name of a new one."""


class ClearSitting(Struct, tag="clear_sitting"):
    lesson: int
    sitting: int


class MergePeople(Struct, tag="merge"):
    person: int
    into: int
    """Whose name is kept."""


class OfferPass(Struct, tag="offer_pass"):
    pass


class ReplaceKey(Struct, tag="replace_key"):
    token: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{32,100}\Z")]
    """The page makes it and keeps it first, so that a lost answer cannot lock her out."""


class DeletePerson(Struct, tag="delete_person"):
    person: int


class DeleteClass(Struct, tag="delete_class"):
    pass


Teaching: TypeAlias = (
    StartLesson | StopLesson | PauseLesson | SetOpen | Enrol | Rename | SetLevel | MovePerson
    | SendOut | FreeName | MoveSitting | ClearSitting | MergePeople | OfferPass | ReplaceKey
    | DeletePerson | DeleteClass | SetAim | SetHomework | WithdrawHomework
)  # fmt: skip
NEED_THE_KEY = (OfferPass, ReplaceKey, ClearSitting, MergePeople, DeletePerson, DeleteClass)
"""A day pass may have been overheard, so it cannot destroy anything or outlast its day."""
