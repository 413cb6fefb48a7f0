"""A room as a value. Nothing here is changed in place: a change makes a new `Room`."""

from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ninetynine.engine import Event, Game
from ninetynine.engine.game import resume
from ninetynine.engine.shuffles import RepeatingShuffler
from ninetynine.engine.state import State
from ninetynine.people.person import Person, one_changed, with_id, with_token
from ninetynine.rooms.mode import Mode
from ninetynine.rooms.practice import Practice
from ninetynine.rooms.steps import Step
from ninetynine.rules import Rules

Pace: TypeAlias = Literal["slow", "normal", "fast", "instant"]
Phase: TypeAlias = Literal["lobby", "playing", "over"]

_NO_SHUFFLES = RepeatingShuffler(())


class Member(Person, frozen=True):
    bot: str | None = None
    guest_of: int | None = None
    """In pass and play, the member whose device this person shares."""
    plays: bool = True
    minded: bool = False
    """A bot is playing this person's seat until they take it back."""
    gone: bool = False
    """Left in mid-game: a bot plays the seat out under their name, and then it is cleared."""
    timeouts: int = 0
    wins: int = 0
    program: bool = False
    """Somebody's own bot, which holds a token and sends its moves as a person does."""

    @property
    def handed_to_bot(self) -> bool:
        """Minded because the host said so, and not only because the clock kept running out."""
        return self.minded and not self.timeouts

    @property
    def device(self) -> int:
        """The member whose token acts for this one."""
        return self.id if self.guest_of is None else self.guest_of


class Options(Struct, frozen=True, gc=False):
    clock: int = 0
    """Seconds for a turn, or 0 for no clock."""
    pace: Pace = "normal"
    hints: bool = True
    locked: bool = False
    open_hands: bool = False


class PastGame(Struct, frozen=True, gc=False):
    number: int
    first_seq: int
    last_seq: int
    finished_at: float
    players: int
    rounds: int
    winner: str | None


class Room(Struct, frozen=True, kw_only=True, gc=False):
    code: str
    seq: int = 1
    salt: str
    rules: Rules
    options: Options = Options()
    members: tuple[Member, ...]
    """In seating order."""
    next_id: int = 1
    host: int | None = 0
    founder: int | None = 0
    """Who is host whenever they are here."""
    dealer: int | None = None
    """The member chosen to deal first in the next game."""
    past: tuple[PastGame, ...] = ()
    practice: dict[int, Practice] = {}
    """By member. Nobody else is ever shown it."""
    mode: Mode = Mode()

    # The game in play or just finished.
    state: State | None = None
    seats: tuple[int, ...] = ()
    first_seq: int = 0
    moves: int = 0
    moved_seq: int = 0
    """The last change that makes earlier answers stale."""
    called_seq: int = 0
    """The `moved_seq` of the last turn whose sum was answered. A change of player leaves it."""
    turn_starts: float = 0.0
    """When the last move was made, plus the pause for effect after a fold."""
    draw_until: float = 0.0
    """Under manual draw, until when the last card's player is waited for."""
    paused: bool = False

    def changed(self, **fields: Any) -> "Room":
        return replace(self, seq=self.seq + 1, **fields)

    @property
    def phase(self) -> Phase:
        if self.state is None:
            return "lobby"
        return "over" if self.state.table.turn is None else "playing"

    @property
    def is_locked(self) -> bool:
        """A lock lapses when nobody is left who could open it."""
        return self.options.locked and self.host is not None

    @property
    def is_a_groups(self) -> bool:
        """Whether people have just played a game out here, and have its link to come back by."""
        outcome = self.state.table.outcome() if self.state else None
        if not outcome or outcome.stopped or self.mode.run_by:
            return False
        people = [each for each in self.people_seated() if not each.program]
        return len(people) > 1 and sum(bool(each.token_hash) for each in self.members) > 1

    @property
    def game(self) -> Game | None:
        """For looking only: a move on it would change this room's state."""
        return resume(self.rules, self.state, _NO_SHUFFLES, self.moves) if self.state else None

    @property
    def seating(self) -> tuple[int, ...]:
        """Member ids by seat: the game's, or in the lobby those who will play."""
        return self.seats or tuple(member.id for member in self.members if member.plays)

    @property
    def on_turn(self) -> Member | None:
        if self.state is None or self.state.table.turn is None:
            return None
        return self.at_seat(self.state.table.turn)

    @property
    def deadline(self) -> float | None:
        """When the turn clock runs out. As a rule it does not hurry one person among bots."""
        member = self.on_turn if self.options.clock and not self.paused else None
        if member is None or member.bot or member.minded:
            return None
        is_alone = len(self.people_seated()) < 2 and not self.mode.policy.plays_for_anyone
        return None if is_alone else self.turn_opens + self.options.clock

    @property
    def turn_opens(self) -> float:
        return max(self.turn_starts, self.mode.starts_at)

    def member(self, member_id: int) -> Member:
        return with_id(self.members, member_id)

    def holder_of(self, token_hash: str | None) -> Member | None:
        return with_token(self.members, token_hash)

    def at_seat(self, seat: int) -> Member:
        return self.member(self.seats[seat])

    def seat_of(self, member_id: int) -> int | None:
        seating = self.seating
        return seating.index(member_id) if member_id in seating else None

    def people_seated(self) -> list[Member]:
        return [member for member in self.members if not member.bot and member.id in self.seats]

    def members_with(self, member: Member, **fields: Any) -> tuple[Member, ...]:
        """The members, with these fields of one of them changed."""
        return one_changed(self.members, member, **fields)


class Change(NamedTuple):
    """A room as it will be once the store has taken it."""

    room: Room
    events: tuple[Event, ...] = ()
    step: Step | None = None


def with_mode(before: Room, change: Change) -> Change:
    """A step in a game, once the room's mode has had its say."""
    room = before.mode.after_step(before, change)
    return change if room is change.room else change._replace(room=room)
