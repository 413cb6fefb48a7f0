"""Guests arriving, leaving, and moving to another phone."""

from collections import Counter
from collections.abc import Collection
from itertools import product

from msgspec.structs import replace

from ninetynine.modes.gathering.limits import NAME_LENGTH, STAYS_OPEN
from ninetynine.modes.party import limits
from ninetynine.modes.party.mixing import smallest_team
from ninetynine.modes.party.model import Guest, Party, Score
from ninetynine.modes.party.standings import FOR_A_MISSED_GAME
from ninetynine.people.hand_over import Offer
from ninetynine.people.looks import COLOURS, FACES, Look, Shown, free_look, usual_look
from ninetynine.people.names import as_it_looks, read_name
from ninetynine.people.person import with_pin
from ninetynine.refusals import Refusal


def created(name: str, host_hash: str, salt: str, now: float) -> Party:
    return Party(
        code="",
        kind="party",
        name=read_name(name, most=NAME_LENGTH),
        salt=salt,
        host_hash=host_hash,
        open_until=now + STAYS_OPEN,
        used_at=now,
    )


def join(party: Party, typed: str, token_hash: str, look: Look | None, now: float) -> Party:
    """Someone who left and gives the same name again has their points back."""
    if party.holder_of(token_hash):
        return come_back(party, token_hash, now)
    if party.locked:
        raise Refusal("room_locked", "The host has locked this party.", reason="party")
    name = read_name(typed, (guest.name for guest in party.staying))
    before = next((g for g in party.guests if as_it_looks(g.name) == as_it_looks(name)), None)
    is_listed_out = before is None and len(party.guests) >= limits.EVER_LISTED
    if len(party.staying) >= limits.GUESTS or is_listed_out:
        message = f"A party has {limits.GUESTS} guests at most."
        raise Refusal("room_full", message, reason="party", most=limits.GUESTS)
    if before:
        party = _in_the_standings(party.with_guest(before, token_hash=token_hash), before)
        return come_back(party, token_hash, now)
    guest = Guest(
        party.next_id, name, _own_look(party, look), token_hash, team=smallest_team(party)
    )
    party = _kept_open(party, now).but(guests=(*party.guests, guest), next_id=guest.id + 1)
    return _in_the_standings(party, guest)


def come_back(party: Party, token_hash: str, now: float) -> Party:
    guest = party.holder_of(token_hash)
    if guest is None:
        raise Refusal("bad_token", "That token holds no place at this party.")
    return _kept_open(party, now).with_guest(guest, resting=False) if guest.resting else party


def woken(party: Party, present: Collection[int]) -> Party:
    """Whoever has the party open when an evening starts is dealt in."""
    guests = (replace(g, resting=False) if g.id in present else g for g in party.guests)
    return party.but(guests=tuple(guests))


def leave(party: Party, guest: Guest) -> Party:
    """Their points stay, and so does their place at a table, where a bot plays any cards."""
    if not (party.is_under_way or guest.id in party.earlier or _is_ranked(party, guest)):
        return remove(party, guest)
    return _with_token(_not_host(party, guest), guest, None)


def remove(party: Party, guest: Guest) -> Party:
    """Their points go too, from their team's as well."""
    if party.evening:
        games = ({k: v for k, v in game.items() if k != guest.id} for game in party.evening.games)
        party = party.with_evening(games=tuple(games))
    others = tuple(each for each in party.guests if each.id != guest.id)
    return _not_host(party, guest).but(guests=others)


def offer_place(party: Party, guest: Guest, pin: str, now: float) -> Party:
    if guest.token_hash is None:
        raise Refusal("unknown_member", "That person has left.")
    return party.with_guest(guest, offer=Offer.of(pin, now))


def claim_place(party: Party, pin: str, token_hash: str, now: float) -> Party:
    if party.holder_of(token_hash):
        return party
    guest = with_pin(party.guests, pin, now)
    return _with_token(party, guest, token_hash).with_guest(guest, resting=False)


def _with_token(party: Party, guest: Guest, new: str | None) -> Party:
    return party.with_guest(guest, token_hash=new, last_token_hash=guest.token_hash, offer=None)


def _kept_open(party: Party, now: float) -> Party:
    return party.but(open_until=max(party.open_until, now + STAYS_OPEN))


def _is_ranked(party: Party, guest: Guest) -> bool:
    return party.evening is not None and any(guest.id in game for game in party.evening.games)


def _in_the_standings(party: Party, guest: Guest) -> Party:
    """A latecomer has the points for the games missed at once, in time for the next seating."""
    games = party.evening.games if party.evening and party.is_under_way else ()
    if not games or _is_ranked(party, guest):
        return party
    latest = games[-1] | {guest.id: Score(placing=FOR_A_MISSED_GAME)}
    return party.with_evening(games=(*games[:-1], latest))


def _not_host(party: Party, guest: Guest) -> Party:
    return party.but(host_guest=None) if party.host_guest == guest.id else party


def _own_look(party: Party, wish: Look | None) -> Look:
    """Faces and colours are shared only once they run out, and then no two have both alike."""
    wish = wish or usual_look(party.next_id)
    wish = free_look(wish, (Shown(each.look.face, each.look.colour) for each in party.guests))
    worn = Counter(guest.look.colour for guest in party.guests)
    rarest_first = sorted((wish.colour, *COLOURS), key=worn.__getitem__)
    others = (Look(*each) for each in product((wish.face, *FACES), rarest_first))
    taken = {guest.look for guest in party.guests}
    return next(look for look in others if look not in taken)
