"""A party in memory: its tables, its timer, and when anyone was last there."""

from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.audience import Follower
from ninetynine.host.gatherings.live import LiveGathering
from ninetynine.host.gatherings.party_audience import PartyAudience
from ninetynine.host.live_room import LiveRoom
from ninetynine.modes.party import evenings, guests
from ninetynine.modes.party.model import Party
from ninetynine.modes.party.plans import plans_for
from ninetynine.refusals import Refusal
from ninetynine.rooms.limits import HOST_ABSENCE

_VISITS_STORED_EVERY = 60


class LiveParty(LiveGathering[Party]):
    audience: PartyAudience
    kind = "party"

    def __init__(self, directory: Directory, party: Party) -> None:
        super().__init__(directory, party, reprieve=0.0)
        self.audience = PartyAudience(self.tables, self.last_used)
        self._was_attended = self._is_anyone_here = False
        self._seen_at = 0.0
        self._screens: set[str] = set()
        """The TVs that are showing it, or were when it was locked."""

    @property
    def seen_at(self) -> float:
        """When its host or a guest was last here. It is stored as the party's `used_at`."""
        if self._is_anyone_here:
            return self.services.clock.now()
        return max(self._seen_at, self.gathering.used_at)

    @property
    def is_deserted(self) -> bool:
        return self.services.clock.now() >= self.seen_at + self.services.expiry.from_strangers

    @property
    def is_closed_to_strangers(self) -> bool:
        """A new guest would see every name. Until the first evening, the code is an invitation."""
        return self.is_deserted and bool(self.gathering.evening or self.gathering.earlier)

    def note_visit(self) -> None:
        self._seen_at = self.services.clock.now()

    def why_hidden(self, key_hash: str | None) -> Refusal | None:
        if key_hash and self.admits(key_hash):
            return None
        if self.gathering.locked and key_hash not in self._screens:
            return Refusal("room_locked", "The host has locked this party.", reason="party")
        return Refusal("nobody_here") if self.is_deserted else None

    def admits(self, token_hash: str) -> bool:
        party = self.gathering
        return token_hash == party.host_hash or party.holder_of(token_hash) is not None

    def has_admitted(self, token_hash: str) -> bool:
        return any(guest.last_token_hash == token_hash for guest in self.gathering.guests)

    def check_leader(self, token_hash: str) -> None:
        if token_hash not in self.audience.leaders(self.gathering, self.services.clock.now()):
            if self.admits(token_hash):
                raise Refusal("not_host")
            raise Refusal("bad_token", "That takes the token of this party's host.")

    async def _welcome(self, follower: Follower) -> None:
        token_hash = follower.token_hash
        if token_hash is None or token_hash == self.gathering.host_hash:
            await self.catch_up()
        else:
            await self.change(lambda party, now: guests.come_back(party, token_hash, now))
        if token_hash is None and (why := self.why_hidden(follower.screen_hash)):
            raise why

    async def _advance(self) -> Party:
        party = self.gathering
        await self.tables.align(party, plans_for(party))
        self._was_attended, now = self._is_attended(), self.services.clock.now()
        self._count_present()
        if not self._is_anyone_here and self.seen_at > party.used_at + _VISITS_STORED_EVERY:
            party = party.but(used_at=self.seen_at)
        return evenings.advanced(
            party, self.tables.rooms, self._was_attended, now, self.new_table_code
        )

    def _next_due(self) -> float | None:
        due = evenings.next_due(self.gathering, self.tables.rooms, self._was_attended)
        self._count_present()
        others = []
        if (left := self.audience.host_left) is not None and self.audience.listeners:
            others.append(left + HOST_ABSENCE)
        if self.audience.onlookers:
            others.append(self.seen_at + self.services.expiry.from_strangers)
        ahead = [each for each in others if each > self.services.clock.now()]
        return min(ahead if due is None else [due, *ahead], default=None)

    def _last_use(self, now: float) -> float:
        """What it does by itself, such as ending a deserted evening, is no visit."""
        return self.seen_at

    def _send_news(self) -> None:
        self._count_present()
        for screen in self.audience.onlookers:
            if why := self.why_hidden(screen.screen_hash):
                self.audience.dismiss(screen, why)
        self.audience.send_news(self.gathering, self.services.clock.now())

    def _count_present(self) -> None:
        party = self.gathering
        if not party.locked:
            self._screens = {
                each.screen_hash for each in self.audience.onlookers if each.screen_hash
            }
        self.audience.set_present(
            party, self._announce(self.audience.here(party)), self.services.clock.now()
        )
        self._seen_at = self.seen_at
        self._is_anyone_here = bool(self.audience.present) or self._is_attended()

    def _is_attended(self) -> bool:
        return any(live.presence.members for live in self.tables.live.values())

    def _has_news(self, live: LiveRoom) -> bool:
        return live.room.phase == "over" or self._is_attended() != self._was_attended
