"""The pages that follow a gathering's news."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic

from ninetynine.host.audience import Audience, Listener
from ninetynine.host.gatherings.tables import Tables
from ninetynine.modes.gathering.model import AnyGathering


@dataclass(eq=False, slots=True)
class Follower(Listener):
    sent: object = None
    """What it was last sent, so that nothing is sent twice."""


class GatheringAudience(Audience[Follower], ABC, Generic[AnyGathering]):
    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self.present = frozenset[int]()
        """Who has its page open, here or on another server."""
        self._tables = tables

    @property
    def connected(self) -> set[str]:
        return {follower.token_hash for follower in self.listeners if follower.token_hash}

    @abstractmethod
    def send_news(
        self, gathering: AnyGathering, now: float, only: Iterable[Follower] = ()
    ) -> None: ...

    @abstractmethod
    def send_table_news(self, gathering: AnyGathering, code: str) -> None: ...
