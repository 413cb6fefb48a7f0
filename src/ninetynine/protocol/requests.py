"""What a host can be asked, outside a room's socket. Each request names the type of its answer."""

from typing import Annotated, Generic, TypeAlias, TypeVar

from msgspec import Meta, Struct

from ninetynine.bots.coach import Mistake
from ninetynine.engine.scorekeeper import Entry
from ninetynine.people.looks import Look
from ninetynine.protocol import answers
from ninetynine.protocol.sheet import Sheet
from ninetynine.rooms.commands import RulesSource
from ninetynine.rules.limits import SEATS
from ninetynine.solo.shared_deal import Link
from ninetynine.sums.aims import Aim
from ninetynine.sums.levels import Level
from ninetynine.sums.marking import Marking

Answer = TypeVar("Answer")
Players = Annotated[int, Meta(ge=SEATS[0], le=SEATS[-1])]
Seed = Annotated[int, Meta(ge=0, lt=2**32)]
Day = Annotated[str, Meta(pattern=r"^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\Z")]


class Request(Struct, Generic[Answer], tag_field="request", kw_only=True):
    pass


class NewRoom(Request[answers.Ticket], tag="new_room"):
    name: str | None = None
    rules: RulesSource | None = None
    play: bool = True
    bots: Annotated[list[str], Meta(max_length=SEATS[-1])] = []
    start: bool = False
    guests: Annotated[list[str], Meta(max_length=SEATS[-1])] = []
    """Others who share the host's device."""
    looks: Annotated[list[Look], Meta(max_length=SEATS[-1] + 1)] = []
    """The host's, and then each guest's."""
    level: Level | None = None
    """For a game of sums. It sets the rules, and the host calls each total."""
    aim: Aim | None = None
    """With a `level`: one skill to practise, in place of that level's game."""
    open_hands: bool = False
    day: Day | None = None
    """For that day's deal. It sets the rules and the opponent, as `rival` does, and is dealt."""
    rival: str | None = None
    deal: Link | None = None
    """A deal that a friend has shared. It too sets the rules and the opponents."""


class NewSeat(Request[answers.Ticket], tag="new_seat"):
    code: str
    name: str = ""
    key: Annotated[str, Meta(min_length=22, max_length=100)] | None = None
    pin: Annotated[str, Meta(max_length=20)] | None = None
    look: Look | None = None
    program: bool = False


class DescribeRoom(Request[answers.RoomSummary], tag="knock"):
    code: str


class GetRecord(Request[answers.RecordFile], tag="record"):
    code: str
    game: int | None = None
    """By default, the last."""
    token: str | None = None
    """A member's, or at a party a guest's. Without one, it is asked as an onlooker."""


class Collect(Request[answers.Collected | None], tag="collect"):
    """A game for a player's history, or None while it goes on. Bots left alone play it out."""

    code: str
    game: int
    token: str


class AskTurn(Request[bool], tag="turn"):
    """Whether the table is waiting for that token's move. Nobody is shown that they have asked."""

    code: str
    token: str


class Discard(Request[bool], tag="discard"):
    code: str
    token: str


class ListPresets(Request[list[Sheet]], tag="presets"):
    pass


class ListRivals(Request[list[answers.Rung]], tag="rivals"):
    pass


class CheckRules(Request[answers.Checked], tag="rules"):
    rules: RulesSource


class ReadRuleFile(Request[answers.Checked], tag="rule_file"):
    file: bytes


class Estimate(Request[list[answers.Length]], tag="length"):
    """With the rules' own lives or goal, and then with the smaller numbers worth offering."""

    rules: RulesSource
    players: Players


class MayNeverEnd(Request[bool], tag="endless"):
    rules: RulesSource


class PlayPosition(Request[answers.Lesson], tag="position"):
    """Seat 0's view of a set position after some moves, with the last move's events."""

    rules: RulesSource
    hands: list[list[str]]
    total: int = 0
    lives: list[int] | None = None
    stock: list[str] = []
    moves: Annotated[list[str], Meta(max_length=50)] = []


class KeepScore(Request[answers.Tally], tag="score"):
    rules: RulesSource
    players: Players
    dealer: int | None = None
    entries: Annotated[list[Entry], Meta(max_length=5000)] = []
    listed: bool = False
    card: str | None = None
    """A card that is about to be entered, whose ways to be played are wanted."""


class Replay(Request[answers.Replayed], tag="replay"):
    file: bytes


class Review(Request[list[Mistake]], tag="coach"):
    file: bytes
    seat: Annotated[int, Meta(ge=0)] = 0


class Study(Request[answers.Reviewed], tag="study"):
    """A review, with its puzzles and how often the best move was chosen."""

    file: bytes
    seat: Annotated[int, Meta(ge=0)] = 0


class ShareDeal(Request[answers.SharedDeal], tag="share_deal"):
    """From the record of one person's game against bots."""

    file: bytes


class ReadDeal(Request[answers.SharedDeal], tag="read_deal"):
    link: Link
    name: str | None = None
    """To send it under another name."""


class SumsGame(Struct, omit_defaults=True):
    level: Level
    marking: Marking
    aimed: bool = False
    """It practised one skill, and so says nothing of the level."""


class Assess(Request[answers.Assessment], tag="assess"):
    """A child's latest games, oldest first."""

    games: Annotated[list[SumsGame], Meta(min_length=1, max_length=30)]


class Topic(Struct, omit_defaults=True):
    """What a game of sums is played by: the first of these that is given."""

    rules: RulesSource | None = None
    aim: Aim | None = None
    level: Level = 1


class DescribeTopic(Request[Sheet], tag="topic"):
    topic: Topic


class PlayInTeams(Request[answers.OpenGame], tag="teams"):
    """A game with every hand on show, after some moves."""

    topic: Topic
    teams: Annotated[int, Meta(ge=2, le=4)]
    seed: Seed
    moves: Annotated[list[str], Meta(max_length=2000)] = []


class MakeWorksheets(Request[answers.Worksheets], tag="worksheets"):
    topic: Topic
    seed: Seed
    sheets: Annotated[int, Meta(ge=1, le=4)] = 1


RoomRequest: TypeAlias = NewRoom | NewSeat | DescribeRoom | GetRecord | Collect | AskTurn | Discard
Query: TypeAlias = (
    ListPresets | ListRivals | CheckRules | ReadRuleFile | Estimate | MayNeverEnd | PlayPosition
    | KeepScore | Replay | Review | Study | Assess | DescribeTopic | PlayInTeams
    | MakeWorksheets | ShareDeal | ReadDeal
)  # fmt: skip
"""These neither read nor change anything that is stored."""
AnyRequest: TypeAlias = RoomRequest | Query
