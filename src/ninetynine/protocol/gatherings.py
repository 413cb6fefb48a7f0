"""What is asked of a class and of a party alike."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ninetynine.modes.gathering.spreadsheet import Dialect
from ninetynine.people.looks import Look
from ninetynine.protocol.requests import Request
from ninetynine.sums.levels import Level


class Founded(Struct):
    code: str
    token: str


class Joined(Struct):
    person: int
    token: str


class TableTicket(Struct):
    code: str
    token: str


class Whereabouts(Struct):
    table: TableTicket | None


class Done(Struct):
    pass


class NewGathering(Request[Founded], tag="new_gathering"):
    name: str
    kind: Literal["class", "party"]
    level: Level = 1


class JoinGathering(Request[Joined], tag="join_gathering"):
    code: str
    name: str = ""
    key: Annotated[str, Meta(min_length=22, max_length=100)] | None = None
    look: Look | None = None
    pin: Annotated[str, Meta(max_length=20)] | None = None
    """To take over a place at a party, or for a teacher's day pass."""
    on_page: bool = False
    token: str = ""
    """A party's host shows theirs, to play and still be host."""


class FindTable(Request[Whereabouts], tag="find_table"):
    code: str
    token: str


class LeaveGathering(Request[Done], tag="leave_gathering"):
    code: str
    token: str
    with_answers: bool = True
    """A pupil's answers in this sitting go to whichever name the same key takes next."""


class GetSpreadsheet(Request[str], tag="spreadsheet"):
    """The report, as CSV."""

    code: str
    token: str
    dialect: Dialect
