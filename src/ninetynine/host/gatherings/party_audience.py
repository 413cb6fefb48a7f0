"""Who is at a party, who is running it, and what its guests and its TV are sent."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ninetynine.host.gatherings.audience import Follower, GatheringAudience
from ninetynine.host.gatherings.tables import Tables
from ninetynine.modes.party.limits import SHOWN_IN_A_LOBBY
from ninetynine.modes.party.model import Guest, Party
from ninetynine.protocol.parties import Glance, GlancesFrame, GuestsFrame, PartyFrame
from ninetynine.protocol.party_views import glance_at, party_frame
from ninetynine.refusals import Refusal
from ninetynine.rooms.limits import HOST_ABSENCE

_HOST = 0
"""Among those present, whoever holds the host's token. Guests count from 1."""


class _Sent(NamedTuple):
    cause: object
    """All that the frame was made from, but the time."""
    frame: PartyFrame
    rest: object
    """Equal for two frames that differ only in their guests, and in when they were made."""


class PartyAudience(GatheringAudience[Party]):
    def __init__(self, tables: Tables, now: float) -> None:
        super().__init__(tables)
        self.host_left: float | None = now
        self._glances: dict[str, Glance] = {}

    def here(self, party: Party) -> frozenset[int]:
        ids = {guest.token_hash: guest.id for guest in party.staying} | {party.host_hash: _HOST}
        return frozenset(ids[each] for each in self.connected if each in ids)

    def set_present(self, party: Party, present: frozenset[int], now: float) -> None:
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

    def send_news(self, gathering: Party, now: float, only: Iterable[Follower] = ()) -> None:
        """Each is told when the party changes, or their own part in it. Time alone is no news."""
        party, leaders = gathering, self.leaders(gathering, now)
        away = [guest.id for guest in party.staying if guest.id not in self.present]
        guests = {guest.token_hash: guest for guest in party.staying}
        common, on_tv = None, bool(self.onlookers)
        for follower in list(only or self.listeners):
            guest, leads = guests.get(follower.token_hash), follower.token_hash in leaders
            if guest is None and follower.token_hash not in (None, party.host_hash):
                self.dismiss(follower, Refusal("removed"))
                continue
            cause = (party.seq, on_tv, leads, away * leads)
            if isinstance(follower.sent, _Sent) and follower.sent.cause == cause:
                continue
            common = common or replace(party_frame(party, now), on_tv=on_tv)
            frame = replace(common, build=follower.build, leads=leads, away=away * leads)
            frame = _for_guest(frame, party, guest) if guest else frame
            self._send(follower, _Sent(cause, frame, _rest_of(frame, party)), party.is_playing)

    def _send(self, follower: Follower, news: _Sent, is_playing: bool) -> None:
        """The whole list to everyone for each arrival would grow as the cube of the crowd."""
        sent, follower.sent = follower.sent, news
        if not isinstance(sent, _Sent) or sent.rest != news.rest:
            follower.connection.send_frame(news.frame)
            if follower.token_hash is None and is_playing:
                glances = map(glance_at, self._tables.rooms.values())
                follower.connection.send_frame(GlancesFrame([each for each in glances if each]))
        elif changes := _changes(sent.frame, news.frame):
            follower.connection.send_frame(changes)

    def send_table_news(self, gathering: Party, code: str) -> None:
        screens = self.onlookers
        glance = glance_at(self._tables.live[code].room) if screens else None
        if glance and glance != self._glances.get(code):
            self._glances[code] = glance
            for screen in screens:
                screen.connection.send_frame(GlancesFrame([glance]))


def _for_guest(frame: PartyFrame, party: Party, guest: Guest) -> PartyFrame:
    table, rows = party.table_of(guest.id) if party.is_playing else None, frame.guests
    if party.evening is None and not frame.leads:
        own = [row for row in rows[SHOWN_IN_A_LOBBY:] if row.person == guest.id]
        rows = rows[:SHOWN_IN_A_LOBBY] + own
    code = table.code if table else None
    return replace(frame, you=guest.id, resting=guest.resting, table=code, guests=rows)


def _rest_of(frame: PartyFrame, party: Party) -> object:
    """A programme counts down, so the evening's own times stand for it."""
    games = frame.programme and frame.programme.games
    times = party.evening and replace(party.evening, games=())
    return replace(frame, guests=[], headcount=0, away=[], programme=None), games, times


def _changes(old: PartyFrame, new: PartyFrame) -> GuestsFrame | None:
    if (old.headcount, old.away, old.guests) == (new.headcount, new.away, new.guests):
        return None
    rows = {row.person: row for row in old.guests}
    changed = [row for row in new.guests if rows.pop(row.person, None) != row]
    return GuestsFrame(new.headcount, changed, list(rows), new.away)
