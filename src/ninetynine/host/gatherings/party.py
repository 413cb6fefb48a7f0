"""A party in memory: who is running it, and what its guests and its TV are told."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from ninetynine.gatherings.limits import STAYS_OPEN
from ninetynine.gatherings.party import running
from ninetynine.gatherings.party.model import Party
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.audience import Follower, Followers
from ninetynine.host.gatherings.live import LiveGathering, new_table_code
from ninetynine.host.gatherings.tables import Tables
from ninetynine.host.live import LiveRoom
from ninetynine.protocol.parties import Glance, GlancesFrame
from ninetynine.protocol.partying import glance_at, party_frame
from ninetynine.refusals import Refusal
from ninetynine.rooms.limits import HOST_ABSENCE
from ninetynine.store import Stored

_HOST = 0
"""Among those present, whoever holds the host's token. Guests count from 1."""


class PartyAudience(Followers[Party]):
    def __init__(self, tables: Tables, now: float) -> None:
        super().__init__(tables)
        self.present = frozenset[int]()
        """Here, or on another server."""
        self.host_left: float | None = now
        self._glances: dict[str, Glance] = {}

    def here(self, party: Party) -> frozenset[int]:
        ids = {guest.token_hash: guest.id for guest in party.staying} | {party.host_hash: _HOST}
        return frozenset(ids[each] for each in self.connected if each in ids)

    def count_heads(self, party: Party, present: frozenset[int], now: float) -> None:
        self.present = present
        if not present.isdisjoint((_HOST, party.host_guest)):
            self.host_left = None
        elif self.host_left is None:
            self.host_left = now

    def leaders(self, party: Party, now: float) -> set[str | None]:
        """By token hash. While the host is away, the guest who has been here longest stands in."""
        is_away = self.host_left is not None and now >= self.host_left + HOST_ABSENCE
        here = [guest for guest in party.staying if guest.id in self.present]
        playing = [guest for guest in party.staying if guest.id == party.host_guest]
        return {party.host_hash, *(guest.token_hash for guest in (*playing, *here[:is_away]))}

    def tell(self, gathering: Party, now: float, only: Iterable[Follower] = ()) -> None:
        """Each is told when the party changes, or their own part in it. Time alone is no news."""
        party, leaders = gathering, self.leaders(gathering, now)
        away = [guest.id for guest in party.staying if guest.id not in self.present]
        guests = {guest.token_hash: guest for guest in party.staying}
        common, on_tv = None, any(each.token_hash is None for each in self.followers)
        for follower in list(only or self.followers):
            guest, leads = guests.get(follower.token_hash), follower.token_hash in leaders
            if guest is None and follower.token_hash not in (None, party.host_hash):
                self.dismiss(follower, Refusal("removed"))
            elif (news := (party.seq, on_tv, leads, away * leads)) != follower.told:
                follower.told, common = news, common or party_frame(party, now)
                frame = replace(common, build=follower.build, leads=leads, away=away * leads)
                frame.on_tv = on_tv
                if guest:
                    table = party.table_of(guest.id) if party.is_playing else None
                    frame.you, frame.resting, frame.table = (
                        guest.id,
                        guest.resting,
                        table.code if table else None,
                    )
                follower.line.send_frame(frame)
                if follower.token_hash is None and party.is_playing:
                    glances = map(glance_at, self._tables.rooms.values())
                    follower.line.send_frame(GlancesFrame([each for each in glances if each]))

    def tell_of_table(self, gathering: Party, code: str) -> None:
        screens = [each for each in self.followers if each.token_hash is None]
        glance = glance_at(self._tables.live[code].room) if screens else None
        if glance and glance != self._glances.get(code):
            self._glances[code] = glance
            for screen in screens:
                screen.line.send_frame(GlancesFrame([glance]))


class LiveParty(LiveGathering[Party]):
    audience: PartyAudience

    def __init__(self, directory: Directory, code: str, found: Stored) -> None:
        super().__init__(directory, code, found, Party, reprieve=0.0)
        self.audience = PartyAudience(self.tables, self.last_used)
        self._here = frozenset[int]()
        self._was_attended = False
        self._screens: set[str] = set()
        """The TVs that are showing it, or were when it was locked."""

    @property
    def kind(self) -> Literal["party"]:
        return "party"

    def admits(self, token_hash: str) -> bool:
        party = self.gathering
        return token_hash == party.host_hash or party.holder_of(token_hash) is not None

    def why_hidden(self, key_hash: str | None) -> Refusal | None:
        if key_hash and self.admits(key_hash):
            return None
        if self.gathering.locked and key_hash not in self._screens:
            return Refusal("room_locked", "The host has locked this party.", reason="party")
        return Refusal("nobody_here") if self.is_deserted() else None

    def is_deserted(self) -> bool:
        party, evening = self.gathering, self.gathering.evening
        stirred_at = party.open_until - STAYS_OPEN
        if evening:  # One that was walked out of ends by itself, hours later.
            stirred_at = min(stirred_at, evening.paused_at or evening.ends_at)
        since = self._services.clock.now() - self._services.expiry.from_strangers
        is_attended = self.audience.present or self._is_attended()
        return not is_attended and max(stirred_at, self.left_at) <= since

    def check_leader(self, token_hash: str) -> None:
        if token_hash not in self.audience.leaders(self.gathering, self._services.clock.now()):
            if self.admits(token_hash):
                raise Refusal("not_host")
            raise Refusal("bad_token", "That takes the token of this party's host.")

    async def _advance(self) -> Party:
        party, store = self.gathering, self._services.store
        if store.shared:
            self.elsewhere = await store.present_elsewhere(party.code)
        await self.tables.align(party, running.plans_for(party))
        self._was_attended, now = self._is_attended(), self._services.clock.now()
        return running.carried_on(party, self.tables.rooms, self._was_attended, now, new_table_code)

    def _next_due(self) -> float | None:
        due = running.next_due(self.gathering, self.tables.rooms, self._was_attended)
        self._count_heads()
        if (left := self.audience.host_left) is None or not self.audience.followers:
            return due
        stand_in = left + HOST_ABSENCE
        return due if stand_in <= self._services.clock.now() else min(stand_in, due or stand_in)

    def _tell(self) -> None:
        self._count_heads()
        self.audience.tell(self.gathering, self._services.clock.now())

    def _note_followers(self) -> None:
        self._count_heads()
        self._wake()

    def _count_heads(self) -> None:
        party = self.gathering
        if not party.locked:
            self._screens = {f.screen_hash for f in self.audience.followers if f.screen_hash}
        if (here := self.audience.here(party)) != self._here:
            self._here = here
            self._services.store.announce(party.code, here)
        self.audience.count_heads(party, here | self.elsewhere, self._services.clock.now())

    def _is_attended(self) -> bool:
        return any(live.presence.members for live in self.tables.live.values())

    def _has_news(self, live: LiveRoom) -> bool:
        return live.room.phase == "over" or self._is_attended() != self._was_attended
