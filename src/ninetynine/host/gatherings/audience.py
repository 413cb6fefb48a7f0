"""The pages that follow a gathering's news."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic

from ninetynine.modes.gathering.model import Kind
from ninetynine.host.audience import Line
from ninetynine.host.gatherings.tables import Tables
from ninetynine.protocol.room_views import error_frame
from ninetynine.refusals import Refusal
from ninetynine.rooms.limits import ONLOOKERS, TABS_PER_MEMBER


@dataclass(eq=False)
class Follower:
    line: Line
    token_hash: str | None
    build: str
    screen_hash: str | None = None
    told: object = None


class Followers(ABC, Generic[Kind]):
    most_onlookers = ONLOOKERS

    def __init__(self, tables: Tables) -> None:
        self.followers: list[Follower] = []
        self._tables = tables

    @property
    def connected(self) -> set[str]:
        return {follower.token_hash for follower in self.followers if follower.token_hash}

    def admit(self, follower: Follower) -> None:
        alike = [each for each in self.followers if each.token_hash == follower.token_hash]
        if follower.token_hash is None and len(alike) >= self.most_onlookers:
            raise Refusal("too_many_onlookers")
        if follower.token_hash is not None and len(alike) >= TABS_PER_MEMBER:
            self.dismiss(alike[0], Refusal("replaced"))
        self.followers.append(follower)

    def dismiss(self, follower: Follower, why: Refusal) -> None:
        self.followers.remove(follower)
        follower.line.send_frame(error_frame(why))
        follower.line.hang_up()

    @abstractmethod
    def tell(self, gathering: Kind, now: float, only: Iterable[Follower] = ()) -> None: ...

    @abstractmethod
    def tell_of_table(self, gathering: Kind, code: str) -> None: ...
